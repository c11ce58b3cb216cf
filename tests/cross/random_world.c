#include "random_world.h"

#include <stdio.h>

#include "core/memory.h"
#include "level/builder.h"

enum {
    TILE = 16,
    COLUMNS = 16, // of a room
    ROWS = 12,
    ROOMS_A_SIDE = 3,
    STOREY = 4,
    MOST_OBJECTS = 64,
};

// A kind of thing that may be placed, with one property or none.
typedef struct piece {
    const char *class_name;
    float width;
    float height;
    const char *property;
    double number;
} piece;

// The pinned hashes depend on this table.
static const piece pieces[] = {
    {"chaser", 1, 1, "health", 2},
    {"flying chaser", 1, 1, "range", 4},
    {"hopper", 1, 1, "damage", 0},
    {"shooter", 1, 1, "interval", 1},
    {"crate", 1, 1, NULL, 0},
    {"crate", 1, 1, NULL, 0},
    {"crate", 2, 1, NULL, 0},
    {"breakable", 1, 2, "dash", 1},
    {"crumbling", 2, 1, "back", 1},
    {"switch", 1, 1, "time", 1},
    {"plate", 1, 1, NULL, 0},
    {"switch door", 1, 3, NULL, 0},
    {"water", 3, 3, NULL, 0},
    {"ice", 3, 1, NULL, 0},
    {"conveyor", 3, 1, "speed", -5},
    {"wind", 3, 3, "speed", 9},
    {"updraft", 2, 3, "speed", 20},
    {"heart", 1, 1, NULL, 0},
    {"coin", 1, 1, NULL, 0},
    {"checkpoint", 1, 1, NULL, 0},
    {"spring", 1, 1, NULL, 0},
    {"ladder", 1, 4, NULL, 0},
    {"lava", 1, 1, NULL, 0},
    {"moving platform", 2, 1, "dy", -3},
    {"mushroom", 1, 1, "hero_height", 2},
    {"pill", 1, 1, "hero_height", 0.5},
    {"boots", 1, 1, "hero_air_jumps", 3},
    {"ground", 1, 1, NULL, 0},
};

typedef struct sketch {
    pogo__builder *builder;
    pogo_random random;
    pogo_layer *layer;
    pogo_object *objects;
} sketch;

static pogo_object *add_object(sketch *room, const char *class_name, pogo_rect tiles) {
    pogo_object *object = &room->objects[room->layer->object_count++];
    char id[sizeof "-2147483648"];
    snprintf(id, sizeof id, "%d", (int)room->layer->object_count);
    object->id = pogo__builder_text(room->builder, pogo__span_of(id));
    object->class_name = class_name;
    object->position = (pogo_vec2){tiles.x * TILE, tiles.y * TILE};
    object->size = (pogo_vec2){tiles.width * TILE, tiles.height * TILE};
    return object;
}

// The top left room keeps its first columns clear, for the start.
static pogo_rect pick_place(sketch *room, float width, float height, int32_t first_column) {
    const int32_t x = pogo_random_int(&room->random, first_column, COLUMNS - (int32_t)width);
    const int32_t floor = pogo_random_int(&room->random, 1, ROWS / STOREY) * STOREY - 1;
    return (pogo_rect){(float)x, (float)floor - height, width, height};
}

static void add_piece(sketch *room, int32_t first_column) {
    const piece *chosen = &pieces[pogo_random_int(&room->random, 0, COUNT_OF(pieces) - 1)];
    const pogo_rect place = pick_place(room, chosen->width, chosen->height, first_column);
    pogo_object *object = add_object(room, chosen->class_name, place);
    pogo_property *property = chosen->property ? pogo__builder_properties(room->builder, 1) : NULL;
    if (property) {
        property->name = chosen->property;
        property->type = POGO_PROPERTY_FLOAT;
        property->number = chosen->number;
        object->properties = (pogo_properties){property, 1};
    }
}

static void add_slope(sketch *room, int32_t first_column) {
    static const pogo_vec2 corners[] = {{0, TILE}, {2 * TILE, 0}, {2 * TILE, TILE}};
    pogo_object *slope = add_object(room, "ground", pick_place(room, 2, 1, first_column));
    slope->shape = POGO_OBJECT_POLYGON;
    slope->points = corners;
    slope->point_count = COUNT_OF(corners);
}

