// The font that an export carries, made by the build's own script.
#include <pogo/pogo.h>
#include <stdio.h>

#include "support/fonts.h"
#include "support/picture.h"
#include "support/test.h"

static const char SCRIPT[] = TEST_SOURCE_DIR "/cmake/PogoFontScript.cmake";

static run_result make_font(const char *name, const char *content) {
    if (pogo_disk_inspect("/etc/debian_version").kind != POGO_DISK_FILE) {
        SKIP_BECAUSE("an export takes its font from Debian's or Ubuntu's package");
    }
    char folder[2 * TEST_PATH_SIZE];
    snprintf(folder, sizeof folder, "-DFOLDER=%s", scratch_path("made").text);
    scratch_text("made/texts", scratch_text(name, content).text);
    scratch_text("made/given", "");
    return RUN("cmake", folder, "-P", SCRIPT);
}

static bool is_made(const char *name) {
    return strstr(folder_names(scratch_path("made").text).text, name) != NULL;
}

static pogo_image *draw_with(const char *path, const char *text) {
    pogo_font *font = pogo_font_load(NULL, path, &(pogo_font_options){12, .sharp = true}, NULL);
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_image *image = pogo_image_create(128, 24, NULL);
    assert_non_null(font);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = 128, .height = 24});
    pogo_draw_text(batch, font, text, &(pogo_text_options){0});
    assert_true(pogo_batch_render(batch, image, NULL));
    pogo_batch_free(batch);
    pogo_font_free(font);
    return image;
}

// Whether it comes out just as in the whole font.
static bool carries(const char *text) {
    pogo_image *cut = draw_with(scratch_path("made/font").text, text);
    pogo_image *whole = draw_with(find_installed(CHINESE).text, text);
    const bool is_same = pixels_differing(cut, whole, 0) == 0;
    pogo_image_free(cut);
    pogo_image_free(whole);
    return is_same;
}

TEST(text_that_the_built_in_font_has_needs_none) {
    assert_int_equal(make_font("lang/de.json", "\xef\xbb\xbf{\"a\": \"Grüße ★ \\u00e9…\"}").status,
                     0);
    assert_false(is_made("licence.txt"));
    assert_int_equal(make_font("main.c", "// 跳\nchar *a = \"\\\"\", b = '\"'; /* 跳 \" */").status,
                     0);
    assert_false(is_made("licence.txt"));
}

TEST(characters_are_carried_however_they_are_written) {
    assert_int_equal(make_font("map.tmx", "<a b='鲸&#x9f99;&#34382;'>\\u732b Ж;[</a>").status, 0);
    assert_true(carries("鲸龙虎猫Ж"));
    assert_true(carries("已暂停简体中文"));
    assert_false(carries("鹤"));
    assert_false(is_made("warning"));
    assert_contains(file_text(scratch_path("made/licence.txt").text).text, "WenQuanYi Project");
    assert_contains(file_text(scratch_path("made/licence.txt").text).text, "END OF TERMS");
}

TEST(an_empty_chinese_table_brings_pogos_own_words) {
    assert_int_equal(make_font("lang/zh_Hans.json", "{}").status, 0);
    assert_true(carries("已暂停"));
}

TEST(characters_that_the_font_lacks_are_named) {
    assert_int_equal(make_font("main.c", "char *a = \"ก\\\"跳😀\";").status, 0);
    assert_contains(file_text(scratch_path("made/warning").text).text, ": U+E01 U+1F600");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_that_the_built_in_font_has_needs_none),
        cmocka_unit_test(characters_are_carried_however_they_are_written),
        cmocka_unit_test(an_empty_chinese_table_brings_pogos_own_words),
        cmocka_unit_test(characters_that_the_font_lacks_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
