// Where a level's tiles and objects lie.
#include "level/builder.h"
#include "level/level.h"

#include <math.h>

// The margin is only before the first tile: the last may touch the image's edge.
int32_t pogo__tileset_count_along(const pogo_tileset *tileset, int32_t image_side,
                                  int32_t tile_side) {
    const int32_t room = image_side - tileset->margin;
    return room < 0 ? 0 : (room + tileset->spacing) / (tile_side + tileset->spacing);
}

pogo_irect pogo__tileset_source(const pogo_tileset *tileset, int32_t id, int32_t image_width) {
    const int32_t columns = pogo__tileset_count_along(tileset, image_width, tileset->tile_width);
    // A row so far down is in no image, and its place might not fit the type.
    if (columns == 0 ||
        id / columns > LEVEL_MAX_CELL_SIDE / (tileset->tile_height + tileset->spacing)) {
        return (pogo_irect){0};
    }
    return (pogo_irect){tileset->margin + id % columns * (tileset->tile_width + tileset->spacing),
                        tileset->margin + id / columns * (tileset->tile_height + tileset->spacing),
                        tileset->tile_width, tileset->tile_height};
}

static pogo_vec2 natural_size(const pogo_tile *tile) {
    return pogo_vec2_make((float)tile->source.width, (float)tile->source.height);
}

pogo_rect pogo__tile_fit(const pogo_tile *tile, pogo_rect box) {
    const pogo_vec2 natural = natural_size(tile);
    if (natural.x <= 0 || natural.y <= 0) {
        return box;
    }
    pogo_vec2 scale = {box.width / natural.x, box.height / natural.y};
    if (tile->tileset->keeps_aspect) {
        scale.x = scale.y = fminf(scale.x, scale.y);
        const pogo_vec2 size = pogo_vec2_scale(natural, scale.x);
        box = pogo_rect_around(pogo_rect_center(box), size);
    }
    box.x += tile->tileset->offset.x * scale.x;
    box.y += tile->tileset->offset.y * scale.y;
    return box;
}

pogo_rect pogo__tile_box(const pogo_layer *layer, const pogo_tile *tile, uint32_t flip) {
    const pogo_vec2 cell = {(float)layer->cell_width, (float)layer->cell_height};
    const bool fills_cell = tile->tileset->fits_cell || !tile->image;
    const pogo_vec2 size = fills_cell ? cell : natural_size(tile);
    const pogo_rect box = pogo__tile_fit(tile, (pogo_rect){0, cell.y - size.y, size.x, size.y});
    if (!(flip & LEVEL_FLIP_DIAGONAL)) {
        return box;
    }
    // On its side, a tile still stands on its cell's bottom left corner.
    const float shift = (size.y - size.x) / 2;
    const pogo_vec2 center = pogo_vec2_add(pogo_rect_center(box), pogo_vec2_make(shift, shift));
    return pogo_rect_around(center, pogo_vec2_make(box.height, box.width));
}

pogo_rect pogo_layer_cell_bounds(const pogo_layer *layer, const pogo_cell *cell) {
    const pogo_rect whole = {0, 0, (float)layer->cell_width, (float)layer->cell_height};
    const pogo_rect box = cell->tile ? pogo__tile_box(layer, cell->tile, cell->flip) : whole;
    const pogo_vec2 corner = {(float)cell->x * whole.width, (float)cell->y * whole.height};
    return pogo_rect_move(box, pogo_vec2_add(pogo_vec2_add(corner, layer->offset), cell->offset));
}

pogo_vec2 pogo_object_to_level(const pogo_object *object, pogo_vec2 point) {
    const pogo_vec2 turned =
        object->rotation == 0 ? point : pogo_vec2_rotate(point, object->rotation);
    return pogo_vec2_add(object->position, turned);
}

static pogo_rect bounds_of_points(const pogo_object *object, const pogo_vec2 *points,
                                  int32_t count) {
    pogo_vec2 low = pogo_object_to_level(object, points[0]);
    pogo_vec2 high = low;
    for (int32_t i = 1; i < count; i++) {
        const pogo_vec2 point = pogo_object_to_level(object, points[i]);
        low = pogo_vec2_make(fminf(low.x, point.x), fminf(low.y, point.y));
        high = pogo_vec2_make(fmaxf(high.x, point.x), fmaxf(high.y, point.y));
    }
    return (pogo_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

pogo_rect pogo__object_box_bounds(const pogo_object *object, pogo_rect box) {
    const pogo_vec2 corners[] = {{box.x, box.y},
                                 {box.x + box.width, box.y},
                                 {box.x, box.y + box.height},
                                 {box.x + box.width, box.y + box.height}};
    return bounds_of_points(object, corners, COUNT_OF(corners));
}

static pogo_rect ellipse_bounds(const pogo_object *object, pogo_rect box) {
    const pogo_vec2 across = pogo_vec2_rotate(pogo_vec2_make(box.width, 0), object->rotation);
    const pogo_vec2 down = pogo_vec2_rotate(pogo_vec2_make(0, box.height), object->rotation);
    const pogo_vec2 size = {pogo_vec2_length(pogo_vec2_make(across.x, down.x)),
                            pogo_vec2_length(pogo_vec2_make(across.y, down.y))};
    return pogo_rect_around(pogo_object_to_level(object, pogo_rect_center(box)), size);
}

// A capsule is the line between the centres of its two ends, grown by their radius.
static pogo_rect capsule_bounds(const pogo_object *object, pogo_rect box) {
    const float radius = fminf(box.width, box.height) / 2;
    return pogo_rect_grow(pogo__object_box_bounds(object, pogo_rect_grow(box, -radius)), radius);
}

pogo_rect pogo_object_bounds(const pogo_object *object) {
    if (object->point_count > 0) {
        return bounds_of_points(object, object->points, object->point_count);
    }
    const pogo_rect box = {-object->pivot.x * object->size.x, -object->pivot.y * object->size.y,
                           object->size.x, object->size.y};
    if (object->shape == POGO_OBJECT_ELLIPSE) {
        return ellipse_bounds(object, box);
    }
    if (object->shape == POGO_OBJECT_CAPSULE) {
        return capsule_bounds(object, box);
    }
    return pogo__object_box_bounds(object, box);
}
