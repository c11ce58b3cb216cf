// Describes a pogo_kit_game to an app. Each callback does the kit's part, and then the game's.
#include "kit/game/game.h"

#include "core/memory.h"

static const pogo_sim *sim_of(const pogo__kit_game *game) {
    return pogo_platformer_sim(game->stage.platformer);
}

static bool load_level(pogo__kit_game *game, pogo_app *app, int32_t level, pogo_error *error) {
    pogo__game_stage_free(&game->stage);
    game->level = level;
    game->next_level = level;
    return pogo__game_stage_load(&game->stage, game, app, error);
}

// A replay says by its hash which level it is of. If none fits, the app tells why.
static bool load_first_level(pogo__kit_game *game, const pogo_launch *launch, pogo_error *error) {
    const int32_t first = game->asked_level > 0 ? game->asked_level - 1 : 0;
    bool is_loaded = load_level(game, launch->app, first, error);
    for (int32_t i = 0; is_loaded && launch->replay && i < game->plan.level_count &&
                        sim_of(game)->context_hash != launch->replay->context_hash;
         i++) {
        is_loaded = load_level(game, launch->app, i, error);
    }
    return is_loaded;
}

// An app needs rules from the start. These stand in while the first level has a mistake.
static void step_nothing(void *state, const pogo_tick *tick) {
    (void)state;
    (void)tick;
}

static pogo_files files_of(pogo_app *app) {
    const pogo_kit_game *plan = &((const pogo__kit_game *)pogo__app_host(app))->plan;
    if (plan->game.assets) {
        return plan->game.assets(app);
    }
    return plan->kit.files ? *plan->kit.files : *pogo_app_files(app);
}

static bool configure(pogo_launch *launch, pogo_error *error) {
    pogo__kit_game *game = pogo__app_host(launch->app);
    const pogo_game *own = &game->plan.game;
    game->files = files_of(launch->app);
    game->is_headless = launch->is_headless;
    game->has_screens = !launch->is_headless && !launch->replay && !launch->is_solving;
    game->continues = true;
    launch->scene = game->asked_level > 0 ? pogo__game_play() : pogo__game_title();
    if (load_first_level(game, launch, error)) {
        pogo__game_tell_doubts(game, stderr);
        launch->sim = *sim_of(game);
        launch->note = pogo__game_level(game)->name;
        game->settings.hidden_actions |=
            game->plan.level_count == 1 ? launch->sim.unused_actions : 0;
        if (own->view_size.x == 0) {
            launch->view_size = pogo_kit_view_size(game->stage.platformer);
        }
    } else if (game->has_screens && error->code != POGO_ERROR_MEMORY) {
        launch->sim = (pogo_sim){.state_size = 1, .step = step_nothing};
    } else {
        return false;
    }
    return !own->configure || own->configure(launch, error);
}

static bool reload(pogo_app *app, void *user, pogo_error *error) {
    const pogo__kit_game *game = pogo__app_host(app);
    return pogo__game_reload(app, error) &&
           (!game->plan.game.reload || game->plan.game.reload(app, user, error));
}

static bool is_in_level(const pogo_frame *frame) {
    return frame->current && !pogo__game_of(frame)->page;
}

// Behind a page, the keys that work its menu must not move the hero.
static bool before_tick(const pogo_frame *frame, pogo_inputs *inputs) {
    const pogo__kit_game *game = pogo__game_of(frame);
    if (game->page) {
        *inputs = (pogo_inputs){0};
        return true;
    }
    return (!game->plan.game.before_tick || game->plan.game.before_tick(frame, inputs)) &&
           pogo_kit_before_tick(game->stage.kit, frame, inputs);
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    const pogo__kit_game *game = pogo__game_of(frame);
    if (!is_in_level(frame)) {
        return;
    }
    pogo_kit_on_tick(game->stage.kit, frame, events);
    for (int32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind >= POGO_PLATFORMER_CUSTOM_EVENT) {
            pogo__game_play_sound(frame, events->items[i].kind);
        }
    }
    if (game->plan.game.on_tick) {
        game->plan.game.on_tick(frame, events);
    }
    if (game->has_screens) {
        pogo__game_save_tick(frame, events);
    }
}

static void update(const pogo_frame *frame) {
    const pogo__kit_game *game = pogo__game_of(frame);
    if (frame->current) {
        pogo_kit_update(game->stage.kit, frame);
    }
    if (!game->is_headless) {
        pogo__game_music_update(frame);
    }
    if (is_in_level(frame) && game->plan.game.update) {
        game->plan.game.update(frame);
    }
}

