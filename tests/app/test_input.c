// From device events to what a step and a frame are given.
#include "rig.h"

#include <stdlib.h>

#include "support/test.h"

#define BIT(name) POGO_ACTION_BIT(POGO_ACTION_##name)

static const pogo_input *player(int32_t index) {
    return &world()->inputs.players[index];
}

static void assert_tick(uint32_t held, uint32_t pressed, uint32_t released) {
    run_frames(1);
    assert_int_equal(player(0)->held, held);
    assert_int_equal(player(0)->pressed, pressed);
    assert_int_equal(player(0)->released, released);
}

static int32_t axis_after_moving(float value) {
    send_event((pogo_device_event){POGO_DEVICE_EVENT_AXIS, .value = value});
    run_frames(1);
    return player(0)->axes[POGO_AXIS_X];
}

static void touch(pogo_device_event_kind kind, int32_t finger, float x) {
    send_event((pogo_device_event){kind, POGO_TOUCH, finger, .position = {x, 150}});
}

TEST(a_key_is_pressed_once_held_and_released_once) {
    rig_open_plain();
    push_down(POGO_KEY_SPACE);
    assert_tick(BIT(JUMP), BIT(JUMP), 0);
    push_down(POGO_KEY_Z);
    let_go(POGO_KEY_SPACE);
    assert_tick(BIT(JUMP), 0, 0);
    let_go(POGO_KEY_Z);
    assert_tick(0, 0, BIT(JUMP));
    assert_tick(0, 0, 0);
}

TEST(a_tap_between_two_ticks_is_not_lost) {
    rig_open_plain();
    push_down(POGO_KEY_SPACE);
    pogo_app_frame(rig.app, 0.001f);
    let_go(POGO_KEY_SPACE);
    pogo_app_frame(rig.app, 0.001f);
    assert_int_equal(rig.frame->run.tick, 0);
    assert_tick(BIT(JUMP), BIT(JUMP), BIT(JUMP));
    assert_tick(0, 0, 0);
}

TEST(a_press_counts_once_in_a_frame_of_many_ticks) {
    rig_open_plain();
    push_down(POGO_KEY_SPACE);
    pogo_app_frame(rig.app, 0.1f);
    assert_int_equal(world()->ticks, 6);
    assert_int_equal(rig.program.jumps_heard, 1);
}

TEST(the_later_of_two_opposite_keys_wins) {
    rig_open_plain();
    push_down(POGO_KEY_RIGHT);
    assert_tick(BIT(RIGHT), BIT(RIGHT), 0);
    push_down(POGO_KEY_LEFT);
    assert_tick(BIT(LEFT), BIT(LEFT), BIT(RIGHT));
    assert_int_equal(player(0)->axes[POGO_AXIS_X], -POGO_AXIS_FULL);
    let_go(POGO_KEY_LEFT);
    assert_tick(BIT(RIGHT), BIT(RIGHT), BIT(LEFT));
    push_down(POGO_KEY_A);
    let_go(POGO_KEY_A);
    assert_tick(BIT(LEFT), BIT(LEFT), BIT(LEFT) | BIT(RIGHT));
    assert_tick(BIT(RIGHT), BIT(RIGHT), 0);
}

TEST(a_stick_has_a_dead_zone_and_does_not_chatter) {
    rig_open_plain();
    assert_int_equal(axis_after_moving(0.24f), 0);
    assert_int_equal(axis_after_moving(0.39f), 25);
    assert_int_equal(player(0)->held, 0);
    assert_int_equal(axis_after_moving(0.96f), POGO_AXIS_FULL);
    assert_int_equal(axis_after_moving(0.39f), 25);
    assert_int_equal(player(0)->held, BIT(RIGHT));
    assert_int_equal(axis_after_moving(-1), -POGO_AXIS_FULL);
    assert_int_equal(axis_after_moving(NAN), -POGO_AXIS_FULL);
}

TEST(four_players_have_their_own_devices) {
    rig_reset();
    rig.game.players = 4;
    OPEN(NULL);
    push_down(POGO_KEY_D);
    push_down(POGO_KEY_LEFT);
    send_event((pogo_device_event){POGO_DEVICE_EVENT_DOWN, POGO_PAD_SOUTH, .index = 3});
    assert_tick(BIT(RIGHT), BIT(RIGHT), 0);
    assert_int_equal(player(1)->held, BIT(LEFT));
    assert_int_equal(player(2)->held, 0);
    assert_int_equal(player(3)->held, BIT(JUMP));
}

