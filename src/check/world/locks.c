// Finds soft-locks. One tour lists the visits with every progress, the least first. A place is
// cleared if it leads to one that was safe with no more than he holds. From any other a tour looks
// for a way out, then for one by dying; and if there is none, the way in is played, and it looks
// again from the very state that this leads to.
#include <string.h>

#include "check/search/parts.h"
#include "check/world/tour.h"

enum {
    MOST_LOCKS = 20,
    CHECKPOINT_REACH = 1, // tiles
};

// A state that was found safe at a spot, or was looked into at a vertex. Its bytes follow.
typedef struct record {
    _Alignas(max_align_t) int32_t next;
} record;

typedef struct hunt {
    pogo__world *world;
    pogo__paged_array records;
    int32_t record_count;
    pogo__seen list_index;     // by the key of a spot or a vertex
    pogo__array lists;         // of int32_t: the first record of each
    pogo__seen stuck;          // spots with a progress, from which he was not seen to finish alive
    pogo__seen condemned;      // spots in the soft-locks so far
    pogo__reach reach;         // of the visit in hand
    pogo__array safe_vertices; // of bool: for each of the world's, whether that visit cleared it
    pogo__array safe_crossings;
    void *state; // room for two
    void *next;
} hunt;

static record *record_at(const hunt *work, int32_t index) {
    return pogo__paged_at(&work->records, (uint32_t)index);
}

static bool covers_a_record(const hunt *work, uint64_t key, const void *state) {
    const int32_t list = pogo__world_find(&work->list_index, key);
    for (int32_t at = list == NONE ? NONE : pogo__number_at(&work->lists, (size_t)list); at != NONE;
         at = record_at(work, at)->next) {
        if (pogo__covers(work->world, state, record_at(work, at) + 1)) {
            return true;
        }
    }
    return false;
}

static void add_record(hunt *work, uint64_t key, const void *state) {
    pogo__world *world = work->world;
    record *added = pogo__world_item(world, &work->records, work->record_count);
    int32_t *first = added ? pogo__world_head(world, &work->list_index, &work->lists, key) : NULL;
    if (!first) {
        return;
    }
    added->next = *first;
    *first = work->record_count++;
    memcpy(added + 1, state, world->local.sim->state_size);
}

static bool is_known_safe(pogo__spot spot, const void *state, void *user) {
    const hunt *work = user;
    return pogo__check_goes_on(work->world->check) && covers_a_record(work, spot.key, state);
}

static uint64_t stuck_key(const hunt *work, pogo__spot spot, const void *state) {
    return pogo_hash_add(spot.key, pogo__progress_of(work->world, state).id);
}

static void learn_from(hunt *work, const pogo__tour *tour) {
    for (int32_t at = tour->win; at != NONE; at = pogo__visit_at(tour, at)->parent) {
        const pogo__spot spot = pogo__visit_spot(tour, at);
        if (!is_known_safe(spot, pogo__holding_of(tour, at), work)) {
            add_record(work, spot.key, pogo__holding_of(tour, at));
        }
    }
    for (int32_t i = 0; tour->win == NONE && i < (int32_t)tour->visit_index.count; i++) {
        bool is_new;
        const uint64_t key = stuck_key(work, pogo__visit_spot(tour, i), pogo__holding_of(tour, i));
        pogo__world_number(work->world, &work->stuck, key, &is_new);
    }
}

static void be_unsure(const hunt *work, const char *because) {
    pogo_check_report *report = &work->world->check->report;
    if (!report->locks_unsure_because) {
        report->locks_unsure_because = because;
    }
}

// Where a fight leaves it undecided, he is taken to win it and find a way on.
static void explain_doubt(const hunt *work, const pogo__tour *tour) {
    pogo_check *check = work->world->check;
    bool has_fight = false;
    for (size_t i = 0; i < tour->unsettled.count; i++) {
        const int32_t room =
            pogo__visit_spot(tour, ((const pogo__doubt *)tour->unsettled.items)[i].visit).room;
        check->rooms[room].is_fight_assumed |= check->model.rooms[room].has_fight;
        has_fight |= check->model.rooms[room].has_fight;
    }
    if (!has_fight) {
        be_unsure(work, "from some place no way on was found, and none was ruled out");
    }
}

