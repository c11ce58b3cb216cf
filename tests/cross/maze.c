// The maze is a depth-first spanning tree of the grid of rooms.
#include "maze.h"

#include <stdio.h>

#include "core/memory.h"
#include "level/builder.h"

enum {
    TILE = 16,
    WIDTH = 30,
    HEIGHT = 17,
    FLOOR = HEIGHT - 1,
    DOORWAY = 3, // its height
    SHAFT = 14,  // the ladder's column
    MOST_OBJECTS = 32,
    NO_ROOM = -1,
};

typedef struct cell {
    int32_t parent;
    int32_t depth;
    int32_t stage; // how many doors lie before it
    int32_t door;  // these two count from 1
    int32_t key;
    bool is_carved;
    bool is_on_route;
    bool has_boots;
} cell;

typedef struct maze {
    pogo__builder *builder;
    pogo_random random;
    int32_t columns;
    int32_t count;
    int32_t exit;
    cell *cells;
    pogo_layer *layer;
    pogo_object *objects;
} maze;

static int32_t pick_neighbor(maze *plan, int32_t room) {
    const int32_t x = room % plan->columns;
    const int32_t around[] = {x > 0 ? room - 1 : NO_ROOM,
                              x + 1 < plan->columns ? room + 1 : NO_ROOM, room - plan->columns,
                              room + plan->columns};
    const int32_t first = pogo_random_int(&plan->random, 0, COUNT_OF(around) - 1);
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        const int32_t next = around[((size_t)first + i) % COUNT_OF(around)];
        if (next >= 0 && next < plan->count && !plan->cells[next].is_carved) {
            return next;
        }
    }
    return NO_ROOM;
}

static void carve(maze *plan) {
    plan->cells[0] = (cell){.parent = NO_ROOM, .is_carved = true};
    for (int32_t room = 0; room != NO_ROOM;) {
        const int32_t next = pick_neighbor(plan, room);
        if (next != NO_ROOM) {
            plan->cells[next] =
                (cell){.parent = room, .depth = plan->cells[room].depth + 1, .is_carved = true};
            plan->exit =
                plan->cells[next].depth > plan->cells[plan->exit].depth ? next : plan->exit;
        }
        room = next != NO_ROOM ? next : plan->cells[room].parent;
    }
}

static int32_t doors_before(const maze *plan, int32_t room) {
    int32_t count = 0;
    for (; room != NO_ROOM; room = plan->cells[room].parent) {
        count += plan->cells[room].door > 0;
    }
    return count;
}

// The free room that is furthest off the route, with at most so many doors before it.
static cell *hiding_place(const maze *plan, int32_t stage) {
    cell *best = &plan->cells[0];
    int32_t best_score = -1;
    for (cell *room = plan->cells; room < plan->cells + plan->count; room++) {
        const int32_t score = room->depth + (room->is_on_route ? 0 : plan->count);
        if (room->stage <= stage && !room->key && !room->has_boots && score > best_score) {
            best = room;
            best_score = score;
        }
    }
    return best;
}

// A door stands at the side by which its room is entered.
static void lock(maze *plan) {
    const int32_t length = plan->cells[plan->exit].depth;
    int32_t doors = 0;
    for (int32_t room = plan->exit; room > 0; room = plan->cells[room].parent) {
        cell *own = &plan->cells[room];
        own->is_on_route = true;
        if (doors < MAZE_KEYS && abs(own->parent - room) == 1 &&
            own->depth <= length * (MAZE_KEYS - doors) / MAZE_KEYS) {
            own->door = ++doors;
        }
    }
    for (int32_t room = 0; room < plan->count; room++) {
        plan->cells[room].stage = doors_before(plan, room);
    }
    for (int32_t door = doors; door > 0; door--) {
        hiding_place(plan, doors - door)->key = door;
    }
    hiding_place(plan, doors / 2)->has_boots = true;
}

static pogo_object *add(maze *plan, const char *class_name, pogo_irect tiles) {
    pogo_object *object = &plan->objects[plan->layer->object_count++];
    char id[sizeof "-2147483648"];
    snprintf(id, sizeof id, "%d", (int)plan->layer->object_count);
    object->id = pogo__builder_text(plan->builder, pogo__span_of(id));
    object->class_name = class_name;
    object->position = (pogo_vec2){(float)(tiles.x * TILE), (float)(tiles.y * TILE)};
    object->size = (pogo_vec2){(float)(tiles.width * TILE), (float)(tiles.height * TILE)};
    return object;
}

static void set(maze *plan, pogo_object *object, pogo_property value) {
    pogo_property *property = pogo__builder_properties(plan->builder, 1);
    if (property) {
        property->name = value.name;
        property->type = value.type;
        property->number = value.number;
        property->text = value.text ? value.text : property->text;
        object->properties = (pogo_properties){property, 1};
    }
}

