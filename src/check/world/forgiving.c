// A world's most forgiving route. A tour is stitched again with each flight rated by its window. A
// leg that is still hard has its way between two rooms banned, and another tour is tried.
#include "check/world/tour.h"

enum {
    MOST_TRIES = 4,
    MOST_DETOURS = 8,
    FAIR_TICKS = 10, // with no `min_window`, a better way is sought for less than this
};

// By what the graph already holds. NULL if that has no other way.
static pogo__tour *find_other_tour(pogo__world *world, const void *state, uint32_t held) {
    pogo__tour *tour =
        pogo__tour_create(world, &(pogo__tour_options){.state = state, .held = held});
    while (tour && tour->win == NONE) {
        if (pogo__tour_step(tour) == NONE) {
            pogo__tour_free(tour);
            tour = NULL;
        }
    }
    return tour;
}

// A tour takes all that it can, so a hard leg is often only for something that he can do without.
// He keeps the legs that he has walked, and goes on from there by another tour.
static bool walk_round(pogo__walk *walk, const pogo__tour *tour, int32_t detours) {
    bool has_won = pogo__walk_to_win(walk, tour);
    for (; !has_won && detours > 0; detours--) {
        pogo__tour *other = find_other_tour(walk->world, walk->state, walk->held);
        if (!other) {
            break;
        }
        has_won = pogo__walk_to_win(walk, other);
        pogo__tour_free(other);
    }
    return has_won;
}

// Returns the least window of a route with more than `best`, which the check's leaps then have; or
// else `best`.
static int32_t try_tour(const pogo__tour *tour, int32_t wanted, int32_t best, int32_t detours) {
    pogo__world *world = tour->world;
    pogo__leaps *leaps = &world->check->leaps;
    pogo__walk walk;
    const bool has_begun = pogo__walk_begin(&walk, world, world->check->start, 0);
    walk.wanted_window = wanted;
    walk.window_to_beat = best;
    if (has_begun && walk_round(&walk, tour, detours)) {
        const pogo__array former = leaps->forgiving;
        leaps->forgiving = walk.inputs;
        leaps->first_tight = walk.first_tight;
        walk.inputs = former;
        best = walk.window;
    }
    pogo__walk_free(&walk);
    return best;
}

static void find_easiest(pogo__world *world, int32_t wanted) {
    int32_t best = try_tour(world->main, wanted, 0, 0);
    for (int32_t try = 1; try < MOST_TRIES && best < wanted; try++) {
        pogo__tour *tour = find_other_tour(world, world->check->start, 0);
        if (!tour) {
            break;
        }
        best = try_tour(tour, wanted, best, 0);
        pogo__tour_free(tour);
    }
}

pogo__search *pogo__forgiving_ask(pogo_check *check) {
    pogo__world *world = check->world;
    if (!check->options.difficulty || check->report.verdict != POGO_VERDICT_SOLVED) {
        return NULL;
    }
    const int32_t least = check->options.min_window;
    if (least <= 0) {
        find_easiest(world, FAIR_TICKS);
    } else if (try_tour(world->main, least, least - 1, MOST_DETOURS) < least) {
        pogo__world_lift_bans(world);
        find_easiest(world, least);
    }
    pogo__world_lift_bans(world);
    return NULL;
}
