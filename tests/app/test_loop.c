// The fixed step, and what a game with no scenes gets: pause, rewind, playback and hot reload.
#include "rig.h"

#include <stdio.h>

#include "app/app.h"
#include "support/allocations.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

static void hold(pogo_button button, int32_t frames) {
    push_down(button);
    run_frames(frames);
    let_go(button);
}

TEST(a_second_is_sixty_ticks_on_any_display) {
    static const int32_t RATES[] = {10, 30, 60, 75, 144, 240};
    for (size_t i = 0; i < COUNT_OF(RATES); i++) {
        rig_open_plain();
        for (int32_t frame = 0; frame < 10 * RATES[i]; frame++) {
            pogo_app_frame(rig.app, 1.0f / (float)RATES[i]);
        }
        assert_int_equal(world()->ticks, 600);
    }
}

TEST(drawing_is_blended_between_ticks) {
    rig_open_plain();
    hold(POGO_KEY_RIGHT, 2);
    pogo_app_frame(rig.app, 1.0f / 240);
    assert_near(rig.frame->blend, 0.25, 1e-4);
    assert_near(((const walker_state *)rig.frame->previous)->x, 1, 0);
    assert_near(world()->x, 2, 0);
}

TEST(a_stall_or_a_bad_time_causes_no_spiral) {
    static const float TIMES[] = {3600, NAN, -1, 0, INFINITY};
    rig_open_plain();
    for (size_t i = 0; i < COUNT_OF(TIMES); i++) {
        pogo_app_frame(rig.app, TIMES[i]);
    }
    run_frames(1);
    assert_int_equal(world()->ticks, 6 + 6 + 1);
}

static bool is_ready;

static bool give_cue(const pogo_frame *frame, pogo_inputs *inputs) {
    inputs->cue = frame->run.tick + 7;
    return is_ready;
}

TEST(a_game_can_cue_a_tick_or_make_it_wait) {
    rig_reset();
    rig.game.before_tick = give_cue;
    OPEN(NULL);
    tap(POGO_KEY_SPACE);
    assert_int_equal(world()->ticks, 0);
    is_ready = true;
    run_frames(1);
    assert_int_equal(world()->jumps, 1);
    assert_int_equal(pogo_replay_inputs(rig.frame->run.replay, 0).cue, 7);
}

TEST(pausing_holds_the_run_and_resuming_does_not_jump) {
    rig_open_plain();
    run_frames(5);
    tap(POGO_KEY_ESCAPE);
    const int32_t ticks = world()->ticks;
    run_frames(10);
    assert_screen("pause");
    assert_int_equal(world()->ticks, ticks);
    tap(POGO_KEY_SPACE);
    assert_int_equal(world()->ticks, ticks + 1);
    assert_int_equal(world()->jumps, 0);
}

TEST(losing_focus_pauses_and_lets_go_of_the_keys) {
    rig_open_plain();
    push_down(POGO_KEY_RIGHT);
    run_frames(3);
    send_event((pogo_device_event){.kind = POGO_DEVICE_EVENT_FOCUS_LOST});
    run_frames(10);
    assert_int_equal(world()->ticks, 4);
    tap(POGO_KEY_P);
    assert_int_equal(world()->ticks, 5);
    assert_near(world()->x, 3, 0);
}

TEST(restart_keeps_the_seed_and_the_menu_quits) {
    rig_open_plain();
    const uint32_t seed = world()->seed;
    hold(POGO_KEY_RIGHT, 9);
    tap(POGO_KEY_R);
    assert_near(world()->x, 0, 0);
    assert_int_equal(world()->seed, seed);
    tap(POGO_PAD_START);
    tap(POGO_PAD_UP);
    push_down(POGO_PAD_SOUTH);
    assert_false(pogo_app_frame(rig.app, 0));
    assert_int_equal(pogo_app_result(rig.app, NULL), POGO_EXIT_OK);
}

TEST(rewinding_undoes_a_loss_and_the_recording_stays_valid) {
    const test_path path = scratch_path("rewound.replay");
    rig_reset();
    OPEN("--record", path.text);
    hold(POGO_KEY_LEFT, 70);
    assert_int_equal(rig.frame->run.outcome, POGO_OUTCOME_LOST);
    assert_int_equal(rig.frame->run.tick, 50);
    assert_screen("game_over");
    assert_false(rig.frame->run.is_assisted);
    hold(POGO_KEY_BACKSPACE, 40);
    assert_near(world()->x, -10, 0);
    hold(POGO_KEY_RIGHT, 120);
    assert_true(rig.frame->run.is_assisted);
    assert_true(pogo_replay_describe(rig.frame->run.replay)->flags & POGO_REPLAY_ASSISTED);
    rig_reset();
    assert_contains(RUN(WALKER, "--headless", "--replay", path.text).out, "result=won tick=120 ");
}

