// Makes and frees an app, and runs one from main.
#include "app/app.h"

#include "core/memory.h"
#include "core/text.h"
#include "input/bindings.h"
#include "platform/system.h"

#include <stdio.h>
#include <string.h>

static bool suits_a_name(char letter) {
    const bool is_ascii = (unsigned char)letter <= INT8_MAX;
    return !is_ascii || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

// "Bob's Climb" is bob-s-climb.
static void name_game(const pogo_game *game, char name[POGO_REPLAY_NAME_SIZE]) {
    const char *title = game->title && game->title[0] ? game->title : "game";
    pogo__text_copy(name, POGO_REPLAY_NAME_SIZE, game->name ? game->name : title);
    for (char *letter = name; !game->name && *letter; letter++) {
        *letter = pogo__lower_case(*letter);
        *letter = suits_a_name(*letter) ? *letter : '-';
    }
}

static bool set_up_controls(pogo_app *app, pogo_error *error) {
    const int32_t players = app->game.players ? app->game.players : 1;
    if (players < 1 || players > POGO_MAX_PLAYERS) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "a game may have 1 to %d players, not %d",
                              POGO_MAX_PLAYERS, (int)players);
    }
    app->controls.player_count = players;
    app->controls.bindings =
        app->game.bindings ? *app->game.bindings : pogo_bindings_defaults(players);
    app->controls.menu_bindings = pogo__bindings_for_menus();
    return true;
}

static void print_warning(const char *message, void *user) {
    (void)user;
    fprintf(stderr, "warning: %s\n", message);
}

static bool set_up_files(pogo_app *app, pogo_error *error) {
    app->watcher = pogo_watcher_create(error);
    if (app->watcher) {
        app->files = *pogo_watcher_files(app->watcher);
        app->files.on_warning = print_warning;
    }
    return app->watcher != NULL;
}

static bool load_save(pogo_app *app, pogo_error *error) {
    const bool is_on_disk = app->game.save_version > 0 && !app->settings.is_headless;
    const pogo_save_options options = {.game = is_on_disk ? app->name : NULL,
                                       .version = app->game.save_version};
    app->save = pogo_save_load(&options, error);
    if (app->save && pogo_save_describe(app->save)->notice[0]) {
        fprintf(stderr, "%s: %s\n", app->name, pogo_save_describe(app->save)->notice);
        pogo_app_notify(app, "%s", pogo_save_describe(app->save)->notice);
    }
    return app->save != NULL;
}

static bool open_window(pogo_app *app, pogo_error *error) {
    const pogo__window_options options = {
        .title = app->launch.title ? app->launch.title : app->name,
        .view_size = app->frame.view_size,
        .scale = app->settings.scale,
        .needs_whole_scale = app->game.scaling == POGO_SCALING_WHOLE,
        .renderer = (pogo__renderer)app->settings.renderer,
        .is_fullscreen = app->settings.is_fullscreen,
    };
    app->window = pogo__window_create(&options, error);
    if (app->window && app->is_mixing) { // `configure` asked for the mixer
        app->speakers = pogo__speakers_open(app->mixer);
    }
    return app->window != NULL;
}

static bool make_media(pogo_app *app, pogo_error *error) {
    app->frame.batch = pogo_batch_create(error);
    app->frame.font = app->frame.batch ? pogo_font_create(error) : NULL;
    // If there are no threads to be had, one draws the same picture.
    if (app->frame.font && app->window && !pogo__window_uses_gpu(app->window)) {
        pogo_batch_set_threads(app->frame.batch, 0, NULL);
    }
    return app->frame.font != NULL;
}

static bool begin_play(pogo_app *app, pogo_error *error) {
    const pogo_scene *scene = pogo__app_is_scripted(app) ? NULL : app->launch.scene;
    if (!scene && !pogo_app_start(app, &(pogo_start_options){.replay = app->script}, error)) {
        return false;
    }
    if (!app->settings.is_headless) {
        pogo__scenes_request(app,
                             (pogo__scene_change){.scene = scene ? scene : pogo__plain_scene()});
        pogo__scenes_settle(app, 0);
    }
    return true;
}

