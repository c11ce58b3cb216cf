// Builds the collision grid from a level's solid, one-way, ladder and hazard parts.
#include <math.h>
#include <string.h>

#include "platformer/builder.h"
#include "platformer/reading/outline.h"

// Spikes fill the half of their cell that is against a wall, less this much at each end.
#define SPIKE_INSET 0.125f

// A pool of lava stops short of its cell's top, so that walking along the bank is safe.
#define POOL_INSET 0.125f

#define DRAWING_FLAGS ((uint32_t)POGO_TERRAIN_BARE | (uint32_t)POGO_TERRAIN_SPIKES)

enum {
    MAX_CELL_KINDS = 1024, // they are searched one by one; further kinds stand free
    MAX_FREE_SHAPES = 1 << 20,
};

static const pogo_rect whole_cell = {0, 0, 1, 1};

bool pogo__terrain_begin(pogo__builder *builder) {
    const pogo_rect pixels = pogo_level_describe(builder->level)->bounds;
    const pogo_vec2 low = pogo__in_tiles(builder, (pogo_vec2){pixels.x, pixels.y});
    const pogo_vec2 high =
        pogo__in_tiles(builder, (pogo_vec2){pixels.x + pixels.width, pixels.y + pixels.height});
    const pogo_rect cells = {floorf(low.x), floorf(low.y), ceilf(high.x) - floorf(low.x),
                             ceilf(high.y) - floorf(low.y)};
    const bool is_near = low.x > -POGO_WORLD_LIMIT && low.y > -POGO_WORLD_LIMIT &&
                         high.x < POGO_WORLD_LIMIT && high.y < POGO_WORLD_LIMIT;
    if (!is_near || cells.width * cells.height > POGO_GRID_MAX_CELLS) {
        return pogo_error_set(builder->error, POGO_ERROR_LIMIT,
                              "it is too large to play: a level must lie within %d tiles of its "
                              "origin, and have at most %d cells",
                              POGO_WORLD_LIMIT, POGO_GRID_MAX_CELLS);
    }
    pogo__terrain *terrain = &builder->terrain;
    terrain->bounds = (pogo_irect){(int32_t)cells.x, (int32_t)cells.y, (int32_t)cells.width,
                                   (int32_t)cells.height};
    const size_t count = (size_t)terrain->bounds.width * (size_t)terrain->bounds.height;
    terrain->cells = pogo__allocate(count, sizeof *terrain->cells, builder->error);
    return terrain->cells != NULL;
}

void pogo__terrain_free(pogo__terrain *terrain) {
    free(terrain->cells);
    pogo__array_free(&terrain->tiles);
    pogo__array_free(&terrain->shapes);
    pogo__array_free(&terrain->pieces);
    pogo__array_free(&terrain->spikes);
}

// NULL outside the level.
static uint16_t *cell_at(const pogo__terrain *terrain, pogo_vec2 corner) {
    const pogo_irect all = terrain->bounds;
    const pogo_rect area = {(float)all.x, (float)all.y, (float)all.width, (float)all.height};
    if (!pogo_rect_contains(area, corner)) {
        return NULL;
    }
    const int32_t x = (int32_t)floorf(corner.x) - all.x;
    const int32_t y = (int32_t)floorf(corner.y) - all.y;
    return &terrain->cells[y * all.width + x];
}

static bool append(pogo__array *shapes, pogo_shape shape, pogo_error *error) {
    if (shapes->count == MAX_FREE_SHAPES) {
        return pogo_error_set(error, POGO_ERROR_LIMIT,
                              "it has over %d collision shapes that do not fit its grid",
                              MAX_FREE_SHAPES);
    }
    pogo_shape *added = pogo__array_add(shapes, 1, sizeof shape, error);
    if (added) {
        *added = shape;
    }
    return added != NULL;
}

// The index of a kind of cell, or their count if it is new.
static size_t find_kind(const pogo__terrain *terrain, const pogo_shape *kind) {
    const pogo_shape *kinds = terrain->tiles.items;
    size_t index = 0;
    while (index < terrain->tiles.count && memcmp(&kinds[index], kind, sizeof *kind) != 0) {
        index++;
    }
    return index;
}

