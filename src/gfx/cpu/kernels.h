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
    BLEND_COUNT = BLEND_SCREEN + 1,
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

// Two coordinates that slant across a patch. At pixel i of a row they are its start + i * step.
typedef struct pogo__slant {
    pogo_vec2 step;
    float start_x[BAND_ROWS];
    float start_y[BAND_ROWS];
} pogo__slant;

// A slanting walk over a picture, kept from 0 to `last`.
typedef struct pogo__walk {
    const pogo_color *pixels; // the picture's top left
    int32_t stride;
    pogo_vec2 last;
    pogo__slant slant;
} pogo__walk;

// The columns that a convex shape covers in each row of a band.
typedef struct pogo__spans {
    int32_t left[BAND_ROWS];
    int32_t right[BAND_ROWS];
    int32_t start; // the least `left`
    int32_t end;   // the greatest `right`
} pogo__spans;

// Which of a patch's groups have a pixel in a shape, and which have one outside it.
typedef struct pogo__cut {
    uint64_t touched;
    uint64_t broken;
} pogo__cut;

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
    void (*blend[BLEND_COUNT])(const pogo__blit *blit);
    // `from` may be `to`.
    void (*shade)(pogo__scratch *to, uint64_t groups, pogo__pixels from, pogo__shade shade);
    // As pogo__pick, for columns that all rise, or all fall, by 0 or 1.
    void (*stretch)(pogo__scratch *to, uint64_t groups, const pogo__grid *grid);
    void (*sample)(pogo__scratch *to, uint64_t groups, const pogo__walk *walk);
    // The light at the slant's coordinates, in the colour and cone of `light`.
    void (*glow)(pogo__scratch *to, uint64_t groups, const pogo__slant *slant,
                 const pogo__vertex *light);
    // Finds the pixels of `box` whose centres are in a quad, in the band that starts at `top`.
    void (*scan)(pogo__spans *spans, const pogo__quad *quad, int32_t top, pogo__box box);
    // Sets a bit of `inside` for each pixel of the patch at `left` that is in the spans.
    void (*cut)(uint32_t inside[BAND_ROWS], const pogo__spans *spans, int32_t left);
    // Sets a bit of `opaque`, which starts as zero, for each opaque pixel in these groups.
    void (*study)(uint32_t opaque[BAND_ROWS], const pogo__scratch *of, uint64_t groups);
    pogo__cut (*survey)(const uint32_t inside[BAND_ROWS]);
} pogo__kernels;

void pogo__layout_set(pogo__layout *layout, int32_t stride);

// Portable kernels that other tables borrow.
void pogo__pick(pogo__scratch *to, uint64_t groups, const pogo__grid *grid);
void pogo__glow(pogo__scratch *to, uint64_t groups, const pogo__slant *slant,
                const pogo__vertex *light);
void pogo__scan(pogo__spans *spans, const pogo__quad *quad, int32_t top, pogo__box box);
void pogo__study(uint32_t opaque[BAND_ROWS], const pogo__scratch *of, uint64_t groups);
void pogo__cut_out(uint32_t inside[BAND_ROWS], const pogo__spans *spans, int32_t left);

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

// The bits of a patch's row from `first` up to `end`, either of which may lie outside it.
static inline uint32_t pogo__columns_between(int32_t first, int32_t end) {
    const int32_t low = pogo__least(pogo__greatest(first, 0), PATCH_WIDTH);
    const int32_t high = pogo__least(pogo__greatest(end, low), PATCH_WIDTH);
    return (uint32_t)((UINT64_C(1) << high) - (UINT64_C(1) << low));
}

static inline pogo_vec2 pogo__slant_at(const pogo__slant *slant, pogo__group group, int32_t pixel) {
    const float steps = (float)((int32_t)group.column + pixel);
    return pogo_vec2_make(slant->start_x[group.row] + steps * slant->step.x,
                          slant->start_y[group.row] + steps * slant->step.y);
}

// A side of a shape. It is always followed downward, so that two shapes that share it agree on
// every pixel.
typedef struct pogo__edge {
    pogo_vec2 upper;
    double slope;
    int32_t first_row; // of the target
    int32_t end_row;
} pogo__edge;

// False if it crosses no row of `box`.
static inline bool pogo__edge_make(pogo__edge *edge, pogo_vec2 a, pogo_vec2 b, pogo__box box) {
    const pogo_vec2 lower = a.y < b.y ? b : a;
    edge->upper = a.y < b.y ? a : b;
    edge->first_row = pogo__round_within(edge->upper.y, box.top, box.bottom);
    edge->end_row = pogo__round_within(lower.y, box.top, box.bottom);
    if (edge->first_row >= edge->end_row) {
        return false;
    }
    edge->slope = ((double)lower.x - edge->upper.x) / ((double)lower.y - edge->upper.y);
    return true;
}

// The first column of `box` whose centre is past the edge in a row.
static inline int32_t pogo__edge_column(const pogo__edge *edge, int32_t row, pogo__box box) {
    const double x = edge->upper.x + (row + 0.5 - edge->upper.y) * edge->slope;
    return pogo__round_within(x, box.left, box.right);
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
