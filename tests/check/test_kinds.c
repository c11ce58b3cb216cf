// What the check makes of kinds and actors, and what it says that its answer rests on.
#include <pogo/check_summary.h>

#include "own_kinds.h"
#include "support/test.h"
#include "verdict.h"

#define EXIT OBJECT("name='exit'", 300, 128, 16, 16, "")
#define HIGH_EXIT OBJECT("name='exit'", 300, -96, 16, 16, "")
#define ROOF OBJECT("type='wall'", 0, 96, 320, 16, "")
#define ONE(type, x) OBJECT("type='" type "'", x, 128, 16, 16, "")
#define BAR(type) OBJECT("type='" type "'", 160, 112, 16, 32, "")

static stage open_with(const char *objects, const pogo_thing_kind *kinds) {
    return stage_open_room(objects,
                           &(pogo_platformer_options){.kinds = kinds,
                                                      .kind_count = kinds ? OWN_KIND_COUNT : 0,
                                                      .conventions = POGO_CONVENTIONS_LATEST});
}

static pogo_check_report check_with(const char *objects, const pogo_thing_kind *kinds) {
    return check_stage(open_with(objects, kinds), NULL);
}

static void assert_says(const char *objects, const pogo_thing_kind *kinds, const char *words) {
    stage play = open_with(objects, kinds);
    pogo_check *check = pogo_check_create(play.rules, NULL, NULL);
    pogo_check_summary *summary = pogo_check_summary_create(check, NULL);
    assert_contains(summary->text, words);
    pogo_check_summary_free(summary);
    pogo_check_free(check);
    stage_close(&play);
}

TEST(coins_the_clock_and_fire_are_tried_whether_declared_or_not) {
    const char *const levels[] = {EXIT ROOF ONE("coin", 0) BAR("toll"), EXIT ROOF BAR("beam"),
                                  EXIT ROOF BAR("bullseye"), HIGH_EXIT ONE("geyser", 280)};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        assert_int_equal(check_with(levels[i], declared_kinds).verdict, POGO_VERDICT_SOLVED);
        assert_int_equal(check_with(levels[i], undeclared_kinds).verdict, POGO_VERDICT_SOLVED);
    }
}

TEST(only_a_declared_kind_can_rule_a_route_out) {
    const pogo_check_report report = check_with(EXIT ROOF BAR("toll"), declared_kinds);
    assert_true(report.verdict == POGO_VERDICT_NO_ROUTE && report.proof == POGO_PROOF_SEARCH);
    assert_says(EXIT ROOF BAR("toll"), undeclared_kinds, "the kind \"toll\" has not declared");
}

TEST(a_block_that_changes_leaves_doubt_only_if_he_comes_near_it) {
    assert_int_equal(
        check_with(EXIT ROOF BAR("toll") ONE("crumbling", 304), declared_kinds).verdict,
        POGO_VERDICT_NO_ROUTE);
    assert_says(EXIT ROOF BAR("toll") ONE("crumbling", 192), declared_kinds, "changes the ground");
}

TEST(actors_leave_the_proofs_that_hold_wherever_they_go) {
    assert_int_equal(check_with(EXIT ROOF BAR("wall") ONE("crate", 64), NULL).proof,
                     POGO_PROOF_WALLS);
    assert_int_equal(check_with(HIGH_EXIT ONE("chaser", 200), NULL).proof, POGO_PROOF_KINDER);
    assert_int_equal(check_with(EXIT ONE("chaser", 200) ONE("shooter", 260), NULL).verdict,
                     POGO_VERDICT_SOLVED);
}

TEST(a_crate_is_pushed_to_a_wall) {
#define CLIFF OBJECT("type='wall'", 200, 80, 120, 64, "") OBJECT("name='exit'", 300, 64, 16, 16, "")
    assert_int_equal(check_with(CLIFF, NULL).verdict, POGO_VERDICT_NO_ROUTE);
    assert_int_equal(check_with(CLIFF ONE("crate", 48), NULL).verdict, POGO_VERDICT_SOLVED);
}

TEST(switches_teleporters_and_pick_ups_are_used) {
    const char *const levels[] = {
        EXIT ROOF ONE("switch", 0) BAR("door"),
        EXIT ROOF BAR("wall")
            OBJECT("type='teleporter'", 96, 128, 16, 16, PROPERTIES(LINK("to", 9)))
                OBJECT("id='9' type='teleporter'", 200, 128, 16, 16, ""),
        CLIFF OBJECT("name='boots'", 0, 128, 16, 16, PROPERTIES(NUMBER("hero_air_jumps", 1))),
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        assert_int_equal(check_with(levels[i], NULL).verdict, POGO_VERDICT_SOLVED);
    }
}

TEST(a_race_that_cannot_be_won_is_soon_undecided) {
#define RACE(seconds)                                                                              \
    EXIT ROOF OBJECT("type='door'", 272, 112, 16, 32, "")                                          \
        OBJECT("type='switch'", 0, 128, 16, 16, PROPERTIES(NUMBER("time", seconds)))
    assert_int_equal(check_with(RACE(2.2), NULL).verdict, POGO_VERDICT_SOLVED);
    assert_says(RACE(1.5), NULL, "no route was found, but a timer runs");
}