static void condemn(hunt *work, const pogo__tour *tour) {
    pogo__world *world = work->world;
    pogo__reach reach = {0};
    for (int32_t i = 0; i < (int32_t)tour->visit_index.count &&
                        pogo__reach_find(world, pogo__visit_at(tour, i)->vertex, &reach);
         i++) {
        for (size_t at = 0; at < reach.vertices.count; at++) {
            bool is_new;
            const pogo__vertex *vertex =
                pogo__vertex_at(world, pogo__number_at(&reach.vertices, at));
            pogo__world_number(world, &work->condemned, vertex->spot.key, &is_new);
        }
    }
    pogo__reach_free(&reach);
}

typedef enum attempt {
    ATTEMPT_ALIVE,
    ATTEMPT_DYING,
    ATTEMPT_LAST, // the same, and failure condemns all that he can get to
} attempt;

static pogo_verdict escape(hunt *work, const void *state, uint32_t held, attempt how) {
    pogo__world *world = work->world;
    pogo__world_let_die(world, how != ATTEMPT_ALIVE);
    const pogo__tour_options options = {
        .state = state, .held = held, .is_safe = is_known_safe, .user = work};
    pogo__tour *tour = pogo__tour_create(world, &options);
    const pogo_verdict verdict = tour ? pogo__tour_run(tour) : POGO_VERDICT_UNDECIDED;
    if (tour && pogo__check_goes_on(world->check)) {
        if (how == ATTEMPT_ALIVE) {
            learn_from(work, tour);
        } else if (verdict == POGO_VERDICT_UNDECIDED) {
            explain_doubt(work, tour);
        } else if (verdict == POGO_VERDICT_NO_ROUTE && how == ATTEMPT_LAST) {
            condemn(work, tour);
        }
    }
    pogo__tour_free(tour);
    pogo__world_let_die(world, false);
    return verdict;
}

static bool finishes_alive(hunt *work, const void *state, uint32_t held) {
    const pogo__spot spot = pogo__spot_of(work->world, state);
    return is_known_safe(spot, state, work) ||
           (pogo__world_find(&work->stuck, stuck_key(work, spot, state)) == NONE &&
            escape(work, state, held, ATTEMPT_ALIVE) == POGO_VERDICT_SOLVED);
}

static void add_lock(hunt *work, pogo__walk *walk) {
    pogo__world *world = work->world;
    pogo__lock *lock = pogo__array_add(&world->locks, 1, sizeof *lock, NULL);
    if (!lock) {
        world->check->resources.budget.is_exhausted = true;
        return;
    }
    *lock = (pogo__lock){.spot = pogo__spot_of(world, walk->state), .inputs = walk->inputs};
    walk->inputs = (pogo__array){0};
}

// Plays the way to a state like `suspect`, and asks again there.
static void confirm(hunt *work, const pogo__tour *tour, int32_t visit, const void *suspect) {
    pogo__world *world = work->world;
    pogo__walk walk;
    bool has_arrived = pogo__walk_begin(&walk, world, world->check->start, 0);
    walk.is_exact = true;
    has_arrived = has_arrived && pogo__walk_tour(&walk, tour, visit) &&
                  pogo__walk_leg(&walk, (pogo__leg){.end = LEG_TO_LIKE, .like = suspect});
    if (!has_arrived) {
        be_unsure(work, "the way into a place that seems to be one could not be played");
    } else if (escape(work, walk.state, walk.held, ATTEMPT_LAST) == POGO_VERDICT_NO_ROUTE) {
        add_lock(work, &walk);
    }
    pogo__walk_free(&walk);
}

// Returns whether he can finish from there alive.
static bool clear(hunt *work, const pogo__tour *tour, int32_t visit, const void *state,
                  uint32_t held) {
    const bool finishes = finishes_alive(work, state, held);
    if (!finishes && escape(work, state, held, ATTEMPT_DYING) == POGO_VERDICT_NO_ROUTE) {
        confirm(work, tour, visit, state);
    }
    return finishes;
}

