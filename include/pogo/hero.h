// A character that a player steers: a body, and the little that its controller remembers.
#ifndef POGO_HERO_H
#define POGO_HERO_H

#include <pogo/body.h>
#include <pogo/controller.h>
#include <pogo/input.h>

POGO_BEGIN_C

typedef enum pogo_pose {
    POGO_POSE_IDLE,
    POGO_POSE_RUN,
    POGO_POSE_RISE,
    POGO_POSE_FALL,
    POGO_POSE_CLIMB,
    POGO_POSE_SLIDE, // down a wall
    POGO_POSE_DASH,
    POGO_POSE_SWIM,
    POGO_POSE_CROUCH,
    POGO_POSE_CRAWL,
    POGO_POSE_HANG,        // from a ledge on the side that it faces
    POGO_POSE_VAULT,       // on to that ledge
    POGO_POSE_HURT,        // stunned by pogo_hero_knock_back
    POGO_POSE_CUSTOM = 32, // from this to POGO_POSE_LAST are for a game's own moves
    POGO_POSE_LAST = 255,
} pogo_pose;

// Plain data. Whatever no longer matters is zero, so heroes in the same situation have the same
// bytes. `body` and `facing` are yours to read and change; the rest is the controller's.
typedef struct pogo_hero {
    pogo_body body;
    pogo_fixed platform_x; // the speed that a jump would be lent
    pogo_fixed platform_y;
    pogo_fixed drift;      // the part of the speed across that a platform lent
    pogo_fixed kept_speed; // what a wall just took
    int8_t facing;         // -1 for left, 1 for right
    uint8_t pose;
    uint8_t jump_phase;
    uint8_t air_jumps_used;
    uint8_t dashes_used;
    int8_t dash_x;
    int8_t dash_y;
    uint8_t dash_ticks;
    uint8_t cooldown_ticks;
    uint8_t coyote_ticks;
    uint8_t buffer_ticks;
    uint8_t platform_ticks;
    uint8_t kept_ticks;
    uint8_t locked_ticks;
    uint8_t reserved[2];
} pogo_hero;

typedef enum pogo_hero_event {
    POGO_HERO_JUMPED = 1 << 0, // any jump; the next two say if it was a special one
    POGO_HERO_AIR_JUMPED = 1 << 1,
    POGO_HERO_WALL_JUMPED = 1 << 2,
    POGO_HERO_LANDED = 1 << 3,
    POGO_HERO_DASHED = 1 << 4,
    POGO_HERO_DROPPED = 1 << 5, // through a one-way platform
    POGO_HERO_BUMPED = 1 << 6,  // its head
    POGO_HERO_GRABBED = 1 << 7, // a ladder or a ledge
    POGO_HERO_CRUSHED = 1 << 8,
    POGO_HERO_SPLASHED = 1 << 9, // began or ceased to swim
    POGO_HERO_STROKED = 1 << 10, // under water; a leap out of it is a jump
    POGO_HERO_VAULTED = 1 << 11, // began to pull itself on to a ledge
} pogo_hero_event;

// What happened in one step.
typedef struct pogo_hero_report {
    uint32_t events;     // of pogo_hero_event
    float landing_speed; // tiles a second, with POGO_HERO_LANDED
} pogo_hero_report;

// A hero at rest, facing right, with the middle of its bottom edge at `feet`. If that is on the
// ground, it can jump in its first step.
POGO_API pogo_hero pogo_hero_make(const pogo_controller *controller, pogo_vec2 feet);

// Advances one tick. Reads POGO_AXIS_X and POGO_AXIS_Y, POGO_ACTION_JUMP (pressed and held) and
// POGO_ACTION_DASH (pressed). Down with jump drops through a one-way platform.
POGO_API pogo_hero_report pogo_hero_step(pogo_hero *hero, const pogo_controller *controller,
                                         const pogo_world *world, const pogo_input *input);

// What acts on a hero for one step. All zero is nothing. Speeds are in tiles a second.
typedef struct pogo_hero_modifiers {
    // The share of its height that is under water, from 0 to 1. From a half up it swims, and below
    // 1 its head is out, so that a jump leaps clear.
    float submerged;
    float slip;     // the share of its grip that the ground takes away, from 0 to 1; ice is 0.9
    float conveyor; // the speed at which the ground carries it to the right
    pogo_vec2 wind; // the speed at which the air carries it; one that is upward lifts it

    // A game's own move. With a pose from POGO_POSE_CUSTOM up, the hero takes that pose and
    // `velocity` in place of steering and gravity. It still collides, lands and reports, and keeps
    // its speed when the move ends. A hero that is stunned takes no notice.
    pogo_pose pose;
    pogo_vec2 velocity;
} pogo_hero_modifiers;

// pogo_hero_step under `modifiers`, which may be NULL.
POGO_API pogo_hero_report pogo_hero_step_with(pogo_hero *hero, const pogo_controller *controller,
                                              const pogo_world *world, const pogo_input *input,
                                              const pogo_hero_modifiers *modifiers);

// Call this on giving a hero another controller, at any moment. Its next step gives it that
// controller's size, or as much of it as there is room for until there is more.
POGO_API void pogo_hero_refit(pogo_hero *hero, const pogo_controller *controller);

// What it is doing, to choose an animation by.
static inline pogo_pose pogo_hero_pose(const pogo_hero *hero) {
    return (pogo_pose)hero->pose;
}

// Throws it `height` tiles up, whatever is held, as a spring or a stomp does. It keeps its speed
// across, and gets back its air jumps and dash.
POGO_API void pogo_hero_bounce(pogo_hero *hero, const pogo_controller *controller, float height);

// Sets its velocity in tiles a second, as a cannon does, ending any climb or dash. Steering is
// ignored for `stun` seconds, up to 4.
POGO_API void pogo_hero_launch(pogo_hero *hero, pogo_vec2 velocity, float stun);

// The same, but for `stun` seconds its pose is POGO_POSE_HURT and all input is ignored.
POGO_API void pogo_hero_knock_back(pogo_hero *hero, pogo_vec2 velocity, float stun);

// A hash for a solver, which is equal for heroes that are nearly alike. Places are told apart to
// 1 / 2^position_bits of a tile, and velocities to 1 / 2^speed_bits of a tile a tick: 2 and 4 are
// coarse, 4 and 6 fine. With both at POGO_FIXED_BITS, every byte counts.
POGO_API uint64_t pogo_hero_key(const pogo_hero *hero, int32_t position_bits, int32_t speed_bits);

POGO_END_C

#endif
