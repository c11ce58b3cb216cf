// The CPU renderer's inner loops, as one table for each instruction set. Every table gives exactly
// the pixels of the arithmetic in pixel.h.
#ifndef POGO_GFX_CPU_KERNELS_H
#define POGO_GFX_CPU_KERNELS_H

#include "gfx/cpu/pixel.h"

#if defined(__x86_64__) && defined(__GNUC__)
#define POGO_HAS_X86_KERNELS 1
#else
#define POGO_HAS_X86_KERNELS 0
#endif

enum {
    BAND_ROWS = 16,
    // `shade`, `stretch` and `sample` may round a row's width up to a multiple of this.
    VECTOR_PIXELS = 8,
    MAX_KERNEL_TABLES = 3,
};

typedef struct pogo__row {
    pogo_color *to;
    const pogo_color *from;
    int32_t width;
} pogo__row;

// A kernel takes a band's worth of rows at once, to spread the cost of calling it.
typedef struct pogo__rows {
    pogo__row rows[BAND_ROWS];
    int32_t count;
} pogo__rows;

// A straight walk over a picture: pixel i of a row is at start + i * step, kept from 0 to `last`.
typedef struct pogo__walk {
    pogo_vec2 start;
    pogo_vec2 step;
    pogo_vec2 last;
    int32_t stride; // pixels from one of the picture's rows to the next
} pogo__walk;

typedef struct pogo__kernels {
    const char *name;
    void (*copy)(const pogo__rows *rows);
    void (*over)(const pogo__rows *rows);
    void (*add)(const pogo__rows *rows);
    // `to` may be `from`.
    void (*shade)(const pogo__rows *rows, pogo__shade shade);
    // As pogo__pick, for rows of one width and offsets that all rise, or all fall, by 0 or 1.
    void (*stretch)(const pogo__rows *rows, const int32_t *offsets);
    // `from` is the picture's top left.
    void (*sample)(pogo__row row, const pogo__walk *walk);
} pogo__kernels;

// to[i] = from[offsets[i]].
void pogo__pick(const pogo__rows *rows, const int32_t *offsets);

const pogo__kernels *pogo__kernels_portable(void);
#if POGO_HAS_X86_KERNELS
const pogo__kernels *pogo__kernels_sse2(void);
const pogo__kernels *pogo__kernels_avx2(void);
#endif

// Lists the tables that this processor can run, the fastest first, and returns how many.
int32_t pogo__kernels_available(const pogo__kernels *tables[MAX_KERNEL_TABLES]);

#endif
