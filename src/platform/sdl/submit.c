// Draws a batch with SDL's geometry API.
#include <pogo/sdl.h>

#include "gfx/image.h"
#include "platform/sdl/mesh.h"
#include "platform/sdl/textures.h"

struct pogo_sdl_backend {
    pogo__textures textures;
    pogo_image *blank;     // lends its texture to draw calls that have only shapes
    atomic_bool was_reset; // set on whichever thread SDL reports it
    bool is_software;
    pogo_image *canvas; // for what the CPU draws
    pogo__mesh mesh;
};

static compat_watch_result SDLCALL watch_for_reset(void *user, SDL_Event *event) {
    pogo_sdl_backend *backend = user;
    if (event->type == SDL_EVENT_RENDER_DEVICE_RESET) {
        atomic_store(&backend->was_reset, true);
    }
    return true;
}

pogo_sdl_backend *pogo_sdl_backend_create(SDL_Renderer *renderer, pogo_error *error) {
    if (!renderer) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "a back end needs a renderer");
        return NULL;
    }
    pogo_sdl_backend *backend = pogo__allocate(1, sizeof *backend, error);
    if (!backend) {
        return NULL;
    }
    const int32_t max_side = compat_max_texture_side(renderer);
    backend->textures.renderer = renderer;
    backend->textures.max_side = max_side > TEXTURE_WHITE_ROWS ? max_side : INT32_MAX;
    const char *name = SDL_GetRendererName(renderer);
    backend->is_software = name && strcmp(name, "software") == 0;
    pogo__mesh_init(&backend->mesh, renderer);
    backend->blank = pogo_image_create(1, 1, error);
    if (!backend->blank || !SDL_AddEventWatch(watch_for_reset, backend)) {
        pogo_sdl_backend_free(backend);
        pogo__out_of_memory(error);
        return NULL;
    }
    return backend;
}

void pogo_sdl_backend_free(pogo_sdl_backend *backend) {
    if (backend) {
        SDL_RemoveEventWatch(watch_for_reset, backend);
        pogo__textures_free(&backend->textures);
        pogo_image_free(backend->blank);
        pogo_image_free(backend->canvas);
        free(backend);
    }
}

static void set_blend(SDL_Texture *texture, pogo_blend blend) {
    // SDL's own additive mode leaves the target's alpha alone, so it is only the fallback.
    const SDL_BlendMode add_alpha_too = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_SRC_ALPHA, SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
        SDL_BLENDFACTOR_ONE, SDL_BLENDOPERATION_ADD);
    const SDL_BlendMode mode = blend == POGO_BLEND_ADD    ? add_alpha_too
                               : blend == POGO_BLEND_NONE ? SDL_BLENDMODE_NONE
                                                          : SDL_BLENDMODE_BLEND;
    if (!SDL_SetTextureBlendMode(texture, mode)) {
        (void)SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
    }
}

// One way to draw from an image.
typedef struct coat {
    const pogo_image *image;
    pogo__texture_kind kind;
    pogo_blend blend;
} coat;

static coat coat_of(const pogo_image *image, pogo_blend blend) {
    return (coat){image, blend == POGO_BLEND_NONE ? TEXTURE_PREMULTIPLIED : TEXTURE_STRAIGHT,
                  blend};
}

static bool begin_call(pogo_sdl_backend *backend, coat paint, pogo_irect panel, pogo_error *error) {
    SDL_Texture *texture =
        pogo__textures_get(&backend->textures, paint.image, panel, paint.kind, error);
    if (!texture) {
        return false;
    }
    if (paint.kind == TEXTURE_SILHOUETTE) {
        (void)SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_ADD);
    } else {
        set_blend(texture, paint.blend);
    }
    pogo__mesh_begin(&backend->mesh, texture, panel);
    return true;
}

static bool end_call(pogo_sdl_backend *backend, pogo_error *error) {
    return pogo__mesh_end(&backend->mesh) ||
           pogo_error_set(error, POGO_ERROR_DEVICE, "SDL could not draw: %s", SDL_GetError());
}

