// What the tool says it did not understand, and `pogo init`, which writes it down to be settled.
#include <pogo/files.h>

#include <stdio.h>

#include "game.h"
#include "support/test.h"

// The ladder to the exit ends under a floor.
#define HATCH                                                                                      \
    "####\n"                                                                                       \
    "...E\n"                                                                                       \
    "####\n"                                                                                       \
    ".H..\n"                                                                                       \
    "SH..\n"                                                                                       \
    "####\n"
#define FLAG OBJECT("name='flag'", 288, 128, 16, 16, "")

TEST(no_route_tries_the_other_reading_and_keeps_its_verdict) {
    enter_game("hatch");
    write_text("hatch.txt", HATCH);
    run_result result = POGO("check", "hatch.txt");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "hatch.txt: no route");
    assert_contains(result.out, "  but      solved if ");
    assert_contains(result.out, "`hatches = true` under [hero]");
    assert_contains(result.out, "pogo init");
    assert_contains(POGO("play", "hatch.txt", "--headless", "--ticks", "1").err,
                    "`hatches = true`");

    result = POGO("check", "hatch.txt", "--json");
    assert_contains(result.out, "\"verdict\": \"no-route\"");
    assert_contains(result.out,
                    "\"taken\": false, \"section\": \"hero\", \"line\": \"hatches = true\"");
    assert_contains(result.out, "\"solved_if\": \"");
    result = POGO("check", "hatch.txt", "--json", "--set", "ladders=false");
    assert_contains(result.out, "\"solved_if\": null");

    result = POGO("check", "hatch.txt", "--json", "--start", "3,1", "--goal", "3,4");
    assert_contains(result.out, "\"solved_if\": \"");

    assert_int_equal(POGO("init", "hatch.txt").status, 0);
    assert_int_equal(POGO("check").status, 1);
    settle("hatches = true");
    result = POGO("check", "--json");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "\"unread\": [], \"doubts\": [], \"solved_if\": null");
}

TEST(a_guess_does_not_fail_a_run_of_several_but_fails_a_level_alone) {
    enter_game("guess");
    write_text("sure.tmx", FLOOR_MAP(PLAYER EXIT));
    write_text("open.tmx", FLOOR_MAP(PLAYER FLAG));
    write_text("shut.tmx", FLOOR_MAP(PLAYER FLAG BARRIER("lava")));
    const run_result result = POGO("check", "sure.tmx", "open.tmx", "shut.tmx");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "shut.tmx: skipped, since its start or exit is a guess");
    assert_contains(result.out, "3 levels: 2 solved, 1 skipped");
    assert_int_equal(POGO("check", "shut.tmx").status, 1);
    assert_int_equal(POGO("check", "sure.tmx", "shut.tmx", "--goal", "18,8").status, 1);
    write_text("pogo.ini", "");
    assert_int_equal(POGO("check", "sure.tmx", "shut.tmx").status, 1);
}

static int32_t count_of(const char *text, const char *part) {
    const char *found = strstr(text, part);
    return found ? 1 + count_of(found + 1, part) : 0;
}

TEST(the_lists_are_short_and_only_a_level_in_trouble_repeats_them) {
    enter_game("short");
#define ODDMENTS                                                                                   \
    BARRIER("ash")                                                                                 \
    BARRIER("elm") BARRIER("fir") BARRIER("oak") BARRIER("yew") BARRIER("ivy") BARRIER("fig")
    write_text("open.tmx", FLOOR_MAP(PLAYER EXIT BARRIER("ash")));
    write_text("shut.tmx", FLOOR_MAP(PLAYER EXIT BARRIER("ash") BARRIER("lava")));
    write_text("wood.tmx", FLOOR_MAP(PLAYER EXIT ODDMENTS));
    assert_int_equal(count_of(POGO("check", "open.tmx", "open.tmx", "shut.tmx").out, "\"ash\""), 2);
    assert_contains(POGO("check", "wood.tmx").out, "and 1 more, which `pogo check --verbose`");
    assert_int_equal(count_of(POGO("check", "wood.tmx", "--verbose").out, "object \""), 7);
}

