// Several copies of a game with one save.
#include <pogo/pogo.h>

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/allocations.h"
#include "support/process.h"
#include "support/test.h"

enum {
    COPIES = 4,
    WRITES = 10,
    KEY_SIZE = 32,
};

static pogo_save *try_load(uint32_t version, pogo_error *error) {
    const test_path folder = scratch_path("game");
    return pogo_save_load(&(pogo_save_options){.folder = folder.text, .version = version}, error);
}

static void put_file(const char *text) {
    scratch_text("game/save.txt", text);
}

static void assert_values(const pogo_save *save, const char *wanted) {
    char found[TEST_PATH_SIZE] = "";
    for (char key[] = "a"; key[0] <= 'f'; key[0]++) {
        strncat(found, pogo_save_text(save, key, "-"), KEY_SIZE);
    }
    assert_string_equal(found, wanted);
}

static void assert_stored(const char *wanted) {
    pogo_save *save = try_load(1, NULL);
    assert_values(save, wanted);
    pogo_save_free(save);
}

static const char START[] = "pogo-save 1\nversion 1\na = 0\nb = 0\nc = 0\nd = 0\ne = 0\nend\n";
static const char THEIRS[] = "pogo-save 1\nversion 1\na = 1\nb = 0\nc = 1\ne = 0\nf = 1\nend\n";

static void make_changes(pogo_save *save) {
    pogo_save_set_text(save, "a", "0"); // as it was, which is no change
    pogo_save_set_text(save, "b", "2");
    pogo_save_set_text(save, "c", "2");
    pogo_save_set_text(save, "e", NULL);
}

TEST(each_copy_keeps_what_it_changed_and_the_later_wins_a_tie) {
    put_file(START);
    pogo_save *save = try_load(1, NULL);
    const char *changed = pogo_save_text(save, "a", NULL);
    const char *removed = pogo_save_text(save, "d", NULL);
    put_file(THEIRS);
    make_changes(save);
    assert_true(pogo_save_write(save, NULL));
    assert_values(save, "122--1");
    assert_stored("122--1");
    // Text lasts until the game itself sets the key.
    assert_string_equal(changed, "0");
    assert_string_equal(removed, "0");

    put_file(START);
    assert_true(pogo_save_write(save, NULL));
    assert_stored("00000-");
    pogo_save_free(save);
}

TEST(a_file_that_has_gone_or_gone_bad_is_written_afresh) {
    put_file(START);
    pogo_save *save = try_load(1, NULL);
    assert_true(pogo_disk_remove(scratch_path("game/save.txt").text, NULL));
    assert_true(pogo_save_write(save, NULL));
    assert_stored("00000-");

    put_file("garbled");
    assert_true(pogo_save_write(save, NULL));
    assert_stored("00000-");
    assert_string_equal(file_text(scratch_path("game/save.txt.damaged").text).text, "garbled");
    pogo_save_free(save);
}

TEST(other_versions_are_not_merged) {
    put_file(START);
    pogo_save *older = try_load(1, NULL);
    pogo_save *newer = try_load(2, NULL);
    put_file(THEIRS);
    assert_true(pogo_save_write(newer, NULL));
    assert_values(newer, "00000-");

    pogo_error error;
    make_changes(older);
    assert_false(pogo_save_write(older, &error));
    assert_contains(error.message, "newer version");
    assert_contains(file_text(scratch_path("game/save.txt").text).text, "version 2\na = 0\nb = 0");
    pogo_save_free(older);
    pogo_save_free(newer);
}

static const char *key_of(int copy, int turn, char key[KEY_SIZE]) {
    snprintf(key, KEY_SIZE, "copy%d.%d", copy, turn);
    return key;
}

static bool write_keys(int copy) {
    pogo_save *save = try_load(1, NULL);
    bool is_written = true;
    for (int turn = 0; is_written && turn < WRITES; turn++) {
        char key[KEY_SIZE];
        pogo_save_set_bool(save, key_of(copy, turn, key), true);
        is_written = pogo_save_write(save, NULL);
    }
    pogo_save_free(save);
    return is_written;
}

TEST(copies_that_write_at_the_same_moment_take_turns) {
    NEEDS_POSIX("it forks; os/windows tests the lock");
    put_file(START);
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            _exit(!write_keys(copy));
        }
    }
    for (int copy = 0; copy < COPIES; copy++) {
        int status = 0;
        assert_true(wait(&status) > 0);
        assert_int_equal(status, 0);
    }
    pogo_save *save = try_load(1, NULL);
    for (int i = 0; i < COPIES * WRITES; i++) {
        char key[KEY_SIZE];
        assert_true(pogo_save_bool(save, key_of(i / WRITES, i % WRITES, key), false));
    }
    pogo_save_free(save);
}

// A write that fails halfway through a merge must leave the save fit to try again.
static bool merge(void *user, pogo_error *error) {
    (void)user;
    put_file(START);
    pogo_save *save = try_load(1, error);
    if (!save) {
        return false;
    }
    put_file(THEIRS);
    const bool is_written = pogo_save_write(save, error);
    assert_true(is_written || pogo_save_write(save, NULL));
    assert_values(save, "101-01");
    pogo_save_free(save);
    return is_written;
}

TEST(merging_survives_running_out_of_memory) {
    fail_each_allocation(merge, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_copy_keeps_what_it_changed_and_the_later_wins_a_tie),
        cmocka_unit_test(a_file_that_has_gone_or_gone_bad_is_written_afresh),
        cmocka_unit_test(other_versions_are_not_merged),
        cmocka_unit_test(copies_that_write_at_the_same_moment_take_turns),
        cmocka_unit_test(merging_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
