// Draws the game, its scenes and the app's own text, and writes screenshots.
#include "app/picture.h"

#include <pogo/load.h>

#include "app/app.h"
#include "app/layers.h"
#include "app/retail.h"
#include "app/transport.h"
#include "gfx/shader.h"

#include <stdio.h>

enum {
    MESSAGE_SIZE = POGO_ERROR_MESSAGE_SIZE + 128,
};

static const uint32_t DEFAULT_BACKGROUND = 0x1a1c2c;

// Always opaque, since nothing else clears the picture.
static pogo_color background(const pogo_game *game) {
    pogo_color color = game->background;
    if (!color.r && !color.g && !color.b && !color.a) {
        return pogo_color_rgb(DEFAULT_BACKGROUND);
    }
    color.a = UINT8_MAX;
    return color;
}

static void draw_game(pogo_app *app) {
    pogo_batch *batch = app->frame.batch;
    pogo_batch_set_layer(batch, INT32_MIN);
    pogo_draw_fill(batch, background(&app->game));
    pogo_batch_set_layer(batch, 0);
    if (app->run.runner && app->game.draw) {
        app->game.draw(&app->frame);
    }
    pogo__scenes_draw(&app->scenes);
    if (app->overlay.is_open) {
        app->overlay.stats = pogo_batch_measure(batch);
    }
    if (app->overlay.is_open && app->run.runner && app->game.debug_draw) {
        pogo__begin_layer(batch, DEBUG_LAYER);
        app->game.debug_draw(&app->frame);
    }
}

static void draw_messages(const pogo__status *status, const pogo__panel *panel) {
    if (status->frame->time < status->notice_until) {
        pogo__panel_notice(panel, status->notice);
    }
    const char *mistake = pogo__batch_shader_mistake(panel->batch);
    if (status->reload_error.message[0]) {
        char message[MESSAGE_SIZE];
        snprintf(message, sizeof message, "Not reloaded; the old version is still in use.\n%s",
                 status->reload_error.message);
        pogo__panel_alarm(panel, message);
    } else if (mistake && !pogo__is_retail()) {
        pogo__panel_alarm(panel, mistake);
    }
}

static void draw_panel(pogo_app *app) {
    const pogo__panel panel = pogo__app_panel(app);
    pogo__begin_layer(panel.batch, TOP_LAYER);
    pogo__panel_begin(&panel);
    if (app->frame.run.source == POGO_RUN_WATCHED && !pogo__app_run_is_held(app)) {
        const bool has_pad = app->frame.device == POGO_DEVICE_GAMEPAD;
        const pogo_button confirm = has_pad ? POGO_PAD_SOUTH : POGO_KEY_SPACE;
        pogo__transport_draw(&app->run, &panel, pogo_app_button_label(app, confirm).text);
    }
    if (app->overlay.is_open) {
        pogo__overlay_draw(&app->overlay, &app->frame, pogo__display_uses_gpu(&app->display));
    }
    draw_messages(&app->status, &panel);
}

void pogo__app_draw(pogo_app *app, pogo_vec2 target_size) {
    pogo__display_fit(&app->display, target_size);
    pogo_batch_begin(app->frame.batch,
                     &(pogo_batch_options){(int32_t)target_size.x, (int32_t)target_size.y,
                                           app->display.viewport});
    draw_game(app);
    if (!app->settings.is_headless) {
        draw_panel(app);
    }
}

bool pogo_app_screenshot(pogo_app *app, const char *path, pogo_error *error) {
    if (app->status.has_ended || !app->frame.font) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: the app has %s", path,
                              app->status.has_ended ? "ended" : "not started");
    }
    const pogo_vec2 size = app->display.picture_size;
    if (!app->display.picture) {
        app->display.picture = pogo_image_create((int32_t)size.x, (int32_t)size.y, error);
    }
    if (!app->display.picture) {
        return false;
    }
    const pogo_viewport shown = app->display.viewport;
    pogo__app_draw(app, size);
    app->display.viewport = shown;
    return pogo_batch_render(app->frame.batch, app->display.picture, error) &&
           pogo_image_save(app->display.picture, path, error);
}
