// Finds the things near the hero, so that a tick costs the same in a level of any size.
#include "platformer/platformer.h"

enum {
    SQUARE_BITS = POGO_FIXED_BITS + 2, // four tiles a side
    BRISK_SPEED = POGO_FIXED_ONE,      // a tile a tick; anything faster looks at every thing
    MAX_ENTRIES = 1 << 24,
};

static int32_t square_along(pogo_fixed place, int32_t first, int32_t count) {
    const int32_t square = (place >> SQUARE_BITS) - first;
    if (square < 0) {
        return 0;
    }
    return square < count ? square : count - 1;
}

// The squares that a box lies in, as a box of indices that holds its far edges.
static pogo_box squares_of(const pogo__nearby *nearby, pogo_box box) {
    const pogo_irect all = nearby->squares;
    return (pogo_box){
        square_along(box.left, all.x, all.width), square_along(box.top, all.y, all.height),
        square_along(box.right, all.x, all.width), square_along(box.bottom, all.y, all.height)};
}

static size_t square_count(const pogo__nearby *nearby) {
    return (size_t)nearby->squares.width * (size_t)nearby->squares.height;
}

// The most that one tick can add to a brisk hero's move: a jump, a dash or a push from a platform.
pogo_fixed pogo__tick_reach(const pogo_controller *controller) {
    const pogo_controller_settings *hero = pogo_controller_describe(controller);
    const float jump = 2 * hero->jump_height / hero->time_to_apex * POGO_TICK_SECONDS;
    const float run = (hero->run_speed + hero->wall_jump_speed) * POGO_TICK_SECONDS;
    const float dash = hero->dash ? hero->dash_distance : 0;
    return 2 * BRISK_SPEED + pogo_fixed_from_tiles(jump + run + dash);
}

typedef struct indexing {
    pogo__nearby *nearby;
    const pogo_platformer *platformer;
    pogo__thing_filter *is_wanted;
} indexing;

// The squares in which the hero's top left corner is when he is near a thing. None if it is not
// wanted.
static pogo_box squares_near(const indexing *job, size_t index) {
    const pogo_thing *thing = (const pogo_thing *)job->platformer->things.items + index;
    if (job->is_wanted && !job->is_wanted(job->platformer, thing)) {
        return (pogo_box){0, 0, -1, -1};
    }
    pogo_box reach = pogo__box_grow(pogo__rules_of(thing)->range, job->nearby->margin);
    reach.left -= pogo_fixed_from_tiles(job->nearby->size.x);
    reach.top -= pogo_fixed_from_tiles(job->nearby->size.y);
    return squares_of(job->nearby, reach);
}

// An upper bound, since the list of all may leave some out.
static size_t count_entries(const indexing *job) {
    size_t count = job->platformer->things.count;
    for (size_t i = 0; i < job->platformer->things.count && count <= MAX_ENTRIES; i++) {
        const pogo_box near = squares_near(job, i);
        count += (size_t)(near.right - near.left + 1) * (size_t)(near.bottom - near.top + 1);
    }
    return count;
}

// With no list yet, counts the square's things. Otherwise fills the square from its end.
static void enter(pogo__nearby *nearby, size_t square, size_t index) {
    if (nearby->things) {
        nearby->things[--nearby->starts[square]] = (int32_t)index;
    } else {
        nearby->starts[square]++;
    }
}

static void enter_things(const indexing *job) {
    pogo__nearby *nearby = job->nearby;
    for (size_t i = job->platformer->things.count; i-- > 0;) {
        const pogo_box near = squares_near(job, i);
        for (int32_t y = near.top; y <= near.bottom; y++) {
            for (int32_t x = near.left; x <= near.right; x++) {
                enter(nearby, (size_t)y * (size_t)nearby->squares.width + (size_t)x, i);
            }
        }
        if (near.right >= near.left) {
            enter(nearby, square_count(nearby), i);
        }
    }
}

bool pogo__nearby_build(pogo__nearby *nearby, const pogo_platformer *platformer, pogo_fixed margin,
                        pogo__thing_filter *is_wanted, pogo_error *error) {
    const indexing job = {nearby, platformer, is_wanted};
    const pogo_irect cells = pogo_grid_bounds(platformer->grid);
    const int32_t shift = SQUARE_BITS - POGO_FIXED_BITS;
    nearby->squares = (pogo_irect){cells.x >> shift, cells.y >> shift, (cells.width >> shift) + 2,
                                   (cells.height >> shift) + 2};
    nearby->size = platformer->game->largest_hero;
    nearby->margin = margin;
    const size_t entries = count_entries(&job);
    if (entries > MAX_ENTRIES) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "it has too many large objects");
    }
    const size_t lists = square_count(nearby) + 1;
    nearby->starts = pogo__allocate(lists + 1, sizeof *nearby->starts, error);
    if (!nearby->starts) {
        return false;
    }
    enter_things(&job);
    for (size_t i = 1; i <= lists; i++) {
        nearby->starts[i] += nearby->starts[i - 1];
    }
    nearby->things = pogo__allocate(entries, sizeof *nearby->things, error);
    if (nearby->things) {
        enter_things(&job);
    }
    return nearby->things != NULL;
}

void pogo__nearby_free(pogo__nearby *nearby) {
    free(nearby->starts);
    free(nearby->things);
}

static pogo__thing_list list_at(const pogo__nearby *nearby, size_t square) {
    const uint32_t start = nearby->starts[square];
    return (pogo__thing_list){nearby->things + start, nearby->starts[square + 1] - start};
}

static pogo__thing_list list_for_corner(const pogo__nearby *nearby, pogo_box box) {
    const pogo_irect all = nearby->squares;
    return list_at(nearby, (size_t)(square_along(box.top, all.y, all.height) * all.width) +
                               (size_t)square_along(box.left, all.x, all.width));
}

pogo__thing_list pogo__nearby_all(const pogo__nearby *nearby) {
    return list_at(nearby, square_count(nearby));
}

pogo__thing_list pogo__nearby_find(const pogo__nearby *nearby, const pogo_body *body) {
    const bool is_brisk =
        abs(body->velocity_x) <= BRISK_SPEED && abs(body->velocity_y) <= BRISK_SPEED;
    return is_brisk ? list_for_corner(nearby, body->box) : pogo__nearby_all(nearby);
}

pogo__thing_list pogo__nearby_find_box(const pogo__nearby *nearby, pogo_box box) {
    const bool is_small = (int64_t)box.right - box.left <= nearby->margin &&
                          (int64_t)box.bottom - box.top <= nearby->margin;
    return is_small ? list_for_corner(nearby, box) : pogo__nearby_all(nearby);
}
