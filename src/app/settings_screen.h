// The settings screen's two pages.
#ifndef POGO_APP_SETTINGS_SCREEN_H
#define POGO_APP_SETTINGS_SCREEN_H

#include <pogo/settings.h>

enum {
    SETTINGS_STOCK_ROWS = 8,
    CONTROLS_FIXED_ROWS = 4,
    CONTROLS_DETAIL_SIZE = 2 * POGO_BUTTON_NAME_SIZE + 2,
    CONTROLS_NOTE_SIZE = 256,
};

typedef struct pogo__settings_page {
    pogo_menu menu;
    pogo_menu_item items[SETTINGS_STOCK_ROWS + POGO_SETTINGS_MAX_ROWS];
    int32_t first_own_row;
    int32_t language;
} pogo__settings_page;

typedef struct pogo__controls_page {
    pogo_menu menu;
    pogo_menu_item items[CONTROLS_FIXED_ROWS + POGO_MAX_ACTIONS];
    int32_t device; // these two are choices
    int32_t player;
    const char *player_names[POGO_MAX_PLAYERS + 1];

    int32_t first_action_row;
    int32_t action_count;
    pogo_action actions[POGO_MAX_ACTIONS];
    char details[POGO_MAX_ACTIONS][CONTROLS_DETAIL_SIZE];

    float patience;      // seconds left in which to press a new button; 0 if none is awaited
    bool awaits_release; // of that button, which must not also work the menu
    char note[CONTROLS_NOTE_SIZE];
} pogo__controls_page;

// The look that the game has chosen for its menus.
pogo_menu_style pogo__settings_style(const pogo_frame *frame);

// What the pages share. `note` is NULL for the first.
pogo_menu_result pogo__settings_update_menu(const pogo_frame *frame, pogo_menu *menu,
                                            const char *note);
void pogo__settings_draw(const pogo_frame *frame, const pogo_menu *menu, const char *note);
void pogo__settings_sound(const pogo_frame *frame, pogo_menu_result result);

#endif
