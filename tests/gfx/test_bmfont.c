// BMFont bitmap fonts, in each form and as other tools write them.
#include <pogo/load.h>

#include <stdio.h>

#include "support/allocations.h"
#include "support/files.h"
#include "support/test.h"

#define HEAD(common)                                                                               \
    "info face=\"A B\" size=-8 charset=\"\" unicode=1 outline=1\n"                                 \
    "common lineHeight=10 base=7 " common "\n"
#define PAGES "page id=0 file=\"a 0.png\"\npage id=1 file=\"a 1.png\"\n"
#define GLYPH_A                                                                                    \
    "char id=65 x=1 y=0 width=2 height=1 xoffset=1 yoffset=2 xadvance=5 page=0 chnl=15\n"
#define GLYPH_HAN "char id=20013 x=0 y=1 width=1 height=1 xoffset=-1 yoffset=3 xadvance=9 page=1\n"
#define PAIR "kerning first=65 second=20013 amount=-2\n"

static const char TEXT[] = HEAD("") PAGES "chars count=2\n" GLYPH_A GLYPH_HAN PAIR;

// clang-format off
static const uint8_t BINARY[] = {
    'B', 'M', 'F', 3,
    1, 16, 0, 0, 0, 0xf8, 0xff, 0xc0, 0, 100, 0, 1, 0, 0, 0, 0, 1, 1, 0, 'A', 0,
    2, 15, 0, 0, 0, 10, 0, 7, 0, 4, 0, 2, 0, 2, 0, 0, 0, 4, 4, 4,
    3, 16, 0, 0, 0, 'a', ' ', '0', '.', 'p', 'n', 'g', 0, 'a', ' ', '1', '.', 'p', 'n', 'g', 0,
    4, 40, 0, 0, 0, 65, 0, 0, 0, 1, 0, 0, 0, 2, 0, 1, 0, 1, 0, 2, 0, 5, 0, 0, 15,
    0x2d, 0x4e, 0, 0, 0, 0, 1, 0, 1, 0, 1, 0, 0xff, 0xff, 3, 0, 9, 0, 1, 15,
    5, 10, 0, 0, 0, 65, 0, 0, 0, 0x2d, 0x4e, 0, 0, 0xfe, 0xff,
};
// clang-format on

enum {
    BINARY_WITHOUT_PAIRS = sizeof BINARY - 15,
};

static pogo_error warning;

static void keep_warning(const char *message, void *user) {
    (void)user;
    pogo_error_set(&warning, POGO_ERROR_FORMAT, "%s", message);
}

// A page of 4 by 2, all `ground` but for the two pixels of the A.
static void write_page(const char *name, uint32_t ground, uint32_t left, uint32_t right) {
    pogo_image *image = pogo_image_create(4, 2, NULL);
    pogo_image_fill(image, pogo_color_rgba(ground));
    const pogo_color pixels[] = {pogo_color_rgba(left), pogo_color_rgba(right)};
    pogo_image_write(image, (pogo_irect){1, 0, 2, 1}, pixels);
    assert_true(pogo_image_save(image, scratch_path(name).text, NULL));
    pogo_image_free(image);
}

static int write_pages(void **fixture) {
    (void)fixture;
    write_page("a 0.png", 0, 0xffffffff, 0xff0000ff);
    write_page("a 1.png", 0x00ff00ff, 0, 0);
    return 0;
}

static pogo_font *load(const void *content, size_t size, pogo_error *error) {
    warning = (pogo_error){0};
    return pogo_font_load(&(pogo_files){.on_warning = keep_warning},
                          scratch_file("a.fnt", content, size).text, NULL, error);
}

static pogo_font *load_text(const char *text) {
    pogo_error error;
    pogo_font *font = load(text, strlen(text), &error);
    if (!font) {
        fail_msg("%s", error.message);
    }
    return font;
}

// As 0xRRGGBB, in "A中" drawn on blue.
static uint32_t pixel_at(pogo_font *font, int32_t x, int32_t y) {
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_image *picture = pogo_image_create(16, 10, NULL);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = 16, .height = 10});
    pogo_draw_fill(batch, pogo_color_rgb(0x0000ff));
    pogo_draw_text(batch, font, "A中", NULL);
    assert_true(pogo_batch_render(batch, picture, NULL));
    const pogo_color color = pogo_image_pixel(picture, x, y);
    pogo_image_free(picture);
    pogo_batch_free(batch);
    return (uint32_t)(color.r << 16 | color.g << 8 | color.b);
}

