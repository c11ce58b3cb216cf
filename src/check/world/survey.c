// Searches one room from one state, and adds what is found to the graph. A flight into the next
// room is followed until he lands, so that no jump is lost at an edge.
#include <string.h>

#include "check/search/parts.h"
#include "check/stock/model.h"
#include "check/world/world.h"

// The effort that each may spend without finding anything new.
enum {
    COARSE_PATIENCE = 500 * 1000,
    FINE_PATIENCE = 3 * 1000 * 1000,
    UNSURE_PATIENCE = 1000 * 1000, // where running dry would prove nothing anyway
    EDGE_PATIENCE = 300 * 1000,
};

enum {
    TRIES_AFTER_VERDICT = 3,
    EFFORT_A_LOOK = 20 * 1000, // at what he has got
};

typedef struct survey {
    pogo__world *world;
    int32_t start; // its vertex
    int32_t home;
    bool starts_in_flight;
    bool stops_at_known;
    bool has_won;
    pogo__array rooms_entered; // of int32_t
    pogo__array passed; // of int32_t: the openings by which he has left, and the items with which
} survey;

static const pogo__place *place_at(const pogo__search *search, int32_t index) {
    return (const pogo__place *)search->places.items + index;
}

static int32_t vertex_of_place(const survey *work, int32_t index) {
    if (index == NO_PLACE) {
        return work->start;
    }
    const pogo__search *search = work->world->search;
    const pogo__place *place = place_at(search, index);
    const int32_t room = pogo__region_at(search, place->region)->room;
    // Where he bounces in the next room is a part of this one's graph, and not of that one's.
    const uint64_t key =
        room == work->home ? place->key : pogo_hash_add(place->key, (uint64_t)work->home);
    return pogo__vertex_find(work->world, key, pogo__spot_at(room, place->tile));
}

static void note_room(survey *work, int32_t room) {
    pogo_check *check = work->world->check;
    if (room == work->home || pogo__holds(&work->rooms_entered, room)) {
        return;
    }
    pogo__world_push(work->world, &work->rooms_entered, room);
    if (work->world->records && !check->rooms[room].is_reached) {
        check->rooms[room].is_reached = true;
        check->report.rooms_reached++;
    }
}

// A crossing's sample holds good only for the progress that it was made with.
static uint64_t key_of_crossing(const survey *work, const pogo__arrival *arrival, int32_t opening) {
    const pogo__world *world = work->world;
    const pogo__search *search = world->search;
    const int32_t region = arrival->from == NO_PLACE ? 0 : place_at(search, arrival->from)->region;
    const uint64_t progress = pogo__progress_of(world, arrival->state).id;
    const uint64_t from = pogo_hash_add(pogo__region_at(search, region)->key, (uint64_t)opening);
    return pogo__vertex_key(world, pogo_hash_add(from, progress),
                            pogo__spot_of(world, arrival->state));
}

// It is taken to be the one nearest to where he last stood. He may have fallen right through the
// room beyond it, unless he has come back to life somewhere.
static int32_t opening_for(const survey *work, int32_t from, int32_t room) {
    const pogo__spot spot = pogo__vertex_at(work->world, from)->spot;
    const int32_t opening = pogo__opening_near(work->world, spot, room);
    return opening != NONE || work->world->is_mortal ? opening
                                                     : pogo__opening_near(work->world, spot, NONE);
}

static void note_passed(survey *work, int32_t target) {
    if (!pogo__holds(&work->passed, target)) {
        pogo__world_push(work->world, &work->passed, target);
    }
}

static void note_carried(survey *work, const void *state) {
    const pogo__world *world = work->world;
    for (size_t i = 0; i < world->lacked.count; i++) {
        const int32_t target = pogo__number_at(&world->lacked, i);
        if (world->local.targets[target].name && pogo__is_spent(&world->local, state, target)) {
            note_passed(work, target);
        }
    }
}

