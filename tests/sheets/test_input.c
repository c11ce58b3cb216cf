// Sheets as people really have them, and broken ones.
#include <pogo/load.h>

#include <stdio.h>
#include <stdlib.h>

#include "support/sprite.h"
#include "support/test.h"

#define BOM "\xEF\xBB\xBF"
#define JSON_FRAME "\"frames\": {\"a\": {\"frame\": {\"x\": 1, \"y\": 0, \"w\": 1, \"h\": 1}}}"
#define XML_FRAME "<SubTexture x='1' y='0' width='1' height='1'/></TextureAtlas>"

static char warning[POGO_ERROR_MESSAGE_SIZE];

static void note_warning(const char *message, void *user) {
    snprintf(user, sizeof warning, "%s", message);
}

// Loads `text` as "art/hero.txt", with one of the images in data/ at `image_path`.
static pogo_sheet *load_with(const char *text, const char *image, const char *image_path,
                             pogo_error *error) {
    pogo_bytes png =
        pogo_bytes_load(&(pogo_files){.folder = TEST_SOURCE_DIR "/tests/sheets/data"}, image, NULL);
    const pogo_embedded_file table[] = {{"art/hero.txt", text, strlen(text)},
                                        {image_path, png.data, png.size}};
    const pogo_files files = {table, COUNT_OF(table), .on_warning = note_warning, .user = warning};
    warning[0] = '\0';
    pogo_sheet *sheet = pogo_sheet_load(&files, table[0].path, error);
    pogo_bytes_free(&png);
    return sheet;
}

static void assert_shows_green(const char *text, const char *image_path) {
    pogo_error error;
    pogo_sheet *sheet = load_with(text, "page.png", image_path, &error);
    if (!sheet) {
        fail_msg("%s", error.message);
    }
    assert_frame(sheet, 0, GREEN);
    pogo_sheet_free(sheet);
}

static void assert_refused(const char *text, pogo_error_code code, const char *message) {
    pogo_error error;
    assert_null(load_with(text, "page.png", "art/p.png", &error));
    assert_contains(error.message, message);
    assert_int_equal(error.code, code);
}

TEST(fault_13_a_byte_order_mark_is_skipped_in_every_format) {
    assert_shows_green(BOM "{" JSON_FRAME ",\r\n\"meta\": {\"image\": \"p.png\"}}\r\n",
                       "art/p.png");
    assert_shows_green(BOM "p.png\r\nsize: 3,2\r\na\r\n\tbounds: 1, 0, 1, 1 \r\n", "art/p.png");
    assert_shows_green(BOM "<TextureAtlas imagePath='p.png'>\r\n" XML_FRAME, "art/p.png");
}

TEST(image_paths_may_have_backslashes_spaces_chinese_and_the_wrong_case) {
    assert_shows_green("..\\图 片\\p.png\nsize:3,2\na\nbounds:1,0,1,1", "图 片/p.png");
    assert_string_equal(warning, "");
    assert_shows_green("<TextureAtlas imagePath='P.PNG'>" XML_FRAME, "art/p.png");
    assert_contains(warning, "P.PNG");
}

TEST(a_missing_image_falls_back_to_the_sheets_own_name) {
    assert_shows_green("<TextureAtlas imagePath='sprites.png'>" XML_FRAME, "art/hero.png");
    assert_contains(warning, "\"sprites.png\" is missing, so \"hero.png\" is used");
    assert_shows_green("old.png\nsize:3,2\na\nbounds:1,0,1,1", "art/hero.png");
    assert_shows_green("{" JSON_FRAME "}", "art/hero.png");
    assert_string_equal(warning, "");
}

TEST(a_later_page_never_falls_back_to_the_first) {
    pogo_error error;
    assert_null(load_with("hero.png\nsize:3,2\n\nhero2.png\na\nbounds:1,0,1,1", "page.png",
                          "art/hero.png", &error));
    assert_contains(error.message, "art/hero.txt:4: cannot load an image: sought at art/hero2.png");
}

TEST(libgdx_turns_by_any_right_angle) {
    pogo_sheet *sheet =
        load_with("p.png\nsize:3,2\na\nbounds:0,0,2,1\nrotate:180\nb\nbounds:0,0,1,2\nrotate:270",
                  "page.png", "art/p.png", NULL);
    assert_frame(sheet, 0, GREEN, RED);
    assert_frame(sheet, 1, GREEN, RED);
    pogo_sheet_free(sheet);
}

TEST(a_premultiplied_page_is_not_darkened_twice) {
    pogo_sheet *sheet =
        load_with("p.png\npma:true\na\nbounds:0,0,1,1", "glow.png", "art/p.png", NULL);
    assert_frame(sheet, 0, 0xff000080);
    pogo_sheet_free(sheet);
}

