#include <pogo/color.h>
#include <pogo/hash.h>
#include <pogo/random.h>
#include <pogo/rect.h>

#include <float.h>

#include "support/test.h"

#define V(x, y) pogo_vec2_make(x, y)
#define assert_vec2(found, x, y) assert_near(pogo_vec2_distance(found, V(x, y)), 0, 1e-6)
#define assert_to_float_precision(found, wanted)                                                   \
    assert_near(found, wanted, fabs(wanted) * FLT_EPSILON + 1e-12)

TEST(the_portable_functions_match_the_c_library) {
    pogo_random random = pogo_random_seed(1, 0);
    for (int i = 0; i < 20000; i++) {
        const float x = pogo_random_range(&random, -80, 80);
        const float y = pogo_random_range(&random, -8, 8);
        const double wide = x;
        assert_to_float_precision(pogo_sin(x), sin(wide));
        assert_to_float_precision(pogo_cos(x), cos(wide));
        assert_to_float_precision(pogo_atan2(y, x), atan2(y, wide));
        assert_to_float_precision(pogo_exp(x), exp(wide));
        assert_to_float_precision(pogo_log(fabsf(x)), log(fabs(wide)));
        assert_to_float_precision(pogo_pow(fabsf(x), y), pow(fabs(wide), y));
    }
}

TEST(the_portable_functions_at_their_edges) {
    assert_true(pogo_sin(0) == 0 && pogo_cos(0) == 1 && pogo_sin(INFINITY) == 0);
    assert_true(fabsf(pogo_sin(1e30f)) <= 1);
    assert_true(pogo_atan2(0, 0) == 0 && pogo_atan2(0, -1) == POGO_PI);
    assert_true(pogo_exp(1000) == INFINITY && pogo_exp(-1000) == 0 && isnan(pogo_exp(NAN)));
    assert_true(pogo_log(0) == -INFINITY && isnan(pogo_log(-1)) && pogo_log(1) == 0);
    assert_true(pogo_pow(-2, 3) == -8 && pogo_pow(2, 10) == 1024 && pogo_pow(0, 2) == 0);
    assert_true(isnan(pogo_pow(-2, 0.5f)));
}

TEST(negative_values_round_like_positive_ones) {
    for (int whole = -3; whole <= 3; whole++) {
        assert_near(pogo_round((float)whole + 0.5f), whole + 1, 0);
        assert_near(pogo_round((float)whole + 0.49f), whole, 0);
    }
    assert_near(pogo_round(0.49999997f), 0, 0);
}

TEST(vector_arithmetic) {
    assert_vec2(pogo_vec2_add(V(1, 2), V(3, 5)), 4, 7);
    assert_vec2(pogo_vec2_subtract(V(1, 2), V(3, 5)), -2, -3);
    assert_vec2(pogo_vec2_scale(V(1, 2), 3), 3, 6);
    assert_vec2(pogo_vec2_divide(V(1, 2), 4), 0.25f, 0.5f);
    assert_vec2(pogo_vec2_divide(V(1, 2), 0), 0, 0);
    assert_near(pogo_vec2_dot(V(1, 2), V(3, 5)), 13, 0);
    assert_near(pogo_vec2_cross(V(1, 2), V(3, 5)), -1, 0);
    assert_near(pogo_vec2_distance(V(1, 1), V(4, 5)), 5, 0);
    assert_vec2(pogo_vec2_lerp(V(0, 2), V(4, 4), 0.25f), 1, 2.5f);
    assert_vec2(pogo_vec2_rotate(V(1, 0), POGO_PI / 2), 0, 1);
    assert_true(pogo_vec2_equal(V(1, 2), V(1, 2)) && !pogo_vec2_equal(V(1, 2), V(1, 3)));
}

TEST(normalising_survives_any_size) {
    assert_vec2(pogo_vec2_normalize(V(3, 4)), 0.6f, 0.8f);
    assert_vec2(pogo_vec2_normalize(V(3e20f, 4e20f)), 0.6f, 0.8f);
    assert_vec2(pogo_vec2_normalize(V(-1e-23f, 0)), -1, 0);
    assert_vec2(pogo_vec2_normalize(V(0, 0)), 0, 0);
    assert_vec2(pogo_vec2_normalize(V(NAN, 1)), 0, 0);
}

