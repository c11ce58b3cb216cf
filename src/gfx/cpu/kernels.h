// The CPU renderer's inner loops, as one table for each instruction set. Every table gives exactly
// the pixels of the arithmetic in pixel.h.
//
// A kernel works on a patch: 16 rows of 32 pixels, in 64 groups of eight. A 64-bit mask says which
// groups matter, bit 4 * row + group for each, so one loop with no other branch visits just those.
#ifndef POGO_GFX_CPU_KERNELS_H
#define POGO_GFX_CPU_KERNELS_H

#include "core/hints.h"
#include "gfx/cpu/pixel.h"

#if defined(__x86_64__) && defined(__GNUC__)
#define POGO_HAS_X86_KERNELS 1
#else
#define POGO_HAS_X86_KERNELS 0
#endif

// Emscripten turns SSE2 into WebAssembly's own vector instructions.
#if POGO_HAS_X86_KERNELS || (defined(__wasm_simd128__) && defined(__SSE2__))
#define POGO_HAS_SSE2_KERNELS 1
#else
#define POGO_HAS_SSE2_KERNELS 0
#endif

enum {
    BAND_ROWS = 16,
    PATCH_WIDTH = 32, // a row of a patch has one bit a pixel in a uint32_t
    GROUP_PIXELS = 8,
    ROW_GROUPS = PATCH_WIDTH / GROUP_PIXELS,
    PATCH_GROUPS = BAND_ROWS * ROW_GROUPS,
    MAX_KERNEL_TABLES = 3,
};

// How far each group is from a patch's top left, in a picture with this stride. Looking that up
// takes half the instructions of working it out.
typedef struct pogo__layout {
    int32_t stride;
    int32_t offsets[PATCH_GROUPS];
} pogo__layout;

// Where a patch's pixels are.
typedef struct pogo__pixels {
    uintptr_t corner; // the address of its top left, which may lie outside the picture
    const int32_t *offsets;
} pogo__pixels;

// A patch's pixels, ready to be blended.
typedef struct pogo__scratch {
    _Alignas(CACHE_LINE_SIZE) pogo_color pixels[BAND_ROWS * PATCH_WIDTH];
} pogo__scratch;

// Memory is slower than painting, and a burst of prefetches stalls. So the next band is fetched
// from within this one's loops, at about the pace that memory can keep.
typedef struct pogo__lookahead {
    uintptr_t next;
    uintptr_t pace; // bytes for each turn of the loop
} pogo__lookahead;

static inline void pogo__look_ahead(pogo__lookahead *ahead) {
    PREFETCH_LATER((const void *)ahead->next);
    ahead->next += ahead->pace;
}

// A patch to be blended onto the target.
typedef struct pogo__blit {
    pogo__pixels from;
    pogo__pixels to;
    uint64_t whole;         // groups in which every pixel is blended
    uint64_t partial;       // and those in which only some are,
    const uint32_t *inside; // namely these, row by row
    pogo__lookahead *ahead; // moved on for each whole group
} pogo__blit;

// A patch to be laid on a band's cover, which has a bit for each pixel that is hidden.
typedef struct pogo__sheet {
    const uint32_t *visible; // for each row, the pixels that are not empty
    const uint32_t *opaque;
    uint32_t columns; // the part that is not clipped
    int32_t first_row;
    int32_t end_row;
    uint32_t shift; // from the patch's bits to the cover's
} pogo__sheet;

// Which of a patch's groups have a pixel that is not hidden and is visible, or is not opaque.
typedef struct pogo__sight {
    uint64_t shown;
    uint64_t sheer;
} pogo__sight;

// A slanting walk over a picture. Pixel i of a row is at start + i * step, kept from 0 to `last`.
typedef struct pogo__walk {
    const pogo_color *pixels; // the picture's top left
    int32_t stride;
    pogo_vec2 last;
    pogo_vec2 step;
    pogo_vec2 starts[BAND_ROWS];
} pogo__walk;

