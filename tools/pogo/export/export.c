// `pogo export`: checks what was asked for, and puts it as a request to ports/export.cmake.
#include <ctype.h>
#include <string.h>

#include "../check/console.h"
#include "../new_folder.h"
#include "../new_names.h"
#include "../text_buffer.h"
#include "bundle.h"
#include "work.h"

enum {
    MOST_TITLE_BYTES = 200,
    CARRIED_FONT_SIZE = 12, // as an app loads it
    KIBIBYTE = 1024,
};

typedef enum source_kind {
    SOURCE_CODE,
    SOURCE_PROJECT,
    SOURCE_LEVEL,
} source_kind;

typedef struct export_job {
    const char *game;
    const char *zip;
    int32_t system; // which of SYSTEMS
    const char *target;
    const char *title;
    const char *icon;
    const char *font;
    pogo_flag_list licences;
    bool forbids_rewind;

    source_kind kind;
    pogo_disk_path source; // the whole path of the game's folder, its project or its level
    pogo_disk_path name;   // of that folder or level, which is the title unless one is given
    course course;
    work_folder work;
} export_job;

static const struct {
    const char *name;
    const char *next_step;
} SYSTEMS[] = {
    {"web", "Try it with `pogo serve`, and upload it as it is."},
    {"windows", "Players unzip it and run the .exe."},
    {"linux", "Players unzip it and run the program."},
};

static bool ends_with(const char *text, const char *lower_end) {
    const size_t length = strlen(text);
    const size_t end_length = strlen(lower_end);
    bool is_same = length >= end_length;
    for (size_t i = 0; is_same && i < end_length; i++) {
        is_same = tolower((unsigned char)text[length - end_length + i]) == lower_end[i];
    }
    return is_same;
}

static bool append(pogo_disk_path *folder, const char *name, pogo_error *error) {
    const size_t length = strlen(folder->text);
    const size_t room = sizeof folder->text - length;
    const char *slash = ends_with(folder->text, "/") ? "" : "/";
    return (size_t)snprintf(folder->text + length, room, "%s%s", slash, name) < room ||
           pogo_error_set(error, POGO_ERROR_LIMIT, "the path is too long: %s", name);
}

static bool has_file(pogo_disk_path folder, const char *name) {
    return append(&folder, name, NULL) && pogo_disk_inspect(folder.text).kind == POGO_DISK_FILE;
}

static void take_last_name(pogo_disk_path *name, const char *path) {
    snprintf(name->text, sizeof name->text, "%s", strrchr(path, '/') + 1);
}

static bool find_in_folder(export_job *job, pogo_error *error) {
    take_last_name(&job->name, job->source.text);
    if (has_file(job->source, "CMakeLists.txt")) {
        job->kind = SOURCE_CODE;
        return check_buildable(job->source.text, error);
    }
    job->kind = SOURCE_PROJECT;
    return has_file(job->source, "pogo.ini")
               ? append(&job->source, "pogo.ini", error)
               : pogo_error_set(error, POGO_ERROR_NOT_FOUND,
                                "%s: has no CMakeLists.txt or pogo.ini; name a game's folder, or a "
                                "level in this one",
                                job->game);
}

// A level that is a link finds its pictures beside the link, so only its folder is followed.
static bool find_source(export_job *job, pogo_error *error) {
    if (!pogo_disk_full_path(job->game, &job->source, error)) {
        return false;
    }
    if (pogo_disk_inspect(job->game).kind == POGO_DISK_FOLDER) {
        return find_in_folder(job, error);
    }
    const char *slash = strrchr(job->game, '/');
    const char *file = slash ? slash + 1 : job->game;
    pogo_disk_path folder;
    snprintf(folder.text, sizeof folder.text, "%.*s.", (int)(file - job->game), job->game);
    if (!pogo_disk_full_path(folder.text, &job->source, error)) {
        return false;
    }
    if (strcmp(file, "CMakeLists.txt") == 0) {
        return find_in_folder(job, error);
    }
    job->kind = ends_with(file, ".ini") ? SOURCE_PROJECT : SOURCE_LEVEL;
    take_last_name(&job->name, job->source.text);
    if (job->kind == SOURCE_LEVEL) {
        const char *dot = strrchr(file, '.');
        const size_t length = dot && dot > file ? (size_t)(dot - file) : strlen(file);
        snprintf(job->name.text, sizeof job->name.text, "%.*s", (int)length, file);
    }
    return append(&job->source, file, error);
}

