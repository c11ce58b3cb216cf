// A pogo__vertex, of a mesh or a light.
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in uvec4 source;
layout(location = 3) in vec4 color;
layout(location = 4) in float repeats_or_cone;

void main() {
    gl_Position = pogo_project(position);
    pogo_place = uv;
    pogo_source = vec4(source);
    pogo_multiply = color;
    pogo_add = vec3(0.0);
    pogo_mode = repeats_or_cone;
}
