// Tiled's tilesets: one image cut into a grid, or a collection of images.
#include <pogo/image.h>

#include "formats/files.h"
#include "formats/tiled/parts.h"
#include "level/level.h"

#define SECONDS_PER_MILLISECOND 0.001F

static pogo_vec2 read_object_pivot(pogo__node node) {
    static const struct {
        const char *name;
        pogo_vec2 pivot;
    } alignments[] = {
        {"topleft", {0, 0}},   {"top", {0.5F, 0}},       {"topright", {1, 0}},
        {"left", {0, 0.5F}},   {"center", {0.5F, 0.5F}}, {"right", {1, 0.5F}},
        {"bottom", {0.5F, 1}}, {"bottomright", {1, 1}},
    };
    for (size_t i = 0; i < COUNT_OF(alignments); i++) {
        if (pogo__node_says(node, "objectalignment", alignments[i].name)) {
            return alignments[i].pivot;
        }
    }
    return pogo_vec2_make(0, 1);
}

static pogo_tile *add_tiles(pogo__node node, pogo_tileset *tileset, size_t count) {
    if (!pogo__node_ok(node)) {
        return NULL;
    }
    pogo_tile *tiles = pogo__builder_add_tiles(pogo__node_builder(node), tileset, count);
    pogo__node_check(node, tiles);
    return tiles;
}

static void cut_grid(pogo__node node, pogo_tileset *tileset) {
    tileset->margin = pogo__node_int(node, "margin", 0, POGO_IMAGE_MAX_SIDE, 0);
    tileset->spacing = pogo__node_int(node, "spacing", 0, POGO_IMAGE_MAX_SIDE, 0);
    const int32_t width = tileset->tile_width;
    const int32_t height = tileset->tile_height;
    if (width == 0 || height == 0) {
        pogo__node_fail(node, "tilewidth", POGO_ERROR_FORMAT,
                        "tileset \"%s\" needs a tilewidth and a tileheight of at least 1",
                        tileset->name);
        return;
    }
    tileset->follows_image = true;
    const int32_t columns = pogo__tileset_count_along(tileset, tileset->image->width, width);
    const int32_t rows = pogo__tileset_count_along(tileset, tileset->image->height, height);
    pogo_tile *tiles = add_tiles(node, tileset, (size_t)columns * (size_t)rows);
    for (int32_t i = 0; tiles && i < columns * rows; i++) {
        tiles[i].source = pogo__tileset_source(tileset, i, tileset->image->width);
    }
}

// Before Tiled 1.2, JSON kept tiles in an object with their ids as keys.
static int32_t id_of(const pogo__node_list *list) {
    if (!list->key) {
        pogo__node_require(list->node, "id");
        return pogo__node_int(list->node, "id", 0, INT32_MAX, 0);
    }
    uint64_t id = 0;
    if (!pogo__parse_unsigned(pogo__span_of(list->key), &id) || id > INT32_MAX) {
        pogo__node_fail(list->node, NULL, POGO_ERROR_FORMAT, "\"%s\" is not a tile id", list->key);
        return 0;
    }
    return (int32_t)id;
}

