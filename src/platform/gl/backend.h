// The `self` of the two OpenGL back ends.
#ifndef POGO_PLATFORM_GL_BACKEND_H
#define POGO_PLATFORM_GL_BACKEND_H

#include "platform/backend.h"
#include "platform/gl/painter.h"

typedef struct pogo__gl_window {
    SDL_Window *handle;
    SDL_GLContext context;
    bool is_software;
    pogo__gl_painter painter;
} pogo__gl_window;

#endif
