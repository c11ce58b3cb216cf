// Aligns pixels. On Linux it also asks for huge pages for a screen-sized picture: with small ones,
// each row of a band is on a page of its own, whose address the processor has to look up.
#define _DEFAULT_SOURCE

#include "gfx/pixel_memory.h"

#include "core/memory.h"
#include "gfx/image.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

enum {
    HUGE_PAGE_SIZE = 2 << 20,
    // A smaller picture would waste much of its last page, and a larger one may be mostly blank.
    LEAST_HUGE_SIZE = 3 << 20,
    MOST_HUGE_SIZE = 32 << 20,
};

static void *allocate_aligned(size_t size, size_t alignment, void **block, pogo_error *error) {
    unsigned char *bytes = pogo__allocate(1, size + alignment, error);
    *block = bytes;
    return bytes ? bytes + alignment - (uintptr_t)bytes % alignment : NULL;
}

pogo_color *pogo__pixels_allocate(size_t count, void **block, pogo_error *error) {
    const size_t size = count * sizeof(pogo_color);
#ifdef MADV_HUGEPAGE
    if (size >= LEAST_HUGE_SIZE && size <= MOST_HUGE_SIZE) {
        const size_t nearest = (size + HUGE_PAGE_SIZE / 2) / HUGE_PAGE_SIZE * HUGE_PAGE_SIZE;
        void *pixels =
            allocate_aligned(nearest > size ? nearest : size, HUGE_PAGE_SIZE, block, error);
        if (pixels) {
            (void)madvise(pixels, nearest, MADV_HUGEPAGE); // only advice, so a refusal is harmless
        }
        return pixels;
    }
#endif
    return allocate_aligned(size, CACHE_LINE_SIZE, block, error);
}
