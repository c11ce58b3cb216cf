// A check's picture while it is being drawn: a map, with a title above it and a legend below.
#ifndef POGO_KIT_PICTURE_PICTURE_H
#define POGO_KIT_PICTURE_PICTURE_H

#include <pogo/check_picture.h>
#include <pogo/check_summary.h>

#include "check/check.h"
#include "kit/picture/canvas.h"

// Colours, as 0xRRGGBBAA.
#define PAPER_COLOR 0x151928ffU
#define CASING_COLOR 0x10131fe6U // round each mark, so that it shows on any art
#define TEXT_COLOR 0xe8ecf8ffU
#define FAINT_COLOR 0x98a2c0ffU
#define REACH_COLOR 0x8ff0ffffU
#define ROUTE_COLOR 0x3d3be0ffU
#define ROUTE_CASING_COLOR 0xffffffffU
#define GOOD_COLOR 0x62e68cffU
#define BAD_COLOR 0xff5d73ffU
#define WARNING_COLOR 0xffb13bffU
#define FAIR_COLOR 0xff8c1affU
#define EASY_COLOR 0x16a34affU
#define HARD_COLOR 0xe0153affU
#define TRAP_COLOR 0xe67bffffU

// The most ticks in the window of such a leap, as the legend has them.
enum {
    HARD_WINDOW = 6,
    FAIR_WINDOW = 15,
};

typedef enum pogo__mark {
    MARK_REACH,
    MARK_ROUTE,
    MARK_EASY_LEAP,
    MARK_FAIR_LEAP,
    MARK_HARD_LEAP,
    MARK_TRACK,
    MARK_CLOSEST,
    MARK_TIGHT,
    MARK_COIN,
    MARK_KEY,
    MARK_TRAP,
    MARK_COUNT,
} pogo__mark;

typedef struct pogo__picture {
    const pogo_check *check;
    const pogo_check_report *report;
    const pogo_check_summary *summary;
    const pogo_platformer_info *level; // NULL with no kit
    int32_t room;                      // in which the game begins, which is the one shown
    const pogo_grid *grid;             // of that; may be NULL
    float hero_height;
    pogo_vec2 tile_size; // in the level's pixels
    const char *title;

    pogo_irect tiles; // those shown: the level's, and any sky that the route uses
    float zoom;       // pixels to one of the level's
    pogo_vec2 scale;  // pixels to a tile
    pogo_irect map;   // where the tiles are on the canvas

    pogo__canvas canvas;
    pogo_batch *batch; // draws the level's art, and then holds the text, which goes on last
    pogo_font *font;
} pogo__picture;

// The radius of the ring round a thing out of reach, in tiles.
#define RING_IN_TILES 0.66f

// Where a point in tiles is on the canvas.
static inline pogo_vec2 pogo__picture_place(const pogo__picture *picture, pogo_vec2 point) {
    return (pogo_vec2){
        (float)picture->map.x + (point.x - (float)picture->tiles.x) * picture->scale.x,
        (float)picture->map.y + (point.y - (float)picture->tiles.y) * picture->scale.y};
}

// art.c: chooses the tiles, the zoom and the map's size; and draws the level there.
void pogo__picture_fit_map(pogo__picture *picture, int32_t tile_size);
bool pogo__picture_draw_art(pogo__picture *picture, const pogo_kit *kit, pogo_error *error);

// plan.c: draws a room that has no art, from its grid and its targets.
void pogo__picture_draw_plan(pogo__picture *picture);

// shade.c: dims what cannot be reached, and outlines the rest.
bool pogo__picture_shade(pogo__picture *picture, pogo_error *error);

// marks.c: whether a target is ringed; all that the check found; one mark, for the legend.
bool pogo__picture_rings(const pogo__picture *picture, int32_t target);
void pogo__picture_draw_marks(pogo__picture *picture);
void pogo__picture_draw_sample(pogo__picture *picture, pogo__mark mark, pogo_rect box);

// Which of the marks for leaps suits a window.
static inline pogo__mark pogo__mark_of_window(int32_t ticks) {
    if (ticks <= HARD_WINDOW) {
        return MARK_HARD_LEAP;
    }
    return ticks <= FAIR_WINDOW ? MARK_FAIR_LEAP : MARK_EASY_LEAP;
}

// tags.c: names the start, the exit and the like on the map.
void pogo__picture_draw_tags(pogo__picture *picture);

// margins.c: places the map and returns the whole picture's size; and draws what surrounds it.
pogo_irect pogo__picture_lay_out(pogo__picture *picture);
void pogo__picture_draw_margins(pogo__picture *picture);

// Where the hero's middle is on the canvas, given his feet in tiles.
static inline pogo_vec2 pogo__picture_hero_at(const pogo__picture *picture, pogo_vec2 feet) {
    return pogo__picture_place(picture, (pogo_vec2){feet.x, feet.y - picture->hero_height / 2});
}

#endif
