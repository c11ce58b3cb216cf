// The settings screen, on every device, and what it keeps.
#include "rig.h"

#include <stdlib.h>

#include "app/app.h"
#include "support/files.h"
#include "support/player.h"

#define KEPT_SAVE TEST_SOURCE_DIR "/tests/compatibility/data/settings-1/save.txt"

enum {
    PATIENCE_FRAMES = 6 * POGO_TICK_RATE,
};

static const pogo_settings_options PLAIN;

static pogo_files assets(pogo_app *app) {
    (void)app;
    static const pogo_embedded_file TABLE = {"lang/zh-CN.json", "{}", 2};
    return (pogo_files){.embedded = &TABLE, .embedded_count = 1};
}

static void describe(const pogo_settings_options *options) {
    rig_reset();
    rig.game.name = "trial";
    rig.game.save_version = 1;
    rig.game.assets = assets;
    rig.game.settings = options;
}

static void start_afresh(const pogo_settings_options *options) {
    describe(options);
    remove_tree(scratch_path("trial").text);
}

static void open_settings(void) {
    OPEN("--scale=1");
    pogo_settings_open(rig.app);
    run_frames(2);
}

static void restart(const pogo_settings_options *options) {
    describe(options);
    open_settings();
}

static void pick(const char *label) {
    player_pick(rig.app, &rig.app->settings_page.menu, label);
}

static void pick_control(const char *label) {
    player_pick(rig.app, &rig.app->controls_page.menu, label);
}

static void open_controls(void) {
    start_afresh(&PLAIN);
    open_settings();
    pick("Controls");
}

static pogo_button button_of(pogo_action action, pogo_device device) {
    return pogo_bindings_button(pogo_app_bindings(rig.app), 0, action, device);
}

static pogo_button key_of(pogo_action action) {
    return button_of(action, POGO_DEVICE_KEYBOARD);
}

static void rebind(const char *label, pogo_button button) {
    pick_control(label);
    tap(button);
}

static void assert_choices(void) {
    const pogo_settings *settings = pogo_app_settings(rig.app);
    assert_near(settings->music, 0.9, 1e-6);
    assert_near(settings->effects, 1, 0);
    assert_true(pogo_app_is_fullscreen(rig.app));
    assert_false(settings->shakes || settings->rumbles);
    assert_string_equal(pogo_translate(rig.frame->translation, "Settings"), "选项");
    assert_int_equal(key_of(POGO_ACTION_JUMP), POGO_KEY_J);
}

TEST(choices_are_kept_with_no_more_than_the_call_that_opens_the_screen) {
    start_afresh(NULL);
    open_settings();
    assert_screen("settings");
    tap(POGO_KEY_LEFT);
    const char *const rows[] = {"Fullscreen", "Screen shake", "Rumble", "Language", "Controls"};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        pick(rows[i]);
    }
    rebind("Jump", POGO_KEY_J);
    assert_choices();
    restart(NULL);
    assert_choices();
}

TEST(the_kept_file_of_version_1_opens) {
    start_afresh(NULL);
    scratch_text("trial/save.txt", file_text(KEPT_SAVE).text);
    open_settings();
    assert_choices();
}

static void open_with_save(const char *version) {
    start_afresh(&PLAIN);
    pogo_save *save = pogo_save_load(&(pogo_save_options){.game = "trial"}, NULL);
    pogo_save_set_text(save, "settings.version", version);
    pogo_save_set_text(save, "settings.music", "0.2");
    pogo_save_set_text(save, "settings.effects", "-7");
    pogo_save_set_text(save, "keys.1.pause", "");
    assert_true(pogo_save_write(save, NULL));
    pogo_save_free(save);
    open_settings();
}

TEST(an_edited_save_cannot_take_pause_away_or_go_past_a_sliders_end) {
    open_with_save("1");
    assert_near(pogo_app_settings(rig.app)->effects, 0, 0);
    assert_int_equal(key_of(POGO_ACTION_PAUSE), POGO_KEY_ESCAPE);
}

TEST(a_later_versions_settings_are_left_alone) {
    open_with_save("2");
    assert_contains(rig.app->status.notice, "later version");
    assert_near(pogo_app_settings(rig.app)->music, 1, 0);
    tap(POGO_KEY_LEFT);
    tap(POGO_KEY_ESCAPE);
    assert_contains(file_text(scratch_path("trial/save.txt").text).text, "settings.music = 0.2\n");
}

