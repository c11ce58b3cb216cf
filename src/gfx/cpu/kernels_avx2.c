// The kernels in AVX2, eight pixels at a time.
#include "gfx/cpu/kernels.h"

#if POGO_HAS_X86_KERNELS

#include <immintrin.h>
#include <string.h>

// Only these functions are compiled for AVX2, so the library still runs without it.
#define AVX2 __attribute__((target("avx2")))

enum {
    LANES = 8,
};

AVX2 static __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

AVX2 static void store(void *to, __m256i vector) {
    _mm256_storeu_si256(to, vector);
}

AVX2 static __m256i lane_numbers(void) {
    return _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
}

AVX2 static __m256i repeated(pogo_color pixel) {
    int32_t bits;
    memcpy(&bits, &pixel, sizeof bits);
    return _mm256_set1_epi32(bits);
}

// Channels are widened to 16 bits in two halves: red and blue, then green and alpha.
AVX2 static __m256i red_blue(__m256i pixels) {
    return _mm256_and_si256(pixels, _mm256_set1_epi16(UINT8_MAX));
}

AVX2 static __m256i green_alpha(__m256i pixels) {
    return _mm256_srli_epi16(pixels, 8);
}

AVX2 static __m256i alpha_twice(__m256i pixels) {
    const __m128i bytes = _mm_setr_epi8(3, -1, 3, -1, 7, -1, 7, -1, 11, -1, 11, -1, 15, -1, 15, -1);
    return _mm256_shuffle_epi8(pixels, _mm256_broadcastsi128_si256(bytes));
}

AVX2 static __m256i multiply_half(__m256i a, __m256i b) {
    const __m256i product = _mm256_add_epi16(_mm256_mullo_epi16(a, b), _mm256_set1_epi16(128));
    return _mm256_mulhi_epu16(product, _mm256_set1_epi16(257));
}

AVX2 static __m256i multiply(__m256i pixels, __m256i for_red_blue, __m256i for_green_alpha) {
    return _mm256_or_si256(
        multiply_half(red_blue(pixels), for_red_blue),
        _mm256_slli_epi16(multiply_half(green_alpha(pixels), for_green_alpha), 8));
}

AVX2 static __m256i mix_copy(__m256i top, __m256i bottom) {
    (void)bottom;
    return top;
}

AVX2 static __m256i mix_over(__m256i top, __m256i bottom) {
    const __m256i clear = _mm256_xor_si256(alpha_twice(top), _mm256_set1_epi16(UINT8_MAX));
    return _mm256_adds_epu8(top, multiply(bottom, clear, clear));
}

AVX2 static __m256i mix_add(__m256i top, __m256i bottom) {
    return _mm256_adds_epu8(top, bottom);
}

AVX2 static inline void mix_rows(const pogo__rows *rows, __m256i (*mix)(__m256i, __m256i)) {
    for (int32_t r = 0, count = rows->count; r < count; r++) {
        const pogo__row row = rows->rows[r];
        int32_t i = 0;
        for (; i + LANES <= row.width; i += LANES) {
            store(&row.to[i], mix(load(&row.from[i]), load(&row.to[i])));
        }
        if (i < row.width) {
            const __m256i rest =
                _mm256_cmpgt_epi32(_mm256_set1_epi32(row.width - i), lane_numbers());
            const __m256i top = _mm256_maskload_epi32((const void *)&row.from[i], rest);
            const __m256i bottom = _mm256_maskload_epi32((const void *)&row.to[i], rest);
            _mm256_maskstore_epi32((void *)&row.to[i], rest, mix(top, bottom));
        }
    }
}

AVX2 static void copy(const pogo__rows *rows) {
    mix_rows(rows, mix_copy);
}

AVX2 static void over(const pogo__rows *rows) {
    mix_rows(rows, mix_over);
}

AVX2 static void add(const pogo__rows *rows) {
    mix_rows(rows, mix_add);
}

AVX2 static void shade(const pogo__rows *rows, pogo__shade by) {
    const __m256i tint = repeated(by.multiply);
    const __m256i flash = repeated(by.add);
    const bool has_flash = !_mm256_testz_si256(flash, flash);
    for (int32_t r = 0, count = rows->count; r < count; r++) {
        const pogo__row row = rows->rows[r];
        for (int32_t i = 0; i < row.width; i += LANES) {
            const __m256i pixels = load(&row.from[i]);
            __m256i shaded = multiply(pixels, red_blue(tint), green_alpha(tint));
            if (has_flash) {
                const __m256i alpha = alpha_twice(pixels);
                shaded = _mm256_adds_epu8(shaded, multiply(flash, alpha, alpha));
            }
            store(&row.to[i], shaded);
        }
    }
}

// Eight pixels of the result come from eight neighbours, so one shuffle makes them. That serves
// every mirror image and every enlargement.
AVX2 static void stretch(const pogo__rows *rows, const int32_t *offsets) {
    const int32_t count = rows->count;
    for (int32_t i = 0, width = rows->rows[0].width; i < width; i += LANES) {
        const int32_t last = offsets[i + LANES - 1];
        const int32_t lowest = offsets[i] < last ? offsets[i] : last;
        const __m256i order = _mm256_sub_epi32(load(&offsets[i]), _mm256_set1_epi32(lowest));
        for (int32_t r = 0; r < count; r++) {
            const pogo__row *row = &rows->rows[r];
            store(&row->to[i], _mm256_permutevar8x32_epi32(load(&row->from[lowest]), order));
        }
    }
}

AVX2 static __m256i walk_axis(__m256 steps, float start, float step, float last) {
    const __m256 at =
        _mm256_add_ps(_mm256_set1_ps(start), _mm256_mul_ps(steps, _mm256_set1_ps(step)));
    return _mm256_cvttps_epi32(
        _mm256_min_ps(_mm256_max_ps(at, _mm256_setzero_ps()), _mm256_set1_ps(last)));
}

AVX2 static void sample(pogo__row row, const pogo__walk *along) {
    const pogo__walk walk = *along;
    __m256 steps = _mm256_cvtepi32_ps(lane_numbers());
    for (int32_t i = 0; i < row.width; i += LANES) {
        const __m256i x = walk_axis(steps, walk.start.x, walk.step.x, walk.last.x);
        const __m256i y = walk_axis(steps, walk.start.y, walk.step.y, walk.last.y);
        const __m256i at =
            _mm256_add_epi32(_mm256_mullo_epi32(y, _mm256_set1_epi32(walk.stride)), x);
        store(&row.to[i], _mm256_i32gather_epi32((const void *)row.from, at, sizeof *row.from));
        steps = _mm256_add_ps(steps, _mm256_set1_ps(LANES));
    }
}

const pogo__kernels *pogo__kernels_avx2(void) {
    static const pogo__kernels table = {"AVX2", copy, over, add, shade, stretch, sample};
    return &table;
}

#endif
