// Checks a level with pogo::core alone, in the part of C that is also C++.
#include <pogo/check.h>

#include <stdio.h>

int main(void) {
    static const char text[] = "S.......E\n###...###\n";
    pogo_level *level = pogo_level_create_from_text(text, sizeof text - 1, "gap", NULL);
    pogo_platformer *rules = level ? pogo_platformer_create(level, NULL, NULL) : NULL;
    pogo_check *check = rules ? pogo_check_create(rules, NULL, NULL) : NULL;
    puts(check && pogo_check_describe(check)->verdict == POGO_VERDICT_SOLVED ? "solved" : "failed");
    pogo_check_free(check);
    pogo_platformer_free(rules);
    pogo_level_free(level);
    return 0;
}
