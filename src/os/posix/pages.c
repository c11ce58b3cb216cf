// Huge pages, which only Linux lets a program ask for in this way.
#define _DEFAULT_SOURCE

#include "os/system.h"

#include <sys/mman.h>

#ifdef MADV_HUGEPAGE

enum {
    HUGE_PAGE_SIZE = 2 << 20,
};

size_t pogo__huge_page_size(void) {
    return HUGE_PAGE_SIZE;
}

void pogo__advise_huge_pages(void *start, size_t size) {
    (void)madvise(start, size, MADV_HUGEPAGE);
}

#else

size_t pogo__huge_page_size(void) {
    return 0;
}

void pogo__advise_huge_pages(void *start, size_t size) {
    (void)start, (void)size;
}

#endif
