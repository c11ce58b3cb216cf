#include "check/search/moves.h"

#include "core/memory.h"

enum {
    TAP_TICKS = 6,
    LATEST_APEX = 160, // so that the ticks of a whole jump fit in bytes
    MOST_BUTTONS = 4,  // past this many, the rest are pressed all at once
};

static const uint32_t ways[] = {0, HOLD_RIGHT, HOLD_LEFT};

typedef struct listing {
    pogo__move_list *list;
    pogo_check_moves choices;
    uint32_t held;
    bool is_standing;
    uint8_t apex;
    uint32_t buttons[MOST_BUTTONS]; // the actions beside jump and the directions
    int32_t button_count;
} listing;

static void add(listing *work, pogo__move move) {
    pogo__move_list *list = work->list;
    if (list->count < MAX_MOVES) {
        list->items[list->count++] = move;
    } else {
        list->is_partial = true;
    }
}

static void add_flight(listing *work, pogo__move move) {
    move.lands = true;
    move.lets_go_first = (move.first & work->held & ~(HOLD_LEFT | HOLD_RIGHT | HOLD_DOWN)) != 0;
    add(work, move);
}

static void find_buttons(listing *work) {
    uint32_t left = work->choices.actions & ~(HOLD_DIRECTIONS | HOLD_JUMP);
    while (left != 0) {
        const uint32_t lowest = left & ~(left - 1);
        const uint32_t button = work->button_count + 1 < MOST_BUTTONS ? lowest : left;
        work->list->is_partial |= button != lowest;
        work->buttons[work->button_count++] = button;
        left &= ~button;
    }
}

static void add_drifts(listing *work, uint32_t way) {
    if (work->held & HOLD_JUMP) {
        add(work, (pogo__move){.first = way | HOLD_JUMP, .lands = true});
    }
    if (way != 0) {
        add_flight(work, (pogo__move){.first = way, .turn_tick = work->apex});
        add_flight(work, (pogo__move){.then = way, .turn_tick = work->apex});
    }
}

static void add_walks(listing *work) {
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        add_flight(work, (pogo__move){.first = ways[i]});
        if (!work->is_standing) {
            add_drifts(work, ways[i]);
        }
        for (int32_t button = 0; button < work->button_count; button++) {
            add_flight(work, (pogo__move){.first = ways[i] | work->buttons[button]});
        }
    }
    if (work->choices.actions & HOLD_UP) {
        const bool is_held = work->held & HOLD_UP;
        add(work, (pogo__move){.first = HOLD_UP, .lets_go_first = is_held, .lands = true});
    }
    if (work->choices.actions & HOLD_DOWN) {
        add_flight(work, (pogo__move){.first = HOLD_DOWN});
    }
}

// Jumps with something else pressed at the top.
static void add_long_jumps(listing *work, uint32_t way) {
    const uint32_t jump = way | HOLD_JUMP;
    const uint8_t apex = work->apex;
    if (work->choices.in_flight & HOLD_JUMP) {
        const uint8_t again = apex + TAP_TICKS;
        add_flight(
            work,
            (pogo__move){.first = jump, .release_tick = apex, .then = jump, .turn_tick = again});
    }
    for (int32_t i = 0; i < work->button_count; i++) {
        const uint32_t button = work->buttons[i] & work->choices.in_flight;
        if (button) {
            add_flight(work, (pogo__move){.first = jump, .then = way | button, .turn_tick = apex});
        }
        if (button & work->choices.aimed) {
            const uint32_t upward = way | HOLD_UP | button;
            add_flight(work, (pogo__move){.first = jump, .then = upward, .turn_tick = apex});
        }
    }
}

static void add_jumps_toward(listing *work, uint32_t way) {
    const uint8_t apex = work->apex;
    const uint8_t halfway = apex / 2 > TAP_TICKS ? apex / 2 : TAP_TICKS;
    const uint8_t past_apex = apex + halfway;
    const uint32_t jump = way | HOLD_JUMP;
    // A full jump, a hop, one that stops short, and one that first goes straight up.
    const pogo__move shapes[] = {
        {.first = jump, .release_tick = past_apex},
        {.first = jump, .release_tick = TAP_TICKS},
        {.first = jump, .turn_tick = apex},
        {.first = HOLD_JUMP, .then = jump, .turn_tick = halfway, .release_tick = past_apex},
    };
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        add_flight(work, shapes[i]);
    }
    add_long_jumps(work, way);
}

