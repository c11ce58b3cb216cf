// Divides a route into flights, each from one rest to the next, and finds the leaps in them.
#include "check/leaps/leaps.h"
#include "physics/fixed.h"

enum {
    LONGEST_WALK_OFF = POGO_TICK_RATE,
};

static bool has_just_pressed(const pogo__tape *tape, int32_t tick) {
    for (int32_t i = fixed_max(tick - LEAD_TICKS, 0); i < tick; i++) {
        if (pogo__tape_presses(tape, i)) {
            return true;
        }
    }
    return false;
}

static bool starts_rising(const pogo__tape *tape, int32_t tick) {
    const pogo_check_hero *hero = pogo__tape_hero(tape, tick);
    return !hero->is_standing && hero->body.velocity_y < 0 && hero[-1].body.velocity_y >= 0;
}

bool pogo__is_at_rest(const pogo__tape *tape, int32_t tick) {
    if (tick == 0) {
        return true;
    }
    if (!pogo__tape_hero(tape, tick)->is_standing) {
        return starts_rising(tape, tick) && !has_just_pressed(tape, tick);
    }
    // A jump from the buffer belongs with its press, so the landing between them is no rest.
    return tick == pogo__tape_length(tape) || !starts_rising(tape, tick + 1) ||
           pogo__tape_presses(tape, tick) || !has_just_pressed(tape, tick);
}

static int32_t arrival_of(const pogo__tape *tape, int32_t press, int32_t end) {
    for (int32_t tick = press + 1; tick < end; tick++) {
        if (pogo__tape_presses(tape, tick) & HOLD_JUMP &&
            pogo__tape_hero(tape, tick)->can_take_off) {
            return tick;
        }
    }
    return end;
}

// The tick at which he ended a wait to walk off at `take_off`, or -1.
static int32_t find_setting_off(const pogo__tape *tape, int32_t take_off) {
    const int32_t first = fixed_max(take_off - LONGEST_WALK_OFF, 1);
    for (int32_t tick = take_off; tick >= first && pogo__tape_hero(tape, tick)->is_standing;
         tick--) {
        if (pogo__tape_input(tape, tick).held && !pogo__tape_input(tape, tick - 1).held) {
            return tick;
        }
    }
    return -1;
}

static pogo_action first_action_of(uint32_t actions) {
    pogo_action action = 0;
    while (!(actions & POGO_ACTION_BIT(action))) {
        action++;
    }
    return action;
}

// Just after a ledge, the place is the ledge's.
static bool add_leap(const pogo__tape *tape, pogo__press press, int32_t take_off, int32_t window,
                     pogo__array *found) {
    const pogo_check_hero *hero = pogo__tape_hero(tape, press.tick);
    if (hero->can_take_off && press.tick > take_off && press.tick - take_off <= LEAD_TICKS) {
        hero = pogo__tape_hero(tape, take_off);
    }
    const pogo_irect bounds = tape->model->rooms[hero->room].bounds;
    const uint32_t held = pogo__tape_input(tape, press.tick).held;
    const pogo_leap leap = {
        .place = pogo__tile_at(bounds, pogo__cell_of_feet(bounds, 0, hero->body.box)),
        .room = hero->room,
        .action = first_action_of(press.buttons ? press.buttons : held),
        .tick = (uint32_t)press.tick,
        .end_tick = (uint32_t)press.arrival,
        .window_ticks = window,
    };
    return pogo__array_append(found, &leap, 1, sizeof leap, NULL);
}

// To walk off is a leap only where he must pick his moment.
static int32_t measure_walk_off(const pogo__leaps *leaps, int32_t take_off, int32_t end,
                                pogo__array *found) {
    const pogo__tape *tape = &leaps->tape;
    const pogo__press press = {.tick = find_setting_off(tape, take_off), .arrival = end};
    if (!tape->model->is_timed || press.tick < 0) {
        return POGO_CHECK_ROOMY_TICKS;
    }
    const int32_t window = pogo__window_of(leaps, press);
    return !found || window == POGO_CHECK_ROOMY_TICKS ||
                   add_leap(tape, press, take_off, window, found)
               ? window
               : -1;
}

// A window in a fight would say only how often that one blow or dodge comes off.
static bool is_in_fight(const pogo__leaps *leaps, int32_t tick) {
    const pogo_check_model *model = leaps->tape.model;
    if (!model->progress || !model->rooms[pogo__tape_hero(&leaps->tape, tick)->room].has_fight) {
        return false;
    }
    pogo__tape_seek(&leaps->tape, tick, leaps->ready);
    return model->progress(leaps->ready, model->user).is_in_fight;
}

int32_t pogo__flight_measure(const pogo__leaps *leaps, int32_t end, pogo__array *found) {
    const pogo__tape *tape = &leaps->tape;
    int32_t take_off = end - 1;
    while (!pogo__is_at_rest(tape, take_off)) {
        take_off--;
    }
    if (is_in_fight(leaps, take_off)) {
        return POGO_CHECK_ROOMY_TICKS;
    }
    int32_t first = take_off;
    while (first > fixed_max(take_off - LEAD_TICKS, 0) &&
           pogo__tape_hero(tape, first)->is_standing &&
           pogo__tape_hero(tape, first - 1)->is_standing) {
        first--;
    }
    int32_t least = NEEDLESS;
    uint32_t pressed = 0;
    for (int32_t tick = first; tick < end; tick++) {
        const uint32_t buttons = pogo__tape_presses(tape, tick);
        if (!buttons) {
            continue;
        }
        const pogo__press press = {tick, buttons, arrival_of(tape, tick, end)};
        const int32_t window = pogo__window_of(leaps, press);
        if (found && window != NEEDLESS && !add_leap(tape, press, take_off, window, found)) {
            return -1;
        }
        least = fixed_min(least, window);
        pressed |= buttons;
    }
    if (least != NEEDLESS) {
        return least;
    }
    least = measure_walk_off(leaps, take_off, end, found);
    return least == POGO_CHECK_ROOMY_TICKS && pressed == HOLD_JUMP ? NEEDLESS : least;
}
