#include "support/sprite.h"

#include "support/test.h"

uint32_t sprite_pixel(const pogo_sprite *sprite, int32_t x, int32_t y) {
    const int32_t column = x - (int32_t)sprite->offset.x;
    const int32_t row = y - (int32_t)sprite->offset.y;
    if (column < 0 || row < 0 || column >= sprite->source.width || row >= sprite->source.height) {
        return 0;
    }
    const pogo_color color =
        pogo_image_pixel(sprite->image, sprite->source.x + column, sprite->source.y + row);
    return (uint32_t)color.r << 24 | (uint32_t)color.g << 16 | (uint32_t)color.b << 8 | color.a;
}

void assert_sprite_pixels(const pogo_sprite *sprite, const uint32_t *pixels, size_t count) {
    assert_non_null(sprite);
    const int32_t width = (int32_t)sprite->size.x;
    assert_int_equal(width * (int32_t)sprite->size.y, count);
    for (int32_t i = 0; i < (int32_t)count; i++) {
        const uint32_t found = sprite_pixel(sprite, i % width, i / width);
        if (found != pixels[i]) {
            fail_msg("pixel %d, %d is %08x, not %08x", i % width, i / width, found, pixels[i]);
        }
    }
}