TEST(a_missing_image_says_who_named_it_and_where_it_was_sought) {
    assert_refused("{" JSON_FRAME ",\n\"meta\": {\n\"image\": \"../x.png\"}}", POGO_ERROR_NOT_FOUND,
                   "art/hero.txt:3: cannot load an image: sought at x.png");
    assert_refused("\n<TextureAtlas imagePath='x.png'/>", POGO_ERROR_NOT_FOUND,
                   "art/hero.txt:2: cannot load an image: sought at art/x.png");
    assert_refused("<TextureAtlas imagePath='x.png'/>", POGO_ERROR_NOT_FOUND,
                   "nor is there a hero.png");
}

TEST(faults_name_their_line_and_cause) {
    static const char *const cases[][2] = {
        {"", "is empty"},
        {"hello", "is not a sprite sheet"},
        {"<map/>", "its format is Tiled map"},
        {"<html/>", ":1: a sheet's XML opens with <TextureAtlas>, not <html>"},
        {"{\"name\": 1}", ":1: a sheet needs an array or object of \"frames\""},
        {"{\"frames\": [\n{\"fra", ":2: bad JSON"},
        {"{\"meta\": {\"image\": \"p.png\"}, \"frames\": []}", "the sheet has no frames"},
        {"{\"meta\": {\"image\": \"p.png\"}, \"frames\": [\n{}]}", ":2: \"frame\" is missing"},
        {"{\"meta\": {\"image\": \"p.png\"}, \"frames\": [{\"frame\": {\"w\": 1,\n\"h\": \"1\"}}]}",
         ":2: \"h\" must be a whole number"},
        {"{\"meta\": {\"image\": \"p.png\"}," JSON_FRAME ", \"animations\": {\"x\": [\n\"b\"]}}",
         ":2: animation \"x\" has no frame \"b\""},
        {"p.png\nsize:3,2\na\nbounds:2,0,2,1",
         ":3: frame \"a\", 2 by 1 at 2, 0, is not inside its 3 by 2 image"},
        {"p.png\nsize:3,2\na\nbounds:0,0,1", ":4: \"bounds\" needs 4 whole numbers"},
        {"p.png\nsize:3,2\na\nindex:1", ":3: region \"a\" has no \"bounds\""},
        {"p.png\nsize:3,2\na\nsize:1,1\nrotate:45", "multiple of 90"},
        {"<TextureAtlas imagePath='p.png'>\n<SubTexture x='1,5'/></TextureAtlas>",
         ":2: a SubTexture's \"x\" must be a number"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], POGO_ERROR_FORMAT, cases[i][1]);
    }
}

// `head`, then `item` many times, then `tail`. Release it with free().
static char *repeat(const char *head, const char *item, size_t count, const char *tail) {
    char *text = malloc(strlen(head) + strlen(item) * count + strlen(tail) + 1);
    char *end = stpcpy(text, head);
    for (size_t i = 0; i < count; i++) {
        end = stpcpy(end, item);
    }
    stpcpy(end, tail);
    return text;
}

TEST(pages_and_tags_have_limits) {
    char *text = repeat("", "p.png\nsize:3,2\n\n", 1025, "");
    assert_refused(text, POGO_ERROR_LIMIT, "limit of 1024 pages");
    free(text);
    text = repeat("{" JSON_FRAME ", \"meta\": {\"image\": \"p.png\", \"frameTags\": [",
                  "{\"from\": 0, \"to\": 1000000},", 5, "{}]}}");
    assert_refused(text, POGO_ERROR_LIMIT, "frames in tags");
    free(text);
}

#define TIMED(name)                                                                                \
    "\"" name "\": {\"frame\": {\"x\": 1, \"y\": 0, \"w\": 1, \"h\": 1}, \"duration\": 50}"
#define TAG(from, to) "{\"name\": \"t" #from #to "\", \"from\": " #from ", \"to\": " #to "}"
#define EXPORT(frames, tags)                                                                       \
    "{\"frames\": {" frames "},\n\"meta\": {\"image\": \"p.png\", \"frameTags\": [" tags "]}}"

TEST(exports_that_cannot_be_read_say_what_to_change_in_aseprite) {
    assert_refused(EXPORT(TIMED("a") "," TIMED("a"), ""), POGO_ERROR_FORMAT, "as an Array");
    assert_refused(EXPORT(TIMED("a"), "{\"data\": \"x\ny\"}"), POGO_ERROR_FORMAT, "user data");
    assert_refused(EXPORT(TIMED("a"), "{\"data\": \"x\ty\"}"), POGO_ERROR_FORMAT, "user data");
}

