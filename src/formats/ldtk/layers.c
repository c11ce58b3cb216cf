// Reads a level's background image and its layers of values and tiles.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "formats/files.h"
#include "formats/ldtk/reader.h"

static pogo_layer *add_layer(pogo__ldtk_reader *reader, pogo_layer_kind kind) {
    return reader->json->failed
               ? NULL
               : pogo__ldtk_check(reader, pogo__builder_add_layer(reader->builder, kind));
}

static void read_background(pogo__ldtk_reader *reader, const json_t *level,
                            const pogo_level_info *info) {
    char user[POGO_ERROR_MESSAGE_SIZE];
    snprintf(user, sizeof user, "the background of level \"%s\"", info->name);
    const pogo_level_image *image = pogo__ldtk_image(reader, level, "bgRelPath", user);
    pogo_layer *layer = image ? add_layer(reader, POGO_LAYER_IMAGE) : NULL;
    if (!layer) {
        return;
    }
    const json_t *place = pogo__json_object(reader->json, level, "__bgPos");
    float corner[2] = {0};
    float scale[2] = {1, 1};
    float crop[4] = {0};
    pogo__ldtk_numbers(reader, place, "topLeftPx", COUNT_OF(corner), corner);
    pogo__ldtk_numbers(reader, place, "scale", COUNT_OF(scale), scale);
    pogo__ldtk_numbers(reader, place, "cropRect", COUNT_OF(crop), crop);
    // It has a space, which no name of a designer's layer can.
    layer->name = "Background image";
    layer->image = image;
    layer->offset = (pogo_vec2){corner[0], corner[1]};
    layer->repeats_x = strcmp(pogo__json_string(reader->json, level, "bgPos", ""), "Repeat") == 0;
    layer->repeats_y = layer->repeats_x;
    if (layer->repeats_x) {
        // An image that is larger than the level starts outside it.
        layer->offset = (pogo_vec2){roundf(corner[0] - crop[0]), roundf(corner[1] - crop[1])};
        layer->repeat_bounds = info->bounds;
    } else {
        const int32_t left = (int32_t)lroundf(crop[0]);
        const int32_t top = (int32_t)lroundf(crop[1]);
        layer->image_source = (pogo_irect){left, top, (int32_t)lroundf(crop[0] + crop[2]) - left,
                                           (int32_t)lroundf(crop[1] + crop[3]) - top};
        layer->image_size = (pogo_vec2){crop[2] * scale[0], crop[3] * scale[1]};
    }
}

static void read_values(pogo__ldtk_reader *reader, const json_t *instance, pogo_layer *layer) {
    pogo__json *json = reader->json;
    pogo_irect area = {0};
    area.width = pogo__json_int(json, instance, "__cWid", LDTK_LENGTH);
    area.height = pogo__json_int(json, instance, "__cHei", LDTK_LENGTH);
    const json_t *values = pogo__json_array(json, instance, "intGridCsv");
    const size_t count = json_array_size(values);
    if (json->failed || (int64_t)count != (int64_t)area.width * area.height) {
        pogo__json_fail(json, instance, "intGridCsv",
                        "layer \"%s\" has %zu values for %d by %d cells", layer->name, count,
                        area.width, area.height);
        return;
    }
    uint32_t *words = pogo__ldtk_check(reader, pogo__allocate(count, sizeof *words, json->error));
    for (size_t i = 0; i < count && !json->failed; i++) {
        words[i] = (uint32_t)pogo__json_int_at(json, values, i, JSON_RANGE(0, INT32_MAX));
    }
    json->failed = json->failed || !pogo__builder_set_cells(reader->builder, layer, area, words);
    free(words);
}

static void read_pair(pogo__json *json, const json_t *object, const char *key, int32_t *x,
                      int32_t *y) {
    pogo__json_require(json, object, key);
    const json_t *pair = pogo__json_array(json, object, key);
    *x = pogo__json_int_at(json, pair, 0, LDTK_POSITION);
    *y = pogo__json_int_at(json, pair, 1, LDTK_POSITION);
}

// Where a tile starts, from its cell's corner. The editor puts the `pivot` of the tile on that
// of the cell. To flip the tile, it mirrors it about that point and moves it on by a cell.
static int32_t start_in_cell(int32_t cell, int32_t size, float pivot, bool is_flipped) {
    const float point = pivot * (float)cell;
    return (int32_t)lroundf(is_flipped ? point + (float)cell - (1 - pivot) * (float)size
                                       : point - pivot * (float)size);
}

