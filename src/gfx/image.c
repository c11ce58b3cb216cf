#include "gfx/image.h"

#include "core/memory.h"

static uint8_t premultiply_channel(uint8_t channel, uint8_t alpha) {
    return (uint8_t)((channel * alpha + UINT8_MAX / 2) / UINT8_MAX);
}

static uint8_t restore_channel(uint8_t channel, uint8_t alpha) {
    return channel >= alpha ? UINT8_MAX : (uint8_t)((channel * UINT8_MAX + alpha / 2) / alpha);
}

static pogo_color premultiplied(pogo_color color) {
    return (pogo_color){premultiply_channel(color.r, color.a),
                        premultiply_channel(color.g, color.a),
                        premultiply_channel(color.b, color.a), color.a};
}

static pogo_color straight(pogo_color color) {
    if (color.a == 0) {
        return (pogo_color){0};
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
    image->width = width;
    image->height = height;
    image->pixels = pogo__allocate((size_t)width * (size_t)height, sizeof(pogo_color), error);
    if (!image->pixels) {
        free(image);
        return NULL;
    }
    return image;
}

void pogo_image_free(pogo_image *image) {
    if (image) {
        free(image->pixels);
        free(image);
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
    return pixel ? straight(*pixel) : (pogo_color){0};
}

void pogo_image_read(const pogo_image *image, pogo_irect area, pogo_color *pixels) {
    for (int64_t row = 0; row < area.height; row++) {
        for (int64_t column = 0; column < area.width; column++) {
            const pogo_color *pixel = pixel_at(image, area.x + column, area.y + row);
            *pixels++ = pixel ? straight(*pixel) : (pogo_color){0};
        }
    }
}

void pogo_image_write(pogo_image *image, pogo_irect area, const pogo_color *pixels) {
    for (int64_t row = 0; row < area.height; row++) {
        for (int64_t column = 0; column < area.width; column++, pixels++) {
            pogo_color *pixel = pixel_at(image, area.x + column, area.y + row);
            if (pixel) {
                *pixel = premultiplied(*pixels);
            }
        }
    }
    image->revision++;
}

void pogo_image_fill(pogo_image *image, pogo_color color) {
    const pogo_color pixel = premultiplied(color);
    const size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i++) {
        image->pixels[i] = pixel;
    }
    image->revision++;
}

pogo_sprite pogo_image_sprite(const pogo_image *image) {
    return (pogo_sprite){
        .image = image,
        .source = {0, 0, image->width, image->height},
        .size = {(float)image->width, (float)image->height},
    };
}
