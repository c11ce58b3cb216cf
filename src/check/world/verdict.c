// A world's verdict and route, and then all that can be reached in it.
#include "check/stock/model.h"
#include "check/world/tour.h"

enum {
    MOST_TRIES = 12, // at a route, each without the crossing that stopped the last
    MOST_GRANTS = 2,
    DYING_EFFORT = 10 * 1000 * 1000,
};

// Gives him every key, switch and pick-up that a tour has left in doubt. False if more is in doubt.
static bool grant_doubts(const pogo__tour *tour, void *state) {
    const pogo_check_model *model = &tour->world->local;
    const pogo__doubt *doubts = tour->unsettled.items;
    bool is_granted = model->world.grant && tour->unsettled.count > 0 && !tour->is_cut_short;
    for (size_t i = 0; is_granted && i < tour->unsettled.count; i++) {
        const int32_t target = doubts[i].target;
        is_granted = !pogo__bears_on_route(tour->world, target) ||
                     (model->targets[target].makes_progress &&
                      model->world.grant(state, target, model->user));
    }
    return is_granted;
}

// Whether there is no route even if he has all that is in doubt from the start.
static bool are_doubts_idle(const pogo__tour *tour) {
    pogo__world *world = tour->world;
    const bool records = world->records;
    void *state = pogo__world_allocate(world, world->local.sim->state_size);
    pogo_verdict verdict = POGO_VERDICT_UNDECIDED;
    pogo__tour *kinder = NULL;
    world->records = false;
    if (state) {
        pogo__visit_state(tour, 0, state);
    }
    for (int32_t round = 0; state && round < MOST_GRANTS && verdict == POGO_VERDICT_UNDECIDED &&
                            grant_doubts(kinder ? kinder : tour, state);
         round++) {
        pogo__tour_free(kinder);
        kinder = pogo__tour_create(world, &(pogo__tour_options){.state = state});
        verdict = kinder ? pogo__tour_run(kinder) : POGO_VERDICT_UNDECIDED;
    }
    world->records = records;
    pogo__tour_free(kinder);
    free(state);
    return verdict == POGO_VERDICT_NO_ROUTE;
}

// Frees the tour that `tour` held, and leaves the last one there. `walk` gets the route.
static pogo_verdict solve(pogo__world *world, const void *state, pogo__tour **tour,
                          pogo__walk *walk) {
    for (int32_t try = 0; try < MOST_TRIES; try++) {
        pogo__tour_free(*tour);
        pogo__walk_free(walk);
        const bool has_begun = pogo__walk_begin(walk, world, state, 0);
        *tour = has_begun ? pogo__tour_create(world, &(pogo__tour_options){.state = state}) : NULL;
        const pogo_verdict verdict = *tour ? pogo__tour_run(*tour) : POGO_VERDICT_UNDECIDED;
        if (verdict == POGO_VERDICT_UNDECIDED && *tour) {
            if (!world->check->report.is_survey && pogo__check_goes_on(world->check) &&
                are_doubts_idle(*tour)) {
                return POGO_VERDICT_NO_ROUTE;
            }
            pogo__tour_tell_doubts(*tour);
        }
        if (verdict != POGO_VERDICT_SOLVED) {
            return verdict;
        }
        if (pogo__walk_to_win(walk, *tour)) {
            return POGO_VERDICT_SOLVED;
        }
    }
    return POGO_VERDICT_UNDECIDED;
}

pogo_verdict pogo__world_solve(pogo__world *world, const void *state) {
    pogo__tour *tour = NULL;
    pogo__walk walk = {0};
    const pogo_verdict verdict = solve(world, state, &tour, &walk);
    pogo__tour_free(tour);
    pogo__walk_free(&walk);
    pogo__world_lift_bans(world);
    return verdict;
}

// The latest of the visits that are fewest rooms from an exit.
static int32_t closest_visit(const pogo__tour *tour) {
    const uint32_t *hops = tour->world->search->exit_hops;
    int32_t best = 0;
    for (int32_t i = 1; i < (int32_t)tour->visit_index.count; i++) {
        const uint32_t own = hops[pogo__visit_spot(tour, i).room];
        const uint32_t least = hops[pogo__visit_spot(tour, best).room];
        const bool holds_more = pogo__progress_of(tour->world, pogo__holding_of(tour, i)).rank >
                                pogo__progress_of(tour->world, pogo__holding_of(tour, best)).rank;
        best = own < least || (own == least && holds_more) ? i : best;
    }
    return best;
}

