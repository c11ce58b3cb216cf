// The pictures that the examples share, so that each example can keep to its one idea.
#ifndef EXAMPLES_PROPS_H
#define EXAMPLES_PROPS_H

#include <pogo/pogo.h>

#include <stdio.h>

enum {
    GROUND = 152, // where the grass is in the sprite "meadow"
};

// The folder assets/, compiled in by pogo_embed().
extern const pogo_files assets;

// props.atlas, and robot.aseprite under the prefix "robot/".
extern pogo_atlas *props;

// pogo_run, with `props` loaded for as long as it takes.
int run_with_props(int argc, char *const *argv, const pogo_game *game);

// Draws the sprite of that name. `options` may be NULL.
void draw_prop(const pogo_frame *frame, const char *name, const pogo_draw_options *options);

// Fills `area` with "turf" or "planks".
void draw_terrain(const pogo_frame *frame, const char *name, pogo_rect area);

// Draws the robot in a hero's pose, with its feet at `feet`.
void draw_robot(const pogo_frame *frame, const pogo_hero *hero, pogo_vec2 feet);

// Writes a line along the bottom of the view. It leaves the batch with no camera.
void draw_caption(const pogo_frame *frame, const char *text);

#endif