static void draw(const pogo_frame *frame) {
    const pogo__kit_game *game = pogo__game_of(frame);
    if (pogo__game_picture(game)) {
        pogo__game_draw_picture(frame);
        return;
    }
    pogo_kit_draw(game->stage.kit, frame);
    if (!is_in_level(frame)) {
        return;
    }
    pogo_kit_draw_hud(game->stage.kit, frame);
    if (game->plan.game.draw) {
        game->plan.game.draw(frame);
    }
    if (!game->has_screens) {
        pogo_kit_draw_hints(frame, POGO_KIT_HINTS_NONE, 0);
    }
}

static void debug_draw(const pogo_frame *frame) {
    const pogo__kit_game *game = pogo__game_of(frame);
    pogo_kit_debug_draw(game->stage.kit, frame);
    if (is_in_level(frame) && game->plan.game.debug_draw) {
        game->plan.game.debug_draw(frame);
    }
}

static void free_game(void *data) {
    pogo__kit_game *game = data;
    if (game) {
        pogo__game_stage_free(&game->stage);
        free(game->items);
        free(game->times);
        free(game->told);
        free(game);
    }
}

static bool check_plan(const pogo_kit_game *plan, pogo_error *error) {
    bool has_paths = plan->levels && plan->level_count > 0;
    for (int32_t i = 0; has_paths && i < plan->level_count; i++) {
        has_paths = plan->levels[i].path != NULL;
    }
    if (has_paths && plan->rules.is_world) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "set is_world in the pogo_kit_level, and not in the rules");
    }
    return has_paths || pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                       "a pogo_kit_game needs levels, each with a path");
}

static pogo__kit_game *make_game(const pogo_kit_game *plan, pogo_error *error) {
    pogo__kit_game *game = pogo__allocate(1, sizeof *game, error);
    if (!game) {
        return NULL;
    }
    game->plan = *plan;
    game->plan.level_count = plan->level_count ? plan->level_count : 1;
    if (check_plan(&game->plan, error)) {
        const size_t rows = (size_t)game->plan.level_count + GAME_FIXED_ROWS;
        game->items = pogo__allocate(rows, sizeof *game->items, error);
        game->times = pogo__allocate(rows, sizeof *game->times, error);
        game->told = pogo__allocate((size_t)game->plan.level_count, sizeof *game->told, error);
    }
    if (!game->items || !game->times || !game->told) {
        free_game(game);
        return NULL;
    }
    return game;
}

static pogo_game describe(pogo__kit_game *game) {
    pogo_game description = game->plan.game;
    game->flags[0] = (pogo_flag){"--level",
                                 .value = "N",
                                 .help = "skip the title, and play this level",
                                 .integer = &game->asked_level,
                                 .low = 1,
                                 .high = game->plan.level_count};
    game->flags[1] = (pogo_flag){.include = description.flags};
    description.flags = game->flags;
    game->settings = description.settings ? *description.settings : (pogo_settings_options){0};
    game->settings.on_menu = game->settings.on_menu ? game->settings.on_menu : pogo__game_hear_menu;
    description.settings = &game->settings;
    description.assets = files_of;
    description.draws_ending = true;
    description.save_version =
        description.save_version ? description.save_version : GAME_SAVE_VERSION;
    description.configure = configure;
    description.reload = reload;
    description.before_tick = before_tick;
    description.on_tick = on_tick;
    description.update = update;
    description.draw = draw;
    description.debug_draw = debug_draw;
    return description;
}

pogo_app *pogo_kit_create_app(const pogo_kit_game *game, const pogo_app_options *options,
                              pogo_error *error) {
    pogo__kit_game *host = make_game(game, error);
    if (!host) {
        return NULL;
    }
    const pogo_game description = describe(host);
    return pogo__app_create_hosted(&description, options, (pogo__host){host, free_game}, error);
}

int pogo_kit_run(int argc, char *const *argv, const pogo_kit_game *game) {
    const pogo_app_options options = {.argc = argc, .argv = argv};
    pogo_error error;
    pogo_app *app = pogo_kit_create_app(game, &options, &error);
    return pogo__run_to_end(app, &error, &game->game, &options);
}

pogo_kit *pogo_kit_of(const pogo_app *app) {
    const pogo__kit_game *game = pogo__app_host(app);
    return game ? game->stage.kit : NULL;
}
