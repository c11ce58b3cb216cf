// Saves, and everything that can go wrong with one.
#include <pogo/save.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/allocations.h"
#include "support/process.h"
#include "support/test.h"

enum {
    VERSION = 2,
};

// As version 0.1 writes it. Every later release must open it.
static const char FIRST_FORMAT[] = "pogo-save 1\n"
                                   "version 2\n"
                                   "best = 1200\n"
                                   "name = Bob\\x0a\n"
                                   "# After editing this file, delete the checksum below.\n"
                                   "end 39ab9e4580cd3186\n";

static pogo_save *try_load(pogo_error *error) {
    const test_path folder = scratch_path("game");
    return pogo_save_load(&(pogo_save_options){.folder = folder.text, .version = VERSION}, error);
}

static pogo_save *load_expecting(pogo_save_status status) {
    pogo_save *save = try_load(NULL);
    assert_non_null(save);
    assert_int_equal(pogo_save_describe(save)->status, status);
    return save;
}

static void put_file(const char *text) {
    remove_tree(scratch_path("game").text);
    scratch_text("game/save.txt", text);
}

static void assert_file(const char *name, const char *text) {
    assert_string_equal(file_text(scratch_path(name).text).text, text);
}

TEST(the_format_is_as_documented) {
    put_file(FIRST_FORMAT);
    pogo_save *save = load_expecting(POGO_SAVE_LOADED);
    assert_int_equal(pogo_save_integer(save, "best", 0), 1200);
    assert_string_equal(pogo_save_text(save, "name", ""), "Bob\n");
    assert_string_equal(pogo_save_describe(save)->notice, "");
    remove(scratch_path("game/save.txt").text);
    assert_true(pogo_save_write(save, NULL));
    assert_file("game/save.txt", FIRST_FORMAT);
    pogo_save_free(save);
}

TEST(every_kind_of_value_comes_back) {
    static const char TEXT[] = " # end\r\nbest = 9 \\x41 跳 ";
    put_file(FIRST_FORMAT);
    pogo_save *save = load_expecting(POGO_SAVE_LOADED);
    pogo_save_set_text(save, "text", TEXT);
    pogo_save_set_text(save, "end", "");
    pogo_save_set_text(save, "best", NULL);
    pogo_save_set_integer(save, "low", INT64_MIN);
    pogo_save_set_unsigned(save, "seed", UINT64_MAX);
    pogo_save_set_number(save, "volume", 0.1f);
    pogo_save_set_bool(save, "shake", true);
    assert_true(pogo_save_write(save, NULL));
    pogo_save_free(save);
    save = load_expecting(POGO_SAVE_LOADED);
    assert_string_equal(pogo_save_text(save, "text", ""), TEXT);
    assert_string_equal(pogo_save_text(save, "end", "missing"), "");
    assert_int_equal(pogo_save_integer(save, "best", -1), -1);
    assert_int_equal(pogo_save_integer(save, "volume", -1), -1);
    assert_true(pogo_save_integer(save, "low", 0) == INT64_MIN);
    assert_true(pogo_save_unsigned(save, "seed", 0) == UINT64_MAX);
    assert_near(pogo_save_number(save, "volume", 0), 0.1f, 0);
    assert_true(pogo_save_bool(save, "shake", false));
    pogo_save_free(save);
}

static pogo_save_path write_in_data_folder(void) {
    pogo_save *save = pogo_save_load(&(pogo_save_options){.game = "bob"}, NULL);
    assert_int_equal(pogo_save_describe(save)->status, POGO_SAVE_NEW);
    assert_true(pogo_save_write(save, NULL));
    const pogo_save_path path = pogo_save_beside(save, "save.txt");
    assert_int_equal(access(path.text, R_OK), 0);
    assert_string_equal(pogo_save_beside(save, "../elsewhere").text, "");
    pogo_save_free(save);
    return path;
}

TEST(it_goes_in_the_users_data_folder) {
    setenv("HOME", scratch_path("home").text, true);
    setenv("XDG_DATA_HOME", scratch_path("my data/deep").text, true);
    assert_string_equal(write_in_data_folder().text,
                        scratch_path("my data/deep/bob/save.txt").text);
    if (!IS_WINDOWS) {
        setenv("XDG_DATA_HOME", "relative", true);
        assert_string_equal(write_in_data_folder().text,
                            scratch_path("home/.local/share/bob/save.txt").text);
    }
    assert_null(pogo_save_load(&(pogo_save_options){.game = ".."}, NULL));
}

TEST(an_older_save_edited_on_windows_loads) {
    put_file("\xef\xbb\xbfpogo-save 1\r\n\r\nversion 1\r\n  z=C:\\games \r\n# a note\r\nbest\t= "
             "7\r\nEND");
    pogo_save *save = load_expecting(POGO_SAVE_LOADED);
    assert_int_equal(pogo_save_describe(save)->version, 1);
    assert_int_equal(pogo_save_integer(save, "best", 0), 7);
    assert_string_equal(pogo_save_text(save, "z", ""), "C:\\games");
    pogo_save_free(save);
}

