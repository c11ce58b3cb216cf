// How near what was typed is to a name.
#include "core/spelling.h"

enum {
    MAX_COMPARED_LENGTH = 64,
};

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

size_t pogo__count_typos(pogo__span typed, const char *name) {
    const size_t length = least(typed.length, MAX_COMPARED_LENGTH);
    size_t costs[MAX_COMPARED_LENGTH + 1];
    for (size_t i = 0; i <= length; i++) {
        costs[i] = i;
    }
    for (; *name; name++) {
        size_t diagonal = costs[0]++;
        for (size_t i = 1; i <= length; i++) {
            const size_t replaced = diagonal + (pogo__lower_case(typed.start[i - 1]) != *name);
            diagonal = costs[i];
            costs[i] = least(replaced, least(costs[i], costs[i - 1]) + 1);
        }
    }
    return costs[length];
}
