// Checks one level, and writes the files that were asked for.
#include <string.h>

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
    return interruption_status() == 0;
}

static void on_trial(float value, pogo_verdict verdict, void *user) {
    (void)value;
    (void)verdict;
    ((check_job *)user)->trials++;
}

static bool find_least(check_job *job, const pogo_level *level, level_result *result,
                       pogo_error *error) {
    pogo_platformer_options rules;
    if (!level_flags_resolve(&job->flags, disk_files(), level, &rules, error)) {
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

static bool write_record(const pogo_platformer *platformer, const pogo_check *check,
                         const char *path, pogo_error *error) {
    pogo_replay *replay = pogo_check_create_replay(check, error);
    if (replay) {
        pogo_replay_set_note(replay, make_replay_note(platformer).text);
    }
    const bool is_saved = replay && pogo_replay_save(replay, path, error);
    pogo_replay_free(replay);
    return is_saved;
}

static bool write_picture(const pogo_platformer *platformer, const pogo_check *check,
                          const char *path, pogo_error *error) {
    pogo_kit *kit = pogo_kit_create(platformer, &(pogo_kit_options){.files = disk_files()}, error);
    const pogo_check_picture_options options = {
        .fonts = {disk_files()->on_warning, disk_files()->user}};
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
                                write_record(platformer, check, result->record.text, &error);
        note_output(job, &result->record, is_written ? NULL : &error);
    }
    if (job->picture) {
        const bool is_written = choose_path(job, job->picture, &tag, &result->picture, &error) &&
                                write_picture(platformer, check, result->picture.text, &error);
        note_output(job, &result->picture, is_written ? NULL : &error);
    }
}

static void count(check_job *job, const pogo_check_report *report) {
    const bool is_short = report->coins_reached < report->coins;
    const bool is_complete = report->status == POGO_SOLVER_FINISHED;
    job->verdicts[report->verdict]++;
    job->has_coin_out_of_reach |= is_short && is_complete;
    job->has_undecided_coin |= is_short && !is_complete;
}

static bool answer(check_job *job, const pogo_platformer *platformer, pogo_error *error) {
    const pogo_level *level = pogo_platformer_describe(platformer)->level;
    level_result result = {.level = pogo_level_describe(level)};
    job->search.on_progress = on_progress;
    job->search.user = job;
    job->trials = 0;
    pogo_check *check = pogo_check_create(platformer, &job->search, error);
    pogo_check_summary *summary = check ? pogo_check_summary_create(check, error) : NULL;
    const bool is_done = summary && (!job->least || interruption_status() != 0 ||
                                     find_least(job, level, &result, error));
    progress_erase(&job->progress);
    if (is_done && interruption_status() == 0) {
        result.report = pogo_check_describe(check);
        result.summary = summary;
        write_files(job, platformer, check, &result);
        count(job, result.report);
        print_result(job, &result);
    }
    pogo_check_summary_free(summary);
    pogo_check_free(check);
    return is_done;
}

// Why a level that failed may be skipped, or NULL. Whatever is missing from a level has one error
// code, so only the message tells a start or an exit from the rest.
static const char *reason_to_skip(const pogo_error *error) {
    static const char no_start[] = "it has no start; --start NAME or --start X,Y gives it one";
    static const char no_exit[] = "it has no exit; --goal NAME or --goal X,Y gives it one";
    if (error->code != POGO_ERROR_NOT_FOUND) {
        return NULL;
    }
    if (strstr(error->message, "--start NAME") || strstr(error->message, "given as start")) {
        return no_start;
    }
    if (strstr(error->message, "--goal NAME") || strstr(error->message, "given as exit")) {
        return no_exit;
    }
    return NULL;
}

void check_level(check_job *job, const pogo_level *level) {
    pogo_error error;
    pogo_platformer *platformer =
        level_flags_create_platformer(&job->flags, disk_files(), level, &error);
    if (platformer && job->is_verbose) {
        print_findings(stderr, platformer);
    }
    if (!platformer || !answer(job, platformer, &error)) {
        const char *reason = job->has_several ? reason_to_skip(&error) : NULL;
        if (reason) {
            job->skipped++;
            print_skipped(job, pogo_level_describe(level), reason);
        } else {
            fail(job, &error);
        }
    }
    fflush(stdout);
    pogo_platformer_free(platformer);
}
