// The player's settings: applying them, and keeping them in the save.
#ifndef POGO_APP_PREFERENCES_H
#define POGO_APP_PREFERENCES_H

#include <pogo/audio.h>
#include <pogo/settings.h>

#include "app/display.h"
#include "app/status.h"

typedef struct pogo__preferences {
    pogo__status *status;
    pogo__display *display;
    pogo_bindings *bindings;
    pogo_mixer *mixer;
    pogo_save *save;

    pogo_settings now;
    pogo_settings applied;
    bool was_fullscreen; // the window, when it was last looked at
    pogo_bindings default_bindings;
    bool is_kept;  // the game has a settings screen, so F11 is remembered too
    bool is_newer; // a later Pogo wrote them, and they are left alone
} pogo__preferences;

// The settings before a game or a player has chosen any.
pogo_settings pogo__preferences_defaults(void);

// Takes the settings and bindings as the game's defaults, and puts what is saved over them.
void pogo__preferences_restore(pogo__preferences *preferences);

// Applies what has changed since the last call, and follows the window into and out of fullscreen.
void pogo__preferences_update(pogo__preferences *preferences);

// Writes the save. The player is told if that fails.
void pogo__preferences_store(pogo__preferences *preferences);

// Each also notes the bindings in the save, for the next write.
void pogo__preferences_set_bindings(pogo__preferences *preferences, const pogo_bindings *bindings);
void pogo__preferences_reset_bindings(pogo__preferences *preferences);

#endif
