// Follows the parents of a node back to the start, and gives the inputs that lead to it.
#include "check/search/parts.h"

// Last first.
static bool list_legs(const pogo__search *search, pogo__ending leg, pogo__array *legs,
                      pogo_error *error) {
    while (leg.node != POGO_NO_STATE) {
        if (!pogo__array_append(legs, &leg, 1, sizeof leg, error)) {
            return false;
        }
        const pogo__node *node = pogo__seen_node(&search->closed, leg.node);
        const pogo__move *move = pogo__paged_at(&search->node_moves, leg.node);
        leg = (pogo__ending){node->parent, node->ticks, *move, (pogo__tier_id)node->move};
    }
    return true;
}

static bool add_leg(const pogo__ending *leg, uint32_t *held, pogo__array *inputs,
                    pogo_error *error) {
    for (uint32_t tick = 0; tick < leg->ticks; tick++) {
        const pogo_input input = pogo__move_input(&leg->move, tick, *held);
        *held = input.held;
        if (!pogo__array_append(inputs, &input, 1, sizeof input, error)) {
            return false;
        }
    }
    return true;
}

bool pogo__search_trace(const pogo__search *search, pogo__ending ending, uint32_t held,
                        pogo__array *inputs, size_t *first_tight, pogo_error *error) {
    pogo__array legs = {0};
    size_t tight = SIZE_MAX;
    bool is_traced = list_legs(search, ending, &legs, error);
    for (size_t i = legs.count; is_traced && i > 0; i--) {
        const pogo__ending *leg = (const pogo__ending *)legs.items + i - 1;
        if (pogo__tiers[leg->tier].is_tight && tight == SIZE_MAX) {
            tight = inputs->count;
        }
        is_traced = add_leg(leg, &held, inputs, error);
    }
    pogo__array_free(&legs);
    if (first_tight) {
        *first_tight = tight;
    }
    return is_traced;
}
