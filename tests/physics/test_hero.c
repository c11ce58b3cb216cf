// The controller's jump, run, ladders, optional abilities and impulses.
#include "scene.h"
#include "support/allocations.h"
#include "support/test.h"

#include <pogo/random.h>

#include <stdio.h>

static const char FLOOR[] = "....................|####################|";

static float jump_height(scene *stage, int32_t held_ticks, const char *settings) {
    scene_place_hero(stage, 1, 1, settings);
    scene_hold(stage, JUMP, held_ticks);
    scene_hold(stage, 0, 60);
    return 1 - stage->highest;
}

TEST(a_held_jump_has_the_height_and_time_asked_for_at_any_setting) {
    scene stage;
    scene_open(&stage, FLOOR, NULL, 0);
    pogo_random random = pogo_random_seed(5, 0);
    for (int32_t i = 0; i < 3000; i++) {
        const float height = i < 8 ? (i & 1 ? 64 : 0.0625f) : pogo_random_range(&random, 0.5f, 20);
        const float time = i < 8 ? (i & 2 ? 3 : 0.05f) : pogo_random_range(&random, 0.1f, 1);
        const float apex = i < 8 ? (i & 4 ? 1 : 0.1f) : pogo_random_range(&random, 0.1f, 1);
        char settings[128];
        snprintf(settings, sizeof settings,
                 "jump_height=%.9g\ntime_to_apex=%.9g\napex_gravity=%.9g", height, time, apex);
        scene_place_hero(&stage, 1, 1, settings);
        int32_t ticks = 0;
        for (; ticks == 0 || stage.hero.body.velocity_y < 0; ticks++) {
            scene_hold(&stage, JUMP, 1);
        }
        assert_true(1 - stage.highest >= height - UNIT);
        assert_near(1 - stage.highest, height, 1.0 / 64);
        assert_true(i < 8 || fabsf((float)(ticks - 1) - time * 60) < 2.5f);
    }
    scene_close(&stage);
}

TEST(letting_go_sooner_jumps_lower) {
    scene stage;
    scene_open(&stage, FLOOR, NULL, 0);
    assert_near(jump_height(&stage, 1, ""), 1.125, 0.125);
    for (int32_t ticks = 1; ticks < 20; ticks++) {
        assert_true(jump_height(&stage, ticks, "") < jump_height(&stage, ticks + 1, ""));
    }
    assert_near(jump_height(&stage, 1, "release_gravity = 1"), 3.5, 0.001);
    scene_close(&stage);
}

TEST(it_gathers_and_loses_speed_and_comes_to_the_same_bytes_at_rest) {
    scene stage;
    scene_open(&stage, FLOOR, NULL, 0);
    scene_place_hero(&stage, 1, 1, "air_jumps = 1\ndash = on");
    assert_int_equal(scene_hold(&stage, 0, 1), 0);
    pogo_hero resting = stage.hero;
    scene_hold(&stage, RIGHT, 2);
    assert_near(scene_velocity(&stage).x, 3, 0.01);
    assert_int_equal(pogo_hero_pose(&stage.hero), POGO_POSE_RUN);
    scene_hold(&stage, RIGHT, 4);
    assert_near(scene_velocity(&stage).x, 8, 0.001);
    scene_hold(&stage, JUMP, 3);
    assert_near(scene_velocity(&stage).x, 6 - 2 * 50 / 60.0, 0.01);
    assert_int_equal(pogo_hero_pose(&stage.hero), POGO_POSE_RISE);
    scene_hold(&stage, DASH, 12);
    scene_hold(&stage, JUMP, 3);
    scene_hold(&stage, 0, 60);
    resting.body.box = stage.hero.body.box;
    assert_memory_equal(&stage.hero, &resting, sizeof resting);
    scene_close(&stage);
}

