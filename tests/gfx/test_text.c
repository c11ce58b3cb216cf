// Fonts, and measuring, wrapping and drawing text.
#include <pogo/load.h>

#include <glob.h>
#include <stdio.h>

#include "gfx/text/layout.h"
#include "gfx/text/unicode.h"
#include "support/allocations.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

#define DEJAVU "/usr/share/fonts/{,*/}*/DejaVuSans.ttf"

static test_path find_installed(const char *pattern) {
    glob_t found;
    glob(pattern, GLOB_BRACE, NULL, &found);
    assert_true(found.gl_pathc > 0);
    test_path path;
    snprintf(path.text, sizeof path.text, "%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

static pogo_font *load_installed(const char *pattern, const pogo_font_options *options,
                                 pogo_error *error) {
    return pogo_font_load(NULL, find_installed(pattern).text, options, error);
}

static pogo_font *load_chinese(const pogo_font_options *options, pogo_error *error) {
    return load_installed("/usr/share/fonts/{,*/}wqy*/wqy-microhei.ttc", options, error);
}

static float width_of(pogo_font *font, const char *text) {
    return pogo_font_measure(font, text, NULL).width;
}

// `lines` has a bar after each line.
static void assert_wraps(pogo_font *font, const char *text, float limit, const char *lines) {
    char found[256] = "";
    while (text) {
        const pogo__text_line line = pogo__text_line_at(font, text, limit);
        strncat(found, line.start, (size_t)(line.end - line.start));
        found[strlen(found)] = '|';
        text = line.next;
    }
    assert_string_equal(found, lines);
}

TEST(bad_bytes_never_swallow_good_ones) {
    static const char *const cases[] = {"\x80z",         "\xe4\xb8z",         "\xc0\xafz",
                                        "\xed\xa0\x80z", "\xf4\x90\x80\x80z", "\xffz"};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *text = cases[i];
        assert_int_equal(pogo__utf8_next(&text), REPLACEMENT_CHARACTER);
        assert_string_equal(text, "z");
    }
}

TEST(the_pixel_font_has_all_of_latin_1) {
    pogo_font *font = pogo_font_create(NULL);
    for (uint32_t character = ' '; character <= UINT8_MAX; character++) {
        assert_true(pogo__character_is_invisible(character) ||
                    pogo__font_glyph(font, character)->id == character);
    }
    assert_near(width_of(font, "1111"), width_of(font, "8080"), 0);
    pogo_font_free(font);
}

TEST(text_is_measured_aligned_and_wrapped) {
    pogo_font *font = pogo_font_create(NULL);
    const pogo_text_options options = {.position = {100, 100},
                                       .align = POGO_ALIGN_CENTER,
                                       .vertical_align = POGO_ALIGN_END,
                                       .scale = 2};
    const pogo_rect box = pogo_font_measure(font, "000\r\n0", &options);
    assert_memory_equal(&box, (&(pogo_rect){82, 52, 36, 48}), sizeof box);
    assert_wraps(font, "00 11   22\n\n3", 28, "00 11|22||3|");
    assert_wraps(font, "0000000", 18, "000|000|0|");
    assert_wraps(font, "AA-BB -10", 22, "AA-|BB|-10|");
    assert_wraps(font, "AB", 1, "A|B|");
    pogo_font_free(font);
}

TEST(chinese_comes_from_the_fallback_and_wraps_by_its_own_rules) {
    pogo_font *font = pogo_font_create(NULL);
    pogo_font *chinese = load_chinese(NULL, NULL);
    assert_near(width_of(font, "跳"), 6, 0);
    assert_true(pogo_font_set_fallback(font, chinese));
    assert_false(pogo_font_set_fallback(chinese, font));
    assert_near(width_of(font, "跳0"), 16 + 6, 0);
    assert_non_null(pogo__font_glyph(font, 0x8df3)->sprite);
    assert_wraps(font, "向上跳吧。到「城堡」去", 64, "向上跳|吧。到|「城堡」|去|");
    pogo_font_free(font);
    pogo_font_free(chinese);
}

TEST(pairs_are_kerned_and_a_collection_has_faces) {
    pogo_font *font = load_installed(DEJAVU, NULL, NULL);
    assert_true(width_of(font, "To") < width_of(font, "T") + width_of(font, "o"));
    pogo_font_free(font);
    font = load_chinese(&(pogo_font_options){.face = 1, .sharp = true}, NULL);
    assert_near(width_of(font, "iii"), width_of(font, "WWW"), 0);
    pogo_font_free(font);
    pogo_error error;
    assert_null(load_chinese(&(pogo_font_options){.face = 2}, &error));
    assert_contains(error.message, "has faces 0 to 1");
    assert_null(pogo_font_load(NULL, scratch_text("a.ttf", "words").text, NULL, &error));
    assert_contains(error.message, "a.ttf: is not a font");
}

static bool load_and_free(void *user, pogo_error *error) {
    (void)user;
    pogo_font *font = load_chinese(NULL, error);
    const bool is_loaded = font && pogo__font_prepare(font, 'A', error);
    pogo_font_free(font);
    return is_loaded;
}

TEST(a_font_survives_running_out_of_memory) {
    fail_each_allocation(load_and_free, NULL);
}

static void draw_sampler(pogo_batch *batch, pogo_font *font) {
    pogo_batch_begin(batch, &(pogo_batch_options){.width = 256, .height = 136});
    pogo_draw_fill(batch, pogo_color_rgb(0x3b5dc9));
    pogo_draw_text(batch, font,
                   "Sphinx of black quartz, judge my vow! The five boxing wizards jump quickly. "
                   "ABCDEFGHIJKLMNOPQRSTUVWXYZ 0123456789 #$%&'()*+-/:;<=>?@[\\]^_`{|}~ "
                   "ÀÉÎÕÜÅÇÑØÆÐÞß àéîõüåçñøæðþÿ ¡¿£¥€©®«»°±¼½§ “So—it’s…” "
                   "←↑→↓↵◀▶▲▼△♥♡★◆●○■□✓✕♪ \xff",
                   &(pogo_text_options){.position = {4, 2}, .wrap_width = 248});
    pogo_text_options title = {.position = {128, 80}, .align = POGO_ALIGN_CENTER, .scale = 2};
    title.color = pogo_color_rgb(0xffcd75);
    title.shadow = POGO_BLACK;
    pogo_draw_textf(batch, font, &title, "Score %d", 1250);
    title.position.y = 106;
    title.outline = pogo_color_rgb(0x5d275d);
    pogo_draw_text(batch, font, "Game Over", &title);
}

TEST(text_draws_as_it_should_and_then_allocates_nothing) {
    pogo_font *font = pogo_font_create(NULL);
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_image *picture = pogo_image_create(256, 136, NULL);
    draw_sampler(batch, font);
    assert_true(pogo_batch_render(batch, picture, NULL));
    assert_golden(picture, "tests/gfx/golden/text.png");
    const size_t allocations = allocations_made();
    draw_sampler(batch, font);
    assert_int_equal(allocations_made(), allocations);
    pogo_image_free(picture);
    pogo_batch_free(batch);
    pogo_font_free(font);
}

TEST(an_embedded_font_is_the_same_and_outlives_its_table) {
    pogo_bytes bytes = pogo_bytes_load(NULL, find_installed(DEJAVU).text, NULL);
    const pogo_embedded_file file = {"fonts/a.ttf", bytes.data, bytes.size};
    pogo_font *embedded = pogo_font_load(&(pogo_files){.embedded = &file, .embedded_count = 1},
                                         file.path, NULL, NULL);
    memset(bytes.data, 0, bytes.size);
    pogo_bytes_free(&bytes);
    pogo_font *installed = load_installed(DEJAVU, NULL, NULL);
    assert_non_null(embedded);
    assert_near(width_of(embedded, "Top Ω"), width_of(installed, "Top Ω"), 0);
    pogo_font_free(embedded);
    pogo_font_free(installed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_bytes_never_swallow_good_ones),
        cmocka_unit_test(the_pixel_font_has_all_of_latin_1),
        cmocka_unit_test(text_is_measured_aligned_and_wrapped),
        cmocka_unit_test(chinese_comes_from_the_fallback_and_wraps_by_its_own_rules),
        cmocka_unit_test(pairs_are_kerned_and_a_collection_has_faces),
        cmocka_unit_test(a_font_survives_running_out_of_memory),
        cmocka_unit_test(text_draws_as_it_should_and_then_allocates_nothing),
        cmocka_unit_test(an_embedded_font_is_the_same_and_outlives_its_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
