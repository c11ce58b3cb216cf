// `pogo play`, run as a designer would.
#include <pogo/load.h>

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "showing.h"
#include "support/display.h"
#include "support/process.h"
#include "support/test.h"

static const char program[] = TEST_PROGRAM_DIR "/pogo";
static const char hills[] = KIT_LEVELS "hills.txt";
#define PLAY(...) RUN(program, "play", "--headless", __VA_ARGS__)
#define CORPUS TEST_SOURCE_DIR "/../shared/corpus/"

static void assert_refused(const run_result *result, const char *message) {
    assert_int_equal(result->status, 2);
    assert_string_equal(result->out, "");
    assert_contains(result->err, message);
}

TEST(the_result_line_stands_alone_and_the_report_goes_to_standard_error) {
    const run_result result = PLAY(hills, "--ticks", "30", "--set", "air_jumps=1");
    assert_int_equal(result.status, 0);
    assert_memory_equal(result.out, "result=running tick=30 score=0 hash=", 36);
    assert_string_equal(strstr(result.out, " deaths"), " deaths=0 grounded=1\n");
    assert_contains(result.err, "hazard: value \"spikes\" (4)");
    assert_contains(result.err, "hero: air_jumps=1\n");
}

TEST(falling_out_of_the_bottom_is_counted) {
    const run_result result = PLAY(scratch_text("pit.txt", "S..\n..#\n").text, "--ticks", "40");
    assert_contains(result.out, "deaths=1 grounded=0");
    assert_contains(result.err, "exit: none");
}

TEST(bad_input_says_what_to_do) {
    run_result result = PLAY(scratch_text("lost.txt", "..\n##\n").text);
    assert_refused(&result, "--start");
    result = PLAY(hills, "--set", "jump_hieght=4");
    assert_refused(&result, "jump_height");
    result = PLAY(hills, "--solid", "Rocks");
    assert_refused(&result, "\"Terrain\"");
    result = PLAY(hills, "--hero", scratch_text("hero.txt", "# mine\nrun_speed = fast\n").text);
    assert_refused(&result, "hero.txt:2");
    result = PLAY(scratch_text("open.txt", "S.\n##\n").text, "--solve");
    assert_refused(&result, "--goal");
}

TEST(set_beats_the_hero_file_which_beats_the_level) {
    const test_path map = scratch_text(
        "own.tmx", "<map width='4' height='4' tilewidth='8' tileheight='8'><properties>"
                   "<property name='hero_run_speed' value='1'/>"
                   "<property name='hero_jump_height' value='1'/>"
                   "<property name='hero_air_jumps' value='1'/></properties><objectgroup>"
                   "<object name='start' x='8' y='8'/><object name='floor' y='8' width='32' "
                   "height='8'/></objectgroup></map>");
    const test_path hero = scratch_text("hero.txt", "run_speed = 2\njump_height = 2\n");
    const run_result result =
        PLAY(map.text, "--set", "run_speed=3", "--hero", hero.text, "--ticks", "1");
    assert_contains(result.err, "hero: run_speed=3 jump_height=2 air_jumps=1\n");
}

TEST(a_solved_route_replays_and_a_mismatch_is_named) {
    const test_path replay = scratch_path("route.replay");
    const test_path level = scratch_text("gap.txt", "S....E\n##..##\n");
    const test_path changed = scratch_text("changed.txt", "S....E\n###.##\n");
    const run_result solved = PLAY(level.text, "--solve", "--record", replay.text);
    assert_contains(solved.out, "result=won");
    run_result result = PLAY(level.text, "--replay", replay.text, "--verify");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, solved.out);

    result = PLAY(level.text, "--replay", replay.text, "--set", "dash=true");
    assert_refused(&result, "the level is the same, but the settings differ");
    result = PLAY(changed.text, "--replay", replay.text);
    assert_refused(&result, "the settings are the same, but the level's content differs");
    result = PLAY(changed.text, "--replay", replay.text, "--set", "dash=true");
    assert_refused(&result, "both the level's content and the settings differ");
}

TEST(solve_exits_with_1_if_there_is_no_route) {
    const run_result result =
        PLAY(scratch_text("shut.txt", "..###\nS.#E#\n#####\n").text, "--solve");
    assert_int_equal(result.status, 1);
    assert_contains(result.err, "no route");
}

TEST(solve_exits_with_3_if_it_is_undecided) {
    const run_result result = PLAY(hills, "--solve", "--max-states", "2");
    assert_int_equal(result.status, 3);
    assert_contains(result.err, "undecided");
}

static void assert_plays(run_result result, const char *finding) {
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "deaths=0 grounded=1");
    assert_contains(result.err, finding);
}

