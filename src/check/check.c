// Sets a check up, runs it and answers questions about it.
#include <string.h>

#include "check/search.h"

#define DEFAULT_MAX_MEMORY ((size_t)1 << 30)

enum {
    DEFAULT_MAX_STATES = 20 * 1000 * 1000,
};

static pogo_check_options with_defaults(const pogo_check_options *given) {
    pogo_check_options options = given ? *given : (pogo_check_options){0};
    if (options.max_states == 0) {
        options.max_states = DEFAULT_MAX_STATES;
    }
    if (options.max_states > SEEN_MAX_STATES) {
        options.max_states = SEEN_MAX_STATES;
    }
    if (options.max_memory == 0) {
        options.max_memory = DEFAULT_MAX_MEMORY;
    }
    options.whole_area |= options.survey;
    return options;
}

// What is as large as the level counts against the budget.
static bool make_maps(pogo_check *check) {
    if (!pogo__chart_build(&check->chart, check->platformer, &check->budget) ||
        !pogo__focus_build(&check->focus, &check->chart, &check->budget)) {
        return false;
    }
    const size_t size = check->chart.count << 2 * AREA_BITS;
    check->area = pogo__budget_resize(&check->budget, NULL, 0, size);
    return check->area && memset(check->area, false, size);
}

static int32_t count_connected_coins(const pogo_check *check) {
    const pogo_platformer_info *level = &check->platformer->info;
    int32_t count = 0;
    for (int32_t i = 0; i < level->thing_count; i++) {
        const pogo_thing *thing = &level->things[i];
        count += thing->role == POGO_ROLE_COIN &&
                 pogo__chart_is_connected(&check->chart, pogo__rules_of(thing)->box);
    }
    return count;
}

static void give_verdict(pogo_check *check) {
    pogo_check_report *report = &check->report;
    const bool is_exhausted = report->status == POGO_SOLVER_FINISHED;
    if (check->has_won) {
        report->verdict = POGO_VERDICT_SOLVED;
    } else if (is_exhausted) {
        report->verdict = POGO_VERDICT_NO_ROUTE;
        report->is_walled_off = !check->chart.is_exit_connected && !report->is_survey;
    }
    const pogo__grain_size size = pogo__grain_sizes[check->finest];
    report->hold_ticks = size.hold_ticks;
    report->precision = 1 / (float)(1 << size.position_bits);
}

static bool run(pogo_check *check, pogo_error *error) {
    const pogo_platformer *platformer = check->platformer;
    if (!make_maps(check)) {
        check->report.status = POGO_SOLVER_MEMORY_LIMIT;
    } else if (pogo__likeness_build(&check->likeness, platformer, &check->focus.flight, error)) {
        check->coins_left = count_connected_coins(check);
        pogo_sim_init(&platformer->sim, check->scratch, NULL);
        pogo__search(check, check->scratch, 0);
    } else {
        return false;
    }
    give_verdict(check);
    if (!pogo__route_build(check, error)) {
        return false;
    }
    if (check->options.traps && check->has_won && !pogo__traps_find(check, error)) {
        return false;
    }
    check->report.memory = check->budget.used;
    return !check->budget.is_exhausted || pogo__out_of_memory(error);
}

pogo_check *pogo_check_create(const pogo_platformer *platformer, const pogo_check_options *options,
                              pogo_error *error) {
    if (platformer->info.exit_count == 0 && !(options && options->survey)) {
        pogo_error cause;
        pogo_error_set(&cause, POGO_ERROR_NOT_FOUND, "%s", platformer->no_exit);
        pogo__name_level_in(&cause, platformer->info.level);
        pogo_error_set(error, cause.code, "%s", cause.message);
        return NULL;
    }
    pogo_check *check = pogo__allocate(1, sizeof *check, error);
    if (!check) {
        return NULL;
    }
    const size_t state_size = platformer->sim.state_size;
    check->platformer = platformer;
    check->options = with_defaults(options);
    check->budget.limit = check->options.max_memory;
    check->report.coins = platformer->info.coin_count;
    check->report.is_survey = platformer->info.exit_count == 0;
    check->ending.node = POGO_NO_STATE;
    check->seen.nodes = pogo__shelf_make(sizeof(pogo__node));
    check->frontier.slots = pogo__shelf_make(state_size);
    check->stands = pogo__shelf_make(sizeof(pogo__stand) + state_size);
    check->scratch = pogo__allocate(1, state_size, error);
    check->things_reached = pogo__allocate(platformer->things.count, sizeof(bool), error);
    pogo__moves_build(&check->moves, pogo_controller_describe(platformer->controller));
    if (!check->scratch || !check->things_reached || !run(check, error)) {
        pogo_check_free(check);
        return NULL;
    }
    return check;
}

void pogo_check_free(pogo_check *check) {
    if (!check) {
        return;
    }
    pogo__chart_free(&check->chart);
    pogo__focus_free(&check->focus);
    pogo__likeness_free(&check->likeness);
    pogo__seen_free(&check->seen);
    pogo__frontier_free(&check->frontier);
    pogo__eras_free(check);
    pogo__shelf_free(&check->stands);
    pogo__array_free(&check->inputs);
    pogo__array_free(&check->path);
    pogo__array_free(&check->traps);
    free(check->scratch);
    free(check->things_reached);
    free(check->area);
    free(check);
}

const pogo_check_report *pogo_check_describe(const pogo_check *check) {
    return &check->report;
}

bool pogo_check_reached_thing(const pogo_check *check, const pogo_thing *thing) {
    return check->things_reached[thing->index];
}

bool pogo_check_reached_point(const pogo_check *check, pogo_vec2 point) {
    const pogo__chart *chart = &check->chart;
    const pogo_rect all = {(float)chart->cells.x, (float)chart->cells.y, (float)chart->cells.width,
                           (float)chart->cells.height};
    if (!check->area || !pogo_rect_contains(all, point)) {
        return false;
    }
    // His body covered the point if his middle was anywhere in a box of his size around it.
    const pogo_box around = pogo_box_from_rect(pogo_rect_around(point, chart->hero_size));
    const size_t first = pogo__area_index(chart, around.left, around.top);
    const size_t span = pogo__area_index(chart, around.right - 1, around.top) - first + 1;
    const size_t last = pogo__area_index(chart, around.left, around.bottom - 1);
    for (size_t row = first; row <= last; row += (size_t)chart->cells.width << AREA_BITS) {
        if (memchr(check->area + row, true, span)) {
            return true;
        }
    }
    return false;
}
