// Sets a check up, runs it and answers questions about it.
#include "check/check.h"

#include "check/stock/model.h"
#include "check/world/world.h"

#define DEFAULT_MAX_MEMORY ((size_t)1 << 30)

enum {
    DEFAULT_MAX_STATES = 20 * 1000 * 1000,
    MOST_USUAL_THREADS = 4, // merging is done by one, so more would gain little
    EFFORT_BETWEEN_REPORTS = 1 << 16,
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
    if (options.threads <= 0) {
        options.threads = fixed_min(pogo__processor_count(), MOST_USUAL_THREADS);
    }
    options.threads = fixed_min(options.threads, MAX_THREADS);
    options.whole_area |= options.survey;
    options.min_window = fixed_min(options.min_window, POGO_CHECK_ROOMY_TICKS);
    options.difficulty |= options.min_window > 0;
    return options;
}

static int32_t count_targets(const pogo_check_model *model, pogo_role role, const bool *among) {
    int32_t count = 0;
    for (int32_t i = 0; i < model->target_count; i++) {
        count += model->targets[i].role == role && (!among || among[i]);
    }
    return count;
}

static void update_counts(pogo_check *check) {
    pogo_check_report *report = &check->report;
    for (int32_t i = 0; i < check->model.target_count; i++) {
        check->is_reached[i] |= check->search->is_reached[i];
    }
    report->coins_reached = count_targets(&check->model, POGO_ROLE_COIN, check->is_reached);
    report->states = check->resources.states;
    report->steps = check->resources.steps;
    report->memory = check->resources.budget.used;
    if (check->search->has_won) {
        report->verdict = POGO_VERDICT_SOLVED;
        report->proof = POGO_PROOF_NONE;
        report->is_walled_off = false;
    }
}

static void tell_progress(pogo_check *check) {
    const pogo_check_options *options = &check->options;
    check->report_at = check->resources.effort + EFFORT_BETWEEN_REPORTS;
    if (options->on_progress) {
        update_counts(check);
        if (!options->on_progress(&check->report, options->user)) {
            check->report.status = POGO_SOLVER_CANCELED;
        }
    }
}

bool pogo__check_goes_on(pogo_check *check) {
    if (check->resources.effort >= check->report_at &&
        check->report.status == POGO_SOLVER_SEARCHING) {
        tell_progress(check);
    }
    return check->report.status == POGO_SOLVER_SEARCHING && !check->resources.budget.is_exhausted;
}

static void note_limit(pogo_check *check, pogo__search_status status) {
    check->report.status =
        status == SEARCH_STATE_LIMIT ? POGO_SOLVER_STATE_LIMIT : POGO_SOLVER_MEMORY_LIMIT;
}

pogo__search_status pogo__check_drive(pogo_check *check, pogo__search *search) {
    while (search->status == SEARCH_RUNNING && pogo__check_goes_on(check)) {
        pogo__search_run(search, check->report_at);
    }
    if (search->status >= SEARCH_STATE_LIMIT) {
        note_limit(check, search->status);
    }
    return search->status;
}

static void ask_next(pogo_check *check) {
    const pogo__question *question = pogo__question_at(check, check->question);
    if (!question) {
        check->report.status = POGO_SOLVER_FINISHED;
        return;
    }
    check->running = question->ask(check);
    check->question += !check->running;
}

static void search_on(pogo_check *check, uint64_t until) {
    const pogo__search_status status =
        pogo__search_run(check->running, until < check->report_at ? until : check->report_at);
    if (status == SEARCH_STATE_LIMIT || status == SEARCH_MEMORY_LIMIT) {
        note_limit(check, status);
    } else if (status != SEARCH_RUNNING) {
        if (check->running == check->search) {
            update_counts(check);
        }
        check->running = NULL;
        check->question += !pogo__question_at(check, check->question)->answer(check, status);
    } else if (check->resources.effort >= check->report_at) {
        tell_progress(check);
    }
}

static bool finish(pogo_check *check, pogo_error *error) {
    pogo__workers_free(check->resources.workers);
    check->resources.workers = NULL;
    return pogo__route_build(check, error) && pogo__traps_list(check, error) &&
           pogo__items_order(check, error) && (!check->world || pogo__locks_list(check, error));
}

