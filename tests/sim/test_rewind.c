// Snapshots, rewinding and the verifier.
#include "recording.h"
#include "support/allocations.h"
#include "support/test.h"

#include <pogo/rewind.h>

enum {
    MOST_TICKS = 20000,
    SMALL_BUDGET = 16 * 1024,
};

TEST(a_snapshot_gives_back_its_state_and_tick) {
    pogo_snapshot *snapshot = pogo_snapshot_create(&digest_sim, NULL);
    uint64_t state = 7;
    uint32_t tick = 0;
    assert_false(pogo_snapshot_restore(snapshot, &state, &tick));
    pogo_snapshot_save(snapshot, &state, 42);
    state = 8;
    assert_true(pogo_snapshot_restore(snapshot, &state, &tick));
    assert_int_equal(state, 7);
    assert_int_equal(tick, 42);
    pogo_snapshot_free(snapshot);
}

TEST(wandering_back_and_forth_keeps_states_and_recording_right) {
    static uint64_t states[MOST_TICKS];
    recording run = start_recording(1);
    pogo_rewind *history = pogo_rewind_create(&digest_sim, SMALL_BUDGET, NULL);
    const size_t before = allocations_made();
    uint32_t tick = 0;
    for (int32_t round = 0; round < 60; round++) {
        for (int32_t i = pogo_random_int(&run.random, 0, 300); i > 0; i--) {
            type_keys(&run.inputs, &run.random, 20);
            states[tick++] = run.state;
            pogo_rewind_push(history, &run.state, &run.inputs);
            record_tick(&run, run.inputs);
        }
        for (int32_t i = pogo_random_int(&run.random, 0, 250);
             i > 0 && pogo_rewind_pop(history, &run.state); i--) {
            assert_int_equal(run.state, states[--tick]);
            pogo_replay_truncate(run.replay, &digest_sim, tick, &run.state);
        }
    }
    assert_int_equal(allocations_made(), before);
    const pogo_playback_position end = play_through(run.replay, &digest_sim);
    assert_int_equal(end.status, POGO_PLAYBACK_ENDED);
    assert_int_equal(end.tick, tick);
    pogo_rewind_free(history);
    pogo_replay_free(run.replay);
}

TEST(the_budget_bounds_the_history) {
    pogo_rewind *history = pogo_rewind_create(&digest_sim, SMALL_BUDGET, NULL);
    uint64_t state = 0;
    for (int32_t i = 0; i < 1000; i++) {
        pogo_rewind_push(history, &state, NULL);
    }
    assert_in_range(pogo_rewind_ticks(history), 150, SMALL_BUDGET / sizeof(pogo_inputs));
    pogo_rewind_clear(history);
    state = 5;
    assert_false(pogo_rewind_pop(history, &state));
    assert_int_equal(state, 5);
    pogo_rewind_free(history);

    pogo_error error;
    assert_null(pogo_rewind_create(&digest_sim, 100, &error));
    assert_contains(error.message, "a second of rewind needs");
}

// Hopper, but with a count of its own that reaches the state on its 21st call.
static void leaky_step(void *state, const pogo_tick *tick) {
    static int32_t calls;
    hopper_sim("").step(state, tick);
    ((hopper *)state)->has_key |= ++calls == 21;
}

static void listening_step(void *state, const pogo_tick *tick) {
    ((hopper *)state)->x += tick->events != NULL;
}

// How many of 100 ticks pass the verifier.
static int32_t verified_ticks(void (*step)(void *, const pogo_tick *), pogo_error *error) {
    pogo_sim sim = hopper_sim("S_E");
    sim.step = step;
    pogo_verifier *verifier = pogo_verifier_create(&sim, NULL);
    hopper state = {0};
    pogo_events events;
    int32_t ticks = 0;
    while (ticks < 100 && pogo_verifier_step(verifier, &state, NULL, &events, error)) {
        ticks++;
    }
    pogo_verifier_free(verifier);
    return ticks;
}

TEST(the_verifier_finds_state_outside_the_struct) {
    pogo_error error;
    assert_int_equal(verified_ticks(hopper_sim("").step, &error), 100);
    assert_int_equal(verified_ticks(leaky_step, &error), 10);
    assert_contains(error.message, "differ at byte 8");
    assert_int_equal(verified_ticks(listening_step, &error), 0);
}

static bool create_each(void *user, pogo_error *error) {
    (void)user;
    pogo_snapshot *snapshot = pogo_snapshot_create(&digest_sim, error);
    pogo_rewind *history = pogo_rewind_create(&digest_sim, 0, error);
    pogo_verifier *verifier = pogo_verifier_create(&digest_sim, error);
    const bool has_all = snapshot && history && verifier;
    pogo_verifier_free(verifier);
    pogo_rewind_free(history);
    pogo_snapshot_free(snapshot);
    return has_all;
}

TEST(every_allocation_may_fail) {
    fail_each_allocation(create_each, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snapshot_gives_back_its_state_and_tick),
        cmocka_unit_test(wandering_back_and_forth_keeps_states_and_recording_right),
        cmocka_unit_test(the_budget_bounds_the_history),
        cmocka_unit_test(the_verifier_finds_state_outside_the_struct),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
