// The keys and pick-ups of a check: taking them out, and when a route takes them.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "check/check.h"
#include "check/search/parts.h"

static pogo_check_item *item_at(const pogo_check *check, size_t index) {
    return (pogo_check_item *)check->items.items + index;
}

static int32_t target_at(const pogo_check *check, size_t item) {
    return ((const int32_t *)check->item_targets.items)[item];
}

void pogo__items_take_out(const pogo_check *check, void *state, const char *name) {
    for (size_t i = 0; i < check->items.count; i++) {
        if (strcmp(item_at(check, i)->name, name) == 0) {
            check->model.take_out(state, target_at(check, i), check->model.user);
        }
    }
}

bool pogo__is_taken_out(const pogo_check *check, int32_t target) {
    size_t item = 0;
    while (item < check->items.count && target_at(check, item) != target) {
        item++;
    }
    return item < check->items.count && item_at(check, item)->is_taken_out;
}

static bool is_first_so_named(const pogo_check *check, size_t item) {
    size_t first = 0;
    while (strcmp(item_at(check, first)->name, item_at(check, item)->name) != 0) {
        first++;
    }
    return first == item;
}

static bool refuse_name(const pogo_check *check, const char *name, pogo_error *error) {
    char names[sizeof error->message] = "";
    for (size_t i = 0, length = 0; i < check->items.count && length < sizeof names; i++) {
        if (is_first_so_named(check, i)) {
            length += (size_t)snprintf(names + length, sizeof names - length, "%s\"%s\"",
                                       i > 0 ? ", " : "", item_at(check, i)->name);
        }
    }
    return pogo_error_set(error, POGO_ERROR_NOT_FOUND,
                          "no key or pick-up is called \"%s\"; there are %s", name,
                          names[0] ? names : "none");
}

static bool take_out(pogo_check *check, const char *name, pogo_error *error) {
    bool is_found = false;
    for (size_t i = 0; i < check->items.count; i++) {
        const bool is_it = strcmp(item_at(check, i)->name, name) == 0;
        item_at(check, i)->is_taken_out |= is_it;
        is_found |= is_it;
    }
    pogo__items_take_out(check, check->start, name);
    return is_found || refuse_name(check, name, error);
}

// A replay can begin only from progress, so the check does too.
static bool start_from_progress(pogo_check *check, pogo_error *error) {
    const pogo_sim *sim = check->model.sim;
    if (!sim->write_progress || !sim->read_progress) {
        return true;
    }
    const size_t size = sim->write_progress(check->start, sim->context, NULL, 0) + 1;
    check->progress = pogo__allocate(size, 1, error);
    if (!check->progress) {
        return false;
    }
    sim->write_progress(check->start, sim->context, check->progress, size);
    return pogo_sim_resume(sim, check->start, check->model.setup, check->progress, error);
}

static bool add_item(pogo_check *check, int32_t index, pogo_error *error) {
    const pogo_check_target *target = &check->model.targets[index];
    const pogo_vec2 middle = pogo_rect_center(target->area);
    const pogo_check_item item = {.name = target->name,
                                  .room = target->room,
                                  .tile = {floorf(middle.x), floorf(middle.y)},
                                  .tick = -1};
    return pogo__array_append(&check->items, &item, 1, sizeof item, error) &&
           pogo__array_append(&check->item_targets, &index, 1, sizeof index, error);
}

bool pogo__items_begin(pogo_check *check, pogo_error *error) {
    const pogo_check_options *options = &check->options;
    if ((options->needs || options->without_count > 0) && !check->model.take_out) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "`needs` and `without` call for the model's `take_out`");
    }
    for (int32_t i = 0; i < check->model.target_count; i++) {
        if (check->model.targets[i].name && !add_item(check, i, error)) {
            return false;
        }
    }
    for (size_t i = 0; i < options->without_count; i++) {
        if (!take_out(check, options->without[i], error)) {
            return false;
        }
    }
    return options->without_count == 0 || start_from_progress(check, error);
}

// What has just happened in `state`, which was in `room` a tick ago.
typedef struct moment {
    const void *state;
    int32_t room;
    const int32_t *reached;
    int32_t reached_count;
} moment;

static bool takes(const pogo_check *check, const moment *now, int32_t target) {
    const pogo_check_model *model = &check->model;
    for (int32_t i = 0; i < now->reached_count; i++) {
        if (now->reached[i] == target) {
            return true;
        }
    }
    if (model->targets[target].room != now->room) {
        return false;
    }
    if (model->is_spent) {
        // A key is also spent once he has another for its lock.
        const bool is_told_by_event =
            model->list_reached && model->targets[target].role == POGO_ROLE_KEY;
        return !is_told_by_event && pogo__is_spent(model, now->state, target) &&
               !pogo__is_spent(model, check->start, target);
    }
    const pogo_check_hero hero = model->hero(now->state, model->user);
    return !model->list_reached && hero.room == now->room &&
           pogo_rect_overlaps(pogo_box_to_rect(hero.body.box), model->targets[target].area);
}

void pogo__items_time(pogo_check *check, const pogo__array *inputs, int32_t *ticks) {
    const pogo_check_model *model = &check->model;
    const pogo_input *route = inputs->items;
    void *state = memcpy(check->scratch, check->start, model->sim->state_size);
    for (size_t i = 0; i < check->items.count; i++) {
        ticks[i] = -1;
    }
    for (size_t tick = 0; check->items.count > 0 && tick < inputs->count; tick++) {
        int32_t reached[POGO_CHECK_MAX_REACHED];
        moment now = {state, model->hero(state, model->user).room, reached, 0};
        pogo_events events;
        events.count = 0;
        pogo_sim_step(model->sim, state, &(pogo_inputs){.players = {route[tick]}}, &events);
        if (model->list_reached) {
            now.reached_count = model->list_reached(state, now.room, &events, reached, model->user);
        }
        for (size_t i = 0; i < check->items.count; i++) {
            if (ticks[i] < 0 && takes(check, &now, target_at(check, i))) {
                ticks[i] = (int32_t)tick + 1;
            }
        }
    }
}

// An insertion sort, which keeps those that are not taken in order of room.
static void sort_by_tick(pogo_check *check) {
    int32_t *targets = check->item_targets.items;
    for (size_t i = 1; i < check->items.count; i++) {
        const pogo_check_item item = *item_at(check, i);
        const int32_t target = targets[i];
        size_t at = i;
        for (; at > 0 && (uint32_t)item_at(check, at - 1)->tick > (uint32_t)item.tick; at--) {
            *item_at(check, at) = *item_at(check, at - 1);
            targets[at] = targets[at - 1];
        }
        *item_at(check, at) = item;
        targets[at] = target;
    }
}

bool pogo__items_order(pogo_check *check, pogo_error *error) {
    int32_t *ticks = pogo__allocate(check->items.count, sizeof *ticks, error);
    if (!ticks) {
        return false;
    }
    pogo__items_time(check, &check->inputs, ticks);
    for (size_t i = 0; i < check->items.count; i++) {
        item_at(check, i)->tick = ticks[i];
        item_at(check, i)->is_reached = ticks[i] >= 0 || check->is_reached[target_at(check, i)];
    }
    free(ticks);
    sort_by_tick(check);
    check->report.items = check->items.items;
    check->report.item_count = (int32_t)check->items.count;
    return true;
}
