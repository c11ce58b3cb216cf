// Works out ahead of time what lets a layer be drawn at the cost of only what is in view.
#include "gfx/level_art.h"

#include <math.h>

enum {
    PLACE_PIXELS = 16, // items closer than this count as in one place
    PLACE_BITS = 24,   // for each axis
    NUMBER_BITS = 16,
    MARKS_PER_WORD = 64,
    LEAVES_PER_BLOCK = ITEMS_PER_BLOCK / ITEMS_PER_LEAF,
};

pogo_rect pogo__object_picture(const pogo_level_art *art, const pogo_object *object) {
    const pogo_tile *tile = art->tiles[object->tile->index];
    if (tile == object->tile) {
        return object->picture;
    }
    const pogo_vec2 size = object->size;
    const pogo_rect box = {-object->pivot.x * size.x, -object->pivot.y * size.y, size.x, size.y};
    return pogo__tile_fit(tile, box);
}

pogo_rect pogo__cell_picture(const pogo_level_art *art, const pogo_layer *layer,
                             const pogo_cell *cell) {
    pogo_rect box = pogo__tile_box(layer, art->tiles[cell->tile->index], cell->flip);
    box.x += (float)cell->x * (float)layer->cell_width + cell->offset.x;
    box.y += (float)cell->y * (float)layer->cell_height + cell->offset.y;
    return box;
}

static pogo_rect reach_of(const pogo_level_art *art, const pogo_layer *layer) {
    pogo_rect reach = {0, 0, (float)layer->cell_width, (float)layer->cell_height};
    pogo_cell_walk walk = pogo_layer_walk_tiles(layer, layer->extent);
    const pogo_tileset *plain = NULL; // one whose tiles are known to take the same square
    for (pogo_cell cell; pogo_cell_walk_next(&walk, &cell);) {
        const pogo_tileset *tileset = cell.tile->tileset;
        if (tileset == plain) {
            continue;
        }
        reach =
            pogo_rect_union(reach, pogo__tile_box(layer, art->tiles[cell.tile->index], cell.flip));
        if (tileset->image && cell.tile->image && tileset->tile_width == tileset->tile_height &&
            layer->cell_width == layer->cell_height) {
            plain = tileset;
        }
    }
    return reach;
}

static int compare_heights(const void *left, const void *right) {
    const pogo_object *a = *(const pogo_object *const *)left;
    const pogo_object *b = *(const pogo_object *const *)right;
    if (a->position.y != b->position.y) {
        return a->position.y < b->position.y ? -1 : 1;
    }
    return (a > b) - (a < b);
}

static void list_objects(pogo__layer_art *art, const pogo_layer *layer) {
    for (int32_t i = 0; i < layer->object_count; i++) {
        if (layer->objects[i].tile && layer->objects[i].visible) {
            art->items[art->item_count++] = &layer->objects[i];
        }
    }
    if (layer->sorts_by_y) {
        qsort(art->items, art->item_count, sizeof(void *), compare_heights);
    }
}

// A placed tile's word has its place in the order of placing.
static void list_placed_tiles(pogo__layer_art *art, const pogo__cells *tiles) {
    const pogo__run *runs = tiles->runs.items;
    art->item_count = tiles->runs.count;
    for (size_t i = 0; i < art->item_count; i++) {
        art->items[runs[i].first] = &runs[i];
    }
}

static pogo_rect bounds_of_item(const pogo_level_art *art, const pogo_layer *layer,
                                const void *item) {
    if (layer->kind == POGO_LAYER_OBJECTS) {
        const pogo_object *object = item;
        return pogo_rect_move(pogo__object_box_bounds(object, pogo__object_picture(art, object)),
                              pogo_vec2_scale(layer->offset, -1));
    }
    const pogo__run *run = item;
    const pogo_cell cell = pogo__cells_read(&pogo__layer_inside(layer)->tiles, run, run->first);
    return pogo__cell_picture(art, layer, &cell);
}

static uint64_t place_along(float pixel) {
    const float half = 1 << (PLACE_BITS - 1);
    return (uint64_t)(fminf(fmaxf(pixel / PLACE_PIXELS, -half), half - 1) + half);
}

// A point's distance along the Z-order curve, which mostly keeps near points near.
static uint64_t place_of(pogo_vec2 point) {
    const uint64_t x = place_along(point.x);
    const uint64_t y = place_along(point.y);
    uint64_t place = 0;
    for (int32_t bit = PLACE_BITS - 1; bit >= 0; bit--) {
        place = place << 2 | (y >> bit & 1) << 1 | (x >> bit & 1);
    }
    return place;
}

