// Which language an app is in, and what changes with it.
#include "rig.h"

#include <stdlib.h>

#include "app/app.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

static pogo_files scratch_assets(pogo_app *app) {
    static test_path folder;
    folder = scratch_path("assets");
    pogo_files files = *pogo_app_files(app);
    files.folder = folder.text;
    return files;
}

static void prepare(void) {
    scratch_text("assets/lang/zh-CN.json", "{\"Play\": \"开始\", \"Home\": \"主页\"}");
    rig_reset();
    rig.game.assets = scratch_assets;
    rig.game.reload = NULL;
}

static const char *says(const char *key) {
    return pogo_translate(rig.frame->translation, key);
}

static void set_locale(const char *locale) {
    setenv("LANG", locale, 1);
    setenv("LANGUAGE", "", 1);
}

TEST(the_choice_is_saved_and_the_flag_outweighs_it) {
    setenv("XDG_DATA_HOME", scratch_path("data").text, 1);
    prepare();
    rig.game.save_version = 1;
    OPEN(NULL);
    assert_string_equal(says("Play"), "Play");
    assert_false(pogo_app_set_language(rig.app, "fr"));
    assert_true(pogo_app_set_language(rig.app, "zh"));
    assert_string_equal(says("Play"), "开始");
    assert_true(pogo_save_write(pogo_app_save(rig.app), NULL));

    prepare();
    rig.game.save_version = 1;
    OPEN("--language", "en");
    assert_string_equal(says("Play"), "Play");
    prepare();
    rig.game.save_version = 1;
    OPEN(NULL);
    assert_string_equal(says("Play"), "开始");
    assert_true(pogo_app_set_language(rig.app, NULL));
    assert_string_equal(says("Play"), "Play");
}

TEST(only_a_window_follows_the_system_and_only_into_the_games_languages) {
    NEEDS_POSIX("Windows does not take its locale from LANG");
    static const struct {
        const char *locale;
        bool has_window;
        bool has_tables;
        const char *paused;
    } CASES[] = {
        {"zh_CN.UTF-8", true, true, "已暂停"},
        {"zh_TW.UTF-8", true, true, "Paused"},
        {"zh_CN.UTF-8", true, false, "Paused"},
        {"zh_CN.UTF-8", false, true, "Paused"},
    };
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        set_locale(CASES[i].locale);
        prepare();
        rig.has_window = CASES[i].has_window;
        rig.game.assets = CASES[i].has_tables ? scratch_assets : NULL;
        OPEN("--renderer", "cpu");
        assert_string_equal(says("Paused"), CASES[i].paused);
    }
    set_locale("C.UTF-8");
}

TEST(the_flag_names_the_languages_that_there_are_and_changes_no_result) {
    const run_result refused = RUN(WALKER, "--headless", "--language", "fr");
    assert_int_equal(refused.status, 2);
    assert_contains(refused.err, "not in \"fr\", only in en");
    const run_result chinese = RUN(WALKER, "--headless", "--ticks=60", "--language=zh_CN");
    assert_contains(chinese.out, "tick=60");
    assert_string_equal(chinese.out, RUN(WALKER, "--headless", "--ticks=60").out);
}

TEST(buttons_are_named_in_the_language) {
    prepare();
    OPEN("--language", "zh-CN");
    assert_string_equal(pogo_app_button_label(rig.app, POGO_KEY_SPACE).text, "空格");
    assert_string_equal(pogo_app_button_label(rig.app, POGO_PAD_SOUTH).text, "手柄 A");
    assert_string_equal(pogo_app_button_label(rig.app, POGO_KEY_HOME).text, "Home");
    assert_string_equal(pogo_app_button_label(rig.app, POGO_KEY_PAGE_UP).text, "Page Up");
}

TEST(a_saved_table_is_reloaded_and_a_broken_one_is_not) {
    prepare();
    OPEN("--language", "zh-CN");
    scratch_text("assets/lang/zh-CN.json", "{\"Play\": ");
    run_frames(30);
    assert_string_equal(says("Play"), "开始");
    assert_contains(rig.app->status.reload_error.message, "zh-CN.json:1");
    scratch_text("assets/lang/zh-CN.json", "{\"Play\": \"玩\"}");
    run_frames(30);
    assert_string_equal(says("Play"), "玩");
    assert_string_equal(rig.app->status.reload_error.message, "");
}

TEST(a_menu_translates_its_labels) {
    prepare();
    scratch_text("assets/lang/de.json", "{\"Resume\": \"Weiter\"}");
    OPEN(NULL);
    tap(POGO_KEY_P);
    pogo_image *english = take_picture();
    assert_true(pogo_app_set_language(rig.app, "de"));
    pogo_image *german = take_picture();
    assert_true(pixels_differing(english, german, 0) > 0);
    pogo_image_free(english);
    pogo_image_free(german);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_choice_is_saved_and_the_flag_outweighs_it),
        cmocka_unit_test(only_a_window_follows_the_system_and_only_into_the_games_languages),
        cmocka_unit_test(the_flag_names_the_languages_that_there_are_and_changes_no_result),
        cmocka_unit_test(buttons_are_named_in_the_language),
        cmocka_unit_test(a_saved_table_is_reloaded_and_a_broken_one_is_not),
        cmocka_unit_test(a_menu_translates_its_labels),
    };
    return cmocka_run_group_tests(tests, NULL, rig_close);
}
