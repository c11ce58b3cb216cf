// `pogo check` warns of faults in what signs say, which play would show only to a player.
#include <stdio.h>
#include <string.h>

#include "support/files.h"
#include "support/process.h"
#include "support/test.h"

enum {
    MAP_SIZE = 1024,
};

static run_result check_sign(const char *property, const char *text) {
    char map[MAP_SIZE];
    snprintf(map, sizeof map,
             "<map orientation='orthogonal' width='8' height='4' tilewidth='16' tileheight='16'>"
             "<objectgroup><object type='Start' x='24' y='48'/><object type='Exit' x='99' y='40'/>"
             "<object type='Solid' x='0' y='48' width='128' height='16'/>"
             "<object type='Sign' x='64' y='48'><properties><property name='%s' value='%s'/>"
             "</properties></object></objectgroup></map>",
             property, text);
    const test_path level = scratch_text("signed.tmx", map);
    const run_result result =
        run_arguments((const char *[]){TEST_PROGRAM_DIR "/pogo", "check", level.text, NULL});
    assert_int_equal(result.status, 0);
    return result;
}

TEST(bad_markup_and_an_unknown_condition_are_warnings) {
    assert_contains(check_sign("text", "[color=mauve]Hi[/color]").err, "mauve");
    assert_contains(check_sign("text if lantern", "Hi").err, "property text if lantern");
}

TEST(a_sound_text_has_none) {
    assert_string_equal(check_sign("text if dash", "[button=jump] for [icon=coin]").err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bad_markup_and_an_unknown_condition_are_warnings),
        cmocka_unit_test(a_sound_text_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
