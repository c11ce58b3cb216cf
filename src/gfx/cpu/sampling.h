// Which pixel of an image an upright piece shows where: the one under the target pixel's centre.
#ifndef POGO_GFX_CPU_SAMPLING_H
#define POGO_GFX_CPU_SAMPLING_H

#include "gfx/batch.h"
#include "gfx/image.h"

enum {
    // With this many, fixed point gives the exact quotient for any size up to MAX_COORDINATE.
    SAMPLING_FRACTION_BITS = 46,
};

// One axis of a piece.
typedef struct pogo__axis {
    uint64_t step;  // source pixels to a target pixel, in fixed point
    int32_t first;  // the offset in the image of the first source pixel shown
    int32_t stride; // and from one to the next; negative when mirrored
} pogo__axis;

// The pixel at column i and row j of the piece is at offset(across, i) + offset(down, j).
typedef struct pogo__sampling {
    pogo__axis across;
    pogo__axis down;
} pogo__sampling;

// How far into the source a pixel's centre is, in fixed point.
static inline uint64_t pogo__axis_position(const pogo__axis *axis, int32_t index) {
    return axis->step * (uint64_t)index + (axis->step + 1) / 2;
}

static inline int32_t pogo__axis_offset(const pogo__axis *axis, int32_t index) {
    const uint64_t at = pogo__axis_position(axis, index);
    return axis->first + (int32_t)(at >> SAMPLING_FRACTION_BITS) * axis->stride;
}

// Whether no source pixel is skipped, and whether none is repeated either.
static inline bool pogo__axis_is_enlarged(const pogo__axis *axis) {
    return axis->step <= UINT64_C(1) << SAMPLING_FRACTION_BITS;
}

static inline bool pogo__axis_is_unscaled(const pogo__axis *axis) {
    return axis->step == UINT64_C(1) << SAMPLING_FRACTION_BITS;
}

// Whether the piece's rows can be read straight from the image.
static inline bool pogo__sampling_is_direct(const pogo__sampling *sampling) {
    return sampling->across.stride == 1 && pogo__axis_is_unscaled(&sampling->across) &&
           pogo__axis_is_unscaled(&sampling->down);
}

// `count` source pixels from `start`, `stride` apart, shown on `size` target pixels.
static inline pogo__axis pogo__axis_make(int32_t start, int32_t count, int32_t stride, int32_t size,
                                         bool is_mirrored) {
    const uint64_t length = (uint64_t)count << SAMPLING_FRACTION_BITS;
    return (pogo__axis){
        .step = count == size ? UINT64_C(1) << SAMPLING_FRACTION_BITS
                              : (length + (uint64_t)size - 1) / (uint64_t)size,
        .first = (is_mirrored ? start + count - 1 : start) * stride,
        .stride = is_mirrored ? -stride : stride,
    };
}

static inline pogo__sampling pogo__sampling_make(const pogo__piece *piece,
                                                 const pogo_image *image) {
    const pogo__source source = piece->source;
    const int32_t width = piece->box.right - piece->box.left;
    const int32_t height = piece->box.bottom - piece->box.top;
    const bool flip_x = piece->flip & POGO_FLIP_X;
    const bool flip_y = piece->flip & POGO_FLIP_Y;
    if (piece->flip & POGO_FLIP_DIAGONAL) {
        return (pogo__sampling){
            pogo__axis_make(source.y, source.height, image->width, width, flip_x),
            pogo__axis_make(source.x, source.width, 1, height, flip_y),
        };
    }
    return (pogo__sampling){
        pogo__axis_make(source.x, source.width, 1, width, flip_x),
        pogo__axis_make(source.y, source.height, image->width, height, flip_y),
    };
}

#endif
