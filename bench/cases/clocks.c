// A tick of 100,000 timers or animations, against ten ticks of 10,000.
#include "bench.h"

#include <pogo/animation.h>
#include <pogo/sim.h>
#include <pogo/timer.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    GROWTH = 10,
    SMALL_COUNT = 10000,
    LARGE_COUNT = GROWTH * SMALL_COUNT,
    PERIODS = 10, // a timer's wait, or an animation's frame, is from 1 to this many beats
    BEAT_TICKS = 3,
    CLIP_FRAMES = 8,
};

typedef enum variant {
    TIMERS,
    ANIMATIONS,
} variant;

typedef struct crowd {
    size_t count;
    uint32_t ticks;
    pogo_timer timers[LARGE_COUNT];
    pogo_animation animations[LARGE_COUNT];
    uint32_t results[LARGE_COUNT]; // firings so far, or the frame shown
} crowd;

typedef struct state {
    variant variant;
    pogo_clip clips[PERIODS];
    crowd large;
    crowd small;
} state;

static uint32_t period_ticks(size_t index) {
    return (uint32_t)(1 + index % PERIODS) * BEAT_TICKS;
}

static float period_seconds(size_t index) {
    return (float)period_ticks(index) / POGO_TICK_RATE;
}

static void *create(const bench_setup *setup, pogo_error *error) {
    state *bench = bench_allocate(sizeof *bench, error);
    if (!bench) {
        return NULL;
    }
    bench->variant = (variant)setup->variant;
    bench->large.count = LARGE_COUNT;
    bench->small.count = SMALL_COUNT;
    for (size_t i = 0; i < PERIODS; i++) {
        bench->clips[i] = (pogo_clip){.count = CLIP_FRAMES, .interval = period_seconds(i)};
    }
    for (size_t i = 0; i < LARGE_COUNT; i++) {
        bench->large.timers[i] = pogo_timer_make(period_seconds(i), POGO_TIMER_REPEAT);
        bench->small.timers[i] = bench->large.timers[i];
    }
    return bench;
}

static void tick(const state *bench, crowd *all) {
    all->ticks++;
    for (size_t i = 0; i < all->count; i++) {
        if (bench->variant == TIMERS) {
            all->results[i] += pogo_timer_update(&all->timers[i], POGO_TICK_SECONDS);
        } else {
            const pogo_clip *clip = &bench->clips[i % PERIODS];
            pogo_animation_update(&all->animations[i], clip, POGO_TICK_SECONDS);
            all->results[i] = (uint32_t)pogo_animation_frame(&all->animations[i], clip);
        }
    }
}

static void run_large(void *user) {
    tick(user, &((state *)user)->large);
}

static void run_small(void *user) {
    for (int32_t i = 0; i < GROWTH; i++) {
        tick(user, &((state *)user)->small);
    }
}

static bool check_crowd(const state *bench, const crowd *all, pogo_error *error) {
    for (size_t i = 0; i < all->count; i++) {
        const uint32_t periods = all->ticks / period_ticks(i);
        const uint32_t expected = bench->variant == TIMERS ? periods : periods % CLIP_FRAMES;
        if (all->results[i] != expected) {
            return pogo_error_set(error, POGO_ERROR_FORMAT, "number %zu is at %u, not %u", i,
                                  all->results[i], expected);
        }
    }
    return true;
}

static bool check(void *user, pogo_error *error) {
    const state *bench = user;
    return check_crowd(bench, &bench->large, error) && check_crowd(bench, &bench->small, error);
}

static void describe(void *user, double seconds, char *text, size_t size) {
    (void)user;
    snprintf(text, size, "%.1f ns each", seconds * 1e9 / LARGE_COUNT);
}

#define SHARED                                                                                     \
    .peer = "ten ticks of a tenth as many", .reach = 0.8, .create = create, .destroy = free,       \
    .run_pogo = run_large, .run_peer = run_small, .check = check, .describe = describe

const bench_case bench_clocks[] = {
    {.name = "timers_growth", .variant = TIMERS, SHARED},
    {.name = "animations_growth", .variant = ANIMATIONS, SHARED},
    {0},
};