// Frees it.
static void assert_is_the_font(pogo_font *font) {
    assert_non_null(font);
    assert_near(pogo_font_line_height(font), 10, 0);
    assert_near(pogo_font_measure(font, "A中", NULL).width, 5 - 2 + 9, 0);
    assert_near(pogo_font_measure(font, "中 A", NULL).width, 9 + 3 + 5, 0);
    assert_int_equal(pixel_at(font, 1, 2), 0xffffff);
    assert_int_equal(pixel_at(font, 2, 2), 0xff0000);
    assert_int_equal(pixel_at(font, 2, 3), 0x00ff00);
    assert_int_equal(pixel_at(font, 1, 3), 0x0000ff);
    assert_string_equal(warning.message, "");
    pogo_font_free(font);
}

TEST(text_xml_and_binary_give_the_same_font) {
    assert_is_the_font(load_text(TEXT));
    assert_is_the_font(load(BINARY, sizeof BINARY, NULL));
    assert_is_the_font(load_text(
        "<?xml version='1.0'?><font version='3'><info size='8' unicode=''/><common "
        "lineHeight='10'/>"
        "<pages><page id='0' file='a 0.png'/><page id='1' file='a 1.png'/></pages><chars>"
        "<char id='65' x='1' y='0' width='2' height='1' xoffset='1' yoffset='2' xadvance='5.2'/>"
        "<char id='20013' x='0' y='1' width='1' height='1' xoffset='-1' yoffset='3' xadvance='9' "
        "page='1' letter='&quot;'/></chars><kernings>"
        "<kerning first='65' second='20013' amount='-2'/></kernings></font>"));
}

TEST(other_tools_habits_change_nothing) {
    assert_is_the_font(load_text(
        "\xef\xbb\xbf\r\ninfo face=\xd6\xd0 size=8 charset= unicode= smooth=true\r\n"
        "\tcommon lineHeight=10 base=7 alphaChnl=1 redChnl=0\r\n"
        "page id=1 file=\"a 1.png\r\npage file = \"./a 0.png\"\r\n\r\nchars count=5\r\n"
        "char id=-1 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1\r\n"
        "char id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1\r\n"
        "char letter=\"\"\" id=65   x=1 y=0 width=2.0 height=1 xoffset=1 yoffset=2 xadvance=5 \r\n"
        "char letter=\" \" id=10 x=99 y=99 width=0 height=0 xoffset=0 yoffset=0 "
        "xadvance=0\r\n" GLYPH_HAN "kernings count=-1\nkerning first=7 second=999 amount=1\n" PAIR
        "metrics ascent=1"));
}

static void assert_page_gives(const char *text, const uint32_t page[3], uint32_t left,
                              uint32_t right) {
    write_page("a 0.png", page[0], page[1], page[2]);
    pogo_font *font = load_text(text);
    assert_int_equal(pixel_at(font, 1, 2), left);
    assert_int_equal(pixel_at(font, 2, 2), right);
    pogo_font_free(font);
}

TEST(each_channel_setting_gives_white_glyphs) {
    assert_page_gives(TEXT, (uint32_t[]){0x000000ff, 0xffffffff, 0x333333ff}, 0xffffff, 0x3333ff);
    assert_page_gives(TEXT, (uint32_t[]){0xffffffff, 0x000000ff, 0xccccccff}, 0xffffff, 0x3333ff);
    assert_page_gives(TEXT, (uint32_t[]){0, 0xffffffff, 0x33333333}, 0xffffff, 0x3333ff);
    assert_page_gives(TEXT, (uint32_t[]){0, 0xffffffff, 0x000000ff}, 0xffffff, 0x000000);
    static const char both[] = HEAD("alphaChnl=2") PAGES GLYPH_A;
    assert_page_gives(both, (uint32_t[]){0x000000ff, 0xffffffff, 0x404040ff}, 0xffffff, 0x00007f);
    assert_page_gives(both, (uint32_t[]){0, 0xffffffff, 0xffffff80}, 0xffffff, 0x010101);
}

static void assert_refused(const char *text, pogo_error_code code, const char *cause) {
    pogo_error error;
    assert_null(load(text, strlen(text), &error));
    assert_contains(error.message, "a.fnt");
    assert_contains(error.message, cause);
    assert_int_equal(error.code, code);
}

