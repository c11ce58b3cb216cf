// Each forgiving rule, just inside its window, just outside it, and turned off.
#include "scene.h"
#include "support/test.h"

// Whether a press on the `late`th tick after the one that left a ledge makes a jump.
static bool jumps_late(int32_t late, const char *settings) {
    scene stage;
    scene_open(&stage, "........|##......|", NULL, 0);
    scene_place_hero(&stage, 1, 1, settings);
    do {
        scene_hold(&stage, RIGHT, 1);
    } while (is_grounded(&stage.hero.body));
    scene_hold(&stage, RIGHT, late - 1);
    const bool jumped = scene_hold(&stage, JUMP, 1) & POGO_HERO_JUMPED;
    scene_close(&stage);
    return jumped;
}

TEST(coyote_time) {
    assert_true(jumps_late(6, ""));
    assert_false(jumps_late(7, ""));
    assert_false(jumps_late(1, "coyote_time = 0"));
}

// Whether a press `early` ticks before the first on which the hero stands makes a jump.
static bool jumps_early(int32_t early, const char *settings) {
    scene stage;
    scene_open(&stage, "..|##|", NULL, 0);
    scene_place_hero(&stage, 1, -5, settings);
    const int32_t fall = scene_hold_until(&stage, 0, POGO_HERO_LANDED);
    scene_place_hero(&stage, 1, -5, settings);
    scene_hold(&stage, 0, fall - early);
    const bool jumped = scene_hold(&stage, JUMP, early + 5) & POGO_HERO_JUMPED;
    scene_close(&stage);
    return jumped;
}

TEST(jump_buffer) {
    assert_true(jumps_early(6, ""));
    assert_false(jumps_early(7, ""));
    assert_true(jumps_early(0, "jump_buffer_time = 0"));
    assert_false(jumps_early(1, "jump_buffer_time = 0"));
}

// Whether a straight jump that clips a block by `overlap`, on either side, keeps its full height.
static bool clears_corner(float overlap, const char *settings) {
    scene stage;
    scene_open(&stage, "..#..|.....|.....|#####|", NULL, 0);
    scene_place_hero(&stage, 1.625f + overlap, 3, settings);
    const bool left = !(scene_hold(&stage, JUMP, 25) & POGO_HERO_BUMPED);
    assert_near(scene_feet(&stage).x, 1.625f + (left ? 0 : overlap), 0);
    assert_near(stage.highest, left ? -0.5 : 1.875, 0.001);
    scene_place_hero(&stage, 3.375f - overlap, 3, settings);
    assert_int_equal(!(scene_hold(&stage, JUMP, 25) & POGO_HERO_BUMPED), left);
    scene_close(&stage);
    return left;
}

TEST(corner_correction) {
    assert_true(clears_corner(0.25f, ""));
    assert_false(clears_corner(0.25f + UNIT, ""));
    assert_false(clears_corner(UNIT, "corner_correction = 0"));
}

static bool dashes_past_corner(float feet) {
    scene stage;
    scene_open(&stage, "......|..#...|......|", NULL, 0);
    scene_place_hero(&stage, 1, feet, "dash = on");
    scene_hold(&stage, DASH, 9);
    const bool passed = scene_feet(&stage).x > 4.9f;
    scene_close(&stage);
    return passed;
}

TEST(corner_correction_in_a_dash) {
    assert_true(dashes_past_corner(1.25f));
    assert_false(dashes_past_corner(1.25f + UNIT));
    assert_true(dashes_past_corner(2.625f));
    assert_false(dashes_past_corner(2.625f - UNIT));
}

// Whether a jump that peaks `miss` below a one-way platform ends on it.
static bool is_lifted(float miss, const char *settings) {
    const pogo_shape shelf = {.flags = POGO_SHAPE_ONE_WAY, .box = {0, -2.5f - miss, 2, 1}};
    scene stage;
    scene_open(&stage, "..|##|", &shelf, 1);
    scene_place_hero(&stage, 1, 1, settings);
    scene_hold_until(&stage, JUMP, POGO_HERO_LANDED);
    const bool lifted = scene_feet(&stage).y < 0;
    scene_close(&stage);
    return lifted;
}

// Whether feet that come at one from the side, `miss` too low, end on it.
static bool is_lifted_from_the_side(float miss) {
    scene stage;
    scene_open(&stage, "......|..----|", NULL, 0);
    scene_place_hero(&stage, 1.625f, 1 + miss, "dash = on");
    scene_hold(&stage, DASH, 3);
    const bool lifted = is_grounded(&stage.hero.body);
    scene_close(&stage);
    return lifted;
}

TEST(one_way_lift) {
    assert_true(is_lifted(0.25f, ""));
    assert_false(is_lifted(0.251f, ""));
    assert_false(is_lifted(0.01f, "one_way_lift = 0"));
    assert_true(is_lifted_from_the_side(0.25f));
    assert_false(is_lifted_from_the_side(0.25f + UNIT));
}

