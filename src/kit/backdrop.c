// Draws what lies behind a room: its colour, or the layers of a backdrop.
#include <math.h>

#include "kit/kit.h"

enum {
    MOST_REPEATS = 64, // of a layer across the view
};

#define NEAREST_PARALLAX 0.35f // how fast the nearest layer passes
#define DEEPEST_SINK 0.15f     // the part of the view by which it sinks, as the camera climbs

// Fits a layer to the view's height, and repeats it across. `shift` is in view pixels.
static void draw_layer(pogo_batch *batch, const pogo_sprite *layer, pogo_vec2 view,
                       pogo_vec2 shift) {
    const float width = fmaxf(layer->size.x * view.y / layer->size.y, view.x / MOST_REPEATS);
    const float first = shift.x - ceilf(shift.x / width) * width;
    const int32_t count = (int32_t)ceilf((view.x - first) / width);
    for (int32_t i = 0; i < count; i++) {
        const pogo_draw_options options = {.position = {first + (float)i * width, shift.y},
                                           .size = {width, view.y},
                                           .origin = pogo_vec2_scale(layer->pivot, -1)};
        pogo_draw_sprite(batch, layer, &options);
    }
}

// How far the nearest layer has moved. It goes by the world, so that it has no seam between rooms.
static pogo_vec2 nearest_shift(const pogo__moment *moment, const pogo_camera *camera) {
    const pogo_irect cells = pogo_grid_bounds(moment->info->grid);
    pogo_vec2 origin = {0, 0};
    float bottom = (float)(cells.y + cells.height);
    if (pogo__is_world(moment->kit)) {
        origin = pogo__level_of(moment->stage->room)->position;
        bottom = (moment->kit->world_bottom - origin.y) / moment->info->tile_size.y;
    }
    const float climbed = bottom - (moment->view.y + moment->view.height);
    const float views_up = fmaxf(climbed / moment->view.height, 0);
    const float across = origin.x + camera->position.x;
    return (pogo_vec2){-across * pogo_camera_scale(camera) * NEAREST_PARALLAX,
                       camera->view_size.y * DEEPEST_SINK * views_up / (1 + views_up)};
}

void pogo__draw_background(const pogo__moment *moment) {
    const pogo__art_clip *art = &moment->kit->art.clips[ART_BACKDROP];
    if (!moment->stage->has_backdrop || art->is_own) {
        pogo_draw_fill(moment->batch, moment->stage->sky);
    }
    if (!moment->stage->has_backdrop) {
        return;
    }
    const pogo_camera camera = pogo_batch_camera(moment->batch);
    const pogo_vec2 nearest = nearest_shift(moment, &camera);
    pogo_batch_set_camera(moment->batch, NULL);
    for (int32_t i = 0; pogo__art_frame(art, i); i++) {
        const float nearness = i > 0 ? (float)i / (float)(art->clip.count - 1) : 0;
        draw_layer(moment->batch, pogo__art_frame(art, i), camera.view_size,
                   pogo_vec2_scale(nearest, nearness * nearness));
    }
    pogo_batch_set_camera(moment->batch, &camera);
}
