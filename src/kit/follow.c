// The size of the view, and the camera that follows the hero through it and from room to room.
#include <pogo/settings.h>

#include <math.h>
#include <string.h>

#include "kit/talk.h"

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
#define SLIDE_SECONDS 0.45f
#define LONGEST_STEP 4.0f // tiles; a hero who is further than this from where he was did not walk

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
static float zoom_for(const pogo_kit *kit, const pogo_platformer *room, pogo_vec2 view_size) {
    if (kit->options.zoom > 0) {
        return kit->options.zoom;
    }
    const float exact = view_size.y / (VIEW_ROWS * room->info.tile_size.y);
    return exact > LEAST_WHOLE_ZOOM ? roundf(exact) : exp2f(roundf(log2f(exact)));
}

// The top is open, so the view may rise past it. A low level sits on the view's bottom edge.
static pogo_rect level_bounds(const pogo_kit *kit, const pogo_camera *camera, float hero_top) {
    pogo_rect bounds = pogo__level_of(kit->platformer)->bounds;
    const float bottom = bounds.y + bounds.height;
    const float view_height = camera->view_size.y / pogo_camera_scale(camera);
    if (pogo__has_backdrop(kit, kit->platformer)) {
        bounds.y = fminf(bounds.y, hero_top - view_height);
    } else {
        bounds.y = fminf(bounds.y, hero_top - HEADROOM * kit->platformer->info.tile_size.y);
        bounds.y = fminf(bounds.y, bottom - view_height);
    }
    bounds.height = bottom - bounds.y;
    return bounds;
}

// The view keeps to a room of a world, unless the hero is above it, where there can be no other.
static pogo_rect room_bounds(const pogo_platformer *room, float hero_middle) {
    pogo_rect bounds = pogo__level_of(room)->bounds;
    const float above = fmaxf(bounds.y - hero_middle, 0);
    const float rise = above + fminf(above, HEADROOM * room->info.tile_size.y);
    bounds.y -= rise;
    bounds.height += rise;
    return bounds;
}

pogo_follow_options pogo__kit_follow_options(const pogo_kit *kit, const pogo_frame *frame,
                                             const pogo_camera *camera) {
    const pogo_platformer_state *state = frame->current;
    const pogo_platformer_status status = pogo_platformer_status_of(kit->platformer, state);
    const pogo_platformer_info *room = &status.room->info;
    const pogo_controller_settings *hero = pogo_controller_describe(status.controller);
    const pogo_vec2 feet = pogo__hero_feet(kit, frame);
    const bool is_running = state->phase == POGO_PLATFORMER_PLAYING && !frame->run.is_rewinding;
    const float speed = is_running ? pogo_body_velocity(&state->hero.body).x : 0;
    const float fastest = fminf(hero->run_speed, VIEW_COLUMNS);
    const float tile = room->tile_size.y;
    return (pogo_follow_options){
        .target = pogo__point_in(room, (pogo_vec2){feet.x, feet.y - EYE_LEVEL}),
        .velocity = pogo__point_in(room, (pogo_vec2){pogo_clamp(speed, -fastest, fastest), 0}),
        .dead_zone = pogo__point_in(room, dead_zone),
        .look_ahead = {LOOK_AHEAD, 0},
        .smoothing = SMOOTHING,
        .bounds = pogo__is_world(kit) ? room_bounds(status.room, (feet.y - hero->height / 2) * tile)
                                      : level_bounds(kit, camera, (feet.y - hero->height) * tile),
    };
}

// Brings the target within `slack` of the camera at once.
static void pull(pogo_camera *camera, const pogo_follow_options *follow, pogo_vec2 slack) {
    const pogo_follow_options taut = {
        .target = follow->target, .dead_zone = slack, .bounds = follow->bounds};
    pogo_camera_follow(camera, &taut, 0);
}

static pogo__viewpoint snapped(const pogo_kit *kit, const pogo_frame *frame) {
    pogo__viewpoint eye = {
        .camera = pogo_camera_centered(frame->view_size),
        .room = pogo__room_in_play(kit->platformer, frame->current),
        .feet = pogo__hero_feet(kit, frame),
    };
    eye.camera.zoom = zoom_for(kit, eye.room, frame->view_size);
    const pogo_follow_options follow = pogo__kit_follow_options(kit, frame, &eye.camera);
    pull(&eye.camera, &follow, (pogo_vec2){0, 0});
    return eye;
}

// It goes by where he is, and not by events, since a run that is being rewound has none.
static bool has_walked(const pogo__viewpoint *eye, const pogo_platformer *room, pogo_vec2 feet) {
    const pogo_vec2 was = pogo_vec2_add(pogo__point_in(&eye->room->info, eye->feet),
                                        pogo__room_offset(room, eye->room));
    const pogo_vec2 way = pogo_vec2_subtract(pogo__point_in(&room->info, feet), was);
    return pogo__is_beside(room, eye->room) &&
           pogo_vec2_length(way) <= LONGEST_STEP * room->info.tile_size.y;
}

