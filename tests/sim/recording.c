#include "recording.h"

#include "support/test.h"

#define BUSY_CHANGES 12.0f

recording start_recording(uint64_t seed) {
    const pogo_setup setup = {seed, {1, -2, INT32_MIN, INT32_MAX}};
    recording run = {.replay = pogo_replay_create(&digest_sim, &setup, NULL), .random = {seed}};
    assert_non_null(run.replay);
    pogo_sim_init(&digest_sim, &run.state, &setup);
    return run;
}

void record_tick(recording *run, pogo_inputs inputs) {
    run->inputs = inputs;
    pogo_sim_step(&digest_sim, &run->state, &inputs, NULL);
    assert_true(pogo_replay_record(run->replay, &digest_sim, &inputs, &run->state, NULL));
}

void record_typing(recording *run, uint32_t ticks) {
    for (uint32_t i = 0; i < ticks; i++) {
        type_keys(&run->inputs, &run->random, BUSY_CHANGES);
        record_tick(run, run->inputs);
    }
}

pogo_playback_position play_through(const pogo_replay *replay, const pogo_sim *sim) {
    pogo_playback *playback = pogo_playback_create(replay, sim, NULL);
    assert_non_null(playback);
    pogo_playback_seek(playback, UINT32_MAX);
    const pogo_playback_position end = *pogo_playback_describe(playback);
    pogo_playback_free(playback);
    return end;
}
