#include <pogo/random.h>
#include <pogo/tween.h>

#include "support/test.h"

TEST(ten_tenths_make_a_second) {
    pogo_timer timer = pogo_timer_make(1, POGO_TIMER_ONCE);
    for (int i = 1; i <= 20; i++) {
        assert_int_equal(pogo_timer_update(&timer, 0.1f), i == 10);
    }
    assert_true(pogo_timer_is_finished(&timer) && !pogo_timer_is_running(&timer));
    assert_near(pogo_timer_progress(&timer), 1, 0);
    assert_near(pogo_timer_time_left(&timer), 0, 0);
}

static void assert_fires_each_second(int rate, int seconds) {
    pogo_timer timer = pogo_timer_make(1, POGO_TIMER_REPEAT);
    for (int tick = 1; tick <= rate * seconds; tick++) {
        if (pogo_timer_update(&timer, 1.0f / (float)rate) != (tick % rate == 0)) {
            fail_msg("wrong on tick %d at %d Hz", tick, rate);
        }
    }
}

TEST(it_fires_on_every_sixtieth_tick_for_a_day) {
    assert_fires_each_second(60, 24 * 60 * 60);
}

TEST(it_keeps_time_at_any_frame_rate) {
    for (int rate = 1; rate <= 360; rate++) {
        assert_fires_each_second(rate, 5);
    }
}

TEST(a_long_update_fires_several_times_and_keeps_the_rest) {
    pogo_timer timer = pogo_timer_make(0.1f, POGO_TIMER_REPEAT);
    assert_int_equal(pogo_timer_update(&timer, 0.35f), 3);
    assert_near(pogo_timer_time_left(&timer), 0.05f, 0);
    assert_near(pogo_timer_progress(&timer), 0.5, 0);
    assert_int_equal(pogo_timer_update(&timer, 0.05f), 1);
}

TEST(pause_resume_and_restart) {
    pogo_timer timer = pogo_timer_make(1, POGO_TIMER_ONCE);
    pogo_timer_update(&timer, 0.25f);
    pogo_timer_pause(&timer);
    assert_int_equal(pogo_timer_update(&timer, 5), 0);
    assert_true(pogo_timer_is_paused(&timer));
    pogo_timer_resume(&timer);
    assert_int_equal(pogo_timer_update(&timer, 0.75f), 1);
    pogo_timer_restart(&timer);
    pogo_timer_set_mode(&timer, POGO_TIMER_REPEAT);
    assert_int_equal(pogo_timer_update(&timer, 2), 2);
}

TEST(a_wait_cut_below_the_time_passed_fires_once) {
    pogo_timer timer = pogo_timer_make(10, POGO_TIMER_REPEAT);
    pogo_timer_update(&timer, 9);
    pogo_timer_set_wait(&timer, 1);
    assert_near(pogo_timer_wait(&timer), 1, 0);
    assert_int_equal(pogo_timer_update(&timer, 0.1f), 1);
}

static void do_nothing(pogo_alarm *alarm, void *user) {
    (void)alarm, (void)user;
}

TEST(bad_times_neither_hang_nor_jam) {
    const float bad[] = {0, -1, NAN, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        pogo_alarm alarm = {pogo_timer_make(bad[i], POGO_TIMER_REPEAT), do_nothing, NULL};
        assert_int_equal(pogo_alarm_update(&alarm, 100), 1);
        assert_int_equal(pogo_timer_update(&alarm.timer, 100), 1);

        pogo_timer timer = pogo_timer_make(1, POGO_TIMER_ONCE);
        assert_int_equal(pogo_timer_update(&timer, bad[i]), 0);
        assert_int_equal(pogo_timer_update(&timer, INFINITY), 0);
        assert_int_equal(pogo_timer_update(&timer, 1), 1);
    }
    pogo_alarm frantic = {pogo_timer_make(1e-9f, POGO_TIMER_REPEAT), do_nothing, NULL};
    assert_int_equal(pogo_alarm_update(&frantic, 1e30f), 65536);
    pogo_timer stopped = {0};
    assert_int_equal(pogo_timer_update(&stopped, 1), 0);
}

static void count_and_restart(pogo_alarm *alarm, void *count) {
    ++*(int *)count;
    pogo_timer_restart(&alarm->timer);
}

TEST(a_one_shot_that_restarts_itself_does_not_drift) {
    int count = 0;
    pogo_alarm alarm = {pogo_timer_make(0.1f, POGO_TIMER_ONCE), count_and_restart, &count};
    for (int update = 1; update <= 100; update++) {
        pogo_alarm_update(&alarm, 0.03f);
        assert_int_equal(count, update * 3 / 10);
    }
}

static void pause_it(pogo_alarm *alarm, void *user) {
    (void)user;
    pogo_timer_pause(&alarm->timer);
}

