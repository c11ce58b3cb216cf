// Makes attempts at a level until the checker is content with one.
#include <pogo/check.h>

#include <inttypes.h>
#include <stdio.h>

#include "generate/draft.h"
#include "os/disk.h"
#include "physics/fixed.h"

#define LARGEST_HERO 6.0f
#define SLOWEST_HERO 1.0f

enum {
    USUAL_WIDTH = 240,
    USUAL_DIFFICULTY = 4,
    MOST_ATTEMPTS = 12,
    // A sound level needs a fraction of this, and another attempt is cheaper than a long search.
    STATES_PER_COLUMN = 6000,
    NAME_SIZE = 48,
};

struct pogo_generated {
    pogo_generated_info info;
    pogo_controller *controller;
    pogo__draft draft;
    pogo__array text; // if it is for text
    pogo_level *level;
};

static bool check_range(const char *name, int32_t value, int32_t low, int32_t high,
                        pogo_error *error) {
    return (value >= low && value <= high) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "a generated level's %s must be from %" PRId32 " to %" PRId32
                          ", not %" PRId32,
                          name, low, high, value);
}

static bool check_hero(const pogo_controller_settings *hero, pogo_error *error) {
    if (hero->width > LARGEST_HERO || hero->height > LARGEST_HERO) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "levels can be generated for a hero of up to %d tiles in width and "
                              "height",
                              (int)LARGEST_HERO);
    }
    return hero->run_speed >= SLOWEST_HERO ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "levels can be generated for a hero whose run_speed is at least %d",
                          (int)SLOWEST_HERO);
}

static bool settle_options(pogo_generated *generated, const pogo_generate_options *given,
                           pogo_error *error) {
    pogo_generate_options *options = &generated->info.options;
    *options = given ? *given : (pogo_generate_options){0};
    options->width = options->width ? options->width : USUAL_WIDTH;
    options->difficulty = options->difficulty ? options->difficulty : USUAL_DIFFICULTY;
    generated->controller = pogo_controller_create(options->settings, error);
    if (!generated->controller) {
        return false;
    }
    options->settings = pogo_controller_describe(generated->controller);
    return check_range("width", options->width, POGO_GENERATE_MIN_WIDTH, POGO_GENERATE_MAX_WIDTH,
                       error) &&
           check_range("difficulty", options->difficulty, 1, POGO_GENERATE_MAX_DIFFICULTY, error) &&
           check_range("attempt", options->attempt, 0, MOST_ATTEMPTS, error) &&
           check_hero(options->settings, error);
}

static void discard_attempt(pogo_generated *generated) {
    pogo_level_free(generated->level);
    generated->level = NULL;
    pogo__draft_free(&generated->draft);
    pogo__array_free(&generated->text);
}

static int32_t count_coins(const pogo_level *level) {
    int32_t count = 0;
    for (int32_t i = 0; i < pogo_level_describe(level)->layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(level, i);
        for (int32_t j = 0; j < layer->object_count; j++) {
            count += pogo__span_equals(pogo__span_of(layer->objects[j].class_name),
                                       pogo_role_name(POGO_ROLE_COIN));
        }
    }
    return count;
}

// A level for text is read from its own text, so it cannot differ from the file.
static bool build_attempt(pogo_generated *generated, pogo_error *error) {
    pogo_generated_info *info = &generated->info;
    pogo__draft *draft = &generated->draft;
    pogo__array *text = &generated->text;
    discard_attempt(generated);
    if (!pogo__draft_compose(draft, &info->options, generated->controller, error)) {
        return false;
    }
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "seed %" PRIu64, info->options.seed);
    if (!info->options.for_text) {
        generated->level = pogo__draft_to_level(draft, &info->options, name, error);
    } else if (pogo__draft_to_text(draft, text, error)) {
        generated->level = pogo_level_create_from_text(text->items, text->count, name, error);
    }
    if (!generated->level) {
        return false;
    }
    info->level = generated->level;
    info->height = draft->height;
    info->coins = count_coins(generated->level);
    info->beats = draft->beats.items;
    info->beat_count = (int32_t)draft->beats.count;
    return true;
}

// What is wrong with the level, or NULL.
static const char *fault_of(const pogo_check_report *report) {
    if (report->verdict != POGO_VERDICT_SOLVED || report->is_tight) {
        return "had no easy route";
    }
    if (report->coins_reached < report->coins) {
        return "had a coin out of reach";
    }
    if (report->status != POGO_SOLVER_FINISHED || report->trap_count > 0) {
        return "had a place with no sure way out";
    }
    return NULL;
}

