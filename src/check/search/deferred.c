// Seeks the route whose worst move is rated best. A move to new ground that is less than ample is
// put off until nothing better turns up, and then the best of those goes on. That grows a maximum
// spanning tree as Prim (1957) does, and each path in such a tree is a widest path.
#include <string.h>

#include "check/search/parts.h"
#include "physics/fixed.h"

enum {
    SURE_RATING = 8, // whole jumps are tried about this many ticks apart, so they miss no better
    EFFORT_A_SHORTFALL = 600, // to seek a better move, times the square of what this one lacks
    EFFORT_FOR_NEEDED = 4 * 1000 * 1000,
    ALLOWANCE = 30 * 1000, // so that every tier has a turn before a move goes on
    TIMED_FACTOR = 8,      // where another moment may do better
    NEAR_LANDING = 2 * POGO_FIXED_ONE,
    TICKS_BITS = 32,
};

// The child's state follows it.
typedef struct deferral {
    pogo__entry parent;
    pogo_check_hero hero; // the parent's
    pogo__child child;
    int32_t rating;
} deferral;

void pogo__deferred_reset(pogo__search *search) {
    if (search->deferred.slots.item_size == 0) {
        search->deferred.slots =
            pogo__paged_make(sizeof(deferral) + pogo__state_stride(search->model));
    }
    pogo__frontier_clear(&search->deferred);
    search->last_rating = search->aim.rating.ample;
    if (search->aim.rating.rate) {
        search->allowance = ALLOWANCE;
    }
}

static bool is_closed(const pogo__search *search, uint64_t key) {
    return pogo__seen_find(&search->closed, key) != POGO_NO_STATE;
}

static bool is_on_old_ground(pogo__search *search, const pogo__child *child) {
    if (child->has_won) {
        return false;
    }
    if (is_closed(search, child->scout_key)) {
        return true;
    }
    const int32_t region = child->hero.is_standing ? pogo__region_find(search, child) : -1;
    const size_t cell =
        pogo__cell_of_feet(search->rooms[child->hero.room].bounds, CELL_BITS, child->hero.body.box);
    return region >= 0 && pogo__region_at(search, region)->has_stood[cell];
}

static void put_off(pogo__search *search, const pogo__job *job, const pogo__child *child,
                    int32_t rating) {
    if (!pogo__frontier_reserve(&search->deferred, &search->resources->budget)) {
        pogo__search_lacks_memory(search);
        return;
    }
    const uint64_t shortfall = (uint64_t)(search->aim.rating.ample - rating);
    const pogo__candidate candidate = {.order = (shortfall << TICKS_BITS) + job->entry->ticks +
                                                child->ending.ticks};
    deferral *slot = pogo__frontier_push(&search->deferred, candidate);
    *slot = (deferral){*job->entry, job->hero, *child, rating};
    memcpy(slot + 1, child->state, search->model->sim->state_size);
}

// Another way to where the last move went may bring more speed or a better moment.
static bool is_near_last(const pogo__search *search, const pogo_check_hero *hero) {
    const pogo_check_hero *last = &search->last_landing;
    return hero->room == last->room &&
           pogo_box_overlaps(box_grow(last->body.box, NEAR_LANDING), hero->body.box);
}

bool pogo__admits(pogo__search *search, const pogo__job *job, const pogo__child *child) {
    const pogo__rating *rating = &search->aim.rating;
    const bool is_known = is_closed(search, child->key) && is_closed(search, child->scout_key);
    if (!child->has_won && (child->has_stayed || !child->is_at_rest || is_known)) {
        return true;
    }
    // To rate each jump to old ground would take most of the effort.
    const bool is_old = is_on_old_ground(search, child);
    const bool is_like_last = is_near_last(search, &child->hero);
    if (is_old && !is_like_last && child->ending.move.first & HOLD_JUMP) {
        return false;
    }
    // He may have touched down in the middle of an earlier move, and jumped again.
    const int32_t value =
        rating->rate(search, child->ending, job->entry->rest_ticks, child->has_won, rating->user);
    if (value < 0) {
        return pogo__search_lacks_memory(search);
    }
    if (value >= rating->ample) {
        return value != NEEDLESS || child->has_won;
    }
    if (!is_old) {
        put_off(search, job, child, value);
    }
    return is_old && is_like_last && value >= search->last_rating;
}

static bool is_due(const pogo__search *search, int32_t rating, pogo__tier_id tier) {
    uint64_t spent = 0;
    for (pogo__tier_id i = TIER_WAITS; i < TIER_COUNT; i++) {
        spent += search->spent[i];
    }
    if (tier == TIER_COUNT) {
        return true;
    }
    if (rating < search->aim.rating.needed) {
        return spent > EFFORT_FOR_NEEDED;
    }
    const uint64_t shortfall = (uint64_t)(search->aim.rating.ample - rating);
    const uint64_t effort = EFFORT_A_SHORTFALL * shortfall * shortfall;
    if (search->model->is_timed) {
        return spent > TIMED_FACTOR * effort;
    }
    return spent > effort || (tier > TIER_WAITS && rating >= SURE_RATING);
}

static void let_go_on(pogo__search *search, deferral *slot) {
    pogo__job *job = &search->jobs[0];
    *job->entry = slot->parent;
    job->hero = slot->hero;
    job->tier = slot->child.ending.tier;
    search->last_rating = slot->rating;
    search->last_landing = slot->child.hero;
    if (slot->rating < search->aim.rating.needed) {
        search->aim.rating.needed = 0;
    }
    search->allowance = ALLOWANCE;
    pogo__merge_child(search, job, &slot->child);
}

bool pogo__deferred_take(pogo__search *search, pogo__tier_id tier) {
    pogo__frontier *deferred = &search->deferred;
    while (deferred->count > 0 && tier > TIER_JUMPS) {
        const pogo__candidate best = pogo__frontier_pop(deferred);
        deferral *slot = pogo__paged_at(&deferred->slots, best.slot);
        slot->child.state = slot + 1;
        const bool is_new = !is_on_old_ground(search, &slot->child);
        if (is_new && !is_due(search, slot->rating, tier)) {
            *pogo__frontier_open(deferred, best.order) = best;
            return false;
        }
        if (is_new) {
            let_go_on(search, slot);
        }
        pogo__frontier_release(deferred, best.slot);
        if (is_new) {
            return true;
        }
    }
    return false;
}
