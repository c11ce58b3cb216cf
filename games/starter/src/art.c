#include "art.h"

#include "crumbling.h"
#include "rules.h"

// The atlas numbers its sprites in the order in which they are loaded.
enum {
    SPRITE_BLOCK_WHOLE,
    SPRITE_BLOCK_CRACKED,
    SPRITE_BLOCK_BROKEN,
    SPRITE_BLOCK_GONE,
};

bool load_art(pogo_atlas *art, const pogo_files *files, pogo_error *error) {
    const pogo_cells_options block_size = {.width = 48, .height = 16};
    return pogo_atlas_load_cells(art, files, "art/crumbling.png", &block_size, error);
}

static int32_t block_sprite(int32_t age) {
    if (age == 0) {
        return SPRITE_BLOCK_WHOLE;
    }
    if (age < CRUMBLE_BREAKS) {
        return SPRITE_BLOCK_CRACKED;
    }
    if (age < CRUMBLE_FALLS) {
        return SPRITE_BLOCK_BROKEN;
    }
    return SPRITE_BLOCK_GONE;
}

bool draw_thing(pogo_batch *batch, const pogo_thing_view *view, void *art) {
    if (view->thing->role != POGO_ROLE_CUSTOM || view->thing->kind != KIND_CRUMBLING) {
        return false;
    }
    const int32_t age = pogo_thing_value(view->thing, view->state);
    const pogo_draw_options options = {.position = {view->area.x, view->area.y}};
    pogo_draw_sprite(batch, pogo_atlas_sprite(art, block_sprite(age)), &options);
    return true;
}
