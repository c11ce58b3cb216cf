// A window with one of the OpenGL back ends, whose picture can be read.
#ifndef TESTS_DRAW_GL_WINDOW_H
#define TESTS_DRAW_GL_WINDOW_H

#include "platform/gl/backend.h"

// There is one at a time, of the scenes' size.
extern pogo__gl_window *gl_window;

void gl_window_open(const pogo__backend *backend);
void gl_window_close(void);

// Draws a batch, asserts that OpenGL has no complaint, and gives the picture, for the caller to
// free.
pogo_image *gl_window_draw(pogo_batch *batch);

// The same, as if the window had been made smaller.
pogo_image *gl_window_draw_sized(pogo_batch *batch, SDL_Point size);

// For cmocka, before and after a group of tests.
int open_gl(void **fixture);
int open_gles(void **fixture);
int close_gl(void **fixture);

#endif
