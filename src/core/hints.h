// Hints for compilers that take them. None changes what the code does.
#ifndef POGO_CORE_HINTS_H
#define POGO_CORE_HINTS_H

#include <stdint.h>

#if defined(__GNUC__)
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define PREFETCH_SOON(address) __builtin_prefetch(address)
#define PREFETCH_LATER(address) __builtin_prefetch(address, 0, 2)
#else
#define ALWAYS_INLINE inline
#define NEVER_INLINE
#define PREFETCH_SOON(address) (void)(address)
#define PREFETCH_LATER(address) (void)(address)
#endif

// What to prefetch while walking up an array. It may be past the end, where that is harmless.
static inline const void *pogo__ahead_of(const void *item) {
    const uintptr_t page_size = 4096;
    return (const void *)((uintptr_t)item + page_size);
}

#endif
