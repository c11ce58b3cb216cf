// Crouching, ledges, and a change of settings in play.
#include "physics/controller/controller.h"
#include "scene.h"
#include "support/test.h"

#define V(x, y) pogo_vec2_make(x, y)

static pogo_vec2 size_of(const scene *stage) {
    const pogo_rect box = pogo_box_to_rect(stage->hero.body.box);
    return V(box.width, box.height);
}

TEST(he_crawls_under_a_low_ceiling_and_stands_only_beyond_it) {
    const pogo_shape ceiling = {.flags = POGO_SHAPE_SOLID, .box = {3, 0, 2, 1.5f}};
    scene stage;
    scene_open(&stage, "........|........|########|", &ceiling, 1);
    scene_place_hero(&stage, 2, 2, "");
    scene_hold(&stage, DOWN | RIGHT, 60);
    assert_near(scene_feet(&stage).x, 2.625, 0);

    scene_place_hero(&stage, 2, 2, "crouch = on");
    scene_hold(&stage, DOWN, 1);
    assert_int_equal(scene_pose(&stage), POGO_POSE_CROUCH);
    scene_hold(&stage, DOWN | RIGHT, 40);
    assert_near(scene_velocity(&stage).x, 3, 0.01);
    scene_hold(&stage, JUMP, 20);
    assert_int_equal(scene_pose(&stage), POGO_POSE_CROUCH);
    assert_near(size_of(&stage).y, 0.4375, 0);
    while (scene_feet(&stage).x < 5.3f) {
        scene_hold(&stage, RIGHT, 1);
        assert_int_equal(scene_pose(&stage), POGO_POSE_CRAWL);
        assert_false(scene_is_in_solid(&stage));
    }
    scene_hold(&stage, RIGHT, 3);
    assert_int_equal(scene_pose(&stage), POGO_POSE_RUN);
    assert_near(size_of(&stage).y, 0.875, 0);
    scene_close(&stage);
}

TEST(crouching_leaves_down_its_other_uses) {
    scene stage;
    scene_open(&stage, "...|-.H|..H|###|", NULL, 0);
    scene_place_hero(&stage, 0.5f, 1, "crouch = on");
    scene_hold(&stage, DOWN, 5);
    assert_true(scene_hold(&stage, DOWN | JUMP, 30) & POGO_HERO_DROPPED);
    assert_near(scene_feet(&stage).y, 3, 0);
    scene_place_hero(&stage, 2.5f, 1, "crouch = on");
    scene_hold(&stage, DOWN, 5);
    assert_int_equal(scene_pose(&stage), POGO_POSE_CLIMB);
    assert_near(size_of(&stage).y, 0.875, 0);
    scene_close(&stage);
}

// Half a tile more than he can jump.
static const char LEFT_CLIFF[] = ".....|.....|##...|##...|##...|##...|#####|";
static const char RIGHT_CLIFF[] = ".....|.....|...##|...##|...##|...##|#####|";

static void hang_from_cliff(scene *stage, uint32_t toward) {
    scene_open(stage, toward == LEFT ? LEFT_CLIFF : RIGHT_CLIFF, NULL, 0);
    scene_place_hero(stage, 2.5f, 6, "ledge_grab = on");
    scene_hold_until(stage, toward | JUMP, POGO_HERO_GRABBED);
    assert_int_equal(scene_hold(stage, toward, 30) | scene_hold(stage, 0, 30), 0);
    assert_int_equal(scene_pose(stage), POGO_POSE_HANG);
    assert_near(scene_feet(stage).y, 2.875, 0);
}

TEST(he_catches_a_ledge_on_either_side_and_vaults_well_on_to_it) {
    for (uint32_t toward = LEFT; toward <= RIGHT; toward++) {
        scene stage;
        hang_from_cliff(&stage, toward);
        assert_int_equal(scene_hold(&stage, UP, 1) | scene_hold(&stage, 0, 10), POGO_HERO_VAULTED);
        assert_int_equal(scene_pose(&stage), POGO_POSE_VAULT);
        assert_int_equal(scene_hold(&stage, 0, 20), 0);
        assert_near(scene_feet(&stage).y, 2, 0);
        assert_near(fabsf(scene_feet(&stage).x - 2.5f), 0.55, 0.1);
        assert_near(stage.highest, 2, 0);
        scene_close(&stage);
    }
}