// Most sinks have a short way to somewhere safe, which is then added to the graph.
static bool clear_sink(hunt *work, const pogo__tour *tour, int32_t visit, int32_t vertex) {
    pogo__world *world = work->world;
    pogo__crossing *sink =
        pogo__paged_at(&world->sinks, (uint32_t)pogo__vertex_at(world, vertex)->sink);
    pogo__carry(world, work->state, sink, pogo__holding_of(tour, visit));
    if (is_known_safe(pogo__spot_of(world, work->state), work->state, work)) {
        return true;
    }
    pogo__walk walk = {0};
    const bool is_out =
        !sink->is_banned && pogo__walk_begin(&walk, world, work->state, sink->held) &&
        pogo__walk_leg(&walk, (pogo__leg){LEG_TO_MARKED, .marks = &work->safe_vertices});
    sink->is_banned = !is_out;
    if (is_out) {
        pogo__heal(world, walk.state);
        pogo__edge_add(world, vertex, pogo__vertex_of(world, world->healed), false);
    }
    pogo__walk_free(&walk);
    return is_out || clear(work, tour, visit, work->state, sink->held);
}

// To touch one changes what dying does.
static void look_into_checkpoint(hunt *work, const pogo__tour *tour, int32_t visit,
                                 int32_t vertex) {
    pogo__world *world = work->world;
    const uint32_t held = pogo__visit_state(tour, visit, work->state);
    pogo__walk walk;
    if (pogo__walk_begin(&walk, world, work->state, held) &&
        pogo__walk_leg(&walk, (pogo__leg){LEG_TO_VERTEX, .vertex = vertex}) &&
        pogo__can_linger(world->check, walk.state)) {
        clear(work, tour, visit, walk.state, walk.held);
    }
    pogo__walk_free(&walk);
}

// NULL for what has been added to the graph since the visit was taken in hand.
static bool *mark_of(const hunt *work, int32_t index, bool is_crossing) {
    const pogo__array *marks = is_crossing ? &work->safe_crossings : &work->safe_vertices;
    return (size_t)index < marks->count ? (bool *)marks->items + index : NULL;
}

static bool leads_to_safety(const hunt *work, const pogo__vertex *vertex) {
    bool is_safe = vertex->wins;
    for (int32_t at = vertex->first_edge; !is_safe && at != NONE;
         at = pogo__edge_at(work->world, at)->next) {
        const pogo__edge *edge = pogo__edge_at(work->world, at);
        const bool *mark = mark_of(work, edge->to, edge->is_crossing);
        is_safe = mark && *mark;
    }
    return is_safe;
}

static void spread_safety(hunt *work) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = work->reach.vertices.count; i-- > 0;) {
            const int32_t vertex = pogo__number_at(&work->reach.vertices, i);
            bool *mark = mark_of(work, vertex, false);
            if (!*mark && leads_to_safety(work, pogo__vertex_at(work->world, vertex))) {
                *mark = true;
                has_changed = true;
            }
        }
    }
}

static bool grow_marks(hunt *work, pogo__array *marks, size_t count) {
    const bool has_grown =
        count <= marks->count || pogo__array_add(marks, count - marks->count, sizeof(bool), NULL);
    work->world->check->resources.budget.is_exhausted |= !has_grown;
    return has_grown;
}

static void clear_crossings(hunt *work, const void *holder) {
    pogo__world *world = work->world;
    for (size_t i = 0; i < work->reach.crossings.count && pogo__check_goes_on(world->check); i++) {
        const int32_t crossing = pogo__number_at(&work->reach.crossings, i);
        pogo__cross(world, work->next, crossing, holder);
        *mark_of(work, crossing, true) =
            finishes_alive(work, work->next, pogo__crossing_at(world, crossing)->held);
    }
}

static void forget_marks(hunt *work) {
    for (size_t i = 0; i < work->reach.crossings.count; i++) {
        *mark_of(work, pogo__number_at(&work->reach.crossings, i), true) = false;
    }
    for (size_t i = 0; i < work->reach.vertices.count; i++) {
        *mark_of(work, pogo__number_at(&work->reach.vertices, i), false) = false;
    }
}

static bool is_by_checkpoint(const pogo__world *world, pogo__spot spot) {
    const pogo__room_maps *maps = &world->search->rooms[spot.room];
    const pogo_vec2 tile = pogo__tile_at(world->local.rooms[spot.room].bounds, spot.tile);
    const pogo_rect around = pogo_rect_grow((pogo_rect){tile.x, tile.y, 1, 1}, CHECKPOINT_REACH);
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        const pogo_check_target *target = &world->local.targets[i];
        if (target->role == POGO_ROLE_CHECKPOINT && pogo_rect_overlaps(target->area, around)) {
            return true;
        }
    }
    return false;
}

static bool goes_on(const hunt *work) {
    return pogo__check_goes_on(work->world->check) && work->world->locks.count < MOST_LOCKS;
}

