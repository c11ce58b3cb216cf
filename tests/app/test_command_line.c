// The flags that every game gets, tried on real programs.
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "support/process.h"
#include "support/test.h"

static void assert_exit(run_result result, int status, const char *complaint) {
    assert_contains(result.err, complaint);
    assert_int_equal(result.status, status);
    assert_string_equal(result.out, "");
}

static test_path record_route(void) {
    const test_path path = scratch_path("route.replay");
    assert_int_equal(RUN(WALKER, "--headless", "--solve", "--record", path.text).status, 0);
    return path;
}

TEST(the_smallest_game_runs_headless_for_ten_minutes) {
    const run_result result = RUN(BALL, "--headless");
    char line[TEST_PATH_SIZE];
    snprintf(line, sizeof line, "result=running tick=36000 score=0 hash=%016llx\n",
             (unsigned long long)pogo_sim_hash(&(pogo_sim){.state_size = sizeof(pogo_vec2)},
                                               &(pogo_vec2){0}));
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, line);
    assert_string_equal(result.err, "");
}

TEST(help_and_version_answer_at_once) {
    const run_result help = RUN(WALKER, "--help");
    assert_int_equal(help.status, 0);
    assert_contains(help.out, "Usage: walker [LEVEL] [flags]");
    assert_contains(help.out, "--goal X");
    assert_contains(help.out, "--renderer gpu|cpu");
    assert_string_equal(RUN(WALKER, "--version").out, "walker 3.4\n");
}

TEST(ticks_and_seed_decide_the_result_line) {
    const run_result first = RUN(WALKER, "--headless", "--ticks", "7", "--seed", "5");
    assert_contains(first.out, "result=running tick=7 score=0 hash=");
    assert_contains(first.out, " jumps=0\n");
    assert_string_equal(RUN(WALKER, "--headless", "--ticks=7", "--seed=5").out, first.out);
    assert_string_not_equal(RUN(WALKER, "--headless", "--ticks=7", "--seed=0x100000005").out,
                            first.out);
    assert_contains(RUN(WALKER, "--headless", "--ticks", "0").out, "tick=0 ");
}

TEST(bad_flags_and_missing_files_are_named) {
    const test_path nowhere = scratch_path("no/such/file");
    assert_exit(RUN(WALKER, "--headles"), 2,
                "walker: unknown flag --headles; did you mean --headless?");
    assert_exit(RUN(WALKER, "--renderer", "vulkan"), 2,
                "--renderer wants gpu|cpu|gl|gles|sdl, not 'vulkan'");
    assert_exit(RUN(WALKER, "--solve", "--replay", "x"), 2, "do not go together");
    assert_exit(RUN(WALKER, "--headless", nowhere.text), 2, nowhere.text);
    assert_exit(RUN(WALKER, "--headless", "--record", nowhere.text), 2, nowhere.text);
    assert_exit(RUN(WALKER, "--headless", "--screenshot", nowhere.text), 2, nowhere.text);
    assert_exit(RUN(BALL, "--headless", "--solve"), 2, "tells the solver nothing");
}

TEST(with_no_display_it_says_so) {
    NEEDS_POSIX("Windows always has a display");
    assert_exit(RUN("env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR", "-u",
                    "SDL_VIDEODRIVER", "-u", "SDL_VIDEO_DRIVER", BALL, "--ticks", "1"),
                2, "ball: there is no display");
}

TEST(a_game_can_answer_a_flag_and_finish_before_any_window) {
    setenv("SDL_VIDEODRIVER", "none", true);
    const run_result result = RUN(WALKER, "--print-goal", "--goal=9");
    unsetenv("SDL_VIDEODRIVER");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, "goal 9\n");
}

