// Fills in the launch, has the game configure it, and checks what comes back.
#include "app/launch.h"

#include "app/app.h"
#include "app/solve.h"
#include "os/system.h"

#include <inttypes.h>
#include <math.h>

enum {
    DEFAULT_VIEW_WIDTH = 320,
    DEFAULT_VIEW_HEIGHT = 180,
    MAX_VIEW_SIDE = 16384,
    HEADLESS_SEED = 1,
    HEADLESS_TICKS = 36000,
    FRESH_SEEDS = 1000000000, // few enough digits to read out and type in
};

static bool load_replay(pogo_app *app, pogo_error *error) {
    const char *path = app->settings.replay;
    app->run.script = pogo_replay_load(path, &(pogo_replay_options){.allow_cut = true}, error);
    if (!app->run.script) {
        return false;
    }
    const pogo_replay_info *info = pogo_replay_describe(app->run.script);
    if (info->is_cut && !app->settings.allows_cut) {
        return pogo_error_set(error, POGO_ERROR_FORMAT,
                              "%s: the recording is cut short, as by a crash; --allow-cut plays "
                              "its first %" PRIu32 " ticks",
                              path, info->ticks);
    }
    if (app->launch.has_seed && app->launch.setup.seed != info->setup.seed) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "%s: was made with seed %" PRIu64 "; leave out --seed", path,
                              info->setup.seed);
    }
    app->launch.replay = info;
    app->launch.setup = info->setup;
    return true;
}

static void name_sim(pogo_app *app) {
    pogo_sim *sim = &app->launch.sim;
    sim->name = sim->name ? sim->name : app->settings.name;
}

static void fill_in_launch(pogo_app *app) {
    const pogo_game *game = &app->game;
    const pogo_sim small = {.state_size = game->state_size, .init = game->init, .step = game->step};
    const bool has_view = game->view_size.x != 0 || game->view_size.y != 0;
    pogo_launch *launch = &app->launch;
    launch->app = app;
    launch->user = game->user;
    launch->is_headless = app->settings.is_headless;
    launch->is_solving = app->settings.solves;
    launch->sim = game->sim ? *game->sim : small;
    name_sim(app);
    launch->solver = game->solver;
    launch->scene = game->scene;
    launch->title = game->title;
    launch->view_size =
        has_view ? game->view_size : pogo_vec2_make(DEFAULT_VIEW_WIDTH, DEFAULT_VIEW_HEIGHT);
    launch->has_seed = app->settings.has_seed;
    launch->setup.seed = app->settings.seed;
    if (!launch->has_seed) {
        launch->setup.seed = launch->is_headless ? HEADLESS_SEED : pogo__fresh_seed() % FRESH_SEEDS;
    }
}

static bool configure(pogo_app *app, pogo_error *error) {
    pogo_launch *launch = &app->launch;
    app->is_configured = true;
    const bool is_done = !app->game.configure || app->game.configure(launch, error);
    if (launch->route && app->settings.solves) {
        app->run.script = launch->route;
    } else {
        pogo_replay_free(launch->route);
    }
    launch->route = NULL;
    name_sim(app);
    if (is_done && launch->is_finished) {
        app->status.exit_code = launch->exit_code;
        app->status.is_ending = true;
    }
    return is_done;
}

static bool check_launch(const pogo_app *app, pogo_error *error) {
    const pogo_vec2 view = app->launch.view_size;
    if (!(view.x >= 1 && view.y >= 1 && fmaxf(view.x, view.y) <= MAX_VIEW_SIDE)) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "a game's view_size must be from 1 to %d pixels each way",
                              MAX_VIEW_SIDE);
    }
    if (!pogo__sim_check(&app->launch.sim, error)) {
        return false;
    }
    return !app->settings.replay || pogo_replay_matches(app->run.script, &app->launch.sim, error) ||
           pogo_error_set(error, error->code, "%s: %s", app->settings.replay, error->message);
}

static bool prepare(pogo_app *app, pogo_error *error) {
    pogo__settings *settings = &app->settings;
    if (!check_launch(app, error) || !pogo__outputs_prepare(&app->outputs, error) ||
        (settings->solves && !app->run.script &&
         !pogo__solve(&app->launch, &app->status, &app->run.script, error))) {
        return false;
    }
    if (settings->is_headless && !settings->has_tick_limit && !app->run.script) {
        settings->has_tick_limit = true;
        settings->tick_limit = HEADLESS_TICKS;
    }
    return true;
}

bool pogo__app_launch(pogo_app *app, const pogo_app_options *options, pogo_error *error) {
    const pogo_flags_result parsed =
        pogo__settings_parse(&app->settings, &app->game, options, error);
    if (parsed != POGO_FLAGS_PARSED) {
        app->status.is_ending = true;
        return parsed == POGO_FLAGS_ANSWERED;
    }
    app->display.is_fullscreen = app->settings.is_fullscreen;
    fill_in_launch(app);
    return (!app->settings.replay || load_replay(app, error)) && configure(app, error) &&
           (app->status.is_ending || prepare(app, error));
}