TEST(a_lone_player_may_pick_up_any_gamepad) {
    rig_open_plain();
    send_event((pogo_device_event){POGO_DEVICE_EVENT_DOWN, POGO_PAD_SOUTH, .index = 2});
    assert_tick(BIT(JUMP), BIT(JUMP), 0);
    assert_int_equal(rig.frame->device, POGO_DEVICE_GAMEPAD);
}

TEST(two_fingers_steer_and_jump) {
    rig_open_plain();
    touch(POGO_DEVICE_EVENT_DOWN, 0, -20);
    touch(POGO_DEVICE_EVENT_DOWN, 1, 300);
    assert_tick(BIT(LEFT) | BIT(JUMP), BIT(LEFT) | BIT(JUMP), 0);
    touch(POGO_DEVICE_EVENT_MOVE, 0, 100);
    touch(POGO_DEVICE_EVENT_UP, 1, 300);
    assert_tick(BIT(RIGHT), BIT(RIGHT), BIT(LEFT) | BIT(JUMP));
}

TEST(the_pointer_reaches_only_a_game_that_asks) {
    for (int32_t asks = 0; asks <= 1; asks++) {
        rig_reset();
        rig.game.uses_pointer = asks;
        OPEN(NULL);
        send_event(
            (pogo_device_event){POGO_DEVICE_EVENT_DOWN, POGO_MOUSE_LEFT, .position = {12, 34}});
        assert_tick(asks ? BIT(POINTER) : 0, asks ? BIT(POINTER) : 0, 0);
        assert_int_equal(player(0)->pointer_y, asks * 34);
        assert_int_equal(rig.frame->input.pointer_y, 34);
    }
}

TEST(events_that_make_no_sense_are_ignored) {
    rig_open_plain();
    push_down((pogo_button)100000);
    send_event((pogo_device_event){POGO_DEVICE_EVENT_DOWN, POGO_PAD_SOUTH, .index = 4});
    send_event((pogo_device_event){POGO_DEVICE_EVENT_DOWN, POGO_TOUCH, .index = -1});
    send_event((pogo_device_event){POGO_DEVICE_EVENT_AXIS, .axis = (pogo_pad_axis)6, .value = 1});
    send_event((pogo_device_event){POGO_DEVICE_EVENT_MOVE, .position = {NAN, INFINITY}});
    assert_tick(0, 0, 0);
}

TEST(a_held_direction_repeats_in_menus) {
    rig_open_plain();
    push_down(POGO_PAD_DOWN);
    int32_t presses = 0;
    for (int32_t frame = 0; frame < 36; frame++) {
        run_frames(1);
        presses += pogo_input_pressed(&rig.frame->menu, POGO_ACTION_DOWN);
        assert_true(frame > 20 || presses == 1);
    }
    assert_int_equal(presses, 4);
}

static void type_into(char *text, size_t size, pogo_device_event event, const char *allowed) {
    send_event(event);
    run_frames(1);
    pogo_frame_edit_text(rig.frame, text, size, allowed);
}

TEST(typing_edits_whole_characters_and_gives_no_actions) {
    char text[8] = "";
    rig_open_plain();
    pogo_app_set_typing(rig.app, true);
    push_down(POGO_KEY_D);
    assert_tick(0, 0, 0);
    type_into(text, sizeof text, (pogo_device_event){POGO_DEVICE_EVENT_TEXT, .text = "4x2"},
              "0124");
    type_into(text, sizeof text, (pogo_device_event){POGO_DEVICE_EVENT_TEXT, .text = "跳跃"}, NULL);
    assert_string_equal(text, "42跳");
    type_into(text, sizeof text,
              (pogo_device_event){POGO_DEVICE_EVENT_DOWN, .button = POGO_KEY_BACKSPACE}, NULL);
    assert_string_equal(text, "42");
    assert_false(rig.frame->run.is_rewinding);
}

