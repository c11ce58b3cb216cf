#include "shortage.h"

static bool is_short;

void note_shortage(void) {
    is_short = true;
}

void overlook(const pogo_error *error) {
    is_short |= error->code == POGO_ERROR_MEMORY;
}

bool check_no_shortage(pogo_error *error) {
    return !is_short || pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
}

bool forget_shortage(void) {
    const bool was_short = is_short;
    is_short = false;
    return was_short;
}
