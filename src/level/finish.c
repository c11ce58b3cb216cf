// Completes what a reader has built: inheritance, counts, extents and indexes.
#include "level/builder.h"
#include "level/level.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_NAMES_LISTED = 24,
    KEYS_PER_LEVEL = 3, // its name, "world/name" and its id
};

static uint8_t multiply_channel(uint8_t a, uint8_t b) {
    return (uint8_t)((a * b + UINT8_MAX / 2) / UINT8_MAX);
}

pogo_color pogo__tint_multiply(pogo_color a, pogo_color b) {
    return (pogo_color){multiply_channel(a.r, b.r), multiply_channel(a.g, b.g),
                        multiply_channel(a.b, b.b), multiply_channel(a.a, b.a)};
}

static void inherit(pogo_layer *layer, const pogo_layer *parent) {
    layer->visible = layer->visible && parent->visible;
    layer->opacity *= parent->opacity;
    layer->tint = pogo__tint_multiply(layer->tint, parent->tint);
    layer->offset = pogo_vec2_add(layer->offset, parent->offset);
    layer->parallax.x *= parent->parallax.x;
    layer->parallax.y *= parent->parallax.y;
}

static pogo_irect extend(pogo_irect area, const pogo__run *run) {
    if (area.width == 0) {
        return (pogo_irect){run->x, run->y, run->length, 1};
    }
    const int32_t left = run->x < area.x ? run->x : area.x;
    const int32_t top = run->y < area.y ? run->y : area.y;
    const int32_t run_end = run->x + run->length;
    const int32_t right = run_end > area.x + area.width ? run_end : area.x + area.width;
    const int32_t bottom = run->y >= area.y + area.height ? run->y + 1 : area.y + area.height;
    return (pogo_irect){left, top, right - left, bottom - top};
}

static bool sort_cells(pogo__builder *builder, const pogo_layer *layer, pogo__cells *cells) {
    const pogo__run *overlap = pogo__cells_sort(cells);
    if (overlap) {
        return pogo_error_set(builder->error, POGO_ERROR_FORMAT,
                              "%s: two chunks of layer \"%s\" overlap at cell %d,%d", builder->path,
                              layer->name, (int)overlap->x, (int)overlap->y);
    }
    return true;
}

bool pogo__builder_check_overlap(pogo__builder *builder, pogo_layer *layer) {
    return sort_cells(builder, layer, &((pogo__layer *)layer)->tiles);
}

static bool finish_cells(pogo__builder *builder, pogo_layer *layer, pogo__cells *cells) {
    if (!sort_cells(builder, layer, cells)) {
        return false;
    }
    const pogo__run *runs = cells->runs.items;
    for (size_t i = 0; i < cells->runs.count; i++) {
        layer->extent = extend(layer->extent, &runs[i]);
    }
    return true;
}

static bool finish_objects(pogo__builder *builder, pogo_layer *layer) {
    for (int32_t i = 0; i < layer->object_count; i++) {
        pogo_object *object = (pogo_object *)&layer->objects[i];
        object->layer = layer;
        object->position = pogo_vec2_add(object->position, layer->offset);
        if (object->id[0] == '\0') {
            continue;
        }
        void **listed =
            pogo__array_add(&builder->file->objects_by_id, 1, sizeof *listed, builder->error);
        if (!listed) {
            return false;
        }
        *listed = object;
    }
    return true;
}

static bool finish_layer(pogo__builder *builder, pogo__layer *inside) {
    pogo_layer *layer = &inside->layer;
    if (layer->parent) {
        inherit(layer, layer->parent);
    }
    layer->tile_count = inside->tiles.count;
    layer->value_count = inside->values.count;
    return finish_cells(builder, layer, &inside->tiles) &&
           finish_cells(builder, layer, &inside->values) && finish_objects(builder, layer);
}

static pogo_rect content_of_layer(const pogo_layer *layer) {
    const pogo_cell first = {.x = layer->extent.x, .y = layer->extent.y};
    pogo_rect bounds = pogo_layer_cell_bounds(layer, &first);
    bounds.width *= (float)layer->extent.width;
    bounds.height *= (float)layer->extent.height;
    for (int32_t i = 0; i < layer->object_count; i++) {
        // A point has no area, so it is given a pixel.
        pogo_rect object = pogo_object_bounds(&layer->objects[i]);
        object.width = object.width > 0 ? object.width : 1;
        object.height = object.height > 0 ? object.height : 1;
        bounds = pogo_rect_union(bounds, object);
    }
    return bounds;
}

