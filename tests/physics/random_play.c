// See random_play.h.
#include "random_play.h"

#include "physics/move.h"
#include "scene.h"
#include "support/test.h"

#include <pogo/path.h>
#include <pogo/random.h>

#include <inttypes.h>

enum {
    WIDTH = 32,
    HEIGHT = 20,
    LEFT_EDGE = -13,
    TOP_EDGE = -7,
    SHAPES = 4,
    PLATFORMS = 5,
    ACTORS = 8, // half are heroes, and half plain bodies
    TICKS = 500,
    HATCHES = 30,
    CONTROLLERS = 3,
    LADDER_TILE = 3, // of SCENE_TILES, from 1
};

// Slopes are rounded to the unit, so an exact line may cut this far into a box that rests on one.
static const double SLOPE_ROUNDING = 4.0 / POGO_FIXED_ONE;

typedef struct level {
    pogo_random random;
    uint64_t seed;
    uint16_t cells[HEIGHT][WIDTH];
    pogo_shape shapes[SHAPES];
    pogo_path *paths[PLATFORMS];
    pogo_solid homes[PLATFORMS];
    pogo_solid solids[PLATFORMS];
    pogo_grid *grid;
    pogo_world world;
    pogo_controller *controllers[CONTROLLERS]; // the first uses none of the rarer rules
} level;

typedef struct runner {
    pogo_hero hero;
    uint32_t held;
    const pogo_controller *controller;
    pogo_hero_modifiers modifiers;
    bool was_in_hatch;
} runner;

static float between(level *map, float low, float high) {
    return pogo_random_range(&map->random, low, high);
}

static bool chance(level *map, float probability) {
    return pogo_random_chance(&map->random, probability);
}

static pogo_vec2 random_vector(level *map, float low, float high) {
    const float x = between(map, low, high);
    return pogo_vec2_make(x, between(map, low, high));
}

static pogo_rect random_rect(level *map, float largest) {
    const pogo_vec2 at = random_vector(map, 0, 1);
    const pogo_vec2 size = random_vector(map, 0.1f, largest);
    return (pogo_rect){LEFT_EDGE + at.x * WIDTH, TOP_EDGE + at.y * HEIGHT, size.x, size.y};
}

static void lay_out(level *map) {
    const float density = between(map, 0.03f, 0.3f);
    const float variety = between(map, 0, 1.5f);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const int32_t kind = pogo_random_int(&map->random, 1, (int32_t)COUNT_OF(SCENE_TILES));
        if (chance(map, density)) {
            map->cells[i / WIDTH][i % WIDTH] = (uint16_t)(chance(map, variety) ? kind : 1);
        }
    }
    for (int32_t i = 0; i < HATCHES; i++) {
        const int32_t cell = pogo_random_int(&map->random, WIDTH, WIDTH * HEIGHT - 1);
        if (map->cells[cell / WIDTH - 1][cell % WIDTH] != 0) {
            map->cells[cell / WIDTH][cell % WIDTH] = LADDER_TILE;
        }
    }
    for (pogo_shape *shape = map->shapes; shape < map->shapes + SHAPES; shape++) {
        shape->flags = chance(map, 0.7f) ? POGO_SHAPE_SOLID : POGO_SHAPE_ONE_WAY;
        shape->box = random_rect(map, 5);
        shape->slope = (pogo_slope)pogo_random_int(&map->random, 0, POGO_SLOPE_CEILING);
        shape->left_height = between(map, -0.5f, 1.5f);
        shape->right_height = between(map, -0.5f, 1.5f);
    }
    const pogo_grid_layout layout = {{LEFT_EDGE, TOP_EDGE, WIDTH, HEIGHT},
                                     map->cells[0],
                                     SCENE_TILES,
                                     COUNT_OF(SCENE_TILES),
                                     map->shapes,
                                     SHAPES,
                                     POGO_SIDE_LEFT | POGO_SIDE_RIGHT | POGO_SIDE_BOTTOM};
    map->grid = pogo_grid_create(&layout, NULL);
    map->world = (pogo_world){map->grid, map->solids, chance(map, 0.8f) ? PLATFORMS : 0};
}

