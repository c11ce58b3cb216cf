// The maps that the search keeps of each room and region, made as he comes to them.
#include <string.h>

#include "check/search/parts.h"

void *pogo__search_allocate(pogo__search *search, size_t size) {
    void *block = pogo__budget_resize(&search->resources->budget, NULL, 0, size);
    if (!block) {
        pogo__search_lacks_memory(search);
        return NULL;
    }
    return memset(block, 0, size);
}

void *pogo__search_append(pogo__search *search, pogo__array *array, size_t item_size) {
    void *item = pogo__array_add(array, 1, item_size, NULL);
    if (!item) {
        search->resources->budget.is_exhausted = true;
        pogo__search_lacks_memory(search);
    }
    return item;
}

int32_t pogo__index_find(pogo__search *search, pogo__seen *index, uint64_t key) {
    if (search->status == SEARCH_MEMORY_LIMIT ||
        !pogo__seen_reserve(index, &search->resources->budget)) {
        pogo__search_lacks_memory(search);
        return -1;
    }
    const uint32_t found = pogo__seen_find(index, key);
    return (int32_t)(found != POGO_NO_STATE ? found
                                            : pogo__seen_add(index, (pogo__node){.key = key}));
}

// An earlier search may have made some of a room's maps, and then run out of memory.
static void *keep_or_allocate(pogo__search *search, void *map, size_t size) {
    return map ? map : pogo__search_allocate(search, size);
}

static bool make_maps(pogo__search *search, int32_t index) {
    pogo__room_maps *room = &search->rooms[index];
    room->bounds = search->model->rooms[index].bounds;
    room->tile_count = (size_t)room->bounds.width * (size_t)room->bounds.height;
    const size_t tiles = room->tile_count;
    room->area =
        keep_or_allocate(search, room->area, (tiles << 2 * AREA_BITS) * sizeof *room->area);
    room->claims = keep_or_allocate(search, room->claims, tiles * sizeof *room->claims);
    room->to_exit = keep_or_allocate(search, room->to_exit, tiles * sizeof *room->to_exit);
    if (room->area && room->claims && room->to_exit) {
        room->costs = pogo__search_allocate(search, tiles * sizeof *room->costs);
    }
    if (room->costs) {
        pogo__guide_survey(search, index);
    }
    return room->costs != NULL;
}

static bool add_region(pogo__search *search, const pogo__child *child) {
    const pogo__room_maps *room = &search->rooms[child->hero.room];
    const size_t state_size = search->model->sim->state_size;
    if (!room->costs && !make_maps(search, child->hero.room)) {
        return false;
    }
    pogo__region *region = pogo__search_append(search, &search->regions, sizeof *region);
    if (!region) {
        return false;
    }
    *region = (pogo__region){
        .key = child->region_key,
        .room = child->hero.room,
        .rank = child->progress.rank,
        .has_stood = pogo__search_allocate(search, room->tile_count << 2 * CELL_BITS),
        .sample = pogo__search_allocate(search, state_size),
    };
    search->resources->effort += room->tile_count;
    // More progress than ever before is something new to work from, as new ground is.
    if (search->regions.count == 1 || region->rank > search->best_rank) {
        search->best_rank = region->rank;
        memset(search->spent, 0, sizeof search->spent);
    }
    return region->has_stood && region->sample && memcpy(region->sample, child->state, state_size);
}

int32_t pogo__region_find(pogo__search *search, const pogo__child *child) {
    const int32_t index = pogo__index_find(search, &search->region_index, child->region_key);
    return index != (int32_t)search->regions.count || add_region(search, child) ? index : -1;
}

bool pogo__search_has_covered(const pogo__search *search, int32_t room, pogo_box box) {
    const pogo__room_maps *maps = &search->rooms[room];
    if (!maps->area) {
        return false;
    }
    const pogo_irect bounds = maps->bounds;
    const size_t first = pogo__cell_index(bounds, AREA_BITS, box.left, box.top);
    const size_t span = pogo__cell_index(bounds, AREA_BITS, box.right - 1, box.top) - first + 1;
    const size_t last = pogo__cell_index(bounds, AREA_BITS, box.left, box.bottom - 1);
    for (size_t row = first; row <= last; row += (size_t)bounds.width << AREA_BITS) {
        for (size_t i = row; i < row + span; i++) {
            if (atomic_load_explicit(&maps->area[i], memory_order_relaxed)) {
                return true;
            }
        }
    }
    return false;
}