TEST(he_leaves_a_ledge_by_jumping_dropping_or_turning_away) {
    scene stage;
    hang_from_cliff(&stage, RIGHT);
    const pogo_hero hanging = stage.hero;
    scene_hold(&stage, JUMP, 30);
    assert_near(stage.highest, 2.875 - 3.5, 0.02);
    stage.hero = hanging;
    assert_false(scene_hold(&stage, DOWN | RIGHT, 40) & POGO_HERO_GRABBED);
    assert_near(scene_feet(&stage).y, 6, 0);
    stage.hero = hanging;
    scene_hold(&stage, LEFT, 1);
    assert_int_equal(scene_pose(&stage), POGO_POSE_FALL);
    assert_true(scene_hold(&stage, LEFT | JUMP, 1) & POGO_HERO_JUMPED);
    scene_close(&stage);
}

TEST(only_a_corner_with_room_on_top_is_a_ledge_at_any_speed) {
    const pogo_shape lid = {.flags = POGO_SHAPE_SOLID, .box = {0, -9, 1, 11.5f}};
    scene stage;
    scene_open(&stage, "...|...|...|#.#|#.#|#.#|#.#|###|", &lid, 1);
    for (int32_t speed = 0; speed < 200; speed += 7) {
        for (uint32_t toward = LEFT; toward <= RIGHT; toward++) {
            scene_place_hero(&stage, 1.5f, 3.2f, "ledge_grab = on\nwidth = 1\nmax_fall_speed = 0");
            pogo_hero_launch(&stage.hero, V(0, (float)speed), 0);
            scene_hold(&stage, toward, 60);
            assert_near(scene_feet(&stage).y, toward == RIGHT ? 3.875 : 7, 0);
        }
    }
    scene_close(&stage);
}

TEST(he_hangs_from_a_moving_solid_and_falls_when_it_goes) {
    const pogo_vec2 speeds[] = {{2, 1}, {-2, -3}, {0, 0}};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        scene stage;
        scene_open(&stage, "....................|", NULL, 0);
        pogo_solid *block =
            scene_add_solid(&stage, (pogo_rect){10, 2, 3, 0.5f}, speeds[i], POGO_SHAPE_SOLID);
        scene_place_hero(&stage, 9.6f, 2.4f, "ledge_grab = on");
        scene_hold_until(&stage, RIGHT, POGO_HERO_GRABBED);
        scene_hold(&stage, 0, 60);
        assert_true(stage.hero.body.box.top == block->box.top &&
                    stage.hero.body.box.right == block->box.left);
        scene copy = stage;
        copy.world.solid_count = 0;
        scene_hold(&copy, 0, 1);
        assert_int_equal(scene_pose(&copy), POGO_POSE_FALL);
        scene_hold(&stage, UP, 30);
        assert_true(is_grounded(&stage.hero.body) && stage.hero.body.box.bottom == block->box.top);
        scene_close(&stage);
    }
}

TEST(he_takes_a_larger_size_as_soon_as_there_is_room) {
    scene stage;
    scene_open(&stage, "###.....|###.....|........|########|", NULL, 0);
    scene_place_hero(&stage, 0.375f, 3, "");
    scene_change_hero(&stage, "width = 1.5\nheight = 2.5");
    assert_int_equal(scene_hold(&stage, 0, 1), 0);
    assert_near(pogo_vec2_distance(size_of(&stage), V(1.5f, 0.875f)), 0, 0);
    for (int tick = 0; tick < 40; tick++) {
        scene_hold(&stage, RIGHT, 1);
        assert_false(scene_is_in_solid(&stage));
    }
    assert_near(pogo_vec2_distance(size_of(&stage), V(1.5f, 2.5f)), 0, 0);
    scene_hold(&stage, 0, 30);
    scene_change_hero(&stage, "");
    scene_hold(&stage, 0, 1);
    const pogo_hero changed = stage.hero;
    scene_place_hero(&stage, scene_feet(&stage).x, 3, "");
    scene_hold(&stage, 0, 1);
    assert_memory_equal(&changed, &stage.hero, sizeof changed);
    scene_close(&stage);
}

TEST(settings_change_in_the_air_and_end_what_they_forbid) {
    scene stage;
    scene_open(&stage, ".H..|.H..|.H..|.H..|.H..|####|", NULL, 0);
    scene_place_hero(&stage, 3, 5, "");
    scene_hold(&stage, JUMP, 10);
    const pogo_body before = stage.hero.body;
    scene_change_hero(&stage, "air_jumps = 1\njump_height = 2");
    assert_memory_equal(&before, &stage.hero.body, sizeof before);
    scene_hold(&stage, 0, 10);
    assert_true(scene_hold(&stage, JUMP, 1) & POGO_HERO_AIR_JUMPED);

    scene_place_hero(&stage, 1.5f, 5, "");
    scene_hold(&stage, UP, 20);
    scene_change_hero(&stage, "ladders = off");
    scene_hold_until(&stage, UP, POGO_HERO_LANDED);
    scene_close(&stage);
}

