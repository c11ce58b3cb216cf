// `pogo play` in a world: where it starts, what it tells, and Continue.

#include <stdio.h>
#include <unistd.h>

#include "actors/worlds.h"
#include "support/process.h"

#define PLAY(...) RUN(tool, "play", "--headless", __VA_ARGS__)
#define SAMPLE TEST_SOURCE_DIR "/tests/compatibility/data/world-2/"

static const char tool[] = TEST_PROGRAM_DIR "/pogo";
static const char sample_world[] = SAMPLE "game.world";
static const char sample_replay[] = SAMPLE "fresh.replay";

static int32_t count_of(const char *text, const char *part) {
    int32_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + 1, part)) {
        count++;
    }
    return count;
}

static int32_t format_of(const char *path) {
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    fseek(file, sizeof "POGOREPL" - 1, SEEK_SET);
    const int32_t format = fgetc(file);
    fclose(file);
    return format;
}

TEST(the_report_covers_every_room_once_and_the_hero_is_the_start_rooms) {
    const test_path world = scratch_text("told/game.world", WORLD(160, 0));
    scratch_text("told/a.tmx", MAP(FLOOR ON_FLOOR("coin", 48, "") ON_FLOOR("gizmo", 64, "")));
    scratch_text("told/b.tmx",
                 "<map orientation='orthogonal' width='10' height='10' tilewidth='16' "
                 "tileheight='16'>" PROPERTIES(NUMBER(
                     "hero_air_jumps", 2)) "<objectgroup>" FLOOR START ON_FLOOR("coin", 48, "")
                     ON_FLOOR("gizmo", 64, "") "</objectgroup></map>");
    const run_result result = PLAY(world.text, "--ticks", "1");
    assert_contains(result.err, "level b: the start of a world of 2 rooms");
    assert_contains(result.err, "\"coin\" (2)");
    assert_contains(result.err, "hero: air_jumps=2");
    assert_int_equal(count_of(result.err, "\"gizmo\""), 1);
    assert_null(strstr(PLAY(world.text, "--ticks", "1", "--no-world").err, "world of"));
}

TEST(a_replay_finds_its_world_and_its_start) {
    const test_path world = scratch_text("found/game.world", WORLD(160, 0));
    const test_path replay = scratch_path("found.replay");
    scratch_text("found/pogo.ini", "world = false\n");
    scratch_text("found/a.tmx", MAP(FLOOR START));
    scratch_text("found/b.tmx", MAP(FLOOR START));
    const run_result made =
        PLAY(world.text, "--world", "--level", "b", "--ticks", "70", "--record", replay.text);
    assert_contains(made.out, "tick=70");
    assert_string_equal(PLAY(world.text, "--replay", replay.text).out, made.out);
    assert_int_equal(format_of(replay.text), 1);
    scratch_text("found/a.tmx", MAP(FLOOR START ON_FLOOR("coin", 48, "")));
    assert_contains(PLAY(world.text, "--replay", replay.text).err, "the level's content differs");
}

TEST(continue_records_a_run_that_plays_without_the_save) {
    const test_path saves = scratch_path("saves");
    const test_path replay = scratch_path("continued.replay");
    run_result result = PLAY(sample_world, "--saves", saves.text, "--continue", "--ticks", "1");
    assert_contains(result.err, "no progress to continue from");
    assert_contains(result.out, "score=0");
    assert_int_equal(PLAY(sample_world, "--saves", saves.text, "--replay", sample_replay).status,
                     0);
    result = PLAY(sample_world, "--saves", saves.text, "--continue", "--ticks", "200", "--record",
                  replay.text);
    assert_contains(result.out, "tick=200 score=1");
    assert_string_equal(PLAY(sample_world, "--replay", replay.text, "--verify").out, result.out);
    assert_int_equal(format_of(replay.text), 2);
    assert_contains(PLAY(sample_world, "--replay", replay.text, "--continue").err,
                    "leave out --continue");
}

TEST(init_takes_a_world_as_one_game_and_keeps_the_flag) {
    scratch_text("begun/game.world", WORLD(160, 0));
    scratch_text("begun/a.tmx", MAP(FLOOR START));
    scratch_text("begun/b.tmx", MAP(FLOOR ON_FLOOR("exit", 48, "")));
    assert_int_equal(chdir(scratch_path("begun").text), 0);
    const run_result result = RUN(tool, "init", "game.world");
    assert_int_equal(result.status, 0);
    assert_null(strstr(result.out, "cannot be checked"));
    assert_int_equal(remove("pogo.ini"), 0);
    assert_int_equal(RUN(tool, "init", "game.world", "--no-world").status, 0);
    assert_contains(PLAY("game.world", "--ticks", "1").err, "10 by 10 tiles");
}

TEST(check_gives_one_verdict_and_one_replay) {
    const test_path world = scratch_text("checked/game.world", WORLD(160, 0));
    const test_path replay = scratch_path("checked.replay");
    const test_path picture = scratch_path("checked.png");
    scratch_text("checked/a.tmx", MAP(FLOOR START ON_FLOOR("key", 64, "")));
    scratch_text("checked/b.tmx", MAP(FLOOR OBJECT("class='door'", 48, -160, 16, 304, "")
                                          ON_FLOOR("gizmo", 80, "") ON_FLOOR("exit", 128, "")));
    const run_result solved = RUN(tool, "check", world.text, "--needs", "--traps", "--json",
                                  "--record", replay.text, "--picture", picture.text);
    assert_int_equal(solved.status, 0);
    assert_contains(solved.out, "\"rooms\": 2, \"rooms_reached\": 2");
    assert_contains(solved.out, "\"needs\": [\"key\"]");
    assert_contains(solved.out, "\"traps\": [], \"traps_certain\": true");
    assert_contains(solved.out, "gizmo");
    assert_contains(PLAY(world.text, "--replay", replay.text).out, "won");

    const run_result locked = RUN(tool, "check", world.text, "--without", "key");
    assert_int_equal(locked.status, 1);
    assert_contains(locked.out, "game.world: no route\n  closest  3,8 in b, which blocks the way");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_report_covers_every_room_once_and_the_hero_is_the_start_rooms),
        cmocka_unit_test(a_replay_finds_its_world_and_its_start),
        cmocka_unit_test(continue_records_a_run_that_plays_without_the_save),
        cmocka_unit_test(init_takes_a_world_as_one_game_and_keeps_the_flag),
        cmocka_unit_test(check_gives_one_verdict_and_one_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