TEST(vectors_compare_by_length) {
    assert_true(pogo_vec2_is_nearly_zero(V(0.00009f, 0)));
    assert_false(pogo_vec2_is_nearly_zero(V(0, 0.0001f)));
    assert_int_equal(pogo_vec2_compare_length(V(3, 4), V(-5, 0)), 0);
    assert_true(pogo_vec2_compare_length(V(1e30f, 0), V(2e30f, 0)) < 0);
    assert_true(pogo_vec2_compare_length(V(2e-30f, 0), V(1e-30f, 0)) > 0);
}

TEST(moving_toward_never_overshoots) {
    assert_vec2(pogo_vec2_move_toward(V(0, 0), V(6, 8), 5), 3, 4);
    assert_vec2(pogo_vec2_move_toward(V(0, 0), V(6, 8), 50), 6, 8);
    assert_near(pogo_move_toward(5, 0, 2), 3, 0);
    assert_near(pogo_move_toward(1, 0, 2), 0, 0);
}

TEST(rectangles_hold_their_low_edges_only) {
    const pogo_rect a = {0, 0, 4, 4};
    assert_true(pogo_rect_contains(a, V(0, 0)) && !pogo_rect_contains(a, V(4, 0)));
    assert_false(pogo_rect_overlaps(a, pogo_rect_move(a, V(4, 0))));
    assert_false(pogo_rect_overlaps(a, (pogo_rect){1, 1, 0, 0}));
    const pogo_rect b = pogo_rect_around(V(4, 5), V(2, 4));
    const pogo_rect found[] = {pogo_rect_intersection(a, b), pogo_rect_union(a, b),
                               pogo_rect_union((pogo_rect){0}, b), pogo_rect_grow(a, -1)};
    const pogo_rect wanted[] = {{3, 3, 1, 1}, {0, 0, 5, 7}, {3, 3, 2, 4}, {1, 1, 2, 2}};
    assert_memory_equal(found, wanted, sizeof wanted);
    assert_vec2(pogo_rect_center(b), 4, 5);
}

TEST(colours_mix_by_channel) {
    const pogo_color mixed = pogo_color_lerp(pogo_color_rgb(0x204060), POGO_BLACK, 0.5f);
    const pogo_color found[] = {mixed, pogo_color_fade(POGO_WHITE, 0.2f)};
    const pogo_color wanted[] = {{0x10, 0x20, 0x30, 255}, {255, 255, 255, 51}};
    assert_memory_equal(found, wanted, sizeof wanted);
}

TEST(an_all_zero_stream_is_splitmix64_from_zero) {
    pogo_random random = {0};
    assert_true(pogo_random_bits(&random) == UINT64_C(0xe220a8397b1dcdaf));
    assert_true(pogo_random_bits(&random) == UINT64_C(0x6e789e6aa1b965f4));
}

TEST(streams_differ_and_cover_their_range_evenly) {
    pogo_random first = pogo_random_seed(7, 0);
    pogo_random second = pogo_random_seed(7, 1);
    int faces[6] = {0};
    int agreements = 0;
    for (int i = 0; i < 60000; i++) {
        const int32_t face = pogo_random_int(&first, -2, 3);
        assert_true(face >= -2 && face <= 3);
        faces[face + 2]++;
        agreements += face == pogo_random_int(&second, -2, 3);
    }
    for (size_t i = 0; i < COUNT_OF(faces); i++) {
        assert_near(faces[i], 10000, 400);
    }
    assert_near(agreements, 10000, 400);
    assert_true(pogo_random_chance(&first, 1) && !pogo_random_chance(&first, 0));
}

TEST(every_byte_and_the_length_change_a_hash) {
    uint8_t bytes[19] = {0};
    const uint64_t plain = pogo_hash_bytes(0, bytes, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++) {
        assert_true(pogo_hash_bytes(0, bytes, i) != plain);
        bytes[i] = 1;
        assert_true(pogo_hash_bytes(0, bytes, sizeof bytes) != plain);
        bytes[i] = 0;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_portable_functions_match_the_c_library),
        cmocka_unit_test(the_portable_functions_at_their_edges),
        cmocka_unit_test(negative_values_round_like_positive_ones),
        cmocka_unit_test(vector_arithmetic),
        cmocka_unit_test(normalising_survives_any_size),
        cmocka_unit_test(vectors_compare_by_length),
        cmocka_unit_test(moving_toward_never_overshoots),
        cmocka_unit_test(rectangles_hold_their_low_edges_only),
        cmocka_unit_test(colours_mix_by_channel),
        cmocka_unit_test(an_all_zero_stream_is_splitmix64_from_zero),
        cmocka_unit_test(streams_differ_and_cover_their_range_evenly),
        cmocka_unit_test(every_byte_and_the_length_change_a_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
