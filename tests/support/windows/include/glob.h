// POSIX's glob, for patterns with `*` and `?`.
#ifndef TESTS_SUPPORT_WINDOWS_GLOB_H
#define TESTS_SUPPORT_WINDOWS_GLOB_H

#include <stddef.h>

enum {
    GLOB_MARK = 1,
    GLOB_APPEND = 2,
    GLOB_NOMATCH = 3,
};

typedef struct {
    size_t gl_pathc;
    char **gl_pathv;
} glob_t;

int glob(const char *pattern, int flags, void *on_error, glob_t *found);
void globfree(glob_t *found);

#endif
