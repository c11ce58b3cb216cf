// The small things that a game may ask of its app.
#include "app/app.h"

#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const float NOTICE_SECONDS = 3;
static const float NOTICE_SECONDS_A_BYTE = 0.05f;

const pogo_frame *pogo_app_current_frame(const pogo_app *app) {
    return &app->frame;
}

void pogo_app_quit(pogo_app *app, const pogo_error *reason) {
    app->is_ending = true;
    if (reason) {
        pogo__app_fail(app, POGO_EXIT_BAD_INPUT, reason);
    }
}

void pogo_app_notify(pogo_app *app, const char *format, ...) {
    // One byte longer than the notice, so that the copy can see a character that was cut.
    char text[sizeof app->notice + 1];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    // That is on screen already, and goes as soon as the file is mended.
    if (text[0] && strcmp(text, app->reload_error.message) == 0) {
        return;
    }
    pogo__text_copy(app->notice, sizeof app->notice, text);
    if (app->settings.is_headless) {
        fprintf(stderr, "%s: %s\n", app->name, app->notice);
    }
    const float seconds = NOTICE_SECONDS + NOTICE_SECONDS_A_BYTE * (float)strlen(app->notice);
    app->notice_until = app->frame.time + seconds;
    pogo__app_keep_awake(app, seconds + 1);
}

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
        app->speakers = app->window ? pogo__speakers_open(app->mixer) : NULL;
    }
    return app->mixer;
}

void pogo_app_set_fullscreen(pogo_app *app, bool is_fullscreen) {
    app->settings.is_fullscreen = is_fullscreen;
    if (app->window) {
        pogo__window_set_fullscreen(app->window, is_fullscreen);
    }
}

bool pogo_app_is_fullscreen(const pogo_app *app) {
    return app->window ? pogo__window_is_fullscreen(app->window) : app->settings.is_fullscreen;
}

void pogo_app_set_icon(pogo_app *app, const pogo_image *icon) {
    if (app->window && icon) {
        pogo__window_set_icon(app->window, icon);
    }
}

void pogo_app_set_typing(pogo_app *app, bool is_typing) {
    if (app->window && is_typing != app->controls.devices.is_typing) {
        pogo__window_set_typing(app->window, is_typing);
    }
    app->controls.devices.is_typing = is_typing;
}

pogo_button_text pogo_app_button_label(const pogo_app *app, pogo_button button) {
    pogo_button_text label = pogo_button_name(button);
    const char *printed = app->window ? pogo__key_label(button) : NULL;
    if (printed) {
        pogo__text_copy(label.text, sizeof label.text, printed);
    }
    return label;
}
