// The solver, on a game that is not Jumper.
#include "recording.h"
#include "support/allocations.h"
#include "support/test.h"

#include <pogo/hash.h>

#define DETOUR "k__  __S__ __D__  ___E"
#define TOO_WIDE "_S___   __E"

static pogo_solver *search(const pogo_sim *sim, const pogo_solver_rules *rules,
                           pogo_solver_options options) {
    pogo_solver *solver = pogo_solver_create(sim, rules, &options, NULL);
    assert_non_null(solver);
    assert_true(pogo_solver_run(solver, 0, NULL));
    return solver;
}

static pogo_solver_report report_of(const pogo_sim *sim, const pogo_solver_rules *rules,
                                    pogo_solver_options options) {
    pogo_solver *solver = search(sim, rules, options);
    const pogo_solver_report report = *pogo_solver_describe(solver);
    pogo_solver_free(solver);
    return report;
}

static pogo_solver_report solve(const char *level, pogo_solver_options options) {
    const pogo_sim sim = hopper_sim(level);
    return report_of(&sim, &hopper_rules, options);
}

// Applies the route to a state found, and returns where it leads.
static hopper follow(const pogo_solver *solver, const pogo_sim *sim, hopper state, uint32_t id) {
    pogo_replay *route = pogo_solver_create_replay(solver, id, NULL);
    for (uint32_t tick = 0; tick < pogo_replay_describe(route)->ticks; tick++) {
        const pogo_inputs inputs = pogo_replay_inputs(route, tick);
        pogo_sim_step(sim, &state, &inputs, NULL);
    }
    pogo_replay_free(route);
    return state;
}

TEST(a_route_that_first_leads_away_replays_exactly) {
    const pogo_sim sim = hopper_sim(DETOUR);
    pogo_solver *solver = search(&sim, &hopper_rules, (pogo_solver_options){0});
    const pogo_solver_report *report = pogo_solver_describe(solver);
    assert_int_equal(report->verdict, POGO_VERDICT_SOLVED);
    pogo_replay *route = pogo_solver_create_replay(solver, report->winner, NULL);
    const pogo_replay_info *info = pogo_replay_describe(route);
    assert_int_equal(info->outcome, POGO_OUTCOME_WON);
    assert_int_equal(info->ticks, report->winner_ticks);
    assert_int_equal(info->flags, POGO_REPLAY_SOLVER);
    assert_int_equal(play_through(route, &sim).status, POGO_PLAYBACK_ENDED);

    uint32_t held = 0;
    for (uint32_t tick = 0; tick < info->ticks; tick++) {
        const pogo_input input = pogo_replay_inputs(route, tick).players[0];
        assert_true(input.held == held || tick % 6 == 0);
        assert_int_equal(input.pressed, input.held & ~held);
        assert_int_equal(input.released, held & ~input.held);
        held = input.held;
    }
    pogo_replay_free(route);
    pogo_solver_free(solver);
}

TEST(an_exhausted_search_says_no_route_and_how_close_it_came) {
    const pogo_sim sim = hopper_sim("S___D_E");
    pogo_solver *solver = search(&sim, &hopper_rules, (pogo_solver_options){0});
    const pogo_solver_report *report = pogo_solver_describe(solver);
    assert_int_equal(report->verdict, POGO_VERDICT_NO_ROUTE);
    assert_int_equal(report->expanded, report->states);
    assert_int_equal(report->resolution.hold_ticks, 6);
    assert_int_equal(follow(solver, &sim, (hopper){.x = 4}, report->closest).x, 31);
    assert_null(pogo_solver_create_replay(solver, report->winner, NULL));
    pogo_solver_free(solver);
    const pogo_solver_options finest = {.resolution = {.hold_ticks = 1}};
    assert_int_equal(solve(TOO_WIDE, finest).verdict, POGO_VERDICT_NO_ROUTE);
}

TEST(the_outcome_is_tested_within_a_hold) {
    // One hold would carry him right across the pit, or the exit.
    const pogo_solver_options coarse = {.resolution = {.hold_ticks = 60}};
    assert_int_equal(solve("S___ __E", coarse).verdict, POGO_VERDICT_NO_ROUTE);
    assert_int_equal(solve("S_E_____", coarse).winner_ticks, 12);
}

static uint64_t coarse_key(const void *state, const void *context, pogo_resolution resolution) {
    (void)context;
    return (uint64_t)(((const hopper *)state)->x / (16 >> resolution.detail));
}

