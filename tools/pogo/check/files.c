// Goes through the files or the project that `pogo check` was given, and works out the exit status.
#include <stdlib.h>
#include <string.h>

#include "job.h"

static void fail(check_job *job, const pogo_error *error) {
    job->has_bad_input = true;
    if (interruption_status() == 0) {
        report_error(error);
    }
}

static void check_file(check_job *job, const char *path) {
    pogo_error error;
    const char *name = job->flags.level_name;
    pogo_level *level = pogo_level_load(&job->files, path, &(pogo_level_options){name}, &error);
    if (!level) {
        fail(job, &error);
        return;
    }
    job->path = path;
    const bool is_one = name || level_flags_is_world(&job->flags, level);
    const int32_t count = is_one ? 1 : pogo_level_describe(level)->level_count;
    job->has_several |= count > 1;
    job->may_skip = job->has_several;
    for (int32_t i = 0; i < count && !is_called_off(job); i++) {
        check_level(job, is_one ? level_flags_find_start(&job->flags, level)
                                : pogo_level_sibling(level, i));
    }
    pogo_level_free(level);
}

// All come first, since one level's output may have the name of what a later level reads.
static void guard_level(check_job *job, const char *path) {
    if (job->record || job->picture) {
        pogo_files quiet = job->inputs.files;
        quiet.on_warning = NULL;
        file_guard_add_level(&job->inputs, path);
        pogo_error error = {0};
        pogo_project_free(pogo_project_find(&quiet, path, &error));
        overlook(&error);
    }
}

// A mistake in the flags or in a project is told once, and not for each level.
static bool check_paths(check_job *job, const pogo_flag_list *paths, pogo_error *error) {
    job->has_several = paths->count > 1;
    if (!level_flags_prepare(&job->flags, job->has_several, error)) {
        return false;
    }
    for (size_t i = 0; i < paths->count; i++) {
        guard_level(job, paths->items[i]);
    }
    for (size_t i = 0; i < paths->count && !is_called_off(job); i++) {
        if (!level_flags_open_project(&job->flags, &job->inputs.files, paths->items[i], error)) {
            return false;
        }
        check_file(job, paths->items[i]);
    }
    return true;
}

// A walk over a project's sections, of which several may be about one file or one level.
typedef struct tour {
    const char *path; // of `file`
    pogo_level *file; // NULL if it did not load
    uint64_t *seen;   // a hash for each level that has been checked
    size_t seen_count;
} tour;

// A map is the same level whether it was loaded alone or with its Tiled world.
static uint64_t hash_level(const tour *walk, const pogo_level_info *level) {
    pogo_disk_path full;
    const char *path = pogo_disk_full_path(level->path, &full, NULL) ? full.text : level->path;
    const bool is_own_file = pogo_disk_is_same_file(level->path, walk->path);
    return pogo_hash_add(pogo_hash_bytes(0, path, strlen(path)),
                         is_own_file ? (uint64_t)level->index : 0);
}

static bool check_once(check_job *job, tour *walk, const pogo_level *level, pogo_error *error) {
    const char *wanted = job->flags.level_name;
    const uint64_t hash = hash_level(walk, pogo_level_describe(level));
    bool is_due = !wanted || pogo_level_find_sibling(level, wanted) == level ||
                  level_flags_is_world(&job->flags, level);
    for (size_t i = 0; i < walk->seen_count; i++) {
        is_due &= walk->seen[i] != hash;
    }
    if (!is_due) {
        return true;
    }
    uint64_t *seen = realloc(walk->seen, (walk->seen_count + 1) * sizeof *seen);
    if (!seen) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    walk->seen = seen;
    seen[walk->seen_count++] = hash;
    check_level(job, level);
    return true;
}

