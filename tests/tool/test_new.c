// `pogo new`. Building what it writes takes too long for here: see scripts/starter.sh.
#include <pogo/pogo.h>
#include <unistd.h>

#include "support/process.h"
#include "support/test.h"

static const char POGO[] = TEST_PROGRAM_DIR "/pogo";

static void assert_file_has(const char *folder, const char *path, const char *text) {
    pogo_bytes bytes = pogo_bytes_load(&(pogo_files){.folder = folder}, path, NULL);
    assert_non_null(bytes.data);
    assert_contains((const char *)bytes.data, text);
    pogo_bytes_free(&bytes);
}

// Runs a line of shell in the scratch folder, with `pogo` as "$1".
static run_result shell(const char *line) {
    return RUN("sh", "-c", "cd \"$2\" && eval \"$3\"", "sh", POGO, scratch_path("").text, line);
}

static run_result new_in(const char *folder, const char *name) {
    assert_int_equal(chdir(scratch_path(folder).text), 0);
    const run_result result = RUN(POGO, "new", "--", name);
    assert_int_equal(chdir(TEST_SOURCE_DIR), 0);
    return result;
}

TEST(it_writes_the_starter_under_the_name_of_the_folder) {
    const run_result result = new_in("", "Frog-Hop/");
    assert_int_equal(result.status, POGO_EXIT_OK);
    assert_contains(result.out, IS_WINDOWS ? "  cd \"Frog-Hop/\"\n"
                                             "  cmake -S . -B build\n"
                                             "  cmake --build build\n"
                                             "  build\\bin\\frog-hop.exe\n"
                                           : "  cd Frog-Hop/\n"
                                             "  cmake -S . -B build && cmake --build build\n"
                                             "  build/bin/frog-hop\n");
    const test_path folder = scratch_path("Frog-Hop");
    assert_file_has(folder.text, "CMakeLists.txt", "project(frog-hop LANGUAGES C)");
    assert_file_has(folder.text, "CMakeLists.txt", IS_WINDOWS ? ":/" : "HINTS \"/");
    assert_file_has(folder.text, "src/game.h", "GAME_TITLE \"Frog-Hop\"\n");
    assert_file_has(folder.text, "README.md", "# Frog-Hop\n");
    assert_file_has(folder.text, "README.md", "build/bin/frog-hop --map");
    assert_file_has(folder.text, ".gitignore", "/build/");
    NEEDS_POSIX("its last part runs diff; ./dev windows builds what was written");
    const char *source = TEST_SOURCE_DIR "/games/starter";
    const run_result difference = RUN("diff", "-r", "-x", "CMakeLists.txt", "-x", "game.h", "-x",
                                      "README.md", "-x", "build", source, folder.text);
    assert_string_equal(difference.out, "");
    assert_int_equal(difference.status, 0);
}

TEST(the_adventure_is_written_under_the_name_of_the_folder_too) {
    const test_path folder = scratch_path("Deep Dive");
    assert_int_equal(RUN(POGO, "new", folder.text, "--template", "adventure").status, POGO_EXIT_OK);
    assert_file_has(folder.text, "CMakeLists.txt", "project(deep-dive LANGUAGES C)");
    assert_file_has(folder.text, "src/main.c", "GAME_TITLE \"Deep Dive\"\n");
    assert_file_has(folder.text, "README.md", "# Deep Dive\n");
    assert_file_has(folder.text, "README.md", "build/bin/deep-dive ");
    assert_file_has(folder.text, "assets/world/lanternfall.world", "village.tmx");
    assert_file_has(folder.text, "icon.png", "PNG");

    const test_path other = scratch_path("racer");
    const run_result refused = RUN(POGO, "new", other.text, "--template", "racer");
    assert_int_equal(refused.status, POGO_EXIT_BAD_INPUT);
    assert_contains(refused.err, "adventure");
    assert_int_equal(pogo_disk_inspect(other.text).kind, POGO_DISK_NOTHING);
}

