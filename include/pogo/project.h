// A game's project file, pogo.ini, which says once how all its levels are read and how its hero
// moves. docs/project.md has the syntax.
//
// pogo_project_find, in pogo/load.h, loads the one that a level belongs to, and
// pogo_platformer_read_project turns it into options. pogo_kit_load does both if asked to.
#ifndef POGO_PROJECT_H
#define POGO_PROJECT_H

#include <pogo/role.h>

POGO_BEGIN_C

typedef struct pogo_project pogo_project;

// A [level] section.
typedef struct pogo_project_level {
    const char *path; // for pogo_level_load: it starts where the project's own path does
    const char *name; // of one level in that file, or NULL for all
    int32_t line;
} pogo_project_level;

typedef struct pogo_project_info {
    const char *path; // NULL if it stands for no file
    pogo_conventions conventions;
    const pogo_project_level *levels;
    int32_t level_count;
} pogo_project_info;

// Reads a project of `size` bytes. `path` names it, in messages too; no file is opened. With no
// text and no path it is a project that says nothing.
POGO_API pogo_project *pogo_project_create_from_text(const char *text, size_t size,
                                                     const char *path, pogo_error *error);
POGO_API void pogo_project_free(pogo_project *project);

// What it is, and the levels that it lists.
POGO_API const pogo_project_info *pogo_project_describe(const pogo_project *project);

// Adds "name = value" lines with the keys of [hero], from a hero file or a command line. They come
// after the project's own and after a level's hero_ properties. Messages call them `source` and, if
// there are line breaks, give the line. A failure adds nothing.
POGO_API bool pogo_project_add_hero(pogo_project *project, const char *text, size_t size,
                                    const char *source, pogo_error *error);

POGO_END_C

#endif