static void add_locked(maze *plan, const char *class_name, int32_t lock, pogo_irect tiles) {
    static const char *const colors[MAZE_KEYS] = {"red",  "green", "blue", "gold",
                                                  "pink", "white", "grey", "black"};
    pogo_object *object = add(plan, class_name, tiles);
    object->name = tiles.height == 1 ? colors[lock - 1] : object->name;
    set(plan, object,
        (pogo_property){.name = "color", .type = POGO_PROPERTY_STRING, .text = colors[lock - 1]});
}

static bool joins(const maze *plan, int32_t room, int32_t other) {
    return other >= 0 && other < plan->count &&
           (plan->cells[room].parent == other || plan->cells[other].parent == room);
}

static void add_slab(maze *plan, int32_t row, bool has_shaft) {
    add(plan, "ground", (pogo_irect){0, row, SHAFT, 1});
    add(plan, "ground", (pogo_irect){SHAFT + 1, row, WIDTH - SHAFT - 1, 1});
    add(plan, has_shaft ? "ladder" : "ground",
        (pogo_irect){SHAFT, row, 1, has_shaft && row == 0 ? FLOOR : 1});
}

static void add_side(maze *plan, int32_t room, int32_t other, int32_t column) {
    const int32_t height = FLOOR - (joins(plan, room, other) ? DOORWAY : 0);
    add(plan, "ground", (pogo_irect){column, 0, 1, height});
    if (plan->cells[room].door && plan->cells[room].parent == other) {
        add_locked(plan, "door", plan->cells[room].door, (pogo_irect){column, height, 1, DOORWAY});
    }
}

static void furnish(maze *plan, int32_t room) {
    const cell *own = &plan->cells[room];
    const int32_t left = pogo_random_int(&plan->random, 3, 5);
    add_slab(plan, 0, joins(plan, room, room - plan->columns));
    add_slab(plan, FLOOR, joins(plan, room, room + plan->columns));
    add_side(plan, room, room - 1, 0);
    add_side(plan, room, room + 1, WIDTH - 1);
    add(plan, "one-way", (pogo_irect){left, FLOOR - 2, 3, 1});
    add(plan, "one-way", (pogo_irect){left + 4, FLOOR - 4, 3, 1});
    add(plan, "coin", (pogo_irect){left + 4, FLOOR - 5, 1, 1});
    add(plan, "spikes", (pogo_irect){left + SHAFT + 2, FLOOR - 1, 2, 1});
    if (own->key) {
        add_locked(plan, "key", own->key, (pogo_irect){left + 6, FLOOR - 5, 1, 1});
    }
    if (own->has_boots) {
        set(plan, add(plan, "boots", (pogo_irect){left + 5, FLOOR - 5, 1, 1}),
            (pogo_property){.name = "hero_air_jumps", .type = POGO_PROPERTY_FLOAT, .number = 1});
    }
    if (room == 0) {
        add(plan, "player", (pogo_irect){2, FLOOR - 1, 1, 1});
    }
    if (room == plan->exit) {
        add(plan, "exit", (pogo_irect){WIDTH - 3, FLOOR - 7, 1, 1});
    }
}

static bool add_room(maze *plan, int32_t room) {
    pogo_level_info *info = pogo__builder_add_level(plan->builder);
    if (!info) {
        return false;
    }
    char name[sizeof "room -2147483648"];
    snprintf(name, sizeof name, "room %d", (int)room);
    const int32_t row = room / plan->columns;
    info->name = info->id = pogo__builder_text(plan->builder, pogo__span_of(name));
    info->position =
        (pogo_vec2){(float)(room % plan->columns * WIDTH * TILE), (float)(row * HEIGHT * TILE)};
    info->bounds = (pogo_rect){0, 0, WIDTH * TILE, HEIGHT * TILE};
    info->cell_width = info->cell_height = TILE;
    plan->layer = pogo__builder_add_layer(plan->builder, POGO_LAYER_OBJECTS);
    plan->objects = plan->layer ? pogo__builder_objects(plan->builder, MOST_OBJECTS) : NULL;
    if (plan->objects) {
        plan->layer->objects = plan->objects;
        furnish(plan, room);
    }
    return plan->objects != NULL;
}

random_world maze_open(int32_t columns, int32_t rows, uint64_t seed) {
    random_world world = {0};
    maze plan = {.builder = pogo__builder_create("maze", &world.error),
                 .random = pogo_random_seed(seed, 1),
                 .columns = columns,
                 .count = columns * rows};
    plan.cells = pogo__allocate((size_t)plan.count, sizeof *plan.cells, &world.error);
    bool is_sound = plan.builder && plan.cells;
    if (is_sound) {
        carve(&plan);
        lock(&plan);
    }
    for (int32_t room = 0; is_sound && room < plan.count; room++) {
        is_sound = add_room(&plan, room);
    }
    free(plan.cells);
    if (!is_sound) {
        pogo__builder_discard(plan.builder);
        return world;
    }
    pogo__builder_separate_maps(plan.builder);
    world.level = pogo__builder_finish(plan.builder, NULL);
    const pogo_platformer_options options = {.conventions = POGO_CONVENTIONS_2, .is_world = true};
    world.rules = world.level ? pogo_platformer_create(world.level, &options, &world.error) : NULL;
    return world;
}
