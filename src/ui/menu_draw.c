// A menu's stock look.
#include <pogo/menu.h>

#include <math.h>

enum {
    TRACK_HEIGHT = 2,
    KNOB_WIDTH = 4,
    KNOB_HEIGHT = 8,
};

// What one row is drawn with.
typedef struct pen {
    pogo_batch *batch;
    pogo_font *font;
    pogo_color color;
    const pogo_translation *translation;
} pen;

pogo_menu_style pogo_menu_style_defaults(pogo_font *font) {
    return (pogo_menu_style){
        .font = font,
        .text = pogo_color_rgb(0xe8ecf8),
        .selected_text = pogo_color_rgb(0x1a1c2c),
        .disabled_text = pogo_color_rgb(0x6b7390),
        .row = pogo_color_rgba(0x2b3050e6),
        .selected_row = pogo_color_rgb(0xffd35c),
    };
}

static void write_in(pen with, const char *text, pogo_rect area, pogo_align align) {
    const pogo_text_options options = {
        .position = {floorf(area.x + area.width * (float)align / POGO_ALIGN_END),
                     floorf(area.y + area.height / 2)},
        .align = align,
        .vertical_align = POGO_ALIGN_CENTER,
        .color = with.color,
    };
    pogo_draw_text(with.batch, with.font, pogo_translate(with.translation, text), &options);
}

static void draw_slider(pen with, pogo_rect area, float value) {
    const float middle = floorf(area.y + area.height / 2);
    const float knob = floorf((area.width - KNOB_WIDTH) * pogo_clamp(value, 0, 1));
    pogo_rect track = {area.x, middle - TRACK_HEIGHT / 2.0f, area.width, TRACK_HEIGHT};
    pogo_draw_rect(with.batch, track, pogo_color_fade(with.color, 0.3f));
    track.width = knob;
    pogo_draw_rect(with.batch, track, with.color);
    pogo_draw_rect(with.batch,
                   (pogo_rect){area.x + knob, middle - KNOB_HEIGHT / 2.0f, KNOB_WIDTH, KNOB_HEIGHT},
                   with.color);
}

static bool has_values(const pogo_menu *menu) {
    bool has = false;
    for (int32_t index = 0; index < menu->count; index++) {
        has = has || menu->items[index].slider || pogo_menu_value_text(&menu->items[index]);
    }
    return has;
}

// Labels are centred in a menu of plain buttons, and otherwise line up at the left.
static void draw_item(pen with, const pogo_menu *menu, int32_t index) {
    const pogo_menu_item *item = &menu->items[index];
    const pogo_rect row = pogo_menu_row(menu, index);
    const pogo_rect value = pogo_menu_value_area(menu, index);
    const float inset = row.x + row.width - value.x - value.width;
    write_in(with, item->label,
             (pogo_rect){row.x + inset, row.y, row.width - 2 * inset, row.height},
             has_values(menu) ? POGO_ALIGN_START : POGO_ALIGN_CENTER);
    if (item->slider) {
        draw_slider(with, value, *item->slider);
    } else if (item->choice) {
        write_in(with, "◀", value, POGO_ALIGN_START);
        write_in(with, pogo_menu_value_text(item), value, POGO_ALIGN_CENTER);
        write_in(with, "▶", value, POGO_ALIGN_END);
    } else {
        write_in(with, pogo_menu_value_text(item), value, POGO_ALIGN_END);
    }
}

// Marks the place of a neighbouring row that is scrolled out of sight.
static void draw_more(pen with, const pogo_menu *menu, int32_t index, int32_t way) {
    const int32_t next = index + way;
    if (next >= 0 && next < menu->count && pogo_rect_is_empty(pogo_menu_row(menu, next))) {
        const pogo_vec2 offset = {0, (float)way * menu->row.height};
        write_in(with, way < 0 ? "▲" : "▼", pogo_rect_move(pogo_menu_row(menu, index), offset),
                 POGO_ALIGN_CENTER);
    }
}

void pogo_draw_menu(pogo_batch *batch, const pogo_menu *menu, const pogo_menu_style *style) {
    for (int32_t index = 0; menu->items && index < menu->count; index++) {
        const pogo_rect row = pogo_menu_row(menu, index);
        const bool is_disabled = menu->items[index].is_disabled;
        const bool is_selected = index == menu->selected && !is_disabled;
        if (pogo_rect_is_empty(row)) {
            continue;
        }
        pen with = {batch, style->font, style->text, style->translation};
        draw_more(with, menu, index, -1);
        draw_more(with, menu, index, 1);
        with.color = is_selected ? style->selected_text : with.color;
        with.color = is_disabled ? style->disabled_text : with.color;
        pogo_draw_rect(batch, row, is_selected ? style->selected_row : style->row);
        draw_item(with, menu, index);
    }
}
