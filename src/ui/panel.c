// Boxes of text that are drawn over a game.
#include "ui/panel.h"

#include <math.h>

enum {
    LEAST_UNITS = 240, // along the view's shorter side, unless the window has fewer pixels
    HEADING_SCALE = 2,
};

// View pixels to a unit, such that a unit is a whole number of the window's pixels.
static float unit_size(const pogo_viewport *viewport) {
    const float pixels = fminf(viewport->view_size.x, viewport->view_size.y) * viewport->scale;
    return fmaxf(floorf(pixels / LEAST_UNITS), 1) / viewport->scale;
}

// A view that fills the window loses two of its sides, and panels keep to what is left.
static pogo_vec2 cut_off(const pogo_viewport *viewport) {
    const pogo_vec2 corner = pogo_viewport_to_view(viewport, pogo_vec2_make(0, 0));
    return pogo_vec2_make(fmaxf(corner.x, 0), fmaxf(corner.y, 0));
}

pogo__panel pogo__panel_make(pogo_batch *batch, pogo_font *font, const pogo_viewport *viewport) {
    const pogo_camera camera = {
        .anchor = cut_off(viewport), .view_size = viewport->view_size, .zoom = unit_size(viewport)};
    const pogo_vec2 seen = pogo_vec2_subtract(camera.view_size, pogo_vec2_scale(camera.anchor, 2));
    return (pogo__panel){batch, font, camera, pogo_vec2_divide(seen, camera.zoom), NULL};
}

pogo_input pogo__panel_input(const pogo__panel *panel, pogo_input input, pogo_vec2 pointer) {
    const pogo_vec2 at = pogo_camera_to_world(&panel->camera, pointer);
    input.pointer_x = (int16_t)pogo_clamp(at.x, INT16_MIN, INT16_MAX);
    input.pointer_y = (int16_t)pogo_clamp(at.y, INT16_MIN, INT16_MAX);
    return input;
}

void pogo__panel_begin(const pogo__panel *panel) {
    pogo_batch_set_camera(panel->batch, &panel->camera);
}

void pogo__panel_text(const pogo__panel *panel, const char *text,
                      const pogo_text_options *options) {
    const pogo_rect box = pogo_font_measure(panel->font, text, options);
    pogo_draw_rect(panel->batch, pogo_rect_grow(box, PANEL_MARGIN), PANEL_BACK);
    pogo_draw_text(panel->batch, panel->font, text, options);
}

void pogo__panel_heading(const pogo__panel *panel, const char *text, float bottom) {
    const pogo_text_options options = {
        .position = {floorf(panel->size.x / 2), bottom - PANEL_HEADING_HEIGHT},
        .align = POGO_ALIGN_CENTER,
        .scale = HEADING_SCALE,
        .color = PANEL_ACCENT,
        .outline = POGO_BLACK,
    };
    pogo_draw_text(panel->batch, panel->font, pogo_translate(panel->translation, text), &options);
}

void pogo__panel_notice(const pogo__panel *panel, const char *text) {
    const pogo_text_options options = {
        .position = {floorf(panel->size.x / 2), 2 * PANEL_MARGIN},
        .align = POGO_ALIGN_CENTER,
        .wrap_width = panel->size.x - 4 * PANEL_MARGIN,
    };
    pogo__panel_text(panel, text, &options);
}

void pogo__panel_alarm(const pogo__panel *panel, const char *text) {
    const pogo_text_options options = {
        .position = {2 * PANEL_MARGIN, floorf(panel->size.y) - 2 * PANEL_MARGIN},
        .vertical_align = POGO_ALIGN_END,
        .wrap_width = panel->size.x - 4 * PANEL_MARGIN,
        .color = PANEL_ALARM,
    };
    pogo__panel_text(panel, text, &options);
}