TEST(a_fall_is_capped_faster_with_down_held_and_reports_how_hard_it_lands) {
    scene stage;
    scene_open(&stage, FLOOR, NULL, 0);
    scene_place_hero(&stage, 1, -60, "");
    scene_hold(&stage, DOWN, 40);
    assert_near(scene_velocity(&stage).y, 32, 0.001);
    assert_int_equal(pogo_hero_pose(&stage.hero), POGO_POSE_FALL);
    scene_hold_until(&stage, 0, POGO_HERO_LANDED);
    assert_near(stage.report.landing_speed, 22, 0.001);
    scene_place_hero(&stage, 1, -60, "max_fall_speed = 0");
    scene_hold_until(&stage, 0, POGO_HERO_LANDED);
    assert_near(stage.report.landing_speed,
                sqrtf(2 * 61 * pogo_controller_gravity(stage.controller)), 1);
    scene_close(&stage);
}

TEST(down_and_jump_drops_through_one_platform_but_not_solid_ground) {
    scene stage;
    scene_open(&stage, "......|------|------|######|", NULL, 0);
    scene_place_hero(&stage, 0.5f, 1, "");
    assert_int_equal(scene_hold(&stage, DOWN | JUMP | RIGHT, 25),
                     POGO_HERO_DROPPED | POGO_HERO_LANDED);
    assert_near(scene_feet(&stage).y, 2, 0);
    scene_place_hero(&stage, 0.5f, 3, "");
    assert_int_equal(scene_hold(&stage, DOWN | JUMP, 1), POGO_HERO_JUMPED);

    const pogo_solid *lift = scene_add_solid(&stage, (pogo_rect){0, -20, 6, 1},
                                             pogo_vec2_make(0, 9), POGO_SHAPE_ONE_WAY);
    scene_place_hero(&stage, 1, -20, "");
    assert_int_equal(scene_hold(&stage, DOWN | JUMP, 20), POGO_HERO_DROPPED);
    assert_true(stage.hero.body.box.bottom > lift->box.bottom);
    scene_close(&stage);
}

TEST(a_jump_from_a_platform_is_lent_its_speed_and_comes_down_on_it) {
    scene stage;
    scene_open(&stage, "....................|", NULL, 0);
    const pogo_solid *platform =
        scene_add_solid(&stage, (pogo_rect){0, 1, 2, 1}, pogo_vec2_make(6, -3), POGO_SHAPE_SOLID);
    scene_place_hero(&stage, 1, 1, "");
    scene_hold(&stage, JUMP, 1);
    assert_near(pogo_fixed_to_tiles(platform->box.top) - scene_feet(&stage).y, 0.35, 0.02);
    scene_hold_until(&stage, JUMP, POGO_HERO_LANDED);
    scene_hold(&stage, 0, 10);
    assert_near(scene_feet(&stage).x - pogo_fixed_to_tiles(platform->box.left), 1, 0.001);
    scene_close(&stage);
}

static const char LADDER[] = ".....|##H##|..H..|..H..|#####|";

TEST(a_ladder_is_climbed_through_a_floor_stood_on_and_climbed_down) {
    scene stage;
    scene_open(&stage, LADDER, NULL, 0);
    scene_place_hero(&stage, 1.9f, 4, "");
    assert_int_equal(scene_hold(&stage, UP, 10), POGO_HERO_GRABBED);
    scene_hold(&stage, 0, 30);
    assert_int_equal(pogo_hero_pose(&stage.hero), POGO_POSE_CLIMB);
    assert_near(scene_feet(&stage).y, 3, 0.001);
    assert_int_equal(scene_hold(&stage, UP, 40), 0);
    assert_near(stage.highest, 1, 0);
    assert_int_equal(pogo_hero_pose(&stage.hero), POGO_POSE_IDLE);
    scene_hold(&stage, RIGHT, 4);
    assert_int_equal(scene_hold(&stage, DOWN, 50), POGO_HERO_GRABBED);
    assert_near(scene_feet(&stage).x, 2.5, 0);
    assert_near(scene_feet(&stage).y, 4, 0);
    assert_int_equal(pogo_hero_pose(&stage.hero), POGO_POSE_IDLE);
    scene_close(&stage);
}

TEST(a_ladder_is_left_by_a_jump_a_drop_or_its_side) {
    scene stage;
    scene_open(&stage, LADDER, NULL, 0);
    const uint32_t ways[] = {UP | JUMP, DOWN | JUMP, LEFT};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        scene_place_hero(&stage, 2.5f, 4, "");
        scene_hold(&stage, UP, 10);
        scene_hold(&stage, ways[i], ways[i] == LEFT ? 8 : 3);
        assert_int_equal(pogo_hero_pose(&stage.hero), i == 0 ? POGO_POSE_RISE : POGO_POSE_FALL);
    }
    scene_place_hero(&stage, 2.5f, 4, "ladders = off");
    scene_hold(&stage, UP, 10);
    assert_near(stage.highest, 4, 0);
    scene_close(&stage);
}

