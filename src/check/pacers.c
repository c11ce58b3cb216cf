// Which moving things are worth waiting for. One can matter only by touching the hero, so only if
// its path crosses a place where he has been while he could still have got somewhere new.
#include "check/search.h"

void pogo__note_attempt(pogo_check *check, const pogo_platformer_state *state) {
    const pogo__era *era = pogo__era_find(check, state);
    era->visits[pogo__chart_cell_of(&check->chart, state->hero.body.box)].is_attempted = true;
}

static bool is_in_the_way(const pogo_check *check, const pogo__era *era, pogo_box range) {
    // An attempt that it ended was last noted a tick before they touched.
    pogo__touching walk =
        pogo__chart_touching(&check->chart, pogo__box_grow(range, POGO_FIXED_ONE));
    for (uint32_t cell; pogo__touching_next(&walk, &cell);) {
        if (era->visits[cell].is_attempted && pogo__need_can_be_met(&era->needs[cell])) {
            return true;
        }
    }
    return false;
}

bool pogo__is_pacer_for(pogo_check *check, const pogo_thing *mover,
                        const pogo_platformer_state *state, pogo__prospect prospect) {
    const pogo_box range = pogo__rules_of(mover)->range;
    const bool is_beside =
        pogo_box_overlaps(pogo__box_grow(range, check->likeness.jump_reach), state->hero.body.box);
    return (prospect.is_in_focus || is_beside) && !pogo__is_gone(state, mover) &&
           is_in_the_way(check, pogo__era_find(check, state), range);
}
