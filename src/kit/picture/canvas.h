// Smooth-edged shapes, which the batch does not draw. Shapes are added to a stencil and then
// filled together, so that a translucent line is no darker where it crosses itself.
#ifndef POGO_KIT_PICTURE_CANVAS_H
#define POGO_KIT_PICTURE_CANVAS_H

#include <pogo/color.h>
#include <pogo/rect.h>

// Lengths are in pixels. Every pixel is opaque.
typedef struct pogo__canvas {
    int32_t width;
    int32_t height;
    pogo_color *pixels;
    uint8_t *stencil;
    pogo_rect marked; // holds all that is in the stencil
} pogo__canvas;

// Free it whether or not this succeeds.
bool pogo__canvas_make(pogo__canvas *canvas, int32_t width, int32_t height, pogo_color color,
                       pogo_error *error);
void pogo__canvas_free(pogo__canvas *canvas);

static inline pogo_color *pogo__canvas_at(const pogo__canvas *canvas, int32_t x, int32_t y) {
    return &canvas->pixels[(size_t)y * (size_t)canvas->width + (size_t)x];
}

// A line with round ends, `radius` to each side. With both ends alike it is a disc.
void pogo__canvas_add_line(pogo__canvas *canvas, pogo_vec2 from, pogo_vec2 to, float radius);
void pogo__canvas_add_ring(pogo__canvas *canvas, pogo_vec2 center, float radius, float half_width);
void pogo__canvas_add_box(pogo__canvas *canvas, pogo_rect box, float corner_radius);

// Diagonal stripes, which line up from one box to the next.
void pogo__canvas_add_stripes(pogo__canvas *canvas, pogo_rect box, float pitch);

// Paints through the stencil, and clears it.
void pogo__canvas_fill(pogo__canvas *canvas, pogo_color color);

// Lays `color` over an opaque pixel, as far as its alpha times `amount`.
void pogo__pixel_cover(pogo_color *pixel, pogo_color color, float amount);

#endif