static void add_crossing(survey *work, const pogo__arrival *arrival) {
    pogo__world *world = work->world;
    const int32_t from = vertex_of_place(work, arrival->from);
    pogo__crossing *next =
        pogo__world_item(world, &world->crossings, (int32_t)world->crossing_index.count);
    if (from == NONE || !next) {
        return;
    }
    const int32_t opening = opening_for(work, from, arrival->hero->room);
    bool is_new;
    const int32_t index = pogo__world_number(world, &world->crossing_index,
                                             key_of_crossing(work, arrival, opening), &is_new);
    note_passed(work, opening);
    note_carried(work, arrival->state);
    if (is_new) {
        *next = (pogo__crossing){.home = work->home, .opening = opening, .held = arrival->held};
        memcpy(pogo__sample_of(next), arrival->state, world->local.sim->state_size);
    }
    if (index != NONE) {
        pogo__edge_add(world, from, index, true);
    }
}

static void add_win(survey *work, const pogo__arrival *arrival) {
    const int32_t from = vertex_of_place(work, arrival->from);
    work->has_won = true;
    if (from != NONE) {
        pogo__vertex_at(work->world, from)->wins = true;
    }
}

static bool is_known(const survey *work, const pogo__arrival *arrival) {
    const pogo__world *world = work->world;
    const pogo_irect bounds = world->local.rooms[work->home].bounds;
    const size_t tile = pogo__cell_of_feet(bounds, 0, arrival->hero->body.box);
    const pogo__spot spot = pogo__spot_at(work->home, (uint32_t)tile);
    const int32_t vertex =
        pogo__world_find(&world->vertex_index, pogo__vertex_key(world, arrival->place_key, spot));
    return vertex != NONE && pogo__vertex_at(world, vertex)->is_surveyed;
}

// Whether he has stood in the same tile unhurt, and otherwise alike.
static bool is_needlessly_hurt(const survey *work, const pogo__arrival *arrival) {
    const pogo__world *world = work->world;
    const pogo_check_model *model = &world->local;
    const pogo__room_maps *maps = &world->search->rooms[work->home];
    if (!model->world.carry || !arrival->hero->is_standing) {
        return false;
    }
    const int32_t owner =
        maps->claims[pogo__cell_of_feet(maps->bounds, 0, arrival->hero->body.box)].region - 1;
    if (owner < 0 || pogo__region_at(world->search, owner)->rank <= arrival->rank) {
        return false;
    }
    pogo__heal(world, arrival->state);
    const pogo_check_progress unhurt = model->progress(world->healed, model->user);
    return !unhurt.is_in_fight &&
           unhurt.id ==
               model->progress(pogo__region_at(world->search, owner)->sample, model->user).id;
}

static pogo__ruling judge(const pogo__arrival *arrival, void *user) {
    survey *work = user;
    note_room(work, arrival->hero->room);
    if (arrival->has_won) {
        add_win(work, arrival);
        return RULING_DROP;
    }
    if (pogo__is_astray(work->world, arrival->hero)) {
        return RULING_DROP;
    }
    if (pogo__has_left(work->world, work->home, arrival->hero)) {
        add_crossing(work, arrival);
        return RULING_DROP;
    }
    if (is_needlessly_hurt(work, arrival)) {
        const int32_t from = vertex_of_place(work, arrival->from);
        const int32_t to = pogo__vertex_of(work->world, work->world->healed);
        if (from != NONE && to != NONE) {
            pogo__edge_add(work->world, from, to, false);
        }
        return RULING_DROP;
    }
    return work->stops_at_known && pogo__has_a_hold(arrival->hero) && is_known(work, arrival)
               ? RULING_KNOWN
               : RULING_GO_ON;
}

// An item of a game's own kind may be taken with no event to say so.
static bool is_taken(const pogo__search *search, int32_t target) {
    const pogo_check_model *model = search->model;
    bool is_spent = false;
    for (int32_t i = 1; !is_spent && i < (int32_t)search->regions.count; i++) {
        is_spent |= pogo__is_spent(model, pogo__region_at(search, i)->sample, target);
    }
    return is_spent && !pogo__is_spent(model, pogo__region_at(search, 0)->sample, target);
}

static void record_targets(const survey *work, int32_t room) {
    const pogo__search *search = work->world->search;
    const pogo__room_maps *maps = &search->rooms[room];
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        work->world->check->is_reached[i] |=
            search->is_reached[i] || (search->model->targets[i].name && is_taken(search, i));
    }
}

