// Pictures in memory. To load or save one, see pogo/load.h.
#ifndef POGO_IMAGE_H
#define POGO_IMAGE_H

#include <pogo/color.h>
#include <pogo/rect.h>

POGO_BEGIN_C

enum {
    POGO_IMAGE_MAX_SIDE = 32768,
    POGO_IMAGE_MAX_PIXELS = 1 << 28,
};

typedef struct pogo_image pogo_image;

// A transparent image. Fails on a side under 1, or past the limits above.
POGO_API pogo_image *pogo_image_create(int32_t width, int32_t height, pogo_error *error);
POGO_API void pogo_image_free(pogo_image *image);

// The size in pixels.
POGO_API int32_t pogo_image_width(const pogo_image *image);
POGO_API int32_t pogo_image_height(const pogo_image *image);

// One pixel; transparent outside the image. Pixels are kept premultiplied, so the colour of a
// nearly transparent one comes back less exactly than it went in.
POGO_API pogo_color pogo_image_pixel(const pogo_image *image, int32_t x, int32_t y);

// Copies an area out to, or in from, `area.width * area.height` pixels, row by row. What lies
// outside the image reads as transparent and is not written.
POGO_API void pogo_image_read(const pogo_image *image, pogo_irect area, pogo_color *pixels);
POGO_API void pogo_image_write(pogo_image *image, pogo_irect area, const pogo_color *pixels);

// Sets every pixel to `color`.
POGO_API void pogo_image_fill(pogo_image *image, pogo_color color);

// Something to draw: part of an image, which must outlive it. All zero draws nothing.
typedef struct pogo_sprite {
    const pogo_image *image;
    pogo_irect source; // the pixels in the image
    pogo_vec2 size;    // the natural size in pixels, with any clear border that was trimmed away
    pogo_vec2 offset;  // where `source` sits within that size
    pogo_vec2 pivot;   // the artist's origin, as a fraction of the size; 0, 0 is the top left
} pogo_sprite;

// A whole image as a sprite.
POGO_API pogo_sprite pogo_image_sprite(const pogo_image *image);

// Part of a sprite. `area` is in pixels from the top left of its natural size.
POGO_API pogo_sprite pogo_sprite_crop(const pogo_sprite *sprite, pogo_irect area);

POGO_END_C

#endif
