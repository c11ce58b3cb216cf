// An atlas holds sprites by number and name, and the clips that animate them.
//
// Whatever is added is copied into a few shared pages, with its edges extruded, so that pictures
// from different files draw in one call and never bleed. To add files, see pogo/load.h.
#ifndef POGO_ATLAS_H
#define POGO_ATLAS_H

#include <pogo/animation.h>
#include <pogo/image.h>

POGO_BEGIN_C

typedef struct pogo_atlas pogo_atlas;

// An empty atlas.
POGO_API pogo_atlas *pogo_atlas_create(pogo_error *error);
POGO_API void pogo_atlas_free(pogo_atlas *atlas);

// A named region of an image.
typedef struct pogo_region {
    const char *name;   // may be NULL
    pogo_sprite sprite; // what to copy; a zero `source` or `size` means all of it
} pogo_region;

// Adds a sprite, whose number is the count before the call.
POGO_API bool pogo_atlas_add(pogo_atlas *atlas, const pogo_region *region, pogo_error *error);

// A sheet of equal cells.
typedef struct pogo_cells_options {
    const char *name; // if set, the cells also become a looping clip of this name
    int32_t width;    // of a cell, in pixels
    int32_t height;
    int32_t margin;  // before the first cell
    int32_t spacing; // between cells
    int32_t count;   // 0 means every whole cell
    float interval;  // the clip's seconds a frame; 0 means 0.1
} pogo_cells_options;

// Adds the cells of `sheet`, row by row.
POGO_API bool pogo_atlas_add_cells(pogo_atlas *atlas, const pogo_image *sheet,
                                   const pogo_cells_options *cells, pogo_error *error);

// Adds a copy of a clip whose frames are this atlas's sprite numbers.
POGO_API bool pogo_atlas_add_clip(pogo_atlas *atlas, const char *name, const pogo_clip *clip,
                                  pogo_error *error);

// How many sprites and clips it has.
POGO_API int32_t pogo_atlas_sprite_count(const pogo_atlas *atlas);
POGO_API int32_t pogo_atlas_clip_count(const pogo_atlas *atlas);

// A sprite by number or by name; NULL if there is none. Of two with one name, the later is found.
// Sprites and clips stay where they are as the atlas grows.
POGO_API const pogo_sprite *pogo_atlas_sprite(const pogo_atlas *atlas, int32_t index);
POGO_API const pogo_sprite *pogo_atlas_find_sprite(const pogo_atlas *atlas, const char *name);

// A clip by number or by name; NULL if there is none.
POGO_API const pogo_clip *pogo_atlas_clip(const pogo_atlas *atlas, int32_t index);
POGO_API const pogo_clip *pogo_atlas_find_clip(const pogo_atlas *atlas, const char *name);

// The name of a sprite or clip; "" if it has none.
POGO_API const char *pogo_atlas_sprite_name(const pogo_atlas *atlas, int32_t index);
POGO_API const char *pogo_atlas_clip_name(const pogo_atlas *atlas, int32_t index);

// The sprite that an animation shows now, ready for pogo_draw_sprite; NULL for an empty clip.
POGO_API const pogo_sprite *pogo_atlas_frame(const pogo_atlas *atlas, const pogo_clip *clip,
                                             const pogo_animation *animation);

POGO_END_C

#endif
