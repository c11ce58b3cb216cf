// Somewhere for tests to write, and what a shell would do there, on any system.
#ifndef TESTS_SUPPORT_FILES_H
#define TESTS_SUPPORT_FILES_H

#include <stdbool.h>
#include <stddef.h>

enum {
    TEST_PATH_SIZE = 1024,
    TEST_OUTPUT_SIZE = 32768,
};

typedef struct test_path {
    char text[TEST_PATH_SIZE];
} test_path;

typedef struct test_text {
    char text[TEST_OUTPUT_SIZE];
} test_text;

// A path in a folder of this process's own, which starts empty and is removed at exit.
test_path scratch_path(const char *name);

// Writes a file in the scratch folder, making the folders in `name`, and returns its path.
test_path scratch_file(const char *name, const void *data, size_t size);
test_path scratch_text(const char *name, const char *text);

// As `cat`, and as `ls -A`.
test_text file_text(const char *path);
test_text folder_names(const char *folder);

// As `rm -rf` and `cp -r`.
void remove_tree(const char *path);
void copy_tree(const char *from, const char *to);

// As `cmp`.
bool have_same_content(const char *first, const char *second);

// Marks a file or a folder as last changed long ago.
void make_old(const char *path);

#endif
