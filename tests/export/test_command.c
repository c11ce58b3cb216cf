// `pogo export`, with a stand-in for CMake. scripts/export.sh builds real games.
#include <pogo/pogo.h>
#include <stdio.h>

#include "support/process.h"
#include "support/test.h"

static const char POGO[] = TEST_PROGRAM_DIR "/pogo";
static const char LEVEL[] = "S  E\n####\n";

// It keeps the request in `asked`, and answers as $ANSWER says.
static const char STAND_IN[] = "#!/bin/sh\n"
                               "work=${1#-DWORK=}\n"
                               "rm -rf asked; cp -r \"$work\" asked\n"
                               "printf made >\"$work/game.zip\"\n"
                               "case $ANSWER in\n"
                               "fail) printf 'no luck' >\"$work/failure\" ;;\n"
                               "die) kill -9 $$ ;;\n"
                               "stop) kill $PPID; exec sleep 60 ;;\n"
                               "esac\n";

static const char MAP[] =
    "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>"
    "<tileset firstgid='1' source='%s'/>"
    "<layer name='solid' width='3' height='2'><data encoding='csv'>0,0,0,1,1,1</data></layer>"
    "<objectgroup><object name='start' x='8' y='16'/>"
    "<object name='exit' x='32' y='0' width='16' height='16'/></objectgroup></map>";

static const char TILESET[] = "<tileset tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
                              "<image source='tiles.png' width='16' height='16'/></tileset>";

// Runs a line of shell in the scratch folder, with `pogo` as "$1".
static run_result shell(const char *line) {
    return RUN("sh", "-c", "cd \"$2\" && chmod +x bin/cmake && PATH=$2/bin:$PATH && eval \"$3\"",
               "sh", POGO, scratch_path("").text, line);
}

static void write_map(const char *name, const char *tileset) {
    char text[sizeof MAP + TEST_PATH_SIZE];
    const char *gap = strstr(MAP, "%s");
    snprintf(text, sizeof text, "%.*s%s%s", (int)(gap - MAP), MAP, tileset, gap + 2);
    scratch_text(name, text);
}

static int write_files(void **fixture) {
    (void)fixture;
    scratch_text("bin/cmake", STAND_IN);
    scratch_text("one.txt", LEVEL);
    scratch_text("code/CMakeLists.txt", "");
    scratch_text("art/tiles.tsx", TILESET);
    scratch_text("art/unused.png", "");
    pogo_image *tiles = pogo_image_create(16, 16, NULL);
    const bool is_saved = pogo_image_save(tiles, scratch_path("art/tiles.png").text, NULL);
    pogo_image_free(tiles);
    return is_saved ? 0 : 1;
}

TEST(a_level_takes_just_the_files_that_it_needs) {
    write_map("maps/cave.tmx", "../art/tiles.tsx");
    const run_result result = shell("\"$1\" export maps/cave.tmx --for web -o a.zip && cat a.zip");
    assert_int_equal(result.status, POGO_EXIT_OK);
    assert_contains(result.out, "Level 1: cave\n"
                                "  with art/tiles.png\n"
                                "  with art/tiles.tsx\n"
                                "  with maps/cave.tmx\n"
                                "Wrote a.zip");
    assert_contains(result.out, "\nmade");
}

TEST(a_file_may_be_reached_by_any_path) {
    write_map("art/round.tmx", "../art/tiles.tsx");
    assert_contains(shell("\"$1\" export art/round.tmx --for web -o a.zip").out,
                    "  with art/round.tmx\nWrote");
    write_map("maps/whole.tmx", scratch_path("art/tiles.tsx").text);
    const run_result result = shell("\"$1\" export maps/whole.tmx --for web -o a.zip");
    assert_int_equal(result.status, POGO_EXIT_OK);
    assert_contains(result.out, "warning: a file is named by its whole path");
}

TEST(a_project_gives_its_levels_in_order) {
    scratch_text("Two/b.txt", LEVEL);
    scratch_text("Two/a_b.txt", LEVEL);
    scratch_text("Two/pogo.ini", "[level b.txt]\n[level a_b.txt]\n[level ../one.txt]\n");
    const run_result result =
        shell("\"$1\" export Two --for web -o a.zip; cat asked/fallback_title");
    assert_contains(result.out, "Level 1: b\nLevel 2: a b\nLevel 3: one\n");
    assert_contains(result.out, "  with Two/pogo.ini\n");
    assert_contains(result.out, ".\nTwo");
}

