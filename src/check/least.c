// Finds the smallest value of a setting that still finishes a level.
#include <pogo/check.h>

#include <math.h>

enum {
    STEPS_A_UNIT = 100, // values are whole hundredths
    QUICK_STATES = 60000,
};

// The search works in whole steps of the setting.
typedef struct bisection {
    const pogo_level *level;
    const pogo_least_options *options;
    float steps_a_unit;
    int32_t failed;  // the highest value known not to work, or one below the least allowed
    int32_t refuted; // the same, not counting quick trials that ran out
    int32_t solved;  // the lowest known to work, or one above the most allowed
    bool is_quick;   // trials get a small budget, and one that runs out counts as failed for now
    bool is_certain;
    bool is_canceled;
} bisection;

static pogo_controller_settings first_settings(const pogo_least_options *options) {
    const pogo_platformer_options *rules = options->rules;
    return rules && rules->settings ? *rules->settings : pogo_controller_defaults();
}

static bool run_check(const bisection *search, float value, pogo_check_report *report,
                      pogo_error *error) {
    const pogo_least_options *options = search->options;
    pogo_controller_settings settings = first_settings(options);
    if (!pogo_setting_set(options->setting, &settings, value, error)) {
        return false;
    }
    pogo_platformer_options rules = options->rules ? *options->rules : (pogo_platformer_options){0};
    rules.settings = &settings;
    pogo_check_options verdict_only = options->check ? *options->check : (pogo_check_options){0};
    if (search->is_quick &&
        (verdict_only.max_states == 0 || verdict_only.max_states > QUICK_STATES)) {
        verdict_only.max_states = QUICK_STATES;
    }
    verdict_only.skip_coins = true;
    verdict_only.whole_area = verdict_only.traps = verdict_only.difficulty = false;
    verdict_only.min_window = 0;

    pogo_platformer *platformer = pogo_platformer_create(search->level, &rules, error);
    pogo_check *check = platformer ? pogo_check_create(platformer, &verdict_only, error) : NULL;
    if (check) {
        *report = *pogo_check_describe(check);
    }
    const bool has_run = check != NULL;
    pogo_check_free(check);
    pogo_platformer_free(platformer);
    return has_run;
}

static bool try_value(bisection *search, int32_t steps, pogo_error *error) {
    const float value = (float)steps / search->steps_a_unit;
    pogo_check_report report;
    if (!run_check(search, value, &report, error)) {
        return false;
    }
    *(report.verdict == POGO_VERDICT_SOLVED ? &search->solved : &search->failed) = steps;
    const bool is_final = report.verdict != POGO_VERDICT_UNDECIDED || !search->is_quick;
    if (is_final && report.verdict != POGO_VERDICT_SOLVED) {
        search->refuted = steps;
        search->is_certain &= report.verdict == POGO_VERDICT_NO_ROUTE;
    }
    search->is_canceled = report.status == POGO_SOLVER_CANCELED;
    if (is_final && search->options->on_trial) {
        search->options->on_trial(value, report.verdict, search->options->user);
    }
    return true;
}

// Until some value works it doubles, since the most that is allowed is far beyond any real use.
static bool halve(bisection *search, int32_t first, int32_t highest, pogo_error *error) {
    for (int32_t next = first; search->solved - search->failed > 1 && !search->is_canceled;) {
        if (!try_value(search, next, error)) {
            return false;
        }
        const int32_t doubled = 2 * search->failed + 1 < highest ? 2 * search->failed + 1 : highest;
        next = search->solved > highest ? doubled : (search->failed + search->solved) / 2;
    }
    return true;
}

// Proving that a value fails is the slow part. So quick trials come near the answer from above,
// and full ones then step down from there, in growing strides.
static bool confirm(bisection *search, int32_t highest, pogo_error *error) {
    search->is_quick = false;
    search->failed = search->refuted;
    const int32_t known = search->failed;
    for (int32_t stride = 1;
         search->failed == known && search->solved - stride > known && !search->is_canceled;
         stride *= 2) {
        if (!try_value(search, search->solved - stride, error)) {
            return false;
        }
    }
    return halve(search, (search->failed + search->solved) / 2, highest, error);
}

bool pogo_check_least(const pogo_level *level, const pogo_least_options *options, pogo_least *least,
                      pogo_error *error) {
    const pogo_setting *setting = options->setting;
    const float scale = setting->type == POGO_SETTING_NUMBER ? STEPS_A_UNIT : 1;
    const int32_t lowest = (int32_t)ceilf(setting->least * scale);
    const int32_t highest = (int32_t)floorf(setting->most * scale);
    bisection search = {.level = level,
                        .options = options,
                        .steps_a_unit = scale,
                        .failed = lowest - 1,
                        .refuted = lowest - 1,
                        .solved = highest + 1,
                        .is_quick = true,
                        .is_certain = true};
    const pogo_controller_settings settings = first_settings(options);
    const int32_t first = (int32_t)pogo_clamp(
        pogo_round(pogo_setting_get(setting, &settings) * scale), (float)lowest, (float)highest);
    if (!halve(&search, first, highest, error) || !confirm(&search, highest, error)) {
        return false;
    }
    const bool is_certain = search.is_certain && !search.is_canceled;
    const pogo_verdict otherwise = is_certain ? POGO_VERDICT_NO_ROUTE : POGO_VERDICT_UNDECIDED;
    const bool is_solved = search.solved <= highest;
    *least = (pogo_least){is_solved ? POGO_VERDICT_SOLVED : otherwise,
                          is_solved ? (float)search.solved / scale : 0, is_certain};
    return true;
}
