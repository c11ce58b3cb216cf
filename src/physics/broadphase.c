// A spatial hash with one tier for each size of box. A box is stored once, by its top left corner,
// in the tier whose cells are just large enough to hold it; so a few huge boxes slow nothing down.
#include "physics/broadphase.h"

#include "core/memory.h"
#include "physics/fixed.h"

#include <string.h>

enum {
    FINEST_SHIFT = POGO_FIXED_BITS + 1, // cells of two tiles
    TIER_COUNT = 32 - FINEST_SHIFT + 1,
    MAX_HITBOXES = 1 << 28,
    MOST_BUCKETS_A_BOX = 4,
};

typedef struct entry {
    pogo_hitbox hitbox;
    uint32_t index;
} entry;

// A tier's cells wrap round its own run of buckets, row by row, so neighbours stay adjacent.
typedef struct tier {
    uint32_t count;
    uint32_t first_bucket;
    uint32_t bucket_mask;
    int64_t widest;
    int64_t tallest;
} tier;

struct pogo_broadphase {
    size_t capacity;
    uint32_t count;
    entry *entries;   // sorted by tier, then bucket
    uint32_t *starts; // bucket n has entries[starts[n]] up to entries[starts[n + 1]]
    uint32_t *homes;  // the bucket of each hitbox, while filling
    tier tiers[TIER_COUNT];
};

// One search, and where its results go.
typedef struct search {
    pogo_hitbox hitbox;
    const entry *self; // for pairs: the one that is searching, which meets only those after it
    uint32_t *indices;
    pogo_pair *pairs;
    size_t capacity;
    size_t count;
} search;

static size_t start_count(size_t capacity) {
    return MOST_BUCKETS_A_BOX * capacity + 1;
}

size_t pogo__broadphase_size(size_t capacity) {
    return sizeof(pogo_broadphase) + capacity * sizeof(entry) +
           (start_count(capacity) + capacity) * sizeof(uint32_t);
}

pogo_broadphase *pogo__broadphase_place(void *memory, size_t capacity) {
    pogo_broadphase *broadphase = memory;
    broadphase->capacity = capacity;
    broadphase->entries = (entry *)(broadphase + 1);
    broadphase->starts = (uint32_t *)(broadphase->entries + capacity);
    broadphase->homes = broadphase->starts + start_count(capacity);
    return broadphase;
}

pogo_broadphase *pogo_broadphase_create(size_t capacity, pogo_error *error) {
    const size_t bytes_a_box = pogo__broadphase_size(1) - pogo__broadphase_size(0);
    if (capacity > MAX_HITBOXES) {
        pogo_error_set(error, POGO_ERROR_LIMIT, "a broad phase holds at most %d hitboxes",
                       MAX_HITBOXES);
        return NULL;
    }
    if (capacity > (SIZE_MAX - pogo__broadphase_size(0)) / bytes_a_box) {
        pogo__out_of_memory(error);
        return NULL;
    }
    void *memory = pogo__allocate(1, pogo__broadphase_size(capacity), error);
    return memory ? pogo__broadphase_place(memory, capacity) : NULL;
}

void pogo_broadphase_free(pogo_broadphase *broadphase) {
    free(broadphase);
}

