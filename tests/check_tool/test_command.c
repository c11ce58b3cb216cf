// `pogo check`, run as a designer or a script would.
#include <pogo/load.h>

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "levels.h"
#include "support/test.h"

#define FEW_STATES "--max-states=30"

// A floor far longer than FEW_STATES can cover, with `near` at its left end and `far` at its right.
static test_path long_walk(const char *name, const char *near, const char *far) {
    enum {
        LENGTH = 400
    };
    char text[3 * LENGTH];
    const int length =
        snprintf(text, sizeof text, "%s%*s\n", near, LENGTH - (int)strlen(near), far);
    memset(text + length, '#', LENGTH);
    return scratch_file(name, text, (size_t)length + LENGTH);
}

static bool exists(const char *name) {
    return access(scratch_path(name).text, F_OK) == 0;
}

// Parses the line at `*text` and moves past it.
static json_t *next_line(const char **text) {
    const char *end = strchr(*text, '\n');
    assert_non_null(end);
    json_t *line = json_loadb(*text, (size_t)(end - *text), JSON_REJECT_DUPLICATES, NULL);
    assert_non_null(line);
    *text = end + 1;
    return line;
}

static const char *text_of(const json_t *line, const char *key) {
    return json_string_value(json_object_get(line, key));
}

static double number_of(const json_t *line, const char *key) {
    assert_true(json_is_number(json_object_get(line, key)));
    return json_number_value(json_object_get(line, key));
}

TEST(a_solved_level_gives_its_time_and_coins) {
    const run_result result = CHECK(scratch_text("easy.txt", EASY_LEVEL).text);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "easy.txt: solved in 0.");
    assert_contains(result.out, " s\n  coins    1 of 1 can be reached\n");
    assert_string_equal(result.err, "");
}

TEST(no_route_gives_its_cause_and_a_place_that_the_flags_take) {
    const test_path level = scratch_text("wall.txt", WALL_LEVEL);
    const run_result result = CHECK(level.text);
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "wall.txt: no route\n");
    assert_contains(result.out, "the exit is at 4,0\n");
    assert_contains(result.out, "cause    the exit is out of reach at any timing");
    assert_contains(CHECK(level.text, "--json").out, "\"rests_on\": \"kinder-game\"");
    assert_contains(result.out, "--least jump_height");
    char place[16];
    assert_int_equal(sscanf(strstr(result.out, "closest"), "closest %15[0-9,]", place), 1);
    place[strlen(place) - 1] = '\0';
    assert_int_equal(CHECK(level.text, "--goal", place).status, 0);
    assert_int_equal(CHECK(level.text, "--start", place, "--goal", "0,5").status, 0);
    assert_int_equal(CHECK(level.text, "--set", "air_jumps=1").status, 0);
    assert_contains(CHECK(level.text, "--goal", "1,6").out, "the exit is at 1,6, inside a wall\n");
    const test_path edge =
        scratch_text("edge.txt", "...#\n...#\n...#\n...#\n...#\n...#\nS..#\n####\n");
    assert_contains(CHECK(edge.text, "--goal", "right").out, "the exit is at 3,6\n");
}

TEST(a_jump_at_the_limit_is_flagged_as_tight_at_its_edge) {
    const test_path level =
        scratch_text("leap.txt", "S............E\n###^^^^^^^####\n###.......####\n");
    assert_contains(CHECK(level.text).out, ",0 the route needs inputs shorter than 6 ticks");
    assert_contains(CHECK(level.text, "--set", "run_speed=7.6").out, "inputs down to 1 tick");
    assert_contains(CHECK(level.text, "--json", "--set", "run_speed=12").out, "\"tight\": null");
}

TEST(the_worst_answer_decides_the_status) {
    const test_path easy = scratch_text("easy.txt", EASY_LEVEL);
    const test_path walk = long_walk("walk.txt", "S", "E");
    const test_path shut = scratch_text("shut.txt", "#####\n#S#E#\n#####\n");
    run_result result = CHECK(easy.text, walk.text, FEW_STATES);
    assert_int_equal(result.status, 3);
    assert_contains(result.out, "a higher --max-states");
    result = CHECK(walk.text, shut.text, easy.text, FEW_STATES);
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "the exit is walled off");
    assert_contains(result.out, "3 levels: 1 solved, 1 with no route, 1 undecided\n");
    result = CHECK(scratch_text("bad.txt", "S?E\n###\n").text, shut.text);
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "bad.txt:1");
    assert_contains(result.out, "shut.txt: no route");
}

