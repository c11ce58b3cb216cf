// The stock kinds. They are written as a game's own would be, on the public headers, and so serve
// as examples of one.
#ifndef POGO_PLATFORMER_STOCK_STOCK_H
#define POGO_PLATFORMER_STOCK_STOCK_H

#include <pogo/actor.h>

#include "core/memory.h"

#define STOCK_NUMBERS(table) .numbers = (table), .number_count = COUNT_OF(table)

// The check takes a stock kind's `traits` as declared, so they must be the whole truth.
#define STOCK_UP POGO_ACTION_BIT(POGO_ACTION_UP)
#define STOCK_DOWN POGO_ACTION_BIT(POGO_ACTION_DOWN)

// The kind numbered `index`, from 0. NULL past the last.
const pogo_thing_kind *pogo__stock_kind_at(size_t index);

// A sign with one of these in its name is a person.
#define PERSON_WORDS "npc, person, villager, 村民, 村人"

// The cue that pogo_platformer_answer reads.
uint32_t pogo__answer_cue(const pogo_thing *person, int32_t choice);

extern const pogo_thing_kind pogo__chaser, pogo__flying_chaser, pogo__hopper, pogo__shooter,
    pogo__shot, pogo__crate, pogo__breakable, pogo__crumbling, pogo__switch_door, pogo__plate,
    pogo__switch, pogo__teleporter, pogo__doorway, pogo__passage, pogo__sign, pogo__heart,
    pogo__pick_up, pogo__water, pogo__ice, pogo__conveyor_left, pogo__conveyor, pogo__updraft,
    pogo__wind_left, pogo__wind;

static inline int32_t stock_ticks(float seconds) {
    return (int32_t)pogo_round(seconds * POGO_TICK_RATE);
}

static inline pogo_box stock_box(const pogo_thing *thing, const pogo_platformer_state *state) {
    return pogo_box_from_rect(pogo_thing_area(thing, state));
}

static inline bool stock_holds_hero(pogo_box box, const pogo_platformer_state *state) {
    return state->phase == POGO_PLATFORMER_PLAYING && pogo_box_overlaps(box, state->hero.body.box);
}

// Whether `body` stands with some part of its feet on `box`, or in it.
static inline bool stock_stands_on(const pogo_body *body, pogo_box box) {
    const pogo_box feet = body->box;
    const pogo_box sole = {feet.left, feet.bottom, feet.right, feet.bottom + 1};
    return body->contacts & POGO_CONTACT_GROUND && pogo_box_overlaps(sole, box);
}

static inline void stock_emit(const pogo_thing *thing, const pogo_platformer_state *state,
                              pogo_platformer_event kind, float amount, const pogo_tick *tick) {
    const pogo_vec2 middle = pogo_rect_center(pogo_thing_area(thing, state));
    pogo_tick_emit(tick, (pogo_event){(int32_t)kind, thing->index, middle, amount});
}

// Whether the hero, or an actor that has weight, is in `box`.
bool pogo__stock_is_occupied(pogo_platformer_state *state, pogo_box box, const pogo_tick *tick);

// Whether it is a switch, a plate or a door with no time, whose value is only ever 0 or 1.
bool pogo__stock_is_on_or_off(const pogo_thing_kind *kinds, const pogo_thing *thing);

// Whether such a hero has no way to break a breakable block.
bool pogo__stock_withstands(const pogo_thing *block, const pogo_controller_settings *hero);

#endif
