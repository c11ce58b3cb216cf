// Stock properties whose values cannot be read.
#include "support/stage.h"
#include "support/test.h"

#define THING(type, list) OBJECT("type='" type "'", 80, 128, 16, 16, PROPERTIES(list))

TEST(an_unreadable_value_is_an_error_that_names_the_thing_the_property_and_the_value) {
    static const char *const cases[][2] = {
        {THING("spring", TEXT("height", "12,5")),
         "the spring at tile 5,8: property height: it must be a number, such as 2 or 2.5, "
         "not \"12,5\""},
        {THING("spring' name='Big", TEXT("Height", "12 tiles")),
         "the spring \"Big\" at tile 5,8: property Height:"},
        {THING("spring", BOOL("height", true)), "not true"},
        {THING("spring", LINK("height", 1)), "of another type"},
        {THING("lift", TEXT("speed", "fast")), "not \"fast\""},
        {THING("lift", TEXT("change_y", "up")), "property change_y"},
        {THING("enemy", TEXT("pause", "1s")), "property pause"},
        {THING("wall", TEXT("dx", "3,5")), "property dx"},
        {THING("saw", NUMBER("dy", 2) TEXT("speed", "fast")), "property speed"},
        {THING("enemy", TEXT("stompable", "never")), "must be true or false, not \"never\""},
        {THING("door", NUMBER("locked", 0)), "must be true or false, not 0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage play = stage_open_room(cases[i][0], NULL);
        assert_null(play.rules);
        assert_contains(play.error.message, cases[i][1]);
        stage_close(&play);
    }
}

TEST(a_value_that_is_spelt_out_blank_or_never_read_is_no_error) {
    static const char *const things[] = {
        THING("spring", TEXT("height", " 12.5")), THING("spring", TEXT("height", "")),
        THING("enemy", TEXT("flying", "true")),   THING("enemy", TEXT("height", "tall")),
        THING("wall", TEXT("speed", "slippery")), THING("tree", TEXT("dx", "some")),
        THING("fan", TEXT("speed", "high")),
    };
    const pogo_platformer_options options = {.kinds = &(pogo_thing_kind){.name = "fan"},
                                             .kind_count = 1};
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        stage play = stage_open_room(things[i], &options);
        assert_non_null(play.rules);
        stage_close(&play);
    }
}

TEST(a_hero_setting_of_the_level_is_held_to_the_same) {
    static const char *const cases[][2] = {
        {PROPERTIES(TEXT("hero_dash", "ture")),
         "hero_dash: it must be true or false, not \"ture\""},
        {PROPERTIES(TEXT("hero_run_speed", "7,5")), "not \"7,5\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage play = stage_open_map("", cases[i][0], NULL);
        pogo_controller_settings settings = pogo_controller_defaults();
        assert_false(pogo_platformer_read_settings(play.level, &settings, &play.error));
        assert_contains(play.error.message, cases[i][1]);
        stage_close(&play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            an_unreadable_value_is_an_error_that_names_the_thing_the_property_and_the_value),
        cmocka_unit_test(a_value_that_is_spelt_out_blank_or_never_read_is_no_error),
        cmocka_unit_test(a_hero_setting_of_the_level_is_held_to_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