// Whether full speed comes back when a wall goes away on the `late`th tick after it was hit.
static bool keeps_speed(int32_t late, const char *settings) {
    scene stage;
    scene_open(&stage, "........|########|", NULL, 0);
    pogo_solid *door =
        scene_add_solid(&stage, (pogo_rect){5, -2, 1, 3}, pogo_vec2_make(0, 0), POGO_SHAPE_SOLID);
    scene_place_hero(&stage, 1, 1, settings);
    while (!(stage.hero.body.contacts & POGO_CONTACT_RIGHT)) {
        scene_hold(&stage, RIGHT, 1);
    }
    scene_hold(&stage, RIGHT, late - 1);
    door->flags = 0;
    scene_hold(&stage, RIGHT, 1);
    const bool kept = scene_velocity(&stage).x > 7.99f;
    scene_close(&stage);
    return kept;
}

TEST(speed_kept_at_a_wall) {
    assert_true(keeps_speed(4, ""));
    assert_false(keeps_speed(5, ""));
    assert_false(keeps_speed(1, "wall_speed_time = 0"));
}

static bool walks_over(float height, const char *settings) {
    const pogo_shape lip = {.flags = POGO_SHAPE_SOLID, .box = {3, 1 - height, 1, height}};
    scene stage;
    scene_open(&stage, "........|########|", &lip, 1);
    scene_place_hero(&stage, 1, 1, settings);
    assert_int_equal(scene_hold(&stage, RIGHT, 45), 0);
    const bool passed = scene_feet(&stage).x > 6.5f;
    scene_close(&stage);
    return passed;
}

TEST(step_height) {
    assert_true(walks_over(0.125f, ""));
    assert_false(walks_over(0.125f + UNIT, ""));
    assert_false(walks_over(UNIT, "step_height = 0"));
}

// Whether a jump on the `late`th tick after a platform stopped is lent its speed.
static bool is_lent_speed(int32_t late, const char *settings) {
    scene stage;
    scene_open(&stage, "........|", NULL, 0);
    pogo_solid *platform =
        scene_add_solid(&stage, (pogo_rect){0, 1, 3, 1}, pogo_vec2_make(6, 0), POGO_SHAPE_SOLID);
    scene_place_hero(&stage, 1, 1, settings);
    scene_hold(&stage, 0, 5);
    platform->moved_x = 0;
    scene_hold(&stage, 0, late - 1);
    scene_hold(&stage, JUMP, 1);
    const bool lent = scene_velocity(&stage).x > 5.99f;
    scene_close(&stage);
    return lent;
}

TEST(platform_time) {
    assert_true(is_lent_speed(9, ""));
    assert_false(is_lent_speed(10, ""));
    assert_false(is_lent_speed(1, "platform_time = 0"));
}

static bool jumps_off_wall(float gap, const char *settings) {
    scene stage;
    scene_open(&stage, "...#|...#|", NULL, 0);
    scene_place_hero(&stage, 2.625f - gap, 1, settings);
    const bool jumped = scene_hold(&stage, JUMP, 1) & POGO_HERO_WALL_JUMPED;
    assert_near(scene_velocity(&stage).x, jumped ? -9 : 0, 0.001);
    scene_close(&stage);
    return jumped;
}

TEST(wall_jump_distance) {
    assert_true(jumps_off_wall(0.25f, "wall_jump = true"));
    assert_false(jumps_off_wall(0.25f + UNIT, "wall_jump = true"));
    assert_false(jumps_off_wall(0, ""));
}

// How much the speed changes in the tick after it first falls below `speed`, in a held jump.
static float gravity_below(float speed, const char *settings) {
    scene stage;
    scene_open(&stage, "..|##|", NULL, 0);
    scene_place_hero(&stage, 1, 1, settings);
    do {
        scene_hold(&stage, JUMP, 1);
    } while (-scene_velocity(&stage).y >= speed);
    const float before = scene_velocity(&stage).y;
    scene_hold(&stage, JUMP, 1);
    const float gravity = (scene_velocity(&stage).y - before) * 60;
    const float share = gravity / pogo_controller_gravity(stage.controller);
    scene_close(&stage);
    return share;
}

TEST(softer_apex) {
    assert_near(gravity_below(2.5f, ""), 0.5, 0.01);
    assert_near(gravity_below(5, ""), 1, 0.01);
    assert_near(gravity_below(-2.6f, ""), 1, 0.01);
    assert_near(gravity_below(2.5f, "apex_gravity = 1"), 1, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coyote_time),        cmocka_unit_test(jump_buffer),
        cmocka_unit_test(corner_correction),  cmocka_unit_test(corner_correction_in_a_dash),
        cmocka_unit_test(one_way_lift),       cmocka_unit_test(speed_kept_at_a_wall),
        cmocka_unit_test(step_height),        cmocka_unit_test(platform_time),
        cmocka_unit_test(wall_jump_distance), cmocka_unit_test(softer_apex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
