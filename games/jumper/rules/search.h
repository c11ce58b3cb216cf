// A climb as a game of its own, for the prover. Its context is the jumper_course, so a state is a
// small fraction of a jumper_world, yet the search is the same as jumper_solver_rules makes.
#ifndef JUMPER_RULES_SEARCH_H
#define JUMPER_RULES_SEARCH_H

#include "world.h"

// The rules of one course, which must outlive them. The state is a jumper_climb.
pogo_sim jumper_climb_sim(const jumper_course *course);

extern const pogo_solver_rules jumper_climb_rules;

#endif
