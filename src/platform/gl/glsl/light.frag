// pogo__light_at, from gfx/cpu/pixel.h.
layout(location = 0) out vec4 pogo_result;

void main() {
    float squared = dot(pogo_place, pogo_place);
    float closeness = clamp(1.0 - squared, 0.0, 1.0);
    float cosine = pogo_place.x * inversesqrt(squared + 1e-12);
    // A light with no cone has one so far below -1 that this comes to 1.
    float inside = (cosine - pogo_mode) * (POGO_CONE_HARDNESS / max(1.0 - pogo_mode, 1e-7));
    pogo_result = pogo_multiply * (closeness * closeness * smoothstep(0.0, 1.0, inside));
}
