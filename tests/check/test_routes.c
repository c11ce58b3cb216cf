#include "support/allocations.h"
#include "support/test.h"
#include "verdict.h"

#define assert_solved(report) assert_int_equal((report).verdict, POGO_VERDICT_SOLVED)
#define assert_no_route(report) assert_int_equal((report).verdict, POGO_VERDICT_NO_ROUTE)

static pogo_check_report check_room(const char *objects) {
    return check_stage(stage_open_room(objects, NULL), NULL);
}

TEST(a_straight_run_takes_about_as_long_as_running) {
    const pogo_check_report report =
        check_text("S...............................E\n#################################\n", "");
    assert_solved(report);
    assert_in_range(report.ticks, 233, 250); // 31.1 tiles at 8 a second, and getting up to speed
}

TEST(ladders_slopes_springs_and_one_way_platforms) {
    const char *ladder = "...E\n.H##\n.H##\n.H##\n.H##\n.H##\nSH##\n####\n";
    assert_solved(check_text(ladder, ""));
    assert_no_route(check_text(ladder, "ladders=false"));
    assert_solved(check_text("....E\n.../#\n../##\nS/###\n#####\n", "jump_height=0.25"));
    assert_solved(check_text("....E\n...##\n...##\n...##\n...##\n...##\nS.*##\n#####\n", ""));
    assert_solved(check_text("S..\n-##\n...\n..E\n###\n", ""));
}

TEST(a_ladder_is_caught_by_its_very_end) {
    const char *level = "...E\n.H##\n.H##\n..##\n..##\n..##\nS.##\n####\n";
    assert_solved(check_text(level, "jump_height=3.2")); // with his height, 4.075
    assert_no_route(check_text(level, "jump_height=3.05"));
}

TEST(a_route_may_first_lead_away_from_the_exit) {
    assert_solved(check_text("...................E\n"
                             "...#################\n"
                             "...................#\n"
                             "##.................#\n"
                             "...................#\n"
                             "..................S#\n"
                             "####################\n",
                             ""));
}

TEST(a_route_has_no_deaths) {
    assert_no_route(check_text("######\nS.^..E\n######\n", ""));
    assert_solved(check_text("######\n......\n......\nS.^..E\n######\n", ""));
}

TEST(a_zigzag_between_spikes_is_threaded) {
    assert_solved(check_text("S.......\n##..####\n#^..^^^#\n#......#\n#......#\n#^^..^^#\n"
                             "#......#\n#......#\n#^^^..^#\n#......#\n#^^^.E^#\n########\n",
                             "max_fall_speed=8"));
}

#define EXIT OBJECT("name='exit'", 300, 128, 16, 16, "")
#define SPIKE_BED OBJECT("name='spikes'", 80, 136, 144, 8, "")
#define RAFT(x, dx) OBJECT("type='platform'", x, 112, 32, 8, PROPERTIES(NUMBER("dx", dx)))

TEST(a_platform_is_waited_for) {
    assert_no_route(check_room(EXIT SPIKE_BED));
    const pogo_check_report report = check_room(EXIT SPIKE_BED RAFT(224, -9));
    assert_solved(report);
    assert_true(report.ticks > 2 * POGO_TICK_RATE + 20);
    assert_no_route(check_room(EXIT SPIKE_BED RAFT(224, -2)));
}

// The rounds take 10 and 10.5 s, so the ferries first meet after a minute and a half.
TEST(two_platforms_are_ridden_until_they_come_into_step) {
#define FERRY(x, speed)                                                                            \
    OBJECT("type='platform'", x, 80, 32, 8, PROPERTIES(NUMBER("dx", 20) NUMBER("speed", speed)))
    const char *map =
        "<map width='52' height='7' tilewidth='16' tileheight='16'><objectgroup>" OBJECT(
            "name='start'", 16, 64, 16, 16, "") OBJECT("name='exit'", 800, 64, 16, 16, "")
            OBJECT("name='floor'", 0, 80, 48, 16, "") OBJECT("name='floor'", 784, 80, 48, 16, "")
                FERRY(48, 4) FERRY(432, 3.81) "</objectgroup></map>";
    const pogo_check_report report = check_stage(stage_open(map, NULL), NULL);
    assert_solved(report);
    assert_false(report.is_tight);
}

TEST(what_no_ability_comes_near_is_refused_at_once) {
    const pogo_check_options brief = {.max_states = 20000};
    pogo_controller_settings hero = settings_with("wall_jump=true");
    const pogo_platformer_options rules = {.settings = &hero};
    const char *floating = ".........E\n.\n.\n.\n.\n.\n.\n.\nS\n##########\n";
    assert_no_route(check_stage(stage_open(floating, &rules), &brief));
    hero = settings_with("air_jumps=1 dash=true");
    const char *high = "....E\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\nS\n#####\n";
    assert_no_route(check_stage(stage_open(high, &rules), &brief));
}