TEST(a_level_with_no_start_or_exit_is_bad_alone_and_skipped_among_several) {
    const test_path easy = scratch_text("easy.txt", EASY_LEVEL);
    const test_path no_exit = scratch_text("no-exit.txt", "S..\n###\n");
    const test_path no_start = scratch_text("no-start.txt", "..E\n###\n");
    run_result result = CHECK(no_exit.text);
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "--goal");
    assert_contains(CHECK(no_start.text).err, "--start");
    result = CHECK(no_exit.text, easy.text, no_start.text);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "no-exit.txt: skipped, since it has no exit; --goal");
    assert_contains(result.out, "no-start.txt: skipped, since it has no start; --start");
    assert_int_equal(CHECK(no_exit.text, no_start.text).status, 2);
    result = CHECK(no_exit.text, no_start.text, easy.text, "--start", "start", "--goal", "exit");
    assert_contains(result.out, "3 levels: 1 solved, 2 skipped");
    assert_contains(CHECK(easy.text, easy.text, "--solid", "Rock").err, "\"Rock\"");
}

TEST(coins_fail_a_level_only_when_asked) {
    const test_path level = scratch_text("coin.txt", SHUT_COIN_LEVEL);
    run_result result = CHECK(level.text);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "1 of 2 can be reached; out of reach: 1,2\n");
    assert_null(strstr(result.out, "inputs"));
    assert_int_equal(CHECK(level.text, "--all-coins").status, 1);
    assert_int_equal(CHECK(scratch_text("easy.txt", EASY_LEVEL).text, "--all-coins").status, 0);
    const test_path walk = long_walk("walk.txt", "SE", "o");
    assert_int_equal(CHECK(walk.text, FEW_STATES).status, 0);
    result = CHECK(walk.text, "--all-coins", FEW_STATES);
    assert_contains(result.out, "solved in");
    assert_contains(result.out, "undecided: 399,0\n");
    assert_int_equal(result.status, 3);
}

TEST(json_is_one_line_a_level_and_keeps_names_as_text) {
    NEEDS_POSIX("Windows allows no quotation mark or line break in a name");
    const test_path odd = scratch_text("a\"\n\033.txt", SHUT_COIN_LEVEL);
    const test_path wall = scratch_text("wall.txt", WALL_LEVEL);
    const run_result result = CHECK("--json", "-v", odd.text, wall.text,
                                    scratch_text("no-exit.txt", "S..\n###\n").text, "missing.txt");
    assert_int_equal(result.status, 2);
    const char *rest = result.out;
    json_t *lines[] = {NULL, NULL, NULL};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        lines[i] = next_line(&rest);
    }
    assert_string_equal(rest, "");
    assert_string_equal(text_of(lines[0], "level"), odd.text);
    assert_string_equal(text_of(lines[0], "verdict"), "solved");
    assert_near(number_of(lines[0], "coins"), 2, 0);
    assert_near(number_of(lines[0], "coins_reached"), 1, 0);
    assert_true(number_of(lines[0], "ticks") > 20 && number_of(lines[0], "states") > 0);
    assert_contains(result.out, "\"missed_coins\": [[1, 2]]");
    assert_string_equal(text_of(lines[1], "verdict"), "no-route");
    assert_true(json_is_null(json_object_get(lines[1], "ticks")));
    assert_string_equal(text_of(lines[2], "verdict"), "skipped");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        json_decref(lines[i]);
    }
    assert_null(strchr(CHECK(odd.text).out, '\033'));
}

TEST(traps_are_grouped_into_places) {
    const test_path level = scratch_text("pits.txt", PITS_LEVEL);
    const run_result result = CHECK(level.text, "--traps");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "2 places with no way to the exit: 2,6 to 4,6 and 9,6\n");
    assert_contains(CHECK(level.text, "--traps", "--json").out,
                    "\"first\": [2, 6], \"last\": [4, 6], \"tiles\": 3}");
    assert_contains(CHECK(level.text, "--traps", "--set", "jump_height=6").out, "traps    none\n");
}

