// Routes that go round a point: orbits and pendulums.
#ifndef POGO_MEANING_CIRCLE_H
#define POGO_MEANING_CIRCLE_H

#include "meaning/properties.h"

enum {
    CIRCLE_LEGS = 48,
};

typedef enum pogo__circling {
    CIRCLING_ORBIT,
    CIRCLING_ARC,      // to and fro at one speed
    CIRCLING_PENDULUM, // to and fro, slowing at each end
} pogo__circling;

// Angles are degrees clockwise from the right.
typedef struct pogo__circle {
    pogo__circling kind;
    float radius;     // in the level's unit of distance; NAN if it is not given
    bool has_hub;     // it goes round another object, and not round its own place
    pogo_vec2 to_hub; // in pixels
    float from;
    float to;
    float period; // seconds; NAN if it is not given
} pogo__circle;

// The properties that hold its numbers, as in words.h, ending with NULL.
extern const char *const pogo__circle_numbers[];

// False if the object does not go round anything.
bool pogo__circle_read(const pogo__conventions *conventions, const pogo_object *object,
                       pogo__circle *circle);

// Fills in points round `center` that it passes at equal times. Returns how many.
size_t pogo__circle_trace(const pogo__circle *circle, pogo_vec2 center, pogo_vec2 radius,
                          pogo_vec2 points[CIRCLE_LEGS + 1]);

#endif
