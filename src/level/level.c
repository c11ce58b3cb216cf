// Looking things up in a finished level.
#include "level/level.h"

#include <string.h>

void pogo__level_file_free(pogo__level_file *file) {
    for (size_t i = 0; i < file->layers.count; i++) {
        pogo__layer *layer = pogo__pointer_at(&file->layers, (int64_t)i);
        pogo__cells_free(&layer->tiles);
        pogo__cells_free(&layer->values);
    }
    pogo__array_free(&file->levels);
    pogo__array_free(&file->layers);
    pogo__array_free(&file->tilesets);
    pogo__array_free(&file->tiles);
    pogo__array_free(&file->images);
    pogo__array_free(&file->enums);
    pogo__array_free(&file->objects_by_id);
    pogo__arena_free(&file->arena);
    free(file);
}

void pogo_level_free(pogo_level *level) {
    if (level) {
        pogo__level_file_free(level->file);
    }
}

const pogo_level_info *pogo_level_describe(const pogo_level *level) {
    return &level->info;
}

const pogo_level *pogo_level_sibling(const pogo_level *level, int32_t index) {
    return pogo__pointer_at(&level->file->levels, index);
}

const pogo_level *pogo_level_find_sibling(const pogo_level *level, const char *name) {
    const pogo__level_key *keys = level->file->keys;
    const size_t count = level->file->key_count;
    // Not bsearch, since of several levels with one name the first is wanted.
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (strcmp(keys[middle].text, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < count && strcmp(keys[low].text, name) == 0 ? keys[low].level : NULL;
}

const pogo_layer *pogo_level_layer(const pogo_level *level, int32_t index) {
    if (index < 0 || index >= level->info.layer_count) {
        return NULL;
    }
    return pogo__pointer_at(&level->file->layers, level->first_layer + index);
}

const pogo_layer *pogo_level_find_layer(const pogo_level *level, const char *name) {
    for (int32_t i = 0; i < level->info.layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(level, i);
        if (strcmp(layer->name, name) == 0) {
            return layer;
        }
    }
    return NULL;
}

const pogo_tileset *pogo_level_tileset(const pogo_level *level, int32_t index) {
    return pogo__pointer_at(&level->file->tilesets, index);
}

const pogo_tile *pogo_level_tile(const pogo_level *level, int32_t index) {
    return pogo__pointer_at(&level->file->tiles, index);
}

const pogo_level_image *pogo_level_image_at(const pogo_level *level, int32_t index) {
    return pogo__pointer_at(&level->file->images, index);
}

const pogo_object *pogo_level_find_object(const pogo_level *level, const char *name) {
    const pogo_object *of_class = NULL;
    for (int32_t i = 0; i < level->info.layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(level, i);
        for (int32_t j = 0; j < layer->object_count; j++) {
            const pogo_object *object = &layer->objects[j];
            if (strcmp(object->name, name) == 0) {
                return object;
            }
            if (!of_class && strcmp(object->class_name, name) == 0) {
                of_class = object;
            }
        }
    }
    return of_class;
}

int pogo__compare_ids(const char *a, const char *b) {
    const size_t a_length = strlen(a);
    const size_t b_length = strlen(b);
    return a_length == b_length ? strcmp(a, b) : (a_length > b_length) - (a_length < b_length);
}

typedef struct object_key {
    const char *id;
    const pogo_level *level; // NULL means any
} object_key;

static int compare_key_to_object(const void *wanted, const void *item) {
    const object_key *key = wanted;
    const pogo_object *object = *(const pogo_object *const *)item;
    const int order = pogo__compare_ids(key->id, object->id);
    if (order != 0 || !key->level) {
        return order;
    }
    return key->level->info.index - object->layer->level->info.index;
}

static const pogo_object *find_by_key(const pogo__array *objects, object_key key) {
    if (objects->count == 0) {
        return NULL;
    }
    const pogo_object *const *found =
        bsearch(&key, objects->items, objects->count, sizeof(void *), compare_key_to_object);
    return found ? *found : NULL;
}

const pogo_object *pogo_level_find_id(const pogo_level *level, const char *id) {
    const pogo__level_file *file = level->file;
    const pogo_object *own = find_by_key(&file->objects_by_id, (object_key){id, level});
    if (own || file->has_separate_maps) {
        return own;
    }
    return find_by_key(&file->objects_by_id, (object_key){id, NULL});
}

static int compare_id_to_tile(const void *id, const void *item) {
    const int32_t wanted = *(const int32_t *)id;
    const pogo_tile *tile = item;
    return (wanted > tile->id) - (wanted < tile->id);
}

const pogo_tile *pogo_tileset_find_tile(const pogo_tileset *tileset, int32_t id) {
    if (tileset->tile_count == 0) {
        return NULL;
    }
    if (id >= 0 && id < tileset->tile_count && tileset->tiles[id].id == id) {
        return &tileset->tiles[id];
    }
    return bsearch(&id, tileset->tiles, (size_t)tileset->tile_count, sizeof(pogo_tile),
                   compare_id_to_tile);
}

static pogo_cell_walk start_walk(const pogo__cells *cells, pogo_irect area) {
    return (pogo_cell_walk){.cells = cells, .area = area, .run = -1};
}

pogo_cell_walk pogo_layer_walk_tiles(const pogo_layer *layer, pogo_irect area) {
    return start_walk(&pogo__layer_inside(layer)->tiles, area);
}

pogo_cell_walk pogo_layer_walk_values(const pogo_layer *layer, pogo_irect area) {
    return start_walk(&pogo__layer_inside(layer)->values, area);
}

static pogo_cell top_of_cell(const pogo__cells *cells, int32_t x, int32_t y) {
    // The top of a stack is the last run that starts at or before the cell.
    const pogo__run *runs = cells->runs.items;
    int32_t index = pogo__cells_seek(cells, (int64_t)x + 1, y);
    if (index == (int32_t)cells->runs.count || runs[index].y != y || runs[index].x > x) {
        index--;
    }
    if (index < 0 || runs[index].y != y || runs[index].x + runs[index].length <= x) {
        return (pogo_cell){.x = x, .y = y};
    }
    return pogo__cells_read(cells, &runs[index], runs[index].first + (x - runs[index].x));
}

int32_t pogo_layer_value_at(const pogo_layer *layer, int32_t x, int32_t y) {
    return top_of_cell(&pogo__layer_inside(layer)->values, x, y).value;
}

pogo_cell pogo_layer_tile_at(const pogo_layer *layer, int32_t x, int32_t y) {
    return top_of_cell(&pogo__layer_inside(layer)->tiles, x, y);
}

const pogo_layer_value *pogo_layer_find_value(const pogo_layer *layer, int32_t value) {
    for (int32_t i = 0; i < layer->legend_count; i++) {
        if (layer->legend[i].value == value) {
            return &layer->legend[i];
        }
    }
    return NULL;
}

const pogo_enum *pogo_level_enum(const pogo_level *level, int32_t index) {
    return pogo__pointer_at(&level->file->enums, index);
}

const pogo_enum *pogo_level_find_enum(const pogo_level *level, const char *name) {
    for (int32_t i = 0; name && i < level->info.enum_count; i++) {
        if (strcmp(pogo_level_enum(level, i)->name, name) == 0) {
            return pogo_level_enum(level, i);
        }
    }
    return NULL;
}

const pogo_enum_value *pogo_enum_find_value(const pogo_enum *type, const char *name) {
    for (int32_t i = 0; type && name && i < type->value_count; i++) {
        if (strcmp(type->values[i].name, name) == 0) {
            return &type->values[i];
        }
    }
    return NULL;
}

int64_t pogo__level_gid(const pogo_level *level, const pogo_tile *tile) {
    if (!tile || tile->id < 0) {
        return -1;
    }
    for (size_t i = 0; i < level->first_gid_count; i++) {
        if (level->first_gids[i].tileset == tile->tileset) {
            return (int64_t)level->first_gids[i].first + tile->id;
        }
    }
    return level->first_gid_count > 0 ? -1 : tile->id;
}