static bool start_up(pogo_app *app, const pogo_app_options *options, pogo_error *error) {
    app->mixer = pogo_mixer_create(NULL, error);
    if (!app->mixer || !set_up_controls(app, error) || !set_up_files(app, error) ||
        !pogo__app_launch(app, options, error)) {
        return false;
    }
    if (app->is_ending) {
        app->has_ended = true;
        return true;
    }
    app->frame.view_size = app->launch.view_size;
    app->controls.devices.view_size = app->launch.view_size;
    pogo__app_fit_view(app, pogo__app_picture_size(app));
    pogo__app_show_run(app);
    const bool wants_window = !app->settings.is_headless && !options->is_offscreen;
    return (!wants_window || open_window(app, error)) && make_media(app, error) &&
           load_save(app, error) &&
           (!app->game.load || app->game.load(app, app->game.user, error)) &&
           pogo__app_check_outputs(app, error) && pogo__app_record_script(app, error) &&
           begin_play(app, error);
}

pogo_app *pogo_app_create(const pogo_game *game, const pogo_app_options *options,
                          pogo_error *error) {
    pogo_app *app = pogo__allocate(1, sizeof *app, error);
    if (!app) {
        return NULL;
    }
    app->game = *game;
    name_game(game, app->name);
    app->frame = (pogo_frame){.user = game->user, .app = app, .typed = app->typed, .blend = 1};
    app->ticker = pogo_timer_make(POGO_TICK_SECONDS, POGO_TIMER_REPEAT);
    pogo_error cause = {POGO_ERROR_ARGUMENT, "the game failed to start, and did not say why"};
    if (!start_up(app, options ? options : &(pogo_app_options){0}, &cause)) {
        pogo_error_set(error, cause.code, "%s", cause.message);
        pogo_app_free(app);
        return NULL;
    }
    app->frame_began = pogo__clock_seconds();
    app->frame_due = app->frame_began;
    pogo__app_keep_awake(app, 1);
    return app;
}

void pogo_app_free(pogo_app *app) {
    if (!app) {
        return;
    }
    pogo__scenes_clear(app);
    pogo_app_stop(app);
    pogo_replay_free(app->script);
    if (app->is_configured && app->game.unload) {
        app->game.unload(app->game.user);
    }
    pogo__speakers_close(app->speakers);
    pogo_mixer_free(app->mixer);
    pogo_save_free(app->save);
    pogo_font_free(app->frame.font);
    pogo_batch_free(app->frame.batch);
    pogo_image_free(app->picture);
    pogo__window_free(app->window);
    pogo_watcher_free(app->watcher);
    free(app);
}

static void note_failure(pogo_app *app, pogo_exit code, const pogo_error *error) {
    if (app->exit_code == POGO_EXIT_OK) {
        app->exit_code = code;
        app->error = *error;
    }
}

void pogo__app_fail(pogo_app *app, pogo_exit code, const pogo_error *error) {
    note_failure(app, code, error);
    app->is_ending = true;
}

void pogo__app_fail_softly(pogo_app *app, pogo_exit code, const pogo_error *error) {
    note_failure(app, code, error);
    if (app->settings.is_headless) {
        app->is_ending = true;
    } else {
        pogo_app_notify(app, "%s", error->message);
    }
}

pogo_exit pogo_app_result(const pogo_app *app, pogo_error *error) {
    pogo_error_set(error, app->error.code, "%s", app->error.message);
    return app->exit_code;
}

int pogo_run(int argc, char *const *argv, const pogo_game *game) {
    pogo_error error;
    pogo_exit code = POGO_EXIT_BAD_INPUT;
    pogo_app *app = pogo_app_create(game, &(pogo_app_options){.argc = argc, .argv = argv}, &error);
    if (app) {
        while (pogo_app_frame(app, pogo_app_wait(app))) {
        }
        code = pogo_app_result(app, &error);
        pogo_app_free(app);
    }
    if (code == POGO_EXIT_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        code = POGO_EXIT_BAD_INPUT;
        pogo_error_set(&error, POGO_ERROR_IO, "standard output could not be written");
    }
    if (error.message[0]) {
        char name[POGO_REPLAY_NAME_SIZE];
        name_game(game, name);
        fprintf(stderr, "%s: %s\n", name, error.message);
    }
    return (int)code;
}
