// A hero given as his game's source gives him.
#include <pogo/platformer.h>

#include <stdio.h>

#include "support/stage.h"
#include "support/test.h"

#define PLAIN_LEVEL "S.E\n###\n" // with tiles of 16 pixels

typedef struct outcome {
    bool is_read;
    pogo_controller_settings hero;
    pogo_error error;
} outcome;

static outcome read_on(const pogo_level *level, const char *lines, const char *added) {
    char text[512];
    snprintf(text, sizeof text, "[hero]\n%s", lines);
    outcome got = {0};
    pogo_platformer_options rules = {0};
    pogo_project *project =
        pogo_project_create_from_text(text, strlen(text), "pogo.ini", &got.error);
    got.is_read = project &&
                  pogo_project_add_hero(project, added, strlen(added), "--set", &got.error) &&
                  pogo_platformer_read_project(project, level, &rules, &got.error);
    if (got.is_read) {
        got.hero = *rules.settings;
    }
    pogo_project_free(project);
    return got;
}

static outcome read_lines(const char *lines, const char *added) {
    pogo_level *level =
        pogo_level_create_from_text(PLAIN_LEVEL, strlen(PLAIN_LEVEL), "a.txt", NULL);
    const outcome got = read_on(level, lines, added);
    pogo_level_free(level);
    return got;
}

static pogo_controller_settings hero_of(const char *lines, const char *added) {
    const outcome got = read_lines(lines, added);
    if (!got.is_read) {
        fail_msg("%s", got.error.message);
    }
    return got.hero;
}

// In pixels and frames.
typedef struct engine {
    double gravity;
    double velocity;
    double run;
    bool moves_first;
} engine;

// The usual loop. Gives how far across and how high a jump goes, in pixels.
static pogo_vec2 jump_in(engine game) {
    double height = 0;
    double top = 0;
    double across = 0;
    for (double velocity = game.velocity; across == 0 || height > 0; across += game.run) {
        velocity -= game.moves_first && across == 0 ? 0 : game.gravity;
        height += velocity;
        top = fmax(top, height);
    }
    return (pogo_vec2){(float)across, (float)top};
}

static pogo_vec2 jump_of(pogo_controller_settings hero, float tile) {
    pogo_vec2 points[256];
    pogo_controller *controller = pogo_controller_create(&hero, NULL);
    const size_t count = pogo_controller_arc(controller, &(pogo_arc_options){.standing = true},
                                             points, COUNT_OF(points));
    float top = 0;
    for (size_t i = 0; i < count; i++) {
        top = fmaxf(top, -points[i].y);
    }
    pogo_controller_free(controller);
    return (pogo_vec2){points[count - 1].x * tile, top * tile};
}

TEST(he_jumps_as_high_and_as_far_as_in_a_plain_engine) {
    static const struct {
        const char *lines;
        engine game;
        float tile;
    } cases[] = {
        {"gravity = 980 px/s2\njump_velocity = -300 px/s\nrun_speed = 130 px/s",
         {980 / 3600.0, 5, 130 / 60.0, false},
         16},
        {"gravity=980px/s^2\njump_velocity=300px/s\nrun_speed=130px/s\ngravity_first=no",
         {980 / 3600.0, 5, 130 / 60.0, true},
         16},
        {"jump velocity = 20 px/frame\ngravity = -1 px/frame/frame\nrun speed = 5 px/frame\n"
         "tile_size = 64",
         {1, 20, 5, false},
         64},
        {"gravity = 0.7 px/frame²\njump_velocity = -9 px/frame\nrun_speed = 3 px/frame\n"
         "[units]\nframe_rate = 30",
         {0.7, 9, 3, false},
         16},
        {"gravity = 36 tiles/s2\njump_velocity = 15 tiles/s\nrun_speed = 6",
         {0.16, 4, 1.6, false},
         16},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const pogo_vec2 wanted = jump_in(cases[i].game);
        const pogo_vec2 found = jump_of(hero_of(cases[i].lines, ""), cases[i].tile);
        assert_near(found.y, wanted.y, 0.05);
        assert_near(found.x, wanted.x, cases[i].game.run + 0.05);
    }
}

#define SOURCE "gravity = 1 px/frame2\njump_velocity = -10 px/frame\n" // 45 pixels high

TEST(gravity_turns_the_extras_off_unless_they_are_asked_for) {
    const pogo_controller_settings hero =
        hero_of("coyote_time = 6 frames\n" SOURCE "width = 12 px\n", "fall_gravity=2");
    assert_near(hero.coyote_time, 0.1, 1e-6);
    assert_near(hero.fall_gravity, 2, 0);
    assert_near(hero.width, 0.75, 0);
    assert_near(hero.jump_buffer_time, 0, 0);
    assert_near(hero.corner_correction, 0, 0);
    assert_near(hero.release_gravity, 1, 0);
    assert_near(hero.apex_gravity, 1, 0);
    assert_near(hero.max_fall_speed, 0, 0);
    assert_near(hero_of("width = 12 px", "").coyote_time, pogo_controller_defaults().coyote_time,
                0);
}

