// A bitmap font's tables, and drawing from them as a typeface.
#include "formats/bmfont/bmfont.h"

#include <string.h>

#include "core/encoding.h"
#include "gfx/image.h"

enum {
    SPACES_A_LINE = 4, // the width of a space, in a font that has none
};

bool pogo__bmfont_add_page(pogo__bmfont *font, int32_t id, pogo__span file, pogo_error *error) {
    if (id < 0 || id >= BMFONT_MAX_PAGES) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "a page's id must be from 0 to %d",
                              BMFONT_MAX_PAGES - 1);
    }
    if (font->pages[id].file || file.length == 0) {
        return pogo_error_set(error, POGO_ERROR_FORMAT, "page %d must name one file", (int)id);
    }
    font->pages[id].file = pogo__allocate(file.length + 1, 1, error);
    if (font->pages[id].file) {
        memcpy(font->pages[id].file, file.start, file.length);
    }
    return font->pages[id].file != NULL;
}

static bool is_character(int64_t id) {
    return id > 0 && id < CHARACTER_COUNT;
}

static uint64_t key_of_pair(uint32_t first, uint32_t second) {
    return (uint64_t)first * CHARACTER_COUNT + second;
}

bool pogo__bmfont_add_glyph(pogo__bmfont *font, int64_t character, pogo__bmfont_glyph glyph,
                            pogo_error *error) {
    if (font->glyphs.count == BMFONT_MAX_GLYPHS) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "there are more than %d characters",
                              BMFONT_MAX_GLYPHS);
    }
    if (glyph.area.width > BMFONT_MAX_SIDE || glyph.area.height > BMFONT_MAX_SIDE) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "a character is over %d pixels a side",
                              BMFONT_MAX_SIDE);
    }
    glyph.key = (pogo__bmfont_key){(uint64_t)character, font->glyphs.count};
    return !is_character(character) ||
           pogo__array_append(&font->glyphs, &glyph, 1, sizeof glyph, error);
}

bool pogo__bmfont_add_pair(pogo__bmfont *font, const int64_t characters[2], int32_t amount,
                           pogo_error *error) {
    if (font->pairs.count == BMFONT_MAX_PAIRS) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "there are more than %d kerning pairs",
                              BMFONT_MAX_PAIRS);
    }
    const uint64_t key = key_of_pair((uint32_t)characters[0], (uint32_t)characters[1]);
    const pogo__bmfont_pair pair = {{key, font->pairs.count}, amount};
    return !is_character(characters[0]) || !is_character(characters[1]) ||
           pogo__array_append(&font->pairs, &pair, 1, sizeof pair, error);
}

void pogo__bmfont_free(pogo__bmfont *font) {
    for (size_t i = 0; i < BMFONT_MAX_PAGES; i++) {
        free(font->pages[i].file);
        pogo_image_free(font->pages[i].image);
    }
    pogo__array_free(&font->glyphs);
    pogo__array_free(&font->pairs);
    free(font);
}

static int compare_characters(const void *first, const void *second) {
    const pogo__bmfont_key *a = first;
    const pogo__bmfont_key *b = second;
    return (a->characters > b->characters) - (a->characters < b->characters);
}

static int compare_latest_first(const void *first, const void *second) {
    const pogo__bmfont_key *a = first;
    const pogo__bmfont_key *b = second;
    const int order = compare_characters(a, b);
    return order != 0 ? order : (a->order < b->order) - (a->order > b->order);
}

// Keeps the latest of each key.
static void sort(pogo__array *table, size_t item_size) {
    if (table->count == 0) {
        return;
    }
    char *items = table->items;
    qsort(items, table->count, item_size, compare_latest_first);
    size_t kept = 1;
    for (size_t i = 1; i < table->count; i++) {
        if (compare_characters(items + i * item_size, items + (kept - 1) * item_size) != 0) {
            memmove(items + kept++ * item_size, items + i * item_size, item_size);
        }
    }
    table->count = kept;
}

static const void *look_up(const pogo__array *table, size_t item_size, uint64_t characters) {
    const pogo__bmfont_key key = {.characters = characters};
    return table->count > 0
               ? bsearch(&key, table->items, table->count, item_size, compare_characters)
               : NULL;
}

// A character is its own id. Fonts that are cut from a picture often have no space.
static uint32_t find(void *state, uint32_t character) {
    const pogo__bmfont *font = state;
    const bool is_there = look_up(&font->glyphs, sizeof(pogo__bmfont_glyph), character) &&
                          (character <= INT8_MAX || !font->has_code_page);
    return is_there || character == ' ' ? character : 0;
}

static bool draw(void *state, uint32_t id, pogo__glyph_shape *shape, pogo_error *error) {
    const pogo__bmfont *font = state;
    const pogo__bmfont_glyph *glyph = look_up(&font->glyphs, sizeof *glyph, id);
    if (!glyph) {
        shape->advance = (font->line_height + SPACES_A_LINE - 1) / SPACES_A_LINE;
        return true;
    }
    *shape = (pogo__glyph_shape){NULL, glyph->left, glyph->top - font->base, glyph->advance};
    const pogo_irect area = glyph->area;
    if (area.width == 0 || area.height == 0) {
        return true;
    }
    const pogo_image *page = font->pages[glyph->page].image;
    shape->image = pogo_image_create(area.width, area.height, error);
    for (int32_t y = 0; shape->image && y < area.height; y++) {
        memcpy(&shape->image->pixels[y * area.width],
               &page->pixels[(area.y + y) * page->width + area.x],
               (size_t)area.width * sizeof(pogo_color));
    }
    return shape->image != NULL;
}

static int32_t kern(void *state, uint32_t left_id, uint32_t right_id) {
    const pogo__bmfont *font = state;
    const pogo__bmfont_pair *pair =
        look_up(&font->pairs, sizeof *pair, key_of_pair(left_id, right_id));
    return pair ? pair->amount : 0;
}

static void close_font(void *state) {
    pogo__bmfont_free(state);
}

pogo__typeface pogo__bmfont_typeface(pogo__bmfont *font) {
    sort(&font->glyphs, sizeof(pogo__bmfont_glyph));
    sort(&font->pairs, sizeof(pogo__bmfont_pair));
    const int32_t size = font->size > 0 ? font->size : font->line_height;
    return (pogo__typeface){
        .state = font,
        .ascent = font->base,
        .line_height = font->line_height,
        .style = {.size = size < MAX_FONT_SIZE ? size : MAX_FONT_SIZE, .sharp = font->is_sharp},
        .find = find,
        .draw = draw,
        .kern = kern,
        .close = close_font,
    };
}
