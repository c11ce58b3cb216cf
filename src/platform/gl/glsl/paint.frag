// A pixel of a sprite, shape or mesh. Colours are premultiplied, except those that a game sees.
// `main` comes after this, and after any shader of the game's.
layout(location = 0) out vec4 pogo_result;

#if POGO_HAS_PANELS
uniform sampler2DArray pogo_panels;
uniform ivec3 pogo_panel; // its size, and how many make a row

vec4 pogo_fetch(ivec2 at) {
    ivec2 panel = at / pogo_panel.xy;
    ivec2 within = at - panel * pogo_panel.xy;
    return texelFetch(pogo_panels, ivec3(within, panel.y * pogo_panel.z + panel.x), 0);
}
#else
uniform sampler2D pogo_image;

vec4 pogo_fetch(ivec2 at) {
    return texelFetch(pogo_image, at, 0);
}
#endif

vec4 pogo_straighten(vec4 color) {
    return vec4(min(color.rgb / max(color.a, 1.0 / 255.0), 1.0), color.a);
}

#if POGO_RECOLORS
// As in gfx/cpu/recolor.c.
uniform sampler2D pogo_palette;
uniform sampler2D pogo_grading;
// The palette's columns, its row, whether it snaps, and the grading's levels. A 0 means none.
uniform ivec4 pogo_recoloring;

vec3 pogo_bytes(vec3 color) {
    return floor(color * 255.0 + 0.5);
}

vec4 pogo_swap(vec4 color) {
    vec3 sought = pogo_bytes(color.rgb);
    float least = pogo_recoloring.z != 0 ? 1e6 : 1.0;
    int nearest = -1;
    for (int i = 0; i < pogo_recoloring.x && least > 0.0; i++) {
        vec4 key = texelFetch(pogo_palette, ivec2(i, 0), 0);
        vec3 apart = pogo_bytes(key.rgb * color.a) - sought;
        if (key.a > 254.5 / 255.0 && dot(apart, apart) < least) {
            least = dot(apart, apart);
            nearest = i;
        }
    }
    if (nearest < 0) {
        return color;
    }
    return texelFetch(pogo_palette, ivec2(nearest, pogo_recoloring.y), 0) * color.a;
}

vec3 pogo_grade_square(ivec2 at, vec2 past) {
    vec3 upper = mix(texelFetch(pogo_grading, at, 0).rgb,
                     texelFetch(pogo_grading, at + ivec2(1, 0), 0).rgb, past.x);
    vec3 lower = mix(texelFetch(pogo_grading, at + ivec2(0, 1), 0).rgb,
                     texelFetch(pogo_grading, at + ivec2(1, 1), 0).rgb, past.x);
    return mix(upper, lower, past.y);
}

vec4 pogo_grade(vec4 color) {
    int levels = pogo_recoloring.w;
    vec3 scaled = pogo_straighten(color).rgb * float(levels - 1);
    ivec3 level = min(ivec3(scaled), levels - 2);
    vec3 past = scaled - vec3(level);
    ivec2 at = ivec2(level.b * levels + level.r, level.g);
    vec3 graded = mix(pogo_grade_square(at, past.rg),
                      pogo_grade_square(at + ivec2(levels, 0), past.rg), past.b);
    return vec4(graded, 1.0) * color.a;
}

vec4 pogo_recolor(vec4 color) {
    if (color.a > 0.0) {
        color = pogo_swap(color);
    }
    return pogo_recoloring.w > 0 ? pogo_grade(color) : color;
}
#else
vec4 pogo_recolor(vec4 color) {
    return color;
}
#endif

vec2 pogo_size() {
    return max(floor(pogo_source.zw + 0.5), 1.0);
}

vec4 pogo_texel(vec2 place) {
    vec2 size = pogo_size();
    vec2 at = floor(place);
#if POGO_MAY_REPEAT
    // mod() can be a whole size out where the quotient is whole.
    at -= pogo_mode > 0.5 ? size * floor((at + 0.5) / size) : vec2(0.0);
#endif
    vec4 color = pogo_fetch(ivec2(pogo_source.xy + clamp(at, vec2(0.0), size - 1.0) + 0.5));
    return pogo_source.z < 0.5 ? vec4(1.0) : pogo_recolor(color);
}

void pogo_finish(vec4 color) {
    pogo_result = color * pogo_multiply + vec4(pogo_add * color.a, 0.0);
}

// With pogo_size, these two are what docs/effects.md promises.
vec4 pogo_sample(vec2 uv) {
    return pogo_straighten(pogo_texel(uv * pogo_size()));
}

vec2 pogo_position() {
    return vec2(gl_FragCoord.x,
                pogo_target.z > 0.0 ? gl_FragCoord.y : pogo_target.y - gl_FragCoord.y);
}

vec4 pogo_premultiply(vec4 color) {
    color = clamp(color, 0.0, 1.0);
    return vec4(color.rgb * color.a, color.a);
}
