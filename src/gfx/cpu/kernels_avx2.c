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

AVX2 static __m256i mix_erase(__m256i top, __m256i bottom) {
    const __m256i clear = _mm256_xor_si256(alpha_twice(top), _mm256_set1_epi16(UINT8_MAX));
    return multiply(bottom, clear, clear);
}

AVX2 static __m256i mix_over(__m256i top, __m256i bottom) {
    return _mm256_adds_epu8(top, mix_erase(top, bottom));
}

AVX2 static __m256i mix_darken(__m256i top, __m256i bottom) {
    const __m256i clear = _mm256_xor_si256(alpha_twice(top), _mm256_set1_epi16(UINT8_MAX));
    const __m256i factor =
        _mm256_adds_epu8(top, _mm256_or_si256(clear, _mm256_slli_epi16(clear, 8)));
    return multiply(bottom, red_blue(factor), green_alpha(factor));
}

AVX2 static __m256i light_half(__m256i light, __m256i channels) {
    const __m256i product = _mm256_mullo_epi16(light, channels);
    return _mm256_srli_epi16(_mm256_add_epi16(product, _mm256_set1_epi16(FULL_LIGHT / 2)),
                             FULL_LIGHT_BITS);
}

AVX2 static __m256i mix_light(__m256i top, __m256i bottom) {
    const __m256i light = _mm256_or_si256(
        _mm256_and_si256(top, repeated((pogo_color){UINT8_MAX, UINT8_MAX, UINT8_MAX, 0})),
        repeated((pogo_color){.a = FULL_LIGHT}));
    const __m256i zero = _mm256_setzero_si256();
    return _mm256_packus_epi16(
        light_half(_mm256_unpacklo_epi8(light, zero), _mm256_unpacklo_epi8(bottom, zero)),
        light_half(_mm256_unpackhi_epi8(light, zero), _mm256_unpackhi_epi8(bottom, zero)));
}

AVX2 static __m256i mix_screen(__m256i top, __m256i bottom) {
    const __m256i room = _mm256_xor_si256(top, _mm256_set1_epi8(-1));
    return _mm256_adds_epu8(top, multiply(bottom, red_blue(room), green_alpha(room)));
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

AVX2 static void darken(const pogo__blit *blit) {
    blend(blit, mix_darken);
}

AVX2 static void erase(const pogo__blit *blit) {
    blend(blit, mix_erase);
}

AVX2 static void light(const pogo__blit *blit) {
    blend(blit, mix_light);
}

AVX2 static void screen(const pogo__blit *blit) {
    blend(blit, mix_screen);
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

// How far a slant's coordinate has come at each column of a patch.
typedef struct progress {
    float at[PATCH_WIDTH];
} progress;

AVX2 static inline void progress_set(progress *made, float step) {
    for (int32_t column = 0; column < PATCH_WIDTH; column += LANES) {
        const __m256i steps = _mm256_add_epi32(lane_numbers(), _mm256_set1_epi32(column));
        _mm256_storeu_ps(&made->at[column],
                         _mm256_mul_ps(_mm256_cvtepi32_ps(steps), _mm256_set1_ps(step)));
    }
}

AVX2 static __m256 slant_at(const float *starts, const progress *made, pogo__group group) {
    return _mm256_add_ps(_mm256_set1_ps(starts[group.row]),
                         _mm256_loadu_ps(&made->at[group.column]));
}

AVX2 static __m256 clamp(__m256 values, float most) {
    return _mm256_min_ps(_mm256_max_ps(values, _mm256_setzero_ps()), _mm256_set1_ps(most));
}

typedef int32_t __attribute__((may_alias)) pixel_bits;

AVX2 static void sample(pogo__scratch *to, uint64_t groups, const pogo__walk *walk) {
    const pogo_vec2 last = walk->last;
    const __m256i stride = _mm256_set1_epi32(walk->stride);
    const pixel_bits *pixels = (const void *)walk->pixels;
    int32_t offsets[BAND_ROWS * PATCH_WIDTH];
    progress across;
    progress down;
    progress_set(&across, walk->slant.step.x);
    progress_set(&down, walk->slant.step.y);
    for (uint64_t rest = groups; rest;) {
        const pogo__group group = pogo__take_group(&rest);
        const __m256i x =
            _mm256_cvttps_epi32(clamp(slant_at(walk->slant.start_x, &across, group), last.x));
        const __m256i y =
            _mm256_cvttps_epi32(clamp(slant_at(walk->slant.start_y, &down, group), last.y));
        const __m256i at = _mm256_add_epi32(_mm256_mullo_epi32(y, stride), x);
        store(&offsets[group.at], at);
    }
    // Plain loads beat the gather instruction, which is microcoded on many processors.
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const int32_t *at = &offsets[group.at];
        store(&to->pixels[group.at],
              _mm256_setr_epi32(pixels[at[0]], pixels[at[1]], pixels[at[2]], pixels[at[3]],
                                pixels[at[4]], pixels[at[5]], pixels[at[6]], pixels[at[7]]));
    }
}

AVX2 static __m256 within_cone(__m256 x, __m256 squared, float cone) {
    const __m256 length = _mm256_sqrt_ps(_mm256_add_ps(squared, _mm256_set1_ps(TINY_SQUARE)));
    const __m256 excess = _mm256_sub_ps(_mm256_div_ps(x, length), _mm256_set1_ps(cone));
    const __m256 inside =
        clamp(_mm256_mul_ps(excess, _mm256_set1_ps(CONE_HARDNESS / (1 - cone))), 1);
    return _mm256_mul_ps(_mm256_mul_ps(inside, inside),
                         _mm256_sub_ps(_mm256_set1_ps(3), _mm256_add_ps(inside, inside)));
}

AVX2 static void glow(pogo__scratch *to, uint64_t groups, const pogo__slant *slant,
                      const pogo__vertex *light) {
    const __m256i color = repeated(light->color);
    const float cone = light->cone;
    progress across;
    progress down;
    progress_set(&across, slant->step.x);
    progress_set(&down, slant->step.y);
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const __m256 x = slant_at(slant->start_x, &across, group);
        const __m256 y = slant_at(slant->start_y, &down, group);
        const __m256 squared = _mm256_add_ps(_mm256_mul_ps(x, x), _mm256_mul_ps(y, y));
        const __m256 near =
            _mm256_max_ps(_mm256_sub_ps(_mm256_set1_ps(1), squared), _mm256_setzero_ps());
        __m256 share = _mm256_mul_ps(near, near);
        if (cone != ALL_ROUND) {
            share = _mm256_mul_ps(share, within_cone(x, squared, cone));
        }
        const __m256i level = _mm256_cvttps_epi32(
            _mm256_add_ps(_mm256_mul_ps(share, _mm256_set1_ps(UINT8_MAX)), _mm256_set1_ps(0.5f)));
        const __m256i twice = _mm256_or_si256(level, _mm256_slli_epi32(level, 16));
        store(&to->pixels[group.at], multiply(color, twice, twice));
    }
}

