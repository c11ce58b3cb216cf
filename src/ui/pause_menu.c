// Lays out, works and draws the pause menu.
#include "ui/pause_menu.h"

#include "core/memory.h"

#include <math.h>

enum {
    ROW_WIDTH = 96,
    ROW_HEIGHT = 18,
    ROW_SPACING = 3,
};

static const float VEIL_OPACITY = 0.7f;

void pogo__pause_menu_open(pogo__pause_menu *pause, pogo_button_text restart_button,
                           pogo_button_text quit_button) {
    *pause = (pogo__pause_menu){
        .menu = {.items = pause->items, .count = COUNT_OF(pause->items), .spacing = ROW_SPACING},
        .items =
            {
                [PAUSE_RESUME] = {.label = "Resume"},
                [PAUSE_RESTART] = {.label = "Restart", .detail = pause->restart_button.text},
                [PAUSE_QUIT] = {.label = "Quit", .detail = pause->quit_button.text},
            },
        .restart_button = restart_button,
        .quit_button = quit_button,
    };
}

static void lay_out(pogo_menu *menu, const pogo__panel *panel) {
    menu->row = (pogo_rect){floorf((panel->size.x - ROW_WIDTH) / 2),
                            floorf(panel->size.y / 2) - ROW_HEIGHT, ROW_WIDTH, ROW_HEIGHT};
}

pogo__pause_choice pogo__pause_menu_update(pogo__pause_menu *pause, const pogo__panel *panel,
                                           const pogo_input *input) {
    lay_out(&pause->menu, panel);
    const pogo_menu_result result = pogo_menu_update(&pause->menu, input);
    if (result == POGO_MENU_CHOSEN) {
        return (pogo__pause_choice)pause->menu.selected;
    }
    return result == POGO_MENU_BACK ? PAUSE_RESUME : PAUSE_UNDECIDED;
}

void pogo__pause_menu_draw(pogo__pause_menu *pause, const pogo__panel *panel) {
    pogo_menu_style style = pogo_menu_style_defaults(panel->font);
    style.translation = panel->translation;
    lay_out(&pause->menu, panel);
    pogo_draw_fill(panel->batch, pogo_color_fade(PANEL_BACK, VEIL_OPACITY));
    pogo__panel_begin(panel);
    pogo__panel_heading(panel, "Paused", pause->menu.row.y);
    pogo_draw_menu(panel->batch, &pause->menu, &style);
}