static void furnish(sketch *room, bool has_start) {
    const int32_t first_column = has_start ? 4 : 0;
    for (int32_t y = STOREY - 1; y < ROWS; y += STOREY) {
        for (int32_t x = 0; x < COLUMNS; x += 4) {
            if (pogo_random_chance(&room->random, 0.6f) || x < first_column) {
                const bool is_thin = pogo_random_chance(&room->random, 0.3f);
                add_object(room, is_thin ? "one-way" : "ground",
                           (pogo_rect){(float)x, (float)y, 4, 1});
            }
        }
    }
    for (int32_t i = pogo_random_int(&room->random, 6, 20); i > 0; i--) {
        add_piece(room, first_column);
    }
    add_slope(room, first_column);
    for (int32_t i = pogo_random_chance(&room->random, 0.4f) ? 2 : 0; i > 0; i--) {
        add_object(room, "teleporter", pick_place(room, 1, 1, first_column));
    }
    if (has_start) {
        add_object(room, "player", (pogo_rect){1, STOREY - 2, 1, 1});
        add_object(room, "exit", (pogo_rect){0, -4 * ROWS, 1, 1});
    }
}

static bool add_room(sketch *room, int32_t index, pogo_vec2 position) {
    static const char *const names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i"};
    pogo_level_info *info = pogo__builder_add_level(room->builder);
    if (!info) {
        return false;
    }
    info->name = info->id = names[index];
    info->position = position;
    info->bounds = (pogo_rect){0, 0, COLUMNS * TILE, ROWS * TILE};
    info->cell_width = info->cell_height = TILE;
    room->layer = pogo__builder_add_layer(room->builder, POGO_LAYER_OBJECTS);
    room->objects = room->layer ? pogo__builder_objects(room->builder, MOST_OBJECTS) : NULL;
    if (room->objects) {
        room->layer->objects = room->objects;
        furnish(room, index == 0);
    }
    return room->objects != NULL;
}

// Each column of rooms is shifted up or down, so that corners meet sides.
static pogo_level *make_level(uint64_t seed, pogo_error *error) {
    sketch room = {pogo__builder_create("random", error), .random = pogo_random_seed(seed, 1)};
    const int32_t side = seed % 4 == 3 ? 1 : ROOMS_A_SIDE;
    bool is_sound = room.builder != NULL;
    for (int32_t x = 0; is_sound && x < side; x++) {
        const int32_t pixels = pogo_random_int(&room.random, -STOREY * TILE, STOREY * TILE);
        const int32_t shift = seed % 3 == 1 ? pixels : pixels / TILE * TILE;
        for (int32_t y = 0; is_sound && y < side; y++) {
            const pogo_vec2 position = {(float)(x * COLUMNS * TILE),
                                        (float)(y * ROWS * TILE + shift)};
            is_sound = add_room(&room, x * side + y, position);
        }
    }
    if (!is_sound) {
        pogo__builder_discard(room.builder);
        return NULL;
    }
    pogo__builder_separate_maps(room.builder);
    return pogo__builder_finish(room.builder, NULL);
}

random_world random_world_open(uint64_t seed) {
    pogo_controller_settings hero = pogo_controller_defaults();
    hero.health = 6;
    hero.air_jumps = 1;
    hero.dash = hero.wall_jump = hero.sword = hero.shot = true;
    hero.crouch = hero.ledge_grab = seed % 2 == 0;
    if (seed % 5 == 2) {
        hero.dash_distance = 12;
        hero.max_fall_speed = 90;
    }
    const pogo_platformer_options options = {
        .settings = &hero, .conventions = POGO_CONVENTIONS_2, .is_world = true};
    random_world world = {0};
    world.level = make_level(seed, &world.error);
    world.rules = world.level ? pogo_platformer_create(world.level, &options, &world.error) : NULL;
    return world;
}

void random_world_close(random_world *world) {
    pogo_platformer_free(world->rules);
    pogo_level_free(world->level);
}

void random_world_steer(pogo_input *input, pogo_random *random) {
    static const pogo_action actions[] = {POGO_ACTION_JUMP, POGO_ACTION_JUMP, POGO_ACTION_DASH,
                                          POGO_ACTION_FIRE};
    const uint32_t before = input->held;
    if (pogo_random_chance(random, 0.2f)) {
        input->held ^= POGO_ACTION_BIT(actions[pogo_random_int(random, 0, COUNT_OF(actions) - 1)]);
    }
    if (pogo_random_chance(random, 0.02f)) {
        input->axes[POGO_AXIS_X] =
            pogo_random_chance(random, 0.6f) ? POGO_AXIS_FULL : -POGO_AXIS_FULL;
    }
    if (pogo_random_chance(random, 0.05f)) {
        input->axes[POGO_AXIS_Y] = (int8_t)(pogo_random_int(random, -1, 1) * POGO_AXIS_FULL);
    }
    input->pressed = input->held & ~before;
}