static void hash_shape(pogo__builder *builder, pogo_shape shape) {
    shape.flags &= ~DRAWING_FLAGS;
    pogo__builder_hash(builder, &shape, sizeof shape);
}

bool pogo__terrain_place(pogo__terrain *terrain, pogo_vec2 corner, pogo_shape shape,
                         pogo_error *error) {
    const pogo_rect box = shape.box;
    const bool is_cell = corner.x == floorf(corner.x) && corner.y == floorf(corner.y);
    const bool fits =
        is_cell && box.x >= 0 && box.y >= 0 && box.x + box.width <= 1 && box.y + box.height <= 1;
    uint16_t *cell = fits ? cell_at(terrain, corner) : NULL;
    const size_t kind = cell ? find_kind(terrain, &shape) : 0;
    if (!cell || kind == MAX_CELL_KINDS || (*cell != 0 && *cell != kind + 1)) {
        shape.box = pogo_rect_move(box, corner);
        return append(&terrain->shapes, shape, error);
    }
    *cell = (uint16_t)(kind + 1);
    return kind < terrain->tiles.count || append(&terrain->tiles, shape, error);
}

static bool add_shape(pogo__builder *builder, pogo_vec2 corner, pogo_shape shape) {
    pogo_shape standing = shape;
    standing.box = pogo_rect_move(shape.box, corner);
    hash_shape(builder, standing);
    return pogo__terrain_place(&builder->terrain, corner, shape, builder->error);
}

static uint32_t flags_of(const pogo__part *part) {
    static const uint32_t by_role[] = {
        [POGO_ROLE_SOLID] = POGO_SHAPE_SOLID,
        [POGO_ROLE_ONE_WAY] = POGO_SHAPE_ONE_WAY,
        [POGO_ROLE_LADDER] = POGO_SHAPE_LADDER,
        [POGO_ROLE_HAZARD] = POGO_SHAPE_HAZARD,
    };
    return by_role[part->meaning.role] | (part->is_bare ? POGO_TERRAIN_BARE : 0) |
           (part->meaning.form == FORM_SPIKES ? POGO_TERRAIN_SPIKES : 0);
}

// The shape of a cell or tile that has none drawn for it.
static bool trace_plain(pogo__builder *builder, const pogo__part *part, pogo__placement placement) {
    pogo_vec2 corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    if (part->meaning.form == FORM_SLOPE_UP) {
        corners[0] = corners[3];
    } else if (part->meaning.form == FORM_SLOPE_DOWN) {
        corners[1] = corners[2];
    } else if (part->meaning.role == POGO_ROLE_HAZARD) {
        corners[0].y = corners[1].y = POOL_INSET;
        placement.flip = 0;
    }
    placement.size = (pogo_vec2){1, 1};
    return pogo__outline_polygon(&builder->terrain.pieces, corners, COUNT_OF(corners), &placement,
                                 builder->error);
}

// Fills the terrain's `pieces` with the part's shape, measured from the cell at `corner`.
static bool trace_part(pogo__builder *builder, const pogo__part *part, pogo_vec2 corner) {
    pogo__array *pieces = &builder->terrain.pieces;
    const pogo_object *object = part->object;
    const pogo_tile *tile = part->tile;
    const pogo_vec2 back = pogo_vec2_scale(corner, -1);
    pieces->count = 0;
    if (object && (!tile || object->rotation != 0)) {
        const pogo__placement pixels_to_tiles = {.size = builder->platformer->info.tile_size,
                                                 .area = pogo_rect_move(whole_cell, back)};
        return pogo__outline_object(pieces, object, &pixels_to_tiles, builder->error);
    }
    pogo__placement placement = {.flip = object ? object->flip : part->cell.flip,
                                 .area = pogo_rect_move(part->area, back)};
    if (!tile || tile->shape_count == 0 || tile->source.width == 0 || tile->source.height == 0) {
        return trace_plain(builder, part, placement);
    }
    placement.size = (pogo_vec2){(float)tile->source.width, (float)tile->source.height};
    for (int32_t i = 0; i < tile->shape_count; i++) {
        if (!pogo__outline_object(pieces, &tile->shapes[i], &placement, builder->error)) {
            return false;
        }
    }
    return true;
}

