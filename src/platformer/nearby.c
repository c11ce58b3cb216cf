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
static pogo_fixed margin_of(const pogo_platformer *platformer) {
    const pogo_controller_settings *hero = pogo_controller_get_settings(platformer->controller);
    const float jump = 2 * hero->jump_height / hero->time_to_apex * POGO_TICK_SECONDS;
    const float run = (hero->run_speed + hero->wall_jump_speed) * POGO_TICK_SECONDS;
    const float dash = hero->dash ? hero->dash_distance : 0;
    return 2 * BRISK_SPEED + pogo_fixed_from_tiles(jump + run + dash);
}

// The squares in which the hero's top left corner is, when he could touch the actor.
static pogo_box squares_near(const pogo_platformer *platformer, const pogo__actor *actor) {
    const pogo_controller_settings *hero = pogo_controller_get_settings(platformer->controller);
    pogo_box reach = pogo__box_grow(actor->range, platformer->nearby.margin);
    reach.left -= pogo_fixed_from_tiles(hero->width);
    reach.top -= pogo_fixed_from_tiles(hero->height);
    return squares_of(&platformer->nearby, reach);
}

static size_t count_entries(const pogo_platformer *platformer) {
    const pogo__actor *actors = platformer->actors.items;
    size_t count = platformer->actors.count;
    for (size_t i = 0; i < platformer->actors.count && count <= MAX_ENTRIES; i++) {
        const pogo_box near = squares_near(platformer, &actors[i]);
        count += (size_t)(near.right - near.left + 1) * (size_t)(near.bottom - near.top + 1);
    }
    return count;
}

// With no list yet, counts each square's things. Otherwise fills each square from its end.
static void enter_things(pogo_platformer *platformer) {
    pogo__nearby *nearby = &platformer->nearby;
    const pogo__actor *actors = platformer->actors.items;
    for (int32_t i = (int32_t)platformer->actors.count - 1; i >= 0; i--) {
        const pogo_box near = squares_near(platformer, &actors[i]);
        for (int32_t y = near.top; y <= near.bottom; y++) {
            for (int32_t x = near.left; x <= near.right; x++) {
                uint32_t *start = &nearby->starts[y * nearby->squares.width + x];
                if (nearby->things) {
                    nearby->things[--*start] = i;
                } else {
                    ++*start;
                }
            }
        }
    }
}

bool pogo__nearby_build(pogo_platformer *platformer, pogo_error *error) {
    pogo__nearby *nearby = &platformer->nearby;
    const pogo_irect cells = pogo_grid_bounds(platformer->grid);
    const int32_t shift = SQUARE_BITS - POGO_FIXED_BITS;
    nearby->squares = (pogo_irect){cells.x >> shift, cells.y >> shift, (cells.width >> shift) + 2,
                                   (cells.height >> shift) + 2};
    nearby->margin = margin_of(platformer);
    const size_t entries = count_entries(platformer);
    if (entries > MAX_ENTRIES) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "it has too many large objects");
    }
    const size_t squares = square_count(nearby);
    nearby->starts = pogo__allocate(squares + 2, sizeof *nearby->starts, error);
    if (!nearby->starts) {
        return false;
    }
    enter_things(platformer);
    for (size_t i = 1; i <= squares; i++) {
        nearby->starts[i] += nearby->starts[i - 1];
    }
    nearby->things = pogo__allocate(entries, sizeof *nearby->things, error);
    if (!nearby->things) {
        return false;
    }
    enter_things(platformer);
    for (size_t i = 0; i < platformer->actors.count; i++) {
        nearby->things[nearby->starts[squares] + i] = (int32_t)i;
    }
    nearby->starts[squares + 1] = (uint32_t)entries;
    return true;
}

void pogo__nearby_free(pogo__nearby *nearby) {
    free(nearby->starts);
    free(nearby->things);
}

pogo__thing_list pogo__nearby_find(const pogo__nearby *nearby, const pogo_body *body) {
    size_t square = square_count(nearby);
    if (abs(body->velocity_x) <= BRISK_SPEED && abs(body->velocity_y) <= BRISK_SPEED) {
        const pogo_irect all = nearby->squares;
        square = (size_t)(square_along(body->box.top, all.y, all.height) * all.width) +
                 (size_t)square_along(body->box.left, all.x, all.width);
    }
    const uint32_t start = nearby->starts[square];
    return (pogo__thing_list){nearby->things + start, nearby->starts[square + 1] - start};
}
