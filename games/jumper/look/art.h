// Jumper's pictures. Each is a PNG of equal cells in assets/art, and becomes one clip of an atlas.
#ifndef JUMPER_LOOK_ART_H
#define JUMPER_LOOK_ART_H

#include <pogo/pogo.h>

enum {
    PIXELS_PER_UNIT = 24,
    VIEW_WIDTH = 240,
    VIEW_HEIGHT = 360,
    VIEW_CENTER_X = VIEW_WIDTH / 2,
    VIEW_CENTER_Y = VIEW_HEIGHT / 2,
};

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// The colours of palette.gpl that code draws with.
#define COLOR_INK pogo_color_rgb(0x1f1635)
#define COLOR_INDIGO pogo_color_rgb(0x3f3579)
#define COLOR_VIOLET pogo_color_rgb(0x5d4b9c)
#define COLOR_LILAC pogo_color_rgb(0xb9a8e3)
#define COLOR_WHITE pogo_color_rgb(0xfffdf6)
#define COLOR_DEEP_BLUE pogo_color_rgb(0x2f5cab)
#define COLOR_ICE pogo_color_rgb(0xc9effb)
#define COLOR_LIME pogo_color_rgb(0x7fd14f)
#define COLOR_BARK pogo_color_rgb(0x4a2740)
#define COLOR_CLAY pogo_color_rgb(0xa85f45)
#define COLOR_CRIMSON pogo_color_rgb(0xc2304f)
#define COLOR_YELLOW pogo_color_rgb(0xffe866)
#define COLOR_PINK pogo_color_rgb(0xf592a8)

typedef enum art_id {
    ART_BALLOON,
    ART_BIRD,
    ART_BOB_BLINK,
    ART_BOB_CHEER,
    ART_BOB_FALL,
    ART_BOB_FLOAT,
    ART_BOB_HIT,
    ART_BOB_LAND,
    ART_BOB_RISE,
    ART_BUTTERFLY,
    ART_CASTLE,
    ART_CLOUD_FACE,
    ART_CLOUDS,
    ART_COIN,
    ART_CONFETTI,
    ART_DEBRIS,
    ART_DUST,
    ART_FEATHER,
    ART_FRAMES,
    ART_GROUND,
    ART_HILLS,
    ART_ICONS,
    ART_LETTERING,
    ART_LOGO,
    ART_MEADOW,
    ART_MOUNTAINS,
    ART_OWL,
    ART_PLATFORM_CLOUD,
    ART_PLATFORM_CRACKED,
    ART_PLATFORM_GRASS,
    ART_PLATFORM_NARROW,
    ART_PLATFORM_RAFT,
    ART_ROTOR,
    ART_SKY,
    ART_SPARKLE,
    ART_SPRING,
    ART_SQUIRREL,
    ART_TEN,
    ART_TERRACE,
    ART_TWINKLE,
    ART_COUNT,
} art_id;

typedef struct art_set {
    pogo_atlas *atlas;
    const pogo_clip *clips[ART_COUNT];
} art_set;

// Fills in an all-zero `art`. Free it whether or not this succeeds.
bool art_load(art_set *art, const pogo_files *files, pogo_error *error);
void art_free(art_set *art);

// What every drawing function needs.
typedef struct canvas {
    pogo_batch *batch;
    const art_set *art;
    float seconds; // for what moves by itself, such as clouds
    pogo_font *font;
    const pogo_translation *translation;
} canvas;

// A picture's cell by number, which counts round and round.
const pogo_sprite *art_cell(const art_set *art, art_id id, uint32_t index);

// The cell that a picture's animation shows after `seconds`.
const pogo_sprite *art_at(const art_set *art, art_id id, float seconds);

// Whether eyes are shut at this time.
bool is_blinking(float seconds);

// Draws a sprite at its natural size, with its top left corner, middle or foot at a point.
void draw_from_corner(const canvas *on, const pogo_sprite *sprite, float x, float y);
void draw_centered(const canvas *on, const pogo_sprite *sprite, float x, float y);
void draw_standing(const canvas *on, const pogo_sprite *sprite, float x, float y);

#endif
