// Few machines have a locale with decimal commas installed, so this compiles one.
#include "support/decimal_comma.h"

#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>

#include "support/process.h"
#include "support/test.h"

void with_decimal_commas(void (*test)(void **fixture)) {
    const test_path source = scratch_text(
        "comma.def",
        "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\nEND LC_NUMERIC\n");
    const test_path charmap =
        scratch_text("comma.map", "<code_set_name> ANSI_X3.4-1968\n<escape_char> /\n"
                                  "CHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n");
    const test_path compiled = scratch_path("comma");
    const test_path folder = scratch_path("");
    RUN("/usr/bin/localedef", "-c", "-f", charmap.text, "-i", source.text, compiled.text);
    setenv("LOCPATH", folder.text, 1);
    const bool is_set = setlocale(LC_NUMERIC, "comma") != NULL;
    unsetenv("LOCPATH");
    if (!is_set) {
        SKIP_BECAUSE("no such locale can be compiled");
    }
    assert_near(strtod("0,5", NULL), 0.5, 0);
    test(NULL);
    setlocale(LC_NUMERIC, "C");
}
