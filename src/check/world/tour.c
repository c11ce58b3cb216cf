// A tour goes on from the most progress first, and leaves out a visit that another covers. Only
// when it runs dry does it search rooms closely, the last first.
#include "check/world/tour.h"

#include <string.h>

#include "check/search/parts.h"

enum {
    MOST_VISITS = 200 * 1000,
    MORE_VISITS_A_ROOM = 1000,
    MIDDLE_RANK = 1 << 30,
    VISIT_BITS = 32,
};

uint32_t pogo__visit_state(const pogo__tour *tour, int32_t visit, void *state) {
    const int32_t crossing = pogo__visit_at(tour, visit)->crossing;
    if (crossing == NONE) {
        memcpy(state, pogo__holding_of(tour, visit), tour->world->local.sim->state_size);
        return tour->options.held;
    }
    pogo__cross(tour->world, state, crossing, pogo__holding_of(tour, visit));
    return pogo__crossing_at(tour->world, crossing)->held;
}

static int32_t find_holding(pogo__tour *tour, const void *state, uint64_t id) {
    pogo__world *world = tour->world;
    void *next = pogo__world_item(world, &tour->holdings, (int32_t)tour->holding_index.count);
    bool is_new = false;
    const int32_t index =
        next ? pogo__world_number(world, &tour->holding_index, pogo_hash_add(0, id), &is_new)
             : NONE;
    if (is_new) {
        memcpy(next, state, world->local.sim->state_size);
    }
    return index;
}

static void open_visit(pogo__tour *tour, int32_t visit, int32_t rank) {
    pogo_check *check = tour->world->check;
    const int32_t turn = MIDDLE_RANK + (tour->options.is_exhaustive ? rank : -rank);
    if (!pogo__frontier_reserve(&tour->open, &check->resources.budget)) {
        check->report.status = POGO_SOLVER_MEMORY_LIMIT;
        return;
    }
    const pogo__candidate candidate = {.order = (uint64_t)turn << VISIT_BITS | (uint32_t)visit,
                                       .id = (uint32_t)visit};
    pogo__frontier_push(&tour->open, candidate);
}

static void add_visit(pogo__tour *tour, const void *state, int32_t parent, int32_t crossing) {
    pogo__world *world = tour->world;
    const pogo_check_progress progress = pogo__progress_of(world, state);
    const pogo__spot spot = pogo__spot_of(world, state);
    const uint64_t key = pogo_hash_add(spot.key, progress.id);
    const int32_t count = (int32_t)tour->visit_index.count;
    if (pogo__world_find(&tour->visit_index, key) != NONE) {
        return;
    }
    if (count >= MOST_VISITS + MORE_VISITS_A_ROOM * world->local.room_count) {
        tour->is_cut_short = true;
        return;
    }
    const pogo__visit visit = {.parent = parent,
                               .crossing = crossing,
                               .holding = find_holding(tour, state, progress.id),
                               .vertex = pogo__vertex_of(world, state),
                               .next_here = NONE};
    pogo__visit *added = pogo__world_item(world, &tour->visits, count);
    bool is_new;
    if (visit.holding == NONE || visit.vertex == NONE || !added ||
        pogo__world_number(world, &tour->visit_index, key, &is_new) == NONE) {
        return;
    }
    *added = visit;
    const pogo__tour_options *options = &tour->options;
    if (tour->win == NONE && options->is_safe && options->is_safe(spot, state, options->user)) {
        tour->win = count;
    }
    open_visit(tour, count, progress.rank);
}

pogo__tour *pogo__tour_create(pogo__world *world, const pogo__tour_options *options) {
    const size_t stride = pogo__state_stride(&world->local);
    pogo__tour *tour = pogo__world_allocate(world, sizeof *tour);
    if (!tour) {
        return NULL;
    }
    *tour = (pogo__tour){
        .world = world,
        .options = *options,
        .win = NONE,
        .visits = pogo__paged_make(sizeof(pogo__visit)),
        .holdings = pogo__paged_make(stride),
        .open = {.slots = pogo__paged_make(sizeof(uint32_t))},
        .state = pogo__world_allocate(world, stride),
        .next = pogo__world_allocate(world, stride),
        .last_pass =
            pogo__world_allocate(world, (size_t)world->local.target_count * sizeof(int32_t)),
        .is_room_done = pogo__world_allocate(world, (size_t)world->local.room_count),
    };
    if (pogo__check_goes_on(world->check)) {
        add_visit(tour, options->state, NONE, NONE);
    }
    if (!pogo__check_goes_on(world->check)) {
        pogo__tour_free(tour);
        return NULL;
    }
    return tour;
}

