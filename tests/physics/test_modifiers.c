// Water, ice, conveyors, wind, knock-back and a game's own moves.
#include "scene.h"
#include "support/test.h"

#define V(x, y) pogo_vec2_make(x, y)

// Its surface is one tile below the bank.
static void open_pool(scene *stage, float x, float y, const char *settings) {
    scene_open(stage,
               "........|........|........|.....###|.....###|.....###|.....###|.....###|"
               ".....###|.....###|.....###|########|",
               NULL, 0);
    stage->water_level = 4;
    scene_place_hero(stage, x, y, settings);
}

static void open_floor(scene *stage, const char *settings) {
    scene_open(stage, "..............................|##############################|", NULL, 0);
    scene_place_hero(stage, 15, 1, settings);
}

TEST(water_breaks_a_fall_and_he_sinks_swims_and_strokes) {
    scene stage;
    open_pool(&stage, 1, -5, "");
    scene_hold_until(&stage, 0, POGO_HERO_SPLASHED);
    assert_int_equal(scene_hold(&stage, 0, 30), 0);
    assert_true(scene_feet(&stage).y < 7);
    assert_int_equal(scene_pose(&stage), POGO_POSE_SWIM);
    assert_near(scene_velocity(&stage).y, 2, 0.01);
    scene_hold(&stage, RIGHT | DOWN, 25);
    assert_near(pogo_vec2_distance(scene_velocity(&stage), V(5, 5)), 0, 0.01);

    const float depth = stage.highest = scene_feet(&stage).y;
    assert_int_equal(scene_hold(&stage, JUMP, 40), POGO_HERO_STROKED);
    assert_near(depth - stage.highest, 1, 0.2);
    scene_close(&stage);
}

TEST(up_floats_him_at_the_surface_with_no_splashing) {
    scene stage;
    open_pool(&stage, 1, 8, "");
    scene_hold(&stage, UP, 1);
    assert_int_equal(scene_hold(&stage, UP, 300), 0);
    assert_near(stage.modifiers.submerged, 0.7, 0.01);
    scene_close(&stage);
}

TEST(a_leap_reaches_a_bank_one_tile_high_however_he_taps_and_whatever_his_jump) {
    const char *heroes[] = {"", "height = 1.9", "jump_height = 1", "jump_height = 9"};
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        for (int32_t pause = 2; pause < 24; pause += 3) {
            scene stage;
            open_pool(&stage, 4, 8, heroes[i]);
            int32_t taps = 0;
            while (!(scene_hold(&stage, RIGHT | JUMP, 4) & POGO_HERO_JUMPED) &&
                   !(scene_hold(&stage, RIGHT, pause) & POGO_HERO_JUMPED)) {
                assert_true(++taps < 20);
            }
            scene_hold_until(&stage, RIGHT, POGO_HERO_LANDED);
            assert_near(scene_feet(&stage).y, 3, 0);
            assert_true(stage.highest > 1.5f);
            scene_close(&stage);
        }
    }
}

static float stopping_distance(float slip, const char *settings) {
    scene stage;
    open_floor(&stage, settings);
    scene_hold(&stage, RIGHT, 10);
    stage.modifiers.slip = slip;
    const float start = scene_feet(&stage).x;
    scene_hold(&stage, 0, 90);
    assert_int_equal(scene_pose(&stage), POGO_POSE_IDLE);
    scene_close(&stage);
    return scene_feet(&stage).x - start;
}

TEST(ice_lengthens_a_stop_even_for_a_hero_who_stops_at_once) {
    assert_near(stopping_distance(0, ""), 0.2, 0.05);
    assert_near(stopping_distance(0.9f, ""), 2.6, 0.05);
    assert_near(stopping_distance(0.9f, "ground_deceleration = 0"), 2.6, 0.05);
}

TEST(a_conveyor_carries_him_and_lends_a_jump_its_speed) {
    scene stage;
    open_floor(&stage, "");
    stage.modifiers.conveyor = 3;
    scene_hold(&stage, 0, 60);
    assert_near(scene_feet(&stage).x, 18, 0.001);
    assert_int_equal(scene_pose(&stage), POGO_POSE_IDLE);
    const int32_t ticks = scene_hold_until(&stage, JUMP, POGO_HERO_LANDED);
    assert_near(scene_feet(&stage).x, 18 + 3.0 * ticks / 60, 0.001);
    assert_near(scene_velocity(&stage).x, 0, 0);
    scene_close(&stage);
}

TEST(against_a_wall_a_current_neither_pins_him_nor_shakes_him) {
    scene stage;
    open_floor(&stage, "");
    stage.modifiers.conveyor = 5;
    scene_hold(&stage, 0, 200);
    assert_near(scene_feet(&stage).x, 29.625, 0);
    scene_hold(&stage, LEFT, 60);
    assert_near(scene_feet(&stage).x, 26.8, 0.05);
    stage.modifiers.conveyor = -5;
    scene_hold(&stage, RIGHT, 120);
    for (int tick = 0; tick < 10; tick++) {
        scene_hold(&stage, RIGHT, 1);
        assert_near(scene_feet(&stage).x, 29.625, 0);
    }
    scene_close(&stage);
}

