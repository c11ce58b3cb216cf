// Boxes that run, turn at walls and jump, in a large map with broken floors: against Chipmunk, and
// with overlap queries at two sizes.
#include "bench.h"

#include <pogo/body.h>
#include <pogo/broadphase.h>
#include <pogo/random.h>
#include <pogo/sim.h>

#include <chipmunk/chipmunk.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    BODY_COUNT = 10000,
    COLUMNS = 1024,
    ROWS = 256,
    STOREY = 8,
    TILE_PIXELS = 16,
    GROWTH = 10,
    SETTLING_TICKS = 60,
    GRAVITY = 900, // pixels and seconds, like the speeds
    RUN_SPEED = 90,
    JUMP_SPEED = 300,
};

typedef enum variant {
    AGAINST_CHIPMUNK,
    AGAINST_SMALLER,
} variant;

static const pogo_vec2 SIZE = {12.0f / TILE_PIXELS, 1};

typedef struct crowd {
    int32_t columns;
    size_t count;
    uint32_t tick;
    uint16_t cells[ROWS][COLUMNS];
    pogo_grid *grid;
    pogo_body bodies[BODY_COUNT];
    pogo_fixed speeds[BODY_COUNT];
    pogo_broadphase *broadphase;
    pogo_hitbox hitboxes[BODY_COUNT];
    pogo_pair pairs[BODY_COUNT];
    size_t pair_count;
} crowd;

typedef struct state {
    crowd large;
    crowd small[GROWTH]; // each a tenth of the bodies in a tenth of the map
    cpSpace *space;
    uint32_t peer_tick;
    cpBody *peer_bodies[BODY_COUNT];
    cpFloat peer_speeds[BODY_COUNT];
    cpShape *peer_shapes[BODY_COUNT + ROWS * COLUMNS];
    size_t peer_shape_count;
} state;

static void free_crowd(crowd *all) {
    pogo_grid_free(all->grid);
    pogo_broadphase_free(all->broadphase);
}

static void destroy(void *user) {
    state *bench = user;
    if (bench->space) {
        cpSpaceFree(bench->space);
    }
    for (size_t i = 0; i < bench->peer_shape_count; i++) {
        cpShapeFree(bench->peer_shapes[i]);
    }
    for (size_t i = 0; i < BODY_COUNT; i++) {
        cpBodyFree(bench->peer_bodies[i]);
    }
    free_crowd(&bench->large);
    for (size_t i = 0; i < GROWTH; i++) {
        free_crowd(&bench->small[i]);
    }
    free(bench);
}

// A frame, floors with a gap in one stretch of five, and now and then a wall two tiles high.
static void lay_map(crowd *all, pogo_random *random) {
    const int32_t last = all->columns - 1;
    for (int32_t y = 0; y < ROWS; y++) {
        bool is_gap = false;
        for (int32_t x = 0; x <= last; x++) {
            is_gap = x % 4 == 0 ? pogo_random_chance(random, 0.2f) : is_gap;
            const bool is_floor = y % STOREY == STOREY - 1 && !is_gap;
            all->cells[y][x] = is_floor || x == 0 || x == last || y == 0 || y == ROWS - 1;
            if (is_floor && pogo_random_chance(random, 0.03f)) {
                all->cells[y - 1][x] = all->cells[y - 2][x] = 1;
            }
        }
    }
}

static pogo_fixed per_tick(float pixels_a_second) {
    return pogo_fixed_from_tiles(pixels_a_second / TILE_PIXELS / POGO_TICK_RATE);
}

// No two crowds may be alike, or the processor learns their branches from the first.
static bool create_crowd(crowd *all, int32_t divisor, uint64_t stream, pogo_error *error) {
    pogo_random random = pogo_random_seed(1, stream);
    all->columns = COLUMNS / divisor;
    all->count = (size_t)(BODY_COUNT / divisor);
    lay_map(all, &random);
    for (size_t i = 0; i < all->count; i++) {
        const float x = pogo_random_range(&random, 2, (float)all->columns - 2);
        const int32_t storey = pogo_random_int(&random, 0, ROWS / STOREY - 1);
        all->bodies[i] = pogo_body_make(pogo_vec2_make(x, (float)(storey * STOREY + 4)), SIZE);
        all->speeds[i] = per_tick(i % 2 ? RUN_SPEED : -RUN_SPEED);
    }
    const pogo_shape solid = {.flags = POGO_SHAPE_SOLID};
    const pogo_grid_layout layout = {{0, 0, COLUMNS, ROWS}, all->cells[0], &solid, .tile_count = 1};
    all->grid = pogo_grid_create(&layout, error);
    all->broadphase = pogo_broadphase_create(all->count, error);
    return all->grid && all->broadphase;
}

