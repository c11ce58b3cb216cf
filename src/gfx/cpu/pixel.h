// The arithmetic of one premultiplied pixel, which defines what the CPU renderer draws.
#ifndef POGO_GFX_CPU_PIXEL_H
#define POGO_GFX_CPU_PIXEL_H

#include "gfx/image.h"
#include "gfx/record.h"

#define CONE_HARDNESS 1.5f // one over how much of a cone's range of cosines is its soft edge
#define TINY_SQUARE 1e-12f

// A tint and a flash: pixel * multiply + the pixel's alpha * add.
typedef struct pogo__shade {
    pogo_color multiply;
    pogo_color add;
} pogo__shade;

static inline uint8_t pogo__channel_add(uint8_t a, uint8_t b) {
    const uint8_t room = (uint8_t)(UINT8_MAX - a);
    return (uint8_t)(a + (b < room ? b : room));
}

// For a share from 0 to 1.
static inline uint8_t pogo__channel_of(float share) {
    return (uint8_t)(int32_t)(share * UINT8_MAX + 0.5f);
}

static inline pogo_color pogo__pixel_add(pogo_color a, pogo_color b) {
    return (pogo_color){pogo__channel_add(a.r, b.r), pogo__channel_add(a.g, b.g),
                        pogo__channel_add(a.b, b.b), pogo__channel_add(a.a, b.a)};
}

static inline pogo_color pogo__pixel_multiply(pogo_color a, pogo_color b) {
    return (pogo_color){pogo__channel_multiply(a.r, b.r), pogo__channel_multiply(a.g, b.g),
                        pogo__channel_multiply(a.b, b.b), pogo__channel_multiply(a.a, b.a)};
}

static inline pogo_color pogo__pixel_scale(pogo_color pixel, uint8_t factor) {
    return pogo__pixel_multiply(pixel, (pogo_color){factor, factor, factor, factor});
}

static inline pogo_color pogo__pixel_replace(pogo_color top, pogo_color bottom) {
    (void)bottom;
    return top;
}

static inline pogo_color pogo__pixel_over(pogo_color top, pogo_color bottom) {
    return pogo__pixel_add(top, pogo__pixel_scale(bottom, (uint8_t)(UINT8_MAX - top.a)));
}

// POGO_BLEND_MULTIPLY. Alpha is kept, since top's comes to 255.
static inline pogo_color pogo__pixel_darken(pogo_color top, pogo_color bottom) {
    const uint8_t clear = (uint8_t)(UINT8_MAX - top.a);
    return pogo__pixel_multiply(bottom,
                                pogo__pixel_add(top, (pogo_color){clear, clear, clear, clear}));
}

static inline pogo_color pogo__pixel_erase(pogo_color top, pogo_color bottom) {
    return pogo__pixel_scale(bottom, (uint8_t)(UINT8_MAX - top.a));
}

static inline uint8_t pogo__channel_light(uint8_t light, uint8_t channel) {
    const uint32_t lit = ((uint32_t)light * channel + FULL_LIGHT / 2) / FULL_LIGHT;
    return (uint8_t)(lit < UINT8_MAX ? lit : UINT8_MAX);
}

// BLEND_LIGHT.
static inline pogo_color pogo__pixel_light(pogo_color top, pogo_color bottom) {
    return (pogo_color){pogo__channel_light(top.r, bottom.r), pogo__channel_light(top.g, bottom.g),
                        pogo__channel_light(top.b, bottom.b), bottom.a};
}

// BLEND_SCREEN.
static inline pogo_color pogo__pixel_screen(pogo_color top, pogo_color bottom) {
    const pogo_color room = {(uint8_t)~top.r, (uint8_t)~top.g, (uint8_t)~top.b, (uint8_t)~top.a};
    return pogo__pixel_add(top, pogo__pixel_multiply(bottom, room));
}

// How much of a light's colour reaches `uv`, from 0 to 1. `cone` is the cosine of half its angle,
// or ALL_ROUND.
static inline float pogo__light_at(pogo_vec2 uv, float cone) {
    const float squared = uv.x * uv.x + uv.y * uv.y;
    const float near = pogo_clamp(1 - squared, 0, 1);
    if (cone == ALL_ROUND) {
        return near * near;
    }
    const float cosine = uv.x / sqrtf(squared + TINY_SQUARE);
    const float inside = pogo_clamp((cosine - cone) * (CONE_HARDNESS / (1 - cone)), 0, 1);
    return near * near * (inside * inside * (3 - 2 * inside));
}

static inline pogo_color pogo__pixel_shade(pogo_color pixel, pogo__shade shade) {
    return pogo__pixel_add(pogo__pixel_multiply(pixel, shade.multiply),
                           pogo__pixel_scale(shade.add, pixel.a));
}

// `tint` and `flash` have straight alpha.
static inline pogo__shade pogo__shade_make(pogo_color tint, pogo_color flash) {
    const uint8_t kept = (uint8_t)(UINT8_MAX - flash.a);
    pogo__shade shade = {
        pogo__pixel_multiply(pogo__color_premultiply(tint),
                             (pogo_color){kept, kept, kept, UINT8_MAX}),
        pogo__pixel_scale(pogo__color_premultiply(flash), tint.a),
    };
    shade.add.a = 0;
    return shade;
}

#endif
