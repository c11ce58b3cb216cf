// Checks one level, and writes the files that were asked for.
#include <pogo/system.h>

#include <stdlib.h>

#include "../findings.h"
#include "../replay_note.h"
#include "job.h"

enum {
    MEGABYTE_BITS = 20,
};

static bool on_progress(const pogo_check_report *report, void *user) {
    check_job *job = user;
    const unsigned states = report->states;
    const size_t megabytes = report->memory >> MEGABYTE_BITS;
    if (job->trials > 0) {
        progress_show(&job->progress, "finding the least %s: try %d, %u states, %zu MB",
                      job->least->name, (int)job->trials, states, megabytes);
    } else {
        progress_show(&job->progress, "%s: %u states, %zu MB, %d of %d coins, %d-tick inputs",
                      report->verdict == POGO_VERDICT_SOLVED ? "solved, exploring" : "searching",
                      states, megabytes, (int)report->coins_reached, (int)report->coins,
                      (int)report->hold_ticks);
    }
    return !is_called_off(job) && (job->max_seconds == 0 || pogo_system_seconds() < job->deadline);
}

static void on_trial(float value, pogo_verdict verdict, void *user) {
    (void)value;
    (void)verdict;
    ((check_job *)user)->trials++;
}

static bool find_least(check_job *job, const pogo_level *level, level_result *result,
                       pogo_error *error) {
    pogo_platformer_options rules;
    if (!level_flags_resolve(&job->flags, level, &rules, error)) {
        return false;
    }
    result->least_now = pogo_setting_get(job->least, rules.settings);
    job->trials = 1;
    const pogo_least_options options = {.setting = job->least,
                                        .rules = &rules,
                                        .check = &job->search,
                                        .on_trial = on_trial,
                                        .user = job};
    return pogo_check_least(level, &options, &result->least, error);
}

// Frees `replay`, which is NULL if it could not be made.
static bool write_record(const pogo_platformer *platformer, pogo_replay *replay, const char *path,
                         pogo_error *error) {
    if (replay) {
        pogo_replay_set_note(replay, make_replay_note(platformer).text);
    }
    const bool is_saved = replay && pogo_replay_save(replay, path, error);
    pogo_replay_free(replay);
    return is_saved;
}

static bool write_picture(const pogo_platformer *platformer, const pogo_check *check,
                          const char *title, const char *path, pogo_error *error) {
    pogo_kit *kit = pogo_kit_create(platformer, &(pogo_kit_options){.files = disk_files()}, error);
    const pogo_check_picture_options options = {
        .title = title, .fonts = {disk_files()->on_warning, disk_files()->user}};
    pogo_image *picture = kit ? pogo_check_create_picture(check, kit, &options, error) : NULL;
    const bool is_saved = picture && pogo_image_save(picture, path, error);
    pogo_image_free(picture);
    pogo_kit_free(kit);
    return is_saved;
}

static void fail(check_job *job, const pogo_error *error) {
    job->has_bad_input = true;
    report_error(error);
}

// Two spellings of a new file show as one only when it has been written.
static bool choose_path(const check_job *job, const char *asked, const level_tag *tag,
                        output_path *path, pogo_error *error) {
    return output_path_make(asked, tag, path, error) &&
           file_guard_allows(&job->inputs, path->text, error) &&
           (!file_guard_has(&job->written, path->text) ||
            pogo_error_set(error, POGO_ERROR_ARGUMENT,
                           "%s: it has just been written, and outputs need a file each",
                           path->text));
}

static void note_output(check_job *job, output_path *path, const pogo_error *failure) {
    if (failure) {
        path->text[0] = '\0';
        fail(job, failure);
    } else {
        file_guard_add(&job->written, path->text);
    }
}

// Beside route.replay go route-trap-1.replay and so on.
static void write_lock_records(check_job *job, const pogo_platformer *platformer,
                               const pogo_check *check, level_result *result) {
    const int32_t count = result->report->soft_lock_count;
    pogo_error error;
    result->lock_records = calloc((size_t)count, sizeof *result->lock_records);
    if (!result->lock_records) {
        pogo_error_set(&error, POGO_ERROR_MEMORY, "out of memory");
        fail(job, &error);
    }
    for (int32_t i = 0; result->lock_records && i < count; i++) {
        output_path *path = &result->lock_records[i];
        level_tag tag;
        snprintf(tag.text, sizeof tag.text, "-trap-%d", (int)i + 1);
        const bool is_written =
            choose_path(job, result->record.text, &tag, path, &error) &&
            write_record(platformer, pogo_check_create_lock_replay(check, i, &error), path->text,
                         &error);
        note_output(job, path, is_written ? NULL : &error);
    }
}

// A file that cannot be written costs neither the other file nor the verdict.
static void write_files(check_job *job, const pogo_platformer *platformer, const pogo_check *check,
                        level_result *result) {
    pogo_error error;
    level_tag tag = {""};
    if (job->has_several && !level_tags_add(&job->tags, result->level->name, &tag, &error)) {
        fail(job, &error);
        return;
    }
    if (job->record && result->report->verdict == POGO_VERDICT_SOLVED) {
        const bool is_written = choose_path(job, job->record, &tag, &result->record, &error) &&
                                write_record(platformer, pogo_check_create_replay(check, &error),
                                             result->record.text, &error);
        note_output(job, &result->record, is_written ? NULL : &error);
    }
    if (result->record.text[0] != '\0' && result->report->soft_lock_count > 0) {
        write_lock_records(job, platformer, check, result);
    }
    if (job->picture) {
        const bool is_written = choose_path(job, job->picture, &tag, &result->picture, &error) &&
                                write_picture(platformer, check, result->world ? job->path : NULL,
                                              result->picture.text, &error);
        note_output(job, &result->picture, is_written ? NULL : &error);
    }
}