bool pogo__terrain_add(pogo__builder *builder, const pogo__part *part) {
    pogo__terrain *terrain = &builder->terrain;
    const uint32_t flags = flags_of(part);
    const pogo_vec2 corner = {floorf(part->area.x), floorf(part->area.y)};
    const bool has_shape = part->object || (part->tile && part->tile->shape_count > 0);
    if (part->meaning.form == FORM_SPIKES && !has_shape) {
        return append(&terrain->spikes, (pogo_shape){.flags = flags, .box = part->area},
                      builder->error);
    }
    if (!trace_part(builder, part, corner)) {
        return false;
    }
    pogo_shape *pieces = terrain->pieces.items;
    for (size_t i = 0; i < terrain->pieces.count; i++) {
        pieces[i].flags = flags;
        terrain->has_ground |= (flags & (POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY)) != 0;
        if (!add_shape(builder, corner, pieces[i])) {
            return false;
        }
    }
    return true;
}

static bool is_solid_at(const pogo__terrain *terrain, pogo_vec2 point) {
    const uint16_t *cell = cell_at(terrain, point);
    const pogo_shape *kinds = terrain->tiles.items;
    return cell && *cell != 0 && kinds[*cell - 1].flags & (POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY);
}

// The part of their own area that spikes fill. They grow from the floor, unless there is none and
// there is a ceiling or a wall.
static pogo_rect spikes_within(const pogo__builder *builder, pogo_rect area) {
    const pogo__terrain *terrain = &builder->terrain;
    static const float length = 1 - 2 * SPIKE_INSET;
    const struct {
        pogo_vec2 toward_root;
        pogo_rect filled;
    } ways[] = {
        {{0, 1}, {SPIKE_INSET, 0.5f, length, 0.5f}},
        {{0, -1}, {SPIKE_INSET, 0, length, 0.5f}},
        {{-1, 0}, {0, SPIKE_INSET, 0.5f, length}},
        {{1, 0}, {0.5f, SPIKE_INSET, 0.5f, length}},
    };
    // Those in the lowest row line a pit, and not its sides.
    const bool lines_pit =
        pogo__conventions_row(builder->options->conventions)->has_pit_spikes &&
        pogo_rect_center(area).y + 1 >= (float)(terrain->bounds.y + terrain->bounds.height);
    for (size_t i = 0; i < COUNT_OF(ways) && !(lines_pit && ways[i].toward_root.y == 0); i++) {
        if (is_solid_at(terrain, pogo_vec2_add(pogo_rect_center(area), ways[i].toward_root))) {
            return ways[i].filled;
        }
    }
    return ways[0].filled;
}

static bool add_spikes(pogo__builder *builder, pogo_shape spikes) {
    const pogo_rect area = spikes.box;
    const pogo_rect part = spikes_within(builder, area);
    const pogo_vec2 corner = {floorf(area.x), floorf(area.y)};
    spikes.box = (pogo_rect){area.x - corner.x + part.x * area.width,
                             area.y - corner.y + part.y * area.height, part.width * area.width,
                             part.height * area.height};
    return add_shape(builder, corner, spikes);
}

pogo_grid *pogo__terrain_make_grid(const pogo__terrain *terrain, uint32_t walls,
                                   pogo_error *error) {
    const pogo_grid_layout grid = {
        .bounds = terrain->bounds,
        .cells = terrain->cells,
        .tiles = terrain->tiles.items,
        .tile_count = terrain->tiles.count,
        .shapes = terrain->shapes.items,
        .shape_count = terrain->shapes.count,
        .walls = walls,
    };
    return pogo_grid_create(&grid, error);
}

bool pogo__terrain_finish(pogo__builder *builder) {
    pogo__terrain *terrain = &builder->terrain;
    const pogo_shape *spikes = terrain->spikes.items;
    for (size_t i = 0; i < terrain->spikes.count; i++) {
        if (!add_spikes(builder, spikes[i])) {
            return false;
        }
    }
    pogo__builder_hash(builder, &terrain->bounds, sizeof terrain->bounds);
    pogo_platformer *platformer = builder->platformer;
    platformer->grid =
        pogo__terrain_make_grid(terrain, POGO_SIDE_LEFT | POGO_SIDE_RIGHT, builder->error);
    platformer->bottom = (terrain->bounds.y + terrain->bounds.height) * POGO_FIXED_ONE;
    return platformer->grid != NULL;
}
