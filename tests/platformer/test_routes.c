// Routes and units as other engines' maps give them.
#include <math.h>

#include "core/memory.h"
#include "platformer/doubts.h"

enum {
    WATCHED_TICKS = 40 * POGO_TICK_RATE,
};

// Three tiles wide, at 6,4.
#define LIFT(properties) OBJECT("name='lift'", 96, 64, 48, 8, PROPERTIES(properties))

typedef struct motion {
    pogo_rect corners; // all that its top left corner passes through
    float speed;       // at most, in tiles a second
} motion;

static motion watch(const stage *play, pogo_role role) {
    const pogo_thing *thing = first_of(play, role);
    pogo_vec2 low = {INFINITY, INFINITY};
    pogo_vec2 high = {-INFINITY, -INFINITY};
    pogo_vec2 last = {0};
    float stride = 0;
    for (uint32_t tick = 0; tick < WATCHED_TICKS; tick++) {
        play->state->clock = tick;
        const pogo_rect area = pogo_thing_area(thing, play->state);
        const pogo_vec2 now = {area.x, area.y};
        low = (pogo_vec2){fminf(low.x, now.x), fminf(low.y, now.y)};
        high = (pogo_vec2){fmaxf(high.x, now.x), fmaxf(high.y, now.y)};
        stride = tick > 0 ? fmaxf(stride, pogo_vec2_distance(now, last)) : 0;
        last = now;
    }
    return (motion){{low.x, low.y, high.x - low.x, high.y - low.y}, stride * POGO_TICK_RATE};
}

static void assert_goes(const char *objects, const pogo_platformer_options *options, pogo_role role,
                        pogo_rect wanted) {
    stage play = stage_open_room(objects, options);
    const pogo_rect got = watch(&play, role).corners;
    if (fabsf(got.x - wanted.x) + fabsf(got.y - wanted.y) + fabsf(got.width - wanted.width) +
            fabsf(got.height - wanted.height) >
        0.25f) {
        fail_msg("%s goes from %g,%g by %g,%g", objects, (double)got.x, (double)got.y,
                 (double)got.width, (double)got.height);
    }
    stage_close(&play);
}

