// Chooses a start for a level that names none: from a lead, or else a place to stand at the far end
// from the exit.
#include <math.h>

#include "platformer/builder.h"

#define PROBE 0.125f // half the size of what tries whether a cell is open
#define HEAD_ROOM 0.5f

enum {
    MAX_CELLS_SEARCHED = 1 << 22,
};

static bool needs_start(const pogo__builder *builder) {
    return !pogo__start_named(builder) && !pogo__namer_overrides(&builder->namer, POGO_ROLE_START);
}

static void take(pogo__builder *builder, pogo__part part, const char *name, pogo_reading other,
                 const char *what) {
    const char *cell = pogo__cell_name(builder, part.area);
    part.meaning = pogo__named(POGO_ROLE_START, "a guess at", name ? name : cell);
    builder->own_start = part;
    builder->platformer->info.guessed |= ROLE_BIT(POGO_ROLE_START);
    pogo__doubt(&builder->notes, TOPIC_ENDS, pogo__as(cell, POGO_ROLE_START), other,
                "nothing is named as the start, so it is taken to be %s at %s", what, cell);
}

static bool fits_in(const pogo__builder *builder, pogo_rect area) {
    pogo_vec2 settled;
    return pogo__start_fits(builder->platformer, pogo__feet_in(area), &settled);
}

void pogo__start_take_lead(pogo__builder *builder) {
    pogo__part lead = builder->start_lead;
    pogo_rect area;
    if (!needs_start(builder)) {
        return;
    }
    if (pogo__start_of_level(builder->level, &area) && fits_in(builder, area)) {
        take(builder, (pogo__part){.area = area}, NULL, NO_READING,
             "what the level's properties say");
    } else if (builder->start_clue != START_CLUE_NONE && fits_in(builder, lead.area)) {
        pogo__group_note_use(lead.group);
        const char *label = pogo__part_label(&lead, NULL);
        const char *title = pogo__part_title(builder, &lead);
        // A door is no picture of the hero.
        const bool is_hero = builder->start_clue != START_CLUE_ENTRANCE;
        take(builder, is_hero ? lead : (pogo__part){.area = lead.area}, label[0] ? label : NULL,
             NO_READING, title);
    }
}

// The open cells, numbered by the space that each is part of.
typedef struct spaces {
    const pogo__builder *builder;
    pogo_irect bounds;
    int32_t *numbers; // 0 until it is known, and -1 for a solid cell
    int32_t *stack;
} spaces;

static pogo_rect cell_area(const spaces *map, int32_t cell) {
    const int32_t row = cell / map->bounds.width;
    return (pogo_rect){(float)(map->bounds.x + cell % map->bounds.width),
                       (float)(map->bounds.y + row), 1, 1};
}

static bool touches(const spaces *map, pogo_rect area, uint32_t flags) {
    const pogo_world world = {.grid = map->builder->platformer->grid};
    return pogo_world_touch(&world, pogo_box_from_rect(area), flags) != 0;
}

static pogo_rect probe_at(pogo_vec2 point) {
    return pogo_rect_around(point, (pogo_vec2){2 * PROBE, 2 * PROBE});
}

static int32_t visit(const spaces *map, int32_t cell, int32_t number, int32_t top) {
    if (map->numbers[cell] != 0) {
        return top;
    }
    const bool is_solid =
        touches(map, probe_at(pogo_rect_center(cell_area(map, cell))), POGO_SHAPE_SOLID);
    map->numbers[cell] = is_solid ? -1 : number;
    map->stack[top] = cell;
    return top + !is_solid;
}

static bool has_footing(const spaces *map, int32_t cell) {
    const pogo_rect area = cell_area(map, cell);
    const pogo_rect below = {area.x + 0.5f - PROBE, area.y + 0.5f + PROBE, 2 * PROBE, 1};
    return touches(map, below, POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY);
}

