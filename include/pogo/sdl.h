// Pogo's drawing for a program that has an SDL_Renderer of its own, from SDL3 or SDL2 (whichever
// Pogo was built with). pogo/pogo.h leaves this header out. Call these on the renderer's thread.
#ifndef POGO_SDL_H
#define POGO_SDL_H

#include <pogo/batch.h>

POGO_BEGIN_C

struct SDL_Renderer;
struct SDL_Texture;

// Draws batches with SDL's geometry API. It makes a texture for each image as it is first drawn,
// updates it when the image changes, drops it once the image is freed, and makes it again after a
// device reset.
typedef struct pogo_sdl_backend pogo_sdl_backend;

// Keeps `renderer`, so free the back end before destroying that. Images may be freed at any time.
POGO_API pogo_sdl_backend *pogo_sdl_backend_create(struct SDL_Renderer *renderer,
                                                   pogo_error *error);
POGO_API void pogo_sdl_backend_free(pogo_sdl_backend *backend);

// Draws the batch over the renderer's target. It neither clears nor presents, and leaves the
// renderer's settings as they were. The images drawn must still exist. Fails if SDL does, or if
// memory ran out since pogo_batch_begin.
//
// A batch with a canvas, mesh, material, lights, effects, or multiplying or erasing is rendered on
// the CPU and laid over the target as one picture. It then mixes only with what it drew itself.
POGO_API bool pogo_sdl_backend_submit(pogo_sdl_backend *backend, pogo_batch *batch,
                                      pogo_error *error);

typedef struct pogo_sdl_copy_options {
    const pogo_camera *camera; // NULL means that the world is the screen
    pogo_irect source;         // in the texture's pixels; zero means all of it
    pogo_rect destination;     // in the world; a zero size means natural, so zero is at the origin
} pogo_sdl_copy_options;

// Copies a texture through a camera, upright, rounded as a batch would round it. The texture's own
// blend mode, colour and filter apply.
POGO_API bool pogo_sdl_copy_texture(struct SDL_Renderer *renderer, struct SDL_Texture *texture,
                                    const pogo_sdl_copy_options *options, pogo_error *error);

POGO_END_C

#endif
