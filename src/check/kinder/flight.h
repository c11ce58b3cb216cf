// How far a hero in the air could still get, as a potential function.
//
// Take a glide slope s. His energy is his altitude, plus the most that altitude + s * (distance
// across) could still gain with the jumps and dash that he has left. Until he next stands or
// bounces, (1) it is never below his altitude, and (2) it falls by at least s for each tile across.
// That rests on two facts of the controller: his speed across has a limit, and in each tick he
// gains at least the gravity of his band of upward speed, until he falls at its cap. Each slope
// gives a tangent to his best arc, and together they enclose it. tests/check/test_kinder.c holds
// the real step to this.
#ifndef POGO_CHECK_KINDER_FLIGHT_H
#define POGO_CHECK_KINDER_FLIGHT_H

#include "check/kinder/cell_map.h"
#include "physics/controller/controller.h"

enum {
    SLOPES = 4,
};

// In tiles, for each slope.
typedef struct pogo__energy {
    float at[SLOPES];
} pogo__energy;

// What each thing adds to his altitude, at one limit on his speed across.
typedef struct pogo__gains {
    float speed; // that limit, in tiles a tick
    pogo__energy air_jump;
    pogo__energy dash;
    pogo__energy bounces; // off actors
    pogo__energy reserve; // all of those that he has on leaving the ground
    pogo__energy jump;    // from the ground, with that reserve
} pogo__gains;

typedef struct pogo__flight {
    pogo_controller controller;
    bool is_unbounded; // only walls stop him
    float slopes[SLOPES];
    pogo__gains plain;
    pogo__gains lent;  // with what any platform could lend
    pogo__energy best; // no state has more than this above its altitude
} pogo__flight;

pogo__flight pogo__flight_make(const pogo_controller *controller, const pogo__cell_map *map,
                               bool is_unbounded);

// What a bounce of `height` adds to his altitude.
pogo__energy pogo__flight_bounce(const pogo__flight *flight, float height);

// The same for a real hero. Returns false if he is too fast for it to have a limit.
bool pogo__flight_gain_of(const pogo__flight *flight, const pogo_hero *hero, pogo__energy *gain);

#endif
