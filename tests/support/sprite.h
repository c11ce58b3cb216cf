// Asserts what a small sprite shows.
#ifndef TESTS_SUPPORT_SPRITE_H
#define TESTS_SUPPORT_SPRITE_H

#include <pogo/sheet.h>

#define PIXELS(...) ((const uint32_t[]){__VA_ARGS__})
#define RED 0xff0000ffU
#define GREEN 0x00ff00ffU
#define BLUE 0x0000ffffU

// A pixel as 0xRRGGBBAA, from the top left of the sprite's untrimmed size.
uint32_t sprite_pixel(const pogo_sprite *sprite, int32_t x, int32_t y);

// Asserts all its pixels, row by row.
#define assert_sprite(sprite, ...)                                                                 \
    assert_sprite_pixels(sprite, PIXELS(__VA_ARGS__), sizeof PIXELS(__VA_ARGS__) / sizeof(uint32_t))
#define assert_frame(sheet, index, ...)                                                            \
    assert_sprite(&pogo_sheet_frame_at(sheet, index)->sprite, __VA_ARGS__)
void assert_sprite_pixels(const pogo_sprite *sprite, const uint32_t *pixels, size_t count);

// Asserts a pogo_irect's x, y, width and height.
#define assert_area(area, ...)                                                                     \
    assert_memory_equal(&(area), &((pogo_irect){__VA_ARGS__}), sizeof(pogo_irect))

#endif
