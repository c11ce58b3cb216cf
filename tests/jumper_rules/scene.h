// Courses laid out by hand, and ways to play them.
#ifndef TESTS_JUMPER_RULES_SCENE_H
#define TESTS_JUMPER_RULES_SCENE_H

#include "rules/generate.h"
#include "rules/layout.h"
#include "rules/view.h"

// A world with only the ground, and a castle at `castle_y`.
jumper_world bare_world(float castle_y);

// Puts Bob at rest in mid-air.
void place_bob(jumper_world *world, float x, float y);

// Steps once with the stick at `axis`, and returns the kinds of event as bits.
uint32_t step_world(jumper_world *world, int32_t axis);
#define EVENT(name) (UINT32_C(1) << JUMPER_EVENT_##name)

// Steps with no input until there is an event, and returns its kinds.
uint32_t step_to_event(jumper_world *world);

// The world as it is drawn at its own tick.
jumper_moment moment_of(const jumper_world *world);

// How many cases a property test tries: POGO_TEST_CASES, or else `usual`.
uint64_t case_count(uint64_t usual);

#endif
