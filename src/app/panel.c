// Boxes of text that the app draws over a game.
#include "app/panel.h"

#include <math.h>
#include <stdio.h>

enum {
    LEAST_UNITS = 240, // along the view's shorter side, unless the window has fewer pixels
    MESSAGE_SIZE = POGO_ERROR_MESSAGE_SIZE + 128,
};

// View pixels to a unit, such that a unit is a whole number of the window's pixels.
static float unit_size(const pogo_app *app) {
    const pogo_viewport *viewport = &app->viewport;
    const float pixels = fminf(viewport->view_size.x, viewport->view_size.y) * viewport->scale;
    return fmaxf(floorf(pixels / LEAST_UNITS), 1) / viewport->scale;
}

// A view that fills the window loses two of its sides, and panels keep to what is left.
static pogo_vec2 cut_off(const pogo_app *app) {
    const pogo_vec2 corner = pogo_viewport_to_view(&app->viewport, pogo_vec2_make(0, 0));
    return pogo_vec2_make(fmaxf(corner.x, 0), fmaxf(corner.y, 0));
}

pogo_vec2 pogo__panel_space(const pogo_app *app) {
    const pogo_vec2 seen =
        pogo_vec2_subtract(app->frame.view_size, pogo_vec2_scale(cut_off(app), 2));
    return pogo_vec2_divide(seen, unit_size(app));
}

static pogo_camera panel_camera(const pogo_app *app) {
    return (pogo_camera){
        .anchor = cut_off(app), .view_size = app->frame.view_size, .zoom = unit_size(app)};
}

pogo_input pogo__panel_input(const pogo_app *app) {
    const pogo_camera camera = panel_camera(app);
    const pogo_vec2 pointer = pogo_camera_to_world(&camera, app->controls.devices.pointer);
    pogo_input input = app->frame.menu;
    input.pointer_x = (int16_t)pogo_clamp(pointer.x, INT16_MIN, INT16_MAX);
    input.pointer_y = (int16_t)pogo_clamp(pointer.y, INT16_MIN, INT16_MAX);
    return input;
}

void pogo__panel_begin(pogo_app *app) {
    const pogo_camera camera = panel_camera(app);
    pogo_batch_set_camera(app->frame.batch, &camera);
}

void pogo__panel_text(pogo_app *app, const char *text, const pogo_text_options *options) {
    const pogo_rect box = pogo_font_measure(app->frame.font, text, options);
    pogo_draw_rect(app->frame.batch, pogo_rect_grow(box, PANEL_MARGIN), PANEL_BACK);
    pogo_draw_text(app->frame.batch, app->frame.font, text, options);
}

void pogo__panel_draw_messages(pogo_app *app) {
    const pogo_vec2 space = pogo__panel_space(app);
    pogo_text_options options = {
        .position = {floorf(space.x / 2), 2 * PANEL_MARGIN},
        .align = POGO_ALIGN_CENTER,
        .wrap_width = space.x - 4 * PANEL_MARGIN,
    };
    if (app->frame.time < app->notice_until) {
        pogo__panel_text(app, app->notice, &options);
    }
    if (app->reload_error.message[0]) {
        char message[MESSAGE_SIZE];
        snprintf(message, sizeof message, "Not reloaded; the old version is still in use.\n%s",
                 app->reload_error.message);
        options.position = pogo_vec2_make(2 * PANEL_MARGIN, floorf(space.y) - 2 * PANEL_MARGIN);
        options.align = POGO_ALIGN_START;
        options.vertical_align = POGO_ALIGN_END;
        options.color = PANEL_ALARM;
        pogo__panel_text(app, message, &options);
    }
}
