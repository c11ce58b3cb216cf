// Makes and frees a project, and adds to its hero.
#include "meaning/project.h"

#include <stdio.h>
#include <string.h>

#include "core/encoding.h"
#include "meaning/ini.h"

enum {
    MAX_TEXT_SIZE = 1 << 20,
};

const char *pogo__project_name_of(const pogo_project *project) {
    return project->info.path ? project->info.path : "project";
}

bool pogo__project_fail(const char *place, pogo__span line, const pogo_error *cause,
                        pogo_error *error) {
    const bool is_mistyped =
        cause->code == POGO_ERROR_ARGUMENT || cause->code == POGO_ERROR_NOT_FOUND;
    pogo_error_set(error, is_mistyped ? POGO_ERROR_FORMAT : cause->code, "%s: %s", place,
                   cause->message);
    return pogo__explain_text(line, error);
}

static bool check_text(pogo__span text, const char *source, pogo_error *error) {
    if (text.length > MAX_TEXT_SIZE) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "%s: is past the limit of %d MiB", source,
                              MAX_TEXT_SIZE >> 20);
    }
    return pogo__check_not_utf16(text, source, error) &&
           (!memchr(text.start, 0, text.length) ||
            pogo_error_set(error, POGO_ERROR_FORMAT, "%s: not UTF-8 text: it has a zero byte",
                           source));
}

pogo_project *pogo_project_create_from_text(const char *text, size_t size, const char *path,
                                            pogo_error *error) {
    pogo_project *project = pogo__allocate(1, sizeof *project, error);
    if (!project) {
        return NULL;
    }
    // A file with no version is of the first conventions that had such files.
    project->info.conventions = POGO_CONVENTIONS_2;
    project->frame_rate = USUAL_FRAME_RATE;
    project->info.path = path ? pogo__arena_copy(&project->texts, path, strlen(path), error) : NULL;
    const pogo__span content = {text ? text : "", size};
    const char *name = pogo__project_name_of(project);
    // A name in another encoding would match nothing, and say nothing.
    if ((path && !project->info.path) || !check_text(content, name, error) ||
        !pogo__check_utf8(content, name, error) || !pogo__project_read(project, content, error)) {
        pogo_project_free(project);
        return NULL;
    }
    project->info.levels = project->levels.items;
    project->info.level_count = (int32_t)project->levels.count;
    return project;
}

void pogo_project_free(pogo_project *project) {
    if (!project) {
        return;
    }
    pogo__array_free(&project->view.applies);
    pogo__array_free(&project->view.hero);
    pogo__array_free(&project->view.overrides);
    pogo__array_free(&project->view.route_fields);
    pogo__array_free(&project->levels);
    pogo__array_free(&project->names);
    pogo__array_free(&project->route_fields);
    pogo__array_free(&project->hero);
    pogo__array_free(&project->worlds);
    pogo__arena_free(&project->texts);
    free(project);
}

const pogo_project_info *pogo_project_describe(const pogo_project *project) {
    return &project->info;
}

const char *pogo__project_place(pogo_project *project, const char *source, int32_t line,
                                pogo_error *error) {
    const size_t size = strlen(source) + sizeof ":2147483647";
    char *place = pogo__arena_allocate(&project->texts, size, 1, error);
    if (place && line > 0) {
        snprintf(place, size, "%s:%d", source, (int)line);
    } else if (place) {
        snprintf(place, size, "%s", source);
    }
    return place;
}

bool pogo__project_add_hero_line(pogo_project *project, pogo__span name, pogo__span value,
                                 int32_t scope, const char *place, pogo_error *error) {
    pogo__hero_line line;
    if (!pogo__hero_line_read(name, value, &line, error)) {
        return false;
    }
    line.place = place;
    line.scope = scope;
    return pogo__array_append(&project->hero, &line, 1, sizeof line, error);
}

static bool add_line(pogo_project *project, pogo__span text, const char *place, pogo_error *error) {
    pogo__span name;
    pogo__span value;
    if (!pogo__span_split(text, '=', &name, &value)) {
        return pogo_error_set(error, POGO_ERROR_FORMAT,
                              "expected a setting as name=value, not \"%.*s\"",
                              SPAN_FORMAT(pogo__ini_shorten(text)));
    }
    return pogo__project_add_hero_line(project, pogo__span_trim_blanks(name),
                                       pogo__span_trim_blanks(value), SCOPE_ADDED, place, error);
}

static bool add_lines(pogo_project *project, pogo__span text, const char *source,
                      pogo_error *error) {
    const bool is_numbered = memchr(text.start, '\n', text.length) != NULL ||
                             memchr(text.start, '\r', text.length) != NULL;
    pogo__span line;
    for (int32_t number = 1; pogo__span_next_line(&text, &line); number++) {
        pogo__span comment;
        pogo__span_split(line, '#', &line, &comment);
        if (pogo__span_trim_blanks(line).length == 0) {
            continue;
        }
        const char *place = pogo__project_place(project, source, is_numbered ? number : 0, error);
        pogo_error cause;
        if (!place || !add_line(project, line, place, &cause)) {
            return place && pogo__project_fail(place, line, &cause, error);
        }
    }
    return true;
}

// A command line gives its lines one at a time, and they are one source all the same.
static bool check_added_units(const pogo_project *project, size_t first, const char *source,
                              pogo_error *error) {
    const pogo__hero_line *lines = project->hero.items;
    while (first > 0 && strcmp(lines[first - 1].place, source) == 0) {
        first--;
    }
    return first == project->hero.count ||
           pogo__hero_lines_check_units(lines + first, project->hero.count - first, error);
}

bool pogo_project_add_hero(pogo_project *project, const char *text, size_t size, const char *source,
                           pogo_error *error) {
    const pogo__span content = {text, size};
    const size_t count = project->hero.count;
    const bool is_added = check_text(content, source, error) &&
                          add_lines(project, pogo__span_skip_bom(content), source, error) &&
                          check_added_units(project, count, source, error);
    if (!is_added) {
        project->hero.count = count;
    }
    return is_added;
}
