// Gives a room the first few tiles of each neighbour, so that a hero who is half in one meets its
// ground, ladders, doors and water as if there were no edge. A side is a wall only where no
// neighbour is.
#include <math.h>

#include "physics/piece.h"
#include "platformer/builder.h"

enum {
    WALL_HEIGHT = 512 * POGO_FIXED_ONE, // above the room, which is more than any spring throws
};

static pogo_vec2 origin_of(const pogo__neighbor *neighbor) {
    return (pogo_vec2){pogo_fixed_to_tiles(neighbor->origin_x),
                       pogo_fixed_to_tiles(neighbor->origin_y)};
}

static pogo_rect rect_of(pogo_irect cells) {
    return (pogo_rect){(float)cells.x, (float)cells.y, (float)cells.width, (float)cells.height};
}

// Adds to `joined` what of `part` is within its bounds, once that has been moved by `offset`.
static bool copy_terrain(pogo__terrain *joined, const pogo__terrain *part, pogo_vec2 offset,
                         pogo_error *error) {
    const pogo_rect wanted = pogo_rect_move(rect_of(joined->bounds), pogo_vec2_scale(offset, -1));
    const pogo_irect all = part->bounds;
    const int32_t left = fixed_max(all.x, (int32_t)floorf(wanted.x));
    const int32_t top = fixed_max(all.y, (int32_t)floorf(wanted.y));
    const int32_t right = fixed_min(all.x + all.width, (int32_t)ceilf(wanted.x + wanted.width));
    const int32_t bottom = fixed_min(all.y + all.height, (int32_t)ceilf(wanted.y + wanted.height));
    const pogo_shape *tiles = part->tiles.items;
    for (int32_t y = top; y < bottom; y++) {
        for (int32_t x = left; x < right; x++) {
            const uint16_t cell = part->cells[(y - all.y) * all.width + (x - all.x)];
            const pogo_vec2 corner = {(float)x + offset.x, (float)y + offset.y};
            if (cell != 0 && !pogo__terrain_place(joined, corner, tiles[cell - 1], error)) {
                return false;
            }
        }
    }
    const pogo_shape *shapes = part->shapes.items;
    for (size_t i = 0; i < part->shapes.count; i++) {
        if (pogo_rect_overlaps(shapes[i].box, wanted) &&
            !pogo__terrain_place(joined, offset, shapes[i], error)) {
            return false;
        }
    }
    return true;
}

// The highest neighbour that the upright line at `x` passes through below `y`, or NULL.
static const pogo__neighbor *next_opening(const pogo_platformer *room, pogo_fixed x, pogo_fixed y) {
    const pogo__neighbor *neighbors = room->neighbors.items;
    const pogo__neighbor *next = NULL;
    for (size_t i = 0; i < room->neighbors.count; i++) {
        const pogo_box box = neighbors[i].box;
        if (box.left <= x && x < box.right && box.bottom > y &&
            (!next || box.top < next->box.top)) {
            next = &neighbors[i];
        }
    }
    return next;
}

// Walls the column that begins at `left`, but for the neighbours that hold the line at `beyond`.
static bool add_wall(const pogo_platformer *room, pogo__terrain *joined, pogo_fixed left,
                     pogo_fixed beyond, pogo_error *error) {
    const pogo_fixed bottom = fixed_min(room->bottom + EDGE_TILES * POGO_FIXED_ONE, WORLD_EDGE);
    for (pogo_fixed y = fixed_max(room->box.top - WALL_HEIGHT, -WORLD_EDGE); y < bottom;) {
        const pogo__neighbor *opening = next_opening(room, beyond, y);
        const pogo_box wall = {left, y, left + POGO_FIXED_ONE, opening ? opening->box.top : bottom};
        const pogo_shape shape = {.flags = POGO_SHAPE_SOLID | PIECE_UNSEEN,
                                  .box = pogo_box_to_rect(wall)};
        if (!box_is_empty(wall) && !pogo__terrain_place(joined, (pogo_vec2){0}, shape, error)) {
            return false;
        }
        y = opening ? opening->box.bottom : bottom;
    }
    return true;
}