static void add_platforms(level *map) {
    for (size_t i = 0; i < PLATFORMS; i++) {
        pogo_vec2 points[3] = {0};
        points[1] = random_vector(map, -8, 8);
        points[2] = random_vector(map, -8, 8);
        pogo_path_options options = {points, COUNT_OF(points), .loop = i % 2, .ease = i % 3 == 0};
        options.speed = between(map, 1, chance(map, 0.1f) ? 90 : 8);
        map->paths[i] = pogo_path_create(&options, NULL);
        map->homes[i].box = pogo_box_from_rect(random_rect(map, 4));
        map->homes[i].flags = chance(map, 0.7f) ? POGO_SHAPE_SOLID : POGO_SHAPE_ONE_WAY;
        map->homes[i].flags |= chance(map, 0.3f) ? POGO_SHAPE_LADDER : 0;
    }
}

// Half of the levels have every setting anywhere in its range.
static pogo_controller *choose_settings(level *map, bool has_rare_rules) {
    pogo_controller_settings settings = pogo_controller_defaults();
    for (size_t i = 0; map->seed % 2 && pogo_setting_at(i); i++) {
        const pogo_setting *setting = pogo_setting_at(i);
        if (chance(map, 0.2f)) {
            const float value = between(map, -0.2f * setting->most, 1.2f * setting->most);
            pogo_setting_set(setting, &settings, pogo_clamp(value, setting->least, setting->most),
                             NULL);
        }
    }
    settings.width = between(map, 0.3f, 1.3f);
    settings.height = between(map, 0.3f, 2);
    settings.air_jumps = 1;
    settings.wall_jump = chance(map, 0.5f);
    settings.dash = chance(map, 0.5f);
    settings.hatches = has_rare_rules && chance(map, 0.7f);
    settings.crouch = has_rare_rules && chance(map, 0.7f);
    settings.ledge_grab = has_rare_rules && chance(map, 0.7f);
    return pogo_controller_create(&settings, NULL);
}

static double tiles(pogo_fixed length) {
    return (double)length / POGO_FIXED_ONE;
}

static bool is_inside_shape(pogo_box body, const pogo_shape *shape, pogo_rect at) {
    const double slack = at.width == 1 && shape->slope == POGO_SLOPE_NONE ? 0 : SLOPE_ROUNDING;
    const double left = fmax(tiles(body.left), at.x) + slack;
    const double right = fmin(tiles(body.right), (double)at.x + at.width) - slack;
    if (!(shape->flags & POGO_SHAPE_SOLID) || left >= right) {
        return false;
    }
    const double gradient = ((double)shape->right_height - shape->left_height) / at.width;
    const double line = shape->left_height + gradient * ((gradient > 0 ? right : left) - at.x);
    const double filled = at.height * (shape->slope == POGO_SLOPE_NONE ? 1 : fmin(line, 1));
    const double top =
        shape->slope == POGO_SLOPE_CEILING ? at.y : (double)at.y + at.height - filled;
    return fmin(tiles(body.bottom), top + filled) - fmax(tiles(body.top), top) > slack;
}

static bool is_inside_tiles(const level *map, pogo_box body) {
    const int32_t last_row = (int32_t)fmin(floor(tiles(body.bottom)) - TOP_EDGE, HEIGHT - 1);
    const int32_t last_column = (int32_t)fmin(floor(tiles(body.right)) - LEFT_EDGE, WIDTH - 1);
    for (int32_t y = (int32_t)fmax(tiles(body.top) - TOP_EDGE, 0); y <= last_row; y++) {
        for (int32_t x = (int32_t)(tiles(body.left) - LEFT_EDGE); x <= last_column; x++) {
            if (map->cells[y][x] == 0) {
                continue;
            }
            const pogo_shape *tile = &SCENE_TILES[map->cells[y][x] - 1];
            const pogo_rect part = tile->box.width > 0 ? tile->box : (pogo_rect){0, 0, 1, 1};
            const pogo_vec2 cell = {(float)(x + LEFT_EDGE), (float)(y + TOP_EDGE)};
            if (is_inside_shape(body, tile, pogo_rect_move(part, cell))) {
                return true;
            }
        }
    }
    return false;
}

