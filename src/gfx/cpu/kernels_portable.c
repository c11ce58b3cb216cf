// The kernels in plain C, as simple loops that compilers vectorise.
#include "gfx/cpu/kernels.h"

#include <string.h>

static void copy(const pogo__rows *rows) {
    for (int32_t r = 0; r < rows->count; r++) {
        const pogo__row row = rows->rows[r];
        memcpy(row.to, row.from, (size_t)row.width * sizeof *row.to);
    }
}

static void over(const pogo__rows *rows) {
    for (int32_t r = 0; r < rows->count; r++) {
        const pogo__row row = rows->rows[r];
        for (int32_t i = 0; i < row.width; i++) {
            row.to[i] = pogo__pixel_over(row.from[i], row.to[i]);
        }
    }
}

static void add(const pogo__rows *rows) {
    for (int32_t r = 0; r < rows->count; r++) {
        const pogo__row row = rows->rows[r];
        for (int32_t i = 0; i < row.width; i++) {
            row.to[i] = pogo__pixel_add(row.from[i], row.to[i]);
        }
    }
}

static void shade(const pogo__rows *rows, pogo__shade by) {
    for (int32_t r = 0; r < rows->count; r++) {
        const pogo__row row = rows->rows[r];
        for (int32_t i = 0; i < row.width; i++) {
            row.to[i] = pogo__pixel_shade(row.from[i], by);
        }
    }
}

void pogo__pick(const pogo__rows *rows, const int32_t *offsets) {
    for (int32_t r = 0; r < rows->count; r++) {
        const pogo__row row = rows->rows[r];
        for (int32_t i = 0; i < row.width; i++) {
            row.to[i] = row.from[offsets[i]];
        }
    }
}

static void sample(pogo__row row, const pogo__walk *along) {
    const pogo__walk walk = *along;
    for (int32_t i = 0; i < row.width; i++) {
        const float x = pogo_clamp(walk.start.x + (float)i * walk.step.x, 0, walk.last.x);
        const float y = pogo_clamp(walk.start.y + (float)i * walk.step.y, 0, walk.last.y);
        row.to[i] = row.from[(int32_t)y * walk.stride + (int32_t)x];
    }
}

const pogo__kernels *pogo__kernels_portable(void) {
    static const pogo__kernels table = {"portable", copy, over, add, shade, pogo__pick, sample};
    return &table;
}
