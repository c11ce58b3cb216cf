// A frame's pieces and vertices on the GPU. Both are sent once, as the batch recorded them.
#ifndef POGO_PLATFORM_GL_GEOMETRY_H
#define POGO_PLATFORM_GL_GEOMETRY_H

#include "gfx/batch.h"
#include "platform/gl/api.h"

// One buffer: the batch's items, and then `extra`.
typedef struct pogo__gl_stream {
    GLuint buffer;
    GLuint layout;     // a vertex array object
    pogo__array extra; // of items that are put together for a call, since layers had scattered them
} pogo__gl_stream;

// The items of a stream that one call draws.
typedef struct pogo__gl_range {
    size_t first;
    size_t count;
} pogo__gl_range;

typedef struct pogo__gl_geometry {
    const pogo__gl *gl;
    pogo__gl_stream pieces;
    pogo__gl_stream vertices;
    pogo__array ranges; // one for each call of each pass, in order
    size_t drawn;       // how many of them
} pogo__gl_geometry;

void pogo__gl_geometry_init(pogo__gl_geometry *geometry, const pogo__gl *gl);
void pogo__gl_geometry_free(pogo__gl_geometry *geometry);

// Sends a finished batch. `last`, if any, is drawn by one more call after the batch's.
bool pogo__gl_geometry_send(pogo__gl_geometry *geometry, const pogo_batch *batch,
                            const pogo__piece *last, pogo_error *error);

// Draws the next call's, which is of this kind. A capture is not counted as a call.
void pogo__gl_geometry_draw_next(pogo__gl_geometry *geometry, pogo__run_kind kind);

#endif
