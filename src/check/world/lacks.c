// What a visit lacks: the targets of its room that the graph has no way to, and that could matter.
// Only those are searched for closely, so a room that the scouts get through costs nothing more.
#include <string.h>

#include "check/search/parts.h"
#include "check/world/tour.h"

// That he has been on the far side of an opening, with the progress of a visit.
typedef struct pass {
    int32_t visit;
    int32_t next; // of the same opening, plus one; or 0
} pass;

static void add_pass(pogo__tour *tour, int32_t opening, int32_t visit) {
    if (opening == NONE) {
        return;
    }
    const pass added = {visit, tour->last_pass[opening]};
    if (pogo__array_append(&tour->passes, &added, 1, sizeof added, NULL)) {
        tour->last_pass[opening] = (int32_t)tour->passes.count;
    } else {
        tour->world->check->resources.budget.is_exhausted = true;
    }
}

void pogo__tour_note_passes(pogo__tour *tour, int32_t visit) {
    const int32_t index = pogo__visit_at(tour, visit)->crossing;
    if (index != NONE) {
        const pogo__crossing *crossing = pogo__crossing_at(tour->world, index);
        add_pass(tour, crossing->opening, visit);
        add_pass(tour,
                 pogo__opening_near(tour->world, pogo__visit_spot(tour, visit), crossing->home),
                 visit);
    }
}

// Whether `state` has all that he has in a visit, and all that he can leave its room with.
static bool covers_visit(pogo__tour *tour, const void *state, int32_t visit) {
    const void *holder = pogo__holding_of(tour, visit);
    bool covers = pogo__covers(tour->world, state, holder);
    for (size_t i = 0; covers && i < tour->reach.crossings.count; i++) {
        pogo__cross(tour->world, tour->next, pogo__number_at(&tour->reach.crossings, i), holder);
        covers = pogo__covers(tour->world, state, tour->next);
    }
    return covers;
}

static bool has_been_beyond(pogo__tour *tour, int32_t visit, int32_t opening) {
    const pass *passes = tour->passes.items;
    for (int32_t at = tour->last_pass[opening]; at > 0; at = passes[at - 1].next) {
        if (covers_visit(tour, pogo__holding_of(tour, passes[at - 1].visit), visit)) {
            return true;
        }
    }
    return false;
}

static bool misses_any(const pogo__world *world, int32_t first, int32_t count, bool is_item) {
    bool misses = false;
    for (int32_t i = first; !misses && i < first + count; i++) {
        misses = (world->local.targets[i].name != NULL) == is_item && pogo__is_missed(world, i);
    }
    return misses;
}

// Once only coins are missed, another way into a room is of use only if it has some of them.
static bool is_of_use(const pogo__tour *tour, int32_t opening) {
    const pogo__world *world = tour->world;
    const pogo_check_report *report = &world->check->report;
    if (!tour->is_exploring) {
        return world->records || pogo__bears_on_route(world, opening);
    }
    const pogo__room_maps *maps =
        &world->search->rooms[world->local.targets[opening].destination->room];
    return report->rooms_reached < report->room_count ||
           misses_any(world, maps->first_target, maps->target_count, false) ||
           misses_any(world, tour->first_missed, world->local.target_count - tour->first_missed,
                      true);
}

static bool lacks_opening(pogo__tour *tour, int32_t visit, int32_t opening) {
    const pogo__world *world = tour->world;
    for (size_t i = 0; i < tour->reach.crossings.count; i++) {
        const pogo__crossing *crossing =
            pogo__crossing_at(world, pogo__number_at(&tour->reach.crossings, i));
        if (crossing->opening == opening && !crossing->is_banned) {
            return false;
        }
    }
    return is_of_use(tour, opening) && !has_been_beyond(tour, visit, opening);
}

static bool lacks_gain(const pogo__tour *tour, int32_t visit, int32_t target) {
    const pogo__world *world = tour->world;
    bool is_spent = pogo__is_spent(&world->local, pogo__holding_of(tour, visit), target);
    for (size_t i = 0; !is_spent && i < tour->reach.crossings.count; i++) {
        const pogo__crossing *crossing =
            pogo__crossing_at(world, pogo__number_at(&tour->reach.crossings, i));
        is_spent = pogo__is_spent(&world->local, pogo__sample_of(crossing), target);
    }
    return !is_spent;
}

