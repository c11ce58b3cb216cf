#include <pogo/camera.h>
#include <pogo/random.h>

#include "support/test.h"

#define V(x, y) pogo_vec2_make(x, y)
#define TICK (1.0f / 60)
#define assert_at(found, x, y) assert_near(pogo_vec2_distance(found, V(x, y)), 0, 1e-3)

TEST(screen_is_world_minus_camera) {
    pogo_camera camera = {.position = {10, -20}};
    assert_at(pogo_camera_to_screen(&camera, V(15, 5)), 5, 25);
    assert_at(pogo_camera_to_world(&camera, V(5, 25)), 15, 5);
    pogo_camera_reset(&camera);
    assert_at(pogo_camera_to_screen(&camera, V(15, 5)), 15, 5);
}

TEST(units_zoom_rotation_and_y_up) {
    pogo_camera camera = pogo_camera_centered(V(320, 480));
    camera.pixels_per_unit = 32;
    camera.y_up = 1;
    camera.position = V(5, 7.5f);
    assert_at(pogo_camera_to_screen(&camera, V(0, 0)), 0, 480);
    const pogo_rect visible = pogo_camera_visible(&camera);
    assert_memory_equal(&visible, &((pogo_rect){0, 0, 10, 15}), sizeof visible);
    camera.zoom = 2;
    camera.rotation = POGO_PI / 2;
    assert_at(pogo_camera_to_screen(&camera, V(6, 7.5f)), 160, 240 - 64);
}

TEST(the_target_moves_freely_in_the_dead_zone) {
    pogo_camera camera = {0};
    pogo_follow_options follow = {.target = {9, -4}, .dead_zone = {20, 10}};
    pogo_camera_follow(&camera, &follow, TICK);
    assert_at(camera.position, 0, 0);
    follow.target = V(13, -7);
    pogo_camera_follow(&camera, &follow, TICK);
    assert_at(camera.position, 3, -2);
}

TEST(smoothing_halves_the_distance_at_any_frame_rate) {
    for (int rate = 30; rate <= 240; rate *= 2) {
        pogo_camera camera = {0};
        for (int i = 0; i < rate; i++) {
            pogo_camera_follow(&camera, &(pogo_follow_options){.target = {8, 0}, .smoothing = 0.5f},
                               1.0f / (float)rate);
        }
        assert_at(camera.position, 6, 0);
    }
}

TEST(look_ahead_leads_the_target) {
    pogo_camera camera = {0};
    const pogo_follow_options follow = {.velocity = {10, 10}, .look_ahead = {0.5f, 0}};
    for (int i = 0; i < 600; i++) {
        pogo_camera_follow(&camera, &follow, TICK);
    }
    assert_at(camera.position, 5, 0);
}

TEST(only_upward_follows_the_way_y_points) {
    for (uint32_t y_up = 0; y_up <= 1; y_up++) {
        pogo_camera camera = {.y_up = y_up};
        const float up = y_up ? 1.0f : -1.0f;
        pogo_follow_options follow = {.target = {0, 5 * up}, .only_upward = true};
        pogo_camera_follow(&camera, &follow, TICK);
        follow.target = V(2, up);
        pogo_camera_follow(&camera, &follow, TICK);
        assert_at(camera.position, 2, 5 * up);
    }
}

TEST(bounds_narrower_than_the_view_are_centred) {
    pogo_camera camera = pogo_camera_centered(V(100, 100));
    pogo_camera_follow(&camera, &(pogo_follow_options){.bounds = {0, 0, 60, 500}}, TICK);
    assert_at(camera.position, 30, 50);
}

TEST(a_shake_is_symmetric_fades_and_ends_at_zero_while_following) {
    pogo_camera camera = {0};
    pogo_camera_shake(&camera, 10, 2);
    pogo_vec2 sum = {0};
    for (int tick = 1; tick < 120; tick++) {
        pogo_camera_follow(&camera, &(pogo_follow_options){.target = {(float)tick, 0}}, TICK);
        pogo_camera_update(&camera, TICK);
        const float limit = 10 * (1 - (float)tick / 120);
        const pogo_vec2 offset = pogo_camera_to_screen(&camera, V((float)tick, 0));
        assert_near(pogo_vec2_length(offset), limit * 0.75, limit * 0.251);
        sum = pogo_vec2_add(sum, offset);
    }
    assert_near(pogo_vec2_length(sum) / 120, 0, 0.02);
    pogo_camera_update(&camera, TICK);
    assert_true(pogo_vec2_equal(camera.shake_offset, V(0, 0)));
}

TEST(a_weak_shake_does_not_cut_a_strong_one_short) {
    pogo_camera camera = {0};
    pogo_camera_shake(&camera, 10, 1);
    pogo_camera_shake(&camera, 1, 0.1f);
    pogo_camera_shake(&camera, NAN, 1);
    pogo_camera_update(&camera, 0.5f);
    assert_true(pogo_vec2_length(camera.shake_offset) >= 2.5f);
}

TEST(a_sharp_short_shake_does_not_cut_a_long_one_short) {
    pogo_camera camera = {0};
    pogo_camera_shake(&camera, 10, 2);
    pogo_camera_update(&camera, 0.5f);
    pogo_camera_shake(&camera, 8, 0.1f);
    pogo_camera_update(&camera, 0.5f);
    assert_true(pogo_vec2_length(camera.shake_offset) >= 2.5f);
}

