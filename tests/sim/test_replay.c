// Recording, reading back, cutting short and playing.
#include "recording.h"
#include "support/allocations.h"
#include "support/test.h"

enum {
    LONG_RUN = 2100, // past two of the marks that reading starts from
};

static pogo_inputs kept[LONG_RUN];
static uint64_t states[LONG_RUN + 1];

// Idleness, typing and noise by turns.
static recording record_mixture(void) {
    recording run = start_recording(5);
    states[0] = run.state;
    for (uint32_t tick = 0; tick < LONG_RUN; tick++) {
        if (tick / 100 % 3 == 0) {
            record_typing(&run, 1);
        } else {
            record_tick(&run, tick / 100 % 3 == 1 ? noisy_inputs(&run.random) : (pogo_inputs){0});
        }
        kept[tick] = run.inputs;
        states[tick + 1] = run.state;
    }
    return run;
}

TEST(any_tick_reads_back_exactly) {
    recording run = record_mixture();
    record_typing(&run, 7);
    for (uint32_t tick = 0; tick < LONG_RUN; tick += 7) {
        const pogo_inputs inputs = pogo_replay_inputs(run.replay, tick);
        assert_memory_equal(&inputs, &kept[tick], sizeof inputs);
    }
    const pogo_inputs last = pogo_replay_inputs(run.replay, LONG_RUN + 6);
    assert_memory_equal(&last, &run.inputs, sizeof last);
    const pogo_inputs past = pogo_replay_inputs(run.replay, LONG_RUN + 7);
    assert_memory_equal(&past, &(pogo_inputs){0}, sizeof past);
    assert_int_equal(play_through(run.replay, &digest_sim).status, POGO_PLAYBACK_ENDED);
    pogo_replay_free(run.replay);
}

TEST(the_largest_possible_second_fits) {
    recording run = start_recording(1);
    for (int32_t tick = 0; tick < 20 * POGO_TICK_RATE; tick++) {
        pogo_inputs inputs = noisy_inputs(&run.random);
        for (int32_t player = 0; player < POGO_MAX_PLAYERS; player++) {
            inputs.players[player].held = tick % 2 ? UINT32_MAX : 0;
        }
        record_tick(&run, inputs);
    }
    assert_int_equal(play_through(run.replay, &digest_sim).status, POGO_PLAYBACK_ENDED);
    pogo_replay_free(run.replay);
}

TEST(an_hour_of_typing_allocates_nothing) {
    recording run = start_recording(1);
    const size_t before = allocations_made();
    record_typing(&run, 60 * 60 * POGO_TICK_RATE);
    assert_int_equal(allocations_made(), before);
    pogo_replay_free(run.replay);
}

TEST(a_truncated_replay_records_on) {
    static const uint32_t cuts[] = {0, 1, 59, 60, 61, 959, 960, 961, 1920, LONG_RUN - 1};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        recording run = record_mixture();
        run.state = states[cuts[i]];
        pogo_replay_truncate(run.replay, &digest_sim, cuts[i], &run.state);
        assert_int_equal(pogo_replay_describe(run.replay)->ticks, cuts[i]);
        assert_int_equal(play_through(run.replay, &digest_sim).status, POGO_PLAYBACK_ENDED);
        record_typing(&run, 1100);
        const pogo_playback_position end = play_through(run.replay, &digest_sim);
        assert_int_equal(end.status, POGO_PLAYBACK_ENDED);
        assert_int_equal(end.tick, cuts[i] + 1100);
        pogo_replay_free(run.replay);
    }
}