// A level that nobody gave a start or an exit must not fail a run of several on Pogo's own guess.
// Whoever keeps a project file has been shown the guesses, and relies on the run.
static bool is_only_guessed(const check_job *job, const pogo_platformer_info *meaning) {
    return job->may_skip && !level_flags_project_path(&job->flags) &&
           (meaning->guessed & (1U << POGO_ROLE_START | 1U << POGO_ROLE_EXIT));
}

static void count(check_job *job, const level_result *result) {
    const pogo_check_report *report = result->report;
    const bool is_short =
        report->coins_reached < report->coins && !is_only_guessed(job, result->meaning);
    const bool is_complete = report->status == POGO_SOLVER_FINISHED;
    if (report->is_survey && is_complete) {
        job->surveyed++;
    } else {
        job->verdicts[report->verdict]++;
    }
    job->has_coin_out_of_reach |= is_short && is_complete;
    job->has_too_hard |= report->is_too_hard && is_complete;
    job->has_undecided_window |= report->is_too_hard && !is_complete;
    job->has_undecided_coin |= is_short && !is_complete;
}

static void skip(check_job *job, const pogo_level *level, const pogo_platformer_info *meaning,
                 const char *reason) {
    job->skipped++;
    print_skipped(job, pogo_level_describe(level), meaning, reason);
}

// Looks into what the flags and the verdict call for.
static bool follow_up(check_job *job, const pogo_check *check, level_result *result,
                      pogo_error *error) {
    if (job->search.survey) {
        result->reach = measure_reach(check, result->meaning);
    }
    if (result->report->verdict == POGO_VERDICT_NO_ROUTE && !result->report->is_survey &&
        !try_other_readings(job, result, error)) {
        return false;
    }
    return !job->least || is_called_off(job) ||
           find_least(job, result->meaning->level, result, error);
}

static bool tell(check_job *job, const pogo_platformer *platformer, const pogo_check *check,
                 pogo_error *error) {
    const pogo_platformer_info *meaning = pogo_platformer_describe(platformer);
    pogo_check_summary *summary = pogo_check_summary_create(check, error);
    level_result result = {.level = pogo_level_describe(meaning->level),
                           .meaning = meaning,
                           .world = meaning->room_count > 1 ? platformer : NULL,
                           .report = pogo_check_describe(check),
                           .summary = summary};
    const bool is_done = summary && follow_up(job, check, &result, error);
    progress_erase(&job->progress);
    if (is_done && !job->watch->has_save) {
        if (interruption_status() == 0) {
            write_files(job, platformer, check, &result);
        }
        count(job, &result);
        print_result(job, &result);
    }
    free(result.lock_records);
    pogo_check_summary_free(summary);
    return is_done;
}

static bool answer(check_job *job, const pogo_platformer *platformer, pogo_error *error) {
    const pogo_platformer_info *meaning = pogo_platformer_describe(platformer);
    job->search.on_progress = on_progress;
    job->search.user = job;
    job->trials = 0;
    job->deadline = pogo_system_seconds() + (double)job->max_seconds;
    pogo_check *check = pogo_check_create(platformer, &job->search, error);
    progress_erase(&job->progress);
    bool is_done = check != NULL;
    if (is_done && !job->watch->has_save) {
        const bool is_solved = pogo_check_describe(check)->verdict == POGO_VERDICT_SOLVED;
        const bool was_stopped = pogo_check_describe(check)->status == POGO_SOLVER_CANCELED;
        if (is_solved || was_stopped || job->search.survey || !is_only_guessed(job, meaning)) {
            is_done = tell(job, platformer, check, error);
        } else {
            skip(job, meaning->level, meaning,
                 "its start or exit is a guess, and no route was found; check it alone to see why");
        }
    }
    pogo_check_free(check);
    return is_done;
}

void check_level(check_job *job, const pogo_level *level) {
    pogo_error error;
    uint32_t missing = 0;
    pogo_platformer *platformer = read_level(job, level, &missing, &error);
    const pogo_platformer_info *meaning = platformer ? pogo_platformer_describe(platformer) : NULL;
    if (platformer && job->is_verbose) {
        print_findings(stderr, platformer, job->flags.project);
    }
    if (platformer) {
        warn_of_texts(platformer);
    }
    if (meaning && meaning->total_exits == 0 && !job->search.survey) {
        missing = 1U << POGO_ROLE_EXIT;
    }
    if (!platformer || !answer(job, platformer, &error)) {
        const bool may_skip = job->may_skip && error.code != POGO_ERROR_MEMORY;
        const char *reason = may_skip ? reason_to_skip(job, level, missing) : NULL;
        if (reason) {
            skip(job, level, meaning, reason);
        } else {
            fail(job, &error);
        }
    }
    fflush(stdout);
    pogo_platformer_free(platformer);
}
