// The windows of leaps, and the search for a forgiving route.
#include <pogo/check_summary.h>

#include <stdio.h>
#include <stdlib.h>

#include "support/allocations.h"
#include "support/test.h"
#include "verdict.h"

#define MAP(columns, rows, objects)                                                                \
    "<map width='" #columns "' height='" #rows "' tilewidth='1' tileheight='1'>"                   \
    "<objectgroup>" objects "</objectgroup></map>"
#define ONE(type, x, y) OBJECT("type='" type "'", x, y, 1, 1, "")
#define WALL(x, y, width, height) OBJECT("type='wall'", x, y, width, height, "")
#define SPIKES(x) OBJECT("type='spikes'", x, 9.5, 3, 0.5, "")

enum {
    MOST_LEAPS = 16,
    BANK = 12, // tiles on each side of a gap
    LEVEL_SIZE = 128,
    FLIGHT_TICKS = 100,
};

typedef struct measured {
    pogo_check_report report;
    pogo_leap leaps[MOST_LEAPS];
    uint32_t held[40 * POGO_TICK_RATE]; // in each tick of the route
} measured;

static stage open_with(const char *level, const char *changes) {
    const pogo_controller_settings settings = settings_with(changes);
    return stage_open(level, &(pogo_platformer_options){.settings = &settings});
}

static measured measure_with(const char *level, const char *changes, pogo_check_options options) {
    stage play = open_with(level, changes);
    options.difficulty = true;
    pogo_check *check = pogo_check_create(play.rules, &options, NULL);
    measured found = {.report = *pogo_check_describe(check)};
    assert_int_equal(found.report.verdict, POGO_VERDICT_SOLVED);
    assert_in_range(found.report.leap_count, 0, MOST_LEAPS);
    assert_in_range(found.report.ticks, 1, COUNT_OF(found.held));
    for (int32_t i = 0; i < found.report.leap_count; i++) {
        found.leaps[i] = found.report.leaps[i];
    }
    pogo_replay *replay = pogo_check_create_replay(check, NULL);
    for (uint32_t tick = 0; tick < found.report.ticks; tick++) {
        found.held[tick] = pogo_replay_inputs(replay, tick).players[0].held;
        stage_hold(&play, found.held[tick], 1);
    }
    assert_int_equal(play.state->phase, POGO_PLATFORMER_WON);
    assert_int_equal(play.state->deaths, 0);
    pogo_replay_free(replay);
    pogo_check_free(check);
    stage_close(&play);
    return found;
}

static measured measure(const char *level, const char *changes) {
    return measure_with(level, changes, (pogo_check_options){0});
}

static void write_gap(char *level, int width) {
    snprintf(level, LEVEL_SIZE, ".S%*sE.\n############%*s############\n", 2 * BANK + width - 4, "",
             width, "");
}

// Plays the route to tick `run_up`, runs on to `press`, and holds jump from there.
static bool clears(const char *level, const char *changes, const measured *route, uint32_t run_up,
                   uint32_t press) {
    stage play = open_with(level, changes);
    for (uint32_t tick = 0; tick < press; tick++) {
        stage_hold(&play, tick < run_up ? route->held[tick] : RIGHT, 1);
    }
    stage_hold(&play, RIGHT | JUMP, 3 * FLIGHT_TICKS);
    const bool has_won = play.state->phase == POGO_PLATFORMER_WON && play.state->deaths == 0;
    stage_close(&play);
    return has_won;
}

static int32_t count_presses(const char *level, const char *changes, const measured *route,
                             uint32_t run_up) {
    int32_t count = 0;
    for (uint32_t press = 0; press < 3 * FLIGHT_TICKS; press++) {
        count += clears(level, changes, route, run_up, press);
    }
    return count;
}

