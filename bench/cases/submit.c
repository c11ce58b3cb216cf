// The CPU's share of drawing 100,000 sprites on a GPU, against one SDL copy a sprite. While they
// are timed, Mesa is told to draw nothing.
#include "art.h"
#include "bench.h"
#include "sdl_peer.h"

#include <pogo/sdl.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    SPRITE_COUNT = 100000,
    SPRITE_SIZE = 16,
    MAX_IMAGES = 2,
};

typedef struct state {
    size_t image_count;
    mover movers[SPRITE_COUNT];
    sdl_peer peer;
    SDL_Texture *textures[MAX_IMAGES];

    pogo_atlas *atlas;
    const pogo_sprite *sprites[MAX_IMAGES];
    pogo_batch *batch;
    pogo_sdl_backend *backend;
    bool has_failed;
    pogo_error failure;
    uint32_t pixels[2][SCREEN_PIXELS];
} state;

static void destroy(void *user) {
    state *bench = user;
    pogo_sdl_backend_free(bench->backend);
    pogo_batch_free(bench->batch);
    pogo_atlas_free(bench->atlas);
    sdl_peer_close(&bench->peer);
    free(bench);
}

static bool load_images(state *bench, pogo_error *error) {
    static const uint32_t COLORS[MAX_IMAGES] = {0xe04020, 0x2060e0};
    for (size_t i = 0; i < MAX_IMAGES; i++) {
        const size_t shown = i % bench->image_count;
        if (shown < i) {
            bench->sprites[i] = bench->sprites[shown];
            bench->textures[i] = bench->textures[shown];
            continue;
        }
        pogo_image *image = art_ball(SPRITE_SIZE, pogo_color_rgb(COLORS[i]), error);
        bench->sprites[i] = art_add(bench->atlas, image, error);
        bench->textures[i] =
            image ? sdl_peer_texture(&bench->peer, image, SDL_BLENDMODE_BLEND, error) : NULL;
        pogo_image_free(image);
        if (!bench->sprites[i] || !bench->textures[i]) {
            return false;
        }
    }
    return true;
}

static void *create(const bench_setup *setup, pogo_error *error) {
    state *bench = bench_allocate(sizeof *bench, error);
    if (!bench) {
        return NULL;
    }
    bench->image_count = (size_t)setup->variant;
    art_scatter(bench->movers, SPRITE_COUNT, SPRITE_SIZE);
    bench->atlas = pogo_atlas_create(error);
    bench->batch = pogo_batch_create(error);
    if (bench->batch && sdl_peer_open_gpu(&bench->peer, error) && load_images(bench, error)) {
        bench->backend = pogo_sdl_backend_create(bench->peer.renderer, error);
    }
    if (!bench->backend) {
        destroy(bench);
        return NULL;
    }
    return bench;
}

static void advance(void *user) {
    state *bench = user;
    art_move(bench->movers, SPRITE_COUNT, SPRITE_SIZE);
}

static void draw_pogo(state *bench) {
    SDL_RenderClear(bench->peer.renderer);
    art_begin(bench->batch);
    for (size_t i = 0; i < SPRITE_COUNT; i++) {
        pogo_draw_sprite(bench->batch, bench->sprites[i % MAX_IMAGES],
                         &(pogo_draw_options){.position = bench->movers[i].position});
    }
    bench->has_failed |= !pogo_sdl_backend_submit(bench->backend, bench->batch, &bench->failure);
}

static void draw_peer(state *bench) {
    SDL_RenderClear(bench->peer.renderer);
    for (size_t i = 0; i < SPRITE_COUNT; i++) {
        const pogo_vec2 at = bench->movers[i].position;
        sdl_peer_copy(&bench->peer, bench->textures[i % MAX_IMAGES], NULL,
                      (SDL_FRect){at.x, at.y, SPRITE_SIZE, SPRITE_SIZE});
    }
}

static void run_pogo(void *user) {
    draw_pogo(user);
    SDL_RenderPresent(((state *)user)->peer.renderer);
}

static void run_peer(void *user) {
    draw_peer(user);
    SDL_RenderPresent(((state *)user)->peer.renderer);
}

// A presented picture cannot be read back, so each side draws once more.
static bool check(void *user, pogo_error *error) {
    state *bench = user;
    draw_pogo(bench);
    if (bench->has_failed) {
        *error = bench->failure;
        return false;
    }
    if (!sdl_peer_read(&bench->peer, bench->pixels[0], error)) {
        return false;
    }
    draw_peer(bench);
    return sdl_peer_read(&bench->peer, bench->pixels[1], error) &&
           art_compare(bench->pixels[0], bench->pixels[1], (likeness){1, 0}, error);
}

static void describe(void *user, double seconds, char *text, size_t size) {
    const pogo_batch_stats stats = pogo_batch_measure(((state *)user)->batch);
    snprintf(text, size, "%.0f ns a sprite; %d sprites drawn; draw calls: %d",
             seconds * 1e9 / SPRITE_COUNT, stats.drawn, stats.draw_calls);
}

#define SHARED                                                                                     \
    .peer = "one SDL copy a sprite", .create = create, .destroy = destroy, .advance = advance,     \
    .run_pogo = run_pogo, .run_peer = run_peer, .check = check, .describe = describe,              \
    .timing_variable = "GALLIUM_NOOP"

const bench_case bench_submit[] = {
    {.name = "submit_one", .reach = POGO_SDL_MAJOR == 3 ? 1.8 : 1.1, .variant = 1, SHARED},
    {.name = "submit_mixed", .reach = 7, .variant = 2, SHARED},
    {0},
};