static void finish_level(const pogo__builder *builder, pogo_level *level) {
    pogo_level_info *info = &level->info;
    info->level_count = (int32_t)level->file->levels.count;
    info->tileset_count = (int32_t)level->file->tilesets.count;
    info->tile_count = (int32_t)level->file->tiles.count;
    info->image_count = (int32_t)level->file->images.count;
    info->enum_count = (int32_t)level->file->enums.count;
    info->world_count = builder->world_count;
    pogo_rect content = info->infinite ? level->least_bounds : (pogo_rect){0};
    for (int32_t i = 0; info->infinite && i < info->layer_count; i++) {
        content = pogo_rect_union(content, content_of_layer(pogo_level_layer(level, i)));
    }
    if (!pogo_rect_is_empty(content)) {
        info->bounds = content;
    }
}

static int compare_ids(const void *left, const void *right) {
    const pogo_object *a = *(const pogo_object *const *)left;
    const pogo_object *b = *(const pogo_object *const *)right;
    const int order = pogo__compare_ids(a->id, b->id);
    return order != 0 ? order : a->layer->level->info.index - b->layer->level->info.index;
}

static int compare_keys(const void *left, const void *right) {
    const pogo__level_key *a = left;
    const pogo__level_key *b = right;
    const int order = strcmp(a->text, b->text);
    return order != 0 ? order : a->level->info.index - b->level->info.index;
}

static bool add_keys(pogo__builder *builder, const pogo_level *level) {
    pogo__level_file *file = builder->file;
    const pogo_level_info *info = &level->info;
    const size_t size = strlen(info->world) + strlen(info->name) + sizeof "/";
    char *full_name = pogo__builder_allocate(builder, size, 1);
    if (!full_name) {
        return false;
    }
    snprintf(full_name, size, "%s/%s", info->world, info->name);
    file->keys[file->key_count++] = (pogo__level_key){info->name, level};
    file->keys[file->key_count++] = (pogo__level_key){full_name, level};
    if (info->id[0] != '\0') {
        file->keys[file->key_count++] = (pogo__level_key){info->id, level};
    }
    return true;
}

static bool index_levels(pogo__builder *builder) {
    pogo__level_file *file = builder->file;
    file->keys =
        pogo__builder_allocate(builder, file->levels.count * KEYS_PER_LEVEL, sizeof *file->keys);
    if (!file->keys) {
        return false;
    }
    for (size_t i = 0; i < file->levels.count; i++) {
        if (!add_keys(builder, pogo__pointer_at(&file->levels, (int64_t)i))) {
            return false;
        }
    }
    qsort(file->keys, file->key_count, sizeof *file->keys, compare_keys);
    return true;
}

static bool finish_file(pogo__builder *builder) {
    pogo__level_file *file = builder->file;
    for (size_t i = 0; i < file->layers.count; i++) {
        if (!finish_layer(builder, pogo__pointer_at(&file->layers, (int64_t)i))) {
            return false;
        }
    }
    for (size_t i = 0; i < file->levels.count; i++) {
        finish_level(builder, pogo__pointer_at(&file->levels, (int64_t)i));
    }
    pogo__sort_if_needed(&file->objects_by_id, sizeof(void *), compare_ids);
    return index_levels(builder) && (!file->has_separate_maps || pogo__find_neighbors(builder));
}

static void report_unknown_name(const pogo__builder *builder, const pogo_level *first,
                                const char *name) {
    pogo_error *error = builder->error;
    const int32_t count = first->info.level_count;
    pogo_error_set(error, POGO_ERROR_NOT_FOUND, "%s: no level is called \"%s\"; it has",
                   builder->path, name);
    for (int32_t i = 0; error && i < count && i <= MOST_NAMES_LISTED; i++) {
        const char *other = i < MOST_NAMES_LISTED ? pogo_level_sibling(first, i)->info.name : "...";
        pogo_error_set(error, error->code, "%s%s %s", error->message, i > 0 ? "," : "", other);
    }
}

static const pogo_level *choose(const pogo__builder *builder, const char *name) {
    const pogo_level *first = pogo__pointer_at(&builder->file->levels, 0);
    if (!first) {
        pogo_error_set(builder->error, POGO_ERROR_FORMAT, "%s: it has no levels", builder->path);
        return NULL;
    }
    const pogo_level *chosen = name ? pogo_level_find_sibling(first, name) : first;
    if (!chosen) {
        report_unknown_name(builder, first, name);
    }
    return chosen;
}

pogo_level *pogo__builder_finish(pogo__builder *builder, const char *name) {
    const pogo_level *chosen = finish_file(builder) ? choose(builder, name) : NULL;
    if (!chosen) {
        pogo__builder_discard(builder);
    }
    return (pogo_level *)chosen;
}
