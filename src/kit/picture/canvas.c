// Each shape is a distance from its edge, which gives a pixel's share of it.
#include "kit/picture/canvas.h"

#include <math.h>

#include "core/memory.h"

#define HALF_PIXEL 0.5f
#define STRIPE_SHARE 0.17f // half a stripe's width, as a part of the pitch

typedef struct shape {
    float (*distance)(const struct shape *shape, pogo_vec2 point); // negative inside
    pogo_vec2 from;
    pogo_vec2 to;
    float radius;
    float half_width;
} shape;

bool pogo__canvas_make(pogo__canvas *canvas, int32_t width, int32_t height, pogo_color color,
                       pogo_error *error) {
    const size_t count = (size_t)width * (size_t)height;
    *canvas = (pogo__canvas){.width = width, .height = height};
    canvas->pixels = pogo__allocate(count, sizeof *canvas->pixels, error);
    canvas->stencil = canvas->pixels ? pogo__allocate(count, 1, error) : NULL;
    for (size_t i = 0; canvas->stencil && i < count; i++) {
        canvas->pixels[i] = color;
    }
    return canvas->stencil != NULL;
}

void pogo__canvas_free(pogo__canvas *canvas) {
    free(canvas->pixels);
    free(canvas->stencil);
}

// The whole pixels of the canvas that an area touches.
static pogo_irect pixels_in(const pogo__canvas *canvas, pogo_rect area) {
    const float width = (float)canvas->width;
    const float height = (float)canvas->height;
    const int32_t left = (int32_t)pogo_clamp(floorf(area.x), 0, width);
    const int32_t top = (int32_t)pogo_clamp(floorf(area.y), 0, height);
    return (pogo_irect){left, top, (int32_t)pogo_clamp(ceilf(area.x + area.width), 0, width) - left,
                        (int32_t)pogo_clamp(ceilf(area.y + area.height), 0, height) - top};
}

static void add(pogo__canvas *canvas, const shape *added, pogo_rect bounds) {
    const pogo_irect area = pixels_in(canvas, bounds);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        uint8_t *row = canvas->stencil + (size_t)y * (size_t)canvas->width;
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const pogo_vec2 middle = {(float)x + HALF_PIXEL, (float)y + HALF_PIXEL};
            const float share = pogo_clamp(HALF_PIXEL - added->distance(added, middle), 0, 1);
            const uint8_t value = (uint8_t)(share * UINT8_MAX);
            row[x] = value > row[x] ? value : row[x];
        }
    }
    canvas->marked = pogo_rect_union(canvas->marked, bounds);
}

static float from_line(const shape *line, pogo_vec2 point) {
    const pogo_vec2 along = pogo_vec2_subtract(line->to, line->from);
    const float squared = pogo_vec2_dot(along, along);
    const float ahead = pogo_vec2_dot(pogo_vec2_subtract(point, line->from), along);
    const float amount = squared > 0 ? pogo_clamp(ahead / squared, 0, 1) : 0;
    return pogo_vec2_distance(point, pogo_vec2_lerp(line->from, line->to, amount)) - line->radius;
}

void pogo__canvas_add_line(pogo__canvas *canvas, pogo_vec2 from, pogo_vec2 to, float radius) {
    const pogo_rect ends = {fminf(from.x, to.x), fminf(from.y, to.y), fabsf(to.x - from.x),
                            fabsf(to.y - from.y)};
    add(canvas, &(shape){from_line, from, to, .radius = radius}, pogo_rect_grow(ends, radius + 1));
}

static float from_ring(const shape *ring, pogo_vec2 point) {
    return fabsf(pogo_vec2_distance(point, ring->from) - ring->radius) - ring->half_width;
}

void pogo__canvas_add_ring(pogo__canvas *canvas, pogo_vec2 center, float radius, float half_width) {
    add(canvas, &(shape){from_ring, center, .radius = radius, .half_width = half_width},
        pogo_rect_grow((pogo_rect){center.x, center.y, 0, 0}, radius + half_width + 1));
}

static float from_box(const shape *box, pogo_vec2 point) {
    const pogo_vec2 nearest = {pogo_clamp(point.x, box->from.x, box->to.x),
                               pogo_clamp(point.y, box->from.y, box->to.y)};
    return pogo_vec2_distance(point, nearest) - box->radius;
}

void pogo__canvas_add_box(pogo__canvas *canvas, pogo_rect box, float corner_radius) {
    const float radius = fmaxf(corner_radius, HALF_PIXEL);
    const pogo_vec2 from = {box.x + radius, box.y + radius};
    const pogo_vec2 to = {box.x + box.width - radius, box.y + box.height - radius};
    add(canvas, &(shape){from_box, from, to, .radius = radius}, box);
}

static float from_stripes(const shape *stripes, pogo_vec2 point) {
    const float pitch = stripes->radius;
    return fabsf(fmodf(point.x + point.y, pitch) - pitch / 2) - stripes->half_width;
}

void pogo__canvas_add_stripes(pogo__canvas *canvas, pogo_rect box, float pitch) {
    add(canvas, &(shape){from_stripes, .radius = pitch, .half_width = pitch * STRIPE_SHARE}, box);
}

void pogo__pixel_cover(pogo_color *pixel, pogo_color color, float amount) {
    if (amount > 0) {
        *pixel = pogo_color_lerp(*pixel, color, amount * color.a / UINT8_MAX);
        pixel->a = UINT8_MAX;
    }
}

void pogo__canvas_fill(pogo__canvas *canvas, pogo_color color) {
    const pogo_irect area = pixels_in(canvas, canvas->marked);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        uint8_t *row = canvas->stencil + (size_t)y * (size_t)canvas->width;
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            pogo__pixel_cover(pogo__canvas_at(canvas, x, y), color, (float)row[x] / UINT8_MAX);
            row[x] = 0;
        }
    }
    canvas->marked = (pogo_rect){0};
}