TEST(rewinding_stops_at_the_start) {
    rig_open_plain();
    run_frames(3);
    hold(POGO_KEY_BACKSPACE, 10);
    assert_int_equal(rig.frame->run.tick, 0);
    assert_near(rig.frame->blend, 1, 0);
}

TEST(playback_pauses_steps_speeds_and_seeks) {
    rig_reset();
    OPEN("--solve", "--goal", "3000");
    run_frames(10);
    tap(POGO_KEY_SPACE);
    assert_int_equal(rig.frame->run.tick, 10);
    tap(POGO_KEY_RIGHT);
    assert_int_equal(rig.frame->run.tick, 11);
    tap(POGO_KEY_LEFT);
    tap(POGO_KEY_LEFT);
    assert_int_equal(world()->ticks, 9);
    tap(POGO_KEY_UP);
    tap(POGO_KEY_UP);
    tap(POGO_KEY_SPACE);
    assert_int_equal(world()->ticks, 9 + 2 * 4);
    tap(POGO_KEY_RIGHT);
    assert_int_equal(world()->ticks, 17 + 300 + 2 * 4);
    send_event(
        (pogo_device_event){POGO_DEVICE_EVENT_DOWN, POGO_MOUSE_LEFT, .position = {160, 170}});
    run_frames(2);
    assert_int_equal(world()->ticks, 1500);
    assert_screen("playback");
    let_go(POGO_MOUSE_LEFT);
    run_frames(1);
    tap(POGO_KEY_END);
    assert_int_equal(rig.frame->run.outcome, POGO_OUTCOME_WON);
    tap(POGO_KEY_HOME);
    assert_int_equal(world()->ticks, 2 * 4);
}

TEST(a_run_can_be_watched_as_soon_as_it_has_been_played) {
    rig_open_plain();
    hold(POGO_KEY_RIGHT, 20);
    const pogo_start_options watch = {.replay = rig.frame->run.replay, .is_backdrop = true};
    assert_true(pogo_app_start(rig.app, &watch, NULL));
    tap(POGO_KEY_SPACE);
    run_frames(30);
    assert_true(rig.frame->run.is_over);
    assert_near(world()->x, 20, 0);
}

TEST(the_overlay_pauses_and_steps) {
    rig_open_plain();
    tap(POGO_KEY_F2);
    tap(POGO_KEY_F1);
    tap(POGO_KEY_F2);
    assert_int_equal(world()->ticks, 4);
    tap(POGO_KEY_F3);
    assert_int_equal(world()->ticks, 5);
    assert_screen("overlay");
    tap(POGO_KEY_F1);
    assert_int_equal(world()->ticks, 7);
}

static int32_t goal(void) {
    return ((const walker_level *)rig.frame->context)->goal;
}

TEST(a_saved_level_is_reloaded_and_ends_the_recording) {
    const test_path level = scratch_text("level.txt", "200");
    const test_path path = scratch_path("reloaded.replay");
    rig_reset();
    OPEN(level.text, "--record", path.text);
    hold(POGO_KEY_RIGHT, 60);
    assert_int_equal(rig.program.reloads, 0);
    scratch_text("level.txt", "3000");
    run_frames(30);
    assert_int_equal(rig.program.reloads, 1);
    assert_int_equal(goal(), 3000);
    assert_near(world()->x, 60, 0);
    assert_null(rig.frame->run.replay);
    tap(POGO_KEY_R);
    assert_contains(RUN(WALKER, "--goal=200", "--headless", "--replay", path.text).out,
                    "score=60 ");
}

