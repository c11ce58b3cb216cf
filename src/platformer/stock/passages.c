// What takes the hero elsewhere. One that works by touch has the value 1 while he is in it, so that
// he must leave the one he came out of before it sends him back.
#include "platformer/stock/stock.h"

enum {
    NEEDS_PRESS,
};

static void note_hero(pogo_platformer_state *state, const pogo_thing *thing,
                      const pogo_tick *tick) {
    (void)tick;
    pogo_thing_set_value(thing, state, stock_holds_hero(stock_box(thing, state), state));
}

static void send(pogo_platformer_state *state, const pogo_thing *thing, const pogo_tick *tick) {
    const bool is_locked = thing->locks != 0 && !(state->unlocked & thing->locks);
    if (thing->destination && !is_locked && stock_holds_hero(stock_box(thing, state), state)) {
        pogo_platformer_travel(state, *thing->destination, tick);
    }
}

static void send_on_entering(pogo_platformer_state *state, const pogo_thing *thing,
                             const pogo_tick *tick) {
    if (pogo_thing_value(thing, state) == 0) {
        send(state, thing, tick);
    }
}

static bool is_in_a_side_wall(const pogo_thing *door, const pogo_tick *tick) {
    const pogo_irect room = pogo_grid_bounds(pogo_platformer_describe(tick->context)->grid);
    return door->area.x <= (float)room.x ||
           door->area.x + door->area.width >= (float)(room.x + room.width);
}

// A door that faces the player is walked past, unless Up is pressed.
static void send_through_door(pogo_platformer_state *state, const pogo_thing *door,
                              const pogo_tick *tick) {
    if (pogo_input_pressed(&tick->players[0], POGO_ACTION_UP)) {
        send(state, door, tick);
    } else if (door->numbers[NEEDS_PRESS] == 0 || is_in_a_side_wall(door, tick)) {
        send_on_entering(state, door, tick);
    }
}

static const pogo_kind_number doorway_numbers[] = {
    [NEEDS_PRESS] = {.name = "press", .fallback = 1, .most = 1},
};

const pogo_thing_kind pogo__teleporter = {
    .name = "teleporter, teleport, warp, 传送器, 传送点, ワープ",
    .touch = send_on_entering,
    .step = note_hero,
    .is_local = true,
    .has_destination = true,
};

const pogo_thing_kind pogo__passage = {
    .name = "passage",
    .touch = send_on_entering,
    .step = note_hero,
    .is_local = true,
    .has_destination = true,
};

const pogo_thing_kind pogo__doorway = {
    .name = "doorway",
    .touch = send_through_door,
    .step = note_hero,
    .is_local = true,
    .has_destination = true,
    STOCK_NUMBERS(doorway_numbers),
    .traits = {.actions = STOCK_UP},
};
