// Loads a level with the game's pictures and sounds.
#include <pogo/load.h>

#include "core/memory.h"
#include "kit/game/game.h"
#include "kit/kit.h"

static const char *const MENU_SOUNDS[GAME_MENU_SOUNDS] = {"sounds/menu_move.synth",
                                                          "sounds/menu_choose.synth"};

static pogo_project *load_project(const pogo__kit_game *game, const char *level_path,
                                  pogo_error *error) {
    if (game->plan.project) {
        return pogo_project_load(&game->files, game->plan.project, error);
    }
    return game->plan.kit.reads_project ? pogo_project_find(&game->files, level_path, error)
                                        : pogo_project_create_from_text(NULL, 0, NULL, error);
}

static bool load_rules(pogo__game_stage *stage, const pogo__kit_game *game, pogo_error *error) {
    const pogo_kit_level *wanted = &game->plan.levels[game->next_level];
    stage->file = pogo_level_load(&game->files, wanted->path, NULL, error);
    if (!stage->file) {
        return false;
    }
    const pogo_level *level = pogo_level_sibling(stage->file, wanted->index);
    if (!level) {
        return pogo_error_set(error, POGO_ERROR_NOT_FOUND, "%s: has no level with the index %d",
                              wanted->path, (int)wanted->index);
    }
    pogo_platformer_options rules = game->plan.rules;
    rules.conventions = rules.conventions ? rules.conventions : POGO_CONVENTIONS_2;
    pogo_project *project = load_project(game, wanted->path, error);
    if (project && pogo_platformer_read_project(project, level, &rules, error)) {
        rules.is_world = wanted->is_world;
        stage->platformer = pogo_platformer_create(level, &rules, error);
    }
    pogo_project_free(project);
    return stage->platformer != NULL;
}

static bool load_picture(pogo_image **picture, const pogo_files *files, const char *path,
                         pogo_error *error) {
    *picture = path ? pogo_image_load(files, path, error) : NULL;
    return *picture || !path;
}

static bool load_art(pogo__game_stage *stage, const pogo__kit_game *game, pogo_error *error) {
    const pogo_kit_game *plan = &game->plan;
    if (plan->sprites) {
        stage->atlas = pogo_atlas_create(error);
        if (!stage->atlas ||
            !pogo_atlas_load(stage->atlas, &game->files, plan->sprites, NULL, error)) {
            return false;
        }
    }
    return load_picture(&stage->title_picture, &game->files, plan->title.picture, error) &&
           load_picture(&stage->ending_picture, &game->files, plan->ending.picture, error);
}

static bool load_sounds(pogo__game_stage *stage, const pogo__kit_game *game, pogo_error *error) {
    stage->sounds = pogo__allocate(game->plan.sound_count, sizeof(pogo_sound *), error);
    if (!stage->sounds) {
        return false;
    }
    stage->sound_count = game->plan.sound_count;
    for (size_t i = 0; i < stage->sound_count; i++) {
        stage->sounds[i] = pogo_sound_load(&game->files, game->plan.sounds[i].path, error);
        if (!stage->sounds[i]) {
            return false;
        }
    }
    for (size_t i = 0; i < GAME_MENU_SOUNDS; i++) {
        stage->menu_sounds[i] = pogo_sound_load(pogo_kit_files(), MENU_SOUNDS[i], error);
        if (!stage->menu_sounds[i]) {
            return false;
        }
    }
    return true;
}

static pogo_sound *find_sound(const pogo__game_stage *stage, const pogo_kit_game *plan,
                              int32_t event) {
    for (size_t i = 0; i < stage->sound_count; i++) {
        if (plan->sounds[i].event == event) {
            return stage->sounds[i];
        }
    }
    return event < 0 && event >= -GAME_MENU_SOUNDS ? stage->menu_sounds[-event - 1] : NULL;
}

static bool make_kit(pogo__game_stage *stage, const pogo__kit_game *game, pogo_app *app,
                     pogo_error *error) {
    pogo_sound *sounds[KIT_EVENT_COUNT];
    for (int32_t event = 0; event < KIT_EVENT_COUNT; event++) {
        sounds[event] = find_sound(stage, &game->plan, event);
    }
    pogo_kit_options options = game->plan.kit;
    options.files = &game->files;
    options.mixer = pogo_app_mixer(app);
    options.atlas = stage->atlas ? stage->atlas : options.atlas;
    options.sounds = sounds;
    options.sound_count = KIT_EVENT_COUNT;
    options.user = options.user ? options.user : game->plan.game.user;
    stage->kit = pogo_kit_create(stage->platformer, &options, error);
    return stage->kit != NULL;
}

bool pogo__game_stage_load(pogo__game_stage *stage, const pogo__kit_game *game, pogo_app *app,
                           pogo_error *error) {
    *stage = (pogo__game_stage){0};
    if (load_rules(stage, game, error) && load_art(stage, game, error) &&
        load_sounds(stage, game, error) && make_kit(stage, game, app, error)) {
        return true;
    }
    pogo__game_stage_free(stage);
    return false;
}

void pogo__game_stage_free(pogo__game_stage *stage) {
    pogo_kit_free(stage->kit);
    pogo_platformer_free(stage->platformer);
    pogo_level_free(stage->file);
    pogo_atlas_free(stage->atlas);
    pogo_image_free(stage->title_picture);
    pogo_image_free(stage->ending_picture);
    for (size_t i = 0; i < stage->sound_count; i++) {
        pogo_sound_free(stage->sounds[i]);
    }
    for (size_t i = 0; i < GAME_MENU_SOUNDS; i++) {
        pogo_sound_free(stage->menu_sounds[i]);
    }
    free(stage->sounds);
    *stage = (pogo__game_stage){0};
}

void pogo__game_play_sound(const pogo_frame *frame, int32_t event) {
    const pogo__kit_game *game = pogo__game_of(frame);
    pogo_mixer_play(pogo_app_mixer(frame->app), find_sound(&game->stage, &game->plan, event), NULL);
}
