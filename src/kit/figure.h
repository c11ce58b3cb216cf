// How a thing or an actor is shown: its look, from a table, and the figure that is drawn from that.
#ifndef POGO_KIT_FIGURE_H
#define POGO_KIT_FIGURE_H

#include "kit/kit.h"

struct pogo__figure;

// How built-in art is fitted to an area.
typedef enum pogo__fit {
    FIT_BLOCKS, // a block in each tile; the lowest row has the clip's first frame, others its last
    FIT_STAND,  // on the middle of its bottom, as large as its shorter side
    FIT_FLOAT,  // the same, in its middle
    FIT_GATE,   // standing, and never made larger
    FIT_PLANKS, // half a tile thick, with ends
    FIT_TILES,  // the clip plays in each tile
    FIT_GUSTS,  // the same, out of step
    FIT_POOL,   // the same, but under the surface it is ART_WATER_DEEP
} pogo__fit;

typedef struct pogo__look {
    const char *kind;   // its clips are named after this; NULL for a role's look
    pogo__art_name art; // a role's clip
    pogo__fit fit;
    pogo__plane plane;
    float size;      // of an actor's body for which the art is drawn, in tiles; 0 means 1
    const char *say; // in a bubble, while the hero is before it; "" means its `text`
    void (*adjust)(struct pogo__figure *figure); // optional: shows its state
} pogo__look;

// The look and clips of one of the platformer's kinds.
typedef struct pogo__kind_art {
    const pogo__look *look;
    pogo__art_clip poses[ART_POSE_COUNT]; // a thing's is the first
    pogo__art_clip on; // for a thing with a value, or an actor on the hero's team; may be none
} pogo__kind_art;

typedef struct pogo__figure {
    const pogo__moment *moment;
    const pogo__look *look;
    const pogo_thing *thing; // an actor's origin
    const pogo_actor *actor; // or NULL
    pogo_rect area;          // in tiles
    const pogo__art_clip *art;
    float time;       // into that
    bool is_from_map; // the level's own picture is drawn instead
    bool shows_value; // `art` is a clip for being on

    uint32_t flip;
    pogo_color tint; // of built-in art
    float transparency;
    bool flashes;
    bool bobs;
    const pogo__art_clip *badge; // drawn over its middle, or NULL
    pogo_color badge_tint;
} pogo__figure;

// looks.c
bool pogo__find_kind_art(pogo_kit *kit, pogo_error *error);
const pogo__look *pogo__look_of(const pogo_kit *kit, const pogo_thing *thing);

// figure.c
bool pogo__has_map_picture(const pogo_kit *kit, const pogo_thing *thing);
void pogo__draw_figure(const pogo__figure *figure);

#endif
