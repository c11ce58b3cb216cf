// Fonts, and measuring, wrapping and drawing text.
#include <pogo/load.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/memory.h"
#include "gfx/text/layout.h"
#include "gfx/text/unicode.h"
#include "support/allocations.h"
#include "support/fonts.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

static pogo_font *load_installed(const char *pattern, const pogo_font_options *options,
                                 pogo_error *error) {
    return pogo_font_load(NULL, find_installed(pattern).text, options, error);
}

static pogo_font *load_chinese(const pogo_font_options *options, pogo_error *error) {
    return load_installed(CHINESE, options, error);
}

static float width_of(pogo_font *font, const char *text) {
    return pogo_font_measure(font, text, NULL).width;
}

// `lines` has a bar after each line.
static void assert_wraps(pogo_font *font, const char *text, float limit, const char *lines) {
    char found[256] = "";
    pogo__reader reader = pogo__reader_make(pogo__span_of(text), NULL);
    for (pogo__text_line line = {0}; !line.is_last;) {
        const char *start = reader.at;
        line = pogo__read_line(font, &reader, limit);
        strncat(found, start, (size_t)(line.end - start));
        found[strlen(found)] = '|';
    }
    assert_string_equal(found, lines);
}

static const char *second_line(pogo_font *font, const char *text, float limit) {
    pogo__reader reader = pogo__reader_make(pogo__span_of(text), NULL);
    pogo__read_line(font, &reader, limit);
    return reader.at;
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

TEST(the_pixel_font_has_all_of_latin_1_and_extended_a) {
    pogo_font *font = pogo_font_create(NULL);
    for (uint32_t character = ' '; character <= U'ſ'; character++) {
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

// With no fallback every ideograph is a box, 6 pixels wide.
TEST(lines_break_by_unicode_classes) {
    pogo_font *font = pogo_font_create(NULL);
    static const char *const never_first[] = {"ゃ", "ㇰ", "ｧ", "〻", "゠",
                                              "〞", "﹚", "⁈", "％", "ﾟ"};
    for (size_t i = 0; i < COUNT_OF(never_first); i++) {
        char text[32];
        char lines[32];
        snprintf(text, sizeof text, "一二三%s", never_first[i]);
        snprintf(lines, sizeof lines, "一二|三%s|", never_first[i]);
        assert_wraps(font, text, 18, lines);
    }
    assert_wraps(font, "一二〘三〙", 18, "一二|〘三〙|");
    assert_wraps(font, "一二“三”", 19, "一二|“三”|");
    assert_wraps(font, "가 나다라", 22, "가|나다라|");
    assert_wraps(font, "0 00 !", 24, "0|00 !|");
    assert_wraps(font, "0 0’0", 20, "0|0’0|");
    assert_wraps(font, "0 0\u00a00", 22, "0|0\u00a00|");
    assert_wraps(font, "0\u200b000", 18, "0|000|");
    assert_wraps(font, "  0000", 20, "  00|00|");
    pogo_font_free(font);
}

TEST(a_line_of_any_length_breaks_at_its_last_space) {
    pogo_font *font = pogo_font_create(NULL);
    char text[1001] = "";
    memset(text, '0', sizeof text - 1);
    text[900] = ' ';
    assert_ptr_equal(second_line(font, text, 950 * 6), text + 901);
    assert_ptr_equal(second_line(font, text, 800 * 6), text + 800);
    pogo_font_free(font);
}

typedef struct warnings {
    int32_t count;
    char last[POGO_ERROR_MESSAGE_SIZE];
} warnings;

static void keep_warning(const char *message, void *user) {
    warnings *kept = user;
    kept->count++;
    snprintf(kept->last, sizeof kept->last, "%s", message);
}

// A bitmap font of 9 pixels, with two glyphs: `first`, 11 pixels wide, and 0xb1, 13 wide.
static pogo_font *load_bitmap_font(const char *encoding, int first, int32_t size, warnings *kept,
                                   pogo_error *error) {
    char text[512];
    snprintf(text, sizeof text,
             "STARTFONT 2.1\nFONT bar\nSIZE 9 72 72\nFONTBOUNDINGBOX 8 1 0 0\n"
             "STARTPROPERTIES 5\nPIXEL_SIZE 9\nFONT_ASCENT 7\nFONT_DESCENT 2\n"
             "CHARSET_REGISTRY \"ISO8859\"\nCHARSET_ENCODING \"%s\"\nENDPROPERTIES\nCHARS 2\n"
             "STARTCHAR a\nENCODING %d\nDWIDTH 11 0\nBBX 8 1 0 0\nBITMAP\nFF\nENDCHAR\n"
             "STARTCHAR b\nENCODING 177\nDWIDTH 13 0\nBBX 8 1 0 0\nBITMAP\nFF\nENDCHAR\nENDFONT\n",
             encoding, first);
    return pogo_font_load(&(pogo_files){.on_warning = keep_warning, .user = kept},
                          scratch_text("bar.bdf", text).text, &(pogo_font_options){.size = size},
                          error);
}

TEST(a_font_with_no_unicode_map_gives_its_ascii_or_is_refused) {
    warnings kept = {0};
    pogo_font *font = load_bitmap_font("1", 'x', 0, &kept, NULL);
    assert_near(width_of(font, "x±"), 11 + 13, 0);
    assert_int_equal(kept.count, 0);
    pogo_font_free(font);
    font = load_bitmap_font("5", 'x', 9, &kept, NULL);
    assert_near(width_of(font, "x"), 11, 0);
    assert_near(width_of(font, "±"), width_of(font, "\xff"), 0); // there, 0xb1 is a Cyrillic letter
    assert_contains(kept.last, "only its ASCII");
    pogo_font_free(font);
    pogo_error error;
    assert_null(load_bitmap_font("5", 0xb0, 9, &kept, &error));
    assert_contains(error.message, "no Unicode map and no ASCII");
    assert_null(load_bitmap_font("1", 'x', 12, &kept, &error));
    assert_contains(error.message, "cannot be drawn at 12 pixels, only at 9");
}

// Makes the system's fonts two real ones, among things that are no fonts and a link in a circle.
static void install_fonts(void) {
    scratch_text("fonts/arial.ttf", "not a font");
    scratch_text("fonts/a/字体/notes.txt", "");
    setenv("POGO_FONT_DIR", scratch_path("fonts").text, true);
    copy_installed(CHINESE, "fonts/a/字体/any.TTC");
    copy_installed(DEJAVU, "fonts/DejaVuSans.ttf");
    assert_true(IS_WINDOWS || symlink(".", scratch_path("fonts/a/again").text) == 0 ||
                errno == EEXIST);
}

TEST(the_system_supplies_what_is_missing_and_is_not_asked_until_then) {
    warnings kept = {0};
    use_system_font(NULL);
    pogo_font *font = pogo_font_create(NULL);
    assert_true(pogo_font_use_system(font, &(pogo_system_font_options){keep_warning, &kept}, NULL));
    assert_near(width_of(font, "0ő"), 6 + 5, 0);
    install_fonts();
    assert_near(width_of(font, "第一关"), 3 * 12, 0);
    assert_near(pogo_font_measure(font, "关\n关", NULL).height, 15 + 12, 0);
    assert_near(pogo_font_measure(font, "é\né", NULL).height, 12 + 12, 0);
    pogo_font *greek =
        load_installed(DEJAVU, &(pogo_font_options){.size = 12, .sharp = true}, NULL);
    assert_near(width_of(font, "ΩΨωψ"),
                width_of(greek, "Ω") + width_of(greek, "Ψ") + width_of(greek, "ω") +
                    width_of(greek, "ψ"),
                0);
    assert_near(width_of(font, "\xff"), 6, 0);
    const size_t allocations = allocations_made();
    width_of(font, "第一关\xff");
    assert_int_equal(allocations_made(), allocations);
    assert_int_equal(kept.count, 0);

    pogo_font *large = load_chinese(NULL, NULL);
    pogo_font_set_fallback(font, large);
    assert_near(width_of(font, "关"), 16, 0);
    pogo_font_free(font);
    pogo_font_free(large);
    pogo_font_free(greek);
}

TEST(a_character_that_no_font_has_is_named_once) {
    warnings kept = {0};
    install_fonts();
    pogo_font *font = load_installed(DEJAVU, &(pogo_font_options){.size = 20}, NULL);
    assert_true(pogo_font_use_system(font, &(pogo_system_font_options){keep_warning, &kept}, NULL));
    assert_near(width_of(font, "𓀀𓀁"), 2 * width_of(font, "\xff"), 0);
    assert_int_equal(kept.count, 1);
    assert_contains(kept.last, "no font has \"𓀀\" (U+13000)");
    assert_contains(kept.last, "pogo_font_set_fallback");
    assert_near(width_of(font, "关"), 20, 0);
    pogo_font_free(font);
}

static bool draw_from_the_system(void *user, pogo_error *error) {
    (void)user;
    pogo_font *font = load_installed(DEJAVU, NULL, error);
    const bool is_drawn = font && pogo_font_use_system(font, NULL, error) &&
                          pogo__font_prepare(font, U'关', error) &&
                          pogo__font_glyph(font, U'关')->id;
    pogo_font_free(font);
    return is_drawn || pogo__out_of_memory(error);
}

TEST(the_systems_fonts_survive_running_out_of_memory) {
    use_system_font(CHINESE);
    fail_each_allocation(draw_from_the_system, NULL);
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

TEST(latin_extended_a_draws_as_it_should) {
    pogo_font *font = pogo_font_create(NULL);
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_image *picture = pogo_image_create(256, 78, NULL);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = 256, .height = 78});
    pogo_draw_fill(batch, pogo_color_rgb(0x3b5dc9));
    pogo_draw_text(batch, font,
                   "ĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğ\n"
                   "ĠġĢģĤĥĦħĨĩĪīĬĭĮįİıĲĳĴĵĶķĸĹĺĻļĽľĿ\n"
                   "ŀŁłŃńŅņŇňŉŊŋŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞş\n"
                   "ŠšŢţŤťŦŧŨũŪūŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽžſ\n"
                   "ȘșȚț ǍǎǏǐǑǒǓǔ Zażółć gęślą jaźń\n"
                   "Příliš žluťoučký kůň, árvíztűrő, Iğdır, ģimene",
                   &(pogo_text_options){.position = {4, 2}});
    assert_true(pogo_batch_render(batch, picture, NULL));
    assert_golden(picture, "tests/gfx/golden/latin.png");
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
        cmocka_unit_test(the_pixel_font_has_all_of_latin_1_and_extended_a),
        cmocka_unit_test(text_is_measured_aligned_and_wrapped),
        cmocka_unit_test(chinese_comes_from_the_fallback_and_wraps_by_its_own_rules),
        cmocka_unit_test(lines_break_by_unicode_classes),
        cmocka_unit_test(a_line_of_any_length_breaks_at_its_last_space),
        cmocka_unit_test(a_font_with_no_unicode_map_gives_its_ascii_or_is_refused),
        cmocka_unit_test(the_system_supplies_what_is_missing_and_is_not_asked_until_then),
        cmocka_unit_test(a_character_that_no_font_has_is_named_once),
        cmocka_unit_test(the_systems_fonts_survive_running_out_of_memory),
        cmocka_unit_test(pairs_are_kerned_and_a_collection_has_faces),
        cmocka_unit_test(a_font_survives_running_out_of_memory),
        cmocka_unit_test(text_draws_as_it_should_and_then_allocates_nothing),
        cmocka_unit_test(latin_extended_a_draws_as_it_should),
        cmocka_unit_test(an_embedded_font_is_the_same_and_outlives_its_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
