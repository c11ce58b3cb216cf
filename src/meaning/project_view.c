// Gathers what a project says of one level.
#include <string.h>

#include "level/level.h"
#include "meaning/project.h"

static bool is_same_file(const pogo_project *project, const char *first, const char *second) {
    return project->is_same_file ? project->is_same_file(project, first, second)
                                 : strcmp(first, second) == 0;
}

// A map of a Tiled world is named by its own file or by the world's.
static bool is_about(const pogo_project *project, const pogo_project_level *section,
                     const pogo_level *level) {
    return (!section->name || pogo_level_find_sibling(level, section->name) == level) &&
           (is_same_file(project, section->path, level->info.path) ||
            is_same_file(project, section->path, level->file->path));
}

static bool applies(const pogo_project *project, int32_t scope) {
    return scope < 0 || ((const bool *)project->view.applies.items)[scope];
}

// What is said of fewer levels counts for more.
typedef enum rank {
    RANK_PROJECT,
    RANK_FILE,
    RANK_LEVEL,
    RANK_GIVEN,
} rank;

static rank rank_of(const pogo_project *project, int32_t scope) {
    if (scope < 0) {
        return scope == SCOPE_ALL ? RANK_PROJECT : RANK_GIVEN;
    }
    return project->info.levels[scope].name ? RANK_LEVEL : RANK_FILE;
}

static bool gather_hero(pogo_project *project, rank wanted, pogo_error *error) {
    const pogo__hero_line *lines = project->hero.items;
    for (size_t i = 0; i < project->hero.count; i++) {
        if (applies(project, lines[i].scope) && rank_of(project, lines[i].scope) == wanted &&
            !pogo__array_append(&project->view.hero, &lines[i], 1, sizeof lines[i], error)) {
            return false;
        }
    }
    return true;
}

bool pogo__project_view_begin(pogo_project *project, const pogo_level *level, pogo_error *error) {
    pogo__project_view *view = &project->view;
    view->applies.count = 0;
    view->hero.count = 0;
    for (int32_t i = 0; i < project->info.level_count; i++) {
        const bool does_apply = level && is_about(project, &project->info.levels[i], level);
        if (!pogo__array_append(&view->applies, &does_apply, 1, sizeof does_apply, error)) {
            return false;
        }
    }
    for (rank each = RANK_PROJECT; each <= RANK_GIVEN; each++) {
        if (!gather_hero(project, each, error)) {
            return false;
        }
    }
    return true;
}

bool pogo__project_view_hero(pogo_project *project, const pogo_level *level, bool is_added,
                             pogo_error *error) {
    pogo__project_view *view = &project->view;
    pogo__hero_lines lines = {
        view->hero.items, view->hero.count, {.frame_rate = project->frame_rate}};
    if (level) {
        const pogo_level_info *info = pogo_level_describe(level);
        lines.scale.tile_size = (pogo_vec2){(float)info->cell_width, (float)info->cell_height};
    }
    size_t own_count = 0;
    while (own_count < lines.count && lines.items[own_count].scope != SCOPE_ADDED) {
        own_count++;
    }
    if (is_added) {
        return pogo__hero_lines_apply(&lines, own_count, lines.count, &view->settings, error);
    }
    pogo__hero_lines_begin(&lines, &view->settings);
    return pogo__hero_lines_apply(&lines, 0, own_count, &view->settings, error);
}

bool pogo__project_view_is_world(const pogo_project *project, bool unsaid) {
    const pogo__project_world *lines = project->worlds.items;
    bool is_world = unsaid;
    rank highest = RANK_PROJECT;
    for (size_t i = 0; i < project->worlds.count; i++) {
        if (applies(project, lines[i].scope) && rank_of(project, lines[i].scope) >= highest) {
            highest = rank_of(project, lines[i].scope);
            is_world = lines[i].is_world;
        }
    }
    return is_world;
}

// A start or a goal replaces those of lower rank, where any other role only adds to them.
static bool add_override(pogo_project *project, pogo_role_override override, size_t rank_start,
                         pogo_error *error) {
    pogo_role_override *earlier = project->view.overrides.items;
    const bool is_place = override.role == POGO_ROLE_START || override.role == POGO_ROLE_EXIT;
    for (size_t i = 0; is_place && i < rank_start; i++) {
        if (earlier[i].role == override.role) {
            earlier[i].role = POGO_ROLE_SCENERY;
            earlier[i].is_optional = true;
        }
    }
    return pogo__array_append(&project->view.overrides, &override, 1, sizeof override, error);
}

static bool gather_names(pogo_project *project, rank wanted, pogo_error *error) {
    const pogo__project_name *names = project->names.items;
    const size_t rank_start = project->view.overrides.count;
    for (size_t i = 0; i < project->names.count; i++) {
        if (applies(project, names[i].scope) && rank_of(project, names[i].scope) == wanted &&
            !add_override(project, names[i].override, rank_start, error)) {
            return false;
        }
    }
    return true;
}

bool pogo__project_view_names(pogo_project *project, const pogo_role_override *overrides,
                              size_t override_count, const char *const *fields, size_t field_count,
                              pogo_error *error) {
    pogo__project_view *view = &project->view;
    view->overrides.count = 0;
    view->route_fields.count = 0;
    for (rank each = RANK_PROJECT; each < RANK_GIVEN; each++) {
        if (!gather_names(project, each, error)) {
            return false;
        }
    }
    const size_t own_count = view->overrides.count;
    for (size_t i = 0; i < override_count; i++) {
        if (!add_override(project, overrides[i], own_count, error)) {
            return false;
        }
    }
    return pogo__array_append(&view->route_fields, project->route_fields.items,
                              project->route_fields.count, sizeof *fields, error) &&
           pogo__array_append(&view->route_fields, fields, field_count, sizeof *fields, error);
}
