// The inside of a kit, shared by its parts.
#ifndef POGO_KIT_KIT_H
#define POGO_KIT_KIT_H

#include <pogo/dialogue.h>
#include <pogo/kit.h>
#include <pogo/level_art.h>

#include "kit/art.h"
#include "platformer/play/play.h"

enum {
    KIT_EVENT_COUNT = POGO_PLATFORMER_SPAWN_FAILED + 1,
    KIT_LOCK_COUNT = 32,
    KIT_NEAR_TILES = 20,  // the index of things serves a view that reaches this far from its middle
    KIT_STAGE_COUNT = 16, // rooms that are kept ready, and the most that one frame draws
    KIT_ALL_SHAPES = POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY | POGO_SHAPE_LADDER | POGO_SHAPE_HAZARD,
};

// What the kit has worked out about how a room is to be drawn.
typedef struct pogo__stage {
    const pogo_platformer *room; // NULL if this one is free
    uint64_t last_use;
    pogo__nearby nearby;
    pogo__array map_rooms; // of int32_t: those that the small map may show from here
    pogo__array marks;     // sorted: the objects and cells that are things, or the start
    pogo__array texts;     // of const pogo_object *
    bool *is_in_front;     // for each layer: it covers the hero
    pogo_color sky;        // the background colour
    bool has_backdrop;     // the kit's, or the game's
    bool is_dark;          // the hero needs a pale rim
    pogo__array lamps;
    pogo_color ambient;
    float lantern; // the radius of the hero's light, in pixels
} pogo__stage;

// What drawing changes, though it is given a const kit.
typedef struct pogo__stages {
    pogo__stage items[KIT_STAGE_COUNT];
    uint64_t uses;
    pogo_platformer_state *visit; // see pogo__state_on_entering
} pogo__stages;

// When something last happened, by the state's clock. All zero is never.
typedef struct pogo__memories {
    uint32_t leaps;
    uint32_t pose_clock;
    uint32_t squash_clock;
    float squash; // how much wider the hero was made then; a jump makes him narrower
    uint32_t spring_clock;
    int32_t spring; // which thing
    uint32_t gain_clock;
    const pogo_thing *gain; // a pick-up
    float overtime;         // seconds since the run was won, when its clock stopped
    pogo_vec2 ground;       // where the hero last stood, in tiles
} pogo__memories;

// The camera, and how it is getting from one room to the next.
typedef struct pogo__viewpoint {
    pogo_camera camera;          // its view has no size until the first update
    const pogo_platformer *room; // whose pixels it is in
    pogo_vec2 feet;              // where it last saw the hero, in tiles

    const pogo_platformer *last_room; // that it is sliding from, or NULL
    float slide;                      // from 0 to 1
    pogo_vec2 slide_from;
    pogo_vec2 slide_to;
} pogo__viewpoint;

// The run as it was just before the hero left a place, to draw while that is still in sight.
typedef struct pogo__departure {
    pogo_platformer_state *state;
    const pogo_platformer *room; // NULL if there is none
    pogo_camera camera;
    bool fades; // he did not walk out
} pogo__departure;

// The hero's talk with a person.
typedef struct pogo__talk {
    pogo_dialogue *box; // NULL unless play is waiting on it
    const pogo_thing *person;
    uint32_t leaps;
    uint32_t answer;   // the cue that `step` is yet to get, or 0
    bool is_answering; // that is in the coming tick's inputs
    bool covers_hud;
    bool is_new;         // this frame's press opened the box
    bool has_just_ended; // and no tick has been stepped since
    bool is_offered;     // the game calls pogo_kit_before_tick
    bool is_checked;     // the level's texts have been, in this language
    int32_t checked_language;
    pogo_sound *blip;
} pogo__talk;

struct pogo_kit {
    const pogo_platformer *platformer;
    pogo_level *own_level; // these two are set by pogo_kit_load alone
    pogo_platformer *own_platformer;
    pogo_kit_options options;
    pogo_platformer_state *start;

