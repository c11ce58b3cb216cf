// A block: up to a second of inputs, stored as changes, and the checkpoint at its end.
#ifndef POGO_SIM_REPLAY_BLOCK_H
#define POGO_SIM_REPLAY_BLOCK_H

#include "sim/replay/wire.h"

#include <pogo/sim.h>

enum {
    BLOCK_TICKS = 60,
    // Every action of every player flips, and every field changes, in every tick.
    BLOCK_MAX_SIZE = BLOCK_TICKS * (POGO_MAX_PLAYERS * 128 + 8) + 16,
};

typedef struct pogo__block {
    uint32_t first_tick;
    uint32_t count;
    uint32_t checkpoint; // the low bits of the state's hash after the last tick
    pogo_inputs before;  // the inputs of the tick before the first
    pogo_inputs ticks[BLOCK_TICKS];
} pogo__block;

// Empties a block, and makes it the one that follows it.
void pogo__block_advance(pogo__block *block);

// Writes a block that has some ticks, in at most BLOCK_MAX_SIZE bytes, and returns the end.
uint8_t *pogo__block_write(uint8_t *out, const pogo__block *block);

// Fills in an empty block, whose `first_tick` and `before` are set. On failure `wire` says why, and
// the block stays empty.
bool pogo__block_read(pogo__wire *wire, pogo__block *block);

#endif
