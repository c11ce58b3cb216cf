// Written against release 0.1. It stands for a user's program, so it is never brought up to date.
#include "crumbling.h"

enum {
    TICKS_TO_FALL = 30,
};

static void touch(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick) {
    (void)tick;
    if (pogo_thing_value(block, state) == 0) {
        pogo_thing_set_value(block, state, 1);
    }
}

static void step(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick) {
    const int32_t ticks = pogo_thing_value(block, state);
    if (ticks == TICKS_TO_FALL) {
        pogo_thing_remove(block, state);
        pogo_tick_emit(tick, (pogo_event){.kind = EVENT_CRUMBLED, .index = block->index});
    } else if (ticks > 0) {
        pogo_thing_set_value(block, state, ticks + 1);
    }
}

static uint32_t shape(const pogo_thing *block, int32_t value) {
    (void)block;
    (void)value;
    return POGO_SHAPE_SOLID;
}

static const pogo_thing_kind KINDS[] = {
    {.name = "crumbling", .touch = touch, .step = step, .shape = shape, .is_local = true},
};

pogo_platformer_options crumbling_rules(void) {
    return (pogo_platformer_options){
        .name = "quarry", .kinds = KINDS, .kind_count = 1, .kinds_version = 3};
}
