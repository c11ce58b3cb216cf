// Turns what a project says of a level into the options that it is read with.
#include <pogo/platformer.h>

#include <string.h>

#include "level/level.h"
#include "meaning/project.h"

static bool read_hero(pogo_project *project, const pogo_level *level,
                      const pogo_controller_settings *base, pogo_error *error) {
    pogo_controller_settings *settings = &project->view.settings;
    *settings = base ? *base : pogo_controller_defaults();
    return pogo__project_view_hero(project, level, false, error) &&
           (!level || pogo_platformer_read_settings(level, settings, error)) &&
           pogo__project_view_hero(project, level, true, error);
}

static void take_units(pogo_units *units, pogo_units said) {
    if (units->distance == POGO_LENGTH_UNSAID) {
        units->distance = said.distance;
    }
    if (units->speed == POGO_LENGTH_UNSAID) {
        units->speed = said.speed;
        units->frame_rate = said.frame_rate;
    }
}

// Its maps are files of their own, which it lists for no other purpose.
static bool is_of_tiled_world(const pogo_level *level) {
    return level && strcmp(level->info.path, level->file->path) != 0;
}

bool pogo_platformer_read_project(pogo_project *project, const pogo_level *level,
                                  pogo_platformer_options *options, pogo_error *error) {
    if (!pogo__project_view_begin(project, level, error) ||
        !read_hero(project, level, options->settings, error) ||
        !pogo__project_view_names(project, options->overrides, options->override_count,
                                  options->route_fields, options->route_field_count, error)) {
        return false;
    }
    const pogo__project_view *view = &project->view;
    options->settings = &view->settings;
    options->overrides = view->overrides.items;
    options->override_count = view->overrides.count;
    options->route_fields = view->route_fields.items;
    options->route_field_count = view->route_fields.count;
    options->conventions = project->info.path ? project->info.conventions : options->conventions;
    options->is_world |= pogo__project_view_is_world(project, is_of_tiled_world(level));
    take_units(&options->units, project->units);
    return true;
}
