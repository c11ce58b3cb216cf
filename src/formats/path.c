// Joins and tidies paths.
#include "formats/path.h"

#include <string.h>

#include "core/text.h"

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

bool pogo__path_is_absolute(const char *path) {
    const char drive = pogo__lower_case(path[0]);
    return is_slash(path[0]) ||
           (drive >= 'a' && drive <= 'z' && path[1] == ':' && is_slash(path[2]));
}

const char *pogo__path_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1])) {
        name--;
    }
    return name;
}

// Takes off the last folder. False if there is none, so that the `..` has to stay.
static bool go_up(pogo__path *path) {
    const char *last = pogo__path_file_name(path->text);
    const size_t start = (size_t)(last - path->text);
    if (last[0] == '\0' || strcmp(last, "..") == 0) {
        return strcmp(path->text, "/") == 0;
    }
    path->text[start > 1 ? start - 1 : start] = '\0';
    return true;
}

static bool add_part(pogo__path *path, pogo__span part) {
    if (part.length == 0 || pogo__span_equals(part, ".") ||
        (pogo__span_equals(part, "..") && go_up(path))) {
        return true;
    }
    size_t length = strlen(path->text);
    if (length + part.length + 2 > sizeof path->text) {
        return false;
    }
    if (length > 0 && path->text[length - 1] != '/') {
        path->text[length++] = '/';
    }
    memcpy(path->text + length, part.start, part.length);
    path->text[length + part.length] = '\0';
    return true;
}

static bool add_parts(pogo__path *path, const char *start, const char *end) {
    if (start < end && is_slash(*start)) {
        memcpy(path->text, "/", sizeof "/");
    }
    for (const char *at = start; at <= end; at++) {
        if (at < end && !is_slash(*at)) {
            continue;
        }
        if (!add_part(path, (pogo__span){start, (size_t)(at - start)})) {
            return false;
        }
        start = at + 1;
    }
    return true;
}

bool pogo__path_resolve(const char *holder, const char *path, pogo__path *resolved,
                        pogo_error *error) {
    // Built aside, since an argument may point into the result.
    pogo__path joined;
    joined.text[0] = '\0';
    const char *base = holder && !pogo__path_is_absolute(path) ? holder : "";
    if (!add_parts(&joined, base, pogo__path_file_name(base)) ||
        !add_parts(&joined, path, path + strlen(path))) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "%s: a path is past the limit of %d bytes",
                              holder ? holder : "file name", PATH_SIZE - 1);
    }
    pogo__text_copy(resolved->text, sizeof resolved->text, joined.text[0] ? joined.text : ".");
    return true;
}
