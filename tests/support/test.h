// What every test includes: cmocka, and the assertions that it lacks.
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include <stdbool.h>
#include <sys/stat.h>

#ifdef _WIN32
#include "support/windows/posix.h"
#define IS_WINDOWS true
#else
#define IS_WINDOWS false
#endif

// Skips the test and says why. ./dev windows lists each skip, and fails on one with no reason.
#define SKIP_BECAUSE(reason)                                                                       \
    do {                                                                                           \
        print_message("skipped because %s\n", (reason));                                           \
        skip();                                                                                    \
    } while (0)

// Starts a test, or the last part of one, that cannot run on Windows.
#define NEEDS_POSIX(reason)                                                                        \
    do {                                                                                           \
        if (IS_WINDOWS) {                                                                          \
            SKIP_BECAUSE(reason);                                                                  \
        }                                                                                          \
    } while (0)

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Defines a test that needs no fixture.
#define TEST(name) static void name(void **fixture __attribute__((unused)))

// Unlike cmocka's assert_float_equal, this fails on NaN.
#define assert_near(found, wanted, tolerance)                                                      \
    do {                                                                                           \
        const double found_ = (found);                                                             \
        const double wanted_ = (wanted);                                                           \
        if (!(fabs(found_ - wanted_) <= (tolerance))) {                                            \
            fail_msg("%s is %.9g, not %.9g", #found, found_, wanted_);                             \
        }                                                                                          \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr((text), (part))) {                                                             \
            fail_msg("\"%s\" is not in \"%s\"", (part), (text));                                   \
        }                                                                                          \
    } while (0)

#endif
