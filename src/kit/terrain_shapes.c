// Draws the built-in terrain that is not whole tiles: slopes and other shapes, a column of pixels
// at a time, and one-way platforms, ladders, spikes and lava.
#include <math.h>

#include "kit/terrain.h"

enum {
    TURF_DEPTH = 13,
    UNDERSIDE_DEPTH = 4,
    SIDE_WIDTH = 4,
    LAVA_PIXELS_A_SECOND = 6,
};

// From `start` up to, but not including, `end`.
typedef struct span {
    int32_t start;
    int32_t end;
} span;

static int32_t to_pixel(float tiles) {
    return (int32_t)pogo_round(tiles * ART_TILE);
}

static span overlap(span a, span b) {
    return (span){a.start > b.start ? a.start : b.start, a.end < b.end ? a.end : b.end};
}

static span within_cell(span whole, int32_t cell_start) {
    return overlap(whole, (span){cell_start, cell_start + ART_TILE});
}

static bool holds(span whole, int32_t pixel) {
    return pixel >= whole.start && pixel < whole.end;
}

// Where a pixel is in its tile.
static int32_t wrap(int32_t pixel) {
    return (pixel % ART_TILE + ART_TILE) % ART_TILE;
}

static span extent_of(const pogo_collider *collider, bool is_across) {
    float low = INFINITY;
    float high = -INFINITY;
    for (int32_t i = 0; i < collider->corner_count; i++) {
        const float along = is_across ? collider->corners[i].x : collider->corners[i].y;
        low = fminf(low, along);
        high = fmaxf(high, along);
    }
    return (span){to_pixel(low), to_pixel(high)};
}

// The rows that a collider fills in one column.
static span column_of(const pogo_collider *collider, int32_t x) {
    const float middle = ((float)x + 0.5f) / ART_TILE;
    float top = INFINITY;
    float bottom = -INFINITY;
    for (int32_t i = 0; i < collider->corner_count; i++) {
        const pogo_vec2 from = collider->corners[i];
        const pogo_vec2 to = collider->corners[(i + 1) % collider->corner_count];
        if ((from.x < middle) != (to.x < middle)) {
            const float y = pogo_lerp(from.y, to.y, (middle - from.x) / (to.x - from.x));
            top = fminf(top, y);
            bottom = fmaxf(bottom, y);
        }
    }
    return top <= bottom ? (span){to_pixel(top), to_pixel(bottom)} : (span){0, 0};
}

static bool is_solid(const pogo__cell_painter *painter, int32_t x, int32_t y) {
    return pogo__terrain_at(painter, x, y, POGO_SHAPE_SOLID) != 0;
}

// Draws part of the cell from the same part of a tile.
static void paint_area(const pogo__cell_painter *painter, int32_t tile, span across, span down) {
    const pogo_irect source = {wrap(across.start), wrap(down.start), across.end - across.start,
                               down.end - down.start};
    pogo__terrain_paint(painter, tile, source, across.start, down.start);
}

void pogo__paint_shaped_earth(const pogo__cell_painter *painter, const pogo_collider *collider) {
    const span across = within_cell(extent_of(collider, true), painter->x);
    for (int32_t x = across.start; x < across.end; x++) {
        const span down = within_cell(column_of(collider, x), painter->y);
        paint_area(painter, TILE_GROUND, (span){x, x + 1}, down);
    }
}

static void paint_side(const pogo__cell_painter *painter, const pogo_collider *collider,
                       pogo_side side) {
    const span across = extent_of(collider, true);
    const bool is_left = side == POGO_SIDE_LEFT;
    const int32_t edge = is_left ? across.start : across.end - 1;
    const int32_t width = overlap((span){0, SIDE_WIDTH}, (span){0, across.end - across.start}).end;
    const span down = within_cell(column_of(collider, edge), painter->y);
    if (!holds(within_cell(across, painter->x), edge) || down.end - down.start <= SIDE_WIDTH ||
        is_solid(painter, is_left ? edge - 1 : edge + 1, (down.start + down.end) / 2)) {
        return;
    }
    const pogo_irect source = {is_left ? 0 : ART_TILE - width, wrap(down.start), width,
                               down.end - down.start};
    pogo__terrain_paint(painter, TILE_GROUND + (int32_t)side, source,
                        is_left ? edge : edge + 1 - width, down.start);
}

// Each probe is a pixel clear of the edge, where rounding cannot put it on the wrong side.
static void paint_column_ends(const pogo__cell_painter *painter, int32_t x, span rows) {
    const span here = within_cell(rows, painter->y);
    if (here.end == rows.end && here.end > here.start && !is_solid(painter, x, rows.end + 1)) {
        const span shade = overlap(rows, (span){rows.end - UNDERSIDE_DEPTH, rows.end});
        const int32_t depth = shade.end - shade.start;
        pogo__terrain_paint(painter, TILE_UNDERSIDE,
                            (pogo_irect){wrap(x), ART_TILE - depth, 1, depth}, x, shade.start);
    }
    if (here.start == rows.start && here.end >= here.start &&
        !is_solid(painter, x, rows.start - 2)) {
        const bool goes_on = is_solid(painter, x, rows.end + 1);
        const int32_t room = goes_on ? TURF_DEPTH : rows.end - rows.start - 1;
        const pogo_irect source = {wrap(x), 0, 1, room < TURF_DEPTH ? room : TURF_DEPTH};
        pogo__terrain_paint(painter, TILE_TURF, source, x, rows.start);
    }
}

void pogo__paint_shaped_edges(const pogo__cell_painter *painter, const pogo_collider *collider) {
    const span across = within_cell(extent_of(collider, true), painter->x);
    paint_side(painter, collider, POGO_SIDE_LEFT);
    paint_side(painter, collider, POGO_SIDE_RIGHT);
    for (int32_t x = across.start; x < across.end; x++) {
        paint_column_ends(painter, x, column_of(collider, x));
    }
}

