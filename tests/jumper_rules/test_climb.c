// Bob's flight and contacts, and how they are drawn.
#include "scene.h"
#include "support/test.h"

static jumper_thing *add(jumper_world *world, jumper_kind kind, float x, float y) {
    return jumper_layout_add(&world->course, kind, x, y);
}

static jumper_bob bob_of(const jumper_world *world) {
    const jumper_moment moment = moment_of(world);
    return jumper_view_bob(&moment);
}

static bool object_of(const jumper_world *world, jumper_kind kind, jumper_object *object) {
    const jumper_moment moment = moment_of(world);
    return jumper_view_object(&moment, kind, 0, object);
}

TEST(a_bounce_and_a_spring_rise_as_the_equations_say) {
    jumper_world world = bare_world(100);
    assert_int_equal(bob_of(&world).pose, JUMPER_POSE_FALLING);
    assert_int_equal(step_to_event(&world), EVENT(GROUND));
    assert_int_equal(bob_of(&world).pose, JUMPER_POSE_JUMPING);
    assert_near(bob_of(&world).velocity.y, 11, 0);
    const uint32_t bounced = world.climb.clock;
    assert_int_equal(step_to_event(&world), EVENT(GROUND));
    assert_int_equal(world.climb.clock - bounced, 110);
    assert_near(world.climb.best_y - 0.5f, 121.0 / 24, 1e-4);

    add(&world, JUMPER_PLATFORM, 5, 2);
    jumper_layout_add_spring(&world.course, 5, 2);
    assert_int_equal(step_to_event(&world), EVENT(SPRING));
    assert_true(bob_of(&world).is_sprung);
    assert_int_equal(step_to_event(&world), EVENT(FALL));
    assert_near(world.climb.best_y - 2.95f, 16.5 * 16.5 / 24, 1e-3);
    assert_near(world.climb.best_y - world.climb.y, 7.6, 0.1);
    assert_int_equal(pogo_sim_outcome(&jumper_sim, &world), POGO_OUTCOME_LOST);
}

TEST(steering_is_ten_units_a_second_and_wraps_with_its_overshoot) {
    jumper_world world = bare_world(100);
    place_bob(&world, 9.9f, 3);
    const jumper_world before = world;
    step_world(&world, POGO_AXIS_FULL);
    assert_near(bob_of(&world).position.x, 9.9 + 1.0 / 6 - 10, 1e-3);
    assert_near(bob_of(&world).velocity.x, 10, 0);
    assert_near(jumper_view_bob(&(jumper_moment){&before, &world, 0.5f}).position.x, 9.983, 2e-3);
    for (int32_t tick = 0; tick < 61; tick++) {
        step_world(&world, INT8_MIN);
    }
    step_world(&world, 0);
    assert_int_equal(world.climb.x, before.climb.x);
    assert_true(bob_of(&world).faces_left);
}

TEST(no_drop_misses_a_platform_or_a_spring) {
    for (int32_t i = 0; i < 650; i++) {
        jumper_world world = bare_world(400);
        add(&world, JUMPER_PLATFORM, 5, 280.1f);
        jumper_layout_add_spring(&world.course, 5, 280.1f);
        const bool is_over_spring = i % 2;
        place_bob(&world, is_over_spring ? 5.54f : 5.56f, 281.1f + (float)i / 100);
        assert_int_equal(step_to_event(&world), is_over_spring ? EVENT(SPRING) : EVENT(JUMP));
        assert_near(world.climb.y, is_over_spring ? 281.05 : 280.75, 1e-4);
    }
}

static uint32_t drop_past(jumper_kind kind, float thing_x, float bob_x, float bob_y) {
    jumper_world world = bare_world(100);
    add(&world, kind, thing_x, 20);
    place_bob(&world, bob_x, bob_y);
    return step_to_event(&world);
}

TEST(each_box_has_its_size_on_both_sides_of_the_world) {
    static const struct {
        jumper_kind kind;
        float reach;
        uint32_t event;
    } boxes[] = {
        {JUMPER_PLATFORM, 1.4f, EVENT(JUMP)},
        {JUMPER_SPRING, 0.55f, EVENT(SPRING)},
        {JUMPER_COIN, 0.65f, EVENT(COIN)},
        {JUMPER_SQUIRREL, 0.9f, EVENT(HIT)},
    };
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        const float reach = boxes[i].reach;
        assert_int_equal(drop_past(boxes[i].kind, 5, 4.99f + reach, 22), boxes[i].event);
        assert_int_equal(drop_past(boxes[i].kind, 5, 5.01f + reach, 22), EVENT(FALL));
        assert_int_equal(drop_past(boxes[i].kind, 0.3f, 10.31f - reach, 22), boxes[i].event);
        assert_int_equal(drop_past(boxes[i].kind, 0.3f, 10.29f - reach, 22), EVENT(FALL));
    }
}

TEST(bob_never_bounces_from_inside_a_platform) {
    assert_int_equal(drop_past(JUMPER_PLATFORM, 5, 5, 20.6f), EVENT(FALL));
}

