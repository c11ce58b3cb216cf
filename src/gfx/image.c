// Pictures in memory, and sprites cut from them.
#include "gfx/image.h"

#include "core/memory.h"
#include "gfx/pixel_memory.h"

#include <math.h>
#include <string.h>

static uint8_t restore_channel(uint8_t channel, uint8_t alpha) {
    return (uint8_t)(channel >= alpha ? UINT8_MAX : (channel * UINT8_MAX + alpha / 2) / alpha);
}

pogo_color pogo__color_straighten(pogo_color color) {
    if (color.a == 0) {
        return (pogo_color){0};
    }
    if (color.a == UINT8_MAX) {
        return color;
    }
    return (pogo_color){restore_channel(color.r, color.a), restore_channel(color.g, color.a),
                        restore_channel(color.b, color.a), color.a};
}

// NULL outside the image.
static pogo_color *pixel_at(const pogo_image *image, int64_t x, int64_t y) {
    const bool is_inside = x >= 0 && y >= 0 && x < image->width && y < image->height;
    return is_inside ? &image->pixels[y * image->width + x] : NULL;
}

pogo_image *pogo_image_create(int32_t width, int32_t height, pogo_error *error) {
    if (width < 1 || height < 1) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "an image cannot be %d by %d pixels", width,
                       height);
        return NULL;
    }
    if (width > POGO_IMAGE_MAX_SIDE || height > POGO_IMAGE_MAX_SIDE ||
        (int64_t)width * height > POGO_IMAGE_MAX_PIXELS) {
        pogo_error_set(error, POGO_ERROR_LIMIT,
                       "an image of %d by %d pixels is past the limit of %d a side and %d in all",
                       width, height, POGO_IMAGE_MAX_SIDE, POGO_IMAGE_MAX_PIXELS);
        return NULL;
    }
    pogo_image *image = pogo__allocate(1, sizeof *image, error);
    if (!image) {
        return NULL;
    }
    atomic_init(&image->holders, 1);
    atomic_init(&image->is_freed, false);
    if (!pogo__image_grow(image, width, height, error)) {
        free(image);
        return NULL;
    }
    return image;
}

bool pogo__image_grow(pogo_image *image, int32_t width, int32_t height, pogo_error *error) {
    const size_t pixel_count = (size_t)width * (size_t)height + IMAGE_SPARE_PIXELS;
    const size_t strip_count = (size_t)height / IMAGE_STRIP_ROWS + 1;
    void *block = NULL;
    pogo_color *pixels = pogo__pixels_allocate(pixel_count, &block, error);
    uint64_t *strips = pixels ? pogo__allocate(strip_count, sizeof *strips, error) : NULL;
    if (!strips) {
        free(block);
        return false;
    }
    for (int32_t row = 0; row < image->height; row++) {
        memcpy(&pixels[row * width], &image->pixels[row * image->width],
               (size_t)image->width * sizeof *pixels);
    }
    free(image->block);
    free(image->strip_revisions);
    image->width = width;
    image->height = height;
    image->pixels = pixels;
    image->block = block;
    image->strip_revisions = strips;
    pogo__image_changed(image, 0, height);
    return true;
}

void pogo__image_changed(pogo_image *image, int32_t first_row, int32_t row_count) {
    const int64_t end = (int64_t)first_row + row_count;
    image->revision++;
    for (int32_t row = first_row > 0 ? first_row : 0; row < end && row < image->height;
         row += IMAGE_STRIP_ROWS - row % IMAGE_STRIP_ROWS) {
        image->strip_revisions[row / IMAGE_STRIP_ROWS] = image->revision;
    }
}

void pogo__image_hold(const pogo_image *image) {
    atomic_fetch_add(&((pogo_image *)image)->holders, 1);
}

void pogo__image_let_go(const pogo_image *image) {
    pogo_image *held = (pogo_image *)image;
    if (atomic_fetch_sub(&held->holders, 1) == 1) {
        free(held);
    }
}

void pogo_image_free(pogo_image *image) {
    if (image) {
        free(image->block);
        free(image->strip_revisions);
        atomic_store(&image->is_freed, true);
        pogo__image_let_go(image);
    }
}

int32_t pogo_image_width(const pogo_image *image) {
    return image->width;
}

int32_t pogo_image_height(const pogo_image *image) {
    return image->height;
}

pogo_color pogo_image_pixel(const pogo_image *image, int32_t x, int32_t y) {
    const pogo_color *pixel = pixel_at(image, x, y);
    return pixel ? pogo__color_straighten(*pixel) : (pogo_color){0};
}

void pogo_image_read(const pogo_image *image, pogo_irect area, pogo_color *pixels) {
    for (int64_t row = 0; row < area.height; row++) {
        for (int64_t column = 0; column < area.width; column++) {
            const pogo_color *pixel = pixel_at(image, area.x + column, area.y + row);
            *pixels++ = pixel ? pogo__color_straighten(*pixel) : (pogo_color){0};
        }
    }
}

void pogo_image_write(pogo_image *image, pogo_irect area, const pogo_color *pixels) {
    for (int64_t row = 0; row < area.height; row++) {
        for (int64_t column = 0; column < area.width; column++, pixels++) {
            pogo_color *pixel = pixel_at(image, area.x + column, area.y + row);
            if (pixel) {
                *pixel = pogo__color_premultiply(*pixels);
            }
        }
    }
    pogo__image_changed(image, area.y, area.height);
}

void pogo_image_fill(pogo_image *image, pogo_color color) {
    const pogo_color pixel = pogo__color_premultiply(color);
    const size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++) {
        image->pixels[i] = pixel;
    }
    pogo__image_changed(image, 0, image->height);
}

pogo_sprite pogo_image_sprite(const pogo_image *image) {
    return (pogo_sprite){
        .image = image,
        .source = {0, 0, image->width, image->height},
        .size = {(float)image->width, (float)image->height},
    };
}

// Crops one axis of a sprite to `length` pixels from `start`. False if nothing is left.
static bool crop_axis(int32_t *source, int32_t *count, float *offset, int32_t start,
                      int32_t length) {
    const double shift = (double)*offset - start;
    const double first = fmax(0, ceil(-shift));
    const double end = fmin(*count, floor(length - shift));
    if (!(first < end) || !isfinite(shift) || *source + first > POGO_IMAGE_MAX_SIDE) {
        return false;
    }
    *source += (int32_t)first;
    *count = (int32_t)(end - first);
    *offset = (float)(shift + first);
    return true;
}

pogo_sprite pogo_sprite_crop(const pogo_sprite *sprite, pogo_irect area) {
    if (!sprite || area.width < 1 || area.height < 1) {
        return (pogo_sprite){0};
    }
    pogo_sprite part = *sprite;
    part.size = pogo_vec2_make((float)area.width, (float)area.height);
    if (crop_axis(&part.source.x, &part.source.width, &part.offset.x, area.x, area.width) &&
        crop_axis(&part.source.y, &part.source.height, &part.offset.y, area.y, area.height)) {
        return part;
    }
    return (pogo_sprite){.size = part.size, .pivot = part.pivot};
}