bool pogo_check_run(pogo_check *check, uint64_t steps, pogo_error *error) {
    const pogo__budget *budget = &check->resources.budget;
    const uint64_t effort = check->resources.effort;
    const uint64_t until = steps > 0 && steps < UINT64_MAX - effort ? effort + steps : UINT64_MAX;
    if (check->report.status != POGO_SOLVER_SEARCHING) {
        return true;
    }
    while (check->report.status == POGO_SOLVER_SEARCHING && check->resources.effort < until &&
           !budget->is_exhausted) {
        if (check->running) {
            search_on(check, until);
        } else {
            ask_next(check);
        }
    }
    update_counts(check);
    if (budget->is_exhausted) {
        return pogo__out_of_memory(error);
    }
    return check->report.status == POGO_SOLVER_SEARCHING || finish(check, error);
}

static bool list_rooms(pogo_check *check, pogo_error *error) {
    const pogo_check_model *model = &check->model;
    check->rooms = pogo__allocate((size_t)model->room_count, sizeof *check->rooms, error);
    if (!check->rooms) {
        return false;
    }
    for (int32_t i = 0; i < model->room_count; i++) {
        check->rooms[i].name = model->rooms[i].name ? model->rooms[i].name : "";
    }
    check->rooms[model->hero(check->start, model->user).room].is_reached = true;
    check->report.rooms = check->rooms;
    check->report.room_count = model->room_count;
    check->report.rooms_reached = 1;
    check->world = model->room_count > 1 ? pogo__world_create(check) : NULL;
    return check->world || model->room_count == 1 || pogo__out_of_memory(error);
}

static bool set_up(pogo_check *check, pogo_error *error) {
    const pogo_check_model *model = &check->model;
    const pogo_check_options *options = &check->options;
    const size_t targets = (size_t)model->target_count;
    check->resources.budget.limit = options->max_memory;
    check->resources.max_states = options->max_states;
    check->report.coins = count_targets(model, POGO_ROLE_COIN, NULL);
    check->report.is_survey = options->survey && count_targets(model, POGO_ROLE_EXIT, NULL) == 0;
    check->report.unsure_because = model->unsure_because;
    check->start = pogo__allocate(1, model->sim->state_size, error);
    check->scratch = pogo__allocate(1, model->sim->state_size, error);
    check->is_reached = pogo__allocate(targets, sizeof(bool), error);
    check->wanted = pogo__allocate(targets, sizeof(bool), error);
    check->search = pogo__search_create(model, &check->resources);
    if (!check->start || !check->scratch || !check->is_reached || !check->wanted ||
        !check->search) {
        return pogo__out_of_memory(error);
    }
    if (options->threads > 1) {
        check->resources.workers = pogo__workers_create(options->threads, error);
        if (!check->resources.workers) {
            return false;
        }
    }
    pogo_sim_init(model->sim, check->start, model->setup);
    check->search->keeps_places = options->traps;
    return pogo__items_begin(check, error) && list_rooms(check, error);
}

// Takes over `stock`, which may be NULL.
static pogo_check *create(const pogo_check_model *model, pogo__stock_model *stock,
                          const pogo_check_options *options, pogo_error *error) {
    pogo_check *check = pogo__allocate(1, sizeof *check, error);
    if (!check) {
        pogo__stock_model_free(stock);
        return NULL;
    }
    check->model = *model;
    check->stock = stock;
    check->platformer = stock ? stock->platformer : NULL;
    check->options = with_defaults(options);
    if (!set_up(check, error) || (!check->options.is_sliced && !pogo_check_run(check, 0, error))) {
        pogo_check_free(check);
        return NULL;
    }
    return check;
}

pogo_check *pogo_check_create(const pogo_platformer *platformer, const pogo_check_options *options,
                              pogo_error *error) {
    if (platformer->info.total_exits == 0 && !(options && options->survey)) {
        pogo_error cause;
        pogo_error_set(&cause, POGO_ERROR_NOT_FOUND, "%s", platformer->no_exit);
        pogo__name_level_in(&cause, platformer->info.level);
        pogo_error_set(error, cause.code, "%s", cause.message);
        return NULL;
    }
    pogo__stock_model *stock = pogo__stock_model_create(platformer, error);
    return stock ? create(&stock->model, stock, options, error) : NULL;
}

