// Puts a picture together, from the backdrop to the speech: of one level, or of a world's rooms.
#include <math.h>

#include "gfx/batch.h"
#include "kit/kit.h"

#define OUTSIDE_SHADE 0.45f
#define NEIGHBOR_LIGHT 0.3f
#define LIGHTING_HASTE 4.0f // the room that he enters is lit this much sooner than a slide ends
#define FADE_OUT_SECONDS 0.1f
#define FADE_IN_SECONDS 0.25f

static pogo_rect view_in_tiles(const pogo_platformer *room, const pogo_batch *batch) {
    const pogo_camera camera = pogo_batch_camera(batch);
    const pogo_rect pixels = pogo_camera_visible(&camera);
    const pogo_vec2 tile = room->info.tile_size;
    return (pogo_rect){pixels.x / tile.x, pixels.y / tile.y, pixels.width / tile.x,
                       pixels.height / tile.y};
}

// Of the room that `state` is in, through the batch's camera.
static pogo__moment moment_of(const pogo_kit *kit, pogo_batch *batch,
                              const pogo_platformer_state *state, pogo_error *error) {
    const pogo_platformer *room = pogo__room_in_play(kit->platformer, state);
    return (pogo__moment){
        .kit = kit,
        .stage = pogo__stage_of(kit, room, error),
        .info = &room->info,
        .batch = batch,
        .previous = state,
        .current = state,
        .view = view_in_tiles(room, batch),
    };
}

// While the hero stands, the camera moves by whole pixels of the window, so that all that is still
// moves as one, at any scale. While he moves it is exact, so that he holds still in the view.
static void set_camera(const pogo_frame *frame, pogo_camera camera) {
    const pogo_platformer_state *previous = frame->previous;
    const pogo_platformer_state *current = frame->current;
    pogo_batch_set_camera(frame->batch, &camera);
    if (pogo_vec2_equal(pogo_body_feet(&previous->hero.body),
                        pogo_body_feet(&current->hero.body))) {
        const pogo__point shift = frame->batch->pen.mapping.to_grid;
        camera.anchor.x += (float)shift.x / frame->batch->pen.viewport.scale;
        camera.anchor.y += (float)shift.y / frame->batch->pen.viewport.scale;
        pogo_batch_set_camera(frame->batch, &camera);
    }
}

pogo__moment pogo__kit_moment(const pogo_kit *kit, const pogo_frame *frame) {
    const pogo_platformer_state *previous = frame->previous;
    const pogo_platformer_state *current = frame->current;
    const float clock = pogo_lerp((float)previous->clock, (float)current->clock, frame->blend);
    set_camera(frame, pogo__viewpoint_for(kit, frame).camera);
    pogo__moment moment = moment_of(kit, frame->batch, current, NULL);
    if (&pogo__room_in_play(kit->platformer, previous)->info == moment.info) {
        moment.previous = previous;
    }
    moment.blend = frame->blend;
    moment.time = clock * POGO_TICK_SECONDS + kit->last.overtime;
    moment.last = kit->last;
    return moment;
}

// Shows where the walls are, in a level that is narrower than the view.
static void shade_outside(const pogo__moment *moment) {
    const pogo_irect cells = pogo_grid_bounds(moment->info->grid);
    const pogo_rect view = moment->view;
    const pogo_color shade = pogo_color_fade(KIT_INK, OUTSIDE_SHADE);
    if ((float)cells.width >= view.width || pogo__is_world(moment->kit)) {
        return;
    }
    const pogo_rect left = {(float)cells.x - view.width, view.y - 1, view.width, view.height + 2};
    const pogo_rect right = pogo_rect_move(left, (pogo_vec2){view.width + (float)cells.width, 0});
    pogo_draw_rect(moment->batch, pogo__rect_in(moment->info, left), shade);
    pogo_draw_rect(moment->batch, pogo__rect_in(moment->info, right), shade);
}

// A still picture has no font.
static void draw_back(const pogo__moment *moment, pogo_font *font) {
    if (!moment->is_still) {
        pogo__draw_background(moment);
    }
    pogo__let_game_draw(moment, POGO_KIT_AFTER_BACKGROUND, NULL);
    pogo__draw_layers(moment, false);
    pogo__draw_terrain(moment);
    if (!moment->is_still) {
        pogo__draw_texts(moment, font);
        shade_outside(moment);
    }
    pogo__draw_lamps(moment);
    pogo__let_game_draw(moment, POGO_KIT_AFTER_TERRAIN, NULL);
    pogo__draw_things(moment, PLANE_BACK);
    pogo__draw_things(moment, PLANE_MIDDLE);
    pogo__draw_actors(moment);
}

