// The CPU's share of drawing 100,000 sprites on a GPU, against one SDL copy a sprite. While they
// are timed, Mesa is told to draw nothing.
#include "art.h"
#include "bench.h"
#include "sdl_peer.h"

#include "platform/gl/backend.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SPRITE_COUNT = 100000,
    SPRITE_SIZE = 16,
    MAX_IMAGES = 2,
};

typedef enum kind {
    ONE_IMAGE,
    TWO_IMAGES,
    ROTATED, // and tinted; the peer is then Pogo with neither
} kind;

typedef struct state {
    kind kind;
    size_t image_count;
    mover movers[SPRITE_COUNT];
    sdl_peer peer;
    SDL_Texture *textures[MAX_IMAGES];

    pogo_atlas *atlas;
    const pogo_sprite *sprites[MAX_IMAGES];
    pogo_batch *batch;
    SDL_Window *handle;
    pogo__gl_window *window;
    pogo__piece uploaded[SPRITE_COUNT];
    bool has_failed;
    pogo_error failure;
    uint32_t pixels[2][SCREEN_PIXELS];
} state;

static void destroy(void *user) {
    state *bench = user;
    if (bench->window) {
        pogo__gl_backend.close(bench->window);
    }
    if (bench->handle) {
        SDL_DestroyWindow(bench->handle);
    }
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

static bool open_window(state *bench, pogo_error *error) {
    bench->handle =
        compat_create_window("pogo-bench", SCREEN_WIDTH, SCREEN_HEIGHT, pogo__gl_backend.prepare());
    if (!bench->handle) {
        return pogo__sdl_fail("open a window", error);
    }
    bench->window = pogo__gl_backend.open(bench->handle, error);
    SDL_GL_SetSwapInterval(0);
    return bench->window != NULL;
}

static void *create(const bench_setup *setup, pogo_error *error) {
    state *bench = bench_allocate(sizeof *bench, error);
    if (!bench) {
        return NULL;
    }
    setenv("GALLIUM_THREAD", "0", true); // with GALLIUM_NOOP, Mesa 22.3's thread can crash
    bench->kind = (kind)setup->variant;
    bench->image_count = bench->kind == TWO_IMAGES ? 2 : 1;
    art_scatter(bench->movers, SPRITE_COUNT, SPRITE_SIZE);
    bench->atlas = pogo_atlas_create(error);
    bench->batch = pogo_batch_create(error);
    if (!bench->batch || !sdl_peer_open_gpu(&bench->peer, error) || !load_images(bench, error) ||
        !open_window(bench, error)) {
        destroy(bench);
        return NULL;
    }
    return bench;
}

static void advance(void *user) {
    state *bench = user;
    art_move(bench->movers, SPRITE_COUNT, SPRITE_SIZE);
}

static void record_plain(state *bench) {
    art_begin(bench->batch);
    for (size_t i = 0; i < SPRITE_COUNT; i++) {
        pogo_draw_sprite(bench->batch, bench->sprites[i % MAX_IMAGES],
                         &(pogo_draw_options){.position = bench->movers[i].position});
    }
}

static void record_rotated(state *bench) {
    const float turn = 2 * POGO_PI / SPRITE_COUNT;
    art_begin(bench->batch);
    for (size_t i = 0; i < SPRITE_COUNT; i++) {
        const pogo_draw_options options = {.position = bench->movers[i].position,
                                           .origin = {0.5f, 0.5f},
                                           .rotation = (float)(i + 1) * turn,
                                           .tint = {UINT8_MAX, (uint8_t)i, 0, UINT8_MAX}};
        pogo_draw_sprite(bench->batch, bench->sprites[0], &options);
    }
}

static void record(state *bench) {
    (bench->kind == ROTATED ? record_rotated : record_plain)(bench);
}

// Under GALLIUM_NOOP an upload does nothing, so the copy that a driver makes is made here.
static void submit(state *bench) {
    const pogo__array *pieces = &bench->batch->pieces;
    memcpy(bench->uploaded, pieces->items, pieces->count * sizeof(pogo__piece));
    bench->has_failed |= !pogo__gl_backend.present(bench->window, bench->batch, &bench->failure);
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
    record(user);
    submit(user);
}

static void run_plain(void *user) {
    record_plain(user);
    submit(user);
}

static void run_peer(void *user) {
    draw_peer(user);
    SDL_RenderPresent(((state *)user)->peer.renderer);
}

static uint32_t argb_at(const void *rgba) {
    pogo_color color;
    memcpy(&color, rgba, sizeof color);
    return art_argb(color);
}

static bool read_pogo(state *bench, uint32_t *pixels, pogo_error *error) {
    SDL_GL_MakeCurrent(bench->handle, bench->window->context);
    if (!pogo__gl_paint(&bench->window->painter, bench->batch,
                        (SDL_Point){SCREEN_WIDTH, SCREEN_HEIGHT}, error)) {
        return false;
    }
    for (ptrdiff_t y = 0; y < SCREEN_HEIGHT; y++) {
        uint32_t *row = &pixels[y * SCREEN_WIDTH];
        bench->window->painter.gl.ReadPixels(0, SCREEN_HEIGHT - 1 - (GLint)y, SCREEN_WIDTH, 1,
                                             GL_RGBA, GL_UNSIGNED_BYTE, row);
        for (size_t x = 0; x < SCREEN_WIDTH; x++) {
            row[x] = argb_at(&row[x]);
        }
    }
    return true;
}

static bool render_on_cpu(state *bench, uint32_t *pixels, pogo_error *error) {
    pogo_image *image = pogo_image_create(SCREEN_WIDTH, SCREEN_HEIGHT, error);
    if (image) {
        pogo_image_fill(image, POGO_BLACK);
    }
    const bool is_rendered = image && pogo_batch_render(bench->batch, image, error);
    for (int32_t i = 0; is_rendered && i < SCREEN_PIXELS; i++) {
        pixels[i] = art_argb(pogo_image_pixel(image, i % SCREEN_WIDTH, i / SCREEN_WIDTH));
    }
    pogo_image_free(image);
    return is_rendered;
}

// A presented picture cannot be read back, so each side draws once more.
static bool check(void *user, pogo_error *error) {
    state *bench = user;
    if (bench->has_failed) {
        *error = bench->failure;
        return false;
    }
    record(bench);
    if (!read_pogo(bench, bench->pixels[0], error)) {
        return false;
    }
    if (bench->kind == ROTATED) {
        return render_on_cpu(bench, bench->pixels[1], error) &&
               art_compare(bench->pixels[0], bench->pixels[1], (likeness){3, 0.005}, error);
    }
    draw_peer(bench);
    return sdl_peer_read(&bench->peer, bench->pixels[1], error) &&
           art_compare(bench->pixels[0], bench->pixels[1], (likeness){2, 0}, error);
}

static void describe(void *user, double seconds, char *text, size_t size) {
    const pogo_batch_stats stats = pogo_batch_measure(((state *)user)->batch);
    snprintf(text, size, "%.0f ns a sprite; %d sprites drawn; draw calls: %d",
             seconds * 1e9 / SPRITE_COUNT, stats.drawn, stats.draw_calls);
}

#define SHARED                                                                                     \
    .create = create, .destroy = destroy, .advance = advance, .run_pogo = run_pogo,                \
    .check = check, .describe = describe, .timing_variable = "GALLIUM_NOOP"
#define AGAINST_SDL .peer = "one SDL copy a sprite", .run_peer = run_peer, SHARED

const bench_case bench_submit[] = {
    {.name = "submit_one", .reach = 3, .variant = ONE_IMAGE, AGAINST_SDL},
    {.name = "submit_mixed", .reach = 7, .variant = TWO_IMAGES, AGAINST_SDL},
    {.name = "submit_rotated",
     .reach = 1 / 2.5,
     .variant = ROTATED,
     .peer = "Pogo's plain sprites",
     .run_peer = run_plain,
     SHARED},
    {0},
};
