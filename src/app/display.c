// Keeps the window, if there is one, and the view's place in it.
#include "app/display.h"

#include "core/memory.h"

#include <math.h>

void pogo__display_fit(pogo__display *display, pogo_vec2 target_size) {
    display->viewport = pogo_viewport_make(display->view_size, target_size, display->scaling);
}

void pogo__display_set_view(pogo__display *display, pogo_vec2 view_size, int32_t scale) {
    const pogo_vec2 whole = {ceilf(view_size.x), ceilf(view_size.y)};
    display->view_size = view_size;
    display->picture_size = pogo_vec2_scale(whole, fmaxf((float)scale, 1));
    pogo__display_fit(display, display->picture_size);
}

bool pogo__display_open(pogo__display *display, const char *title, const pogo__settings *settings,
                        pogo_error *error) {
    const pogo__window_options options = {
        .title = title ? title : settings->name,
        .view_size = display->view_size,
        .scale = settings->scale,
        .needs_whole_scale = display->scaling == POGO_SCALING_WHOLE,
        .renderer = (pogo__renderer)settings->renderer,
        .is_fullscreen = display->is_fullscreen,
        .no_display_advice = "; --headless needs none",
        .no_gpu_advice = " (try --renderer cpu)",
    };
    display->window = pogo__window_create(&options, error);
    if (display->window && display->icon) {
        pogo__window_set_icon(display->window, display->icon);
    }
    return display->window != NULL;
}

void pogo__display_close(pogo__display *display) {
    pogo_image_free(display->icon);
    pogo_image_free(display->picture);
    pogo__window_free(display->window);
}

bool pogo__display_poll(pogo__display *display, pogo_device_event *event) {
    if (!display->window || !pogo__window_poll(display->window, event)) {
        return false;
    }
    const pogo_vec2 size = pogo__window_size(display->window);
    pogo__display_fit(display, size);
    event->position = pogo_viewport_to_view(
        &display->viewport, pogo_vec2_make(event->position.x * size.x, event->position.y * size.y));
    return true;
}

void pogo__display_place_typing(pogo__display *display) {
    if (!display->window) {
        return;
    }
    pogo_rect area = display->typing_area;
    if (area.x == 0 && area.y == 0 && pogo_rect_is_empty(area)) {
        area = (pogo_rect){display->view_size.x / 2, display->view_size.y / 2, 1, 1};
    }
    const pogo_vec2 size = pogo__window_size(display->window);
    pogo__display_fit(display, size);
    const pogo_vec2 corner =
        pogo_viewport_to_window(&display->viewport, pogo_vec2_make(area.x, area.y));
    const float scale = display->viewport.scale;
    pogo__window_set_typing_area(display->window, (pogo_rect){corner.x / size.x, corner.y / size.y,
                                                              area.width * scale / size.x,
                                                              area.height * scale / size.y});
}

bool pogo__display_is_hidden(const pogo__display *display) {
    return display->window && pogo__window_is_hidden(display->window);
}

bool pogo__display_uses_gpu(const pogo__display *display) {
    return display->window && pogo__window_uses_gpu(display->window);
}

bool pogo__display_is_fullscreen(const pogo__display *display) {
    return display->window ? pogo__window_is_fullscreen(display->window) : display->is_fullscreen;
}

void pogo__display_set_fullscreen(pogo__display *display, bool is_fullscreen) {
    display->is_fullscreen = is_fullscreen;
    if (display->window) {
        pogo__window_set_fullscreen(display->window, is_fullscreen);
    }
}

// NULL if there is no memory for it.
static pogo_image *copy_of(const pogo_image *image) {
    const pogo_irect all = {0, 0, pogo_image_width(image), pogo_image_height(image)};
    pogo_color *pixels =
        pogo__allocate((size_t)all.width * (size_t)all.height, sizeof *pixels, NULL);
    pogo_image *copy = pixels ? pogo_image_create(all.width, all.height, NULL) : NULL;
    if (copy) {
        pogo_image_read(image, all, pixels);
        pogo_image_write(copy, all, pixels);
    }
    free(pixels);
    return copy;
}

void pogo__display_set_icon(pogo__display *display, const pogo_image *icon) {
    if (display->window) {
        pogo__window_set_icon(display->window, icon);
    } else {
        pogo_image_free(display->icon);
        display->icon = copy_of(icon);
    }
}
