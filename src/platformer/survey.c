// Walks a level's layers, deciding what each cell and object is.
#include <math.h>
#include <string.h>

#include "platformer/builder.h"

enum {
    MAX_FINDINGS = 64, // past this, further names are counted together
};

// What is known of each of the file's tiles, worked out when it is first met.
typedef struct tile_note {
    pogo__meaning meaning;
    bool is_known;
} tile_note;

typedef struct survey {
    pogo__builder *builder;
    tile_note *tiles;
    bool *is_scenery; // for each layer
} survey;

bool pogo__add_finding(pogo__builder *builder, const pogo__meaning *meaning) {
    pogo__array *findings = &builder->platformer->findings;
    pogo_role_finding *items = findings->items;
    const pogo_role_finding others = {meaning->role, "other names", "", 1};
    for (size_t i = 0; i < findings->count; i++) {
        const bool is_same = strcmp(items[i].source, meaning->source) == 0 &&
                             strcmp(items[i].name, meaning->name) == 0;
        if (items[i].role == meaning->role && (is_same || i >= MAX_FINDINGS)) {
            items[i].count++;
            return true;
        }
    }
    // The name may be an override's, which the caller is free to throw away.
    const char *name = pogo__arena_copy(&builder->platformer->texts, meaning->name,
                                        strlen(meaning->name), builder->error);
    pogo_role_finding *added =
        name ? pogo__array_add(findings, 1, sizeof *added, builder->error) : NULL;
    if (added) {
        const pogo_role_finding finding = {meaning->role, meaning->source, name, 1};
        *added = findings->count > MAX_FINDINGS ? others : finding;
    }
    return added != NULL;
}

static bool moves_with_world(const pogo_layer *layer) {
    return layer->parallax.x == 1 && layer->parallax.y == 1;
}

static bool has_art_at(const pogo_layer *layer, pogo_vec2 point) {
    const pogo_vec2 within = pogo_vec2_subtract(point, layer->offset);
    const float limit = (float)(INT32_MAX / 2);
    const float x = pogo_clamp(within.x / (float)layer->cell_width, -limit, limit);
    const float y = pogo_clamp(within.y / (float)layer->cell_height, -limit, limit);
    const pogo_tile *tile =
        pogo_layer_tile_at(layer, (int32_t)pogo_round(x - 0.5f), (int32_t)pogo_round(y - 0.5f))
            .tile;
    return tile && tile->image;
}

// Whether some other layer probably shows what is at `point`. A backdrop does not.
static bool is_painted(const survey *walk, pogo_vec2 point) {
    const pogo_level *level = walk->builder->level;
    for (int32_t i = 0; i < pogo_level_describe(level)->layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(level, i);
        if (layer->visible && moves_with_world(layer) && !walk->is_scenery[i] &&
            (layer->image || (layer->tile_count > 0 && has_art_at(layer, point)))) {
            return true;
        }
    }
    return false;
}

static bool is_terrain(pogo_role role) {
    return role == POGO_ROLE_SOLID || role == POGO_ROLE_ONE_WAY || role == POGO_ROLE_LADDER ||
           role == POGO_ROLE_HAZARD;
}

// A collision shape makes a tile solid, if nothing else says what it is.
static pogo__meaning settle(pogo__meaning meaning, const pogo__part *part, bool is_routed) {
    const bool is_unnamed = !meaning.source && !(meaning.denied & ROLE_BIT(POGO_ROLE_SOLID));
    if (is_unnamed && part->tile && part->tile->shape_count > 0) {
        return (pogo__meaning){
            .role = POGO_ROLE_SOLID, .source = "collision shapes on", .name = part->layer->name};
    }
    if (is_routed && (meaning.role == POGO_ROLE_SOLID || meaning.role == POGO_ROLE_ONE_WAY)) {
        meaning.role = POGO_ROLE_PLATFORM;
    } else if (!part->object && meaning.role == POGO_ROLE_PLATFORM) {
        meaning.role = POGO_ROLE_SOLID; // a cell has nowhere to go
    }
    return meaning;
}

static bool add_part(const survey *walk, pogo__part *part, pogo_rect pixels) {
    pogo__builder *builder = walk->builder;
    const bool is_routed = part->object && pogo__has_route(builder->level, part->object);
    part->meaning = settle(part->meaning, part, is_routed);
    if (part->meaning.role == POGO_ROLE_SCENERY) {
        return true;
    }
    const pogo_vec2 corner = pogo__in_tiles(builder, (pogo_vec2){pixels.x, pixels.y});
    const pogo_vec2 size = pogo__in_tiles(builder, (pogo_vec2){pixels.width, pixels.height});
    part->area = (pogo_rect){corner.x, corner.y, size.x, size.y};
    if (!pogo__part_check_values(part, is_routed, builder->error)) {
        return false;
    }
    if (!is_terrain(part->meaning.role) || (is_routed && part->meaning.role == POGO_ROLE_HAZARD)) {
        return pogo__thing_add(builder, part);
    }
    if (size.x == 0 && size.y == 0) {
        // On a layer of shapes, one with no size is a stray click.
        if (part->meaning.role != POGO_ROLE_HAZARD || part->meaning.is_of_layer) {
            return true;
        }
        // A hazard that is a point fills its cell, or the one that stands on it.
        part->object = NULL;
        part->area = (pogo_rect){floorf(corner.x), ceilf(corner.y) - 1, 1, 1};
    }
    const bool shows_itself = part->tile && part->tile->image && part->layer->visible;
    part->is_bare = !shows_itself && !is_painted(walk, pogo_rect_center(pixels));
    return pogo__add_finding(builder, &part->meaning) && pogo__terrain_add(builder, part);
}