static void double_the_wait(pogo_alarm *alarm, void *user) {
    (void)user;
    pogo_timer_set_wait(&alarm->timer, 2 * pogo_timer_wait(&alarm->timer));
}

TEST(a_callback_may_pause_or_change_the_wait) {
    pogo_alarm alarm = {pogo_timer_make(0.1f, POGO_TIMER_REPEAT), pause_it, NULL};
    assert_int_equal(pogo_alarm_update(&alarm, 1), 1);
    assert_near(pogo_timer_time_left(&alarm.timer), 0.1f, 0);

    alarm = (pogo_alarm){pogo_timer_make(0.1f, POGO_TIMER_REPEAT), double_the_wait, NULL};
    assert_int_equal(pogo_alarm_update(&alarm, 1), 3); // at 0.1, 0.3 and 0.7
    assert_near(pogo_timer_time_left(&alarm.timer), 0.5, 0);
}

TEST(property_firings_follow_the_total_time_however_it_is_cut) {
    pogo_random random = pogo_random_seed(2, 0);
    for (int round = 0; round < 500; round++) {
        const int32_t wait_ms = pogo_random_int(&random, 1, 3000);
        pogo_timer timer = pogo_timer_make((float)wait_ms / 1000, POGO_TIMER_REPEAT);
        pogo_alarm alarm = {timer, do_nothing, NULL};
        int32_t total_ms = 0;
        uint32_t firings = 0;
        for (int update = 0; update < 100; update++) {
            const int32_t ms = pogo_random_int(&random, 0, 700);
            const uint32_t fired = pogo_timer_update(&timer, (float)ms / 1000);
            assert_int_equal(pogo_alarm_update(&alarm, (float)ms / 1000), fired);
            total_ms += ms;
            firings += fired;
            assert_int_equal(firings, total_ms / wait_ms);
        }
    }
}

TEST(every_easing_runs_unbroken_from_zero_to_one) {
    for (pogo_easing easing = 0; easing <= POGO_EASING_BOUNCE_IN_OUT; easing++) {
        assert_true(pogo_ease(easing, -1) == 0 && pogo_ease(easing, 2) == 1);
        for (int i = 0; i < 1000; i++) {
            assert_near(pogo_ease(easing, (float)i / 1000),
                        pogo_ease(easing, (float)(i + 1) / 1000), 0.05);
        }
    }
}

TEST(easings_have_their_usual_values) {
    assert_near(pogo_ease(POGO_EASING_LINEAR, 0.3f), 0.3f, 0);
    assert_near(pogo_ease(POGO_EASING_QUAD_IN, 0.5f), 0.25, 0);
    assert_near(pogo_ease(POGO_EASING_CUBIC_OUT, 0.5f), 0.875, 0);
    assert_near(pogo_ease(POGO_EASING_QUINT_IN_OUT, 0.25f), 1.0 / 64, 0);
    assert_near(pogo_ease(POGO_EASING_SINE_OUT, 1.0f / 3), 0.5, 1e-6);
    assert_near(pogo_ease(POGO_EASING_BACK_OUT, 0.58f), 1.1, 1e-3);
    assert_near(pogo_ease(POGO_EASING_ELASTIC_OUT, 0.3f), 0.875, 1e-5);
    assert_near(pogo_ease(POGO_EASING_BOUNCE_OUT, 1.5f / 2.75f), 0.75, 1e-6);
}

TEST(a_tween_ends_exactly_and_reports_once) {
    pogo_tween tween = pogo_tween_make(&(pogo_tween_options){
        .from = 1e6f, .to = 0.1f, .seconds = 0.5f, .easing = POGO_EASING_QUAD_IN});
    assert_false(pogo_tween_update(&tween, 0.25f));
    assert_near(pogo_tween_value(&tween), 750000, 0.1);
    assert_true(pogo_tween_update(&tween, 0.25f));
    assert_false(pogo_tween_update(&tween, 0.25f));
    assert_near(pogo_tween_value(&tween), 0.1f, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ten_tenths_make_a_second),
        cmocka_unit_test(it_fires_on_every_sixtieth_tick_for_a_day),
        cmocka_unit_test(it_keeps_time_at_any_frame_rate),
        cmocka_unit_test(a_long_update_fires_several_times_and_keeps_the_rest),
        cmocka_unit_test(pause_resume_and_restart),
        cmocka_unit_test(a_wait_cut_below_the_time_passed_fires_once),
        cmocka_unit_test(bad_times_neither_hang_nor_jam),
        cmocka_unit_test(a_one_shot_that_restarts_itself_does_not_drift),
        cmocka_unit_test(a_callback_may_pause_or_change_the_wait),
        cmocka_unit_test(property_firings_follow_the_total_time_however_it_is_cut),
        cmocka_unit_test(every_easing_runs_unbroken_from_zero_to_one),
        cmocka_unit_test(easings_have_their_usual_values),
        cmocka_unit_test(a_tween_ends_exactly_and_reports_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
