// What other readers of settings share with the controller's own.
#ifndef POGO_PHYSICS_CONTROLLER_SETTINGS_H
#define POGO_PHYSICS_CONTROLLER_SETTINGS_H

#include "core/text.h"

// If `name` is nearly a setting's, sets an error that offers that one, and returns true.
bool pogo__suggest_setting(pogo__span name, pogo_error *error);

#endif
