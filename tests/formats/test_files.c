// Finding and reading files, on disk and embedded.
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/files.h"
#include "support/process.h"
#include "support/test.h"

static void remember(const char *text, void *user) {
    snprintf(user, TEST_PATH_SIZE, "%s", text);
}

static void assert_loads(const pogo_files *files, const char *path, const char *content) {
    pogo_bytes bytes = pogo_bytes_load(files, path, NULL);
    assert_non_null(bytes.data);
    assert_int_equal(bytes.size, strlen(content));
    assert_string_equal((const char *)bytes.data, content);
    pogo_bytes_free(&bytes);
}

static void assert_refused(const pogo_files *files, const char *path, const char *cause) {
    pogo_error error;
    assert_null(pogo_bytes_load(files, path, &error).data);
    assert_contains(error.message, cause);
}

TEST(paths_are_relative_to_their_holder) {
    static const char *const cases[][3] = {
        {"maps/one.tmx", "tiles.png", "maps/tiles.png"},
        {"a/b/c.tsx", "..\\..\\art\\.\\t.png", "art/t.png"},
        {"a\\c.tsx", "../../../t.png", "../../t.png"},
        {"../c.tsx", "../t.png", "../../t.png"},
        {"/a/c.tsx", "../../t.png", "/t.png"},
        {"a/c.tsx", "/art//t.png", "/art/t.png"},
        {"a/c.tsx", "C:\\art\\t.png", "C:/art/t.png"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pogo__path path;
        assert_true(pogo__path_resolve(NULL, cases[i][0], cases[i][1], &path, NULL));
        assert_string_equal(path.text, cases[i][2]);
    }
}

static void assert_refers_to(const pogo_files *files, const char *holder, const char *path,
                             const char *content) {
    pogo__path resolved;
    assert_true(pogo__path_resolve(files, holder, path, &resolved, NULL));
    assert_loads(files, resolved.text, content);
}

TEST(two_dots_after_a_link_lead_above_its_target) {
    NEEDS_POSIX("Wine makes no symbolic links");
    scratch_text("far/inner/deep/map", "");
    scratch_text("far/a.txt", "far");
    scratch_text("near/a.txt", "near");
    scratch_text("near/only-near.txt", "only near");
    assert_int_equal(symlink("../far/inner", scratch_path("near/link").text), 0);
    assert_loads(NULL, scratch_path("near/link/../a.txt").text, "far");

    const test_path folder = scratch_path("near");
    const pogo_files files = {.folder = folder.text};
    assert_loads(&files, "link/deep/../../a.txt", "far");
    assert_loads(&files, "LINK\\..\\a.txt", "far");
    assert_refused(&files, "link/../only-near.txt", "link/../only-near.txt: no such file");
    assert_refers_to(&files, "link/../map", "a.txt", "far");
    assert_refers_to(&files, "link/deep/map", "../../a.txt", "far");
    assert_refers_to(&files, "link/map", "../only-near.txt", "only near");

    const pogo_embedded_file table[] = {{"a.txt", "embedded", 8}};
    const pogo_files embedded = {.embedded = table, .embedded_count = 1, .folder = folder.text};
    assert_loads(&embedded, "link/../a.txt", "embedded");
}

TEST(the_wrong_letter_case_loads_with_a_warning) {
    NEEDS_POSIX("to Windows no letter case is wrong");
    scratch_text("Art/关卡 one/Hero.txt", "hero");
    const test_path folder = scratch_path("");
    char warning[TEST_PATH_SIZE] = "";
    pogo_files files = {.folder = folder.text, .on_warning = remember, .user = warning};
    assert_loads(&files, "Art\\关卡 one\\Hero.txt", "hero");
    assert_string_equal(warning, "");
    assert_loads(&files, "art/关卡 ONE/hero.TXT", "hero");
    assert_contains(warning, "Art/关卡 one/Hero.txt, in another letter case");
}

TEST(embedded_files_never_touch_the_disk) {
    const pogo_embedded_file table[] = {{"a/B.txt", "upper!", 5}, {"a/b.txt", "lower", 5}};
    const pogo_files files = {.embedded = table, .embedded_count = COUNT_OF(table)};
    assert_loads(&files, "a/B.txt", "upper");
    assert_loads(&files, "c\\..\\a\\b.txt", "lower");
    assert_refused(&files, scratch_text("real.txt", "real").text, "embedded");
}

TEST(a_missing_file_names_who_wanted_it_and_is_watched) {
    char watched[TEST_PATH_SIZE] = "";
    const pogo_files files = {.folder = "nowhere", .on_read = remember, .user = watched};
    pogo__path path;
    pogo_error error;
    const pogo__reference reference = {"maps/one.tmx", 7, "../t.png"};
    assert_null(pogo__reference_load(&files, reference, &path, &error).data);
    assert_int_equal(error.code, POGO_ERROR_NOT_FOUND);
    assert_contains(error.message, "maps/one.tmx:7: cannot load \"../t.png\": sought at nowhere/t");
    assert_string_equal(watched, "nowhere/t.png");
}

TEST(only_plain_files_within_the_limits_are_read) {
    assert_loads(NULL, scratch_text("empty", "").text, "");
    assert_refused(NULL, scratch_path("").text, "is a folder");
    if (IS_WINDOWS) {
        assert_refused(NULL, "NUL", "or a device");
    } else {
        assert_int_equal(mkfifo(scratch_path("pipe").text, S_IRUSR), 0);
        assert_refused(NULL, scratch_path("pipe").text, "is a pipe");
    }
    assert_int_equal(truncate(scratch_text("huge", "").text, MAX_FILE_SIZE + 1), 0);
    assert_refused(NULL, scratch_path("huge").text, "past the limit");
    assert_refused(NULL, "", "empty");
    char name[2 * PATH_SIZE] = "";
    memset(name, 'x', sizeof name - 1);
    assert_refused(NULL, name, "past the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_are_relative_to_their_holder),
        cmocka_unit_test(two_dots_after_a_link_lead_above_its_target),
        cmocka_unit_test(the_wrong_letter_case_loads_with_a_warning),
        cmocka_unit_test(embedded_files_never_touch_the_disk),
        cmocka_unit_test(a_missing_file_names_who_wanted_it_and_is_watched),
        cmocka_unit_test(only_plain_files_within_the_limits_are_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
