#include <pogo/animation.h>
#include <pogo/random.h>

#include "support/test.h"

// The frames shown at each tenth of a second, with a star where the end is reported.
static void assert_plays(pogo_clip clip, const char *wanted) {
    char found[64] = "";
    pogo_animation animation = {0};
    for (size_t length = 0; length < strlen(wanted);) {
        found[length++] = (char)('0' + pogo_animation_frame(&animation, &clip));
        if (pogo_animation_update(&animation, &clip, 0.1f)) {
            found[length++] = '*';
        }
    }
    assert_string_equal(found, wanted);
}

TEST(each_direction_loops) {
    assert_plays((pogo_clip){.first = 2, .count = 3}, "2342342");
    assert_plays((pogo_clip){.count = 3, .direction = POGO_CLIP_REVERSE}, "2102102");
    assert_plays((pogo_clip){.count = 4, .direction = POGO_CLIP_PING_PONG}, "0123210123210");
    assert_plays((pogo_clip){.count = 3, .direction = POGO_CLIP_PING_PONG_REVERSE}, "2101210");
    assert_plays((pogo_clip){.count = 1, .direction = POGO_CLIP_PING_PONG}, "0000");
}

TEST(a_clip_ends_after_its_last_full_frame_holds_it_and_reports_once) {
    assert_plays((pogo_clip){.count = 3, .plays = 1}, "012*222");
    assert_plays((pogo_clip){.count = 2, .plays = 2, .interval = 0.2f}, "00110011*11");
    assert_plays((pogo_clip){.count = 3, .plays = 2, .direction = POGO_CLIP_PING_PONG}, "01210*00");
}

TEST(frames_may_have_their_own_numbers_and_times) {
    const int32_t frames[] = {7, 3, 5};
    const float durations[] = {0.1f, 0.3f, 0.2f};
    const pogo_clip clip = {.count = 3, .frames = frames, .durations = durations};
    assert_plays(clip, "733355733");
    assert_near(pogo_clip_duration(&clip), 0.6f, 0);
    assert_int_equal(pogo_clip_frame_at(&clip, 60.4f), 5);
}

TEST(speed_pause_and_a_change_of_clip) {
    const pogo_clip clip = {.count = 10};
    pogo_animation animation = {0};
    pogo_animation_set_speed(&animation, 2);
    pogo_animation_update(&animation, &clip, 0.2f);
    pogo_animation_pause(&animation);
    pogo_animation_update(&animation, &clip, 0.2f);
    pogo_animation_resume(&animation);
    pogo_animation_set_speed(&animation, 0);
    pogo_animation_update(&animation, &clip, 0.2f);
    pogo_animation_select(&animation, 0);
    assert_int_equal(pogo_animation_frame(&animation, &clip), 4);
    assert_int_equal(pogo_animation_frame(&animation, &(pogo_clip){.count = 3}), 1);
    pogo_animation_select(&animation, 1);
    assert_int_equal(pogo_animation_selected(&animation), 1);
    assert_int_equal(pogo_animation_frame(&animation, &clip), 0);
}

TEST(empty_and_timeless_clips_are_safe) {
    pogo_animation animation = {0};
    assert_false(pogo_animation_update(&animation, NULL, 1));
    assert_false(pogo_animation_update(&animation, &(pogo_clip){0}, 1));
    assert_int_equal(pogo_animation_frame(&animation, &(pogo_clip){0}), -1);
    assert_true(pogo_animation_update(&animation, &(pogo_clip){.plays = 1}, 1));

    const float durations[] = {0, NAN, INFINITY, 1e30f};
    for (int32_t count = 1; count <= 4; count++) {
        const pogo_clip clip = {.count = count, .durations = durations, .plays = INT32_MAX};
        pogo_animation_set_speed(&animation, INFINITY);
        pogo_animation_update(&animation, &clip, 1e30f);
        assert_int_equal(pogo_animation_frame(&animation, &clip), count - 1);
    }
}

static void count_and_reset(pogo_animator *animator, void *count) {
    ++*(int *)count;
    pogo_animation_reset(&animator->animation);
}

static void play_another(pogo_animator *animator, void *clip) {
    pogo_animator_play(animator, clip);
}

TEST(the_end_callback_may_reset_or_change_the_clip) {
    const pogo_clip once = {.count = 2, .plays = 1};
    int ends = 0;
    pogo_animator animator = {.clip = &once, .on_end = count_and_reset, .user = &ends};
    for (int i = 0; i < 6; i++) {
        pogo_animator_update(&animator, 0.1f);
    }
    assert_int_equal(ends, 3);

    pogo_clip idle = {.first = 5, .count = 2};
    animator = (pogo_animator){.clip = &once, .on_end = play_another, .user = &idle};
    pogo_animator_update(&animator, 10);
    assert_false(pogo_animation_is_finished(&animator.animation));
    assert_int_equal(pogo_animation_frame(&animator.animation, animator.clip), 5);
}

TEST(property_one_long_update_equals_many_short_ones) {
    pogo_random random = pogo_random_seed(3, 0);
    for (int round = 0; round < 1000; round++) {
        float durations[6];
        for (size_t i = 0; i < COUNT_OF(durations); i++) {
            durations[i] = (float)pogo_random_int(&random, 1, 300) / 1000;
        }
        pogo_clip clip = {.interval = durations[0], .durations = round % 2 ? durations : NULL};
        clip.count = pogo_random_int(&random, 1, COUNT_OF(durations));
        clip.direction = (pogo_clip_direction)pogo_random_int(&random, 0, 3);
        clip.plays = pogo_random_int(&random, 0, 3);

        pogo_animation stepped = {0};
        int32_t total_ms = 0;
        int ends = 0;
        for (int update = 0; update < 30; update++) {
            const int32_t ms = pogo_random_int(&random, 1, 200);
            ends += pogo_animation_update(&stepped, &clip, (float)ms / 1000);
            total_ms += ms;
            pogo_animation jumped = {0};
            assert_int_equal(pogo_animation_update(&jumped, &clip, (float)total_ms / 1000), ends);
            assert_memory_equal(&jumped, &stepped, sizeof stepped);
            assert_in_range(pogo_animation_frame(&stepped, &clip), 0, (unsigned)clip.count - 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_direction_loops),
        cmocka_unit_test(a_clip_ends_after_its_last_full_frame_holds_it_and_reports_once),
        cmocka_unit_test(frames_may_have_their_own_numbers_and_times),
        cmocka_unit_test(speed_pause_and_a_change_of_clip),
        cmocka_unit_test(empty_and_timeless_clips_are_safe),
        cmocka_unit_test(the_end_callback_may_reset_or_change_the_clip),
        cmocka_unit_test(property_one_long_update_equals_many_short_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
