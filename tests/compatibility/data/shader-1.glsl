#version 300 es
#pragma pogo 1
// It uses each name that version 1 gives a shader.
uniform vec2 shift;
uniform vec2 marks[2];
uniform bool is_off;

vec4 shade(vec4 color, vec2 uv) {
    if (is_off || floor(pogo_position()) == marks[1]) {
        return vec4(0.0, 0.0, 0.0, 1.0);
    }
    if (uv.x < 0.5) {
        return pogo_sample(uv + shift / pogo_size());
    }
    return color.grba;
}
