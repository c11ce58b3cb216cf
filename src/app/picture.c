// Puts a frame's drawing together, and writes it to a file.
#include "app/panel.h"

#include <pogo/load.h>

#include <math.h>

static const uint32_t DEFAULT_BACKGROUND = 0x1a1c2c;
static const int32_t DEBUG_LAYER = 1 << 29;

void pogo__batch_reset(pogo_batch *batch, int32_t layer) {
    pogo_batch_set_camera(batch, NULL);
    pogo_batch_set_clip(batch, NULL);
    pogo_batch_set_blend(batch, POGO_BLEND_ALPHA);
    pogo_batch_set_layer(batch, layer);
}

pogo_vec2 pogo__app_picture_size(const pogo_app *app) {
    const float scale = fmaxf((float)app->settings.scale, 1);
    const pogo_vec2 view = app->frame.view_size;
    return pogo_vec2_make(ceilf(view.x) * scale, ceilf(view.y) * scale);
}

void pogo__app_fit_view(pogo_app *app, pogo_vec2 target_size) {
    app->viewport = pogo_viewport_make(app->frame.view_size, target_size, app->game.scaling);
}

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
    if (app->runner && app->game.draw) {
        app->game.draw(&app->frame);
    }
    pogo__scenes_draw(app);
    if (app->overlay.is_open) {
        app->overlay.stats = pogo_batch_measure(batch);
    }
    if (app->overlay.is_open && app->runner && app->game.debug_draw) {
        pogo__batch_reset(batch, DEBUG_LAYER);
        app->game.debug_draw(&app->frame);
    }
}

void pogo__app_draw(pogo_app *app, pogo_vec2 target_size) {
    pogo__app_fit_view(app, target_size);
    pogo_batch_begin(
        app->frame.batch,
        &(pogo_batch_options){(int32_t)target_size.x, (int32_t)target_size.y, app->viewport});
    draw_game(app);
    if (app->settings.is_headless) {
        return;
    }
    pogo__batch_reset(app->frame.batch, INT32_MAX);
    pogo__panel_begin(app);
    if (app->frame.run.source == POGO_RUN_WATCHED && !pogo__app_run_is_held(app)) {
        pogo__transport_draw(app);
    }
    if (app->overlay.is_open) {
        pogo__overlay_draw(app);
    }
    pogo__panel_draw_messages(app);
}

bool pogo_app_screenshot(pogo_app *app, const char *path, pogo_error *error) {
    if (app->has_ended) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: the app has ended", path);
    }
    const pogo_vec2 size = pogo__app_picture_size(app);
    if (!app->picture) {
        app->picture = pogo_image_create((int32_t)size.x, (int32_t)size.y, error);
    }
    if (!app->picture) {
        return false;
    }
    const pogo_viewport shown = app->viewport;
    pogo__app_draw(app, size);
    app->viewport = shown;
    return pogo_batch_render(app->frame.batch, app->picture, error) &&
           pogo_image_save(app->picture, path, error);
}
