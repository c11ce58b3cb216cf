// `pogo init`: reads a game's levels, and writes a project file for them in the working folder.
#include <stdio.h>
#include <string.h>

#include "../findings.h"
#include "draft.h"

static const char file_name[] = "pogo.ini";

typedef struct init_job {
    level_flags flags;
    draft file;
    int32_t lacking_count; // of levels that cannot be checked as they are
} init_job;

// A full path into this folder, as dropping a file on a terminal gives, would suit one machine.
static pogo_disk_path shorten(const char *path) {
    pogo_disk_path copy;
    snprintf(copy.text, sizeof copy.text, "%s", path);
    size_t start = 0;
    for (char *at = strpbrk(copy.text, "/\\"); at; at = strpbrk(at + 1, "/\\")) {
        *at = '\0';
        if (at > copy.text && pogo_disk_is_same_file(copy.text, ".")) {
            start = (size_t)(at + 1 - copy.text);
        }
        *at = '/';
    }
    memmove(copy.text, copy.text + start, strlen(copy.text + start) + 1);
    return copy;
}

static void add_lacks(text_buffer *own, uint32_t missing) {
    if (missing & 1U << POGO_ROLE_START) {
        text_add(own, ";start = X,Y  # a tile, or a name\n");
    }
    if (missing & 1U << POGO_ROLE_EXIT) {
        text_add(own, ";goal = right  # or another edge, a name, or a tile as X,Y\n");
    }
}

// A level that cannot be read yet is what the file is for, so only a want of memory fails.
static bool read_level(init_job *job, const pogo_level *level, text_buffer *own,
                       pogo_error *error) {
    pogo_platformer_options rules;
    uint32_t missing = 0;
    if (!level_flags_resolve(&job->flags, level, &rules, error)) {
        return false;
    }
    rules.missing = &missing;
    rules.advice = (pogo_advice){.no_ground = "give NAME = solid under [names]"};
    pogo_platformer *platformer = pogo_platformer_create(level, &rules, error);
    const pogo_platformer_info *meaning = platformer ? pogo_platformer_describe(platformer) : NULL;
    if (!meaning) {
        add_remark(own, "To settle: ", error->message);
    } else if (meaning->total_exits == 0) {
        add_remark(own, "To settle: ", "it has no exit; `pogo check --survey` shows where he gets");
        missing = 1U << POGO_ROLE_EXIT;
        job->file.lacks_goal = true;
    }
    add_lacks(own, missing);
    job->lacking_count += own->length > 0;
    job->file.level_count++;
    for (int32_t i = 0; platformer && room_info(platformer, i); i++) {
        draft_add_reading(&job->file, room_info(platformer, i), own);
    }
    pogo_platformer_free(platformer);
    return meaning || error->code != POGO_ERROR_MEMORY;
}

// One of a file's several levels has a section only if there is something to say in it.
static bool add_level(init_job *job, const pogo_level *level, const char *path, bool is_alone,
                      pogo_error *error) {
    text_buffer own = {0};
    bool is_added = read_level(job, level, &own, error);
    if (is_added && !is_alone && own.length > 0) {
        is_added = draft_begin_level(&job->file, path, pogo_level_describe(level)->name, error);
    }
    text_add(&job->file.levels, "%s", text_of(&own));
    text_free(&own);
    return is_added;
}

static bool add_file(init_job *job, const char *given, pogo_error *error) {
    const char *name = job->flags.level_name;
    const pogo_disk_path path = shorten(given);
    pogo_level *level =
        pogo_level_load(disk_files(), path.text, &(pogo_level_options){name}, error);
    bool is_added = level && draft_begin_level(&job->file, path.text, name, error);
    if (is_added && (job->flags.is_world || job->flags.is_no_world)) {
        text_add(&job->file.levels, "world = %s\n", job->flags.is_world ? "true" : "false");
    }
    const bool is_one = !level || name || level_flags_is_world(&job->flags, level);
    const int32_t count = is_one ? 1 : pogo_level_describe(level)->level_count;
    for (int32_t i = 0; is_added && i < count; i++) {
        is_added = add_level(
            job, is_one ? level_flags_find_start(&job->flags, level) : pogo_level_sibling(level, i),
            path.text, count == 1, error);
    }
    pogo_level_free(level);
    return is_added;
}