static int compare_keys(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static size_t block_size(const pogo__layer_art *art, size_t first) {
    const size_t left = art->item_count - first;
    return left < ITEMS_PER_BLOCK ? left : ITEMS_PER_BLOCK;
}

static bool list_by_place(pogo_level_art *whole, pogo__layer_art *art, const pogo_layer *layer,
                          pogo_error *error) {
    art->by_place =
        pogo__arena_allocate(&whole->arena, art->item_count, sizeof *art->by_place, error);
    uint64_t *keys = art->by_place ? pogo__allocate(block_size(art, 0), sizeof *keys, error) : NULL;
    if (!keys) {
        return false;
    }
    for (size_t first = 0; first < art->item_count; first += ITEMS_PER_BLOCK) {
        const size_t count = block_size(art, first);
        for (size_t i = 0; i < count; i++) {
            const pogo_rect bounds = bounds_of_item(whole, layer, art->items[first + i]);
            keys[i] = place_of(pogo_rect_center(bounds)) << NUMBER_BITS | i;
        }
        qsort(keys, count, sizeof *keys, compare_keys);
        for (size_t i = 0; i < count; i++) {
            art->by_place[first + i] = (uint16_t)keys[i];
        }
    }
    free(keys);
    return true;
}

static bool grow_tree(pogo_level_art *whole, pogo__layer_art *art, const pogo_layer *layer,
                      pogo_error *error) {
    art->leaf_count = 1;
    while (art->leaf_count * ITEMS_PER_LEAF < art->item_count) {
        art->leaf_count *= 2;
    }
    art->tree = pogo__arena_allocate(&whole->arena, 2 * art->leaf_count, sizeof *art->tree, error);
    if (!art->tree) {
        return false;
    }
    for (size_t i = 0; i < art->item_count; i++) {
        pogo_rect *leaf = &art->tree[art->leaf_count + i / ITEMS_PER_LEAF];
        const void *item = art->items[i - i % ITEMS_PER_BLOCK + art->by_place[i]];
        *leaf = pogo_rect_union(*leaf, bounds_of_item(whole, layer, item));
    }
    for (size_t node = art->leaf_count - 1; node > 0; node--) {
        art->tree[node] = pogo_rect_union(art->tree[2 * node], art->tree[2 * node + 1]);
    }
    return true;
}

static bool index_layer(pogo_level_art *whole, pogo__layer_art *art, const pogo_layer *layer,
                        pogo_error *error) {
    const pogo__cells *tiles = &pogo__layer_inside(layer)->tiles;
    const bool has_objects = layer->kind == POGO_LAYER_OBJECTS;
    const size_t count = has_objects ? (size_t)layer->object_count : tiles->placements.count;
    if (count == 0) {
        art->reach = reach_of(whole, layer);
        return true;
    }
    art->items = pogo__arena_allocate(&whole->arena, count, sizeof(void *), error);
    if (!art->items) {
        return false;
    }
    if (has_objects) {
        list_objects(art, layer);
    } else {
        list_placed_tiles(art, tiles);
    }
    return list_by_place(whole, art, layer, error) && grow_tree(whole, art, layer, error);
}

bool pogo__level_art_index(pogo_level_art *art, pogo_error *error) {
    const pogo__array *layers = &art->level->file->layers;
    for (size_t i = 0; i < layers->count; i++) {
        if (!index_layer(art, &art->layers[i], pogo__pointer_at(layers, (int64_t)i), error)) {
            return false;
        }
    }
    return true;
}

// Sets the bit of each item under `node` whose leaf meets the view.
static void mark_in_view(const pogo__layer_art *art, size_t node, pogo_rect view, uint64_t *marks) {
    if (!pogo_rect_overlaps(art->tree[node], view)) {
        return;
    }
    if (node < art->leaf_count) {
        mark_in_view(art, 2 * node, view, marks);
        mark_in_view(art, 2 * node + 1, view, marks);
        return;
    }
    const size_t first = (node - art->leaf_count) * ITEMS_PER_LEAF;
    for (size_t i = first; i < first + ITEMS_PER_LEAF && i < art->item_count; i++) {
        marks[art->by_place[i] / MARKS_PER_WORD] |= UINT64_C(1)
                                                    << art->by_place[i] % MARKS_PER_WORD;
    }
}

void pogo__layer_art_visit(const pogo__layer_art *art, pogo_rect view,
                           void (*visit)(const void *item, void *user), void *user) {
    const size_t first_root =
        art->leaf_count > LEAVES_PER_BLOCK ? art->leaf_count / LEAVES_PER_BLOCK : 1;
    for (size_t first = 0; first < art->item_count; first += ITEMS_PER_BLOCK) {
        uint64_t marks[ITEMS_PER_BLOCK / MARKS_PER_WORD] = {0};
        mark_in_view(art, first_root + first / ITEMS_PER_BLOCK, view, marks);
        const size_t count = block_size(art, first);
        for (size_t start = 0; start < count; start += MARKS_PER_WORD) {
            size_t item = first + start;
            for (uint64_t word = marks[start / MARKS_PER_WORD]; word != 0; word >>= 1, item++) {
                if (word & 1) {
                    visit(art->items[item], user);
                }
            }
        }
    }
}
