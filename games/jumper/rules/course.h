// A course: where everything is in one level, or in one stretch of Endless. It never changes in
// play, since whatever moves is a function of the clock.
//
// Lengths are world units; x points right and y up. A position is the centre of its object.
#ifndef JUMPER_RULES_COURSE_H
#define JUMPER_RULES_COURSE_H

#include <pogo/vec2.h>

#include <stdio.h>

enum {
    JUMPER_WORLD_WIDTH = 10,
    JUMPER_VIEW_HEIGHT = 15,
    JUMPER_LAST_LEVEL = 10,
    JUMPER_MAX_THINGS = 104, // of each kind
    JUMPER_PERIOD = 1440,    // ticks after which everything that moves is back where it began
};

// In drawing order, back to front, but for Bob and the castle.
typedef enum jumper_kind {
    JUMPER_PLATFORM,
    JUMPER_SPRING,
    JUMPER_COIN,
    JUMPER_SQUIRREL,
    JUMPER_KIND_COUNT,
} jumper_kind;

typedef struct jumper_thing {
    pogo_vec2 start;
    float width;        // of its hit box
    uint16_t leg_ticks; // to go from one side to the other: 0 if still, or a factor of PERIOD / 2
    uint16_t crumbles;  // 1 for a platform that bears one landing only
} jumper_thing;

// Lowest first, to within JUMPER_DISORDER.
typedef struct jumper_things {
    int32_t count;
    jumper_thing items[JUMPER_MAX_THINGS];
} jumper_things;

#define JUMPER_DISORDER 0.25f

typedef struct jumper_course {
    jumper_things things[JUMPER_KIND_COUNT];
    pogo_vec2 goal;      // the castle, or the platform that joins a stretch to the next
    uint32_t has_castle; // 1 for a level, 0 for a stretch
    uint32_t has_ground; // 0 for a stretch that follows another
} jumper_course;

// All that a course depends on.
typedef struct jumper_course_id {
    uint64_t seed;
    int32_t level;    // from 1; in Endless, the number of the stretch
    uint32_t attempt; // from 0; the prover picks the first that can be finished
    bool is_endless;
} jumper_course_id;

// Prints one line for each object, at its start. False if the file could not be written.
bool jumper_course_dump(const jumper_course *course, FILE *file);

#endif
