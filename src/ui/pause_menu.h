// The pause screen of a game that has none of its own.
#ifndef POGO_UI_PAUSE_MENU_H
#define POGO_UI_PAUSE_MENU_H

#include <pogo/menu.h>

#include "ui/panel.h"

typedef enum pogo__pause_choice {
    PAUSE_RESUME,
    PAUSE_RESTART,
    PAUSE_QUIT,
    PAUSE_UNDECIDED,
} pogo__pause_choice;

// It points into itself once it is open, so do not copy it.
typedef struct pogo__pause_menu {
    pogo_menu menu;
    pogo_menu_item items[PAUSE_UNDECIDED];
    pogo_button_text restart_button;
    pogo_button_text quit_button;
} pogo__pause_menu;

// Selects the first item. The two buttons are shown beside their items.
void pogo__pause_menu_open(pogo__pause_menu *pause, pogo_button_text restart_button,
                           pogo_button_text quit_button);

// `input` is in the panel's units.
pogo__pause_choice pogo__pause_menu_update(pogo__pause_menu *pause, const pogo__panel *panel,
                                           const pogo_input *input);

void pogo__pause_menu_draw(pogo__pause_menu *pause, const pogo__panel *panel);

#endif