TEST(a_broken_level_keeps_the_old_one_and_shows_why) {
    const test_path level = scratch_text("broken.txt", "200");
    rig_reset();
    OPEN(level.text);
    pogo_image *before = take_picture();
    remove(level.text);
    run_frames(30);
    pogo_image *broken = take_picture();
    assert_int_equal(goal(), 200);
    assert_true(pixels_differing(before, broken, 0) > 1000);
    pogo_app_notify(rig.app, "%s",
                    rig.app->status.reload_error.message); // must not outlast the mistake
    scratch_text("broken.txt", "250");
    run_frames(30);
    pogo_image *mended = take_picture();
    assert_int_equal(goal(), 250);
    assert_int_equal(pixels_differing(before, mended, 0), 0);
    pogo_image_free(before);
    pogo_image_free(broken);
    pogo_image_free(mended);
}

TEST(a_file_still_being_written_is_left_until_it_settles) {
    char text[16] = "1";
    const test_path level = scratch_text("slow.txt", text);
    rig_reset();
    OPEN(level.text);
    for (size_t length = 1; length < 8; length++) {
        text[length] = '0';
        scratch_text("slow.txt", text);
        run_frames(7);
    }
    assert_int_equal(rig.program.reloads, 0);
    run_frames(30);
    assert_int_equal(rig.program.reloads, 1);
}

static bool start_and_free(void *user, pogo_error *error) {
    char *const *argv = user;
    rig_reset();
    pogo_app *app = pogo_app_create(&rig.game, &(pogo_app_options){3, argv, true}, error);
    pogo_app_free(app);
    assert_true(rig.program.unloads == 1 || (!app && rig.program.unloads == 0));
    return app != NULL;
}

TEST(starting_with_no_memory_is_an_error) {
    fail_each_allocation(start_and_free, (char *[]){"walker", "--verify", "--seed=1"});
    fail_each_allocation(start_and_free, (char *[]){"walker", "--verify", "--solve"});
}

TEST(a_game_without_rules_is_refused) {
    pogo_error error;
    assert_null(pogo_app_create(&(pogo_game){.title = "Empty"}, NULL, &error));
    assert_contains(error.message, "needs a step");
}

TEST(a_backdrop_with_no_replay_follows_the_keys_and_leaves_the_recording_alone) {
    const test_path level = scratch_text("backdrop.txt", "200");
    const test_path path = scratch_path("backdrop.replay");
    rig_reset();
    OPEN(level.text, "--record", path.text);
    hold(POGO_KEY_RIGHT, 20);
    assert_true(pogo_app_start(rig.app, &(pogo_start_options){.is_backdrop = true}, NULL));
    scratch_text("backdrop.txt", "3000");
    hold(POGO_KEY_RIGHT, 30);
    assert_int_equal(goal(), 3000);
    assert_int_equal(rig.frame->run.source, POGO_RUN_BACKDROP);
    hold(POGO_KEY_BACKSPACE, 10);
    assert_near(world()->x, 30, 0);
    assert_contains(RUN(WALKER, "--goal=200", "--headless", "--replay", path.text).out, "tick=20 ");

    assert_true(pogo_app_start(rig.app, &(pogo_start_options){.note = "the next"}, NULL));
    rig_reset();
    assert_contains(RUN(WALKER, "--headless", "--replay", path.text).err, "the next");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_is_sixty_ticks_on_any_display),
        cmocka_unit_test(drawing_is_blended_between_ticks),
        cmocka_unit_test(a_stall_or_a_bad_time_causes_no_spiral),
        cmocka_unit_test(a_game_can_cue_a_tick_or_make_it_wait),
        cmocka_unit_test(pausing_holds_the_run_and_resuming_does_not_jump),
        cmocka_unit_test(losing_focus_pauses_and_lets_go_of_the_keys),
        cmocka_unit_test(restart_keeps_the_seed_and_the_menu_quits),
        cmocka_unit_test(rewinding_undoes_a_loss_and_the_recording_stays_valid),
        cmocka_unit_test(rewinding_stops_at_the_start),
        cmocka_unit_test(playback_pauses_steps_speeds_and_seeks),
        cmocka_unit_test(a_run_can_be_watched_as_soon_as_it_has_been_played),
        cmocka_unit_test(the_overlay_pauses_and_steps),
        cmocka_unit_test(a_saved_level_is_reloaded_and_ends_the_recording),
        cmocka_unit_test(a_broken_level_keeps_the_old_one_and_shows_why),
        cmocka_unit_test(a_file_still_being_written_is_left_until_it_settles),
        cmocka_unit_test(starting_with_no_memory_is_an_error),
        cmocka_unit_test(a_game_without_rules_is_refused),
        cmocka_unit_test(a_backdrop_with_no_replay_follows_the_keys_and_leaves_the_recording_alone),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
