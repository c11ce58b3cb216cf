// The simulation contract: a game is plain data and a pure step.
//
// State is one flat struct that changes only in `init` and `step`. Pogo may copy it, hash it and
// step it again at will. Context is what never changes in a run: the level, clips and tuning.
// Keep to that, and the game has replay, rewind and the solver.
#ifndef POGO_SIM_H
#define POGO_SIM_H

#include <pogo/input.h>

POGO_BEGIN_C

enum {
    POGO_TICK_RATE = 60,
    POGO_MAX_EVENTS = 64,
    POGO_SETUP_OPTIONS = 8,
};

#define POGO_TICK_SECONDS (1.0f / (float)POGO_TICK_RATE)

// Something that happened in a step, for sound and effects to hang on.
typedef struct pogo_event {
    int32_t kind;  // the game's own numbering
    int32_t index; // which object or player, where that matters
    pogo_vec2 position;
    float amount; // how hard or how many, where that matters
} pogo_event;

// The events of one step. Any past POGO_MAX_EVENTS are dropped.
typedef struct pogo_events {
    int32_t count;
    pogo_event items[POGO_MAX_EVENTS];
} pogo_events;

// All that reaches one step from outside, and so all that a replay stores for it.
typedef struct pogo_inputs {
    pogo_input players[POGO_MAX_PLAYERS];
    // A number from the program rather than a player, such as which attempt at the next generated
    // level was proven. Usually 0.
    uint32_t cue;
} pogo_inputs;

// What `step` is given.
typedef struct pogo_tick {
    const pogo_input *players; // POGO_MAX_PLAYERS of them
    uint32_t cue;              // see pogo_inputs
    float dt;                  // always POGO_TICK_SECONDS
    const void *context;
    pogo_events *events; // NULL when nobody listens; use pogo_tick_emit
} pogo_tick;

// How a run begins. A replay stores it.
typedef struct pogo_setup {
    uint64_t seed;
    int32_t options[POGO_SETUP_OPTIONS]; // the game's own: mode, level, attempt
} pogo_setup;

typedef enum pogo_outcome {
    POGO_OUTCOME_RUNNING,
    POGO_OUTCOME_WON,
    POGO_OUTCOME_LOST,
} pogo_outcome;

// A game's rules. Only `state_size` and `step` are required.
typedef struct pogo_sim {
    const char *name;       // stored in replays, so that another game's are refused
    uint32_t rules_version; // raise it when the same inputs would play differently
    size_t state_size;
    const void *context;
    uint64_t context_hash; // of the context's content; stored in replays

    // Fills in a state that starts as all zero.
    void (*init)(void *state, const pogo_setup *setup, const void *context);
    // Advances the state one tick, reading nothing but its arguments.
    void (*step)(void *state, const pogo_tick *tick);
    // Whether the run is won or lost. Without it, a run never ends.
    pogo_outcome (*outcome)(const void *state, const void *context);
    // The score. Without it, 0.
    int64_t (*score)(const void *state, const void *context);
    // Needed only by a state with padding or pointers. Without it, the hash of the state's bytes.
    uint64_t (*hash)(const void *state, const void *context);

    // How many of the latest rises of `rules_version` only mended a fault that most runs never
    // meet. Replays from before them are still played, and diverge only if they met one.
    uint32_t mended_versions;

    // For Continue. Progress is text that says how far a run has come, and that outlives changes to
    // the game. This writes as snprintf does: what fits in `size`, and it returns the whole length.
    size_t (*write_progress)(const void *state, const void *context, char *text, size_t size);
    // Takes a state fresh from `init` on to that progress. It must be pure, and refuse bad text.
    bool (*read_progress)(void *state, const void *context, const char *progress,
                          pogo_error *error);

    // The bits of the actions that `step` never reads. A touch screen has no buttons for them.
    uint32_t unused_actions;
} pogo_sim;

// Reports an event from inside `step`.
static inline void pogo_tick_emit(const pogo_tick *tick, pogo_event event) {
    if (tick->events && tick->events->count < POGO_MAX_EVENTS) {
        tick->events->items[tick->events->count++] = event;
    }
}

// Zeroes `state`, which is `state_size` bytes, and runs `init` on it. `setup` may be NULL.
POGO_API void pogo_sim_init(const pogo_sim *sim, void *state, const pogo_setup *setup);

// As pogo_sim_init, and then goes on from `progress`, unless that is NULL or empty. After a failure
// the state is of no use.
POGO_API bool pogo_sim_resume(const pogo_sim *sim, void *state, const pogo_setup *setup,
                              const char *progress, pogo_error *error);

// Advances `state` one tick. `inputs` may be NULL for none. `events` may be NULL; otherwise it is
// emptied and then given the step's events.
POGO_API void pogo_sim_step(const pogo_sim *sim, void *state, const pogo_inputs *inputs,
                            pogo_events *events);

// The outcome, score and hash of a state, with the defaults above.
POGO_API pogo_outcome pogo_sim_outcome(const pogo_sim *sim, const void *state);
POGO_API int64_t pogo_sim_score(const pogo_sim *sim, const void *state);
POGO_API uint64_t pogo_sim_hash(const pogo_sim *sim, const void *state);

POGO_END_C

#endif
