// Files and folders, and the one way in which every writer replaces a file.
#include <pogo/pogo.h>

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utime.h>

#include "os/disk.h"
#include "support/allocations.h"
#include "support/process.h"
#include "support/test.h"

enum {
    PERMISSIONS = 0777,
    LONGEST_NAME = 255,
    ANOTHER_USER = 12345,
};

// Stands in for the C library's, to note what is synced: 'f' for a file and 'd' for a folder.
static char synced[TEST_PATH_SIZE];

int fsync(int fd); // NOLINT(readability-redundant-declaration): Windows has none
int fsync(int fd) {
    struct stat status;
    const size_t count = strlen(synced);
    if (fstat(fd, &status) == 0 && count + 1 < sizeof synced) {
        synced[count] = S_ISDIR(status.st_mode) ? 'd' : 'f';
    }
    return 0;
}

static void assert_holds(const char *path, const char *text) {
    pogo_bytes bytes = pogo__disk_read(path, NULL);
    assert_non_null(bytes.data);
    assert_string_equal((const char *)bytes.data, text);
    pogo_bytes_free(&bytes);
}

static struct stat status_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status;
}

static bool write_text(const char *path, pogo_error *error) {
    return pogo_disk_write(path, "new text", strlen("new text"), error);
}

static bool write_image(const char *path, pogo_error *error) {
    pogo_image *image = pogo_image_create(4, 4, error);
    const bool is_written = image && pogo_image_save(image, path, error);
    pogo_image_free(image);
    return is_written;
}

static bool (*const WRITERS[])(const char *path, pogo_error *error) = {write_text, write_image};

TEST(a_replaced_file_keeps_its_mode) {
    NEEDS_POSIX("Windows has no modes; os/windows tests its attributes");
    static const mode_t modes[] = {0600, 0666, 0750};
    const test_path path = scratch_text("private", "old");
    for (size_t i = 0; i < COUNT_OF(modes) * COUNT_OF(WRITERS); i++) {
        const mode_t mode = modes[i / COUNT_OF(WRITERS)];
        assert_int_equal(chmod(path.text, mode), 0);
        assert_true(WRITERS[i % COUNT_OF(WRITERS)](path.text, NULL));
        assert_int_equal(status_of(path.text).st_mode & PERMISSIONS, mode);
    }
    const mode_t mask = (mode_t)umask(027);
    assert_true(write_text(scratch_path("fresh").text, NULL));
    umask(mask);
    assert_int_equal(status_of(scratch_path("fresh").text).st_mode & PERMISSIONS, 0640);
}

// Each half needs its own kind of user.
TEST(root_keeps_the_owner_and_others_respect_read_only) {
    NEEDS_POSIX("Windows has no root; os/windows tests read-only files");
    const test_path path = scratch_text("owned", "old");
    if (geteuid() == 0) {
        assert_int_equal(chown(path.text, ANOTHER_USER, ANOTHER_USER), 0);
        assert_true(write_text(path.text, NULL));
        assert_int_equal(status_of(path.text).st_uid, ANOTHER_USER);
    } else {
        assert_int_equal(chmod(path.text, S_IRUSR), 0);
        assert_false(write_text(path.text, NULL));
        assert_holds(path.text, "old");
    }
}

TEST(the_file_is_synced_and_then_its_folder) {
    NEEDS_POSIX("it stands in for fsync");
    memset(synced, 0, sizeof synced);
    assert_true(write_text(scratch_path("synced").text, NULL));
    assert_string_equal(synced, "fd");
}

TEST(a_failed_write_leaves_the_old_file_and_nothing_else) {
    NEEDS_POSIX("it limits the size of files; os/windows fails a write by holding the file");
    const test_path path = scratch_text("full/kept", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    for (size_t i = 0; i < COUNT_OF(WRITERS); i++) {
        pogo_error error;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, usual.rlim_max});
        const bool is_written = WRITERS[i](path.text, &error);
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_false(is_written);
        assert_contains(error.message, "kept: cannot write: File too large");
        assert_holds(path.text, "old");
        assert_string_equal(folder_names(scratch_path("full").text).text, "kept\n");
    }
}

static bool save_image(void *path, pogo_error *error) {
    return write_image(path, error);
}

TEST(saving_an_image_survives_running_out_of_memory) {
    test_path path = scratch_path("image.png");
    fail_each_allocation(save_image, path.text);
}

