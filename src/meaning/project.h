// What a project holds.
#ifndef POGO_MEANING_PROJECT_H
#define POGO_MEANING_PROJECT_H

#include <pogo/level.h>
#include <pogo/project.h>

#include "core/memory.h"
#include "meaning/hero_lines.h"

// What a line is about: the [level] section of that number, or one of these.
enum {
    SCOPE_ALL = -1,
    SCOPE_ADDED = -2, // by pogo_project_add_hero
};

typedef struct pogo__project_name {
    pogo_role_override override;
    int32_t scope;
} pogo__project_name;

// A `world =` line.
typedef struct pogo__project_world {
    bool is_world;
    int32_t scope;
} pogo__project_world;

// What was last made for one level's options to point to.
typedef struct pogo__project_view {
    pogo__array applies;      // of bool, for each [level] section
    pogo__array hero;         // of pogo__hero_line
    pogo__array overrides;    // of pogo_role_override
    pogo__array route_fields; // of const char *
    pogo_controller_settings settings;
} pogo__project_view;

struct pogo_project {
    pogo_project_info info;
    pogo__arena texts;
    pogo__array levels;       // of pogo_project_level
    pogo__array names;        // of pogo__project_name
    pogo__array route_fields; // of const char *
    pogo__array hero;         // of pogo__hero_line
    pogo__array worlds;       // of pogo__project_world
    pogo_units units;
    float frame_rate;
    pogo__project_view view;

    // Whoever loads it knows when two paths are one file. Without this, they are compared as text.
    bool (*is_same_file)(const pogo_project *project, const char *first, const char *second);
    const char *folder; // for that: where paths start on disk, or NULL if files are embedded
};

// project.c: what messages call it.
const char *pogo__project_name_of(const pogo_project *project);

// Sets `error` to `cause`, which is about `line` at `place`. Returns false.
bool pogo__project_fail(const char *place, pogo__span line, const pogo_error *cause,
                        pogo_error *error);

// Reads `name = value` as a line about the hero, and keeps it.
bool pogo__project_add_hero_line(pogo_project *project, pogo__span name, pogo__span value,
                                 int32_t scope, const char *place, pogo_error *error);

// "source:line", which lives as long as the project. A line of 0 is left out.
const char *pogo__project_place(pogo_project *project, const char *source, int32_t line,
                                pogo_error *error);

// project_read.c
bool pogo__project_read(pogo_project *project, pogo__span text, pogo_error *error);

// project_view.c: finds what bears on `level`, which may be NULL, for the calls that follow.
bool pogo__project_view_begin(pogo_project *project, const pogo_level *level, pogo_error *error);

// Fills in the view's overrides and route fields: the project's, and then those given.
bool pogo__project_view_names(pogo_project *project, const pogo_role_override *overrides,
                              size_t override_count, const char *const *fields, size_t field_count,
                              pogo_error *error);

// Whether the level's file is one world: as the project says or, if it is silent, `unsaid`.
bool pogo__project_view_is_world(const pogo_project *project, bool unsaid);

// Changes the view's settings by the project's own lines or else by those that were added.
bool pogo__project_view_hero(pogo_project *project, const pogo_level *level, bool is_added,
                             pogo_error *error);

#endif
