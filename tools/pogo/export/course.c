// Chooses the levels as `pogo check` does, and reads each once to learn which files it needs.
#include "course.h"

#include <stdlib.h>
#include <string.h>

#include "../music.h"
#include "../text_buffer.h"

enum {
    MOST_LEVELS = 1000,
};

void course_init(course *found) {
    *found = (course){0};
    level_flags_init(&found->flags);
    file_guard_init(&found->inputs);
}

static void free_text(const char *text) {
    free((void *)(uintptr_t)text);
}

void course_free(course *found) {
    for (int32_t i = 0; i < found->level_count; i++) {
        free_text(found->levels[i].path);
        free_text(found->levels[i].name);
    }
    free(found->levels);
    file_guard_free(&found->inputs);
    level_flags_free(&found->flags);
}

static bool has_level(const course *found, const char *path, int32_t index) {
    for (int32_t i = 0; i < found->level_count; i++) {
        if (found->levels[i].index == index && strcmp(found->levels[i].path, path) == 0) {
            return true;
        }
    }
    return false;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return pogo_hash_bytes(hash, text, strlen(text));
}

// Of the file's name, and of the level's name unless it is a world.
static uint64_t id_of(const course *found, const char *path, const char *name) {
    const char *file = strrchr(path, '/') + 1;
    uint64_t id = hash_text(hash_text(0, file), name);
    for (int32_t i = 0; i < found->level_count; i++) {
        id += found->levels[i].id == id; // two folders have files of one name
    }
    return id;
}

// "first_steps" reads better as "first steps".
static void add_menu_name(text_buffer *text, const char *name, size_t length) {
    char plain[POGO_REPLAY_NOTE_SIZE];
    snprintf(plain, sizeof plain, "%.*s", (int)length, name);
    for (char *at = strchr(plain, '_'); at; at = strchr(at, '_')) {
        *at = ' ';
    }
    text_add_plainly(text, plain);
    text_add(text, "%s", "");
}

static bool keep(course *found, const char *path, const pogo_platformer_info *played,
                 pogo_error *error) {
    if (found->level_count == MOST_LEVELS) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "a game may have up to %d levels",
                              MOST_LEVELS);
    }
    const pogo_level_info *level = pogo_level_describe(played->level);
    const bool is_world = level_flags_is_world(&found->flags, played->level);
    const char *title = is_world ? strrchr(path, '/') + 1 : level->name;
    text_buffer own_path = {0};
    text_buffer name = {0};
    text_add(&own_path, "%s", path);
    add_menu_name(&name, title, is_world ? strcspn(title, ".") : strlen(title));
    pogo_kit_level *levels =
        realloc(found->levels, ((size_t)found->level_count + 1) * sizeof *levels);
    found->levels = levels ? levels : found->levels;
    if (!levels || !check_no_shortage(NULL)) {
        text_free(&own_path);
        text_free(&name);
        return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    const uint64_t id = id_of(found, path, is_world ? "" : level->name);
    levels[found->level_count++] = (pogo_kit_level){.path = own_path.data,
                                                    .index = level->index,
                                                    .is_world = is_world,
                                                    .name = name.data,
                                                    .id = id};
    return true;
}

static void tell(const char *before, const pogo_level *level, const char *after) {
    text_buffer name = {0};
    text_add_plainly(&name, pogo_level_describe(level)->name);
    printf("%s %s%s\n", before, text_of(&name), after);
    text_free(&name);
}

// The tune that a room's `music` property names as a file. One that is missing is left out.
static void seek_music(course *found, const char *path, const pogo_platformer *platformer) {
    for (int32_t i = 0; pogo_platformer_room(platformer, i); i++) {
        const pogo_platformer *room = pogo_platformer_room(platformer, i);
        const pogo_property *music = music_of_room(room);
        if (!music || music->type != POGO_PROPERTY_FILE) {
            continue;
        }
        pogo_error error = {0};
        pogo_sound *sound =
            pogo_sound_load(&found->inputs.files, music_path(music, path, "").text, &error);
        overlook(&error);
        if (!sound) {
            tell("warning: the music of", pogo_platformer_describe(room)->level,
                 " cannot be loaded, so the game goes without it");
        }
        pogo_sound_free(sound);
    }
}

