// Draws the hero: his pose, his size, his feet on the ground, and his sword.
#include <math.h>

#include "kit/kit.h"

enum {
    BLINK_TICKS = 4,
};

#define GRACE_TRANSPARENCY 0.7f
#define SQUASH_SECONDS 0.15f
#define CLIMB_SECONDS_A_TILE 0.2f // the climbing clip follows his height, so it stops when he does
#define MOST_STRETCH 1.4f         // of the built-in hero, to fit a box of other proportions
#define RIM_OPACITY 0.3f
#define FLASH_SECONDS 0.1f
#define DYING_SECONDS 0.5f
#define DYING_HOP 1.25f // tiles

// He does not glide back to a checkpoint, nor through a teleporter.
static float blend_between(const pogo_platformer_state *previous,
                           const pogo_platformer_state *current, float blend) {
    const bool was_dying = previous->phase == POGO_PLATFORMER_DYING;
    if (was_dying != (current->phase == POGO_PLATFORMER_DYING)) {
        return 1;
    }
    return pogo__blend_for(&previous->hero.body, &current->hero.body, blend);
}

static pogo_vec2 feet_between(const pogo_platformer_state *previous,
                              const pogo_platformer_state *current, float blend) {
    return pogo_vec2_lerp(pogo_body_feet(&previous->hero.body), pogo_body_feet(&current->hero.body),
                          blend_between(previous, current, blend));
}

pogo_vec2 pogo__hero_feet(const pogo_kit *kit, const pogo_frame *frame) {
    const bool is_one_room = pogo__room_in_play(kit->platformer, frame->previous) ==
                             pogo__room_in_play(kit->platformer, frame->current);
    return feet_between(is_one_room ? frame->previous : frame->current, frame->current,
                        frame->blend);
}

pogo_rect pogo__hero_area(const pogo__moment *moment) {
    const pogo_body *body = &moment->current->hero.body;
    const pogo_vec2 feet = feet_between(moment->previous, moment->current, moment->blend);
    return pogo_rect_move(pogo_box_to_rect(body->box),
                          pogo_vec2_subtract(feet, pogo_body_feet(body)));
}

// A box rests on a slope by one corner, which would leave the feet in the air.
static pogo_vec2 planted_feet(const pogo_grid *grid, const pogo_body *body) {
    const pogo_world world = {.grid = grid};
    const pogo_vec2 feet = pogo_body_feet(body);
    const float reach = pogo_box_to_rect(body->box).width;
    pogo_hit corner;
    pogo_hit below;
    if (!(body->contacts & POGO_CONTACT_GROUND) ||
        !pogo_body_contact(body, &world, POGO_SIDE_BOTTOM, &corner) ||
        !pogo_world_cast_ray(&world, feet, (pogo_vec2){feet.x, feet.y + reach},
                             POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY, &below)) {
        return feet;
    }
    return corner.normal.x != 0 || below.normal.x != 0 ? below.point : feet;
}

static pogo__art_name art_for(const pogo_kit *kit, const pogo_platformer_state *state) {
    if (state->phase != POGO_PLATFORMER_PLAYING) {
        return state->phase == POGO_PLATFORMER_WON ? ART_HERO_WIN : ART_HERO_HURT;
    }
    const pogo_pose pose = pogo_hero_pose(&state->hero);
    // A game's own hero keeps his pose unless he has a swing of his own.
    const bool has_swing =
        kit->art.clips[ART_HERO_SWING].is_own == kit->art.clips[ART_HERO_IDLE].is_own;
    if (has_swing && pose <= POGO_POSE_FALL &&
        pogo_platformer_status_of(kit->platformer, state).swing > 0) {
        return ART_HERO_SWING;
    }
    return (int32_t)pose < ART_POSE_COUNT ? (pogo__art_name)pose : ART_HERO_FALL;
}

pogo__art_clip pogo__hero_clip(const pogo_kit *kit, const pogo_platformer_state *state) {
    const pogo_kit_options *game = &kit->options;
    const char *name = game->hero_clip ? game->hero_clip(state, game->user) : NULL;
    const pogo__art_clip chosen =
        name ? pogo__art_named(&kit->art, game->atlas, name) : (pogo__art_clip){0};
    return pogo__art_exists(&chosen) ? chosen : kit->art.clips[art_for(kit, state)];
}

// Level pixels to one of the built-in hero's, who is drawn for the default box.
static pogo_vec2 built_in_scale(const pogo__moment *moment, const pogo_controller_settings *hero) {
    const pogo_controller_settings usual = pogo_controller_defaults();
    const pogo_vec2 scale =
        pogo__point_in(moment->info, (pogo_vec2){hero->width / usual.width / ART_TILE,
                                                 hero->height / usual.height / ART_TILE});
    return (pogo_vec2){pogo_clamp(scale.x, scale.y / MOST_STRETCH, scale.y * MOST_STRETCH),
                       scale.y};
}

static float squash_of(const pogo__moment *moment) {
    const float age = pogo__since(moment, moment->last.squash_clock) / SQUASH_SECONDS;
    return age >= 0 && age < 1 ? moment->last.squash * (1 - age) : 0;
}

