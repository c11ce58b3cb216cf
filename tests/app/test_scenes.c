// The stack of scenes, and menus.
#include "rig.h"

#include <stdlib.h>

#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

static char diary[256];
static int32_t confirms;

static void note(const char *what) {
    strncat(diary, what, sizeof diary - strlen(diary) - 1);
}

static void enter_title(const pogo_frame *frame) {
    (void)frame;
    note("+title");
}

static void exit_title(const pogo_frame *frame) {
    (void)frame;
    note("-title");
}

static void update_title(const pogo_frame *frame) {
    confirms += pogo_input_pressed(&frame->menu, POGO_ACTION_CONFIRM);
}

static void draw_title(const pogo_frame *frame) {
    pogo_draw_fill(frame->batch, pogo_color_rgb(0x0000ff));
}

static void enter_play(const pogo_frame *frame) {
    note("+play");
    assert_true(pogo_app_start(frame->app,
                               &(pogo_start_options){.setup = &(pogo_setup){.seed = 77}}, NULL));
}

static void exit_play(const pogo_frame *frame) {
    note(frame->current ? "-play" : "-play without its run");
}

static void draw_corner(const pogo_frame *frame) {
    pogo_draw_rect(frame->batch, (pogo_rect){0, 0, 10, 10}, POGO_WHITE);
}

static const pogo_scene TITLE = {enter_title, exit_title, update_title, .draw = draw_title};
static const pogo_scene PLAY = {enter_play, exit_play, .steps_run = true};
static const pogo_scene OVERLAY = {.draw = draw_corner, .is_overlay = true};
static const pogo_scene COVER = {.draw = draw_corner};

static void prepare_title(void) {
    rig_reset();
    rig.game.scene = &TITLE;
    diary[0] = '\0';
    confirms = 0;
}

static void open_at_title(void) {
    prepare_title();
    OPEN(NULL);
}

static pogo_color middle_of_screen(void) {
    pogo_image *image = take_picture();
    const pogo_color color = pogo_image_pixel(image, 160, 90);
    pogo_image_free(image);
    return color;
}

TEST(scenes_enter_and_exit_in_order_to_the_very_end) {
    open_at_title();
    assert_null(rig.frame->current);
    pogo_scene_push(rig.app, &PLAY, 0);
    run_frames(2);
    assert_int_equal(world()->seed, 77);
    pogo_scene_switch(rig.app, &TITLE, 0);
    pogo_scene_push(rig.app, &PLAY, 0);
    send_event((pogo_device_event){.kind = POGO_DEVICE_EVENT_QUIT});
    assert_false(pogo_app_frame(rig.app, 0));
    assert_string_equal(diary, "+title+play-play-title+title+play-play-title");
}

TEST(only_a_scene_that_steps_the_run_lets_it_go_on) {
    open_at_title();
    pogo_scene_switch(rig.app, &PLAY, 0);
    run_frames(3);
    pogo_scene_push(rig.app, &OVERLAY, 0);
    run_frames(5);
    assert_int_equal(world()->ticks, 3);
    pogo_scene_pop(rig.app, 0);
    run_frames(1);
    assert_int_equal(world()->ticks, 4);
}

TEST(an_overlay_shows_the_scene_under_it_and_takes_its_input) {
    open_at_title();
    pogo_scene_push(rig.app, &OVERLAY, 0);
    tap(POGO_KEY_ENTER);
    assert_int_equal(confirms, 0);
    assert_int_equal(middle_of_screen().b, 0xff);
    pogo_scene_push(rig.app, &COVER, 0);
    run_frames(1);
    assert_int_equal(middle_of_screen().b, 0x2c);
}

TEST(a_fade_changes_scene_once_in_the_dark_and_ignores_input_until_then) {
    open_at_title();
    pogo_scene_push(rig.app, &TITLE, 1);
    run_frames(13);
    pogo_scene_push(rig.app, &TITLE, 1);
    tap(POGO_KEY_ENTER);
    assert_int_equal(confirms, 0);
    assert_near(middle_of_screen().b, 128, 2);
    assert_string_equal(diary, "+title");
    run_frames(16);
    assert_string_equal(diary, "+title+title");
    assert_true(middle_of_screen().b < 10);
    run_frames(31);
    assert_int_equal(middle_of_screen().b, 0xff);
    assert_string_equal(diary, "+title+title");
}