TEST(every_button_has_a_name_of_its_own) {
    for (pogo_button button = POGO_KEY_A; button <= POGO_PAD_RIGHT_TRIGGER; button++) {
        assert_int_equal(pogo_button_find(pogo_button_name(button).text), button);
    }
    assert_string_equal(pogo_button_name(POGO_KEY_9).text, "9");
    assert_string_equal(pogo_button_name(POGO_KEY_F12).text, "F12");
    assert_int_equal(pogo_button_find("pad a"), POGO_PAD_SOUTH);
    assert_int_equal(pogo_button_find("Any"), POGO_BUTTON_NONE);
}

static pogo_button key_for(const pogo_bindings *bindings, pogo_action action) {
    return pogo_bindings_button(bindings, 0, action, POGO_DEVICE_KEYBOARD);
}

TEST(rebinding_takes_effect_and_leaves_no_action_without_a_key) {
    rig_open_plain();
    pogo_bindings *bindings = pogo_app_bindings(rig.app);
    assert_true(
        pogo_bindings_rebind(bindings, (pogo_binding){POGO_ACTION_JUMP, .button = POGO_KEY_R}));
    assert_int_equal(key_for(bindings, POGO_ACTION_RESTART), POGO_KEY_SPACE);
    assert_int_equal(pogo_bindings_button(bindings, 0, POGO_ACTION_JUMP, POGO_DEVICE_GAMEPAD),
                     POGO_PAD_SOUTH);
    assert_false(pogo_bindings_rebind(bindings, (pogo_binding){.action = POGO_ACTION_JUMP}));
    push_down(POGO_KEY_Z);
    assert_tick(0, 0, 0);
    push_down(POGO_KEY_R);
    assert_tick(BIT(JUMP), BIT(JUMP), 0);
}

TEST(bindings_come_back_from_a_save) {
    pogo_save *save = pogo_save_load(NULL, NULL);
    pogo_bindings restored = pogo_bindings_defaults(1);
    restored.names[POGO_ACTION_CUSTOM] = "wall grab";
    pogo_bindings changed = restored;
    pogo_bindings_rebind(&changed, (pogo_binding){POGO_ACTION_CUSTOM, .button = POGO_KEY_COMMA});
    pogo_bindings_remove(&changed, POGO_ACTION_DASH);
    pogo_bindings_store(&changed, save);
    assert_true(pogo_save_write(save, NULL));
    assert_string_equal(pogo_save_text(save, "keys.1.jump", ""), "Space, Z");
    pogo_save_set_text(save, "keys.1.left", "No Such Key");
    pogo_bindings_restore(&restored, save);
    assert_int_equal(key_for(&restored, POGO_ACTION_CUSTOM), POGO_KEY_COMMA);
    assert_int_equal(key_for(&restored, POGO_ACTION_DASH), POGO_BUTTON_NONE);
    assert_int_equal(key_for(&restored, POGO_ACTION_LEFT), POGO_KEY_LEFT);
    assert_int_equal(restored.count, changed.count);
    pogo_save_free(save);
}

static void push_stick(pogo_pad_axis x_axis, float x, float y) {
    send_event((pogo_device_event){POGO_DEVICE_EVENT_AXIS, .axis = x_axis, .value = x});
    send_event((pogo_device_event){POGO_DEVICE_EVENT_AXIS, .axis = x_axis + 1, .value = y});
    run_frames(1);
}

static void assert_axes(int32_t x, int32_t y) {
    assert_int_equal(player(0)->axes[POGO_AXIS_X], x);
    assert_int_equal(player(0)->axes[POGO_AXIS_Y], y);
}

TEST(buttons_beat_a_drifting_stick) {
    static const pogo_button BUTTONS[][2] = {{POGO_KEY_D, POGO_KEY_UP},
                                             {POGO_PAD_RIGHT, POGO_PAD_UP}};
    static const float DRIFTS[] = {-0.45f, -0.27f, 0.27f, 0.45f};
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        rig_open_plain();
        push_down(BUTTONS[i][0]);
        push_down(BUTTONS[i][1]);
        for (size_t j = 0; j < COUNT_OF(DRIFTS); j++) {
            push_stick(POGO_PAD_AXIS_STICK_X, DRIFTS[j], DRIFTS[j]);
            assert_axes(POGO_AXIS_FULL, -POGO_AXIS_FULL);
        }
    }
}