TEST(an_enemy_is_a_stepping_stone_or_a_wall) {
#define FLIER(more)                                                                                \
    OBJECT("type='enemy'", 144, 112, 16, 16, PROPERTIES(more BOOL("flying", true) NUMBER("dy", -1)))
    assert_solved(check_room(EXIT SPIKE_BED FLIER("")));
    assert_no_route(check_room(EXIT SPIKE_BED FLIER(BOOL("stompable", false))));
    assert_no_route(check_room(EXIT OBJECT("type='wall'", 64, 0, 200, 128, "") OBJECT(
        "type='enemy'", 152, 128, 16, 16, PROPERTIES(NUMBER("dx", 2)))));
}

TEST(a_key_is_fetched_for_its_door) {
#define GATE OBJECT("type='door'", 96, -160, 16, 304, "")
    assert_solved(check_room(EXIT GATE OBJECT("type='key'", 0, 80, 16, 16, "")));
    assert_no_route(check_room(EXIT GATE OBJECT("type='key'", 160, 128, 16, 16, "")));
}

static void pull_lever(pogo_platformer_state *state, const pogo_thing *thing,
                       const pogo_tick *tick) {
    const pogo_platformer_info *level = pogo_platformer_describe(tick->context);
    pogo_thing_set_value(&level->things[thing->index + 1], state, 1);
}

static uint32_t bridge_shape(const pogo_thing *thing, int32_t is_out) {
    (void)thing;
    return is_out ? POGO_SHAPE_SOLID : 0;
}

TEST(a_games_own_things_are_searched_too) {
    const pogo_thing_kind kinds[] = {
        {.name = "lever", .touch = pull_lever, .traits.is_declared = true},
        {.name = "bridge", .shape = bridge_shape}};
    const pogo_platformer_options options = {.kinds = kinds, .kind_count = COUNT_OF(kinds)};
#define LEVER(y)                                                                                   \
    OBJECT("name='lever'", 0, y, 16, 16, "") OBJECT("name='bridge'", 144, 120, 32, 8, "")
    assert_solved(check_stage(stage_open_room(EXIT SPIKE_BED LEVER(80), &options), NULL));
    assert_no_route(check_stage(stage_open_room(EXIT SPIKE_BED LEVER(0), &options), NULL));
}

TEST(coins_count_if_any_route_reaches_them) {
    const pogo_check_report report = check_text("....o.......###\n"
                                                "............#o#\n"
                                                "o...........###\n"
                                                "...............\n"
                                                "...............\n"
                                                "...............\n"
                                                ".....S..E......\n"
                                                "#.#############\n"
                                                "#o#############\n",
                                                "");
    assert_solved(report);
    assert_int_equal(report.coins, 4);
    assert_int_equal(report.coins_reached, 2);
}

TEST(no_route_states_its_resolution_and_gets_as_close_as_it_can) {
    stage play = stage_open("S.................E\n####...........####\n", NULL);
    pogo_check *check = pogo_check_create(play.rules, NULL, NULL);
    const pogo_check_report *report = pogo_check_describe(check);
    assert_true(report->verdict == POGO_VERDICT_NO_ROUTE && !report->is_walled_off);
    assert_true(report->hold_ticks == 1 && report->precision == 0.125f);
    assert_near(report->path[report->ticks].x, 10.5, 1.5);
    assert_true(pogo_check_reached_point(check, (pogo_vec2){2, -2}));
    assert_false(pogo_check_reached_point(check, (pogo_vec2){2, -4}));
    assert_false(pogo_check_reached_point(check, (pogo_vec2){16, 0.5f}));
    pogo_check_free(check);
    stage_close(&play);

    assert_true(check_text("..###\nS.#E#\n#####\n", "").is_walled_off);
    assert_true(check_room(OBJECT("name='exit'", 64, 144, 16, 16, "")).is_walled_off);
}

TEST(the_sky_that_a_strong_spring_reaches_counts_as_reached) {
    stage play = stage_open_room(
        EXIT OBJECT("type='spring'", 64, 128, 16, 16, PROPERTIES(NUMBER("height", 60))), NULL);
    pogo_check *check =
        pogo_check_create(play.rules, &(pogo_check_options){.whole_area = true}, NULL);
    assert_true(pogo_check_reached_point(check, (pogo_vec2){4.5f, -50}));
    assert_false(pogo_check_reached_point(check, (pogo_vec2){4.5f, -56}));
    pogo_check_free(check);
    stage_close(&play);
}

static const char pits[] = "S.........E\n##.###.####\n##.###.####\n##.########\n##.########\n"
                           "###########\n";

TEST(a_pit_too_deep_to_leave_is_a_trap) {
    stage play = stage_open(pits, NULL);
    pogo_check *check = pogo_check_create(play.rules, &(pogo_check_options){.traps = true}, NULL);
    const pogo_check_report *report = pogo_check_describe(check);
    assert_int_equal(report->verdict, POGO_VERDICT_SOLVED);
    assert_int_equal(report->trap_count, 1);
    assert_true(pogo_vec2_equal(report->traps[0], (pogo_vec2){2, 4}));
    pogo_check_free(check);
    stage_close(&play);
}

