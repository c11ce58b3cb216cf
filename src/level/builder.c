// Adds the parts of a level, within the limits. level/finish.c completes it.
#include "level/builder.h"

#include "level/level.h"

#include <string.h>

pogo__builder *pogo__builder_create(const char *path, pogo_error *error) {
    pogo__level_file *file = pogo__allocate(1, sizeof *file, error);
    if (!file) {
        return NULL;
    }
    pogo__builder *builder = pogo__arena_allocate(&file->arena, 1, sizeof *builder, error);
    const char *copy = builder ? pogo__arena_copy(&file->arena, path, strlen(path), error) : NULL;
    if (!copy) {
        pogo__level_file_free(file);
        return NULL;
    }
    file->path = copy;
    *builder = (pogo__builder){.file = file, .path = copy, .error = error};
    return builder;
}

void pogo__builder_discard(pogo__builder *builder) {
    if (builder) {
        pogo__level_file_free(builder->file);
    }
}

void *pogo__builder_allocate(pogo__builder *builder, size_t count, size_t size) {
    return pogo__arena_allocate(&builder->file->arena, count, size, builder->error);
}

const char *pogo__builder_text(pogo__builder *builder, pogo__span text) {
    if (text.length == 0) {
        return "";
    }
    return pogo__arena_copy(&builder->file->arena, text.start, text.length, builder->error);
}

static bool has_room(const pogo__builder *builder, size_t used, uint64_t more, int32_t limit,
                     const char *what) {
    if (more <= (size_t)limit - used) {
        return true;
    }
    return pogo_error_set(builder->error, POGO_ERROR_LIMIT, "%s: more %s than the limit of %d",
                          builder->path, what, (int)limit);
}

static bool add_pointer(pogo__builder *builder, pogo__array *array, void *pointer) {
    void **place = pogo__array_add(array, 1, sizeof *place, builder->error);
    if (place) {
        *place = pointer;
    }
    return place != NULL;
}

// A zeroed part, listed at the end of `array`.
static void *add_part(pogo__builder *builder, pogo__array *array, size_t size) {
    void *part = pogo__builder_allocate(builder, 1, size);
    return part && add_pointer(builder, array, part) ? part : NULL;
}

pogo_property *pogo__builder_properties(pogo__builder *builder, size_t count) {
    if (!has_room(builder, builder->property_count, count, LEVEL_MAX_PROPERTIES, "properties")) {
        return NULL;
    }
    builder->property_count += count;
    pogo_property *properties = pogo__builder_allocate(builder, count, sizeof *properties);
    for (size_t i = 0; properties && i < count; i++) {
        properties[i] = (pogo_property){.name = "", .type_name = "", .text = ""};
    }
    return properties;
}

pogo_object *pogo__builder_objects(pogo__builder *builder, size_t count) {
    if (!has_room(builder, builder->object_count, count, LEVEL_MAX_OBJECTS, "objects")) {
        return NULL;
    }
    builder->object_count += count;
    pogo_object *objects = pogo__builder_allocate(builder, count, sizeof *objects);
    for (size_t i = 0; objects && i < count; i++) {
        objects[i] =
            (pogo_object){.id = "", .name = "", .class_name = "", .opacity = 1, .visible = true};
    }
    return objects;
}

const char *pogo__builder_stem(pogo__builder *builder, const char *path) {
    const char *start = path;
    for (const char *at = path; *at != '\0'; at++) {
        start = *at == '/' || *at == '\\' ? at + 1 : start;
    }
    const char *dot = strrchr(start, '.');
    const size_t length = dot && dot != start ? (size_t)(dot - start) : strlen(start);
    return pogo__builder_text(builder, (pogo__span){start, length});
}