static bool add_place(const survey *work, int32_t place, pogo__array *vertices) {
    pogo__world *world = work->world;
    const int32_t index = vertex_of_place(work, place);
    if (index == NONE) {
        return false;
    }
    pogo__vertex *vertex = pogo__vertex_at(world, index);
    if (work->starts_in_flight) {
        pogo__edge_add(world, work->start, index, false);
    }
    vertex->can_stay |= place_at(world->search, place)->anchor >= 0;
    vertex->is_surveyed |= vertex->spot.room == work->home;
    return pogo__world_push(world, vertices, index);
}

static void add_places(const survey *work) {
    pogo__world *world = work->world;
    const pogo__search *search = world->search;
    const pogo__place_edge *edges = search->edges.items;
    pogo__array vertices = {0};
    bool is_sound = true;
    for (int32_t i = 0; is_sound && i < (int32_t)search->places.count; i++) {
        is_sound = add_place(work, i, &vertices);
    }
    for (size_t i = 0; is_sound && i < search->edges.count; i++) {
        pogo__edge_add(world, pogo__number_at(&vertices, (size_t)edges[i].from),
                       pogo__number_at(&vertices, (size_t)edges[i].to), false);
    }
    if (is_sound && world->check->options.traps && !world->is_mortal) {
        pogo__sinks_keep(world, &vertices);
    }
    pogo__array_free(&vertices);
}

static survey begin(pogo__world *world, int32_t vertex, const void *state, uint32_t held) {
    world->search->keeps_places = true;
    pogo__search_start(world->search, state, held);
    return (survey){.world = world,
                    .start = vertex,
                    .starts_in_flight = !world->local.hero(state, world->local.user).is_standing,
                    .home = pogo__vertex_at(world, vertex)->spot.room};
}

static void end(survey *work) {
    pogo__world *world = work->world;
    if (pogo__check_goes_on(world->check)) {
        add_places(work);
        pogo__vertex_at(world, work->start)->is_surveyed = true;
    }
    if (world->records && world->search->status < SEARCH_STATE_LIMIT) {
        record_targets(work, work->home);
        for (size_t i = 0; i < work->rooms_entered.count; i++) {
            record_targets(work, pogo__number_at(&work->rooms_entered, i));
        }
    }
    pogo__array_free(&work->rooms_entered);
    pogo__array_free(&work->passed);
}

// At the check's `wanted`.
static void aim(survey *work, pogo__goal goal, pogo__tier_id last_tier, uint64_t patience) {
    pogo__search_aim(work->world->search, &(pogo__aim){.goal = goal,
                                                       .wanted = work->world->check->wanted,
                                                       .last_tier = last_tier,
                                                       .patience = patience,
                                                       .is_one_room = true,
                                                       .allows_deaths = work->world->is_mortal,
                                                       .judge = judge,
                                                       .user = work});
}

static void want_nothing(const survey *work) {
    memset(work->world->check->wanted, false, (size_t)work->world->local.target_count);
}

static void scout(survey *work) {
    want_nothing(work);
    aim(work, GOAL_GROUND, TIER_JUMPS, 0);
    pogo__check_drive(work->world->check, work->world->search);
}

void pogo__survey(pogo__world *world, int32_t vertex, const void *state, uint32_t held) {
    survey work = begin(world, vertex, state, held);
    work.stops_at_known = true;
    world->lacked.count = 0;
    scout(&work);
    end(&work);
}

// An item is of no use until he has got out of the room with it.
static bool is_being_carried(const survey *work, int32_t index) {
    const pogo__search *search = work->world->search;
    return search->model->targets[index].name && !pogo__holds(&work->passed, index) &&
           is_taken(search, index);
}

static bool has_got(const survey *work, int32_t index) {
    const pogo__search *search = work->world->search;
    const pogo_check_target *target = &search->model->targets[index];
    if (pogo__is_opening(target)) {
        return pogo__holds(&work->passed, index);
    }
    if (target->role == POGO_ROLE_EXIT) {
        return work->has_won;
    }
    if (is_being_carried(work, index)) {
        return false;
    }
    const bool is_collected = target->role == POGO_ROLE_COIN || target->role == POGO_ROLE_KEY;
    const bool needs_only_touch = is_collected || !search->model->is_spent;
    return (needs_only_touch && search->is_reached[index]) || is_taken(search, index);
}

