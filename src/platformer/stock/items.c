// What the hero reads or takes: signs, hearts, and pick-ups that change him.
#include "platformer/platformer.h"
#include "platformer/stock/stock.h"

enum {
    HEALING,
};

// The cue of an answer is this bit, the person's index, and the choice plus one. Replays hold it.
static const uint32_t ANSWER_BIT = UINT32_C(1) << 31;
static const uint32_t CHOICE_RANGE = 256;

// It does nothing to the state. The kit shows its `text` while the hero is in front of it, or, for
// a person, when he asks.
const pogo_thing_kind pogo__sign = {
    .name = "sign, signpost, 告示牌, 路牌, 看板, " PERSON_WORDS,
    .is_local = true,
};

uint32_t pogo__answer_cue(const pogo_thing *person, int32_t choice) {
    return ANSWER_BIT | (uint32_t)person->index * CHOICE_RANGE | (uint32_t)(choice + 1);
}

pogo_answer pogo_platformer_answer(const pogo_tick *tick) {
    const pogo_platformer_info *room = pogo_platformer_describe(tick->context);
    const uint32_t index = (tick->cue & ~ANSWER_BIT) / CHOICE_RANGE;
    if (!(tick->cue & ANSWER_BIT) || index >= (uint32_t)room->thing_count) {
        return (pogo_answer){.choice = -1};
    }
    return (pogo_answer){&room->things[index], (int32_t)(tick->cue % CHOICE_RANGE) - 1};
}

// It waits for a hero who needs it.
static void take_heart(pogo_platformer_state *state, const pogo_thing *heart,
                       const pogo_tick *tick) {
    if (pogo_platformer_heal(state, (int32_t)heart->numbers[HEALING], tick)) {
        pogo_thing_remove(heart, state);
    }
}

static const pogo_kind_number heart_numbers[] = {
    [HEALING] = {.name = "health", .fallback = 1, .least = 1, .most = INT16_MAX},
};

const pogo_thing_kind pogo__heart = {
    .name = "heart, 红心, 爱心, ハート",
    .touch = take_heart,
    .is_local = true,
    STOCK_NUMBERS(heart_numbers),
};

// Its properties were tried when the level was read.
static void take_pick_up(pogo_platformer_state *state, const pogo_thing *thing,
                         const pogo_tick *tick) {
    const pogo_platformer_status status = pogo_platformer_status_of(tick->context, state);
    pogo_controller_settings settings = *pogo_controller_describe(status.controller);
    pogo__apply_hero_properties(thing->properties, &settings, NULL);
    pogo_platformer_change_hero(state, &settings, tick);
    pogo_thing_remove(thing, state);
    stock_emit(thing, state, POGO_PLATFORMER_TOOK_PICK_UP, 0, tick);
}

const pogo_thing_kind pogo__pick_up = {
    .name = "pick-up",
    .touch = take_pick_up,
    .stays_gone = true,
    .traits = {.changes_rules = true},
};
