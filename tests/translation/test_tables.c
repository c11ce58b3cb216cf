// Tables as translators' tools write them, and looking up in them.
#include <pogo/translation.h>

#include <stdio.h>

#include "support/allocations.h"
#include "support/files.h"
#include "support/test.h"

static pogo_translation *words;
static pogo_error error;
static test_text warnings;

static void note_warning(const char *message, void *user) {
    (void)user;
    const size_t length = strlen(warnings.text);
    snprintf(warnings.text + length, sizeof warnings.text - length, "%s\n", message);
}

static int clear(void **fixture) {
    (void)fixture;
    pogo_translation_free(words);
    words = NULL;
    warnings.text[0] = '\0';
    remove_tree(scratch_path("lang").text);
    return 0;
}

// `files` are pairs of a name and its content, and end with NULL.
static bool load_files(const char *source_language, const char *const *files) {
    clear(NULL);
    for (; *files; files += 2) {
        char name[TEST_PATH_SIZE];
        snprintf(name, sizeof name, "lang/%s", files[0]);
        scratch_text(name, files[1]);
    }
    words =
        pogo_translation_load(&(pogo_files){.on_warning = note_warning}, scratch_path("lang").text,
                              &(pogo_translation_options){source_language}, &error);
    return words != NULL;
}
#define LOAD(...) load_files(NULL, (const char *const[]){__VA_ARGS__, NULL})
#define assert_says(key, text) assert_string_equal(pogo_translate(words, (key)), (text))
#define FILL(key, ...)                                                                             \
    pogo_translate_with(words, (key), (pogo_placeholder[]){__VA_ARGS__, {0}}).text

static const char *chosen_for(const char *languages) {
    if (!pogo_translation_choose(words, languages)) {
        return "none";
    }
    const pogo_languages now = pogo_translation_languages(words);
    return now.codes[now.current];
}

TEST(without_an_entry_the_key_is_the_text) {
    assert_string_equal(pogo_translate(NULL, "Play"), "Play");
    assert_string_equal(FILL("{n} left", {"n", .number = -3}), "-3 left");
    assert_int_equal(pogo_translation_languages(NULL).count, 0);
    assert_true(LOAD(NULL));
    assert_says("Play", "Play");
    assert_null(pogo_translate(words, NULL));
    assert_string_equal(pogo_translate_with(words, NULL, NULL).text, "");
    assert_int_equal(pogo_translation_languages(words).count, 1);
    assert_string_equal(chosen_for("zh-CN"), "none");
    assert_says("Paused", "Paused");
}

TEST(what_is_untranslated_falls_back) {
    assert_true(LOAD("en.json", "{\"a\": \"A\", \"b\": \"B\", \"c\": \"C\", \"d\": \"D\"}", //
                     "pt.json", "{\"a\": \"pt a\", \"b\": \"pt b\"}",                       //
                     "pt_BR.json",
                     "\xef\xbb\xbf{\r\n\"a\": \"br\", \"b\": \"\", \"c\": null}\r\n"));
    assert_string_equal(chosen_for("pt-BR"), "pt-BR");
    assert_says("a", "br");
    assert_says("b", "pt b");
    assert_says("c", "C");
    assert_says("d", "D");
    assert_string_equal(warnings.text, "");
    assert_string_equal(pogo_translation_languages(words).names[2], "Português (pt-BR)");
}

TEST(a_regional_table_does_not_leak_into_the_source) {
    assert_true(LOAD("en-GB.json", "{\"Color\": \"Colour\"}"));
    assert_says("Color", "Color");
    assert_string_equal(chosen_for("en-US"), "en");
    assert_string_equal(chosen_for("en_GB.UTF-8"), "en-GB");
    assert_says("Color", "Colour");
}

TEST(pogos_own_words_come_with_a_table_and_yield_to_it) {
    assert_true(LOAD("zh.json", "{\"On\": \"打开\"}"));
    assert_says("Off", "Off");
    assert_string_equal(chosen_for("zh-CN"), "zh");
    assert_says("On", "打开");
    assert_says("Off", "关");
    assert_true(load_files("zh-CN", (const char *const[]){"en.json", "{\"开始\": \"Go\"}", NULL}));
    assert_says("Off", "关");
    assert_says("开始", "开始");
    assert_string_equal(chosen_for("en-US"), "en");
    assert_says("Off", "Off");
    assert_says("开始", "Go");
}

