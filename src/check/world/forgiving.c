// A world's most forgiving route. A tour is stitched again with each flight rated by its window. A
// leg that is still hard has its way between two rooms banned, and another tour is tried.
#include "check/world/tour.h"

enum {
    MOST_TRIES = 4,
    FAIR_TICKS = 10, // with no `min_window`, a better way is sought for less than this
};

// By what the graph already holds. NULL if that has no other way.
static pogo__tour *find_other_tour(pogo__world *world) {
    pogo__tour *tour =
        pogo__tour_create(world, &(pogo__tour_options){.state = world->check->start});
    while (tour && tour->win == NONE) {
        if (pogo__tour_step(tour) == NONE) {
            pogo__tour_free(tour);
            tour = NULL;
        }
    }
    return tour;
}

// Returns the least window of the best route so far, which the check's leaps then have.
static int32_t try_tour(const pogo__tour *tour, int32_t wanted, int32_t best) {
    pogo__world *world = tour->world;
    pogo__leaps *leaps = &world->check->leaps;
    pogo__walk walk;
    const bool has_begun = pogo__walk_begin(&walk, world, world->check->start, 0);
    walk.wanted_window = wanted;
    walk.window_to_beat = best;
    if (has_begun && pogo__walk_to_win(&walk, tour)) {
        const pogo__array former = leaps->forgiving;
        leaps->forgiving = walk.inputs;
        leaps->first_tight = walk.first_tight;
        walk.inputs = former;
        best = walk.window;
    }
    pogo__walk_free(&walk);
    return best;
}

pogo__search *pogo__forgiving_ask(pogo_check *check) {
    pogo__world *world = check->world;
    if (!check->options.difficulty || check->report.verdict != POGO_VERDICT_SOLVED) {
        return NULL;
    }
    const int32_t wanted = check->options.min_window > 0 ? check->options.min_window : FAIR_TICKS;
    int32_t best = try_tour(world->main, wanted, 0);
    for (int32_t try = 1; try < MOST_TRIES && best < wanted; try++) {
        pogo__tour *tour = find_other_tour(world);
        if (!tour) {
            break;
        }
        best = try_tour(tour, wanted, best);
        pogo__tour_free(tour);
    }
    pogo__world_lift_bans(world);
    return NULL;
}
