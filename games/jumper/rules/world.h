// Jumper's rules as a pogo_sim: a whole run, across its levels or stretches.
//
// To play: fill in a pogo_setup, let jumper_prove_setup (prover.h) pick its attempt, and give every
// tick the cue from jumper_prover_cue. To draw, use view.h. The events are in climb.h.
#ifndef JUMPER_RULES_WORLD_H
#define JUMPER_RULES_WORLD_H

#include "climb.h"

#include <pogo/solver.h>

enum {
    JUMPER_CASTLE_TICKS = 60, // how long Bob stays at a castle before the next level may begin
};

typedef enum jumper_mode {
    JUMPER_MODE_STORY,
    JUMPER_MODE_ENDLESS,
    JUMPER_MODE_DAILY, // the story, on the seed from jumper_daily_seed
    JUMPER_MODE_COUNT,
} jumper_mode;

// Indexes into pogo_setup's options. All zero is the story from level 1.
typedef enum jumper_option {
    JUMPER_OPTION_MODE,    // a jumper_mode
    JUMPER_OPTION_LEVEL,   // the first level or stretch; 0 means 1
    JUMPER_OPTION_ATTEMPT, // which attempt at it was proven
    JUMPER_OPTION_SINGLE,  // 1 if the run is won at that level's castle, as --solve needs
} jumper_option;

// The state. Programs may read its fields.
typedef struct jumper_world {
    uint64_t seed;
    uint64_t course_hash; // stands for the course in the world's hash
    int64_t banked;       // the score from earlier courses
    int64_t climbed;      // the height of this course's zero above the run's, in whole units
    uint32_t mode;        // a jumper_mode
    uint32_t is_single;
    int32_t level;
    uint32_t attempt;
    uint32_t next_cue;   // the next course's attempt plus one, or 0 until it is known
    uint32_t goal_ticks; // how long Bob has been at the goal
    jumper_climb climb;
    jumper_course course;
} jumper_world;

// The rules. They need no context.
extern const pogo_sim jumper_sim;

// For a solver on jumper_sim. It wins at the goal of the course that it starts on.
extern const pogo_solver_rules jumper_solver_rules;

// The course that a setup begins on, with anything out of range brought into it.
jumper_course_id jumper_setup_course(const pogo_setup *setup);

// The course after this one, at its first attempt. False if the run ends with this one.
bool jumper_world_next_course(const jumper_world *world, jumper_course_id *next);

// Whether the next tick should carry a cue: the next course's proven attempt, plus one. In the
// story that is once Bob has stayed his time at a castle, and the next level begins in that tick.
bool jumper_world_wants_cue(const jumper_world *world);

// The score so far.
int64_t jumper_world_score(const jumper_world *world);

// The greatest height of the whole run, in whole units.
int64_t jumper_world_height(const jumper_world *world);

// The seed of the day in which a Unix time falls: its UTC date as the number YYYYMMDD.
uint64_t jumper_daily_seed(int64_t unix_seconds);

#endif