TEST(wind_pushes_on_either_axis) {
    scene stage;
    open_floor(&stage, "");
    stage.modifiers.wind = V(-2, 0);
    scene_hold(&stage, JUMP, 60);
    assert_near(scene_feet(&stage).x, 13, 0.001);

    stage.modifiers.wind = V(0, 4);
    stage.highest = 1;
    scene_hold(&stage, 0, 1);
    scene_hold_until(&stage, JUMP, POGO_HERO_LANDED);
    assert_near(1 - stage.highest, 2.3, 0.2);

    stage.modifiers.wind = V(0, -7);
    scene_hold(&stage, 0, 60);
    assert_near(scene_velocity(&stage).y, -7, 0.01);
    assert_near(scene_feet(&stage).y, -5.6, 0.2);
    pogo_hero_launch(&stage.hero, V(0, 22), 0);
    scene_hold(&stage, 0, 12);
    assert_true(scene_velocity(&stage).y < 0);
    scene_close(&stage);
}

TEST(knock_back_stops_jumps_and_dashes_and_a_launch_does_not) {
    scene stage;
    open_floor(&stage, "air_jumps = 1\ndash = on");
    pogo_hero_launch(&stage.hero, V(-6, -5), 0.5f);
    assert_true(scene_hold(&stage, JUMP, 1) & POGO_HERO_AIR_JUMPED);

    scene_place_hero(&stage, 15, 1, "air_jumps = 1\ndash = on");
    pogo_hero_knock_back(&stage.hero, V(-6, -5), 0.5f);
    stage.modifiers.pose = POGO_POSE_CUSTOM;
    for (int tick = 0; tick < 30; tick++) {
        assert_int_equal(scene_pose(&stage), POGO_POSE_HURT);
        assert_false(scene_hold(&stage, tick % 2 ? 0 : JUMP | DASH | RIGHT, 1) &
                     ~(uint32_t)POGO_HERO_LANDED);
    }
    stage.modifiers.pose = 0;
    assert_int_equal(scene_pose(&stage), POGO_POSE_IDLE);
    assert_near(scene_feet(&stage).x, 13.9, 0.2);
    assert_true(scene_hold(&stage, JUMP, 1) & POGO_HERO_JUMPED);
    scene_close(&stage);
}

TEST(a_games_own_move_sets_the_way_and_the_controller_does_the_rest) {
    const pogo_pose hooked = POGO_POSE_CUSTOM + 3;
    scene stage;
    scene_open(&stage, "########|........|........|........|........|########|", NULL, 0);
    scene_place_hero(&stage, 1, 5, "");
    stage.modifiers = (pogo_hero_modifiers){.pose = hooked, .velocity = {6, -12}};
    assert_int_equal(scene_hold(&stage, LEFT | JUMP, 10), 0);
    assert_near(pogo_vec2_distance(scene_feet(&stage), V(2, 3)), 0, 0.001);
    assert_int_equal(scene_pose(&stage), hooked);
    const pogo_hero flying = stage.hero;
    scene_hold_until(&stage, 0, POGO_HERO_BUMPED);
    stage.modifiers.velocity = V(0, 20);
    scene_hold_until(&stage, 0, POGO_HERO_LANDED);
    assert_near(stage.report.landing_speed, 20, 0.01);
    assert_int_equal(scene_pose(&stage), hooked);

    stage.hero = flying;
    stage.modifiers = (pogo_hero_modifiers){0};
    scene_hold(&stage, RIGHT, 1);
    assert_int_equal(scene_pose(&stage), POGO_POSE_RISE);
    assert_true(scene_velocity(&stage).x > 6 && scene_velocity(&stage).y < -10);
    scene_close(&stage);
}

TEST(modifiers_that_are_no_numbers_or_absurd_do_no_harm) {
    const float values[] = {NAN, INFINITY, -INFINITY, 1e30f, -7};
    for (size_t i = 0; i < 2 * COUNT_OF(values); i++) {
        const float bad = values[i / 2];
        scene stage;
        open_floor(&stage, "");
        stage.modifiers = (pogo_hero_modifiers){
            bad, bad, bad, {bad, bad}, i % 2 ? POGO_POSE_LAST : 0, {bad, bad}};
        scene_hold(&stage, RIGHT, 5);
        scene_hold(&stage, JUMP, 5);
        assert_false(scene_is_in_solid(&stage));
        scene_close(&stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_breaks_a_fall_and_he_sinks_swims_and_strokes),
        cmocka_unit_test(up_floats_him_at_the_surface_with_no_splashing),
        cmocka_unit_test(a_leap_reaches_a_bank_one_tile_high_however_he_taps_and_whatever_his_jump),
        cmocka_unit_test(ice_lengthens_a_stop_even_for_a_hero_who_stops_at_once),
        cmocka_unit_test(a_conveyor_carries_him_and_lends_a_jump_its_speed),
        cmocka_unit_test(against_a_wall_a_current_neither_pins_him_nor_shakes_him),
        cmocka_unit_test(wind_pushes_on_either_axis),
        cmocka_unit_test(knock_back_stops_jumps_and_dashes_and_a_launch_does_not),
        cmocka_unit_test(a_games_own_move_sets_the_way_and_the_controller_does_the_rest),
        cmocka_unit_test(modifiers_that_are_no_numbers_or_absurd_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
