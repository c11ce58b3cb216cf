// Draws the pieces that screens are made of.
#include "look/widgets.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    FRAME_CORNER = 8, // a third of a cell of frames.png
    LETTER_ADVANCE = 11,
    PANEL_MARGIN = 14,
    TEXT_WIDTH = 188,
    TEXT_SIZE = 256,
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
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "%" PRId64, number);
    draw_letters(on, text, pogo_vec2_make(x, y), 0);
}

static pogo_vec2 centered_start(const char *text, float y) {
    return pogo_vec2_make(floorf(VIEW_CENTER_X - (float)strlen(text) * LETTER_ADVANCE / 2), y);
}

void draw_heading(const canvas *on, const char *text, float y) {
    draw_letters(on, text, centered_start(text, y), 1.4f);
}

void draw_panel(const canvas *on, const char *title, float top, float height) {
    pogo_draw_fill(on->batch, pogo_color_fade(COLOR_INDIGO, 0.35f));
    draw_frame(on, FRAME_PANEL,
               (pogo_rect){PANEL_MARGIN, top, VIEW_WIDTH - 2 * PANEL_MARGIN, height});
    const pogo_vec2 start = centered_start(title, top - 6);
    const float left = start.x - 10;
    draw_frame(on, FRAME_DARK, (pogo_rect){left, top - 11, VIEW_WIDTH - 2 * left, 26});
    draw_letters(on, title, start, 0);
}

static void draw_centered_text(const canvas *on, pogo_text_options options, const char *format,
                               va_list values) POGO_PRINTF(3, 0);

static void draw_centered_text(const canvas *on, pogo_text_options options, const char *format,
                               va_list values) {
    char text[TEXT_SIZE];
    vsnprintf(text, sizeof text, format, values);
    options.position.x = VIEW_CENTER_X;
    options.align = POGO_ALIGN_CENTER;
    options.wrap_width = TEXT_WIDTH;
    pogo_draw_text(on->batch, on->art->font, text, &options);
}

void draw_note(const canvas *on, float y, pogo_color color, const char *format, ...) {
    va_list values;
    va_start(values, format);
    draw_centered_text(on, (pogo_text_options){.position.y = y, .color = color}, format, values);
    va_end(values);
}

void draw_caption(const canvas *on, float y, const char *format, ...) {
    const pogo_text_options options = {.position.y = y, .color = COLOR_WHITE, .outline = COLOR_INK};
    va_list values;
    va_start(values, format);
    draw_centered_text(on, options, format, values);
    va_end(values);
}
