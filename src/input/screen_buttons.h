// Which actions get a button on a touch screen.
#ifndef POGO_INPUT_SCREEN_BUTTONS_H
#define POGO_INPUT_SCREEN_BUTTONS_H

#include <pogo/bindings.h>

// What the player can do just now.
typedef struct pogo__situation {
    bool has_played_run;
    bool is_stepping; // the run is not held, as by a pause
    bool is_over;
    bool has_menu; // one is read while the run steps
    bool forbids_rewind;
    uint32_t unused_actions; // as in pogo_sim
} pogo__situation;

// Whether the player steers the game, rather than working a menu.
bool pogo__is_playing(const pogo__situation *now);

// The bits of the actions to offer.
uint32_t pogo__screen_buttons(const pogo_bindings *bindings, const pogo__situation *now);

#endif
