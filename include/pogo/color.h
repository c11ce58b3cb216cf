// Colours: 8-bit sRGB with straight (not premultiplied) alpha.
#ifndef POGO_COLOR_H
#define POGO_COLOR_H

#include <pogo/base.h>

POGO_BEGIN_C

typedef struct pogo_color {
    uint8_t r;
    uint8_t g;
    uint8_t b;
    uint8_t a; // 255 is opaque
} pogo_color;

// The colour 0xRRGGBBAA.
static inline pogo_color pogo_color_rgba(uint32_t hex) {
    const pogo_color color = {(uint8_t)(hex >> 24), (uint8_t)(hex >> 16), (uint8_t)(hex >> 8),
                              (uint8_t)hex};
    return color;
}

// The opaque colour 0xRRGGBB.
static inline pogo_color pogo_color_rgb(uint32_t hex) {
    return pogo_color_rgba(hex << 8 | UINT8_MAX);
}

#define POGO_WHITE pogo_color_rgb(0xffffff)
#define POGO_BLACK pogo_color_rgb(0x000000)

// `from` at 0 and `to` at 1, channel by channel. `amount` is clamped.
POGO_API pogo_color pogo_color_lerp(pogo_color from, pogo_color to, float amount);

// `color` with its alpha multiplied by `opacity`, from 0 to 1.
POGO_API pogo_color pogo_color_fade(pogo_color color, float opacity);

POGO_END_C

#endif