TEST(a_link_is_written_through_and_kept) {
    NEEDS_POSIX("Wine makes no symbolic links");
    const test_path link = scratch_path("link");
    assert_int_equal(symlink("not-yet", link.text), 0);
    for (int turn = 0; turn < 2; turn++) {
        assert_true(write_text(link.text, NULL));
        assert_true(S_ISLNK(status_of(link.text).st_mode));
        assert_holds(scratch_path("not-yet").text, "new text");
    }
    const test_path loop = scratch_path("loop");
    assert_int_equal(symlink("loop", loop.text), 0);
    assert_false(write_text(loop.text, NULL));
    assert_true(S_ISLNK(status_of(loop.text).st_mode));
}

TEST(the_longest_name_and_no_content_can_be_written) {
    char name[LONGEST_NAME + 1] = "";
    memset(name, 'n', LONGEST_NAME);
    assert_true(pogo_disk_write(scratch_path(name).text, NULL, 0, NULL));
    assert_holds(scratch_path(name).text, "");
}

TEST(one_file_is_known_by_any_path) {
    NEEDS_POSIX("Wine makes no symbolic links; os/windows tests other spellings");
    const test_path file = scratch_text("same/a", "");
    const test_path other = scratch_text("same/b", "");
    assert_int_equal(link(file.text, scratch_path("same/hard").text), 0);
    assert_int_equal(symlink("later", scratch_path("same/soft").text), 0);
    assert_true(pogo_disk_is_same_file(file.text, scratch_path("same/../same/hard").text));
    assert_true(
        pogo_disk_is_same_file(scratch_path("same/soft").text, scratch_path("same/./later").text));
    assert_false(pogo_disk_is_same_file(file.text, other.text));
    assert_false(pogo_disk_is_same_file(scratch_path("same/later").text, file.text));
    assert_false(
        pogo_disk_is_same_file(scratch_path("same/later").text, scratch_path("later").text));
}

static void add_name(const char *name, void *names) {
    strncat(names, name, TEST_PATH_SIZE - 1 - strlen(names));
}

TEST(files_and_folders_can_be_arranged) {
    const test_path folder = scratch_path("关卡");
    const test_path first = scratch_path("关卡/first");
    const test_path second = scratch_path("关卡/second");
    assert_true(pogo_disk_make_folder(folder.text, NULL));
    assert_true(pogo_disk_make_folder(folder.text, NULL));
    assert_int_equal(pogo_disk_inspect(folder.text).kind, POGO_DISK_FOLDER);
    assert_true(write_text(first.text, NULL));
    assert_false(pogo_disk_make_folder(first.text, NULL));
    assert_int_equal(pogo_disk_inspect(first.text).size, strlen("new text"));

    assert_int_equal(utime(first.text, &(struct utimbuf){1, 1}), 0);
    assert_int_equal(pogo_disk_inspect(first.text).modified, 1);
    assert_true(pogo_disk_touch(first.text, NULL));
    assert_true(pogo_disk_inspect(first.text).modified > 1);

    scratch_text("关卡/second", "old");
    assert_true(pogo_disk_rename(first.text, second.text, NULL));
    assert_holds(second.text, "new text");
    char names[TEST_PATH_SIZE] = "";
    assert_true(pogo_disk_list(folder.text, add_name, names, NULL));
    assert_string_equal(names, "second");

    assert_false(pogo_disk_remove(folder.text, NULL));
    assert_true(pogo_disk_remove(second.text, NULL) && pogo_disk_remove(folder.text, NULL));
    pogo_error error;
    assert_false(pogo_disk_list(folder.text, add_name, names, &error));
    assert_int_equal(error.code, POGO_ERROR_NOT_FOUND);
}

TEST(a_pipe_is_read_only_when_asked_for) {
    NEEDS_POSIX("Windows has no /dev/fd");
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char path[TEST_PATH_SIZE];
    snprintf(path, sizeof path, "/dev/fd/%d", ends[1]);
    assert_true(write_text(path, NULL));
    close(ends[1]);
    snprintf(path, sizeof path, "/dev/fd/%d", ends[0]);
    assert_null(pogo__disk_read(path, NULL).data);
    pogo_bytes bytes = pogo__disk_read_any(path, NULL);
    assert_string_equal((const char *)bytes.data, "new text");
    pogo_bytes_free(&bytes);
    close(ends[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replaced_file_keeps_its_mode),
        cmocka_unit_test(root_keeps_the_owner_and_others_respect_read_only),
        cmocka_unit_test(the_file_is_synced_and_then_its_folder),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(saving_an_image_survives_running_out_of_memory),
        cmocka_unit_test(a_link_is_written_through_and_kept),
        cmocka_unit_test(the_longest_name_and_no_content_can_be_written),
        cmocka_unit_test(one_file_is_known_by_any_path),
        cmocka_unit_test(files_and_folders_can_be_arranged),
        cmocka_unit_test(a_pipe_is_read_only_when_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