TEST(a_hit_beats_a_spring_and_drops_through_everything) {
    jumper_world world = bare_world(17);
    add(&world, JUMPER_PLATFORM, 5, 19);
    add(&world, JUMPER_SPRING, 5, 20);
    add(&world, JUMPER_SQUIRREL, 5, 20);
    add(&world, JUMPER_COIN, 5, 18);
    place_bob(&world, 5, 20.5f);
    assert_int_equal(step_world(&world, 0), EVENT(HIT));
    step_world(&world, POGO_AXIS_FULL);
    assert_near(bob_of(&world).position.x, 5, 0);
    assert_int_equal(step_to_event(&world), EVENT(FALL));
    assert_int_equal(bob_of(&world).pose, JUMPER_POSE_HIT);
}

TEST(neighbouring_coins_each_score_once) {
    jumper_world world = bare_world(100);
    add(&world, JUMPER_COIN, 5, 1.1f);
    add(&world, JUMPER_COIN, 5, 1);
    assert_int_equal(step_world(&world, 0), EVENT(COIN));
    assert_int_equal(step_to_event(&world), EVENT(GROUND));
    assert_int_equal(jumper_world_score(&world), 20);
    assert_false(object_of(&world, JUMPER_COIN, &(jumper_object){0}));
}

TEST(a_crumbling_platform_stops_goes_after_49_ticks_and_leaves_its_spring) {
    jumper_world world = bare_world(100);
    jumper_thing *platform = add(&world, JUMPER_PLATFORM, 5, 20);
    platform->crumbles = 1;
    platform->leg_ticks = PLATFORM_LEG_TICKS;
    jumper_layout_add_spring(&world.course, 8, 20);
    place_bob(&world, 5, 21);
    assert_int_equal(step_to_event(&world), EVENT(JUMP) | EVENT(CRUMBLE));
    jumper_object first;
    jumper_object object;
    assert_true(object_of(&world, JUMPER_PLATFORM, &first));
    int32_t ticks = 0;
    for (; object_of(&world, JUMPER_PLATFORM, &object); ticks++) {
        assert_near(object.position.x, first.position.x, 0);
        assert_near(object.crumbling, (ticks + 1) / 49.0, 1e-6);
        step_world(&world, 0);
    }
    assert_int_equal(ticks, 49);
    assert_true(object_of(&world, JUMPER_SPRING, &object));
    assert_int_equal(step_to_event(&world), EVENT(FALL));
}

static void assert_patrols(jumper_kind kind, uint16_t leg_ticks, float speed, float margin) {
    jumper_world world = bare_world(100);
    add(&world, kind, 4, 50)->leg_ticks = leg_ticks;
    // As late as the clock goes, where a float would long have lost its ticks.
    world.climb.clock = UINT32_MAX / JUMPER_PERIOD * JUMPER_PERIOD - 2 * JUMPER_PERIOD;
    double x = 4;
    for (int32_t tick = 0; tick < JUMPER_PERIOD; tick++) {
        jumper_object object;
        assert_true(object_of(&world, kind, &object));
        assert_near(object.position.x, x, 1e-4);
        step_world(&world, 0);
        x += speed / 60;
        if (fabs(x - 5) > 5 - margin + 1e-4) {
            speed = -speed;
            x += 2 * speed / 60;
        }
    }
}

TEST(platforms_and_squirrels_patrol_at_their_speeds) {
    assert_patrols(JUMPER_PLATFORM, PLATFORM_LEG_TICKS, 2, 1);
    assert_patrols(JUMPER_SQUIRREL, SQUIRREL_LEG_TICKS, 3, 0.5f);
}

TEST(the_castle_is_won_on_the_way_up_and_the_view_only_rises) {
    jumper_world world = bare_world(6);
    const jumper_moment moment = moment_of(&world);
    assert_int_equal(step_to_event(&world), EVENT(GROUND));
    assert_int_equal(step_to_event(&world), EVENT(CASTLE));
    assert_near(world.climb.y, 4.79, 0.04);
    assert_int_equal(pogo_sim_outcome(&jumper_sim, &world), POGO_OUTCOME_WON);
    assert_near(jumper_view_center(&moment), 7.5, 0);

    world = bare_world(100);
    place_bob(&world, 5, 30);
    assert_int_equal(step_to_event(&world), EVENT(FALL));
    assert_near(jumper_view_center(&moment), 30, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bounce_and_a_spring_rise_as_the_equations_say),
        cmocka_unit_test(steering_is_ten_units_a_second_and_wraps_with_its_overshoot),
        cmocka_unit_test(no_drop_misses_a_platform_or_a_spring),
        cmocka_unit_test(each_box_has_its_size_on_both_sides_of_the_world),
        cmocka_unit_test(bob_never_bounces_from_inside_a_platform),
        cmocka_unit_test(a_hit_beats_a_spring_and_drops_through_everything),
        cmocka_unit_test(neighbouring_coins_each_score_once),
        cmocka_unit_test(a_crumbling_platform_stops_goes_after_49_ticks_and_leaves_its_spring),
        cmocka_unit_test(platforms_and_squirrels_patrol_at_their_speeds),
        cmocka_unit_test(the_castle_is_won_on_the_way_up_and_the_view_only_rises),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
