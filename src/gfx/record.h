// What a batch records, in the target's pixels: all that a back end needs to draw a frame.
//
// A frame is a list of passes, one for each canvas and then one for the target. A pass is a list of
// runs, and a run is a stretch of pieces. A source pixel goes through the run's material, then the
// piece's tint and flash, then the run's blend; gfx/cpu/pixel.h has the arithmetic.
#ifndef POGO_GFX_RECORD_H
#define POGO_GFX_RECORD_H

#include "gfx/mapping.h"

#include <pogo/material.h>

enum {
    QUAD_CORNERS = 4,
    TRIANGLE_CORNERS = 3,
    FLIP_BITS = 3,
    UNIFORM_NAME_SIZE = 32,
    FULL_LIGHT_BITS = 7,
    FULL_LIGHT = 1 << FULL_LIGHT_BITS, // in a light map
    ALL_ROUND = -8,                    // the `cone` of a light that has none
};

// A light's sector is three triangles. Its first vertex is the light, and two more are the ends of
// its stretch of the light's outline.
enum {
    SECTOR_VERTICES = 3 * TRIANGLE_CORNERS,
    SECTOR_START = 4,
    SECTOR_END = 5,
};

// The blend that lays a light map on a scene: it doubles their product, so that 128 changes nothing
// and more brightens. Alpha is kept.
#define BLEND_LIGHT ((pogo_blend)(POGO_BLEND_ERASE + 1))

// The blend that puts a light in the map: a + b - ab. A plain sum would soon fill every channel,
// and lights that overlap would lose their colour and their falloff.
#define BLEND_SCREEN ((pogo_blend)(BLEND_LIGHT + 1))

// Pixels of an image. No width means none: the piece is one solid colour.
typedef struct pogo__source {
    uint16_t x;
    uint16_t y;
    uint16_t width;
    uint16_t height;
} pogo__source;

static inline pogo__source pogo__source_of(const pogo_sprite *drawable) {
    const pogo_irect area = drawable->source;
    return (pogo__source){(uint16_t)area.x, (uint16_t)area.y, (uint16_t)area.width,
                          (uint16_t)area.height};
}

// A convex shape; a triangle repeats a corner. With a source it is a parallelogram, whose corners
// are the picture's top left, top right, bottom right and bottom left.
typedef struct pogo__quad {
    pogo_vec2 corners[QUAD_CORNERS];
} pogo__quad;

typedef enum pogo__shape {
    SHAPE_BOX,      // it fills `box`, before clipping
    SHAPE_QUAD,     // it fills `quad`
    SHAPE_TRIANGLE, // three vertices, within `box`
    SHAPE_LIGHT,    // sectors all round a light, within `box`
} pogo__shape;

// One sprite, part of a shape, triangle or light. A GPU takes boxes and quads as they are, each as
// one instance.
typedef struct pogo__piece {
    union {
        struct {
            pogo__box box;
            uint32_t first_vertex; // of a triangle or light; those of a run lie together
            uint32_t vertex_count;
            pogo_vec2 axis; // of a light: its direction over its radius
        };
        pogo__quad quad;
    };
    pogo__source source;
    pogo_color tint;  // straight alpha
    pogo_color flash; // likewise; all zero for none
    uint16_t flip;    // pogo_flip bits
    uint16_t shape;   // a pogo__shape
} pogo__piece;

// A corner of a triangle. It repeats what its piece says, so that a GPU needs only the vertices.
typedef struct pogo__vertex {
    pogo_vec2 position;
    // In pixels from the top left of `source`. In a light, in radii from it, with x along its cone.
    pogo_vec2 uv;
    pogo__source source;
    pogo_color color; // premultiplied
    union {
        float repeats; // 1 if `uv` wraps round within the source, and 0 if it is clamped
        float cone;    // of a light; see pogo__light_at
    };
} pogo__vertex;

typedef enum pogo__run_kind {
    RUN_PIECES, // boxes and quads
    RUN_TRIANGLES,
    RUN_LIGHTS,
    // Draws nothing: copies `clip` of the pass's target, as it is by then, to the top left of
    // `image`, which is a canvas.
    RUN_CAPTURE,
} pogo__run_kind;

// Consecutive pieces that are drawn in the same way.
typedef struct pogo__run {
    const pogo_image *image; // NULL if all are solid
    pogo__box clip;
    int32_t layer;
    pogo_blend blend;
    pogo__run_kind kind;
    uint32_t canvas;   // the number of the one drawn to, from 1; 0 for the target
    uint32_t material; // its number from 1; 0 for none
    uint32_t first;
    uint32_t count;
} pogo__run;

typedef struct pogo__uniform {
    char name[UNIFORM_NAME_SIZE];
    float value[4];
    const pogo_image *image;
} pogo__uniform;

// A pogo_material that has been checked.
typedef struct pogo__material {
    const pogo_image *palette;
    int32_t palette_row; // within the palette
    bool snaps_to_palette;
    const pogo_image *grading;
    const pogo_shader *shader;
    uint32_t first_uniform;
    uint32_t uniform_count;
} pogo__material;

// The runs for one target. Those of a canvas start by clearing what they use of it.
typedef struct pogo__pass {
    pogo_image *canvas; // NULL for the batch's own target
    const pogo__run *runs;
    size_t run_count;
} pogo__pass;

// Runs that a GPU can draw at once. They differ only in layer, and in that some may have no image.
typedef struct pogo__call {
    const pogo__run *runs;
    size_t run_count;
    const pogo_image *image; // NULL if all are solid
} pogo__call;

// Moves `call`, which starts as all zero, on to the next of a pass. False at the end.
bool pogo__pass_next_call(const pogo__pass *pass, pogo__call *call);

// The pixels in `clip` whose centres may be in the quad.
static inline pogo__box pogo__quad_bounds(const pogo__quad *quad, pogo__box clip) {
    pogo_vec2 low = quad->corners[0];
    pogo_vec2 high = low;
    for (int i = 1; i < QUAD_CORNERS; i++) {
        const pogo_vec2 corner = quad->corners[i];
        low = pogo_vec2_make(corner.x < low.x ? corner.x : low.x,
                             corner.y < low.y ? corner.y : low.y);
        high = pogo_vec2_make(corner.x > high.x ? corner.x : high.x,
                              corner.y > high.y ? corner.y : high.y);
    }
    return (pogo__box){pogo__round_within(low.x, clip.left, clip.right),
                       pogo__round_within(low.y, clip.top, clip.bottom),
                       pogo__round_within(high.x, clip.left, clip.right),
                       pogo__round_within(high.y, clip.top, clip.bottom)};
}

static inline pogo__box pogo__piece_bounds(const pogo__piece *piece, pogo__box clip) {
    return piece->shape == SHAPE_QUAD ? pogo__quad_bounds(&piece->quad, clip)
                                      : pogo__box_intersection(piece->box, clip);
}

#endif
