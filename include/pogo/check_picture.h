// A picture of what a check found, drawn on the CPU over the level's own art.
//
// It shows where the hero can get to, the route, coins out of reach, traps, leaps, the tight place
// and, on failure, the closest approach, with a title, rulers in tiles and a legend. Check with
// `whole_area` set, or the area will be only what the search needed for its answers.
#ifndef POGO_CHECK_PICTURE_H
#define POGO_CHECK_PICTURE_H

#include <pogo/check.h>
#include <pogo/font.h>
#include <pogo/kit.h>

POGO_BEGIN_C

typedef struct pogo_check_picture_options {
    const char *title; // NULL for the level's name
    // About how many pixels wide a tile is; 0 suits the level. The art is scaled by a whole number
    // or divided by one, and shrunk further if the map would pass 2^24 pixels.
    int32_t tile_size;
    pogo_system_font_options fonts; // which supply what the built-in font lacks of the title
} pogo_check_picture_options;

// Draws a check with a kit of the same platformer. With no kit, as for a game with a step of its
// own, the level is a plan of the model's grid and targets. The image is yours to free.
POGO_API pogo_image *pogo_check_create_picture(const pogo_check *check, const pogo_kit *kit,
                                               const pogo_check_picture_options *options,
                                               pogo_error *error);

POGO_END_C

#endif
