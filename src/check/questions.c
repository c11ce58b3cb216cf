// What a check asks, in order. The verdict comes first, and each later question has its own budget.
#include "check/check.h"
#include "check/stock/model.h"
#include "check/world/world.h"
#include "physics/fixed.h"

// How much effort each may spend without finding anything new.
enum {
    UNSURE_PATIENCE = 4 * 1000 * 1000, // where running dry would prove nothing anyway
    COIN_PATIENCE = 4 * 1000 * 1000,
    GROUND_PATIENCE = 1000 * 1000,
    PICTURE_PATIENCE = 50 * 1000,
    PLATFORM_PATIENCE = 400 * 1000,
    DYING_PATIENCE = 1000 * 1000,
};

// Each moment of a race is a new state, so only in a small level does that search run dry.
uint64_t pogo__check_patience(const pogo_check *check) {
    const bool has_timer = check->stock && check->stock->has_timer;
    return check->report.unsure_because || has_timer ? UNSURE_PATIENCE : 0;
}

void pogo__check_note_status(pogo_check *check, pogo__search_status status) {
    if (status == SEARCH_GAVE_UP && !check->report.unsure_because) {
        check->report.unsure_because = "a timer runs, and not every way to race it can be tried";
    }
}

pogo__search *pogo__check_side_search(pogo_check *check) {
    if (!check->side) {
        check->side = pogo__search_create(&check->model, &check->resources);
        check->resources.budget.is_exhausted |= !check->side;
    }
    return check->side;
}

static pogo__search *aim(pogo__search *search, pogo__aim at) {
    pogo__search_aim(search, &at);
    return search;
}

static bool is_open_question(const pogo_check *check) {
    return check->report.verdict == POGO_VERDICT_UNDECIDED && !check->report.is_survey;
}

void pogo__check_note_resolution(pogo_check *check, pogo__tier_id finest) {
    // The timed tiers add moments to the ones before them, and no finer places.
    const pogo__tier_id tier = finest >= TIER_EXACT   ? TIER_EXACT
                               : finest == TIER_TIGHT ? TIER_TIGHT
                                                      : TIER_EASY;
    const pogo_check_resolution resolution = pogo__tiers[tier].resolution;
    check->report.hold_ticks = resolution.hold_ticks;
    check->report.precision = 1 / (float)(1 << resolution.position_bits);
}

static bool move_on(pogo_check *check, pogo__search_status status) {
    (void)check;
    (void)status;
    return false;
}

// Most levels need no more than whole jumps, and then no bound is ever worked out.
static pogo__search *ask_scouts(pogo_check *check) {
    pogo__check_note_resolution(check, TIER_EASY);
    pogo__search_start(check->search, check->start, 0);
    return aim(check->search,
               (pogo__aim){.goal = GOAL_WIN, .last_tier = TIER_JUMPS, .patience = UNSURE_PATIENCE});
}

static void refute(pogo_check *check, pogo_check_proof proof) {
    check->report.verdict = POGO_VERDICT_NO_ROUTE;
    check->report.proof = proof;
    check->report.is_walled_off = proof == POGO_PROOF_WALLS;
    pogo__check_note_resolution(check, TIER_EXACT);
}

static pogo__search *ask_route(pogo_check *check) {
    pogo__search *search = check->search;
    if (!is_open_question(check)) {
        return NULL;
    }
    if (pogo__search_refutes(search, check->start, search->exits, false)) {
        const bool is_walled_off = pogo__search_refutes(search, check->start, search->exits, true);
        refute(check, is_walled_off ? POGO_PROOF_WALLS : POGO_PROOF_KINDER);
        return NULL;
    }
    return aim(search, (pogo__aim){.goal = GOAL_WIN,
                                   .last_tier = TIER_FINEST,
                                   .patience = pogo__check_patience(check)});
}

// Blocks that change leave no doubt if he never came near one.
static bool has_kept_clear_of_doubt(const pogo_check *check) {
    const pogo__stock_model *stock = check->stock;
    if (!stock || stock->has_guessed || stock->has_actors || check->model.room_count > 1 ||
        check->search->has_skipped_moves) {
        return false;
    }
    const pogo_platformer *room = stock->platformer;
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo_thing *thing = &room->info.things[i];
        const pogo_box near = box_grow(pogo__rules_of(thing)->range, stock->jump_reach);
        if (pogo__changes_ground(pogo__kind_of(room, thing)) &&
            pogo__search_has_covered(check->search, 0, near)) {
            return false;
        }
    }
    return true;
}

static bool answer_route(pogo_check *check, pogo__search_status status) {
    pogo_check_report *report = &check->report;
    pogo__check_note_status(check, status);
    if (status != SEARCH_EXHAUSTED) {
        return false;
    }
    if (check->search->has_skipped_moves && !report->unsure_because) {
        report->unsure_because = "the game reads more actions than can be tried one by one";
    }
    if (!report->unsure_because || has_kept_clear_of_doubt(check)) {
        refute(check, POGO_PROOF_SEARCH);
        report->has_tried_timing = check->search->has_tried_timing;
    }
    return false;
}

// A kind that has declared nothing may want coins, or do what the kinder game did not allow for.
static pogo__search *ask_warily(pogo_check *check) {
    if (!is_open_question(check) || !check->stock || !check->stock->has_guessed) {
        return NULL;
    }
    pogo__stock_model_grow_wary(check->stock);
    pogo__search_start(check->search, check->start, 0);
    return aim(
        check->search,
        (pogo__aim){.goal = GOAL_WIN, .last_tier = TIER_FINEST, .patience = UNSURE_PATIENCE});
}

