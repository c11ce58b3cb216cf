// Every text reader, given text that was saved in another encoding or typed with an input method.
#include <pogo/pogo.h>

#include <stdio.h>

#include "core/encoding.h"
#include "support/process.h"
#include "support/test.h"

#define GBK_WORD "\xcc\xf8\xd4\xbe"
#define SAVE_AS_UTF8 "save the file as UTF-8"

#define XML_MAP(attributes)                                                                        \
    "<map orientation=\"orthogonal\"\n " attributes                                                \
    " height=\"1\" tilewidth=\"8\" tileheight=\"8\"/>"
#define JSON_MAP(members)                                                                          \
    "{\"orientation\": \"orthogonal\", \"layers\": [],\n " members                                 \
    ", \"height\": 1, \"tilewidth\": 8, \"tileheight\": 8}"
#define ATLAS(fields) "page.png\nsize: 4, 4\nhead\n  bounds: 0, 0, 2, 2\n" fields
#define SAVE(lines) "pogo-save 1\nversion 1\n" lines "end\n"

typedef bool reader(const char *path, pogo_error *error);

static bool read_level(const char *path, pogo_error *error) {
    pogo_level *level = pogo_level_load(NULL, path, NULL, error);
    const bool is_read = level != NULL;
    pogo_level_free(level);
    return is_read;
}

static bool read_hero(const char *path, pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(NULL, path, error);
    pogo_controller_settings settings = pogo_controller_defaults();
    const bool is_read = pogo_controller_settings_parse(&settings, (const char *)bytes.data,
                                                        bytes.size, path, error);
    pogo_bytes_free(&bytes);
    return is_read;
}

static bool read_sound(const char *path, pogo_error *error) {
    pogo_sound *sound = pogo_sound_load(NULL, path, error);
    const bool is_read = sound != NULL;
    pogo_sound_free(sound);
    return is_read;
}

static void keep_warning(const char *message, void *error) {
    pogo_error_set(error, POGO_ERROR_FORMAT, "warning: %s", message);
}

static bool read_sheet(const char *path, pogo_error *error) {
    pogo_image *page = pogo_image_create(4, 4, NULL);
    assert_true(pogo_image_save(page, scratch_path("page.png").text, NULL));
    pogo_image_free(page);
    const pogo_files files = {.on_warning = keep_warning, .user = error};
    pogo_sheet *sheet = pogo_sheet_load(&files, path, error);
    const bool is_read = sheet != NULL && !strstr(error->message, "warning");
    pogo_sheet_free(sheet);
    return is_read;
}

static bool read_save(const char *path, pogo_error *error) {
    const test_path folder = scratch_path("");
    const pogo_save_options options = {.folder = folder.text, .name = strrchr(path, '/') + 1};
    pogo_save *save = pogo_save_load(&options, error);
    const pogo_save_info info = *pogo_save_describe(save);
    pogo_save_free(save);
    return info.status == POGO_SAVE_LOADED ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "%s", info.notice);
}

static void assert_reads(reader *read, const char *text) {
    pogo_error error = {0};
    if (!read(scratch_text("input", text).text, &error)) {
        fail_msg("%s", error.message);
    }
}

static pogo_error refusal(reader *read, const void *data, size_t size) {
    pogo_error error = {0};
    assert_false(read(scratch_file("input", data, size).text, &error));
    assert_true(pogo__check_utf8(pogo__span_of(error.message), "", NULL));
    return error;
}

static void assert_refuses(reader *read, const char *text, const char *place, const char *cause) {
    const pogo_error error = refusal(read, text, strlen(text));
    assert_contains(error.message, place);
    assert_contains(error.message, cause);
}

static size_t to_utf16(char *wide, const char *ascii, bool is_big_endian, bool has_mark) {
    size_t size = has_mark ? 2 : 0;
    wide[is_big_endian] = '\xff';
    wide[!is_big_endian] = '\xfe';
    for (const char *at = ascii; *at; at++, size += 2) {
        wide[size + is_big_endian] = *at;
        wide[size + !is_big_endian] = '\0';
    }
    return size;
}

TEST(utf16_is_named) {
    static const struct {
        reader *read;
        const char *text;
    } cases[] = {
        {read_level, "S E\n###\n"},          {read_level, JSON_MAP("\"width\": 1")},
        {read_hero, "jump_height = 2\n"},    {read_sound, "pogo-synth 1\ntone\n"},
        {read_sheet, ATLAS("  index: 1\n")}, {read_save, SAVE("a = 1\n")},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_reads(cases[i].read, cases[i].text);
        for (int form = 0; form < 4; form++) {
            char wide[TEST_PATH_SIZE];
            const size_t size = to_utf16(wide, cases[i].text, form % 2 == 1, form < 2);
            const pogo_error error = refusal(cases[i].read, wide, size);
            assert_contains(error.message, "UTF-16; " SAVE_AS_UTF8);
        }
    }
}

