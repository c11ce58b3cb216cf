// Playing a replay. A few states are kept on the way, so that a seek has little to play again.
#include "sim/replay/replay.h"
#include "sim/state.h"

#include <string.h>

enum {
    MAX_STOPS = 32,
    WORKING_STATES = 2,
};

struct pogo_playback {
    pogo_playback_position position;
    const pogo_replay *replay;
    pogo_sim sim;
    pogo__block block;   // the one last played from
    uint8_t *states;     // the working states, then one for each stop
    uint32_t stop_ticks; // between stops: some whole number of blocks
    uint32_t stop_count; // how many have been reached
};

static void *state_at(const pogo_playback *playback, uint32_t index) {
    return playback->states + index * pogo__state_stride(&playback->sim);
}

// The state after `tick` ticks alternates between the working states, so stepping copies it once.
static void *working_state(const pogo_playback *playback, uint32_t tick) {
    return state_at(playback, tick % WORKING_STATES);
}

static bool matches_checkpoint(const pogo_playback *playback) {
    const pogo_replay *replay = playback->replay;
    const uint32_t tick = playback->position.tick;
    const uint64_t hash = pogo_sim_hash(&playback->sim, playback->position.state);
    if (tick == replay->info.ticks && !replay->info.is_cut) {
        return hash == replay->info.hash;
    }
    return tick == 0 ? hash == replay->start_hash : (uint32_t)hash == playback->block.checkpoint;
}

static void pass_checkpoint(pogo_playback *playback) {
    pogo_playback_position *position = &playback->position;
    if (!matches_checkpoint(playback)) {
        position->status = POGO_PLAYBACK_DIVERGED;
        return;
    }
    position->matched = position->tick;
    if (position->tick == playback->replay->info.ticks) {
        position->status = POGO_PLAYBACK_ENDED;
    } else if (position->tick == (uint64_t)playback->stop_count * playback->stop_ticks) {
        void *stop = state_at(playback, WORKING_STATES + playback->stop_count++);
        memcpy(stop, position->state, playback->sim.state_size);
    }
}

// Stands at `tick`, whose working state has been filled in.
static void stand_at(pogo_playback *playback, uint32_t tick) {
    const void *state = working_state(playback, tick);
    playback->position =
        (pogo_playback_position){.tick = tick, .matched = tick, .state = state, .previous = state};
}

pogo_playback *pogo_playback_create(const pogo_replay *replay, const pogo_sim *sim,
                                    pogo_error *error) {
    if (!pogo_replay_matches(replay, sim, error)) {
        return NULL;
    }
    pogo_playback *playback = pogo__allocate(1, sizeof *playback, error);
    if (!playback) {
        return NULL;
    }
    playback->replay = replay;
    playback->sim = *sim;
    playback->stop_ticks = (replay->info.ticks / BLOCK_TICKS / MAX_STOPS + 1) * BLOCK_TICKS;
    const size_t stops = replay->info.ticks / playback->stop_ticks + 1;
    playback->states = pogo__allocate(WORKING_STATES + stops, pogo__state_stride(sim), error);
    if (!playback->states || !pogo_sim_resume(sim, working_state(playback, 0), &replay->info.setup,
                                              replay->info.progress, error)) {
        pogo_playback_free(playback);
        return NULL;
    }
    stand_at(playback, 0);
    pass_checkpoint(playback);
    return playback;
}

void pogo_playback_free(pogo_playback *playback) {
    if (playback) {
        free(playback->states);
        free(playback);
    }
}

const pogo_playback_position *pogo_playback_describe(const pogo_playback *playback) {
    return &playback->position;
}

bool pogo_playback_step(pogo_playback *playback, pogo_events *events) {
    pogo_playback_position *position = &playback->position;
    if (position->status != POGO_PLAYBACK_PLAYING) {
        if (events) {
            events->count = 0;
        }
        return false;
    }
    pogo__block *block = &playback->block;
    if (position->tick % BLOCK_TICKS == 0) {
        pogo__replay_find_block(playback->replay, position->tick, block);
    }
    position->inputs = block->ticks[position->tick - block->first_tick];
    position->previous = position->state;
    void *state = working_state(playback, ++position->tick);
    position->state = memcpy(state, position->previous, playback->sim.state_size);
    pogo_sim_step(&playback->sim, state, &position->inputs, events);
    if (position->tick == block->first_tick + block->count) {
        pass_checkpoint(playback);
    }
    return true;
}

// Moves to the last stop before `tick`, so that a step then fills in `previous`, unless playing on
// from here is nearer.
static void go_to_stop(pogo_playback *playback, uint32_t tick) {
    const uint32_t wanted = tick > 0 ? (tick - 1) / playback->stop_ticks : 0;
    const uint32_t stop = wanted < playback->stop_count ? wanted : playback->stop_count - 1;
    const uint32_t stop_tick = stop * playback->stop_ticks;
    if (tick < playback->position.tick || stop_tick > playback->position.tick) {
        memcpy(working_state(playback, stop_tick), state_at(playback, WORKING_STATES + stop),
               playback->sim.state_size);
        stand_at(playback, stop_tick);
    }
}

void pogo_playback_seek(pogo_playback *playback, uint32_t tick) {
    if (playback->stop_count > 0) {
        go_to_stop(playback, tick);
    }
    while (playback->position.tick < tick && pogo_playback_step(playback, NULL)) {
    }
}
