// Keeps a font's glyphs in an atlas, preparing each the first time that it is asked for.
#include "gfx/text/font.h"

#include <pogo/atlas.h>

#include "core/memory.h"
#include "gfx/image.h"
#include "gfx/text/typeface.h"
#include "gfx/text/unicode.h"

enum {
    BLOCK_SIZE = 256,
    // The box for a missing character, in tenths of the ascent: about the size of a capital.
    BOX_WIDTH_TENTHS = 5,
    BOX_HEIGHT_TENTHS = 7,
    SMALLEST_BOX = 3,
};

struct pogo_font {
    pogo__typeface typeface;
    pogo_font *fallback;
    pogo_font *last_resort; // owned
    bool is_last_resort;
    pogo_atlas *atlas;
    pogo__arena arena;
    pogo__glyph box;
    pogo__glyph *blocks[CHARACTER_COUNT / BLOCK_SIZE]; // each made when first needed
};

void pogo__glyph_plot(pogo_image *image, int32_t x, int32_t y, uint8_t coverage) {
    image->pixels[y * image->width + x] = (pogo_color){coverage, coverage, coverage, coverage};
}

// Hollow under solid pixels, so that it does not show through text that is fading.
static uint8_t outline_coverage(const pogo_image *image, int32_t x, int32_t y) {
    uint8_t most = 0;
    for (int32_t row = y - 1; row <= y + 1; row++) {
        for (int32_t column = x - 1; column <= x + 1; column++) {
            const uint8_t coverage = pogo_image_pixel(image, column, row).a;
            most = coverage > most ? coverage : most;
        }
    }
    return pogo_image_pixel(image, x, y).a == UINT8_MAX ? 0 : most;
}

static const pogo_sprite *add_sprite(pogo_font *font, const pogo_image *image, pogo_error *error) {
    const int32_t index = pogo_atlas_sprite_count(font->atlas);
    const pogo_region region = {.sprite = pogo_image_sprite(image)};
    return pogo_atlas_add(font->atlas, &region, error) ? pogo_atlas_sprite(font->atlas, index)
                                                       : NULL;
}

static const pogo_sprite *add_outline(pogo_font *font, const pogo_image *image, pogo_error *error) {
    pogo_image *outline = pogo_image_create(image->width + 2, image->height + 2, error);
    if (!outline) {
        return NULL;
    }
    for (int32_t y = 0; y < outline->height; y++) {
        for (int32_t x = 0; x < outline->width; x++) {
            pogo__glyph_plot(outline, x, y, outline_coverage(image, x - 1, y - 1));
        }
    }
    const pogo_sprite *sprite = add_sprite(font, outline, error);
    pogo_image_free(outline);
    return sprite;
}

// Frees the shape's image.
static bool keep_shape(pogo_font *font, pogo__glyph_shape shape, pogo__glyph *glyph,
                       pogo_error *error) {
    if (shape.image) {
        glyph->sprite = add_sprite(font, shape.image, error);
        glyph->outline = glyph->sprite ? add_outline(font, shape.image, error) : NULL;
        pogo_image_free(shape.image);
        if (!glyph->outline) {
            return false;
        }
    }
    glyph->font = font;
    glyph->left = shape.left;
    glyph->top = shape.top;
    glyph->advance = shape.advance;
    return true;
}

static int32_t box_side(const pogo_font *font, int32_t tenths) {
    const int32_t side = font->typeface.ascent * tenths / 10;
    return side > SMALLEST_BOX ? side : SMALLEST_BOX;
}

// Drawn here, since many fonts leave theirs blank.
static bool add_box(pogo_font *font, pogo_error *error) {
    const int32_t width = box_side(font, BOX_WIDTH_TENTHS);
    const int32_t height = box_side(font, BOX_HEIGHT_TENTHS);
    pogo_image *image = pogo_image_create(width, height, error);
    if (!image) {
        return false;
    }
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const bool is_edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            pogo__glyph_plot(image, x, y, is_edge ? UINT8_MAX : 0);
        }
    }
    const pogo__glyph_shape shape = {.image = image, .top = -height, .advance = width + 1};
    return keep_shape(font, shape, &font->box, error);
}

