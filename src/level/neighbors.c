// Finds which levels of a world touch, through a k-d tree that is kept in an array: the middle item
// of each range is the root of that range.
#include "level/builder.h"
#include "level/level.h"

#include <string.h>

typedef struct place {
    pogo_level *level;
    pogo_rect area;  // in the world
    pogo_rect reach; // holds the areas of its range
} place;

static int compare_lefts(const void *a, const void *b) {
    const float first = ((const place *)a)->area.x;
    const float second = ((const place *)b)->area.x;
    return (first > second) - (first < second);
}

static int compare_tops(const void *a, const void *b) {
    const float first = ((const place *)a)->area.y;
    const float second = ((const place *)b)->area.y;
    return (first > second) - (first < second);
}

static void grow_tree(place *places, size_t count) {
    if (count == 0) {
        return;
    }
    pogo_rect reach = {0};
    pogo_rect corners = {0};
    for (size_t i = 0; i < count; i++) {
        const pogo_rect area = places[i].area;
        reach = pogo_rect_union(reach, area);
        corners = pogo_rect_union(corners, (pogo_rect){area.x, area.y, 1, 1});
    }
    qsort(places, count, sizeof *places,
          corners.width > corners.height ? compare_lefts : compare_tops);
    const size_t middle = count / 2;
    places[middle].reach = reach;
    grow_tree(places, middle);
    grow_tree(places + middle + 1, count - middle - 1);
}

static bool touches(pogo_rect a, pogo_rect b) {
    return a.x <= b.x + b.width && b.x <= a.x + a.width && a.y <= b.y + b.height &&
           b.y <= a.y + a.height;
}

// 0 if the other span is before this one, 2 if it is after, and 1 if they overlap.
static size_t side_of(float start, float length, float other_start, float other_length) {
    if (other_start + other_length <= start) {
        return 0;
    }
    return other_start >= start + length ? 2 : 1;
}

static const char *direction_to(pogo_rect from, pogo_rect to) {
    static const char *const directions[3][3] = {
        {"nw", "n", "ne"},
        {"w", "o", "e"},
        {"sw", "s", "se"},
    };
    const size_t row = side_of(from.y, from.height, to.y, to.height);
    return directions[row][side_of(from.x, from.width, to.x, to.width)];
}

// Adds to `found` the neighbours of `own` that are in a range of the tree.
static bool gather(const place *own, const place *places, size_t count, pogo__array *found,
                   pogo_error *error) {
    const size_t middle = count / 2;
    const place *root = &places[middle];
    if (count == 0 || !touches(own->area, root->reach)) {
        return true;
    }
    if (root != own && touches(own->area, root->area)) {
        pogo_level_neighbor *neighbor = pogo__array_add(found, 1, sizeof *neighbor, error);
        if (!neighbor) {
            return false;
        }
        *neighbor = (pogo_level_neighbor){root->level, direction_to(own->area, root->area)};
    }
    return gather(own, places, middle, found, error) &&
           gather(own, root + 1, count - middle - 1, found, error);
}

static int compare_neighbors(const void *a, const void *b) {
    return ((const pogo_level_neighbor *)a)->level->info.index -
           ((const pogo_level_neighbor *)b)->level->info.index;
}

static bool keep(pogo__builder *builder, pogo_level *level, pogo__array *found) {
    if (found->count == 0) {
        return true;
    }
    pogo_level_neighbor *kept = pogo__builder_allocate(builder, found->count, sizeof *kept);
    if (!kept) {
        return false;
    }
    memcpy(kept, found->items, found->count * sizeof *kept);
    qsort(kept, found->count, sizeof *kept, compare_neighbors);
    level->info.neighbors = kept;
    level->info.neighbor_count = (int32_t)found->count;
    return true;
}

static bool link_all(pogo__builder *builder, const place *places, size_t count) {
    pogo__array found = {0};
    size_t total = 0;
    bool is_linked = true;
    for (size_t i = 0; is_linked && i < count; i++) {
        found.count = 0;
        is_linked = gather(&places[i], places, count, &found, builder->error) &&
                    keep(builder, places[i].level, &found);
        total += found.count;
        if (total > LEVEL_MAX_NEIGHBORS) {
            is_linked = pogo_error_set(builder->error, POGO_ERROR_LIMIT,
                                       "%s: so many maps overlap that they are past the limit of "
                                       "%d neighbours in all",
                                       builder->path, LEVEL_MAX_NEIGHBORS);
        }
    }
    pogo__array_free(&found);
    return is_linked;
}

bool pogo__find_neighbors(pogo__builder *builder) {
    const pogo__array *levels = &builder->file->levels;
    place *places = pogo__allocate(levels->count, sizeof *places, builder->error);
    if (!places) {
        return false;
    }
    size_t count = 0;
    for (size_t i = 0; i < levels->count; i++) {
        pogo_level *level = pogo__pointer_at(levels, (int64_t)i);
        const pogo_rect area = pogo_rect_move(level->info.bounds, level->info.position);
        if (!pogo_rect_is_empty(area)) {
            places[count++] = (place){.level = level, .area = area};
        }
    }
    grow_tree(places, count);
    const bool is_linked = link_all(builder, places, count);
    free(places);
    return is_linked;
}