TEST(a_language_is_chosen_by_its_script) {
    static const char *const CASES[][2] = {
        {"zh_CN.UTF-8", "zh-Hans"},
        {"zh", "zh-Hans"},
        {"ZH-sg", "zh-Hans"},
        {"zh-Hans-HK", "zh-Hans"},
        {"zh-TW", "none"},
        {"zh_HK", "none"},
        {"zh-Hant", "none"},
        {"zh-TW,zh,en-US", "en"},
        {"zh-TW, zh-CN", "zh-Hans"},
        {"fr,de-AT,en", "de-DE"},
        {"sr_RS@latin", "sr-Latn"},
        {"sr-Cyrl", "none"},
        {"C", "none"},
        {",,", "none"},
        {"", "none"},
    };
    assert_true(LOAD("zh_Hans.json", "{}", "de-de.JSON", "{}", "sr@latin.json", "{}"));
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(chosen_for(CASES[i][0]), CASES[i][1]);
    }
    assert_true(LOAD("zh-CN.json", "{}", "zh-TW.json", "{}"));
    assert_string_equal(chosen_for("zh-HK"), "zh-TW");
    assert_says("Paused", "Paused");
    const pogo_languages languages = pogo_translation_languages(words);
    assert_string_equal(languages.names[0], "English");
    assert_string_equal(languages.names[1], "简体中文");
    assert_string_equal(languages.names[2], "繁體中文");
    assert_null(languages.names[3]);
}

TEST(keys_may_be_nested_and_files_gathered_in_folders) {
    const char *mixed = "{\"error\": {\"title\": \"Oh\", \"message\": \"No\"},"
                        "\"note\": {\"message\": \"Hi\"}, \"Wait...\": \"Hold on\"}";
    assert_true(LOAD("en/menu.json", "{\"a\": {\"b\": {\"c\": \"deep\"}}, \"@a\": {\"x\": 1}}",
                     "en/more.json", mixed));
    assert_says("a.b.c", "deep");
    assert_says("error.message", "No");
    assert_says("note", "Hi");
    assert_says("note.message", "Hi");
    assert_says("Wait...", "Hold on");
    assert_string_equal(warnings.text, "");
}

TEST(a_table_may_be_wrapped_in_its_language) {
    assert_true(LOAD("en.json", "{\"translation\": {\"a\": \"A\"}}", //
                     "zh_CN.json", "{\"zh-CN\": {\"a\": \"甲\"}}",   //
                     "de.json", "{\"ui\": {\"a\": \"Ä\"}}"));
    assert_says("a", "A");
    chosen_for("zh");
    assert_says("a", "甲");
    chosen_for("de");
    assert_says("ui.a", "Ä");
}

TEST(an_extensions_dollars_become_placeholders) {
    assert_true(LOAD("en/messages.json",
                     "{\"m\": {\"message\": \"$USER$ owes $$$2 at $site$ $\", \"description\": "
                     "\"{a, b}\", \"placeholders\": {\"user\": {\"content\": \"$1\"}, \"site\": "
                     "{\"content\": \"the inn\"}}}}"));
    assert_string_equal(FILL("m", {"user", .text = "Bo"}, {"2", .number = 5}),
                        "Bo owes $5 at the inn $");
    assert_string_equal(warnings.text, "");
}

TEST(values_are_never_read_as_placeholders) {
    assert_string_equal(
        FILL("{a} {{b}} {{- a}} {{ b }} {c} {} { {a", {"a", .text = "{b}%s"}, {"b", .number = 7}),
        "{b}%s 7 {b}%s 7 {c} {} { {a");
    assert_string_equal(FILL("{名字}", {"名字", .text = "鲍勃"}), "鲍勃");
}

TEST(a_long_phrase_is_cut_between_characters_and_shows_it) {
    char value[2 * POGO_PHRASE_SIZE] = "";
    for (size_t i = 0; i < POGO_PHRASE_SIZE / 2; i++) {
        memcpy(value + 3 * i, "跳", sizeof "跳");
    }
    const pogo_phrase phrase =
        pogo_translate_with(NULL, "{v}", (pogo_placeholder[]){{"v", .text = value}, {0}});
    assert_int_equal(strlen(phrase.text), (POGO_PHRASE_SIZE - 1) / 3 * 3);
    assert_string_equal(phrase.text + strlen(phrase.text) - strlen("跳…"), "跳…");
}

