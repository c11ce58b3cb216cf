// Makes the built-in font from its drawings.
#include <string.h>

#include "gfx/text/font.h"
#include "gfx/text/pixel_glyphs.h"
#include "gfx/text/typeface.h"
#include "gfx/text/unicode.h"

// A line has room for a mark and a gap above its capitals.
enum {
    MARK_ROWS = 2,
    CAPITAL_TOP = MARK_ROWS + 1,
    BASELINE = CAPITAL_TOP + 7,
    LINE_HEIGHT = CAPITAL_TOP + STRIP_ROWS,
    LETTER_GAP = 1,
};

// One glyph's place in a strip.
typedef struct drawing {
    const pogo__glyph_strip *strip; // NULL if there is none
    size_t column;
    int32_t width;
} drawing;

static drawing find_drawing(uint32_t character) {
    for (const pogo__glyph_strip *strip = pogo__glyph_strips; strip->characters; strip++) {
        size_t column = 0;
        for (const char *at = strip->characters; *at;) {
            const size_t width = strcspn(strip->rows[0] + column, " ");
            if (pogo__utf8_next(&at) == character) {
                return (drawing){strip, column, (int32_t)width};
            }
            column += width + 1;
        }
    }
    return (drawing){0};
}

// If the character has a mark, changes it to the letter under that.
static const pogo__marked_letters *take_mark(uint32_t *character) {
    for (const pogo__marked_letters *set = pogo__glyph_marks; set->characters; set++) {
        const char *bases = set->bases;
        for (const char *at = set->characters; *at;) {
            const uint32_t base = pogo__utf8_next(&bases);
            if (pogo__utf8_next(&at) == *character) {
                *character = base;
                return set;
            }
        }
    }
    return NULL;
}

static uint32_t find_glyph(void *state, uint32_t character) {
    (void)state;
    uint32_t base = character;
    take_mark(&base);
    return find_drawing(base).strip ? character : 0;
}

static void plot_row(pogo_image *image, int32_t x, int32_t y, const char *row) {
    for (; *row == '#' || *row == '.'; row++, x++) {
        pogo__glyph_plot(image, x, y, *row == '#' ? UINT8_MAX : 0);
    }
}

// STRIP_ROWS for a blank.
static int32_t first_inked_row(drawing letter) {
    for (int32_t y = 0; y < STRIP_ROWS && letter.strip->rows[y]; y++) {
        if (memchr(letter.strip->rows[y] + letter.column, '#', (size_t)letter.width)) {
            return y;
        }
    }
    return STRIP_ROWS;
}

static int32_t mark_width(const pogo__marked_letters *set) {
    return set ? (int32_t)strlen(set->mark[0]) : 0;
}

static void plot_mark(pogo_image *image, drawing letter, const pogo__marked_letters *set) {
    const int32_t left = (pogo_image_width(image) - mark_width(set) + 1) / 2;
    const int32_t top = set->is_below ? BASELINE : first_inked_row(letter);
    for (int32_t y = 0; y < MARK_ROWS; y++) {
        plot_row(image, left, top + y, set->mark[y]);
    }
}

static bool draw_glyph(void *state, uint32_t id, pogo__glyph_shape *shape, pogo_error *error) {
    (void)state;
    const pogo__marked_letters *mark = take_mark(&id);
    const drawing letter = find_drawing(id);
    const int32_t width = letter.width > mark_width(mark) ? letter.width : mark_width(mark);
    *shape = (pogo__glyph_shape){.top = -BASELINE, .advance = width + LETTER_GAP};
    if (!letter.strip || first_inked_row(letter) == STRIP_ROWS) {
        return true;
    }
    shape->image = pogo_image_create(width, LINE_HEIGHT, error);
    if (!shape->image) {
        return false;
    }
    for (int32_t y = 0; y < STRIP_ROWS && letter.strip->rows[y]; y++) {
        plot_row(shape->image, (width - letter.width) / 2, CAPITAL_TOP + y,
                 letter.strip->rows[y] + letter.column);
    }
    if (mark) {
        plot_mark(shape->image, letter, mark);
    }
    return true;
}

pogo_font *pogo_font_create(pogo_error *error) {
    const pogo__typeface typeface = {
        .ascent = BASELINE,
        .line_height = LINE_HEIGHT,
        .style = {.size = LINE_HEIGHT, .sharp = true},
        .find = find_glyph,
        .draw = draw_glyph,
    };
    pogo_font *font = pogo__font_create(&typeface, error);
    // Prepared now, so that a score's first 7 costs nothing in the middle of play.
    for (uint32_t character = ' '; font && character <= '~'; character++) {
        if (!pogo__font_prepare(font, character, error)) {
            pogo_font_free(font);
            return NULL;
        }
    }
    return font;
}