TEST(least_gives_a_value_that_set_takes) {
    const test_path level = scratch_text("wall.txt", WALL_LEVEL);
    const run_result result = CHECK(level.text, "--least", "air_jumps");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "air_jumps=1 finishes the level (it is 0 now)\n");
    assert_contains(CHECK(level.text, "--least", "air_jumps", "--json").out, "\"least\": 1,");
    assert_contains(CHECK(level.text, "--least", "jump_hieght").err, "jump_height");
}

TEST(memory_is_given_in_any_usual_way) {
    const test_path level = scratch_text("easy.txt", EASY_LEVEL);
    const char *const ample[] = {"500", "500M", "500MB", "500mb", "2G", "0.5GiB", "64 MB"};
    for (size_t i = 0; i < COUNT_OF(ample); i++) {
        assert_int_equal(CHECK(level.text, "--max-memory", ample[i]).status, 0);
    }
    const char *const wrong[] = {"", "0", "-5", "M", "5X", "5MBs", "nan", "inf", "0x10", "1,5G"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        const run_result result = CHECK(level.text, "--max-memory", wrong[i]);
        assert_int_equal(result.status, 2);
        assert_contains(result.err, "--max-memory");
    }
    const run_result result = CHECK(level.text, "--max-memory", "1K");
    assert_int_equal(result.status, 3);
    assert_contains(result.out, "a higher --max-memory");
}

TEST(a_recorded_route_wins_when_it_is_played) {
    const test_path level = scratch_text("wall.txt", WALL_LEVEL);
    const test_path route = scratch_path("wall.replay");
    assert_contains(CHECK(level.text, "--record", route.text).out, "not written");
    assert_false(exists("wall.replay"));
    assert_int_equal(CHECK(level.text, "--record", route.text, "--set", "air_jumps=1").status, 0);
    const run_result result = RUN(pogo_program(), "play", level.text, "--headless", "--replay",
                                  route.text, "--set", "air_jumps=1");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "won");
    assert_contains(result.out, "deaths=0");
}

TEST(each_of_several_levels_gets_files_of_its_own) {
    NEEDS_POSIX("Windows allows no : or ? in a name");
    const run_result result =
        CHECK(scratch_text("a/one: two.txt", EASY_LEVEL).text,
              scratch_text("b/One? two.txt", EASY_LEVEL).text, "--picture",
              scratch_path("map.png").text, "--record", scratch_path("route").text);
    assert_int_equal(result.status, 0);
    assert_true(exists("map-one__two.png") && exists("map-One__two-2.png"));
    assert_true(exists("route-one__two") && exists("route-One__two-2"));
    assert_false(exists("map.png"));
}

TEST(a_file_that_cannot_be_written_costs_nothing_else) {
    const test_path easy = scratch_text("easy.txt", EASY_LEVEL);
    const test_path other = scratch_text("other.txt", EASY_LEVEL);
    run_result result = CHECK("--record", other.text, easy.text);
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "it is a level");
    assert_int_equal(CHECK(other.text).status, 0);
    result = CHECK(easy.text, "--picture", scratch_path("no/folder.png").text);
    assert_int_equal(result.status, 2);
    assert_contains(result.out, "solved");
    assert_contains(result.err, "folder.png");
}

#define LDTK_LEVEL(name, things)                                                                   \
    "{\"identifier\":\"" name "\",\"iid\":\"" name "\",\"pxWid\":48,\"pxHei\":32,"                 \
    "\"layerInstances\":[{\"layerDefUid\":1,\"__identifier\":\"Things\",\"__type\":\"Entities\","  \
    "\"__gridSize\":16,"                                                                           \
    "\"__cWid\":3,\"__cHei\":2,\"entityInstances\":[" LDTK_THING("Ground", 0, 16, 48) things       \
        "]}]}"
#define LDTK_THING(name, x, y, width)                                                              \
    "{\"defUid\":2,\"__identifier\":\"" name "\",\"px\":[" #x "," #y "],\"width\":" #width         \
    ",\"height\":16}"
#define LDTK_ENDS "," LDTK_THING("Player", 0, 0, 16) "," LDTK_THING("Exit", 32, 0, 16)