static bool is_mere_coin(const pogo__world *world, int32_t index) {
    const pogo_check_target *target = &world->local.targets[index];
    return target->role == POGO_ROLE_COIN && !target->makes_progress;
}

static void want_ways_out(const survey *work) {
    const pogo__world *world = work->world;
    const pogo__room_maps *maps = &world->search->rooms[work->home];
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        world->check->wanted[i] |= pogo__is_opening(&world->local.targets[i]);
    }
}

// Wants the coins, or the rest, that are still lacked. Returns how many steps those are from being
// got: two for each, or one for an item that he has only to carry out.
static int32_t want_lacked(const survey *work, bool wants_coins) {
    const pogo__world *world = work->world;
    int32_t count = 0;
    want_nothing(work);
    for (size_t i = 0; i < world->lacked.count; i++) {
        const int32_t target = pogo__number_at(&world->lacked, i);
        if (is_mere_coin(world, target) != wants_coins || has_got(work, target)) {
            continue;
        }
        if (is_being_carried(work, target)) {
            want_ways_out(work);
            count++;
        } else {
            world->check->wanted[target] = true;
            count += 2;
        }
    }
    return count;
}

// It aims afresh whenever he has got something.
static pogo__search_status seek(survey *work, pogo__tier_id last_tier, uint64_t patience) {
    pogo_check *check = work->world->check;
    pogo__search *search = work->world->search;
    int32_t aimed_at = 0;
    while (search->status < SEARCH_STATE_LIMIT && pogo__check_goes_on(check)) {
        const int32_t count = want_lacked(work, false);
        if (count == 0) {
            return SEARCH_SUCCEEDED;
        }
        if (count != aimed_at) {
            aim(work, GOAL_WIN, last_tier, patience);
            aimed_at = count;
        } else if (search->status != SEARCH_RUNNING) {
            break;
        }
        pogo__search_run(search, check->resources.effort + EFFORT_A_LOOK);
    }
    return pogo__check_drive(check, search);
}

static void seek_coins(survey *work, pogo__tier_id last_tier, uint64_t patience) {
    pogo_check *check = work->world->check;
    if (work->world->search->status < SEARCH_STATE_LIMIT && want_lacked(work, true) > 0) {
        aim(work, GOAL_ALL, last_tier, patience);
        const pogo__search_status status = pogo__check_drive(check, work->world->search);
        check->has_coarse_miss |= status == SEARCH_GAVE_UP && last_tier == TIER_FINEST;
    }
}

// `fact` is a pogo__depth or a pogo__finding.
static uint64_t sought_key(int32_t root, int32_t target, uint32_t fact) {
    return pogo_hash_add(pogo_hash_add(pogo_hash_add(0, fact), (uint64_t)root), (uint64_t)target);
}

bool pogo__has_found(const pogo__world *world, int32_t root, int32_t target,
                     pogo__finding finding) {
    return pogo__world_find(&world->sought, sought_key(root, target, finding)) != NONE;
}

// Returns whether that is new.
static bool note_sought(pogo__world *world, int32_t root, int32_t target, uint32_t fact) {
    bool is_new;
    pogo__world_number(world, &world->sought, sought_key(root, target, fact), &is_new);
    return is_new;
}

// `by_walls` needs no scouting first.
static bool is_hopeless(survey *work, int32_t target, bool by_walls) {
    pogo__world *world = work->world;
    pogo__search *search = world->search;
    const pogo__stock_model *stock = world->check->stock;
    want_nothing(work);
    world->check->wanted[target] = true;
    aim(work, GOAL_WIN, TIER_FINEST, 0);
    if (search->status != SEARCH_RUNNING || is_being_carried(work, target) ||
        (stock && stock->has_guessed)) {
        return false;
    }
    return by_walls ? pogo__search_refutes(search, pogo__region_at(search, 0)->sample,
                                           world->check->wanted, true)
                    : !pogo__search_has_hope(search);
}

