// Keeps textures for the images that a renderer draws. An image that is too large for one texture
// is cut into panels, each with its own.
#ifndef POGO_PLATFORM_SDL_TEXTURES_H
#define POGO_PLATFORM_SDL_TEXTURES_H

#include "core/memory.h"
#include "platform/sdl_compat.h"

#include <pogo/image.h>

enum {
    // A texture has this many white rows below its image, so that shapes can share its draw calls.
    TEXTURE_WHITE_ROWS = 1,
};

// With these three, the blend modes that every SDL renderer has give the CPU renderer's picture.
typedef enum pogo__texture_kind {
    TEXTURE_STRAIGHT,      // for alpha and additive blending
    TEXTURE_PREMULTIPLIED, // for no blending
    TEXTURE_SILHOUETTE,    // white with the image's alpha, for a flash
    TEXTURE_KIND_COUNT,
} pogo__texture_kind;

// Empty when only the first two fields are set.
typedef struct pogo__textures {
    SDL_Renderer *renderer;
    int32_t max_side;    // of a texture
    pogo__array entries; // in order of the image's address, and then of the panel
    pogo__array strip;   // pixels on their way to a texture
} pogo__textures;

// The panel that holds one pixel of an image. For most images it is the whole.
pogo_irect pogo__textures_panel_at(const pogo__textures *textures, const pogo_image *image,
                                   int32_t x, int32_t y);

// A panel's texture, made or brought up to date.
SDL_Texture *pogo__textures_get(pogo__textures *textures, const pogo_image *image, pogo_irect panel,
                                pogo__texture_kind kind, pogo_error *error);

// Destroys the textures of images that have been freed, or else all of them.
void pogo__textures_sweep(pogo__textures *textures, bool drop_all);

void pogo__textures_free(pogo__textures *textures);

#endif