TEST(every_level_of_a_project_is_checked_unless_one_is_named) {
    const test_path project = scratch_text(
        "game.ldtk",
        "{\"jsonVersion\":\"1.5.3\",\"defs\":{\"layers\":[{\"uid\":1}],\"entities\":[{\"uid\":2}]},"
        "\"levels\":[" LDTK_LEVEL("Draft", "") "," LDTK_LEVEL("One", LDTK_ENDS) "," LDTK_LEVEL(
            "Two", LDTK_ENDS) "]}");
    run_result result = CHECK(project.text, "--record", scratch_path("game.replay").text);
    assert_string_equal(result.err, "");
    assert_contains(result.out, "game.ldtk, level Draft: skipped");
    assert_contains(result.out, "3 levels: 2 solved, 1 skipped");
    assert_true(exists("game-One.replay") && exists("game-Two.replay"));
    result = CHECK(project.text, "--level", "Two");
    assert_contains(result.out, "level Two: solved");
    assert_null(strstr(result.out, "level One"));
    assert_int_equal(CHECK(project.text, "--level", "Draft").status, 2);
}

#define CORPUS TEST_SOURCE_DIR "/../shared/corpus/"

// The budget keeps the search for the picture's whole area short.
static void check_corpus_map(const char *path, const char *goal, const char *flag) {
    if (access(path, R_OK) != 0) {
        SKIP_BECAUSE("../shared is not there");
    }
    const test_path picture = scratch_path("corpus.png");
    const run_result result =
        CHECK(path, "--goal", goal, flag, "--max-states=5000", "--picture", picture.text);
    assert_int_equal(result.status, 0);
    pogo_image *image = pogo_image_load(NULL, picture.text, NULL);
    assert_non_null(image);
    assert_in_range(pogo_image_width(image), 800, 2000);
    pogo_image_free(image);
}

TEST(maps_by_other_people_are_solved) {
    check_corpus_map(CORPUS "ldtk/ldtk-samples/Typical_2D_platformer_example.ldtk", "31,16",
                     "--level=Your_typical_2D_platformer");
    check_corpus_map(CORPUS "tiled/phaser-tilemap-posts/post-2/assets/tilemaps/platformer.tmx",
                     "3,12", "--set=time_to_apex=1");
    check_corpus_map(CORPUS "tiled/arcade/tiled_maps/map_with_ladders.json", "17,1",
                     "--set=air_jumps=1");
}

TEST(a_level_that_needs_too_small_a_window_fails) {
    const test_path level = scratch_text("gap.txt", "S.................E\n########......#####\n");
    const run_result hard = CHECK(level.text, "--min-window=15");
    assert_int_equal(hard.status, 1);
    assert_contains(hard.out, "hardest  the jump at ");
    assert_contains(hard.out, "too hard no route was found with 15 ticks for every leap");
    const run_result fair = CHECK(level.text, "--min-window=8", "--json");
    assert_int_equal(fair.status, 0);
    assert_contains(fair.out, "\"leaps\": [{\"name\": \"jump\", \"place\": [");
    assert_contains(fair.out, "\"too_hard\": false");
    assert_int_equal(CHECK(level.text, "--min-window=31").status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_that_needs_too_small_a_window_fails),
        cmocka_unit_test(a_solved_level_gives_its_time_and_coins),
        cmocka_unit_test(no_route_gives_its_cause_and_a_place_that_the_flags_take),
        cmocka_unit_test(a_jump_at_the_limit_is_flagged_as_tight_at_its_edge),
        cmocka_unit_test(the_worst_answer_decides_the_status),
        cmocka_unit_test(a_level_with_no_start_or_exit_is_bad_alone_and_skipped_among_several),
        cmocka_unit_test(coins_fail_a_level_only_when_asked),
        cmocka_unit_test(json_is_one_line_a_level_and_keeps_names_as_text),
        cmocka_unit_test(traps_are_grouped_into_places),
        cmocka_unit_test(least_gives_a_value_that_set_takes),
        cmocka_unit_test(memory_is_given_in_any_usual_way),
        cmocka_unit_test(a_recorded_route_wins_when_it_is_played),
        cmocka_unit_test(each_of_several_levels_gets_files_of_its_own),
        cmocka_unit_test(a_file_that_cannot_be_written_costs_nothing_else),
        cmocka_unit_test(every_level_of_a_project_is_checked_unless_one_is_named),
        cmocka_unit_test(maps_by_other_people_are_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
