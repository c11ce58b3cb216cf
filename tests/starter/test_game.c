// The starter as its player, and then its next owner, meet it.
#include "driver.h"
#include "save.h"

enum {
    RELOAD_PATIENCE = 60 * POGO_TICK_RATE,
    SLIDER_STEPS = 10,
};

#define AUDIBLE 0.01f

static void play_to_the_end(const driver *it) {
    for (int index = 0; index < LEVEL_COUNT; index++) {
        press_and_fade(it, POGO_KEY_ENTER);
        assert_string_equal(it->game->map, LEVELS[index].map);
        assert_int_equal(saved_stars(it->app, &LEVELS[index]), 0);
        finish_level(it);
        draw_screen(it, "clear.png");
    }
    press_and_fade(it, POGO_KEY_ENTER);
    assert_string_equal(it->game->map, "screens/ending.tmx");
    draw_screen(it, "ending.png");
    press_and_fade(it, POGO_KEY_ENTER);
    assert_ptr_equal(pogo_scene_top(it->app), &TITLE_SCREEN);
    draw_screen(it, "title.png");
}

static void choose_an_earlier_level(const driver *it) {
    for (int index = 0; index < LEVEL_COUNT; index++) {
        assert_in_range(saved_stars(it->app, &LEVELS[index]), 1, MAX_STARS);
    }
    press(it, POGO_KEY_UP);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_string_equal(it->game->map, "levels/4-wall-jump.tmx");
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

// The cursor starts on the second, and the row that follows it is Settings.
static void find_two_levels_open(const driver *it) {
    assert_int_equal(saved_stars(it->app, &LEVELS[1]), 0);
    press(it, POGO_KEY_DOWN);
    press(it, POGO_KEY_ENTER);
    assert_ptr_not_equal(pogo_scene_top(it->app), &TITLE_SCREEN);
    press(it, POGO_KEY_ESCAPE);
    press(it, POGO_KEY_UP);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_string_equal(it->game->map, LEVELS[1].map);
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
    assert_ptr_equal(pogo_scene_top(it->app), &TITLE_SCREEN);
}

static void use_the_pause_menu(const driver *it) {
    press_and_fade(it, POGO_KEY_ENTER);
    run_frames(it, 2 * POGO_TICK_RATE);
    press(it, POGO_KEY_ESCAPE);
    const uint32_t paused_at = state_of(it)->clock;
    run_frames(it, POGO_TICK_RATE);
    draw_screen(it, "pause.png");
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
    assert_ptr_equal(pogo_scene_top(it->app), &ERROR_SCREEN);
    draw_screen(it, "broken-hero.png");

    scratch_text("assets/hero.txt", "jump_height = 6\n");
    for (int i = 0; i < RELOAD_PATIENCE && jump_height(it) == height; i++) {
        run_frames(it, 1);
    }
    assert_near(jump_height(it), 6, 0);
    assert_ptr_equal(pogo_scene_top(it->app), &PLAY_SCREEN);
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

    assert_contains(RUN(program, "--map", LEVELS[0].map, "--headless", "--replay", replay.text).err,
                    "levels/2-lifts.tmx");

    const run_result missing = RUN(program, "--map", "nowhere.tmx", "--headless");
    assert_int_equal(missing.status, POGO_EXIT_BAD_INPUT);
    assert_contains(missing.err, "nowhere.tmx");
}

static void wait_for_screen(const driver *it, const pogo_scene *screen) {
    for (int i = 0; i < RELOAD_PATIENCE && pogo_scene_top(it->app) != screen; i++) {
        run_frames(it, 1);
    }
    assert_ptr_equal(pogo_scene_top(it->app), screen);
}

static void assert_error_over_nothing(const driver *it) {
    assert_ptr_equal(pogo_scene_top(it->app), &ERROR_SCREEN);
    assert_int_equal(it->frame->run.source, POGO_RUN_NONE);
}

static void use_the_menus_with_a_broken_hero(const driver *it) {
    press_and_fade(it, POGO_KEY_ENTER);
    scratch_text("assets/hero.txt", "x = 1\n");
    wait_for_screen(it, &ERROR_SCREEN);
    press(it, POGO_KEY_ENTER);
    assert_ptr_equal(pogo_scene_top(it->app), &PLAY_SCREEN);
    assert_int_equal(it->frame->run.source, POGO_RUN_PLAYED);

    press(it, POGO_KEY_ESCAPE);
    press(it, POGO_KEY_UP);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_error_over_nothing(it);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_error_over_nothing(it);

    scratch_text("assets/hero.txt", "jump_height = 6\n");
    wait_for_screen(it, &TITLE_SCREEN);
    assert_int_equal(it->frame->run.source, POGO_RUN_BACKDROP);
    assert_near(jump_height(it), 6, 0);
}

TEST(a_mistake_leaves_the_old_level_playable_but_never_behind_the_title) {
    reset_files();
    drive(use_the_menus_with_a_broken_hero);
}

static void go_on_to_a_broken_level(const driver *it) {
    scratch_text("assets/levels/2-lifts.tmx", "<map");
    finish_one_level_and_go_on(it);
    assert_error_over_nothing(it);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_ptr_equal(pogo_scene_top(it->app), &TITLE_SCREEN);
    find_two_levels_open(it);
}

TEST(a_level_that_cannot_be_loaded_says_why_and_wins_nothing) {
    reset_files();
    drive(go_on_to_a_broken_level);
}

static void mend_the_first_level(const driver *it) {
    assert_ptr_equal(pogo_scene_top(it->app), &TITLE_SCREEN);
    press_and_fade(it, POGO_KEY_ENTER);
    assert_error_over_nothing(it);
    draw_screen(it, "broken-level.png");
    scratch_text("assets/levels/1-slopes.tmx", "S   E\n#####\n");
    wait_for_screen(it, &PLAY_SCREEN);
    assert_int_equal(it->frame->run.source, POGO_RUN_PLAYED);
}

TEST(it_starts_with_a_broken_first_level_and_plays_it_once_mended) {
    reset_files();
    scratch_text("assets/levels/1-slopes.tmx", "<map");
    drive(mend_the_first_level);
}

static void quit_from_the_error(const driver *it) {
    assert_error_over_nothing(it);
    draw_screen(it, "broken-title.png");
    press(it, POGO_KEY_DOWN);
    const pogo_device_event enter = {.kind = POGO_DEVICE_EVENT_DOWN, .button = POGO_KEY_ENTER};
    assert_true(pogo_app_send(it->app, &enter));
    assert_false(pogo_app_frame(it->app, POGO_TICK_SECONDS));
    assert_int_equal(pogo_app_result(it->app, NULL), POGO_EXIT_OK);
}

TEST(it_can_be_quit_when_nothing_loads) {
    reset_files();
    scratch_text("assets/hero.txt", "jump_hieght = 3\n");
    drive(quit_from_the_error);
}

static void turn_down(const driver *it) {
    for (int i = 0; i < SLIDER_STEPS; i++) {
        press(it, POGO_KEY_LEFT);
    }
}

// What is heard of a press, once earlier effects have died away.
static float loudness_of(const driver *it, pogo_button button) {
    pogo_mixer_stop(pogo_app_mixer(it->app), POGO_BUS_EFFECTS, 0);
    loudness(it);
    press(it, button);
    return loudness(it);
}

// It ends with the settings still open, as when the window is closed.
static void silence_the_music_and_then_the_effects(const driver *it) {
    assert_true(loudness(it) > AUDIBLE);
    press(it, POGO_KEY_DOWN);
    press(it, POGO_KEY_ENTER);
    turn_down(it);
    assert_true(loudness_of(it, POGO_KEY_F) < AUDIBLE);
    assert_true(loudness_of(it, POGO_KEY_DOWN) > AUDIBLE);
    draw_screen(it, "settings.png");
    turn_down(it);
    assert_true(loudness_of(it, POGO_KEY_DOWN) < AUDIBLE);
}

static void turn_the_effects_up_from_the_pause_menu(const driver *it) {
    assert_true(loudness_of(it, POGO_KEY_ENTER) < AUDIBLE);
    run_frames(it, POGO_TICK_RATE);
    press(it, POGO_KEY_ESCAPE);
    const pogo_button keys[] = {POGO_KEY_DOWN, POGO_KEY_DOWN,  POGO_KEY_ENTER,
                                POGO_KEY_DOWN, POGO_KEY_RIGHT, POGO_KEY_ESCAPE};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        press(it, keys[i]);
    }
    assert_ptr_equal(pogo_scene_top(it->app), &PAUSE_SCREEN);
    assert_near(pogo_app_settings(it->app)->effects, 0.1, 1e-6);
    assert_near(pogo_app_settings(it->app)->music, 0, 0);
}

TEST(menus_are_heard_and_volumes_are_remembered) {
    reset_files();
    drive(silence_the_music_and_then_the_effects);
    drive(turn_the_effects_up_from_the_pause_menu);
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
        cmocka_unit_test(a_mistake_leaves_the_old_level_playable_but_never_behind_the_title),
        cmocka_unit_test(a_level_that_cannot_be_loaded_says_why_and_wins_nothing),
        cmocka_unit_test(it_starts_with_a_broken_first_level_and_plays_it_once_mended),
        cmocka_unit_test(it_can_be_quit_when_nothing_loads),
        cmocka_unit_test(menus_are_heard_and_volumes_are_remembered),
        cmocka_unit_test(a_recording_keeps_the_last_level_played_and_not_the_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
