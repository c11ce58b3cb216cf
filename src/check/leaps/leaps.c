// Searches again with each flight rated by its window, and reports the leaps of the better route.
#include "check/check.h"
#include "physics/fixed.h"

enum {
    PATIENCE = 8 * 1000 * 1000,
    LUCKY_TICKS = 6,   // what the first route may gain by a hop that ends on the very edge
    TICKS_A_STEP = 16, // what tracing a route is worth
};

static bool prepare(pogo_check *check, const void *start, pogo_error *error) {
    pogo__leaps *leaps = &check->leaps;
    leaps->tape.model = &check->model;
    leaps->tape.resources = &check->resources;
    leaps->tape.start = start;
    leaps->tape.inputs.count = 0;
    leaps->tape.heroes.count = 0;
    leaps->tape.snapshots.count = 0;
    leaps->trial = check->scratch;
    if (!leaps->ready) {
        leaps->ready = pogo__allocate(1, check->model.sim->state_size, error);
    }
    return leaps->ready != NULL;
}

static bool ends_flight(const pogo__tape *tape, int32_t tick, bool has_won) {
    const bool has_walked = pogo__tape_hero(tape, tick)->is_standing &&
                            pogo__is_at_rest(tape, tick - 1) &&
                            pogo__tape_hero(tape, tick - 1)->is_standing;
    return !has_walked && (has_won || pogo__is_at_rest(tape, tick));
}

// The least window of the tape's flights that end after a tick. Negative for want of memory.
static int32_t measure_from(const pogo__leaps *leaps, int32_t first, bool wins,
                            pogo__array *found) {
    const int32_t length = pogo__tape_length(&leaps->tape);
    int32_t least = NEEDLESS;
    bool has_flown = false;
    for (int32_t tick = first + 1; tick <= length && least >= 0; tick++) {
        if (ends_flight(&leaps->tape, tick, wins && tick == length)) {
            least = fixed_min(least, pogo__flight_measure(leaps, tick, found));
            has_flown = true;
        }
    }
    return has_flown ? least : POGO_CHECK_ROOMY_TICKS;
}

static int32_t rate(const pogo__search *search, pogo__ending ending, uint32_t since, bool wins,
                    void *user) {
    pogo__leaps *leaps = user;
    leaps->traced.count = 0;
    if (!pogo__search_trace(search, ending, leaps->held, &leaps->traced, NULL, NULL) ||
        !pogo__tape_load(&leaps->tape, &leaps->traced, leaps->trial, NULL)) {
        search->resources->budget.is_exhausted = true;
        return -1;
    }
    search->resources->effort += leaps->traced.count / TICKS_A_STEP;
    return measure_from(leaps, (int32_t)since, wins, NULL);
}

static bool is_asked(const pogo_check *check) {
    return check->options.difficulty && check->report.verdict == POGO_VERDICT_SOLVED;
}

pogo__rating pogo__leaps_rating(pogo_check *check, const void *start, uint32_t held) {
    check->leaps.held = held;
    check->resources.budget.is_exhausted |= !prepare(check, start, NULL);
    return (pogo__rating){rate, &check->leaps, POGO_CHECK_ROOMY_TICKS, check->options.min_window};
}

pogo__search *pogo__leaps_ask(pogo_check *check) {
    if (!is_asked(check) || !pogo__check_side_search(check)) {
        return NULL;
    }
    const pogo__aim aim = {
        .goal = GOAL_WIN,
        .last_tier = TIER_FINEST,
        .patience = PATIENCE,
        .rating = pogo__leaps_rating(check, check->start, 0),
    };
    pogo__search_start(check->side, check->start, 0);
    pogo__search_aim(check->side, &aim);
    return check->side;
}

bool pogo__leaps_answer(pogo_check *check, pogo__search_status status) {
    pogo__leaps *leaps = &check->leaps;
    if (status == SEARCH_SUCCEEDED &&
        !pogo__search_trace(check->side, check->side->win, 0, &leaps->forgiving,
                            &leaps->first_tight, NULL)) {
        check->resources.budget.is_exhausted = true;
    }
    return false;
}

static int32_t measure_route(pogo__leaps *leaps, const pogo__array *inputs, pogo__array *found) {
    return pogo__tape_load(&leaps->tape, inputs, leaps->trial, NULL)
               ? fixed_min(measure_from(leaps, 0, true, found), POGO_CHECK_ROOMY_TICKS)
               : -1;
}

int32_t pogo__leaps_measure_win(pogo__leaps *leaps, const pogo__search *search) {
    leaps->traced.count = 0;
    return pogo__search_trace(search, search->win, leaps->held, &leaps->traced, NULL, NULL)
               ? measure_route(leaps, &leaps->traced, NULL)
               : -1;
}

static void report_leaps(pogo_check *check, int32_t window) {
    pogo_check_report *report = &check->report;
    report->leaps = check->leaps.found.items;
    report->leap_count = (int32_t)check->leaps.found.count;
    report->window_ticks = window;
    report->is_too_hard = window < check->options.min_window;
    for (int32_t i = report->leap_count; i-- > 0 && window < POGO_CHECK_ROOMY_TICKS;) {
        report->hardest =
            report->leaps[i].window_ticks == window ? &report->leaps[i] : report->hardest;
    }
}

bool pogo__leaps_choose_route(pogo_check *check, size_t *first_tight, pogo_error *error) {
    pogo__leaps *leaps = &check->leaps;
    if (!is_asked(check)) {
        return true;
    }
    const int32_t first =
        prepare(check, check->start, error) ? measure_route(leaps, &check->inputs, NULL) : -1;
    int32_t window = 0;
    if (first >= 0 && leaps->forgiving.count > 0) {
        window = measure_route(leaps, &leaps->forgiving, &leaps->found);
    }
    if (first < 0 || window < 0) {
        return pogo__out_of_memory(error);
    }
    if (window > 0 && window + LUCKY_TICKS >= first) {
        pogo__array_free(&check->inputs);
        check->inputs = leaps->forgiving;
        leaps->forgiving = (pogo__array){0};
        *first_tight = *first_tight == SIZE_MAX ? SIZE_MAX : leaps->first_tight;
    } else {
        leaps->found.count = 0;
        window = measure_route(leaps, &check->inputs, &leaps->found);
    }
    report_leaps(check, window);
    return window >= 0 || pogo__out_of_memory(error);
}

void pogo__leaps_free(pogo__leaps *leaps) {
    pogo__tape_free(&leaps->tape);
    pogo__array_free(&leaps->traced);
    pogo__array_free(&leaps->forgiving);
    pogo__array_free(&leaps->found);
    free(leaps->ready);
}