static bool is_inside_something(const level *map, pogo_box body) {
    bool inside = tiles(body.left) < LEFT_EDGE || tiles(body.right) > LEFT_EDGE + WIDTH ||
                  tiles(body.bottom) > TOP_EDGE + HEIGHT || is_inside_tiles(map, body);
    for (size_t i = 0; i < SHAPES; i++) {
        inside |= is_inside_shape(body, &map->shapes[i], map->shapes[i].box);
    }
    for (size_t i = 0; i < map->world.solid_count; i++) {
        inside |= (map->solids[i].flags & POGO_SHAPE_SOLID) &&
                  pogo_box_overlaps(map->solids[i].box, body);
    }
    return inside;
}

static void place(level *map, runner *player) {
    do {
        const pogo_rect spot = random_rect(map, 1);
        *player = (runner){.controller = map->controllers[0]};
        player->hero = pogo_hero_make(player->controller, pogo_vec2_make(spot.x, spot.y));
    } while (pogo_world_touch(&map->world, player->hero.body.box, POGO_SHAPE_SOLID));
}

static pogo_hero_modifiers random_modifiers(level *map) {
    const float speed = chance(map, 0.1f) ? 200 : 10;
    pogo_hero_modifiers modifiers = {0};
    modifiers.submerged = chance(map, 0.2f) ? between(map, 0.3f, 1.5f) : 0;
    modifiers.slip = chance(map, 0.2f) ? between(map, 0, 1) : 0;
    modifiers.conveyor = chance(map, 0.2f) ? between(map, -speed, speed) : 0;
    modifiers.wind = chance(map, 0.2f) ? random_vector(map, -speed, speed) : modifiers.wind;
    modifiers.pose = chance(map, 0.1f) ? POGO_POSE_CUSTOM : 0;
    modifiers.velocity = random_vector(map, -speed, speed);
    return modifiers;
}

// What a game might do to its hero.
static void meddle(level *map, runner *player) {
    if (chance(map, 0.05f)) {
        player->modifiers = random_modifiers(map);
    }
    if (chance(map, 0.02f)) {
        player->controller = map->controllers[pogo_random_int(&map->random, 0, CONTROLLERS - 1)];
        pogo_hero_refit(&player->hero, player->controller);
    }
    if (chance(map, 0.005f)) {
        pogo_hero_knock_back(&player->hero, random_vector(map, -15, 15), 0.3f);
    }
}

static void step_hero(level *map, runner *player) {
    const uint32_t before = player->held;
    if (chance(map, 0.15f)) {
        player->held = (uint32_t)pogo_random_bits(&map->random);
    }
    const pogo_input input = scene_input(player->held, before);
    pogo_hero_step_with(&player->hero, player->controller, &map->world, &input, &player->modifiers);
}

static void step_body(level *map, pogo_body *body, play_totals *totals) {
    if (chance(map, 0.05f)) {
        const float speed = chance(map, 0.1f) ? 600 : 20;
        pogo_body_set_velocity(body, random_vector(map, -speed, speed));
    }
    pogo_body_accelerate(body, pogo_vec2_make(0, 60));
    const uint32_t flags = chance(map, 0.1f) ? (uint32_t)pogo_random_int(&map->random, 1, 3) : 0;
    pogo_body quick = *body;
    pogo__move_anywhere(body, &map->world, flags);
    if (pogo__move_among_whole_tiles(&quick, &map->world, flags)) {
        assert_memory_equal(&quick, body, sizeof quick);
        totals->quick++;
    }
}

