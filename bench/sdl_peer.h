// Plain SDL, 3 or 2, as a program without Pogo would use it.
#ifndef BENCH_SDL_PEER_H
#define BENCH_SDL_PEER_H

#include <pogo/image.h>

#if POGO_SDL_MAJOR == 3
#include <SDL3/SDL.h>
#else
#define SDL_MAIN_HANDLED
#include <SDL.h>
#endif

typedef struct sdl_version {
    char text[32];
} sdl_version;

sdl_version sdl_peer_version(void);

// A renderer the size of the screen: SDL's software one, or its OpenGL one in a window.
typedef struct sdl_peer {
    SDL_Window *window;
    SDL_Surface *surface;
    SDL_Renderer *renderer;
} sdl_peer;

bool sdl_peer_open_software(sdl_peer *peer, pogo_error *error);
bool sdl_peer_open_gpu(sdl_peer *peer, pogo_error *error);

// Hides every window that the process has, whoever opened it.
void sdl_peer_hide_windows(void);

// Frees its textures too.
void sdl_peer_close(sdl_peer *peer);

SDL_Texture *sdl_peer_texture(const sdl_peer *peer, const pogo_image *image, SDL_BlendMode blend,
                              pogo_error *error);

// One copy. A NULL `from` means all of the texture.
static inline void sdl_peer_copy(const sdl_peer *peer, SDL_Texture *texture, const pogo_irect *from,
                                 SDL_FRect to) {
#if POGO_SDL_MAJOR == 3
    SDL_RenderTexture(
        peer->renderer, texture,
        from ? &(SDL_FRect){(float)from->x, (float)from->y, (float)from->width, (float)from->height}
             : NULL,
        &to);
#else
    SDL_RenderCopyF(peer->renderer, texture,
                    from ? &(SDL_Rect){from->x, from->y, from->width, from->height} : NULL, &to);
#endif
}

// Carries out all that has been queued.
void sdl_peer_flush(const sdl_peer *peer);

// Reads the screen as 0xAARRGGBB.
bool sdl_peer_read(const sdl_peer *peer, uint32_t *pixels, pogo_error *error);

#endif
