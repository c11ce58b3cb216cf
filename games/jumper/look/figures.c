// Chooses a picture for each pose and kind of thing, and places it.
#include "look/figures.h"

#include <math.h>

static const float SQUASH_SECONDS = 0.1f;
static const float FLOATING_SPEED = 3.5f; // slower than this, Bob is at the top of a bounce
static const float STRETCH_SPEED = 9;     // faster than this, he is drawn taller
static const float SPRING_SECONDS = 0.36f;

// In a platform's cell, how many rows of pixels are above its top.
static const float PLATFORM_HEADROOM = 6;

pogo_camera world_camera(float height) {
    pogo_camera camera = pogo_camera_centered(pogo_vec2_make(VIEW_WIDTH, VIEW_HEIGHT));
    camera.position = pogo_vec2_make(JUMPER_WORLD_WIDTH / 2.0f, height);
    camera.pixels_per_unit = PIXELS_PER_UNIT;
    camera.y_up = true;
    return camera;
}

// The world's sides join, so what hangs over one shows at the other.
static void draw_wrapped(const canvas *on, const pogo_sprite *sprite, pogo_draw_options options) {
    pogo_draw_sprite(on->batch, sprite, &options);
    const bool is_on_left = options.position.x < JUMPER_WORLD_WIDTH / 2.0f;
    options.position.x += is_on_left ? JUMPER_WORLD_WIDTH : -JUMPER_WORLD_WIDTH;
    pogo_draw_sprite(on->batch, sprite, &options);
}

static bool is_squashed(const jumper_bob *bob) {
    return bob->pose == JUMPER_POSE_JUMPING && bob->pose_seconds < SQUASH_SECONDS;
}

static const pogo_sprite *bob_sprite(const canvas *on, const jumper_bob *bob) {
    if (bob->pose == JUMPER_POSE_ARRIVED) {
        return art_at(on->art, ART_BOB_CHEER, on->seconds);
    }
    art_id id = bob->velocity.y > 0 ? ART_BOB_RISE : ART_BOB_FALL;
    if (bob->pose == JUMPER_POSE_HIT) {
        id = ART_BOB_HIT;
    } else if (is_squashed(bob)) {
        id = ART_BOB_LAND;
    } else if (fabsf(bob->velocity.y) < FLOATING_SPEED) {
        return art_at(on->art, is_blinking(on->seconds) ? ART_BOB_BLINK : ART_BOB_FLOAT,
                      on->seconds);
    }
    return art_at(on->art, id, bob->pose_seconds);
}

static void draw_bob_as(const canvas *on, const jumper_bob *bob, pogo_draw_options options) {
    const pogo_sprite *sprite = bob_sprite(on, bob);
    options.position = pogo_vec2_make(bob->position.x, bob->position.y - BOB_FOOT);
    options.origin = pogo_vec2_make(0.5f, 1);
    options.flip = bob->faces_left ? POGO_FLIP_X : 0;
    if (is_squashed(bob)) {
        // The rules launch him at once. The picture lingers on the platform, then catches up.
        const float risen = bob->velocity.y * bob->pose_seconds;
        options.position.y -= risen * (1 - bob->pose_seconds / SQUASH_SECONDS);
    } else {
        const float stretch = 1 + 0.03f * pogo_clamp(bob->velocity.y - STRETCH_SPEED, 0, 7);
        options.size =
            pogo_vec2_make(sprite->size.x * PIXEL / stretch, sprite->size.y * PIXEL * stretch);
    }
    draw_wrapped(on, sprite, options);
}

void draw_bob(const canvas *on, const jumper_bob *bob) {
    const float flash = bob->pose == JUMPER_POSE_HIT ? 1 - 5 * bob->pose_seconds : 0;
    draw_bob_as(on, bob, (pogo_draw_options){.flash = pogo_color_fade(COLOR_WHITE, flash)});
}

void draw_ghost(const canvas *on, const jumper_bob *bob) {
    const pogo_color pale = pogo_color_fade(COLOR_WHITE, 0.5f);
    draw_bob_as(on, bob, (pogo_draw_options){.flash = pale, .transparency = 0.25f});
}

static bool is_cloud(const jumper_object *platform) {
    return platform->crumbles && !platform->moves && platform->width < FULL_WIDTH;
}

static const pogo_sprite *platform_sprite(const canvas *on, const jumper_object *platform) {
    if (platform->moves) {
        return art_cell(on->art, ART_PLATFORM_RAFT, platform->crumbles);
    }
    if (is_cloud(platform)) {
        return art_at(on->art, ART_PLATFORM_CLOUD, platform->seconds);
    }
    if (platform->width < FULL_WIDTH) {
        return art_cell(on->art, ART_PLATFORM_NARROW, 0);
    }
    const uint32_t variety = (uint32_t)(fabsf(platform->position.x) * PIXELS_PER_UNIT);
    return art_cell(on->art, platform->crumbles ? ART_PLATFORM_CRACKED : ART_PLATFORM_GRASS,
                    variety);
}