// As pogo__round_within.
AVX2 static __m128i round_within(__m256d values, int32_t low, int32_t high) {
    const __m256d within =
        _mm256_min_pd(_mm256_max_pd(values, _mm256_set1_pd(low)), _mm256_set1_pd(high));
    const __m256d raised = _mm256_add_pd(within, _mm256_set1_pd(MAX_COORDINATE + 0.5));
    return _mm_sub_epi32(_mm256_cvttpd_epi32(raised), _mm_set1_epi32(MAX_COORDINATE));
}

// A pogo__edge for each side of a quad, made with no branch to mispredict. A level side's slope is
// no number, but it crosses no row.
typedef struct edges {
    double x[QUAD_CORNERS];
    double y[QUAD_CORNERS];
    double slope[QUAD_CORNERS];
    int32_t first_row[QUAD_CORNERS];
    int32_t end_row[QUAD_CORNERS];
} edges;

AVX2 static inline void make_edges(edges *made, const pogo__quad *quad, pogo__box box) {
    const __m128 first = _mm_loadu_ps(&quad->corners[0].x);
    const __m128 second = _mm_loadu_ps(&quad->corners[2].x);
    const __m256d x = _mm256_cvtps_pd(_mm_shuffle_ps(first, second, _MM_SHUFFLE(2, 0, 2, 0)));
    const __m256d y = _mm256_cvtps_pd(_mm_shuffle_ps(first, second, _MM_SHUFFLE(3, 1, 3, 1)));
    const __m256d next_x = _mm256_permute4x64_pd(x, _MM_SHUFFLE(0, 3, 2, 1));
    const __m256d next_y = _mm256_permute4x64_pd(y, _MM_SHUFFLE(0, 3, 2, 1));
    const __m256d descends = _mm256_cmp_pd(y, next_y, _CMP_LT_OQ);
    const __m256d upper_y = _mm256_min_pd(y, next_y);
    _mm256_storeu_pd(made->x, _mm256_blendv_pd(next_x, x, descends));
    _mm256_storeu_pd(made->y, upper_y);
    _mm256_storeu_pd(made->slope,
                     _mm256_div_pd(_mm256_sub_pd(next_x, x), _mm256_sub_pd(next_y, y)));
    _mm_storeu_si128((void *)made->first_row, round_within(upper_y, box.top, box.bottom));
    _mm_storeu_si128((void *)made->end_row,
                     round_within(_mm256_max_pd(y, next_y), box.top, box.bottom));
}