static int compare_ids(const void *left, const void *right) {
    const pogo_tile *a = left;
    const pogo_tile *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

static void list_collection(pogo__node node, pogo_tileset *tileset) {
    pogo__node_list list = pogo__node_list_of(node, "tile", "tiles");
    pogo_tile *tiles = add_tiles(node, tileset, pogo__node_list_count(list));
    if (!tiles || tileset->tile_count == 0) {
        return;
    }
    for (size_t i = 0; pogo__node_list_next(&list); i++) {
        tiles[i].id = id_of(&list);
    }
    // The editor lets a collection be rearranged, and saves it in that order.
    const int32_t first_index = tiles[0].index;
    qsort(tiles, (size_t)tileset->tile_count, sizeof *tiles, compare_ids);
    for (int32_t i = 0; i < tileset->tile_count; i++) {
        tiles[i].index = first_index + i;
        if (i > 0 && tiles[i].id == tiles[i - 1].id) {
            pogo__node_fail(node, "tiles", POGO_ERROR_FORMAT,
                            "tileset \"%s\" has two tiles with the id %d", tileset->name,
                            (int)tiles[i].id);
        }
    }
}

static void read_own_image(pogo__node node, pogo_tile *tile) {
    pogo_irect source = {0};
    source.x = pogo__node_int(node, "x", 0, POGO_IMAGE_MAX_SIDE, 0);
    source.y = pogo__node_int(node, "y", 0, POGO_IMAGE_MAX_SIDE, 0);
    source.width = pogo__node_int(node, "width", 0, POGO_IMAGE_MAX_SIDE, 0);
    source.height = pogo__node_int(node, "height", 0, POGO_IMAGE_MAX_SIDE, 0);
    tile->image = pogo__tiled_read_image(node, source.width == 0 || source.height == 0);
    if (tile->image) {
        source.width = source.width > 0 ? source.width : tile->image->width;
        source.height = source.height > 0 ? source.height : tile->image->height;
        tile->source = source;
    }
}

static void read_frames(pogo__node_list list, const pogo_tile *tile, pogo_clip *clip) {
    int32_t *frames = (int32_t *)clip->frames;
    float *durations = (float *)clip->durations;
    // Tiled stops for good at a frame that has no duration.
    while (clip->plays == 0 && pogo__node_list_next(&list)) {
        const int32_t id = pogo__node_int(list.node, "tileid", 0, INT32_MAX, 0);
        const int32_t milliseconds = pogo__node_int(list.node, "duration", 0, INT32_MAX, 0);
        const pogo_tile *shown = pogo_tileset_find_tile(tile->tileset, id);
        if (!shown) {
            pogo__files_warn(list.node.document->reader->files,
                             "%s: the animation of tile %d shows tile %d, which is not there",
                             tile->tileset->path, (int)tile->id, (int)id);
            continue;
        }
        frames[clip->count] = shown->index;
        durations[clip->count++] = (float)milliseconds * SECONDS_PER_MILLISECOND;
        clip->plays = milliseconds == 0;
    }
}

static void read_animation(pogo__node node, pogo_tile *tile) {
    const pogo__node_list list =
        pogo__node_list_of(pogo__node_child(node, "animation"), "frame", NULL);
    const size_t count = pogo__node_list_count(list);
    if (count == 0 || !pogo__node_ok(node)) {
        return;
    }
    pogo__builder *builder = pogo__node_builder(node);
    pogo_clip *clip = pogo__builder_allocate(builder, 1, sizeof *clip);
    if (clip) {
        clip->frames = pogo__builder_allocate(builder, count, sizeof *clip->frames);
        clip->durations = pogo__builder_allocate(builder, count, sizeof *clip->durations);
    }
    if (pogo__node_check(node, clip && clip->frames && clip->durations) && clip) {
        read_frames(list, tile, clip);
        tile->animation = clip->count > 0 ? clip : NULL;
    }
}

static void read_tile(pogo__node node, pogo_tile *tile) {
    tile->class_name = pogo__tiled_read_class(node, "");
    tile->properties = pogo__tiled_read_properties(node);
    if (!tile->tileset->image) {
        read_own_image(node, tile);
    }
    pogo__gids no_tiles = {0};
    tile->shape_count = 0;
    tile->shapes = pogo__tiled_read_objects(pogo__node_child(node, "objectgroup"), &no_tiles,
                                            &tile->shape_count);
    read_animation(node, tile);
}

// NULL for what is left of a tile that the image no longer has room for.
static pogo_tile *tile_of(const pogo__node_list *list, const pogo_tileset *tileset) {
    return (pogo_tile *)pogo_tileset_find_tile(tileset, id_of(list));
}

static void read_tiles(pogo__node node, const pogo_tileset *tileset) {
    for (pogo__node_list list = pogo__node_list_of(node, "tile", "tiles");
         pogo__node_list_next(&list);) {
        pogo_tile *tile = tile_of(&list, tileset);
        if (tile) {
            read_tile(list.node, tile);
        }
    }
    const pogo__node old_types = pogo__node_child(node, "tilepropertytypes");
    for (pogo__node_list list = pogo__node_list_of(node, "", "tileproperties");
         pogo__node_list_next(&list) && list.key;) {
        pogo_tile *tile = tile_of(&list, tileset);
        if (tile) {
            tile->properties =
                pogo__tiled_read_old_properties(list.node, pogo__node_child(old_types, list.key));
        }
    }
}

static void add_tile_defaults(pogo__node node, const pogo_tileset *tileset) {
    pogo__tiled *reader = node.document->reader;
    pogo__array *kept = &reader->tile_properties;
    if (reader->types.count == 0 || tileset->tile_count == 0 || !pogo__node_ok(node)) {
        return;
    }
    const size_t end = (size_t)tileset->tiles[0].index + (size_t)tileset->tile_count;
    if (end > kept->count) {
        pogo__node_check(
            node, pogo__array_add(kept, end - kept->count, sizeof(pogo_properties), reader->error));
    }
    for (int32_t i = 0; i < tileset->tile_count && pogo__node_ok(node); i++) {
        pogo_tile *tile = (pogo_tile *)&tileset->tiles[i];
        ((pogo_properties *)kept->items)[tile->index] = tile->properties;
        tile->properties =
            pogo__tiled_add_defaults(node, tile->properties, tile->class_name, TILED_USE_TILE);
    }
}

const void *pogo__tiled_read_tileset(pogo__node node) {
    pogo__builder *builder = pogo__node_builder(node);
    pogo__tiled_tileset *shared = pogo__builder_allocate(builder, 1, sizeof *shared);
    pogo_tileset *tileset = shared ? pogo__builder_add_tileset(builder) : NULL;
    if (!pogo__node_check(node, tileset) || !tileset) {
        return NULL;
    }
    tileset->path = node.document->path;
    tileset->name = pogo__node_keep(node, "name", "");
    tileset->class_name = pogo__node_keep(node, "class", "");
    tileset->tile_width = pogo__node_int(node, "tilewidth", 0, LEVEL_MAX_CELL_SIDE, 0);
    tileset->tile_height = pogo__node_int(node, "tileheight", 0, LEVEL_MAX_CELL_SIDE, 0);
    tileset->offset =
        pogo__node_vec2(pogo__node_child(node, "tileoffset"), "x", "y", tileset->offset);
    tileset->object_pivot = read_object_pivot(node);
    tileset->fits_cell = pogo__node_says(node, "tilerendersize", "grid");
    tileset->keeps_aspect = pogo__node_says(node, "fillmode", "preserve-aspect-fit");
    tileset->properties = pogo__tiled_add_defaults(node, pogo__tiled_read_properties(node),
                                                   tileset->class_name, TILED_USE_TILESET);
    tileset->image = pogo__tiled_read_image(node, true);
    if (tileset->image) {
        cut_grid(node, tileset);
    } else {
        list_collection(node, tileset);
    }
    read_tiles(node, tileset);
    add_tile_defaults(node, tileset);
    shared->tileset = tileset;
    return shared;
}
