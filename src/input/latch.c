// Turns a history of held actions into held, pressed and released.
#include "input/latch.h"

#include "core/memory.h"

static const uint32_t OPPOSITES[] = {
    POGO_ACTION_BIT(POGO_ACTION_LEFT) | POGO_ACTION_BIT(POGO_ACTION_RIGHT),
    POGO_ACTION_BIT(POGO_ACTION_UP) | POGO_ACTION_BIT(POGO_ACTION_DOWN),
};

void pogo__latch_set(pogo__latch *latch, uint32_t held) {
    const uint32_t pressed = held & ~latch->held;
    for (size_t i = 0; i < COUNT_OF(OPPOSITES); i++) {
        const uint32_t fresh = pressed & OPPOSITES[i];
        if (fresh) {
            // Both at once can only come of one button bound to both; then neither wins.
            latch->later = (latch->later & ~OPPOSITES[i]) | (fresh == OPPOSITES[i] ? 0 : fresh);
        }
    }
    latch->pressed |= pressed;
    latch->released |= latch->held & ~held;
    latch->held = held;
}

static uint32_t without_losers(const pogo__latch *latch, uint32_t held) {
    for (size_t i = 0; i < COUNT_OF(OPPOSITES); i++) {
        if ((held & OPPOSITES[i]) == OPPOSITES[i]) {
            held &= ~OPPOSITES[i] | latch->later;
        }
    }
    return held;
}

pogo_input pogo__latch_take(pogo__latch *latch) {
    const uint32_t held = without_losers(latch, latch->held | latch->pressed);
    const uint32_t kept = held & latch->held;
    const pogo_input input = {
        .held = held,
        .pressed = held & (latch->pressed | ~latch->reported),
        .released = ((latch->reported | held) & ~kept) | (latch->released & latch->reported),
    };
    latch->reported = kept;
    latch->pressed = 0;
    latch->released = 0;
    return input;
}
