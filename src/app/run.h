// The app's run in progress: starting, replacing and ending it, its --record file and result line.
#ifndef POGO_APP_RUN_H
#define POGO_APP_RUN_H

#include "app/outputs.h"
#include "app/runner.h"
#include "app/status.h"

// How fast the run goes, as the playback controls have set it. Each run starts with all zero.
typedef struct pogo__pace {
    int32_t doublings; // of the speed; negative is slow
    bool is_dragging;
    bool is_paused;
} pogo__pace;

typedef struct pogo__run {
    const pogo_game *game;
    pogo_launch *launch;
    pogo__settings *settings;
    const pogo__outputs *outputs;
    pogo__status *status;
    pogo_frame *frame;

    pogo__runner *runner; // NULL between runs
    pogo_replay *script;  // what --replay or --solve plays
    pogo__pace pace;
    bool has_begun;    // start-up is over, so a run that starts is sure to be played
    bool is_moving;    // the latest tick that was due changed the state
    bool is_diverged;  // and the player has been told
    bool is_reported;  // the result line has been printed
    bool has_recorded; // a played run, at some time
} pogo__run;

// Whether the command line has taken the place of the game's scenes.
static inline bool pogo__run_is_scripted(const pogo__run *run) {
    return run->settings->is_headless || run->script;
}

bool pogo__sim_check(const pogo_sim *sim, pogo_error *error);

// As pogo_app_start, pogo_app_stop and pogo_app_set_sim.
bool pogo__run_start(pogo__run *run, const pogo_start_options *wanted, pogo_error *error);
void pogo__run_stop(pogo__run *run);
bool pogo__run_set_sim(pogo__run *run, const pogo_sim *sim, const void *state, pogo_error *error);

// Ends start-up with the run that is to be played: the script, or the one that the game has
// started, or else a fresh one. A game's own scenes may begin with none.
bool pogo__run_begin(pogo__run *run, pogo_error *error);

// Brings the frame up to date, after any change to the runner.
void pogo__run_show(pogo__run *run);

bool pogo__run_is_out_of_ticks(const pogo__run *run);

// At the app's end: sees that the --record file holds what was played, and fails if nothing was.
bool pogo__run_close_record(pogo__run *run, pogo_error *error);

// Prints the result line, once, unless something failed.
void pogo__run_report(pogo__run *run);
void pogo__print_result(const pogo_sim *sim, const void *state, uint32_t tick, const char *fields);

#endif
