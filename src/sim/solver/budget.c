// Counting the solver's memory.
#include "sim/solver/budget.h"

enum {
    PAGE_SIZE = 64 * 1024,
};

void *pogo__budget_resize(pogo__budget *budget, void *block, size_t old_size, size_t new_size) {
    if (new_size > budget->limit - (budget->used - old_size)) {
        return NULL;
    }
    void *resized = realloc(block, new_size);
    if (resized) {
        budget->used += new_size - old_size;
    } else {
        budget->is_exhausted = true;
    }
    return resized;
}

pogo__pages pogo__pages_make(size_t item_size) {
    pogo__pages pages = {.item_size = item_size};
    while (item_size << pages.shift <= PAGE_SIZE / 2) {
        pages.shift++;
    }
    return pages;
}

void pogo__pages_free(pogo__pages *pages) {
    for (size_t i = 0; i < pages->list.count; i++) {
        free(((void **)pages->list.items)[i]);
    }
    pogo__array_free(&pages->list);
}

// The list is not counted: it is tiny, and its size would depend on the machine's pointers.
bool pogo__pages_grow(pogo__pages *pages, pogo__budget *budget) {
    if (!pogo__array_reserve(&pages->list, pages->list.count + 1, sizeof(void *), NULL)) {
        budget->is_exhausted = true;
        return false;
    }
    void *page = pogo__budget_resize(budget, NULL, 0, pages->item_size << pages->shift);
    if (page) {
        ((void **)pages->list.items)[pages->list.count++] = page;
    }
    return page != NULL;
}