TEST(a_controller_made_in_place_has_the_same_bytes_whatever_was_there) {
    pogo_controller made[2];
    memset(&made[0], 0, sizeof made[0]);
    memset(&made[1], 0xAB, sizeof made[1]);
    assert_true(pogo__controller_init(&made[0], NULL, NULL));
    assert_true(pogo__controller_init(&made[1], &made[0].settings, NULL));
    pogo_controller_settings bad = made[0].settings;
    bad.health = -1;
    assert_false(pogo__controller_init(&made[1], &bad, NULL));
    assert_memory_equal(&made[0], &made[1], sizeof made[0]);
}

TEST(a_key_tells_the_rarer_situations_apart) {
    scene stage;
    hang_from_cliff(&stage, RIGHT);
    pogo_hero heroes[8] = {stage.hero, stage.hero};
    pogo_hero_launch(&heroes[1], V(0, 0), 0);
    for (size_t i = 2; i < COUNT_OF(heroes); i++) {
        heroes[i] = heroes[1];
    }
    pogo_hero_launch(&heroes[2], V(0, 0), 1);
    pogo_hero_knock_back(&heroes[3], V(0, 0), 1);
    heroes[4].pose = POGO_POSE_CUSTOM;
    heroes[5].pose = POGO_POSE_CUSTOM + 1;
    scene_change_hero(&stage, "height = 1.5");
    pogo_hero_refit(&heroes[6], stage.controller);
    scene_change_hero(&stage, "sink_speed = 0");
    pogo_hero_step_with(&heroes[7], stage.controller, &stage.world, &(pogo_input){0},
                        &(pogo_hero_modifiers){.submerged = 1});
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        assert_memory_equal(&heroes[i].body, &heroes[0].body, sizeof heroes[0].body);
        for (size_t j = 0; j < i; j++) {
            assert_true(pogo_hero_key(&heroes[i], 1, 1) != pogo_hero_key(&heroes[j], 1, 1));
        }
    }
    scene_close(&stage);
}

TEST(he_does_not_hang_from_a_step_that_he_can_jump) {
    scene stage;
    scene_open(&stage, "..|.#|##|", NULL, 0);
    scene_place_hero(&stage, 0.625f, 1.5f, "ledge_grab = on");
    assert_false(scene_hold(&stage, RIGHT, 30) & POGO_HERO_GRABBED);
    scene_place_hero(&stage, 0.625f, 1.5f, "ledge_grab = on\njump_height = 0.5");
    assert_true(scene_hold(&stage, RIGHT, 30) & POGO_HERO_GRABBED);
    scene_close(&stage);
}

TEST(he_reaches_a_quarter_of_a_tile_for_a_ledge) {
    scene stage;
    scene_open(&stage, "...|..#|..#|..#|###|", NULL, 0);
    scene_place_hero(&stage, 1.4f, 2.05f, "ledge_grab = on");
    assert_true(scene_hold(&stage, RIGHT, 1) & POGO_HERO_GRABBED);
    assert_near(pogo_vec2_distance(scene_feet(&stage), V(1.625f, 1.875f)), 0, 0);
    scene_place_hero(&stage, 1.2f, 2.05f, "ledge_grab = on");
    assert_false(scene_hold(&stage, RIGHT, 30) & POGO_HERO_GRABBED);
    scene_close(&stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_crawls_under_a_low_ceiling_and_stands_only_beyond_it),
        cmocka_unit_test(crouching_leaves_down_its_other_uses),
        cmocka_unit_test(he_catches_a_ledge_on_either_side_and_vaults_well_on_to_it),
        cmocka_unit_test(he_leaves_a_ledge_by_jumping_dropping_or_turning_away),
        cmocka_unit_test(only_a_corner_with_room_on_top_is_a_ledge_at_any_speed),
        cmocka_unit_test(he_hangs_from_a_moving_solid_and_falls_when_it_goes),
        cmocka_unit_test(he_takes_a_larger_size_as_soon_as_there_is_room),
        cmocka_unit_test(settings_change_in_the_air_and_end_what_they_forbid),
        cmocka_unit_test(a_controller_made_in_place_has_the_same_bytes_whatever_was_there),
        cmocka_unit_test(a_key_tells_the_rarer_situations_apart),
        cmocka_unit_test(he_does_not_hang_from_a_step_that_he_can_jump),
        cmocka_unit_test(he_reaches_a_quarter_of_a_tile_for_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
