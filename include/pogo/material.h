// A material changes the pixels of sprites as they are drawn: by a palette, a colour grading and a
// shader of your own, in that order. To change the whole screen, see pogo/effect.h.
#ifndef POGO_MATERIAL_H
#define POGO_MATERIAL_H

#include <pogo/batch.h>

POGO_BEGIN_C

// A fragment shader. Only OpenGL runs it; other renderers draw as if there were none.
typedef struct pogo_shader pogo_shader;

typedef struct pogo_shader_options {
    const char *source; // GLSL; see docs/effects.md
    const char *name;   // for messages, such as its file's; may be NULL
    // Told once of a mistake in the source, or that the renderer skips shaders. May be NULL.
    void (*on_warning)(const char *message, void *user);
    void *user;
} pogo_shader_options;

// Copies the source, which is compiled when it is first drawn with.
POGO_API pogo_shader *pogo_shader_create(const pogo_shader_options *options, pogo_error *error);
POGO_API void pogo_shader_free(pogo_shader *shader);

// A value for one of a shader's uniforms.
typedef struct pogo_uniform {
    const char *name;        // up to 31 bytes
    float value[4];          // as many as its type has
    const pogo_image *image; // for a sampler2D
} pogo_uniform;

enum {
    POGO_PALETTE_MAX_COLORS = 256,
    POGO_GRADING_MAX_LEVELS = 32,
};

// All zero changes nothing. Images and the shader must exist until the batch has been rendered.
typedef struct pogo_material {
    // Each colour in its top row is drawn as the colour below it in `palette_row`.
    const pogo_image *palette;
    int32_t palette_row;   // counted round and round, so a frame's number cycles colours
    bool snaps_to_palette; // any other colour counts as the nearest in the top row
    // A look-up image of n squares side by side, each n by n, such as 256 by 16. Red rises across a
    // square, green down it, and blue from square to square.
    const pogo_image *grading;
    const pogo_shader *shader;
    const pogo_uniform *uniforms; // copied
    size_t uniform_count;
} pogo_material;

// Draws with a copy of `material` from here on; NULL ends it. It acts before tint and flash. Shapes
// get only the shader. An image of the wrong size makes the batch fail when it is rendered.
POGO_API void pogo_batch_set_material(pogo_batch *batch, const pogo_material *material);

POGO_END_C

#endif
