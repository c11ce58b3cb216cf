// Plain SDL for the benchmark's peers.
#include "sdl_peer.h"

#include "art.h"
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_WINDOW_ID = 256, // SDL2 cannot list its windows, but they are numbered from 1
    SCREEN_PITCH = SCREEN_WIDTH * sizeof(uint32_t),
};

static bool refuse(pogo_error *error) {
    return pogo_error_set(error, POGO_ERROR_DEVICE, "SDL failed: %s", SDL_GetError());
}

#if POGO_SDL_MAJOR == 3

#define NEAREST SDL_SCALEMODE_NEAREST
#define destroy_surface SDL_DestroySurface

sdl_version sdl_peer_version(void) {
    const int number = SDL_GetVersion();
    sdl_version version;
    snprintf(version.text, sizeof version.text, "%d.%d.%d", SDL_VERSIONNUM_MAJOR(number),
             SDL_VERSIONNUM_MINOR(number), SDL_VERSIONNUM_MICRO(number));
    return version;
}

static SDL_Surface *create_surface(void) {
    return SDL_CreateSurface(SCREEN_WIDTH, SCREEN_HEIGHT, SDL_PIXELFORMAT_XRGB8888);
}

bool sdl_peer_open_gpu(sdl_peer *peer, pogo_error *error) {
    peer->window = SDL_CreateWindow("pogo-bench", SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_OPENGL);
    peer->renderer = peer->window ? SDL_CreateRenderer(peer->window, "opengl") : NULL;
    return peer->renderer || refuse(error);
}

void sdl_peer_flush(const sdl_peer *peer) {
    SDL_FlushRenderer(peer->renderer);
}

bool sdl_peer_read(const sdl_peer *peer, uint32_t *pixels, pogo_error *error) {
    SDL_Surface *read = SDL_RenderReadPixels(peer->renderer, NULL);
    const bool is_read =
        read && SDL_ConvertPixels(SCREEN_WIDTH, SCREEN_HEIGHT, read->format, read->pixels,
                                  read->pitch, SDL_PIXELFORMAT_ARGB8888, pixels, SCREEN_PITCH);
    SDL_DestroySurface(read);
    return is_read || refuse(error);
}

#else

#define NEAREST SDL_ScaleModeNearest
#define destroy_surface SDL_FreeSurface

sdl_version sdl_peer_version(void) {
    SDL_version parts;
    SDL_GetVersion(&parts);
    sdl_version version;
    snprintf(version.text, sizeof version.text, "%d.%d.%d", parts.major, parts.minor, parts.patch);
    return version;
}

static SDL_Surface *create_surface(void) {
    return SDL_CreateRGBSurfaceWithFormat(0, SCREEN_WIDTH, SCREEN_HEIGHT, 32,
                                          SDL_PIXELFORMAT_XRGB8888);
}

bool sdl_peer_open_gpu(sdl_peer *peer, pogo_error *error) {
    // Naming a driver turns SDL2's own batching off, which would be unfair to it.
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    peer->window =
        SDL_CreateWindow("pogo-bench", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, SDL_WINDOW_OPENGL);
    peer->renderer =
        peer->window ? SDL_CreateRenderer(peer->window, -1, SDL_RENDERER_ACCELERATED) : NULL;
    return peer->renderer || refuse(error);
}

void sdl_peer_flush(const sdl_peer *peer) {
    SDL_RenderFlush(peer->renderer);
}

bool sdl_peer_read(const sdl_peer *peer, uint32_t *pixels, pogo_error *error) {
    return SDL_RenderReadPixels(peer->renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pixels,
                                SCREEN_PITCH) == 0 ||
           refuse(error);
}

#endif

bool sdl_peer_open_software(sdl_peer *peer, pogo_error *error) {
    peer->surface = create_surface();
    peer->renderer = peer->surface ? SDL_CreateSoftwareRenderer(peer->surface) : NULL;
    return peer->renderer || refuse(error);
}

void sdl_peer_hide_windows(void) {
    for (Uint32 id = 1; id <= MAX_WINDOW_ID; id++) {
        SDL_Window *window = SDL_GetWindowFromID(id);
        if (window) {
            SDL_HideWindow(window);
        }
    }
}

void sdl_peer_close(sdl_peer *peer) {
    if (peer->renderer) {
        SDL_DestroyRenderer(peer->renderer);
    }
    if (peer->window) {
        SDL_DestroyWindow(peer->window);
    }
    destroy_surface(peer->surface);
    SDL_Quit();
}

SDL_Texture *sdl_peer_texture(const sdl_peer *peer, const pogo_image *image, SDL_BlendMode blend,
                              pogo_error *error) {
    const int32_t width = pogo_image_width(image);
    const int32_t height = pogo_image_height(image);
    uint32_t *pixels = bench_allocate((size_t)(width * height) * sizeof *pixels, error);
    if (!pixels) {
        return NULL;
    }
    for (int32_t i = 0; i < width * height; i++) {
        pixels[i] = art_argb(pogo_image_pixel(image, i % width, i / width));
    }
    // These are the formats for which SDL's software renderer has its fastest loops.
    SDL_Texture *texture = SDL_CreateTexture(peer->renderer,
                                             blend == SDL_BLENDMODE_NONE ? SDL_PIXELFORMAT_XRGB8888
                                                                         : SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    if (texture) {
        SDL_UpdateTexture(texture, NULL, pixels, width * (int)sizeof *pixels);
        SDL_SetTextureBlendMode(texture, blend);
        SDL_SetTextureScaleMode(texture, NEAREST);
    } else {
        refuse(error);
    }
    free(pixels);
    return texture;
}
