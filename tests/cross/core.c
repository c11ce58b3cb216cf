// Runs of the portable maths, the timers and the camera.
#include "runs.h"

#include <pogo/camera.h>
#include <pogo/sim.h>
#include <pogo/tween.h>

enum {
    ROUNDS = 30000,
};

static pogo_vec2 random_point(pogo_random *random, float reach) {
    const float x = pogo_random_range(random, -reach, reach);
    return pogo_vec2_make(x, pogo_random_range(random, -reach, reach));
}

uint64_t run_maths(void) {
    pogo_random random = pogo_random_seed(1, 0);
    uint64_t hash = 0;
    for (int32_t i = 0; i < ROUNDS; i++) {
        const pogo_vec2 a = random_point(&random, 1000);
        const pogo_vec2 b = random_point(&random, 20);
        const float positive = pogo_random_range(&random, 1e-3f, 50);
        const float numbers[] = {
            pogo_sin(a.x),
            pogo_cos(b.x),
            pogo_atan2(a.y, b.y),
            pogo_exp(b.x),
            pogo_log(positive),
            pogo_pow(positive, b.y),
            pogo_vec2_dot(a, b),
            pogo_vec2_cross(a, b),
            pogo_vec2_distance(a, b),
            pogo_round(a.x),
            pogo_lerp(a.x, a.y, positive),
        };
        const pogo_vec2 points[] = {
            pogo_vec2_normalize(a),
            pogo_vec2_rotate(a, b.x),
            pogo_vec2_move_toward(a, b, positive),
        };
        hash = HASH_OF(HASH_OF(hash, numbers), points);
    }
    return hash;
}

uint64_t run_timers(void) {
    pogo_random random = pogo_random_seed(2, 0);
    pogo_timer timer = pogo_timer_make(0.37f, POGO_TIMER_REPEAT);
    pogo_tween tween = pogo_tween_make(&(pogo_tween_options){.to = 1});
    uint64_t hash = 0;
    for (int32_t i = 0; i < ROUNDS; i++) {
        const float seconds = i % 2 ? POGO_TICK_SECONDS : pogo_random_range(&random, 0, 0.1f);
        hash = pogo_hash_add(hash, pogo_timer_update(&timer, seconds));
        if (pogo_tween_update(&tween, seconds)) {
            const int32_t easing = pogo_random_int(&random, 0, POGO_EASING_BOUNCE_IN_OUT);
            const pogo_vec2 ends = random_point(&random, 100);
            const float wait = pogo_random_range(&random, 0.01f, 1);
            tween =
                pogo_tween_make(&(pogo_tween_options){ends.x, ends.y, wait, (pogo_easing)easing});
            pogo_timer_set_wait(&timer, wait / 3);
        }
        const float numbers[] = {pogo_timer_progress(&timer), pogo_tween_value(&tween)};
        hash = HASH_OF(HASH_OF(hash, timer), numbers);
    }
    return hash;
}

uint64_t run_camera(void) {
    pogo_random random = pogo_random_seed(3, 0);
    pogo_camera camera = pogo_camera_centered(pogo_vec2_make(320, 180));
    pogo_follow_options follow = {
        .dead_zone = {16, 24},
        .look_ahead = {0.3f, 0.1f},
        .smoothing = 0.12f,
        .bounds = {-2000, -2000, 4000, 4000},
    };
    uint64_t hash = 0;
    for (int32_t i = 0; i < ROUNDS; i++) {
        if (i % 100 == 0) {
            follow.velocity = random_point(&random, 200);
            camera.zoom = pogo_random_range(&random, 0.5f, 3);
            camera.rotation = pogo_random_range(&random, -1, 1);
            pogo_camera_shake(&camera, pogo_random_range(&random, 0, 8), 0.7f);
        }
        follow.target =
            pogo_vec2_add(follow.target, pogo_vec2_scale(follow.velocity, POGO_TICK_SECONDS));
        pogo_camera_follow(&camera, &follow, POGO_TICK_SECONDS);
        pogo_camera_update(&camera, POGO_TICK_SECONDS);
        const pogo_vec2 on_screen = pogo_camera_to_screen(&camera, follow.target);
        hash = HASH_OF(HASH_OF(hash, camera), on_screen);
    }
    return hash;
}
