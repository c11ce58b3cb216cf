#include "meaning/parts.h"

#include <math.h>
#include <string.h>

#include "meaning/route_fields.h"

// What is not understood may be meant to move, too.
#define MAY_MOVE                                                                                   \
    (BLOCKING_ROLES | ROLE_BIT(POGO_ROLE_HAZARD) | ROLE_BIT(POGO_ROLE_ENEMY) |                     \
     ROLE_BIT(POGO_ROLE_PLATFORM) | ROLE_BIT(POGO_ROLE_CUSTOM) | ROLE_BIT(POGO_ROLE_SCENERY))

enum {
    SMALL_SHEET = 8, // tiles
};

// What is known of each of the file's tiles, worked out when it is first met.
typedef struct tile_note {
    pogo__meaning meaning;
    bool is_known;
} tile_note;

typedef struct walker {
    pogo__namer *namer;
    const pogo_level *level;
    tile_note *tiles;
    bool (*visit)(pogo__part *part, void *user);
    void *user;
} walker;

const char *pogo__part_label(const pogo__part *part, const char **source) {
    const char *unwanted;
    source = source ? source : &unwanted;
    const pogo_object *object = part->object;
    if (object) {
        *source = object->class_name[0] ? "object class" : "object";
        return object->class_name[0] ? object->class_name : object->name;
    }
    const pogo_tile *tile = part->tile;
    if (tile) {
        const bool is_tagged = !tile->class_name[0] && tile->tags.count > 0;
        *source = is_tagged ? "tag" : "tile class";
        return is_tagged ? tile->tags.items[0] : tile->class_name;
    }
    const pogo_layer_value *value =
        part->layer ? pogo_layer_find_value(part->layer, part->cell.value) : NULL;
    *source = "value";
    return value ? value->name : "";
}

pogo__words pogo__picture_words(const pogo__part *part) {
    const pogo_tile *tile = part->tile;
    // An object's sheet is mostly of one thing, but a layer's, unless it is small, is of
    // everything.
    if (!tile || !tile->image || !tile->tileset ||
        (!part->object && tile->tileset->image && tile->tileset->tile_count > SMALL_SHEET)) {
        return pogo__words_of("");
    }
    const char *slash = strrchr(tile->image->path, '/');
    const char *name = slash ? slash + 1 : tile->image->path;
    return pogo__words_of_span((pogo__span){name, strcspn(name, ".")});
}

// A collision shape makes a tile solid, if nothing else says what it is.
static pogo__meaning settle(pogo__meaning meaning, const pogo__part *part) {
    const bool is_unnamed = !meaning.source && !(meaning.denied & ROLE_BIT(POGO_ROLE_SOLID));
    if (is_unnamed && part->tile && part->tile->shape_count > 0) {
        return (pogo__meaning){
            .role = POGO_ROLE_SOLID, .source = "collision shapes on", .name = part->layer->name};
    }
    const bool is_painted_prop =
        meaning.form == FORM_PROP && (meaning.roles & ~meaning.denied & BLOCKING_ROLES ||
                                      (part->tile && part->tile->shape_count > 0));
    if (part->is_routed && ROLE_BIT(meaning.role) & BLOCKING_ROLES) {
        meaning.role = POGO_ROLE_PLATFORM;
    } else if (!part->object && (meaning.role == POGO_ROLE_PLATFORM || is_painted_prop)) {
        meaning.role = POGO_ROLE_SOLID; // a cell has nowhere to go
        meaning.kind = 0;
    }
    return meaning;
}

static bool offer(const walker *walk, pogo__part *part, pogo_rect pixels) {
    const pogo_level_info *level = pogo_level_describe(walk->level);
    const pogo_vec2 tile = {(float)level->cell_width, (float)level->cell_height};
    part->pixels = pixels;
    part->area = (pogo_rect){pixels.x / tile.x, pixels.y / tile.y, pixels.width / tile.x,
                             pixels.height / tile.y};
    part->is_routed = part->object && ROLE_BIT(part->meaning.role) & MAY_MOVE &&
                      pogo__has_route(walk->namer, walk->level, part->object, part->meaning.role);
    part->meaning = settle(part->meaning, part);
    return !walk->visit || walk->visit(part, walk->user);
}

static pogo__meaning meaning_of_tile(const walker *walk, const pogo_tile *tile) {
    tile_note *note = &walk->tiles[tile->index];
    if (!note->is_known) {
        *note = (tile_note){pogo__meaning_of_tile(walk->namer, tile), true};
    }
    return note->meaning;
}

