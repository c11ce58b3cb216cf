// Puts a picture of the level together, from the backdrop to the particles.
#include <math.h>

#include "gfx/batch.h"
#include "kit/kit.h"

enum {
    MOST_REPEATS = 64, // of a backdrop's layer across the view
};

#define NEAREST_PARALLAX 0.35f // how fast the nearest layer of the backdrop passes
#define DEEPEST_SINK 0.15f     // the part of the view by which it sinks, as the camera climbs
#define OUTSIDE_SHADE 0.45f

static pogo_rect view_in_tiles(const pogo_kit *kit, const pogo_batch *batch) {
    const pogo_camera camera = pogo_batch_camera(batch);
    const pogo_rect pixels = pogo_camera_visible(&camera);
    const pogo_vec2 tile = kit->info->tile_size;
    return (pogo_rect){pixels.x / tile.x, pixels.y / tile.y, pixels.width / tile.x,
                       pixels.height / tile.y};
}

// While the hero stands, the camera moves by whole pixels of the window, so that all that is still
// moves as one, at any scale. While he moves it is exact, so that he holds still in the view.
static void set_camera(const pogo_kit *kit, const pogo_frame *frame) {
    const pogo_platformer_state *previous = frame->previous;
    const pogo_platformer_state *current = frame->current;
    pogo_camera camera = pogo__kit_camera_for(kit, frame);
    pogo_batch_set_camera(frame->batch, &camera);
    if (pogo_vec2_equal(pogo_body_feet(&previous->hero.body),
                        pogo_body_feet(&current->hero.body))) {
        const pogo__point shift = frame->batch->pen.mapping.to_grid;
        camera.anchor.x += (float)shift.x / frame->batch->pen.viewport.scale;
        camera.anchor.y += (float)shift.y / frame->batch->pen.viewport.scale;
        pogo_batch_set_camera(frame->batch, &camera);
    }
}

pogo__shot pogo__kit_shot(const pogo_kit *kit, const pogo_frame *frame) {
    const pogo_platformer_state *previous = frame->previous;
    const pogo_platformer_state *current = frame->current;
    const float clock = pogo_lerp((float)previous->clock, (float)current->clock, frame->blend);
    set_camera(kit, frame);
    return (pogo__shot){
        .kit = kit,
        .batch = frame->batch,
        .previous = previous,
        .current = current,
        .blend = frame->blend,
        .time = clock * POGO_TICK_SECONDS + kit->last.overtime,
        .view = view_in_tiles(kit, frame->batch),
        .last = kit->last,
    };
}

// Fits a layer to the view's height, and repeats it across. `shift` is in view pixels.
static void draw_backdrop_layer(pogo_batch *batch, const pogo_sprite *layer, pogo_vec2 view,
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

static void draw_backdrop(const pogo__shot *shot) {
    const pogo__art_clip *art = &shot->kit->art.clips[ART_BACKDROP];
    const pogo_camera camera = pogo_batch_camera(shot->batch);
    const pogo_irect cells = pogo_grid_bounds(shot->kit->info->grid);
    const float climbed = (float)(cells.y + cells.height) - (shot->view.y + shot->view.height);
    const float views_up = fmaxf(climbed / shot->view.height, 0);
    const pogo_vec2 nearest = {-camera.position.x * pogo_camera_scale(&camera) * NEAREST_PARALLAX,
                               camera.view_size.y * DEEPEST_SINK * views_up / (1 + views_up)};
    pogo_batch_set_camera(shot->batch, NULL);
    for (int32_t i = 0; pogo__art_frame(art, i); i++) {
        const float nearness = i > 0 ? (float)i / (float)(art->clip.count - 1) : 0;
        draw_backdrop_layer(shot->batch, pogo__art_frame(art, i), camera.view_size,
                            pogo_vec2_scale(nearest, nearness * nearness));
    }
    pogo_batch_set_camera(shot->batch, &camera);
}

// Shows where the walls are, in a level that is narrower than the view.
static void shade_outside(const pogo__shot *shot) {
    const pogo_irect cells = pogo_grid_bounds(shot->kit->info->grid);
    const pogo_rect view = shot->view;
    const pogo_color shade = pogo_color_fade(KIT_INK, OUTSIDE_SHADE);
    if ((float)cells.width >= view.width) {
        return;
    }
    const pogo_rect left = {(float)cells.x - view.width, view.y - 1, view.width, view.height + 2};
    const pogo_rect right = pogo_rect_move(left, (pogo_vec2){view.width + (float)cells.width, 0});
    pogo_draw_rect(shot->batch, pogo__kit_rect(shot->kit, left), shade);
    pogo_draw_rect(shot->batch, pogo__kit_rect(shot->kit, right), shade);
}

void pogo_kit_draw(const pogo_kit *kit, const pogo_frame *frame) {
    if (!frame->current) {
        return;
    }
    const pogo__shot shot = pogo__kit_shot(kit, frame);
    if (!kit->scenery.has_backdrop || kit->art.clips[ART_BACKDROP].is_own) {
        pogo_draw_fill(shot.batch, kit->scenery.sky);
    }
    if (kit->scenery.has_backdrop) {
        draw_backdrop(&shot);
    }
    pogo__draw_layers(&shot, false, true);
    pogo__draw_terrain(&shot);
    pogo__draw_texts(&shot, frame->font);
    shade_outside(&shot);
    pogo__visit_things(&shot, pogo__draw_thing);
    pogo_draw_particles(shot.batch, kit->particles);
    pogo__draw_hero(&shot);
    pogo__draw_layers(&shot, true, true);
}

void pogo_kit_draw_level(const pogo_kit *kit, pogo_batch *batch) {
    const pogo_irect cells = pogo_grid_bounds(kit->info->grid);
    // A row above the top leaves room for what grows there.
    const pogo_rect level = {(float)cells.x, (float)cells.y - 1, (float)cells.width,
                             (float)cells.height + 1};
    const pogo__shot shot = {
        .kit = kit,
        .batch = batch,
        .previous = kit->start,
        .current = kit->start,
        .view = pogo_rect_intersection(view_in_tiles(kit, batch), level),
    };
    pogo_draw_fill(batch, kit->scenery.sky);
    pogo__draw_layers(&shot, false, false);
    pogo__draw_terrain(&shot);
    pogo__visit_things(&shot, pogo__draw_thing);
    pogo__draw_hero(&shot);
    pogo__draw_layers(&shot, true, false);
}
