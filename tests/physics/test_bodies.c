// Bodies among tiles, slopes and moving solids, starting with faults that other engines shipped.
#include "scene.h"
#include "support/test.h"

static const pogo_vec2 SIZE = {0.75f, 0.875f};

static pogo_body body_at(float x, float y) {
    return pogo_body_make(pogo_vec2_make(x, y), SIZE);
}

static void walk(scene *stage, pogo_body *body, float speed, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        body->velocity_x = pogo_fixed_from_tiles(speed / 60);
        scene_move_body(stage, body);
    }
}

TEST(no_speed_carries_a_body_through_the_ground) {
    scene stage;
    scene_open(&stage, "....|....|#-=/|", NULL, 0);
    const float tops[] = {2, 2, 2.875f, 2.125f};
    for (int32_t column = 0; column < 4; column++) {
        for (pogo_fixed speed = POGO_FIXED_ONE / 3; speed < INT32_MAX / 2; speed *= 2) {
            pogo_body body = body_at((float)column + 0.5f, -40.3f);
            body.velocity_y = speed;
            walk(&stage, &body, 0, 90);
            assert_near(pogo_body_feet(&body).y, tops[column], 0);
        }
    }
    scene_close(&stage);
}

TEST(no_speed_carries_a_body_through_a_thin_wall) {
    const pogo_shape sheet = {.flags = POGO_SHAPE_SOLID, .box = {6, -9, 0.001f, 20}};
    scene stage;
    scene_open(&stage, "........|########|", &sheet, 1);
    pogo_body body = body_at(1, 1);
    walk(&stage, &body, 1e6f, 1);
    assert_int_equal(body.box.right, 6 * POGO_FIXED_ONE);
    assert_int_equal(body.contacts, POGO_CONTACT_GROUND | POGO_CONTACT_RIGHT);
    scene_close(&stage);
}

TEST(seams_neither_nudge_nor_stop_a_body) {
    const pogo_shape slab = {.flags = POGO_SHAPE_SOLID, .box = {6, 2, 2, 1}};
    scene stage;
    scene_open(&stage, "..........|..........|###--#..##|", &slab, 1);
    for (int32_t i = 0; i < 128; i++) {
        pogo_body body = body_at(1 + (float)i / 16, 0.5f);
        const pogo_fixed left = body.box.left;
        walk(&stage, &body, 0, 30);
        assert_int_equal(body.box.left, left);
        assert_int_equal(body.contacts, POGO_CONTACT_GROUND);
    }
    pogo_body body = body_at(0.5f, 2);
    for (int32_t tick = 1; tick <= 70; tick++) {
        walk(&stage, &body, 7.5f, 1);
        assert_near(pogo_body_feet(&body).x, 0.5 + tick / 8.0, 0);
        assert_int_equal(body.contacts, POGO_CONTACT_GROUND);
    }
    scene_close(&stage);
}

TEST(a_wall_blocks_a_body_on_a_slope) {
    const char *maps[] = {"...#.|...#.|../#.|#####|", "...#.|...#.|..a#.|#####|"};
    for (size_t map = 0; map < COUNT_OF(maps); map++) {
        for (int32_t speed = 3; speed < 4000; speed *= 3) {
            scene stage;
            scene_open(&stage, maps[map], NULL, 0);
            pogo_body body = body_at(0.5f, 3);
            walk(&stage, &body, (float)speed, 60);
            const pogo_body resting = body;
            walk(&stage, &body, (float)speed, 1);
            assert_memory_equal(&body, &resting, sizeof body);
            assert_int_equal(body.box.right, 3 * POGO_FIXED_ONE);
            assert_int_equal(body.contacts, POGO_CONTACT_GROUND | POGO_CONTACT_RIGHT);
            scene_close(&stage);
        }
    }
}

TEST(riders_stay_grounded_and_can_walk_and_jump_as_a_platform_turns) {
    for (uint32_t flags = POGO_SHAPE_SOLID; flags <= POGO_SHAPE_ONE_WAY; flags++) {
        scene stage;
        scene_open(&stage, "..............................|", NULL, 0);
        pogo_solid *lift =
            scene_add_solid(&stage, (pogo_rect){0, 0, 20, 1}, pogo_vec2_make(1, -9), flags);
        scene_place_hero(&stage, 2, 0, "ground_acceleration = 0\nrun_speed = 7.5");
        for (int32_t tick = 1; tick <= 80; tick++) {
            lift->moved_y = tick % 10 == 0 ? -lift->moved_y : lift->moved_y;
            scene trial = stage;
            trial.world.solids = trial.solids;
            assert_int_equal(scene_hold(&trial, JUMP, 1), POGO_HERO_JUMPED);
            assert_true(trial.hero.body.box.bottom < trial.solids[0].box.top);

            assert_int_equal(scene_hold(&stage, RIGHT, 1), 0);
            assert_true(is_grounded(&stage.hero.body));
            assert_int_equal(stage.hero.body.box.bottom, lift->box.top);
            assert_near(scene_feet(&stage).x - pogo_fixed_to_tiles(lift->box.left), 2 + tick / 8.0,
                        0);
        }
        scene_close(&stage);
    }
}

