// The closed set, and the order of the open lists: weighted A* (Pohl, 1970). Priorities only worsen
// as targets are reached, so each is brought up to date when it comes to the top.
#include <math.h>
#include <string.h>

#include "check/search/parts.h"
#include "physics/fixed.h"

enum {
    // The guide's unit is a tile of walking, which takes some 8 ticks.
    ROUTE_WEIGHT = 48,
    GREEDY_WEIGHT = 4096, // for a coin, or where he may have to wait for many rounds
    COST_BITS = 48,
    MIDDLE_RANK = 1 << 15,
    MOST_MARGIN = 1024, // tiles
    COSTS_A_TILE = 1 << 10,
};

bool pogo__close(pogo__search *search, uint64_t key, pogo__ending ending, uint32_t *node) {
    pogo__resources *resources = search->resources;
    if (pogo__seen_find(&search->closed, key) != POGO_NO_STATE) {
        return false;
    }
    if (resources->states >= resources->max_states) {
        search->status = SEARCH_STATE_LIMIT;
        return false;
    }
    if (!pogo__seen_reserve(&search->closed, &resources->budget) ||
        !pogo__paged_reach(&search->node_moves, search->closed.count, &resources->budget)) {
        return pogo__search_lacks_memory(search);
    }
    resources->states++;
    // A node's own `move` is too small for one, so it holds the tier.
    *node = pogo__seen_add(&search->closed, (pogo__node){.key = key,
                                                         .parent = ending.node,
                                                         .ticks = (uint16_t)ending.ticks,
                                                         .move = (uint8_t)ending.tier});
    *(pogo__move *)pogo__paged_at(&search->node_moves, *node) = ending.move;
    return true;
}

static float margin_of(pogo__search *search, pogo__tier_id tier, const pogo__entry *entry) {
    const pogo_check_model *model = search->model;
    // Scouts on the way to the exit also find the closest approach, so none of them is ruled out.
    const bool is_exempt =
        tier == TIER_WALKS || (tier == TIER_JUMPS && search->aim.goal != GOAL_ALL);
    if (is_exempt || !model->bound.margin) {
        return INFINITY;
    }
    const pogo__tier *traits = &pogo__tiers[tier];
    const void *answer = pogo__bound_of(search, entry->region, traits->is_timed);
    if (!answer) {
        return -1;
    }
    return model->bound.margin(answer, pogo__state_of(entry), traits->resolution, model->user);
}

static uint64_t guided_cost(pogo__search *search, pogo__tier_id tier, const pogo__entry *entry) {
    const pogo_check_model *model = search->model;
    const uint32_t *distances =
        search->aim.goal == GOAL_GROUND ? NULL : pogo__guide_of(search, entry->region);
    if (!distances) {
        return entry->ticks;
    }
    const pogo_check_hero hero = model->hero(pogo__state_of(entry), model->user);
    const size_t tile = pogo__cell_of_feet(search->rooms[hero.room].bounds, 0, hero.body.box);
    const bool may_be_long =
        search->aim.goal == GOAL_ALL || pogo__tiers[tier].resolution.timing == POGO_TIMING_FULL;
    const uint64_t weight = may_be_long ? GREEDY_WEIGHT : ROUTE_WEIGHT;
    return entry->ticks + weight * distances[tile];
}

// The first of like states stands for them all. So in a tight tier the one with most to spare goes
// first, or the best flight would be worn down by merging with worse ones, tick after tick.
static uint64_t order_of(pogo__search *search, pogo__tier_id tier, const pogo__entry *entry,
                         float margin) {
    // A coin is sought from wherever is nearest, whatever he holds there.
    const int32_t rank =
        search->aim.goal == GOAL_ALL ? 0 : pogo__region_at(search, entry->region)->rank;
    const uint64_t rank_order = (uint64_t)pogo__within(MIDDLE_RANK - rank, 2 * MIDDLE_RANK);
    const bool is_by_margin = pogo__tiers[tier].is_tight && margin < INFINITY;
    const uint64_t cost =
        is_by_margin ? (uint64_t)((MOST_MARGIN - pogo_clamp(margin, 0, MOST_MARGIN)) * COSTS_A_TILE)
                     : guided_cost(search, tier, entry);
    return (rank_order << COST_BITS) + cost;
}

static void insert(pogo__search *search, pogo__tier_id tier, const pogo__entry *entry,
                   uint64_t order) {
    pogo__frontier *open = &search->open[tier];
    if (!pogo__frontier_reserve(open, &search->resources->budget)) {
        pogo__search_lacks_memory(search);
        return;
    }
    memcpy(pogo__frontier_push(open, (pogo__candidate){.order = order}), entry,
           open->slots.item_size);
}

static bool is_in_use(const pogo__search *search, pogo__tier_id tier) {
    return tier <= search->aim.last_tier &&
           (search->model->is_timed || pogo__tiers[tier].resolution.timing != POGO_TIMING_FULL);
}

// A state that comes from a coarser tier is judged only when its turn comes, which may be never.
static void put_off(pogo__search *search, pogo__tier_id tier, const pogo__entry *entry) {
    insert(search, tier, entry, order_of(search, tier, entry, MOST_MARGIN));
}

void pogo__open_push(pogo__search *search, pogo__tier_id tier, const pogo__entry *entry) {
    const float margin = is_in_use(search, tier) ? margin_of(search, tier, entry) : -1;
    if (margin >= 0) {
        insert(search, tier, entry, order_of(search, tier, entry, margin));
    }
}

void pogo__offer(pogo__search *search, pogo__tier_id tier, const pogo__entry *entry) {
    if (!is_in_use(search, tier)) {
        return;
    }
    const uint64_t region_key = pogo__region_at(search, entry->region)->key;
    const uint64_t key = pogo__key_at(search, tier, pogo__state_of(entry), region_key, entry->held);
    uint32_t node;
    if (pogo__close(search, key, (pogo__ending){.node = entry->node, .tier = tier}, &node)) {
        put_off(search, tier, entry);
    }
}

// Returns false if a sketch has no need of this scout.
static bool claim_heading(pogo__search *search, pogo__tier_id tier, const pogo__entry *entry) {
    if (!search->aim.is_sketch || tier > TIER_JUMPS) {
        return true;
    }
    const pogo_check_hero hero = search->model->hero(pogo__state_of(entry), search->model->user);
    const pogo__room_maps *room = &search->rooms[hero.room];
    pogo__claim *claim = &room->claims[pogo__cell_of_feet(room->bounds, 0, hero.body.box)];
    if (claim->region != entry->region + 1) {
        return true;
    }
    bool *is_sketched = &claim->is_sketched[tier][1 + fixed_sign(hero.body.velocity_x)];
    const bool is_first = !*is_sketched;
    *is_sketched = true;
    return is_first;
}

bool pogo__open_pop(pogo__search *search, pogo__tier_id tier, pogo__entry *entry) {
    pogo__frontier *open = &search->open[tier];
    while (open->count > 0 && search->status == SEARCH_RUNNING) {
        const pogo__candidate best = pogo__frontier_pop(open);
        memcpy(entry, pogo__paged_at(&open->slots, best.slot), open->slots.item_size);
        pogo__frontier_release(open, best.slot);
        const float margin = margin_of(search, tier, entry);
        if (margin < 0) {
            continue;
        }
        const uint64_t order = order_of(search, tier, entry, margin);
        if (order > best.order) {
            insert(search, tier, entry, order);
        } else if (claim_heading(search, tier, entry)) {
            return true;
        } else {
            pogo__offer(search, TIER_WAITS, entry);
        }
    }
    return false;
}
