// Joins and tidies paths.
#include "formats/path.h"

#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "formats/letter_case.h"
#include "os/disk.h"

static bool is_slash(char letter) {
    return letter == '/' || letter == '\\';
}

// A file may have been written on Windows, so a drive counts on every system.
static size_t root_length(const char *path) {
    const size_t own = pogo__path_root_length(path);
    const char drive = pogo__lower_case(path[0]);
    if (drive >= 'a' && drive <= 'z' && path[1] == ':' && is_slash(path[2])) {
        return strlen("C:/");
    }
    return own > 0 ? own : is_slash(path[0]);
}

bool pogo__path_is_absolute(const char *path) {
    return root_length(path) > 0;
}

const char *pogo__path_file_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1])) {
        name--;
    }
    return name;
}

// The folder is the program's own, so it is left for the system to interpret.
bool pogo__path_put_in_folder(const pogo_files *files, pogo__path *path, pogo_error *error) {
    const char *folder = files ? files->folder : NULL;
    if (!folder || folder[0] == '\0' || pogo__path_is_absolute(path->text)) {
        return true;
    }
    pogo__path joined;
    const char *separator = pogo__path_folder_length(folder) == strlen(folder) ? "" : "/";
    if (snprintf(joined.text, PATH_SIZE, "%s%s%s", folder, separator, path->text) >= PATH_SIZE) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "a path is past the limit of %d bytes: %s",
                              PATH_SIZE - 1, joined.text);
    }
    *path = joined;
    return true;
}

// Embedded files have no links.
static bool is_link(const pogo_files *files, pogo__path path) {
    return !(files && files->embedded) && pogo__path_put_in_folder(files, &path, NULL) &&
           pogo__find_in_any_case(&path) && pogo__path_is_link(path.text);
}

static bool is_on_disk(const pogo_files *files, pogo__path path) {
    return pogo__path_put_in_folder(files, &path, NULL) && pogo__find_in_any_case(&path);
}

typedef struct walk {
    pogo__path path;
    const pogo_files *files;
    size_t root; // the length of the start of `path` that no `..` takes off
    bool ignores_links;
} walk;

// On Windows "C:" alone is that drive's current folder, which is not "C:/".
static bool is_bare_drive(const walk *so_far) {
    const char *path = so_far->path.text;
    return so_far->root == strlen("C:") && path[1] == ':' && path[2] == '\0';
}

// Takes off the last folder. False if there is none or it is a link, so that the `..` has to stay.
static bool go_up(walk *so_far) {
    pogo__path *path = &so_far->path;
    const char *last = pogo__path_file_name(path->text + so_far->root);
    const size_t start = (size_t)(last - path->text);
    if (last[0] == '\0' || strcmp(last, "..") == 0) {
        return last[0] == '\0' && start > 0 && !is_bare_drive(so_far);
    }
    if (!so_far->ignores_links && is_link(so_far->files, *path)) {
        return false;
    }
    path->text[start > so_far->root ? start - 1 : start] = '\0';
    return true;
}

static bool add_part(walk *so_far, pogo__span part) {
    pogo__path *path = &so_far->path;
    if (part.length == 0 || pogo__span_equals(part, ".") ||
        (pogo__span_equals(part, "..") && go_up(so_far))) {
        return true;
    }
    size_t length = strlen(path->text);
    if (length + part.length + 2 > sizeof path->text) {
        return false;
    }
    if (length > 0 && path->text[length - 1] != '/' && !is_bare_drive(so_far)) {
        path->text[length++] = '/';
    }
    memcpy(path->text + length, part.start, part.length);
    path->text[length + part.length] = '\0';
    return true;
}

static bool start_at_root(walk *so_far, pogo__span root) {
    if (root.length >= sizeof so_far->path.text) {
        return false;
    }
    for (size_t i = 0; i < root.length; i++) {
        so_far->path.text[i] = is_slash(root.start[i]) ? (char)'/' : root.start[i];
    }
    so_far->path.text[root.length] = '\0';
    so_far->root = root.length;
    return true;
}

static bool add_parts(walk *so_far, const char *start, const char *end) {
    const size_t root = root_length(start);
    if (root > 0 && !start_at_root(so_far, (pogo__span){start, root})) {
        return false;
    }
    start += root;
    for (const char *at = start; at <= end; at++) {
        if (at < end && !is_slash(*at)) {
            continue;
        }
        if (!add_part(so_far, (pogo__span){start, (size_t)(at - start)})) {
            return false;
        }
        start = at + 1;
    }
    return true;
}

// Editors work out `..` as text. So a map that was edited through a linked folder means the file
// beside the link, which is taken if there is none beside the link's target.
static bool add_reference(walk *so_far, const char *path) {
    const char *end = path + strlen(path);
    walk as_text = *so_far;
    as_text.ignores_links = true;
    if (!add_parts(so_far, path, end)) {
        return false;
    }
    if (add_parts(&as_text, path, end) && strcmp(as_text.path.text, so_far->path.text) != 0 &&
        !is_on_disk(so_far->files, so_far->path) && is_on_disk(so_far->files, as_text.path)) {
        so_far->path = as_text.path;
    }
    return true;
}

// Built aside in `so_far`, since an argument may point into the result.
static bool follow(walk so_far, const char *holder, const char *path, pogo__path *resolved,
                   pogo_error *error) {
    const bool is_relative = holder && !pogo__path_is_absolute(path);
    const bool fits = is_relative ? add_parts(&so_far, holder, pogo__path_file_name(holder)) &&
                                        add_reference(&so_far, path)
                                  : add_parts(&so_far, path, path + strlen(path));
    if (!fits) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "%s: a path is past the limit of %d bytes",
                              holder ? holder : "file name", PATH_SIZE - 1);
    }
    const char *joined = so_far.path.text;
    pogo__text_copy(resolved->text, sizeof resolved->text, joined[0] ? joined : ".");
    return true;
}

bool pogo__path_resolve(const pogo_files *files, const char *holder, const char *path,
                        pogo__path *resolved, pogo_error *error) {
    return follow((walk){.files = files}, holder, path, resolved, error);
}

bool pogo__path_join(const char *holder, const char *path, pogo__path *joined, pogo_error *error) {
    return follow((walk){.ignores_links = true}, holder, path, joined, error);
}