static void add_peer_shape(state *bench, cpShape *shape) {
    bench->peer_shapes[bench->peer_shape_count++] = cpSpaceAddShape(bench->space, shape);
}

// Each run of solid tiles in a row is one box.
static void add_peer_map(state *bench) {
    for (int32_t y = 0; y < ROWS; y++) {
        const uint16_t *row = bench->large.cells[y];
        int32_t start = 0;
        for (int32_t x = 0; x < COLUMNS; x++) {
            if (!row[x]) {
                start = x + 1;
            } else if (x + 1 == COLUMNS || !row[x + 1]) {
                const cpBB box = cpBBNew(start * TILE_PIXELS, y * TILE_PIXELS,
                                         (x + 1) * TILE_PIXELS, (y + 1) * TILE_PIXELS);
                add_peer_shape(bench, cpBoxShapeNew2(cpSpaceGetStaticBody(bench->space), box, 0));
            }
        }
    }
}

static void create_peer(state *bench) {
    bench->space = cpSpaceNew();
    cpSpaceSetGravity(bench->space, cpv(0, GRAVITY));
    add_peer_map(bench);
    for (size_t i = 0; i < BODY_COUNT; i++) {
        const pogo_vec2 center = pogo_rect_center(pogo_box_to_rect(bench->large.bodies[i].box));
        cpBody *body = cpSpaceAddBody(bench->space, cpBodyNew(1, INFINITY));
        bench->peer_bodies[i] = body;
        bench->peer_speeds[i] = i % 2 ? RUN_SPEED : -RUN_SPEED;
        cpBodySetPosition(body, cpvmult(cpv(center.x, center.y), TILE_PIXELS));
        cpBodySetVelocity(body, cpv(bench->peer_speeds[i], 0));
        cpShape *shape = cpBoxShapeNew(body, SIZE.x * TILE_PIXELS, SIZE.y * TILE_PIXELS, 0);
        cpShapeSetFilter(shape, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
        add_peer_shape(bench, shape);
    }
}

static bool is_turn_to_jump(size_t body, uint32_t tick) {
    return ((uint32_t)body + tick) % POGO_TICK_RATE == 0;
}

static void step_crowd(crowd *all) {
    const pogo_world world = {.grid = all->grid};
    const pogo_fixed gravity = per_tick((float)GRAVITY / POGO_TICK_RATE);
    const pogo_fixed jump = per_tick(JUMP_SPEED);
    all->tick++;
    for (size_t i = 0; i < all->count; i++) {
        pogo_body *body = &all->bodies[i];
        if (body->contacts & (POGO_CONTACT_LEFT | POGO_CONTACT_RIGHT)) {
            all->speeds[i] = -all->speeds[i];
        }
        const bool jumps = is_turn_to_jump(i, all->tick) && (body->contacts & POGO_CONTACT_GROUND);
        body->velocity_x = all->speeds[i];
        body->velocity_y = jumps ? -jump : body->velocity_y + gravity;
        pogo_body_move(body, &world, 0);
    }
}

static void step_and_pair(crowd *all) {
    step_crowd(all);
    for (size_t i = 0; i < all->count; i++) {
        all->hitboxes[i] = (pogo_hitbox){all->bodies[i].box, 1, 1};
    }
    pogo_broadphase_fill(all->broadphase, all->hitboxes, all->count, NULL);
    all->pair_count = pogo_broadphase_pairs(all->broadphase, all->pairs, BODY_COUNT);
}

static void run_bodies(void *user) {
    step_crowd(&((state *)user)->large);
}

// With no friction, only a wall takes away a body's speed and only a floor stops its fall.
static void run_chipmunk(void *user) {
    state *bench = user;
    bench->peer_tick++;
    for (size_t i = 0; i < BODY_COUNT; i++) {
        const cpVect velocity = cpBodyGetVelocity(bench->peer_bodies[i]);
        if (cpfabs(velocity.x) < RUN_SPEED / 2.0) {
            bench->peer_speeds[i] = -bench->peer_speeds[i];
        }
        const bool jumps = is_turn_to_jump(i, bench->peer_tick) && cpfabs(velocity.y) < 1;
        cpBodySetVelocity(bench->peer_bodies[i],
                          cpv(bench->peer_speeds[i], jumps ? -JUMP_SPEED : velocity.y));
    }
    cpSpaceStep(bench->space, POGO_TICK_SECONDS);
}

static void run_large(void *user) {
    step_and_pair(&((state *)user)->large);
}

static void run_small(void *user) {
    for (int32_t i = 0; i < GROWTH; i++) {
        step_and_pair(&((state *)user)->small[i]);
    }
}

static void *create(const bench_setup *setup, pogo_error *error) {
    state *bench = bench_allocate(sizeof *bench, error);
    if (!bench) {
        return NULL;
    }
    bool created = create_crowd(&bench->large, 1, 0, error);
    for (size_t i = 0; created && i < GROWTH; i++) {
        created = create_crowd(&bench->small[i], GROWTH, i + 1, error);
    }
    if (!created) {
        destroy(bench);
        return NULL;
    }
    if (setup->variant == AGAINST_CHIPMUNK) {
        create_peer(bench);
    }
    for (int32_t tick = 0; tick < SETTLING_TICKS; tick++) {
        run_bodies(bench);
        (bench->space ? run_chipmunk : run_small)(bench);
    }
    return bench;
}

static bool is_in_wall(const crowd *all, double x, double y) {
    return !(x >= 0 && x < all->columns && y >= 0 && y < ROWS) || all->cells[(size_t)y][(size_t)x];
}

// No corner of Pogo's bodies may be in a wall. Chipmunk lets bodies sink in, and a few fall right
// through, so it need only keep the middles of nearly all of its own out.
static bool check_bodies(void *user, pogo_error *error) {
    const state *bench = user;
    size_t lost = 0;
    size_t grounded = 0;
    for (size_t i = 0; i < BODY_COUNT; i++) {
        const pogo_box box = bench->large.bodies[i].box;
        for (int32_t corner = 0; corner < 4; corner++) {
            const double x = corner & 1 ? box.left : box.right - 1;
            const double y = corner & 2 ? box.top : box.bottom - 1;
            if (is_in_wall(&bench->large, x / POGO_FIXED_ONE, y / POGO_FIXED_ONE)) {
                return pogo_error_set(error, POGO_ERROR_FORMAT, "body %zu is in a wall", i);
            }
        }
        const cpVect at = cpvmult(cpBodyGetPosition(bench->peer_bodies[i]), 1.0 / TILE_PIXELS);
        lost += is_in_wall(&bench->large, at.x, at.y);
        grounded += (bench->large.bodies[i].contacts & POGO_CONTACT_GROUND) != 0;
    }
    if (lost > BODY_COUNT / 100 || grounded < BODY_COUNT / 10 || grounded > BODY_COUNT * 9 / 10) {
        return pogo_error_set(error, POGO_ERROR_FORMAT,
                              "Chipmunk lost %zu bodies, and %zu of Pogo's stand", lost, grounded);
    }
    return true;
}

static bool check_pairs(const crowd *all, pogo_error *error) {
    size_t count = 0;
    for (size_t i = 0; i < all->count; i++) {
        for (size_t j = 0; j < i; j++) {
            count += pogo_box_overlaps(all->bodies[i].box, all->bodies[j].box);
        }
    }
    return (count > 0 && count == all->pair_count) ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "found %zu of %zu pairs", all->pair_count,
                          count);
}

static bool check_growth(void *user, pogo_error *error) {
    const state *bench = user;
    return check_pairs(&bench->large, error) && check_pairs(&bench->small[0], error);
}

static void describe(void *user, double seconds, char *text, size_t size) {
    (void)user;
    snprintf(text, size, "%.1f ns a body", seconds * 1e9 / BODY_COUNT);
}

const bench_case bench_bodies[] = {
    {"bodies", "Chipmunk", 40, AGAINST_CHIPMUNK, .create = create, .destroy = destroy,
     .run_pogo = run_bodies, .run_peer = run_chipmunk, .check = check_bodies, .describe = describe},
    {"bodies_growth", "ten crowds a tenth the size", 0.7, AGAINST_SMALLER, .create = create,
     .destroy = destroy, .run_pogo = run_large, .run_peer = run_small, .check = check_growth,
     .describe = describe},
    {0},
};
