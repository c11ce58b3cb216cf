// One corner of a pogo__piece.
layout(location = 0) in vec2 pogo_corner;      // 0 or 1 on each axis
layout(location = 1) in ivec4 pogo_first_half; // a box, or the bits of a quad's first two corners
layout(location = 2) in ivec4 pogo_second_half;
layout(location = 3) in uvec4 pogo_area;
layout(location = 4) in vec4 pogo_tint;
layout(location = 5) in vec4 pogo_flash;
layout(location = 6) in uvec2 pogo_flip_and_shape;

bool has_flip(int flip) {
    return (int(pogo_flip_and_shape.x) & flip) != 0;
}

vec2 quad_corner() {
    vec4 edge = intBitsToFloat(pogo_corner.y == 0.0 ? pogo_first_half : pogo_second_half.zwxy);
    return pogo_corner.x == 0.0 ? edge.xy : edge.zw;
}

void main() {
    vec2 size = max(vec2(pogo_area.zw), 1.0);
    if (has_flip(POGO_FLIP_DIAGONAL)) {
        size = size.yx;
    }
    vec2 position;
    vec2 place;
    if (int(pogo_flip_and_shape.y) == POGO_SHAPE_BOX) {
        vec4 box = vec4(pogo_first_half);
        // A huge box is cut here, since a GPU's own clipping is not exact.
        position = clamp(pogo_corner.x == 0.0 ? box.xx : box.zz, 0.0, pogo_target.x);
        position.y = clamp(pogo_corner.y == 0.0 ? box.y : box.w, 0.0, pogo_target.y);
        // Scaling can put a pixel's centre exactly between two texels. The CPU takes the later one,
        // and so does a GPU after this nudge, which is too small to change any other pixel.
        place = ((position - box.xy) * size + 0.25) / (box.zw - box.xy);
        if (pogo_area.z == 0u) {
            place = (position - box.xy) / (box.zw - box.xy);
        }
    } else {
        position = quad_corner();
        place = pogo_corner * size;
    }
    place.x = has_flip(POGO_FLIP_X) ? size.x - place.x : place.x;
    place.y = has_flip(POGO_FLIP_Y) ? size.y - place.y : place.y;

    gl_Position = pogo_project(position);
    pogo_place = has_flip(POGO_FLIP_DIAGONAL) ? place.yx : place;
    pogo_source = vec4(pogo_area);
    pogo_multiply = vec4(pogo_tint.rgb * (1.0 - pogo_flash.a), 1.0) * pogo_tint.a;
    pogo_add = pogo_flash.rgb * pogo_flash.a * pogo_tint.a;
    pogo_mode = 0.0;
}
