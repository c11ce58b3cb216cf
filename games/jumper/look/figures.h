// Draws Bob and the things he meets, in world units, through a camera from world_camera.
#ifndef JUMPER_LOOK_FIGURES_H
#define JUMPER_LOOK_FIGURES_H

#include "look/art.h"
#include "rules/view.h"

#define PIXEL (1.0f / PIXELS_PER_UNIT) // in world units
#define BOB_FOOT 0.4f                  // how far below his centre he touches down
#define PLATFORM_TOP 0.25f             // how far above its centre
#define FULL_WIDTH 2.0f                // of a platform that is not a narrow one

// A camera that shows the world's whole width, with `height` in the middle of the view.
pogo_camera world_camera(float height);

// Draws Bob, on both sides if he is at an edge.
void draw_bob(const canvas *on, const jumper_bob *bob);

// The same, pale and see-through.
void draw_ghost(const canvas *on, const jumper_bob *bob);

// Draws a platform, spring, coin or squirrel. A spring's `seconds` are since it last threw Bob.
void draw_object(const canvas *on, jumper_kind kind, const jumper_object *object);

// Draws the castle, with its door at `position`.
void draw_castle(const canvas *on, pogo_vec2 position);

#endif