    pogo__art art;
    struct pogo__kind_art *kind_art; // for each kind
    pogo_level_art *level_art;       // of every room
    pogo_color lock_colors[KIT_LOCK_COUNT];
    float world_bottom; // of the lowest room, in the world's pixels
    pogo__stages *stages;

    pogo_sound *sounds[KIT_EVENT_COUNT];
    bool owns_sound[KIT_EVENT_COUNT];
    bool has_warned;
    pogo_particles *particles;
    pogo__viewpoint viewpoint;
    pogo__departure departure;
    pogo__memories last;
    pogo__talk talk;
};

// One room at one moment of a run, as it is being drawn.
typedef struct pogo__moment {
    const pogo_kit *kit;
    const pogo__stage *stage;
    const pogo_platformer_info *info; // the room's
    pogo_batch *batch;
    const pogo_platformer_state *previous; // both are of this room
    const pogo_platformer_state *current;
    float blend;
    float time;          // seconds of the run
    pogo_rect view;      // in tiles
    pogo__memories last; // the kit's, or none where the hero is not
    bool is_still;       // a picture of the room, with no parallax and nothing in motion
} pogo__moment;

// From a room's tiles to its pixels.
static inline pogo_vec2 pogo__point_in(const pogo_platformer_info *room, pogo_vec2 tiles) {
    return (pogo_vec2){tiles.x * room->tile_size.x, tiles.y * room->tile_size.y};
}

static inline pogo_rect pogo__rect_in(const pogo_platformer_info *room, pogo_rect tiles) {
    const pogo_vec2 size = room->tile_size;
    return (pogo_rect){tiles.x * size.x, tiles.y * size.y, tiles.width * size.x,
                       tiles.height * size.y};
}

// Seconds from a reading of the state's clock until the moment.
static inline float pogo__since(const pogo__moment *moment, uint32_t clock) {
    return moment->time - (float)clock * POGO_TICK_SECONDS;
}

static inline bool pogo__is_world(const pogo_kit *kit) {
    return kit->platformer->info.room_count > 1;
}

static inline const pogo_level_info *pogo__level_of(const pogo_platformer *room) {
    return pogo_level_describe(room->info.level);
}

// Where the origin of `other` is, in the pixels of `room`.
static inline pogo_vec2 pogo__room_offset(const pogo_platformer *room,
                                          const pogo_platformer *other) {
    return pogo_vec2_subtract(pogo__level_of(other)->position, pogo__level_of(room)->position);
}

// stages.c. A room's stage is made when it is first asked for, and lasts until KIT_STAGE_COUNT
// others have been. NULL if it cannot be made.
const pogo__stage *pogo__stage_of(const pogo_kit *kit, const pogo_platformer *room,
                                  pogo_error *error);
void pogo__stages_free(pogo__stages *stages);

// What `state` would be if the hero came into `room` now. It lasts until the next call.
const pogo_platformer_state *pogo__state_on_entering(const pogo_kit *kit,
                                                     const pogo_platformer *room,
                                                     const pogo_platformer_state *state);

bool pogo__is_beside(const pogo_platformer *room, const pogo_platformer *other);

// scenery.c
bool pogo__scenery_build(pogo__stage *stage, const pogo_kit *kit, pogo_error *error);
bool pogo__has_backdrop(const pogo_kit *kit, const pogo_platformer *room);
void pogo__draw_layers(const pogo__moment *moment, bool is_front);
void pogo__draw_texts(const pogo__moment *moment, pogo_font *font);

// Whether a thing is cells of a layer that has tiles for them, and draws those itself.
bool pogo__is_left_to_layer(const pogo_platformer_info *room, const pogo_thing *thing);

// backdrop.c
void pogo__draw_background(const pogo__moment *moment);

