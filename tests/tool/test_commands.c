// `pogo info` and `pogo render`, run as a user would.
#include <pogo/load.h>

#include "formats/json.h"
#include "support/process.h"
#include "support/test.h"

static const char program[] = TEST_PROGRAM_DIR "/pogo";
#define POGO(...) RUN(program, __VA_ARGS__)

TEST(help_version_and_unknown_commands) {
    run_result result = POGO("--help");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "render FILE");
    result = POGO("help", "render");
    assert_contains(result.out, "--transparent");
    result = POGO("--version");
    assert_contains(result.out, pogo_version());
    result = POGO("rendr");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "info, render");
}

TEST(info_describes_a_level_for_a_person) {
    const test_path path = scratch_text("level.txt", "Soo\n###\n");
    const run_result result = POGO("info", path.text);
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "format: text level");
    assert_contains(result.out, "coin: count 2");
}

TEST(json_keeps_any_text_as_text) {
    NEEDS_POSIX("a name on Windows cannot be bytes that are not UTF-8");
    const test_path path = scratch_text(
        "bad\xff.tmx",
        "<map tilewidth='8' tileheight='4'><objectgroup name='&quot;\\&#10;&#9;\xe4\xbd\xa0'>"
        "<object/></objectgroup></map>");
    run_result result = POGO("info", "--json", path.text);
    pogo__json json;
    assert_true(pogo__json_parse(&json, "out",
                                 (pogo_bytes){(uint8_t *)result.out, strlen(result.out)}, NULL));
    assert_int_equal(pogo__json_int(&json, json.root, "tile_height", JSON_ANY_INT), 4);
    assert_int_equal(pogo__json_int(&json, json.root, "objects", JSON_ANY_INT), 1);
    const json_t *level = pogo__json_object_at(&json, pogo__json_get(json.root, "contents"), 0);
    const json_t *layer = pogo__json_object_at(&json, pogo__json_get(level, "layers"), 0);
    assert_string_equal(pogo__json_string(&json, layer, "name", ""), "\"\\\n\t\xe4\xbd\xa0");
    pogo__json_free(&json);
}

static void check_picture(const char *path, int32_t width, uint8_t corner_alpha) {
    pogo_image *image = pogo_image_load(NULL, path, NULL);
    assert_int_equal(pogo_image_width(image), width);
    assert_int_equal(pogo_image_pixel(image, 0, 0).a, corner_alpha);
    assert_int_equal(pogo_image_pixel(image, width - 1, 0).a, 255);
    pogo_image_free(image);
}

TEST(render_scales_and_leaves_the_background_out) {
    const test_path level = scratch_text("level.txt", ".#\n");
    const test_path out = scratch_path("out.png");
    const test_path again = scratch_path("again.png");
    assert_int_equal(POGO("render", level.text, "-o", out.text).status, 0);
    check_picture(out.text, 32, 255);
    assert_int_equal(
        POGO("render", level.text, "-o", out.text, "--scale", "3", "--transparent").status, 0);
    check_picture(out.text, 96, 0);
    assert_int_equal(POGO("render", out.text, "-o", again.text, "--scale=2").status, 0);
    check_picture(again.text, 192, 0);
}

static void check_refusal(const run_result result, const char *cause) {
    assert_int_equal(result.status, 2);
    assert_string_equal(result.out, "");
    assert_contains(result.err, cause);
    assert_string_equal(strchr(result.err, '\n'), "\n");
}

TEST(bad_input_gives_one_message_and_exit_2) {
    const test_path level = scratch_text("level.txt", "#\n");
    const test_path out = scratch_path("out.png");
    const test_path lost =
        scratch_text("lost.tmx", "<map tilewidth='4' tileheight='4'>\n<imagelayer><image "
                                 "source='gone.png'/></imagelayer></map>");
    const test_path vast =
        scratch_text("vast.tmx", "<map tilewidth='4' tileheight='4' width='999999' height='9'/>");
    check_refusal(POGO("info", out.text, "--level", "x", "more"), "more");
    check_refusal(POGO("info", lost.text), "lost.tmx:2: cannot load an image: sought at");
    check_refusal(POGO("render", lost.text, "-o", out.text), "gone.png");
    check_refusal(POGO("render", vast.text, "-o", out.text), "smaller --scale");
    check_refusal(POGO("render", level.text), "--output");
    check_refusal(POGO("render", level.text, "-o", out.text, "--frame", "1"), "no frame 1");
    check_refusal(POGO("render", level.text, "-o", out.text, "--level", "x"), "it has level");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_version_and_unknown_commands),
        cmocka_unit_test(info_describes_a_level_for_a_person),
        cmocka_unit_test(json_keeps_any_text_as_text),
        cmocka_unit_test(render_scales_and_leaves_the_background_out),
        cmocka_unit_test(bad_input_gives_one_message_and_exit_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
