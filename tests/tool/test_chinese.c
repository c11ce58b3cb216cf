// The tool's pictures show Chinese in a font of the system's, or say what is missing.
#include <pogo/load.h>

#include "support/fonts.h"
#include "support/picture.h"
#include "support/test.h"

static const char POGO[] = TEST_PROGRAM_DIR "/pogo";

static const char SIGNED_MAP[] =
    "<map orientation='orthogonal' width='8' height='4' tilewidth='16' tileheight='16'>"
    "<objectgroup><object type='Start' x='24' y='48'><point/></object>"
    "<object type='Solid' x='0' y='48' width='128' height='16'/>"
    "<object x='8' y='8' width='99' height='20'><text>小心尖刺</text></object>"
    "</objectgroup></map>";

// The command writes the scratch file "picture.png".
static void assert_needs_font(const char *const *command, const char *warning) {
    const test_path path = scratch_path("picture.png");
    use_system_font(NULL);
    run_result result = run_arguments(command);
    assert_int_equal(result.status, 0);
    assert_contains(result.err, warning);
    assert_null(strstr(strstr(result.err, warning) + 1, "no font has"));
    pogo_image *boxes = pogo_image_load(NULL, path.text, NULL);

    use_system_font(CHINESE);
    result = run_arguments(command);
    assert_null(strstr(result.err, "no font has"));
    pogo_image *glyphs = pogo_image_load(NULL, path.text, NULL);
    assert_true(pixels_differing(boxes, glyphs, 0) > 100);
    pogo_image_free(boxes);
    pogo_image_free(glyphs);
}

TEST(the_caption_of_a_check) {
    const test_path level = scratch_text("第一关.txt", "S  E\n####\n");
    const test_path picture = scratch_path("picture.png");
    assert_needs_font((const char *[]){POGO, "check", level.text, "--picture", picture.text, NULL},
                      "no font has \"第\" (U+7B2C)");
}

TEST(a_text_object_in_play) {
    const test_path level = scratch_text("sign.tmx", SIGNED_MAP);
    const test_path picture = scratch_path("picture.png");
    assert_needs_font((const char *[]){POGO, "play", level.text, "--headless", "--ticks=1",
                                       "--screenshot", picture.text, NULL},
                      "no font has \"小\" (U+5C0F)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caption_of_a_check),
        cmocka_unit_test(a_text_object_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
