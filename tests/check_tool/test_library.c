// A check's summary and picture, as a game's own tests would use them.
#include <pogo/check_picture.h>
#include <pogo/check_summary.h>

#include <stdlib.h>

#include "levels.h"
#include "support/allocations.h"
#include "support/picture.h"
#include "support/test.h"

// A trap, a coin out of reach, and a route that rises above the level.
#define VARIED_LEVEL                                                                               \
    "............E\n"                                                                              \
    "S.o...../####\n"                                                                              \
    "###...#######\n"                                                                              \
    "###...###...#\n"                                                                              \
    "###...###.o.#\n"                                                                              \
    "###...###...#\n"                                                                              \
    "###...#######\n"                                                                              \
    "#############\n"

typedef struct checked {
    pogo_level *level;
    pogo_platformer *platformer;
    pogo_kit *kit;
    pogo_check *check;
} checked;

static checked check_text(const char *text, pogo_check_options options) {
    checked made = {.level = pogo_level_create_from_text(text, strlen(text), "test.txt", NULL)};
    assert_non_null(made.level);
    made.platformer = pogo_platformer_create(made.level, NULL, NULL);
    assert_non_null(made.platformer);
    made.kit = pogo_kit_create(made.platformer, NULL, NULL);
    made.check = pogo_check_create(made.platformer, &options, NULL);
    assert_true(made.kit && made.check);
    return made;
}

static void free_checked(const checked *made) {
    pogo_check_free(made->check);
    pogo_kit_free(made->kit);
    pogo_platformer_free(made->platformer);
    pogo_level_free(made->level);
}

static pogo_image *picture_of(const char *text, pogo_check_options options, int32_t tile_size) {
    const checked made = check_text(text, options);
    pogo_image *picture = pogo_check_create_picture(
        made.check, made.kit, &(pogo_check_picture_options){.tile_size = tile_size}, NULL);
    assert_non_null(picture);
    free_checked(&made);
    return picture;
}

static pogo_check_summary *summary_of(const char *text, pogo_check_options options) {
    const checked made = check_text(text, options);
    pogo_check_summary *summary = pogo_check_summary_create(made.check, NULL);
    assert_non_null(summary);
    free_checked(&made);
    return summary;
}

TEST(a_summary_outlives_its_check_and_cuts_long_lists_short) {
    pogo_check_summary *summary =
        summary_of("S.......E.\n##########\n#oooooooo#\n##########\n", (pogo_check_options){0});
    assert_int_equal(summary->missed_coin_count, 8);
    assert_true(pogo_vec2_equal(summary->missed_coins[7], (pogo_vec2){8, 2}));
    assert_true(pogo_vec2_equal(summary->exit, (pogo_vec2){8, 0}));
    assert_contains(summary->text, summary->headline);
    assert_contains(summary->text, "out of reach: 1,2; 2,2; 3,2; 4,2; 5,2; 6,2 and 2 more\n");
    pogo_check_summary_free(summary);
}

TEST(a_summary_claims_nothing_that_was_not_looked_into) {
    pogo_check_summary *summary =
        summary_of(SHUT_COIN_LEVEL, (pogo_check_options){.skip_coins = true});
    assert_null(strstr(summary->text, "coins"));
    assert_null(strstr(summary->text, "traps"));
    pogo_check_summary_free(summary);
    summary = summary_of(WALL_LEVEL, (pogo_check_options){.max_states = 2});
    assert_string_equal(summary->headline, "undecided");
    assert_contains(summary->text, "stopped  at the limit on states");
    pogo_check_summary_free(summary);
}

TEST(a_survey_needs_no_exit) {
    const checked made = check_text("...#o\n...#.\n...#.\n...#.\nSo.#.\n#####\n",
                                    (pogo_check_options){.survey = true});
    assert_true(pogo_check_describe(made.check)->is_survey);
    assert_true(pogo_check_reached_point(made.check, (pogo_vec2){2.5f, 1.5f}));
    assert_false(pogo_check_reached_point(made.check, (pogo_vec2){4.5f, 4.5f}));
    pogo_check_summary *summary = pogo_check_summary_create(made.check, NULL);
    assert_string_equal(summary->text,
                        "surveyed\n  coins    1 of 2 can be reached; out of reach: 4,0\n");
    assert_null(pogo_check_create(made.platformer, NULL, NULL));
    pogo_check_summary_free(summary);
    free_checked(&made);
}

