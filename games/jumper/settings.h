// What the player has chosen: volumes, fullscreen, shake and controls.
#ifndef JUMPER_SETTINGS_H
#define JUMPER_SETTINGS_H

#include <pogo/pogo.h>

typedef struct settings {
    float music; // from 0 to 1
    float effects;
    bool is_fullscreen;
    bool shakes;
} settings;

// The controls before any are changed.
pogo_bindings settings_default_bindings(void);

// Reads the settings and controls from the app's save, and applies them.
settings settings_load(pogo_app *app);

// Sets the app's volumes and window.
void settings_apply(const settings *chosen, pogo_app *app);

// Writes the settings and controls to the save, and tells the player if that fails.
void settings_store(const settings *chosen, pogo_app *app);

#endif