static bool is_room_sound(pogo_irect bounds) {
    const int32_t limit = POGO_WORLD_LIMIT;
    return bounds.width > 0 && bounds.height > 0 && bounds.x >= -limit && bounds.y >= -limit &&
           bounds.width <= limit - bounds.x && bounds.height <= limit - bounds.y;
}

// What is wrong with a model, or NULL.
static const char *fault_of(const pogo_check_model *model) {
    const pogo_check_bound *bound = &model->bound;
    if (!model->sim || !model->sim->step || !model->sim->outcome || !model->hero || !model->moves ||
        !model->key || !model->rooms || model->room_count < 1 || model->target_count < 0) {
        return "needs a sim with a step and an outcome, a room, and `hero`, `moves` and `key`";
    }
    if (!bound->margin != !bound->prepare || !bound->margin != !bound->size) {
        return "has only part of a bound";
    }
    if (!model->world.progress_near != !model->world.carry) {
        return "has only one of `progress_near` and `carry`";
    }
    for (int32_t i = 0; i < model->room_count; i++) {
        if (!is_room_sound(model->rooms[i].bounds)) {
            return "has a room whose bounds are empty or past POGO_WORLD_LIMIT";
        }
    }
    for (int32_t i = 0; i < model->target_count; i++) {
        const pogo_check_target *target = &model->targets[i];
        const int32_t next = target->destination ? target->destination->room : 0;
        if (target->room < (i > 0 ? target[-1].room : 0) || target->room >= model->room_count ||
            next < 0 || next >= model->room_count) {
            return "has a target that is out of order, or is in or leads to no room";
        }
    }
    return NULL;
}

pogo_check *pogo_check_create_from_model(const pogo_check_model *model,
                                         const pogo_check_options *options, pogo_error *error) {
    const char *fault = fault_of(model);
    if (fault) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "the check's model %s", fault);
        return NULL;
    }
    return create(model, NULL, options, error);
}

void pogo_check_free(pogo_check *check) {
    if (!check) {
        return;
    }
    pogo__workers_free(check->resources.workers);
    pogo__world_free(check->world);
    pogo__search_free(check->search);
    pogo__search_free(check->side);
    pogo__stock_model_free(check->stock);
    pogo__traps_free(&check->hunt);
    pogo__leaps_free(&check->leaps);
    pogo__array_free(&check->inputs);
    pogo__array_free(&check->path);
    pogo__array_free(&check->traps);
    pogo__array_free(&check->path_rooms);
    pogo__array_free(&check->items);
    pogo__array_free(&check->item_targets);
    free(check->rooms);
    free(check->progress);
    free(check->start);
    free(check->scratch);
    free(check->is_reached);
    free(check->wanted);
    free(check);
}

const pogo_check_report *pogo_check_describe(const pogo_check *check) {
    return &check->report;
}

bool pogo_check_reached_target(const pogo_check *check, int32_t target) {
    return target >= 0 && target < check->model.target_count && check->is_reached[target];
}

bool pogo_check_reached_thing(const pogo_check *check, const pogo_thing *thing) {
    return check->stock && pogo_check_reached_target(check, pogo__target_of(check->stock, thing));
}

bool pogo_check_reached_room_point(const pogo_check *check, int32_t room, pogo_vec2 point) {
    if (room < 0 || room >= check->model.room_count) {
        return false;
    }
    const pogo__search *search = check->world ? check->world->search : check->search;
    const pogo_check_hero hero = check->model.hero(check->start, check->model.user);
    const pogo_irect bounds = check->model.rooms[room].bounds;
    const pogo_rect all = {(float)bounds.x, (float)bounds.y, (float)bounds.width,
                           (float)bounds.height};
    const pogo_rect body = pogo_box_to_rect(hero.body.box);
    // His body covered the point if his middle was anywhere in a box of his size around it.
    const pogo_rect around = pogo_rect_around(point, (pogo_vec2){body.width, body.height});
    return pogo_rect_contains(all, point) &&
           pogo__search_has_covered(search, room, pogo_box_from_rect(around));
}

bool pogo_check_reached_point(const pogo_check *check, pogo_vec2 point) {
    return pogo_check_reached_room_point(
        check, check->model.hero(check->start, check->model.user).room, point);
}
