// Keeps the compiled programs: each variant of Pogo's own, and of each of the game's shaders.
#ifndef POGO_PLATFORM_GL_PROGRAMS_H
#define POGO_PLATFORM_GL_PROGRAMS_H

#include "core/memory.h"
#include "platform/gl/compiler.h"

typedef struct pogo__gl_program {
    GLuint name;
    bool has_failed; // so it is not tried again
    GLint target;    // the locations of Pogo's uniforms
    GLint panel;
    GLint recoloring;
    pogo__array slots; // the game's; see uniforms.h
} pogo__gl_program;

enum {
    PROGRAM_VARIANTS = 4 * RUN_CAPTURE,
};

// Empty when only the first field is set.
typedef struct pogo__gl_programs {
    const pogo__gl *gl;
    pogo__gl_program own[PROGRAM_VARIANTS];
    pogo__array shaders;
    bool has_tried_es;
    bool takes_es; // a desktop driver compiles GLSL ES too
} pogo__gl_programs;

// The program to draw with, good until the next call. It is Pogo's own if `shader` is NULL or has
// never compiled. Compiling one changes which is in use. `error` may not be NULL.
const pogo__gl_program *pogo__gl_programs_get(pogo__gl_programs *programs, pogo__gl_variant variant,
                                              const pogo_shader *shader, pogo_error *error);

// Deletes the programs of shaders that have been freed.
void pogo__gl_programs_sweep(pogo__gl_programs *programs);

// Leaves the programs themselves to go with the context.
void pogo__gl_programs_free(pogo__gl_programs *programs);

#endif