static pogo__piece in_color(pogo__piece piece, pogo_color color, pogo_blend blend) {
    piece.tint = blend == POGO_BLEND_NONE ? pogo__color_premultiply(color) : color;
    return piece;
}

// Draws one piece by itself, in a call for each panel that it comes from.
static bool draw_piece(pogo_sdl_backend *backend, coat paint, pogo__piece piece,
                       pogo_error *error) {
    const pogo__source source = piece.source;
    const int32_t right = source.x + SDL_max(source.width, 1);
    const int32_t bottom = source.y + SDL_max(source.height, 1);
    pogo_irect panel = {0};
    for (int32_t y = source.y; y < bottom; y = panel.y + panel.height) {
        for (int32_t x = source.x; x < right; x = panel.x + panel.width) {
            panel = pogo__textures_panel_at(&backend->textures, paint.image, x, y);
            if (!begin_call(backend, paint, panel, error)) {
                return false;
            }
            pogo__mesh_add_part(&backend->mesh, &piece);
            if (!end_call(backend, error)) {
                return false;
            }
        }
    }
    return true;
}

// Darkens the sprite by as much as the flash covers it, then adds the flash.
static bool draw_flashed(pogo_sdl_backend *backend, coat paint, pogo__piece piece,
                         pogo_error *error) {
    pogo_color dimmed = piece.tint;
    dimmed.a = (uint8_t)(UINT8_MAX - piece.flash.a);
    dimmed = pogo__color_premultiply(dimmed);
    dimmed.a = piece.tint.a;
    pogo_color flash = piece.flash;
    flash.a = pogo__channel_multiply(flash.a, piece.tint.a);

    const coat silhouette = {paint.image, TEXTURE_SILHOUETTE, POGO_BLEND_ADD};
    return draw_piece(backend, paint, in_color(piece, dimmed, paint.blend), error) &&
           draw_piece(backend, silhouette, in_color(piece, flash, POGO_BLEND_ADD), error);
}

static void add_pieces(pogo_sdl_backend *backend, const pogo__piece *pieces, uint32_t count,
                       pogo_blend blend) {
    if (blend != POGO_BLEND_NONE) {
        pogo__mesh_add(&backend->mesh, pieces, count);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        const pogo__piece piece = in_color(pieces[i], pieces[i].tint, blend);
        pogo__mesh_add(&backend->mesh, &piece, 1);
    }
}

// Draws pieces that have no flash: in one call, unless their image is cut into panels.
static bool draw_unflashed(pogo_sdl_backend *backend, coat paint, const pogo__piece *pieces,
                           uint32_t count, pogo_error *error) {
    const pogo_irect panel = pogo__textures_panel_at(&backend->textures, paint.image, 0, 0);
    if (panel.width == paint.image->width && panel.height == paint.image->height) {
        if (!begin_call(backend, paint, panel, error)) {
            return false;
        }
        add_pieces(backend, pieces, count, paint.blend);
        return end_call(backend, error);
    }
    bool is_drawn = true;
    for (uint32_t i = 0; is_drawn && i < count; i++) {
        is_drawn =
            draw_piece(backend, paint, in_color(pieces[i], pieces[i].tint, paint.blend), error);
    }
    return is_drawn;
}

static bool draw_run(pogo_sdl_backend *backend, const pogo_batch *batch, const pogo__run *run,
                     coat paint, pogo_error *error) {
    const pogo__piece *pieces = pogo__batch_pieces(batch, run);
    uint32_t first = 0;
    for (uint32_t i = 0; batch->has_flash && i < run->count; i++) {
        if (pieces[i].flash.a == 0) {
            continue;
        }
        if (!draw_unflashed(backend, paint, &pieces[first], i - first, error) ||
            !draw_flashed(backend, paint, pieces[i], error)) {
            return false;
        }
        first = i + 1;
    }
    return draw_unflashed(backend, paint, &pieces[first], run->count - first, error);
}

