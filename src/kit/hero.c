// Draws the hero: his pose, his size, and his feet on the ground.
#include <math.h>

#include "kit/kit.h"

#define SQUASH_SECONDS 0.15f
#define CLIMB_SECONDS_A_TILE 0.2f // the climbing clip follows his height, so it stops when he does
#define MOST_STRETCH 1.4f         // of the built-in hero, to fit a box of other proportions
#define RIM_OPACITY 0.3f
#define FLASH_SECONDS 0.1f
#define DYING_SECONDS 0.5f
#define DYING_HOP 1.25f // tiles

// He does not glide back to a checkpoint.
static float blend_between(const pogo_platformer_state *previous,
                           const pogo_platformer_state *current, float blend) {
    const bool was_dying = previous->phase == POGO_PLATFORMER_DYING;
    return was_dying != (current->phase == POGO_PLATFORMER_DYING) ? 1 : blend;
}

pogo_vec2 pogo__hero_feet(const pogo_frame *frame) {
    const pogo_platformer_state *previous = frame->previous;
    const pogo_platformer_state *current = frame->current;
    return pogo_vec2_lerp(pogo_body_feet(&previous->hero.body), pogo_body_feet(&current->hero.body),
                          blend_between(previous, current, frame->blend));
}

// A box rests on a slope by one corner, which would leave the feet in the air.
static pogo_vec2 planted_feet(const pogo_kit *kit, const pogo_body *body) {
    const pogo_world world = {.grid = kit->info->grid};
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

static pogo__art_name art_for_pose(pogo_pose pose) {
    switch (pose) {
    case POGO_POSE_CROUCH:
        return ART_HERO_IDLE;
    case POGO_POSE_CRAWL:
        return ART_HERO_RUN;
    case POGO_POSE_HANG:
        return ART_HERO_SLIDE;
    case POGO_POSE_VAULT:
        return ART_HERO_CLIMB;
    case POGO_POSE_HURT:
        return ART_HERO_HURT;
    default:
        return pose <= POGO_POSE_DASH ? (pogo__art_name)pose : ART_HERO_FALL;
    }
}

static pogo__art_name art_for(const pogo_platformer_state *state) {
    if (state->phase == POGO_PLATFORMER_PLAYING) {
        return art_for_pose(pogo_hero_pose(&state->hero));
    }
    return state->phase == POGO_PLATFORMER_WON ? ART_HERO_WIN : ART_HERO_HURT;
}

// Level pixels to one of the built-in hero's, who is drawn for the default box.
static pogo_vec2 built_in_scale(const pogo_kit *kit) {
    const pogo_controller_settings *hero = pogo_controller_describe(kit->info->controller);
    const pogo_controller_settings usual = pogo_controller_defaults();
    const pogo_vec2 scale =
        pogo__kit_point(kit, (pogo_vec2){hero->width / usual.width / ART_TILE,
                                         hero->height / usual.height / ART_TILE});
    return (pogo_vec2){pogo_clamp(scale.x, scale.y / MOST_STRETCH, scale.y * MOST_STRETCH),
                       scale.y};
}

static float squash_of(const pogo__shot *shot) {
    const float age = pogo__shot_since(shot, shot->last.squash_clock) / SQUASH_SECONDS;
    return age >= 0 && age < 1 ? shot->last.squash * (1 - age) : 0;
}

static void add_dying(const pogo__shot *shot, pogo_draw_options *options) {
    const float seconds = ((float)shot->current->phase_ticks + shot->blend) * POGO_TICK_SECONDS;
    const float progress = fminf(seconds / DYING_SECONDS, 1);
    options->position.y -= pogo_sin(progress * POGO_PI) * DYING_HOP * shot->kit->info->tile_size.y;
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

void pogo__draw_hero(const pogo__shot *shot) {
    const pogo_kit *kit = shot->kit;
    const pogo_platformer_state *state = shot->current;
    const pogo_vec2 feet = pogo_vec2_lerp(planted_feet(kit, &shot->previous->hero.body),
                                          planted_feet(kit, &state->hero.body),
                                          blend_between(shot->previous, state, shot->blend));
    const pogo__art_name name = art_for(state);
    const pogo__art_clip *art = &kit->art.clips[name];
    const float age = fabsf(name == ART_HERO_CLIMB ? feet.y * CLIMB_SECONDS_A_TILE
                                                   : pogo__shot_since(shot, shot->last.pose_clock));
    const pogo_sprite *sprite = pogo__art_sprite(art, age);
    if (!sprite) {
        return;
    }
    pogo_vec2 scale = art->is_own ? (pogo_vec2){1, 1} : built_in_scale(kit);
    const pogo_pose pose = pogo_hero_pose(&state->hero);
    if (pose == POGO_POSE_CROUCH || pose == POGO_POSE_CRAWL) {
        scale.y *= pogo_controller_describe(kit->info->controller)->crouch_height;
    }
    const float squash = squash_of(shot);
    pogo_draw_options options = {
        .position = pogo__kit_point(kit, feet),
        .size = {sprite->size.x * scale.x * (1 + squash), sprite->size.y * scale.y * (1 - squash)},
        .flip = state->hero.facing < 0 ? POGO_FLIP_X : 0,
    };
    if (state->phase == POGO_PLATFORMER_DYING) {
        add_dying(shot, &options);
    }
    if (kit->scenery.is_dark && !art->is_own) {
        draw_rim(shot->batch, sprite, options, scale);
    }
    pogo__draw_standing(shot->batch, sprite, options);
}
