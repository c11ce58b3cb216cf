// Keeps a texture for each image that is drawn, and a framebuffer too for each canvas.
#ifndef POGO_PLATFORM_GL_TEXTURES_H
#define POGO_PLATFORM_GL_TEXTURES_H

#include "core/memory.h"
#include "platform/gl/api.h"

#include <pogo/image.h>

// Texture units. A fragment shader may use 16 on any GPU.
enum {
    UNIT_IMAGE,
    UNIT_PANELS,
    UNIT_PALETTE,
    UNIT_GRADING,
    UNIT_FIRST_OWN,     // for a game's shader
    UNIT_CHANGING = 16, // where a texture is bound to be written
    UNIT_COUNT,
};

// An image past the GPU's limit is cut into panels of one size, which are the layers of an array
// texture, row by row. So it still takes one draw call.
typedef struct pogo__gl_texture {
    GLuint name;
    GLuint framebuffer; // of a canvas
    int32_t width;
    int32_t height;
    int32_t panel_width;
    int32_t panel_height;
    int32_t columns; // of panels
    bool has_panels;
} pogo__gl_texture;

typedef struct pogo__gl_textures {
    const pogo__gl *gl;
    int32_t max_side;
    pogo__array entries; // in order of the image's address
    GLuint bound[UNIT_COUNT];
} pogo__gl_textures;

// An image's texture, made or brought up to date.
bool pogo__gl_textures_get(pogo__gl_textures *textures, const pogo_image *image,
                           pogo__gl_texture *texture, pogo_error *error);

void pogo__gl_textures_bind(pogo__gl_textures *textures, int32_t unit,
                            const pogo__gl_texture *texture);

// Binds an image for a sampler2D, which cannot take panels.
bool pogo__gl_textures_bind_whole(pogo__gl_textures *textures, int32_t unit,
                                  const pogo_image *image, pogo_error *error);

// Binds a texture so that the calls that write to one go to it.
void pogo__gl_textures_select(pogo__gl_textures *textures, const pogo__gl_texture *texture);

// Gives a texture that is no image's this size, and a framebuffer. All zero is none yet.
bool pogo__gl_textures_fit_target(pogo__gl_textures *textures, pogo__gl_texture *target,
                                  int32_t width, int32_t height, pogo_error *error);

// Deletes the textures of images that have been freed.
void pogo__gl_textures_sweep(pogo__gl_textures *textures);

// Leaves the textures themselves to go with the context.
void pogo__gl_textures_free(pogo__gl_textures *textures);

#endif