TEST(a_shaft_is_a_trap_if_its_spring_is_too_weak) {
#define SHAFT "#.#\n#.#\n#.#\n#.#\n#.#\n"
    const pogo_check_options options = {.traps = true};
    const char *shallow = "S.E\n" SHAFT "#*#\n###\n";
    const char *deep = "S.E\n" SHAFT SHAFT "#*#\n###\n";
    assert_int_equal(check_stage(stage_open(shallow, NULL), &options).trap_count, 0);
    assert_int_equal(check_stage(stage_open(deep, NULL), &options).trap_count, 1);
}

TEST(passing_a_key_for_good_is_a_trap) {
    const pogo_check_options options = {.traps = true};
#define DROP                                                                                       \
    OBJECT("name='start'", 16, 16, 16, 16, "")                                                     \
    OBJECT("type='wall'", 0, 32, 64, 112, "") OBJECT("type='door'", 200, -160, 16, 304, "") EXIT
#define FLOORED(objects)                                                                           \
    "<objectgroup name='o'>" OBJECT("name='floor'", 0, 144, 320, 16, "") objects "</objectgroup>"
    const char *key_above = FLOORED(DROP OBJECT("type='key'", 0, -32, 16, 16, ""));
    const char *key_below = FLOORED(DROP OBJECT("type='key'", 96, 128, 16, 16, ""));
    assert_true(check_stage(stage_open_map("", key_above, NULL), &options).trap_count >= 8);
    assert_int_equal(check_stage(stage_open_map("", key_below, NULL), &options).trap_count, 0);
}

static bool give_up(const pogo_check_report *report, void *user) {
    (void)report, (void)user;
    return false;
}

TEST(a_spent_budget_is_undecided) {
    const struct {
        pogo_check_options options;
        pogo_solver_status status;
    } cases[] = {
        {{.max_states = 5}, POGO_SOLVER_STATE_LIMIT},
        {{.max_memory = 100}, POGO_SOLVER_MEMORY_LIMIT},
        {{.max_memory = 20000}, POGO_SOLVER_MEMORY_LIMIT},
        {{.on_progress = give_up}, POGO_SOLVER_CANCELED},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const pogo_check_report report = check_stage(
            stage_open("S.................E\n####...........####\n", NULL), &cases[i].options);
        assert_int_equal(report.verdict, POGO_VERDICT_UNDECIDED);
        assert_int_equal(report.status, cases[i].status);
    }
}

TEST(a_level_with_no_exit_is_bad_input) {
    stage play = stage_open("S.\n##\n", NULL);
    assert_null(pogo_check_create(play.rules, NULL, &play.error));
    assert_contains(play.error.message, "it has no exit. It has these names: ");
    stage_close(&play);
}

static bool check_with_traps(void *rules, pogo_error *error) {
    pogo_check *check = pogo_check_create(rules, &(pogo_check_options){.traps = true}, error);
    pogo_replay *replay = check ? pogo_check_create_replay(check, error) : NULL;
    const bool was_made = replay != NULL;
    pogo_replay_free(replay);
    pogo_check_free(check);
    return was_made;
}

TEST(any_allocation_may_fail) {
    stage play = stage_open("S.E\n#.#\n#.#\n#.#\n#.#\n#.#\n#.#\n###\n", NULL);
    fail_each_allocation(check_with_traps, play.rules);
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_straight_run_takes_about_as_long_as_running),
        cmocka_unit_test(ladders_slopes_springs_and_one_way_platforms),
        cmocka_unit_test(a_ladder_is_caught_by_its_very_end),
        cmocka_unit_test(a_route_may_first_lead_away_from_the_exit),
        cmocka_unit_test(a_route_has_no_deaths),
        cmocka_unit_test(a_zigzag_between_spikes_is_threaded),
        cmocka_unit_test(a_platform_is_waited_for),
        cmocka_unit_test(two_platforms_are_ridden_until_they_come_into_step),
        cmocka_unit_test(what_no_ability_comes_near_is_refused_at_once),
        cmocka_unit_test(an_enemy_is_a_stepping_stone_or_a_wall),
        cmocka_unit_test(a_key_is_fetched_for_its_door),
        cmocka_unit_test(a_games_own_things_are_searched_too),
        cmocka_unit_test(coins_count_if_any_route_reaches_them),
        cmocka_unit_test(no_route_states_its_resolution_and_gets_as_close_as_it_can),
        cmocka_unit_test(the_sky_that_a_strong_spring_reaches_counts_as_reached),
        cmocka_unit_test(a_pit_too_deep_to_leave_is_a_trap),
        cmocka_unit_test(a_shaft_is_a_trap_if_its_spring_is_too_weak),
        cmocka_unit_test(passing_a_key_for_good_is_a_trap),
        cmocka_unit_test(a_spent_budget_is_undecided),
        cmocka_unit_test(a_level_with_no_exit_is_bad_input),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
