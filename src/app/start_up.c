// Makes an app and joins its parts, and frees it.
#include "app/app.h"

#include "app/launch.h"
#include "app/plain_scenes.h"
#include "app/retail.h"
#include "core/memory.h"
#include "input/bindings.h"
#include "os/system.h"

#include <stdio.h>

static void join_parts(pogo_app *app) {
    pogo_frame *frame = &app->frame;
    pogo__status *status = &app->status;
    *frame =
        (pogo_frame){.user = app->game.user, .app = app, .typed = app->events.typed, .blend = 1};
    frame->markup = (pogo_markup){.name_button = pogo__app_name_button, .user = app};
    *status = (pogo__status){.settings = &app->settings, .frame = frame};
    app->outputs = (pogo__outputs){.settings = &app->settings};
    app->display = (pogo__display){.scaling = app->game.scaling};
    app->scenes = (pogo__scenes){.frame = frame, .status = status};
    app->events = (pogo__event_reader){
        .frame = frame,
        .status = status,
        .display = &app->display,
        .controls = &app->controls,
        .overlay = &app->overlay,
        .scenes = &app->scenes,
    };
    app->run = (pogo__run){
        .game = &app->game,
        .launch = &app->launch,
        .settings = &app->settings,
        .outputs = &app->outputs,
        .status = status,
        .frame = frame,
    };
    app->preferences = (pogo__preferences){
        .status = status,
        .display = &app->display,
        .bindings = &app->controls.bindings,
        .now = pogo__preferences_defaults(),
    };
    app->rumble =
        (pogo__rumble){.frame = frame, .display = &app->display, .controls = &app->controls};
    app->ticks.run = &app->run;
    app->ticks.controls = &app->controls;
    app->ticks.timer = pogo_timer_make(POGO_TICK_SECONDS, POGO_TIMER_REPEAT);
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
        app->outputs.watcher = app->watcher;
    }
    return app->watcher != NULL;
}

static bool load_save(pogo_app *app, pogo_error *error) {
    const bool is_on_disk = app->game.save_version > 0 && !app->settings.is_headless;
    const pogo_save_options options = {.game = is_on_disk ? app->settings.name : NULL,
                                       .version = app->game.save_version};
    app->save = pogo_save_load(&options, error);
    return app->save != NULL;
}

static void tell_of_save(pogo_app *app) {
    const pogo_save_info *save = pogo_save_describe(app->save);
    if (save->notice[0]) {
        const char *gist = pogo__save_notice_gist(app->frame.translation, save->status);
        fprintf(stderr, "%s: %s\n", app->settings.name, save->notice);
        pogo_app_notify(app, "%s%s%s", gist, gist[0] ? "\n" : "", save->notice);
    }
}

static bool load_language(pogo_app *app, pogo_error *error) {
    const pogo_files assets = app->game.assets ? app->game.assets(app) : app->files;
    pogo__language *language = &app->language;
    *language = (pogo__language){.save = app->save, .follows_system = app->display.window != NULL};
    const bool is_loaded =
        pogo__language_load(language, app->game.assets ? &assets : NULL, app->game.source_language,
                            app->settings.language, error);
    app->frame.translation = language->translation;
    tell_of_save(app);
    return is_loaded;
}

static bool open_window(pogo_app *app, pogo_error *error) {
    if (!pogo__display_open(&app->display, app->launch.title, &app->settings, error)) {
        return false;
    }
    // `configure` may have asked for these before there was a window.
    if (app->is_mixing) {
        app->speakers = pogo__speakers_open(app->mixer);
    }
    if (app->controls.devices.is_typing) {
        pogo__window_set_typing(app->display.window, true);
    }
    return true;
}

static bool make_media(pogo_app *app, pogo_error *error) {
    app->frame.batch = pogo_batch_create(error);
    app->frame.font = app->frame.batch ? pogo_font_create(error) : NULL;
    // If there are no threads to be had, one draws the same picture.
    if (app->frame.font && app->display.window && !pogo__display_uses_gpu(&app->display)) {
        pogo_batch_set_threads(app->frame.batch, 0, NULL);
    }
    const pogo_system_font_options fonts = {app->files.on_warning, app->files.user};
    return app->frame.font && pogo_font_use_system(app->frame.font, &fonts, error);
}

// The game's own icon, set in `configure` or `load`, counts for more.
static void use_retail_icon(pogo_app *app) {
    pogo_image *icon = pogo__retail_icon();
    pogo_app_set_icon(app, icon);
    pogo_image_free(icon);
}