static bool is_suspect(const hunt *work, int32_t vertex) {
    return goes_on(work) && !*mark_of(work, vertex, false) &&
           pogo__world_find(&work->condemned, pogo__vertex_at(work->world, vertex)->spot.key) ==
               NONE;
}

// What leads only into another room is left to the visits to that one.
static void look_into_places(hunt *work, const pogo__tour *tour, int32_t visit) {
    pogo__world *world = work->world;
    for (size_t i = 0; i < work->reach.vertices.count; i++) {
        const int32_t vertex = pogo__number_at(&work->reach.vertices, i);
        if (pogo__vertex_at(world, vertex)->sink != NONE && is_suspect(work, vertex) &&
            clear_sink(work, tour, visit, vertex)) {
            *mark_of(work, vertex, false) = true;
            spread_safety(work);
        }
    }
    for (size_t i = 0; i < work->reach.vertices.count; i++) {
        const int32_t index = pogo__number_at(&work->reach.vertices, i);
        const pogo__vertex *vertex = pogo__vertex_at(world, index);
        if (vertex->can_stay && is_suspect(work, index) && is_by_checkpoint(world, vertex->spot)) {
            look_into_checkpoint(work, tour, visit, index);
        }
    }
    const uint32_t held = pogo__visit_state(tour, visit, work->state);
    if (is_suspect(work, pogo__visit_at(tour, visit)->vertex) &&
        pogo__visit_spot(tour, visit).is_standing && pogo__can_linger(world->check, work->state)) {
        clear(work, tour, visit, work->state, held);
    }
}

static void examine(hunt *work, const pogo__tour *tour, int32_t visit) {
    pogo__world *world = work->world;
    const int32_t vertex = pogo__visit_at(tour, visit)->vertex;
    const void *holder = pogo__holding_of(tour, visit);
    if (covers_a_record(work, pogo__vertex_at(world, vertex)->key, holder) ||
        !pogo__reach_find(world, vertex, &work->reach) ||
        !grow_marks(work, &work->safe_vertices, world->vertex_index.count) ||
        !grow_marks(work, &work->safe_crossings, world->crossing_index.count)) {
        return;
    }
    clear_crossings(work, holder);
    spread_safety(work);
    look_into_places(work, tour, visit);
    add_record(work, pogo__vertex_at(world, vertex)->key, holder);
    forget_marks(work);
}

static void examine_all(hunt *work, pogo__tour *tour) {
    while (goes_on(work)) {
        const int32_t visit = pogo__tour_step(tour);
        if (visit == NONE || !goes_on(work)) {
            break;
        }
        examine(work, tour, visit);
    }
    if (work->world->locks.count == MOST_LOCKS) {
        be_unsure(work, "only the first 20 are sought");
    }
    if (tour->is_cut_short || tour->has_skipped_sets) {
        be_unsure(work, "there are too many sets of things to take for each to be tried");
    }
    const pogo__tour *main = work->world->main;
    for (int32_t i = 0; i < (int32_t)main->visit_index.count && goes_on(work); i++) {
        if (!pogo__visit_at(main, i)->is_covered) {
            examine(work, main, i);
        }
    }
}

pogo__search *pogo__locks_ask(pogo_check *check) {
    pogo__world *world = check->world;
    if (!check->options.traps || check->report.verdict != POGO_VERDICT_SOLVED) {
        return NULL;
    }
    const size_t stride = pogo__state_stride(&check->model);
    hunt work = {.world = world,
                 .records = pogo__paged_make(sizeof(record) + stride),
                 .state = pogo__world_allocate(world, stride),
                 .next = pogo__world_allocate(world, stride)};
    pogo__tour *tour = pogo__tour_create(
        world, &(pogo__tour_options){.state = check->start, .is_exhaustive = true});
    if (tour) {
        examine_all(&work, tour);
    }
    pogo__tour_free(tour);
    pogo__world_free_shelf(world, &work.records);
    pogo__world_free_index(world, &work.list_index);
    pogo__world_free_index(world, &work.stuck);
    pogo__world_free_index(world, &work.condemned);
    pogo__array_free(&work.lists);
    pogo__array_free(&work.safe_vertices);
    pogo__array_free(&work.safe_crossings);
    pogo__reach_free(&work.reach);
    free(work.state);
    free(work.next);
    return NULL;
}
