// Draws the pieces that screens are made of.
#include "look/widgets.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    FRAME_CORNER = 8, // a third of a cell of frames.png
    LETTER_ADVANCE = 11,
    PANEL_MARGIN = 14,
    PLAIN_HEADING_LIFT = 5, // it is taller than the lettering
    PLAIN_TAB_GROWTH = 4,
    TEXT_WIDTH = 188,
    NUMBER_SIZE = 24,
};

// The cells of lettering.png, in order.
static const char LETTERS[] = " !+-?0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

void draw_frame(const canvas *on, frame_id id, pogo_rect area) {
    const pogo_patch patch = {.center = {FRAME_CORNER, FRAME_CORNER, FRAME_CORNER, FRAME_CORNER}};
    const pogo_draw_options options = {.position = {area.x, area.y},
                                       .size = {area.width, area.height}};
    pogo_draw_patch(on->batch, art_cell(on->art, ART_FRAMES, id), patch, &options);
}

void draw_icon(const canvas *on, icon_id id, float x, float y) {
    draw_centered(on, art_cell(on->art, ART_ICONS, id), x, y);
}

void draw_icon_button(const canvas *on, icon_id icon, pogo_rect area, bool is_down) {
    const pogo_vec2 middle = pogo_rect_center(area);
    draw_frame(on, is_down ? FRAME_SELECTED : FRAME_BUTTON, area);
    draw_icon(on, icon, middle.x, middle.y - 1);
}

static void draw_letters(const canvas *on, const char *text, pogo_vec2 at, float ripple) {
    for (size_t i = 0; text[i]; i++) {
        const char *letter = strchr(LETTERS, text[i]);
        const float lift = ripple * pogo_sin(4 * on->seconds - 0.6f * (float)i);
        if (letter) {
            draw_from_corner(on, art_cell(on->art, ART_LETTERING, (uint32_t)(letter - LETTERS)),
                             at.x + (float)i * LETTER_ADVANCE, at.y + pogo_round(lift));
        }
    }
}

void draw_number(const canvas *on, int64_t number, float x, float y) {
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, "%" PRId64, number);
    draw_letters(on, text, pogo_vec2_make(x, y), 0);
}

static bool has_lettering(const char *text) {
    return strspn(text, LETTERS) == strlen(text);
}

// For a heading that the lettering cannot spell.
static pogo_text_options plain_heading(float y) {
    return (pogo_text_options){.position = {VIEW_CENTER_X, y - PLAIN_HEADING_LIFT},
                               .align = POGO_ALIGN_CENTER,
                               .scale = 2,
                               .color = COLOR_YELLOW,
                               .outline = COLOR_INK};
}

static float heading_left(const canvas *on, const char *text) {
    const pogo_text_options plain = plain_heading(0);
    const float width = has_lettering(text) ? (float)strlen(text) * LETTER_ADVANCE
                                            : pogo_font_measure(on->font, text, &plain).width;
    return floorf(VIEW_CENTER_X - width / 2);
}

static void draw_translated_heading(const canvas *on, const char *text, float y, float ripple) {
    if (has_lettering(text)) {
        draw_letters(on, text, pogo_vec2_make(heading_left(on, text), y), ripple);
    } else {
        const pogo_text_options plain = plain_heading(y);
        pogo_draw_text(on->batch, on->font, text, &plain);
    }
}

void draw_heading(const canvas *on, const char *text, float y) {
    draw_translated_heading(on, pogo_translate(on->translation, text), y, 1.4f);
}

void draw_panel(const canvas *on, const char *title, float top, float height) {
    const char *text = pogo_translate(on->translation, title);
    const float left = heading_left(on, text) - 10;
    const pogo_rect tab = {left, top - 11, VIEW_WIDTH - 2 * left, 26};
    pogo_draw_fill(on->batch, pogo_color_fade(COLOR_INDIGO, 0.35f));
    draw_frame(on, FRAME_PANEL,
               (pogo_rect){PANEL_MARGIN, top, VIEW_WIDTH - 2 * PANEL_MARGIN, height});
    draw_frame(on, FRAME_DARK, pogo_rect_grow(tab, has_lettering(text) ? 0 : PLAIN_TAB_GROWTH));
    draw_translated_heading(on, text, top - 6, 0);
}

void draw_words(const canvas *on, const pogo_text_options *options, const char *text,
                const pogo_placeholder *values) {
    pogo_draw_text(on->batch, on->font, pogo_translate_with(on->translation, text, values).text,
                   options);
}

static pogo_text_options centered(float y, pogo_color color) {
    return (pogo_text_options){.position = {VIEW_CENTER_X, y},
                               .align = POGO_ALIGN_CENTER,
                               .wrap_width = TEXT_WIDTH,
                               .color = color};
}

void draw_note(const canvas *on, float y, pogo_color color, const char *text,
               const pogo_placeholder *values) {
    const pogo_text_options options = centered(y, color);
    draw_words(on, &options, text, values);
}

void draw_caption(const canvas *on, float y, const char *text, const pogo_placeholder *values) {
    pogo_text_options options = centered(y, COLOR_WHITE);
    options.outline = COLOR_INK;
    draw_words(on, &options, text, values);
}

seed_text seed_as_text(uint64_t seed) {
    seed_text digits;
    snprintf(digits.text, sizeof digits.text, "%" PRIu64, seed);
    return digits;
}