TEST(headless_needs_no_device_and_leaves_saves_alone) {
    const test_path save = scratch_text("data/walker/save.txt", "damaged");
    setenv("XDG_DATA_HOME", scratch_path("data").text, true);
    setenv("SDL_VIDEODRIVER", "none", true);
    setenv("SDL_AUDIODRIVER", "none", true);
    const run_result result = RUN(WALKER, "--headless", "--ticks", "1");
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("SDL_AUDIODRIVER");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.err, "");
    assert_int_equal(access(save.text, F_OK), 0);
}

TEST(a_solved_route_replays_to_the_same_line) {
    const test_path path = scratch_path("solved.replay");
    const run_result solved =
        RUN(WALKER, "--headless", "--solve", "--seed=8", "--record", path.text);
    assert_contains(solved.out, "result=won tick=100 score=100 ");
    const run_result replayed = RUN(WALKER, "--headless", "--replay", path.text, "--verify");
    assert_int_equal(replayed.status, 0);
    assert_string_equal(replayed.out, solved.out);
    assert_exit(RUN(WALKER, "--headless", "--replay", path.text, "--seed=9"), 2,
                "made with seed 8");
}

TEST(a_route_stopped_early_is_recorded_as_far_as_it_went) {
    const test_path path = scratch_path("part.replay");
    const run_result part =
        RUN(WALKER, "--headless", "--solve", "--ticks=70", "--record", path.text);
    assert_contains(part.out, "result=running tick=70 score=70 ");
    assert_string_equal(RUN(WALKER, "--headless", "--replay", path.text).out, part.out);
}

TEST(a_replay_may_be_longer_than_the_default_limit) {
    const test_path path = scratch_path("long.replay");
    const run_result played = RUN(BALL, "--headless", "--ticks=36100", "--record", path.text);
    assert_contains(played.out, "tick=36100 ");
    assert_string_equal(RUN(BALL, "--headless", "--replay", path.text).out, played.out);
}

TEST(the_solver_has_an_exit_code_for_each_answer) {
    const run_result walled = RUN(WALKER, "--headless", "--solve", "--wall", "30");
    assert_int_equal(walled.status, 1);
    assert_contains(walled.err, "no route");
    assert_contains(walled.out, "result=running tick=0 score=0 hash=");
    assert_contains(walled.out, " solver=no-route\n");
    const run_result short_of_states = RUN(WALKER, "--headless", "--solve", "--max-states", "4");
    assert_int_equal(short_of_states.status, 3);
    assert_contains(short_of_states.err, "undecided");
    assert_contains(short_of_states.out, " solver=undecided\n");
}

TEST(a_replay_that_diverges_names_the_checkpoint) {
    const test_path path = record_route();
    assert_exit(RUN(WALKER, "--headless", "--replay", path.text, "--wall", "30"), 1,
                "the checkpoint at tick 60 differs");
}

TEST(foreign_and_damaged_replays_are_refused) {
    const test_path path = record_route();
    const test_path junk = scratch_text("junk.replay", "this is no replay at all");
    assert_exit(RUN(BALL, "--headless", "--replay", path.text), 2, "walker");
    assert_exit(RUN(WALKER, "--headless", "--replay", path.text, "--goal=5"), 2, path.text);
    assert_exit(RUN(WALKER, "--headless", "--replay", junk.text), 2, junk.text);
}

TEST(a_crashed_recording_plays_only_on_request) {
    const test_path path = scratch_path("crashed.replay");
    assert_int_equal(RUN(WALKER, "--headless", "--crash-at=200", "--record", path.text).status, 99);
    assert_exit(RUN(WALKER, "--headless", "--replay", path.text), 2,
                "--allow-cut plays its first 180 ticks");
    assert_string_equal(RUN(WALKER, "--headless", "--replay", path.text, "--allow-cut").out,
                        RUN(WALKER, "--headless", "--ticks=180").out);
}

TEST(a_recording_that_cannot_be_written_fails_the_run) {
    if (IS_WINDOWS || access("/dev/full", W_OK) != 0) {
        SKIP_BECAUSE("there is no /dev/full");
    }
    assert_exit(RUN(WALKER, "--headless", "--record", "/dev/full"), 2, "No space left");
}

