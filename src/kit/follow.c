// The size of the view, and the camera that follows the hero through it.
#include <math.h>

#include "kit/kit.h"

enum {
    VIEW_COLUMNS = 24,
    LEAST_TILE = 16, // view pixels to a tile; smaller tiles are enlarged, and larger ones halved
    LARGEST_TILE = 48,
};

#define VIEW_ROWS 13.5f
#define LEAST_WHOLE_ZOOM 0.7f // a zoom above this is rounded to a whole number
#define SMOOTHING 0.09f
#define LOOK_AHEAD 0.3f // seconds
#define EYE_LEVEL 1.25f // tiles above the feet
#define HEADROOM 2.0f   // tiles kept in view above a hero who leaves by the top
#define LEASH 0.8f      // the part of the view that he cannot outrun

static const pogo_vec2 dead_zone = {1.5f, 3};

pogo_vec2 pogo_kit_view_size(const pogo_platformer *platformer) {
    float tile = pogo_platformer_describe(platformer)->tile_size.y;
    tile *= ceilf(LEAST_TILE / tile);
    while (tile > LARGEST_TILE) {
        tile /= 2;
    }
    return (pogo_vec2){roundf(VIEW_COLUMNS * tile), roundf(VIEW_ROWS * tile)};
}

// Whole numbers and their halves keep pixel art even.
static float zoom_for(const pogo_kit *kit, pogo_vec2 view_size) {
    if (kit->options.zoom > 0) {
        return kit->options.zoom;
    }
    const float exact = view_size.y / (VIEW_ROWS * kit->info->tile_size.y);
    return exact > LEAST_WHOLE_ZOOM ? roundf(exact) : exp2f(roundf(log2f(exact)));
}

// The top is open, so the view may rise past it. A low level sits on the view's bottom edge.
static pogo_rect bounds_for(const pogo_kit *kit, const pogo_camera *camera, float hero_top) {
    pogo_rect bounds = pogo_level_describe(kit->info->level)->bounds;
    const float bottom = bounds.y + bounds.height;
    const float view_height = camera->view_size.y / pogo_camera_scale(camera);
    if (kit->scenery.has_backdrop) {
        bounds.y = fminf(bounds.y, hero_top - view_height);
    } else {
        bounds.y = fminf(bounds.y, hero_top - HEADROOM * kit->info->tile_size.y);
        bounds.y = fminf(bounds.y, bottom - view_height);
    }
    bounds.height = bottom - bounds.y;
    return bounds;
}

pogo_follow_options pogo__kit_follow_options(const pogo_kit *kit, const pogo_frame *frame,
                                             const pogo_camera *camera) {
    const pogo_platformer_state *state = frame->current;
    const pogo_controller_settings *hero = pogo_controller_describe(kit->info->controller);
    const pogo_vec2 feet = pogo__hero_feet(frame);
    const bool is_running = state->phase == POGO_PLATFORMER_PLAYING && !frame->run.is_rewinding;
    const float speed = is_running ? pogo_body_velocity(&state->hero.body).x : 0;
    const float fastest = fminf(hero->run_speed, VIEW_COLUMNS);
    const float hero_top = pogo__kit_point(kit, (pogo_vec2){0, feet.y - hero->height}).y;
    return (pogo_follow_options){
        .target = pogo__kit_point(kit, (pogo_vec2){feet.x, feet.y - EYE_LEVEL}),
        .velocity = pogo__kit_point(kit, (pogo_vec2){pogo_clamp(speed, -fastest, fastest), 0}),
        .dead_zone = pogo__kit_point(kit, dead_zone),
        .look_ahead = {LOOK_AHEAD, 0},
        .smoothing = SMOOTHING,
        .bounds = bounds_for(kit, camera, hero_top),
    };
}

// Brings the target within `slack` of the camera at once.
static void pull(pogo_camera *camera, const pogo_follow_options *follow, pogo_vec2 slack) {
    const pogo_follow_options taut = {
        .target = follow->target, .dead_zone = slack, .bounds = follow->bounds};
    pogo_camera_follow(camera, &taut, 0);
}

pogo_camera pogo__kit_camera_for(const pogo_kit *kit, const pogo_frame *frame) {
    pogo_camera camera = kit->camera;
    bool snaps = !pogo_vec2_equal(camera.view_size, frame->view_size);
    if (!snaps && frame->run.leaps != kit->last.leaps) {
        // After a reload or a short seek the hero is still in sight, and the view should hold.
        const pogo_vec2 feet = pogo__kit_point(kit, pogo__hero_feet(frame));
        snaps = frame->run.tick <= 1 || !pogo_rect_contains(pogo_camera_visible(&camera), feet);
    }
    if (snaps) {
        camera = pogo_camera_centered(frame->view_size);
        camera.zoom = zoom_for(kit, frame->view_size);
        const pogo_follow_options follow = pogo__kit_follow_options(kit, frame, &camera);
        pull(&camera, &follow, (pogo_vec2){0, 0});
    }
    return camera;
}

void pogo_kit_update(pogo_kit *kit, const pogo_frame *frame) {
    const pogo_platformer_state *state = frame->current;
    if (!state) {
        return;
    }
    pogo__kit_notice_leap(kit, frame);
    pogo_camera *camera = &kit->camera;
    const float seconds = fmaxf(frame->dt, frame->run_dt);
    const pogo_follow_options follow = pogo__kit_follow_options(kit, frame, camera);
    pogo_camera_follow(camera, &follow, seconds);
    pull(camera, &follow, pogo_vec2_scale(camera->view_size, LEASH / pogo_camera_scale(camera)));
    pogo_camera_update(camera, seconds);
    pogo_camera_confine_shake(camera, follow.bounds);

    pogo_particles_update(kit->particles, frame->run.is_rewinding ? frame->dt : frame->run_dt);
    kit->last.overtime = state->phase == POGO_PLATFORMER_WON ? kit->last.overtime + frame->dt : 0;
    if (state->hero.body.contacts & POGO_CONTACT_GROUND) {
        kit->last.ground = pogo__hero_feet(frame);
    }
}
