// Translation tables of version 1, which every later release must read alike. Never edit them.
#include <pogo/translation.h>

#include "support/test.h"

TEST(tables_of_version_1_say_the_same) {
    const pogo_placeholder bob[] = {{"name", .text = "Bob"}, {0}};
    pogo_translation *words = pogo_translation_load(
        NULL, TEST_SOURCE_DIR "/tests/compatibility/data/tables-1", NULL, NULL);
    assert_non_null(words);
    assert_string_equal(pogo_translate_with(words, "greeting", bob).text, "Hello, Bob!");
    assert_string_equal(pogo_translate(words, "menu.tips.1"), "Run");

    assert_true(pogo_translation_choose(words, "zh-CN"));
    const pogo_languages languages = pogo_translation_languages(words);
    assert_int_equal(languages.count, 3);
    assert_string_equal(languages.codes[languages.current], "zh-Hans");
    assert_string_equal(languages.names[languages.current], "中文");
    assert_string_equal(pogo_translate(words, "menu.play"), "开始");
    assert_string_equal(pogo_translate(words, "Paused"), "歇一会儿");
    assert_string_equal(pogo_translate(words, "unfinished"), "Not yet");
    assert_string_equal(pogo_translate_with(words, "greeting", bob).text, "你好，Bob！");

    assert_true(pogo_translation_choose(words, "de"));
    assert_string_equal(pogo_translate_with(words, "greeting", bob).text, "Hallo, Bob!");
    assert_string_equal(pogo_translate(words, "unfinished"), "Not yet");
    pogo_translation_free(words);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(tables_of_version_1_say_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
