// Builds a program from the files in glsl/ and, if there is one, a game's shader.
#ifndef POGO_PLATFORM_GL_COMPILER_H
#define POGO_PLATFORM_GL_COMPILER_H

#include "gfx/record.h"
#include "platform/gl/api.h"

// What a program can do. Each is left out where it is not needed, to keep plain sprites cheap.
typedef struct pogo__gl_variant {
    pogo__run_kind kind;
    bool has_panels;
    bool recolors;
} pogo__gl_variant;

typedef struct pogo__gl_recipe {
    pogo__gl_variant variant;
    bool is_es;         // which GLSL to compile it as
    const char *source; // the game's, or NULL
    const char *name;   // for messages
} pogo__gl_recipe;

// 0 on failure. A mistake in the source is POGO_ERROR_FORMAT, with its name and line.
GLuint pogo__gl_compile(const pogo__gl *gl, const pogo__gl_recipe *recipe, pogo_error *error);

#endif
