// The menus and settings, driven with no window.
#include "app/app.h"
#include "driver.h"
#include "support/picture.h"
#include "support/player.h"

#include <time.h>

static void assert_picture(driver *it, const char *golden) {
    const test_path path = scratch_path("screen.png");
    assert_true(pogo_app_screenshot(it->app, path.text, NULL));
    pogo_image *image = pogo_image_load(NULL, path.text, NULL);
    assert_golden(image, golden);
    pogo_image_free(image);
}

static void tap_row(driver *it, pogo_button button, const page *menu, int32_t row) {
    const pogo_vec2 middle = pogo_rect_center(pogo_menu_row(&menu->menu, row));
    point(it, POGO_DEVICE_EVENT_DOWN, button, middle);
    point(it, POGO_DEVICE_EVENT_UP, button, middle);
}

TEST(play_and_pause_look_as_they_should) {
    use_home("pictures");
    driver *it = OPEN("--seed", "1", "--scale", "1");
    start_playing(it, "Story");
    run_frames(it, 30);
    assert_picture(it, "tests/jumper/golden/play.png");
    press(it, POGO_KEY_P);
    assert_picture(it, "tests/jumper/golden/pause.png");
    driver_close(it);
}

TEST(the_solver_plays_level_after_level_behind_the_title) {
    use_home("title");
    driver *it = OPEN("--seed", "1");
    assert_screen(it, TITLE_SCREEN);
    assert_int_equal(it->frame->run.source, POGO_RUN_BACKDROP);
    const uint64_t first = world_of(it)->seed;
    while (!it->frame->run.is_over) {
        run_frames(it, 1);
    }
    assert_int_equal(it->frame->run.outcome, POGO_OUTCOME_WON);
    run_frames(it, 4 * POGO_TICK_RATE);
    assert_false(it->frame->run.is_over);
    assert_int_not_equal(world_of(it)->seed, first);
    driver_close(it);
}

TEST(help_turns_its_pages_and_ends_at_the_title) {
    use_home("help");
    driver *it = OPEN("--seed", "1");
    choose(it, &it->game.screens.title, "How to play");
    press(it, POGO_KEY_LEFT);
    press(it, POGO_KEY_RIGHT);
    assert_int_equal(it->game.screens.help.topic, 1);
    for (int turn = 0; turn < 5; turn++) {
        assert_screen(it, HELP_SCREEN);
        press(it, POGO_KEY_ENTER);
    }
    assert_screen(it, TITLE_SCREEN);
    driver_close(it);
}

TEST(the_mouse_a_finger_and_a_gamepad_each_reach_play) {
    use_home("devices");
    const pogo_button buttons[] = {POGO_MOUSE_LEFT, POGO_TOUCH, POGO_PAD_SOUTH};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        driver *it = OPEN("--seed", "1");
        pogo_app_send(it->app, &(pogo_device_event){.kind = POGO_DEVICE_EVENT_PAD_ADDED});
        tap_row(it, buttons[i], &it->game.screens.title, 0);
        tap_row(it, buttons[i], &it->game.screens.modes.page, JUMPER_MODE_STORY);
        run_until(it, &READY_SCREEN);
        run_frames(it, 30);
        assert_int_equal(it->frame->run.tick, 0);
        press(it, buttons[i]);
        assert_screen(it, PLAY_SCREEN);
        driver_close(it);
    }
}

static void enter_seed(driver *it, const char *text, pogo_button key) {
    choose(it, &it->game.screens.modes.page, "Seed");
    type_text(it, text);
    press(it, key);
}

TEST(a_seed_of_64_bits_can_be_typed) {
    use_home("seed");
    driver *it = OPEN("--seed", "7");
    choose(it, &it->game.screens.title, "Play");
    enter_seed(it, "123", POGO_KEY_ESCAPE);
    assert_screen(it, MODES_SCREEN);
    assert_string_equal(it->game.screens.modes.seed, "7");
    enter_seed(it, "no digits", POGO_KEY_ENTER);
    assert_string_equal(it->game.screens.modes.seed, "7");

    enter_seed(it, "18446744073709551616", POGO_KEY_ENTER);
    assert_true(it->game.screens.modes.is_typing);
    type_text(it, "\b5");
    press(it, POGO_KEY_ENTER);
    choose(it, &it->game.screens.modes.page, "Endless");
    run_until(it, &READY_SCREEN);
    assert_true(world_of(it)->seed == UINT64_MAX);
    assert_int_equal(world_of(it)->mode, JUMPER_MODE_ENDLESS);
    driver_close(it);
}

TEST(daily_plays_the_date) {
    use_home("daily");
    const uint64_t earliest = jumper_daily_seed(time(NULL));
    driver *it = OPEN("--seed", "7");
    start_playing(it, "Daily");
    assert_in_range(world_of(it)->seed, earliest, jumper_daily_seed(time(NULL)));
    assert_int_equal(world_of(it)->mode, JUMPER_MODE_DAILY);
    driver_close(it);
}

static int32_t steer_with(driver *it, pogo_button button) {
    hold(it, button);
    const int32_t steer = world_of(it)->climb.steer;
    release(it, button);
    return steer;
}

