#include <pogo/color.h>
#include <pogo/math.h>

static uint8_t mix(uint8_t from, uint8_t to, float amount) {
    return (uint8_t)pogo_round(pogo_lerp(from, to, pogo_clamp(amount, 0, 1)));
}

pogo_color pogo_color_lerp(pogo_color from, pogo_color to, float amount) {
    return (pogo_color){mix(from.r, to.r, amount), mix(from.g, to.g, amount),
                        mix(from.b, to.b, amount), mix(from.a, to.a, amount)};
}

pogo_color pogo_color_fade(pogo_color color, float opacity) {
    color.a = mix(0, color.a, opacity);
    return color;
}
