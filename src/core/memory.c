#include "core/memory.h"

#include <stdalign.h>
#include <string.h>

enum {
    FIRST_ARRAY_CAPACITY = 8,
    ARENA_CHUNK_SIZE = 16 * 1024,
};

typedef struct arena_chunk {
    struct arena_chunk *older;
    size_t size;
    size_t used;
    max_align_t data[];
} arena_chunk;

// Half the address space, so that headers and rounding can be added without overflow.
static bool is_too_large(size_t count, size_t size) {
    return size != 0 && count > SIZE_MAX / 2 / size;
}

bool pogo__out_of_memory(pogo_error *error) {
    return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
}

void *pogo__allocate(size_t count, size_t size, pogo_error *error) {
    const size_t bytes = count * size;
    void *block = is_too_large(count, size) ? NULL : calloc(bytes > 0 ? bytes : 1, 1);
    if (!block) {
        pogo__out_of_memory(error);
    }
    return block;
}

char *pogo__copy_text(const char *text, pogo_error *error) {
    const size_t size = strlen(text) + 1;
    char *copy = pogo__allocate(size, 1, error);
    return copy ? memcpy(copy, text, size) : NULL;
}

bool pogo__array_reserve(pogo__array *array, size_t capacity, size_t item_size, pogo_error *error) {
    if (array->items && capacity <= array->capacity) {
        return true;
    }
    const size_t doubled = array->items ? array->capacity * 2 : FIRST_ARRAY_CAPACITY;
    const size_t grown = capacity > doubled ? capacity : doubled;
    void *items = is_too_large(grown, item_size) ? NULL : realloc(array->items, grown * item_size);
    if (!items) {
        return pogo__out_of_memory(error);
    }
    array->items = items;
    array->capacity = grown;
    return true;
}

void *pogo__array_add(pogo__array *array, size_t count, size_t item_size, pogo_error *error) {
    const size_t wanted = count > SIZE_MAX - array->count ? SIZE_MAX : array->count + count;
    if (!pogo__array_reserve(array, wanted, item_size, error)) {
        return NULL;
    }
    unsigned char *first = (unsigned char *)array->items + array->count * item_size;
    array->count = wanted;
    return memset(first, 0, count * item_size);
}

bool pogo__array_append(pogo__array *array, const void *items, size_t count, size_t item_size,
                        pogo_error *error) {
    if (count == 0) {
        return true;
    }
    void *added = pogo__array_add(array, count, item_size, error);
    return added && memcpy(added, items, count * item_size);
}

void pogo__array_free(pogo__array *array) {
    free(array->items);
    *array = (pogo__array){0};
}

static arena_chunk *add_chunk(pogo__arena *arena, size_t needed, pogo_error *error) {
    const bool is_large = needed > ARENA_CHUNK_SIZE / 4;
    const size_t size = is_large ? needed : ARENA_CHUNK_SIZE;
    arena_chunk *chunk = pogo__allocate(sizeof *chunk + size, 1, error);
    if (!chunk) {
        return NULL;
    }
    chunk->size = size;
    // A large block fills its chunk, so it goes behind the one that still has room.
    arena_chunk **place = is_large && arena->newest ? &arena->newest->older : &arena->newest;
    chunk->older = *place;
    *place = chunk;
    return chunk;
}

void *pogo__arena_allocate(pogo__arena *arena, size_t count, size_t size, pogo_error *error) {
    if (is_too_large(count, size)) {
        pogo__out_of_memory(error);
        return NULL;
    }
    const size_t alignment = alignof(max_align_t);
    const size_t bytes = (count * size + alignment - 1) / alignment * alignment;
    arena_chunk *chunk = arena->newest;
    if (!chunk || chunk->size - chunk->used < bytes) {
        chunk = add_chunk(arena, bytes, error);
    }
    if (!chunk) {
        return NULL;
    }
    void *block = (unsigned char *)chunk->data + chunk->used;
    chunk->used += bytes;
    return block;
}

void *pogo__arena_copy(pogo__arena *arena, const void *data, size_t size, pogo_error *error) {
    void *copy = pogo__arena_allocate(arena, size + 1, 1, error);
    return copy && size > 0 ? memcpy(copy, data, size) : copy;
}

void pogo__arena_free(pogo__arena *arena) {
    while (arena->newest) {
        arena_chunk *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
}
