// What bodies collide with in one tick, a grid and some moving solids, and questions to ask of it.
#ifndef POGO_WORLD_H
#define POGO_WORLD_H

#include <pogo/grid.h>

POGO_BEGIN_C

// A platform, crusher or door, as it is in one tick. Plain data.
typedef struct pogo_solid {
    pogo_box box;       // where it is at the end of the tick
    pogo_fixed moved_x; // how far it came in the tick
    pogo_fixed moved_y;
    uint32_t flags; // of pogo_shape_flag; with none it is absent, like an open door
} pogo_solid;

// Make one on the stack in each step. All zero is empty space.
typedef struct pogo_world {
    const pogo_grid *grid;    // may be NULL
    const pogo_solid *solids; // searched one by one, so with hundreds pass only those nearby
    size_t solid_count;
} pogo_world;

typedef enum pogo_source {
    POGO_SOURCE_NONE,
    POGO_SOURCE_TILE,  // `index` is into the grid's `tiles`, and the cell is given
    POGO_SOURCE_SHAPE, // `index` is into the grid's `shapes`
    POGO_SOURCE_SOLID, // `index` is into the world's `solids`
    POGO_SOURCE_WALL,  // `index` is the pogo_side of the grid
} pogo_source;

enum {
    POGO_COLLIDER_MAX_CORNERS = 5,
};

// One thing in a world.
typedef struct pogo_collider {
    pogo_source source;
    int32_t index;
    int32_t cell_x;
    int32_t cell_y;
    uint32_t flags; // of pogo_shape_flag
    int32_t corner_count;
    pogo_vec2 corners[POGO_COLLIDER_MAX_CORNERS]; // its convex outline, in tiles
} pogo_collider;

// Where something met a collider.
typedef struct pogo_hit {
    pogo_collider collider;
    pogo_vec2 point;  // on the collider's surface, in tiles
    pogo_vec2 normal; // a unit vector out of that surface; zero for a cast that began inside
    float fraction;   // how much of a cast's way was clear, from 0 to 1
} pogo_hit;

// Which of the flags in `mask` belong to something that overlaps `box`.
POGO_API uint32_t pogo_world_touch(const pogo_world *world, pogo_box box, uint32_t mask);

// Lists what overlaps `box` and has a flag in `mask`. Returns how many there are, of which the
// first `capacity` are written.
POGO_API size_t pogo_world_find(const pogo_world *world, pogo_box box, uint32_t mask,
                                pogo_collider *found, size_t capacity);

// Whether the line from `from` to `to` meets something with a flag in `mask`. `hit`, which may be
// NULL, gets the first. A collider that matches only as one-way is met only from above.
POGO_API bool pogo_world_cast_ray(const pogo_world *world, pogo_vec2 from, pogo_vec2 to,
                                  uint32_t mask, pogo_hit *hit);

// The same for `box` moved by `offset` tiles. Sliding along a surface does not meet it.
POGO_API bool pogo_world_cast_box(const pogo_world *world, pogo_box box, pogo_vec2 offset,
                                  uint32_t mask, pogo_hit *hit);

POGO_END_C

#endif
