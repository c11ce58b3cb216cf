// Asks what a box overlaps in a world.
#include "physics/visit.h"

typedef struct toucher {
    pogo_box box;
    uint32_t flags;
} toucher;

static inline void note_flags(void *user, const pogo__piece *piece) {
    toucher *touch = user;
    if (piece_overlaps(piece, touch->box)) {
        touch->flags |= piece->flags;
    }
}

// A caller's box, cut down to where the arithmetic is safe.
static pogo_box usable_part(pogo_box box) {
    return box_clamp(box, (pogo_box){-BEYOND_WORLD, -BEYOND_WORLD, BEYOND_WORLD, BEYOND_WORLD});
}

uint32_t pogo_world_touch(const pogo_world *world, pogo_box box, uint32_t mask) {
    toucher touch = {usable_part(box), 0};
    if (!box_is_empty(touch.box)) {
        visit_world(world, (pogo__visit){touch.box, public_flags(mask), NULL, &touch}, note_flags);
    }
    return touch.flags & public_flags(mask);
}

typedef struct finder {
    pogo_box box;
    pogo_collider *found;
    size_t capacity;
    size_t count;
} finder;

static void list_piece(void *user, const pogo__piece *piece) {
    finder *find = user;
    if (!piece_overlaps(piece, find->box)) {
        return;
    }
    if (find->count < find->capacity) {
        find->found[find->count] = pogo__piece_describe(piece);
    }
    find->count++;
}

size_t pogo_world_find(const pogo_world *world, pogo_box box, uint32_t mask, pogo_collider *found,
                       size_t capacity) {
    finder find = {usable_part(box), found, capacity, 0};
    if (!box_is_empty(find.box)) {
        visit_world(world, (pogo__visit){find.box, public_flags(mask), NULL, &find}, list_piece);
    }
    return find.count;
}