TEST(an_array_keeps_frames_that_share_a_name) {
    pogo_sheet *sheet =
        load_with("{\"frames\": [{\"filename\": \"a\", \"frame\": {\"w\": 1, \"h\": 1}}, "
                  "{\"filename\": \"a\", \"frame\": {\"x\": 1, \"w\": 1, \"h\": 1}}]}",
                  "page.png", "art/hero.png", NULL);
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    assert_true(pogo_atlas_add_sheet(atlas, sheet, NULL, NULL));
    assert_int_equal(pogo_atlas_sprite_count(atlas), 2);
    assert_int_equal(sprite_pixel(pogo_atlas_sprite(atlas, 1), 0, 0), GREEN);
    pogo_atlas_free(atlas);
    pogo_sheet_free(sheet);
}

TEST(inner_padding_is_not_part_of_a_frame) {
    assert_shows_green("{\"frames\": [{\"frame\": {\"x\": 0, \"y\": -1, \"w\": 3, \"h\": 3}, "
                       "\"spriteSourceSize\": {\"w\": 1, \"h\": 1}, \"duration\": 50}]}",
                       "art/hero.png");
}

TEST(tags_that_may_count_other_frames_are_doubted) {
    assert_shows_green(
        EXPORT(TIMED("cat 0") "," TIMED("cat 1") "," TIMED("owl 0"), TAG(0, 1) "," TAG(0, 0)),
        "art/p.png");
    assert_contains(warning, "no tag reaches frame \"owl 0\"");
    assert_shows_green(EXPORT(TIMED("cat 0") "," TIMED("cat 2") "," TIMED("cat 3"), TAG(1, 2)),
                       "art/p.png");
    assert_contains(warning, "frames before \"cat 2\" seem to be left out");
    assert_shows_green(EXPORT(TIMED("cat #sit 1") "," TIMED("cat #run 1"), TAG(0, 0) "," TAG(1, 1)),
                       "art/p.png");
    assert_string_equal(warning, "");
    assert_shows_green(EXPORT(TIMED("p2 0.ase") "," TIMED("p2 1.ase"), TAG(0, 0)), "art/p.png");
    assert_string_equal(warning, "");
}

TEST(null_is_no_coordinate) {
    assert_refused("{\"frames\": [\n{\"frame\": {\"x\": null, \"w\": 1, \"h\": 1}}], \"meta\": "
                   "{\"image\": \"p.png\"}}",
                   POGO_ERROR_FORMAT, ":2: \"x\" is null");
    assert_refused("{\"frames\": [{\"frame\": {\"w\": 1, \"h\": 1}, \"pivot\": {\"y\": null}}], "
                   "\"meta\": {\"image\": \"p.png\"}}",
                   POGO_ERROR_FORMAT, "\"y\" is null");
}

#define SUBTEXTURE(name, fields) "<SubTexture name='" name "' x='0' y='0' height='2' " fields "/>"

TEST(the_frames_of_an_animation_share_a_starling_pivot) {
    pogo_sheet *sheet =
        load_with("<TextureAtlas>" SUBTEXTURE("hop00", "width='2' pivotX='1' pivotY='2'")
                      SUBTEXTURE("hopper00", "width='2'") SUBTEXTURE("hop01", "width='1'")
                          SUBTEXTURE("hop02", "width='2' pivotX='0' pivotY='1'")
                              SUBTEXTURE("hop03", "width='2'") "</TextureAtlas>",
                  "page.png", "art/hero.png", NULL);
    const pogo_vec2 pivots[] = {{0.5f, 1}, {0, 0}, {1, 1}, {0, 0.5f}, {0, 0.5f}};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(pivots); i++) {
        assert_near(pogo_sheet_frame_at(sheet, i)->sprite.pivot.x, pivots[i].x, 0);
        assert_near(pogo_sheet_frame_at(sheet, i)->sprite.pivot.y, pivots[i].y, 0);
    }
    pogo_sheet_free(sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fault_13_a_byte_order_mark_is_skipped_in_every_format),
        cmocka_unit_test(image_paths_may_have_backslashes_spaces_chinese_and_the_wrong_case),
        cmocka_unit_test(a_missing_image_falls_back_to_the_sheets_own_name),
        cmocka_unit_test(a_later_page_never_falls_back_to_the_first),
        cmocka_unit_test(libgdx_turns_by_any_right_angle),
        cmocka_unit_test(a_premultiplied_page_is_not_darkened_twice),
        cmocka_unit_test(a_missing_image_says_who_named_it_and_where_it_was_sought),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(pages_and_tags_have_limits),
        cmocka_unit_test(exports_that_cannot_be_read_say_what_to_change_in_aseprite),
        cmocka_unit_test(an_array_keeps_frames_that_share_a_name),
        cmocka_unit_test(inner_padding_is_not_part_of_a_frame),
        cmocka_unit_test(tags_that_may_count_other_frames_are_doubted),
        cmocka_unit_test(null_is_no_coordinate),
        cmocka_unit_test(the_frames_of_an_animation_share_a_starling_pivot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