static void begin_slide(pogo__viewpoint *eye, const pogo_platformer *room) {
    eye->camera.position = pogo_vec2_add(eye->camera.position, pogo__room_offset(room, eye->room));
    eye->last_room = eye->room;
    eye->room = room;
    eye->slide = 0;
    eye->slide_from = eye->camera.position;
    eye->slide_to = eye->camera.position;
}

pogo__viewpoint pogo__viewpoint_for(const pogo_kit *kit, const pogo_frame *frame) {
    pogo__viewpoint eye = kit->viewpoint;
    const pogo_platformer *room = pogo__room_in_play(kit->platformer, frame->current);
    const pogo_vec2 feet = pogo__hero_feet(kit, frame);
    const bool has_leapt = frame->run.leaps != kit->last.leaps;
    if (!eye.room || !pogo_vec2_equal(eye.camera.view_size, frame->view_size)) {
        return snapped(kit, frame);
    }
    if (eye.room != room) {
        if (has_leapt || !has_walked(&eye, room, feet)) {
            return snapped(kit, frame);
        }
        begin_slide(&eye, room);
    }
    // After a reload or a short seek the hero is still in sight, and the view should hold.
    if (has_leapt &&
        (frame->run.tick <= 1 || !pogo_rect_contains(pogo_camera_visible(&eye.camera),
                                                     pogo__point_in(&room->info, feet)))) {
        return snapped(kit, frame);
    }
    eye.feet = feet;
    return eye;
}

static void note_departure(pogo_kit *kit, const pogo_frame *frame, bool fades) {
    pogo__departure *left = &kit->departure;
    left->room = pogo__room_in_play(kit->platformer, frame->previous);
    left->camera = kit->viewpoint.camera;
    left->fades = fades;
    if (left->room != kit->viewpoint.room || frame->run.is_rewinding) {
        left->room = NULL;
        return;
    }
    memcpy(left->state, frame->previous, kit->platformer->sim.state_size);
}

void pogo__kit_catch_up(pogo_kit *kit, const pogo_frame *frame, bool cuts) {
    const pogo_platformer_state *state = frame->current;
    const pogo__viewpoint eye = cuts ? snapped(kit, frame) : pogo__viewpoint_for(kit, frame);
    const bool has_leapt = kit->last.leaps != frame->run.leaps;
    const bool has_left = cuts || eye.room != kit->viewpoint.room;
    if (has_left) {
        note_departure(kit, frame, cuts);
        kit->last.spring_clock = 0;
    }
    if (has_leapt || state->clock <= kit->departure.state->clock) {
        kit->departure.room = NULL;
    }
    if (has_leapt) {
        kit->last = (pogo__memories){.leaps = frame->run.leaps};
    }
    if (has_leapt || has_left) {
        pogo_particles_clear(kit->particles);
        kit->last.ground = eye.feet;
    }
    kit->viewpoint = eye;
}

// A slide is quickest at first, since the hero is then on his way out of the view.
static void follow_hero(pogo__viewpoint *eye, const pogo_follow_options *follow, float seconds) {
    pogo_camera *camera = &eye->camera;
    camera->position = eye->last_room ? eye->slide_to : camera->position;
    pogo_camera_follow(camera, follow, seconds);
    pull(camera, follow, pogo_vec2_scale(camera->view_size, LEASH / pogo_camera_scale(camera)));
    pogo_camera_update(camera, seconds);
    pogo_camera_confine_shake(camera, follow->bounds);
    if (eye->last_room) {
        eye->slide = fminf(eye->slide + seconds / SLIDE_SECONDS, 1);
        eye->slide_to = camera->position;
        const float left = 1 - eye->slide;
        camera->position = pogo_vec2_lerp(eye->slide_to, eye->slide_from, left * left);
        eye->last_room = left > 0 ? eye->last_room : NULL;
    }
}

void pogo_kit_update(pogo_kit *kit, const pogo_frame *frame) {
    const pogo_platformer_state *state = frame->current;
    if (!state) {
        return;
    }
    pogo__kit_catch_up(kit, frame, false);
    pogo__update_talk(kit, frame);
    if (frame->app && !pogo_app_settings(frame->app)->shakes) {
        kit->viewpoint.camera.shake_strength = 0; // the game's own shakes too
    }
    const pogo_follow_options follow = pogo__kit_follow_options(kit, frame, &kit->viewpoint.camera);
    follow_hero(&kit->viewpoint, &follow, fmaxf(frame->dt, frame->run_dt));

    pogo_particles_update(kit->particles, frame->run.is_rewinding ? frame->dt : frame->run_dt);
    kit->last.overtime = state->phase == POGO_PLATFORMER_WON ? kit->last.overtime + frame->dt : 0;
    if (state->hero.body.contacts & POGO_CONTACT_GROUND) {
        kit->last.ground = pogo__hero_feet(kit, frame);
    }
}
