// Remembers what a set of actions did between two readings, so that no tap is lost.
#ifndef POGO_INPUT_LATCH_H
#define POGO_INPUT_LATCH_H

#include <pogo/input.h>

// All zero is nothing held.
typedef struct pogo__latch {
    uint32_t held;
    uint32_t pressed; // since the last reading
    uint32_t released;
    uint32_t reported; // what the last reading left held
    uint32_t later;    // of left and right, and of up and down, the one pressed last
} pogo__latch;

// Notes which actions are held now.
void pogo__latch_set(pogo__latch *latch, uint32_t held);

// The three sets of bits since the last reading. Of two opposite directions, the later wins.
pogo_input pogo__latch_take(pogo__latch *latch);

#endif
