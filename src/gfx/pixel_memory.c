// Aligns pixels. It also asks for huge pages for a screen-sized picture: with small ones,
// each row of a band is on a page of its own, whose address the processor has to look up.
#include "gfx/pixel_memory.h"

#include "core/memory.h"
#include "gfx/image.h"
#include "os/system.h"

enum {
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
    const size_t page = pogo__huge_page_size();
    if (page > 0 && size >= LEAST_HUGE_SIZE && size <= MOST_HUGE_SIZE) {
        const size_t nearest = (size + page / 2) / page * page;
        void *pixels = allocate_aligned(nearest > size ? nearest : size, page, block, error);
        if (pixels) {
            pogo__advise_huge_pages(pixels, nearest);
        }
        return pixels;
    }
    return allocate_aligned(size, CACHE_LINE_SIZE, block, error);
}
