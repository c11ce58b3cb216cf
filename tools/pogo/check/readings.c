// Reads a level for the check: as the options say, and in the other ways that it might be meant.
#include <stdlib.h>

#include "job.h"

// The effort that goes into "solved if". Doubts come most important first.
enum {
    MOST_READINGS = 8,
    STATES_A_READING = 250 * 1000,
};

static bool is_of_flag(const check_job *job, const pogo_platformer_options *rules, size_t index) {
    return index >= rules->override_count - job->flags.override_count;
}

// A name has the same address for as long as the flags or the project that gave it.
static bool note_name(check_job *job, given_name name) {
    size_t at = 0;
    while (at < job->name_count && job->names[at].name != name.name) {
        at++;
    }
    if (at < job->name_count) {
        job->names[at].is_found |= name.is_found;
        return true;
    }
    given_name *names = realloc(job->names, (job->name_count + 1) * sizeof *names);
    if (names) {
        job->names = names;
        names[job->name_count++] = name;
    }
    return names != NULL;
}

// Only the whole project shows that one of its names is in no level. If that was to be scenery,
// nothing is lost.
static bool note_names(check_job *job, const pogo_platformer_options *rules) {
    for (size_t i = 0; i < rules->override_count; i++) {
        const pogo_role_override *override = &rules->overrides[i];
        const given_name name = {override->name, is_of_flag(job, rules, i),
                                 rules->overrides_found[i]};
        const bool is_wanted =
            name.is_of_flag || (job->is_of_project && override->role != POGO_ROLE_SCENERY);
        if (override->is_optional && is_wanted && !note_name(job, name)) {
            return false;
        }
    }
    return true;
}

pogo_platformer *read_level(check_job *job, const pogo_level *level, uint32_t *missing,
                            pogo_error *error) {
    pogo_platformer_options rules;
    if (!level_flags_resolve(&job->flags, level, &rules, error)) {
        return NULL;
    }
    rules.missing = missing;
    rules.overrides_found = calloc(rules.override_count + 1, sizeof *rules.overrides_found);
    pogo_platformer *platformer =
        rules.overrides_found ? pogo_platformer_create(level, &rules, error) : NULL;
    if (!rules.overrides_found || !note_names(job, &rules)) {
        pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
        pogo_platformer_free(platformer);
        platformer = NULL;
    }
    free(rules.overrides_found);
    return platformer;
}

bool tell_unfound_names(const check_job *job) {
    bool is_sound = true;
    for (size_t i = 0; i < job->name_count; i++) {
        const given_name *name = &job->names[i];
        if (name->is_found || (!name->is_of_flag && job->flags.level_name)) {
            continue;
        }
        text_buffer text = {0};
        text_add_plainly(&text, name->name);
        fprintf(stderr, "pogo: %snothing in any level is called \"%s\", which %s names\n",
                name->is_of_flag ? "" : "warning: ", text_of(&text),
                name->is_of_flag ? "a flag" : level_flags_project_path(&job->flags));
        text_free(&text);
        is_sound &= !name->is_of_flag;
    }
    return is_sound;
}

// What the level lacks where nothing is guessed.
static uint32_t find_plain_lacks(check_job *job, const pogo_level *level) {
    pogo_platformer_options rules;
    uint32_t missing = 0;
    pogo_error error = {0};
    if (!level_flags_resolve(&job->flags, level, &rules, &error)) {
        overlook(&error);
        return 0;
    }
    rules.conventions = POGO_CONVENTIONS_1;
    rules.missing = &missing;
    pogo_platformer *platformer = pogo_platformer_create(level, &rules, &error);
    overlook(&error);
    if (platformer && pogo_platformer_describe(platformer)->exit_count == 0) {
        missing = 1U << POGO_ROLE_EXIT;
    }
    pogo_platformer_free(platformer);
    return missing;
}

const char *reason_to_skip(check_job *job, const pogo_level *level, uint32_t missing) {
    const bool has_project = level_flags_project_path(&job->flags) != NULL;
    if (!has_project && !(missing & (1U << POGO_ROLE_START | 1U << POGO_ROLE_EXIT))) {
        missing = find_plain_lacks(job, level);
    }
    if (missing & 1U << POGO_ROLE_START) {
        return has_project ? "it has no start; `start =` under its [level] gives it one"
                           : "it has no start; --start NAME or --start X,Y gives it one";
    }
    if (missing & 1U << POGO_ROLE_EXIT) {
        return has_project ? "it has no exit; `goal =` under its [level] gives it one"
                           : "it has no exit; --goal NAME or --goal X,Y gives it one";
    }
    return NULL;
}

// A reading under which the level cannot even be made does not finish it, and is no failure.
static bool try_reading(check_job *job, const pogo_reading *reading, level_result *result,
                        pogo_error *error) {
    pogo_platformer_options rules;
    if (!level_flags_resolve(&job->flags, result->meaning->level, &rules, error)) {
        return false;
    }
    rules.reading = reading;
    const uint32_t allowed = job->search.max_states;
    const pogo_check_options search = {
        .max_states = allowed > 0 && allowed < STATES_A_READING ? allowed : STATES_A_READING,
        .max_memory = job->search.max_memory,
        .skip_coins = true,
        .without = job->search.without,
        .without_count = job->search.without_count,
        .on_progress = job->search.on_progress,
        .user = job->search.user,
    };
    pogo_platformer *platformer = pogo_platformer_create(result->meaning->level, &rules, error);
    pogo_check *check = platformer ? pogo_check_create(platformer, &search, error) : NULL;
    if (check && pogo_check_describe(check)->verdict == POGO_VERDICT_SOLVED) {
        result->solved_if = reading->text;
    }
    const bool has_tried = check || error->code != POGO_ERROR_MEMORY;
    pogo_check_free(check);
    pogo_platformer_free(platformer);
    return has_tried;
}

bool try_other_readings(check_job *job, level_result *result, pogo_error *error) {
    int32_t tried = 0;
    for (int32_t i = 0; i < result->meaning->doubt_count; i++) {
        const pogo_reading *other = result->meaning->doubts[i].other;
        if (result->solved_if || tried == MOST_READINGS || is_called_off(job)) {
            break;
        }
        if (other && !try_reading(job, other, result, error)) {
            return false;
        }
        tried += other != NULL;
    }
    if (!result->solved_if && result->report->is_solved_by_dying) {
        result->solved_if = "he dies";
    }
    return true;
}