TEST(a_one_way_platform_blocks_only_feet_that_come_from_above) {
    scene stage;
    scene_open(&stage, "..|..|-.|..|..|.-|##|", NULL, 0);
    // A jump that peaks inside the platform is not snapped out of it.
    scene_place_hero(&stage, 0.5f, 6, "");
    scene_hold_until(&stage, JUMP, POGO_HERO_LANDED);
    assert_near(stage.highest, 2.5, 0.001);
    assert_near(scene_feet(&stage).y, 6, 0);
    // A low one does not cut a jump short.
    scene_place_hero(&stage, 1.5f, 6, "");
    scene_hold_until(&stage, JUMP, POGO_HERO_LANDED);
    assert_near(stage.highest, 2.5, 0.001);
    assert_near(scene_feet(&stage).y, 5, 0);
    scene_close(&stage);
}

TEST(slopes_are_crossed_both_ways_without_a_hop_or_a_loss_of_speed) {
    scene stage;
    scene_open(&stage,
               ".../\\.....ab#cd....|"
               "../##\\..ab#####cd..|"
               "###################|",
               NULL, 0);
    const float speeds[] = {0.9375f, 7.5f, 15, 60, 270};
    for (size_t i = 0; i < 2 * COUNT_OF(speeds); i++) {
        const float speed = speeds[i / 2] * (i % 2 ? -1.0f : 1.0f);
        pogo_body body = body_at(speed > 0 ? 0.5f : 18.5f, 2);
        walk(&stage, &body, 0, 1);
        for (int32_t tick = 0; tick < (int32_t)(18 * 60 / fabsf(speed)); tick++) {
            walk(&stage, &body, speed, 1);
            assert_int_equal(body.contacts, POGO_CONTACT_GROUND);
        }
        assert_near(pogo_body_feet(&body).x, speed > 0 ? 18.5 : 0.5, 0);
        assert_near(pogo_body_feet(&body).y, 2, 0);
    }
    scene_close(&stage);
}

TEST(a_body_stands_still_on_any_slope_and_knows_its_normal) {
    scene stage;
    scene_open(&stage, ".......|./.d.s.|#######|", NULL, 0);
    const pogo_vec2 normals[] = {{-0.7071f, -0.7071f}, {0.4472f, -0.8944f}, {-0.8944f, -0.4472f}};
    const float places[] = {1.25f, 3.75f, 4.875f};
    for (int32_t i = 0; i < 3; i++) {
        pogo_body body = body_at(places[i], 0);
        walk(&stage, &body, 0, 120);
        assert_near(pogo_body_feet(&body).x, places[i], 0);
        pogo_hit hit;
        assert_true(pogo_body_contact(&body, &stage.world, POGO_SIDE_BOTTOM, &hit));
        assert_near(hit.normal.x, normals[i].x, 0.001);
        assert_near(hit.normal.y, normals[i].y, 0.001);
        assert_int_equal(hit.collider.source, POGO_SOURCE_TILE);
        assert_int_equal(hit.collider.cell_x, 2 * i + 1);
        assert_int_equal(hit.collider.cell_y, 1);
        // Only the steep one is also a wall.
        assert_int_equal(pogo_body_contact(&body, &stage.world, POGO_SIDE_RIGHT, NULL), i == 2);
    }
    scene_close(&stage);
}

TEST(a_sloping_ceiling_turns_a_flier_and_stops_a_walker) {
    scene stage;
    scene_open(&stage, "..7##|...7#|#####|", NULL, 0);
    pogo_body body = body_at(0.5f, 1);
    body.velocity_x = POGO_FIXED_ONE / 8;
    for (int32_t tick = 0; tick < 14; tick++) {
        pogo_body_move(&body, &stage.world, POGO_MOVE_FLY);
    }
    assert_int_equal(body.contacts, 0);
    assert_near(pogo_body_feet(&body).y, 1.5, 0);
    walk(&stage, &body, 8, 60);
    assert_near(pogo_fixed_to_tiles(body.box.right), 3.125, 0);
    assert_int_equal(body.contacts, POGO_CONTACT_GROUND | POGO_CONTACT_RIGHT);
    scene_close(&stage);
}

TEST(a_solid_pushes_a_body_up_a_slope_and_then_crushes_it) {
    scene stage;
    scene_open(&stage, "......#|..../##|#######|", NULL, 0);
    const pogo_solid *ram =
        scene_add_solid(&stage, (pogo_rect){0, -3, 1, 5}, pogo_vec2_make(6, 0), POGO_SHAPE_SOLID);
    pogo_body body = body_at(2, 2);
    walk(&stage, &body, 0, 42);
    assert_int_equal(body.box.left, ram->box.right);
    assert_near(pogo_body_feet(&body).y, 1, 0);
    assert_int_equal(body.contacts, POGO_CONTACT_GROUND | POGO_CONTACT_LEFT);
    pogo_hit hit;
    assert_true(pogo_body_contact(&body, &stage.world, POGO_SIDE_LEFT, &hit));
    assert_int_equal(hit.collider.source, POGO_SOURCE_SOLID);
    walk(&stage, &body, 0, 1);
    assert_true(body.contacts & POGO_CONTACT_CRUSHED);
    scene_close(&stage);
}