TEST(the_key_is_told_the_resolution) {
    const pogo_sim sim = hopper_sim("S______E");
    pogo_solver_rules rules = hopper_rules;
    rules.key = coarse_key;
    pogo_solver_options options = {0};
    assert_int_equal(report_of(&sim, &rules, options).verdict, POGO_VERDICT_NO_ROUTE);
    options.resolution.detail = 2;
    assert_int_equal(report_of(&sim, &rules, options).verdict, POGO_VERDICT_SOLVED);
}

TEST(a_held_key_keeps_states_apart_so_that_it_can_be_pressed_again) {
    // After a whole hop on the spot, the state is as it was but jump is still down.
    static const pogo_input moves[] = {{.held = POGO_ACTION_BIT(POGO_ACTION_JUMP)}, {0}};
    const pogo_sim sim = hopper_sim("S");
    pogo_solver_rules rules = {.moves = moves, .move_count = 2};
    const pogo_solver_options options = {.resolution = {.hold_ticks = HOPPER_HOP_TICKS}};
    assert_int_equal(report_of(&sim, &rules, options).states, 2);
    rules.held_only = UINT32_MAX;
    assert_int_equal(report_of(&sim, &rules, options).states, 1);
}

static int32_t moves_on_the_ground(const void *state, const void *context, pogo_input *moves) {
    (void)context;
    const int32_t count = ((const hopper *)state)->air_ticks > 0 ? 2 : 4;
    for (int32_t i = 0; i < count; i++) {
        moves[i] = hopper_rules.moves[count - 1 - i];
    }
    return count;
}

TEST(moves_may_depend_on_the_state) {
    const pogo_sim sim = hopper_sim(DETOUR);
    const pogo_solver_rules rules = {.list_moves = moves_on_the_ground};
    pogo_solver *solver = search(&sim, &rules, (pogo_solver_options){0});
    const hopper end =
        follow(solver, &sim, (hopper){.x = 60}, pogo_solver_describe(solver)->winner);
    assert_int_equal(end.outcome, POGO_OUTCOME_WON);
    pogo_solver_free(solver);
}

static pogo_outcome holds_the_key(const void *state, void *user) {
    (void)user;
    const hopper *hero = state;
    return hero->has_key ? POGO_OUTCOME_WON : (pogo_outcome)hero->outcome;
}

TEST(a_search_may_have_its_own_start_and_goal) {
    const pogo_sim sim = hopper_sim("S   __  __k");
    const hopper start = {.x = 36};
    pogo_solver *solver =
        search(&sim, &hopper_rules, (pogo_solver_options){.start = &start, .goal = holds_the_key});
    const pogo_solver_report *report = pogo_solver_describe(solver);
    assert_true(follow(solver, &sim, start, report->winner).has_key);

    const size_t before = allocations_made();
    pogo_solver_restart(solver, NULL);
    assert_true(pogo_solver_run(solver, 0, NULL));
    assert_int_equal(report->verdict, POGO_VERDICT_NO_ROUTE);
    assert_int_equal(allocations_made(), before);

    pogo_solver_restart(solver, &(hopper){.has_key = 1});
    assert_int_equal(report->verdict, POGO_VERDICT_SOLVED);
    assert_int_equal(report->winner_ticks, 0);
    pogo_solver_restart(solver, &(hopper){.outcome = POGO_OUTCOME_LOST});
    assert_int_equal(report->verdict, POGO_VERDICT_NO_ROUTE);
    pogo_solver_free(solver);
}

typedef struct census {
    uint64_t ticks;
    uint32_t keys;
    uint32_t edges[3]; // by outcome
    uint32_t states;
    uint64_t digest;
    hopper found[2000];
    pogo_solver *cancels; // at its first edge
} census;

static void count_tick(const void *state, const pogo_events *events, void *user) {
    (void)state;
    census *seen = user;
    seen->ticks++;
    seen->keys += events->count == 1 && events->items[0].kind == HOPPER_EVENT_KEY;
}

static void count_edge(const pogo_solver_edge *edge, void *user) {
    census *seen = user;
    seen->edges[edge->outcome]++;
    seen->digest = pogo_hash_add(pogo_hash_add(seen->digest, edge->from), edge->to);
    assert_int_equal(edge->to == POGO_NO_STATE, edge->outcome == POGO_OUTCOME_LOST);
    if (edge->is_new) {
        assert_int_equal(edge->to, ++seen->states);
        assert_in_range(edge->to, 1, COUNT_OF(seen->found) - 1);
        seen->found[edge->to] = *(const hopper *)edge->state;
    } else if (edge->to != POGO_NO_STATE && edge->to != 0) {
        assert_memory_equal(&seen->found[edge->to], edge->state, sizeof(hopper));
    }
    if (seen->cancels) {
        pogo_solver_cancel(seen->cancels);
    }
}

