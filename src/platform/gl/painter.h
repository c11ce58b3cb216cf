// Draws batches with the OpenGL context that is current, which it takes to be its alone.
#ifndef POGO_PLATFORM_GL_PAINTER_H
#define POGO_PLATFORM_GL_PAINTER_H

#include "platform/gl/geometry.h"
#include "platform/gl/programs.h"
#include "platform/gl/textures.h"

typedef struct pogo__gl_painter {
    pogo__gl gl;
    pogo__gl_textures textures;
    pogo__gl_programs programs;
    pogo__gl_geometry geometry;
    pogo_image *blank;       // for a sampler that has nothing to read
    pogo__gl_texture screen; // stands in for the window in a frame that captures it
} pogo__gl_painter;

// It must be zero, and must not move afterwards. Free it even if this fails.
bool pogo__gl_painter_init(pogo__gl_painter *painter, bool is_es, pogo_error *error);

// It calls no OpenGL: destroy the context too.
void pogo__gl_painter_free(pogo__gl_painter *painter);

// Draws a batch on black, into a window of this size. `error` may not be NULL.
bool pogo__gl_paint(pogo__gl_painter *painter, pogo_batch *batch, SDL_Point size,
                    pogo_error *error);

#endif
