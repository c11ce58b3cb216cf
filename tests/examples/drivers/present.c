// Stands in for SDL_RenderPresent: saves what SDL has drawn to $PICTURE, and closes the window.
#include <pogo/pogo.h>

#include <stdlib.h>

#if POGO_SDL_MAJOR == 3
#include <SDL3/SDL.h>

static SDL_Surface *read_pixels(SDL_Renderer *renderer) {
    SDL_Surface *native = SDL_RenderReadPixels(renderer, NULL);
    SDL_Surface *surface = SDL_ConvertSurface(native, SDL_PIXELFORMAT_RGBA32);
    SDL_DestroySurface(native);
    return surface;
}
#else
#include <SDL.h>
#define SDL_DestroySurface SDL_FreeSurface
#define SDL_EVENT_QUIT SDL_QUIT

static SDL_Surface *read_pixels(SDL_Renderer *renderer) {
    SDL_Rect all;
    SDL_RenderGetViewport(renderer, &all);
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, all.w, all.h, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, surface->pixels, surface->pitch);
    return surface;
}
#endif

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap asks for this name.
bool __wrap_SDL_RenderPresent(SDL_Renderer *renderer);

bool __wrap_SDL_RenderPresent(SDL_Renderer *renderer) {
    SDL_Surface *surface = read_pixels(renderer);
    pogo_image *image = pogo_image_create(surface->w, surface->h, NULL);
    pogo_image_write(image, (pogo_irect){0, 0, surface->w, surface->h}, surface->pixels);
    const bool is_saved = pogo_image_save(image, getenv("PICTURE"), NULL);
    pogo_image_free(image);
    SDL_DestroySurface(surface);
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_QUIT});
    return is_saved;
}
// NOLINTEND(bugprone-reserved-identifier)