// lights.c. Lamps are the pictures of lights that have none in the level.
bool pogo__find_lights(pogo__stage *stage, pogo_error *error);
void pogo__draw_lamps(const pogo__moment *moment);
// Fails if a level has an `ambient` that is neither a colour nor a share.
bool pogo__check_ambient(pogo_properties properties, pogo_error *error);
void pogo__draw_lighting(const pogo__moment *moment, bool has_hero);

// locks.c
void pogo__choose_lock_colors(pogo_kit *kit);
pogo_color pogo__lock_color(const pogo_kit *kit, uint32_t locks);

// follow.c. The viewpoint is the kit's, or what that is about to become.
pogo__viewpoint pogo__viewpoint_for(const pogo_kit *kit, const pogo_frame *frame);
pogo_follow_options pogo__kit_follow_options(const pogo_kit *kit, const pogo_frame *frame,
                                             const pogo_camera *camera);

// Catches up with a leap or a change of room. With `cuts`, the hero has just been sent elsewhere.
void pogo__kit_catch_up(pogo_kit *kit, const pogo_frame *frame, bool cuts);

// effects.c
bool pogo__kit_load_sounds(pogo_kit *kit, pogo_error *error);
void pogo__kit_warn(const pogo_kit *kit, const pogo_frame *frame, const char *message);

// scene.c. The moment is of the room in play, and the batch's camera is set to the kit's. Its
// `stage` is NULL if that cannot be made.
pogo__moment pogo__kit_moment(const pogo_kit *kit, const pogo_frame *frame);

// between.c: lets the game draw. `layer` is for POGO_KIT_AFTER_LAYER.
void pogo__let_game_draw(const pogo__moment *moment, pogo_kit_depth depth, const pogo_layer *layer);

// terrain.c
void pogo__draw_terrain(const pogo__moment *moment);

// things.c
typedef enum pogo__plane {
    PLANE_MIDDLE,
    PLANE_BACK,  // what others stand before
    PLANE_FRONT, // what covers the hero
} pogo__plane;

// The function is called for each thing in or near the view that is not gone, nor only a marker.
typedef void pogo__thing_visitor(const pogo__moment *moment, const pogo_thing *thing, void *user);
void pogo__visit_things(const pogo__moment *moment, pogo__thing_visitor *visit, void *user);
void pogo__draw_things(const pogo__moment *moment, pogo__plane plane);
void pogo__draw_actors(const pogo__moment *moment);

// The thing of an `is_area` kind that holds a point in tiles, or NULL. With a `kind` that is not
// negative, only one of that kind.
const pogo_thing *pogo__area_at(const pogo_platformer *room, pogo_vec2 point, int32_t kind);

// figure.c: draws a sprite with its pivot, or else the middle of its bottom edge, at the options'
// position.
void pogo__draw_standing(pogo_batch *batch, const pogo_sprite *sprite, pogo_draw_options options);

// How much of the way from `before` to `now` to draw a body: all of it, if it was put there.
float pogo__blend_for(const pogo_body *before, const pogo_body *now, float blend);

// hero.c. The feet and the box are in tiles.
pogo_vec2 pogo__hero_feet(const pogo_kit *kit, const pogo_frame *frame);
pogo_rect pogo__hero_area(const pogo__moment *moment);
pogo__art_clip pogo__hero_clip(const pogo_kit *kit, const pogo_platformer_state *state);
void pogo__draw_hero(const pogo__moment *moment);

// speech.c: what signs say, and what was just gained.
void pogo__draw_speech(const pogo__moment *moment, const pogo_frame *frame);

// hud.c: sets the batch to draw in the HUD's own pixels, and returns the view's size in them.
pogo_vec2 pogo__use_hud_pixels(pogo_batch *batch, pogo_vec2 view_size);
float pogo__hud_scale(pogo_vec2 view_size);

// map.c. The small map has its top right at `corner`.
bool pogo__find_map_rooms(pogo__stage *stage, pogo_error *error);
void pogo__draw_small_map(const pogo_kit *kit, const pogo_frame *frame, pogo_vec2 corner);

#endif
