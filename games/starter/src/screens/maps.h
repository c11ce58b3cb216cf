// Putting a map behind a screen.
#ifndef SCREENS_MAPS_H
#define SCREENS_MAPS_H

#include <pogo/pogo.h>

// Each starts a map or, if a file has a mistake, opens the error screen.
void show_level(const pogo_frame *frame, const char *map);
void show_backdrop(const pogo_frame *frame, const char *map);

// Loads the map again after a file has changed, and opens or closes the error screen to suit.
void retry_map(const pogo_frame *frame);

#endif
