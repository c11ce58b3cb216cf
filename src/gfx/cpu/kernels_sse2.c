// The kernels in SSE2, four pixels at a time. Every x86-64 processor has it.
#include "gfx/cpu/kernels.h"

#if POGO_HAS_X86_KERNELS

#include <emmintrin.h>
#include <string.h>

enum {
    LANES = 4,
};

static __m128i load(const pogo_color *pixels) {
    return _mm_loadu_si128((const void *)pixels);
}

static void store(pogo_color *pixels, __m128i vector) {
    _mm_storeu_si128((void *)pixels, vector);
}

static __m128i repeated(pogo_color pixel) {
    int32_t bits;
    memcpy(&bits, &pixel, sizeof bits);
    return _mm_set1_epi32(bits);
}

// Channels are widened to 16 bits in two halves: red and blue, then green and alpha.
static __m128i red_blue(__m128i pixels) {
    return _mm_and_si128(pixels, _mm_set1_epi16(UINT8_MAX));
}

static __m128i green_alpha(__m128i pixels) {
    return _mm_srli_epi16(pixels, 8);
}

static __m128i alpha_twice(__m128i pixels) {
    const __m128i alpha = _mm_srli_epi32(pixels, 24);
    return _mm_or_si128(alpha, _mm_slli_epi32(alpha, 16));
}

static __m128i multiply_half(__m128i a, __m128i b) {
    const __m128i product = _mm_add_epi16(_mm_mullo_epi16(a, b), _mm_set1_epi16(128));
    return _mm_mulhi_epu16(product, _mm_set1_epi16(257));
}

static __m128i multiply(__m128i pixels, __m128i for_red_blue, __m128i for_green_alpha) {
    return _mm_or_si128(multiply_half(red_blue(pixels), for_red_blue),
                        _mm_slli_epi16(multiply_half(green_alpha(pixels), for_green_alpha), 8));
}

static __m128i mix_copy(__m128i top, __m128i bottom) {
    (void)bottom;
    return top;
}

static __m128i mix_over(__m128i top, __m128i bottom) {
    const __m128i clear = _mm_xor_si128(alpha_twice(top), _mm_set1_epi16(UINT8_MAX));
    return _mm_adds_epu8(top, multiply(bottom, clear, clear));
}

static __m128i mix_add(__m128i top, __m128i bottom) {
    return _mm_adds_epu8(top, bottom);
}

static inline void mix_rows(const pogo__rows *rows, __m128i (*mix)(__m128i, __m128i)) {
    for (int32_t r = 0; r < rows->count; r++) {
        const pogo__row row = rows->rows[r];
        int32_t i = 0;
        for (; i + LANES <= row.width; i += LANES) {
            store(&row.to[i], mix(load(&row.from[i]), load(&row.to[i])));
        }
        for (; i < row.width; i++) {
            const int32_t bits = _mm_cvtsi128_si32(mix(repeated(row.from[i]), repeated(row.to[i])));
            memcpy(&row.to[i], &bits, sizeof bits);
        }
    }
}

static void copy(const pogo__rows *rows) {
    mix_rows(rows, mix_copy);
}

static void over(const pogo__rows *rows) {
    mix_rows(rows, mix_over);
}

static void add(const pogo__rows *rows) {
    mix_rows(rows, mix_add);
}

static void shade(const pogo__rows *rows, pogo__shade by) {
    const __m128i tint = repeated(by.multiply);
    const __m128i flash = repeated(by.add);
    for (int32_t r = 0; r < rows->count; r++) {
        const pogo__row row = rows->rows[r];
        for (int32_t i = 0; i < row.width; i += LANES) {
            const __m128i pixels = load(&row.from[i]);
            const __m128i alpha = alpha_twice(pixels);
            store(&row.to[i], _mm_adds_epu8(multiply(pixels, red_blue(tint), green_alpha(tint)),
                                            multiply(flash, alpha, alpha)));
        }
    }
}

static __m128i walk_axis(__m128 steps, float start, float step, float last) {
    const __m128 at = _mm_add_ps(_mm_set1_ps(start), _mm_mul_ps(steps, _mm_set1_ps(step)));
    return _mm_cvttps_epi32(_mm_min_ps(_mm_max_ps(at, _mm_setzero_ps()), _mm_set1_ps(last)));
}

static void sample(pogo__row row, const pogo__walk *along) {
    const pogo__walk walk = *along;
    __m128 steps = _mm_setr_ps(0, 1, 2, 3);
    for (int32_t i = 0; i < row.width; i += LANES) {
        int32_t x[LANES];
        int32_t y[LANES];
        _mm_storeu_si128((void *)x, walk_axis(steps, walk.start.x, walk.step.x, walk.last.x));
        _mm_storeu_si128((void *)y, walk_axis(steps, walk.start.y, walk.step.y, walk.last.y));
        for (int32_t lane = 0; lane < LANES; lane++) {
            row.to[i + lane] = row.from[y[lane] * walk.stride + x[lane]];
        }
        steps = _mm_add_ps(steps, _mm_set1_ps(LANES));
    }
}

const pogo__kernels *pogo__kernels_sse2(void) {
    static const pogo__kernels table = {"SSE2", copy, over, add, shade, pogo__pick, sample};
    return &table;
}

#endif
