// Going back in a run: snapshots, rewinding tick by tick, and a check that a game allows both.
//
// Each object copies the pogo_sim that it is created with, and allocates nothing afterwards. To
// keep a recording valid after going back, call pogo_replay_truncate.
#ifndef POGO_REWIND_H
#define POGO_REWIND_H

#include <pogo/sim.h>

POGO_BEGIN_C

// One saved state and its tick.
typedef struct pogo_snapshot pogo_snapshot;

// An empty snapshot.
POGO_API pogo_snapshot *pogo_snapshot_create(const pogo_sim *sim, pogo_error *error);
POGO_API void pogo_snapshot_free(pogo_snapshot *snapshot);

// Keeps a copy of `state`, which is the run after `tick` ticks, in place of any earlier one.
POGO_API void pogo_snapshot_save(pogo_snapshot *snapshot, const void *state, uint32_t tick);

// Gives back the saved state and tick; `tick` may be NULL. False if nothing was saved.
POGO_API bool pogo_snapshot_restore(const pogo_snapshot *snapshot, void *state, uint32_t *tick);

// The recent past of a run. When it is full, the oldest half second is forgotten.
typedef struct pogo_rewind pogo_rewind;

// An empty history that takes at most `budget` bytes; 0 means 4 MiB. A second costs two states and
// 5 KB. Fails with POGO_ERROR_ARGUMENT if the budget cannot hold a second.
POGO_API pogo_rewind *pogo_rewind_create(const pogo_sim *sim, size_t budget, pogo_error *error);
POGO_API void pogo_rewind_free(pogo_rewind *history);

// Call before every step, with the state and the inputs, which may be NULL, that it will be given.
POGO_API void pogo_rewind_push(pogo_rewind *history, const void *state, const pogo_inputs *inputs);

// Undoes the latest tick: sets `state` to what was last pushed, and forgets it. False, with `state`
// untouched, when there is no more.
POGO_API bool pogo_rewind_pop(pogo_rewind *history, void *state);

// How many ticks can be undone.
POGO_API uint32_t pogo_rewind_ticks(const pogo_rewind *history);

// Forgets everything. Call it when the state changes other than by a step or a pop.
POGO_API void pogo_rewind_clear(pogo_rewind *history);

// Finds state that a game keeps outside its struct.
typedef struct pogo_verifier pogo_verifier;

// A verifier for the states of `sim`.
POGO_API pogo_verifier *pogo_verifier_create(const pogo_sim *sim, pogo_error *error);
POGO_API void pogo_verifier_free(pogo_verifier *verifier);

// As pogo_sim_step, but steps a copy too, with nobody listening for events. If the two hashes
// differ, fails with POGO_ERROR_ARGUMENT and names the first byte that differs; the caller adds
// which tick it was. `state` is stepped either way.
POGO_API bool pogo_verifier_step(pogo_verifier *verifier, void *state, const pogo_inputs *inputs,
                                 pogo_events *events, pogo_error *error);

POGO_END_C

#endif