static void add_jumps(listing *work) {
    if (!(work->choices.shunned & HOLD_RIGHT)) {
        add_jumps_toward(work, HOLD_RIGHT);
    }
    if (!(work->choices.shunned & HOLD_LEFT)) {
        add_jumps_toward(work, HOLD_LEFT);
    }
    add_flight(work, (pogo__move){.first = HOLD_JUMP});
    if (work->choices.actions & work->choices.aimed & HOLD_FIRE) { // at what he stands on
        add_flight(work,
                   (pogo__move){.first = HOLD_JUMP, .then = HOLD_DOWN | HOLD_FIRE, .turn_tick = 2});
    }
    if (work->choices.actions & HOLD_UP) {
        add_flight(work,
                   (pogo__move){.first = HOLD_JUMP, .then = HOLD_UP, .turn_tick = work->apex});
    }
    if (work->choices.actions & HOLD_DOWN) {
        add_flight(work, (pogo__move){.first = HOLD_DOWN | HOLD_JUMP, .turn_tick = TAP_TICKS});
    }
}

// `base` by itself, and with up and with down if they are among `upright`.
static void add_aims(listing *work, uint32_t base, uint32_t upright) {
    add(work, (pogo__move){.first = base});
    if (upright & HOLD_UP) {
        add(work, (pogo__move){.first = base | HOLD_UP});
    }
    if (upright & HOLD_DOWN) {
        add(work, (pogo__move){.first = base | HOLD_DOWN});
    }
}

// `base` with no button, and with each.
static void add_presses(listing *work, uint32_t base) {
    add_aims(work, base, work->choices.actions);
    for (int32_t i = 0; i < work->button_count; i++) {
        const uint32_t button = work->buttons[i];
        add_aims(work, base | button,
                 button & work->choices.aimed ? HOLD_DIRECTIONS : work->choices.actions);
    }
}

void pogo__moves_list(pogo__move_list *list, const pogo__tier *tier, const pogo_check_hero *hero,
                      pogo_check_moves choices, uint32_t held) {
    listing work = {
        .list = list,
        .choices = choices,
        .held = held,
        .is_standing = hero->is_standing,
        .apex = (uint8_t)pogo_clamp((float)choices.apex_ticks, TAP_TICKS, LATEST_APEX),
    };
    const bool can_jump = choices.actions & HOLD_JUMP;
    const bool can_leap =
        can_jump && !(held & HOLD_JUMP) && (hero->is_standing || hero->can_take_off);
    list->count = 0;
    list->is_partial = false;
    find_buttons(&work);
    if (tier->walks) {
        add_walks(&work);
    }
    if (tier->jumps && can_jump) {
        add_jumps(&work);
    }
    for (size_t i = 0; tier->steers && i < COUNT_OF(ways); i++) {
        add_presses(&work, ways[i]);
        if (can_jump && !tier->keeps_to_ground) {
            add_presses(&work, ways[i] | HOLD_JUMP);
        }
        if (tier->leaps && can_leap) {
            add_flight(&work, (pogo__move){.first = ways[i] | HOLD_JUMP});
        }
        // The whole jumps already have the lowest hop that is not tight.
        if (tier->leaps && can_leap && tier->is_tight) {
            const uint8_t tap = (uint8_t)tier->resolution.hold_ticks;
            add_flight(&work, (pogo__move){.first = ways[i] | HOLD_JUMP, .release_tick = tap});
        }
    }
}

static int8_t axis_of(uint32_t held, uint32_t negative, uint32_t positive) {
    return (int8_t)(POGO_AXIS_FULL * (((held & positive) != 0) - ((held & negative) != 0)));
}

static uint32_t actions_at(const pogo__move *move, uint32_t tick) {
    if (move->lets_go_first && tick-- == 0) {
        return move->first & (HOLD_LEFT | HOLD_RIGHT);
    }
    const bool has_turned = move->turn_tick != 0 && tick >= move->turn_tick;
    const uint32_t actions = has_turned ? move->then : move->first;
    // A release before the turn ends with it, so that jump can be pressed a second time.
    const bool is_pressed_again = has_turned && move->turn_tick > move->release_tick;
    const bool is_released = move->release_tick != 0 && tick >= move->release_tick;
    return is_released && !is_pressed_again ? actions & ~HOLD_JUMP : actions;
}

pogo_input pogo__move_input(const pogo__move *move, uint32_t tick, uint32_t held) {
    const uint32_t now = actions_at(move, tick);
    return (pogo_input){
        .held = now,
        .pressed = now & ~held,
        .released = held & ~now,
        .axes = {axis_of(now, HOLD_LEFT, HOLD_RIGHT), axis_of(now, HOLD_UP, HOLD_DOWN)},
    };
}
