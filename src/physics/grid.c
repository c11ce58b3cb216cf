// Checks a layout and builds a grid from it.
#include "physics/grid.h"

#include "core/memory.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>

static const pogo_box WHOLE_TILE = {0, 0, POGO_FIXED_ONE, POGO_FIXED_ONE};

static bool fits_world(int32_t start, int32_t length) {
    return start >= -POGO_WORLD_LIMIT && (int64_t)start + length <= POGO_WORLD_LIMIT;
}

static bool check_bounds(pogo_irect bounds, pogo_error *error) {
    if (bounds.width < 0 || bounds.height < 0) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "a grid's size cannot be negative");
    }
    if (!fits_world(bounds.x, bounds.width) || !fits_world(bounds.y, bounds.height) ||
        (int64_t)bounds.width * bounds.height > POGO_GRID_MAX_CELLS) {
        return pogo_error_set(error, POGO_ERROR_LIMIT,
                              "a grid of %" PRId32 " by %" PRId32 " tiles at %" PRId32 ",%" PRId32
                              " is too large: the limits are %d cells, and %d tiles from 0,0",
                              bounds.width, bounds.height, bounds.x, bounds.y, POGO_GRID_MAX_CELLS,
                              POGO_WORLD_LIMIT);
    }
    return true;
}

static bool check_shapes(const pogo_shape *shapes, size_t count, const char *kind,
                         pogo_error *error) {
    if (count > POGO_GRID_MAX_CELLS) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "a grid cannot have %zu %ss", count, kind);
    }
    for (size_t i = 0; i < count; i++) {
        const pogo_shape *shape = &shapes[i];
        const double sum = (double)shape->box.x + shape->box.y + shape->box.width +
                           shape->box.height + shape->left_height + shape->right_height;
        if (!isfinite(sum)) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "%s %zu has a number that is not finite", kind, i);
        }
        if ((uint32_t)shape->slope > POGO_SLOPE_CEILING) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s %zu has an unknown slope", kind,
                                  i);
        }
    }
    return true;
}

static pogo__piece make_tile(pogo_shape shape, size_t index) {
    const pogo_rect whole = {0, 0, 1, 1};
    const pogo_rect box = shape.box;
    const bool unset = box.x == 0 && box.y == 0 && box.width == 0 && box.height == 0;
    shape.box = unset ? whole : pogo_rect_intersection(box, whole);
    pogo__piece piece = pogo__piece_from_shape(&shape);
    piece.source = POGO_SOURCE_TILE;
    piece.index = (int32_t)index;
    return piece;
}

static uint32_t blocker_of(const pogo__piece *tile) {
    if ((tile->flags & POGO_SHAPE_SOLID) && tile->slope == POGO_SLOPE_NONE &&
        box_contains(tile->box, WHOLE_TILE)) {
        return BLOCKER_FULL;
    }
    return tile->flags & PIECE_FLOORS ? BLOCKER_UNEVEN : 0;
}

static void add_blocker(pogo_grid *grid, size_t cell, uint32_t blocker) {
    const size_t bit = cell * BLOCKER_BITS;
    grid->blockers[bit / CHAR_BIT] |= (uint8_t)(blocker << bit % CHAR_BIT);
}

static bool fill_cells(pogo_grid *grid, const pogo_grid_layout *layout, pogo_error *error) {
    const size_t count = (size_t)layout->bounds.width * (size_t)layout->bounds.height;
    grid->cells = pogo__allocate(count, sizeof *grid->cells, error);
    grid->summaries = pogo__allocate(count, sizeof *grid->summaries, error);
    grid->blockers = pogo__allocate(count * BLOCKER_BITS / CHAR_BIT + sizeof(uint32_t), 1, error);
    grid->tiles = pogo__allocate(layout->tile_count, sizeof *grid->tiles, error);
    if (!grid->cells || !grid->summaries || !grid->blockers || !grid->tiles) {
        return false;
    }
    for (size_t i = 0; i < layout->tile_count; i++) {
        grid->tiles[i] = make_tile(layout->tiles[i], i);
    }
    for (size_t i = 0; layout->cells && i < count; i++) {
        const uint16_t kind = layout->cells[i];
        if (kind > layout->tile_count) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "cell %zu is %d, but there are only %zu kinds of tile", i, kind,
                                  layout->tile_count);
        }
        if (kind != 0) {
            grid->cells[i] = kind;
            grid->summaries[i] = summarize_flags(grid->tiles[kind - 1].flags);
            add_blocker(grid, i, blocker_of(&grid->tiles[kind - 1]));
        }
    }
    return true;
}