TEST(a_solid_that_is_fast_enough_to_pass_a_body_crushes_it) {
    scene stage;
    scene_open(&stage, "...|###|", NULL, 0);
    scene_add_solid(&stage, (pogo_rect){0, -3, 3, 1}, pogo_vec2_make(0, 600), POGO_SHAPE_SOLID);
    pogo_body body = body_at(1.5f, 1);
    walk(&stage, &body, 0, 1);
    assert_true(body.contacts & POGO_CONTACT_CRUSHED);
    scene_close(&stage);
}

TEST(a_lift_crushes_against_a_ceiling_unless_it_is_one_way_or_only_a_corner_catches) {
    const struct {
        uint32_t flags;
        float x;
        bool crushed;
    } cases[] = {{POGO_SHAPE_SOLID, 1.8f, true},
                 {POGO_SHAPE_SOLID, 2.2f, false},
                 {POGO_SHAPE_ONE_WAY, 1.8f, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scene stage;
        scene_open(&stage, "##..|....|....|", NULL, 0);
        scene_add_solid(&stage, (pogo_rect){0, 3, 4, 1}, pogo_vec2_make(0, -3), cases[i].flags);
        pogo_body body = body_at(cases[i].x, 3);
        walk(&stage, &body, 0, 30);
        assert_int_equal((body.contacts & POGO_CONTACT_CRUSHED) != 0, cases[i].crushed);
        scene_close(&stage);
    }
}

TEST(a_body_placed_in_a_wall_is_freed_or_reported) {
    scene stage;
    scene_open(&stage, "#......|#......|#######|#######|#######|#######|#######|#######|", NULL, 0);
    pogo_body shallow = body_at(3.5f, 3);
    pogo_body cornered = body_at(1.2f, 2.2f);
    pogo_body deep = body_at(3.5f, 5.5f);
    walk(&stage, &shallow, 0, 1);
    walk(&stage, &cornered, 0, 1);
    walk(&stage, &deep, 5, 1);
    assert_int_equal(shallow.contacts, POGO_CONTACT_FREED | POGO_CONTACT_GROUND);
    assert_near(pogo_body_feet(&shallow).y, 2, 0);
    assert_int_equal(cornered.contacts, POGO_CONTACT_FREED | POGO_CONTACT_GROUND);
    assert_near(pogo_body_feet(&cornered).x, 1.375, 0.125);
    assert_int_equal(deep.contacts, POGO_CONTACT_CRUSHED);
    assert_near(pogo_body_feet(&deep).x, 3.5, 0);
    scene_close(&stage);
}

TEST(an_empty_body_and_an_endless_fall_are_harmless) {
    const pogo_world nothing = {0};
    pogo_body body = {0};
    pogo_body_move(&body, &nothing, 0);
    assert_memory_equal(&body, &(pogo_body){0}, sizeof body);
    body = body_at(0, 0);
    for (int32_t tick = 0; tick < 300; tick++) {
        pogo_body_accelerate(&body, pogo_vec2_make(-INFINITY, 1e30f));
        pogo_body_move(&body, &nothing, 0);
    }
    assert_near(pogo_body_feet(&body).y, POGO_WORLD_LIMIT, POGO_BODY_MAX_SPEED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_speed_carries_a_body_through_the_ground),
        cmocka_unit_test(no_speed_carries_a_body_through_a_thin_wall),
        cmocka_unit_test(seams_neither_nudge_nor_stop_a_body),
        cmocka_unit_test(a_wall_blocks_a_body_on_a_slope),
        cmocka_unit_test(riders_stay_grounded_and_can_walk_and_jump_as_a_platform_turns),
        cmocka_unit_test(a_one_way_platform_blocks_only_feet_that_come_from_above),
        cmocka_unit_test(slopes_are_crossed_both_ways_without_a_hop_or_a_loss_of_speed),
        cmocka_unit_test(a_body_stands_still_on_any_slope_and_knows_its_normal),
        cmocka_unit_test(a_sloping_ceiling_turns_a_flier_and_stops_a_walker),
        cmocka_unit_test(a_solid_pushes_a_body_up_a_slope_and_then_crushes_it),
        cmocka_unit_test(a_solid_that_is_fast_enough_to_pass_a_body_crushes_it),
        cmocka_unit_test(
            a_lift_crushes_against_a_ceiling_unless_it_is_one_way_or_only_a_corner_catches),
        cmocka_unit_test(a_body_placed_in_a_wall_is_freed_or_reported),
        cmocka_unit_test(an_empty_body_and_an_endless_fall_are_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