static pogo_solver_options watched_by(census *seen) {
    return (pogo_solver_options){
        .exhaustive = true, .on_tick = count_tick, .on_edge = count_edge, .user = seen};
}

TEST(an_exhaustive_search_shows_every_tick_and_edge) {
    static census seen;
    const pogo_sim sim = hopper_sim("k__ __S__E__");
    pogo_solver *solver = search(&sim, &hopper_rules, watched_by(&seen));
    const pogo_solver_report *report = pogo_solver_describe(solver);
    assert_int_equal(report->verdict, POGO_VERDICT_SOLVED);
    assert_int_equal(report->winner_ticks, 20);
    assert_int_equal(seen.ticks, report->steps);
    assert_int_equal(seen.states + 1, report->states);
    assert_int_equal(seen.edges[0] + seen.edges[1] + seen.edges[2], report->expanded * 5);
    assert_true(seen.keys > 0 && seen.edges[POGO_OUTCOME_WON] > 1);
    for (uint32_t id = 1; id < report->states; id += 11) {
        const hopper end = follow(solver, &sim, (hopper){.x = 52}, id);
        assert_memory_equal(&end, &seen.found[id], sizeof end);
    }
    pogo_solver_free(solver);
}

TEST(slices_change_nothing) {
    static census whole;
    static census sliced;
    const pogo_sim sim = hopper_sim(TOO_WIDE);
    const pogo_solver_report report = report_of(&sim, &hopper_rules, watched_by(&whole));
    const pogo_solver_options options = watched_by(&sliced);
    pogo_solver *solver = pogo_solver_create(&sim, &hopper_rules, &options, NULL);
    uint32_t slices = 0;
    for (; pogo_solver_describe(solver)->status == POGO_SOLVER_SEARCHING; slices++) {
        assert_int_equal(pogo_solver_describe(solver)->verdict, POGO_VERDICT_UNDECIDED);
        assert_true(pogo_solver_run(solver, 3, NULL));
    }
    assert_int_equal(slices, (report.expanded + 2) / 3);
    assert_int_equal(sliced.digest, whole.digest);
    pogo_solver_free(solver);
}

TEST(a_callback_may_cancel) {
    static census seen;
    const pogo_sim sim = hopper_sim(TOO_WIDE);
    const pogo_solver_options options = watched_by(&seen);
    seen.cancels = pogo_solver_create(&sim, &hopper_rules, &options, NULL);
    assert_true(pogo_solver_run(seen.cancels, 0, NULL));
    const pogo_solver_report *report = pogo_solver_describe(seen.cancels);
    assert_int_equal(report->status, POGO_SOLVER_CANCELED);
    assert_int_equal(report->verdict, POGO_VERDICT_UNDECIDED);
    assert_int_equal(report->states, 2);
    pogo_solver_free(seen.cancels);
}

TEST(a_spent_budget_is_undecided) {
    // No two of the digest's states are alike, so its search never ends.
    const pogo_solver_rules rules = {.moves = hopper_rules.moves, .move_count = 2};
    pogo_solver_report report =
        report_of(&digest_sim, &rules, (pogo_solver_options){.max_states = 500});
    assert_int_equal(report.status, POGO_SOLVER_STATE_LIMIT);
    assert_int_equal(report.verdict, POGO_VERDICT_UNDECIDED);
    assert_int_equal(report.states, 500);

    report = report_of(&digest_sim, &rules, (pogo_solver_options){.max_memory = 1000000});
    assert_int_equal(report.status, POGO_SOLVER_MEMORY_LIMIT);
    assert_int_equal(report.verdict, POGO_VERDICT_UNDECIDED);
    assert_in_range(report.memory, 800000, 1000000);

    const uint32_t needed = solve(TOO_WIDE, (pogo_solver_options){0}).states;
    report = solve(TOO_WIDE, (pogo_solver_options){.max_states = needed});
    assert_int_equal(report.verdict, POGO_VERDICT_NO_ROUTE);
    report = solve(TOO_WIDE, (pogo_solver_options){.max_states = needed - 1});
    assert_int_equal(report.verdict, POGO_VERDICT_UNDECIDED);
}

