// What the player has until he chooses otherwise. Pogo keeps his choices.
#ifndef JUMPER_SETTINGS_H
#define JUMPER_SETTINGS_H

#include <pogo/pogo.h>

// The controls before any are changed.
pogo_bindings settings_default_bindings(void);

// The same for the volumes and the rest. Call it in `load`.
void settings_set_defaults(pogo_app *app);

#endif