static bool join_terrain(const pogo__builder *builder, pogo__terrain *joined) {
    const pogo_platformer *room = builder->platformer;
    const pogo_irect own = builder->terrain.bounds;
    pogo_error *error = builder->error;
    joined->bounds = (pogo_irect){own.x - EDGE_TILES, own.y - EDGE_TILES,
                                  own.width + 2 * EDGE_TILES, own.height + 2 * EDGE_TILES};
    joined->cells = pogo__allocate((size_t)joined->bounds.width * (size_t)joined->bounds.height,
                                   sizeof *joined->cells, error);
    bool is_sound = joined->cells && copy_terrain(joined, &builder->terrain, (pogo_vec2){0}, error);
    const pogo__neighbor *neighbors = room->neighbors.items;
    for (size_t i = 0; is_sound && i < room->neighbors.count; i++) {
        is_sound = copy_terrain(joined, &builder->site->builders[neighbors[i].room].terrain,
                                origin_of(&neighbors[i]), error);
    }
    const pogo_fixed left = own.x * POGO_FIXED_ONE;
    const pogo_fixed right = (own.x + own.width) * POGO_FIXED_ONE;
    return is_sound &&
           add_wall(room, joined, left - POGO_FIXED_ONE, left - CONTACT_MARGIN, error) &&
           add_wall(room, joined, right, right + CONTACT_MARGIN, error);
}

static bool is_at_edge(const pogo_platformer *room, const pogo__neighbor *neighbor, pogo_box box) {
    return pogo_box_overlaps(box_grow(room->box, EDGE_TILES * POGO_FIXED_ONE),
                             pogo_box_move(box, neighbor->origin_x, neighbor->origin_y));
}

size_t pogo__count_things_at_edges(const pogo_platformer *room) {
    const pogo__neighbor *neighbors = room->neighbors.items;
    size_t count = 0;
    for (size_t n = 0; n < room->neighbors.count; n++) {
        const pogo__array *others = &room->game->rooms[neighbors[n].room].thing_rules;
        const pogo__thing_rules *rules = others->items;
        for (size_t i = 0; i < others->count; i++) {
            count += is_at_edge(room, &neighbors[n], rules[i].box);
        }
    }
    return count;
}

// The arrays have room for it, so no thing moves.
static void add_copy(pogo_platformer *room, const pogo__neighbor *neighbor,
                     const pogo_thing *original) {
    pogo_thing *copy = (pogo_thing *)room->things.items + room->things.count;
    pogo__thing_rules *rules = (pogo__thing_rules *)room->thing_rules.items + room->things.count;
    *rules = *pogo__rules_of(original);
    rules->box = pogo_box_move(rules->box, neighbor->origin_x, neighbor->origin_y);
    rules->range = rules->box;
    rules->original = original;
    *copy = *original;
    copy->index = (int32_t)room->things.count;
    copy->area = pogo_rect_move(copy->area, origin_of(neighbor));
    copy->rules = rules;
    room->things.count++;
    room->thing_rules.count++;
}

static void copy_things(pogo_platformer *room, const pogo__neighbor *neighbor) {
    const pogo_platformer *other = &room->game->rooms[neighbor->room];
    for (int32_t i = 0; i < other->info.thing_count; i++) {
        const pogo_thing *thing = &other->info.things[i];
        const pogo__thing_rules *rules = pogo__rules_of(thing);
        if (!rules->path && pogo__is_obstacle(other, thing) &&
            room->things.count < room->things.capacity &&
            room->things.count < room->thing_rules.capacity &&
            is_at_edge(room, neighbor, rules->box)) {
            add_copy(room, neighbor, thing);
        }
    }
}

bool pogo__edges_build(pogo__builder *builder) {
    pogo_platformer *room = builder->platformer;
    if (room->neighbors.count == 0) {
        room->hero_grid = room->grid;
        return true;
    }
    const pogo__neighbor *neighbors = room->neighbors.items;
    for (size_t i = 0; i < room->neighbors.count; i++) {
        copy_things(room, &neighbors[i]);
    }
    pogo__terrain joined = {0};
    if (join_terrain(builder, &joined)) {
        room->hero_grid = pogo__terrain_make_grid(&joined, 0, builder->error);
    }
    pogo__terrain_free(&joined);
    return room->hero_grid != NULL;
}