TEST(views_fit_fill_and_scale_whole) {
    const pogo_vec2 view = {320, 180};
    const pogo_viewport fit = pogo_viewport_make(view, V(800, 900), POGO_SCALING_FIT);
    assert_at(pogo_viewport_to_window(&fit, view), 800, 675);
    assert_at(pogo_viewport_to_view(&fit, V(0, 225)), 0, 0);
    const pogo_viewport fill = pogo_viewport_make(view, V(800, 900), POGO_SCALING_FILL);
    assert_at(pogo_viewport_to_window(&fill, view), 1200, 900);
    const pogo_viewport whole = pogo_viewport_make(view, V(800, 900), POGO_SCALING_WHOLE);
    assert_at(pogo_viewport_to_window(&whole, view), 720, 630);
    assert_near(pogo_viewport_make(view, V(160, 90), POGO_SCALING_WHOLE).scale, 0.5, 0);
    assert_near(pogo_viewport_make(view, V(0, 0), POGO_SCALING_FIT).scale, 1, 0);
}

static pogo_vec2 random_point(pogo_random *random, float reach) {
    const float x = pogo_random_range(random, -reach, reach);
    return V(x, pogo_random_range(random, -reach, reach));
}

TEST(property_any_camera_round_trips_and_stays_in_bounds) {
    pogo_random random = pogo_random_seed(4, 0);
    const pogo_rect bounds = {-500, -500, 1000, 1000};
    for (int round = 0; round < 5000; round++) {
        pogo_camera camera = pogo_camera_centered(V(320, 180));
        camera.zoom = pogo_random_range(&random, 0.5f, 4);
        camera.rotation = pogo_random_range(&random, -7, 7);
        camera.y_up = pogo_random_chance(&random, 0.5f);
        const pogo_vec2 target = random_point(&random, 900);
        pogo_camera_follow(&camera, &(pogo_follow_options){.target = target, .bounds = bounds}, 0);
        const pogo_rect both = pogo_rect_union(bounds, pogo_camera_visible(&camera));
        assert_near(both.width + both.height, 2000, 0.01);
        const pogo_vec2 screen = pogo_camera_to_screen(&camera, target);
        assert_at(pogo_camera_to_world(&camera, screen), target.x, target.y);
    }
}

TEST(property_a_followed_point_holds_still_between_ticks) {
    pogo_random random = pogo_random_seed(5, 0);
    pogo_camera now = pogo_camera_centered(V(321, 181));
    for (int round = 0; round < 5000; round++) {
        const pogo_camera before = now;
        const pogo_vec2 target = random_point(&random, 1000);
        pogo_camera_follow(&now, &(pogo_follow_options){.target = target}, TICK);
        const float blend = pogo_random_float(&random);
        const pogo_camera drawn = pogo_camera_lerp(&before, &now, blend);
        const pogo_vec2 sprite = pogo_vec2_lerp(before.position, target, blend);
        assert_true(pogo_vec2_equal(pogo_camera_to_screen(&drawn, sprite), now.anchor));
    }
}

TEST(a_confined_shake_shows_nothing_outside_and_still_shakes) {
    const pogo_rect bounds = {0, 0, 100, 50};
    for (uint32_t y_up = 0; y_up < 2; y_up++) {
        pogo_camera camera = pogo_camera_centered(V(320, 180));
        camera.pixels_per_unit = 16;
        camera.y_up = y_up;
        pogo_camera_follow(&camera, &(pogo_follow_options){.target = {50, 99}, .bounds = bounds},
                           0);
        pogo_camera_shake(&camera, 9, 1);
        pogo_vec2 moved = {0};
        for (int tick = 0; tick < 30; tick++) {
            pogo_camera_update(&camera, TICK);
            const float across = camera.shake_offset.x;
            pogo_camera_confine_shake(&camera, bounds);
            const pogo_rect view = pogo_camera_visible(&camera);
            assert_true(view.y + view.height <= 50.0001f);
            assert_near(camera.shake_offset.x, across, 1e-3);
            moved = pogo_vec2_add(moved, V(fabsf(across), fabsf(camera.shake_offset.y)));
        }
        assert_true(moved.x > 30 && moved.y > 15);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(screen_is_world_minus_camera),
        cmocka_unit_test(units_zoom_rotation_and_y_up),
        cmocka_unit_test(the_target_moves_freely_in_the_dead_zone),
        cmocka_unit_test(smoothing_halves_the_distance_at_any_frame_rate),
        cmocka_unit_test(look_ahead_leads_the_target),
        cmocka_unit_test(only_upward_follows_the_way_y_points),
        cmocka_unit_test(bounds_narrower_than_the_view_are_centred),
        cmocka_unit_test(a_shake_is_symmetric_fades_and_ends_at_zero_while_following),
        cmocka_unit_test(a_weak_shake_does_not_cut_a_strong_one_short),
        cmocka_unit_test(a_sharp_short_shake_does_not_cut_a_long_one_short),
        cmocka_unit_test(views_fit_fill_and_scale_whole),
        cmocka_unit_test(property_any_camera_round_trips_and_stays_in_bounds),
        cmocka_unit_test(property_a_followed_point_holds_still_between_ticks),
        cmocka_unit_test(a_confined_shake_shows_nothing_outside_and_still_shakes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
