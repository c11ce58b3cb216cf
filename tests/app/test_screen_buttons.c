// Which buttons a touch screen gets, and what pressing them does.
#include "rig.h"

#include "input/screen_buttons.h"
#include "support/test.h"

#define BIT(name) POGO_ACTION_BIT(POGO_ACTION_##name)
#define CROSS (BIT(LEFT) | BIT(RIGHT) | BIT(UP) | BIT(DOWN))
#define MENU (CROSS | BIT(CONFIRM) | BIT(BACK))

static const pogo__situation TITLE = {0};
static const pogo__situation PAUSED = {.has_played_run = true};
static const pogo__situation PLAYING = {.has_played_run = true, .is_stepping = true};

static void hold(uint32_t actions) {
    send_event((pogo_device_event){POGO_DEVICE_EVENT_ACTIONS, .actions = actions});
    run_frames(1);
}

static uint32_t held(int32_t player) {
    return world()->inputs.players[player].held;
}

TEST(play_has_a_button_for_each_action_that_is_bound_and_read) {
    pogo_bindings bindings = pogo_bindings_defaults(1);
    pogo_bindings_remove(&bindings, POGO_ACTION_REWIND);
    pogo__situation now = PLAYING;
    now.unused_actions = BIT(FIRE);
    assert_int_equal(pogo__screen_buttons(&bindings, &now),
                     CROSS | BIT(JUMP) | BIT(DASH) | BIT(PAUSE));
}

TEST(an_action_of_the_game_needs_a_name_and_no_area_of_its_own) {
    pogo_bindings bindings = {0};
    pogo_bindings_add(&bindings,
                      (pogo_binding){.action = POGO_ACTION_CUSTOM, .button = POGO_KEY_E});
    assert_int_equal(pogo__screen_buttons(&bindings, &PLAYING), 0);
    bindings.names[POGO_ACTION_CUSTOM] = "grab";
    assert_int_equal(pogo__screen_buttons(&bindings, &PLAYING), BIT(CUSTOM));
    pogo_bindings_add(&bindings, (pogo_binding){POGO_ACTION_CUSTOM, POGO_TOUCH, 0, {0, 0, 1, 1}});
    assert_int_equal(pogo__screen_buttons(&bindings, &PLAYING), 0);
    assert_int_equal(pogo__screen_buttons(&bindings, &TITLE), 0);
}

TEST(menus_have_their_own_buttons) {
    const pogo_bindings bindings = pogo_bindings_defaults(1);
    pogo__situation over = PLAYING;
    over.is_over = true;
    assert_int_equal(pogo__screen_buttons(&bindings, &TITLE), MENU);
    assert_int_equal(pogo__screen_buttons(&bindings, &PAUSED), MENU | BIT(PAUSE));
    assert_int_equal(pogo__screen_buttons(&bindings, &over),
                     MENU | BIT(PAUSE) | BIT(REWIND) | BIT(RESTART));
    over.forbids_rewind = true;
    assert_int_equal(pogo__screen_buttons(&bindings, &over), MENU | BIT(PAUSE) | BIT(RESTART));
}

TEST(buttons_act_for_the_first_player_until_focus_is_lost) {
    rig_reset();
    rig.game.players = 2;
    OPEN("--ticks", "100");
    hold(BIT(RIGHT) | BIT(JUMP));
    assert_int_equal(held(0), BIT(RIGHT) | BIT(JUMP));
    assert_int_equal(world()->inputs.players[0].axes[POGO_AXIS_X], POGO_AXIS_FULL);
    assert_int_equal(held(1), 0);
    assert_int_equal(rig.frame->device, POGO_DEVICE_TOUCH);
    send_event((pogo_device_event){.kind = POGO_DEVICE_EVENT_FOCUS_LOST});
    run_frames(1);
    assert_int_equal(held(0), 0);
}

TEST(buttons_take_the_place_of_the_default_areas) {
    rig_open_plain();
    send_event((pogo_device_event){POGO_DEVICE_EVENT_DOWN, POGO_TOUCH, .position = {300, 150}});
    run_frames(1);
    assert_true(held(0) & BIT(JUMP));
    hold(0);
    assert_false(held(0) & BIT(JUMP));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(play_has_a_button_for_each_action_that_is_bound_and_read),
        cmocka_unit_test(an_action_of_the_game_needs_a_name_and_no_area_of_its_own),
        cmocka_unit_test(menus_have_their_own_buttons),
        cmocka_unit_test(buttons_act_for_the_first_player_until_focus_is_lost),
        cmocka_unit_test(buttons_take_the_place_of_the_default_areas),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
