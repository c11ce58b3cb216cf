// See scene.h.
#include "scene.h"

#include "support/test.h"

#include <pogo/hash.h>
#include <pogo/sim.h>

enum {
    MAX_CELLS = 1024,
    GRAVITY = 60,
    PATIENCE = 10 * POGO_TICK_RATE,
};

#define SLOPE(kind, left, right)                                                                   \
    { .flags = POGO_SHAPE_SOLID, .slope = (kind), .left_height = (left), .right_height = (right) }

const pogo_shape SCENE_TILES[] = {
    {.flags = POGO_SHAPE_SOLID},
    {.flags = POGO_SHAPE_ONE_WAY},
    {.flags = POGO_SHAPE_LADDER},
    {.flags = POGO_SHAPE_HAZARD, .box = {0, 0.5f, 1, 0.5f}},
    {.flags = POGO_SHAPE_SOLID, .box = {0, 0.5f, 1, 0.5f}},
    {.flags = POGO_SHAPE_SOLID, .box = {0, 0.875f, 1, 0.125f}},
    SLOPE(POGO_SLOPE_FLOOR, 0, 1),
    SLOPE(POGO_SLOPE_FLOOR, 1, 0),
    SLOPE(POGO_SLOPE_FLOOR, 0, 0.5f),
    SLOPE(POGO_SLOPE_FLOOR, 0.5f, 1),
    SLOPE(POGO_SLOPE_FLOOR, 1, 0.5f),
    SLOPE(POGO_SLOPE_FLOOR, 0.5f, 0),
    SLOPE(POGO_SLOPE_CEILING, 0, 1),
    SLOPE(POGO_SLOPE_CEILING, 1, 0),
    SLOPE(POGO_SLOPE_FLOOR, 0, 2),
};

void scene_open(scene *stage, const char *rows, const pogo_shape *shapes, size_t shape_count) {
    static const char LEGEND[] = SCENE_LEGEND;
    uint16_t cells[MAX_CELLS] = {0};
    pogo_irect bounds = {.width = (int32_t)strcspn(rows, "|")};
    int32_t count = 0;
    for (const char *at = rows; *at; at++) {
        const char *kind = strchr(LEGEND, *at);
        if (*at == '|') {
            assert_int_equal(count, ++bounds.height * bounds.width);
        } else {
            cells[count++] = (uint16_t)(kind ? kind - LEGEND + 1 : 0);
        }
    }
    const pogo_grid_layout layout = {
        .bounds = bounds,
        .cells = cells,
        .tiles = SCENE_TILES,
        .tile_count = COUNT_OF(SCENE_TILES),
        .shapes = shapes,
        .shape_count = shape_count,
        .walls = POGO_SIDE_LEFT | POGO_SIDE_RIGHT,
    };
    *stage = (scene){.grid = pogo_grid_create(&layout, NULL)};
    assert_non_null(stage->grid);
    stage->world = (pogo_world){stage->grid, stage->solids, 0};
}

void scene_close(scene *stage) {
    pogo_grid_free(stage->grid);
    pogo_controller_free(stage->controller);
}

pogo_solid *scene_add_solid(scene *stage, pogo_rect box, pogo_vec2 velocity, uint32_t flags) {
    pogo_solid *solid = &stage->solids[stage->world.solid_count++];
    *solid =
        (pogo_solid){pogo_box_from_rect(box), pogo_fixed_from_tiles(velocity.x / POGO_TICK_RATE),
                     pogo_fixed_from_tiles(velocity.y / POGO_TICK_RATE), flags};
    return solid;
}

static void move_solids(scene *stage) {
    for (size_t i = 0; i < stage->world.solid_count; i++) {
        pogo_solid *solid = &stage->solids[i];
        solid->box = pogo_box_move(solid->box, solid->moved_x, solid->moved_y);
    }
}

void scene_move_body(scene *stage, pogo_body *body) {
    move_solids(stage);
    pogo_body_accelerate(body, pogo_vec2_make(0, GRAVITY));
    pogo_body_move(body, &stage->world, 0);
}

static void make_controller(scene *stage, const char *settings) {
    pogo_controller_settings chosen = pogo_controller_defaults();
    pogo_error error;
    if (!pogo_controller_settings_parse(&chosen, settings, strlen(settings), "test", &error)) {
        fail_msg("%s", error.message);
    }
    pogo_controller_free(stage->controller);
    stage->controller = pogo_controller_create(&chosen, NULL);
    assert_non_null(stage->controller);
}

void scene_change_hero(scene *stage, const char *settings) {
    make_controller(stage, settings);
    pogo_hero_refit(&stage->hero, stage->controller);
}

void scene_place_hero(scene *stage, float x, float y, const char *settings) {
    make_controller(stage, settings);
    stage->hero = pogo_hero_make(stage->controller, pogo_vec2_make(x, y));
    stage->held = 0;
    stage->highest = y;
}

pogo_input scene_input(uint32_t held, uint32_t before) {
    return (pogo_input){
        .held = held,
        .pressed = held & ~before,
        .axes = {(int8_t)(POGO_AXIS_FULL * (!(held & LEFT) - !(held & RIGHT))),
                 (int8_t)(POGO_AXIS_FULL * (!(held & UP) - !(held & DOWN)))},
    };
}

// Every test also holds that modifiers of zero are the same as none.
static void step_hero(scene *stage, const pogo_input *input) {
    if (stage->water_level != 0) {
        const pogo_rect box = pogo_box_to_rect(stage->hero.body.box);
        stage->modifiers.submerged =
            pogo_clamp((box.y + box.height - stage->water_level) / box.height, 0, 1);
    }
    pogo_hero plain = stage->hero;
    stage->report = pogo_hero_step_with(&stage->hero, stage->controller, &stage->world, input,
                                        &stage->modifiers);
    const pogo_hero_modifiers none = {0};
    if (pogo_hash_bytes(0, &stage->modifiers, sizeof none) ==
        pogo_hash_bytes(0, &none, sizeof none)) {
        assert_int_equal(pogo_hero_step(&plain, stage->controller, &stage->world, input).events,
                         stage->report.events);
        assert_memory_equal(&plain, &stage->hero, sizeof plain);
    }
}

uint32_t scene_hold(scene *stage, uint32_t held, int32_t ticks) {
    uint32_t events = 0;
    for (int32_t tick = 0; tick < ticks; tick++) {
        const pogo_input input = scene_input(held, stage->held);
        move_solids(stage);
        step_hero(stage, &input);
        stage->held = held;
        stage->highest = fminf(stage->highest, scene_feet(stage).y);
        events |= stage->report.events;
    }
    return events;
}

int32_t scene_hold_until(scene *stage, uint32_t held, uint32_t event) {
    int32_t ticks = 1;
    for (; !(scene_hold(stage, held, 1) & event); ticks++) {
        assert_true(ticks < PATIENCE);
    }
    return ticks;
}

pogo_vec2 scene_feet(const scene *stage) {
    return pogo_body_feet(&stage->hero.body);
}

pogo_vec2 scene_velocity(const scene *stage) {
    return pogo_body_velocity(&stage->hero.body);
}

pogo_pose scene_pose(const scene *stage) {
    return pogo_hero_pose(&stage->hero);
}

bool scene_is_in_solid(const scene *stage) {
    return pogo_world_touch(&stage->world, stage->hero.body.box, POGO_SHAPE_SOLID) != 0;
}

bool is_grounded(const pogo_body *body) {
    return (body->contacts & POGO_CONTACT_GROUND) != 0;
}