TEST(focus_lost_in_a_fade_is_told_to_the_next_scene) {
    open_at_title();
    pogo_scene_switch(rig.app, &PLAY, 0.2f);
    send_event((pogo_device_event){.kind = POGO_DEVICE_EVENT_FOCUS_LOST});
    while (pogo_scene_top(rig.app) != &PLAY) {
        run_frames(1);
    }
    run_frames(1);
    assert_true(rig.frame->is_interrupted);
    run_frames(1);
    assert_false(rig.frame->is_interrupted);
}

TEST(quick_presses_in_one_slow_frame_all_count) {
    open_at_title();
    for (int32_t i = 0; i < 3; i++) {
        push_down(POGO_KEY_ENTER);
        let_go(POGO_KEY_ENTER);
    }
    run_frames(4);
    assert_int_equal(confirms, 3);
}

TEST(too_many_scenes_end_the_app_with_an_error) {
    open_at_title();
    for (int32_t i = 0; i < POGO_MAX_SCENES; i++) {
        pogo_scene_push(rig.app, &OVERLAY, 0);
    }
    pogo_error error;
    assert_false(pogo_app_frame(rig.app, 0));
    assert_int_equal(pogo_app_result(rig.app, &error), POGO_EXIT_BAD_INPUT);
    assert_contains(error.message, "more than 16 scenes");
}

TEST(headless_starts_straight_in_play) {
    prepare_title();
    OPEN("--headless");
    pogo_scene_push(rig.app, &TITLE, 0);
    run_frames(2);
    assert_int_equal(world()->ticks, 2);
    assert_string_equal(diary, "");
}

TEST(the_player_is_told_of_a_damaged_save) {
    scratch_text("data/walker/save.txt", "damaged");
    setenv("XDG_DATA_HOME", scratch_path("data").text, true);
    prepare_title();
    rig.game.save_version = 1;
    OPEN(NULL);
    assert_int_equal(pogo_save_describe(pogo_app_save(rig.app))->status, POGO_SAVE_DAMAGED);
    pogo_image *told = take_picture();
    run_frames(30 * POGO_TICK_RATE);
    pogo_image *later = take_picture();
    assert_true(pixels_differing(told, later, 0) > 1000);
    pogo_image_free(told);
    pogo_image_free(later);
}

enum {
    START,
    LOCKED,
    SHAKE,
    VOLUME,
    MODE,
    KEY
};

static struct settings {
    bool shakes;
    float volume;
    int32_t mode;
} settings;

static pogo_menu menu;

static void open_menu(void) {
    static const char *const MODES[] = {"Story", "Endless", "Daily", NULL};
    static const pogo_menu_item ITEMS[] = {
        [START] = {.label = "Start"},
        [LOCKED] = {"Locked", .is_disabled = true},
        [SHAKE] = {"Shake", .toggle = &settings.shakes},
        [VOLUME] = {"Volume", .slider = &settings.volume},
        [MODE] = {"Mode", .choice = &settings.mode, .choices = MODES},
        [KEY] = {"Jump", .detail = "Space"},
    };
    settings = (struct settings){.volume = 0.9f};
    menu = (pogo_menu){ITEMS, COUNT_OF(ITEMS), {60, 30, 200, 18}, .spacing = 2};
}

static pogo_menu_result press(pogo_action action) {
    return pogo_menu_update(&menu, &(pogo_input){.pressed = POGO_ACTION_BIT(action)});
}

typedef enum gesture {
    HOVER,
    PRESS,
    DRAG,
    RELEASE,
    CLICK
} gesture;

static pogo_menu_result point(gesture how, float x, float y) {
    const uint32_t bit = POGO_ACTION_BIT(POGO_ACTION_POINTER);
    const pogo_input input = {
        .held = how == HOVER || how == RELEASE ? 0 : bit,
        .pressed = how == PRESS || how == CLICK ? bit : 0,
        .released = how >= RELEASE ? bit : 0,
        .pointer_x = (int16_t)x,
        .pointer_y = (int16_t)y,
    };
    return pogo_menu_update(&menu, &input);
}

static float y_of(int32_t index) {
    return pogo_rect_center(pogo_menu_row(&menu, index)).y;
}

TEST(buttons_drive_every_kind_of_item) {
    open_menu();
    assert_int_equal(press(POGO_ACTION_CONFIRM), POGO_MENU_CHOSEN);
    assert_int_equal(press(POGO_ACTION_DOWN), POGO_MENU_MOVED);
    assert_int_equal(menu.selected, SHAKE);
    assert_int_equal(press(POGO_ACTION_CONFIRM), POGO_MENU_CHANGED);
    assert_true(settings.shakes);
    press(POGO_ACTION_DOWN);
    assert_int_equal(press(POGO_ACTION_RIGHT), POGO_MENU_CHANGED);
    assert_int_equal(press(POGO_ACTION_RIGHT), POGO_MENU_NONE);
    assert_near(settings.volume, 1, 0);
    press(POGO_ACTION_DOWN);
    press(POGO_ACTION_LEFT);
    assert_int_equal(settings.mode, 2);
    press(POGO_ACTION_DOWN);
    press(POGO_ACTION_DOWN);
    assert_int_equal(menu.selected, START);
    assert_int_equal(press(POGO_ACTION_BACK), POGO_MENU_BACK);
}

