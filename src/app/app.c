// What a game may ask of its app. Each call is handed to the part that does the job.
#include "app/app.h"

#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>

const pogo_frame *pogo_app_current_frame(const pogo_app *app) {
    return &app->frame;
}

void *pogo__app_host(const pogo_app *app) {
    return app->host.data;
}

void pogo_app_quit(pogo_app *app, const pogo_error *reason) {
    app->status.is_ending = true;
    if (reason) {
        pogo__status_fail(&app->status, POGO_EXIT_BAD_INPUT, reason);
    }
}

pogo_exit pogo_app_result(const pogo_app *app, pogo_error *error) {
    pogo_error_set(error, app->status.error.code, "%s", app->status.error.message);
    return app->status.exit_code;
}

void pogo_app_notify(pogo_app *app, const char *format, ...) {
    // One byte longer than the notice, so that the copy can see a character that was cut.
    char text[sizeof app->status.notice + 1];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    pogo__status_notify(&app->status, text);
}

bool pogo_app_send(pogo_app *app, const pogo_device_event *event) {
    return pogo__events_send(&app->events, event);
}

// The run

bool pogo_app_start(pogo_app *app, const pogo_start_options *options, pogo_error *error) {
    return pogo__run_start(&app->run, options ? options : &(pogo_start_options){0}, error);
}

void pogo_app_stop(pogo_app *app) {
    pogo__run_stop(&app->run);
}

bool pogo_app_set_sim(pogo_app *app, const pogo_sim *sim, const void *state, pogo_error *error) {
    return pogo__run_set_sim(&app->run, sim, state, error);
}

bool pogo__app_run_is_held(const pogo_app *app) {
    const pogo_scene *top = pogo__scenes_top(&app->scenes);
    return !app->run.runner || (top && !top->steps_run) ||
           pogo__scenes_are_fading_out(&app->scenes) || pogo__display_is_hidden(&app->display);
}

// Scenes

static void change_scenes(pogo_app *app, pogo__scene_change change) {
    if (!pogo__run_is_scripted(&app->run)) {
        pogo__scenes_request(&app->scenes, change);
    }
}

void pogo_scene_switch(pogo_app *app, const pogo_scene *scene, float fade) {
    change_scenes(app, (pogo__scene_change){scene, POGO_MAX_SCENES, fade});
}

void pogo_scene_push(pogo_app *app, const pogo_scene *scene, float fade) {
    change_scenes(app, (pogo__scene_change){scene, 0, fade});
}

void pogo_scene_pop(pogo_app *app, float fade) {
    change_scenes(app, (pogo__scene_change){NULL, 1, fade});
}

const pogo_scene *pogo_scene_top(const pogo_app *app) {
    return pogo__scenes_top(&app->scenes);
}

// What the game is lent

const pogo_files *pogo_app_files(pogo_app *app) {
    return &app->files;
}

pogo_save *pogo_app_save(pogo_app *app) {
    return app->save;
}

pogo_bindings *pogo_app_bindings(pogo_app *app) {
    return &app->controls.bindings;
}

pogo_mixer *pogo_app_mixer(pogo_app *app) {
    // Headless, ticks far outrun the clock, and mixing would be most of the work.
    if (!app->is_mixing && !app->settings.is_headless) {
        app->is_mixing = true;
        app->speakers = app->display.window ? pogo__speakers_open(app->mixer) : NULL;
    }
    return app->mixer;
}

bool pogo_app_set_language(pogo_app *app, const char *code) {
    pogo__status_keep_awake(&app->status, 1);
    return pogo__language_set(&app->language, code);
}

pogo_settings *pogo_app_settings(pogo_app *app) {
    return &app->preferences.now;
}

// A gamepad that lies on the desk beside the keyboard must not rattle there.
void pogo_app_rumble(pogo_app *app, int32_t player, float strength, float seconds) {
    const pogo_frame *frame = &app->frame;
    const bool is_in_hand = frame->device == POGO_DEVICE_GAMEPAD || app->controls.player_count > 1;
    if (app->preferences.now.rumbles && is_in_hand && frame->run.source != POGO_RUN_WATCHED) {
        pogo__rumble_start(&app->rumble, player, strength, seconds);
    }
}

// The window

void pogo_app_set_fullscreen(pogo_app *app, bool is_fullscreen) {
    pogo__display_set_fullscreen(&app->display, is_fullscreen);
}

bool pogo_app_is_fullscreen(const pogo_app *app) {
    return pogo__display_is_fullscreen(&app->display);
}

void pogo_app_set_icon(pogo_app *app, const pogo_image *icon) {
    if (icon) {
        pogo__display_set_icon(&app->display, icon);
    }
}

void pogo_app_set_typing(pogo_app *app, bool is_typing) {
    if (app->display.window && is_typing != app->controls.devices.is_typing) {
        pogo__display_place_typing(&app->display);
        pogo__window_set_typing(app->display.window, is_typing);
    }
    app->controls.devices.is_typing = is_typing;
}

void pogo_app_set_typing_area(pogo_app *app, pogo_rect area) {
    app->display.typing_area = area;
}

pogo_button_text pogo_app_button_label(const pogo_app *app, pogo_button button) {
    pogo_button_text label = pogo__button_us_label(button);
    const char *printed =
        app->display.window ? pogo__window_button_label(app->display.window, button) : NULL;
    if (printed) {
        pogo__text_copy(label.text, sizeof label.text, printed);
    }
    return pogo__translate_button(app->frame.translation, label);
}

pogo__panel pogo__app_panel(const pogo_app *app) {
    pogo__panel panel = pogo__panel_make(app->frame.batch, app->frame.font, &app->display.viewport);
    panel.translation = app->frame.translation;
    return panel;
}

pogo_input pogo__app_panel_input(const pogo_app *app) {
    const pogo__panel panel = pogo__app_panel(app);
    return pogo__panel_input(&panel, app->frame.menu, app->controls.devices.pointer);
}