TEST(a_title_stays_text) {
    const run_result result =
        shell("\"$1\" export one.txt --for web -o a.zip --title '\";$(x)*/<' "
              "&& cat asked/title asked/program && grep -c -F '$(' asked/levels.c");
    assert_contains(result.out, "\";$(x)*/<x0\n");
}

TEST(tables_come_along_and_their_text_is_there_for_the_font) {
    scratch_text("Three/pogo.ini", "[level ../one.txt]\n");
    scratch_text("Three/lang/zh-CN.json", "{\"one\": \"第一关\"}");
    const run_result result =
        shell("\"$1\" export Three --for web -o a.zip --title 跳 && cat asked/levels.txt");
    assert_contains(result.out, "  with lang/zh-CN.json\n");
    assert_contains(result.out, "跳\n");
    assert_contains(result.out, "第一关");
    scratch_text("Three/lang/zh-CN.json", "{");
    assert_contains(shell("\"$1\" export Three --for web -o a.zip").err, "zh-CN.json:1: bad JSON");
}

TEST(a_failure_leaves_the_zip_and_nothing_else) {
    static const struct {
        const char *line;
        const char *message;
    } failures[] = {
        {"ANSWER=fail \"$1\" export one.txt --for web -o out/a.zip", "pogo: no luck\n"},
        {"ANSWER=die \"$1\" export one.txt --for web -o out/a.zip", "CMake failed"},
        {"ANSWER=stop \"$1\" export one.txt --for web -o out/a.zip", "pogo: interrupted\n"},
        {"PATH=/none \"$1\" export code --for web -o out/a.zip", "sudo apt install cmake"},
        {"\"$1\" export none.tmx --for web -o out/a.zip", "none.tmx"},
        {"\"$1\" export art --for web -o out/a.zip", "has no CMakeLists.txt or pogo.ini"},
        {"\"$1\" export one.txt --for web -o out/a.zip --icon one.txt", "one.txt"},
        {"\"$1\" export one.txt --for web -o out/a.zip --font one.txt", "one.txt"},
        {"\"$1\" export one.txt --for web -o out/a.zip --title 'a\nb'", "a title must be"},
        {"\"$1\" export code --for web -o out/a.zip --no-rewind", "forbids_rewind"},
        {"\"$1\" export one.txt --for web -o one.txt", "must end in .zip"},
        {"\"$1\" export one.txt --for web -o none/a.zip", "there is no folder none/"},
    };
    scratch_text("out/a.zip", "old");
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        const run_result result = shell(failures[i].line);
        assert_int_not_equal(result.status, POGO_EXIT_OK);
        assert_contains(result.err, failures[i].message);
        assert_string_equal(shell("ls -A out; cat out/a.zip").out, "a.zip\nold");
    }
}

// This one runs the real CMake, which stops before it has anything to build.
TEST(a_missing_toolchain_gets_its_command) {
    const run_result result = shell(
        "PATH=${PATH#*:}; mkdir few && ln -s $(which cmake ninja pkg-config) few && "
        "export PATH=$2/few POGO_CACHE=$2/cache; \"$1\" export one.txt --for windows -o b.zip;"
        "\"$1\" export one.txt --for web -o b.zip");
    assert_int_equal(result.status, POGO_EXIT_BAD_INPUT);
    assert_contains(result.err, "sudo apt install gcc-mingw-w64-x86-64-win32");
    assert_contains(result.err, "micromamba create");
    assert_null(strstr(result.err, "CMake Error"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_takes_just_the_files_that_it_needs),
        cmocka_unit_test(a_file_may_be_reached_by_any_path),
        cmocka_unit_test(a_project_gives_its_levels_in_order),
        cmocka_unit_test(a_title_stays_text),
        cmocka_unit_test(tables_come_along_and_their_text_is_there_for_the_font),
        cmocka_unit_test(a_failure_leaves_the_zip_and_nothing_else),
        cmocka_unit_test(a_missing_toolchain_gets_its_command),
    };
    return cmocka_run_group_tests(tests, write_files, NULL);
}
