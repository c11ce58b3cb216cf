// Settings by name, from a command line and from a hero file.
#include "support/allocations.h"
#include "support/test.h"

#include <pogo/controller.h>

static bool parse(pogo_controller_settings *settings, const char *text, pogo_error *error) {
    return pogo_controller_settings_parse(settings, text, strlen(text), "hero.txt", error);
}

TEST(the_defaults_are_the_documented_ones) {
    const pogo_controller_settings usual = pogo_controller_defaults();
    assert_true(usual.width == 0.75f && usual.height == 0.875f && usual.run_speed == 8);
    assert_true(usual.jump_height == 3.5f && usual.time_to_apex == 0.36f);
    assert_true(usual.ladders && !usual.wall_jump && !usual.dash && usual.air_jumps == 0);
}

TEST(a_hero_file_is_read_however_it_was_saved) {
    pogo_controller_settings settings = pogo_controller_defaults();
    assert_true(parse(&settings,
                      "\xEF\xBB\xBF# A light hero\r\n\r\n  Jump-Height\t= 4.25  # tiles\r\n"
                      "wall jump=YES\r\xC2\xA0\nair_jumps\xC2\xA0 =\xC2\xA0 2.0\xC2\xA0",
                      NULL));
    assert_true(settings.jump_height == 4.25f && settings.wall_jump && settings.air_jumps == 2);
    assert_true(pogo_controller_settings_parse(&settings, NULL, 0, "empty", NULL));
}

TEST(a_bad_line_is_named_and_changes_nothing) {
    const char *cases[][2] = {
        {"dash=on\n\nrun_speed 9", "hero.txt:3: expected a setting as name=value"},
        {"dash=on\njump_height=3,5", "hero.txt:2: jump_height must be a number from 0.0625 to 64"},
        {"jump_height=-1", "not \"-1\""},
        {"jump_height=1e300", "not \"1e300\""},
        {"jump_height=", "not \"\""},
        {"air_jumps=1.5", "a whole number"},
        {"dash=maybe", "dash must be true or false"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pogo_controller_settings settings = pogo_controller_defaults();
        pogo_error error;
        assert_false(parse(&settings, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
        assert_false(settings.dash);
    }
}

TEST(a_wrong_name_gets_the_nearest_or_every_right_one) {
    pogo_controller_settings settings = pogo_controller_defaults();
    pogo_error error;
    assert_false(pogo_controller_settings_assign(&settings, "jump_hieght=2", &error));
    assert_contains(error.message, "\"jump_hieght\"; did you mean jump_height?");
    assert_false(pogo_controller_settings_assign(&settings, "bounce=2", &error));
    for (size_t i = 0; pogo_setting_at(i); i++) {
        assert_contains(error.message, pogo_setting_at(i)->name);
    }
}

TEST(each_setting_can_be_set_and_counts_in_the_hash) {
    pogo_controller_settings settings = pogo_controller_defaults();
    for (size_t i = 0; pogo_setting_at(i); i++) {
        const pogo_setting *setting = pogo_setting_find(pogo_setting_at(i)->name, NULL);
        const uint64_t before = pogo_controller_settings_hash(&settings);
        const bool at_least = pogo_setting_get(setting, &settings) == setting->least;
        const float value = at_least ? setting->most : setting->least;
        assert_false(pogo_setting_set(setting, &settings, NAN, NULL));
        assert_true(pogo_setting_set(setting, &settings, value, NULL));
        assert_true(pogo_setting_get(setting, &settings) == value);
        assert_true(pogo_controller_settings_hash(&settings) != before);
    }
}

static bool create_controller(void *settings, pogo_error *error) {
    pogo_controller *controller = pogo_controller_create(settings, error);
    const bool created = controller != NULL;
    pogo_controller_free(controller);
    return created;
}

TEST(a_controller_checks_its_settings_and_its_memory) {
    pogo_controller_settings settings = pogo_controller_defaults();
    fail_each_allocation(create_controller, &settings);
    settings.time_to_apex = 0;
    pogo_error error;
    assert_false(create_controller(&settings, &error));
    assert_contains(error.message, "time_to_apex");
}

TEST(settings_filled_in_by_a_program_of_the_first_release_mean_and_hash_the_same) {
    pogo_controller_settings whole = pogo_controller_defaults();
    assert_true(parse(&whole, "dash = on\njump_height = 4.5", NULL));
    pogo_controller_settings earlier = {0};
    memcpy(&earlier, &whole, offsetof(pogo_controller_settings, hatches));
    assert_int_equal(pogo_controller_settings_hash(&whole), UINT64_C(0x7d27e0e916cdf8e8));
    assert_int_equal(pogo_controller_settings_hash(&earlier), UINT64_C(0x7d27e0e916cdf8e8));
    pogo_controller *controller = pogo_controller_create(&earlier, NULL);
    assert_near(pogo_controller_describe(controller)->swim_speed, whole.swim_speed, 0);
    pogo_controller_free(controller);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_the_documented_ones),
        cmocka_unit_test(a_hero_file_is_read_however_it_was_saved),
        cmocka_unit_test(a_bad_line_is_named_and_changes_nothing),
        cmocka_unit_test(a_wrong_name_gets_the_nearest_or_every_right_one),
        cmocka_unit_test(each_setting_can_be_set_and_counts_in_the_hash),
        cmocka_unit_test(a_controller_checks_its_settings_and_its_memory),
        cmocka_unit_test(
            settings_filled_in_by_a_program_of_the_first_release_mean_and_hash_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
