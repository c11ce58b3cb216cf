// Joins a camera and a viewport into one map.
#include "gfx/mapping.h"

#include <math.h>

// Edges often fall exactly half way between two pixels, where the least error in a float would
// round them now up and now down. Moving everything by this much of a pixel settles them.
static const double TIE_BREAK = 1.0 / 64;

static double to_whole_pixel(double coordinate) {
    return floor(coordinate + 0.5) + TIE_BREAK - coordinate;
}

pogo__mapping pogo__mapping_make(const pogo_camera *camera, const pogo_viewport *viewport) {
    const pogo_vec2 anchor = pogo_camera_to_screen(camera, camera->position);
    const double scale = (double)pogo_camera_scale(camera) * viewport->scale;
    const double down = camera->y_up ? -1 : 1;
    const double cosine = pogo_cos(camera->rotation) * scale;
    const double sine = pogo_sin(camera->rotation) * scale;
    pogo__mapping mapping = {
        .focus = {camera->position.x, camera->position.y},
        .anchor = {(double)anchor.x * viewport->scale + viewport->offset.x + TIE_BREAK,
                   (double)anchor.y * viewport->scale + viewport->offset.y + TIE_BREAK},
        .x_axis = {cosine, -sine},
        .y_axis = {sine * down, cosine * down},
        .scale = fabs(scale),
        .pixel_size = camera->pixels_per_unit > 0 ? 1.0 / camera->pixels_per_unit : 1,
        .down = down,
        .is_upright = sine == 0,
    };
    const pogo__point origin = pogo__mapping_apply(&mapping, 0, 0);
    mapping.to_grid = (pogo__point){to_whole_pixel(origin.x), to_whole_pixel(origin.y)};
    return mapping;
}

static int32_t edge_at(double coordinate) {
    return pogo__round_within(coordinate, -MAX_COORDINATE, MAX_COORDINATE);
}

pogo__box pogo__mapping_box(const pogo__mapping *mapping, pogo_rect rect) {
    const pogo__point a = pogo__mapping_apply(mapping, rect.x, rect.y);
    const pogo__point b =
        pogo__mapping_apply(mapping, (double)rect.x + rect.width, (double)rect.y + rect.height);
    if (!(rect.width > 0 && rect.height > 0) || isnan(a.x + a.y + b.x + b.y)) {
        return (pogo__box){0};
    }
    return (pogo__box){edge_at(fmin(a.x, b.x)), edge_at(fmin(a.y, b.y)), edge_at(fmax(a.x, b.x)),
                       edge_at(fmax(a.y, b.y))};
}