TEST(a_later_line_changes_one_thing_and_keeps_the_rest) {
    const double gravity = 60.0 * 60 / 16;
    pogo_controller_settings hero = hero_of(SOURCE, "jump_velocity=12px/frame");
    assert_near(hero.jump_height, 66 / 16.0, 1e-6);
    assert_near(2 * hero.jump_height / pow(hero.time_to_apex, 2), gravity, 1e-3);
    hero = hero_of(SOURCE, "jump_height=5");
    assert_near(hero.jump_height, 5, 0);
    assert_near(2 * hero.jump_height / pow(hero.time_to_apex, 2), gravity, 1e-3);
    hero = hero_of(SOURCE, "time_to_apex=0.5");
    assert_near(hero.jump_height, 45 / 16.0, 1e-6);
    assert_near(hero.time_to_apex, 0.5, 0);
    assert_near(hero_of("", SOURCE).jump_height, 45 / 16.0, 1e-6);
}

TEST(a_levels_own_properties_come_between_the_file_and_the_flags) {
    stage play = stage_open("<map orientation='orthogonal' width='1' height='1' tilewidth='32' "
                            "tileheight='8'>" PROPERTIES(
                                NUMBER("hero_air_jumps", 2) NUMBER("hero_jump_height", 9)) "</map>",
                            NULL);
    const outcome got =
        read_on(play.level, SOURCE "air_jumps = 1\nwidth = 16 px\nheight = 16 px", "");
    assert_int_equal(got.hero.air_jumps, 2);
    assert_near(got.hero.jump_height, 9, 0);
    assert_near(got.hero.width, 0.5, 0);
    assert_near(got.hero.height, 2, 0);
    assert_int_equal(read_on(play.level, "air_jumps = 1", "air_jumps=3").hero.air_jumps, 3);
    stage_close(&play);
}

TEST(a_number_that_could_be_misread_is_refused) {
    static const struct {
        const char *lines;
        const char *added;
        const char *message;
    } cases[] = {
        {"gravity = 980", "", "pogo.ini:2: gravity must be a number and its unit (px/s2,"},
        {"run_speed = 130\n" SOURCE, "", "pogo.ini:2: run_speed needs its unit (px/s,"},
        {"", SOURCE "coyote_time = 3", "--set:3: coyote_time needs its unit (s or frames)"},
        {"run_speed = 2 px", "", "a unit may follow it: px/s, px/frame or tiles/s"},
        {"run_speed = 2 px/s2", "", "run_speed must be a number"},
        {"run_speed = 1,5 px/frame", "", "run_speed must be a number"},
        {"fall_gravity = 2 px/s2", "", "fall_gravity must be a number"},
        {"jump_velocity = 300 px/s", "", "pogo.ini:2: jump_velocity needs gravity too"},
        {"gravity = 0 px/s2", "", "gravity must not be 0"},
        {"gravity = 0.5 px/s2\njump_velocity = 10 px/frame", "",
         "pogo.ini:3: jump_velocity is out of range, so look at the units"},
        {"gravity = 1e-300 px/s2\njump_velocity = 1e300 px/s", "", "out of range"},
        {"", "width=1000px", "--set: width is out of range"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const outcome got = read_lines(cases[i].lines, cases[i].added);
        assert_false(got.is_read);
        assert_contains(got.error.message, cases[i].message);
    }
    assert_contains(read_on(NULL, "width = 8 px", "").error.message, "give tile_size");
    assert_near(read_on(NULL, "width = 8 px\ntile_size = 32", "").hero.width, 0.25, 0);
}

TEST(lines_that_fail_add_nothing) {
    static const char lines[] = "air_jumps = 1\nwidth = wide\n";
    pogo_platformer_options rules = {0};
    pogo_project *project = pogo_project_create_from_text(NULL, 0, NULL, NULL);
    assert_false(pogo_project_add_hero(project, lines, strlen(lines), "hero.txt", NULL));
    assert_true(pogo_platformer_read_project(project, NULL, &rules, NULL));
    assert_int_equal(rules.settings->air_jumps, 0);
    pogo_project_free(project);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_jumps_as_high_and_as_far_as_in_a_plain_engine),
        cmocka_unit_test(gravity_turns_the_extras_off_unless_they_are_asked_for),
        cmocka_unit_test(a_later_line_changes_one_thing_and_keeps_the_rest),
        cmocka_unit_test(a_levels_own_properties_come_between_the_file_and_the_flags),
        cmocka_unit_test(a_number_that_could_be_misread_is_refused),
        cmocka_unit_test(lines_that_fail_add_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
