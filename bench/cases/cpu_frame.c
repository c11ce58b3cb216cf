// A platform game's frame on the CPU, against SDL's software renderer: an opaque background, two
// scrolling layers of tiles and 200 sprites, with 16-pixel art at three times its size.
#include "art.h"
#include "bench.h"
#include "sdl_peer.h"

#include <pogo/light.h>

#include <stdlib.h>

enum {
    ART_SIZE = 16,
    SHOWN_SIZE = 3 * ART_SIZE,
    TILE_KINDS = 16,
    CUT_OUT_EVERY = 4,
    LAYER_COUNT = 2,
    COLUMNS = SCREEN_WIDTH / SHOWN_SIZE + 2,
    ROWS = SCREEN_HEIGHT / SHOWN_SIZE,
    SPRITE_COUNT = 200,
    MAX_ITEMS = LAYER_COUNT * ROWS * COLUMNS + SPRITE_COUNT,
    LIGHT_COUNT = 50,
    LIGHT_RADIUS = 3 * SHOWN_SIZE,
    NO_TILE = -1,
    BALL = TILE_KINDS, // its number in the atlas
};

typedef enum variant {
    AGAINST_SDL,
    AGAINST_ONE_THREAD,
    AGAINST_UNLIT,
} variant;

typedef struct item {
    pogo_vec2 position;
    int32_t kind;
} item;

typedef struct contender {
    pogo_batch *batch;
    pogo_image *target;
} contender;

typedef struct state {
    int32_t frame;
    int32_t tiles[LAYER_COUNT][ROWS][COLUMNS];
    mover movers[SPRITE_COUNT];
    item items[MAX_ITEMS]; // what this frame shows over the background
    size_t item_count;

    pogo_image *background;
    pogo_image *sheet;
    pogo_image *ball;
    pogo_atlas *atlas;
    contender sides[2]; // the second stands in for the peer, against one thread
    pogo_grid *grid;    // the front layer, if there are lights for it to shade
    bool has_failed;

    sdl_peer peer;
    SDL_Texture *peer_background;
    SDL_Texture *peer_sheet;
    SDL_Texture *peer_ball;
    uint32_t pixels[2][SCREEN_PIXELS];
} state;

static void destroy(void *user) {
    state *bench = user;
    sdl_peer_close(&bench->peer);
    for (size_t i = 0; i < COUNT_OF(bench->sides); i++) {
        pogo_batch_free(bench->sides[i].batch);
        pogo_image_free(bench->sides[i].target);
    }
    pogo_grid_free(bench->grid);
    pogo_atlas_free(bench->atlas);
    pogo_image_free(bench->background);
    pogo_image_free(bench->sheet);
    pogo_image_free(bench->ball);
    free(bench);
}

// Opaque noise. With `has_cut_outs`, one tile in four is a slope.
static pogo_image *paint(int32_t width, int32_t height, bool has_cut_outs, pogo_error *error) {
    pogo_random random = pogo_random_seed((uint64_t)width, 0);
    pogo_image *image = pogo_image_create(width, height, error);
    for (int32_t i = 0; image && i < width * height; i++) {
        const pogo_irect at = {i % width, i / width, 1, 1};
        const pogo_color color = pogo_color_rgb((uint32_t)pogo_random_bits(&random));
        if (!has_cut_outs || at.x / ART_SIZE % CUT_OUT_EVERY != 0 || at.x % ART_SIZE < at.y) {
            pogo_image_write(image, at, &color);
        }
    }
    return image;
}

static bool create_art(state *bench, pogo_error *error) {
    const pogo_cells_options grid = {.width = ART_SIZE, .height = ART_SIZE};
    bench->background = paint(SCREEN_WIDTH, SCREEN_HEIGHT, false, error);
    bench->sheet = paint(TILE_KINDS * ART_SIZE, ART_SIZE, true, error);
    bench->ball = art_ball(ART_SIZE, pogo_color_rgb(0xe04020), error);
    bench->atlas = pogo_atlas_create(error);
    return bench->background && bench->sheet && bench->atlas &&
           pogo_atlas_add_cells(bench->atlas, bench->sheet, &grid, error) &&
           art_add(bench->atlas, bench->ball, error);
}

static bool create_side(contender *side, int32_t threads, pogo_error *error) {
    side->batch = pogo_batch_create(error);
    side->target = pogo_image_create(SCREEN_WIDTH, SCREEN_HEIGHT, error);
    return side->batch && side->target && pogo_batch_set_threads(side->batch, threads, error);
}