// One of many in a file is often a title screen or a sketch, so if `may_skip` it may be left out.
static bool add_level(course *found, const char *path, const pogo_level *level, bool may_skip,
                      pogo_error *error) {
    pogo_platformer_options rules;
    if (has_level(found, path, pogo_level_describe(level)->index)) {
        return true;
    }
    if (!level_flags_resolve(&found->flags, level, &rules, error)) {
        return false;
    }
    uint32_t missing = 0;
    rules.missing = &missing;
    pogo_platformer *platformer = pogo_platformer_create(level, &rules, error);
    const pogo_platformer_info *played = platformer ? pogo_platformer_describe(platformer) : NULL;
    const bool has_no_exit = played && played->total_exits == 0;
    bool is_sound = true;
    if (may_skip && (missing != 0 || has_no_exit)) {
        tell("Leaving out", level,
             has_no_exit ? ": it has no exit" : ": it lacks ground or a start");
    } else {
        is_sound = played && keep(found, path, played, error);
        if (is_sound) {
            seek_music(found, path, platformer);
        }
    }
    if (has_no_exit && !may_skip) {
        tell("warning:", level, " has no exit, so no player can finish it or go past it");
    }
    pogo_platformer_free(platformer);
    return is_sound;
}

// `name` is that of the one level to take, or NULL for all.
static bool add_file(course *found, const char *path, const char *name, pogo_error *error) {
    const pogo_files *files = &found->inputs.files;
    pogo_level *file = pogo_level_load(files, path, &(pogo_level_options){.name = name}, error);
    if (!file) {
        return false;
    }
    seek_level_images(files, file);
    const int32_t count = pogo_level_describe(file)->level_count;
    bool is_sound = true;
    if (level_flags_is_world(&found->flags, file)) {
        const bool is_known =
            found->level_count > 0 && strcmp(found->levels[found->level_count - 1].path, path) == 0;
        is_sound = is_known || add_level(found, path, level_flags_find_start(&found->flags, file),
                                         false, error);
    } else if (name) {
        is_sound = add_level(found, path, file, false, error);
    } else {
        for (int32_t i = 0; is_sound && i < count; i++) {
            is_sound = add_level(found, path, pogo_level_sibling(file, i), count > 1, error);
        }
    }
    pogo_level_free(file);
    return is_sound;
}

static bool add_sections(course *found, pogo_error *error) {
    const pogo_project_info *project = pogo_project_describe(found->flags.project);
    for (int32_t i = 0; i < project->level_count; i++) {
        const pogo_project_level *section = &project->levels[i];
        if (!add_file(found, section->path, section->name, error)) {
            return pogo_error_set(error, error->code, "%s:%d: %s", project->path,
                                  (int)section->line, error->message);
        }
    }
    return project->level_count > 0 ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s: lists no levels; give each a line such as [level maps/one.tmx]",
                          project->path);
}

static bool read_tables(course *found, const char *path, pogo_error *error) {
    found->home = level_flags_home(&found->flags, path);
    pogo_files files = found->inputs.files;
    files.folder = found->home.text;
    pogo_translation *tables = pogo_translation_load(&files, "lang", NULL, error);
    pogo_translation_free(tables);
    return tables != NULL;
}

bool course_read(course *found, const char *path, bool is_project, pogo_error *error) {
    level_flags *flags = &found->flags;
    if (is_project && flags->level_name) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "--level picks from a file of levels, and %s is a project", path);
    }
    flags->project_path = is_project ? path : NULL;
    if (!level_flags_prepare(flags, false, error) ||
        !level_flags_open_project(flags, &found->inputs.files, path, error) ||
        !(is_project ? add_sections(found, error)
                     : add_file(found, path, flags->level_name, error)) ||
        !read_tables(found, path, error)) {
        return false;
    }
    return found->level_count > 0 ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s: no level has ground, a start and an exit; `pogo check` tells what "
                          "each lacks, and --level NAME takes one that has no exit",
                          path);
}
