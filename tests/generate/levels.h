// What the generator's tests share.
#ifndef TESTS_GENERATE_LEVELS_H
#define TESTS_GENERATE_LEVELS_H

#include <pogo/generate.h>

// The default hero, changed by the lines of a hero file.
pogo_controller_settings hero_with(const char *lines);

// Fails the test if there is no level.
pogo_generated *generate(pogo_generate_options options);

// Of all that affects play, for the hero whom the level's own properties describe.
uint64_t hash_of_play(const pogo_level *level);

// Checks a level afresh: solved, not tight, every coin in reach, and no traps.
void assert_sound(const pogo_level *level, const pogo_controller_settings *settings);

#endif