// An upright walk. The pixel in column i of row j is at pixels[lines[j] + columns[i]].
typedef struct pogo__grid {
    const pogo_color *pixels;
    int32_t lines[BAND_ROWS];
    int32_t columns[PATCH_WIDTH];
} pogo__grid;

typedef struct pogo__kernels {
    const char *name;
    // Adds the sheet's opaque pixels to `cover`, which is two columns of BAND_ROWS words.
    pogo__sight (*lay)(const pogo__sheet *sheet, uint32_t *cover);
    void (*copy)(const pogo__blit *blit);
    void (*over)(const pogo__blit *blit);
    void (*add)(const pogo__blit *blit);
    // `from` may be `to`.
    void (*shade)(pogo__scratch *to, uint64_t groups, pogo__pixels from, pogo__shade shade);
    // As pogo__pick, for columns that all rise, or all fall, by 0 or 1.
    void (*stretch)(pogo__scratch *to, uint64_t groups, const pogo__grid *grid);
    void (*sample)(pogo__scratch *to, uint64_t groups, const pogo__walk *walk);
} pogo__kernels;

void pogo__layout_set(pogo__layout *layout, int32_t stride);

void pogo__pick(pogo__scratch *to, uint64_t groups, const pogo__grid *grid);

const pogo__kernels *pogo__kernels_portable(void);
#if POGO_HAS_SSE2_KERNELS
const pogo__kernels *pogo__kernels_sse2(void);
#endif
#if POGO_HAS_X86_KERNELS
const pogo__kernels *pogo__kernels_avx2(void);
#endif

// Lists the tables that this processor can run, the fastest first, and returns how many.
int32_t pogo__kernels_available(const pogo__kernels *tables[MAX_KERNEL_TABLES]);

typedef struct pogo__group {
    ptrdiff_t number;
    ptrdiff_t row;
    ptrdiff_t column; // of its first pixel
    ptrdiff_t at;     // that pixel's place in a scratch
} pogo__group;

// Takes the first group off a mask that has one.
static inline pogo__group pogo__take_group(uint64_t *groups) {
#if defined(__GNUC__)
    const uint64_t bit = (uint64_t)__builtin_ctzll(*groups);
#else
    uint64_t bit = 0;
    while (!(*groups >> bit & 1)) {
        bit++;
    }
#endif
    *groups &= *groups - 1;
    return (pogo__group){(ptrdiff_t)bit, (ptrdiff_t)(bit / ROW_GROUPS),
                         (ptrdiff_t)(bit % ROW_GROUPS * GROUP_PIXELS),
                         (ptrdiff_t)(bit * GROUP_PIXELS)};
}

static inline pogo_color *pogo__group_pixels(pogo__pixels patch, pogo__group group) {
    return (pogo_color *)(patch.corner +
                          (uintptr_t)patch.offsets[group.number] * sizeof(pogo_color));
}

// The patch whose top left is at pixels[start].
static inline pogo__pixels pogo__pixels_make(const pogo_color *pixels, int32_t start,
                                             const pogo__layout *layout) {
    return (pogo__pixels){(uintptr_t)pixels + (uintptr_t)start * sizeof *pixels, layout->offsets};
}

// A bit for each group of a row in which `pixels` has any set.
static inline uint64_t pogo__groups_touched(uint32_t pixels) {
    return (uint64_t)(((pixels & 0xff) != 0) | ((pixels & 0xff00) != 0) << 1 |
                      ((pixels & 0xff0000) != 0) << 2 | ((pixels & 0xff000000) != 0) << 3);
}

// Blends a blit's partial groups a pixel at a time, for kernels that have no better way.
static inline void pogo__blend_partial(const pogo__blit *blit,
                                       pogo_color (*mix)(pogo_color top, pogo_color bottom)) {
    for (uint64_t groups = blit->partial; groups;) {
        const pogo__group group = pogo__take_group(&groups);
        const pogo_color *from = pogo__group_pixels(blit->from, group);
        pogo_color *to = pogo__group_pixels(blit->to, group);
        const uint32_t inside = blit->inside[group.row] >> group.column;
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            if (inside >> i & 1) {
                to[i] = mix(from[i], to[i]);
            }
        }
    }
}

#endif