static void raise_walls(pogo_grid *grid, uint32_t sides) {
    const pogo_box box = grid->box;
    const pogo_box beyond[SIDE_COUNT] = {
        {-BEYOND_WORLD, -BEYOND_WORLD, box.left, BEYOND_WORLD},
        {box.right, -BEYOND_WORLD, BEYOND_WORLD, BEYOND_WORLD},
        {-BEYOND_WORLD, -BEYOND_WORLD, BEYOND_WORLD, box.top},
        {-BEYOND_WORLD, box.bottom, BEYOND_WORLD, BEYOND_WORLD},
    };
    for (int32_t i = 0; i < SIDE_COUNT; i++) {
        grid->walls[i] = (pogo__piece){
            .box = beyond[i],
            .flags = sides >> i & 1 ? POGO_SHAPE_SOLID : 0,
            .source = POGO_SOURCE_WALL,
            .index = 1 << i,
        };
    }
}

static bool ladder_ends_at(const pogo_grid *grid, pogo_box rung) {
    const pogo_world world = {.grid = grid};
    const pogo_box above = {rung.left, rung.top - 1, rung.right, rung.top};
    return !pogo_world_touch(&world, above, POGO_SHAPE_LADDER);
}

static void mark_ladder_tops(pogo_grid *grid) {
    const pogo_box cells = box_cells(grid->box);
    for (int32_t y = cells.top; y <= cells.bottom; y++) {
        for (int32_t x = cells.left; x <= cells.right; x++) {
            const size_t cell = grid_cell_at(grid, x, y);
            if ((grid->summaries[cell] & POGO_SHAPE_LADDER) &&
                ladder_ends_at(grid, grid_tile_at(grid, x, y).box)) {
                grid->summaries[cell] |= PIECE_LADDER_TOP;
                add_blocker(grid, cell, BLOCKER_UNEVEN);
            }
        }
    }
    for (size_t i = 0; i < grid->shapes.count; i++) {
        pogo__piece *piece = &grid->shapes.pieces[i];
        if ((piece->flags & POGO_SHAPE_LADDER) && ladder_ends_at(grid, piece->box)) {
            piece->flags |= PIECE_LADDER_TOP;
            grid->shapes.flags |= PIECE_LADDER_TOP;
        }
    }
}

// Keeps the quick move for whole tiles out of the cells that a blocking shape is in.
static void mark_cells_under(pogo_grid *grid, const pogo__piece *piece) {
    const pogo_box covered = box_clamp(piece->box, grid->box);
    if (!(piece->flags & PIECE_FLOORS) || box_is_empty(covered)) {
        return;
    }
    const pogo_box cells = box_cells(covered);
    for (int32_t y = cells.top; y <= cells.bottom; y++) {
        for (int32_t x = cells.left; x <= cells.right; x++) {
            add_blocker(grid, grid_cell_at(grid, x, y), BLOCKER_UNEVEN);
        }
    }
}

pogo_grid *pogo_grid_create(const pogo_grid_layout *layout, pogo_error *error) {
    const pogo_irect bounds = layout->bounds;
    if (!check_bounds(bounds, error) ||
        !check_shapes(layout->tiles, layout->tile_count, "tile", error) ||
        !check_shapes(layout->shapes, layout->shape_count, "shape", error)) {
        return NULL;
    }
    pogo_grid *grid = pogo__allocate(1, sizeof *grid, error);
    if (!grid) {
        return NULL;
    }
    grid->bounds = bounds;
    grid->box = pogo_box_from_rect(
        (pogo_rect){(float)bounds.x, (float)bounds.y, (float)bounds.width, (float)bounds.height});
    if (!fill_cells(grid, layout, error) ||
        !pogo__shape_index_build(&grid->shapes, layout, error)) {
        pogo_grid_free(grid);
        return NULL;
    }
    raise_walls(grid, layout->walls);
    mark_ladder_tops(grid);
    for (size_t i = 0; i < grid->shapes.count; i++) {
        mark_cells_under(grid, &grid->shapes.pieces[i]);
    }
    return grid;
}

void pogo_grid_free(pogo_grid *grid) {
    if (!grid) {
        return;
    }
    free(grid->cells);
    free(grid->summaries);
    free(grid->blockers);
    free(grid->tiles);
    pogo__shape_index_free(&grid->shapes);
    free(grid);
}

pogo_irect pogo_grid_bounds(const pogo_grid *grid) {
    return grid->bounds;
}
