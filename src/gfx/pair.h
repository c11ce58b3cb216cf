// An x and a y that are worked on at once, for placing sprites: in one SSE2 register, or else in
// plain C. Both give the same bits.
#ifndef POGO_GFX_PAIR_H
#define POGO_GFX_PAIR_H

#include "gfx/mapping.h"

#include <string.h>

// In a set of lanes, as in a pogo_flip.
enum {
    LANE_X = 1 << 0,
    LANE_Y = 1 << 1,
    BOTH_LANES = LANE_X | LANE_Y,
};

#if defined(__x86_64__) && defined(__SSE2__)

#include <emmintrin.h>

typedef __m128d pogo__pair;

static inline pogo__pair pogo__pair_make(double x, double y) {
    return _mm_setr_pd(x, y);
}

static inline pogo__pair pogo__pair_of(pogo_vec2 vector) {
    return _mm_cvtps_pd(_mm_castsi128_ps(_mm_loadl_epi64((const void *)&vector)));
}

static inline double pogo__pair_x(pogo__pair pair) {
    return _mm_cvtsd_f64(pair);
}

static inline double pogo__pair_y(pogo__pair pair) {
    return _mm_cvtsd_f64(_mm_unpackhi_pd(pair, pair));
}

static inline pogo_vec2 pogo__pair_narrow(pogo__pair pair) {
    const __m128 floats = _mm_cvtpd_ps(pair);
    pogo_vec2 vector;
    memcpy(&vector, &floats, sizeof vector);
    return vector;
}

static inline pogo__pair pogo__pair_add(pogo__pair a, pogo__pair b) {
    return _mm_add_pd(a, b);
}

static inline pogo__pair pogo__pair_subtract(pogo__pair a, pogo__pair b) {
    return _mm_sub_pd(a, b);
}

static inline pogo__pair pogo__pair_multiply(pogo__pair a, pogo__pair b) {
    return _mm_mul_pd(a, b);
}

static inline pogo__pair pogo__pair_abs(pogo__pair pair) {
    return _mm_andnot_pd(_mm_set1_pd(-0.0), pair);
}

// The lanes in which `a` is less.
static inline uint32_t pogo__pair_less(pogo__pair a, pogo__pair b) {
    return (uint32_t)_mm_movemask_pd(_mm_cmplt_pd(a, b));
}

static inline bool pogo__pair_equal(pogo__pair a, pogo__pair b) {
    return _mm_movemask_pd(_mm_cmpeq_pd(a, b)) == BOTH_LANES;
}

// Rounds two corners as pogo__round_to_pixel does. False if the box has no pixel in `clip`.
static inline bool pogo__pair_box(pogo__pair low, pogo__pair high, const pogo__box *clip,
                                  pogo__box *box) {
    const __m128d raise = _mm_set1_pd(MAX_COORDINATE + 0.5);
    const __m128i raised = _mm_unpacklo_epi64(_mm_cvttpd_epi32(_mm_add_pd(low, raise)),
                                              _mm_cvttpd_epi32(_mm_add_pd(high, raise)));
    const __m128i own = _mm_sub_epi32(raised, _mm_set1_epi32(MAX_COORDINATE));
    memcpy(box, &own, sizeof *box);
    // Each of the two must end after each of them starts.
    const __m128i other = _mm_loadu_si128((const void *)clip);
    const __m128i ends = _mm_unpackhi_epi64(own, other);
    const __m128i overlaps = _mm_and_si128(_mm_cmpgt_epi32(ends, _mm_unpacklo_epi64(own, other)),
                                           _mm_cmpgt_epi32(ends, _mm_unpacklo_epi64(other, own)));
    return _mm_movemask_epi8(overlaps) == UINT16_MAX;
}

#else

typedef pogo__point pogo__pair;

static inline pogo__pair pogo__pair_make(double x, double y) {
    return (pogo__pair){x, y};
}

static inline pogo__pair pogo__pair_of(pogo_vec2 vector) {
    return (pogo__pair){vector.x, vector.y};
}

static inline double pogo__pair_x(pogo__pair pair) {
    return pair.x;
}

static inline double pogo__pair_y(pogo__pair pair) {
    return pair.y;
}

static inline pogo_vec2 pogo__pair_narrow(pogo__pair pair) {
    return pogo_vec2_make((float)pair.x, (float)pair.y);
}

static inline pogo__pair pogo__pair_add(pogo__pair a, pogo__pair b) {
    return (pogo__pair){a.x + b.x, a.y + b.y};
}

static inline pogo__pair pogo__pair_subtract(pogo__pair a, pogo__pair b) {
    return (pogo__pair){a.x - b.x, a.y - b.y};
}

static inline pogo__pair pogo__pair_multiply(pogo__pair a, pogo__pair b) {
    return (pogo__pair){a.x * b.x, a.y * b.y};
}

static inline pogo__pair pogo__pair_abs(pogo__pair pair) {
    return (pogo__pair){fabs(pair.x), fabs(pair.y)};
}

static inline uint32_t pogo__pair_less(pogo__pair a, pogo__pair b) {
    return (a.x < b.x ? LANE_X : 0U) | (a.y < b.y ? LANE_Y : 0U);
}

static inline bool pogo__pair_equal(pogo__pair a, pogo__pair b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool pogo__pair_box(pogo__pair low, pogo__pair high, const pogo__box *clip,
                                  pogo__box *box) {
    *box = (pogo__box){pogo__round_to_pixel(low.x), pogo__round_to_pixel(low.y),
                       pogo__round_to_pixel(high.x), pogo__round_to_pixel(high.y)};
    return !pogo__box_is_empty(pogo__box_intersection(*box, *clip));
}

#endif

static inline pogo__pair pogo__pair_both(double value) {
    return pogo__pair_make(value, value);
}

static inline pogo__pair pogo__pair_at(pogo__point point) {
    return pogo__pair_make(point.x, point.y);
}

static inline pogo__pair pogo__pair_swap(pogo__pair pair) {
    return pogo__pair_make(pogo__pair_y(pair), pogo__pair_x(pair));
}

// `a` in these lanes, and `b` in the others.
static inline pogo__pair pogo__pair_pick(uint32_t lanes, pogo__pair a, pogo__pair b) {
    return pogo__pair_make(lanes & LANE_X ? pogo__pair_x(a) : pogo__pair_x(b),
                           lanes & LANE_Y ? pogo__pair_y(a) : pogo__pair_y(b));
}

static inline pogo__pair pogo__pair_scale(pogo__pair pair, double factor) {
    return pogo__pair_multiply(pair, pogo__pair_both(factor));
}

// from + way * times
static inline pogo__pair pogo__pair_move(pogo__pair from, pogo__pair way, double times) {
    return pogo__pair_add(from, pogo__pair_scale(way, times));
}

static inline double pogo__pair_sum(pogo__pair pair) {
    return pogo__pair_x(pair) + pogo__pair_y(pair);
}

// To the nearest multiple of a power of two. Adding so much leaves no bits for less.
static inline pogo__pair pogo__pair_round(pogo__pair pair, double unit) {
    const pogo__pair rounder = pogo__pair_both(0x1.8p52 * unit);
    return pogo__pair_subtract(pogo__pair_add(pair, rounder), rounder);
}

#endif