TEST(f11_is_remembered_only_by_a_game_with_settings) {
    for (int has_settings = 0; has_settings <= 1; has_settings++) {
        start_afresh(has_settings ? &PLAIN : NULL);
        OPEN(NULL);
        tap(POGO_KEY_F11);
        describe(rig.game.settings);
        OPEN(NULL);
        assert_int_equal(pogo_app_is_fullscreen(rig.app), has_settings);
    }
}

TEST(a_key_that_is_in_use_is_swapped_and_reset_undoes_it) {
    open_controls();
    rebind("Jump", POGO_KEY_R);
    assert_int_equal(key_of(POGO_ACTION_JUMP), POGO_KEY_R);
    assert_int_equal(key_of(POGO_ACTION_RESTART), POGO_KEY_SPACE);
    assert_screen("controls");
    restart(&PLAIN);
    pick("Controls");
    pick_control("Reset all");
    restart(&PLAIN);
    assert_int_equal(key_of(POGO_ACTION_JUMP), POGO_KEY_SPACE);
    assert_null(pogo_save_text(pogo_app_save(rig.app), "keys.1.jump", NULL));
}

TEST(no_action_loses_its_last_button) {
    static pogo_bindings bindings;
    start_afresh(&PLAIN);
    pogo_bindings_add(&bindings, (pogo_binding){POGO_ACTION_PAUSE, .button = POGO_KEY_P});
    pogo_bindings_add(&bindings, (pogo_binding){POGO_ACTION_JUMP, .button = POGO_PAD_SOUTH});
    rig.game.bindings = &bindings;
    open_settings();
    pick("Controls");
    rebind("Jump", POGO_KEY_P);
    assert_string_equal(rig.app->controls_page.note, "Pause has no button but P.");
    assert_int_equal(key_of(POGO_ACTION_PAUSE), POGO_KEY_P);
}

TEST(escape_another_device_or_waiting_cancels) {
    open_controls();
    const pogo_scene *controls = pogo_scene_top(rig.app);
    const pogo_button cancels[] = {POGO_KEY_ESCAPE, POGO_PAD_EAST, POGO_MOUSE_RIGHT, POGO_TOUCH};
    for (size_t i = 0; i < COUNT_OF(cancels); i++) {
        rebind("Jump", cancels[i]);
        tap(POGO_KEY_J);
    }
    pick_control("Jump");
    run_frames(PATIENCE_FRAMES);
    tap(POGO_KEY_J);
    assert_int_equal(key_of(POGO_ACTION_JUMP), POGO_KEY_SPACE);
    assert_ptr_equal(pogo_scene_top(rig.app), controls);
}

TEST(a_new_button_does_not_also_work_the_menu) {
    open_controls();
    pick_control("Jump");
    const int32_t row = rig.app->controls_page.menu.selected;
    player_hold(rig.app, POGO_KEY_DOWN, POGO_TICK_RATE);
    assert_int_equal(rig.app->controls_page.menu.selected, row);
    assert_int_equal(key_of(POGO_ACTION_JUMP), POGO_KEY_DOWN);
}

TEST(a_gamepad_alone_changes_its_buttons_and_leaves) {
    start_afresh(&PLAIN);
    open_settings();
    const pogo_button presses[] = {POGO_PAD_UP,    POGO_PAD_UP,   POGO_PAD_SOUTH, POGO_PAD_DOWN,
                                   POGO_PAD_SOUTH, POGO_PAD_EAST, POGO_PAD_EAST,  POGO_PAD_EAST};
    for (size_t i = 0; i < COUNT_OF(presses); i++) {
        tap(presses[i]);
    }
    assert_int_equal(button_of(POGO_ACTION_LEFT, POGO_DEVICE_GAMEPAD), POGO_PAD_EAST);
    assert_true(pogo_scene_top(rig.app)->steps_run);
}

TEST(each_player_has_keys_of_his_own) {
    start_afresh(&PLAIN);
    rig.game.players = 2;
    open_settings();
    pick("Controls");
    pick_control("Player");
    rebind("Jump", POGO_KEY_K);
    assert_int_equal(key_of(POGO_ACTION_JUMP), POGO_KEY_SPACE);
    assert_int_equal(
        pogo_bindings_button(pogo_app_bindings(rig.app), 1, POGO_ACTION_JUMP, POGO_DEVICE_KEYBOARD),
        POGO_KEY_K);
}

