// A run in progress: its states, its recording and history, or the replay that it plays.
#ifndef POGO_APP_RUNNER_H
#define POGO_APP_RUNNER_H

#include <pogo/frame.h>
#include <pogo/rewind.h>

typedef struct pogo__runner_options {
    const pogo_sim *sim;
    pogo_run_source source;
    pogo_setup setup;
    const char *progress;
    const pogo_replay *replay; // unless it is played
    const void *state;         // optional: go on from this, which is the run after `tick` ticks
    uint32_t tick;
    bool records;
    bool rewinds;
    bool verifies;
} pogo__runner_options;

typedef struct pogo__runner {
    pogo_sim sim;
    pogo_run_status status;
    const void *previous;
    const void *current;

    void *state; // these two are what a played run steps, and scratch for a watched one
    void *older_state;
    char *progress;         // the status's
    pogo_replay *recording; // a watched run has one if it took over the recording that it plays
    pogo_rewind *history;
    pogo_playback *playback;
    pogo_verifier *verifier;
} pogo__runner;

typedef enum pogo__step_result {
    STEP_DONE,
    STEP_NOT_RECORDED, // the tick was stepped
    STEP_IMPURE,       // stepping it twice gave two answers
} pogo__step_result;

pogo__runner *pogo__runner_create(const pogo__runner_options *options, pogo_error *error);
void pogo__runner_free(pogo__runner *runner);

// Steps a run that is not over. A watched one ignores `inputs`.
pogo__step_result pogo__runner_step(pogo__runner *runner, const pogo_inputs *inputs,
                                    pogo_events *events, pogo_error *error);

// Takes back a tick of a played run. False if there is none to take back.
bool pogo__runner_rewind(pogo__runner *runner);

// Moves a watched run to a tick.
void pogo__runner_seek(pogo__runner *runner, uint32_t tick);

// Fails if the run is a replay that has gone differently from how it was recorded.
bool pogo__runner_check_course(const pogo__runner *runner, pogo_error *error);

#endif
