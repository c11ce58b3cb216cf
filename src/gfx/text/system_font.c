// A typeface made of all the system's fonts: each character comes from the best that has it.
#include <limits.h>
#include <stdio.h>

#include "gfx/text/font_list.h"
#include "gfx/text/freetype.h"
#include "gfx/text/unicode.h"
#include "os/fonts.h"

enum {
    RANGE_SIZE = 128, // characters
    RANGE_COUNT = CHARACTER_COUNT / RANGE_SIZE,
};

// A font file stays open only once it has supplied a character. Otherwise it is remembered by the
// ranges that it lacks, so that a page of unknown characters does not open every file for each.
typedef struct candidate {
    pogo__typeface typeface; // has no state unless it is open
    uint8_t lacks[RANGE_COUNT / CHAR_BIT];
} candidate;

typedef struct system_fonts {
    pogo_font_options style;
    pogo_system_font_options options;
    bool has_warned;
    pogo__font_list list;
    candidate *candidates; // one for each in the list; NULL until a character is first sought
} system_fonts;

static bool lacks_range(const candidate *font, uint32_t character) {
    const uint32_t range = character / RANGE_SIZE;
    return font->lacks[range / CHAR_BIT] >> range % CHAR_BIT & 1;
}

static void note_ranges(candidate *font) {
    uint32_t next = 0;
    for (uint32_t range = 1; range < RANGE_COUNT; range++) {
        if (next < range * RANGE_SIZE) {
            next = font->typeface.state
                       ? pogo__freetype_next_character(&font->typeface, range * RANGE_SIZE - 1)
                       : 0;
            next = next ? next : CHARACTER_COUNT;
        }
        font->lacks[range / CHAR_BIT] |=
            (uint8_t)((next / RANGE_SIZE != range) << range % CHAR_BIT);
    }
}

static void close_candidate(candidate *font) {
    if (font->typeface.state) {
        font->typeface.close(font->typeface.state);
        font->typeface.state = NULL;
    }
}

static bool has_character(system_fonts *fonts, size_t index, uint32_t character) {
    candidate *font = &fonts->candidates[index];
    pogo__typeface *typeface = &font->typeface;
    if (typeface->state) {
        return typeface->find(typeface->state, character) != 0;
    }
    if (lacks_range(font, character)) {
        return false;
    }
    const pogo__listed_font *listed = (pogo__listed_font *)fonts->list.fonts.items + index;
    pogo_font_options style = fonts->style;
    style.face = listed->face;
    if (pogo__freetype_open((pogo_bytes){0}, listed->path, &style, typeface, NULL) &&
        typeface->find(typeface->state, character)) {
        return true;
    }
    note_ranges(font);
    close_candidate(font);
    return false;
}

// NULL if no font has the character.
static const pogo__typeface *find_typeface(system_fonts *fonts, uint32_t character) {
    if (!fonts->candidates) {
        pogo__font_list_free(&fonts->list);
        fonts->list = pogo__font_list_make();
        fonts->candidates = pogo__allocate(fonts->list.fonts.count, sizeof(candidate), NULL);
    }
    for (size_t i = 0; fonts->candidates && i < fonts->list.fonts.count; i++) {
        if (has_character(fonts, i, character)) {
            return &fonts->candidates[i].typeface;
        }
    }
    return NULL;
}

static void warn_once(system_fonts *fonts, uint32_t character) {
    if (fonts->has_warned || !fonts->options.on_warning) {
        return;
    }
    fonts->has_warned = true;
    char message[POGO_ERROR_MESSAGE_SIZE];
    snprintf(message, sizeof message,
             "no font has \"%s\" (U+%04X), so it shows as a box; install a font that has it, or "
             "set " FONT_FOLDER_VARIABLE " to a folder that holds one; a game can ship its own, "
             "with pogo_font_load and pogo_font_set_fallback",
             pogo__utf8_of(character).text, (unsigned)character);
    fonts->options.on_warning(message, fonts->options.user);
}

static uint32_t find_glyph(void *state, uint32_t character) {
    if (find_typeface(state, character)) {
        return character;
    }
    warn_once(state, character);
    return 0;
}

static bool draw_glyph(void *state, uint32_t character, pogo__glyph_shape *shape,
                       pogo_error *error) {
    const pogo__typeface *typeface = find_typeface(state, character);
    return typeface && typeface->draw(typeface->state, typeface->find(typeface->state, character),
                                      shape, error);
}

static void close_fonts(void *state) {
    system_fonts *fonts = state;
    for (size_t i = 0; fonts->candidates && i < fonts->list.fonts.count; i++) {
        close_candidate(&fonts->candidates[i]);
    }
    free(fonts->candidates);
    pogo__font_list_free(&fonts->list);
    free(fonts);
}

bool pogo_font_use_system(pogo_font *font, const pogo_system_font_options *options,
                          pogo_error *error) {
    system_fonts *fonts = pogo__allocate(1, sizeof *fonts, error);
    if (!fonts) {
        return false;
    }
    fonts->style = pogo__font_style(font);
    fonts->options = options ? *options : (pogo_system_font_options){0};
    const pogo__typeface typeface = {
        .state = fonts, .find = find_glyph, .draw = draw_glyph, .close = close_fonts};
    return pogo__font_set_last_resort(font, &typeface, error);
}
