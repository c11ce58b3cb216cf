// 10,000 moving sprites on the CPU, plain, tinted and rotated, against pixman.
#include "art.h"
#include "bench.h"
#include "gfx/cpu/cpu.h" // private: no program can choose the instruction set

#include <pixman.h>

#include <math.h>
#include <stdlib.h>

enum {
    SPRITE_COUNT = 10000,
    SPARSE_COUNT = 500, // so few that little is hidden
    GLASS_ALPHA = 160,
    TINT_COUNT = 8,
    BACKGROUND = 0x203040,
};

typedef enum variant {
    PLAIN,
    TINTED,
    ROTATED,
    TRANSLUCENT,
    SPARSE,
    SSE2, // these two are plain
    PORTABLE,
} variant;

typedef struct state {
    variant variant;
    int32_t frame;
    mover movers[SPRITE_COUNT];

    pogo_image *ball;
    pogo_batch *batch;
    pogo_image *target;
    bool has_failed;
    uint32_t pogo_pixels[SCREEN_PIXELS];

    pixman_image_t *peer_ball;
    pixman_image_t *peer_tints[TINT_COUNT];
    pixman_image_t *peer_target;
    uint32_t ball_pixels[BALL_SIZE * BALL_SIZE];
    uint32_t peer_pixels[SCREEN_PIXELS];
} state;

static pogo_color tint_of(size_t sprite) {
    static const uint32_t TINTS[TINT_COUNT] = {0xff8080, 0x80ff80, 0x8080ff, 0xffff60,
                                               0x60ffff, 0xff60ff, 0xc0c0c0, 0xffa040};
    return pogo_color_rgb(TINTS[sprite % TINT_COUNT]);
}

static float angle_of(const state *bench, size_t sprite) {
    return 0.01f * (float)(1 + (sprite + (size_t)bench->frame) % 600);
}

static void destroy(void *user) {
    state *bench = user;
    pixman_image_t *images[] = {bench->peer_ball, bench->peer_target};
    for (size_t i = 0; i < COUNT_OF(images) + TINT_COUNT; i++) {
        pixman_image_t *image = i < TINT_COUNT ? bench->peer_tints[i] : images[i - TINT_COUNT];
        if (image) {
            pixman_image_unref(image);
        }
    }
    pogo_batch_free(bench->batch);
    pogo_image_free(bench->target);
    pogo_image_free(bench->ball);
    free(bench);
}

static uint8_t premultiplied(uint8_t channel, uint8_t alpha) {
    return (uint8_t)lround(channel * alpha / (double)UINT8_MAX);
}

static bool create_peer(state *bench, pogo_error *error) {
    for (int32_t i = 0; i < BALL_SIZE * BALL_SIZE; i++) {
        const pogo_color c = pogo_image_pixel(bench->ball, i % BALL_SIZE, i / BALL_SIZE);
        bench->ball_pixels[i] = art_argb((pogo_color){
            premultiplied(c.r, c.a), premultiplied(c.g, c.a), premultiplied(c.b, c.a), c.a});
    }
    bench->peer_ball = pixman_image_create_bits(PIXMAN_a8r8g8b8, BALL_SIZE, BALL_SIZE,
                                                bench->ball_pixels, BALL_SIZE * sizeof(uint32_t));
    bench->peer_target =
        pixman_image_create_bits(PIXMAN_a8r8g8b8, SCREEN_WIDTH, SCREEN_HEIGHT, bench->peer_pixels,
                                 SCREEN_WIDTH * sizeof(uint32_t));
    bool is_made = bench->peer_ball && bench->peer_target;
    for (size_t i = 0; is_made && i < TINT_COUNT; i++) {
        // pixman has no tint that keeps the source's alpha, so it is given art tinted beforehand.
        const pogo_color tint = tint_of(i);
        pixman_image_t *tinted =
            pixman_image_create_bits(PIXMAN_a8r8g8b8, BALL_SIZE, BALL_SIZE, NULL, 0);
        bench->peer_tints[i] = tinted;
        is_made = tinted;
        for (int32_t at = 0; is_made && at < BALL_SIZE * BALL_SIZE; at++) {
            const uint32_t from = bench->ball_pixels[at];
            pixman_image_get_data(tinted)[at] =
                art_argb((pogo_color){premultiplied((uint8_t)(from >> 16), tint.r),
                                      premultiplied((uint8_t)(from >> 8), tint.g),
                                      premultiplied((uint8_t)from, tint.b), (uint8_t)(from >> 24)});
        }
    }
    return is_made || pogo_error_set(error, POGO_ERROR_MEMORY, "pixman could not make an image");
}

static void make_translucent(pogo_image *ball) {
    for (int32_t i = 0; i < BALL_SIZE * BALL_SIZE; i++) {
        const pogo_irect at = {i % BALL_SIZE, i / BALL_SIZE, 1, 1};
        pogo_color color = pogo_image_pixel(ball, at.x, at.y);
        color.a = premultiplied(color.a, GLASS_ALPHA);
        pogo_image_write(ball, at, &color);
    }
}

static size_t count_of(const state *bench) {
    return bench->variant == SPARSE ? SPARSE_COUNT : SPRITE_COUNT;
}

