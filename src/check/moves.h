// What the check has the hero try. A move is a few ticks of one input, or a whole jump.
#ifndef POGO_CHECK_MOVES_H
#define POGO_CHECK_MOVES_H

#include "platformer/platformer.h"

// How finely the search looks. It goes to the next only when it has exhausted those before.
typedef enum pogo__grain {
    GRAIN_JUMPS,   // whole jumps from wherever he can stand
    GRAIN_EASY,    // any change of input, every 6 ticks
    GRAIN_PATIENT, // the same, however two moving things are in step
    GRAIN_TIGHT,
    GRAIN_EXACT, // every tick
    GRAIN_COUNT,
} pogo__grain;

typedef struct pogo__grain_size {
    uint8_t hold_ticks;
    uint8_t position_bits; // places are told apart to 1 / 2^bits of a tile
    uint8_t run_classes;   // speeds told apart between rest and a run
    uint8_t jump_classes;  // and between rest and the start of a jump
    uint8_t phases;        // moments told apart in a round of the nearest moving thing
} pogo__grain_size;

extern const pogo__grain_size pogo__grain_sizes[GRAIN_COUNT];

// What a move needs of the state that it starts from.
typedef enum pogo__chance {
    CAN_DRIFT = 1 << 0,     // he is in the air
    CAN_JUMP = 1 << 1,      // pressing jump would do something
    CAN_HOLD_JUMP = 1 << 2, // pressing it or keeping it down would
    CAN_CLIMB = 1 << 3,
    CAN_DROP = 1 << 4,
    CAN_DASH = 1 << 5,
    CAN_LEAP = 1 << 6, // pressing jump would start one from the ground or a ladder
    CAN_WAIT = 1 << 7, // he could stay for a whole round of the nearest moving thing
} pogo__chance;

typedef struct pogo__move {
    uint8_t grain;
    uint8_t needs; // of pogo__chance
    uint8_t first; // the actions held at first, as bits
    uint8_t then;  // and from `turn_tick` on, if that is not 0
    uint16_t turn_tick;
    uint16_t release_tick; // jump is let go here, if it is not 0
    bool lands;            // it goes on until he lands
} pogo__move;

enum {
    MAX_MOVES = 256, // a node keeps a move's number in a byte
};

typedef struct pogo__moves {
    pogo__move items[MAX_MOVES];
    size_t starts[GRAIN_COUNT + 1]; // the first move of a grain is to press nothing
} pogo__moves;

void pogo__moves_build(pogo__moves *moves, const pogo_controller_settings *hero);

// The input for a tick of a move, after the actions in `held`.
pogo_input pogo__move_input(const pogo__move *move, uint32_t tick, uint32_t held);

// The pogo__chances of a state.
uint32_t pogo__chances_of(const pogo_platformer *platformer, const pogo_platformer_state *state,
                          uint32_t held);

static inline bool pogo__is_standing(const pogo_hero *hero) {
    return hero->body.contacts & POGO_CONTACT_GROUND || pogo_hero_pose(hero) == POGO_POSE_CLIMB;
}

#endif