TEST(a_key_that_costs_a_life_is_told_of) {
#define PIT(more)                                                                                  \
    "<objectgroup>" OBJECT("name='start'", 16, 0, 16, 16, "")                                      \
        OBJECT("type='wall'", 0, 16, 64, 16, "") OBJECT("type='wall'", 96, 16, 224, 16, "")        \
            OBJECT("type='door'", 200, -160, 16, 176, "")                                          \
                OBJECT("name='exit'", 300, 0, 16, 16, "") more "</objectgroup>"
    const pogo_check_report report =
        check_stage(stage_open_map("", PIT(ONE("key", 72)), NULL), NULL);
    assert_true(report.verdict == POGO_VERDICT_NO_ROUTE && report.is_solved_by_dying);
    assert_true(report.is_blocked && pogo_vec2_equal(report.blocker, (pogo_vec2){13, 0}));
    const char *beyond = PIT(OBJECT("type='key'", 260, 0, 16, 16, ""));
    assert_false(check_stage(stage_open_map("", beyond, NULL), NULL).is_solved_by_dying);
}

TEST(the_closest_place_is_the_floor_that_stops_a_ladder) {
    stage play = stage_open(".S........\n##########\n........H.\n........H.\n........H.\n........H."
                            "\n.E......H.\n##########\n",
                            NULL);
    pogo_check *check = pogo_check_create(play.rules, NULL, NULL);
    const pogo_check_report *report = pogo_check_describe(check);
    assert_true(report->is_blocked && pogo_vec2_equal(report->blocker, (pogo_vec2){8, 1}));
    pogo_check_free(check);
    stage_close(&play);
}

TEST(keys_that_nobody_needs_cost_little) {
#define KEY(x)                                                                                     \
    OBJECT("type='key'", x, 112, 8, 8, PROPERTIES(TEXT("color", "c" #x)))                          \
    OBJECT("type='door'", x, -64, 8, 8, PROPERTIES(TEXT("color", "c" #x)))
    const uint64_t plain = check_with(EXIT ONE("spike", 250), NULL).steps;
    const pogo_check_report report = check_with(EXIT ONE("spike", 250) KEY(40) KEY(64) KEY(88)
                                                    KEY(112) KEY(136) KEY(160) KEY(184) KEY(208),
                                                NULL);
    assert_int_equal(report.verdict, POGO_VERDICT_SOLVED);
    assert_in_range(report.steps, 1, 2 * plain);
}

TEST(threads_and_slices_make_no_difference) {
    stage play =
        open_with(EXIT OBJECT("name='spikes'", 80, 136, 144, 8, "") ONE("coin", 150)
                      OBJECT("type='platform'", 224, 112, 32, 8, PROPERTIES(NUMBER("dx", -9))),
                  NULL);
    pogo_check *whole = pogo_check_create(play.rules, &(pogo_check_options){.threads = 1}, NULL);
    pogo_check *sliced =
        pogo_check_create(play.rules, &(pogo_check_options){.threads = 3, .is_sliced = true}, NULL);
    const pogo_check_report *one = pogo_check_describe(whole);
    const pogo_check_report *other = pogo_check_describe(sliced);
    int32_t slices = 0;
    assert_null(pogo_check_summary_create(sliced, NULL));
    for (; other->status == POGO_SOLVER_SEARCHING; slices++) {
        assert_true(pogo_check_run(sliced, 1000, NULL));
    }
    assert_true(slices > 2 && one->verdict == POGO_VERDICT_SOLVED);
    assert_true(one->steps == other->steps && one->states == other->states &&
                one->memory == other->memory);
    assert_int_equal(one->ticks, other->ticks);
    assert_memory_equal(one->path, other->path, (one->ticks + 1) * sizeof *one->path);
    pogo_check_free(whole);
    pogo_check_free(sliced);
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coins_the_clock_and_fire_are_tried_whether_declared_or_not),
        cmocka_unit_test(only_a_declared_kind_can_rule_a_route_out),
        cmocka_unit_test(a_block_that_changes_leaves_doubt_only_if_he_comes_near_it),
        cmocka_unit_test(actors_leave_the_proofs_that_hold_wherever_they_go),
        cmocka_unit_test(a_crate_is_pushed_to_a_wall),
        cmocka_unit_test(switches_teleporters_and_pick_ups_are_used),
        cmocka_unit_test(a_race_that_cannot_be_won_is_soon_undecided),
        cmocka_unit_test(a_key_that_costs_a_life_is_told_of),
        cmocka_unit_test(the_closest_place_is_the_floor_that_stops_a_ladder),
        cmocka_unit_test(keys_that_nobody_needs_cost_little),
        cmocka_unit_test(threads_and_slices_make_no_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
