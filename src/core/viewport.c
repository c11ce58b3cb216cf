#include <pogo/camera.h>

#include <math.h>

static bool has_area(pogo_vec2 size) {
    return size.x > 0 && size.y > 0;
}

static float choose_scale(pogo_vec2 view_size, pogo_vec2 window_size, pogo_scaling scaling) {
    const float across = window_size.x / view_size.x;
    const float down = window_size.y / view_size.y;
    if (scaling == POGO_SCALING_FILL) {
        return fmaxf(across, down);
    }
    const float fit = fminf(across, down);
    return scaling == POGO_SCALING_WHOLE && fit >= 1 ? floorf(fit) : fit;
}

pogo_viewport pogo_viewport_make(pogo_vec2 view_size, pogo_vec2 window_size, pogo_scaling scaling) {
    if (!has_area(view_size) || !has_area(window_size)) {
        return (pogo_viewport){.scale = 1,
                               .view_size = has_area(view_size) ? view_size : window_size};
    }
    const float scale = choose_scale(view_size, window_size, scaling);
    const pogo_vec2 spare = pogo_vec2_subtract(window_size, pogo_vec2_scale(view_size, scale));
    return (pogo_viewport){
        .offset = {pogo_round(spare.x / 2), pogo_round(spare.y / 2)},
        .scale = scale,
        .view_size = view_size,
    };
}

static float scale_of(const pogo_viewport *viewport) {
    return viewport->scale > 0 ? viewport->scale : 1;
}

pogo_vec2 pogo_viewport_to_window(const pogo_viewport *viewport, pogo_vec2 view) {
    return pogo_vec2_add(pogo_vec2_scale(view, scale_of(viewport)), viewport->offset);
}

pogo_vec2 pogo_viewport_to_view(const pogo_viewport *viewport, pogo_vec2 window) {
    return pogo_vec2_divide(pogo_vec2_subtract(window, viewport->offset), scale_of(viewport));
}
