// Pogo's settings screen, in Jumper's look.
#include "game.h"

enum {
    PANEL_TOP = 58,
    MENU_TOP = PANEL_TOP + 22,
    NOTE_GAP = 3,
    NOTE_HEIGHT = 26,
    PANEL_FOOT = 9,
};

static void draw(const pogo_frame *frame, const pogo_settings_page *shown) {
    const canvas on = jumper_canvas(frame);
    const float note_top = (float)(MENU_TOP + shown->menu.count * ROW_PITCH + NOTE_GAP);
    const float bottom = note_top + (shown->is_controls ? NOTE_HEIGHT : 0) + PANEL_FOOT;
    draw_panel(&on, shown->is_controls ? "CONTROLS" : "SETTINGS", PANEL_TOP, bottom - PANEL_TOP);

    page rows;
    page_open(&rows, shown->menu.items, (size_t)shown->menu.count, MENU_TOP, WIDE_ROW);
    rows.menu.selected = shown->menu.selected;
    page_draw(&rows, &on);

    if (shown->note[0] != '\0') {
        draw_note(&on, note_top, COLOR_CRIMSON, shown->note, NULL);
    } else if (shown->is_controls) {
        draw_note(&on, note_top, COLOR_BARK, "You can also steer by holding the mouse or a finger.",
                  NULL);
    }
}

const pogo_settings_options SETTINGS_LOOK = {
    .row = {VIEW_CENTER_X - WIDE_ROW / 2.0f, MENU_TOP, WIDE_ROW, ROW_HEIGHT},
    .spacing = ROW_PITCH - ROW_HEIGHT,
    .draw = draw,
    .on_menu = page_sound,
};
