// What a game with no scenes of its own gets: pause, restart and quit, and a word at the end.
#ifndef POGO_APP_PLAIN_SCENES_H
#define POGO_APP_PLAIN_SCENES_H

#include <pogo/scene.h>

const pogo_scene *pogo__plain_scene(void);

#endif