static void *create(const bench_setup *setup, pogo_error *error) {
    state *bench = bench_allocate(sizeof *bench, error);
    if (!bench) {
        return NULL;
    }
    bench->variant = (variant)setup->variant;
    art_scatter(bench->movers, SPRITE_COUNT, BALL_SIZE);
    bench->ball = art_ball(BALL_SIZE, pogo_color_rgb(0xe04020), error);
    if (bench->ball && bench->variant == TRANSLUCENT) {
        make_translucent(bench->ball);
    }
    bench->target = pogo_image_create(SCREEN_WIDTH, SCREEN_HEIGHT, error);
    bench->batch = pogo_batch_create(error);
    if (!bench->ball || !bench->target || !bench->batch || !create_peer(bench, error)) {
        destroy(bench);
        return NULL;
    }
    return bench;
}

static void advance(void *user) {
    state *bench = user;
    art_move(bench->movers, SPRITE_COUNT, BALL_SIZE);
    bench->frame++;
}

static bool render(state *bench) {
#if POGO_HAS_X86_KERNELS
    if (bench->variant == SSE2) {
        return pogo__cpu_render(bench->batch, bench->target, pogo__kernels_sse2(), NULL);
    }
#endif
    if (bench->variant == PORTABLE) {
        return pogo__cpu_render(bench->batch, bench->target, pogo__kernels_portable(), NULL);
    }
    return pogo_batch_render(bench->batch, bench->target, NULL);
}

static void run_pogo(void *user) {
    state *bench = user;
    const pogo_sprite ball = pogo_image_sprite(bench->ball);
    const pogo_vec2 half = {BALL_SIZE / 2.0f, BALL_SIZE / 2.0f};
    art_begin(bench->batch);
    pogo_draw_fill(bench->batch, pogo_color_rgb(BACKGROUND));
    for (size_t i = 0; i < count_of(bench); i++) {
        const pogo_draw_options options = {
            .position = pogo_vec2_add(bench->movers[i].position, half),
            .origin = {0.5f, 0.5f},
            .rotation = bench->variant == ROTATED ? angle_of(bench, i) : 0,
            .tint = bench->variant == TINTED ? tint_of(i) : POGO_WHITE,
        };
        pogo_draw_sprite(bench->batch, &ball, &options);
    }
    bench->has_failed |= !render(bench);
}

// The ball is round, so turned about its middle it still fits its own square.
static void turn_peer_ball(state *bench, float angle) {
    const double cosine = cosf(angle);
    const double sine = sinf(angle);
    const double half = BALL_SIZE / 2.0;
    const pixman_transform_t to_source = {{
        {pixman_double_to_fixed(cosine), pixman_double_to_fixed(sine),
         pixman_double_to_fixed(half - half * cosine - half * sine)},
        {pixman_double_to_fixed(-sine), pixman_double_to_fixed(cosine),
         pixman_double_to_fixed(half + half * sine - half * cosine)},
        {0, 0, pixman_fixed_1},
    }};
    pixman_image_set_transform(bench->peer_ball, &to_source);
}

static void run_peer(void *user) {
    state *bench = user;
    pixman_fill(bench->peer_pixels, SCREEN_WIDTH, 32, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT,
                art_argb(pogo_color_rgb(BACKGROUND)));
    for (size_t i = 0; i < count_of(bench); i++) {
        if (bench->variant == ROTATED) {
            turn_peer_ball(bench, angle_of(bench, i));
        }
        pixman_image_t *ball =
            bench->variant == TINTED ? bench->peer_tints[i % TINT_COUNT] : bench->peer_ball;
        const pogo_vec2 at = bench->movers[i].position;
        pixman_image_composite32(PIXMAN_OP_OVER, ball, NULL, bench->peer_target, 0, 0, 0, 0,
                                 (int32_t)at.x, (int32_t)at.y, BALL_SIZE, BALL_SIZE);
    }
}

static bool check(void *user, pogo_error *error) {
    state *bench = user;
    if (bench->has_failed) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "Pogo could not render");
    }
    art_to_argb(bench->target, bench->pogo_pixels);
    // Where a rotated pixel's centre is almost between two of the source's, the sides may disagree.
    const likeness allowed = bench->variant == ROTATED ? (likeness){3, 0.05} : (likeness){0, 0};
    return art_compare(bench->pogo_pixels, bench->peer_pixels, allowed, error);
}

#define FUNCTIONS                                                                                  \
    .create = create, .destroy = destroy, .advance = advance, .run_pogo = run_pogo,                \
    .run_peer = run_peer, .check = check

const bench_case bench_cpu_sprites[] = {
    {.name = "cpu_sprites", .peer = "pixman OVER", .reach = 4, .variant = PLAIN, FUNCTIONS},
    {.name = "cpu_tinted", .peer = "pixman OVER, art tinted ahead", .variant = TINTED, FUNCTIONS},
    {.name = "cpu_rotated",
     .peer = "pixman OVER, nearest",
     .reach = 3,
     .variant = ROTATED,
     FUNCTIONS},
    {.name = "cpu_translucent", .peer = "pixman OVER", .variant = TRANSLUCENT, FUNCTIONS},
    {.name = "cpu_sparse", .peer = "pixman OVER", .variant = SPARSE, FUNCTIONS},
#if POGO_HAS_X86_KERNELS
    {.name = "cpu_sse2", .peer = "pixman OVER", .variant = SSE2, FUNCTIONS},
#endif
    {.name = "cpu_portable", .peer = "pixman OVER", .variant = PORTABLE, FUNCTIONS},
    {0},
};
