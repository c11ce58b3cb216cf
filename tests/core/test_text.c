#include "core/text.h"
#include "support/test.h"

static double number(const char *text) {
    double value = NAN;
    return pogo__parse_number(pogo__span_of(text), &value) ? value : NAN;
}

TEST(numbers_are_read_exactly) {
    assert_true(number("0.1") == 0.1);
    assert_true(number("-12.5e-1") == -1.25);
    assert_true(number("+.5") == 0.5);
    assert_true(number("3.") == 3);
    assert_true(number("0.000") == 0);
    assert_true(number("0.00250") == 0.0025);
    assert_true(number("1000000000000000000000000000000000000000000000") == 1e45);
}

TEST(anything_else_is_not_a_number) {
    const char *const bad[] = {"", "-", ".", "1,5", "1e", "1x", " 1", "nan", "inf", "1e999", "+-1"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_true(isnan(number(bad[i])));
    }
}

TEST(integers_reach_their_limits_and_no_further) {
    uint64_t big = 0;
    assert_true(pogo__parse_unsigned(pogo__span_of("18446744073709551615"), &big));
    assert_true(big == UINT64_MAX);
    assert_false(pogo__parse_unsigned(pogo__span_of("18446744073709551616"), &big));
    int64_t value = 0;
    assert_true(pogo__parse_integer(pogo__span_of("-9223372036854775808"), &value));
    assert_true(value == INT64_MIN);
    assert_false(pogo__parse_integer(pogo__span_of("9223372036854775808"), &value));
}

TEST(floats_are_written_short) {
    assert_string_equal(pogo__format_float(0.1f).text, "0.1");
    assert_string_equal(pogo__format_float(-100).text, "-100");
    assert_string_equal(pogo__format_float(1.0f / 3).text, "0.33333334");
    assert_string_equal(pogo__format_float(1e20f).text, "1e+20");
}

TEST(lines_end_in_any_convention) {
    pogo__span rest = pogo__span_skip_bom(pogo__span_of("\xef\xbb\xbfone\r\n\ntwo\rthree"));
    const char *const wanted[] = {"one", "", "two", "three"};
    pogo__span line;
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_true(pogo__span_next_line(&rest, &line));
        assert_true(pogo__span_equals(line, wanted[i]));
    }
    assert_false(pogo__span_next_line(&rest, &line));
}

TEST(a_short_buffer_never_gets_half_a_character) {
    char text[6];
    pogo__text_copy(text, sizeof text, "跳跃");
    assert_string_equal(text, "跳");
}

TEST(an_error_can_quote_its_own_message) {
    pogo_error error = {0};
    pogo_error_set(&error, POGO_ERROR_IO, "cause");
    assert_false(pogo_error_set(&error, error.code, "file: %s", error.message));
    assert_string_equal(error.message, "file: cause");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_read_exactly),
        cmocka_unit_test(anything_else_is_not_a_number),
        cmocka_unit_test(integers_reach_their_limits_and_no_further),
        cmocka_unit_test(floats_are_written_short),
        cmocka_unit_test(lines_end_in_any_convention),
        cmocka_unit_test(a_short_buffer_never_gets_half_a_character),
        cmocka_unit_test(an_error_can_quote_its_own_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