static void draw_hero(const pogo__moment *moment) {
    pogo__let_game_draw(moment, POGO_KIT_BEFORE_HERO, NULL);
    pogo__draw_hero(moment);
    pogo__let_game_draw(moment, POGO_KIT_AFTER_HERO, NULL);
}

static void draw_front(const pogo__moment *moment) {
    pogo__draw_things(moment, PLANE_FRONT);
    pogo__draw_layers(moment, true);
    pogo__let_game_draw(moment, POGO_KIT_AFTER_ROOM, NULL);
}

// In a world, keeps a room's sky and layers off its neighbours. NULL ends that.
static void clip_to(const pogo__moment *moment, const pogo_platformer *room) {
    if (!pogo__is_world(moment->kit)) {
        return;
    }
    if (!room) {
        pogo_batch_set_clip(moment->batch, NULL);
        return;
    }
    const pogo_camera camera = pogo_batch_camera(moment->batch);
    const pogo_rect bounds = pogo__level_of(room)->bounds;
    const pogo_vec2 corner = pogo_camera_to_screen(&camera, (pogo_vec2){bounds.x, bounds.y});
    const float scale = pogo_camera_scale(&camera);
    const pogo_rect area = {corner.x, corner.y, bounds.width * scale, bounds.height * scale};
    pogo_batch_set_clip(moment->batch, camera.rotation == 0 ? &area : NULL);
}

static void darken(pogo_batch *batch, float light) {
    if (light < 1) {
        pogo_draw_fill(batch, pogo_color_fade(KIT_INK, 1 - light));
    }
}

static float light_seen_from(const pogo_platformer *room, const pogo_platformer *other) {
    if (room == other) {
        return 1;
    }
    return pogo__is_beside(room, other) ? NEIGHBOR_LIGHT : 0;
}

static bool fills_view(const pogo_platformer *room, const pogo_camera *camera) {
    const pogo_rect bounds = pogo__level_of(room)->bounds;
    const pogo_rect view = pogo_camera_visible(camera);
    return bounds.width + 1 >= view.width && bounds.height + 1 >= view.height;
}

// Around a small room its neighbours are dim. Between large ones, all that passes is bright.
static float light_of(const pogo__viewpoint *eye, const pogo_platformer *room) {
    const float now = light_seen_from(eye->room, room);
    if (!eye->last_room) {
        return now;
    }
    if (fills_view(eye->room, &eye->camera) && fills_view(eye->last_room, &eye->camera)) {
        return 1;
    }
    const float progress = room == eye->room ? fminf(eye->slide * LIGHTING_HASTE, 1) : eye->slide;
    return pogo_lerp(light_seen_from(eye->last_room, room), now, progress);
}

// Returns whether it was in sight.
static bool draw_other_room(const pogo__moment *play, const pogo__viewpoint *eye,
                            const pogo_platformer *room, pogo_font *font) {
    const pogo_kit *kit = play->kit;
    const pogo_camera camera = pogo_batch_camera(play->batch);
    pogo_camera moved = camera;
    moved.position = pogo_vec2_subtract(camera.position, pogo__room_offset(eye->room, room));
    if (!pogo_rect_overlaps(pogo_camera_visible(&moved), pogo__level_of(room)->bounds)) {
        return false;
    }
    pogo_batch_set_camera(play->batch, &moved);
    const pogo_platformer_state *state = room == eye->last_room && room == kit->departure.room
                                             ? kit->departure.state
                                             : pogo__state_on_entering(kit, room, play->current);
    pogo__moment moment = moment_of(kit, play->batch, state, NULL);
    moment.time = play->time;
    if (moment.stage) {
        clip_to(&moment, room);
        draw_back(&moment, font);
        draw_front(&moment);
        pogo__draw_lighting(&moment, false);
        darken(play->batch, light_of(eye, room));
    }
    pogo_batch_set_camera(play->batch, &camera);
    return true;
}

// Those beside the room in play and, during a slide, beside the last one.
static void draw_other_rooms(const pogo__moment *play, const pogo__viewpoint *eye,
                             pogo_font *font) {
    const pogo_platformer *const hubs[] = {eye->room, eye->last_room};
    int32_t drawn = 1;
    for (size_t hub = 0; hub < COUNT_OF(hubs) && hubs[hub]; hub++) {
        const pogo__neighbor *neighbors = hubs[hub]->neighbors.items;
        for (size_t i = 0; i < hubs[hub]->neighbors.count && drawn < KIT_STAGE_COUNT; i++) {
            const pogo_platformer *room = pogo_platformer_room(eye->room, neighbors[i].room);
            if (hub == 0 || light_seen_from(eye->room, room) == 0) {
                drawn += draw_other_room(play, eye, room, font);
            }
        }
    }
}

