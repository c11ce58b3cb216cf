// The kit's pictures: the built-in ones, and those of a game's atlas that take their place.
#ifndef POGO_KIT_ART_H
#define POGO_KIT_ART_H

#include <pogo/atlas.h>
#include <pogo/hero.h>

enum {
    ART_TILE = 16, // built-in pixels to a tile
    ART_POSE_COUNT = POGO_POSE_HURT + 1,
};

#define KIT_INK pogo_color_rgb(0x1f1635)
#define KIT_GOLD pogo_color_rgb(0xffe866)

// The tiles of tiles.png that the kit draws; docs/kit.md lists them all.
typedef enum pogo__art_tile {
    TILE_GROUND = 0, // plus the pogo_sides that are open
    TILE_OTHER_GROUND = 16,
    TILE_INNER_CORNER = 32, // top left, top right, bottom left, bottom right
    TILE_STONES = 36,       // and the next
    TILE_TURF = 38,
    TILE_UNDERSIDE = 39,
    TILE_PLANK = 48, // plus the open sides, left and right
    TILE_LADDER = 52,
    TILE_LADDER_TOP = 53,
    TILE_LAVA_TOP = 54,
    TILE_LAVA = 55,
    TILE_SPIKES = 56, // pointing up, down, right, left
    TILE_PLANTS = 60,
    PLANT_COUNT = 4,
} pogo__art_tile;

// The hero's come first, in the order of pogo_pose.
typedef enum pogo__art_name {
    ART_HERO_IDLE,
    ART_HERO_RUN,
    ART_HERO_RISE,
    ART_HERO_FALL,
    ART_HERO_CLIMB,
    ART_HERO_SLIDE,
    ART_HERO_DASH,
    ART_HERO_SWIM,
    ART_HERO_CROUCH,
    ART_HERO_CRAWL,
    ART_HERO_HANG,
    ART_HERO_VAULT,
    ART_HERO_HURT,
    ART_HERO_WIN,
    ART_HERO_SWING,
    ART_SWORD,    // a swing to the right
    ART_SWORD_UP, // turned over for down
    ART_COIN,
    ART_KEY,
    ART_SPRING,
    ART_SPRING_SPRUNG,
    ART_ENEMY,
    ART_FLYER,
    ART_SAW,
    ART_CHECKPOINT,
    ART_CHECKPOINT_ON,
    ART_DOOR,     // the block with the keyhole, then a plain one
    ART_BLOCK,    // for a kind that has no picture
    ART_PLATFORM, // a piece for each choice of open sides
    ART_EXIT,
    ART_EXIT_ON,
    ART_DEATHS,
    ART_TIME,
    ART_HEALTH,
    ART_HEALTH_LOST,
    ART_DUST,
    ART_SPARKLE,
    ART_DROP,
    ART_BUBBLE,
    ART_RUBBLE,
    ART_WATER_DEEP,
    ART_BACKDROP, // its frames are layers, from far to near
    ART_COUNT,
} pogo__art_name;

// Some frames of an atlas, or one sprite. All zero is none.
typedef struct pogo__art_clip {
    const pogo_atlas *atlas;
    pogo_clip clip;
    const pogo_sprite *still;
    bool is_own;      // from the game's atlas
    bool is_stand_in; // and meant for another pose
} pogo__art_clip;

enum {
    ART_SHEET_COUNT = 8,
};

typedef struct pogo__art {
    pogo_atlas *atlas;               // tiles.png comes first, so a tile's number is its sprite's
    int32_t starts[ART_SHEET_COUNT]; // each sheet's first sprite
    pogo__art_clip clips[ART_COUNT];
} pogo__art;

// `own` may be NULL. Free the atlas whether or not this succeeds.
bool pogo__art_load(pogo__art *art, const pogo_atlas *own, pogo_error *error);

// The clip or sprite of this name in a game's atlas, which may be NULL; or else the kit's.
pogo__art_clip pogo__art_named(const pogo__art *art, const pogo_atlas *own, const char *name);

// The one called KIND, or KIND_SUFFIX: in `own` or, if that is NULL, built in.
pogo__art_clip pogo__art_of_kind(const pogo__art *art, const pogo_atlas *own, const char *kind,
                                 const char *suffix);

// For a pose below ART_POSE_COUNT: its name in clips, and an earlier pose whose clip may serve.
const char *pogo__pose_name(pogo_pose pose);
pogo_pose pogo__pose_stand_in(pogo_pose pose);

static inline bool pogo__art_exists(const pogo__art_clip *art) {
    return art->atlas || art->still;
}

// The sprite `seconds` into a clip, or its frame numbered `index`. NULL if it has none.
const pogo_sprite *pogo__art_sprite(const pogo__art_clip *art, float seconds);
const pogo_sprite *pogo__art_frame(const pogo__art_clip *art, int32_t index);

#endif