static int64_t larger(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static int32_t tier_of(pogo_box box) {
    const int64_t size = larger((int64_t)box.right - box.left, (int64_t)box.bottom - box.top);
    int32_t level = 0;
    while (size > INT64_C(1) << (FINEST_SHIFT + level)) {
        level++;
    }
    return level;
}

static int32_t cell_in_tier(int64_t coordinate, int32_t level) {
    return (int32_t)(coordinate >> (FINEST_SHIFT + level));
}

static uint32_t bucket_of(const tier *home, int32_t x, int32_t y) {
    // Rows start a golden-ratio share of the buckets apart, which keeps any run of them spread.
    const uint64_t share = (uint32_t)y * UINT32_C(0x9e3779b9);
    const uint32_t row_start = (uint32_t)(share * (home->bucket_mask + UINT64_C(1)) >> 32);
    return home->first_bucket + ((row_start + (uint32_t)x) & home->bucket_mask);
}

// Gives each tier two to four buckets a box. Returns how many there are in all.
static uint32_t size_tiers(tier *tiers, const pogo_hitbox *hitboxes, size_t count) {
    memset(tiers, 0, TIER_COUNT * sizeof *tiers);
    for (size_t i = 0; i < count; i++) {
        const pogo_box box = hitboxes[i].box;
        if (!box_is_empty(box)) {
            tier *home = &tiers[tier_of(box)];
            home->count++;
            home->widest = larger(home->widest, (int64_t)box.right - box.left);
            home->tallest = larger(home->tallest, (int64_t)box.bottom - box.top);
        }
    }
    uint32_t buckets = 0;
    for (tier *home = tiers; home < tiers + TIER_COUNT; home++) {
        home->first_bucket = buckets;
        while (home->bucket_mask + 1 < 2 * home->count) {
            home->bucket_mask = 2 * home->bucket_mask + 1;
        }
        buckets += home->count ? home->bucket_mask + 1 : 0;
    }
    return buckets;
}

bool pogo_broadphase_fill(pogo_broadphase *broadphase, const pogo_hitbox *hitboxes, size_t count,
                          pogo_error *error) {
    if (count > broadphase->capacity) {
        return pogo_error_set(error, POGO_ERROR_LIMIT,
                              "%zu hitboxes do not fit a broad phase made for %zu", count,
                              broadphase->capacity);
    }
    const uint32_t buckets = size_tiers(broadphase->tiers, hitboxes, count);
    uint32_t *starts = broadphase->starts;
    memset(starts, 0, (buckets + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        const pogo_box box = hitboxes[i].box;
        if (!box_is_empty(box)) {
            const int32_t level = tier_of(box);
            broadphase->homes[i] =
                bucket_of(&broadphase->tiers[level], cell_in_tier(box.left, level),
                          cell_in_tier(box.top, level));
            starts[broadphase->homes[i]]++;
        }
    }
    for (uint32_t i = 1; i <= buckets; i++) {
        starts[i] += starts[i - 1];
    }
    broadphase->count = starts[buckets];
    for (uint32_t i = (uint32_t)count; i-- > 0;) {
        if (!box_is_empty(hitboxes[i].box)) {
            broadphase->entries[--starts[broadphase->homes[i]]] = (entry){hitboxes[i], i};
        }
    }
    return true;
}

static bool matches(const search *query, const entry *other) {
    const pogo_hitbox *own = &query->hitbox;
    return pogo_box_overlaps(own->box, other->hitbox.box) &&
           ((own->mask & other->hitbox.layers) || (own->layers & other->hitbox.mask)) &&
           (!query->self || other > query->self);
}

static void report(search *query, uint32_t index) {
    if (query->count < query->capacity && query->self) {
        const uint32_t own = query->self->index;
        query->pairs[query->count] =
            own < index ? (pogo_pair){own, index} : (pogo_pair){index, own};
    } else if (query->count < query->capacity) {
        query->indices[query->count] = index;
    }
    query->count++;
}

// Other cells share the bucket, and their boxes are found from there.
static void search_cell(const pogo_broadphase *broadphase, search *query, int32_t level, int32_t x,
                        int32_t y) {
    const uint32_t *start = &broadphase->starts[bucket_of(&broadphase->tiers[level], x, y)];
    for (uint32_t i = start[0]; i < start[1]; i++) {
        const entry *other = &broadphase->entries[i];
        if (matches(query, other) && cell_in_tier(other->hitbox.box.left, level) == x &&
            cell_in_tier(other->hitbox.box.top, level) == y) {
            report(query, other->index);
        }
    }
}

static void search_tier(const pogo_broadphase *broadphase, search *query, int32_t level) {
    const tier *home = &broadphase->tiers[level];
    const pogo_box box = query->hitbox.box;
    const pogo_box cells = {cell_in_tier(box.left - home->widest + 1, level),
                            cell_in_tier(box.top - home->tallest + 1, level),
                            cell_in_tier(box.right - 1, level),
                            cell_in_tier(box.bottom - 1, level)};
    if ((int64_t)(cells.right - cells.left + 1) * (cells.bottom - cells.top + 1) > home->count) {
        const entry *first = &broadphase->entries[broadphase->starts[home->first_bucket]];
        for (const entry *other = first; other < first + home->count; other++) {
            if (matches(query, other)) {
                report(query, other->index);
            }
        }
        return;
    }
    for (int32_t y = cells.top; y <= cells.bottom; y++) {
        for (int32_t x = cells.left; x <= cells.right; x++) {
            search_cell(broadphase, query, level, x, y);
        }
    }
}

static void search_tiers(const pogo_broadphase *broadphase, search *query, int32_t first_level) {
    // The tiers after one that starts past the last entry are all empty.
    for (int32_t level = first_level; level < TIER_COUNT; level++) {
        const tier *home = &broadphase->tiers[level];
        if (broadphase->starts[home->first_bucket] == broadphase->count) {
            return;
        }
        if (home->count > 0) {
            search_tier(broadphase, query, level);
        }
    }
}

size_t pogo_broadphase_find(const pogo_broadphase *broadphase, pogo_box box, uint32_t mask,
                            uint32_t *found, size_t capacity) {
    search query = {.hitbox = {.box = box, .mask = mask}, .capacity = capacity};
    query.indices = found;
    if (!box_is_empty(box)) {
        search_tiers(broadphase, &query, 0);
    }
    return query.count;
}

size_t pogo_broadphase_pairs(const pogo_broadphase *broadphase, pogo_pair *pairs, size_t capacity) {
    search query = {.pairs = pairs, .capacity = capacity};
    for (uint32_t i = 0; i < broadphase->count; i++) {
        query.self = &broadphase->entries[i];
        query.hitbox = query.self->hitbox;
        search_tiers(broadphase, &query, tier_of(query.hitbox.box));
    }
    return query.count;
}
