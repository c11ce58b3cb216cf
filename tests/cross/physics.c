// Runs of the character controller, with every ability, over random ground and a moving solid.
#include "runs.h"

#include <pogo/hero.h>
#include <pogo/path.h>

enum {
    COLUMNS = 48,
    ROWS = 24,
    LIVES = 50,
    CHANGING_LIVES = 200,
    LIFE_TICKS = 1000,
    CHANGE_TICKS = 150, // with each controller
};

static const pogo_shape tiles[] = {
    {.flags = POGO_SHAPE_SOLID},
    {.flags = POGO_SHAPE_ONE_WAY},
    {.flags = POGO_SHAPE_LADDER},
    {.flags = POGO_SHAPE_SOLID, .slope = POGO_SLOPE_FLOOR, .right_height = 1},
    {.flags = POGO_SHAPE_SOLID,
     .slope = POGO_SLOPE_FLOOR,
     .left_height = 0.7f,
     .right_height = 0.2f},
    {.flags = POGO_SHAPE_SOLID, .slope = POGO_SLOPE_CEILING, .left_height = 1},
};

static pogo_grid *random_grid(pogo_random *random) {
    const size_t tile_count = sizeof tiles / sizeof tiles[0];
    uint16_t cells[ROWS * COLUMNS] = {0};
    for (int32_t i = 0; i < ROWS * COLUMNS; i++) {
        if (pogo_random_chance(random, 0.15f)) {
            cells[i] = (uint16_t)pogo_random_int(random, 1, (int32_t)tile_count);
        }
    }
    const pogo_grid_layout layout = {
        .bounds = {0, 0, COLUMNS, ROWS},
        .cells = cells,
        .tiles = tiles,
        .tile_count = tile_count,
        .walls = POGO_SIDE_LEFT | POGO_SIDE_RIGHT | POGO_SIDE_TOP | POGO_SIDE_BOTTOM,
    };
    return pogo_grid_create(&layout, NULL);
}

static void fidget(pogo_input *input, pogo_random *random) {
    const uint32_t before = input->held;
    if (pogo_random_chance(random, 0.1f)) {
        input->held ^= POGO_ACTION_BIT(pogo_random_int(random, POGO_ACTION_JUMP, POGO_ACTION_DASH));
        const int32_t axis = pogo_random_int(random, POGO_AXIS_X, POGO_AXIS_Y);
        input->axes[axis] = (int8_t)pogo_random_int(random, -POGO_AXIS_FULL, POGO_AXIS_FULL);
    }
    input->pressed = input->held & ~before;
}

static uint64_t live(uint64_t hash, const pogo_controller *controller, const pogo_grid *grid,
                     const pogo_path *path, pogo_random *random) {
    const pogo_box home = pogo_box_from_rect((pogo_rect){4, ROWS - 3, 9, 0.7f});
    const float x = pogo_random_range(random, 1, COLUMNS - 1);
    pogo_hero hero = pogo_hero_make(controller, pogo_vec2_make(x, ROWS / 2.0f));
    pogo_input input = {0};
    for (uint32_t tick = 0; tick < LIFE_TICKS; tick++) {
        fidget(&input, random);
        const pogo_solid lift = pogo_path_solid(path, home, POGO_SHAPE_SOLID, tick);
        const pogo_world world = {grid, &lift, 1};
        const pogo_hero_report report = pogo_hero_step(&hero, controller, &world, &input);
        pogo_hit hit = {0};
        pogo_world_cast_box(&world, hero.body.box, pogo_body_velocity(&hero.body), POGO_SHAPE_SOLID,
                            &hit);
        hash = HASH_OF(HASH_OF(HASH_OF(hash, hero), report), hit);
    }
    return hash;
}

