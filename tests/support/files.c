#include "support/files.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "os/disk.h"
#include "os/system.h"
#include "support/test.h"

enum {
    MOST_NAMES = 256,
    NAME_SIZE = 256,
};

static pogo_disk_path scratch_folder;
static uint64_t scratch_owner;

static test_path join(const char *folder, const char *name) {
    test_path path;
    assert_true(snprintf(path.text, sizeof path.text, "%s/%s", folder, name) < TEST_PATH_SIZE);
    return path;
}

static void remove_inside(const char *name, void *folder) {
    char path[POGO_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", (const char *)folder, name);
    remove_tree(path);
}

void remove_tree(const char *path) {
    if (!pogo__path_is_link(path)) {
        pogo_disk_list(path, remove_inside, (void *)path, NULL);
    }
    pogo_disk_remove(path, NULL);
}

static void remove_scratch_folder(void) {
    if (pogo__process_number() == scratch_owner && !getenv("POGO_KEEP_SCRATCH")) {
        remove_tree(scratch_folder.text);
    }
}

// Pogo's own call would wait for the disk.
static void make_folder(const char *path) {
    mkdir(path, S_IRWXU);
}

test_path scratch_path(const char *name) {
    if (scratch_owner == 0) {
        char unique[NAME_SIZE];
        snprintf(unique, sizeof unique, "%08" PRIX32, (uint32_t)pogo__fresh_seed());
        const test_path folder = join(TEST_SCRATCH_DIR, unique);
        make_folder(TEST_SCRATCH_DIR);
        assert_int_equal(mkdir(folder.text, S_IRWXU), 0);
        assert_true(pogo_disk_full_path(folder.text, &scratch_folder, NULL));
        scratch_owner = pogo__process_number();
        atexit(remove_scratch_folder);
    }
    return join(scratch_folder.text, name);
}

static void write_file(const char *path, const void *data, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

test_path scratch_file(const char *name, const void *data, size_t size) {
    test_path path = scratch_path(name);
    char *slash = path.text + strlen(scratch_folder.text);
    while ((slash = strchr(slash + 1, '/'))) {
        *slash = '\0';
        make_folder(path.text);
        *slash = '/';
    }
    write_file(path.text, data, size);
    return path;
}

test_path scratch_text(const char *name, const char *text) {
    return scratch_file(name, text, strlen(text));
}

static pogo_bytes read_file(const char *path) {
    pogo_error error;
    const pogo_bytes bytes = pogo__disk_read(path, &error);
    if (!bytes.data) {
        fail_msg("%s", error.message);
    }
    return bytes;
}

test_text file_text(const char *path) {
    pogo_bytes bytes = read_file(path);
    test_text content;
    snprintf(content.text, sizeof content.text, "%s", (const char *)bytes.data);
    pogo_bytes_free(&bytes);
    return content;
}

typedef struct name_list {
    char names[MOST_NAMES][NAME_SIZE];
    size_t count;
} name_list;

static void add_name(const char *name, void *user) {
    name_list *list = user;
    assert_true(list->count < MOST_NAMES);
    snprintf(list->names[list->count++], NAME_SIZE, "%s\n", name);
}

static int compare_names(const void *first, const void *second) {
    return strcmp(first, second);
}

test_text folder_names(const char *folder) {
    name_list list = {.count = 0};
    assert_true(pogo_disk_list(folder, add_name, &list, NULL));
    qsort(list.names, list.count, NAME_SIZE, compare_names);
    test_text lines = {""};
    for (size_t i = 0; i < list.count; i++) {
        strncat(lines.text, list.names[i], sizeof lines.text - 1 - strlen(lines.text));
    }
    return lines;
}

typedef struct copy_job {
    const char *from;
    const char *to;
} copy_job;

static void copy_inside(const char *name, void *user) {
    const copy_job *job = user;
    copy_tree(join(job->from, name).text, join(job->to, name).text);
}

void copy_tree(const char *from, const char *to) {
    if (pogo_disk_inspect(from).kind == POGO_DISK_FOLDER) {
        make_folder(to);
        assert_true(pogo_disk_list(from, copy_inside, &(copy_job){from, to}, NULL));
        return;
    }
    pogo_bytes bytes = read_file(from);
    write_file(to, bytes.data, bytes.size);
    pogo_bytes_free(&bytes);
}

bool have_same_content(const char *first, const char *second) {
    pogo_bytes one = read_file(first);
    pogo_bytes other = read_file(second);
    const bool is_same = one.data && other.data && one.size == other.size &&
                         memcmp(one.data, other.data, one.size) == 0;
    pogo_bytes_free(&one);
    pogo_bytes_free(&other);
    return is_same;
}
