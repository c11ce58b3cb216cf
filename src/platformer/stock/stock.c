#include "platformer/stock/stock.h"

enum {
    MOST_OCCUPANTS = 32,
};

// A replay's hash has each thing's place in this list, so it grows only at its end. Of two names
// that share a word, the longer comes first.
static const pogo_thing_kind *const stock_kinds[] = {
    &pogo__flying_chaser, &pogo__chaser,    &pogo__hopper,    &pogo__shooter,
    &pogo__shot,          &pogo__breakable, &pogo__crumbling, &pogo__crate,
    &pogo__switch_door,   &pogo__plate,     &pogo__switch,    &pogo__teleporter,
    &pogo__doorway,       &pogo__passage,   &pogo__sign,      &pogo__heart,
    &pogo__pick_up,       &pogo__water,     &pogo__ice,       &pogo__conveyor_left,
    &pogo__conveyor,      &pogo__updraft,   &pogo__wind_left, &pogo__wind,
};

const pogo_thing_kind *pogo__stock_kind_at(size_t index) {
    return index < COUNT_OF(stock_kinds) ? stock_kinds[index] : NULL;
}

bool pogo__stock_is_occupied(pogo_platformer_state *state, pogo_box box, const pogo_tick *tick) {
    if (stock_holds_hero(box, state)) {
        return true;
    }
    const pogo_thing_kind *kinds = pogo_platformer_describe(tick->context)->kinds;
    pogo_actor *found[MOST_OCCUPANTS];
    const size_t count = pogo_actor_find(state, box, found, COUNT_OF(found), tick);
    for (size_t i = 0; i < count && i < COUNT_OF(found); i++) {
        if (kinds[found[i]->kind].actor->gravity > 0) {
            return true;
        }
    }
    return false;
}
