// Which items are needed: each name that the route takes is taken out in turn.
#include <string.h>

#include "check/world/world.h"

static bool pass_on_progress(const pogo_check_report *trial, void *user) {
    const pogo_check *check = user;
    pogo_check_report report = check->report;
    report.states += trial->states;
    report.steps += trial->steps;
    return !check->options.on_progress || check->options.on_progress(&report, check->options.user);
}

static pogo_check *check_without(pogo_check *check, const char **names, const char *name) {
    const pogo_check_item *items = check->items.items;
    pogo_check_options options = {
        .max_states = check->options.max_states,
        .max_memory = check->options.max_memory,
        .threads = check->options.threads,
        .skip_coins = true,
        .on_progress = pass_on_progress,
        .user = check,
        .without = names,
    };
    for (size_t i = 0; i < check->items.count; i++) {
        if (items[i].is_taken_out || strcmp(items[i].name, name) == 0) {
            names[options.without_count++] = items[i].name;
        }
    }
    return check->platformer ? pogo_check_create(check->platformer, &options, NULL)
                             : pogo_check_create_from_model(&check->model, &options, NULL);
}

// One room gets a whole check of its own, with its proofs.
static pogo_verdict try_level(pogo_check *check, const char *name) {
    const char **names = pogo__allocate(check->items.count, sizeof *names, NULL);
    pogo_check *trial = names ? check_without(check, names, name) : NULL;
    const pogo_verdict verdict = trial ? trial->report.verdict : POGO_VERDICT_UNDECIDED;
    check->resources.budget.is_exhausted |= !trial;
    if (trial) {
        check->resources.steps += trial->report.steps;
        if (trial->report.status == POGO_SOLVER_CANCELED) {
            check->report.status = POGO_SOLVER_CANCELED;
        }
    }
    pogo_check_free(trial);
    free(names);
    return verdict;
}

static pogo_verdict try_world(pogo_check *check, const char *name) {
    const size_t size = check->model.sim->state_size;
    void *start = pogo__world_allocate(check->world, size);
    if (!start) {
        return POGO_VERDICT_UNDECIDED;
    }
    pogo__items_take_out(check, memcpy(start, check->start, size), name);
    const pogo_verdict verdict = pogo__world_solve(check->world, start);
    free(start);
    return verdict;
}

static pogo_need need_of(pogo_check *check, const int32_t *ticks, const char *name) {
    static const pogo_need needs[] = {
        [POGO_VERDICT_UNDECIDED] = POGO_NEED_UNDECIDED,
        [POGO_VERDICT_SOLVED] = POGO_NEED_OPTIONAL,
        [POGO_VERDICT_NO_ROUTE] = POGO_NEED_NEEDED,
    };
    const pogo_check_item *items = check->items.items;
    bool is_taken = false;
    for (size_t i = 0; i < check->items.count; i++) {
        is_taken |= ticks[i] >= 0 && strcmp(items[i].name, name) == 0;
    }
    if (!is_taken) {
        return POGO_NEED_OPTIONAL;
    }
    if (!pogo__check_goes_on(check)) {
        return POGO_NEED_UNDECIDED;
    }
    return needs[check->world ? try_world(check, name) : try_level(check, name)];
}

static bool time_items(pogo_check *check, int32_t *ticks) {
    pogo__array inputs = {0};
    const bool is_traced = check->world || pogo__search_trace(check->search, check->search->win, 0,
                                                              &inputs, NULL, NULL);
    pogo__items_time(check, check->world ? &check->inputs : &inputs, ticks);
    pogo__array_free(&inputs);
    return is_traced;
}

pogo__search *pogo__needs_ask(pogo_check *check) {
    if (!check->options.needs || check->report.verdict != POGO_VERDICT_SOLVED) {
        return NULL;
    }
    pogo_check_item *items = check->items.items;
    int32_t *ticks = pogo__allocate(check->items.count, sizeof *ticks, NULL);
    const bool is_timed = ticks && time_items(check, ticks);
    check->resources.budget.is_exhausted |= !is_timed;
    for (size_t i = 0; is_timed && i < check->items.count; i++) {
        size_t first = 0;
        while (strcmp(items[first].name, items[i].name) != 0) {
            first++;
        }
        items[i].need = first < i ? items[first].need : need_of(check, ticks, items[i].name);
    }
    free(ticks);
    return NULL;
}
