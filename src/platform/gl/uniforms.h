// The uniforms that a game's shader declares.
#ifndef POGO_PLATFORM_GL_UNIFORMS_H
#define POGO_PLATFORM_GL_UNIFORMS_H

#include "gfx/batch.h"
#include "platform/gl/textures.h"

// Adds those of the program in use to `slots`. One that a pogo_uniform cannot set is a mistake in
// the shader that has this name.
bool pogo__gl_uniforms_list(const pogo__gl *gl, GLuint program, const char *name,
                            pogo__array *slots, pogo_error *error);

typedef struct pogo__gl_values {
    const pogo_shader *shader;
    const pogo__uniform *given;
    size_t count;
    const pogo_image *blank; // for a sampler that is given no image
} pogo__gl_values;

// Sets them all in the program in use. One that is not given is zero.
bool pogo__gl_uniforms_set(pogo__gl_textures *textures, const pogo__array *slots,
                           const pogo__gl_values *values, pogo_error *error);

#endif
