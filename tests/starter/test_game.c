// The starter as its player, and then its next owner, meet it.
#include <stdlib.h>

#include "driver.h"

enum {
    LEVEL_COUNT = 5,
    RELOAD_PATIENCE = 60 * POGO_TICK_RATE,
};

static void play_to_the_end(const driver *it) {
    assert_string_equal(it->game->heading, "Starter");
    assert_true(it->game->items[1].is_disabled);
    draw_screen(it);
    for (int32_t level = 0; level < LEVEL_COUNT; level++) {
        press_and_fade(it, POGO_KEY_ENTER);
        assert_int_equal(it->game->level, level);
        finish_level(it);
        draw_screen(it);
    }
    press_and_fade(it, POGO_KEY_ENTER);
    assert_string_equal(it->game->stage.map, "screens/ending.tmx");
    draw_screen(it);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_ptr_equal(pogo_scene_top(it->app), &TITLE);
}

static void choose_an_earlier_level(const driver *it) {
    for (int32_t level = 0; level < LEVEL_COUNT; level++) {
        assert_false(it->game->items[level].is_disabled);
        assert_contains(it->game->items[level].detail, "★");
    }
    press(it, POGO_KEY_UP);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_string_equal(it->game->stage.map, "levels/4-wall-jump.tmx");
}

TEST(it_plays_from_title_to_ending_and_remembers) {
    reset_files();
    drive(play_to_the_end);
    drive(choose_an_earlier_level);
}

static void finish_one_level_and_go_on(const driver *it) {
    press_and_fade(it, POGO_KEY_ENTER);
    finish_level(it);
    press_and_fade(it, POGO_KEY_ENTER);
}

static void find_two_levels_open(const driver *it) {
    assert_int_equal(it->game->menu.selected, 1);
    assert_string_equal(it->game->items[1].detail, "");
    assert_true(it->game->items[2].is_disabled);
}

TEST(finishing_a_level_opens_only_the_next) {
    reset_files();
    drive(finish_one_level_and_go_on);
    drive(find_two_levels_open);
}

static void use_the_pause_menu(const driver *it) {
    press_and_fade(it, POGO_KEY_ENTER);
    run_frames(it, 2 * POGO_TICK_RATE);
    press(it, POGO_KEY_ESCAPE);
    const uint32_t paused_at = state_of(it)->clock;
    run_frames(it, POGO_TICK_RATE);
    draw_screen(it);
    assert_int_equal(state_of(it)->clock, paused_at);
    press(it, POGO_KEY_ESCAPE);
    assert_true(state_of(it)->clock > paused_at);

    press(it, POGO_KEY_ESCAPE);
    press(it, POGO_KEY_DOWN);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_true(state_of(it)->clock < paused_at);

    press(it, POGO_KEY_ESCAPE);
    press(it, POGO_KEY_DOWN);
    press(it, POGO_KEY_DOWN);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_ptr_equal(pogo_scene_top(it->app), &TITLE);
}

TEST(pause_holds_resumes_restarts_and_leaves) {
    reset_files();
    drive(use_the_pause_menu);
}

static float jump_height(const driver *it) {
    const pogo_platformer_info *info = pogo_platformer_describe(it->frame->context);
    return pogo_controller_describe(info->controller)->jump_height;
}

static void edit_the_hero(const driver *it) {
    press_and_fade(it, POGO_KEY_ENTER);
    press(it, POGO_KEY_RIGHT);
    run_frames(it, POGO_TICK_RATE);
    const pogo_fixed place = state_of(it)->hero.body.box.left;
    const float height = jump_height(it);

    scratch_text("assets/hero.txt", "jump_height = very\n");
    run_frames(it, 2 * POGO_TICK_RATE);
    assert_near(jump_height(it), height, 0);

    scratch_text("assets/hero.txt", "jump_height = 6\n");
    for (int i = 0; i < RELOAD_PATIENCE && jump_height(it) == height; i++) {
        run_frames(it, 1);
    }
    assert_near(jump_height(it), 6, 0);
    assert_int_equal(state_of(it)->hero.body.box.left, place);
}

TEST(a_saved_file_is_reloaded_around_the_hero_and_a_broken_one_changes_nothing) {
    reset_files();
    drive(edit_the_hero);
}

static run_result check_level(const char *map) {
    return RUN((TEST_PROGRAM_DIR "/check_level"), scratch_path("assets").text, map);
}

TEST(its_test_names_the_level_that_a_low_jump_breaks) {
    reset_files();
    scratch_text("assets/hero.txt", "jump_height = 1\n");
    const run_result result = check_level("levels/1-slopes.tmx");
    assert_int_equal(result.status, POGO_EXIT_FAILED);
    assert_contains(result.out, "levels/1-slopes.tmx: no way to the exit was found past tile 2");
}

TEST(its_test_fails_on_a_mistake_in_the_hero) {
    reset_files();
    scratch_text("assets/hero.txt", "\njump_hieght = 3\n");
    const run_result result = check_level("levels/1-slopes.tmx");
    assert_int_equal(result.status, POGO_EXIT_FAILED);
    assert_contains(result.out, "hero.txt:2:");
}

TEST(one_map_can_be_recorded_and_replayed) {
    const char *program = TEST_PROGRAM_DIR "/starter";
    const test_path replay = scratch_path("run.replay");
    const run_result played = RUN(program, "--map", "levels/2-lifts.tmx", "--headless", "--ticks",
                                  "90", "--record", replay.text);
    const run_result watched =
        RUN(program, "--map", "levels/2-lifts.tmx", "--headless", "--replay", replay.text);
    assert_int_equal(played.status, POGO_EXIT_OK);
    assert_contains(played.out, "tick=90");
    assert_string_equal(watched.out, played.out);

    const run_result missing = RUN(program, "--map", "nowhere.tmx", "--headless");
    assert_int_equal(missing.status, POGO_EXIT_BAD_INPUT);
    assert_contains(missing.err, "nowhere.tmx");
}

TEST(it_has_under_400_lines_of_c) {
    const char *count = "cat \"$1\"/src/* \"$1\"/tests/* | wc -l";
    assert_in_range(strtol(RUN("sh", "-c", count, "sh", (STARTER_DIR)).out, NULL, 10), 1, 399);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_plays_from_title_to_ending_and_remembers),
        cmocka_unit_test(finishing_a_level_opens_only_the_next),
        cmocka_unit_test(pause_holds_resumes_restarts_and_leaves),
        cmocka_unit_test(a_saved_file_is_reloaded_around_the_hero_and_a_broken_one_changes_nothing),
        cmocka_unit_test(its_test_names_the_level_that_a_low_jump_breaks),
        cmocka_unit_test(its_test_fails_on_a_mistake_in_the_hero),
        cmocka_unit_test(one_map_can_be_recorded_and_replayed),
        cmocka_unit_test(it_has_under_400_lines_of_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
