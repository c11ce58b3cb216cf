// The inside of a level's art.
#ifndef POGO_GFX_LEVEL_ART_H
#define POGO_GFX_LEVEL_ART_H

#include <pogo/atlas.h>
#include <pogo/level_art.h>

#include "level/level.h"

enum {
    ITEMS_PER_LEAF = 8,
    ITEMS_PER_BLOCK = 1 << 15, // a bit for each fits on the stack
};

// What it takes to draw only the part of a layer that is in view.
typedef struct pogo__layer_art {
    const pogo_sprite *image;
    pogo_rect reach; // holds the picture of any of its tiles, from the corner of that tile's cell

    // Objects and freely placed tiles overlap in an order of their own, so they are kept in it.
    // Each block of them is also listed by place, and over that list stands a binary tree of
    // bounds: node n holds nodes 2n and 2n + 1, from node 1.
    const void **items; // each a pogo_object or a pogo__run
    size_t item_count;
    uint16_t *by_place; // numbers of items within their block
    pogo_rect *tree;
    size_t leaf_count; // a power of two
} pogo__layer_art;

struct pogo_level_art {
    const pogo_level *level;
    pogo_atlas *atlas;
    pogo__arena arena;
    const pogo_sprite **sprites; // by tile index
    const pogo_tile **tiles;     // by index, as they are drawn: a copy, if its image was resized
    pogo__layer_art *layers;     // by their place in the file
};

typedef struct pogo__level_image_loader {
    pogo_image *(*load)(const pogo_level_image *image, const void *user, pogo_error *error);
    // Told of an image that cannot be loaded, and that no layer shows.
    void (*on_unused)(const pogo_error *cause, const void *user);
    const void *user;
} pogo__level_image_loader;

// Asks for each image once, and copies what the level's file uses of it into an atlas.
pogo_level_art *pogo__level_art_create(const pogo_level *level,
                                       const pogo__level_image_loader *loader, pogo_error *error);

// For each of the file's images, whether any layer shows it. Release it with free().
bool *pogo__level_shown_images(const pogo_level *level, pogo_error *error);

// Fills in each layer's `reach`, items and tree.
bool pogo__level_art_index(pogo_level_art *art, pogo_error *error);

// Calls `visit` in order for each item in or near `view`, which is without the layer's offset.
void pogo__layer_art_visit(const pogo__layer_art *art, pogo_rect view,
                           void (*visit)(const void *item, void *user), void *user);

// Where a cell's tile goes, without the layer's offset.
pogo_rect pogo__cell_picture(const pogo_level_art *art, const pogo_layer *layer,
                             const pogo_cell *cell);

// Where an object's tile goes, from its position. The tile must be of the art's file.
pogo_rect pogo__object_picture(const pogo_level_art *art, const pogo_object *object);

// Draws a cell of a layer that has no tiles. Its name may give it a shape, such as a slope's.
void pogo__draw_value(pogo_batch *batch, const char *name, pogo_rect cell, pogo_color color);

#endif
