// Turns pieces into vertices, and hands them to SDL a cache-sized lot at a time.
#ifndef POGO_PLATFORM_SDL_MESH_H
#define POGO_PLATFORM_SDL_MESH_H

#include "gfx/batch.h"
#include "platform/sdl_compat.h"

enum {
    MESH_PIECES = 256,
    QUAD_INDICES = 6,
};

typedef struct pogo__mesh {
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    pogo_irect panel;
    pogo_vec2 texel; // the size of one, as a fraction of the texture
    pogo_vec2 white; // where the texture is white
    bool has_failed;
    int32_t full_lots; // sent in this draw call
    int32_t count;
    pogo__quad positions[MESH_PIECES];
    pogo__quad coordinates[MESH_PIECES];
    pogo_color piece_colors[MESH_PIECES];
    compat_vertex_color colors[MESH_PIECES][QUAD_CORNERS];
    int32_t indices[MESH_PIECES][QUAD_INDICES];
} pogo__mesh;

void pogo__mesh_init(pogo__mesh *mesh, SDL_Renderer *renderer);

// Starts a draw call with the texture of one panel of an image.
void pogo__mesh_begin(pogo__mesh *mesh, SDL_Texture *texture, pogo_irect panel);

// Adds pieces, each in the colour of its tint.
void pogo__mesh_add(pogo__mesh *mesh, const pogo__piece *pieces, size_t count);

// Adds as much of a piece as comes from the panel, which must be some of it.
void pogo__mesh_add_part(pogo__mesh *mesh, const pogo__piece *piece);

// Ends the draw call. False if SDL refused any of it.
bool pogo__mesh_end(pogo__mesh *mesh);

#endif
