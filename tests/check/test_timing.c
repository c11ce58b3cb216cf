// Passages that work only if the hero sets off at the right moment, which he must wait for.
#include <pogo/check_summary.h>

#include "support/test.h"
#include "verdict.h"

#define MAP(columns, rows, objects)                                                                \
    "<map width='" #columns "' height='" #rows "' tilewidth='1' tileheight='1'>"                   \
    "<objectgroup>" objects "</objectgroup></map>"
#define ONE(type, x, y) OBJECT("type='" type "'", x, y, 1, 1, "")
#define WALL(x, y, width, height) OBJECT("type='wall'", x, y, width, height, "")
#define FERRY(x, y, dx)                                                                            \
    OBJECT("type='platform'", x, y, 2, 0.5, PROPERTIES(NUMBER("dx", dx) NUMBER("speed", 2)))
#define SAW(x, y, way, speed)                                                                      \
    OBJECT("type='saw'", x, y, 1, 1, PROPERTIES(way NUMBER("speed", speed)))

// The only way down is a shaft at x = 2, which opens 20 tiles below the start.
#define SHAFT ONE("start", 0, 0) WALL(0, 1, 2, 20) WALL(3, 1, 27, 20) WALL(26, 24, 4, 1)

static pogo_check_report check_map(const char *map, const pogo_check_options *options) {
    return check_stage(stage_open(map, NULL), options);
}

static void assert_easily_solved(const char *map) {
    const pogo_check_report report = check_map(map, NULL);
    assert_int_equal(report.verdict, POGO_VERDICT_SOLVED);
    assert_false(report.is_tight);
}

TEST(a_platform_far_below_is_waited_for_at_the_top) {
    assert_easily_solved(MAP(30, 26, SHAFT ONE("exit", 29, 23) FERRY(23, 24, -22)));
}

TEST(a_coin_beyond_such_a_drop_is_within_reach) {
    const char *map = MAP(30, 26, SHAFT ONE("exit", 6, 0) ONE("coin", 29, 23) FERRY(23, 24, -22));
    assert_int_equal(check_map(map, &(pogo_check_options){.exact_coins = true}).coins_reached, 1);
}

TEST(nearer_things_do_not_hide_the_one_that_matters) {
#define SHORES ONE("start", 0, 5) WALL(0, 6, 8, 3) ONE("exit", 49, 5) WALL(47, 6, 3, 1)
#define BOBBING(x, speed) SAW(x, 1, NUMBER("dy", 2), speed)
    assert_easily_solved(
        MAP(50, 9, SHORES FERRY(44, 6, -32) BOBBING(3, 2) BOBBING(4, 3) BOBBING(5, 4)));
}

// The saw is faster than the hero, who can jump it only in the alcove at x = 50.
#define CORRIDOR                                                                                   \
    ONE("start", 0, 4) ONE("exit", 69, 4) WALL(0, 5, 70, 1) SAW(14, 4, NUMBER("dx", 44), 8.5)

TEST(a_saw_is_followed_down_a_long_corridor) {
    assert_easily_solved(
        MAP(70, 6, CORRIDOR WALL(0, 0, 50, 4) WALL(50, 0, 4, 1) WALL(54, 0, 16, 4)));
}

// Only a jump on the last tick of coyote time clears both saws, and only the ferry's end is near.
TEST(a_well_timed_start_may_need_an_exact_take_off) {
#define LEDGES ONE("start", 0, 17) WALL(0, 18, 3, 1) ONE("exit", 33, 18) WALL(32, 19, 2, 1)
#define SLANTING                                                                                   \
    OBJECT("type='platform'", 28, 23, 3, 0.5,                                                      \
           PROPERTIES(NUMBER("dx", -19) NUMBER("dy", -3) NUMBER("speed", 2)))
    const pogo_check_report report = check_map(
        MAP(34, 27, LEDGES SLANTING SAW(4, 14, NUMBER("dy", 2), 4) SAW(3, 15, NUMBER("dy", 2), 2)),
        NULL);
    assert_int_equal(report.verdict, POGO_VERDICT_SOLVED);
    assert_true(report.is_tight);
}

TEST(the_longest_jump_may_end_at_the_edge_of_a_wide_platform) {
#define BANK ONE("start", 0, 5) WALL(0, 6, 4, 1) ONE("exit", 30, 5)
#define RAFT OBJECT("type='platform'", 11, 6, 20, 0.5, PROPERTIES(NUMBER("dy", -0.1)))
    assert_easily_solved(MAP(40, 8, BANK RAFT));
}

TEST(a_moving_wall_can_be_jumped_from) {
#define PILLAR OBJECT("type='platform'", 12.5, 0, 1, 14, PROPERTIES(NUMBER("dy", -0.1)))
#define LOFT ONE("start", 0, 9) WALL(0, 10, 4, 1) ONE("exit", 7, 3)
    const pogo_controller_settings hero = settings_with("wall_jump=true");
    const stage play =
        stage_open(MAP(20, 14, LOFT PILLAR), &(pogo_platformer_options){.settings = &hero});
    assert_int_equal(check_stage(play, NULL).verdict, POGO_VERDICT_SOLVED);
}

static void assert_no_route_says(const char *map, bool has_tried_timing) {
    stage play = stage_open(map, NULL);
    pogo_check *check = pogo_check_create(play.rules, NULL, NULL);
    pogo_check_summary *summary = pogo_check_summary_create(check, NULL);
    assert_int_equal(pogo_check_describe(check)->verdict, POGO_VERDICT_NO_ROUTE);
    assert_int_equal(pogo_check_describe(check)->has_tried_timing, has_tried_timing);
    assert_int_equal(strstr(summary->text, "\n  timing") != NULL, has_tried_timing);
    pogo_check_summary_free(summary);
    pogo_check_free(check);
    stage_close(&play);
}

TEST(no_route_says_whether_moving_things_were_in_the_way) {
    assert_no_route_says(MAP(70, 6, CORRIDOR WALL(0, 0, 70, 4)), true);
    assert_no_route_says(MAP(50, 9, SHORES FERRY(44, 6, -4)), false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_platform_far_below_is_waited_for_at_the_top),
        cmocka_unit_test(a_coin_beyond_such_a_drop_is_within_reach),
        cmocka_unit_test(nearer_things_do_not_hide_the_one_that_matters),
        cmocka_unit_test(a_saw_is_followed_down_a_long_corridor),
        cmocka_unit_test(a_well_timed_start_may_need_an_exact_take_off),
        cmocka_unit_test(the_longest_jump_may_end_at_the_edge_of_a_wide_platform),
        cmocka_unit_test(a_moving_wall_can_be_jumped_from),
        cmocka_unit_test(no_route_says_whether_moving_things_were_in_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