uint64_t run_physics(void) {
    pogo_random random = pogo_random_seed(4, 0);
    pogo_controller_settings settings = pogo_controller_defaults();

    settings.air_jumps = 1;
    settings.wall_jump = true;
    settings.dash = true;
    pogo_controller *controller = pogo_controller_create(&settings, NULL);
    pogo_grid *grid = random_grid(&random);
    const pogo_vec2 points[] = {{0, 0}, {30, -2.3f}, {11, -14}};
    pogo_path *path =
        pogo_path_create(&(pogo_path_options){points, 3, .speed = 7, .ease = true}, NULL);
    uint64_t hash = 0;
    for (int32_t i = 0; controller && grid && path && i < LIVES; i++) {
        hash = live(hash, controller, grid, path, &random);
    }
    pogo_path_free(path);
    pogo_grid_free(grid);
    pogo_controller_free(controller);
    return hash;
}

static pogo_hero_modifiers random_modifiers(pogo_random *random) {
    pogo_hero_modifiers modifiers = {0};
    const float x = pogo_random_range(random, -9, 9);
    const float y = pogo_random_range(random, -9, 9);
    const int32_t kind = pogo_random_int(random, 0, 9);
    modifiers.submerged = kind <= 1 ? 1 + x / 18 : 0;
    modifiers.slip = kind == 2 ? 0.5f + x / 18 : 0;
    modifiers.conveyor = kind == 3 ? x : 0;
    modifiers.wind = kind == 1 || kind == 4 ? pogo_vec2_make(x, y) : modifiers.wind;
    modifiers.pose = kind == 5 ? POGO_POSE_CUSTOM : POGO_POSE_IDLE;
    modifiers.velocity = pogo_vec2_make(x, y);
    return modifiers;
}

static uint64_t live_with_changes(uint64_t hash, pogo_controller *const controllers[2],
                                  const pogo_path *path, pogo_random *random) {
    const pogo_box home = pogo_box_from_rect((pogo_rect){4, ROWS - 9, 9, 7});
    pogo_grid *grid = random_grid(random);
    const float x = pogo_random_range(random, 1, COLUMNS - 1);
    pogo_hero hero = pogo_hero_make(controllers[0], pogo_vec2_make(x, ROWS / 2.0f));
    pogo_input input = {0};
    pogo_hero_modifiers modifiers = {0};
    for (uint32_t tick = 0; grid && tick < LIFE_TICKS; tick++) {
        const pogo_controller *controller = controllers[tick / CHANGE_TICKS % 2];
        fidget(&input, random);
        if (pogo_random_chance(random, 0.03f)) {
            modifiers = random_modifiers(random);
        }
        if (pogo_random_chance(random, 0.005f)) {
            pogo_hero_knock_back(&hero, modifiers.velocity, 0.3f);
        }
        pogo_hero_refit(&hero, controller);
        const pogo_solid ladder = pogo_path_solid(path, home, POGO_SHAPE_LADDER, tick);
        const pogo_world world = {grid, &ladder, 1};
        const pogo_hero_report report =
            pogo_hero_step_with(&hero, controller, &world, &input, &modifiers);
        hash = pogo_hash_add(HASH_OF(HASH_OF(hash, hero), report), pogo_hero_key(&hero, 2, 4));
    }
    pogo_grid_free(grid);
    return hash;
}

uint64_t run_changing_hero(void) {
    pogo_random random = pogo_random_seed(5, 0);
    pogo_controller_settings settings = pogo_controller_defaults();
    settings.hatches = true;
    settings.crouch = true;
    settings.ledge_grab = true;
    pogo_controller *controllers[2] = {pogo_controller_create(&settings, NULL)};
    settings.width = 0.9f;
    settings.height = 1.6f;
    settings.dash = true;
    controllers[1] = pogo_controller_create(&settings, NULL);
    const pogo_vec2 points[] = {{0, 0}, {30, -2.3f}};
    pogo_path *path = pogo_path_create(&(pogo_path_options){points, 2, .speed = 3}, NULL);
    uint64_t hash = 0;
    for (int32_t i = 0; controllers[0] && controllers[1] && path && i < CHANGING_LIVES; i++) {
        hash = live_with_changes(hash, controllers, path, &random);
    }
    pogo_path_free(path);
    pogo_controller_free(controllers[0]);
    pogo_controller_free(controllers[1]);
    return hash;
}
