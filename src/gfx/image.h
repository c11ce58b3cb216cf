// The inside of an image, for the code that reads and writes pixels in bulk.
#ifndef POGO_GFX_IMAGE_H
#define POGO_GFX_IMAGE_H

#include <pogo/image.h>

#include <stdatomic.h>

enum {
    CACHE_LINE_SIZE = 64,
    IMAGE_STRIP_ROWS = 16,  // changes are tracked in strips this tall
    IMAGE_SPARE_PIXELS = 8, // after the last row, so that a vector may be read from any pixel
};

struct pogo_image {
    int32_t width;
    int32_t height;
    pogo_color *pixels;        // premultiplied, row by row
    uint64_t revision;         // raised by pogo__image_changed, so that derived data can tell
    uint64_t *strip_revisions; // the revision at which each strip last changed
    void *block;               // holds the pixels, which start on a cache line
    atomic_int holders;
    atomic_bool is_freed;
    bool is_canvas; // a batch's own: a GPU keeps its pixels itself, and never reads `pixels`
};

// Call after writing to `pixels` of an image that may already have been drawn.
void pogo__image_changed(pogo_image *image, int32_t first_row, int32_t row_count);

// Enlarges an image, keeping its pixels at the top left. On failure it is as it was.
bool pogo__image_grow(pogo_image *image, int32_t width, int32_t height, pogo_error *error);

// A cache holds the images that it knows by address. pogo_image_free then releases the pixels and
// sets `is_freed`, but the struct stays until the last holder lets go, so no new image can be
// mistaken for it.
void pogo__image_hold(const pogo_image *image);
void pogo__image_let_go(const pogo_image *image);

// Whether all of `area` is in the image.
static inline bool pogo__image_contains(const pogo_image *image, pogo_irect area) {
    return (area.x | area.y | area.width | area.height) >= 0 &&
           area.width <= image->width - area.x && area.height <= image->height - area.y;
}

static inline bool pogo__sprite_is_drawable(const pogo_sprite *sprite) {
    return sprite && sprite->image && sprite->source.width != 0 && sprite->source.height != 0 &&
           pogo__image_contains(sprite->image, sprite->source);
}

// a * b / 255, rounded to the nearest.
static inline uint8_t pogo__channel_multiply(uint8_t a, uint8_t b) {
    const uint16_t product = (uint16_t)(a * b + 128);
    return (uint8_t)((uint16_t)(product + (product >> 8)) >> 8);
}

static inline pogo_color pogo__color_premultiply(pogo_color color) {
    return (pogo_color){pogo__channel_multiply(color.r, color.a),
                        pogo__channel_multiply(color.g, color.a),
                        pogo__channel_multiply(color.b, color.a), color.a};
}

// The way back from premultiplied.
pogo_color pogo__color_straighten(pogo_color color);

#endif
