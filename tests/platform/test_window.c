// A real window, with real keys, under Xvfb.
#include "app/rig.h"

#include <signal.h>
#include <stdlib.h>

#include "app/app.h"
#include "platform/window_private.h"
#include "support/allocations.h"
#include "support/display.h"
#include "support/test.h"

static void need_display(void) {
    rig_reset();
    rig.has_window = true;
    setenv("XDG_DATA_HOME", scratch_path("data").text, true);
    if (!display_start()) {
        SKIP_BECAUSE("Xvfb or xdotool is not installed");
    }
}

static bool (*awaited)(void);

static bool run_frame_and_ask(void *user) {
    (void)user;
    run_frames(1);
    return awaited();
}

static void run_until(bool (*is_done)(void)) {
    awaited = is_done;
    await_condition(run_frame_and_ask, NULL);
}

static bool is_playing(void) {
    return pogo_scene_top(rig.app)->steps_run;
}

TEST(real_keys_win_a_game_whose_recording_replays) {
    need_display();
    const test_path path = scratch_path("keys.replay");
    background_program game =
        START(WALKER, "--goal=10", "--trace", "--scale=1", "--record", path.text);
    focus_window("Walker");
    XDOTOOL("key", "z", "keydown", "Right");
    await_output(&game, "won");
    XDOTOOL("keyup", "Right", "key", "q");
    const run_result played = finish_program(&game, 0);
    const run_result replayed = RUN(WALKER, "--goal=10", "--headless", "--replay", path.text);
    assert_int_equal(played.status, 0);
    assert_contains(replayed.out, "result=won");
    assert_contains(replayed.out, "jumps=1");
    assert_contains(played.out, replayed.out);
}

TEST(a_replay_stays_open_at_its_end_until_told_to_quit) {
    need_display();
    background_program game = START(WALKER, "--goal=5", "--solve", "--scale=1");
    await_output(&game, "result=won tick=5 ");
    assert_int_equal(finish_program(&game, SIGTERM).status, 0);
}

TEST(the_gpu_is_used_on_request_but_not_when_it_is_software) {
    NEEDS_POSIX("Wine's Direct3D does not say that it is software");
    need_display();
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", true);
    OPEN("--renderer=gpu", "--scale=1");
    run_frames(2);
    assert_true(pogo__window_uses_gpu(rig.app->display.window));
    assert_true(pogo__window_is_software(rig.app->display.window));
    need_display();
    OPEN("--scale=1");
    assert_false(pogo__window_uses_gpu(rig.app->display.window));
}

static bool is_wider(void) {
    return rig.app->display.viewport.offset.x == 80;
}

static bool is_clicked(void) {
    return pogo_input_pressed(&rig.frame->menu, POGO_ACTION_POINTER);
}

TEST(a_resized_window_keeps_the_aspect_and_maps_the_mouse) {
    need_display();
    OPEN("--scale=1");
    const test_path window = focus_window("Walker");
    XDOTOOL("windowmove", window.text, "0", "0", "windowsize", window.text, "800", "360");
    run_until(is_wider);
    XDOTOOL("mousemove", "--window", window.text, "281", "101", "click", "1");
    run_until(is_clicked);
    assert_int_equal(rig.frame->menu.pointer_x, 100);
    assert_int_equal(rig.frame->menu.pointer_y, 50);
}

static char typed[16];

static bool has_typed_it(void) {
    pogo_frame_edit_text(rig.frame, typed, sizeof typed, NULL);
    return strcmp(typed, "S4d") == 0;
}

TEST(text_is_typed_and_rubbed_out) {
    need_display();
    OPEN("--scale=1");
    focus_window("Walker");
    pogo_app_set_typing(rig.app, true);
    XDOTOOL("key", "S", "4", "2", "BackSpace", "d");
    run_until(has_typed_it);
    assert_near(world()->x, 0, 0);
    assert_string_equal(pogo_app_button_label(rig.app, POGO_KEY_COMMA).text, ",");
}

static bool is_paused(void) {
    return !is_playing();
}

static bool has_stopped_drawing(void) {
    const int32_t draws = rig.program.draws;
    run_frames(POGO_TICK_RATE);
    return rig.program.draws == draws;
}

static bool is_hidden(void) {
    return pogo__window_is_hidden(rig.app->display.window);
}

static bool has_focus(void) {
    return rig.frame->button == POGO_KEY_Z;
}

TEST(a_paused_or_hidden_game_stops_drawing) {
    need_display();
    OPEN("--scale=1");
    const test_path window = focus_window("Walker");
    XDOTOOL("key", "z");
    run_until(has_focus);
    XDOTOOL("key", "Escape");
    run_until(is_paused);
    run_until(has_stopped_drawing);
    XDOTOOL("key", "Escape");
    run_until(is_playing);
    assert_false(has_stopped_drawing());
    XDOTOOL("windowunmap", window.text);
    run_until(is_hidden);
    assert_true(has_stopped_drawing());
    run_until(is_paused);
}

static void play_a_while(pogo_button also) {
    for (int32_t round = 0; round < 10; round++) {
        tap(POGO_KEY_RIGHT);
        tap(POGO_KEY_SPACE);
        tap(also);
        tap(POGO_KEY_LEFT);
    }
}