static bool create_peer(state *bench, pogo_error *error) {
    sdl_peer *peer = &bench->peer;
    if (!sdl_peer_open_software(peer, error)) {
        return false;
    }
    bench->peer_background = sdl_peer_texture(peer, bench->background, SDL_BLENDMODE_NONE, error);
    bench->peer_sheet = sdl_peer_texture(peer, bench->sheet, SDL_BLENDMODE_BLEND, error);
    bench->peer_ball = sdl_peer_texture(peer, bench->ball, SDL_BLENDMODE_BLEND, error);
    return bench->peer_background && bench->peer_sheet && bench->peer_ball;
}

static void lay_tiles(state *bench) {
    static const float FILLED[LAYER_COUNT] = {0.5f, 0.25f};
    pogo_random random = pogo_random_seed(1, 1);
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        for (int32_t i = 0; i < ROWS * COLUMNS; i++) {
            const int32_t kind = pogo_random_int(&random, 0, TILE_KINDS - 1);
            bench->tiles[layer][i / COLUMNS][i % COLUMNS] =
                pogo_random_chance(&random, FILLED[layer]) ? kind : NO_TILE;
        }
    }
}

static bool create_grid(state *bench, pogo_error *error) {
    uint16_t cells[ROWS * COLUMNS];
    for (int32_t i = 0; i < ROWS * COLUMNS; i++) {
        cells[i] = bench->tiles[LAYER_COUNT - 1][i / COLUMNS][i % COLUMNS] != NO_TILE;
    }
    const pogo_grid_layout layout = {.bounds = {0, 0, COLUMNS, ROWS},
                                     .cells = cells,
                                     .tiles = &(pogo_shape){.flags = POGO_SHAPE_SOLID},
                                     .tile_count = 1};
    bench->grid = pogo_grid_create(&layout, error);
    return bench->grid;
}

static void *create(const bench_setup *setup, pogo_error *error) {
    state *bench = bench_allocate(sizeof *bench, error);
    if (!bench) {
        return NULL;
    }
    lay_tiles(bench);
    art_scatter(bench->movers, SPRITE_COUNT, SHOWN_SIZE);
    const bool has_peer = setup->variant == AGAINST_SDL;
    if (create_art(bench, error) &&
        create_side(&bench->sides[0], setup->variant == AGAINST_ONE_THREAD ? 0 : 1, error) &&
        (setup->variant != AGAINST_UNLIT || create_grid(bench, error)) &&
        (has_peer ? create_peer(bench, error) : create_side(&bench->sides[1], 1, error))) {
        return bench;
    }
    destroy(bench);
    return NULL;
}

static void advance(void *user) {
    state *bench = user;
    bench->frame++;
    bench->item_count = 0;
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        const int32_t scroll = bench->frame * (layer + 1) % SHOWN_SIZE;
        for (int32_t i = 0; i < ROWS * COLUMNS; i++) {
            const int32_t row = i / COLUMNS;
            const item tile = {
                {(float)(i % COLUMNS * SHOWN_SIZE - scroll), (float)(row * SHOWN_SIZE)},
                bench->tiles[layer][row][i % COLUMNS]};
            if (tile.kind != NO_TILE) {
                bench->items[bench->item_count++] = tile;
            }
        }
    }
    art_move(bench->movers, SPRITE_COUNT, SHOWN_SIZE);
    for (size_t i = 0; i < SPRITE_COUNT; i++) {
        bench->items[bench->item_count++] = (item){bench->movers[i].position, BALL};
    }
}

// The first balls carry them. The camera makes a pixel of light a pixel of the art.
static void draw_lights(const state *bench, pogo_batch *batch) {
    const pogo_camera camera = {
        .position = {(float)(bench->frame * LAYER_COUNT % SHOWN_SIZE) * ART_SIZE / SHOWN_SIZE, 0},
        .zoom = (float)SHOWN_SIZE / ART_SIZE};
    pogo_light lights[LIGHT_COUNT];
    for (size_t i = 0; i < LIGHT_COUNT; i++) {
        lights[i] =
            (pogo_light){.position = pogo_camera_to_world(&camera, bench->movers[i].position),
                         .radius = LIGHT_RADIUS / camera.zoom,
                         .color = pogo_color_rgb(0xffb060)};
    }
    pogo_batch_set_camera(batch, &camera);
    pogo_draw_lights(batch, &(pogo_lighting){.ambient = pogo_color_rgb(0x202040),
                                             .lights = lights,
                                             .light_count = LIGHT_COUNT,
                                             .world = &(pogo_world){.grid = bench->grid},
                                             .tile_size = {ART_SIZE, ART_SIZE}});
}

