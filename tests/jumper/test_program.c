// pogo-jumper itself: its command line, and its real window.
#include "driver.h"
#include "support/display.h"

#include <signal.h>
#include <unistd.h>

static const char *const JUMPER = TEST_PROGRAM_DIR "/pogo-jumper";

TEST(help_lists_its_own_flags_and_every_games) {
    const run_result result = RUN(JUMPER, "--help");
    assert_int_equal(result.status, 0);
    const char *const flags[] = {"--mode",  "--level", "--dump-level",
                                 "--prove", "--seed",  "--solve"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        assert_contains(result.out, flags[i]);
    }
}

TEST(bad_flags_are_named_and_exit_with_2) {
    const struct {
        const char *flag;
        const char *cause;
    } cases[] = {{"--level=0", "--level"},  {"--level=11", "--level"},
                 {"--mode=hard", "--mode"}, {"--prove=1..3", "leave out --seed"},
                 {"--mode=daily", "date"},  {"--replay=absent", "absent"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const run_result result = RUN(JUMPER, "--headless", "--seed", "4", cases[i].flag);
        assert_int_equal(result.status, POGO_EXIT_BAD_INPUT);
        assert_contains(result.err, cases[i].cause);
        assert_string_equal(result.out, "");
    }
}

TEST(a_range_must_run_from_low_to_high) {
    const run_result result = RUN(JUMPER, "--prove=9..3");
    assert_int_equal(result.status, POGO_EXIT_BAD_INPUT);
    assert_contains(result.err, "9..3");
}

TEST(a_solved_run_and_its_replay_print_the_same_line) {
    const test_path file = scratch_path("route.replay");
    const char *const runs[] = {"--level=1", "--level=10", "--mode=endless"};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        const run_result solved = RUN(JUMPER, "--headless", "--solve", "--seed",
                                      "18446744073709551615", runs[i], "--record", file.text);
        assert_int_equal(solved.status, 0);
        assert_contains(solved.out, "result=won tick=");
        const run_result replayed = RUN(JUMPER, "--headless", "--replay", file.text, "--verify");
        assert_int_equal(replayed.status, 0);
        assert_string_equal(replayed.out, solved.out);
        assert_int_equal(RUN(JUMPER, "--headless", "--replay", file.text, runs[i]).status, 0);
        assert_contains(RUN(JUMPER, "--headless", "--replay", file.text, "--level=2").err,
                        "another mode or level");
    }
}

TEST(a_headless_run_starts_in_play_and_leaves_saves_alone) {
    use_home("headless");
    const test_path picture = scratch_path("shot.png");
    const run_result result = RUN(JUMPER, "--headless", "--ticks=90", "--screenshot", picture.text);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "result=running tick=90 score=");
    assert_int_equal(access(picture.text, F_OK), 0);
    assert_int_equal(access(scratch_path("headless").text, F_OK), -1);
}

TEST(prove_counts_its_seeds) {
    const run_result result = RUN(JUMPER, "--prove", "1..5", "--level", "5");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "proven=5");
}

TEST(dump_level_prints_the_original_level) {
    pogo_bytes original =
        pogo_bytes_load(NULL, TEST_SOURCE_DIR "/../shared/jumper/levels/seed-1.txt", NULL);
    const run_result result = RUN(JUMPER, "--seed", "1", "--dump-level");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "castle");
    assert_string_equal(RUN(JUMPER, "--dump-level").out, result.out);
    if (original.data) {
        assert_string_equal(result.out, (const char *)original.data);
    }
    pogo_bytes_free(&original);
}

static int64_t saved_score(void) {
    pogo_save *save = pogo_save_load(&(pogo_save_options){.game = "pogo-jumper"}, NULL);
    const score_table table = records_table(save, JUMPER_MODE_STORY);
    pogo_save_free(save);
    for (size_t row = 0; row < TABLE_SIZE; row++) {
        if (table.rows[row].replay_id != 0) {
            return table.rows[row].score;
        }
    }
    return 0;
}

// Enter leads from the title to play. It is pressed again until the run is under way, since a
// press during the fade is ignored.
static bool has_recorded_a_while(void *path) {
    XDOTOOL("key", "Return", "sleep", "0.1");
    pogo_replay *replay = pogo_replay_load(path, &(pogo_replay_options){.allow_cut = true}, NULL);
    const bool is_long_enough = replay && pogo_replay_describe(replay)->ticks >= POGO_TICK_RATE;
    pogo_replay_free(replay);
    return is_long_enough;
}

static bool has_saved_a_score(void *user) {
    (void)user;
    return saved_score() > 0;
}

TEST(real_keys_lead_from_the_title_to_a_saved_score) {
    if (!display_start()) {
        SKIP_BECAUSE("Xvfb or xdotool is not installed");
    }
    use_home("window");
    test_path recording = scratch_path("window.replay");
    // On this seed Bob's first bounce takes two coins with no steering.
    background_program game = START(JUMPER, "--seed", "169", "--renderer", "cpu", "--scale", "1",
                                    "--record", recording.text);
    focus_window("Jumper");
    await_condition(has_recorded_a_while, recording.text);
    XDOTOOL("key", "Escape", "Up", "Return"); // pause, and quit to the title
    await_condition(has_saved_a_score, NULL);
    const run_result result = finish_program(&game, SIGTERM);
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, RUN(JUMPER, "--headless", "--replay", recording.text).out);
    assert_true(saved_score() >= 20);
}

TEST(the_title_is_no_run_to_record_or_report) {
    if (!display_start()) {
        SKIP_BECAUSE("Xvfb or xdotool is not installed");
    }
    use_home("title");
    const test_path path = scratch_path("title.replay");
    const run_result recorded = RUN(JUMPER, "--ticks=5", "--scale=1", "--record", path.text);
    assert_int_equal(recorded.status, POGO_EXIT_BAD_INPUT);
    assert_contains(recorded.err, "title.replay: no run was played, so none was recorded");
    assert_string_equal(recorded.out, "");
    assert_int_equal(access(path.text, F_OK), -1);

    const run_result shown = RUN(JUMPER, "--ticks=5", "--scale=1");
    assert_int_equal(shown.status, POGO_EXIT_OK);
    assert_string_equal(shown.out, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_lists_its_own_flags_and_every_games),
        cmocka_unit_test(bad_flags_are_named_and_exit_with_2),
        cmocka_unit_test(a_range_must_run_from_low_to_high),
        cmocka_unit_test(a_solved_run_and_its_replay_print_the_same_line),
        cmocka_unit_test(a_headless_run_starts_in_play_and_leaves_saves_alone),
        cmocka_unit_test(prove_counts_its_seeds),
        cmocka_unit_test(dump_level_prints_the_original_level),
        cmocka_unit_test(real_keys_lead_from_the_title_to_a_saved_score),
        cmocka_unit_test(the_title_is_no_run_to_record_or_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