void pogo__tour_free(pogo__tour *tour) {
    if (!tour) {
        return;
    }
    pogo__world *world = tour->world;
    pogo__world_free_shelf(world, &tour->visits);
    pogo__world_free_shelf(world, &tour->holdings);
    pogo__world_free_shelf(world, &tour->open.slots);
    pogo__world_free_index(world, &tour->visit_index);
    pogo__world_free_index(world, &tour->holding_index);
    pogo__world_free_index(world, &tour->spot_index);
    pogo__world_free_index(world, &tour->item_sets);
    pogo__world_free_index(world, &tour->novelties);
    world->check->resources.budget.used -= tour->open.capacity * sizeof *tour->open.candidates;
    free(tour->open.candidates);
    for (pogo__depth depth = 0; depth < DEPTH_COUNT; depth++) {
        pogo__array_free(&tour->shallow[depth]);
    }
    pogo__array_free(&tour->last_here);
    pogo__array_free(&tour->unsettled);
    pogo__reach_free(&tour->reach);
    pogo__array_free(&tour->passes);
    free(tour->last_pass);
    free(tour->is_room_done);
    free(tour->state);
    free(tour->next);
    free(tour);
}

// The head of the list of visits to the same spot. NULL for want of memory.
static int32_t *last_here(pogo__tour *tour, int32_t visit) {
    const uint64_t key = pogo__visit_spot(tour, visit).key;
    return pogo__world_head(tour->world, &tour->spot_index, &tour->last_here, key);
}

// `covers` takes no account of checkpoints, so it says nothing where he may die.
static bool is_covered(pogo__tour *tour, int32_t index) {
    pogo__visit *visit = pogo__visit_at(tour, index);
    if (tour->world->is_mortal) {
        return false;
    }
    const int32_t *last = last_here(tour, index);
    for (int32_t other = last ? *last : NONE; other != NONE && !visit->is_covered;
         other = pogo__visit_at(tour, other)->next_here) {
        visit->is_covered =
            other != index && !pogo__visit_at(tour, other)->is_covered &&
            pogo__covers(tour->world, pogo__holding_of(tour, other), pogo__holding_of(tour, index));
    }
    return visit->is_covered;
}

// Whether it has nothing new, and can do no worse than some earlier visit to its spot.
static bool is_stale(pogo__tour *tour, int32_t index) {
    const int32_t *last = pogo__tour_is_novel(tour, index) ? NULL : last_here(tour, index);
    for (int32_t other = last ? *last : NONE; other != NONE;
         other = pogo__visit_at(tour, other)->next_here) {
        if (pogo__covers(tour->world, pogo__holding_of(tour, index),
                         pogo__holding_of(tour, other))) {
            return true;
        }
    }
    return false;
}

static void add_successors(pogo__tour *tour, int32_t visit) {
    pogo__world *world = tour->world;
    if (!pogo__check_goes_on(world->check) ||
        !pogo__reach_find(world, pogo__visit_at(tour, visit)->vertex, &tour->reach)) {
        return;
    }
    if (tour->reach.wins && tour->win == NONE) {
        tour->win = visit;
    }
    for (size_t i = 0; i < tour->reach.crossings.count; i++) {
        const int32_t crossing = pogo__number_at(&tour->reach.crossings, i);
        if (!pogo__crossing_at(world, crossing)->is_banned) {
            pogo__cross(world, tour->next, crossing, pogo__holding_of(tour, visit));
            add_visit(tour, tour->next, visit, crossing);
        }
    }
}

// A close search from one vertex serves for another only if each leads to the other: it does not
// look for second ways to the ground that it has covered. The tour's `reach` is the vertex's.
static int32_t root_for(pogo__tour *tour, int32_t vertex) {
    pogo__world *world = tour->world;
    pogo__reach back = {0};
    int32_t root = vertex;
    for (size_t i = 0; i < tour->reach.vertices.count; i++) {
        const int32_t other = pogo__number_at(&tour->reach.vertices, i);
        if (pogo__vertex_at(world, other)->is_root && pogo__reach_find(world, other, &back) &&
            pogo__vertex_at(world, vertex)->mark == world->mark) {
            root = other;
            break;
        }
    }
    pogo__reach_free(&back);
    return root;
}

// Returns the root from which it did, or NONE if the visit lacks nothing.
static int32_t seek_lacked(pogo__tour *tour, int32_t visit, pogo__depth depth) {
    if (!pogo__tour_find_lacks(tour, visit, depth)) {
        return NONE;
    }
    const int32_t root = root_for(tour, pogo__visit_at(tour, visit)->vertex);
    const uint32_t held = pogo__visit_state(tour, visit, tour->state);
    pogo__survey_closely(tour->world, root, tour->state, held, depth);
    return root;
}

static void expand(pogo__tour *tour, int32_t index) {
    pogo__world *world = tour->world;
    pogo__visit *visit = pogo__visit_at(tour, index);
    int32_t *last = last_here(tour, index);
    if (!last || !pogo__world_push(world, &tour->shallow[DEPTH_WAITS], index)) {
        return;
    }
    visit->next_here = *last;
    *last = index;
    pogo__tour_note_passes(tour, index);
    if (!pogo__vertex_at(world, visit->vertex)->is_surveyed) {
        const uint32_t held = pogo__visit_state(tour, index, tour->state);
        pogo__survey(world, visit->vertex, tour->state, held);
    }
    if (tour->options.is_exhaustive) {
        seek_lacked(tour, index, DEPTH_WAITS);
    }
    add_successors(tour, index);
}

