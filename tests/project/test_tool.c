// `pogo check` and `pogo play` with a project file, and with the flags that stand for its lines.
#include <unistd.h>

#include "game.h"
#include "support/test.h"

#define EASY "S.E\n###\n"
#define HIGH "....E\n....#\n....#\n....#\n....#\nS...#\n#####\n" // needs a jump of 5

TEST(check_with_no_level_checks_the_project_from_any_folder_in_it) {
    enter_game("whole");
    write_text("maps/easy.txt", EASY);
    write_text("maps/high.txt", HIGH);
    write_text("pogo.ini",
               "[level maps/easy.txt]\n[level maps\\high.txt]\n[level ./maps/easy.txt]\n");
    run_result result = POGO("check");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "2 levels: 1 solved, 1 with no route");

    write_text("pogo.ini", "[level maps/easy.txt]\n[level maps/high.txt]\njump_height = 81 px\n");
    assert_int_equal(chdir("maps"), 0);
    assert_int_equal(POGO("check").status, 0);
    assert_int_equal(POGO("check", "high.txt").status, 0);
    assert_int_equal(POGO("check", "high.txt", "--set", "jump_height=2").status, 1);
    result = POGO("check", "--level", "high", "--json");
    assert_contains(result.out, "\"name\": \"high\"");
    assert_null(strstr(result.out, "easy"));
    assert_contains(POGO("check", "--level", "low").err, "lists no level called \"low\"");

    write_text("other.ini", "");
    assert_int_equal(POGO("check", "high.txt", "--project", "../other.ini").status, 1);
    assert_contains(POGO("check", "--project", "../other.ini").err, "lists no levels");
    assert_contains(POGO("check", "high.txt", "--project", "none.ini").err,
                    "none.ini: no such file");
}

TEST(a_listed_level_that_cannot_be_checked_fails_the_run) {
    enter_game("lacking");
    assert_contains(POGO("check").err, "LEVEL is missing, and there is no pogo.ini");
    write_text("easy.txt", EASY);
    write_text("open.txt", "S..\n###\n");
    write_text("pogo.ini", "[level easy.txt]\n[level open.txt]\n");
    run_result result = POGO("check");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "open.txt: it has no exit: give goal =");

    write_text("pogo.ini",
               "[level gone.txt]\n[level easy.txt > two]\n[level open.txt]\ngoal = 2,0\n");
    result = POGO("check");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "pogo.ini:1: gone.txt: no such file");
    assert_contains(result.err, "pogo.ini:2: easy.txt has no level called \"two\"");
    assert_contains(result.out, "open.txt: solved");
}

TEST(a_name_need_only_be_in_one_level) {
    enter_game("names");
    write_text("a.tmx", FLOOR_MAP(PLAYER EXIT BARRIER("a=b")));
    write_text("b.tmx", FLOOR_MAP(PLAYER EXIT));
    run_result result = POGO("check", "a.tmx", "b.tmx", "--role", "a=b=hazard");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "2 levels: 1 solved, 1 with no route");
    result = POGO("check", "a.tmx", "b.tmx", "--solid", "nowhere");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "nothing in any level is called \"nowhere\"");
    assert_int_equal(POGO("check", "b.tmx", "--solid", "a=b").status, 2);
    assert_contains(POGO("check", "b.tmx", "--role", "a=sollid").err, "ROLE is scenery, solid,");

    write_text("pogo.ini",
               "[names]\n\"a=b\" = solid\nnowhere = coin\n[level a.tmx]\n[level b.tmx]\n");
    result = POGO("check");
    assert_int_equal(result.status, 1);
    assert_string_equal(result.err, "pogo: warning: nothing in any level is called \"nowhere\", "
                                    "which pogo.ini names\n");
    assert_int_equal(POGO("check", "--ignore", "a=b").status, 0);
    assert_string_equal(POGO("check", "b.tmx").err, "");
}