static void place_tiles(pogo__ldtk_reader *reader, const json_t *tiles,
                        const pogo__ldtk_tileset *from, pogo_vec2 pivot, pogo_layer *layer) {
    pogo__json *json = reader->json;
    const int32_t size = from->tileset->tile_width;
    const int32_t cell = layer->cell_width;
    for (size_t i = 0; i < json_array_size(tiles) && !json->failed; i++) {
        const json_t *tile = pogo__json_object_at(json, tiles, i);
        pogo_irect source = {.width = size, .height = size};
        pogo__placed_tile placed = {.opacity = pogo__ldtk_fraction(reader, tile, "a", 1)};
        placed.flip = (uint32_t)pogo__json_int_or(json, tile, "f", JSON_RANGE(0, INT32_MAX), 0) &
                      (LEVEL_FLIP_X | LEVEL_FLIP_Y);
        read_pair(json, tile, "src", &source.x, &source.y);
        read_pair(json, tile, "px", &placed.x, &placed.y);
        placed.x += start_in_cell(cell, size, pivot.x, placed.flip & LEVEL_FLIP_X);
        placed.y += start_in_cell(cell, size, pivot.y, placed.flip & LEVEL_FLIP_Y);
        placed.tile = json->failed ? NULL : pogo__ldtk_tile(reader, from, source);
        json->failed = !placed.tile || !pogo__builder_place_tile(reader->builder, layer, &placed);
    }
}

// A layer that has a tileset shows only what its rules make, even if that is nothing.
static void hide_ruled_values(pogo__ldtk_reader *reader, const json_t *instance,
                              pogo_layer *layer) {
    const int32_t uid = pogo__json_int(reader->json, instance, "__tilesetDefUid", JSON_ANY_INT);
    const pogo__ldtk_tileset *from = pogo__ldtk_find_uid(&reader->tilesets, sizeof *from, uid);
    if (!reader->json->failed && from && from->tileset->image) {
        pogo__builder_hide_values(layer);
    }
}

static void read_tiles(pogo__ldtk_reader *reader, const json_t *instance,
                       const pogo__ldtk_layer *definition, pogo_layer *layer) {
    const json_t *by_rule = pogo__json_array(reader->json, instance, "autoLayerTiles");
    const json_t *by_hand = pogo__json_array(reader->json, instance, "gridTiles");
    // Tiles stay in the file when their layer loses its tileset.
    if (!pogo__json_get(instance, "__tilesetDefUid")) {
        return;
    }
    if (json_array_size(by_rule) + json_array_size(by_hand) == 0) {
        hide_ruled_values(reader, instance, layer);
        return;
    }
    const pogo__ldtk_tileset *from =
        pogo__ldtk_definition(reader, &reader->tilesets, sizeof *from, instance, "__tilesetDefUid");
    if (!from) {
        return;
    }
    if (!from->tileset->image) {
        pogo__files_warn(reader->files,
                         "%s: layer \"%s\" is not drawn: tileset \"%s\" has no image file",
                         reader->json->path, layer->name, from->tileset->name);
    }
    place_tiles(reader, by_rule, from, definition->tile_pivot, layer);
    place_tiles(reader, by_hand, from, definition->tile_pivot, layer);
}

static pogo_layer_kind kind_of(pogo__json *json, const json_t *instance) {
    const char *type = pogo__json_string(json, instance, "__type", "");
    if (strcmp(type, "IntGrid") == 0) {
        return POGO_LAYER_VALUES;
    }
    return strcmp(type, "Entities") == 0 ? POGO_LAYER_OBJECTS : POGO_LAYER_TILES;
}

static void read_layer(pogo__ldtk_reader *reader, const json_t *instance, pogo_level_info *info) {
    pogo__json *json = reader->json;
    const pogo__ldtk_layer *definition =
        pogo__ldtk_definition(reader, &reader->layers, sizeof *definition, instance, "layerDefUid");
    pogo_layer *layer = add_layer(reader, kind_of(json, instance));
    if (!layer) {
        return;
    }
    layer->name = pogo__ldtk_text(reader, instance, "__identifier");
    layer->visible = pogo__json_bool(json, instance, "visible", true);
    layer->opacity = pogo__ldtk_fraction(reader, instance, "__opacity", 1);
    layer->offset.x = (float)pogo__json_length(json, instance, "__pxTotalOffsetX", LDTK_POSITION);
    layer->offset.y = (float)pogo__json_length(json, instance, "__pxTotalOffsetY", LDTK_POSITION);
    layer->parallax = definition->parallax;
    layer->scales_with_parallax = definition->scales_with_parallax;
    layer->cell_width = pogo__json_int(json, instance, "__gridSize", LDTK_GRID_SIZE);
    layer->cell_height = layer->cell_width;
    if (layer->kind == POGO_LAYER_OBJECTS) {
        pogo__ldtk_read_entities(reader, instance, layer);
        return;
    }
    if (layer->kind == POGO_LAYER_VALUES) {
        layer->legend = definition->legend;
        layer->legend_count = definition->legend_count;
        info->cell_width = layer->cell_width;
        info->cell_height = layer->cell_height;
        read_values(reader, instance, layer);
    }
    read_tiles(reader, instance, definition, layer);
}

void pogo__ldtk_read_layers(pogo__ldtk_reader *reader, const json_t *level, pogo_level_info *info) {
    pogo__json *json = reader->json;
    read_background(reader, level, info);
    pogo__json_require(json, level, "layerInstances");
    // LDtk lists them from the top.
    const json_t *instances = pogo__json_array(json, level, "layerInstances");
    for (size_t i = json_array_size(instances); i > 0 && !json->failed; i--) {
        read_layer(reader, pogo__json_object_at(json, instances, i - 1), info);
    }
}
