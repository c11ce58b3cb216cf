// A climb: Bob on one course. This is all that changes from tick to tick, and all that the prover
// searches over.
#ifndef JUMPER_RULES_CLIMB_H
#define JUMPER_RULES_CLIMB_H

#include "course.h"

#include <pogo/sim.h>

enum {
    JUMPER_COIN_SCORE = 10,
    JUMPER_CRUMBLE_TICKS = 49,
    JUMPER_SET_WORDS = (JUMPER_MAX_THINGS + 63) / 64,
};

// A pogo_event's kind. `index` is the object's, where there is one.
typedef enum jumper_event {
    JUMPER_EVENT_JUMP,    // off a platform; at Bob's feet
    JUMPER_EVENT_GROUND,  // off the ground; at Bob's feet
    JUMPER_EVENT_SPRING,  // at the spring
    JUMPER_EVENT_CRUMBLE, // after its jump; at the platform, and `amount` is its width
    JUMPER_EVENT_COIN,    // at the coin, and `amount` is the score gained
    JUMPER_EVENT_HIT,     // at Bob
    JUMPER_EVENT_FALL,    // Bob has left the bottom of the view, and the run is lost; at Bob
    JUMPER_EVENT_CASTLE,  // a level is won; at the castle
    JUMPER_EVENT_LEVEL,   // the next level has begun; `index` is its number
    // The next stretch has begun, and `index` is its number. Every height is now less by `amount`,
    // so move particles down by that. It comes last: earlier events are in the old heights.
    JUMPER_EVENT_STRETCH,
} jumper_event;

typedef enum jumper_climb_status {
    JUMPER_CLIMBING,
    JUMPER_FALLEN,  // lost
    JUMPER_ARRIVED, // at the course's goal
} jumper_climb_status;

// Some of the things of one kind, by index.
typedef struct jumper_set {
    uint64_t words[JUMPER_SET_WORDS];
} jumper_set;

// Plain data with no padding. To draw it, use view.h.
typedef struct jumper_climb {
    jumper_set crumbled; // platforms that are crumbling or gone
    jumper_set taken;    // coins
    uint32_t clock;      // ticks on this course
    uint32_t status;     // a jumper_climb_status

    int32_t x;        // in whole steps, so that steering never drifts; see motion.h
    int32_t steer;    // steps moved in the last tick
    int16_t facing;   // the last steer that was not zero
    uint16_t was_hit; // 1 once he is dropping through everything
    float y;
    float best_y;
    float launch_y;       // a flight is a parabola from here
    int32_t launch_speed; // in units a minute, which makes it whole
    int32_t air_ticks;

    int32_t coins;
    int32_t last_crumbled; // a bounce outlasts a crumble, so only one platform crumbles at a time
    uint32_t crumble_clock;
    uint8_t nearest[JUMPER_KIND_COUNT]; // where each list's search for contacts begins
} jumper_climb;

// Bob at the start of a course.
jumper_climb jumper_climb_start(const jumper_course *course);

// One tick, steered by player 0's x axis.
void jumper_climb_step(jumper_climb *climb, const jumper_course *course, const pogo_tick *tick);

#endif
