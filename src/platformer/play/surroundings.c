// What the things around a body do to its move: block it, or affect it as water does.
#include "platformer/play/play.h"

static uint32_t shape_flags_of(const pogo_platformer *room, const pogo_platformer_state *state,
                               const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    if (!kind) {
        return pogo__rules_of(thing)->shape_flags;
    }
    return kind->shape ? kind->shape(thing, pogo_thing_value(thing, state)) : 0;
}

size_t pogo__gather_solids(const pogo_platformer *room, const pogo_platformer_state *state,
                           pogo__thing_list near, pogo_box reach, pogo_solid *solids,
                           size_t capacity) {
    size_t count = 0;
    for (size_t i = 0; i < near.count && count < capacity; i++) {
        const pogo_thing *thing = &room->info.things[near.indices[i]];
        const uint32_t flags = shape_flags_of(room, state, thing);
        if (flags == 0 || pogo__is_gone(state, thing)) {
            continue;
        }
        solids[count] = pogo__thing_at(pogo__rules_of(thing), state->clock);
        solids[count].flags = flags;
        count += pogo_box_overlaps(solids[count].box, reach);
    }
    return count;
}

void pogo__gather_modifiers(const pogo_platformer *room, const pogo_platformer_state *state,
                            pogo__thing_list near, const pogo_body *body,
                            pogo_hero_modifiers *modifiers) {
    const pogo_box reach = box_grow(body->box, CONTACT_MARGIN);
    for (size_t i = 0; i < near.count; i++) {
        const pogo_thing *thing = &room->info.things[near.indices[i]];
        const pogo__thing_rules *rules = pogo__rules_of(thing);
        if (!pogo_box_overlaps(reach, rules->range)) {
            continue;
        }
        const pogo_thing_kind *kind = pogo__kind_of(room, thing);
        // The body has yet to move in this tick, so it meets the thing where that was in the last.
        const pogo_solid now = pogo__thing_at(rules, state->clock);
        const pogo_box area = pogo_box_move(now.box, -now.moved_x, -now.moved_y);
        if (kind && kind->affect && pogo_box_overlaps(reach, area) &&
            !pogo__is_gone(state, thing)) {
            kind->affect(thing, area, body, modifiers);
        }
    }
}