static void close_typeface(const pogo__typeface *typeface) {
    if (typeface->close) {
        typeface->close(typeface->state);
    }
}

pogo_font *pogo__font_create(const pogo__typeface *typeface, pogo_error *error) {
    pogo_font *font = pogo__allocate(1, sizeof *font, error);
    if (!font) {
        close_typeface(typeface);
        return NULL;
    }
    font->typeface = *typeface;
    font->atlas = pogo_atlas_create(error);
    if (!font->atlas || !add_box(font, error)) {
        pogo_font_free(font);
        return NULL;
    }
    return font;
}

void pogo_font_free(pogo_font *font) {
    while (font) {
        pogo_font *last_resort = font->last_resort;
        close_typeface(&font->typeface);
        pogo_atlas_free(font->atlas);
        pogo__arena_free(&font->arena);
        free(font);
        font = last_resort;
    }
}

// NULL if memory runs out, which leaves the glyph to be tried again.
static const pogo__glyph *own_glyph(pogo_font *font, uint32_t character, pogo_error *error) {
    pogo__glyph **block = &font->blocks[character / BLOCK_SIZE];
    if (!*block) {
        *block = pogo__arena_allocate(&font->arena, BLOCK_SIZE, sizeof **block, error);
    }
    pogo__glyph *glyph = *block ? &(*block)[character % BLOCK_SIZE] : NULL;
    if (!glyph || glyph->font) {
        return glyph;
    }
    const pogo__typeface *typeface = &font->typeface;
    pogo__glyph_shape shape = {0};
    glyph->id = character == REPLACEMENT_CHARACTER ? 0 : typeface->find(typeface->state, character);
    const bool is_drawn = !glyph->id || typeface->draw(typeface->state, glyph->id, &shape, error);
    return is_drawn && keep_shape(font, shape, glyph, error) ? glyph : NULL;
}

bool pogo__font_prepare(pogo_font *font, uint32_t character, pogo_error *error) {
    return own_glyph(font, character, error) != NULL;
}

const pogo__glyph *pogo__font_glyph(pogo_font *font, uint32_t character) {
    pogo_font *last_resort = NULL;
    for (pogo_font *link = font; link; link = link->fallback) {
        const pogo__glyph *glyph = own_glyph(link, character, NULL);
        if (glyph && glyph->id) {
            return glyph;
        }
        last_resort = last_resort ? last_resort : link->last_resort;
    }
    const pogo__glyph *glyph = last_resort ? own_glyph(last_resort, character, NULL) : NULL;
    return glyph && glyph->id ? glyph : &font->box;
}

void pogo__font_pass_for_system(pogo_font *font) {
    font->is_last_resort = true;
}

bool pogo__glyph_is_last_resort(const pogo__glyph *glyph) {
    return glyph->font->is_last_resort;
}

int32_t pogo__glyph_kerning(const pogo__glyph *left, const pogo__glyph *right) {
    const pogo__typeface *typeface = &right->font->typeface;
    const bool is_kerned = left && left->font == right->font && typeface->kern;
    return is_kerned ? typeface->kern(typeface->state, left->id, right->id) : 0;
}

bool pogo_font_set_fallback(pogo_font *font, pogo_font *fallback) {
    for (const pogo_font *link = fallback; link; link = link->fallback) {
        if (link == font) {
            return false;
        }
    }
    font->fallback = fallback;
    return true;
}

bool pogo__font_set_last_resort(pogo_font *font, const pogo__typeface *typeface,
                                pogo_error *error) {
    // Text that was drawn may still be in a batch, so the first is never replaced.
    if (font->last_resort) {
        close_typeface(typeface);
        return true;
    }
    font->last_resort = pogo__font_create(typeface, error);
    if (font->last_resort) {
        font->last_resort->is_last_resort = true;
    }
    return font->last_resort != NULL;
}

pogo_font_options pogo__font_style(const pogo_font *font) {
    return font->typeface.style;
}

int32_t pogo__font_ascent(const pogo_font *font) {
    return font->typeface.ascent;
}

float pogo_font_line_height(const pogo_font *font) {
    return font ? (float)font->typeface.line_height : 0;
}
