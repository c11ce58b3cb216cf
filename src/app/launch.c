// From the command line to a pogo_launch.
#include "app/app.h"

#include "platform/system.h"

#include <inttypes.h>
#include <math.h>

enum {
    DEFAULT_VIEW_WIDTH = 320,
    DEFAULT_VIEW_HEIGHT = 180,
    MAX_VIEW_SIDE = 16384,
    MAX_SCALE = 16,
    HEADLESS_SEED = 1,
    HEADLESS_TICKS = 36000,
    FRESH_SEEDS = 1000000000, // few enough digits to read out and type in
};

static pogo_flags_result parse_flags(pogo_app *app, const pogo_app_options *options,
                                     pogo_error *error) {
    static const pogo_flag NONE[] = {{0}};
    pogo__settings *to = &app->settings;
    // clang-format off
    const pogo_flag flags[] = {
        {.include = app->game.flags ? app->game.flags : NONE},
        {"--seed", .value = "N", .help = "start from this 64-bit seed",
         .unsigned64 = &app->launch.setup.seed, .given = &app->launch.has_seed},
        {"--fullscreen", .help = "fill the screen", .given = &to->is_fullscreen},
        {"--scale", .value = "N", .help = "make the window and pictures N times the view's size",
         .integer = &to->scale, .low = 1, .high = MAX_SCALE},
        {"--renderer", .value = "gpu|cpu", .help = "draw with this; the default is the GPU, unless "
         "its driver is software", .choice = &to->renderer},
        {"--headless", .help = "play with no window, sound or saves, then print a result line",
         .given = &to->is_headless},
        {"--ticks", .value = "N", .help = "stop after N ticks, at 60 a second; when headless, the "
         "default is 36000 or a replay's length", .unsigned64 = &to->tick_limit,
         .given = &to->has_tick_limit, .high = UINT32_MAX},
        {"--screenshot", .value = "FILE", .help = "write the last frame as a PNG",
         .text = &to->screenshot},
        {"--frames", .value = "DIR", .help = "write every frame as a PNG, one a tick",
         .text = &to->frames},
        {"--record", .value = "FILE", .help = "record the run", .text = &to->record},
        {"--replay", .value = "FILE", .help = "play a recording", .text = &to->replay},
        {"--allow-cut", .help = "with --replay: play a recording that a crash cut short, up to its "
         "last whole second", .given = &to->allows_cut},
        {"--solve", .help = "search for a way to win, and play it", .given = &to->solves},
        {"--verify", .help = "step every tick twice, to find state kept outside the game's struct",
         .given = &to->verifies},
        {0},
    };
    // clang-format on
    const pogo_command command = {app->name, app->game.about,
                                  app->game.version ? app->game.version : pogo_version(), flags};
    to->renderer = RENDERER_BEST;
    return pogo_flags_parse(&command, options->argc, options->argv, error);
}

static bool check_flags(const pogo__settings *settings, pogo_error *error) {
    if (settings->replay && settings->solves) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "--replay and --solve do not go together");
    }
    return !settings->allows_cut || settings->replay ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "--allow-cut needs --replay FILE");
}

// Better to hear of these now than after the run.
static bool check_outputs(const pogo_app *app, pogo_error *error) {
    const pogo__settings *settings = &app->settings;
    return pogo__app_check_outputs(app, error) &&
           (!settings->frames || pogo__make_folders(settings->frames, error)) &&
           (!settings->record || pogo__check_writable(settings->record, error)) &&
           (!settings->screenshot || pogo__check_writable(settings->screenshot, error));
}

static bool load_replay(pogo_app *app, pogo_error *error) {
    const char *path = app->settings.replay;
    app->script = pogo_replay_load(path, &(pogo_replay_options){.allow_cut = true}, error);
    if (!app->script) {
        return false;
    }
    const pogo_replay_info *info = pogo_replay_describe(app->script);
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
    launch->solver = game->solver;
    launch->scene = game->scene;
    launch->title = game->title;
    launch->view_size =
        has_view ? game->view_size : pogo_vec2_make(DEFAULT_VIEW_WIDTH, DEFAULT_VIEW_HEIGHT);
    if (!launch->has_seed) {
        launch->setup.seed = launch->is_headless ? HEADLESS_SEED : pogo__fresh_seed() % FRESH_SEEDS;
    }
}

static bool configure(pogo_app *app, pogo_error *error) {
    pogo_launch *launch = &app->launch;
    app->is_configured = true;
    const bool is_done = !app->game.configure || app->game.configure(launch, error);
    if (launch->route && app->settings.solves) {
        app->script = launch->route;
    } else {
        pogo_replay_free(launch->route);
    }
    launch->route = NULL;
    launch->sim.name = launch->sim.name ? launch->sim.name : app->name;
    if (is_done && launch->is_finished) {
        app->exit_code = launch->exit_code;
        app->is_ending = true;
    }
    return is_done;
}

bool pogo__sim_check(const pogo_sim *sim, pogo_error *error) {
    return (sim->step && sim->state_size > 0) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "a game needs a step and a state_size");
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
    return !app->settings.replay || pogo_replay_matches(app->script, &app->launch.sim, error) ||
           pogo_error_set(error, error->code, "%s: %s", app->settings.replay, error->message);
}

static bool prepare(pogo_app *app, pogo_error *error) {
    pogo__settings *settings = &app->settings;
    if (!check_launch(app, error) || !check_outputs(app, error) ||
        (settings->solves && !app->script && !pogo__app_solve(app, error))) {
        return false;
    }
    if (settings->is_headless && !settings->has_tick_limit && !app->script) {
        settings->has_tick_limit = true;
        settings->tick_limit = HEADLESS_TICKS;
    }
    return true;
}

bool pogo__app_launch(pogo_app *app, const pogo_app_options *options, pogo_error *error) {
    const pogo_flags_result parsed = parse_flags(app, options, error);
    if (parsed != POGO_FLAGS_PARSED) {
        app->is_ending = true;
        return parsed == POGO_FLAGS_ANSWERED;
    }
    fill_in_launch(app);
    return check_flags(&app->settings, error) && pogo__app_check_outputs(app, error) &&
           (!app->settings.replay || load_replay(app, error)) && configure(app, error) &&
           (app->is_ending || prepare(app, error));
}
