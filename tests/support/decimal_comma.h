// Runs tests in a locale whose decimal mark is a comma.
#ifndef TESTS_SUPPORT_DECIMAL_COMMA_H
#define TESTS_SUPPORT_DECIMAL_COMMA_H

// Runs `test` in such a locale. It is skipped on a system that cannot compile one.
void with_decimal_commas(void (*test)(void **fixture));

#endif