static void walk_closest(pogo__world *world, pogo__walk *walk) {
    pogo__walk_free(walk);
    if (pogo__walk_begin(walk, world, world->check->start, 0) &&
        pogo__walk_tour(walk, world->main, closest_visit(world->main))) {
        pogo__walk_leg(walk, (pogo__leg){.end = LEG_TO_CLOSEST});
    }
}

static const char *why_undecided(const pogo__world *world) {
    const pogo__tour *tour = world->main;
    if (world->has_bans || tour->win != NONE) {
        return "a way that the rooms allow one by one could not be played through";
    }
    if (tour->is_cut_short) {
        return "there are too many sets of things to take for each to be tried";
    }
    const pogo__stock_model *stock = world->check->stock;
    return stock && stock->has_guessed ? world->local.unsure_because
                                       : "some room has more states than could be tried";
}

static bool wins_by_dying(pogo__world *world) {
    const pogo__resources *resources = &world->check->resources;
    const uint64_t until = resources->effort + DYING_EFFORT;
    pogo__world_let_die(world, true);
    pogo__tour *tour =
        pogo__tour_create(world, &(pogo__tour_options){.state = world->check->start});
    while (tour && tour->win == NONE && resources->effort < until &&
           pogo__tour_step(tour) != NONE) {
    }
    const bool wins = tour && tour->win != NONE;
    pogo__tour_free(tour);
    pogo__world_let_die(world, false);
    return wins;
}

static void explain(pogo__world *world, pogo__walk *walk) {
    pogo_check_report *report = &world->check->report;
    if (report->verdict == POGO_VERDICT_UNDECIDED && pogo__check_goes_on(world->check)) {
        report->unsure_because = why_undecided(world);
    }
    if (report->verdict == POGO_VERDICT_NO_ROUTE) {
        report->unsure_because = NULL;
    }
    if (report->is_survey) {
        const bool is_done = pogo__check_goes_on(world->check);
        report->verdict = is_done ? POGO_VERDICT_NO_ROUTE : POGO_VERDICT_UNDECIDED;
        return;
    }
    if (report->verdict == POGO_VERDICT_NO_ROUTE) {
        report->proof = POGO_PROOF_SEARCH;
        pogo__check_note_resolution(world->check, world->tier_done);
    }
    walk_closest(world, walk);
    world->records = false;
    report->is_solved_by_dying = wins_by_dying(world);
}

static bool has_tried_all(const pogo__tour *tour) {
    return !tour->is_cut_short && tour->unsettled.count == 0 && !tour->world->has_bans &&
           pogo__check_goes_on(tour->world->check) && (tour->win == NONE || tour->is_exploring);
}

pogo__search *pogo__world_ask(pogo_check *check) {
    pogo__world *world = check->world;
    pogo_check_report *report = &check->report;
    pogo__check_note_resolution(check, TIER_EASY);
    world->records = true;
    pogo__walk walk = {0};
    report->verdict = solve(world, check->start, &world->main, &walk);
    const bool explores = !check->options.skip_coins || check->options.whole_area;
    if (world->main && report->verdict == POGO_VERDICT_SOLVED && explores) {
        world->main->is_exploring = true;
        pogo__tour_run(world->main);
    }
    pogo__tour *tour = world->main;
    report->is_reach_undecided =
        !tour || (pogo__tour_misses_anything(tour) && !has_tried_all(tour));
    if (tour && report->is_reach_undecided) {
        pogo__tour_tell_doubts(tour);
    }
    if (tour && report->verdict != POGO_VERDICT_SOLVED) {
        explain(world, &walk);
    }
    world->records = false;
    pogo__world_lift_bans(world);
    world->first_tight = walk.state ? walk.first_tight : SIZE_MAX;
    check->inputs = walk.inputs;
    free(walk.state);
    return NULL;
}
