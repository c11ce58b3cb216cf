// The pictures of the game's own kinds of thing. The kit draws everything else.
#ifndef ART_H
#define ART_H

#include <pogo/pogo.h>

// Adds the pictures to an empty atlas.
bool load_art(pogo_atlas *art, const pogo_files *files, pogo_error *error);

// The kit asks this about each thing in view, and draws those for which it returns false.
bool draw_thing(pogo_batch *batch, const pogo_thing_view *view, void *art);

#endif
