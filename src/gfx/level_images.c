// Finds which of a file's images its layers show.
#include "gfx/level_art.h"

static void mark_image(bool *shown, const pogo_level_image *image) {
    if (image) {
        shown[image->index] = true;
    }
}

static void mark_layer(const pogo_layer *layer, bool *tiles, bool *images) {
    mark_image(images, layer->image);
    pogo_cell_walk walk = pogo_layer_walk_tiles(layer, layer->extent);
    for (pogo_cell cell; pogo_cell_walk_next(&walk, &cell);) {
        tiles[cell.tile->index] = true;
    }
    for (int32_t i = 0; i < layer->object_count; i++) {
        if (layer->objects[i].tile) {
            tiles[layer->objects[i].tile->index] = true;
        }
    }
}

static void mark_tile(const pogo_level *level, const pogo_tile *tile, bool *images) {
    mark_image(images, tile->image);
    for (int32_t i = 0; tile->animation && i < tile->animation->count; i++) {
        mark_image(images, pogo_level_tile(level, tile->animation->frames[i])->image);
    }
}

bool *pogo__level_shown_images(const pogo_level *level, pogo_error *error) {
    const pogo__level_file *file = level->file;
    bool *images = pogo__allocate(file->images.count + file->tiles.count, sizeof *images, error);
    if (!images) {
        return NULL;
    }
    bool *tiles = images + file->images.count;
    for (size_t i = 0; i < file->layers.count; i++) {
        mark_layer(pogo__pointer_at(&file->layers, (int64_t)i), tiles, images);
    }
    // A tileset that is loaded alone is wanted for all its tiles.
    const bool is_tileset = file->layers.count == 0;
    for (int32_t i = 0; i < level->info.tile_count; i++) {
        if (tiles[i] || is_tileset) {
            mark_tile(level, pogo_level_tile(level, i), images);
        }
    }
    return images;
}