bool pogo__is_missed(const pogo__world *world, int32_t index) {
    const pogo_check *check = world->check;
    const pogo_check_target *target = &check->model.targets[index];
    if (!world->records || check->is_reached[index]) {
        return false;
    }
    return target->name ? !pogo__is_taken_out(check, index)
                        : target->role == POGO_ROLE_COIN && !check->options.skip_coins;
}

static bool lacks(pogo__tour *tour, int32_t visit, int32_t index) {
    const pogo_check_target *target = &tour->world->local.targets[index];
    if (pogo__is_opening(target)) {
        return lacks_opening(tour, visit, index);
    }
    if (target->role == POGO_ROLE_EXIT) {
        return !tour->reach.wins && tour->win == NONE;
    }
    return pogo__is_missed(tour->world, index) ||
           ((target->name || target->makes_progress) && lacks_gain(tour, visit, index));
}

static bool is_walked_through(const pogo__world *world, const pogo__crossing *crossing) {
    const pogo__spot spot = pogo__spot_of(world, pogo__sample_of(crossing));
    const int32_t back = pogo__opening_near(world, spot, crossing->home);
    if (back == NONE) {
        return true; // he was sent there
    }
    const pogo_rect gap = world->local.targets[back].area;
    const pogo_vec2 tile = pogo__tile_at(world->local.rooms[spot.room].bounds, spot.tile);
    return pogo__is_doorway(gap) &&
           pogo_rect_overlaps(pogo_rect_grow(gap, 1), (pogo_rect){tile.x, tile.y, 1, 1});
}

// Whether another flight through an opening might land somewhere new. Not so in a doorway, in which
// he can stand and jump afresh.
static bool has_other_flights(const pogo__tour *tour, int32_t opening) {
    const pogo__world *world = tour->world;
    bool is_passed = false;
    for (size_t i = 0; i < tour->reach.crossings.count; i++) {
        const pogo__crossing *crossing =
            pogo__crossing_at(world, pogo__number_at(&tour->reach.crossings, i));
        if (crossing->opening == opening && is_walked_through(world, crossing)) {
            return false;
        }
        is_passed |= crossing->opening == opening;
    }
    return is_passed && is_of_use(tour, opening) &&
           !tour->is_room_done[world->local.targets[opening].destination->room];
}

bool pogo__tour_find_lacks(pogo__tour *tour, int32_t visit, pogo__depth depth) {
    pogo__world *world = tour->world;
    const int32_t room = pogo__visit_spot(tour, visit).room;
    const pogo__room_maps *maps = &world->search->rooms[room];
    world->lacked.count = 0;
    if (!pogo__reach_find(world, pogo__visit_at(tour, visit)->vertex, &tour->reach)) {
        return false;
    }
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        const pogo_check_target *target = &world->local.targets[i];
        const bool is_lacked = depth == DEPTH_EDGES
                                   ? pogo__is_opening(target) && has_other_flights(tour, i)
                                   : lacks(tour, visit, i);
        if (is_lacked && !pogo__world_push(world, &world->lacked, i)) {
            return false;
        }
    }
    return world->lacked.count > 0;
}

// A room with one way out, and nothing in it that is of use, is no part of any route.
bool pogo__bears_on_route(const pogo__world *world, int32_t index) {
    const pogo_check_target *target = &world->local.targets[index];
    if (!pogo__is_opening(target)) {
        return target->role != POGO_ROLE_COIN || target->makes_progress;
    }
    const pogo__room_maps *maps = &world->search->rooms[target->destination->room];
    int32_t ways_back = 0;
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        const pogo_check_target *there = &world->local.targets[i];
        const bool leads_back = pogo__is_opening(there) && there->destination->room == target->room;
        ways_back += leads_back;
        if (there->name || there->makes_progress || there->role == POGO_ROLE_EXIT ||
            (there->role == POGO_ROLE_CHECKPOINT && world->is_mortal) ||
            (pogo__is_opening(there) && !leads_back)) {
            return true;
        }
    }
    return ways_back > 1;
}
