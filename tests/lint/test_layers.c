// The layering check of ./dev lint, on a small project with one fault at a time.
#include <stdio.h>

#include "support/process.h"
#include "support/test.h"

static const char TABLE[] = "| `src/core` | base | |\n"
                            "| `src/os` | | unistd.h windows.h |\n"
                            "| `src/generate` | | |\n"
                            "| `src/gfx` | image | png.h |\n"
                            "| `tools` | | |\n"
                            "| `games` | | |\n"
                            "| `examples` | | SDL |\n";

static const char *const PROJECT[][2] = {
    {"table.md", TABLE},
    {"include/pogo/pogo.h", "#include <pogo/base.h>\n#include <pogo/image.h>\n"},
    {"include/pogo/base.h", "#include <stdint.h>\n"},
    {"include/pogo/image.h", "#include <pogo/base.h>\n"},
    {"src/os/native.h", "#include <stdio.h>\n"},
    {"src/os/posix/files.c", "#include \"os/native.h\"\n#include <unistd.h>\nremove(path);\n"},
    {"src/gfx/image.h",
     "#include <png.h>\n// Not fopen(), nor #ifdef _WIN32.\npogo_disk_remove(a);\n"},
    {"tools/pogo/shared.h", "#include <pogo/pogo.h>\n"},
    {"tools/pogo/check/check.c", "#include \"../shared.h\"\n#include <signal.h>\n"},
    {"examples/loop.c", "#include <SDL.h>\n#include \"assets.h\"\n"},
};

// Checks the project with one file added or changed.
static run_result check_with(const char *path, const char *text) {
    const test_path root = scratch_path("project");
    remove_tree(root.text);
    for (size_t i = 0; i <= COUNT_OF(PROJECT); i++) {
        char name[TEST_PATH_SIZE];
        snprintf(name, sizeof name, "project/%s", i < COUNT_OF(PROJECT) ? PROJECT[i][0] : path);
        scratch_text(name, i < COUNT_OF(PROJECT) ? PROJECT[i][1] : text);
    }
    const char *script = TEST_SOURCE_DIR "/scripts/lib/layers.awk";
    return RUN("sh", "-c", "cd \"$1\" && awk -f \"$2\" table.md $(find * -name '*.[ch]')", "sh",
               root.text, script);
}

TEST(a_sound_project_passes) {
    const run_result result = check_with("games/hop/main.c", "#include <pogo/image.h>\n");
    assert_string_equal(result.out, "");
    assert_int_equal(result.status, 0);
}

TEST(each_fault_fails) {
    static const char *const cases[][3] = {
        {"src/core/a.c", "#include <unistd.h>\n",
         "a.c:1: docs/architecture.md does not let src/core"},
        {"src/gfx/a.c", "  #  include <pthread.h>\n", "src/gfx include <pthread.h>"},
        {"src/gfx/a.c", "#include <threads.h>\n", "src/gfx include <threads.h>"},
        {"include/pogo/image.h", "#include <windows.h>\n", "src/gfx include <windows.h>"},
        {"tools/pogo/a.c", "#include <sys/stat.h>\n", "tools include <sys/stat.h>"},
        {"games/hop/a.c", "#include \"dirent.h\"\n", "games include <dirent.h>"},
        {"examples/a.c", "#include <io.h>\n", "examples include <io.h>"},
        {"src/os/a.c", "#include <unistd.h>\n", "only a back end"},
        {"src/gfx/a.c", "#include \"os/native.h\"\n", "only src/os may use"},
        {"src/core/a.c", "#include \"gfx/image.h\"\n", "which is in src/gfx"},
        {"src/core/a.c", "#include <pogo/image.h>\n", "which is in src/gfx"},
        {"src/core/a.c", "#include <pogo/pogo.h>\n", "must name the headers"},
        {"games/hop/a.c", "#include \"../../src/gfx/image.h\"\n", "only public headers"},
        {"games/hop/a.c", "#include \"gfx/image.h\"\n", "games include <gfx/image.h>"},
        {"src/gfx/a.c", "#ifdef _WIN32\n", "as _WIN32 does"},
        {"tools/pogo/a.c", "#define _POSIX_C_SOURCE 200809L\n", "as _POSIX_C_SOURCE does"},
        {"games/hop/a.c", "file = fopen(path, \"w\");\n", "use pogo/disk.h"},
        {"src/misc/a.c", "\n", "gives this file no folder"},
        {"table.md", "| `src/core` | base | zlib.h |\n", "is in pogo::core"},
        {"include/pogo/pogo.h", "#include <pogo/base.h>\n", "does not include <pogo/image.h>"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const run_result result = check_with(cases[i][0], cases[i][1]);
        assert_contains(result.out, cases[i][2]);
        assert_int_equal(result.status, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sound_project_passes),
        cmocka_unit_test(each_fault_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