TEST(the_pictures_are_the_golden_ones) {
    pogo_image *picture =
        picture_of(VARIED_LEVEL, (pogo_check_options){.whole_area = true, .traps = true}, 32);
    assert_golden(picture, "tests/check_tool/golden/solved.png");
    pogo_image_free(picture);
    picture = picture_of(WALL_LEVEL, (pogo_check_options){.whole_area = true}, 32);
    assert_golden(picture, "tests/check_tool/golden/no-route.png");
    pogo_image_free(picture);
}

TEST(with_no_kit_the_picture_is_a_plan_and_leaps_are_colored) {
    const checked made = check_text("...................o..........................\n"
                                    "..............................................\n"
                                    ".S........................---..........H....E.\n"
                                    "#####..../###......####..........##....H##.###\n"
                                    "#####^^^^####......####..........##....H##.###\n",
                                    (pogo_check_options){.whole_area = true, .difficulty = true});
    pogo_image *picture = pogo_check_create_picture(
        made.check, NULL, &(pogo_check_picture_options){.tile_size = 16}, NULL);
    assert_golden(picture, "tests/check_tool/golden/plan.png");
    pogo_image_free(picture);
    free_checked(&made);
}

TEST(a_tiny_level_is_enlarged_and_a_huge_one_shrunk) {
    pogo_image *picture = picture_of("SE\n##\n", (pogo_check_options){0}, 0);
    assert_int_equal(pogo_image_width(picture), 640);
    assert_in_range(pogo_image_height(picture), 2 * 48, 480);
    pogo_image_free(picture);

    enum {
        WIDTH = 15000
    };
    char text[WIDTH + sizeof "SE\n"] = "SE\n";
    memset(text + strlen(text), '#', WIDTH);
    picture = picture_of(text, (pogo_check_options){0}, 0);
    assert_in_range(pogo_image_width(picture), WIDTH, 16384);
    pogo_image_free(picture);
}

TEST(a_kit_of_another_level_is_refused) {
    const checked first = check_text(EASY_LEVEL, (pogo_check_options){0});
    const checked second = check_text(EASY_LEVEL, (pogo_check_options){0});
    pogo_error error;
    assert_null(pogo_check_create_picture(first.check, second.kit, NULL, &error));
    assert_int_equal(error.code, POGO_ERROR_ARGUMENT);
    free_checked(&first);
    free_checked(&second);
}

static bool try_picture(void *user, pogo_error *error) {
    const checked *made = user;
    pogo_image *picture = pogo_check_create_picture(
        made->check, made->kit, &(pogo_check_picture_options){.tile_size = 4}, error);
    const bool is_drawn = picture != NULL;
    pogo_image_free(picture);
    return is_drawn;
}

TEST(any_allocation_may_fail) {
    checked made = check_text(VARIED_LEVEL, (pogo_check_options){.traps = true});
    fail_each_allocation(try_picture, &made);
    free_checked(&made);
}

TEST(so_may_any_for_the_picture_of_a_world) {
    const pogo_platformer_options rules = {.conventions = POGO_CONVENTIONS_2};
    checked made = {.kit = pogo_kit_load(TEST_SOURCE_DIR
                                         "/tests/compatibility/data/world-2/game.world",
                                         &rules, NULL, NULL)};
    assert_non_null(made.kit);
    made.check = pogo_check_create(pogo_kit_platformer(made.kit),
                                   &(pogo_check_options){.max_states = 2000}, NULL);
    assert_non_null(made.check);
    fail_each_allocation(try_picture, &made);
    free_checked(&made);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_summary_outlives_its_check_and_cuts_long_lists_short),
        cmocka_unit_test(a_summary_claims_nothing_that_was_not_looked_into),
        cmocka_unit_test(a_survey_needs_no_exit),
        cmocka_unit_test(the_pictures_are_the_golden_ones),
        cmocka_unit_test(with_no_kit_the_picture_is_a_plan_and_leaps_are_colored),
        cmocka_unit_test(a_tiny_level_is_enlarged_and_a_huge_one_shrunk),
        cmocka_unit_test(a_kit_of_another_level_is_refused),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(so_may_any_for_the_picture_of_a_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
