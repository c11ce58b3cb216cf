// Reads a project's definitions of tilesets, enums, layers and entities.
#include <stdio.h>

#include "formats/ldtk/reader.h"

typedef void definition_reader(pogo__ldtk_reader *reader, const json_t *object, void *definition);

// Reads an array of objects that have uids, in order of uid.
static void read_by_uid(pogo__ldtk_reader *reader, const json_t *objects, pogo__array *definitions,
                        size_t size, definition_reader *read) {
    pogo__json *json = reader->json;
    for (size_t i = 0; i < json_array_size(objects) && !json->failed; i++) {
        const json_t *object = pogo__json_object_at(json, objects, i);
        int32_t *uid = pogo__ldtk_check(reader, pogo__array_add(definitions, 1, size, json->error));
        if (uid) {
            *uid = pogo__json_int(json, object, "uid", JSON_ANY_INT);
            read(reader, object, uid);
        }
    }
    if (definitions->count > 0) {
        qsort(definitions->items, definitions->count, size, pogo__ldtk_compare_uids);
    }
}

// NULL for an id that the tileset lacks: LDtk keeps those of an image that has since shrunk.
static pogo_tile *tile_with_id(const pogo_tileset *tileset, int32_t id) {
    return id >= 0 && id < tileset->tile_count ? (pogo_tile *)&tileset->tiles[id] : NULL;
}

// Counts each tile's tags or, once there is room for them, fills them in.
static void visit_tags(pogo__ldtk_reader *reader, const json_t *lists,
                       const pogo_tileset *tileset) {
    pogo__json *json = reader->json;
    for (size_t i = 0; i < json_array_size(lists) && !json->failed; i++) {
        const json_t *list = pogo__json_object_at(json, lists, i);
        const json_t *ids = pogo__json_array(json, list, "tileIds");
        const char *name = pogo__ldtk_text(reader, list, "enumValueId");
        for (size_t k = 0; k < json_array_size(ids); k++) {
            pogo_tile *tile = tile_with_id(tileset, pogo__json_int_at(json, ids, k, JSON_ANY_INT));
            if (tile && tile->tags.items) {
                ((const char **)tile->tags.items)[tile->tags.count] = name;
            }
            if (tile) {
                tile->tags.count++;
            }
        }
    }
}

static void read_tile_tags(pogo__ldtk_reader *reader, const json_t *lists,
                           const pogo_tileset *tileset) {
    visit_tags(reader, lists, tileset);
    for (int32_t id = 0; id < tileset->tile_count; id++) {
        pogo_tags *tags = &tile_with_id(tileset, id)->tags;
        if (tags->count > 0) {
            tags->items = pogo__ldtk_check(
                reader,
                pogo__builder_allocate(reader->builder, (size_t)tags->count, sizeof(char *)));
            tags->count = 0;
        }
    }
    visit_tags(reader, lists, tileset);
}

static void read_tile_data(pogo__ldtk_reader *reader, const json_t *entries,
                           const pogo_tileset *tileset) {
    pogo__json *json = reader->json;
    for (size_t i = 0; i < json_array_size(entries) && !json->failed; i++) {
        const json_t *entry = pogo__json_object_at(json, entries, i);
        pogo_tile *tile =
            tile_with_id(tileset, pogo__json_int(json, entry, "tileId", JSON_ANY_INT));
        pogo_property *data =
            tile ? pogo__ldtk_check(reader, pogo__builder_properties(reader->builder, 1)) : NULL;
        if (data) {
            data->name = "data";
            data->type = POGO_PROPERTY_STRING;
            data->text = pogo__ldtk_text(reader, entry, "data");
            tile->properties = (pogo_properties){data, 1};
        }
    }
}

// LDtk counts a tile that the image's edge cuts short.
static int32_t tiles_across(const pogo__ldtk_tileset *grid, int32_t pixels) {
    const int32_t inside = pixels - 2 * grid->padding;
    return inside > 0 ? (inside + grid->pitch - 1) / grid->pitch : 0;
}

static int32_t at_most(int32_t value, int32_t limit) {
    return value < limit ? value : limit;
}

