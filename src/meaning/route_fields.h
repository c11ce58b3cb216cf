// Finds what an object's properties and shape say of where it moves.
#ifndef POGO_MEANING_ROUTE_FIELDS_H
#define POGO_MEANING_ROUTE_FIELDS_H

#include "meaning/properties.h"

// The object with this name or id, or NULL.
const pogo_object *pogo__find_target(const pogo_level *level, const char *text);

// The property that holds its points, or names the objects that it goes to. NULL if there is none.
const pogo_property *pogo__route_field(const pogo__namer *namer, const pogo_level *level,
                                       const pogo_object *object, pogo_role role);

// A straight way to and fro, as offsets from where the object was placed.
typedef struct pogo__travel {
    pogo_vec2 from;
    pogo_vec2 to;
    bool is_in_pixels; // or else in the level's unit of distance
    const char *field; // that gave it
    float scale;       // how many of the map's pixels one of its bounds counts; 0 with no bounds
} pogo__travel;

// A game that scales its map gives bounds in its own pixels, and some give tiles. This is the scale
// that puts the most objects between theirs.
float pogo__find_bounds_scale(const pogo_level *level);

// Reads it from offsets, bounds or a range. False if the object has none.
bool pogo__route_travel(const pogo__namer *namer, const pogo_level *level,
                        const pogo_object *object, pogo_role role, pogo__travel *travel);

// Whether an object with such a role is a plain rectangle drawn along the way that it goes. If so,
// `body` gets where it begins, in pixels, with no size if that is not known.
bool pogo__route_track(const pogo__namer *namer, const pogo_level *level, const pogo_object *object,
                       pogo_role role, pogo_rect *body, pogo__travel *travel);

// Whether any of these says where it moves.
bool pogo__has_route(const pogo__namer *namer, const pogo_level *level, const pogo_object *object,
                     pogo_role role);

#endif
