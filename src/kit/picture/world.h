// The picture of a world's check: its map, with the route coloured by what he had last taken.
#ifndef POGO_KIT_PICTURE_WORLD_H
#define POGO_KIT_PICTURE_WORLD_H

#include "kit/picture/picture.h"

// Of `picture` it needs the check, the report, the summary, the title, the batch and the font.
// With no kit, the rooms are drawn from their grids, side by side.
pogo_image *pogo__picture_draw_world(pogo__picture *picture, const pogo_kit *kit, int32_t tile_size,
                                     pogo_error *error);

#endif
