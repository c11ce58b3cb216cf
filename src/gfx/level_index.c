// Works out ahead of time what lets a layer be drawn at the cost of only what is in view.
#include "gfx/level_art.h"

pogo_rect pogo__cell_picture(const pogo_layer *layer, const pogo_cell *cell) {
    pogo_rect box = pogo__tile_box(layer, cell->tile, cell->flip);
    box.x += (float)cell->x * (float)layer->cell_width + cell->offset.x;
    box.y += (float)cell->y * (float)layer->cell_height + cell->offset.y;
    return box;
}

static pogo_rect reach_of(const pogo_layer *layer) {
    pogo_rect reach = {0, 0, (float)layer->cell_width, (float)layer->cell_height};
    pogo_cell_walk walk = pogo_layer_walk_tiles(layer, layer->extent);
    const pogo_tileset *plain = NULL; // one whose tiles are known to take the same square
    for (pogo_cell cell; pogo_cell_walk_next(&walk, &cell);) {
        const pogo_tileset *tileset = cell.tile->tileset;
        if (tileset == plain) {
            continue;
        }
        reach = pogo_rect_union(reach, pogo__tile_box(layer, cell.tile, cell.flip));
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

static pogo_rect bounds_of_item(const pogo_layer *layer, const void *item) {
    if (layer->kind == POGO_LAYER_OBJECTS) {
        const pogo_object *object = item;
        return pogo_rect_move(pogo__object_box_bounds(object, object->picture),
                              pogo_vec2_scale(layer->offset, -1));
    }
    const pogo__run *run = item;
    const pogo_cell cell = pogo__cells_read(&pogo__layer_inside(layer)->tiles, run, run->first);
    return pogo__cell_picture(layer, &cell);
}

static bool grow_tree(pogo__layer_art *art, const pogo_layer *layer, pogo__arena *arena,
                      pogo_error *error) {
    art->leaf_count = 1;
    while (art->leaf_count * ITEMS_PER_LEAF < art->item_count) {
        art->leaf_count *= 2;
    }
    art->tree = pogo__arena_allocate(arena, 2 * art->leaf_count, sizeof *art->tree, error);
    if (!art->tree) {
        return false;
    }
    for (size_t i = 0; i < art->item_count; i++) {
        pogo_rect *leaf = &art->tree[art->leaf_count + i / ITEMS_PER_LEAF];
        *leaf = pogo_rect_union(*leaf, bounds_of_item(layer, art->items[i]));
    }
    for (size_t node = art->leaf_count - 1; node > 0; node--) {
        art->tree[node] = pogo_rect_union(art->tree[2 * node], art->tree[2 * node + 1]);
    }
    return true;
}

bool pogo__layer_art_index(pogo__layer_art *art, const pogo_layer *layer, pogo__arena *arena,
                           pogo_error *error) {
    const pogo__cells *tiles = &pogo__layer_inside(layer)->tiles;
    const bool has_objects = layer->kind == POGO_LAYER_OBJECTS;
    const size_t count = has_objects ? (size_t)layer->object_count : tiles->placements.count;
    if (count == 0) {
        art->reach = reach_of(layer);
        return true;
    }
    art->items = pogo__arena_allocate(arena, count, sizeof(void *), error);
    if (!art->items) {
        return false;
    }
    if (has_objects) {
        list_objects(art, layer);
    } else {
        list_placed_tiles(art, tiles);
    }
    return grow_tree(art, layer, arena, error);
}

typedef struct search {
    const pogo__layer_art *art;
    pogo_rect view;
    void (*visit)(const void *item, void *user);
    void *user;
} search;

static void search_node(const search *s, size_t node) {
    const pogo__layer_art *art = s->art;
    if (!pogo_rect_overlaps(art->tree[node], s->view)) {
        return;
    }
    if (node < art->leaf_count) {
        search_node(s, 2 * node);
        search_node(s, 2 * node + 1);
        return;
    }
    const size_t first = (node - art->leaf_count) * ITEMS_PER_LEAF;
    for (size_t i = first; i < first + ITEMS_PER_LEAF && i < art->item_count; i++) {
        s->visit(art->items[i], s->user);
    }
}

void pogo__layer_art_visit(const pogo__layer_art *art, pogo_rect view,
                           void (*visit)(const void *item, void *user), void *user) {
    if (art->item_count > 0) {
        search_node(&(search){art, view, visit, user}, 1);
    }
}