TEST(settings_and_controls_last_until_next_time) {
    use_home("settings");
    driver *it = OPEN("--seed", "1");
    choose(it, &it->game.screens.title, "Settings");
    press(it, POGO_KEY_LEFT);
    player_pick(it->app, &it->app->settings_page.menu, "Screen shake");
    player_pick(it->app, &it->app->settings_page.menu, "Controls");
    player_pick(it->app, &it->app->controls_page.menu, "Left");
    press(it, POGO_KEY_J);
    player_pick(it->app, &it->app->controls_page.menu, "Right");
    press(it, POGO_KEY_ESCAPE);
    assert_picture(it, "tests/jumper/golden/controls.png");
    driver_close(it);

    it = OPEN("--seed", "1");
    assert_near(pogo_app_settings(it->app)->music, 0.6, 1e-6);
    assert_false(pogo_app_settings(it->app)->shakes);
    start_playing(it, "Story");
    assert_int_equal(steer_with(it, POGO_KEY_J), -POGO_AXIS_FULL);
    assert_int_equal(steer_with(it, POGO_KEY_LEFT), 0);
    assert_int_equal(steer_with(it, POGO_KEY_RIGHT), POGO_AXIS_FULL);

    press(it, POGO_KEY_P);
    choose(it, &it->game.screens.pause, "Settings");
    player_pick(it->app, &it->app->settings_page.menu, "Controls");
    player_pick(it->app, &it->app->controls_page.menu, "Reset all");
    assert_string_equal(it->app->controls_page.details[0], "Left, A");
    driver_close(it);
}

static void assert_kept_choices(driver *it, float music) {
    assert_near(pogo_app_settings(it->app)->music, music, 1e-6);
    assert_false(pogo_app_settings(it->app)->shakes);
    start_playing(it, "Story");
    assert_int_equal(steer_with(it, POGO_KEY_J), -POGO_AXIS_FULL);
    assert_int_equal(steer_with(it, POGO_KEY_LEFT), 0);
}

TEST(what_was_chosen_in_the_first_release_holds_until_it_is_changed) {
    use_home("first");
    scratch_text("first/pogo-jumper/save.txt",
                 file_text(TEST_SOURCE_DIR "/tests/compatibility/data/save-1/save.txt").text);
    driver *it = OPEN("--seed", "1");
    assert_kept_choices(it, 0.5f);
    press(it, POGO_KEY_P);
    choose(it, &it->game.screens.pause, "Settings");
    press(it, POGO_KEY_RIGHT);
    assert_picture(it, "tests/jumper/golden/settings.png");
    driver_close(it);

    it = OPEN("--seed", "1");
    assert_kept_choices(it, 0.6f);
    driver_close(it);
}

TEST(a_gamepad_button_can_be_changed) {
    use_home("pad");
    driver *it = OPEN("--seed", "1");
    pogo_app_send(it->app, &(pogo_device_event){.kind = POGO_DEVICE_EVENT_PAD_ADDED});
    choose(it, &it->game.screens.title, "Settings");
    player_pick(it->app, &it->app->settings_page.menu, "Controls");
    press(it, POGO_KEY_RIGHT);
    player_pick(it->app, &it->app->controls_page.menu, "Rewind");
    press(it, POGO_PAD_NORTH);
    assert_int_equal(pogo_bindings_button(pogo_app_bindings(it->app), 0, POGO_ACTION_REWIND,
                                          POGO_DEVICE_GAMEPAD),
                     POGO_PAD_NORTH);
    driver_close(it);
}

TEST(the_picture_fills_a_window_of_any_height) {
    static jumper game;
    const pogo_game *description = jumper_describe(&game);
    const pogo_viewport shown =
        pogo_viewport_make(description->view_size, pogo_vec2_make(1366, 700), description->scaling);
    assert_near(pogo_viewport_to_view(&shown, pogo_vec2_make(683, 0)).y, 0, 1);
}

TEST(endless_from_a_later_level_starts_in_the_sky_with_bob_in_sight) {
    use_home("later");
    driver *it = OPEN("--level", "8", "--seed", "5", "--scale", "1");
    choose(it, &it->game.screens.title, "Play");
    choose(it, &it->game.screens.modes.page, "Endless");
    run_until(it, &READY_SCREEN);
    run_frames(it, 30);
    assert_picture(it, "tests/jumper/golden/ready_in_sky.png");
    driver_close(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_and_pause_look_as_they_should),
        cmocka_unit_test(the_solver_plays_level_after_level_behind_the_title),
        cmocka_unit_test(help_turns_its_pages_and_ends_at_the_title),
        cmocka_unit_test(the_mouse_a_finger_and_a_gamepad_each_reach_play),
        cmocka_unit_test(a_seed_of_64_bits_can_be_typed),
        cmocka_unit_test(daily_plays_the_date),
        cmocka_unit_test(settings_and_controls_last_until_next_time),
        cmocka_unit_test(what_was_chosen_in_the_first_release_holds_until_it_is_changed),
        cmocka_unit_test(a_gamepad_button_can_be_changed),
        cmocka_unit_test(the_picture_fills_a_window_of_any_height),
        cmocka_unit_test(endless_from_a_later_level_starts_in_the_sky_with_bob_in_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