TEST(a_seek_lands_on_the_state_and_the_one_before) {
    recording run = record_mixture();
    pogo_playback *playback = pogo_playback_create(run.replay, &digest_sim, NULL);
    const pogo_playback_position *where = pogo_playback_describe(playback);
    const size_t before = allocations_made();
    for (int32_t i = 0; i < 200; i++) {
        const uint32_t random = (uint32_t)pogo_random_int(&run.random, 0, LONG_RUN);
        const uint32_t tick = i % 2 ? random : random - random % 60;
        pogo_playback_seek(playback, tick);
        assert_int_equal(where->tick, tick);
        assert_int_equal(*(const uint64_t *)where->state, states[tick]);
        assert_int_equal(*(const uint64_t *)where->previous, states[tick > 0 ? tick - 1 : 0]);
        assert_int_equal(where->status == POGO_PLAYBACK_ENDED, tick == LONG_RUN);
    }
    assert_int_equal(allocations_made(), before);
    pogo_playback_free(playback);
    pogo_replay_free(run.replay);
}

// The digest, but for a slip just after the state that the context points to.
static void slipping_step(void *state, const pogo_tick *tick) {
    const bool slips = *(uint64_t *)state == *(const uint64_t *)tick->context;
    digest_sim.step(state, tick);
    *(uint64_t *)state += slips;
}

TEST(divergence_stops_at_the_first_checkpoint_that_differs) {
    recording run = record_mixture();
    pogo_sim sim = digest_sim;
    sim.step = slipping_step;
    sim.context = &states[130];
    pogo_playback_position end = play_through(run.replay, &sim);
    assert_int_equal(end.status, POGO_PLAYBACK_DIVERGED);
    assert_int_equal(end.tick, 180);
    assert_int_equal(end.matched, 120);

    pogo_replay_truncate(run.replay, &digest_sim, 135, &states[135]);
    end = play_through(run.replay, &sim);
    assert_int_equal(end.status, POGO_PLAYBACK_DIVERGED);
    assert_int_equal(end.tick, 135);

    sim.init = NULL;
    end = play_through(run.replay, &sim);
    assert_int_equal(end.status, POGO_PLAYBACK_DIVERGED);
    assert_int_equal(end.tick, 0);
    pogo_replay_free(run.replay);
}

static void assert_refused(const pogo_replay *replay, pogo_sim sim, const char *reason) {
    pogo_error error;
    assert_null(pogo_playback_create(replay, &sim, &error));
    assert_int_equal(error.code, POGO_ERROR_UNSUPPORTED);
    assert_contains(error.message, reason);
}

TEST(other_rules_are_refused_by_name) {
    recording run = start_recording(1);
    pogo_replay_set_note(run.replay, "caves.tmx\njump_height=40");
    assert_refused(run.replay, hopper_sim("SE"), "game \"digest\", not \"hopper\"");
    pogo_sim sim = digest_sim;
    sim.rules_version = 4;
    assert_refused(run.replay, sim, "version 3 of the rules, and this is version 4");
    sim = digest_sim;
    sim.context_hash++;
    assert_refused(run.replay, sim, "other settings: caves.tmx jump_height=40");
    pogo_replay_free(run.replay);
}

TEST(versions_that_only_mended_a_fault_play_earlier_replays) {
    recording run = start_recording(1);
    pogo_sim sim = digest_sim;
    sim.mended_versions = 2;
    for (sim.rules_version = 1; sim.rules_version < 8; sim.rules_version++) {
        const bool is_played = sim.rules_version >= 3 && sim.rules_version <= 5;
        assert_int_equal(pogo_replay_matches(run.replay, &sim, NULL), is_played);
    }
    pogo_replay_free(run.replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_tick_reads_back_exactly),
        cmocka_unit_test(the_largest_possible_second_fits),
        cmocka_unit_test(an_hour_of_typing_allocates_nothing),
        cmocka_unit_test(a_truncated_replay_records_on),
        cmocka_unit_test(a_seek_lands_on_the_state_and_the_one_before),
        cmocka_unit_test(divergence_stops_at_the_first_checkpoint_that_differs),
        cmocka_unit_test(other_rules_are_refused_by_name),
        cmocka_unit_test(versions_that_only_mended_a_fault_play_earlier_replays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