static void add_tiles(pogo__ldtk_reader *reader, pogo__ldtk_tileset *grid, pogo_tileset *tileset,
                      int32_t width, int32_t height) {
    grid->columns = tiles_across(grid, width);
    const size_t count = (size_t)grid->columns * (size_t)tiles_across(grid, height);
    pogo_tile *tiles =
        pogo__ldtk_check(reader, pogo__builder_add_tiles(reader->builder, tileset, count));
    for (int32_t id = 0; tiles && id < tileset->tile_count; id++) {
        const int32_t x = grid->padding + id % grid->columns * grid->pitch;
        const int32_t y = grid->padding + id / grid->columns * grid->pitch;
        tiles[id].source = (pogo_irect){x, y, at_most(tileset->tile_width, width - x),
                                        at_most(tileset->tile_height, height - y)};
    }
}

static void read_tileset(pogo__ldtk_reader *reader, const json_t *object, void *definition) {
    const pogo__json_range pixels = {0, LEVEL_MAX_CELL_SIDE};
    pogo__json *json = reader->json;
    pogo_tileset *tileset = pogo__ldtk_check(reader, pogo__builder_add_tileset(reader->builder));
    if (!tileset) {
        return;
    }
    tileset->name = pogo__ldtk_text(reader, object, "identifier");
    tileset->tags = pogo__ldtk_tags(reader, object, "tags");
    tileset->tile_width = pogo__json_int(json, object, "tileGridSize", LDTK_GRID_SIZE);
    tileset->tile_height = tileset->tile_width;
    pogo__ldtk_tileset *grid = definition;
    grid->tileset = tileset;
    grid->padding = pogo__json_length(json, object, "padding", pixels);
    grid->pitch = tileset->tile_width + pogo__json_length(json, object, "spacing", pixels);
    const int32_t width = pogo__json_int(json, object, "pxWid", pixels);
    const int32_t height = pogo__json_int(json, object, "pxHei", pixels);

    char user[POGO_ERROR_MESSAGE_SIZE];
    snprintf(user, sizeof user, "tileset \"%s\"", tileset->name);
    pogo_level_image *image = pogo__ldtk_image(reader, object, "relPath", user);
    if (image) {
        image->width = width;
        image->height = height;
        tileset->image = image;
    }
    if (!json->failed) {
        add_tiles(reader, grid, tileset, width, height);
        read_tile_tags(reader, pogo__json_array(json, object, "enumTags"), tileset);
        read_tile_data(reader, pogo__json_array(json, object, "customData"), tileset);
    }
}

typedef struct value_group {
    int32_t uid;
    const char *name;
} value_group;

static void read_group(pogo__ldtk_reader *reader, const json_t *object, void *definition) {
    ((value_group *)definition)->name = pogo__ldtk_text(reader, object, "identifier");
}

static const char *group_name(const pogo__array *groups, int32_t uid) {
    const value_group *group = pogo__ldtk_find_uid(groups, sizeof *group, uid);
    return group ? group->name : "";
}

static void read_legend(pogo__ldtk_reader *reader, const json_t *object, pogo__ldtk_layer *layer) {
    pogo__json *json = reader->json;
    pogo__array groups = {0};
    read_by_uid(reader, pogo__json_array(json, object, "intGridValuesGroups"), &groups,
                sizeof(value_group), read_group);
    const json_t *values = pogo__json_array(json, object, "intGridValues");
    const size_t count = json_array_size(values);
    pogo_layer_value *legend =
        pogo__ldtk_check(reader, pogo__builder_allocate(reader->builder, count, sizeof *legend));
    for (size_t i = 0; i < count && !json->failed; i++) {
        const json_t *value = pogo__json_object_at(json, values, i);
        legend[i].value = pogo__json_int_or(json, value, "value", JSON_ANY_INT, (int32_t)i + 1);
        legend[i].name = pogo__ldtk_text(reader, value, "identifier");
        legend[i].color = pogo__ldtk_color(reader, value, "color", POGO_BLACK);
        legend[i].group =
            group_name(&groups, pogo__json_int_or(json, value, "groupUid", JSON_ANY_INT, 0));
    }
    pogo__array_free(&groups);
    layer->legend = legend;
    layer->legend_count = (int32_t)count;
}

static void read_layer(pogo__ldtk_reader *reader, const json_t *object, void *definition) {
    pogo__ldtk_layer *layer = definition;
    // LDtk's factor is how much of the camera's movement the layer follows.
    layer->parallax.x = 1 - pogo__json_float(reader->json, object, "parallaxFactorX", 0);
    layer->parallax.y = 1 - pogo__json_float(reader->json, object, "parallaxFactorY", 0);
    layer->scales_with_parallax = pogo__json_bool(reader->json, object, "parallaxScaling", false) &&
                                  (layer->parallax.x != 1 || layer->parallax.y != 1);
    layer->tile_pivot.x = pogo__ldtk_fraction(reader, object, "tilePivotX", 0);
    layer->tile_pivot.y = pogo__ldtk_fraction(reader, object, "tilePivotY", 0);
    read_legend(reader, object, layer);
}

