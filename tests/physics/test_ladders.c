// Ladders among one-way platforms and moving solids, and hatches.
#include "scene.h"
#include "support/test.h"

#include <stdio.h>

#define V(x, y) pogo_vec2_make(x, y)

static int32_t count_events(scene *stage, uint32_t held, int32_t ticks, uint32_t event) {
    int32_t count = 0;
    for (int32_t tick = 0; tick < ticks; tick++) {
        count += (scene_hold(stage, held, 1) & event) != 0;
    }
    return count;
}

TEST(climbing_down_passes_platforms_on_the_way_and_stops_on_the_one_at_the_foot) {
    const pogo_shape crossing = {.flags = POGO_SHAPE_ONE_WAY, .box = {0, 2.5f, 3, 0.25f}};
    scene stage;
    scene_open(&stage, "...|.H.|.H.|.H.|---|...|###|", &crossing, 1);
    for (int32_t speed = 1; speed < 400; speed += speed / 3 + 1) {
        char settings[32];
        snprintf(settings, sizeof settings, "climb_speed = %d", (int)speed);
        scene_place_hero(&stage, 1.5f, 1, settings);
        scene_hold(&stage, DOWN, 240);
        assert_near(scene_feet(&stage).y, 4, 0);
        assert_true(scene_hold(&stage, DOWN | JUMP, 30) & POGO_HERO_DROPPED);
        assert_near(scene_feet(&stage).y, 6, 0);
    }
    scene_close(&stage);
}

TEST(letting_go_just_above_a_platform_lands_on_it) {
    scene stage;
    scene_open(&stage, ".H.|.H.|---|...|###|", NULL, 0);
    scene_place_hero(&stage, 1.5f, 1.97f, "");
    stage.hero.pose = POGO_POSE_CLIMB;
    assert_true(scene_hold(&stage, DOWN | JUMP, 30) & POGO_HERO_DROPPED);
    assert_near(scene_feet(&stage).y, 2, 0);
    scene_close(&stage);
}

TEST(a_climber_goes_with_a_ladder_that_moves_in_any_direction) {
    const pogo_vec2 speeds[] = {{3, 0}, {-70, 0}, {0, 9}, {0, -9}, {2, -2}};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        scene stage;
        scene_open(&stage, "...|", NULL, 0);
        stage.world.grid = NULL;
        const pogo_solid *ladder =
            scene_add_solid(&stage, (pogo_rect){0, 0, 1, 8}, speeds[i], POGO_SHAPE_LADDER);
        scene_place_hero(&stage, 0.5f, 6, "");
        assert_int_equal(count_events(&stage, UP, 10, POGO_HERO_GRABBED), 1);
        scene_hold(&stage, 0, 60);
        const pogo_rect now = pogo_box_to_rect(ladder->box);
        assert_int_equal(scene_pose(&stage), POGO_POSE_CLIMB);
        assert_near(scene_feet(&stage).x - now.x, 0.5, 0.001);
        assert_near(scene_feet(&stage).y - now.y, 5, 0.001);
        scene_hold(&stage, JUMP, 1);
        assert_near(scene_velocity(&stage).x, speeds[i].x, 0.01);
        scene_close(&stage);
    }
}

TEST(a_moving_ladder_keeps_its_climber_across_a_still_one_and_has_a_top_if_it_is_one_way) {
    scene stage;
    scene_open(&stage, "..H.....|..H.....|..H.....|..H.....|", NULL, 0);
    const pogo_solid *ladder = scene_add_solid(&stage, (pogo_rect){0, 1, 1, 3}, V(2, 0.5f),
                                               POGO_SHAPE_LADDER | POGO_SHAPE_ONE_WAY);
    scene_place_hero(&stage, 0.5f, 3, "");
    scene_hold(&stage, UP, 1);
    scene_hold(&stage, 0, 119);
    assert_near(scene_feet(&stage).x, 4.5, 0.01);
    scene_hold(&stage, UP, 30);
    assert_true(is_grounded(&stage.hero.body) && stage.hero.body.box.bottom == ladder->box.top);
    scene_hold(&stage, DOWN, 10);
    assert_near(scene_feet(&stage).y - pogo_fixed_to_tiles(ladder->box.top), 1, 0.001);
    scene_close(&stage);
}

TEST(up_takes_hold_from_a_lift_only_if_climbing_outruns_it) {
    const pogo_shape ladder = {.flags = POGO_SHAPE_LADDER, .box = {1, -20, 1, 30}};
    for (int32_t speed = 2; speed < 12; speed += 3) {
        scene stage;
        scene_open(&stage, "...|", &ladder, 1);
        scene_add_solid(&stage, (pogo_rect){0, 9, 3, 1}, V(0, (float)-speed), POGO_SHAPE_SOLID);
        scene_place_hero(&stage, 1.5f, 9, "");
        assert_int_equal(count_events(&stage, UP, 60, POGO_HERO_GRABBED), speed < 6);
        scene_close(&stage);
    }
}

static const char HATCH[] = ".....|.....|#####|.#H#.|.#H#.|.#H#.|#####|";