static bool use_retail_font(pogo_app *app, pogo_error *error) {
    return pogo__retail_font(&app->carried_font, error) &&
           pogo_font_set_fallback(app->frame.font, app->carried_font);
}

// The files that `load` reads are inputs too, which no flag may write over.
static bool load_game(pogo_app *app, pogo_error *error) {
    return !app->game.load || (app->game.load(app, app->game.user, error) &&
                               pogo__outputs_check(&app->outputs, error));
}

static bool restore_settings(pogo_app *app, pogo_error *error) {
    const pogo_settings_options *options = app->game.settings;
    if (options && (options->row_count < 0 || options->row_count > POGO_SETTINGS_MAX_ROWS)) {
        return pogo_error_set(error, POGO_ERROR_LIMIT,
                              "a game may add up to %d rows to the settings, not %d",
                              POGO_SETTINGS_MAX_ROWS, (int)options->row_count);
    }
    app->settings_options = options ? *options : (pogo_settings_options){0};
    app->preferences.mixer = app->mixer;
    app->preferences.save = app->save;
    app->preferences.is_kept = options != NULL;
    pogo__preferences_restore(&app->preferences);
    return true;
}

static bool begin_play(pogo_app *app, pogo_error *error) {
    if (!pogo__run_begin(&app->run, error)) {
        return false;
    }
    const pogo_scene *scene = pogo__run_is_scripted(&app->run) ? NULL : app->launch.scene;
    if (!app->settings.is_headless) {
        pogo__scenes_begin(&app->scenes, scene ? scene : pogo__plain_scene());
    }
    return true;
}

static bool start_up(pogo_app *app, const pogo_app_options *options, pogo_error *error) {
    use_retail_icon(app);
    app->mixer = pogo_mixer_create(NULL, error);
    if (!app->mixer || !set_up_controls(app, error) || !set_up_files(app, error) ||
        !pogo__app_launch(app, options, error)) {
        return false;
    }
    if (app->status.is_ending) {
        app->status.has_ended = true;
        return true;
    }
    app->frame.view_size = app->launch.view_size;
    app->controls.devices.view_size = app->launch.view_size;
    pogo__display_set_view(&app->display, app->launch.view_size, app->settings.scale);
    pogo__run_show(&app->run);
    const bool wants_window = !app->settings.is_headless && !options->is_offscreen;
    return (!wants_window || open_window(app, error)) && make_media(app, error) &&
           use_retail_font(app, error) && load_save(app, error) && load_language(app, error) &&
           load_game(app, error) && restore_settings(app, error) && begin_play(app, error);
}

static void free_host(pogo__host host) {
    if (host.free) {
        host.free(host.data);
    }
}

pogo_app *pogo__app_create_hosted(const pogo_game *game, const pogo_app_options *options,
                                  pogo__host host, pogo_error *error) {
    pogo_app *app = pogo__allocate(1, sizeof *app, error);
    if (!app) {
        free_host(host);
        return NULL;
    }
    app->game = *game;
    app->host = host;
    join_parts(app);
    pogo_error cause = {POGO_ERROR_ARGUMENT, "the game failed to start, and did not say why"};
    if (!start_up(app, options ? options : &(pogo_app_options){0}, &cause)) {
        pogo_error_set(error, cause.code, "%s", cause.message);
        pogo_app_free(app);
        return NULL;
    }
    app->frame_began = pogo_system_seconds();
    app->frame_due = app->frame_began;
    pogo__status_keep_awake(&app->status, 1);
    return app;
}

pogo_app *pogo_app_create(const pogo_game *game, const pogo_app_options *options,
                          pogo_error *error) {
    return pogo__app_create_hosted(game, options, (pogo__host){0}, error);
}

void pogo_app_free(pogo_app *app) {
    if (!app) {
        return;
    }
    pogo__scenes_clear(&app->scenes);
    pogo_app_stop(app);
    app->status.has_ended = true;
    pogo_replay_free(app->run.script);
    if (app->is_configured && app->game.unload) {
        app->game.unload(app->game.user);
    }
    free_host(app->host);
    pogo__speakers_close(app->speakers);
    pogo_mixer_free(app->mixer);
    pogo_translation_free(app->language.translation);
    pogo_save_free(app->save);
    pogo_font_free(app->frame.font);
    pogo_font_free(app->carried_font);
    pogo_batch_free(app->frame.batch);
    pogo__display_close(&app->display);
    pogo_watcher_free(app->watcher);
    free(app);
}
