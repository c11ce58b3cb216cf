// Heap allocation that reports failure as a pogo_error. Release with free().
#ifndef POGO_CORE_MEMORY_H
#define POGO_CORE_MEMORY_H

#include <pogo/base.h>

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Sets the out-of-memory error, and returns false.
bool pogo__out_of_memory(pogo_error *error);

// `count` zeroed items of `size` bytes. A count of zero still gives a block.
void *pogo__allocate(size_t count, size_t size, pogo_error *error);

// A copy of a string.
char *pogo__copy_text(const char *text, pogo_error *error);

// A growing array of items of one size. All zero is empty.
typedef struct pogo__array {
    void *items;
    size_t count;
    size_t capacity;
} pogo__array;

// Makes room for `capacity` items. On failure the array is as it was.
bool pogo__array_reserve(pogo__array *array, size_t capacity, size_t item_size, pogo_error *error);

// Adds `count` zeroed items and returns the first. Earlier items may move.
void *pogo__array_add(pogo__array *array, size_t count, size_t item_size, pogo_error *error);

// Adds copies of `count` items.
bool pogo__array_append(pogo__array *array, const void *items, size_t count, size_t item_size,
                        pogo_error *error);

void pogo__array_free(pogo__array *array);

// Many small blocks that never move and are freed together. All zero is empty.
typedef struct pogo__arena {
    struct arena_chunk *newest;
} pogo__arena;

// `count` zeroed items of `size` bytes, aligned for any type.
void *pogo__arena_allocate(pogo__arena *arena, size_t count, size_t size, pogo_error *error);

// A copy of `size` bytes with a zero byte after them, so that it serves for text too.
void *pogo__arena_copy(pogo__arena *arena, const void *data, size_t size, pogo_error *error);

void pogo__arena_free(pogo__arena *arena);

#endif