TEST(any_name_stays_text) {
    NEEDS_POSIX("Windows allows no ? in a name");
    const test_path folder = scratch_path("Bob's [${X}] ?\?/");
    const run_result result = RUN(POGO, "new", folder.text);
    assert_contains(result.out, "/Bob'\\''s [${X}] ?\?/'\n");
    assert_file_has(folder.text, "CMakeLists.txt", "project(bob-s-x LANGUAGES C)");
    assert_file_has(folder.text, "src/game.h", "GAME_TITLE \"Bob's [${X}] \\?\\?\"\n");
    assert_file_has(folder.text, "README.md", "# Bob's \\[${X}\\] ??\n");

    assert_contains(shell("\"$1\" new 跳跃").out, "build/bin/game\n");
    assert_contains(shell("\"$1\" new -- -x").out, "cd ./-x\n");
}

TEST(a_path_that_cmake_cannot_build_in_is_refused) {
    NEEDS_POSIX("Windows itself refuses most of these names");
    static const char *const cases[][2] = {
        {"a b;c", "has ';'"},       {"q\"uo\\te", "has '\"'"}, {"a\\b", "has '\\'"},
        {"a|b", "has '|'"},         {"Hop: 2", "has ':'"},     {"a$(b)", "has '$('"},
        {"a$<b>", "has '$<'"},      {"a\nb", "has a control"}, {"a[b", "has an unpaired"},
        {"a]b", "has an unpaired"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const test_path folder = scratch_path(cases[i][0]);
        const run_result result = RUN(POGO, "new", folder.text);
        assert_int_equal(result.status, POGO_EXIT_BAD_INPUT);
        assert_contains(result.err, cases[i][1]);
        assert_int_not_equal(access(folder.text, F_OK), 0);
    }
    assert_contains(shell("mkdir 'x;y' && cd 'x;y' && \"$1\" new hop").err,
                    "x;y/hop: CMake cannot");

    const run_result result = shell("\"$1\" new 'C#'");
    assert_int_equal(result.status, POGO_EXIT_OK);
    assert_contains(result.err, "release build in a path that has '#'");
}

TEST(an_empty_folder_will_do) {
    assert_true(pogo_disk_make_folder(scratch_path("here").text, NULL));
    const run_result result = new_in("here", ".");
    assert_int_equal(result.status, POGO_EXIT_OK);
    assert_contains(result.out, IS_WINDOWS ? "bin\\here.exe\n" : "build/bin/here\n");
}

TEST(it_refuses_what_is_in_the_way) {
    const test_path kept = scratch_text("full/.notes", "mine");
    run_result result = RUN(POGO, "new", scratch_path("full").text);
    assert_int_equal(result.status, POGO_EXIT_BAD_INPUT);
    assert_contains(result.err, "full: is not empty (it has .notes)");
    assert_string_equal(folder_names(scratch_path("full").text).text, ".notes\n");
    assert_string_equal(file_text(kept.text).text, "mine");

    result = RUN(POGO, "new", kept.text);
    assert_int_equal(result.status, POGO_EXIT_BAD_INPUT);
    assert_contains(result.err, ".notes: cannot put a game there");

    result = RUN(POGO, "new", scratch_path("no/such").text);
    assert_int_equal(result.status, POGO_EXIT_BAD_INPUT);
    assert_contains(result.err, "no/such: cannot make the folder");
}

// The limit on a file's size lets the first few through.
TEST(a_failure_leaves_nothing_behind) {
    NEEDS_POSIX("it limits the size of files");
    const run_result result = shell("ulimit -f 16 && \"$1\" new cut");
    assert_int_equal(result.status, POGO_EXIT_BAD_INPUT);
    assert_contains(result.err, "cut/assets/");
    assert_string_equal(result.out, "");
    assert_int_not_equal(access(scratch_path("cut").text, F_OK), 0);

    assert_int_equal(shell("mkdir kept && ulimit -f 16 && \"$1\" new kept").status,
                     POGO_EXIT_BAD_INPUT);
    assert_int_equal(rmdir(scratch_path("kept").text), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_writes_the_starter_under_the_name_of_the_folder),
        cmocka_unit_test(the_adventure_is_written_under_the_name_of_the_folder_too),
        cmocka_unit_test(any_name_stays_text),
        cmocka_unit_test(a_path_that_cmake_cannot_build_in_is_refused),
        cmocka_unit_test(an_empty_folder_will_do),
        cmocka_unit_test(it_refuses_what_is_in_the_way),
        cmocka_unit_test(a_failure_leaves_nothing_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
