// Lists folders, and searches upward through them.
#include "formats/folder.h"

#include <stdio.h>
#include <string.h>

#include "core/text.h"

typedef struct lister {
    pogo__listing *listing;
    const char *extension; // "" for any
    pogo_error *error;
    bool failed;
    const char *folder; // on disk; NULL if it is embedded
} lister;

static bool is_wanted(const char *name, const char *extension) {
    const size_t length = strlen(name);
    const size_t tail = strlen(extension);
    // macOS leaves "._NAME" beside each file that it copies to a disk of another kind.
    return strncmp(name, "._", 2) != 0 && length >= tail &&
           pogo__span_matches((pogo__span){name + length - tail, tail}, extension);
}

static bool is_file(const char *folder, const char *name) {
    char path[2 * PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return pogo_disk_inspect(path).kind == POGO_DISK_FILE;
}

static void keep_name(lister *job, const char *name) {
    const char *copy = pogo__arena_copy(&job->listing->arena, name, strlen(name), job->error);
    const char **place =
        copy ? pogo__array_add(&job->listing->names, 1, sizeof *place, job->error) : NULL;
    job->failed = !place;
    if (place) {
        *place = copy;
    }
}

static void add_name(const char *name, void *user) {
    lister *job = user;
    if (!job->failed && is_wanted(name, job->extension) &&
        (!job->folder || is_file(job->folder, name))) {
        keep_name(job, name);
    }
}

static void list_embedded(const pogo_files *files, const char *folder, lister *job) {
    for (size_t i = 0; i < files->embedded_count; i++) {
        const char *path = files->embedded[i].path;
        const char *name = pogo__path_file_name(path);
        const pogo__span own =
            name > path ? (pogo__span){path, (size_t)(name - path) - 1} : pogo__span_of(".");
        if (pogo__span_matches(own, folder)) {
            add_name(name, job);
        }
    }
}

static bool list_on_disk(const pogo_files *files, const char *folder, lister *job,
                         pogo_error *unreadable) {
    pogo__path place;
    job->folder = place.text;
    const bool is_listed = pogo__disk_place(files, folder, &place, unreadable) &&
                           pogo_disk_list(place.text, add_name, job, unreadable);
    job->folder = NULL;
    return is_listed;
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void sort_names(pogo__listing *listing) {
    if (listing->names.count > 1) {
        qsort(listing->names.items, listing->names.count, sizeof(char *), compare_names);
    }
}

// False if the folder cannot be read, which leaves the cause in `unreadable`.
static bool list(const pogo_files *files, const char *folder, lister *job, pogo_error *unreadable) {
    if (files && files->embedded) {
        list_embedded(files, folder, job);
    } else if (!list_on_disk(files, folder, job, unreadable)) {
        return false;
    }
    sort_names(job->listing);
    return true;
}

bool pogo__list_beside(const pogo_files *files, const char *holder, pogo__listing *listing,
                       pogo_error *error) {
    pogo__path folder;
    lister job = {.listing = listing, .extension = "", .error = error};
    if (!pogo__path_resolve(files, holder, ".", &folder, error)) {
        return false;
    }
    if (files && files->on_read && !files->embedded) {
        pogo__path on_disk;
        if (pogo__disk_place(files, folder.text, &on_disk, NULL)) {
            files->on_read(on_disk.text, files->user);
        }
    }
    return list(files, folder.text, &job, error) && !job.failed;
}

typedef struct deep_lister {
    lister *job;
    const pogo_files *files;
    const char *folder; // on disk
    const char *inner;  // its name within the top folder, or NULL if it is that
} deep_lister;

static void list_deep(deep_lister *deep);

static void add_deep_name(const char *name, void *user) {
    const deep_lister *deep = user;
    char path[2 * PATH_SIZE];
    if (deep->job->failed || name[0] == '.') {
        return;
    }
    if (is_file(deep->folder, name)) {
        snprintf(path, sizeof path, "%s/%s", deep->inner ? deep->inner : "", name);
        keep_name(deep->job, deep->inner ? path : name);
    } else if (!deep->inner) {
        snprintf(path, sizeof path, "%s/%s", deep->folder, name);
        list_deep(&(deep_lister){deep->job, deep->files, path, name});
    }
}

static void list_deep(deep_lister *deep) {
    if (deep->files && deep->files->on_read) {
        deep->files->on_read(deep->folder, deep->files->user);
    }
    if (pogo_disk_inspect(deep->folder).kind == POGO_DISK_FOLDER &&
        !pogo_disk_list(deep->folder, add_deep_name, deep, deep->job->error)) {
        deep->job->failed = true;
    }
}

static void list_embedded_deep(const pogo_files *files, const char *folder, lister *job) {
    const size_t length = strcmp(folder, ".") == 0 ? 0 : strlen(folder);
    for (size_t i = 0; i < files->embedded_count && !job->failed; i++) {
        const char *path = files->embedded[i].path;
        if (length > 0 && (strlen(path) <= length || path[length] != '/' ||
                           !pogo__span_matches((pogo__span){path, length}, folder))) {
            continue;
        }
        const char *name = length > 0 ? path + length + 1 : path;
        if (strchr(name, '/') == strrchr(name, '/') && name[0] != '.' && !strstr(name, "/.")) {
            keep_name(job, name);
        }
    }
}

bool pogo__list_two_deep(const pogo_files *files, const char *folder, pogo__listing *listing,
                         pogo_error *error) {
    lister job = {.listing = listing, .error = error};
    pogo__path tidy;
    pogo__path on_disk;
    if (!pogo__path_resolve(files, NULL, folder, &tidy, error)) {
        return false;
    }
    if (files && files->embedded) {
        list_embedded_deep(files, tidy.text, &job);
    } else if (pogo__disk_place(files, tidy.text, &on_disk, error)) {
        list_deep(&(deep_lister){&job, files, on_disk.text, NULL});
    } else {
        return false;
    }
    sort_names(listing);
    return !job.failed;
}

void pogo__listing_free(pogo__listing *listing) {
    pogo__array_free(&listing->names);
    pogo__arena_free(&listing->arena);
}

bool pogo__is_top_folder(const pogo_files *files, const char *folder) {
    if (files && files->embedded) {
        return strcmp(folder, ".") == 0;
    }
    pogo__path own;
    char above[PATH_SIZE + sizeof "/.."];
    if (!pogo__disk_place(files, folder, &own, NULL)) {
        return true;
    }
    snprintf(above, sizeof above, "%s/..", own.text);
    return pogo_disk_is_same_file(own.text, above);
}

// Adds the file's name to `found`, if the folder has one. One that cannot be read has none.
static bool seek_in(const pogo_files *files, const char *folder, const char *extension,
                    pogo__path *found, pogo_error *error) {
    pogo__listing listing = {0};
    lister job = {.listing = &listing, .extension = extension, .error = error};
    if (list(files, folder, &job, NULL) && !job.failed && listing.names.count > 0) {
        const char *const *names = listing.names.items;
        const size_t length = strlen(found->text);
        pogo__text_copy(found->text + length, PATH_SIZE - length, names[0]);
        if (listing.names.count > 1) {
            pogo__files_warn(files, "%s: both %s and %s are here, and only the first is read",
                             folder, names[0], names[1]);
        }
    }
    pogo__listing_free(&listing);
    return !job.failed;
}

bool pogo__find_nearest(const pogo_files *files, const char *holder, const char *extension,
                        pogo__path *found, pogo_error *error) {
    static const char up[] = "../";
    found->text[0] = '\0';
    for (size_t steps = 0; steps <= MOST_FOLDERS_UP; steps++) {
        const size_t length = strlen(found->text);
        pogo__path folder;
        if (!pogo__path_resolve(files, holder, found->text, &folder, error) ||
            !seek_in(files, folder.text, extension, found, error)) {
            return false;
        }
        if (found->text[length] != '\0') {
            return true;
        }
        if (pogo__is_top_folder(files, folder.text)) {
            break;
        }
        memcpy(found->text + length, up, sizeof up);
    }
    found->text[0] = '\0';
    return true;
}
