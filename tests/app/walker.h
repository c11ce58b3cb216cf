// Walker, the game that the app is tested with: walk right to the goal, and not off the left edge.
#ifndef TESTS_APP_WALKER_H
#define TESTS_APP_WALKER_H

#include <pogo/pogo.h>

enum {
    WALKER_GOAL = 100,
    WALKER_CLIFF = -50,
    WALKER_JUMPED = 1, // an event
};

typedef struct walker_state {
    pogo_inputs inputs; // of the latest tick
    uint32_t seed;
    float x;
    int32_t jumps;
    int32_t ticks;
} walker_state;

typedef struct walker_level {
    int32_t goal;
    int32_t wall;        // if not 0, nothing gets past it
    int32_t impure_from; // if not 0, from this tick on the step reads a variable outside the state
} walker_level;

// The program around the rules. Start it as all zero.
typedef struct walker {
    walker_level level;
    const char *level_path; // a file that holds the goal
    int32_t crash_at;
    int32_t max_states;
    bool prints_goal;
    bool is_traced; // says what happens on standard output
    pogo_flag flags[9];

    int32_t jumps_heard;
    int32_t draws;
    int32_t reloads;
    int32_t unloads;
} walker;

pogo_game walker_game(walker *program);

#endif