static void assert_steady(pogo_button also) {
    assert_non_null(pogo_app_mixer(rig.app));
    play_a_while(also);
    const size_t before = allocations_made();
    const int32_t draws = rig.program.draws;
    play_a_while(also);
    assert_int_equal(allocations_made(), before);
    assert_int_equal(rig.program.draws, draws + 80);
}

TEST(a_steady_frame_allocates_nothing) {
    const test_path level = scratch_text("level.txt", "1000");
    const test_path path = scratch_path("steady.replay");
    need_display();
    OPEN(level.text, "--scale=1", "--verify", "--record", path.text);
    assert_steady(POGO_KEY_UP);
    need_display();
    OPEN("--scale=1");
    assert_steady(POGO_KEY_BACKSPACE);
}

static float scale_on(float width, float height, bool needs_whole_scale) {
    const pogo__window_options tall = {.view_size = {240, 360},
                                       .needs_whole_scale = needs_whole_scale};
    return pogo__window_scale_for(&tall, pogo_vec2_make(width, height));
}

TEST(a_window_opens_at_a_comfortable_size_on_any_desktop) {
    assert_near(scale_on(1280, 800, false), 2, 0);
    assert_near(scale_on(1366, 768, false), 2, 0);
    assert_near(scale_on(1920, 1080, false), 2, 0);
    assert_near(scale_on(2560, 1440, false), 3, 0);
    assert_near(scale_on(1366, 720, false), 1.7, 1e-4); // less a panel
    assert_near(scale_on(1366, 720, true), 1, 0);
    assert_near(scale_on(480, 360, true), 0.85, 1e-4);
}

TEST(leaving_fullscreen_restores_the_picture_with_no_window_manager) {
    need_display();
    OPEN("--scale=1");
    run_frames(2);
    tap(POGO_KEY_F11);
    tap(POGO_KEY_F11);
    assert_false(pogo_app_is_fullscreen(rig.app));
    assert_true(pogo_vec2_equal(pogo__window_size(rig.app->display.window), rig.frame->view_size));
}

static void open_with_layout(const char *layout) {
    NEEDS_POSIX("it sets the layout with setxkbmap");
    need_display();
    if (RUN("sh", "-c", "command -v setxkbmap").status != 0) {
        SKIP_BECAUSE("setxkbmap is not installed");
    }
    assert_int_equal(RUN("setxkbmap", layout).status, 0);
    OPEN("--scale=1", "--goal=5");
}

static int restore_layout(void **fixture) {
    if (!IS_WINDOWS) {
        open_with_layout("us");
    }
    return rig_close(fixture);
}

static void assert_label(pogo_button key, const char *label) {
    assert_string_equal(pogo_app_button_label(rig.app, key).text, label);
}

TEST(keys_are_called_by_their_latin_letters) {
    static const char *const OTHER_SCRIPTS[] = {"ru", "gr", "il", "ara", "th"};
    for (size_t i = 0; i < COUNT_OF(OTHER_SCRIPTS); i++) {
        open_with_layout(OTHER_SCRIPTS[i]);
        assert_label(POGO_KEY_R, "R");
        assert_label(POGO_KEY_Q, "Q");
        assert_label(POGO_KEY_SLASH, "/");
    }
    open_with_layout("de");
    assert_label(POGO_KEY_Z, "Y");
    assert_label(POGO_KEY_SLASH, "-");
}

static bool survives(pogo_button key) {
    push_down(key);
    let_go(key);
    pogo_app_frame(rig.app, POGO_TICK_SECONDS);
    return pogo_app_frame(rig.app, POGO_TICK_SECONDS);
}

TEST(the_key_marked_q_quits_once_it_cannot_mean_left) {
    open_with_layout("fr");
    assert_label(POGO_KEY_A, "Q");
    assert_true(survives(POGO_KEY_A));
    push_down(POGO_KEY_RIGHT);
    run_frames(10);
    assert_true(rig.frame->run.is_over);
    assert_true(survives(POGO_KEY_A));
    run_frames(POGO_TICK_RATE);
    assert_true(survives(POGO_KEY_Q));
    assert_false(survives(POGO_KEY_A));
}

TEST(the_pause_menu_shows_the_keys_in_use) {
    open_with_layout("us(dvorak)");
    tap(POGO_KEY_ESCAPE);
    assert_string_equal(rig.app->pause_menu.items[PAUSE_RESTART].detail, "P");
    assert_string_equal(rig.app->pause_menu.items[PAUSE_QUIT].detail, "Q");
    assert_false(survives(POGO_KEY_X));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(real_keys_win_a_game_whose_recording_replays),
        cmocka_unit_test(a_replay_stays_open_at_its_end_until_told_to_quit),
        cmocka_unit_test(the_gpu_is_used_on_request_but_not_when_it_is_software),
        cmocka_unit_test(a_resized_window_keeps_the_aspect_and_maps_the_mouse),
        cmocka_unit_test(text_is_typed_and_rubbed_out),
        cmocka_unit_test(a_paused_or_hidden_game_stops_drawing),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(a_window_opens_at_a_comfortable_size_on_any_desktop),
        cmocka_unit_test(leaving_fullscreen_restores_the_picture_with_no_window_manager),
        cmocka_unit_test_teardown(keys_are_called_by_their_latin_letters, restore_layout),
        cmocka_unit_test_teardown(the_key_marked_q_quits_once_it_cannot_mean_left, restore_layout),
        cmocka_unit_test_teardown(the_pause_menu_shows_the_keys_in_use, restore_layout),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