static pogo__meaning meaning_of_tile(const survey *walk, const pogo_tile *tile) {
    tile_note *note = &walk->tiles[tile->index];
    if (!note->is_known) {
        *note = (tile_note){pogo__meaning_of_tile(&walk->builder->namer, tile), true};
    }
    return note->meaning;
}

static bool survey_tiles(const survey *walk, const pogo_layer *layer, pogo__meaning outer) {
    pogo_cell_walk cells = pogo_layer_walk_tiles(layer, layer->extent);
    for (pogo_cell cell; pogo_cell_walk_next(&cells, &cell);) {
        pogo__part part = {.layer = layer, .cell = cell, .tile = cell.tile};
        part.meaning = pogo__meaning_within(meaning_of_tile(walk, cell.tile), outer);
        if (!add_part(walk, &part, pogo_layer_cell_bounds(layer, &cell))) {
            return false;
        }
    }
    return true;
}

static bool survey_values(const survey *walk, const pogo_layer *layer, pogo__meaning outer) {
    pogo_cell_walk cells = pogo_layer_walk_values(layer, layer->extent);
    int32_t last_value = 0;
    pogo__meaning meaning = {0};
    for (pogo_cell cell; pogo_cell_walk_next(&cells, &cell);) {
        if (cell.value != last_value) {
            last_value = cell.value;
            meaning = pogo__meaning_within(
                pogo__meaning_of_value(&walk->builder->namer, layer, cell.value), outer);
        }
        pogo__part part = {.meaning = meaning, .layer = layer, .cell = cell};
        if (!add_part(walk, &part, pogo_layer_cell_bounds(layer, &cell))) {
            return false;
        }
    }
    return true;
}

static bool survey_objects(const survey *walk, const pogo_layer *layer, pogo__meaning outer) {
    for (int32_t i = 0; i < layer->object_count; i++) {
        const pogo_object *object = &layer->objects[i];
        const pogo__meaning own = pogo__meaning_of_object(&walk->builder->namer, object);
        // A bare line on a layer of things is the route of one of them.
        const bool is_line = object->shape == POGO_OBJECT_POLYLINE;
        if (object->shape == POGO_OBJECT_TEXT ||
            (is_line && !own.source && !is_terrain(outer.role))) {
            continue;
        }
        pogo__part part = {.layer = layer, .object = object, .tile = object->tile};
        part.meaning = pogo__meaning_within(own, outer);
        if (!add_part(walk, &part, pogo_object_bounds(object))) {
            return false;
        }
    }
    return true;
}

static bool survey_layer(const survey *walk, const pogo_layer *layer) {
    const pogo__meaning meaning = pogo__meaning_of_layer(&walk->builder->namer, layer);
    if (!moves_with_world(layer) && !meaning.is_forced) {
        return true;
    }
    switch (layer->kind) {
    case POGO_LAYER_TILES:
        return survey_tiles(walk, layer, meaning);
    case POGO_LAYER_VALUES:
        // Its tiles only show its values, and may hang over their edges.
        return survey_values(walk, layer, meaning);
    case POGO_LAYER_OBJECTS:
        return survey_objects(walk, layer, meaning);
    default:
        return true;
    }
}

bool pogo__survey_level(pogo__builder *builder) {
    const pogo_level_info *level = pogo_level_describe(builder->level);
    survey walk = {.builder = builder};
    walk.tiles = pogo__allocate((size_t)level->tile_count, sizeof *walk.tiles, builder->error);
    walk.is_scenery = pogo__allocate((size_t)level->layer_count, sizeof(bool), builder->error);
    bool is_sound = walk.tiles && walk.is_scenery;
    for (int32_t i = 0; is_sound && i < level->layer_count; i++) {
        const pogo__meaning meaning =
            pogo__meaning_of_layer(&builder->namer, pogo_level_layer(builder->level, i));
        walk.is_scenery[i] = meaning.source && meaning.role == POGO_ROLE_SCENERY;
    }
    for (int32_t i = 0; is_sound && i < level->layer_count; i++) {
        is_sound = survey_layer(&walk, pogo_level_layer(builder->level, i));
    }
    free(walk.tiles);
    free(walk.is_scenery);
    return is_sound;
}
