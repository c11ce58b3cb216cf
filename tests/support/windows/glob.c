#include "os/win32/win32.h"

#include <glob.h>
#include <stdlib.h>

#include "support/files.h"
#include "support/test.h"

// The one that support/allocations.h never fails.
void *__real_realloc(void *block, size_t size); // NOLINT(bugprone-reserved-identifier)

static void add_path(glob_t *found, const char *path, int flags) {
    const pogo_disk_kind kind = pogo_disk_inspect(path).kind;
    if (kind == POGO_DISK_NOTHING) {
        return;
    }
    test_path marked;
    snprintf(marked.text, sizeof marked.text, "%s%s", path,
             kind == POGO_DISK_FOLDER && (flags & GLOB_MARK) ? "/" : "");
    char **paths = __real_realloc(found->gl_pathv, (found->gl_pathc + 1) * sizeof *paths);
    assert_non_null(paths);
    paths[found->gl_pathc++] = _strdup(marked.text);
    found->gl_pathv = paths;
}

// Windows matches only in the last name, so this goes by one name with a wildcard at a time.
static void expand(const char *pattern, int flags, glob_t *found) {
    const size_t wildcard = strcspn(pattern, "*?");
    if (pattern[wildcard] == '\0') {
        add_path(found, pattern, flags);
        return;
    }
    const char *rest = pattern + wildcard + strcspn(pattern + wildcard, "/");
    test_path head;
    snprintf(head.text, sizeof head.text, "%.*s", (int)(rest - pattern), pattern);
    WIN32_FIND_DATAA entry;
    const HANDLE search = FindFirstFileA(head.text, &entry);
    for (bool has_more = search != INVALID_HANDLE_VALUE; has_more;
         has_more = FindNextFileA(search, &entry)) {
        char next[POGO_PATH_SIZE];
        snprintf(next, sizeof next, "%.*s%s%s", (int)pogo__path_folder_length(head.text), head.text,
                 entry.cFileName, rest);
        if (entry.cFileName[0] != '.') {
            expand(next, flags, found);
        }
    }
    FindClose(search);
}

int glob(const char *pattern, int flags, void *on_error, glob_t *found) {
    (void)on_error;
    if (!(flags & GLOB_APPEND)) {
        *found = (glob_t){0};
    }
    const size_t before = found->gl_pathc;
    expand(pattern, flags, found);
    return found->gl_pathc > before ? 0 : GLOB_NOMATCH;
}

void globfree(glob_t *found) {
    for (size_t i = 0; i < found->gl_pathc; i++) {
        free(found->gl_pathv[i]);
    }
    free(found->gl_pathv);
}
