// Replays: how a run began, every tick's input, and a hash of the state each second.
//
// A pogo_replay is the recording, and a pogo_playback plays one. Ticks are counted from 0: the
// inputs of tick N turn the state after N ticks into the state after N + 1.
#ifndef POGO_REPLAY_H
#define POGO_REPLAY_H

#include <pogo/sim.h>

POGO_BEGIN_C

enum {
    POGO_REPLAY_NAME_SIZE = 64,
    POGO_REPLAY_NOTE_SIZE = 256,
};

// What is said of a whole run. A game numbers its own bits from POGO_REPLAY_CUSTOM up.
typedef enum pogo_replay_flag {
    POGO_REPLAY_ASSISTED = 1 << 0, // the player rewound, or had other help
    POGO_REPLAY_SOLVER = 1 << 1,   // the solver played
    POGO_REPLAY_CUSTOM = 1 << 16,
} pogo_replay_flag;

// What a replay says of itself. None of it needs the rules that made it.
typedef struct pogo_replay_info {
    char name[POGO_REPLAY_NAME_SIZE]; // these three are the pogo_sim's
    uint32_t rules_version;
    uint64_t context_hash;
    char note[POGO_REPLAY_NOTE_SIZE]; // for a person: what it was made on
    pogo_setup setup;
    uint32_t flags;
    uint32_t ticks;
    // The recording was never finished. `ticks` is then its last whole second, and the rest is 0.
    bool is_cut;
    pogo_outcome outcome; // these three are of the last state
    int64_t score;
    uint64_t hash;
    const char *progress; // that the run went on from, or NULL; it lasts as long as the replay
} pogo_replay_info;

typedef struct pogo_replay pogo_replay;

// An empty recording of the run that `setup`, which may be NULL, begins.
POGO_API pogo_replay *pogo_replay_create(const pogo_sim *sim, const pogo_setup *setup,
                                         pogo_error *error);

// The same for a run that goes on from `progress`, as in pogo_sim_resume. The replay carries a
// copy.
POGO_API pogo_replay *pogo_replay_create_resumed(const pogo_sim *sim, const pogo_setup *setup,
                                                 const char *progress, pogo_error *error);

typedef struct pogo_replay_options {
    bool allow_cut;   // read an unfinished recording up to its last whole second
    const char *name; // what messages call a replay in memory
} pogo_replay_options;

// Reads and checks a whole replay, whatever game or rules made it. Fails with POGO_ERROR_FORMAT if
// it is cut, damaged or no replay, and with POGO_ERROR_UNSUPPORTED if its format is newer.
POGO_API pogo_replay *pogo_replay_load(const char *path, const pogo_replay_options *options,
                                       pogo_error *error);
POGO_API pogo_replay *pogo_replay_load_memory(const void *data, size_t size,
                                              const pogo_replay_options *options,
                                              pogo_error *error);

// Frees a replay. A stream that is still open is finished, with no report of failure.
POGO_API void pogo_replay_free(pogo_replay *replay);

// What the replay says of itself, kept up to date as it is recorded.
POGO_API const pogo_replay_info *pogo_replay_describe(const pogo_replay *replay);

// Whether `sim` is the game, rules version and context that made the replay. The version may be
// earlier by the sim's `mended_versions`. If not, fails with POGO_ERROR_UNSUPPORTED and says what
// did make it.
POGO_API bool pogo_replay_matches(const pogo_replay *replay, const pogo_sim *sim,
                                  pogo_error *error);

// The inputs of any tick; none past the end.
POGO_API pogo_inputs pogo_replay_inputs(const pogo_replay *replay, uint32_t tick);

// Replaces the flags.
POGO_API void pogo_replay_set_flags(pogo_replay *replay, uint32_t flags);

// Replaces the note with as much of `note` as fits.
POGO_API void pogo_replay_set_note(pogo_replay *replay, const char *note);

// Adds a tick: its `inputs`, which may be NULL, and the `state` that they led to. Room for about an
// hour of keyboard play is set aside at the start, and doubles when it runs out. If memory runs out
// the tick is not added. If the stream cannot be written, the tick is added and the stream dropped.
POGO_API bool pogo_replay_record(pogo_replay *replay, const pogo_sim *sim,
                                 const pogo_inputs *inputs, const void *state, pogo_error *error);

// Keeps only the first `ticks` ticks, after which the run was in `state`. Recording can go on.
POGO_API void pogo_replay_truncate(pogo_replay *replay, const pogo_sim *sim, uint32_t ticks,
                                   const void *state);

// Writes the replay to `path`, which is replaced whole or left as it was.
POGO_API bool pogo_replay_save(const pogo_replay *replay, const char *path, pogo_error *error);

// Writes the replay to `path` now and after each second recorded, so that a crash loses less than
// a second. The file counts as cut until pogo_replay_finish. An earlier stream is finished first.
POGO_API bool pogo_replay_stream(pogo_replay *replay, const char *path, pogo_error *error);

// Completes and closes the streamed file, if there is one.
POGO_API bool pogo_replay_finish(pogo_replay *replay, pogo_error *error);

typedef enum pogo_playback_status {
    POGO_PLAYBACK_PLAYING,
    POGO_PLAYBACK_ENDED,    // every tick was played, and every checkpoint matched
    POGO_PLAYBACK_DIVERGED, // it has stopped at the first checkpoint that differs
} pogo_playback_status;

// Where a playback is.
typedef struct pogo_playback_position {
    pogo_playback_status status;
    uint32_t tick;        // how many have been played
    uint32_t matched;     // the tick of the latest checkpoint that matched
    const void *state;    // now
    const void *previous; // a tick earlier, for drawing; at tick 0, the same as `state`
    pogo_inputs inputs;   // those that led from `previous` to `state`
} pogo_playback_position;

typedef struct pogo_playback pogo_playback;

// A playback at tick 0. Fails as pogo_replay_matches does. It copies `sim` and keeps `replay`,
// which must outlive it and not change meanwhile.
POGO_API pogo_playback *pogo_playback_create(const pogo_replay *replay, const pogo_sim *sim,
                                             pogo_error *error);
POGO_API void pogo_playback_free(pogo_playback *playback);

// Where it is, kept up to date. Read the two states' addresses afresh after each step or seek.
POGO_API const pogo_playback_position *pogo_playback_describe(const pogo_playback *playback);

// Plays one tick. Returns false, with no events, if it had ended or diverged. `events` may be NULL.
POGO_API bool pogo_playback_step(pogo_playback *playback, pogo_events *events);

// Goes back or forward to `tick`, stopping short at the end or at a checkpoint that differs.
POGO_API void pogo_playback_seek(pogo_playback *playback, uint32_t tick);

POGO_END_C

#endif