// A climber may be in a floor, if one that is no more than a tile thick would explain it.
static bool is_in_hatch(const level *map, const runner *player) {
    const pogo_box box = player->hero.body.box;
    const pogo_world grid = {.grid = map->grid};
    const pogo_fixed most = box.bottom - box.top + POGO_FIXED_ONE;
    return pogo_hero_pose(&player->hero) == POGO_POSE_CLIMB &&
           (player->was_in_hatch || pogo_controller_describe(player->controller)->hatches) &&
           pogo_world_touch(&grid, box, POGO_SHAPE_SOLID) &&
           pogo__escape(&grid, box, AXIS_Y, -most) <= most - pogo__escape(&grid, box, AXIS_Y, most);
}

static void check(const level *map, runner *player, uint32_t tick, play_totals *totals) {
    const pogo_body *body = &player->hero.body;
    const bool in_hatch = is_in_hatch(map, player);
    const bool crushed = body->contacts & POGO_CONTACT_CRUSHED;
    const bool freed = body->contacts & POGO_CONTACT_FREED;
    pogo_hit ground = {0};
    const char *fault = NULL;
    if (!crushed && !in_hatch && is_inside_something(map, body->box)) {
        fault = "inside a solid, with no crush";
    } else if ((crushed || (freed && !player->was_in_hatch)) && map->world.solid_count == 0) {
        fault = "stuck, with nothing to push it";
    } else if (!crushed && is_grounded(body) &&
               !pogo_body_contact(body, &map->world, POGO_SIDE_BOTTOM, &ground)) {
        fault = "grounded in the air";
    }
    if (fault) {
        fail_msg("seed %" PRIu64 ", tick %" PRIu32 ": %s", map->seed, tick, fault);
    }
    player->was_in_hatch = in_hatch;
    totals->in_hatches += in_hatch;
    totals->poses[player->hero.pose]++;
    totals->steps++;
    totals->on_slopes += ground.normal.x != 0;
    totals->riding += ground.collider.source == POGO_SOURCE_SOLID;
    totals->freed += freed;
    totals->crushed += crushed;
}

static void move_platforms(level *map, uint32_t tick) {
    for (size_t i = 0; i < PLATFORMS; i++) {
        map->solids[i] =
            pogo_path_solid(map->paths[i], map->homes[i].box, map->homes[i].flags, tick);
    }
}

void random_play(uint64_t seed, play_totals *totals) {
    level map = {.random = pogo_random_seed(seed, 0), .seed = seed};
    lay_out(&map);
    add_platforms(&map);
    for (size_t i = 0; i < CONTROLLERS; i++) {
        map.controllers[i] = choose_settings(&map, i > 0);
    }
    move_platforms(&map, 0);
    runner actors[ACTORS];
    for (size_t i = 0; i < ACTORS; i++) {
        place(&map, &actors[i]);
    }
    for (uint32_t tick = 1; tick <= TICKS; tick++) {
        move_platforms(&map, tick);
        for (size_t i = 0; i < ACTORS; i++) {
            pogo_body *body = &actors[i].hero.body;
            if (i % 2 && i > 1) {
                meddle(&map, &actors[i]);
            }
            if (i % 2) {
                step_hero(&map, &actors[i]);
            } else {
                step_body(&map, body, totals);
            }
            check(&map, &actors[i], tick, totals);
            if (((body->contacts & POGO_CONTACT_CRUSHED) && chance(&map, 0.5f)) ||
                tiles(body->box.bottom) < TOP_EDGE - HEIGHT) {
                place(&map, &actors[i]);
            }
        }
    }
    for (size_t i = 0; i < PLATFORMS; i++) {
        pogo_path_free(map.paths[i]);
    }
    pogo_grid_free(map.grid);
    for (size_t i = 0; i < CONTROLLERS; i++) {
        pogo_controller_free(map.controllers[i]);
    }
}