static void add_dying(const pogo__moment *moment, pogo_draw_options *options) {
    const float seconds = ((float)moment->current->phase_ticks + moment->blend) * POGO_TICK_SECONDS;
    const float progress = fminf(seconds / DYING_SECONDS, 1);
    options->position.y -= pogo_sin(progress * POGO_PI) * DYING_HOP * moment->info->tile_size.y;
    options->flash = seconds < FLASH_SECONDS ? POGO_WHITE : (pogo_color){0};
    options->transparency = progress * progress * progress;
}

// His own outline is dark, and would be lost against a dark map.
static void draw_rim(pogo_batch *batch, const pogo_sprite *sprite, pogo_draw_options options,
                     pogo_vec2 pixel) {
    const pogo_vec2 middle = options.position;
    const pogo_vec2 steps[] = {{-pixel.x, 0}, {pixel.x, 0}, {0, -pixel.y}};
    options.flash = POGO_WHITE;
    options.transparency = 1 - RIM_OPACITY * (1 - options.transparency);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        options.position = pogo_vec2_add(middle, steps[i]);
        pogo__draw_standing(batch, sprite, options);
    }
}

// The clip plays once over a swing. It is drawn from the hero's middle outward, as far as he
// reaches.
static void draw_sword(const pogo__moment *moment, const pogo_platformer_status *status) {
    const bool is_upright = status->sword_way & (POGO_SIDE_TOP | POGO_SIDE_BOTTOM);
    const pogo__art_clip *art = &moment->kit->art.clips[is_upright ? ART_SWORD_UP : ART_SWORD];
    const int32_t frames = art->atlas ? art->clip.count : 1;
    const pogo_sprite *sprite =
        pogo__art_frame(art, (int32_t)ceilf(status->swing * (float)frames) - 1);
    if (!sprite) {
        return;
    }
    const pogo_rect reach = pogo__rect_in(moment->info, pogo_box_to_rect(status->sword));
    const float length = is_upright ? reach.height : reach.width;
    const pogo_vec2 way = {
        (float)(status->sword_way == POGO_SIDE_RIGHT) - (status->sword_way == POGO_SIDE_LEFT),
        (float)(status->sword_way == POGO_SIDE_BOTTOM) - (status->sword_way == POGO_SIDE_TOP)};
    const bool is_mirrored = is_upright ? moment->current->hero.facing < 0 : way.x < 0;
    const pogo_draw_options options = {
        .position = pogo__point_in(moment->info, pogo_rect_center(pogo__hero_area(moment))),
        .size = art->is_own ? sprite->size : (pogo_vec2){length, length},
        .origin = pogo_vec2_subtract((pogo_vec2){(1 - way.x) / 2, (1 - way.y) / 2}, sprite->pivot),
        .flip = (is_mirrored ? POGO_FLIP_X : 0U) | (way.y > 0 ? POGO_FLIP_Y : 0U),
    };
    pogo_draw_sprite(moment->batch, sprite, &options);
}

static pogo_vec2 scale_of(const pogo__moment *moment, const pogo__art_clip *art,
                          const pogo_controller_settings *hero) {
    const pogo_pose pose = pogo_hero_pose(&moment->current->hero);
    const bool is_low = pose == POGO_POSE_CROUCH || pose == POGO_POSE_CRAWL;
    if (!art->is_own) {
        return built_in_scale(moment, hero);
    }
    return (pogo_vec2){1, is_low && art->is_stand_in ? hero->crouch_height : 1};
}

void pogo__draw_hero(const pogo__moment *moment) {
    const pogo_platformer_state *state = moment->current;
    const pogo_platformer_status status = pogo_platformer_status_of(moment->stage->room, state);
    const pogo_grid *grid = moment->info->grid;
    const pogo_vec2 feet = pogo_vec2_lerp(planted_feet(grid, &moment->previous->hero.body),
                                          planted_feet(grid, &state->hero.body),
                                          blend_between(moment->previous, state, moment->blend));
    const pogo__art_clip art = pogo__hero_clip(moment->kit, state);
    const bool climbs = art_for(moment->kit, state) == ART_HERO_CLIMB;
    const float age =
        climbs ? feet.y * CLIMB_SECONDS_A_TILE : pogo__since(moment, moment->last.pose_clock);
    const pogo_sprite *sprite = pogo__art_sprite(&art, fabsf(age));
    if (!sprite) {
        return;
    }
    const pogo_vec2 scale = scale_of(moment, &art, pogo_controller_describe(status.controller));
    const float squash = squash_of(moment);
    const bool is_playing = state->phase == POGO_PLATFORMER_PLAYING;
    pogo_draw_options options = {
        .position = pogo__point_in(moment->info, feet),
        .size = {sprite->size.x * scale.x * (1 + squash), sprite->size.y * scale.y * (1 - squash)},
        .flip = state->hero.facing < 0 ? POGO_FLIP_X : 0,
        .transparency = is_playing && status.grace_ticks / BLINK_TICKS % 2 ? GRACE_TRANSPARENCY : 0,
    };
    if (state->phase == POGO_PLATFORMER_DYING) {
        add_dying(moment, &options);
    }
    if (moment->stage->is_dark && !art.is_own) {
        draw_rim(moment->batch, sprite, options, scale);
    }
    pogo__draw_standing(moment->batch, sprite, options);
    if (is_playing && status.swing > 0) {
        draw_sword(moment, &status);
    }
}
