// The command-line parser.
#include <pogo/flags.h>

#include "support/allocations.h"
#include "support/test.h"

static struct values {
    const char *file;
    const char *output;
    int32_t count;
    int32_t mode;
    uint64_t seed;
    float speed;
    bool is_quiet;
    pogo_flag_list sets;
    pogo_flag_list rest;
} got;

static pogo_error complaint;

static const pogo_flag SHARED[] = {
    {"--seed", .value = "N", .unsigned64 = &got.seed},
    {"--count", .value = "N", .unsigned64 = &got.seed},
    {0},
};

static const pogo_flag FLAGS[] = {
    {"FILE", .text = &got.file, .required = true},
    {"MORE", .list = &got.rest},
    {"--output", 'o', .value = "FILE", .text = &got.output},
    {"--count", .value = "N", .integer = &got.count, .low = -5, .high = 9},
    {"--mode", .value = "fit|fill", .choice = &got.mode},
    {"--speed", .value = "X", .number = &got.speed, .low = 0.5},
    {"--quiet", 'q', .given = &got.is_quiet},
    {"--set", .value = "NAME=VALUE", .list = &got.sets},
    {.include = SHARED},
    {0},
};

static pogo_flags_result parse(char *const *argv, pogo_error *error) {
    int argc = 0;
    while (argv[argc]) {
        argc++;
    }
    pogo_flag_list_free(&got.sets);
    pogo_flag_list_free(&got.rest);
    got = (struct values){.count = 3};
    return pogo_flags_parse(&(pogo_command){.name = "tool", .flags = FLAGS}, argc, argv, error);
}

#define PARSE(...) parse((char *[]){"tool", __VA_ARGS__, NULL}, &complaint)
#define assert_refused(cause, ...)                                                                 \
    do {                                                                                           \
        assert_int_equal(PARSE(__VA_ARGS__), POGO_FLAGS_FAILED);                                   \
        assert_contains(complaint.message, cause);                                                 \
    } while (0)

TEST(every_kind_of_value_is_read) {
    assert_int_equal(PARSE("-q", "a.tmx", "-o", "-", "--count", "-5", "--mode=FILL", "--speed",
                           "1.5", "--seed", "18446744073709551615"),
                     POGO_FLAGS_PARSED);
    assert_true(got.is_quiet);
    assert_string_equal(got.file, "a.tmx");
    assert_string_equal(got.output, "-");
    assert_int_equal(got.count, -5);
    assert_int_equal(got.mode, 1);
    assert_near(got.speed, 1.5, 0);
    assert_true(got.seed == UINT64_MAX);
}

TEST(defaults_stay_and_the_later_value_counts) {
    assert_int_equal(PARSE("a", "--seed=1", "--seed=0xFF"), POGO_FLAGS_PARSED);
    assert_int_equal(got.count, 3);
    assert_int_equal(got.seed, 255);
}

TEST(lists_keep_every_value_and_two_dashes_end_the_flags) {
    assert_int_equal(PARSE("a", "--set", "x=1", "b", "--set=y=2", "--", "--help"),
                     POGO_FLAGS_PARSED);
    assert_int_equal(got.sets.count, 2);
    assert_string_equal(got.sets.items[1], "y=2");
    assert_int_equal(got.rest.count, 2);
    assert_string_equal(got.rest.items[1], "--help");
}

TEST(each_mistake_is_named) {
    assert_refused("FILE is missing", "-q");
    assert_refused("--count wants a whole number from -5 to 9, not '10'", "a", "--count=10");
    assert_refused("not '1.5'", "a", "--count=1.5");
    assert_refused("not '18446744073709551616'", "a", "--seed=18446744073709551616");
    assert_refused("not '-1'", "a", "--seed", "-1");
    assert_refused("not '0x'", "a", "--seed", "0x");
    assert_refused("--speed wants a number from 0.5 up, not 'nan'", "a", "--speed=nan");
    assert_refused("--output needs a value", "a", "-o");
    assert_refused("--output needs a value", "a", "-o", "--quiet");
    assert_refused("--output cannot be empty", "a", "--output=");
    assert_refused("--quiet takes no value", "a", "--quiet=no");
    assert_refused("unknown flag -seed; did you mean --seed?", "a", "-seed", "4");
    assert_refused("unknown flag --version; try --help", "a", "--version");
}

TEST(a_table_that_includes_itself_is_refused) {
    static const pogo_flag RING[] = {{.include = RING}, {0}};
    assert_int_equal(pogo_flags_parse(&(pogo_command){.flags = RING}, 0, NULL, &complaint),
                     POGO_FLAGS_FAILED);
    assert_int_equal(complaint.code, POGO_ERROR_LIMIT);
}

static bool parse_lists(void *user, pogo_error *error) {
    (void)user;
    return parse((char *[]){"tool", "a", "b", "--set=1", "--set=2", NULL}, error) ==
           POGO_FLAGS_PARSED;
}

TEST(running_out_of_memory_is_an_error) {
    fail_each_allocation(parse_lists, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_value_is_read),
        cmocka_unit_test(defaults_stay_and_the_later_value_counts),
        cmocka_unit_test(lists_keep_every_value_and_two_dashes_end_the_flags),
        cmocka_unit_test(each_mistake_is_named),
        cmocka_unit_test(a_table_that_includes_itself_is_refused),
        cmocka_unit_test(running_out_of_memory_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
