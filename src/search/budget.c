// Counting the solver's memory.
#include "search/budget.h"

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

pogo__shelf pogo__shelf_make(size_t item_size) {
    pogo__shelf shelf = {.item_size = item_size};
    while (item_size << shelf.shift <= PAGE_SIZE / 2) {
        shelf.shift++;
    }
    return shelf;
}

void pogo__shelf_free(pogo__shelf *shelf) {
    for (size_t i = 0; i < shelf->list.count; i++) {
        free(((void **)shelf->list.items)[i]);
    }
    pogo__array_free(&shelf->list);
}

// The list is not counted: it is tiny, and its size would depend on the machine's pointers.
bool pogo__shelf_grow(pogo__shelf *shelf, pogo__budget *budget) {
    if (!pogo__array_reserve(&shelf->list, shelf->list.count + 1, sizeof(void *), NULL)) {
        budget->is_exhausted = true;
        return false;
    }
    void *page = pogo__budget_resize(budget, NULL, 0, shelf->item_size << shelf->shift);
    if (page) {
        ((void **)shelf->list.items)[shelf->list.count++] = page;
    }
    return page != NULL;
}

bool pogo__shelf_fill(pogo__shelf *shelf, uint32_t count, pogo__budget *budget) {
    while (shelf->list.count << shelf->shift < count) {
        if (!pogo__shelf_grow(shelf, budget)) {
            return false;
        }
    }
    return true;
}