TEST(a_finger_or_a_quick_tap_beats_a_drifting_stick) {
    rig_open_plain();
    assert_int_equal(axis_after_moving(0.39f), 25);
    push_down(POGO_KEY_LEFT);
    let_go(POGO_KEY_LEFT);
    run_frames(1);
    assert_axes(-POGO_AXIS_FULL, 0);
    run_frames(1);
    assert_axes(25, 0);
    touch(POGO_DEVICE_EVENT_DOWN, 0, 10);
    run_frames(1);
    assert_axes(-POGO_AXIS_FULL, 0);
}

TEST(a_stick_that_holds_a_direction_is_still_analogue) {
    rig_open_plain();
    assert_int_equal(axis_after_moving(0.67f), 76);
    push_down(POGO_KEY_LEFT);
    run_frames(1);
    assert_axes(-POGO_AXIS_FULL, 0);
    axis_after_moving(0);
    assert_int_equal(axis_after_moving(0.67f), 76); // the later of the two
    let_go(POGO_KEY_LEFT);
    pogo_app_bindings(rig.app)->dead_zone = 0.7f;
    assert_int_equal(axis_after_moving(0.67f), 0);
}

TEST(a_stick_on_its_rim_gives_a_full_axis_in_every_direction) {
    rig_open_plain();
    for (int32_t degrees = 0; degrees < 360; degrees += 5) {
        const float angle = (float)degrees * POGO_PI / 180;
        const float x = 0.97f * cosf(angle);
        const float y = 0.97f * sinf(angle);
        push_stick(POGO_PAD_AXIS_STICK_X, x, y);
        const int8_t longer = player(0)->axes[fabsf(x) > fabsf(y) ? POGO_AXIS_X : POGO_AXIS_Y];
        assert_int_equal(abs(longer), POGO_AXIS_FULL);
    }
    push_stick(POGO_PAD_AXIS_STICK_X, -0.7f, 0.7f);
    assert_axes(-POGO_AXIS_FULL, POGO_AXIS_FULL);
}

TEST(a_diagonal_keeps_its_dead_zone_and_aim_stays_round) {
    rig_open_plain();
    push_stick(POGO_PAD_AXIS_STICK_X, 0.24f, 0.24f);
    assert_axes(0, 0);
    push_stick(POGO_PAD_AXIS_STICK_X, 0.26f, 0.26f);
    assert_axes(3, 3);
    push_stick(POGO_PAD_AXIS_STICK_X, 0.24f, 0.97f);
    assert_axes(0, POGO_AXIS_FULL);
    push_stick(POGO_PAD_AXIS_AIM_X, 0.7f, 0.7f);
    assert_int_equal(player(0)->axes[POGO_AXIS_AIM_X], 82);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_pressed_once_held_and_released_once),
        cmocka_unit_test(a_tap_between_two_ticks_is_not_lost),
        cmocka_unit_test(a_press_counts_once_in_a_frame_of_many_ticks),
        cmocka_unit_test(the_later_of_two_opposite_keys_wins),
        cmocka_unit_test(a_stick_has_a_dead_zone_and_does_not_chatter),
        cmocka_unit_test(four_players_have_their_own_devices),
        cmocka_unit_test(a_lone_player_may_pick_up_any_gamepad),
        cmocka_unit_test(two_fingers_steer_and_jump),
        cmocka_unit_test(the_pointer_reaches_only_a_game_that_asks),
        cmocka_unit_test(events_that_make_no_sense_are_ignored),
        cmocka_unit_test(a_held_direction_repeats_in_menus),
        cmocka_unit_test(typing_edits_whole_characters_and_gives_no_actions),
        cmocka_unit_test(every_button_has_a_name_of_its_own),
        cmocka_unit_test(rebinding_takes_effect_and_leaves_no_action_without_a_key),
        cmocka_unit_test(bindings_come_back_from_a_save),
        cmocka_unit_test(buttons_beat_a_drifting_stick),
        cmocka_unit_test(a_finger_or_a_quick_tap_beats_a_drifting_stick),
        cmocka_unit_test(a_stick_that_holds_a_direction_is_still_analogue),
        cmocka_unit_test(a_stick_on_its_rim_gives_a_full_axis_in_every_direction),
        cmocka_unit_test(a_diagonal_keeps_its_dead_zone_and_aim_stays_round),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