TEST(damage_is_set_aside_and_explained) {
    static const char *const CASES[][2] = {
        {"", "line 1: expected 'pogo-save'"},
        {"pogo-save 1\nversion two\nend", "line 2: expected 'version'"},
        {"pogo-save 1\nversion 2\nbest = 12", "line 3: the file is cut short"},
        {"pogo-save 1\nversion 2\nbest = 1\nend 00", "line 4: the checksum"},
        {"pogo-save 1\nversion 2\nbest = 1\nbest = 2\nend", "line 4: that key was given before"},
        {"pogo-save 1\nversion 2\nbe st = 1\nend", "line 3: that is no key"},
        {"pogo-save 1\nversion 2\nend\nbest = 1", "line 4: there is more"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        put_file(CASES[i][0]);
        scratch_text("game/save.txt.damaged", "an earlier one");
        pogo_save *save = load_expecting(POGO_SAVE_DAMAGED);
        assert_contains(pogo_save_describe(save)->notice, CASES[i][1]);
        assert_contains(pogo_save_describe(save)->notice, "save.txt.damaged-2");
        assert_null(pogo_save_text(save, "best", NULL));
        assert_true(pogo_save_write(save, NULL));
        assert_file("game/save.txt.damaged", "an earlier one");
        assert_file("game/save.txt.damaged-2", CASES[i][0]);
        pogo_save_free(save);
    }
}

TEST(a_newer_save_is_left_untouched) {
    static const char *const CASES[] = {"pogo-save 1\nversion 3\nwho knows", "pogo-save 2\n\x01"};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        put_file(CASES[i]);
        pogo_save *save = load_expecting(POGO_SAVE_NEWER);
        pogo_error error;
        assert_false(pogo_save_write(save, &error));
        assert_contains(error.message, "newer version");
        assert_string_equal(pogo_save_beside(save, "best.replay").text, "");
        assert_file("game/save.txt", CASES[i]);
        pogo_save_free(save);
    }
}

TEST(a_save_that_cannot_be_read_is_not_written) {
    remove_tree(scratch_path("game").text);
    scratch_text("game/save.txt/inside", "");
    pogo_save *save = load_expecting(POGO_SAVE_UNAVAILABLE);
    assert_contains(pogo_save_describe(save)->notice, "is a folder");
    assert_false(pogo_save_write(save, NULL));
    pogo_save_free(save);
}

TEST(an_impossible_key_fails_the_next_write) {
    pogo_save *save = pogo_save_load(NULL, NULL);
    pogo_error error;
    pogo_save_set_bool(save, "a = b", true);
    assert_false(pogo_save_write(save, &error));
    assert_contains(error.message, "'a = b'");
    assert_true(pogo_save_write(save, NULL));
    pogo_save_free(save);
}

static void die_at_once(int signal_number) {
    (void)signal_number;
    raise(SIGKILL);
}

// Writes in a process whose files cannot pass `room` bytes, and returns how that ended.
static int write_with_room(rlim_t room, void (*on_full)(int)) {
    put_file(FIRST_FORMAT);
    pogo_save *save = load_expecting(POGO_SAVE_LOADED);
    pogo_save_set_integer(save, "best", 999999);
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, on_full);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, room});
        pogo_error error = {0};
        pogo_save_write(save, &error);
        _exit((int)error.code);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    pogo_save_free(save);
    assert_file("game/save.txt", FIRST_FORMAT);
    return status;
}

TEST(a_full_disk_or_a_kill_leaves_the_old_save_whole) {
    NEEDS_POSIX("it limits the size of files in a forked process");
    for (rlim_t room = 0; room < sizeof FIRST_FORMAT; room += sizeof FIRST_FORMAT / 2 - 1) {
        const int full = write_with_room(room, SIG_IGN);
        assert_true(WIFEXITED(full) && WEXITSTATUS(full) == POGO_ERROR_IO);
        assert_string_equal(folder_names(scratch_path("game").text).text, "save.txt\n");
        const int killed = write_with_room(room, die_at_once);
        assert_true(WIFSIGNALED(killed) && WTERMSIG(killed) == SIGKILL);
    }
}

static bool load_and_write(void *user, pogo_error *error) {
    (void)user;
    pogo_save *save = try_load(error);
    if (!save) {
        return false;
    }
    assert_int_equal(pogo_save_describe(save)->status, POGO_SAVE_LOADED);
    pogo_save_set_integer(save, "another", 1);
    const bool is_written = pogo_save_write(save, error);
    pogo_save_free(save);
    return is_written;
}

TEST(running_out_of_memory_is_not_taken_for_damage) {
    put_file(FIRST_FORMAT);
    fail_each_allocation(load_and_write, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_format_is_as_documented),
        cmocka_unit_test(every_kind_of_value_comes_back),
        cmocka_unit_test(it_goes_in_the_users_data_folder),
        cmocka_unit_test(an_older_save_edited_on_windows_loads),
        cmocka_unit_test(damage_is_set_aside_and_explained),
        cmocka_unit_test(a_newer_save_is_left_untouched),
        cmocka_unit_test(a_save_that_cannot_be_read_is_not_written),
        cmocka_unit_test(an_impossible_key_fails_the_next_write),
        cmocka_unit_test(a_full_disk_or_a_kill_leaves_the_old_save_whole),
        cmocka_unit_test(running_out_of_memory_is_not_taken_for_damage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
