// A close search of one room for what the graph lacks, until that is got or ruled out.
#include "check/search/parts.h"
#include "check/stock/model.h"
#include "check/world/survey.h"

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

// An item is of no use until he has got out of the room with it.
static bool is_being_carried(const pogo__survey_work *work, int32_t index) {
    const pogo__search *search = work->world->search;
    return search->model->targets[index].name && !pogo__holds(&work->passed, index) &&
           pogo__has_taken(search, index);
}

static bool has_got(const pogo__survey_work *work, int32_t index) {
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
    return (needs_only_touch && search->is_reached[index]) || pogo__has_taken(search, index);
}

static bool is_mere_coin(const pogo__world *world, int32_t index) {
    const pogo_check_target *target = &world->local.targets[index];
    return target->role == POGO_ROLE_COIN && !target->makes_progress;
}

static void want_ways_out(const pogo__survey_work *work) {
    const pogo__world *world = work->world;
    const pogo__room_maps *maps = &world->search->rooms[work->home];
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        world->check->wanted[i] |= pogo__is_opening(&world->local.targets[i]);
    }
}

// Wants the coins, or the rest, that are still lacked. Returns how many steps those are from being
// got: two for each, or one for an item that he has only to carry out.
static int32_t want_lacked(const pogo__survey_work *work, bool wants_coins) {
    const pogo__world *world = work->world;
    int32_t count = 0;
    pogo__survey_want_nothing(work);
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
static pogo__search_status seek(pogo__survey_work *work, pogo__tier_id last_tier,
                                uint64_t patience) {
    pogo_check *check = work->world->check;
    pogo__search *search = work->world->search;
    int32_t aimed_at = 0;
    while (search->status < SEARCH_STATE_LIMIT && pogo__check_goes_on(check)) {
        const int32_t count = want_lacked(work, false);
        if (count == 0) {
            return SEARCH_SUCCEEDED;
        }
        if (count != aimed_at) {
            pogo__survey_aim(work, GOAL_WIN, last_tier, patience);
            aimed_at = count;
        } else if (search->status != SEARCH_RUNNING) {
            break;
        }
        pogo__search_run(search, check->resources.effort + EFFORT_A_LOOK);
    }
    return pogo__check_drive(check, search);
}

static void seek_coins(pogo__survey_work *work, pogo__tier_id last_tier, uint64_t patience) {
    pogo_check *check = work->world->check;
    if (work->world->search->status < SEARCH_STATE_LIMIT && want_lacked(work, true) > 0) {
        pogo__survey_aim(work, GOAL_ALL, last_tier, patience);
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
static bool is_hopeless(pogo__survey_work *work, int32_t target, bool by_walls) {
    pogo__world *world = work->world;
    pogo__search *search = world->search;
    const pogo__stock_model *stock = world->check->stock;
    pogo__survey_want_nothing(work);
    world->check->wanted[target] = true;
    pogo__survey_aim(work, GOAL_WIN, TIER_FINEST, 0);
    if (search->status != SEARCH_RUNNING || is_being_carried(work, target) ||
        (stock && stock->has_guessed)) {
        return false;
    }
    return by_walls ? pogo__search_refutes(search, pogo__region_at(search, 0)->sample,
                                           world->check->wanted, true)
                    : !pogo__search_has_hope(search);
}

// Settles what he has got or the bound rules out, and leaves the rest as lacked.
static void drop_hopeless(pogo__survey_work *work, int32_t root, bool by_walls) {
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
    pogo__survey_want_nothing(work);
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

static void settle(pogo__survey_work *work, int32_t root) {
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

static void try_edges(pogo__survey_work *work) {
    pogo__world *world = work->world;
    for (size_t i = 0; i < world->lacked.count; i++) {
        world->check->wanted[pogo__number_at(&world->lacked, i)] = true;
    }
    pogo__survey_aim(work, GOAL_WIN, TIER_FINEST, EDGE_PATIENCE);
    pogo__check_drive(world->check, world->search);
}

static void seek_closely(pogo__survey_work *work, int32_t root, pogo__depth depth, bool is_fight) {
    pogo__world *world = work->world;
    pogo__survey_scout(work);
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
    pogo__survey_work work = pogo__survey_begin(world, vertex, state, held);
    drop_hopeless(&work, root, true);
    if (world->lacked.count == 0) {
        return;
    }
    if (depth == DEPTH_EDGES) {
        pogo__survey_scout(&work);
        try_edges(&work);
    } else {
        seek_closely(&work, root, depth, pogo__progress_of(world, state).is_in_fight);
    }
    pogo__survey_scout(&work);
    pogo__survey_end(&work);
}