// Settles what he has got or the bound rules out, and leaves the rest as lacked.
static void drop_hopeless(survey *work, int32_t root, bool by_walls) {
    pogo__world *world = work->world;
    int32_t *lacked = world->lacked.items;
    size_t kept = 0;
    for (size_t i = 0; i < world->lacked.count && pogo__check_goes_on(world->check); i++) {
        if ((!by_walls && has_got(work, lacked[i])) || is_hopeless(work, lacked[i], by_walls)) {
            note_sought(world, root, lacked[i], DEPTH_FINEST);
            note_sought(world, root, lacked[i], FINDING_SETTLED);
            note_sought(world, root, lacked[i], by_walls ? FINDING_WALLED_OFF : FINDING_SETTLED);
        } else {
            lacked[kept++] = lacked[i];
        }
    }
    world->lacked.count = kept;
    want_nothing(work);
}

// After the verdict, each thing gets only so many tries, which the most progress has first.
static void drop_worn(pogo__world *world, pogo__depth depth) {
    int32_t *lacked = world->lacked.items;
    size_t kept = 0;
    for (size_t i = 0; i < world->lacked.count; i++) {
        bool has_turn = false;
        for (int32_t turn = 1; !has_turn && turn <= TRIES_AFTER_VERDICT; turn++) {
            has_turn = note_sought(world, -turn, lacked[i], depth);
        }
        lacked[kept] = lacked[i];
        kept += has_turn;
    }
    world->lacked.count = kept;
}

static void settle(survey *work, int32_t root) {
    pogo__world *world = work->world;
    pogo_check *check = world->check;
    const bool is_sure = !world->local.unsure_because || world->local.rooms[work->home].is_sure;
    const bool has_run_dry = is_sure &&
                             seek(work, TIER_TIMED_EASY, FINE_PATIENCE) == SEARCH_EXHAUSTED &&
                             !world->search->has_skipped_moves;
    const bool is_exhaustive = seek(work, TIER_FINEST, UNSURE_PATIENCE) != SEARCH_GAVE_UP;
    const pogo__tier_id done = is_exhaustive ? TIER_FINEST : TIER_EASY;
    if (has_run_dry && done < world->tier_done) {
        world->tier_done = done;
    }
    seek_coins(work, TIER_FINEST, check->options.exact_coins && is_sure ? 0 : UNSURE_PATIENCE);
    for (size_t i = 0; i < world->lacked.count && pogo__check_goes_on(check); i++) {
        const int32_t target = pogo__number_at(&world->lacked, i);
        if (is_mere_coin(world, target) ? is_sure : has_run_dry) {
            note_sought(world, root, target, FINDING_SETTLED);
        }
    }
}

static void try_edges(survey *work) {
    pogo__world *world = work->world;
    for (size_t i = 0; i < world->lacked.count; i++) {
        world->check->wanted[pogo__number_at(&world->lacked, i)] = true;
    }
    aim(work, GOAL_WIN, TIER_FINEST, EDGE_PATIENCE);
    pogo__check_drive(world->check, world->search);
}

static void seek_closely(survey *work, int32_t root, pogo__depth depth, bool is_fight) {
    pogo__world *world = work->world;
    scout(work);
    drop_hopeless(work, root, false);
    if (world->records && world->check->report.verdict == POGO_VERDICT_SOLVED) {
        drop_worn(world, depth);
    }
    if (depth == DEPTH_WAITS) {
        seek(work, TIER_WAITS, is_fight ? FINE_PATIENCE : COARSE_PATIENCE);
        seek_coins(work, TIER_WAITS, COARSE_PATIENCE);
    } else {
        settle(work, root);
    }
    drop_hopeless(work, root, false);
}

void pogo__survey_closely(pogo__world *world, int32_t root, const void *state, uint32_t held,
                          pogo__depth depth) {
    int32_t *lacked = world->lacked.items;
    size_t kept = 0;
    for (size_t i = 0; i < world->lacked.count; i++) {
        lacked[kept] = lacked[i];
        kept += note_sought(world, root, lacked[i], depth);
    }
    world->lacked.count = kept;
    const int32_t vertex = kept > 0 ? pogo__vertex_of(world, state) : NONE;
    if (vertex == NONE) {
        return;
    }
    pogo__vertex_at(world, root)->is_root = true;
    survey work = begin(world, vertex, state, held);
    drop_hopeless(&work, root, true);
    if (world->lacked.count == 0) {
        return;
    }
    if (depth == DEPTH_EDGES) {
        scout(&work);
        try_edges(&work);
    } else {
        seek_closely(&work, root, depth, pogo__progress_of(world, state).is_in_fight);
    }
    scout(&work);
    end(&work);
}
