// The inside of a kit, shared by its parts.
#ifndef POGO_KIT_KIT_H
#define POGO_KIT_KIT_H

#include <pogo/kit.h>
#include <pogo/level_art.h>

#include "kit/art.h"
#include "platformer/platformer.h"

enum {
    KIT_EVENT_COUNT = POGO_PLATFORMER_FINISHED + 1,
    KIT_LOCK_COUNT = 32,
    KIT_ARC_POINTS = 256,
    KIT_NEAR_TILES = 20, // the index of things serves a view that reaches this far from its middle
    KIT_ALL_SHAPES = POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY | POGO_SHAPE_LADDER | POGO_SHAPE_HAZARD,
};

// What the kit has worked out about how a level is to be drawn.
typedef struct pogo__scenery {
    pogo__array marks; // sorted: the objects and cells that are things, or the start
    pogo__array texts; // of const pogo_object *
    bool *is_in_front; // for each layer: it covers the hero
    pogo_color sky;    // the background colour
    bool has_backdrop; // the kit's, or the game's
    bool is_dark;      // the hero needs a pale rim
    pogo_color lock_colors[KIT_LOCK_COUNT];
} pogo__scenery;

// When something last happened, by the state's clock. All zero is never.
typedef struct pogo__memories {
    uint32_t leaps;
    uint32_t pose_clock;
    uint32_t squash_clock;
    float squash; // how much wider the hero was made then; a jump makes him narrower
    uint32_t spring_clock;
    int32_t spring;   // which thing
    float overtime;   // seconds since the run was won, when its clock stopped
    pogo_vec2 ground; // where the hero last stood, in tiles
} pogo__memories;

struct pogo_kit {
    const pogo_platformer *platformer;
    const pogo_platformer_info *info;
    pogo_level *own_level; // these two are set by pogo_kit_load alone
    pogo_platformer *own_platformer;
    pogo_kit_options options;
    pogo_platformer_state *start;

    pogo__art art;
    pogo__art_clip *kind_art; // for each of the game's kinds that the level has
    pogo_level_art *level_art;
    pogo__scenery scenery;
    pogo__nearby nearby;

    pogo_sound *sounds[KIT_EVENT_COUNT];
    bool owns_sound[KIT_EVENT_COUNT];
    pogo_particles *particles;
    pogo_camera camera; // its view has no size until the first update
    pogo__memories last;

    pogo_vec2 arc[KIT_ARC_POINTS];
    size_t arc_count;
};

// One moment of a run, as it is being drawn.
typedef struct pogo__shot {
    const pogo_kit *kit;
    pogo_batch *batch;
    const pogo_platformer_state *previous;
    const pogo_platformer_state *current;
    float blend;
    float time;          // seconds of the run
    pogo_rect view;      // in tiles
    pogo__memories last; // the kit's, or none in a still picture
} pogo__shot;

static inline pogo_vec2 pogo__kit_point(const pogo_kit *kit, pogo_vec2 tiles) {
    return (pogo_vec2){tiles.x * kit->info->tile_size.x, tiles.y * kit->info->tile_size.y};
}

static inline pogo_rect pogo__kit_rect(const pogo_kit *kit, pogo_rect tiles) {
    const pogo_vec2 size = kit->info->tile_size;
    return (pogo_rect){tiles.x * size.x, tiles.y * size.y, tiles.width * size.x,
                       tiles.height * size.y};
}

// Seconds from a reading of the state's clock until the shot.
static inline float pogo__shot_since(const pogo__shot *shot, uint32_t clock) {
    return shot->time - (float)clock * POGO_TICK_SECONDS;
}

// scenery.c
bool pogo__scenery_build(pogo__scenery *scenery, const pogo_kit *kit, pogo_error *error);
void pogo__scenery_free(pogo__scenery *scenery);
void pogo__draw_layers(const pogo__shot *shot, bool is_front, bool has_parallax);
void pogo__draw_texts(const pogo__shot *shot, pogo_font *font);

// locks.c
void pogo__choose_lock_colors(pogo_color colors[KIT_LOCK_COUNT], const pogo_platformer_info *info);
pogo_color pogo__lock_color(const pogo_kit *kit, uint32_t locks);

// follow.c. The camera is the kit's, or where it is about to snap to.
pogo_camera pogo__kit_camera_for(const pogo_kit *kit, const pogo_frame *frame);
pogo_follow_options pogo__kit_follow_options(const pogo_kit *kit, const pogo_frame *frame,
                                             const pogo_camera *camera);

// effects.c
bool pogo__kit_load_sounds(pogo_kit *kit, pogo_error *error);
void pogo__kit_notice_leap(pogo_kit *kit, const pogo_frame *frame);

// scene.c. Sets the batch's camera to the kit's.
pogo__shot pogo__kit_shot(const pogo_kit *kit, const pogo_frame *frame);

// terrain.c
void pogo__draw_terrain(const pogo__shot *shot);

// things.c. The function is called for each thing in or near the view that is not gone.
void pogo__visit_things(const pogo__shot *shot,
                        void (*visit)(const pogo__shot *shot, const pogo_thing *thing));
void pogo__draw_thing(const pogo__shot *shot, const pogo_thing *thing);

// Draws a sprite with its pivot, or else the middle of its bottom edge, at the options' position.
void pogo__draw_standing(pogo_batch *batch, const pogo_sprite *sprite, pogo_draw_options options);

// hero.c. The feet are in tiles.
pogo_vec2 pogo__hero_feet(const pogo_frame *frame);
void pogo__draw_hero(const pogo__shot *shot);

#endif