TEST(the_pointer_hovers_clicks_and_drags) {
    open_menu();
    assert_int_equal(point(HOVER, 100, y_of(KEY)), POGO_MENU_NONE);
    assert_int_equal(point(HOVER, 101, y_of(KEY)), POGO_MENU_MOVED);
    assert_int_equal(point(CLICK, 100, y_of(START)), POGO_MENU_CHOSEN);
    assert_int_equal(point(CLICK, 100, y_of(LOCKED)), POGO_MENU_NONE);
    assert_int_equal(point(PRESS, 100, y_of(START)), POGO_MENU_NONE);
    assert_int_equal(point(RELEASE, 10, y_of(START)), POGO_MENU_NONE);
    assert_int_equal(point(RELEASE, 100, y_of(START)), POGO_MENU_NONE);
    point(CLICK, 70, y_of(VOLUME));
    assert_near(settings.volume, 0.9f, 0);
    const pogo_rect track = pogo_menu_value_area(&menu, VOLUME);
    assert_int_equal(point(PRESS, pogo_rect_center(track).x, y_of(VOLUME)), POGO_MENU_CHANGED);
    assert_near(settings.volume, 0.5, 0);
    point(DRAG, 0, y_of(START));
    assert_near(settings.volume, 0, 0);
    point(CLICK, track.x + 1, y_of(MODE));
    assert_int_equal(settings.mode, 2);
}

TEST(a_long_menu_scrolls) {
    open_menu();
    menu.visible_rows = 3;
    assert_int_equal(point(CLICK, 100, y_of(SHAKE) + 20), POGO_MENU_MOVED);
    assert_int_equal(menu.selected, VOLUME);
    assert_true(pogo_rect_is_empty(pogo_menu_row(&menu, START)));
    press(POGO_ACTION_UP);
    press(POGO_ACTION_UP);
    assert_near(pogo_menu_row(&menu, START).y, 30, 0);
    press(POGO_ACTION_UP);
    assert_near(pogo_menu_row(&menu, KEY).y, 70, 0);
}

TEST(a_menu_with_nothing_to_choose_does_nothing) {
    menu = (pogo_menu){0};
    assert_int_equal(press(POGO_ACTION_CONFIRM), POGO_MENU_NONE);
    menu = (pogo_menu){&(pogo_menu_item){.is_disabled = true}, 1, .selected = 40};
    assert_int_equal(press(POGO_ACTION_CONFIRM), POGO_MENU_NONE);
}

static void draw_menu(const pogo_frame *frame) {
    const pogo_menu_style style = pogo_menu_style_defaults(frame->font);
    pogo_draw_menu(frame->batch, &menu, &style);
}

TEST(a_menu_is_drawn_in_its_style) {
    static const pogo_scene SETTINGS = {.draw = draw_menu};
    open_menu();
    press(POGO_ACTION_DOWN);
    rig_reset();
    rig.game.scene = &SETTINGS;
    OPEN(NULL);
    assert_screen("menu");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenes_enter_and_exit_in_order_to_the_very_end),
        cmocka_unit_test(only_a_scene_that_steps_the_run_lets_it_go_on),
        cmocka_unit_test(an_overlay_shows_the_scene_under_it_and_takes_its_input),
        cmocka_unit_test(a_fade_changes_scene_once_in_the_dark_and_ignores_input_until_then),
        cmocka_unit_test(focus_lost_in_a_fade_is_told_to_the_next_scene),
        cmocka_unit_test(quick_presses_in_one_slow_frame_all_count),
        cmocka_unit_test(too_many_scenes_end_the_app_with_an_error),
        cmocka_unit_test(headless_starts_straight_in_play),
        cmocka_unit_test(the_player_is_told_of_a_damaged_save),
        cmocka_unit_test(buttons_drive_every_kind_of_item),
        cmocka_unit_test(the_pointer_hovers_clicks_and_drags),
        cmocka_unit_test(a_long_menu_scrolls),
        cmocka_unit_test(a_menu_with_nothing_to_choose_does_nothing),
        cmocka_unit_test(a_menu_is_drawn_in_its_style),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