static void draw_play(const pogo__moment *moment, const pogo__viewpoint *eye,
                      const pogo_frame *frame) {
    pogo_font *font = frame->font;
    if (pogo__is_world(moment->kit)) {
        pogo_draw_fill(moment->batch, KIT_INK);
    }
    if (!moment->stage) {
        return;
    }
    draw_other_rooms(moment, eye, font);
    clip_to(moment, eye->room);
    draw_back(moment, font);
    clip_to(moment, NULL);
    pogo_draw_particles(moment->batch, moment->kit->particles);
    draw_hero(moment);
    clip_to(moment, eye->room);
    draw_front(moment);
    pogo__draw_lighting(moment, true);
    darken(moment->batch, light_of(eye, eye->room));
    clip_to(moment, NULL);
    pogo__draw_speech(moment, frame);
}

// The place that the hero has left, held still while it fades.
static void draw_departure(const pogo__moment *play, const pogo_frame *frame) {
    const pogo__departure *left = &play->kit->departure;
    const pogo_camera camera = pogo_batch_camera(play->batch);
    pogo_batch_set_camera(play->batch, &left->camera);
    pogo__moment moment = moment_of(play->kit, play->batch, left->state, NULL);
    moment.time = play->time;
    draw_play(&moment, &(pogo__viewpoint){.camera = left->camera, .room = left->room}, frame);
    pogo_batch_set_camera(play->batch, &camera);
}

void pogo_kit_draw(const pogo_kit *kit, const pogo_frame *frame) {
    if (!frame->current) {
        return;
    }
    const pogo__moment moment = pogo__kit_moment(kit, frame);
    const pogo__viewpoint eye = pogo__viewpoint_for(kit, frame);
    const pogo__departure *left = &kit->departure;
    const bool fades = left->room && left->fades && frame->run.leaps == kit->last.leaps;
    const float since = fades ? fmaxf(pogo__since(&moment, left->state->clock), 0) : INFINITY;
    if (since < FADE_OUT_SECONDS) {
        draw_departure(&moment, frame);
        darken(frame->batch, 1 - since / FADE_OUT_SECONDS);
    } else {
        draw_play(&moment, &eye, frame);
        darken(frame->batch, (since - FADE_OUT_SECONDS) / FADE_IN_SECONDS);
    }
}

static bool draw_still(const pogo_kit *kit, pogo_batch *batch, const pogo_platformer *room,
                       bool fills_all, pogo_error *error) {
    const pogo_platformer_state *state = pogo__state_on_entering(kit, room, kit->start);
    pogo__moment moment = moment_of(kit, batch, state, error);
    if (!moment.stage) {
        return false;
    }
    const pogo_irect cells = pogo_grid_bounds(room->info.grid);
    // A row above the top leaves room for what grows there.
    const pogo_rect level = {(float)cells.x, (float)cells.y - 1, (float)cells.width,
                             (float)cells.height + 1};
    moment.view = pogo_rect_intersection(moment.view, level);
    moment.is_still = true;
    const pogo__box clip = batch->pen.clip;
    if (fills_all) {
        pogo_draw_fill(batch, moment.stage->sky);
    } else {
        clip_to(&moment, room);
        batch->pen.clip = pogo__box_intersection(batch->pen.clip, clip);
        pogo_draw_rect(batch, pogo__level_of(room)->bounds, moment.stage->sky);
    }
    draw_back(&moment, NULL);
    if (state == kit->start) {
        draw_hero(&moment);
    }
    draw_front(&moment);
    batch->pen.clip = clip;
    return true;
}

void pogo_kit_draw_level(const pogo_kit *kit, pogo_batch *batch) {
    draw_still(kit, batch, kit->platformer, true, NULL);
}

bool pogo_kit_draw_room(const pogo_kit *kit, pogo_batch *batch, int32_t room, pogo_error *error) {
    const pogo_platformer *wanted = pogo_platformer_room(kit->platformer, room);
    if (!wanted) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "there is no room %d: the last is %d",
                              (int)room, (int)kit->platformer->info.room_count - 1);
    }
    return draw_still(kit, batch, wanted, false, error);
}