pogo_level_info *pogo__builder_add_level(pogo__builder *builder) {
    pogo__level_file *file = builder->file;
    const char *name = pogo__builder_stem(builder, builder->path);
    pogo_level *level = name ? add_part(builder, &file->levels, sizeof *level) : NULL;
    if (!level) {
        return NULL;
    }
    level->file = file;
    level->first_layer = (int32_t)file->layers.count;
    level->info = (pogo_level_info){.index = (int32_t)file->levels.count - 1,
                                    .name = name,
                                    .id = "",
                                    .class_name = "",
                                    .path = builder->path,
                                    .world = ""};
    level->info.world_index = builder->world_count > 0 ? builder->world_count - 1 : 0;
    return &level->info;
}

void pogo__builder_add_world(pogo__builder *builder) {
    builder->world_count++;
}

void pogo__builder_separate_maps(pogo__builder *builder) {
    builder->file->has_separate_maps = true;
}

void pogo__builder_reserve_bounds(pogo_level_info *info, pogo_rect area) {
    ((pogo_level *)info)->least_bounds = area;
}

const pogo_level *pogo__builder_level_of(const pogo_level_info *info) {
    return (const pogo_level *)info;
}

pogo_layer *pogo__builder_add_layer(pogo__builder *builder, pogo_layer_kind kind) {
    pogo__level_file *file = builder->file;
    if (!has_room(builder, file->layers.count, 1, LEVEL_MAX_LAYERS, "layers")) {
        return NULL;
    }
    pogo__layer *inside = add_part(builder, &file->layers, sizeof *inside);
    if (!inside) {
        return NULL;
    }
    pogo_level *level = pogo__pointer_at(&file->levels, (int64_t)file->levels.count - 1);
    inside->tiles.tiles = &file->tiles;
    inside->layer = (pogo_layer){.index = level->info.layer_count++,
                                 .kind = kind,
                                 .name = "",
                                 .class_name = "",
                                 .visible = true,
                                 .opacity = 1,
                                 .tint = POGO_WHITE,
                                 .parallax = {1, 1},
                                 .cell_width = level->info.cell_width,
                                 .cell_height = level->info.cell_height,
                                 .level = level};
    return &inside->layer;
}

void pogo__builder_hide_values(pogo_layer *layer) {
    ((pogo__layer *)layer)->hides_values = true;
}

pogo_level_image *pogo__builder_add_image(pogo__builder *builder, const char *path,
                                          const char *named_by) {
    pogo_level_image *image = add_part(builder, &builder->file->images, sizeof *image);
    if (!image) {
        return NULL;
    }
    image->index = (int32_t)builder->file->images.count - 1;
    image->path = pogo__builder_text(builder, pogo__span_of(path));
    image->named_by = pogo__builder_text(builder, pogo__span_of(named_by));
    return image->path && image->named_by ? image : NULL;
}

pogo_tileset *pogo__builder_add_tileset(pogo__builder *builder) {
    pogo_tileset *tileset = add_part(builder, &builder->file->tilesets, sizeof *tileset);
    if (tileset) {
        *tileset = (pogo_tileset){.name = "", .class_name = "", .path = builder->path};
    }
    return tileset;
}

pogo_enum *pogo__builder_add_enum(pogo__builder *builder) {
    pogo_enum *type = add_part(builder, &builder->file->enums, sizeof *type);
    if (type) {
        type->name = "";
    }
    return type;
}

static pogo_tile *make_tiles(pogo__builder *builder, const pogo_tileset *tileset, size_t count) {
    pogo__array *all = &builder->file->tiles;
    if (!has_room(builder, all->count, count, LEVEL_MAX_TILES, "tiles in tilesets")) {
        return NULL;
    }
    const int32_t first = (int32_t)all->count;
    pogo_tile *tiles = pogo__builder_allocate(builder, count, sizeof *tiles);
    void **listed = tiles ? pogo__array_add(all, count, sizeof *listed, builder->error) : NULL;
    if (!listed) {
        return NULL;
    }
    for (int32_t i = 0; i < (int32_t)count; i++) {
        tiles[i] = (pogo_tile){.id = i,
                               .index = first + i,
                               .tileset = tileset,
                               .image = tileset->image,
                               .class_name = ""};
        listed[i] = &tiles[i];
    }
    return tiles;
}

