// The sprite batch collects one frame's drawing, which a back end then turns into pixels:
// pogo_batch_render here on the CPU, or an app's window or pogo/sdl.h on a GPU. All give the same
// picture.
//
// Positions and sizes are in world units while a camera is set, and otherwise in view pixels.
// Corners are rounded to the target's pixels once, after the camera, so neighbouring tiles share
// their edges and a followed sprite holds still. What is out of sight costs next to nothing.
// Once it has grown to fit a frame, a batch allocates no more.
#ifndef POGO_BATCH_H
#define POGO_BATCH_H

#include <pogo/camera.h>
#include <pogo/image.h>

POGO_BEGIN_C

typedef struct pogo_batch pogo_batch;

typedef enum pogo_blend {
    POGO_BLEND_ALPHA,
    POGO_BLEND_ADD,
    POGO_BLEND_NONE,     // replaces what is there
    POGO_BLEND_MULTIPLY, // darkens what is there; white or clear leaves it alone
    POGO_BLEND_ERASE,    // makes what is there clear, as far as the drawing is opaque
} pogo_blend;

// Bits of `flip`. The diagonal swaps x and y first, as in Tiled.
typedef enum pogo_flip {
    POGO_FLIP_X = 1,
    POGO_FLIP_Y = 2,
    POGO_FLIP_DIAGONAL = 4,
} pogo_flip;

// An empty batch.
POGO_API pogo_batch *pogo_batch_create(pogo_error *error);
POGO_API void pogo_batch_free(pogo_batch *batch);

typedef struct pogo_batch_options {
    int32_t width; // of the target, in pixels
    int32_t height;
    pogo_viewport viewport; // drawing stays inside it; zero means the whole target, unscaled
} pogo_batch_options;

// Empties the batch for a new frame, with no camera, no clipping, layer 0 and alpha blending.
POGO_API void pogo_batch_begin(pogo_batch *batch, const pogo_batch_options *options);

// Draws through a copy of `camera` from here on. NULL goes back to view pixels.
POGO_API void pogo_batch_set_camera(pogo_batch *batch, const pogo_camera *camera);

// Higher layers cover lower ones. Within a layer, later drawing covers earlier.
POGO_API void pogo_batch_set_layer(pogo_batch *batch, int32_t layer);

// Keeps drawing inside `area`, in view pixels. NULL ends it.
POGO_API void pogo_batch_set_clip(pogo_batch *batch, const pogo_rect *area);

// How drawing from here on is mixed with what is under it.
POGO_API void pogo_batch_set_blend(pogo_batch *batch, pogo_blend blend);

// The camera in use, with the view's size filled in. With none set, one that changes nothing.
POGO_API pogo_camera pogo_batch_camera(const pogo_batch *batch);

// The layer in use.
POGO_API int32_t pogo_batch_layer(const pogo_batch *batch);

typedef struct pogo_draw_options {
    pogo_vec2 position; // where the origin goes
    pogo_vec2 size;     // 0 means natural: the sprite's pixels over the camera's pixels per unit
    pogo_vec2 origin; // a fraction of the size, added to the sprite's pivot; 0.5, 0.5 is the middle
    pogo_irect source;  // part of the sprite, as for pogo_sprite_crop; zero means all
    float rotation;     // radians about the origin, from +x toward +y
    uint32_t flip;      // pogo_flip bits; the picture is mirrored within its box
    pogo_color tint;    // multiplies the picture; all zero means white
    pogo_color flash;   // covers the picture's shape with this colour, as far as its alpha says
    float transparency; // from 0, as it is, to 1, invisible
} pogo_draw_options;

// Draws a sprite, upright whichever way the world's y points. A NULL sprite draws nothing.
POGO_API void pogo_draw_sprite(pogo_batch *batch, const pogo_sprite *sprite,
                               const pogo_draw_options *options);

// Covers the whole view.
POGO_API void pogo_draw_fill(pogo_batch *batch, pogo_color color);

// Filled shapes.
POGO_API void pogo_draw_rect(pogo_batch *batch, pogo_rect rect, pogo_color color);
POGO_API void pogo_draw_circle(pogo_batch *batch, pogo_vec2 center, float radius, pogo_color color);
POGO_API void pogo_draw_triangle(pogo_batch *batch, const pogo_vec2 corners[3], pogo_color color);

// How lines are drawn.
typedef struct pogo_stroke {
    pogo_color color;
    float width; // in view pixels, whatever the camera; 0 means 1
} pogo_stroke;

// Lines and outlines. An outline lies inside its shape.
POGO_API void pogo_draw_line(pogo_batch *batch, pogo_vec2 from, pogo_vec2 to, pogo_stroke stroke);
POGO_API void pogo_draw_rect_outline(pogo_batch *batch, pogo_rect rect, pogo_stroke stroke);
POGO_API void pogo_draw_circle_outline(pogo_batch *batch, pogo_vec2 center, float radius,
                                       pogo_stroke stroke);

// A corner of a textured triangle.
typedef struct pogo_vertex {
    pogo_vec2 position;
    pogo_vec2 uv;     // in the sprite's `source`: 0, 0 is its top left and 1, 1 its bottom right
    pogo_color color; // multiplies the picture; all zero in every vertex of a mesh means white
} pogo_vertex;

typedef struct pogo_mesh {
    const pogo_vertex *vertices;
    size_t vertex_count;
    const uint16_t *indices; // three to a triangle; NULL takes the vertices in order
    size_t index_count;
    bool repeats; // past 0 and 1, the picture repeats and is not stretched from its edge
} pogo_mesh;

// Draws triangles, for ropes, trails and water. With a NULL sprite they have only their colours.
// A triangle with an index past the vertices is left out.
POGO_API void pogo_draw_mesh(pogo_batch *batch, const pogo_sprite *sprite, const pogo_mesh *mesh);

enum {
    POGO_CANVAS_MAX_SIDE = 2048, // every GPU takes this
    POGO_CANVAS_MAX_DEPTH = 8,   // of canvases begun within others
};

// Sends drawing to a clear canvas of this many pixels, with the settings of a batch just begun.
// A size under 1 or past the limits above makes the batch fail when it is rendered.
POGO_API void pogo_batch_begin_canvas(pogo_batch *batch, int32_t width, int32_t height);

// Goes back to the target and settings from before, and gives the canvas as a sprite. That serves
// only to be drawn in this batch until pogo_batch_begin, since its pixels may be on a GPU. For a
// picture that lasts, use pogo_batch_render.
POGO_API pogo_sprite pogo_batch_end_canvas(pogo_batch *batch);

typedef struct pogo_batch_stats {
    int32_t drawn;      // sprites and pieces of shapes
    int32_t culled;     // those left out for being out of sight
    int32_t draw_calls; // how many a GPU needs; a very long one is handed over in parts
} pogo_batch_stats;

// Counts what has been drawn since pogo_batch_begin.
POGO_API pogo_batch_stats pogo_batch_measure(pogo_batch *batch);

// Draws the batch over `target` on the CPU. The images drawn must still exist. Fails if memory ran
// out since pogo_batch_begin, or a canvas or material was misused.
POGO_API bool pogo_batch_render(pogo_batch *batch, pogo_image *target, pogo_error *error);

// How many threads pogo_batch_render uses, the caller's included: 1 at first, and at most 64. 0
// means one for each processor, up to 8. The picture is the same with any number.
POGO_API bool pogo_batch_set_threads(pogo_batch *batch, int32_t count, pogo_error *error);

POGO_END_C

#endif