TEST(a_code_page_is_named_with_its_line) {
    assert_refuses(read_level, "S E\n#\xa1\xa1#\n", "input:2:2:", SAVE_AS_UTF8);
    assert_refuses(read_level, XML_MAP("class=\"" GBK_WORD "\""), "input:2:", SAVE_AS_UTF8);
    assert_refuses(read_level, "<?xml version=\"1.0\" encoding=\"GB2312\"?>" XML_MAP(""),
                   "input:1:", SAVE_AS_UTF8);
    assert_refuses(read_level, JSON_MAP("\"class\": \"" GBK_WORD "\""), "input:2:", SAVE_AS_UTF8);
    assert_refuses(read_hero, "\njump_height \xa3\xbd 2\n", "input:2:", SAVE_AS_UTF8);
    assert_refuses(read_sound, "pogo-synth 1\ntone wave\xa3\xbdsine\n", "input:2:", SAVE_AS_UTF8);
    assert_refuses(read_sheet, "page.png\nsize: 4, 4\n\n" GBK_WORD ".png\n",
                   "input:4:", SAVE_AS_UTF8);
    assert_refuses(read_sheet, ATLAS(GBK_WORD "\n  bounds: 2, 2, 2, 2\n"), "warning", SAVE_AS_UTF8);
    assert_refuses(read_save, SAVE("a \xa3\xbd 1\n"), "line 3:", SAVE_AS_UTF8);
}

TEST(a_lookalike_is_named) {
    static const char SPACE[] = "(U+3000) is a full-width space";
    static const char EQUALS[] = "'＝' (U+FF1D) is a full-width '='";
    assert_refuses(read_level, "S　E\n###\n", "input:1:2:", SPACE);
    assert_refuses(read_level, "S E\n#＃#\n", "input:2:2:", "a full-width '#'");
    assert_refuses(read_level, XML_MAP("width＝\"1\""), "input:2:", EQUALS);
    assert_refuses(read_level, XML_MAP("width=“1”"), "input:2:", "a curly quote");
    assert_refuses(read_level, XML_MAP("width=\"１\""), "\"width\"", "a full-width '1'");
    assert_refuses(read_level, JSON_MAP("\"width\"： 1"), "input:2:", "a full-width ':'");
    assert_refuses(read_level, JSON_MAP("\"width\":　1"), "input:2:", SPACE);
    assert_refuses(read_hero, "jump_height＝2", "input:1:", EQUALS);
    assert_refuses(read_hero, "jump_height　= 2", "input:1:", SPACE);
    assert_refuses(read_hero, "jump_height = 2。5", "input:1:", "a full-width '.'");
    assert_refuses(read_sound, "pogo-synth　1\ntone\n", "input:", SPACE);
    assert_refuses(read_sound, "pogo-synth 1\ntone wave＝sine\n", "input:2:", EQUALS);
    assert_refuses(read_sheet, ATLAS("　rotate: true\n"), "input:5:", SPACE);
    assert_refuses(read_sheet, ATLAS("  rotate：true\n"), "input:5:", "a full-width ':'");
    assert_refuses(read_sheet, ATLAS("  offset: 1，1\n"), "input:5:", "a full-width ','");
    assert_refuses(read_save, SAVE("a ＝ 1\n"), "line 3:", EQUALS);
}

TEST(comments_names_and_values_may_hold_anything) {
    assert_reads(read_hero, "jump_height = 2 # " GBK_WORD "\n# 跳跃：高\n");
    assert_reads(read_sound, "pogo-synth 1\ntone # " GBK_WORD "\n");
    assert_reads(read_sheet, ATLAS("头（左）：一\n  bounds: 2, 2, 2, 2\n"));
    assert_reads(read_save, SAVE("a = " GBK_WORD "\nb = 好，\n"));
    assert_reads(read_level, "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>" XML_MAP(
                                 "width=\"1\" class=\"caf\xe9\""));
}

TEST(an_innocent_character_is_not_blamed) {
    static const struct {
        reader *read;
        const char *text;
    } cases[] = {
        {read_level, JSON_MAP("\"class\": \"好，\" \"width\": 1")},
        {read_level, XML_MAP("class=\"好，\" width=1")},
        {read_hero, "jump_height = high # 好，" GBK_WORD},
        {read_save, SAVE("a = 1\na = 好，\n")},
        {read_sound, "\x89\xfa\x01\x02"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const pogo_error error = refusal(cases[i].read, cases[i].text, strlen(cases[i].text));
        assert_null(strstr(error.message, "full-width"));
        assert_null(strstr(error.message, SAVE_AS_UTF8));
    }
}

TEST(a_character_cut_short_by_the_end_is_not_utf8) {
    const pogo__span whole = pogo__span_of("a\n跳\xef\xbf\xbd");
    pogo_error error;
    assert_true(pogo__check_utf8(whole, "f", NULL));
    assert_false(pogo__check_utf8((pogo__span){whole.start, whole.length - 1}, "f", &error));
    assert_contains(error.message, "f:2: the text is not UTF-8");
    assert_true(pogo__span_equals(pogo__character_at(whole, 4), "跳"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf16_is_named),
        cmocka_unit_test(a_code_page_is_named_with_its_line),
        cmocka_unit_test(a_lookalike_is_named),
        cmocka_unit_test(comments_names_and_values_may_hold_anything),
        cmocka_unit_test(an_innocent_character_is_not_blamed),
        cmocka_unit_test(a_character_cut_short_by_the_end_is_not_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