static bool has_plank(const pogo__cell_painter *painter, int32_t x, int32_t y) {
    return pogo__terrain_at(painter, x, y, POGO_SHAPE_ONE_WAY) != 0;
}

// The plank lies along the top. One that spans its cell on the level has brackets at free ends.
static void paint_plank(const pogo__cell_painter *painter, const pogo_collider *collider) {
    const span across = within_cell(extent_of(collider, true), painter->x);
    const span rows = {painter->y, painter->y + ART_TILE};
    const int32_t top = column_of(collider, across.start).start;
    if (across.end - across.start == ART_TILE && holds(rows, top) &&
        top == column_of(collider, across.end - 1).start) {
        const int32_t ends = (has_plank(painter, across.start - 1, top) ? 0 : POGO_SIDE_LEFT) |
                             (has_plank(painter, across.end, top) ? 0 : POGO_SIDE_RIGHT);
        pogo__terrain_paint(painter, TILE_PLANK + ends, (pogo_irect){0, 0, ART_TILE, ART_TILE},
                            across.start, top);
        return;
    }
    for (int32_t x = across.start; x < across.end; x++) {
        const int32_t y = column_of(collider, x).start;
        if (holds(rows, y) && !has_plank(painter, x, y - 1)) {
            pogo__terrain_paint(painter, TILE_PLANK, (pogo_irect){wrap(x), 0, 1, ART_TILE}, x, y);
        }
    }
}

// Rails are not cut at the edges of cells: a ladder off the grid is drawn from its own left side.
static void paint_ladder(const pogo__cell_painter *painter, span across, span down) {
    const span rows = within_cell(down, painter->y);
    const int32_t count = (across.end - across.start + ART_TILE / 2) / ART_TILE;
    const int32_t first = (across.start + across.end - (count > 0 ? count : 1) * ART_TILE) / 2;
    const int32_t x = painter->x + wrap(first + ART_TILE / 2 - painter->x) - ART_TILE / 2;
    if (holds(across, x + ART_TILE / 2)) {
        const bool is_top = !pogo__terrain_at(painter, x + ART_TILE / 2, rows.start - 1,
                                              POGO_SHAPE_LADDER | POGO_SHAPE_SOLID);
        pogo__terrain_paint(painter, is_top ? TILE_LADDER_TOP : TILE_LADDER,
                            (pogo_irect){0, wrap(rows.start), ART_TILE, rows.end - rows.start}, x,
                            rows.start);
    }
}

// They stand on the first of floor, ceiling, left wall and right wall that they touch.
static void paint_spikes(const pogo__cell_painter *painter, span across, span down) {
    const span columns = within_cell(across, painter->x);
    const span rows = within_cell(down, painter->y);
    const int32_t x = (columns.start + columns.end) / 2;
    const int32_t y = (rows.start + rows.end) / 2;
    const struct {
        int32_t root_x, root_y, left, top;
    } ways[] = {
        {x, down.end, painter->x, down.end - ART_TILE},
        {x, down.start - 1, painter->x, down.start},
        {across.start - 1, y, across.start, painter->y},
        {across.end, y, across.end - ART_TILE, painter->y},
    };
    size_t way = 0;
    while (way < COUNT_OF(ways) && !pogo__terrain_at(painter, ways[way].root_x, ways[way].root_y,
                                                     POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY)) {
        way++;
    }
    way %= COUNT_OF(ways);
    const bool is_upright = way < 2;
    const span along = is_upright ? columns : rows;
    const span depth = is_upright ? down : across;
    const bool is_deep = depth.end - depth.start > ART_TILE;
    if (along.end - along.start >= ART_TILE / 2) {
        pogo__terrain_paint(
            painter, TILE_SPIKES + (int32_t)way, (pogo_irect){0, 0, ART_TILE, ART_TILE},
            is_deep ? painter->x : ways[way].left, is_deep ? painter->y : ways[way].top);
    }
}

// A pool's cells stop short of their tops, so one with lava above it is drawn to the brim.
static void paint_lava(const pogo__cell_painter *painter, span across, span down) {
    const span columns = within_cell(across, painter->x);
    const bool is_deep = pogo__terrain_at(painter, (columns.start + columns.end) / 2,
                                          painter->y - 1, POGO_SHAPE_HAZARD);
    const span rows = within_cell((span){is_deep ? painter->y : down.start, down.end}, painter->y);
    const int32_t flow = (int32_t)fmodf(painter->moment->time * LAVA_PIXELS_A_SECOND, ART_TILE);
    for (int32_t x = columns.start; x < columns.end;) {
        const int32_t from = wrap(x + flow);
        const int32_t width = overlap((span){x, x + ART_TILE - from}, columns).end - x;
        pogo__terrain_paint(painter, is_deep ? TILE_LAVA : TILE_LAVA_TOP,
                            (pogo_irect){from, 0, width, rows.end - rows.start}, x, rows.start);
        x += width;
    }
}

void pogo__paint_fitting(const pogo__cell_painter *painter, const pogo_collider *collider) {
    const span across = extent_of(collider, true);
    const span down = extent_of(collider, false);
    if (collider->flags & POGO_SHAPE_LADDER) {
        paint_ladder(painter, across, down);
    } else if (collider->flags & POGO_SHAPE_ONE_WAY) {
        paint_plank(painter, collider);
    } else if (collider->flags & POGO_TERRAIN_SPIKES) {
        paint_spikes(painter, across, down);
    } else {
        paint_lava(painter, across, down);
    }
}
