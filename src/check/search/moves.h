// The edges of the search. A move is a few ticks of one input, or a whole jump: a motion primitive,
// as in Pivtoraiko, Knepper and Kelly's state lattices (2009).
#ifndef POGO_CHECK_SEARCH_MOVES_H
#define POGO_CHECK_SEARCH_MOVES_H

#include "check/search/tiers.h"

#define HOLD_LEFT POGO_ACTION_BIT(POGO_ACTION_LEFT)
#define HOLD_RIGHT POGO_ACTION_BIT(POGO_ACTION_RIGHT)
#define HOLD_UP POGO_ACTION_BIT(POGO_ACTION_UP)
#define HOLD_DOWN POGO_ACTION_BIT(POGO_ACTION_DOWN)
#define HOLD_JUMP POGO_ACTION_BIT(POGO_ACTION_JUMP)
#define HOLD_DASH POGO_ACTION_BIT(POGO_ACTION_DASH)
#define HOLD_FIRE POGO_ACTION_BIT(POGO_ACTION_FIRE)
#define HOLD_DIRECTIONS (HOLD_LEFT | HOLD_RIGHT | HOLD_UP | HOLD_DOWN)

enum {
    MAX_MOVES = 128,
};

typedef struct pogo__move {
    uint32_t first; // the actions held at first
    uint32_t then;  // and from `turn_tick` on, if that is not 0
    uint8_t turn_tick;
    uint8_t release_tick; // jump is let go here, if it is not 0
    bool lets_go_first;   // it begins with one more tick, to free a button that it presses
    bool lands;           // it goes on until he lands
} pogo__move;

typedef struct pogo__move_list {
    pogo__move items[MAX_MOVES];
    int32_t count;
    bool is_partial; // there were too many actions to try each by itself
} pogo__move_list;

// The moves of a tier, for a hero who has these choices and was holding `held`.
void pogo__moves_list(pogo__move_list *list, const pogo__tier *tier, const pogo_check_hero *hero,
                      pogo_check_moves choices, uint32_t held);

// The input for a tick of a move, after the actions in `held`.
pogo_input pogo__move_input(const pogo__move *move, uint32_t tick, uint32_t held);

#endif
