// The inside of a replay. Whole seconds are kept as they are in the file; the last is kept plain.
#ifndef POGO_SIM_REPLAY_REPLAY_H
#define POGO_SIM_REPLAY_REPLAY_H

#include "core/memory.h"
#include "sim/replay/block.h"

#include <pogo/replay.h>

#include <stdio.h>

#define REPLAY_MAGIC "POGOREPL"

enum {
    REPLAY_MAGIC_SIZE = sizeof REPLAY_MAGIC - 1,
    REPLAY_PLAIN_FORMAT = 1,   // which every release reads, so it is written whenever it will do
    REPLAY_FORMAT_VERSION = 2, // its header also has progress
    // A zero, the ticks, the outcome, the score, the hash and a checksum.
    REPLAY_ENDING_SIZE = 1 + 4 + 1 + 8 + 8 + WIRE_CHECK_SIZE,
};

// A place from which blocks can be read without reading those before it.
typedef struct pogo__replay_mark {
    size_t offset;
    pogo_inputs before;
} pogo__replay_mark;

struct pogo_replay {
    pogo_replay_info info;
    uint64_t start_hash;
    char *progress;    // the info's
    pogo__array bytes; // every whole block
    pogo__array marks;
    pogo__block open; // the ticks after them, fewer than a block

    FILE *stream;
    char *stream_path;
    bool is_stream_stale; // the file is no longer a beginning of this replay
};

// A replay with no ticks and no description.
pogo_replay *pogo__replay_allocate(pogo_error *error);

// As pogo_replay_create, for a run that begins in `state`.
pogo_replay *pogo__replay_create_from(const pogo_sim *sim, const pogo_setup *setup,
                                      const void *state, pogo_error *error);

// Makes sure that pogo__replay_close_block has room.
bool pogo__replay_reserve(pogo_replay *replay, pogo_error *error);

// Stores the open block, which is full, and opens the next.
void pogo__replay_close_block(pogo_replay *replay);

// Reads the block that holds `tick`, and returns its offset in `bytes`. Past the whole blocks,
// that is the open one.
size_t pogo__replay_find_block(const pogo_replay *replay, uint32_t tick, pogo__block *block);

// Replaces control characters, since a replay's text ends up in messages.
void pogo__replay_clean_text(char *text);

// Brings the streamed file up to date; the bytes from `offset` on are new.
bool pogo__replay_flush(pogo_replay *replay, size_t offset, pogo_error *error);

#endif
