// Draws levels. A level's art holds its pictures; load it with pogo_level_art_load (pogo/load.h).
//
// The level is drawn through the batch's camera, a level pixel to a sprite pixel, and upright
// whichever way the world's y points. The cost follows what is in view, not the level's size.
#ifndef POGO_LEVEL_ART_H
#define POGO_LEVEL_ART_H

#include <pogo/batch.h>
#include <pogo/level.h>

POGO_BEGIN_C

typedef struct pogo_level_art pogo_level_art;

// Frees the pictures. A batch that holds them must not be rendered after this.
POGO_API void pogo_level_art_free(pogo_level_art *art);

// The picture that a tile shows `time` seconds into its animation, to draw anywhere with
// pogo_draw_sprite. NULL if it has none, or `tile` is NULL.
POGO_API const pogo_sprite *pogo_level_art_sprite(const pogo_level_art *art, const pogo_tile *tile,
                                                  float time);

typedef struct pogo_level_draw_options {
    const pogo_level *level; // another level of the same file; NULL means the art's own
    float time;              // seconds, for animated tiles
    pogo_vec2 offset;        // moves all that is drawn, in level pixels
    bool no_parallax;

    // Optional: each returns false for what is to be left out, such as a coin that has been taken.
    // They are asked only about what is visible and in or near the view.
    bool (*show_layer)(const pogo_layer *layer, void *user);
    bool (*show_cell)(const pogo_layer *layer, const pogo_cell *cell, void *user);
    bool (*show_object)(const pogo_object *object, void *user);
    void *user;
} pogo_level_draw_options;

// Draws the visible layers: tiles, images, and objects that have a tile. A layer of values that has
// no tiles is drawn in its values' colours. For the background colour, use pogo_draw_fill first.
POGO_API void pogo_draw_level(pogo_batch *batch, const pogo_level_art *art,
                              const pogo_level_draw_options *options);

// Draws one layer, even a hidden one, so that a game can put its own sprites between layers.
POGO_API void pogo_draw_layer(pogo_batch *batch, const pogo_level_art *art, const pogo_layer *layer,
                              const pogo_level_draw_options *options);

// Draws one object's tile as its layer would, even if hidden or filtered out. To move it, give an
// offset, or pass a changed copy of the object.
POGO_API void pogo_draw_object(pogo_batch *batch, const pogo_level_art *art,
                               const pogo_object *object, const pogo_level_draw_options *options);

POGO_END_C

#endif
