// Boxes that move through a world: they land, walk up and down slopes, ride platforms and get
// pushed. Bodies do not block one another; pogo/broadphase.h finds those that overlap.
#ifndef POGO_BODY_H
#define POGO_BODY_H

#include <pogo/world.h>

POGO_BEGIN_C

enum {
    POGO_BODY_MAX_SIZE = 64,   // tiles
    POGO_BODY_MAX_SPEED = 128, // tiles a tick on each axis, for bodies and solids alike
};

// What happened to a body in its last move. The first four equal the pogo_side that was met.
typedef enum pogo_contact {
    POGO_CONTACT_LEFT = POGO_SIDE_LEFT, // a wall stopped it or pushed it
    POGO_CONTACT_RIGHT = POGO_SIDE_RIGHT,
    POGO_CONTACT_CEILING = POGO_SIDE_TOP,
    POGO_CONTACT_GROUND = POGO_SIDE_BOTTOM, // it stands on something
    POGO_CONTACT_FREED = 1 << 4,            // it was inside a solid, and was moved out
    POGO_CONTACT_CRUSHED = 1 << 5,          // it is squeezed, or too deep in a solid to be freed
} pogo_contact;

// Plain data, which you may change between moves. A body with no area does not move.
typedef struct pogo_body {
    pogo_box box;
    pogo_fixed velocity_x; // a tick, not counting what it rides
    pogo_fixed velocity_y;
    uint32_t contacts; // of pogo_contact
} pogo_body;

// Changes to how one move goes. Combine them with |.
typedef enum pogo_move_flag {
    POGO_MOVE_DROP = 1 << 0, // pass through one-way platforms; one tick of falling is enough
    POGO_MOVE_FLY = 1 << 1,  // do not follow the ground down slopes
} pogo_move_flag;

// A body at rest, of `size` tiles, with the middle of its bottom edge at `feet`.
POGO_API pogo_body pogo_body_make(pogo_vec2 feet, pogo_vec2 size);

// The middle of its bottom edge, in tiles.
POGO_API pogo_vec2 pogo_body_feet(const pogo_body *body);

// Its velocity, in tiles a second.
POGO_API pogo_vec2 pogo_body_velocity(const pogo_body *body);
POGO_API void pogo_body_set_velocity(pogo_body *body, pogo_vec2 velocity);

// Adds one tick of an acceleration, such as gravity, in tiles a second squared.
POGO_API void pogo_body_accelerate(pogo_body *body, pogo_vec2 acceleration);

// Advances one tick: the world's solids carry and push the body, then it moves by its velocity,
// losing the part that runs into something. Sets `contacts`. Afterwards it overlaps nothing solid,
// unless POGO_CONTACT_CRUSHED is set. `flags` are of pogo_move_flag, and usually 0.
POGO_API void pogo_body_move(pogo_body *body, const pogo_world *world, uint32_t flags);

// Whether something that would block the body touches one side of it. `hit`, which may be NULL,
// gets which tile or solid, where, and its normal.
POGO_API bool pogo_body_contact(const pogo_body *body, const pogo_world *world, pogo_side side,
                                pogo_hit *hit);

POGO_END_C

#endif