TEST(three_maps_by_other_people_play_unedited) {
    static const char ldtk[] = CORPUS "ldtk/ldtk-samples/Typical_2D_platformer_example.ldtk";
    static const char phaser[] =
        CORPUS "tiled/phaser-tilemap-posts/post-2/assets/tilemaps/platformer.tmx";
    static const char arcade[] = CORPUS "tiled/arcade/tiled_maps/map_with_ladders.json";
    if (access(ldtk, R_OK) != 0) {
        SKIP_BECAUSE("../shared is not there");
    }
    const test_path picture = scratch_path("picture.png");
    assert_plays(PLAY(ldtk, "--ticks=120", "--screenshot", picture.text), "ladder: value");
    assert_plays(PLAY(phaser, "--ticks=120", "--screenshot", picture.text), "\"isSpike\"");
    assert_plays(PLAY(arcade, "--ticks=120", "--screenshot", picture.text, "--start", "2,10"),
                 "coin: layer \"Coins\"");
    assert_plays(PLAY(arcade, "--ticks=120"), "`start = 1,15`");
}

typedef struct awaited {
    const background_program *program;
    const char *text;
} awaited;

static bool has_reported(void *user) {
    const awaited *wanted = user;
    char text[TEST_OUTPUT_SIZE] = "";
    return pread(fileno(wanted->program->err), text, sizeof text - 1, 0) > 0 &&
           strstr(text, wanted->text);
}

// Later versions move the start and put a coin on the hero, which he takes only if he stays.
TEST(saving_reloads_with_the_hero_where_he_stands_and_a_broken_file_keeps_the_old) {
    if (!display_start()) {
        SKIP_BECAUSE("Xvfb or xdotool is not installed");
    }
    const test_path level = scratch_text("live.txt", ".S......\n########\n");
    const test_path hero = scratch_text("live_hero.txt", "");
    background_program game = START(program, "play", level.text, "--hero", hero.text, "--ticks",
                                    "100000", "--scale", "1");
    focus_window("live - pogo play");
    scratch_text("live.txt", ".o....S.\n########\n");
    await_condition(has_reported, &(awaited){&game, "coin: object"});
    scratch_text("live_hero.txt", "dash = true\n");
    await_condition(has_reported, &(awaited){&game, "hero: dash=true"});
    const test_path project = scratch_text("pogo.ini", "[hero]\nair_jumps = 1\n");
    await_condition(has_reported, &(awaited){&game, "hero: air_jumps=1 dash=true"});
    scratch_text("pogo.ini", "[heor]\n");
    await_condition(has_reported, &(awaited){&game, "pogo.ini:1: there is no section"});
    assert_true(pogo_disk_remove(project.text, NULL));
    scratch_text("live.txt", ".S.?\n####\n");
    await_condition(has_reported, &(awaited){&game, "live.txt:1:4: unknown character"});
    const run_result result = finish_program(&game, SIGTERM);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, " score=1 ");
}

// Nothing outside tells which tick a window is at, so on a busy machine this may take a few tries.
static bool gives_the_coin_back(void *level) {
    background_program game = START(program, "play", level, "--ticks", "100000", "--scale", "1");
    focus_window("back - pogo play");
    XDOTOOL("sleep", "0.3", "keydown", "BackSpace", "sleep", "0.8");
    const run_result result = finish_program(&game, SIGTERM);
    XDOTOOL("keyup", "BackSpace");
    return strstr(result.out, " tick=0 score=0 ") != NULL;
}

TEST(backspace_rewinds_to_the_start) {
    if (!display_start()) {
        SKIP_BECAUSE("Xvfb or xdotool is not installed");
    }
    test_path level = scratch_text("back.txt", "S\no\n#\n");
    await_condition(gives_the_coin_back, level.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_result_line_stands_alone_and_the_report_goes_to_standard_error),
        cmocka_unit_test(falling_out_of_the_bottom_is_counted),
        cmocka_unit_test(bad_input_says_what_to_do),
        cmocka_unit_test(set_beats_the_hero_file_which_beats_the_level),
        cmocka_unit_test(a_solved_route_replays_and_a_mismatch_is_named),
        cmocka_unit_test(solve_exits_with_1_if_there_is_no_route),
        cmocka_unit_test(solve_exits_with_3_if_it_is_undecided),
        cmocka_unit_test(three_maps_by_other_people_play_unedited),
        cmocka_unit_test(
            saving_reloads_with_the_hero_where_he_stands_and_a_broken_file_keeps_the_old),
        cmocka_unit_test(backspace_rewinds_to_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
