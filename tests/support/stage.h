// Small levels written inline, and a hero to walk about in them.
#ifndef TESTS_SUPPORT_STAGE_H
#define TESTS_SUPPORT_STAGE_H

#include <pogo/actor.h>
#include <pogo/files.h>

typedef struct stage {
    pogo_level *level;
    pogo_platformer *rules; // NULL if the level was refused; see `error`
    const pogo_platformer_info *info;
    pogo_platformer_state *state;
    pogo_error error;
    uint32_t held;
    int32_t events[POGO_PLATFORMER_SPAWN_FAILED + 1]; // how many of each kind so far
} stage;

enum {
    NOTHING = 0,
    LEFT = 1 << POGO_ACTION_LEFT,
    RIGHT = 1 << POGO_ACTION_RIGHT,
    UP = 1 << POGO_ACTION_UP,
    DOWN = 1 << POGO_ACTION_DOWN,
    JUMP = 1 << POGO_ACTION_JUMP,
    DASH = 1 << POGO_ACTION_DASH,
    FIRE = 1 << POGO_ACTION_FIRE,
};

// From the content of a level file in any format.
stage stage_open(const char *content, const pogo_platformer_options *options);

// From the first of some files, which may name the others.
stage stage_open_files(const pogo_embedded_file *files, size_t count,
                       const pogo_platformer_options *options);

// A Tiled map of 20 by 10 tiles of 16 pixels. `tiles` are the <tile> elements of its tileset, and
// `layers` its layers.
stage stage_open_map(const char *tiles, const char *layers, const pogo_platformer_options *options);

// Such a map with a floor along y = 9, the start on it at x = 1.5, and more <object> elements.
stage stage_open_room(const char *objects, const pogo_platformer_options *options);

void stage_close(stage *play);

// Holds `actions` for some ticks.
void stage_hold(stage *play, uint32_t actions, int32_t ticks);

// Puts the hero's feet somewhere, at rest.
void stage_place(stage *play, float x, float y);

pogo_vec2 stage_feet(const stage *play);

// The stock pogo_shape_flags of the terrain at a point.
uint32_t stage_terrain(const stage *play, float x, float y);

#define BOOL(name, value) "<property name='" name "' type='bool' value='" #value "'/>"
#define NUMBER(name, value) "<property name='" name "' type='float' value='" #value "'/>"
#define TEXT(name, value) "<property name='" name "' value='" value "'/>"
#define LINK(name, id) "<property name='" name "' type='object' value='" #id "'/>"
#define PROPERTIES(list) "<properties>" list "</properties>"

// In pixels.
#define OBJECT(attributes, x, y, width, height, inside)                                            \
    "<object " attributes " x='" #x "' y='" #y "' width='" #width "' height='" #height "'>" inside \
    "</object>"

#endif
