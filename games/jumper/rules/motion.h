// The sizes and speeds of the rules, and where things are at a given time.
#ifndef JUMPER_RULES_MOTION_H
#define JUMPER_RULES_MOTION_H

#include "climb.h"

#include <math.h>

#define GRAVITY 12
#define BOB_SIZE 0.8f
#define PLATFORM_WIDTH 2.0f
#define PLATFORM_HEIGHT 0.5f
#define SPRING_SIZE 0.3f
#define COIN_WIDTH 0.5f
#define COIN_HEIGHT 0.8f
#define SQUIRREL_WIDTH 1.0f
#define SQUIRREL_HEIGHT 0.6f
#define CASTLE_SIZE 1.7f

#define FIRST_ROW_Y 0.25f
#define GROUND_BOUNCE_Y 0.5f // of Bob's centre
#define DEATH_DROP (JUMPER_VIEW_HEIGHT / 2.0f)
// How far Bob's centre is above that of what he stands on.
#define ON_PLATFORM ((BOB_SIZE + PLATFORM_HEIGHT) / 2)
#define ON_SPRING ((BOB_SIZE + SPRING_SIZE) / 2)

// How near a side the centre of a moving thing may come.
#define PLATFORM_MARGIN 1.0f
#define SQUIRREL_MARGIN 0.5f

enum {
    RUN_SPEED = 10, // units a second
    // Bob moves one step a tick for each notch of the stick.
    STEPS_PER_UNIT = POGO_AXIS_FULL * POGO_TICK_RATE / RUN_SPEED,
    WORLD_STEPS = STEPS_PER_UNIT * JUMPER_WORLD_WIDTH,

    BOUNCE_SPEED = 11 * POGO_TICK_RATE,
    SPRING_SPEED = 33 * POGO_TICK_RATE / 2,

    PLATFORM_LEG_TICKS = 240, // 8 units at 2 a second
    SQUIRREL_LEG_TICKS = 180, // 9 units at 3 a second

    SET_WORD_BITS = 64,
};

static inline bool set_has(const jumper_set *set, int32_t index) {
    return set->words[(uint32_t)index / SET_WORD_BITS] >> (uint32_t)index % SET_WORD_BITS & 1;
}

static inline void set_add(jumper_set *set, int32_t index) {
    set->words[(uint32_t)index / SET_WORD_BITS] |= UINT64_C(1) << (uint32_t)index % SET_WORD_BITS;
}

static inline pogo_vec2 bob_position(const jumper_climb *climb) {
    return pogo_vec2_make((float)climb->x / STEPS_PER_UNIT, climb->y);
}

// The exact parabola rather than a sum of steps, so the apex is v^2 / 2g.
static inline float flight_height(int32_t launch_speed, int32_t ticks) {
    const int32_t rise = ticks * (launch_speed - GRAVITY / 2 * ticks);
    return (float)rise / (POGO_TICK_RATE * POGO_TICK_RATE);
}

static inline int32_t ticks_to_apex(const jumper_climb *climb) {
    return climb->launch_speed / GRAVITY;
}

static inline bool is_rising(const jumper_climb *climb) {
    return climb->air_ticks < ticks_to_apex(climb);
}

// The shorter way from one x to another, through the sides if need be.
static inline float wrapped_offset(float from, float to) {
    const float offset = to - from;
    if (fabsf(offset) <= JUMPER_WORLD_WIDTH / 2.0f) {
        return offset;
    }
    return offset > 0 ? offset - JUMPER_WORLD_WIDTH : offset + JUMPER_WORLD_WIDTH;
}

// Where a thing is at `clock`. One that moves goes right first, and to and fro between the margins.
static inline pogo_vec2 thing_position(const jumper_thing *thing, jumper_kind kind,
                                       uint32_t clock) {
    if (thing->leg_ticks == 0) {
        return thing->start;
    }
    const float margin = kind == JUMPER_PLATFORM ? PLATFORM_MARGIN : SQUIRREL_MARGIN;
    const float span = JUMPER_WORLD_WIDTH - 2 * margin;
    const float legs = (float)(clock % (2U * thing->leg_ticks)) / (float)thing->leg_ticks;
    const float travelled = pogo_clamp(thing->start.x - margin, 0, span) + legs * span;
    const float lap = travelled < 2 * span ? travelled : travelled - 2 * span;
    return pogo_vec2_make(margin + (span - fabsf(span - lap)), thing->start.y);
}

#endif
