#include "support/files.h"

#include <utime.h>

#include "support/test.h"

void make_old(const char *path) {
    assert_int_equal(utime(path, &(struct utimbuf){1, 1}), 0);
}