// Numbers the space that `first` is in. Returns how many of its cells have ground under them.
static int32_t flood(const spaces *map, int32_t first, int32_t number) {
    const int32_t width = map->bounds.width;
    int32_t footing = 0;
    for (int32_t top = visit(map, first, number, 0); top > 0;) {
        const int32_t cell = map->stack[--top];
        footing += has_footing(map, cell);
        top = cell % width > 0 ? visit(map, cell - 1, number, top) : top;
        top = cell % width < width - 1 ? visit(map, cell + 1, number, top) : top;
        top = cell >= width ? visit(map, cell - width, number, top) : top;
        top = cell / width < map->bounds.height - 1 ? visit(map, cell + width, number, top) : top;
    }
    return footing;
}

static const pogo_thing *find_exit(const pogo_platformer *platformer) {
    const pogo_thing *things = platformer->things.items;
    for (size_t i = 0; i < platformer->things.count; i++) {
        if (things[i].role == POGO_ROLE_EXIT) {
            return &things[i];
        }
    }
    return NULL;
}

// The one with the most ground. Starting in the exit's own would hide a wall across the level.
static int32_t find_main_space(const spaces *map) {
    int32_t best = 0;
    int32_t most = 0;
    for (int32_t cell = 0; cell < map->bounds.width * map->bounds.height; cell++) {
        const int32_t footing = flood(map, cell, cell + 1);
        best = footing > most ? cell + 1 : best;
        most = footing > most ? footing : most;
    }
    return best;
}

static bool is_safe_footing(const spaces *map, int32_t cell) {
    const pogo_rect area = cell_area(map, cell);
    const pogo_rect landing = {area.x, area.y, 1, 1 + HEAD_ROOM};
    return has_footing(map, cell) && !touches(map, landing, POGO_SHAPE_HAZARD) &&
           fits_in(map->builder, area);
}

// The first place to stand from one end of the level, and of those the lowest or the leftmost. The
// very end is tried last, since it is often the top of a wall.
static bool find_footing(const spaces *map, int32_t space, bool is_backward, pogo_rect *area) {
    const int32_t width = map->bounds.width;
    const int32_t height = map->bounds.height;
    const bool is_tall = height > width;
    for (int32_t i = 0; i < width * height; i++) {
        int32_t x = is_tall ? i % width : i / height;
        int32_t y = height - 1 - (is_tall ? i / width : i % height);
        x = is_tall ? x : (x + 1) % width;
        x = is_backward && !is_tall ? width - 1 - x : x;
        y = is_backward && is_tall ? height - 1 - y : y;
        if (map->numbers[y * width + x] == space && is_safe_footing(map, y * width + x)) {
            *area = cell_area(map, y * width + x);
            return true;
        }
    }
    return false;
}

// Levels run rightward or upward, unless the exit is where they would then begin.
static void choose_footing(pogo__builder *builder, const spaces *map) {
    const int32_t space = find_main_space(map);
    pogo_rect ends[2];
    if (space == 0 || !find_footing(map, space, false, &ends[0]) ||
        !find_footing(map, space, true, &ends[1])) {
        return;
    }
    const pogo_thing *exit = find_exit(builder->platformer);
    const pogo_vec2 goal = exit ? pogo_rect_center(exit->area) : (pogo_vec2){0};
    const bool is_backward = exit && pogo_vec2_distance(goal, pogo_rect_center(ends[1])) >
                                         2 * pogo_vec2_distance(goal, pogo_rect_center(ends[0]));
    take(builder, (pogo__part){.area = ends[is_backward]}, NULL, NO_READING,
         "a first place to stand");
}

bool pogo__start_guess_place(pogo__builder *builder) {
    const pogo_irect bounds = builder->terrain.bounds;
    const size_t count = (size_t)bounds.width * (size_t)bounds.height;
    if (!needs_start(builder) || count > MAX_CELLS_SEARCHED) {
        return true;
    }
    const spaces map = {builder, bounds, pogo__allocate(count, sizeof(int32_t), builder->error),
                        pogo__allocate(count + 1, sizeof(int32_t), builder->error)};
    const bool has_room = map.numbers && map.stack;
    if (has_room) {
        choose_footing(builder, &map);
    }
    free(map.numbers);
    free(map.stack);
    return has_room;
}