TEST(a_hatch_is_climbed_through_both_ways_only_with_the_setting) {
    scene stage;
    scene_open(&stage, HATCH, NULL, 0);
    scene_place_hero(&stage, 2.5f, 6, "");
    scene_hold(&stage, UP, 90);
    assert_near(scene_feet(&stage).y, 3.875, 0);

    scene_place_hero(&stage, 2.5f, 6, "hatches = on");
    assert_int_equal(scene_hold(&stage, UP, 90), POGO_HERO_GRABBED);
    assert_near(scene_feet(&stage).y, 2, 0);
    assert_int_equal(scene_pose(&stage), POGO_POSE_IDLE);

    scene_place_hero(&stage, 2.1f, 2, "hatches = on");
    assert_int_equal(count_events(&stage, DOWN, 90, POGO_HERO_GRABBED), 1);
    assert_near(scene_feet(&stage).y, 6, 0);
    scene_close(&stage);
}

TEST(in_a_hatch_he_can_wait_and_turn_back_but_not_leave_sideways) {
    scene stage;
    scene_open(&stage, HATCH, NULL, 0);
    scene_place_hero(&stage, 2.5f, 2, "hatches = on\ndash = on");
    scene_hold(&stage, DOWN, 9);
    assert_int_equal(scene_hold(&stage, RIGHT | JUMP | DASH, 20), 0);
    assert_near(pogo_vec2_distance(scene_feet(&stage), V(2.5f, 2.9f)), 0, 0.001);
    const pogo_hero inside = stage.hero;
    scene_hold(&stage, UP, 12);
    assert_near(scene_feet(&stage).y, 2, 0);

    stage.hero = inside;
    pogo_hero_knock_back(&stage.hero, V(5, 0), 0.2f);
    assert_false(scene_hold(&stage, 0, 1) & POGO_HERO_CRUSHED);
    assert_false(scene_is_in_solid(&stage));
    scene_close(&stage);
}

TEST(a_thick_floor_the_roof_a_floor_with_no_ladder_and_a_crate_are_no_hatch) {
    const char *shut[] = {"...|###|###|.H.|.H.|###|", "###|.H.|.H.|.H.|.H.|###|",
                          "...|...|###|...|.H.|###|"};
    scene stage;
    for (size_t i = 0; i < COUNT_OF(shut); i++) {
        scene_open(&stage, shut[i], NULL, 0);
        scene_place_hero(&stage, 1.5f, 5, "hatches = on");
        for (int tick = 0; tick < 90; tick++) {
            scene_hold(&stage, UP, 1);
            assert_false(scene_is_in_solid(&stage));
        }
        scene_close(&stage);
    }
    scene_open(&stage, HATCH, NULL, 0);
    scene_add_solid(&stage, (pogo_rect){2, 1, 1, 1}, V(0, 0), POGO_SHAPE_SOLID);
    scene_place_hero(&stage, 2.5f, 6, "hatches = on");
    scene_hold(&stage, UP, 90);
    assert_near(scene_feet(&stage).y, 2.875, 0);
    scene_hold(&stage, DOWN, 90);
    assert_near(scene_feet(&stage).y, 6, 0);
    scene_close(&stage);
}

TEST(a_tall_hero_climbs_on_through_a_hatch_to_the_ladder_above) {
    scene stage;
    scene_open(&stage, "...|...|.H.|.H.|###|.H.|.H.|###|", NULL, 0);
    scene_place_hero(&stage, 1.5f, 7, "hatches = on\nheight = 2");
    assert_int_equal(count_events(&stage, UP, 90, POGO_HERO_GRABBED), 1);
    assert_near(scene_feet(&stage).y, 2, 0);
    scene_hold(&stage, DOWN, 90);
    assert_near(scene_feet(&stage).y, 7, 0);
    scene_close(&stage);
}

TEST(climbing_down_aslant_goes_on_to_a_ladder_that_starts_where_his_own_ends) {
    scene stage;
    scene_open(&stage, "H.|.H|.H|##|", NULL, 0);
    scene_place_hero(&stage, 0.8f, 0.95f, "");
    stage.hero.pose = POGO_POSE_CLIMB;
    scene_hold(&stage, DOWN | RIGHT, 1);
    assert_near(scene_feet(&stage).y, 1.05, 0.001);
    scene_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            climbing_down_passes_platforms_on_the_way_and_stops_on_the_one_at_the_foot),
        cmocka_unit_test(letting_go_just_above_a_platform_lands_on_it),
        cmocka_unit_test(a_climber_goes_with_a_ladder_that_moves_in_any_direction),
        cmocka_unit_test(
            a_moving_ladder_keeps_its_climber_across_a_still_one_and_has_a_top_if_it_is_one_way),
        cmocka_unit_test(up_takes_hold_from_a_lift_only_if_climbing_outruns_it),
        cmocka_unit_test(a_hatch_is_climbed_through_both_ways_only_with_the_setting),
        cmocka_unit_test(in_a_hatch_he_can_wait_and_turn_back_but_not_leave_sideways),
        cmocka_unit_test(a_thick_floor_the_roof_a_floor_with_no_ladder_and_a_crate_are_no_hatch),
        cmocka_unit_test(a_tall_hero_climbs_on_through_a_hatch_to_the_ladder_above),
        cmocka_unit_test(climbing_down_aslant_goes_on_to_a_ladder_that_starts_where_his_own_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
