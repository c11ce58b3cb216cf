// These functions may change nothing but `state`. That is what lets Pogo rewind and check them.
#include "crumbling.h"

enum {
    TICKS_PER_TENTH = POGO_TICK_RATE / 10,
};

void crumbling_touch(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick) {
    (void)tick;
    const int32_t age = pogo_thing_value(block, state);
    if (age == 0) {
        pogo_thing_set_value(block, state, 1);
    } else if (age > CRUMBLE_FALLS) {
        // The hero is where the block was, so it must wait: it would come back on top of him.
        pogo_thing_set_value(block, state, CRUMBLE_FALLS);
    }
}

void crumbling_step(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick) {
    int32_t age = pogo_thing_value(block, state);
    if (age == 0 || state->clock % TICKS_PER_TENTH != 0) {
        return;
    }
    age++;
    if (age == CRUMBLE_FALLS) {
        // Rules play no sound. They report an event, and main.c plays the sound for it.
        pogo_tick_emit(tick, (pogo_event){.kind = EVENT_CRUMBLED, .index = block->index});
    }
    if (age == CRUMBLE_RETURNS) {
        age = 0;
    }
    pogo_thing_set_value(block, state, age);
}

uint32_t crumbling_shape(const pogo_thing *block, int32_t age) {
    (void)block;
    if (age < CRUMBLE_FALLS) {
        return POGO_SHAPE_SOLID;
    }
    return 0;
}