TEST(a_window_is_what_brute_force_counts) {
    static const struct {
        int gap;
        const char *hero;
    } cases[] = {{4, ""}, {5, ""}, {6, ""}, {7, ""}, {6, "coyote_time=0"}, {9, "run_speed=12"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char level[LEVEL_SIZE];
        write_gap(level, cases[i].gap);
        const measured route = measure(level, cases[i].hero);
        assert_int_equal(route.report.leap_count, 1);
        const pogo_leap leap = route.leaps[0];
        const int32_t same_run_up = count_presses(level, cases[i].hero, &route, leap.tick);
        const int32_t plain_run = count_presses(level, cases[i].hero, &route, 0);
        assert_int_equal(leap.window_ticks, same_run_up);
        // Where in a tick he reaches the edge depends on where he set off.
        assert_in_range(leap.window_ticks, plain_run, plain_run + 2);
        assert_in_range(leap.place.x, BANK - 4, BANK);
    }
}

TEST(a_hop_that_is_not_needed_is_no_leap) {
    const measured flat = measure("S....o.....E\n############\n", "");
    assert_int_equal(flat.report.leap_count, 0);
    assert_int_equal(flat.report.window_ticks, POGO_CHECK_ROOMY_TICKS);
    assert_null(flat.report.hardest);
    assert_int_equal(measure(".....E\nS...##\n######\n", "").report.window_ticks,
                     POGO_CHECK_ROOMY_TICKS);
}

// Straight on is a gap of 6, and the long way round needs no jump.
#define WITH_LADDER                                                                                \
    "..........................\n"                                                                 \
    "H#######################..\n"                                                                 \
    "H.........................\n"                                                                 \
    "H.........................\n"                                                                 \
    "H.........................\n"                                                                 \
    "H.........................\n"                                                                 \
    "H.........................\n"                                                                 \
    "H.......S..............E..\n"                                                                 \
    "############......########\n"

TEST(a_long_easy_way_is_preferred_to_a_short_hard_one) {
    const measured found = measure_with(WITH_LADDER, "", (pogo_check_options){.min_window = 25});
    assert_false(found.report.is_too_hard);
    assert_int_equal(found.report.window_ticks, POGO_CHECK_ROOMY_TICKS);
    for (int32_t i = 0; i < found.report.leap_count; i++) {
        assert_true(found.leaps[i].place.y < 2);
    }
}

TEST(a_level_with_no_easier_way_is_too_hard) {
    char level[LEVEL_SIZE];
    write_gap(level, 6);
    assert_true(measure_with(level, "", (pogo_check_options){.min_window = 15}).report.is_too_hard);
    assert_false(measure_with(level, "", (pogo_check_options){.min_window = 9}).report.is_too_hard);
}

TEST(each_press_of_a_long_leap_is_measured) {
    char level[LEVEL_SIZE];
    write_gap(level, 10);
    const measured twice = measure(level, "air_jumps=1");
    assert_int_equal(twice.report.leap_count, 2);
    assert_int_equal(twice.leaps[0].end_tick, twice.leaps[1].end_tick);
    assert_in_range(twice.report.window_ticks, 6, POGO_CHECK_ROOMY_TICKS - 1);
    const measured dashed = measure(level, "dash=true");
    assert_int_equal(dashed.report.leap_count, 2);
    assert_int_equal(dashed.leaps[1].action, POGO_ACTION_DASH);
}

TEST(a_wall_jump_is_measured_to_the_next) {
    const measured found = measure(
        "....E\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#.S.#\n#####\n", "wall_jump=true");
    assert_true(found.report.leap_count >= 2);
    assert_int_equal(found.leaps[0].end_tick, found.leaps[1].tick);
    assert_true(found.report.window_ticks >= 6);
}

TEST(a_spring_that_he_walks_onto_takes_no_timing) {
    const measured found =
        measure("......E\n.....##\n.....##\n.....##\n.....##\nS..*.##\n#######\n", "");
    assert_int_equal(found.report.window_ticks, POGO_CHECK_ROOMY_TICKS);
}

// The only way on is down a shaft, onto a platform that passes under it.
#define DROP(speed)                                                                                \
    MAP(30, 14,                                                                                    \
        ONE("start", 0, 0) WALL(0, 1, 8, 8) WALL(9, -9, 21, 18) WALL(26, 12, 4, 1)                 \
            ONE("exit", 29, 11) OBJECT("type='platform'", 23, 12, 2, 0.5,                          \
                                       PROPERTIES(NUMBER("dx", -22) NUMBER("speed", speed))))

TEST(a_drop_onto_a_faster_platform_has_a_smaller_window) {
    const measured slow = measure(DROP(2), "");
    const measured fast = measure(DROP(14), "");
    assert_in_range(fast.leaps[0].window_ticks, 10, POGO_CHECK_ROOMY_TICKS - 1);
    assert_true(slow.report.window_ticks >= 15);
    assert_true(fast.leaps[0].place.y < 1);
    assert_true(slow.report.leap_count == 0 ||
                slow.leaps[0].place.y > 1); // to board it takes only patience
}

#define FERRY(x, width, distance, speed)                                                           \
    OBJECT("type='platform'", x, 1, width, 1,                                                      \
           PROPERTIES(NUMBER("dx", distance) NUMBER("speed", speed)))

// In the first round the second ferry is only just within reach, and he must hop at once to stay
// on.
TEST(he_waits_until_two_ferries_meet) {
    static const char level[] =
        MAP(54, 2,
            ONE("start", 1, 0) WALL(0, 1, 3, 1) FERRY(3, 2, 7, 3) FERRY(15, 1, 9, 4.3)
                FERRY(28, 1, 20, 5.1) WALL(51, 1, 3, 1) ONE("exit", 23, 0));
    assert_in_range(measure(level, "").report.window_ticks, 15, POGO_CHECK_ROOMY_TICKS);
}

TEST(a_leap_from_one_room_to_the_next_is_measured_whole) {
    static const char world[] =
        "{\"type\": \"world\", \"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, "
        "\"y\": 0}, {\"fileName\": \"b.tmx\", \"x\": 10, \"y\": 0}]}";
    static const char a[] = MAP(10, 10, ONE("start", 0, 8) WALL(0, 9, 7, 1) SPIKES(7));
    static const char b[] = MAP(10, 10, ONE("exit", 9, 8) WALL(3, 9, 7, 1) SPIKES(0));
    const pogo_embedded_file files[] = {{"game.world", world, sizeof world - 1},
                                        {"a.tmx", a, sizeof a - 1},
                                        {"b.tmx", b, sizeof b - 1}};
    const stage play =
        stage_open_files(files, COUNT_OF(files), &(pogo_platformer_options){.is_world = true});
    const pogo_check_report report = check_stage(play, &(pogo_check_options){.difficulty = true});
    assert_int_equal(report.leap_count, 1);
    assert_in_range(report.window_ticks, 10, 11); // as for a gap of 6 in one room
}

TEST(the_leaps_are_the_same_on_any_number_of_threads) {
    char level[LEVEL_SIZE];
    write_gap(level, 7);
    const measured one = measure_with(level, "", (pogo_check_options){.threads = 1});
    const measured three = measure_with(level, "", (pogo_check_options){.threads = 3});
    assert_memory_equal(one.leaps, three.leaps, sizeof one.leaps);
    assert_memory_equal(one.held, three.held, sizeof one.held);
}

static bool measure_gap(void *rules, pogo_error *error) {
    const pogo_check_options options = {.difficulty = true, .threads = 1};
    pogo_check *check = pogo_check_create(rules, &options, error);
    const bool is_made = check != NULL;
    assert_true(!is_made || pogo_check_describe(check)->leap_count == 1);
    pogo_check_free(check);
    return is_made;
}

TEST(it_survives_running_out_of_memory) {
    stage play = stage_open("S....E\n#....#\n", NULL);
    fail_some_allocations(measure_gap, play.rules, 97);
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_is_what_brute_force_counts),
        cmocka_unit_test(a_hop_that_is_not_needed_is_no_leap),
        cmocka_unit_test(a_long_easy_way_is_preferred_to_a_short_hard_one),
        cmocka_unit_test(a_level_with_no_easier_way_is_too_hard),
        cmocka_unit_test(each_press_of_a_long_leap_is_measured),
        cmocka_unit_test(a_wall_jump_is_measured_to_the_next),
        cmocka_unit_test(a_spring_that_he_walks_onto_takes_no_timing),
        cmocka_unit_test(a_drop_onto_a_faster_platform_has_a_smaller_window),
        cmocka_unit_test(he_waits_until_two_ferries_meet),
        cmocka_unit_test(a_leap_from_one_room_to_the_next_is_measured_whole),
        cmocka_unit_test(the_leaps_are_the_same_on_any_number_of_threads),
        cmocka_unit_test(it_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
