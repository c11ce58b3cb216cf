// Which exit is guessed where a lead may mislead or there is none, and the line that settles it.
#include <pogo/load.h>

#include "platformer/doubts.h"
#include "support/files.h"

TEST(an_exit_sign_is_the_exit_for_want_of_another) {
    assert_int_equal(verdict_of(stage_open_room(AT("name='exit_sign'", 160, ""), LATEST)),
                     POGO_VERDICT_SOLVED);
}

TEST(a_switch_s_door_across_a_passage_is_no_exit) {
#define GATE AT("name='lever'", 96, "") OBJECT("name='door'", 160, 112, 16, 32, "")
    stage play = stage_open_room(GATE OBJECT("name='wall'", 160, 0, 16, 112, ""), LATEST);
    assert_int_equal(info_of(&play)->exit_count, 0);
    stage_close(&play);
    assert_int_equal(verdict_of(stage_open_room(GATE, LATEST)), POGO_VERDICT_SOLVED);
}

TEST(the_cell_that_settles_an_exit_keeps_the_verdict) {
    // Only its top can be reached, and its name is not its own.
    const char *flags = OBJECT("name='flag'", 160, 96, 16, 48, "")
        OBJECT("name='wall'", 144, 112, 48, 32, "") AT("name='flag'", 16, "");
    stage play = stage_open_room(flags, LATEST);
    const pogo_reading *taken = doubt_about(&play, "named as the exit")->taken;
    assert_string_equal(taken->override.name, "10,8");
    assert_int_equal(verdict_of(stage_open_room(flags, WITH(.reading = taken))),
                     POGO_VERDICT_SOLVED);
    assert_int_equal(verdict_of(play), POGO_VERDICT_SOLVED);
}

// A map of `width` by 10 tiles with no exit. Returns how many it is given.
static int32_t count_exits_of_run(int width, int start, const char *more) {
    char text[LAYERS_SIZE];
    const int length = snprintf(
        text, sizeof text,
        "<map orientation='orthogonal' width='%d' height='10' tilewidth='1' tileheight='1'>"
        "<objectgroup><object name='floor' x='0' y='9' width='%d' height='1'/>"
        "<object name='start' x='%d' y='9'/>%s</objectgroup></map>",
        width, width, start, more);
    assert_in_range(length, 1, sizeof text - 1);
    pogo_level *level = pogo_level_load(NULL, scratch_text("run.tmx", text).text, NULL, NULL);
    assert_non_null(level);
    pogo_platformer *platformer = pogo_platformer_create(level, LATEST, NULL);
    assert_non_null(platformer);
    const pogo_platformer_info *info = pogo_platformer_describe(platformer);
    const int32_t count = info->exit_count;
    assert_int_equal(info->guessed, count > 0 ? 1U << POGO_ROLE_EXIT : 0);
    pogo_platformer_free(platformer);
    pogo_level_free(level);
    return count;
}

TEST(a_long_level_with_no_exit_ends_at_its_right_edge) {
    assert_int_equal(count_exits_of_run(80, 2, ""), 1);
    assert_int_equal(count_exits_of_run(50, 2, ""), 0);
    assert_int_equal(count_exits_of_run(80, 40, ""), 0);
    assert_int_equal(count_exits_of_run(80, 2, OBJECT("name='wall'", 79, 0, 1, 9, "")), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_exit_sign_is_the_exit_for_want_of_another),
        cmocka_unit_test(a_switch_s_door_across_a_passage_is_no_exit),
        cmocka_unit_test(the_cell_that_settles_an_exit_keeps_the_verdict),
        cmocka_unit_test(a_long_level_with_no_exit_ends_at_its_right_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