// A level that has a section to itself is meant to be checked, so it is never skipped.
static bool check_section(check_job *job, tour *walk, const pogo_project_level *section,
                          pogo_error *error) {
    if (!walk->file || strcmp(walk->path, section->path) != 0) {
        pogo_level_free(walk->file);
        walk->path = section->path;
        walk->file = pogo_level_load(&job->files, section->path, NULL, error);
    }
    if (!walk->file) {
        return false;
    }
    job->path = section->path;
    const bool is_world = level_flags_is_world(&job->flags, walk->file);
    const int32_t count = is_world ? 1 : pogo_level_describe(walk->file)->level_count;
    job->may_skip = !section->name && !job->flags.level_name && count > 1;
    job->has_several |= job->may_skip;
    if (is_world) {
        const char *wanted = job->flags.level_name;
        const pogo_level *named = wanted ? pogo_level_find_sibling(walk->file, wanted) : walk->file;
        return !named || check_once(job, walk, level_flags_find_start(&job->flags, named), error);
    }
    if (section->name) {
        const pogo_level *level = pogo_level_find_sibling(walk->file, section->name);
        return level ? check_once(job, walk, level, error)
                     : pogo_error_set(error, POGO_ERROR_NOT_FOUND,
                                      "%s has no level called \"%s\"; `pogo info` lists its levels",
                                      section->path, section->name);
    }
    bool is_sound = true;
    for (int32_t i = 0; is_sound && i < count && !is_called_off(job); i++) {
        is_sound = check_once(job, walk, pogo_level_sibling(walk->file, i), error);
    }
    return is_sound;
}

static bool check_sections(check_job *job, const pogo_project_info *project, pogo_error *error) {
    tour walk = {0};
    for (int32_t i = 0; i < project->level_count && !is_called_off(job); i++) {
        if (!check_section(job, &walk, &project->levels[i], error)) {
            pogo_error_set(error, error->code, "%s:%d: %s", project->path,
                           (int)project->levels[i].line, error->message);
            fail(job, error);
        }
    }
    pogo_level_free(walk.file);
    free(walk.seen);
    return walk.seen_count > 0 || job->has_bad_input || !job->flags.level_name ||
           pogo_error_set(error, POGO_ERROR_NOT_FOUND, "%s: lists no level called \"%s\"",
                          project->path, job->flags.level_name);
}

static bool check_project(check_job *job, pogo_error *error) {
    if (!level_flags_open_project(&job->flags, &job->inputs.files, NULL, error)) {
        return false;
    }
    const pogo_project_info *project = pogo_project_describe(job->flags.project);
    if (project->level_count == 0) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "%s: lists no levels; give each a line such as [level maps/one.tmx]",
                              project->path);
    }
    job->is_of_project = true;
    job->has_several = project->level_count > 1 && !job->flags.level_name;
    for (int32_t i = 0; i < project->level_count; i++) {
        if (i == 0 || strcmp(project->levels[i].path, project->levels[i - 1].path) != 0) {
            guard_level(job, project->levels[i].path);
        }
    }
    return level_flags_prepare(&job->flags, job->has_several, error) &&
           check_sections(job, project, error);
}

static int status_of(const check_job *job) {
    const int32_t *counts = job->verdicts;
    const bool has_failed = counts[POGO_VERDICT_NO_ROUTE] > 0 || job->has_too_hard ||
                            (job->needs_all_coins && job->has_coin_out_of_reach);
    const bool is_undecided = counts[POGO_VERDICT_UNDECIDED] > 0 || job->has_undecided_window ||
                              (job->needs_all_coins && job->has_undecided_coin);
    if (job->has_bad_input || !tell_unfound_names(job)) {
        return POGO_EXIT_BAD_INPUT;
    }
    if (has_failed || is_undecided) {
        return has_failed ? POGO_EXIT_FAILED : POGO_EXIT_UNDECIDED;
    }
    if (counts[POGO_VERDICT_SOLVED] == 0 && job->surveyed == 0) {
        fputs("pogo: every level was skipped; give them a start and an exit, or use --start and "
              "--goal\n",
              stderr);
        return POGO_EXIT_BAD_INPUT;
    }
    return POGO_EXIT_OK;
}

int check_files(check_job *job, const pogo_flag_list *paths) {
    pogo_error error;
    catch_interruptions();
    job->progress = progress_make();
    if (!(paths->count > 0 ? check_paths(job, paths, &error) : check_project(job, &error))) {
        return report_error(&error);
    }
    if (interruption_status() != 0) {
        fputs("pogo: interrupted\n", stderr);
        return interruption_status();
    }
    if (job->watch->has_save) {
        return POGO_EXIT_UNDECIDED;
    }
    print_totals(job);
    fflush(stdout);
    return status_of(job);
}
