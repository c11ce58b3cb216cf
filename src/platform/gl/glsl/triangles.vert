// A pogo__vertex, of a mesh or a light.
layout(location = 0) in vec2 pogo_corner;
layout(location = 1) in vec2 pogo_uv;
layout(location = 2) in uvec4 pogo_area;
layout(location = 3) in vec4 pogo_color;
layout(location = 4) in float pogo_repeats_or_cone;

void main() {
    gl_Position = pogo_project(pogo_corner);
    pogo_place = pogo_uv;
    pogo_source = vec4(pogo_area);
    pogo_multiply = pogo_color;
    pogo_add = vec3(0.0);
    pogo_mode = pogo_repeats_or_cone;
}