static bool grade(pogo_generated_info *info, const pogo_platformer *platformer, pogo_error *error) {
    const pogo_check_options options = {
        .max_states = (uint32_t)info->options.width * STATES_PER_COLUMN,
        .skip_coins = true,
        .difficulty = true,
    };
    pogo_check *check = pogo_check_create(platformer, &options, error);
    const bool is_checked = check != NULL;
    info->window_ticks = is_checked ? pogo_check_describe(check)->window_ticks : 0;
    pogo_check_free(check);
    return is_checked;
}

// Fails only if memory runs out.
static bool prove_attempt(pogo_generated *generated, const char **fault, pogo_error *error) {
    pogo_generated_info *info = &generated->info;
    const pogo_platformer_options rules = {.settings = info->options.settings};
    const pogo_check_options options = {
        .max_states = (uint32_t)info->options.width * STATES_PER_COLUMN,
        .traps = true,
    };
    pogo_platformer *platformer = pogo_platformer_create(generated->level, &rules, error);
    pogo_check *check = platformer ? pogo_check_create(platformer, &options, error) : NULL;
    bool is_checked = check != NULL;
    if (is_checked) {
        *fault = fault_of(pogo_check_describe(check));
        info->ticks = pogo_check_describe(check)->ticks;
    }
    pogo_check_free(check);
    if (is_checked && !*fault && info->options.is_graded) {
        is_checked = grade(info, platformer, error);
    }
    pogo_platformer_free(platformer);
    return is_checked;
}

// By how many ticks the window of a level's hardest leap misses what its difficulty calls for.
static int32_t misfit_of(const pogo_generated_info *info) {
    static const struct {
        int32_t least;
        int32_t most;
    } windows[POGO_GENERATE_MAX_DIFFICULTY] = {
        {26, 30}, {24, 30}, {22, 30}, {18, 28}, {15, 26},
        {12, 23}, {10, 21}, {8, 19},  {6, 16},  {5, 14},
    };
    const int32_t row = info->options.difficulty - 1;
    const int32_t under = windows[row].least - info->window_ticks;
    const int32_t over = info->window_ticks - windows[row].most;
    return info->options.is_graded ? fixed_max(fixed_max(under, over), 0) : 0;
}

// Builds again the attempt that `best` told of.
static bool go_back_to(pogo_generated *generated, const pogo_generated_info *best,
                       pogo_error *error) {
    generated->info = *best;
    return build_attempt(generated, error);
}

static bool find_attempt(pogo_generated *generated, pogo_error *error) {
    pogo_generated_info *info = &generated->info;
    pogo_generated_info best = {0};
    const char *fault = NULL;
    for (int32_t attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
        info->options.attempt = attempt;
        if (!build_attempt(generated, error) || !prove_attempt(generated, &fault, error)) {
            return false;
        }
        if (!fault && misfit_of(info) == 0) {
            return true;
        }
        if (!fault && (best.options.attempt == 0 || misfit_of(info) < misfit_of(&best))) {
            best = *info;
        }
        if (best.options.attempt > 0 && attempt >= UNCOOLED_ATTEMPTS) {
            return go_back_to(generated, &best, error);
        }
    }
    return pogo_error_set(error, POGO_ERROR_LIMIT,
                          "seed %" PRIu64 ": none of %d attempts suited this hero; the last %s. "
                          "Try a narrower level, or settings nearer the defaults",
                          generated->info.options.seed, MOST_ATTEMPTS, fault);
}

pogo_generated *pogo_generated_create(const pogo_generate_options *options, pogo_error *error) {
    pogo_generated *generated = pogo__allocate(1, sizeof *generated, error);
    const bool is_made = generated && settle_options(generated, options, error) &&
                         (generated->info.options.attempt ? build_attempt(generated, error)
                                                          : find_attempt(generated, error));
    if (!is_made) {
        pogo_generated_free(generated);
        return NULL;
    }
    return generated;
}

void pogo_generated_free(pogo_generated *generated) {
    if (generated) {
        discard_attempt(generated);
        pogo_controller_free(generated->controller);
        free(generated);
    }
}

const pogo_generated_info *pogo_generated_describe(const pogo_generated *generated) {
    return &generated->info;
}

const pogo__draft *pogo__generated_draft(const pogo_generated *generated) {
    return &generated->draft;
}

bool pogo_generated_save_text(const pogo_generated *generated, const char *path,
                              pogo_error *error) {
    if (!generated->info.options.for_text) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "%s: a level can be saved as text only if it was generated for_text",
                              path);
    }
    return pogo_disk_write(path, generated->text.items, generated->text.count, error);
}