TEST(verify_names_the_first_tick_that_differs) {
    const test_path path = record_route();
    assert_exit(RUN(WALKER, "--headless", "--verify", "--impure-from=42"), 1, "tick 42:");
    assert_exit(RUN(WALKER, "--headless", "--verify", "--impure-from=42", "--replay", path.text), 1,
                "tick 42:");
}

TEST(pictures_show_each_tick_and_the_last) {
    const test_path folder = scratch_path("film/reel");
    const test_path last = scratch_path("last.png");
    assert_int_equal(RUN(WALKER, "--headless", "--solve", "--ticks=3", "--scale=2", "--frames",
                         folder.text, "--screenshot", last.text)
                         .status,
                     0);
    assert_true(have_same_content(last.text, scratch_path("film/reel/frame-000003.png").text));
    assert_string_equal(folder_names(folder.text).text,
                        "frame-000001.png\nframe-000002.png\nframe-000003.png\n");
    pogo_image *image = pogo_image_load(NULL, last.text, NULL);
    assert_int_equal(pogo_image_width(image), 640);
    assert_true(is_color(image, 2 * 53, 220, 0xff0000));
    assert_true(is_color(image, 2 * 53 - 1, 220, 0x1a1c2c));
    pogo_image_free(image);
}

TEST(a_replay_is_never_written_over_while_it_plays) {
    const test_path path = record_route();
    const test_path alias = scratch_path("./route.replay");
    assert_exit(
        RUN(WALKER, "--headless", "--replay", path.text, "--ticks=1", "--record", alias.text), 2,
        "--replay and --record need a file each");
    assert_exit(RUN(WALKER, "--headless", "--replay", path.text, "--screenshot", alias.text), 2,
                "--replay and --screenshot need a file each");
    assert_exit(RUN(WALKER, "--headless", "--record", path.text, "--screenshot", alias.text), 2,
                "--record and --screenshot need a file each");
    assert_contains(RUN(WALKER, "--headless", "--replay", path.text).out, "result=won");
}

TEST(a_result_line_that_cannot_be_written_fails_the_run) {
    if (IS_WINDOWS || access("/dev/full", W_OK) != 0) {
        SKIP_BECAUSE("there is no /dev/full");
    }
    assert_exit(RUN("/bin/sh", "-c", "\"$0\" --headless --ticks 1 >/dev/full", WALKER), 2,
                "standard output could not be written");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_smallest_game_runs_headless_for_ten_minutes),
        cmocka_unit_test(help_and_version_answer_at_once),
        cmocka_unit_test(ticks_and_seed_decide_the_result_line),
        cmocka_unit_test(bad_flags_and_missing_files_are_named),
        cmocka_unit_test(with_no_display_it_says_so),
        cmocka_unit_test(a_game_can_answer_a_flag_and_finish_before_any_window),
        cmocka_unit_test(headless_needs_no_device_and_leaves_saves_alone),
        cmocka_unit_test(a_solved_route_replays_to_the_same_line),
        cmocka_unit_test(a_route_stopped_early_is_recorded_as_far_as_it_went),
        cmocka_unit_test(a_replay_may_be_longer_than_the_default_limit),
        cmocka_unit_test(the_solver_has_an_exit_code_for_each_answer),
        cmocka_unit_test(a_replay_that_diverges_names_the_checkpoint),
        cmocka_unit_test(foreign_and_damaged_replays_are_refused),
        cmocka_unit_test(a_crashed_recording_plays_only_on_request),
        cmocka_unit_test(a_recording_that_cannot_be_written_fails_the_run),
        cmocka_unit_test(verify_names_the_first_tick_that_differs),
        cmocka_unit_test(pictures_show_each_tick_and_the_last),
        cmocka_unit_test(a_replay_is_never_written_over_while_it_plays),
        cmocka_unit_test(a_result_line_that_cannot_be_written_fails_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
