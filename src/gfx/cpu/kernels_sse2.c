// The kernels in SSE2, four pixels at a time. Every x86-64 processor has it.
#include "gfx/cpu/kernels.h"

#if POGO_HAS_SSE2_KERNELS

#include <emmintrin.h>
#include <string.h>

enum {
    LANES = 4,
};

static __m128i load(const void *from) {
    return _mm_loadu_si128(from);
}

static void store(void *to, __m128i vector) {
    _mm_storeu_si128(to, vector);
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

static __m128i mix_erase(__m128i top, __m128i bottom) {
    const __m128i clear = _mm_xor_si128(alpha_twice(top), _mm_set1_epi16(UINT8_MAX));
    return multiply(bottom, clear, clear);
}

static __m128i mix_over(__m128i top, __m128i bottom) {
    return _mm_adds_epu8(top, mix_erase(top, bottom));
}

static __m128i mix_darken(__m128i top, __m128i bottom) {
    const __m128i clear = _mm_xor_si128(alpha_twice(top), _mm_set1_epi16(UINT8_MAX));
    const __m128i factor = _mm_adds_epu8(top, _mm_or_si128(clear, _mm_slli_epi16(clear, 8)));
    return multiply(bottom, red_blue(factor), green_alpha(factor));
}

static __m128i light_half(__m128i light, __m128i channels) {
    const __m128i product = _mm_mullo_epi16(light, channels);
    return _mm_srli_epi16(_mm_add_epi16(product, _mm_set1_epi16(FULL_LIGHT / 2)), FULL_LIGHT_BITS);
}

static __m128i mix_light(__m128i top, __m128i bottom) {
    const __m128i light =
        _mm_or_si128(_mm_and_si128(top, repeated((pogo_color){UINT8_MAX, UINT8_MAX, UINT8_MAX, 0})),
                     repeated((pogo_color){.a = FULL_LIGHT}));
    const __m128i zero = _mm_setzero_si128();
    return _mm_packus_epi16(
        light_half(_mm_unpacklo_epi8(light, zero), _mm_unpacklo_epi8(bottom, zero)),
        light_half(_mm_unpackhi_epi8(light, zero), _mm_unpackhi_epi8(bottom, zero)));
}

static __m128i mix_screen(__m128i top, __m128i bottom) {
    const __m128i room = _mm_xor_si128(top, _mm_set1_epi8(-1));
    return _mm_adds_epu8(top, multiply(bottom, red_blue(room), green_alpha(room)));
}

static __m128i mix_add(__m128i top, __m128i bottom) {
    return _mm_adds_epu8(top, bottom);
}

// A bit for each byte, and so for each group, that is not zero.
static uint64_t groups_touched(__m128i rows) {
    return (uint16_t)~_mm_movemask_epi8(_mm_cmpeq_epi8(rows, _mm_setzero_si128()));
}

static pogo__sight lay(const pogo__sheet *sheet, uint32_t *cover) {
    const pogo__sheet laid = *sheet;
    const __m128i shift = _mm_cvtsi32_si128((int)laid.shift);
    const __m128i back = _mm_cvtsi32_si128(PATCH_WIDTH - (int)laid.shift);
    pogo__sight sight = {0};
    for (int32_t row = 0; row < BAND_ROWS; row += LANES) {
        const __m128i rows = _mm_setr_epi32(row, row + 1, row + 2, row + 3);
        const __m128i inside =
            _mm_andnot_si128(_mm_cmpgt_epi32(_mm_set1_epi32(laid.first_row), rows),
                             _mm_cmpgt_epi32(_mm_set1_epi32(laid.end_row), rows));
        const __m128i left = load(&cover[row]);
        const __m128i right = load(&cover[BAND_ROWS + row]);
        const __m128i hidden = _mm_or_si128(_mm_srl_epi32(left, shift), _mm_sll_epi32(right, back));
        const __m128i open =
            _mm_andnot_si128(hidden, _mm_and_si128(inside, _mm_set1_epi32((int)laid.columns)));
        const __m128i opaque = _mm_and_si128(load(&laid.opaque[row]), open);
        const __m128i visible = _mm_and_si128(load(&laid.visible[row]), open);
        sight.shown |= groups_touched(visible) << row * ROW_GROUPS;
        sight.sheer |= groups_touched(_mm_xor_si128(open, opaque)) << row * ROW_GROUPS;
        store(&cover[row], _mm_or_si128(left, _mm_sll_epi32(opaque, shift)));
        store(&cover[BAND_ROWS + row], _mm_or_si128(right, _mm_srl_epi32(opaque, back)));
    }
    return sight;
}

static inline void blend_whole(const pogo__blit *given, __m128i (*mix)(__m128i, __m128i)) {
    const pogo__blit blit = *given;
    pogo__lookahead ahead = *blit.ahead;
    for (uint64_t groups = blit.whole; groups;) {
        pogo__look_ahead(&ahead);
        const pogo__group group = pogo__take_group(&groups);
        const pogo_color *from = pogo__group_pixels(blit.from, group);
        pogo_color *to = pogo__group_pixels(blit.to, group);
        store(to, mix(load(from), load(to)));
        store(to + LANES, mix(load(from + LANES), load(to + LANES)));
    }
    blit.ahead->next = ahead.next;
}

static void copy(const pogo__blit *blit) {
    blend_whole(blit, mix_copy);
    pogo__blend_partial(blit, pogo__pixel_replace);
}

static void over(const pogo__blit *blit) {
    blend_whole(blit, mix_over);
    pogo__blend_partial(blit, pogo__pixel_over);
}

static void add(const pogo__blit *blit) {
    blend_whole(blit, mix_add);
    pogo__blend_partial(blit, pogo__pixel_add);
}

static void darken(const pogo__blit *blit) {
    blend_whole(blit, mix_darken);
    pogo__blend_partial(blit, pogo__pixel_darken);
}

static void erase(const pogo__blit *blit) {
    blend_whole(blit, mix_erase);
    pogo__blend_partial(blit, pogo__pixel_erase);
}

static void light(const pogo__blit *blit) {
    blend_whole(blit, mix_light);
    pogo__blend_partial(blit, pogo__pixel_light);
}

static void screen(const pogo__blit *blit) {
    blend_whole(blit, mix_screen);
    pogo__blend_partial(blit, pogo__pixel_screen);
}

static void shade(pogo__scratch *to, uint64_t groups, pogo__pixels from, pogo__shade by) {
    const __m128i tint = repeated(by.multiply);
    const __m128i flash = repeated(by.add);
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const pogo_color *first = pogo__group_pixels(from, group);
        for (int32_t i = 0; i < GROUP_PIXELS; i += LANES) {
            const __m128i pixels = load(&first[i]);
            const __m128i alpha = alpha_twice(pixels);
            store(&to->pixels[group.at + i],
                  _mm_adds_epu8(multiply(pixels, red_blue(tint), green_alpha(tint)),
                                multiply(flash, alpha, alpha)));
        }
    }
}

