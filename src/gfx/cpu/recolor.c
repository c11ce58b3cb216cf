// Palette swaps and colour grading, a pixel at a time.
#include "gfx/cpu/recolor.h"

#include <string.h>

static int32_t distance_squared(pogo_color a, pogo_color b) {
    return (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
}

// Premultiplying loses a translucent pixel's exact colour, so the palette is faded to meet it.
static pogo_color swap(pogo_color pixel, const pogo__material *material) {
    const pogo_image *palette = material->palette;
    int32_t least = material->snaps_to_palette ? INT32_MAX : 1;
    int32_t nearest = -1;
    for (int32_t i = 0; i < palette->width && least > 0; i++) {
        const pogo_color key = palette->pixels[i];
        const int32_t distance = distance_squared(pogo__pixel_scale(key, pixel.a), pixel);
        if (key.a == UINT8_MAX && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    const pogo_color *row = &palette->pixels[material->palette_row * palette->width];
    return nearest < 0 ? pixel : pogo__pixel_scale(row[nearest], pixel.a);
}

// Where a channel falls between two of a look-up image's levels.
typedef struct between {
    int32_t lower;
    uint32_t weights[2]; // which add up to 255
} between;

static between between_levels(uint8_t channel, int32_t levels) {
    const int32_t scaled = channel * (levels - 1);
    const int32_t lower = pogo__least(scaled / UINT8_MAX, levels - 2);
    const uint32_t past = (uint32_t)(scaled - lower * UINT8_MAX);
    return (between){lower, {UINT8_MAX - past, past}};
}

// Trilinear interpolation.
static pogo_color grade(pogo_color pixel, const pogo_image *grading) {
    const uint32_t whole = UINT8_MAX * UINT8_MAX * UINT8_MAX;
    const int32_t levels = grading->height;
    const pogo_color straight = pogo__color_straighten(pixel);
    const between red = between_levels(straight.r, levels);
    const between green = between_levels(straight.g, levels);
    const between blue = between_levels(straight.b, levels);
    const pogo_color *first =
        &grading->pixels[green.lower * grading->width + blue.lower * levels + red.lower];
    uint32_t sums[] = {whole / 2, whole / 2, whole / 2};
    for (int32_t g = 0; g < 2; g++) {
        for (int32_t b = 0; b < 2; b++) {
            for (int32_t r = 0; r < 2; r++) {
                const pogo_color corner = first[g * grading->width + b * levels + r];
                const uint32_t weight = red.weights[r] * green.weights[g] * blue.weights[b];
                sums[0] += corner.r * weight;
                sums[1] += corner.g * weight;
                sums[2] += corner.b * weight;
            }
        }
    }
    return pogo__color_premultiply((pogo_color){(uint8_t)(sums[0] / whole),
                                                (uint8_t)(sums[1] / whole),
                                                (uint8_t)(sums[2] / whole), pixel.a});
}

pogo_color pogo__recolor_pixel(pogo_color pixel, const pogo__material *material) {
    if (material->palette && pixel.a != 0) {
        pixel = swap(pixel, material);
    }
    return material->grading && pixel.a != 0 ? grade(pixel, material->grading) : pixel;
}

static pogo_color look_up(pogo_color pixel, const pogo__material *material,
                          pogo__recolorings *known) {
    const uint32_t golden = 0x9e3779b9;
    uint32_t bits;
    memcpy(&bits, &pixel, sizeof bits);
    pogo__recoloring *entry =
        &known->recent[(bits + (uint32_t)(uintptr_t)material) * golden >> (32 - RECOLORING_BITS)];
    if (entry->material != material || memcmp(&entry->from, &pixel, sizeof pixel) != 0) {
        *entry = (pogo__recoloring){material, pixel, pogo__recolor_pixel(pixel, material)};
    }
    return entry->to;
}

void pogo__recolor(pogo__scratch *to, uint64_t groups, pogo__pixels from,
                   const pogo__material *material, pogo__recolorings *known) {
    if (!known->is_cleared) {
        *known = (pogo__recolorings){.is_cleared = true};
    }
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const pogo_color *pixels = pogo__group_pixels(from, group);
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            to->pixels[group.at + i] = look_up(pixels[i], material, known);
        }
    }
}
