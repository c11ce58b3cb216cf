// Finds the rooms that lie beside each room of a world.
#include <pogo/broadphase.h>

#include <math.h>

#include "platformer/builder.h"

#define ROUGH_SCALE 256.0f // of a pixel, so that a room fills about a cell of a broad phase

static pogo_rect place_in_world(const pogo_level_info *level) {
    return pogo_rect_move(level->bounds, level->position);
}

static bool share_a_plane(const pogo_level_info *one, const pogo_level_info *other) {
    return one != other && one->world_index == other->world_index && one->depth == other->depth;
}

static pogo_box box_in_tiles(const pogo__builder *builder, pogo_rect pixels) {
    const pogo_vec2 corner = pogo__in_tiles(builder, (pogo_vec2){pixels.x, pixels.y});
    const pogo_vec2 size = pogo__in_tiles(builder, (pogo_vec2){pixels.width, pixels.height});
    return pogo_box_from_rect((pogo_rect){corner.x, corner.y, size.x, size.y});
}

static bool check_pair(const pogo_level_info *own, const pogo_level_info *other,
                       pogo_error *error) {
    const pogo_rect here = place_in_world(own);
    const pogo_rect there = place_in_world(other);
    if (pogo_rect_overlaps(here, there)) {
        return pogo_error_set(error, POGO_ERROR_FORMAT,
                              "it overlaps the room %s, at %g,%g in the world's pixels: move one",
                              other->name, (double)fmaxf(here.x, there.x),
                              (double)fmaxf(here.y, there.y));
    }
    if (own->cell_width != other->cell_width || own->cell_height != other->cell_height) {
        return pogo_error_set(error, POGO_ERROR_FORMAT,
                              "its tiles are %d by %d, but those of the room %s beside it are %d "
                              "by %d",
                              own->cell_width, own->cell_height, other->name, other->cell_width,
                              other->cell_height);
    }
    return true;
}

static bool add_neighbor(pogo__builder *builder, const pogo_platformer *other) {
    const pogo_level_info *own = pogo_level_describe(builder->level);
    const pogo_level_info *next = pogo_level_describe(other->info.level);
    const pogo_vec2 offset = pogo_vec2_subtract(next->position, own->position);
    const pogo_vec2 origin = pogo__in_tiles(builder, offset);
    const pogo__neighbor neighbor = {
        .room = other->info.room,
        .box = box_in_tiles(builder, pogo_rect_move(next->bounds, offset)),
        .origin_x = pogo_fixed_from_tiles(origin.x),
        .origin_y = pogo_fixed_from_tiles(origin.y),
    };
    pogo__neighbor *added =
        pogo__array_add(&builder->platformer->neighbors, 1, sizeof *added, builder->error);
    if (added) {
        *added = neighbor;
        pogo__builder_hash(builder, &neighbor, sizeof neighbor);
    }
    return added != NULL;
}

// The rooms by place, so that a world of many is read in linear time.
typedef struct atlas {
    pogo_broadphase *index;
    pogo_hitbox *boxes;
    uint32_t *found;
} atlas;

static pogo_rect surroundings_of(const pogo_platformer *room) {
    const pogo_rect here = place_in_world(pogo_level_describe(room->info.level));
    const pogo_vec2 margin = pogo_vec2_scale(room->info.tile_size, EDGE_TILES);
    return (pogo_rect){here.x - margin.x, here.y - margin.y, here.width + 2 * margin.x,
                       here.height + 2 * margin.y};
}

static pogo_fixed rough_length(float pixels) {
    return (pogo_fixed)pogo_clamp(pixels * ROUGH_SCALE, -WORLD_EDGE, WORLD_EDGE);
}

// A box that holds the rectangle, however far away that is.
static pogo_box rough_box(pogo_rect pixels) {
    return box_grow((pogo_box){rough_length(pixels.x), rough_length(pixels.y),
                               rough_length(pixels.x + pixels.width),
                               rough_length(pixels.y + pixels.height)},
                    1);
}

static int compare_rooms(const void *first, const void *second) {
    return (int)*(const uint32_t *)first - (int)*(const uint32_t *)second;
}

static bool find_neighbors(pogo__builder *builder, const atlas *rooms) {
    const pogo__game *game = builder->site->game;
    const pogo_level_info *own = pogo_level_describe(builder->level);
    const pogo_rect around = surroundings_of(builder->platformer);
    const size_t count = pogo_broadphase_find(rooms->index, rough_box(around), UINT32_MAX,
                                              rooms->found, (size_t)game->room_count);
    qsort(rooms->found, count, sizeof *rooms->found, compare_rooms);
    for (size_t i = 0; i < count; i++) {
        const pogo_platformer *other = &game->rooms[rooms->found[i]];
        const pogo_level_info *next = pogo_level_describe(other->info.level);
        if (share_a_plane(own, next) && pogo_rect_overlaps(around, place_in_world(next)) &&
            !(check_pair(own, next, builder->error) && add_neighbor(builder, other))) {
            pogo__name_level_in(builder->error, builder->level);
            return false;
        }
    }
    return true;
}

bool pogo__neighbors_build(const pogo__site *site) {
    const size_t count = (size_t)site->game->room_count;
    const atlas rooms = {pogo_broadphase_create(count, site->error),
                         pogo__allocate(count, sizeof *rooms.boxes, site->error),
                         pogo__allocate(count, sizeof *rooms.found, site->error)};
    bool is_sound = rooms.index && rooms.boxes && rooms.found;
    for (size_t i = 0; is_sound && i < count; i++) {
        const pogo__builder *builder = &site->builders[i];
        const pogo_level_info *level = pogo_level_describe(builder->level);
        builder->platformer->box = box_in_tiles(builder, level->bounds);
        rooms.boxes[i] = (pogo_hitbox){.box = rough_box(place_in_world(level)), .layers = 1};
    }
    is_sound = is_sound && pogo_broadphase_fill(rooms.index, rooms.boxes, count, site->error);
    for (size_t i = 0; is_sound && i < count; i++) {
        is_sound = find_neighbors(&site->builders[i], &rooms);
    }
    pogo_broadphase_free(rooms.index);
    free(rooms.boxes);
    free(rooms.found);
    return is_sound;
}