static __m128i walk_axis(__m128 steps, float start, float step, float last) {
    const __m128 at = _mm_add_ps(_mm_set1_ps(start), _mm_mul_ps(steps, _mm_set1_ps(step)));
    return _mm_cvttps_epi32(_mm_min_ps(_mm_max_ps(at, _mm_setzero_ps()), _mm_set1_ps(last)));
}

static void sample(pogo__scratch *to, uint64_t groups, const pogo__walk *walk) {
    const pogo__slant *slant = &walk->slant;
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const pogo_vec2 start =
            pogo_vec2_make(slant->start_x[group.row], slant->start_y[group.row]);
        int32_t x[GROUP_PIXELS];
        int32_t y[GROUP_PIXELS];
        for (int32_t i = 0; i < GROUP_PIXELS; i += LANES) {
            const __m128 steps =
                _mm_add_ps(_mm_set1_ps((float)(group.column + i)), _mm_setr_ps(0, 1, 2, 3));
            store(&x[i], walk_axis(steps, start.x, slant->step.x, walk->last.x));
            store(&y[i], walk_axis(steps, start.y, slant->step.y, walk->last.y));
        }
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            to->pixels[group.at + i] = walk->pixels[y[i] * walk->stride + x[i]];
        }
    }
}

static pogo__cut survey(const uint32_t inside[BAND_ROWS]) {
    pogo__cut found = {0};
    for (int32_t row = 0; row < BAND_ROWS; row += LANES) {
        const __m128i bits = load(&inside[row]);
        found.touched |= groups_touched(bits) << row * ROW_GROUPS;
        found.broken |= groups_touched(_mm_xor_si128(bits, _mm_set1_epi32(-1))) << row * ROW_GROUPS;
    }
    return found;
}

const pogo__kernels *pogo__kernels_sse2(void) {
    static const pogo__kernels table = {
        .name = "SSE2",
        .lay = lay,
        .blend = {[POGO_BLEND_ALPHA] = over,
                  [POGO_BLEND_ADD] = add,
                  [POGO_BLEND_NONE] = copy,
                  [POGO_BLEND_MULTIPLY] = darken,
                  [POGO_BLEND_ERASE] = erase,
                  [BLEND_LIGHT] = light,
                  [BLEND_SCREEN] = screen},
        .shade = shade,
        .stretch = pogo__pick,
        .sample = sample,
        .glow = pogo__glow,
        .scan = pogo__scan,
        .cut = pogo__cut_out,
        .study = pogo__study,
        .survey = survey,
    };
    return &table;
}

#endif