TEST(air_jumps_are_counted_and_come_back_on_landing) {
    scene stage;
    scene_open(&stage, FLOOR, NULL, 0);
    scene_place_hero(&stage, 1, 1, "air_jumps = 2");
    for (int32_t round = 0; round < 2; round++) {
        for (int32_t press = 0; press < 4; press++) {
            const uint32_t events = scene_hold(&stage, JUMP, 21) | scene_hold(&stage, 0, 1);
            assert_int_equal((events & POGO_HERO_AIR_JUMPED) != 0, press == 1 || press == 2);
        }
        scene_hold_until(&stage, 0, POGO_HERO_LANDED);
        assert_near(1 - stage.highest, 10.5, 0.05);
    }
    scene_close(&stage);
}

TEST(a_wall_is_slid_down_and_climbed_but_the_edge_of_the_grid_is_not) {
    const pogo_shape wall = {.flags = POGO_SHAPE_SOLID, .box = {5, -50, 1, 51}};
    scene stage;
    scene_open(&stage, FLOOR, &wall, 1);
    scene_place_hero(&stage, 4.625f, -10, "wall_jump = on");
    scene_hold(&stage, RIGHT, 30);
    assert_int_equal(pogo_hero_pose(&stage.hero), POGO_POSE_SLIDE);
    assert_near(scene_velocity(&stage).y, 4, 0.001);
    for (int32_t i = 0; i < 4; i++) {
        assert_true(scene_hold(&stage, RIGHT | JUMP, 34) & POGO_HERO_WALL_JUMPED);
        scene_hold(&stage, RIGHT, 1);
    }
    assert_true(stage.highest < -16);
    scene_place_hero(&stage, 0.375f, -10, "wall_jump = on");
    assert_int_equal(scene_hold(&stage, LEFT | JUMP, 10), 0);
    assert_int_equal(pogo_hero_pose(&stage.hero), POGO_POSE_FALL);
    scene_close(&stage);
}

TEST(a_dash_goes_its_distance_in_eight_directions_once_between_landings) {
    scene stage;
    scene_open(&stage, FLOOR, NULL, 0);
    const uint32_t aims[] = {RIGHT, RIGHT | DOWN, DOWN, DOWN | LEFT,
                             LEFT,  LEFT | UP,    UP,   UP | RIGHT};
    for (size_t i = 0; i < COUNT_OF(aims); i++) {
        scene_place_hero(&stage, 10, -20, "dash = on");
        assert_int_equal(scene_hold(&stage, aims[i] | DASH, 8), POGO_HERO_DASHED);
        assert_int_equal(pogo_hero_pose(&stage.hero), POGO_POSE_DASH);
        scene_hold(&stage, 0, 1);
        assert_near(scene_feet(&stage).x, 10 + 4 * cos((double)i * M_PI / 4), 0.001);
        assert_near(scene_feet(&stage).y, -20 + 4 * sin((double)i * M_PI / 4), 0.001);
        scene_hold(&stage, 0, 10);
        assert_int_equal(scene_hold(&stage, DASH, 1), 0);
        scene_hold_until(&stage, 0, POGO_HERO_LANDED);
        assert_int_equal(scene_hold(&stage, DASH, 1), POGO_HERO_DASHED);
    }
    scene_place_hero(&stage, 10, 1, "");
    assert_int_equal(scene_hold(&stage, DASH, 1), 0);
    scene_close(&stage);
}

