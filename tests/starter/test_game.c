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

static void restart_level(const driver *it) {
    press(it, POGO_KEY_ESCAPE);
    press(it, POGO_KEY_DOWN);
    press_and_fade(it, POGO_KEY_ENTER);
}

static void leave_level(const driver *it) {
    press(it, POGO_KEY_ESCAPE);
    press(it, POGO_KEY_UP);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_ptr_equal(pogo_scene_top(it->app), &TITLE);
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

    restart_level(it);
    assert_true(state_of(it)->clock < paused_at);

    leave_level(it);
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
    const run_result watched = RUN(program, "--headless", "--replay", replay.text);
    assert_int_equal(played.status, POGO_EXIT_OK);
    assert_contains(played.out, "tick=90");
    assert_string_equal(watched.out, played.out);

    assert_contains(RUN(program, "--map", FIRST_MAP, "--headless", "--replay", replay.text).err,
                    "levels/2-lifts.tmx");

    const run_result missing = RUN(program, "--map", "nowhere.tmx", "--headless");
    assert_int_equal(missing.status, POGO_EXIT_BAD_INPUT);
    assert_contains(missing.err, "nowhere.tmx");
}

TEST(it_has_under_400_lines_of_c) {
    const char *count = "cat \"$1\"/src/* \"$1\"/tests/* | wc -l";
    assert_in_range(strtol(RUN("sh", "-c", count, "sh", (STARTER_DIR)).out, NULL, 10), 1, 399);
}

static void use_the_menus_with_a_broken_hero(const driver *it) {
    press_and_fade(it, POGO_KEY_ENTER);
    scratch_text("assets/hero.txt", "x = 1\n");
    run_frames(it, 2 * POGO_TICK_RATE);
    restart_level(it);
    assert_int_equal(it->frame->run.source, POGO_RUN_PLAYED);
    assert_in_range(it->frame->run.tick, 1, POGO_TICK_RATE);
    leave_level(it);
    assert_int_equal(it->frame->run.source, POGO_RUN_BACKDROP);

    scratch_text("assets/hero.txt", "jump_height = 6\n");
    press_and_fade(it, POGO_KEY_ENTER);
    assert_int_equal(it->frame->run.source, POGO_RUN_PLAYED);
    assert_near(jump_height(it), 6, 0);
}

TEST(a_mistake_in_a_file_does_not_close_the_game_at_a_restart_or_the_title) {
    reset_files();
    drive(use_the_menus_with_a_broken_hero);
}

static void go_on_to_a_broken_level(const driver *it) {
    scratch_text("assets/levels/2-lifts.tmx", "<map");
    finish_one_level_and_go_on(it);
    assert_ptr_equal(pogo_scene_top(it->app), &TITLE);
    find_two_levels_open(it);
}

TEST(a_level_that_cannot_be_loaded_leads_to_the_title_and_wins_nothing) {
    reset_files();
    drive(go_on_to_a_broken_level);
}

static void leave_the_second_level(const driver *it) {
    finish_one_level_and_go_on(it);
    leave_level(it);
    run_frames(it, POGO_TICK_RATE);
}

TEST(a_recording_keeps_the_last_level_played_and_not_the_title) {
    const test_path path = scratch_path("left.replay");
    reset_files();
    drive_recorded(leave_the_second_level, path);
    pogo_replay *replay = pogo_replay_load(path.text, NULL, NULL);
    assert_string_equal(pogo_replay_describe(replay)->note, "levels/2-lifts.tmx");
    pogo_replay_free(replay);
    const run_result watched =
        RUN((TEST_PROGRAM_DIR "/starter"), "--headless", "--replay", path.text);
    assert_int_equal(watched.status, POGO_EXIT_OK);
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
        cmocka_unit_test(a_mistake_in_a_file_does_not_close_the_game_at_a_restart_or_the_title),
        cmocka_unit_test(a_level_that_cannot_be_loaded_leads_to_the_title_and_wins_nothing),
        cmocka_unit_test(a_recording_keeps_the_last_level_played_and_not_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