static void draw(state *bench, const contender *side) {
    const pogo_sprite background = pogo_image_sprite(bench->background);
    art_begin(side->batch);
    pogo_draw_sprite(side->batch, &background, NULL);
    for (const item *next = bench->items; next < bench->items + bench->item_count; next++) {
        const pogo_draw_options options = {.position = next->position,
                                           .size = {SHOWN_SIZE, SHOWN_SIZE}};
        pogo_draw_sprite(side->batch, pogo_atlas_sprite(bench->atlas, next->kind), &options);
    }
    if (bench->grid && side == bench->sides) {
        draw_lights(bench, side->batch);
    }
    bench->has_failed |= !pogo_batch_render(side->batch, side->target, NULL);
}

static void run_pogo(void *user) {
    draw(user, &((state *)user)->sides[0]);
}

static void run_one_thread(void *user) {
    draw(user, &((state *)user)->sides[1]);
}

static void run_sdl(void *user) {
    const state *bench = user;
    sdl_peer_copy(&bench->peer, bench->peer_background, NULL,
                  (SDL_FRect){0, 0, SCREEN_WIDTH, SCREEN_HEIGHT});
    for (const item *next = bench->items; next < bench->items + bench->item_count; next++) {
        const pogo_irect cell = {next->kind * ART_SIZE, 0, ART_SIZE, ART_SIZE};
        const bool is_ball = next->kind == BALL;
        sdl_peer_copy(&bench->peer, is_ball ? bench->peer_ball : bench->peer_sheet,
                      is_ball ? NULL : &cell,
                      (SDL_FRect){next->position.x, next->position.y, SHOWN_SIZE, SHOWN_SIZE});
    }
    sdl_peer_flush(&bench->peer);
}

// Some of the picture must be deep in shade, and some well lit.
static bool check_lights(const state *bench, pogo_error *error) {
    int32_t dark = 0;
    int32_t bright = 0;
    for (int32_t i = 0; i < SCREEN_PIXELS; i++) {
        const int32_t lit =
            pogo_image_pixel(bench->sides[0].target, i % SCREEN_WIDTH, i / SCREEN_WIDTH).r;
        const int32_t unlit =
            pogo_image_pixel(bench->sides[1].target, i % SCREEN_WIDTH, i / SCREEN_WIDTH).r;
        dark += 4 * lit < unlit;
        bright += 2 * lit > unlit;
    }
    return (dark > SCREEN_PIXELS / 10 && bright > SCREEN_PIXELS / 10) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "%d pixels are dark and %d lit", dark,
                          bright);
}

static bool check(void *user, pogo_error *error) {
    state *bench = user;
    if (bench->has_failed) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "Pogo could not render");
    }
    if (bench->grid) {
        return check_lights(bench, error);
    }
    art_to_argb(bench->sides[0].target, bench->pixels[0]);
    if (!bench->peer.renderer) {
        art_to_argb(bench->sides[1].target, bench->pixels[1]);
        return art_compare(bench->pixels[0], bench->pixels[1], (likeness){0, 0}, error);
    }
    // SDL's blending truncates, so it drifts a little where sprites pile up.
    return sdl_peer_read(&bench->peer, bench->pixels[1], error) &&
           art_compare(bench->pixels[0], bench->pixels[1], (likeness){3, 0.001}, error);
}

#define FUNCTIONS                                                                                  \
    .create = create, .destroy = destroy, .advance = advance, .run_pogo = run_pogo, .check = check

const bench_case bench_cpu_frame[] = {
    {.name = "cpu_frame",
     .peer = "SDL's software renderer",
     .reach = 8,
     .variant = AGAINST_SDL,
     .run_peer = run_sdl,
     FUNCTIONS},
    {.name = "cpu_threads",
     .peer = "cpu_frame on one thread",
     .variant = AGAINST_ONE_THREAD,
     .run_peer = run_one_thread,
     .uses_wall_clock = true,
     FUNCTIONS},
    {.name = "cpu_lights",
     .peer = "cpu_frame, unlit",
     .reach = 1.0 / 3,
     .variant = AGAINST_UNLIT,
     .run_peer = run_one_thread,
     FUNCTIONS},
    {0},
};