TEST(what_cannot_be_read_is_refused_with_its_cause) {
    assert_refused(HEAD("packed=1") PAGES GLYPH_A, POGO_ERROR_UNSUPPORTED, "multiple channels");
    assert_refused(HEAD("") "distanceField fieldType=msdf", POGO_ERROR_UNSUPPORTED, "distance");
    assert_refused(HEAD("") "page id=0 file=a.TGA\n" GLYPH_A, POGO_ERROR_UNSUPPORTED, "choose png");
    assert_refused("{\"chars\": []}", POGO_ERROR_UNSUPPORTED, "JSON");
    assert_refused("BMF\2", POGO_ERROR_UNSUPPORTED, "version 3");
    assert_refused(HEAD("") "page id=0 file=b.png\n" GLYPH_A, POGO_ERROR_NOT_FOUND, "b.png");
    assert_refused(HEAD("") GLYPH_A, POGO_ERROR_FORMAT, "no file is named");
    assert_refused(HEAD("") PAGES PAGES, POGO_ERROR_FORMAT, ":5: page 0 must name one file");
    assert_refused(HEAD("") PAGES, POGO_ERROR_FORMAT, "at least one char");
    assert_refused(HEAD("") PAGES "char id=65 x=1 y=0 width=2", POGO_ERROR_FORMAT,
                   ":5: char needs height");
    assert_refused(HEAD("") PAGES "char id＝65", POGO_ERROR_FORMAT, "full-width");
    assert_refused(HEAD("") PAGES
                   "char id=65 x=3 y=0 width=2 height=1 xoffset=0 yoffset=0 xadvance=1",
                   POGO_ERROR_FORMAT, "outside a 0.png, which is 4 by 2");
    assert_refused(HEAD("") "char id=65 x=0 y=0 width=1025 height=1 xoffset=0 yoffset=0 xadvance=1",
                   POGO_ERROR_LIMIT, "1024");
    assert_refused(HEAD("") "page id=256 file=a.png", POGO_ERROR_LIMIT, "255");
    write_page("a 0.png", 0, 0, 0);
    assert_refused(TEXT, POGO_ERROR_UNSUPPORTED, "wholly transparent");

    pogo_error error;
    assert_null(
        pogo_font_load(NULL, scratch_path("a.fnt").text, &(pogo_font_options){.size = 9}, &error));
    assert_contains(error.message, "size 8");
}

TEST(a_binary_that_is_cut_short_is_refused) {
    for (size_t size = 3; size < sizeof BINARY; size++) {
        pogo_font *font = load(BINARY, size, NULL);
        assert_int_equal(font != NULL, size == BINARY_WITHOUT_PAIRS);
        pogo_font_free(font);
    }
}

TEST(what_is_left_out_is_warned_of) {
    pogo_font_free(load_text(HEAD("") PAGES "chars count=95\n" GLYPH_A));
    assert_contains(warning.message, "1 of its 95");
    pogo_font *font = load_text(
        "info charset=\"GB2312\" unicode=0\ncommon lineHeight=10\n" PAGES GLYPH_A GLYPH_HAN);
    assert_contains(warning.message, "only its ASCII");
    assert_int_equal(pixel_at(font, 1, 2), 0xffffff);
    assert_int_not_equal(pixel_at(font, 4, 3), 0x00ff00);
    pogo_font_free(font);
}

static bool load_one(void *files, pogo_error *error) {
    pogo_font *font = pogo_font_load(files, "fonts/a.fnt", NULL, error);
    pogo_font_free(font);
    return font != NULL;
}

TEST(it_loads_embedded_and_each_allocation_may_fail) {
    pogo_bytes first = pogo_bytes_load(NULL, scratch_path("a 0.png").text, NULL);
    pogo_bytes second = pogo_bytes_load(NULL, scratch_path("a 1.png").text, NULL);
    pogo_embedded_file table[] = {{"fonts/a.fnt", TEXT, strlen(TEXT)},
                                  {"fonts/a 0.png", first.data, first.size},
                                  {"fonts/a 1.png", second.data, second.size}};
    pogo_files files = {.embedded = table, .embedded_count = COUNT_OF(table)};
    warning = (pogo_error){0};
    assert_is_the_font(pogo_font_load(&files, "fonts/a.fnt", NULL, NULL));
    fail_each_allocation(load_one, &files);
    table[0] = (pogo_embedded_file){"fonts/a.fnt", BINARY, sizeof BINARY};
    fail_each_allocation(load_one, &files);
    pogo_bytes_free(&first);
    pogo_bytes_free(&second);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(text_xml_and_binary_give_the_same_font, write_pages),
        cmocka_unit_test_setup(other_tools_habits_change_nothing, write_pages),
        cmocka_unit_test_setup(each_channel_setting_gives_white_glyphs, write_pages),
        cmocka_unit_test_setup(what_cannot_be_read_is_refused_with_its_cause, write_pages),
        cmocka_unit_test_setup(a_binary_that_is_cut_short_is_refused, write_pages),
        cmocka_unit_test_setup(what_is_left_out_is_warned_of, write_pages),
        cmocka_unit_test_setup(it_loads_embedded_and_each_allocation_may_fail, write_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
