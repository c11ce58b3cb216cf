// Sums up where a survey got to.
#include <math.h>

#include "job.h"

// Tiles come row by row.
static void add_tile(reach_summary *found, pogo_vec2 tile) {
    if (found->tile_count++ == 0) {
        found->first = tile;
        found->last = tile;
    }
    found->first.x = fminf(found->first.x, tile.x);
    found->last = (pogo_vec2){fmaxf(found->last.x, tile.x), tile.y};
}

static void add_edge(reach_summary *found, bool is_touched, const char *edge) {
    if (is_touched && found->tile_count > 0) {
        found->edges[found->edge_count++] = edge;
    }
}

reach_summary measure_reach(const pogo_check *check, const pogo_platformer_info *level) {
    const pogo_irect all = pogo_grid_bounds(level->grid);
    const pogo_vec2 first = {(float)all.x, (float)all.y};
    const pogo_vec2 last = {(float)(all.x + all.width - 1), (float)(all.y + all.height - 1)};
    reach_summary found = {0};
    for (int32_t y = all.y; y < all.y + all.height; y++) {
        for (int32_t x = all.x; x < all.x + all.width; x++) {
            const pogo_vec2 tile = {(float)x, (float)y};
            if (!pogo_check_reached_point(check,
                                          pogo_rect_center((pogo_rect){tile.x, tile.y, 1, 1}))) {
                continue;
            }
            add_tile(&found, tile);
        }
    }
    add_edge(&found, found.first.x == first.x, "left");
    add_edge(&found, found.last.x == last.x, "right");
    add_edge(&found, found.first.y == first.y, "top");
    add_edge(&found, found.last.y == last.y, "bottom");
    return found;
}