// As pogo__edge_column, for four rows.
AVX2 static inline __m128i edge_columns(const edges *of, int side, int32_t row, pogo__box box) {
    const __m256d centers = _mm256_add_pd(_mm256_set1_pd(row), _mm256_setr_pd(0.5, 1.5, 2.5, 3.5));
    const __m256d down = _mm256_sub_pd(centers, _mm256_set1_pd(of->y[side]));
    const __m256d across = _mm256_mul_pd(down, _mm256_set1_pd(of->slope[side]));
    return round_within(_mm256_add_pd(_mm256_set1_pd(of->x[side]), across), box.left, box.right);
}

AVX2 static int32_t least_lane(__m256i lanes) {
    __m128i least =
        _mm_min_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    least = _mm_min_epi32(least, _mm_shuffle_epi32(least, _MM_SHUFFLE(1, 0, 3, 2)));
    least = _mm_min_epi32(least, _mm_shuffle_epi32(least, _MM_SHUFFLE(2, 3, 0, 1)));
    return _mm_cvtsi128_si32(least);
}

AVX2 static void scan(pogo__spans *spans, const pogo__quad *quad, int32_t top, pogo__box box) {
    const __m256i box_left = _mm256_set1_epi32(box.left);
    const __m256i box_right = _mm256_set1_epi32(box.right);
    __m256i left[] = {box_right, box_right};
    __m256i right[] = {box_left, box_left};
    edges sides;
    make_edges(&sides, quad, box);
    for (int i = 0; i < QUAD_CORNERS; i++) {
        for (int32_t half = 0; half < BAND_ROWS / LANES; half++) {
            const int32_t row = top + half * LANES;
            const __m256i rows = _mm256_add_epi32(lane_numbers(), _mm256_set1_epi32(row));
            const __m256i crossed =
                _mm256_andnot_si256(_mm256_cmpgt_epi32(_mm256_set1_epi32(sides.first_row[i]), rows),
                                    _mm256_cmpgt_epi32(_mm256_set1_epi32(sides.end_row[i]), rows));
            const __m256i columns = _mm256_setr_m128i(
                edge_columns(&sides, i, row, box), edge_columns(&sides, i, row + LANES / 2, box));
            left[half] =
                _mm256_min_epi32(left[half], _mm256_blendv_epi8(box_right, columns, crossed));
            right[half] = _mm256_max_epi32(right[half], _mm256_and_si256(columns, crossed));
        }
    }
    memcpy(spans->left, left, sizeof left);
    memcpy(spans->right, right, sizeof right);
    spans->start = least_lane(_mm256_min_epi32(left[0], left[1]));
    spans->end =
        -least_lane(_mm256_sub_epi32(_mm256_setzero_si256(), _mm256_max_epi32(right[0], right[1])));
}

// The bits from a column of the target on, in the patch at `left`.
AVX2 static __m256i columns_from(const int32_t *columns, int32_t left) {
    const __m256i within = _mm256_sub_epi32(load(columns), _mm256_set1_epi32(left));
    return _mm256_sllv_epi32(_mm256_set1_epi32(-1),
                             _mm256_max_epi32(within, _mm256_setzero_si256()));
}

AVX2 static void cut(uint32_t inside[BAND_ROWS], const pogo__spans *spans, int32_t left) {
    for (int32_t row = 0; row < BAND_ROWS; row += LANES) {
        store(&inside[row], _mm256_andnot_si256(columns_from(&spans->right[row], left),
                                                columns_from(&spans->left[row], left)));
    }
}

// A group's bits are one byte of its row.
AVX2 static void study(uint32_t opaque[BAND_ROWS], const pogo__scratch *of, uint64_t groups) {
    uint8_t *bytes = (uint8_t *)opaque;
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const __m256i full = _mm256_cmpeq_epi8(load(&of->pixels[group.at]), _mm256_set1_epi8(-1));
        bytes[group.number] = (uint8_t)_mm256_movemask_ps(_mm256_castsi256_ps(full));
    }
}

AVX2 static pogo__cut survey(const uint32_t inside[BAND_ROWS]) {
    pogo__cut found = {0};
    for (int32_t row = 0; row < BAND_ROWS; row += LANES) {
        const __m256i bits = load(&inside[row]);
        found.touched |= groups_touched(bits) << row * ROW_GROUPS;
        found.broken |= groups_touched(_mm256_xor_si256(bits, _mm256_set1_epi32(-1)))
                        << row * ROW_GROUPS;
    }
    return found;
}

const pogo__kernels *pogo__kernels_avx2(void) {
    static const pogo__kernels table = {
        .name = "AVX2",
        .lay = lay,
        .blend = {[POGO_BLEND_ALPHA] = over,
                  [POGO_BLEND_ADD] = add,
                  [POGO_BLEND_NONE] = copy,
                  [POGO_BLEND_MULTIPLY] = darken,
                  [POGO_BLEND_ERASE] = erase,
                  [BLEND_LIGHT] = light,
                  [BLEND_SCREEN] = screen},
        .shade = shade,
        .stretch = stretch,
        .sample = sample,
        .glow = glow,
        .scan = scan,
        .cut = cut,
        .study = study,
        .survey = survey,
    };
    return &table;
}

#endif
