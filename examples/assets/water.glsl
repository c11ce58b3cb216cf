// Floods a picture: below the surface it sways, and turns blue.
uniform float time;    // in seconds
uniform float surface; // how far down the water starts, from 0 to 1

// Gives the colour of one pixel. `uv` is its place, from (0, 0) at the top left to (1, 1).
vec4 shade(vec4 color, vec2 uv) {
    float depth = uv.y - surface + 0.01 * sin(uv.x * 20.0 + time * 2.0);
    if (depth < 0.0) {
        return color;
    }
    float sway = 0.006 * sin(uv.y * 60.0 + time * 3.0);
    vec4 seen = pogo_sample(uv + vec2(sway, 0.0));
    return mix(seen, vec4(0.1, 0.4, 0.9, 1.0), 0.35 + depth);
}
