// Keeps a sprite that stands between two pixels from shimmering against the ground as the camera
// glides. Rounded after the camera, it would step at other moments than the ground. Rounded before
// it, it would shake while the camera follows it. Only the last frame tells which case this is.
#ifndef POGO_GFX_STANDING_H
#define POGO_GFX_STANDING_H

#include "gfx/mapping.h"

enum {
    STANDING_CAPACITY = 128,
};

typedef struct pogo__sighting {
    pogo_vec2 position; // in the world
    pogo_vec2 shift;    // the mapping's `to_grid`
    bool is_held;       // on the ground's pixels
} pogo__sighting;

// The sprites that were between pixels in this frame and the last. All zero is none.
typedef struct pogo__standing {
    pogo__sighting sightings[2][STANDING_CAPACITY];
    int32_t counts[2]; // past the capacity, none is held
    int32_t now;       // which of the two is this frame's
} pogo__standing;

void pogo__standing_next_frame(pogo__standing *standing);

// Notes a sprite that is between pixels. Returns whether to add the mapping's `to_grid` to it.
bool pogo__standing_holds(pogo__standing *standing, const pogo__mapping *mapping,
                          pogo_vec2 position);

static inline bool pogo__standing_is_full(const pogo__standing *standing) {
    return standing->counts[standing->now] > STANDING_CAPACITY;
}

#endif