static pogo_settings_page drawn;

static void note_page(const pogo_frame *frame, const pogo_settings_page *page) {
    (void)frame;
    drawn = *page;
}

// Presses just below the last row in sight until the last of all is there, and then presses that.
static void point_at_last_row(pogo_button pointer) {
    const pogo_rect view = {0, 0, rig.frame->view_size.x, rig.frame->view_size.y};
    for (bool is_last = false; !is_last;) {
        pogo_image_free(take_picture());
        const int32_t row = drawn.menu.first_visible + drawn.menu.visible_rows - 1;
        pogo_vec2 position = pogo_rect_center(pogo_menu_row(&drawn.menu, row));
        is_last = row == drawn.menu.count - 1;
        position.y += is_last ? 0 : drawn.menu.row.height / 2 + 4 * drawn.menu.spacing;
        assert_true(pogo_rect_contains(view, position));
        player_send(rig.app, (pogo_device_event){.button = pointer, .position = position}, 1);
    }
}

TEST(the_mouse_and_a_finger_reach_the_end_of_each_page_in_any_view) {
    static const pogo_settings_options SEEN = {.draw = note_page};
    const pogo_vec2 views[] = {{320, 180}, {240, 360}, {640, 360}, {1000, 750}};
    for (size_t i = 0; i < COUNT_OF(views); i++) {
        start_afresh(&SEEN);
        rig.game.view_size = views[i];
        open_settings();
        pick("Controls");
        point_at_last_row(i % 2 ? POGO_TOUCH : POGO_MOUSE_LEFT);
        assert_true(drawn.is_controls);
        point_at_last_row(i % 2 ? POGO_TOUCH : POGO_MOUSE_LEFT);
        assert_true(pogo_scene_top(rig.app)->steps_run);
    }
}

static bool is_easy;

static void keep_easy(const pogo_frame *frame, int32_t row) {
    assert_int_equal(row, 0);
    pogo_save_set_bool(pogo_app_save(frame->app), "easy", is_easy);
}

TEST(a_game_leaves_rows_out_and_adds_its_own) {
    static const pogo_menu_item EASY = {"Easy", .toggle = &is_easy};
    static const pogo_settings_options OWN = {
        .hidden_rows = POGO_SETTINGS_MUSIC | POGO_SETTINGS_RUMBLE,
        .hidden_actions = POGO_ACTION_BIT(POGO_ACTION_LEFT),
        .rows = &EASY,
        .row_count = 1,
        .on_row = keep_easy,
    };
    start_afresh(&OWN);
    open_settings();
    assert_string_equal(rig.app->settings_page.items[0].label, "Sounds");
    pick("Easy");
    pick("Controls");
    assert_int_equal(rig.app->controls_page.actions[0], POGO_ACTION_RIGHT);
    restart(&OWN);
    assert_true(pogo_save_bool(pogo_app_save(rig.app), "easy", false));

    describe(&(pogo_settings_options){.rows = &EASY, .row_count = POGO_SETTINGS_MAX_ROWS + 1});
    pogo_error error;
    assert_null(pogo_app_create(&rig.game, &(pogo_app_options){.is_offscreen = true}, &error));
    assert_contains(error.message, "up to 16 rows");
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("").text, true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(choices_are_kept_with_no_more_than_the_call_that_opens_the_screen),
        cmocka_unit_test(the_kept_file_of_version_1_opens),
        cmocka_unit_test(an_edited_save_cannot_take_pause_away_or_go_past_a_sliders_end),
        cmocka_unit_test(a_later_versions_settings_are_left_alone),
        cmocka_unit_test(f11_is_remembered_only_by_a_game_with_settings),
        cmocka_unit_test(a_key_that_is_in_use_is_swapped_and_reset_undoes_it),
        cmocka_unit_test(no_action_loses_its_last_button),
        cmocka_unit_test(escape_another_device_or_waiting_cancels),
        cmocka_unit_test(a_new_button_does_not_also_work_the_menu),
        cmocka_unit_test(a_gamepad_alone_changes_its_buttons_and_leaves),
        cmocka_unit_test(each_player_has_keys_of_his_own),
        cmocka_unit_test(the_mouse_and_a_finger_reach_the_end_of_each_page_in_any_view),
        cmocka_unit_test(a_game_leaves_rows_out_and_adds_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
