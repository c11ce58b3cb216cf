// Small levels on both sides of each limit, with the right answer worked out from the equations.
#include <stdio.h>

#include "support/test.h"
#include "verdict.h"

// A plain parabola: 3.5 high and 0.72 s long, so 5.76 across at a speed of 8.
#define PLAIN "apex_gravity=1 fall_gravity=1 max_fall_speed=0 step_height=0 "

typedef struct limit {
    const char *settings;
    int most; // the widest gap or highest wall that can be passed
} limit;

typedef struct level_text {
    char text[2048];
} level_text;

static level_text gap_of(int width) {
    level_text level;
    snprintf(level.text, sizeof level.text, "S.......%*s...E\n########%*s####\n", width, "", width,
             "");
    return level;
}

static level_text wall_of(int height) {
    level_text level = {"..............E\n"};
    for (int row = 1; row <= height; row++) {
        strcat(level.text, row == height ? "S.........#####\n" : "..........#####\n");
    }
    strcat(level.text, "###############\n");
    return level;
}

static void assert_limit(level_text (*make)(int), limit row) {
    if (check_text(make(row.most).text, row.settings).verdict != POGO_VERDICT_SOLVED) {
        fail_msg("%d was not passed with %s", row.most, row.settings);
    }
    if (check_text(make(row.most + 1).text, row.settings).verdict != POGO_VERDICT_NO_ROUTE) {
        fail_msg("%d was not refused with %s", row.most + 1, row.settings);
    }
}

// A gap may be as wide as the flight, plus the run in coyote time, plus the hero's width of 0.75.
TEST(gaps) {
    const limit rows[] = {
        {PLAIN, 7},                                           // 5.76 + 0.8 + 0.75 = 7.31
        {PLAIN "coyote_time=0", 6},                           // 5.76 + 0.75 = 6.51
        {PLAIN "coyote_time=0 run_speed=4", 3},               // 2.88 + 0.75 = 3.63
        {PLAIN "coyote_time=0 run_speed=12", 9},              // 8.64 + 0.75 = 9.39
        {PLAIN "coyote_time=0 time_to_apex=0.6", 10},         // 9.6 + 0.75 = 10.35
        {PLAIN "coyote_time=0 air_jumps=1", 12},              // 2 * 5.76 + 0.75 = 12.27
        {PLAIN "coyote_time=0 run_speed=1.1 air_jumps=0", 1}, // 0.79 + 0.75 = 1.54
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_limit(gap_of, rows[i]);
    }
}

TEST(walls) {
    const limit rows[] = {
        {"", 3},
        {PLAIN "jump_height=2.9", 2},
        {PLAIN "jump_height=4.1", 4},
        {PLAIN "jump_height=3.2 air_jumps=1", 6}, // 6.4
        {PLAIN "jump_height=2.1 air_jumps=2", 6}, // 6.3
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_limit(wall_of, rows[i]);
    }
}

TEST(a_dash_adds_its_distance) {
    assert_int_equal(check_text(gap_of(10).text, "").verdict, POGO_VERDICT_NO_ROUTE);
    assert_int_equal(check_text(gap_of(10).text, "dash=true dash_distance=4").verdict,
                     POGO_VERDICT_SOLVED);
    assert_int_equal(check_text(gap_of(23).text, "dash=true dash_distance=4").verdict,
                     POGO_VERDICT_NO_ROUTE);
    assert_int_equal(check_text(wall_of(7).text, "dash=true dash_distance=4").verdict,
                     POGO_VERDICT_SOLVED);
    assert_int_equal(check_text(wall_of(13).text, "dash=true dash_distance=4").verdict,
                     POGO_VERDICT_NO_ROUTE);
}

TEST(a_shaft_needs_the_wall_jump) {
    const char *shaft = "......E\n#...###\n#...###\n#...###\n#...###\n#...###\n#...###\n#...###\n"
                        "#...###\n#...###\n#...###\n#.S.###\n#######\n";
    assert_int_equal(check_text(shaft, "").verdict, POGO_VERDICT_NO_ROUTE);
    assert_int_equal(check_text(shaft, "wall_jump=true").verdict, POGO_VERDICT_SOLVED);
}

TEST(only_a_hop_shorter_than_six_ticks_is_tight) {
    assert_false(check_text(gap_of(5).text, "").is_tight);
    // There are 1.6 tiles of headroom, and six ticks of a jump alone rise more than that.
    const pogo_check_report tight = check_text("##############\n"
                                               "^^^^^^^^^^^^^^\n"
                                               "..............\n"
                                               "S........^...E\n"
                                               "##############\n",
                                               "");
    assert_int_equal(tight.verdict, POGO_VERDICT_SOLVED);
    assert_true(tight.is_tight);
    assert_near(tight.tight_place.x, 7.5, 1.5);
}

// Any jump but the lowest meets the spikes, and merging tends to keep the higher of two.
TEST(the_lowest_hop_is_not_lost) {
    const char *level = "...^^...\n......E.\n.....###\nS....###\n########\n";
    const char *hero = "run_speed=4.6216 jump_height=3.7843 ledge_grab=true";
    assert_int_equal(check_text(level, hero).verdict, POGO_VERDICT_SOLVED);
}

TEST(the_least_jump_is_the_height_of_the_wall) {
    stage play = stage_open(wall_of(5).text, NULL);
    const pogo_controller_settings plain = settings_with(PLAIN);
    pogo_least_options options = {.setting = pogo_setting_find("jump_height", NULL),
                                  .rules = &(pogo_platformer_options){.settings = &plain}};
    pogo_least least;
    assert_true(pogo_check_least(play.level, &options, &least, NULL));
    assert_true(least.verdict == POGO_VERDICT_SOLVED && least.is_certain);
    assert_near(least.value, 5, 1.0 / 16);

    options.setting = pogo_setting_find("air_jumps", NULL);
    assert_true(pogo_check_least(play.level, &options, &least, NULL));
    assert_near(least.value, 1, 0);

    options.setting = pogo_setting_find("ladders", NULL);
    assert_true(pogo_check_least(play.level, &options, &least, NULL));
    assert_int_equal(least.verdict, POGO_VERDICT_NO_ROUTE);
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gaps),
        cmocka_unit_test(walls),
        cmocka_unit_test(a_dash_adds_its_distance),
        cmocka_unit_test(a_shaft_needs_the_wall_jump),
        cmocka_unit_test(only_a_hop_shorter_than_six_ticks_is_tight),
        cmocka_unit_test(the_lowest_hop_is_not_lost),
        cmocka_unit_test(the_least_jump_is_the_height_of_the_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
