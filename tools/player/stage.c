// Reads a level as `pogo play` would with no flags.
#include "stage.h"

static pogo_platformer *make_rules(const player_plan *plan, const pogo_level *level, bool is_world,
                                   pogo_error *error) {
    pogo_project *project = plan->project ? pogo_project_load(&plan->files, plan->project, error)
                                          : pogo_project_create_from_text(NULL, 0, NULL, error);
    pogo_platformer_options rules = {.conventions = POGO_CONVENTIONS_LATEST};
    pogo_platformer *platformer = NULL;
    if (project && pogo_platformer_read_project(project, level, &rules, error)) {
        rules.is_world = is_world;
        platformer = pogo_platformer_create(level, &rules, error);
    }
    pogo_project_free(project);
    return platformer;
}

bool stage_load(stage *loaded, const player_plan *plan, int32_t index, pogo_mixer *mixer,
                pogo_error *error) {
    const player_level *wanted = &plan->levels[index];
    *loaded = (stage){.file = pogo_level_load(&plan->files, wanted->path, NULL, error)};
    const pogo_level *level = loaded->file ? pogo_level_sibling(loaded->file, wanted->index) : NULL;
    if (loaded->file && !level) {
        pogo_error_set(error, POGO_ERROR_NOT_FOUND, "%s: has too few levels", wanted->path);
    }
    loaded->platformer = level ? make_rules(plan, level, wanted->is_world, error) : NULL;
    const pogo_kit_options options = {.files = &plan->files, .mixer = mixer};
    loaded->kit = loaded->platformer ? pogo_kit_create(loaded->platformer, &options, error) : NULL;
    if (!loaded->kit) {
        stage_free(loaded);
    }
    return loaded->kit != NULL;
}

void stage_free(stage *loaded) {
    pogo_kit_free(loaded->kit);
    pogo_platformer_free(loaded->platformer);
    pogo_level_free(loaded->file);
    *loaded = (stage){0};
}
