// Switches, pressure plates, and the doors that they open.
//
// A switch's value is 1 while it is on. With a `time`, on it or its door, the door counts down from
// when the hero steps away, and turns the switch off as it shuts.
#include <math.h>

#include "platformer/stock/stock.h"

enum {
    TIME,
    NEEDS_ALL,
};

enum {
    LONGEST = 600, // seconds
};

static const pogo_kind_number switch_numbers[] = {
    [TIME] = {.name = "time", .most = LONGEST},
};

static const pogo_kind_number door_numbers[] = {
    [TIME] = {.name = "time", .most = LONGEST},
    [NEEDS_ALL] = {.name = "all", .most = 1},
};

static void turn(pogo_platformer_state *state, const pogo_thing *thing, bool is_on,
                 const pogo_tick *tick) {
    if (pogo_thing_value(thing, state) != is_on) {
        pogo_thing_set_value(thing, state, is_on);
        stock_emit(thing, state, POGO_PLATFORMER_SWITCHED, is_on, tick);
    }
}

static void touch_switch(pogo_platformer_state *state, const pogo_thing *thing,
                         const pogo_tick *tick) {
    turn(state, thing, true, tick);
}

static bool strike_switch(pogo_platformer_state *state, const pogo_thing *thing,
                          const pogo_blow *blow, const pogo_tick *tick) {
    (void)blow;
    const bool was_off = pogo_thing_value(thing, state) == 0;
    turn(state, thing, true, tick);
    return was_off;
}

const pogo_thing_kind pogo__switch = {
    .name = "switch, lever, button, 开关, 拉杆, スイッチ, レバー",
    .touch = touch_switch,
    .hurt = strike_switch,
    .is_switch = true,
    .keeps_value = true,
    STOCK_NUMBERS(switch_numbers),
};

static void weigh(pogo_platformer_state *state, const pogo_thing *plate, const pogo_tick *tick) {
    turn(state, plate, pogo__stock_is_occupied(state, stock_box(plate, state), tick), tick);
}

const pogo_thing_kind pogo__plate = {
    .name = "plate, 压力板, 感圧板",
    .step = weigh,
    .is_switch = true,
    .keeps_value = true,
    STOCK_NUMBERS(switch_numbers),
};

static const pogo_thing_kind *kinds_of(const pogo_tick *tick) {
    return pogo_platformer_describe(tick->context)->kinds;
}

// How long the door stays open once `lever` is off.
static float time_of(const pogo_thing_kind *kinds, const pogo_thing *door,
                     const pogo_thing *lever) {
    const pogo_thing_kind *kind = &kinds[lever->kind];
    return fmaxf(door->numbers[TIME], kind->numbers == switch_numbers ? lever->numbers[TIME] : 0);
}

// The ticks for which its switches hold it open; 0 if they do not.
static int32_t ticks_held(const pogo_platformer_state *state, const pogo_thing *door,
                          const pogo_tick *tick) {
    int32_t on = 0;
    float time = 0;
    for (int32_t i = 0; i < door->link_count; i++) {
        if (pogo_thing_value(door->links[i], state) != 0) {
            on++;
            time = fmaxf(time, time_of(kinds_of(tick), door, door->links[i]));
        }
    }
    const bool is_held = on > 0 && (door->numbers[NEEDS_ALL] == 0 || on == door->link_count);
    return is_held ? 1 + stock_ticks(time) : 0;
}

// The switches of a timed door spring back as it shuts, ready to be worked again.
static void release_switches(pogo_platformer_state *state, const pogo_thing *door,
                             const pogo_tick *tick) {
    for (int32_t i = 0; i < door->link_count; i++) {
        if (time_of(kinds_of(tick), door, door->links[i]) > 0) {
            turn(state, door->links[i], false, tick);
        }
    }
}

static bool is_weighed_down(pogo_platformer_state *state, const pogo_thing *door,
                            const pogo_tick *tick) {
    const int32_t room = pogo_platformer_describe(tick->context)->room;
    for (int32_t i = 0; i < door->link_count; i++) {
        const pogo_thing *lever = door->links[i];
        if (lever->room == room && pogo__stock_is_occupied(state, stock_box(lever, state), tick)) {
            return true;
        }
    }
    return false;
}

// Its value is the ticks until it shuts. It never shuts on anyone.
static void work_door(pogo_platformer_state *state, const pogo_thing *door, const pogo_tick *tick) {
    const int32_t before = pogo_thing_value(door, state);
    const int32_t held = ticks_held(state, door, tick);
    const bool is_timed = held > 1;
    int32_t left = before - (before > 0);
    if (held > 0 && (!is_timed || before == 0 || is_weighed_down(state, door, tick))) {
        left = held;
    }
    if (before > 0 && left == 0 && pogo__stock_is_occupied(state, stock_box(door, state), tick)) {
        left = 1;
    }
    if (before > 0 && left == 0) {
        release_switches(state, door, tick);
        left = ticks_held(state, door, tick); // by one that has no time
    }
    pogo_thing_set_value(door, state, left);
    if (before == 0 && left > 0) {
        stock_emit(door, state, POGO_PLATFORMER_OPENED_DOOR, 0, tick);
    } else if (before > 0 && left == 0) {
        stock_emit(door, state, POGO_PLATFORMER_CLOSED_DOOR, 0, tick);
    }
}

static uint32_t solid_while_shut(const pogo_thing *door, int32_t value) {
    (void)door;
    return value == 0 ? POGO_SHAPE_SOLID : 0;
}

const pogo_thing_kind pogo__switch_door = {
    .name = "switch door",
    .step = work_door,
    .shape = solid_while_shut,
    .keeps_value = true,
    STOCK_NUMBERS(door_numbers),
    .traits = {.is_timer = true},
};

bool pogo__stock_is_on_or_off(const pogo_thing_kind *kinds, const pogo_thing *thing) {
    const pogo_thing_kind *kind = &kinds[thing->kind];
    bool is_untimed_door = kind->step == work_door;
    for (int32_t i = 0; is_untimed_door && i < thing->link_count; i++) {
        is_untimed_door = time_of(kinds, thing, thing->links[i]) == 0;
    }
    return is_untimed_door || kind->is_switch;
}
