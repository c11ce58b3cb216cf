// A hero's build: his size and his jumps, measured in the whole tiles that levels are made of.
#ifndef POGO_GENERATE_BUILD_H
#define POGO_GENERATE_BUILD_H

#include <pogo/controller.h>

enum {
    FLIGHT_MAX_TICKS = 600,
    // A mightier hero gets a level for these, since more would not fit on a screen.
    TALLEST_STEP = 7,
    WIDEST_GAP = 20,
};

typedef struct pogo__build {
    const pogo_controller *controller;
    const pogo_controller_settings *settings;
    int32_t width;
    int32_t height;
    int32_t step;   // the tallest wall that he jumps with room to spare; may be 0
    int32_t spring; // how high the level's springs throw him
    float pace;     // the part of a full jump's length that he gets from a short run-up
} pogo__build;

// Where his feet are at each tick, from where they left the ground, with y up.
typedef struct pogo__flight {
    pogo_vec2 points[FLIGHT_MAX_TICKS];
    size_t count;
} pogo__flight;

// A text level cannot set a spring's height, so `for_text` takes the stock one.
pogo__build pogo__build_measure(const pogo_controller *controller, bool for_text);

// How far across he gets before he falls below `rise`, up to WIDEST_GAP.
float pogo__build_reach(const pogo__build *hero, int32_t rise);

// The lowest jump that carries him `distance` across and `rise` up, or else his longest.
void pogo__flight_of_jump(pogo__flight *flight, const pogo__build *hero, float distance,
                          int32_t rise);

// A spring's throw, steering right, until he comes down to where he began.
void pogo__flight_of_spring(pogo__flight *flight, const pogo__build *hero);

static inline float pogo__flight_length(const pogo__flight *flight) {
    return flight->points[flight->count - 1].x;
}

#endif