// Also in another letter case, since that is the same file on Windows.
static bool check_absent(pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(NULL, file_name, error);
    const bool is_absent = !bytes.data && error->code == POGO_ERROR_NOT_FOUND;
    pogo_bytes_free(&bytes);
    return is_absent || pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                       "%s: is there already, and was left as it is; add to it, or "
                                       "move it away to start afresh",
                                       file_name);
}

static bool write_file(const draft *file, pogo_error *error) {
    text_buffer text = draft_compose(file);
    pogo_project *project =
        check_no_shortage(error)
            ? pogo_project_create_from_text(text.data, text.length, file_name, error)
            : NULL;
    if (!project && error->code != POGO_ERROR_MEMORY) {
        pogo_error_set(error, error->code, "nothing was written, since it would not read back: %s",
                       error->message);
    }
    const bool is_written =
        project && check_absent(error) && pogo_disk_write(file_name, text.data, text.length, error);
    pogo_project_free(project);
    text_free(&text);
    return is_written;
}

static void warn_if_apart(const char *path) {
    pogo_error error = {0};
    pogo_project *project = pogo_project_find(NULL, path, &error);
    overlook(&error);
    if (!project || !pogo_disk_is_same_file(pogo_project_describe(project)->path, file_name)) {
        fprintf(stderr,
                "pogo: warning: %s will not find this %s by itself; name it with --project\n", path,
                file_name);
    }
    pogo_project_free(project);
}

static void print_count(int32_t count, const char *one, const char *several) {
    if (count > 0) {
        printf("  %d %s\n", (int)count, count == 1 ? one : several);
    }
}

static void print_summary(const init_job *job) {
    const draft *file = &job->file;
    printf("Wrote %s for %d level%s.\n", file_name, (int)file->level_count,
           file->level_count == 1 ? "" : "s");
    print_count(job->lacking_count, "level cannot be checked yet: see \"To settle\"",
                "levels cannot be checked yet: see \"To settle\"");
    print_count(file->doubt_count, "doubt: see \"Doubt\"", "doubts: see \"Doubt\"");
    print_count(file->unread_count, "name was not understood: see [names]",
                "names were not understood: see [names]");
    printf("Open it%s, then run `pogo check`.\n",
           file->given[SECTION_HERO].length > 0 ? "" : " and give your hero's numbers");
}

static bool make_project(init_job *job, const pogo_flag_list *paths, pogo_error *error) {
    bool is_read =
        check_absent(error) && level_flags_prepare(&job->flags, paths->count > 1, error) &&
        level_flags_take_project(&job->flags, disk_files(),
                                 pogo_project_create_from_text(NULL, 0, NULL, error), error) &&
        draft_add_flags(&job->file, &job->flags, error);
    for (size_t i = 0; is_read && i < paths->count; i++) {
        is_read = add_file(job, paths->items[i], error);
    }
    if (!is_read || !write_file(&job->file, error)) {
        return false;
    }
    for (size_t i = 0; i < paths->count; i++) {
        warn_if_apart(paths->items[i]);
    }
    print_summary(job);
    return true;
}

int run_init(int argc, char **argv) {
    init_job job = {0};
    pogo_flag_list paths = {0};
    level_flags_init(&job.flags);
    const pogo_flag flags[] = {
        {"LEVEL", .help = "the game's Tiled maps, LDtk projects or text levels", .list = &paths,
         .required = true},
        {.include = job.flags.meaning},
        {0},
    };
    const pogo_command command = {
        .name = "pogo init",
        .about =
            "Writes pogo.ini in this folder, which should be the game's top one. It lists the\n"
            "levels, keeps what the flags say, and has each doubt as a comment to settle.",
        .flags = flags};
    int status = POGO_EXIT_OK;
    pogo_error error;
    if (parse_flags(&command, argc, argv, &status) && !make_project(&job, &paths, &error)) {
        status = report_error(&error);
    }
    draft_free(&job.file);
    level_flags_free(&job.flags);
    pogo_flag_list_free(&paths);
    return status;
}
