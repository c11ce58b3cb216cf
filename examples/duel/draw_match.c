// Draws the arena and what is in it. The camera makes a unit one tile, as it is in the rules.
#include "look.h"

#include <stdio.h>

enum {
    DASH_GHOSTS = 3,
    CLIP_NAME_SIZE = 16,
};

static const pogo_vec2 MIDDLE = {0.5f, 0.5f};

static const char *pose_name(const match *m, const fighter *who) {
    if (m->phase == PHASE_KNOCKOUT || m->phase == PHASE_OVER) {
        return "cheer";
    }
    if (who->is_aiming_up) {
        return "aim";
    }
    switch (pogo_hero_pose(&who->hero)) {
    case POGO_POSE_IDLE:
        return "idle";
    case POGO_POSE_RUN:
        return "run";
    case POGO_POSE_FALL:
        return "fall";
    default:
        return "jump";
    }
}

static const pogo_sprite *fighter_sprite(const look *show, const match *m, int32_t index,
                                         float seconds) {
    char name[CLIP_NAME_SIZE];
    snprintf(name, sizeof name, "%s/%s", index == 0 ? "red" : "blue",
             pose_name(m, &m->fighters[index]));
    const pogo_clip *clip = pogo_atlas_find_clip(show->atlas, name);
    return pogo_atlas_sprite(show->atlas, pogo_clip_frame_at(clip, seconds));
}

static void draw_fighter(const look *show, const pogo_frame *frame, int32_t index, float seconds) {
    const match *now = frame->current;
    const match *before = frame->previous;
    const fighter *who = &now->fighters[index];
    // A new round puts the fighters back at once, with nothing to blend.
    const fighter *was = before->round == now->round ? &before->fighters[index] : who;
    const pogo_vec2 from = pogo_body_feet(&was->hero.body);
    const pogo_vec2 to = pogo_body_feet(&who->hero.body);
    const pogo_sprite *sprite = fighter_sprite(show, now, index, seconds);
    const pogo_draw_options options = {
        .position = pogo_vec2_lerp(from, to, frame->blend),
        .flip = who->hero.facing < 0 ? POGO_FLIP_X : 0,
        .flash = pogo_color_fade(POGO_WHITE, (float)who->flash / FLASH_TICKS)};
    for (int32_t i = DASH_GHOSTS; i > 0 && pogo_hero_pose(&who->hero) == POGO_POSE_DASH; i--) {
        pogo_draw_options ghost = options;
        ghost.position = pogo_vec2_lerp(from, to, frame->blend - (float)i);
        ghost.flash = team_color(index);
        ghost.transparency = (float)i / (DASH_GHOSTS + 1);
        pogo_draw_sprite(frame->batch, sprite, &ghost);
    }
    pogo_draw_sprite(frame->batch, sprite, &options);
}

static void draw_glow(const look *show, pogo_batch *batch, pogo_vec2 position, pogo_color color) {
    pogo_batch_set_blend(batch, POGO_BLEND_ADD);
    pogo_draw_sprite(batch, pogo_atlas_find_sprite(show->atlas, "glow"),
                     &(pogo_draw_options){.position = position, .origin = MIDDLE, .tint = color});
    pogo_batch_set_blend(batch, POGO_BLEND_ALPHA);
}

static void draw_bullet(const look *show, const pogo_frame *frame, const bullet *shot) {
    const match *now = frame->current;
    const match *before = frame->previous;
    const bool has_moved = now->phase_ticks != before->phase_ticks;
    const pogo_vec2 behind = pogo_vec2_scale(shot->velocity, has_moved ? 1 - frame->blend : 0);
    const pogo_draw_options options = {
        .position = pogo_vec2_subtract(shot->position, behind),
        .origin = MIDDLE,
        .rotation = pogo_atan2(shot->velocity.y, shot->velocity.x),
        .tint = pogo_color_lerp(team_color(shot->owner), POGO_WHITE, 0.6f)};
    draw_glow(show, frame->batch, options.position, team_color(shot->owner));
    pogo_draw_sprite(frame->batch, pogo_atlas_find_sprite(show->atlas, "bolt"), &options);
}

static void draw_gift(const look *show, pogo_batch *batch, const match *m, float seconds) {
    const pogo_vec2 place = {m->gift_place.x, m->gift_place.y + 0.12f * pogo_sin(4 * seconds)};
    const char *name = m->gift == GIFT_HEART ? "heart" : "star";
    draw_glow(show, batch, place, POGO_WHITE);
    pogo_draw_sprite(batch, pogo_atlas_find_sprite(show->atlas, name),
                     &(pogo_draw_options){.position = place, .origin = MIDDLE});
}

void draw_match(const look *show, const pogo_frame *frame) {
    const match *m = frame->current;
    const float seconds = (float)frame->run.tick * POGO_TICK_SECONDS;
    pogo_batch_set_camera(frame->batch, &show->camera);
    pogo_draw_level(frame->batch, show->level_art, NULL);
    if (m->gift != GIFT_NONE) {
        draw_gift(show, frame->batch, m, seconds);
    }
    for (int32_t i = 0; i < MAX_BULLETS; i++) {
        if (bullet_is_flying(&m->bullets[i])) {
            draw_bullet(show, frame, &m->bullets[i]);
        }
    }
    for (int32_t i = 0; i < FIGHTERS; i++) {
        if (m->fighters[i].health > 0) {
            draw_fighter(show, frame, i, seconds);
        }
    }
    pogo_draw_particles(frame->batch, show->particles);
    pogo_batch_set_camera(frame->batch, NULL);
}
