// The gaps in a room's edges through which he could pass into a neighbour.
#include "check/stock/model.h"

enum {
    PROBE_STEP = POGO_FIXED_ONE / 8, // a narrower gap may be overlooked
};

// A neighbour's side of the line along which two rooms meet.
typedef struct border {
    const pogo_platformer *room;
    pogo_box strip; // a tile deep
    bool is_upright;
} border;

static pogo_box part_of(const border *line, pogo_fixed from, pogo_fixed to) {
    const pogo_box strip = line->strip;
    return line->is_upright ? (pogo_box){strip.left, from, strip.right, to}
                            : (pogo_box){from, strip.top, to, strip.bottom};
}

// Whether his middle could be on the line there. Above the room, its side is open sky.
static bool is_gap(const border *line, pogo_fixed at) {
    const pogo_box own = line->room->box;
    const pogo_box part = part_of(line, at, at + 1);
    const pogo_fixed x = line->is_upright ? fixed_clamp(part.left, own.left, own.right) : at;
    const pogo_fixed y = line->is_upright ? at : fixed_clamp(part.top, own.top, own.bottom);
    return !pogo_world_touch(&(pogo_world){.grid = line->room->hero_grid},
                             (pogo_box){x - 1, y - 1, x + 1, y + 1}, POGO_SHAPE_SOLID);
}

static bool add_gaps(pogo__stock_model *stock, const border *line, int32_t next_room,
                     pogo_error *error) {
    const pogo_fixed end = line->is_upright ? line->strip.bottom : line->strip.right;
    pogo_fixed from = line->is_upright ? line->strip.top : line->strip.left;
    while (from < end) {
        pogo_fixed to = from;
        while (to < end && is_gap(line, to + PROBE_STEP / 2)) {
            to += PROBE_STEP;
        }
        const pogo_check_target target = {
            .room = line->room->info.room,
            .area = pogo_box_to_rect(part_of(line, from, to)),
            .destination = &stock->next_rooms[next_room],
        };
        if (to > from && !pogo__array_append(&stock->targets, &target, 1, sizeof target, error)) {
            return false;
        }
        from = to + PROBE_STEP;
    }
    return true;
}

bool pogo__stock_add_openings(pogo__stock_model *stock, const pogo_platformer *room,
                              pogo_error *error) {
    const pogo__neighbor *neighbors = room->neighbors.items;
    for (size_t i = 0; i < room->neighbors.count; i++) {
        const pogo_box box = neighbors[i].box;
        const border line = {
            .room = room,
            .strip = box_clamp(box, box_grow(room->box, POGO_FIXED_ONE)),
            .is_upright = box.right <= room->box.left || box.left >= room->box.right,
        };
        if (!add_gaps(stock, &line, neighbors[i].room, error)) {
            return false;
        }
    }
    return true;
}
