// Copies a program's own texture through a camera.
#include <pogo/sdl.h>

#include "gfx/mapping.h"
#include "platform/sdl_compat.h"

#include <math.h>

static const double DEGREES_IN_RADIAN = 180 / (double)POGO_PI;

// Where `area` of the world lies on the screen, before it is turned about its top left corner.
static SDL_FRect place(const pogo__mapping *mapping, pogo_rect area) {
    if (mapping->is_upright) {
        const pogo__box box = pogo__mapping_box(mapping, area);
        return (SDL_FRect){(float)box.left, (float)box.top, (float)(box.right - box.left),
                           (float)(box.bottom - box.top)};
    }
    const double top = mapping->down > 0 ? area.y : (double)area.y + area.height;
    const pogo__point corner = pogo__mapping_apply(mapping, area.x, top);
    const double width = area.width * mapping->scale;
    const double height = area.height * mapping->scale;
    if (!(fabs(corner.x) + fabs(corner.y) + fabs(width) + fabs(height) < MAX_COORDINATE)) {
        return (SDL_FRect){0};
    }
    return (SDL_FRect){(float)corner.x, (float)corner.y, (float)width, (float)height};
}

static bool refuse(pogo_error *error) {
    return pogo_error_set(error, POGO_ERROR_DEVICE, "SDL could not copy a texture: %s",
                          SDL_GetError());
}

bool pogo_sdl_copy_texture(SDL_Renderer *renderer, SDL_Texture *texture,
                           const pogo_sdl_copy_options *options, pogo_error *error) {
    const pogo_sdl_copy_options given = options ? *options : (pogo_sdl_copy_options){0};
    SDL_FRect from = {(float)given.source.x, (float)given.source.y, (float)given.source.width,
                      (float)given.source.height};
    if (from.w == 0 && from.h == 0 && !SDL_GetTextureSize(texture, &from.w, &from.h)) {
        return refuse(error);
    }
    const pogo_camera camera = given.camera ? *given.camera : (pogo_camera){0};
    const pogo__mapping mapping = pogo__mapping_make(&camera, &(pogo_viewport){.scale = 1});
    pogo_rect area = given.destination;
    area.width = area.width != 0 ? area.width : (float)(from.w * mapping.pixel_size);
    area.height = area.height != 0 ? area.height : (float)(from.h * mapping.pixel_size);

    const SDL_FRect to = place(&mapping, area);
    if (!(to.w > 0 && to.h > 0)) {
        return true;
    }
    const double degrees = mapping.is_upright ? 0 : -camera.rotation * DEGREES_IN_RADIAN;
    return SDL_RenderTextureRotated(renderer, texture, &from, &to, degrees, &(SDL_FPoint){0, 0},
                                    SDL_FLIP_NONE) ||
           refuse(error);
}
