// What `pogo info` says of the levels and tilesets in a file.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "info.h"

enum {
    ID_TEXT_SIZE = 16,
};

static pogo_vec2 pair_of(int32_t x, int32_t y) {
    return pogo_vec2_make((float)x, (float)y);
}

static void describe_properties(report *out, const char *key, pogo_properties properties);

static void describe_value(report *out, const pogo_property *property) {
    switch (property->type) {
    case POGO_PROPERTY_BOOL:
        report_bool(out, "value", property->number != 0);
        break;
    case POGO_PROPERTY_INT:
    case POGO_PROPERTY_FLOAT:
        report_number(out, "value", property->number);
        if (property->text[0] != '\0') {
            report_text(out, "stands_for", property->text);
        }
        break;
    case POGO_PROPERTY_COLOR:
        report_color(out, "value", property->color);
        break;
    case POGO_PROPERTY_POINT:
        report_pair(out, "value", property->point);
        break;
    case POGO_PROPERTY_TILE:
        report_text(out, "tileset", property->tile ? property->tile->tileset->name : "");
        break;
    case POGO_PROPERTY_CLASS:
    case POGO_PROPERTY_LIST:
        describe_properties(out, "members", property->members);
        break;
    default:
        report_text(out, "value", property->text);
    }
}

static void describe_properties(report *out, const char *key, pogo_properties properties) {
    static const char *const types[] = {"unset",  "bool",  "int",   "float", "string", "file",
                                        "object", "color", "point", "tile",  "class",  "list"};
    report_begin_list(out, key);
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        char place[ID_TEXT_SIZE];
        snprintf(place, sizeof place, "%d", (int)i);
        report_begin(out, property->name[0] != '\0' ? property->name : place);
        report_text(out, "type", types[property->type]);
        report_text(out, "custom_type", property->type_name);
        describe_value(out, property);
        report_end(out);
    }
    report_end_list(out);
}

// Its class or else its name, as rules go by, or else its shape.
static const char *kind_of(const pogo_object *object) {
    static const char *const shapes[] = {"(rectangle)", "(ellipse)",  "(capsule)", "(point)",
                                         "(polygon)",   "(polyline)", "(text)"};
    if (object->class_name[0] != '\0' || object->name[0] != '\0') {
        return object->class_name[0] != '\0' ? object->class_name : object->name;
    }
    return object->tile ? "(tile)" : shapes[object->shape];
}

static int compare_kinds(const void *left, const void *right) {
    const pogo_object *a = *(const pogo_object *const *)left;
    const pogo_object *b = *(const pogo_object *const *)right;
    const int by_kind = strcmp(kind_of(a), kind_of(b));
    return by_kind != 0 ? by_kind : (a > b) - (a < b);
}

// Each kind is shown by the object of it that has the most properties.
static bool describe_object_kinds(report *out, const pogo_layer *layer) {
    const size_t count = (size_t)layer->object_count;
    const pogo_object **sorted = calloc(count + 1, sizeof(void *));
    if (!sorted) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        sorted[i] = &layer->objects[i];
    }
    qsort(sorted, count, sizeof(void *), compare_kinds);
    report_begin_list(out, "object_kinds");
    for (size_t first = 0, end = 0; first < count; first = end) {
        const pogo_object *shown = sorted[first];
        for (; end < count && strcmp(kind_of(sorted[end]), kind_of(shown)) == 0; end++) {
            shown = sorted[end]->properties.count > shown->properties.count ? sorted[end] : shown;
        }
        report_begin(out, kind_of(shown));
        report_number(out, "count", (double)(end - first));
        report_pair(out, "one_at", shown->position);
        describe_properties(out, "properties", shown->properties);
        report_end(out);
    }
    report_end_list(out);
    free(sorted);
    return true;
}

static void describe_legend(report *out, const pogo_layer *layer) {
    report_begin_list(out, "values");
    for (int32_t i = 0; i < layer->legend_count; i++) {
        report_begin(out, layer->legend[i].name);
        report_number(out, "value", layer->legend[i].value);
        report_text(out, "group", layer->legend[i].group);
        report_color(out, "color", layer->legend[i].color);
        report_end(out);
    }
    report_end_list(out);
}

static bool describe_layer(report *out, const pogo_layer *layer) {
    static const char *const kinds[] = {"tiles", "intgrid", "objects", "image", "group"};
    report_begin(out, layer->name);
    report_text(out, "kind", kinds[layer->kind]);
    report_text(out, "class", layer->class_name);
    report_text(out, "group", layer->parent ? layer->parent->name : "");
    report_unless(out, "tiles", layer->tile_count, 0);
    report_unless(out, "intgrid_cells", layer->value_count, 0);
    report_unless(out, "objects", layer->object_count, 0);
    report_text(out, "image", layer->image ? layer->image->path : "");
    report_flag(out, "hidden", !layer->visible);
    report_unless(out, "opacity", layer->opacity, 1);
    report_pair_unless(out, "offset", layer->offset, 0);
    report_pair_unless(out, "parallax", layer->parallax, 1);
    describe_properties(out, "properties", layer->properties);
    describe_legend(out, layer);
    const bool described = describe_object_kinds(out, layer);
    report_end(out);
    return described;
}