pogo_tile *pogo__builder_add_tiles(pogo__builder *builder, pogo_tileset *tileset, size_t count) {
    pogo_tile *tiles = make_tiles(builder, tileset, count);
    tileset->tiles = tiles;
    tileset->tile_count = tiles ? (int32_t)count : 0;
    return tiles;
}

pogo_tile *pogo__builder_cut_tile(pogo__builder *builder, const pogo_tileset *tileset,
                                  pogo_irect source) {
    pogo_tile *tile = make_tiles(builder, tileset, 1);
    if (tile) {
        tile->id = -1;
        tile->source = source;
    }
    return tile;
}

static bool check_place(const pogo__builder *builder, int64_t x, int64_t y) {
    if (llabs(x) <= LEVEL_MAX_COORDINATE && llabs(y) <= LEVEL_MAX_COORDINATE) {
        return true;
    }
    return pogo_error_set(builder->error, POGO_ERROR_LIMIT,
                          "%s: cell %lld,%lld is past the limit of %d cells from the origin",
                          builder->path, (long long)x, (long long)y, LEVEL_MAX_COORDINATE);
}

bool pogo__builder_check_area(pogo__builder *builder, pogo_irect area) {
    if (area.width < 0 || area.height < 0) {
        return pogo_error_set(builder->error, POGO_ERROR_FORMAT, "%s: %d by %d cells is no size",
                              builder->path, (int)area.width, (int)area.height);
    }
    const uint64_t count = (uint64_t)area.width * (uint64_t)area.height;
    return has_room(builder, builder->cell_count, count, LEVEL_MAX_CELLS, "cells") &&
           check_place(builder, area.x, area.y) &&
           check_place(builder, (int64_t)area.x + area.width, (int64_t)area.y + area.height);
}

bool pogo__builder_set_cells(pogo__builder *builder, pogo_layer *layer, pogo_irect area,
                             const uint32_t *words) {
    if (!pogo__builder_check_area(builder, area)) {
        return false;
    }
    builder->cell_count += (size_t)area.width * (size_t)area.height;
    pogo__layer *inside = (pogo__layer *)layer;
    pogo__cells *cells = layer->kind == POGO_LAYER_VALUES ? &inside->values : &inside->tiles;
    for (int32_t row = 0; area.width > 0 && row < area.height; row++) {
        const uint32_t *start = words + (size_t)row * (size_t)area.width;
        if (!pogo__cells_add_row(cells, area.x, area.y + row, start, area.width, builder->error)) {
            return false;
        }
    }
    return true;
}

static int64_t divide_down(int64_t value, int64_t divisor) {
    return value / divisor - (value % divisor < 0);
}

bool pogo__builder_place_tile(pogo__builder *builder, pogo_layer *layer,
                              const pogo__placed_tile *placed) {
    if (layer->cell_width < 1 || layer->cell_height < 1) {
        return pogo_error_set(builder->error, POGO_ERROR_FORMAT,
                              "%s: layer \"%s\" has tiles but no cell size", builder->path,
                              layer->name);
    }
    const pogo_irect source = placed->tile->source;
    const int64_t x = divide_down((int64_t)placed->x + source.width / 2, layer->cell_width);
    const int64_t y = divide_down((int64_t)placed->y + source.height / 2, layer->cell_height);
    if (!has_room(builder, builder->cell_count, 1, LEVEL_MAX_CELLS, "cells") ||
        !check_place(builder, x, y)) {
        return false;
    }
    builder->cell_count++;
    const pogo_rect usual = pogo__tile_box(layer, placed->tile, placed->flip);
    const pogo__placement placement = {
        .offset = {(float)(placed->x - x * layer->cell_width) - usual.x,
                   (float)(placed->y - y * layer->cell_height) - usual.y},
        .opacity = placed->opacity};
    return pogo__cells_stack(&((pogo__layer *)layer)->tiles, (int32_t)x, (int32_t)y,
                             pogo__tile_word(placed->tile, placed->flip), placement,
                             builder->error);
}
