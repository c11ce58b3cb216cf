// Finds the rooms that lie beside each room of a world.
#include <math.h>

#include "platformer/builder.h"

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

bool pogo__neighbors_build(pogo__builder *builder) {
    pogo_platformer *room = builder->platformer;
    const pogo_level_info *own = pogo_level_describe(builder->level);
    room->box = box_in_tiles(builder, own->bounds);
    const pogo_rect here = place_in_world(own);
    const pogo_vec2 margin = pogo_vec2_scale(room->info.tile_size, EDGE_TILES);
    const pogo_rect around = {here.x - margin.x, here.y - margin.y, here.width + 2 * margin.x,
                              here.height + 2 * margin.y};
    for (int32_t i = 0; i < room->game->room_count; i++) {
        const pogo_platformer *other = &room->game->rooms[i];
        const pogo_level_info *next = pogo_level_describe(other->info.level);
        if (share_a_plane(own, next) && pogo_rect_overlaps(around, place_in_world(next)) &&
            !(check_pair(own, next, builder->error) && add_neighbor(builder, other))) {
            return false;
        }
    }
    return true;
}
