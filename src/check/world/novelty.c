// Keeps an exhaustive tour from trying every set of switches. With each set of items, a visit goes
// on only if it is the first to its spot with some switch, as in IW(1) (Lipovetzky and Geffner,
// 2012). The tour takes the least progress first, so that is the visit with least else.
#include "check/search/parts.h"
#include "check/world/tour.h"

enum {
    MOST_ITEM_SETS = 64, // beyond these, items are tried as switches are
};

// The number of the set of items that he has, or NONE if there have been too many.
static int32_t item_set_of(pogo__tour *tour, const void *state) {
    pogo__world *world = tour->world;
    uint64_t key = pogo_hash_add(0, 0);
    for (size_t i = 0; i < world->gains.count; i++) {
        const int32_t target = pogo__number_at(&world->gains, i);
        if (world->local.targets[target].name && pogo__is_spent(&world->local, state, target)) {
            key = pogo_hash_add(key, (uint64_t)target);
        }
    }
    bool is_new;
    return tour->item_sets.count < MOST_ITEM_SETS
               ? pogo__world_number(world, &tour->item_sets, key, &is_new)
               : pogo__world_find(&tour->item_sets, key);
}

static bool is_first_with(pogo__tour *tour, uint64_t key, int32_t target) {
    bool is_new;
    pogo__world_number(tour->world, &tour->novelties, pogo_hash_add(key, (uint64_t)target),
                       &is_new);
    return is_new;
}

bool pogo__tour_is_novel(pogo__tour *tour, int32_t visit) {
    const pogo__world *world = tour->world;
    const void *state = pogo__holding_of(tour, visit);
    const int32_t set = item_set_of(tour, state);
    const uint64_t key = pogo_hash_add(pogo__visit_spot(tour, visit).key, (uint64_t)set);
    bool is_novel = is_first_with(tour, key, NONE);
    tour->has_skipped_sets |= set == NONE;
    for (size_t i = 0; i < world->gains.count; i++) {
        const int32_t target = pogo__number_at(&world->gains, i);
        if (pogo__is_spent(&world->local, state, target)) {
            is_novel |= is_first_with(tour, key, target);
        }
    }
    return is_novel;
}