TEST(any_name_stays_text_and_the_line_for_it_works) {
    static const struct {
        const char *map;
        const char *line;
    } cases[] = {
        {FLOOR_MAP(PLAYER EXIT BARRIER("紫色的, 雾")), "紫色的, 雾"},
        {FLOOR_MAP(PLAYER EXIT BARRIER("[q] = &quot;r&quot; ; s")), "\"[q] = \"\"r\"\" ; s\""},
        {FLOOR_MAP(PLAYER EXIT BARRIER("#q\\")), "\"#q\\\""},
        {FLOOR_MAP(PLAYER EXIT BARRIER(" %s%n ")), "\" %s%n \""},
        {FLOOR_MAP(PLAYER EXIT BARRIER("“q”")), "\"“q”\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char name[] = {'n', (char)('0' + i), '\0'};
        char line[128];
        snprintf(line, sizeof line, "%s = scenery", cases[i].line);
        enter_game(name);
        write_text("a [1] ;.tmx", cases[i].map);
        assert_contains(POGO("check", "a [1] ;.tmx").out, line);
        assert_contains(POGO("init", "a [1] ;.tmx").out, "1 name was not understood");
        assert_contains(POGO("check").out, "  unread   ");
        settle(line);
        const run_result result = POGO("check");
        assert_int_equal(result.status, 0);
        assert_null(strstr(result.out, "unread"));
    }
}

TEST(a_name_cannot_add_a_line_to_the_file) {
    enter_game("lines");
    write_text("a.tmx", FLOOR_MAP(PLAYER EXIT BARRIER("q&#10;version = 9&#13;[q]")));
    assert_int_equal(POGO("init", "a.tmx").status, 0);
    const run_result result = POGO("check");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "q?version = 9?[q]");
}

TEST(what_init_writes_reads_back_as_its_flags_did) {
    enter_game("flags");
    write_text("maps/a.tmx", FLOOR_MAP(PLAYER OBJECT("name='a=b'", 160, 112, 16, 32, "")));
    write_text("hero.txt", "\xEF\xBB\xBFgravity = 1 px/frame2 # \xBC\xE2\r\nair jumps = 2\r\n"
                           "jump_velocity=-10px/frame");
#define FLAGS                                                                                      \
    "--hazard", "A=B", "--role", "a=b=solid", "--start", "2,8", "--goal", "right", "--hero",       \
        "hero.txt", "--set", "air_jumps=1"
    const run_result flagged = POGO("check", "maps/a.tmx", "--json", "--record", "route", FLAGS);
    assert_int_equal(flagged.status, 0);
    const run_result made = POGO("init", scratch_path("flags/maps/a.tmx").text, FLAGS);
    assert_string_equal(made.err, "");
    assert_string_equal(made.out, "Wrote pogo.ini for 1 level.\nOpen it, then run `pogo check`.\n");
    assert_contains(POGO("play", "maps/a.tmx", "--headless", "--replay", "route").out,
                    "result=won");
    assert_string_equal(POGO("check", "--json", "--record", "route").out, flagged.out);
}

TEST(init_writes_what_a_level_lacks_and_never_replaces_a_file) {
    enter_game("twice");
    write_text("open.txt", "S..\n###\n");
    assert_int_equal(POGO("init", "open.txt", "gone.txt").status, 2);
    assert_int_equal(pogo_disk_inspect("pogo.ini").kind, POGO_DISK_NOTHING);
    assert_contains(POGO("init", "open.txt").out, "1 level cannot be checked yet");
    assert_int_equal(POGO("check").status, 2);
    settle("goal = right");
    assert_int_equal(POGO("check").status, 0);

    write_text("pogo.ini", "mine");
    const run_result result = POGO("init", "open.txt");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "pogo.ini: is there already");
    pogo_bytes bytes = pogo_bytes_load(NULL, "pogo.ini", NULL);
    assert_string_equal((const char *)bytes.data, "mine");
    pogo_bytes_free(&bytes);

    enter_game("apart");
    assert_contains(POGO("init", "../twice/open.txt").err, "will not find this pogo.ini by itself");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_route_tries_the_other_reading_and_keeps_its_verdict),
        cmocka_unit_test(a_guess_does_not_fail_a_run_of_several_but_fails_a_level_alone),
        cmocka_unit_test(the_lists_are_short_and_only_a_level_in_trouble_repeats_them),
        cmocka_unit_test(any_name_stays_text_and_the_line_for_it_works),
        cmocka_unit_test(a_name_cannot_add_a_line_to_the_file),
        cmocka_unit_test(what_init_writes_reads_back_as_its_flags_did),
        cmocka_unit_test(init_writes_what_a_level_lacks_and_never_replaces_a_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