// Without a route, the keys that he cannot get are part of the reason.
static pogo__search *ask_coins(pogo_check *check) {
    const pogo_check_options *options = &check->options;
    const bool is_solved = check->report.verdict == POGO_VERDICT_SOLVED;
    if (options->skip_coins) {
        return NULL;
    }
    for (int32_t i = 0; i < check->model.target_count; i++) {
        const pogo_role role = check->model.targets[i].role;
        check->wanted[i] = !check->is_reached[i] &&
                           (role == POGO_ROLE_COIN || (role == POGO_ROLE_KEY && !is_solved));
    }
    const uint64_t patience = options->exact_coins ? pogo__check_patience(check) : COIN_PATIENCE;
    return aim(check->search, (pogo__aim){.goal = GOAL_ALL,
                                          .wanted = check->wanted,
                                          .last_tier = TIER_FINEST,
                                          .patience = patience});
}

static bool answer_coins(pogo_check *check, pogo__search_status status) {
    check->has_coarse_miss = status == SEARCH_GAVE_UP;
    if (check->report.verdict != POGO_VERDICT_NO_ROUTE && status != SEARCH_SUCCEEDED) {
        pogo__check_note_resolution(check, pogo__search_finest_done(check->search));
    }
    return false;
}

// About what the answers took, and enough to wait for any platform that may lead somewhere.
static uint64_t picture_patience(const pogo_check *check) {
    uint64_t least = PICTURE_PATIENCE;
    for (int32_t i = 0; i < check->model.target_count; i++) {
        least = check->model.targets[i].role == POGO_ROLE_PLATFORM ? PLATFORM_PATIENCE : least;
    }
    const uint64_t half = check->resources.effort / 2;
    const uint64_t patience = half > least ? half : least;
    return patience < GROUND_PATIENCE ? patience : GROUND_PATIENCE;
}

// A proof needs no search, so without this the closest approach would end at the first lift.
static pogo__search *ask_ground(pogo_check *check) {
    const pogo_check_options *options = &check->options;
    const pogo_check_report *report = &check->report;
    const bool is_proved = report->proof == POGO_PROOF_WALLS || report->proof == POGO_PROOF_KINDER;
    const bool is_wanted =
        options->whole_area || (options->traps && report->verdict == POGO_VERDICT_SOLVED);
    if (!is_wanted && (!is_proved || options->skip_coins)) {
        return NULL;
    }
    const bool is_for_picture = is_wanted && !options->survey && !options->traps;
    return aim(check->search,
               (pogo__aim){.goal = GOAL_GROUND,
                           .last_tier = is_wanted ? TIER_EASY : TIER_WAITS,
                           .is_sketch = is_for_picture,
                           .patience = is_for_picture ? picture_patience(check) : GROUND_PATIENCE});
}

static bool answer_ground(pogo_check *check, pogo__search_status status) {
    (void)status;
    if (check->report.is_survey && check->report.verdict == POGO_VERDICT_UNDECIDED) {
        check->report.verdict = POGO_VERDICT_NO_ROUTE;
    }
    return false;
}

// Dying helps only if it leaves him with something, or somewhere, that he did not start with.
static bool may_gain_by_dying(const pogo_check *check) {
    for (int32_t i = 0; i < check->model.target_count; i++) {
        const pogo_check_target *target = &check->model.targets[i];
        if (check->is_reached[i] &&
            (target->makes_progress || target->role == POGO_ROLE_CHECKPOINT)) {
            return true;
        }
    }
    return check->search->regions.count > 1;
}

static pogo__search *ask_dying(pogo_check *check) {
    const pogo_check_report *report = &check->report;
    if (report->verdict == POGO_VERDICT_SOLVED || report->is_survey || report->is_walled_off ||
        !may_gain_by_dying(check) || !pogo__check_side_search(check)) {
        return NULL;
    }
    if (check->stock) {
        check->stock->counts_checkpoints = true;
    }
    pogo__search_start(check->side, check->start, 0);
    return aim(check->side, (pogo__aim){.goal = GOAL_WIN,
                                        .last_tier = TIER_EASY,
                                        .patience = DYING_PATIENCE,
                                        .allows_deaths = true});
}

static bool answer_dying(pogo_check *check, pogo__search_status status) {
    check->report.is_solved_by_dying = status == SEARCH_SUCCEEDED;
    return false;
}

const pogo__question *pogo__question_at(const pogo_check *check, size_t index) {
    // Each of these runs many searches itself, and leaves nothing to answer.
    static const pogo__question of_worlds[] = {
        {.ask = pogo__world_ask},
        {.ask = pogo__locks_ask},
        {.ask = pogo__needs_ask},
        {.ask = pogo__forgiving_ask},
    };
    static const pogo__question questions[] = {
        {.ask = ask_scouts, .answer = move_on},
        {.ask = ask_route, .answer = answer_route},
        {.ask = ask_warily, .answer = move_on},
        {.ask = ask_coins, .answer = answer_coins},
        {.ask = ask_ground, .answer = answer_ground},
        {.ask = ask_dying, .answer = answer_dying},
        {.ask = pogo__traps_ask, .answer = pogo__traps_answer},
        {.ask = pogo__needs_ask},
        {.ask = pogo__leaps_ask, .answer = pogo__leaps_answer},
    };
    if (check->world) {
        return index < COUNT_OF(of_worlds) ? &of_worlds[index] : NULL;
    }
    return index < COUNT_OF(questions) ? &questions[index] : NULL;
}
