// The adventure's own test must notice when a designer makes an ability needless.
#include <pogo/pogo.h>

#include "support/process.h"
#include "support/test.h"

#include <unistd.h>

enum {
    SINKHOLE_WIDTH = 24,
};

// The top two rows of the cliff that only the wings get over.
static const pogo_irect CLIFF_TOP = {7, 6, 5, 2};

// Each number keeps its length, so a tile becomes 0 or 00.
static void erase_ground(char *map, pogo_irect cells) {
    char *at = strstr(strstr(map, "name=\"Ground\""), "\"csv\">");
    for (int32_t cell = 0; *at != '<'; at++) {
        const int32_t x = cell % SINKHOLE_WIDTH - cells.x;
        const int32_t y = cell / SINKHOLE_WIDTH - cells.y;
        if (*at >= '1' && *at <= '9' && x >= 0 && x < cells.width && y >= 0 && y < cells.height) {
            *at = '0';
        }
        cell += *at == ',';
    }
}

TEST(lowering_the_cliff_fails_the_test_and_shows_the_skip) {
    const test_path assets = scratch_path("assets");
    copy_tree(TEST_SOURCE_DIR "/games/adventure/assets", assets.text);
    test_text map = file_text(scratch_path("assets/world/sinkhole.tmx").text);
    erase_ground(map.text, CLIFF_TOP);
    scratch_text("assets/world/sinkhole.tmx", map.text);

    assert_int_equal(chdir(scratch_path("").text), 0);
    const run_result result = RUN(TEST_PROGRAM_DIR "/check_world", assets.text, "wings");
    assert_int_equal(chdir(TEST_SOURCE_DIR), 0);
    assert_int_equal(result.status, POGO_EXIT_FAILED);
    assert_contains(result.out, "solved in");
    assert_contains(result.out, "may be skipped; see wings.png");
    assert_contains(folder_names(scratch_path("").text).text, "wings.png");
    assert_contains(folder_names(scratch_path("").text).text, "wings.replay");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lowering_the_cliff_fails_the_test_and_shows_the_skip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
