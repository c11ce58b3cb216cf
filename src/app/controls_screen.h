// The page of the settings on which keys and gamepad buttons are changed.
#ifndef POGO_APP_CONTROLS_SCREEN_H
#define POGO_APP_CONTROLS_SCREEN_H

#include <pogo/scene.h>

const pogo_scene *pogo__controls_scene(void);

#endif