TEST(what_would_show_wrong_is_warned_of_by_name) {
    const char *faulty = "{\"hi\": \"Hallo {Name}\",\n\"bye\": \"Tschüs\",\n"
                         "\"n\": \"{count, plural, one {#} other {#}}\",\n\"t\": \"$t(hi)\",\n"
                         "\"coin_one\": \"a\", \"coin_other\": \"b\", \"the_other\": \"c\",\n"
                         "\"lives\": 3, \"Level {n}\": \"Stufe {{n}}\", \"f\": \"{{n, number}}\"}";
    assert_true(LOAD("en.json", "{\"hi\": \"Hi {name}\", \"bye\": \"Bye {name}\", \"n\": \"N\"}",
                     "de.json", faulty, "chinese.json", "{}", "fr.po", "", "README.md", ""));
    chosen_for("de");
    assert_says("hi", "Hi {name}");
    assert_contains(warnings.text, "de.json:1: \"hi\" is left out: it has {Name}");
    assert_says("bye", "Tschüs");
    assert_contains(warnings.text, "de.json:2: \"bye\" lacks {name}");
    assert_says("n", "N");
    assert_contains(warnings.text, "de.json:3: \"n\" is left out: \"{count, plural\"");
    assert_contains(warnings.text, "de.json:4: \"t\" is left out: \"$t(\"");
    assert_contains(warnings.text, "de.json:5: \"coin_other\" is a plural form");
    assert_contains(warnings.text, "\"f\" is left out: \"{n, number\"");
    assert_contains(warnings.text, "\"lives\" is left out");
    assert_contains(warnings.text, "\"chinese\" is not a language's code");
    assert_contains(warnings.text, "fr.po: is not read");
    assert_null(strstr(warnings.text, "the_other"));
    assert_null(strstr(warnings.text, "Level"));
    assert_null(strstr(warnings.text, "README"));
}

TEST(a_bad_table_is_refused_with_its_line) {
    static const char *const CASES[][2] = {
        {"{\n\"a\": \"b\",\n}", "de.json:3: bad JSON"},
        {"{\"a\": \"b\",\n\"a\": \"c\"}", "de.json:2: bad JSON: duplicate"},
        {"{\"a.b\": \"b\",\n\"a\": {\"b\": \"c\"}}", "\"a.b\" is also at"},
        {"{\"@@pogo\": 2}", "de.json:1: this table is of version 2"},
        {"{\"a\": \"\xc4\xe3\xba\xc3\"}", "UTF-8"},
        {"{\"@@pogo\": \"3\"}", "de.json:1: this table is of version 3"},
        {"[]", "expected a JSON object"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(LOAD("de.json", CASES[i][0]));
        assert_contains(error.message, CASES[i][1]);
    }
    assert_false(load_files("Chinese", (const char *const[]){NULL}));
    assert_contains(error.message, "\"Chinese\" is not a code");
}

TEST(a_reload_keeps_the_language_and_on_an_error_the_tables) {
    assert_true(LOAD("fr.json", "{\"a\": \"un\"}"));
    chosen_for("fr");
    const char *earlier = pogo_translate(words, "a");
    scratch_text("lang/fr.json", "{\"a\": ");
    assert_false(pogo_translation_reload(words, &error));
    assert_says("a", "un");
    scratch_text("lang/fr.json", "{\"a\": \"deux\"}");
    scratch_text("lang/de.json", "{}");
    assert_true(pogo_translation_reload(words, &error));
    assert_says("a", "deux");
    assert_string_equal(earlier, "un");
    remove_tree(scratch_path("lang/fr.json").text);
    assert_true(pogo_translation_reload(words, &error));
    assert_int_equal(pogo_translation_languages(words).current, 0);
}

static bool load_and_reload(void *user, pogo_error *cause) {
    (void)user;
    pogo_translation *loaded = pogo_translation_load(NULL, scratch_path("lang").text, NULL, cause);
    const bool is_done = loaded && pogo_translation_reload(loaded, cause);
    pogo_translation_free(loaded);
    return is_done;
}

TEST(loading_may_run_out_of_memory_and_looking_up_needs_none) {
    assert_true(LOAD("de/messages.json", "{\"a\": {\"message\": \"$$\"}}", "de-AT.json",
                     "{\"@@name\": \"Österreichisch\", \"{n} m\": \"{n} Meter\"}"));
    const size_t before = allocations_made();
    chosen_for("de-AT");
    assert_string_equal(FILL("{n} m", {"n", .number = 2}), "2 Meter");
    assert_int_equal(allocations_made(), before);
    fail_each_allocation(load_and_reload, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_an_entry_the_key_is_the_text),
        cmocka_unit_test(what_is_untranslated_falls_back),
        cmocka_unit_test(a_regional_table_does_not_leak_into_the_source),
        cmocka_unit_test(pogos_own_words_come_with_a_table_and_yield_to_it),
        cmocka_unit_test(a_language_is_chosen_by_its_script),
        cmocka_unit_test(keys_may_be_nested_and_files_gathered_in_folders),
        cmocka_unit_test(a_table_may_be_wrapped_in_its_language),
        cmocka_unit_test(an_extensions_dollars_become_placeholders),
        cmocka_unit_test(values_are_never_read_as_placeholders),
        cmocka_unit_test(a_long_phrase_is_cut_between_characters_and_shows_it),
        cmocka_unit_test(what_would_show_wrong_is_warned_of_by_name),
        cmocka_unit_test(a_bad_table_is_refused_with_its_line),
        cmocka_unit_test(a_reload_keeps_the_language_and_on_an_error_the_tables),
        cmocka_unit_test(loading_may_run_out_of_memory_and_looking_up_needs_none),
    };
    return cmocka_run_group_tests(tests, NULL, clear);
}
