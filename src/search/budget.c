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

pogo__paged_array pogo__paged_make(size_t item_size) {
    pogo__paged_array array = {.item_size = item_size};
    while (item_size << array.shift <= PAGE_SIZE / 2) {
        array.shift++;
    }
    return array;
}

void pogo__paged_free(pogo__paged_array *array) {
    for (size_t i = 0; i < array->list.count; i++) {
        free(((void **)array->list.items)[i]);
    }
    pogo__array_free(&array->list);
}

// The list is not counted: it is tiny, and its size would depend on the machine's pointers.
bool pogo__paged_grow(pogo__paged_array *array, pogo__budget *budget) {
    if (!pogo__array_reserve(&array->list, array->list.count + 1, sizeof(void *), NULL)) {
        budget->is_exhausted = true;
        return false;
    }
    void *page = pogo__budget_resize(budget, NULL, 0, array->item_size << array->shift);
    if (page) {
        ((void **)array->list.items)[array->list.count++] = page;
    }
    return page != NULL;
}

bool pogo__paged_fill(pogo__paged_array *array, uint32_t count, pogo__budget *budget) {
    while (array->list.count << array->shift < count) {
        if (!pogo__paged_grow(array, budget)) {
            return false;
        }
    }
    return true;
}
