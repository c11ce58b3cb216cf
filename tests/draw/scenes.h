// What the drawing tests draw.
#ifndef TESTS_DRAW_SCENES_H
#define TESTS_DRAW_SCENES_H

#include <pogo/atlas.h>
#include <pogo/effect.h>
#include <pogo/light.h>
#include <pogo/random.h>

enum {
    SCENE_WIDTH = 192,
    SCENE_HEIGHT = 128,
    RANDOM_IMAGE_COUNT = 4,
};

// A picture from rows of letters: r, g, b, w and k are red, green, blue, white and black, h is
// half-transparent white, and anything else is clear. Rows end with '/'.
pogo_image *image_of(const char *rows);

// The letter of a colour, or '?'.
char letter_of(pogo_color color);

// Asserts that the picture is `rows`, in the same letters.
void assert_picture(const pogo_image *image, const char *rows);

// Scenes for golden pictures, each SCENE_WIDTH by SCENE_HEIGHT.
typedef struct scene {
    const char *name;
    void (*draw)(pogo_batch *batch, const pogo_sprite *badge);
    bool has_slants; // edges that are not along the axes
} scene;

void draw_canvas_scene(pogo_batch *batch, const pogo_sprite *badge);
void draw_mesh_scene(pogo_batch *batch, const pogo_sprite *badge);
void draw_material_scene(pogo_batch *batch, const pogo_sprite *badge);
void draw_light_scene(pogo_batch *batch, const pogo_sprite *badge);
void draw_effect_scene(pogo_batch *batch, const pogo_sprite *badge);
void draw_transition_scene(pogo_batch *batch, const pogo_sprite *badge);

const scene *scene_at(size_t index); // NULL past the last

// The sprite that the scenes draw: not symmetric, with opaque, translucent and clear parts.
pogo_image *badge_image(void);

// Begins the batch and draws a scene over an opaque background.
void draw_scene(pogo_batch *batch, const scene *shown, const pogo_image *badge);

// Noise in blotches that are clear, opaque or translucent.
void scribble(pogo_random *random, pogo_image *image);

// Draws a jumble of sprites and shapes. Unless `may_slant`, nothing is rotated.
void draw_jumble(pogo_random *random, pogo_batch *batch,
                 pogo_image *const images[RANDOM_IMAGE_COUNT], bool may_slant);

// Draws jumbles, meshes, lights and effects in canvases within one another, with any blend.
void draw_medley(pogo_random *random, pogo_batch *batch,
                 pogo_image *const images[RANDOM_IMAGE_COUNT]);

#endif