int32_t pogo__tour_step(pogo__tour *tour) {
    while (tour->open.count > 0 && pogo__check_goes_on(tour->world->check)) {
        const pogo__candidate best = pogo__frontier_pop(&tour->open);
        pogo__frontier_release(&tour->open, best.slot);
        const int32_t visit = (int32_t)best.id;
        if (!(tour->options.is_exhaustive ? is_stale(tour, visit) : is_covered(tour, visit))) {
            expand(tour, visit);
            return visit;
        }
    }
    return NONE;
}

static void note_unsettled(pogo__tour *tour, int32_t visit, int32_t root) {
    pogo__world *world = tour->world;
    const bool lacks = root != NONE && pogo__tour_find_lacks(tour, visit, DEPTH_FINEST);
    bool is_done = true;
    for (size_t i = 0; lacks && i < world->lacked.count; i++) {
        const int32_t target = pogo__number_at(&world->lacked, i);
        const pogo__doubt doubt = {visit, target};
        is_done &= pogo__has_found(world, root, target, FINDING_WALLED_OFF);
        if (!pogo__has_found(world, root, target, FINDING_SETTLED) &&
            !pogo__array_append(&tour->unsettled, &doubt, 1, sizeof doubt, NULL)) {
            world->check->resources.budget.is_exhausted = true;
        }
    }
    tour->is_room_done[pogo__visit_spot(tour, visit).room] |= is_done;
}

static void deepen(pogo__tour *tour, int32_t visit, pogo__depth depth) {
    if (is_covered(tour, visit)) {
        return;
    }
    const int32_t root = seek_lacked(tour, visit, depth);
    if (depth == DEPTH_FINEST) {
        note_unsettled(tour, visit, root);
    }
    if (depth + 1 < DEPTH_COUNT) {
        pogo__world_push(tour->world, &tour->shallow[depth + 1], visit);
    }
    if (root != NONE) {
        add_successors(tour, visit);
    }
}

// Returns false if there is nothing left to do.
static bool deepen_next(pogo__tour *tour) {
    for (pogo__depth depth = 0; depth < DEPTH_COUNT; depth++) {
        pogo__array *visits = &tour->shallow[depth];
        if (visits->count > 0) {
            deepen(tour, pogo__number_at(visits, --visits->count), depth);
            return true;
        }
    }
    return false;
}

// What was doubted may since have been reached by another way.
static void drop_stale_doubts(pogo__tour *tour) {
    const pogo__array *lacked = &tour->world->lacked;
    pogo__doubt *doubts = tour->unsettled.items;
    size_t kept = 0;
    for (size_t i = 0; i < tour->unsettled.count; i++) {
        const bool lacks = !is_covered(tour, doubts[i].visit) &&
                           pogo__tour_find_lacks(tour, doubts[i].visit, DEPTH_FINEST) &&
                           pogo__holds(lacked, doubts[i].target);
        doubts[kept] = doubts[i];
        kept += lacks;
    }
    tour->unsettled.count = kept;
}

static bool bears_on_route(const pogo__tour *tour, size_t doubt) {
    return pogo__bears_on_route(tour->world,
                                ((const pogo__doubt *)tour->unsettled.items)[doubt].target);
}

void pogo__tour_tell_doubts(const pogo__tour *tour) {
    const pogo__doubt *doubts = tour->unsettled.items;
    for (size_t i = 0; i < tour->unsettled.count; i++) {
        if (tour->win != NONE || bears_on_route(tour, i)) {
            const int32_t room = pogo__visit_spot(tour, doubts[i].visit).room;
            tour->world->check->rooms[room].is_unsettled = true;
        }
    }
}

bool pogo__tour_misses_anything(pogo__tour *tour) {
    const pogo__world *world = tour->world;
    while (tour->first_missed < world->local.target_count &&
           !pogo__is_missed(world, tour->first_missed)) {
        tour->first_missed++;
    }
    return tour->first_missed < world->local.target_count ||
           world->check->report.rooms_reached < world->check->report.room_count;
}

static bool take_turn(pogo__tour *tour) {
    const pogo_check *check = tour->world->check;
    const bool is_wanted =
        tour->win == NONE || (tour->is_exploring && pogo__tour_misses_anything(tour));
    if (!is_wanted) {
        return tour->is_exploring && check->options.whole_area && pogo__tour_step(tour) != NONE;
    }
    return pogo__tour_step(tour) != NONE ||
           (pogo__check_goes_on(tour->world->check) && !tour->is_cut_short && deepen_next(tour));
}

pogo_verdict pogo__tour_run(pogo__tour *tour) {
    pogo__world *world = tour->world;
    while (take_turn(tour)) {
    }
    drop_stale_doubts(tour);
    if (tour->win != NONE) {
        return POGO_VERDICT_SOLVED;
    }
    bool is_sure = pogo__check_goes_on(world->check) && !tour->is_cut_short && !world->has_bans;
    for (size_t i = 0; is_sure && i < tour->unsettled.count; i++) {
        is_sure = !bears_on_route(tour, i);
    }
    return is_sure ? POGO_VERDICT_NO_ROUTE : POGO_VERDICT_UNDECIDED;
}