static void read_entity(pogo__ldtk_reader *reader, const json_t *object, void *definition) {
    pogo__ldtk_entity *entity = definition;
    entity->fit = pogo__json_string(reader->json, object, "tileRenderMode", "Stretch");
    entity->tile_opacity = pogo__ldtk_fraction(reader, object, "tileOpacity", 1);
    entity->color = pogo__ldtk_color(reader, object, "color", (pogo_color){0});
    entity->tags = pogo__ldtk_tags(reader, object, "tags");
    const json_t *borders = pogo__json_array(reader->json, object, "nineSliceBorders");
    for (size_t i = 0; i < json_array_size(borders) && i < COUNT_OF(entity->borders); i++) {
        entity->borders[i] = pogo__json_int_at(reader->json, borders, i, LDTK_LENGTH);
    }
}

// Before version 1.4 an icon was a tile's id in the enum's own tileset.
static const pogo_tile *read_icon(pogo__ldtk_reader *reader, const json_t *value,
                                  const json_t *type) {
    const json_t *rectangle = pogo__json_object(reader->json, value, "tileRect");
    if (rectangle) {
        pogo_irect source;
        const pogo__ldtk_tileset *from = pogo__ldtk_rectangle(reader, rectangle, &source);
        return from ? pogo__ldtk_tile(reader, from, source) : NULL;
    }
    const int32_t id = pogo__json_int_or(reader->json, value, "tileId", JSON_ANY_INT, -1);
    if (id < 0 || !pogo__json_get(type, "iconTilesetUid")) {
        return NULL;
    }
    const pogo__ldtk_tileset *from =
        pogo__ldtk_definition(reader, &reader->tilesets, sizeof *from, type, "iconTilesetUid");
    return reader->json->failed ? NULL : tile_with_id(from->tileset, id);
}

static void read_enum(pogo__ldtk_reader *reader, const json_t *object) {
    pogo__json *json = reader->json;
    const json_t *listed = pogo__json_array(json, object, "values");
    const size_t count = json_array_size(listed);
    pogo_enum *type = pogo__ldtk_check(reader, pogo__builder_add_enum(reader->builder));
    pogo_enum_value *values =
        pogo__ldtk_check(reader, pogo__builder_allocate(reader->builder, count, sizeof *values));
    if (!type || !values) {
        return;
    }
    type->name = pogo__ldtk_text(reader, object, "identifier");
    type->tags = pogo__ldtk_tags(reader, object, "tags");
    type->values = values;
    type->value_count = (int32_t)count;
    for (size_t i = 0; i < count && !json->failed; i++) {
        const json_t *value = pogo__json_object_at(json, listed, i);
        const int32_t rgb = pogo__json_int_or(json, value, "color", JSON_ANY_INT, -1);
        values[i].name = pogo__ldtk_text(reader, value, "id");
        values[i].color = rgb < 0 ? (pogo_color){0} : pogo_color_rgb((uint32_t)rgb);
        values[i].tile = read_icon(reader, value, object);
    }
}

static void read_enums(pogo__ldtk_reader *reader, const json_t *objects) {
    for (size_t i = 0; i < json_array_size(objects) && !reader->json->failed; i++) {
        read_enum(reader, pogo__json_object_at(reader->json, objects, i));
    }
}

void pogo__ldtk_read_definitions(pogo__ldtk_reader *reader, const json_t *definitions) {
    pogo__json *json = reader->json;
    read_by_uid(reader, pogo__json_array(json, definitions, "tilesets"), &reader->tilesets,
                sizeof(pogo__ldtk_tileset), read_tileset);
    read_enums(reader, pogo__json_array(json, definitions, "enums"));
    read_enums(reader, pogo__json_array(json, definitions, "externalEnums"));
    read_by_uid(reader, pogo__json_array(json, definitions, "layers"), &reader->layers,
                sizeof(pogo__ldtk_layer), read_layer);
    read_by_uid(reader, pogo__json_array(json, definitions, "entities"), &reader->entities,
                sizeof(pogo__ldtk_entity), read_entity);
}