TEST(a_spring_reaches_its_height_and_knock_back_takes_the_steering) {
    scene stage;
    scene_open(&stage, FLOOR, NULL, 0);
    for (uint32_t held = 0; held <= JUMP; held += JUMP) {
        scene_place_hero(&stage, 10, 1, "");
        scene_hold(&stage, 0, 1);
        pogo_hero_bounce(&stage.hero, stage.controller, 7);
        assert_int_equal(scene_hold(&stage, held, 50), 0);
        assert_near(1 - stage.highest, 7, 0.01);
    }
    pogo_hero_launch(&stage.hero, pogo_vec2_make(-12, -5), 0.1f);
    scene_hold(&stage, RIGHT, 6);
    assert_near(scene_velocity(&stage).x, -12, 0.001);
    scene_hold(&stage, RIGHT, 1);
    assert_true(scene_velocity(&stage).x > -11.5f);
    scene_close(&stage);
}

TEST(the_arc_and_the_reach_are_those_of_a_real_jump) {
    scene stage;
    scene_open(&stage, FLOOR, NULL, 0);
    scene_place_hero(&stage, 1, 1, "");
    scene_hold(&stage, RIGHT, 10);
    const size_t allocations = allocations_made();
    const pogo_vec2 start = scene_feet(&stage);
    pogo_vec2 arc[64];
    const size_t count = pogo_controller_arc(stage.controller, NULL, arc, COUNT_OF(arc));
    assert_int_equal(pogo_controller_arc(stage.controller, NULL, NULL, 0), count);
    for (size_t i = 0; i + 1 < count; i++) {
        assert_true(pogo_vec2_equal(pogo_vec2_add(start, arc[i]), scene_feet(&stage)));
        scene_hold(&stage, RIGHT | JUMP, 1);
    }
    assert_int_equal(stage.report.events, POGO_HERO_LANDED);
    assert_near(pogo_controller_reach(stage.controller, 0), scene_feet(&stage).x - start.x, 0);
    assert_near(pogo_controller_reach(stage.controller, 0), 8 * 2 * 0.36, 0.15);
    assert_near(pogo_controller_reach(stage.controller, 3.5f), 8 * 0.36, 2 * 8 / 60.0);
    assert_near(pogo_controller_reach(stage.controller, 3.51f), -1, 0);
    assert_int_equal(allocations_made(), allocations);
    scene_close(&stage);
}

TEST(a_key_merges_only_heroes_that_are_nearly_alike) {
    const pogo_hero hero = {.body = pogo_body_make(pogo_vec2_make(2.5f, 1), pogo_vec2_make(1, 1))};
    pogo_hero other = hero;
    other.body.box = pogo_box_move(hero.body.box, POGO_FIXED_ONE / 8, 0);
    assert_true(pogo_hero_key(&hero, 2, 4) == pogo_hero_key(&other, 2, 4));
    assert_true(pogo_hero_key(&hero, 3, 4) != pogo_hero_key(&other, 3, 4));
    other.air_jumps_used = 1;
    assert_true(pogo_hero_key(&hero, 2, 4) != pogo_hero_key(&other, 2, 4));
    other = hero;
    other.facing = -1;
    assert_true(pogo_hero_key(&hero, 16, 16) != pogo_hero_key(&other, 16, 16));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_held_jump_has_the_height_and_time_asked_for_at_any_setting),
        cmocka_unit_test(letting_go_sooner_jumps_lower),
        cmocka_unit_test(it_gathers_and_loses_speed_and_comes_to_the_same_bytes_at_rest),
        cmocka_unit_test(a_fall_is_capped_faster_with_down_held_and_reports_how_hard_it_lands),
        cmocka_unit_test(down_and_jump_drops_through_one_platform_but_not_solid_ground),
        cmocka_unit_test(a_jump_from_a_platform_is_lent_its_speed_and_comes_down_on_it),
        cmocka_unit_test(a_ladder_is_climbed_through_a_floor_stood_on_and_climbed_down),
        cmocka_unit_test(a_ladder_is_left_by_a_jump_a_drop_or_its_side),
        cmocka_unit_test(air_jumps_are_counted_and_come_back_on_landing),
        cmocka_unit_test(a_wall_is_slid_down_and_climbed_but_the_edge_of_the_grid_is_not),
        cmocka_unit_test(a_dash_goes_its_distance_in_eight_directions_once_between_landings),
        cmocka_unit_test(a_spring_reaches_its_height_and_knock_back_takes_the_steering),
        cmocka_unit_test(the_arc_and_the_reach_are_those_of_a_real_jump),
        cmocka_unit_test(a_key_merges_only_heroes_that_are_nearly_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