static const char *title_of(const export_job *job) {
    return job->title ? job->title : job->name.text;
}

static bool check_flags(const export_job *job, pogo_error *error) {
    const level_flags *levels = &job->course.flags;
    const char *title = title_of(job);
    if (title[0] == '\0' || strlen(title) > MOST_TITLE_BYTES || !is_plain_text(title)) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "a title must be one line of UTF-8, of 1 to %d bytes; give --title",
                              MOST_TITLE_BYTES);
    }
    if (job->kind != SOURCE_CODE) {
        return !job->target || pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                              "--target is for a game that has a CMakeLists.txt");
    }
    if (job->forbids_rewind) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "--no-rewind is for levels; a game with code sets forbids_rewind in "
                              "its pogo_game");
    }
    return (!levels->level_name && !levels->is_world) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "--level and --world are for levels, and %s is a game with code",
                          job->game);
}

// The name keeps a slip, such as a forgotten -o value, from replacing a source file.
static bool check_output(const export_job *job, pogo_error *error) {
    if (!ends_with(job->zip, ".zip")) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: the output's name must end in .zip",
                              job->zip);
    }
    return pogo_disk_inspect(job->zip).kind != POGO_DISK_FOLDER ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: it is a folder", job->zip);
}

static bool ask_for_file(const export_job *job, const char *name, const char *path,
                         pogo_error *error) {
    pogo_disk_path full;
    return pogo_disk_full_path(path, &full, error) && work_ask(&job->work, name, full.text, error);
}

// It is passed on as a PNG, whatever it was.
static bool ask_for_icon(const export_job *job, pogo_error *error) {
    if (!job->icon) {
        return true;
    }
    const pogo_disk_path copy = work_file(&job->work, "icon.png");
    pogo_image *icon = pogo_image_load(disk_files(), job->icon, error);
    const bool is_asked = icon && pogo_image_save(icon, copy.text, error) &&
                          work_ask(&job->work, "icon", copy.text, error);
    pogo_image_free(icon);
    return is_asked;
}

static bool ask_for_font(const export_job *job, pogo_error *error) {
    if (!job->font) {
        return true;
    }
    const pogo_font_options options = {.size = CARRIED_FONT_SIZE};
    pogo_font *font = pogo_font_load(disk_files(), job->font, &options, error);
    const bool is_asked = font && ask_for_file(job, "font", job->font, error);
    pogo_font_free(font);
    return is_asked;
}

static bool ask_for_licences(const export_job *job, pogo_error *error) {
    bool is_asked = true;
    for (size_t i = 0; is_asked && i < job->licences.count; i++) {
        char name[sizeof "licence18446744073709551615"];
        snprintf(name, sizeof name, "licence%zu", i);
        is_asked = ask_for_file(job, name, job->licences.items[i], error);
    }
    return is_asked;
}

static void print_plan(const pogo_kit_game *plan) {
    for (int32_t i = 0; i < plan->level_count; i++) {
        const pogo_kit_level *level = &plan->levels[i];
        printf("%s %d: %s\n", level->is_world ? "World" : "Level", (int)i + 1, level->name);
    }
    for (size_t i = 0; i < plan->kit.files->embedded_count; i++) {
        text_buffer path = {0};
        text_add_plainly(&path, plan->kit.files->embedded[i].path);
        printf("  with %s\n", text_of(&path));
        text_free(&path);
    }
}