TEST(a_platform_goes_where_any_usual_field_says) {
    const struct {
        const char *objects;
        pogo_rect corners;
    } cases[] = {
        {LIFT(NUMBER("boundary_left", 32) NUMBER("boundary_right", 256)), {2, 4, 11, 0}},
        {LIFT(NUMBER("minX", 2) NUMBER("maxX", 16)), {2, 4, 11, 0}},
        {LIFT(NUMBER("boundary_left", 20) NUMBER("boundary_right", 88)), {2.5f, 4, 5.5f, 0}},
        {LIFT(NUMBER("boundary_top", 144) NUMBER("boundary_bottom", 24)), {6, 1, 0, 7}},
        {LIFT(NUMBER("min_y", 16) NUMBER("max_y", 136)), {6, 1, 0, 7}},
        {LIFT(NUMBER("endX", 192) NUMBER("endY", 0)), {6, 4, 6, 0}},
        {LIFT(NUMBER("distance", 3) TEXT("direction", "up")), {6, 1, 0, 3}},
        {LIFT(NUMBER("move_x", -80)), {1, 4, 5, 0}},
        {LIFT(NUMBER("dx", 5)), {6, 4, 5, 0}},
        {LIFT(LINK("rail", 7)) "<object id='7' x='0' y='0'><polyline points='0,0 32,16'/></object>",
         {6, 4, 2, 1}},
        {LIFT("") "<object x='120' y='68'><polyline points='0,0 0,48'/></object>", {6, 4, 0, 3}},
        {OBJECT("name='lift'", 96, 62, 160, 4, ""), {4.5f, 3.75f, 10, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_goes(cases[i].objects, LATEST, POGO_ROLE_PLATFORM, cases[i].corners);
    }
    assert_goes(cases[0].objects, NULL, POGO_ROLE_PLATFORM, (pogo_rect){6, 4, 4, 0});
}

TEST(hazards_and_enemies_have_such_routes_too) {
    assert_goes(
        OBJECT("name='saw'", 96, 64, 16, 16,
               PROPERTIES(BOOL("isVertical", true) NUMBER("offNeg", 2) NUMBER("offPos", 1))),
        LATEST, POGO_ROLE_HAZARD, (pogo_rect){6, 2, 0, 3});
    assert_goes(OBJECT("name='enemy'", 96, 128, 96, 16, ""), LATEST, POGO_ROLE_ENEMY,
                (pogo_rect){6, 8, 5, 0});
}

TEST(a_range_does_not_move_what_has_no_speed) {
    stage play = stage_open_room(
        OBJECT("name='trap'", 96, 128, 16, 16, PROPERTIES(NUMBER("range", 3))), LATEST);
    assert_int_equal(info_of(&play)->thing_count, 0);
    stage_close(&play);
}

TEST(a_route_that_is_dropped_is_a_doubt) {
    const char *lift = LIFT(NUMBER("swing", 7));
    stage play = stage_open_room(lift, LATEST);
    const pogo_reading *other = doubt_about(&play, "no route of it was understood")->other;
    assert_string_equal(other->text, "swing is a route");
    assert_goes(lift, WITH(.reading = other), POGO_ROLE_PLATFORM, (pogo_rect){6, 4, 7, 0});
    stage_close(&play);

    play = stage_open_room(LIFT(TEXT("path", "gone")), LATEST);
    doubt_about(&play, "\"gone\", and there is no such object");
    stage_close(&play);
    play = stage_open_room(OBJECT("name='saw'", 96, 64, 16, 16, PROPERTIES(NUMBER("speed", 3))),
                           LATEST);
    doubt_about(&play, "so it stays still");
    stage_close(&play);
    play =
        stage_open_room(OBJECT("name='raft'", 96, 64, 16, 16, PROPERTIES(NUMBER("dx", 3))), LATEST);
    doubt_about(&play, "\"raft\" is taken as scenery, but may be a moving platform");
    stage_close(&play);
}

static void assert_speed(const char *lift, const pogo_platformer_options *options, float wanted,
                         int32_t doubt_count) {
    stage play = stage_open_room(lift, options);
    assert_float_equal(watch(&play, POGO_ROLE_PLATFORM).speed, wanted, wanted / 10);
    assert_int_equal(play.info->doubt_count, doubt_count);
    stage_close(&play);
}

TEST(speeds_are_in_the_units_given_or_else_the_likely_ones) {
#define AT_SPEED(speed) LIFT(NUMBER("dx", 10) NUMBER("speed", speed))
    assert_speed(AT_SPEED(5), LATEST, 5, 0);
    assert_speed(AT_SPEED(20), NULL, 20, 0);
    assert_speed(AT_SPEED(80), LATEST, 5, 1);
    assert_speed(AT_SPEED(80), WITH(.units.speed = POGO_LENGTH_PIXELS), 5, 0);
    assert_speed(AT_SPEED(20), WITH(.units.speed = POGO_LENGTH_TILES), 20, 0);
    assert_speed(AT_SPEED(2), WITH(.units = {.speed = POGO_LENGTH_PIXELS, .frame_rate = 40}), 5, 0);
    assert_speed(LIFT(NUMBER("dx", 10) NUMBER("change_x", -1)), LATEST, 3.75f, 0);
}

static float highest_rise(const char *spring, const pogo_platformer_options *options) {
    stage play = stage_open_room(spring, options);
    info_of(&play);
    stage_place(&play, 10.5f, 8);
    float highest = 9;
    for (int32_t tick = 0; tick < 2 * POGO_TICK_RATE; tick++) {
        stage_hold(&play, NOTHING, 1);
        highest = fminf(highest, stage_feet(&play).y);
    }
    stage_close(&play);
    return 8.5f - highest;
}

TEST(a_spring_may_be_given_in_pixels) {
#define SPRING(name, value)                                                                        \
    OBJECT("name='spring'", 160, 128, 16, 16, PROPERTIES(NUMBER(name, value)))
    assert_float_equal(highest_rise(SPRING("height", 80), LATEST), 5, 0.5);
    assert_float_equal(
        highest_rise(SPRING("height", 24), WITH(.units.distance = POGO_LENGTH_PIXELS)), 1.5, 0.5);
    pogo_controller_settings hero = pogo_controller_defaults();
    hero.jump_height = 2;
    hero.time_to_apex = 0.4f; // so he jumps at 160 pixels a second
    assert_float_equal(highest_rise(SPRING("force", -240), WITH(.settings = &hero)), 4.5, 0.5);
}

#define SAW(properties) OBJECT("name='saw'", 160, 64, 16, 16, PROPERTIES(properties))
#define HUB OBJECT("id='9'", 168, 40, 0, 0, "")

TEST(a_route_may_be_an_orbit_or_a_pendulum) {
    const struct {
        const char *objects;
        pogo_rect corners;
    } cases[] = {
        {SAW(NUMBER("orbit", 2)), {8, 2, 4, 4}},
        {SAW(BOOL("orbit", true) NUMBER("radius", 48)), {7, 1, 6, 6}},
        {SAW(LINK("orbit", 9)) HUB, {8, 0, 4, 4}},
        {SAW(NUMBER("pendulum", 4) NUMBER("angle", 60)), {6.54f, 6, 6.93f, 2}},
        {SAW(LINK("pendulum", 9) NUMBER("angle", 90)) HUB, {8, 2, 4, 2}},
        {SAW(NUMBER("radius", 2) NUMBER("start_angle", 0) NUMBER("end_angle", 90)), {10, 4, 2, 2}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_goes(cases[i].objects, LATEST, POGO_ROLE_HAZARD, cases[i].corners);
    }
    stage play = stage_open_room(SAW(NUMBER("orbit", 2) TEXT("period", "slow")), LATEST);
    assert_contains(play.error.message, "property period: it must be a number");
    stage_close(&play);
}

static pogo_vec2 place_at(const stage *play, uint32_t tick) {
    play->state->clock = tick;
    return pogo_rect_center(pogo_thing_area(first_of(play, POGO_ROLE_HAZARD), play->state));
}

TEST(a_pendulum_slows_at_its_ends_and_an_orbit_turns_the_way_it_is_told) {
    stage play = stage_open_room(SAW(NUMBER("pendulum", 4) NUMBER("period", 2)), LATEST);
    const float at_end = pogo_vec2_distance(place_at(&play, 60), place_at(&play, 62));
    const float at_bottom = pogo_vec2_distance(place_at(&play, 29), place_at(&play, 31));
    assert_true(at_end < at_bottom / 10);
    assert_float_equal(place_at(&play, 30).y, 8.5, 0.01);
    stage_close(&play);

    play = stage_open_room(SAW(NUMBER("orbit", 2) NUMBER("period", 2) BOOL("clockwise", false)),
                           LATEST);
    assert_float_equal(place_at(&play, 30).y, 2.5, 0.01);
    stage_close(&play);
    assert_speed(LIFT(NUMBER("orbit", 3) NUMBER("speed", 5)), LATEST, 5, 0);
}

TEST(bounds_have_one_scale_in_a_level) {
    assert_goes(LIFT(NUMBER("boundary_left", 32) NUMBER("boundary_right", 128))
                    OBJECT("name='enemy'", 256, 128, 16, 16,
                           PROPERTIES(NUMBER("boundary_left", 120) NUMBER("boundary_right", 150))),
                LATEST, POGO_ROLE_PLATFORM, (pogo_rect){4, 4, 9, 0});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_platform_goes_where_any_usual_field_says),
        cmocka_unit_test(hazards_and_enemies_have_such_routes_too),
        cmocka_unit_test(a_range_does_not_move_what_has_no_speed),
        cmocka_unit_test(a_route_that_is_dropped_is_a_doubt),
        cmocka_unit_test(speeds_are_in_the_units_given_or_else_the_likely_ones),
        cmocka_unit_test(a_spring_may_be_given_in_pixels),
        cmocka_unit_test(a_route_may_be_an_orbit_or_a_pendulum),
        cmocka_unit_test(a_pendulum_slows_at_its_ends_and_an_orbit_turns_the_way_it_is_told),
        cmocka_unit_test(bounds_have_one_scale_in_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
