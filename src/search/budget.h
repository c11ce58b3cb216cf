// The solver's memory: counted against a limit, and mostly in pages, so that little is held spare.
#ifndef POGO_SEARCH_BUDGET_H
#define POGO_SEARCH_BUDGET_H

#include "core/memory.h"

typedef struct pogo__budget {
    size_t used;
    size_t limit;
    bool is_exhausted; // the system, rather than the limit, refused some memory
} pogo__budget;

// Resizes a block, which may be NULL, keeping its content. On failure it is as it was.
void *pogo__budget_resize(pogo__budget *budget, void *block, size_t old_size, size_t new_size);

// Items that never move, in pages.
typedef struct pogo__paged_array {
    pogo__array list;
    size_t item_size;
    uint32_t shift; // a page holds 1 << shift items
} pogo__paged_array;

pogo__paged_array pogo__paged_make(size_t item_size);
void pogo__paged_free(pogo__paged_array *array);

// Adds one page.
bool pogo__paged_grow(pogo__paged_array *array, pogo__budget *budget);

// Adds pages until there are `count` items.
bool pogo__paged_fill(pogo__paged_array *array, uint32_t count, pogo__budget *budget);

// Makes sure that item `index` exists, given that the one before it does.
static inline bool pogo__paged_reach(pogo__paged_array *array, uint32_t index,
                                     pogo__budget *budget) {
    return index >> array->shift < array->list.count || pogo__paged_grow(array, budget);
}

static inline void *pogo__paged_at(const pogo__paged_array *array, uint32_t index) {
    uint8_t *page = ((uint8_t **)array->list.items)[index >> array->shift];
    return page + (index & ((UINT32_C(1) << array->shift) - 1)) * array->item_size;
}

#endif
