// The numbers and text that a replay file is made of. docs/replay.md gives the format.
#ifndef POGO_SIM_REPLAY_WIRE_H
#define POGO_SIM_REPLAY_WIRE_H

#include <pogo/base.h>

enum {
    WIRE_NUMBER_SIZE = 5, // the most that a number takes
    WIRE_CHECK_SIZE = 4,
};

// Each of these writes at `out`, where the caller has made room, and returns the end.
uint8_t *pogo__wire_put_fixed(uint8_t *out, uint64_t value, size_t size);
uint8_t *pogo__wire_put_number(uint8_t *out, uint32_t value);
uint8_t *pogo__wire_put_text(uint8_t *out, const char *text);
// The checksum of the bytes from `start`, which also depends on the tick where they belong.
uint8_t *pogo__wire_put_check(uint8_t *out, const uint8_t *start, uint32_t tick);

// Reading past the end gives zeros and sets `is_short`, so a caller need only look once.
typedef struct pogo__wire {
    const uint8_t *at;
    const uint8_t *end;
    bool is_short;
    bool is_damaged;
} pogo__wire;

// Passes `size` bytes and returns the first, or NULL if there are too few.
const uint8_t *pogo__wire_take(pogo__wire *wire, size_t size);
uint64_t pogo__wire_fixed(pogo__wire *wire, size_t size);
uint32_t pogo__wire_number(pogo__wire *wire);
void pogo__wire_text(pogo__wire *wire, char *text, size_t size);
// Reads a checksum. Returns whether it matches and all before it was read well.
bool pogo__wire_check(pogo__wire *wire, const uint8_t *start, uint32_t tick);

#endif
