// The kernels in AVX2, eight pixels at a time.
#include "gfx/cpu/kernels.h"

#if POGO_HAS_X86_KERNELS

#include <immintrin.h>
#include <string.h>

// Only these functions are compiled for AVX2, so the library still runs without it.
#define AVX2 __attribute__((target("avx2,bmi")))

enum {
    LANES = 8,
};

// Unlike loadu, this cannot be repeated in each instruction that uses it, which is slow where a
// group straddles two cache lines.
AVX2 static __m256i load(const void *from) {
    return _mm256_lddqu_si256(from);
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

// A bit for each byte, and so for each group, that is not zero.
AVX2 static uint64_t groups_touched(__m256i rows) {
    return (uint32_t)~_mm256_movemask_epi8(_mm256_cmpeq_epi8(rows, _mm256_setzero_si256()));
}

AVX2 static pogo__sight lay(const pogo__sheet *sheet, uint32_t *cover) {
    const uint32_t *visible_rows = sheet->visible;
    const uint32_t *opaque_rows = sheet->opaque;
    const __m256i columns = _mm256_set1_epi32((int)sheet->columns);
    const __m256i first_row = _mm256_set1_epi32(sheet->first_row);
    const __m256i end_row = _mm256_set1_epi32(sheet->end_row);
    const __m256i shift = _mm256_set1_epi32((int)sheet->shift);
    const __m256i back = _mm256_sub_epi32(_mm256_set1_epi32(PATCH_WIDTH), shift);
    pogo__sight sight = {0};
    for (int32_t row = 0; row < BAND_ROWS; row += LANES) {
        const __m256i rows = _mm256_add_epi32(lane_numbers(), _mm256_set1_epi32(row));
        const __m256i inside = _mm256_andnot_si256(_mm256_cmpgt_epi32(first_row, rows),
                                                   _mm256_cmpgt_epi32(end_row, rows));
        const __m256i left = load(&cover[row]);
        const __m256i right = load(&cover[BAND_ROWS + row]);
        const __m256i hidden =
            _mm256_or_si256(_mm256_srlv_epi32(left, shift), _mm256_sllv_epi32(right, back));
        const __m256i open = _mm256_andnot_si256(hidden, _mm256_and_si256(inside, columns));
        const __m256i opaque = _mm256_and_si256(load(&opaque_rows[row]), open);
        const __m256i visible = _mm256_and_si256(load(&visible_rows[row]), open);
        sight.shown |= groups_touched(visible) << row * ROW_GROUPS;
        sight.sheer |= groups_touched(_mm256_xor_si256(open, opaque)) << row * ROW_GROUPS;
        store(&cover[row], _mm256_or_si256(left, _mm256_sllv_epi32(opaque, shift)));
        store(&cover[BAND_ROWS + row], _mm256_or_si256(right, _mm256_srlv_epi32(opaque, back)));
    }
    return sight;
}

AVX2 static inline void blend(const pogo__blit *blit, __m256i (*mix)(__m256i, __m256i)) {
    const pogo__pixels source = blit->from;
    const pogo__pixels target = blit->to;
    pogo__lookahead ahead = *blit->ahead;
    for (uint64_t groups = blit->whole; groups;) {
        pogo__look_ahead(&ahead);
        const pogo__group group = pogo__take_group(&groups);
        const void *from = pogo__group_pixels(source, group);
        void *to = pogo__group_pixels(target, group);
        store(to, mix(load(from), load(to)));
    }
    blit->ahead->next = ahead.next;
    const __m256i to_sign_bit = _mm256_sub_epi32(_mm256_set1_epi32(31), lane_numbers());
    for (uint64_t groups = blit->partial; groups;) {
        const pogo__group group = pogo__take_group(&groups);
        const void *from = pogo__group_pixels(source, group);
        void *to = pogo__group_pixels(target, group);
        const __m256i inside = _mm256_sllv_epi32(
            _mm256_set1_epi32((int)(blit->inside[group.row] >> group.column)), to_sign_bit);
        _mm256_maskstore_epi32(to, inside, mix(load(from), _mm256_maskload_epi32(to, inside)));
    }
}

AVX2 static void copy(const pogo__blit *blit) {
    blend(blit, mix_copy);
}

AVX2 static void over(const pogo__blit *blit) {
    blend(blit, mix_over);
}

AVX2 static void add(const pogo__blit *blit) {
    blend(blit, mix_add);
}

AVX2 static void shade(pogo__scratch *to, uint64_t groups, pogo__pixels from, pogo__shade by) {
    const __m256i tint = repeated(by.multiply);
    const __m256i flash = repeated(by.add);
    const bool has_flash = !_mm256_testz_si256(flash, flash);
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const __m256i pixels = load(pogo__group_pixels(from, group));
        __m256i shaded = multiply(pixels, red_blue(tint), green_alpha(tint));
        if (has_flash) {
            const __m256i alpha = alpha_twice(pixels);
            shaded = _mm256_adds_epu8(shaded, multiply(flash, alpha, alpha));
        }
        store(&to->pixels[group.at], shaded);
    }
}

// A group comes from at most eight neighbours, so one shuffle makes it. That serves every mirror
// image and every enlargement.
AVX2 static void stretch(pogo__scratch *to, uint64_t groups, const pogo__grid *grid) {
    const int32_t lowest_lane = grid->columns[0] < grid->columns[PATCH_WIDTH - 1] ? 0 : LANES - 1;
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const int32_t *columns = &grid->columns[group.column];
        const int32_t lowest = columns[lowest_lane];
        const __m256i order = _mm256_sub_epi32(load(columns), _mm256_set1_epi32(lowest));
        const __m256i neighbours = load(&grid->pixels[grid->lines[group.row] + lowest]);
        store(&to->pixels[group.at], _mm256_permutevar8x32_epi32(neighbours, order));
    }
}

AVX2 static __m256i walk_axis(__m256 steps, float start, float step, float last) {
    const __m256 at =
        _mm256_add_ps(_mm256_set1_ps(start), _mm256_mul_ps(steps, _mm256_set1_ps(step)));
    return _mm256_cvttps_epi32(
        _mm256_min_ps(_mm256_max_ps(at, _mm256_setzero_ps()), _mm256_set1_ps(last)));
}

AVX2 static void sample(pogo__scratch *to, uint64_t groups, const pogo__walk *walk) {
    const pogo_vec2 step = walk->step;
    const pogo_vec2 last = walk->last;
    const __m256i stride = _mm256_set1_epi32(walk->stride);
    const void *pixels = walk->pixels;
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const __m256 steps = _mm256_cvtepi32_ps(
            _mm256_add_epi32(lane_numbers(), _mm256_set1_epi32((int)group.column)));
        const __m256i x = walk_axis(steps, walk->starts[group.row].x, step.x, last.x);
        const __m256i y = walk_axis(steps, walk->starts[group.row].y, step.y, last.y);
        const __m256i at = _mm256_add_epi32(_mm256_mullo_epi32(y, stride), x);
        store(&to->pixels[group.at], _mm256_i32gather_epi32(pixels, at, sizeof(pogo_color)));
    }
}

const pogo__kernels *pogo__kernels_avx2(void) {
    static const pogo__kernels table = {"AVX2", lay, copy, over, add, shade, stretch, sample};
    return &table;
}

#endif