static bool describe_level(report *out, const pogo_level *level) {
    const pogo_level_info *info = pogo_level_describe(level);
    report_begin(out, info->name);
    report_pair(out, "size", pogo_vec2_make(info->bounds.width, info->bounds.height));
    report_text(out, "class", info->class_name);
    report_text(out, "id", info->id);
    report_text(out, "world", info->world);
    report_unless(out, "world_index", info->world_index, 0);
    report_pair_unless(out, "position", info->position, 0);
    report_unless(out, "depth", info->depth, 0);
    report_flag(out, "infinite", info->infinite);
    if (info->background.a > 0) {
        report_color(out, "background", info->background);
    }
    describe_properties(out, "properties", info->properties);
    report_begin_list(out, "neighbors");
    for (int32_t i = 0; i < info->neighbor_count; i++) {
        report_begin(out, pogo_level_describe(info->neighbors[i].level)->name);
        report_text(out, "direction", info->neighbors[i].direction);
        report_end(out);
    }
    report_end_list(out);
    report_begin_list(out, "layers");
    bool described = true;
    for (int32_t i = 0; described && i < info->layer_count; i++) {
        described = describe_layer(out, pogo_level_layer(level, i));
    }
    report_end_list(out);
    report_end(out);
    return described;
}

static void describe_tile(report *out, const pogo_tile *tile) {
    if (tile->class_name[0] == '\0' && tile->tags.count == 0 && tile->properties.count == 0 &&
        tile->shape_count == 0 && !tile->animation) {
        return;
    }
    char id[ID_TEXT_SIZE];
    snprintf(id, sizeof id, "%d", (int)tile->id);
    report_begin(out, id);
    report_text(out, "class", tile->class_name);
    report_unless(out, "collision_shapes", tile->shape_count, 0);
    report_unless(out, "animation_frames", tile->animation ? tile->animation->count : 0, 0);
    report_begin_list(out, "tags");
    for (int32_t i = 0; i < tile->tags.count; i++) {
        report_begin(out, tile->tags.items[i]);
        report_end(out);
    }
    report_end_list(out);
    describe_properties(out, "properties", tile->properties);
    report_end(out);
}

static void describe_tileset(report *out, const pogo_tileset *tileset) {
    report_begin(out, tileset->name);
    report_number(out, "tiles", tileset->tile_count);
    report_pair(out, "tile_size", pair_of(tileset->tile_width, tileset->tile_height));
    report_text(out, "image", tileset->image ? tileset->image->path : "");
    describe_properties(out, "properties", tileset->properties);
    report_begin_list(out, "tiles_with_data");
    for (int32_t i = 0; i < tileset->tile_count; i++) {
        describe_tile(out, &tileset->tiles[i]);
    }
    report_end_list(out);
    report_end(out);
}

static void describe_enums(report *out, const pogo_level *level) {
    report_begin_list(out, "enums");
    for (int32_t i = 0; i < pogo_level_describe(level)->enum_count; i++) {
        const pogo_enum *type = pogo_level_enum(level, i);
        report_begin(out, type->name);
        report_begin_list(out, "values");
        for (int32_t k = 0; k < type->value_count; k++) {
            report_begin(out, type->values[k].name);
            report_end(out);
        }
        report_end_list(out);
        report_end(out);
    }
    report_end_list(out);
}

// Over the levels numbered from `first` up to `end`.
static void describe_totals(report *out, const pogo_level *any, int32_t first, int32_t end) {
    double tiles = 0;
    double objects = 0;
    double values = 0;
    for (int32_t i = first; i < end; i++) {
        const pogo_level *level = pogo_level_sibling(any, i);
        for (int32_t j = 0; j < pogo_level_describe(level)->layer_count; j++) {
            const pogo_layer *layer = pogo_level_layer(level, j);
            tiles += layer->tile_count;
            objects += layer->object_count;
            values += layer->value_count;
        }
    }
    report_unless(out, "levels", end - first, 1);
    report_unless(out, "tiles", tiles, 0);
    report_unless(out, "objects", objects, 0);
    report_unless(out, "intgrid_cells", values, 0);
}

// A world's levels follow one another. Returns the number of the level after its last.
static int32_t describe_world(report *out, const pogo_level *any, int32_t first) {
    const pogo_level_info *own = pogo_level_describe(pogo_level_sibling(any, first));
    pogo_rect area = {0};
    int32_t end = first;
    for (; end < own->level_count; end++) {
        const pogo_level_info *info = pogo_level_describe(pogo_level_sibling(any, end));
        if (info->world_index != own->world_index) {
            break;
        }
        area = pogo_rect_union(area, pogo_rect_move(info->bounds, info->position));
    }
    report_begin(out, own->world);
    report_number(out, "levels", end - first);
    report_pair(out, "size", pogo_vec2_make(area.width, area.height));
    report_pair_unless(out, "position", pogo_vec2_make(area.x, area.y), 0);
    report_end(out);
    return end;
}

static void describe_worlds(report *out, const pogo_level *level) {
    const pogo_level_info *info = pogo_level_describe(level);
    report_begin_list(out, "worlds");
    for (int32_t next = 0; info->world_count > 0 && next < info->level_count;) {
        next = describe_world(out, level, next);
    }
    report_end_list(out);
}

bool describe_levels(report *out, const pogo_level *level, bool is_alone) {
    const pogo_level_info *info = pogo_level_describe(level);
    const int32_t first = is_alone ? info->index : 0;
    const int32_t end = is_alone ? first + 1 : info->level_count;
    report_unless(out, "tile_width", info->cell_width, 0);
    report_unless(out, "tile_height", info->cell_height, 0);
    describe_totals(out, level, first, end);
    describe_worlds(out, level);
    bool described = true;
    report_begin_list(out, "contents");
    for (int32_t i = first; described && i < end; i++) {
        described = describe_level(out, pogo_level_sibling(level, i));
    }
    report_end_list(out);
    report_begin_list(out, "tilesets");
    for (int32_t i = 0; i < info->tileset_count; i++) {
        describe_tileset(out, pogo_level_tileset(level, i));
    }
    report_end_list(out);
    describe_enums(out, level);
    return described;
}