static bool ask_for_levels(export_job *job, pogo_error *error) {
    if (job->kind == SOURCE_CODE) {
        return true;
    }
    bundle made = {0};
    bool is_asked =
        course_read(&job->course, job->source.text, job->kind == SOURCE_PROJECT, error) &&
        file_guard_allows(&job->course.inputs, job->zip, error) &&
        bundle_make(&made, &job->course, error);
    if (is_asked) {
        made.plan.game.title = title_of(job);
        made.plan.game.forbids_rewind = job->forbids_rewind;
        print_plan(&made.plan);
        is_asked = write_plan(&made.plan, work_file(&job->work, "levels.c").text, error) &&
                   write_texts(&made.plan, work_file(&job->work, "levels.txt").text, error) &&
                   work_ask(&job->work, "program", name_game(title_of(job), "").program, error);
    }
    bundle_free(&made);
    return is_asked;
}

static bool ask(export_job *job, pogo_error *error) {
    const work_folder *work = &job->work;
    return work_ask(work, "for", SYSTEMS[job->system].name, error) &&
           work_ask(work, "source", job->source.text, error) &&
           work_ask(work, "target", job->target, error) &&
           work_ask(work, "title", job->title, error) &&
           work_ask(work, "fallback_title", job->name.text, error) && ask_for_icon(job, error) &&
           ask_for_font(job, error) && ask_for_licences(job, error) && ask_for_levels(job, error);
}

static bool export_game(export_job *job, pogo_error *error) {
    if (!work_is_possible(error) || !find_source(job, error) || !check_flags(job, error) ||
        !check_output(job, error) || !work_make(&job->work, job->zip, error)) {
        return false;
    }
    const bool is_made = ask(job, error) && work_build(&job->work, job->zip, error);
    work_remove(&job->work);
    if (is_made) {
        printf("Wrote %s (%zu KiB). %s\n", job->zip,
               (size_t)(pogo_disk_inspect(job->zip).size / KIBIBYTE),
               SYSTEMS[job->system].next_step);
    }
    return is_made;
}

static int parse_and_export(export_job *job, int argc, char **argv) {
    level_flags *levels = &job->course.flags;
    const pogo_flag flags[] = {
        {"GAME", .help = "a game's folder, or a level, a world or a pogo.ini", .text = &job->game,
         .required = true},
        {"--for", .value = "web|windows|linux", .help = "where it is to run",
         .choice = &job->system, .required = true},
        {"--output", 'o', "OUT.zip", "the zip to write", .text = &job->zip, .required = true},
        {"--title", .value = "TEXT", .help = "instead of the folder's or the level's name",
         .text = &job->title},
        {"--icon", .value = "FILE", .help = "a square picture, best 256 pixels wide",
         .text = &job->icon},
        {"--font", .value = "FILE", .help = "carry all of it, and not part of a system font",
         .text = &job->font},
        {"--licence", .value = "FILE", .help = "add it to licences.txt; may be repeated",
         .list = &job->licences},
        {"--target", .value = "NAME", .help = "which of a CMake project's programs is the game",
         .text = &job->target},
        {"--level", .value = "NAME", .help = "only this level of the file",
         .text = &levels->level_name},
        {"--world", .help = "the file's levels are the rooms of one game",
         .given = &levels->is_world},
        {"--no-rewind", .help = "players of the levels cannot rewind",
         .given = &job->forbids_rewind},
        {0},
    };
    const pogo_command command = {
        .name = "pogo export",
        .about =
            "Builds a game into a zip that is ready to upload. Levels need no code: they get a\n"
            "title, pause, saved progress and an ending. The first export for a target builds\n"
            "Pogo's libraries, which takes some minutes.",
        .flags = flags};
    int status = POGO_EXIT_OK;
    if (!parse_flags(&command, argc, argv, &status)) {
        return status;
    }
    catch_interruptions();
    pogo_error error;
    if (!export_game(job, &error)) {
        fflush(stdout);
        status = report_error(&error);
        return interruption_status() != 0 ? interruption_status() : status;
    }
    return status;
}

int run_export(int argc, char **argv) {
    export_job job = {0};
    course_init(&job.course);
    const int status = parse_and_export(&job, argc, argv);
    course_free(&job.course);
    pogo_flag_list_free(&job.licences);
    return status;
}