// A layer of values has tiles too, but they only show the values, and may hang over their edges.
static bool walk_cells(const walker *walk, const pogo_layer *layer, pogo__meaning outer) {
    pogo_cell_walk cells = layer->kind == POGO_LAYER_VALUES
                               ? pogo_layer_walk_values(layer, layer->extent)
                               : pogo_layer_walk_tiles(layer, layer->extent);
    pogo_cell last = {0};
    pogo__meaning meaning = {0};
    for (pogo_cell cell; pogo_cell_walk_next(&cells, &cell); last = cell) {
        if (cell.tile != last.tile || cell.value != last.value) {
            const pogo__meaning own = cell.tile
                                          ? meaning_of_tile(walk, cell.tile)
                                          : pogo__meaning_of_value(walk->namer, layer, cell.value);
            meaning = pogo__meaning_within(own, outer);
        }
        pogo__part part = {.meaning = meaning, .layer = layer, .cell = cell, .tile = cell.tile};
        if (!offer(walk, &part, pogo_layer_cell_bounds(layer, &cell))) {
            return false;
        }
    }
    return true;
}

static bool walk_objects(const walker *walk, const pogo_layer *layer, pogo__meaning outer) {
    for (int32_t i = 0; i < layer->object_count; i++) {
        const pogo_object *object = &layer->objects[i];
        const pogo__meaning own = pogo__meaning_of_object(walk->namer, object);
        // A bare line on a layer of things is the route of one of them.
        const bool is_route = object->shape == POGO_OBJECT_POLYLINE && !own.source &&
                              outer.source && !pogo__is_terrain(outer.role);
        if (object->shape == POGO_OBJECT_TEXT || is_route) {
            continue;
        }
        pogo__part part = {.layer = layer, .object = object, .tile = object->tile};
        part.meaning = pogo__meaning_within(own, outer);
        if (!offer(walk, &part, pogo_object_bounds(object))) {
            return false;
        }
    }
    return true;
}

static bool walk_layer(const walker *walk, const pogo_layer *layer) {
    const pogo__meaning meaning = pogo__meaning_of_layer(walk->namer, layer);
    if (!pogo__moves_with_world(layer) && !meaning.is_forced) {
        return true;
    }
    if (layer->kind == POGO_LAYER_TILES || layer->kind == POGO_LAYER_VALUES) {
        return walk_cells(walk, layer, meaning);
    }
    return walk_objects(walk, layer, meaning);
}

bool pogo__walk_parts(pogo__namer *namer, const pogo_level *level,
                      bool (*visit)(pogo__part *part, void *user), void *user, pogo_error *error) {
    const pogo_level_info *info = pogo_level_describe(level);
    const walker walk = {namer, level,
                         pogo__allocate((size_t)info->tile_count, sizeof(tile_note), error), visit,
                         user};
    // The layers' names come first in messages.
    for (int32_t i = 0; i < info->layer_count; i++) {
        pogo__meaning_of_layer(namer, pogo_level_layer(level, i));
    }
    bool is_sound = walk.tiles != NULL;
    for (int32_t i = 0; is_sound && i < info->layer_count; i++) {
        is_sound = walk_layer(&walk, pogo_level_layer(level, i));
    }
    free(walk.tiles);
    return is_sound;
}

bool pogo__layer_covers(const pogo_layer *layer, pogo_rect area) {
    for (int32_t i = 0; i < layer->object_count; i++) {
        const pogo_rect bounds = pogo_object_bounds(&layer->objects[i]);
        if (!layer->objects[i].tile && bounds.x < area.x + area.width &&
            area.x < bounds.x + bounds.width && bounds.y < area.y + area.height &&
            area.y <= bounds.y + bounds.height) {
            return true;
        }
    }
    if (layer->kind == POGO_LAYER_OBJECTS) {
        return false;
    }
    const pogo_vec2 cell = {(float)layer->cell_width, (float)layer->cell_height};
    const pogo_rect in_cells = {(area.x - layer->offset.x) / cell.x,
                                (area.y - layer->offset.y) / cell.y, area.width / cell.x,
                                area.height / cell.y};
    const pogo_irect all = layer->extent;
    const pogo_rect shared = pogo_rect_intersection(
        in_cells, (pogo_rect){(float)all.x, (float)all.y, (float)all.width, (float)all.height});
    if (pogo_rect_is_empty(shared)) {
        return false;
    }
    const pogo_irect cells = {(int32_t)floorf(shared.x), (int32_t)floorf(shared.y),
                              (int32_t)(ceilf(shared.x + shared.width) - floorf(shared.x)),
                              (int32_t)(ceilf(shared.y + shared.height) - floorf(shared.y))};
    pogo_cell_walk walk = layer->kind == POGO_LAYER_VALUES ? pogo_layer_walk_values(layer, cells)
                                                           : pogo_layer_walk_tiles(layer, cells);
    pogo_cell found;
    return pogo_cell_walk_next(&walk, &found);
}