// SDL joins what comes in a row with one texture, so the runs still make one call of the driver's.
static bool draw_call(pogo_sdl_backend *backend, const pogo_batch *batch, const pogo__call *call,
                      pogo_error *error) {
    const coat paint = coat_of(call->image ? call->image : backend->blank, call->runs->blend);
    bool is_drawn = true;
    for (size_t i = 0; is_drawn && i < call->run_count; i++) {
        is_drawn = draw_run(backend, batch, &call->runs[i], paint, error);
    }
    return is_drawn;
}

// Clips to what `box` shares with the program's own rectangle, if any. False if that is nothing.
static bool set_clip(SDL_Renderer *renderer, pogo__box box, const SDL_Rect *own) {
    if (own) {
        box = pogo__box_intersection(box,
                                     (pogo__box){own->x, own->y, own->x + own->w, own->y + own->h});
    }
    if (pogo__box_is_empty(box)) {
        return false;
    }
    const SDL_Rect clip = {box.left, box.top, box.right - box.left, box.bottom - box.top};
    SDL_SetRenderClipRect(renderer, &clip);
    return true;
}

static bool clear_canvas(pogo_sdl_backend *backend, pogo__box view, pogo_error *error) {
    pogo_image *canvas = backend->canvas;
    if (canvas && canvas->width == view.right && canvas->height == view.bottom) {
        pogo_image_fill(canvas, (pogo_color){0});
        return true;
    }
    pogo_image_free(canvas);
    backend->canvas = pogo_image_create(view.right, view.bottom, error);
    return backend->canvas;
}

// Whether SDL's geometry API can draw all of a batch.
static bool is_geometry(const pogo_batch *batch) {
    const pogo__run *runs = batch->runs.items;
    for (const pogo__run *run = runs; run < runs + batch->runs.count; run++) {
        if (run->kind != RUN_PIECES || run->blend > POGO_BLEND_NONE || run->material ||
            run->canvas) {
            return false;
        }
    }
    return true;
}

// Gives SDL a finished picture. Its software renderer always needs that, since it gets flipped and
// scaled geometry wrong.
static bool draw_on_cpu(pogo_sdl_backend *backend, pogo_batch *batch, pogo_error *error) {
    if (batch->pieces.count == 0) {
        return true;
    }
    if (!clear_canvas(backend, batch->pen.view, error) ||
        !pogo_batch_render(batch, backend->canvas, error)) {
        return false;
    }
    const pogo_sdl_copy_options all = {.source = pogo_image_sprite(backend->canvas).source};
    SDL_Texture *texture = pogo__textures_get(&backend->textures, backend->canvas, all.source,
                                              TEXTURE_STRAIGHT, error);
    if (!texture) {
        return false;
    }
    set_blend(texture, POGO_BLEND_ALPHA);
    return pogo_sdl_copy_texture(backend->textures.renderer, texture, &all, error);
}

bool pogo_sdl_backend_submit(pogo_sdl_backend *backend, pogo_batch *batch, pogo_error *error) {
    pogo__textures_sweep(&backend->textures, atomic_exchange(&backend->was_reset, false));
    if (!pogo__batch_finish(batch, error)) {
        return false;
    }
    if (backend->is_software || !is_geometry(batch)) {
        return draw_on_cpu(backend, batch, error);
    }
    SDL_Renderer *renderer = backend->textures.renderer;
    SDL_Rect saved_clip;
    SDL_GetRenderClipRect(renderer, &saved_clip);
    const SDL_Rect *own_clip = SDL_RenderClipEnabled(renderer) ? &saved_clip : NULL;
    bool is_drawn = true;
    const pogo__pass pass = pogo__batch_pass(batch, 0);
    for (pogo__call call = {0}; is_drawn && pogo__pass_next_call(&pass, &call);) {
        if (set_clip(renderer, call.runs->clip, own_clip)) {
            is_drawn = draw_call(backend, batch, &call, error);
        }
    }
    SDL_SetRenderClipRect(renderer, own_clip);
    return is_drawn;
}