// A platform is drawn in pieces from its picture's two ends, so that it can be any width up to the
// picture's, and so that the pieces can fall apart.
static void draw_deck(const canvas *on, const jumper_object *platform) {
    static const float DROPS[] = {4.4f, 6, 5, 3.6f}; // how far each piece has fallen by the end
    const int32_t pieces = (int32_t)COUNT_OF(DROPS);
    const pogo_sprite *sprite = platform_sprite(on, platform);
    const int32_t width = (int32_t)(platform->width * PIXELS_PER_UNIT) + 2; // with its outline
    const float gone = platform->crumbling;
    for (int32_t piece = 0; piece < pieces; piece++) {
        const int32_t from = width * piece / pieces;
        const int32_t to = width * (piece + 1) / pieces;
        const int32_t skipped = piece < pieces / 2 ? 0 : (int32_t)sprite->size.x - width;
        const float offset = (float)(from + to - width) / 2 * PIXEL;
        const float drop = is_cloud(platform) ? 0 : DROPS[piece] * gone * gone;
        const pogo_draw_options options = {
            .position = {platform->position.x + offset * (1 + gone),
                         platform->position.y + PLATFORM_TOP - drop},
            .origin = {0.5f, PLATFORM_HEADROOM / sprite->size.y},
            .source = {from + skipped, 0, to - from, (int32_t)sprite->size.y},
            .rotation = -offset * drop,
            .transparency = is_cloud(platform) ? 3 * gone : 3 * gone - 2};
        pogo_draw_sprite(on->batch, sprite, &options);
    }
}

static void draw_platform(const canvas *on, const jumper_object *platform) {
    const pogo_vec2 at = platform->position;
    if (platform->moves) {
        // Once its raft breaks, the rotor flies off by itself.
        const float gone = platform->crumbling;
        const pogo_draw_options options = {.position = {at.x, at.y - 2 * PIXEL + 3 * gone * gone},
                                           .origin = {0.5f, 0},
                                           .transparency = 3 * gone - 2};
        pogo_draw_sprite(on->batch, art_at(on->art, ART_ROTOR, platform->seconds), &options);
    }
    draw_deck(on, platform);
    if (is_cloud(platform) && platform->crumbling == 0) {
        draw_from_corner(on, art_cell(on->art, ART_CLOUD_FACE, 0), at.x - 6 * PIXEL, at.y);
    }
}

// The platform that joins two stretches of Endless is a row of islands.
static void draw_platforms_across(const canvas *on, const jumper_object *row) {
    const int32_t count = (int32_t)(row->width / FULL_WIDTH);
    for (int32_t i = 0; i < count; i++) {
        jumper_object island = *row;
        island.width = FULL_WIDTH;
        island.position.x += FULL_WIDTH * ((float)i + 0.5f) - row->width / 2;
        draw_platform(on, &island);
    }
}

static void draw_spring(const canvas *on, const jumper_object *spring) {
    const float base = spring->position.y - 5 * PIXEL;
    const float seconds = spring->seconds < SPRING_SECONDS ? spring->seconds : 0;
    draw_standing(on, art_at(on->art, ART_SPRING, seconds), spring->position.x, base);
}

static void draw_flying(const canvas *on, art_id id, const jumper_object *object) {
    const float hover = PIXEL * pogo_sin(3 * object->seconds);
    const pogo_draw_options options = {.position = {object->position.x, object->position.y + hover},
                                       .origin = {0.5f, 0.5f},
                                       .flip = object->faces_left ? POGO_FLIP_X : 0};
    draw_wrapped(on, art_at(on->art, id, object->seconds), options);
}

void draw_object(const canvas *on, jumper_kind kind, const jumper_object *object) {
    if (kind == JUMPER_SPRING) {
        draw_spring(on, object);
    } else if (kind != JUMPER_PLATFORM) {
        draw_flying(on, kind == JUMPER_COIN ? ART_COIN : ART_SQUIRREL, object);
    } else if (object->width > FULL_WIDTH) {
        draw_platforms_across(on, object);
    } else {
        draw_platform(on, object);
    }
}

void draw_castle(const canvas *on, pogo_vec2 position) {
    const float below_door = 26 * PIXEL;
    draw_standing(on, art_at(on->art, ART_CASTLE, on->seconds), position.x,
                  position.y - below_door);
}
