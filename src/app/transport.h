// The playback controls of a watched run: pause, step, speed and seek.
#ifndef POGO_APP_TRANSPORT_H
#define POGO_APP_TRANSPORT_H

#include "app/run.h"
#include "ui/panel.h"

// Acts on the frame's menu input, given in the panel's units. Returns whether it asks for one tick
// of a paused run.
bool pogo__transport_update(pogo__run *run, const pogo__panel *panel, const pogo_input *input);

// `confirm` is what to call the button that pauses.
void pogo__transport_draw(const pogo__run *run, const pogo__panel *panel, const char *confirm);

#endif
