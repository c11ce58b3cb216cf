// Loads the pictures.
#include "look/art.h"

#include <math.h>

static const struct sheet {
    const char *path;
    int32_t width; // of a cell
    int32_t height;
    float interval; // seconds a cell, where it is animated
} SHEETS[ART_COUNT] = {
    [ART_BALLOON] = {"art/balloon.png", 21, 30, 0},
    [ART_BIRD] = {"art/bird.png", 7, 4, 0.16f},
    [ART_BOB_BLINK] = {"art/bob_blink.png", 34, 36, 0},
    [ART_BOB_CHEER] = {"art/bob_cheer.png", 34, 36, 0.22f},
    [ART_BOB_FALL] = {"art/bob_fall.png", 34, 36, 0.08f},
    [ART_BOB_FLOAT] = {"art/bob_float.png", 34, 36, 0.12f},
    [ART_BOB_HIT] = {"art/bob_hit.png", 34, 36, 0.1f},
    [ART_BOB_LAND] = {"art/bob_land.png", 34, 36, 0.05f},
    [ART_BOB_RISE] = {"art/bob_rise.png", 34, 36, 0.08f},
    [ART_BUTTERFLY] = {"art/butterfly.png", 5, 4, 0.14f},
    [ART_CASTLE] = {"art/castle.png", 96, 100, 0.16f},
    [ART_CLOUD_FACE] = {"art/cloud_face.png", 13, 3, 0},
    [ART_CLOUDS] = {"art/clouds.png", 112, 44, 0},
    [ART_COIN] = {"art/coin.png", 16, 18, 0.11f},
    [ART_CONFETTI] = {"art/confetti.png", 3, 3, 0},
    [ART_DEBRIS] = {"art/debris.png", 8, 8, 0},
    [ART_DUST] = {"art/dust.png", 12, 12, 0},
    [ART_FEATHER] = {"art/feather.png", 7, 7, 0},
    [ART_FRAMES] = {"art/frames.png", 24, 24, 0},
    [ART_GROUND] = {"art/ground.png", 240, 56, 0},
    [ART_HILLS] = {"art/hills.png", 240, 130, 0},
    [ART_ICONS] = {"art/icons.png", 12, 12, 0},
    [ART_LETTERING] = {"art/lettering.png", 12, 16, 0},
    [ART_LOGO] = {"art/logo.png", 40, 52, 0},
    [ART_MEADOW] = {"art/meadow.png", 240, 110, 0},
    [ART_MOUNTAINS] = {"art/mountains.png", 240, 150, 0},
    [ART_OWL] = {"art/owl.png", 22, 27, 0},
    [ART_PLATFORM_CLOUD] = {"art/platform_cloud.png", 50, 28, 0.5f},
    [ART_PLATFORM_CRACKED] = {"art/platform_cracked.png", 50, 28, 0},
    [ART_PLATFORM_GRASS] = {"art/platform_grass.png", 50, 28, 0},
    [ART_PLATFORM_NARROW] = {"art/platform_narrow.png", 50, 28, 0},
    [ART_PLATFORM_RAFT] = {"art/platform_raft.png", 50, 28, 0},
    [ART_ROTOR] = {"art/rotor.png", 18, 9, 0.05f},
    [ART_SKY] = {"art/sky.png", 240, 2400, 0},
    [ART_SPARKLE] = {"art/sparkle.png", 9, 9, 0},
    [ART_SPRING] = {"art/spring.png", 20, 24, 0.06f},
    [ART_SQUIRREL] = {"art/squirrel.png", 36, 26, 0.11f},
    [ART_TEN] = {"art/ten.png", 15, 8, 0},
    [ART_TERRACE] = {"art/terrace.png", 240, 190, 0},
    [ART_TWINKLE] = {"art/twinkle.png", 7, 7, 0.22f},
};

bool art_load(art_set *art, const pogo_files *files, pogo_error *error) {
    art->atlas = pogo_atlas_create(error);
    if (!art->atlas) {
        return false;
    }
    for (size_t id = 0; id < ART_COUNT; id++) {
        const struct sheet *sheet = &SHEETS[id];
        const pogo_cells_options grid = {.name = sheet->path,
                                         .width = sheet->width,
                                         .height = sheet->height,
                                         .interval = sheet->interval};
        if (!pogo_atlas_load_cells(art->atlas, files, sheet->path, &grid, error)) {
            return false;
        }
        art->clips[id] = pogo_atlas_find_clip(art->atlas, sheet->path);
    }
    return true;
}

void art_free(art_set *art) {
    pogo_atlas_free(art->atlas);
}

const pogo_sprite *art_cell(const art_set *art, art_id id, uint32_t index) {
    const pogo_clip *clip = art->clips[id];
    return pogo_atlas_sprite(art->atlas, clip->first + (int32_t)(index % (uint32_t)clip->count));
}

const pogo_sprite *art_at(const art_set *art, art_id id, float seconds) {
    return pogo_atlas_sprite(art->atlas, pogo_clip_frame_at(art->clips[id], seconds));
}

bool is_blinking(float seconds) {
    const float period = 2.6f;
    return fmodf(seconds, period) > period - 0.16f;
}

void draw_from_corner(const canvas *on, const pogo_sprite *sprite, float x, float y) {
    pogo_draw_sprite(on->batch, sprite, &(pogo_draw_options){.position = {x, y}});
}

void draw_centered(const canvas *on, const pogo_sprite *sprite, float x, float y) {
    pogo_draw_sprite(on->batch, sprite,
                     &(pogo_draw_options){.position = {x, y}, .origin = {0.5f, 0.5f}});
}

void draw_standing(const canvas *on, const pogo_sprite *sprite, float x, float y) {
    pogo_draw_sprite(on->batch, sprite,
                     &(pogo_draw_options){.position = {x, y}, .origin = {0.5f, 1}});
}
