// The start of every stage. Names begin with pogo_, since a game's shader joins the fragment stage.
// So do attributes: a linker may refuse one that has the name of a game's uniform.

// A phone's default precisions are too low for pixels of a large image. GLSL 3.30 forbids giving a
// sampler one, and AMD's driver holds to that.
#ifdef GL_ES
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DArray;
#endif

// The target's size, and then 1 if OpenGL's first row is its top, or -1 if that is its bottom.
uniform vec3 pogo_target;

// None is flat, since browsers emulate that at great cost on Metal and Direct3D.
POGO_VARYING vec2 pogo_place;    // in the source's pixels; for a solid, from 0 to 1
POGO_VARYING vec4 pogo_source;   // x, y, width and height in the image
POGO_VARYING vec4 pogo_multiply; // these two are a pogo__shade
POGO_VARYING vec3 pogo_add;
POGO_VARYING float pogo_mode;    // a vertex's `repeats` or `cone`

vec4 pogo_project(vec2 position) {
    // GPUs differ on who owns a pixel whose centre is on an edge. This leaves it to the shape below
    // or to the right, as the CPU renderer does.
    position -= vec2(equal(fract(position), vec2(0.5))) / 256.0;
    vec2 across = position / pogo_target.xy * 2.0 - 1.0;
    return vec4(across.x, across.y * pogo_target.z, 0.0, 1.0);
}