TEST(a_state_that_has_been_expanded_costs_few_bytes) {
    const pogo_solver_rules rules = {.moves = hopper_rules.moves, .move_count = 1};
    const pogo_solver_options options = {.resolution = {.hold_ticks = 1}, .max_states = 100000};
    const pogo_solver_report report = report_of(&digest_sim, &rules, options);
    assert_in_range(report.memory / report.states, 16, 28);
}

TEST(time_weight_shortens_routes) {
    const pogo_sim sim = hopper_sim(DETOUR);
    pogo_solver_rules rules = hopper_rules;
    const uint32_t greedy = report_of(&sim, &rules, (pogo_solver_options){0}).winner_ticks;
    rules.time_weight = 1;
    assert_in_range(report_of(&sim, &rules, (pogo_solver_options){0}).winner_ticks, 1, greedy - 1);
}

TEST(impossible_arguments_are_refused) {
    pogo_error error;
    assert_null(pogo_solver_create(&digest_sim, NULL, NULL, &error));
    assert_contains(error.message, "from 1 to 64 moves");
    const pogo_solver_options options = {.resolution = {.hold_ticks = -1}};
    assert_null(pogo_solver_create(&digest_sim, &hopper_rules, &options, &error));
    assert_int_equal(error.code, POGO_ERROR_ARGUMENT);
}

static bool search_and_route(void *user, pogo_error *error) {
    (void)user;
    const pogo_solver_options options = {.resolution = {.hold_ticks = 1}, .max_states = 6000};
    const pogo_solver_rules rules = {.moves = hopper_rules.moves, .move_count = 2};
    pogo_solver *solver = pogo_solver_create(&digest_sim, &rules, &options, error);
    pogo_replay *route = solver && pogo_solver_run(solver, 0, error)
                             ? pogo_solver_create_replay(solver, 5999, error)
                             : NULL;
    const bool has_route = route != NULL;
    pogo_replay_free(route);
    pogo_solver_free(solver);
    return has_route;
}

TEST(every_allocation_may_fail) {
    fail_each_allocation(search_and_route, NULL);
}

TEST(reserved_room_spares_the_search_any_allocation_and_changes_nothing_else) {
    const pogo_sim sim = hopper_sim(DETOUR);
    const pogo_solver_report usual = solve(DETOUR, (pogo_solver_options){.exhaustive = true});
    pogo_solver_options options = {.reserved_states = usual.states, .exhaustive = true};
    pogo_solver *solver = pogo_solver_create(&sim, &hopper_rules, &options, NULL);
    const size_t before = allocations_made();
    assert_true(pogo_solver_run(solver, 0, NULL));
    assert_int_equal(allocations_made(), before);
    assert_int_equal(pogo_solver_describe(solver)->states, usual.states);
    assert_int_equal(pogo_solver_describe(solver)->winner, usual.winner);
    pogo_solver_free(solver);

    pogo_error error;
    options = (pogo_solver_options){.reserved_states = 1 << 20, .max_memory = 1 << 20};
    assert_null(pogo_solver_create(&sim, &hopper_rules, &options, &error));
    assert_int_equal(error.code, POGO_ERROR_ARGUMENT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_that_first_leads_away_replays_exactly),
        cmocka_unit_test(an_exhausted_search_says_no_route_and_how_close_it_came),
        cmocka_unit_test(the_outcome_is_tested_within_a_hold),
        cmocka_unit_test(the_key_is_told_the_resolution),
        cmocka_unit_test(a_held_key_keeps_states_apart_so_that_it_can_be_pressed_again),
        cmocka_unit_test(moves_may_depend_on_the_state),
        cmocka_unit_test(a_search_may_have_its_own_start_and_goal),
        cmocka_unit_test(an_exhaustive_search_shows_every_tick_and_edge),
        cmocka_unit_test(slices_change_nothing),
        cmocka_unit_test(a_callback_may_cancel),
        cmocka_unit_test(a_spent_budget_is_undecided),
        cmocka_unit_test(a_state_that_has_been_expanded_costs_few_bytes),
        cmocka_unit_test(time_weight_shortens_routes),
        cmocka_unit_test(impossible_arguments_are_refused),
        cmocka_unit_test(every_allocation_may_fail),
        cmocka_unit_test(reserved_room_spares_the_search_any_allocation_and_changes_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