TEST(no_output_replaces_the_project) {
    enter_game("guarded");
    write_text("easy.txt", EASY);
    write_text("pogo.ini", "[level easy.txt]\n");
    assert_int_equal(POGO("check", "--record", "pogo.ini").status, 2);
    assert_int_equal(POGO("check", "easy.txt", "--picture", "pogo.ini").status, 2);
    assert_int_equal(
        POGO("play", "easy.txt", "--headless", "--ticks", "1", "--record", "pogo.ini").status, 2);
    assert_int_equal(POGO("check", "--record", "route").status, 0);
    assert_contains(POGO("play", "easy.txt", "--headless", "--replay", "route").out, "result=won");
}

TEST(a_survey_tells_what_can_be_reached) {
    enter_game("survey");
    write_text("shut.txt", "#####\nS.#.o\n#####\n");
    run_result result = POGO("check", "shut.txt", "--survey", "--picture", "shut.png");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, "shut.txt: surveyed\n"
                                    "  coins    0 of 1 can be reached; out of reach: 4,1\n"
                                    "  reach    2 tiles, between 0,1 and 1,1\n"
                                    "  edges    left can be reached\n"
                                    "  picture  shut.png\n");
    result = POGO("check", "shut.txt", "--survey", "--json");
    assert_contains(result.out, "\"verdict\": \"surveyed\"");
    assert_contains(result.out, "\"reach_last\": [1, 1], \"reach_edges\": [\"left\"]");
    assert_int_equal(POGO("check", "shut.txt", "--survey", "--max-states", "1").status, 3);
    assert_int_equal(POGO("check", "shut.txt", "--survey", "--goal", "3,1").status, 1);
}

TEST(play_takes_the_first_level_that_can_be_played) {
    enter_game("first");
    write_text("title.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='16' "
                            "tileheight='16'/>");
    write_text("field.tmx", FLOOR_MAP(PLAYER EXIT));
    write_text("game.world", "{\"type\": \"world\", \"maps\": [{\"fileName\": \"title.tmx\"}, "
                             "{\"fileName\": \"field.tmx\", \"x\": 16}]}");
    write_text("pogo.ini",
               "[level game.world]\nworld = false\n[level game.world > field]\nair_jumps = 1\n"
               "[level field.tmx]\ndash = true\n");
    const run_result result = POGO("play", "game.world", "--headless", "--solve");
    assert_contains(result.err, "Playing level field, the first with ground and a start");
    assert_contains(result.err, "hero: air_jumps=1 dash=true");
    assert_contains(result.out, "result=won");
    assert_int_equal(POGO("play", "game.world", "--headless", "--level", "title").status, 2);
    assert_contains(POGO("check").out, "2 levels: 1 solved, 1 skipped");
}

TEST(a_replay_plays_under_the_conventions_that_made_it) {
    enter_game("replay");
    write_text("a.tmx", FLOOR_MAP(PLAYER EXIT BARRIER("尖刺")));
    write_text("first.ini", "version = 1");
    assert_int_equal(POGO("check", "a.tmx").status, 1);
    assert_int_equal(POGO("check", "a.tmx", "--project", "first.ini", "--record", "old").status, 0);
    assert_contains(POGO("play", "a.tmx", "--headless", "--replay", "old").out, "result=won");
    assert_contains(POGO("play", "a.tmx", "--headless", "--replay", "old", "--set", "dash=on").err,
                    "the level is the same, but the settings differ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_with_no_level_checks_the_project_from_any_folder_in_it),
        cmocka_unit_test(a_listed_level_that_cannot_be_checked_fails_the_run),
        cmocka_unit_test(a_name_need_only_be_in_one_level),
        cmocka_unit_test(no_output_replaces_the_project),
        cmocka_unit_test(a_survey_tells_what_can_be_reached),
        cmocka_unit_test(play_takes_the_first_level_that_can_be_played),
        cmocka_unit_test(a_replay_plays_under_the_conventions_that_made_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
