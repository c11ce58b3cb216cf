// What a game asks for before its first frame is not thrown away.
#include "rig.h"

#include "app/app.h"
#include "support/process.h"
#include "support/test.h"

enum {
    SAVED_SEED = 1234,
};

static const pogo_scene TITLE = {.is_still = true};
static const pogo_scene NEWS = {.is_overlay = true};

static bool continue_game(pogo_app *app, void *user, pogo_error *error) {
    (void)user;
    return pogo_app_start(app, &(pogo_start_options){.setup = &(pogo_setup){.seed = SAVED_SEED}},
                          error);
}

static void prepare(bool (*load)(pogo_app *app, void *user, pogo_error *error)) {
    rig_reset();
    rig.game.load = load;
}

static void assert_recorded(const char *path, uint64_t seed, uint32_t ticks) {
    rig_reset();
    pogo_replay *replay = pogo_replay_load(path, NULL, NULL);
    assert_non_null(replay);
    assert_int_equal(pogo_replay_describe(replay)->setup.seed, seed);
    assert_int_equal(pogo_replay_describe(replay)->ticks, ticks);
    pogo_replay_free(replay);
}

static bool show_backdrop(pogo_app *app, void *user, pogo_error *error) {
    (void)user;
    return pogo_app_start(app, &(pogo_start_options){.is_backdrop = true}, error);
}

static bool restore_state(pogo_app *app, void *user, pogo_error *error) {
    (void)user;
    return pogo_app_set_sim(app, &app->launch.sim, &(walker_state){.x = 40, .jumps = 7}, error);
}

static bool push_news(pogo_app *app, void *user, pogo_error *error) {
    (void)user, (void)error;
    pogo_scene_push(app, &NEWS, 0);
    return true;
}

static bool call_too_early(pogo_launch *launch, pogo_error *error) {
    assert_false(pogo_app_start(launch->app, NULL, error));
    assert_contains(error->message, "needs a step");
    assert_false(pogo_app_screenshot(launch->app, scratch_path("early.png").text, error));
    assert_contains(error->message, "not started");
    launch->is_finished = true;
    return true;
}

TEST(a_run_started_in_load_is_played_and_recorded) {
    const test_path path = scratch_path("continued.replay");
    static const char *const MODES[] = {"--scale=1", "--headless"};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        prepare(continue_game);
        OPEN(MODES[i], "--record", path.text);
        run_frames(3);
        assert_int_equal(world()->seed, SAVED_SEED);
        assert_recorded(path.text, SAVED_SEED, 3);
    }
}

TEST(a_replay_on_the_command_line_takes_its_place) {
    const test_path first = scratch_path("first.replay");
    const test_path copy = scratch_path("copy.replay");
    assert_int_equal(
        RUN(WALKER, "--headless", "--seed=9", "--ticks=5", "--record", first.text).status, 0);
    prepare(continue_game);
    OPEN("--replay", first.text, "--record", copy.text);
    assert_int_equal(rig.frame->run.source, POGO_RUN_WATCHED);
    assert_false(rig.app->run.is_reported);
    assert_recorded(copy.text, 9, 5);
}

TEST(a_backdrop_started_in_load_gives_way_when_headless) {
    prepare(show_backdrop);
    OPEN(NULL);
    assert_int_equal(rig.frame->run.source, POGO_RUN_BACKDROP);
    prepare(show_backdrop);
    rig.game.scene = &TITLE;
    OPEN("--headless");
    assert_int_equal(rig.frame->run.source, POGO_RUN_PLAYED);
}

TEST(a_state_given_in_load_starts_the_run) {
    prepare(restore_state);
    OPEN(NULL);
    run_frames(1);
    assert_int_equal(world()->jumps, 7);
    assert_near(world()->x, 40, 0);
}

TEST(a_scene_pushed_in_load_lies_over_the_first) {
    prepare(push_news);
    rig.game.scene = &TITLE;
    OPEN(NULL);
    assert_ptr_equal(pogo_scene_top(rig.app), &NEWS);
    pogo_scene_pop(rig.app, 0);
    run_frames(1);
    assert_ptr_equal(pogo_scene_top(rig.app), &TITLE);
}

TEST(a_call_that_comes_too_early_or_too_late_fails) {
    rig_reset();
    rig.game.configure = call_too_early;
    OPEN(NULL);
    rig_open_plain();
    pogo_app_quit(rig.app, NULL);
    assert_false(pogo_app_frame(rig.app, 0));
    assert_false(pogo_app_start(rig.app, NULL, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_started_in_load_is_played_and_recorded),
        cmocka_unit_test(a_replay_on_the_command_line_takes_its_place),
        cmocka_unit_test(a_backdrop_started_in_load_gives_way_when_headless),
        cmocka_unit_test(a_state_given_in_load_starts_the_run),
        cmocka_unit_test(a_scene_pushed_in_load_lies_over_the_first),
        cmocka_unit_test(a_call_that_comes_too_early_or_too_late_fails),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
