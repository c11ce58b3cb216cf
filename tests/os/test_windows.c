// What is particular to Windows: its paths, files that others hold open, and its command lines.
#include "os/win32/win32.h"

#include <pogo/pogo.h>

#include <errno.h>
#include <stdlib.h>

#include "formats/path.h"
#include "os/disk.h"
#include "os/fonts.h"
#include "os/native.h"
#include "os/system.h"
#include "os/threads.h"
#include "support/process.h"
#include "support/test.h"

static const double BRIEFLY = 0.05; // in seconds

static bool write_text(const char *path, const char *text, pogo_error *error) {
    return pogo_disk_write(path, text, strlen(text), error);
}

static test_path with_backslashes(test_path path) {
    for (char *slash = strchr(path.text, '/'); slash; slash = strchr(slash, '/')) {
        *slash = '\\';
    }
    return path;
}

static HANDLE hold(const char *path, DWORD sharing) {
    const HANDLE file = CreateFileA(path, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    assert_true(file != INVALID_HANDLE_VALUE);
    return file;
}

static void let_go_soon(void *file) {
    pogo_system_sleep(BRIEFLY);
    CloseHandle(file);
}

TEST(no_path_climbs_out_of_its_drive_or_share) {
    static const char *const cases[][3] = {
        {"C:\\game\\maps\\a.tmx", "..\\tiles.png", "C:/game/tiles.png"},
        {"C:\\a.tmx", "..\\..\\tiles.png", "C:/tiles.png"},
        {"D:\\maps\\a.tmx", "C:\\art\\tiles.png", "C:/art/tiles.png"},
        {"C:a.tmx", "tiles.png", "C:tiles.png"},
        {"C:maps\\a.tmx", "..\\..\\tiles.png", "C:../tiles.png"},
        {"\\maps\\a.tmx", "..\\..\\tiles.png", "/tiles.png"},
        {"\\\\box\\art\\maps\\a.tmx", "..\\..\\tiles.png", "//box/art/tiles.png"},
        {"a.tmx", "\\\\box\\art\\tiles.png", "//box/art/tiles.png"},
        {"\\\\?\\C:\\a.tmx", "..\\tiles.png", "//?/C:/tiles.png"},
        {"\\\\?\\UNC\\box\\art\\a.tmx", "../tiles.png", "//?/UNC/box/art/tiles.png"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pogo__path joined;
        assert_true(pogo__path_join(cases[i][0], cases[i][1], &joined, NULL));
        assert_string_equal(joined.text, cases[i][2]);
    }
    assert_string_equal(pogo__path_folder("C:a.tmx").text, "C:.");
    assert_string_equal(pogo__path_folder("\\\\box\\art\\a.tmx").text, "\\\\box\\art\\.");
}

// Only the spelling is tried: no server is asked for anything.
TEST(a_long_path_on_a_share_is_marked_and_read_back) {
    char path[2 * MAX_PATH] = "//box/art/";
    memset(path + strlen(path), 'n', MAX_PATH - strlen(path));
    pogo__wide_path wide;
    pogo__path back;
    assert_true(pogo__wide_path_make(path, &wide));
    assert_memory_equal(wide.text, L"\\\\?\\UNC\\box\\art\\n", sizeof L"\\\\?\\UNC\\box\\art\\");
    assert_true(pogo__wide_path_read(wide.text, &back));
    assert_string_equal(back.text, path);
}

TEST(a_map_names_its_tileset_by_drive_or_by_backslashes) {
    const test_path tileset = with_backslashes(
        scratch_text("图块/a.tsx", "<tileset name='草' tilewidth='8' tileheight='8'/>"));
    const char *const sources[] = {tileset.text, "..\\图块\\A.TSX"};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        test_text map;
        snprintf(map.text, sizeof map.text,
                 "<map tilewidth='8' tileheight='8' width='1' height='1'>"
                 "<tileset firstgid='1' source='%s'/></map>",
                 sources[i]);
        const test_path path = with_backslashes(scratch_text("关卡/一.tmx", map.text));
        pogo_error error;
        pogo_level *level = pogo_level_load(NULL, path.text, NULL, &error);
        if (!level) {
            fail_msg("%s", error.message);
        }
        assert_string_equal(pogo_level_describe(level)->name, "一");
        pogo_level_free(level);
    }
}

TEST(a_path_may_be_longer_than_max_path) {
    test_path path = scratch_path("deep");
    while (strlen(path.text) < 3 * MAX_PATH) {
        strcat(path.text, "\\a folder with a long name");
    }
    assert_true(pogo__make_folders(path.text, NULL));
    const test_path folder = path;
    strcat(path.text, "/./存档.txt");
    assert_true(write_text(path.text, "old", NULL) && write_text(path.text, "new", NULL));
    assert_string_equal(file_text(path.text).text, "new");
    assert_string_equal(folder_names(folder.text).text, "存档.txt\n");
    pogo_disk_path full;
    assert_true(pogo_disk_full_path(path.text, &full, NULL));
    assert_int_equal(full.text[1], ':');
    assert_null(strchr(full.text, '\\'));
}

TEST(one_file_is_known_by_any_spelling) {
    const test_path file = scratch_text("same/É.png", "");
    assert_int_equal(link(file.text, scratch_path("same/hard").text), 0);
    static const char *const spellings[] = {"SAME\\é.PNG", "same/É.png. ", "same/hard"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_true(pogo_disk_is_same_file(file.text, scratch_path(spellings[i]).text));
    }
    const test_path later = scratch_path("same/later");
    assert_true(pogo_disk_is_same_file(later.text, scratch_path("Same\\LATER.").text));
    assert_false(pogo_disk_is_same_file(later.text, scratch_path("later").text));
    assert_false(pogo_disk_is_same_file(file.text, scratch_text("same/e.png", "").text));
}

TEST(a_file_is_replaced_once_its_reader_lets_go) {
    const test_path path = scratch_text("held", "old");
    pogo__thread *reader = pogo__thread_start(let_go_soon, hold(path.text, FILE_SHARE_READ), NULL);
    assert_true(write_text(path.text, "new", NULL));
    pogo__thread_join(reader);
    assert_string_equal(file_text(path.text).text, "new");
}

TEST(one_that_stays_held_is_left_whole_and_the_cause_is_named) {
    const test_path path = scratch_text("busy/kept", "old");
    const HANDLE reader = hold(path.text, FILE_SHARE_READ | FILE_SHARE_WRITE);
    pogo_error error;
    assert_false(write_text(path.text, "new", &error));
    CloseHandle(reader);
    assert_contains(error.message, "kept: cannot write: Another program has it open");
    assert_string_equal(file_text(path.text).text, "old");
    assert_string_equal(folder_names(scratch_path("busy").text).text, "kept\n");
}

TEST(a_file_is_watched_and_then_read_while_an_editor_saves_it) {
    const test_path path = scratch_text("saving", "text");
    const uint64_t stamp = pogo__file_stamp(path.text);
    const HANDLE file = hold(path.text, 0);
    assert_int_equal(pogo__file_stamp(path.text), stamp);
    pogo__thread *editor = pogo__thread_start(let_go_soon, file, NULL);
    assert_string_equal(file_text(path.text).text, "text");
    pogo__thread_join(editor);
}

TEST(an_editor_can_save_a_file_that_pogo_has_open) {
    const test_path path = scratch_text("font", "old");
    FILE *file = pogo__disk_open(path.text, NULL);
    scratch_text("font", "new");
    assert_true(MoveFileA(path.text, scratch_path("font.bak").text));
    fclose(file);
}

TEST(a_read_only_file_is_refused) {
    const test_path path = scratch_text("read-only", "old");
    assert_true(SetFileAttributesA(path.text, FILE_ATTRIBUTE_READONLY));
    pogo_error error;
    assert_false(write_text(path.text, "new", &error));
    assert_contains(error.message, "Permission denied");
    assert_string_equal(file_text(path.text).text, "old");
    SetFileAttributesA(path.text, FILE_ATTRIBUTE_NORMAL);
}

TEST(a_hidden_file_stays_hidden) {
    const test_path path = scratch_text("hidden", "old");
    assert_true(SetFileAttributesA(path.text, FILE_ATTRIBUTE_HIDDEN));
    assert_true(write_text(path.text, "new", NULL));
    assert_true(GetFileAttributesA(path.text) & FILE_ATTRIBUTE_HIDDEN);
}

TEST(a_name_that_cannot_be_is_explained) {
    pogo_error error;
    assert_false(write_text(scratch_path("names/../why?.png").text, "", &error));
    assert_contains(error.message, "Windows does not allow this name");
    assert_false(write_text(scratch_path("\xb9\xd8\xbf\xa8").text, "", &error)); // GBK
    assert_contains(error.message, "not UTF-8");
    assert_int_equal(pogo_disk_inspect("nul").kind, POGO_DISK_OTHER);
    assert_true(write_text("NUL", "unseen", NULL));
}

TEST(a_folder_has_one_lock_by_any_spelling) {
    scratch_text("saves/save.txt", "");
    const pogo__folder_lock lock = pogo__folder_lock_take(scratch_path("saves").text);
    assert_true(lock.is_held);
    intptr_t second = 0;
    assert_false(pogo__native_try_lock(scratch_path("SAVES\\").text, &second));
    assert_int_equal(errno, EBUSY);
    assert_true(write_text(scratch_path("saves/save.txt").text, "new", NULL));
    assert_string_equal(folder_names(scratch_path("saves").text).text, "save.txt\n");
    pogo__folder_lock_release(lock);
    assert_true(pogo__native_try_lock(scratch_path("saves").text, &second));
    pogo__native_unlock(second);
}

static void add_line(const char *line, void *user) {
    test_text *lines = user;
    strcat(strcat(lines->text, line), "\n");
}

TEST(the_users_folders_may_have_any_name) {
    setenv("APPDATA", "C:\\Users\\小明\\AppData\\Roaming", true);
    pogo__path data;
    assert_true(pogo__data_folder(data.text, sizeof data.text));
    assert_string_equal(data.text, "C:/Users/小明/AppData/Roaming");

    unsetenv(FONT_FOLDER_VARIABLE);
    setenv("LOCALAPPDATA", "D:\\小明", true);
    test_text folders = {""};
    pogo__font_folders(add_line, &folders);
    assert_contains(folders.text, "indows/Fonts\nD:/小明/Microsoft/Windows/Fonts\n");
}

TEST(an_argument_reaches_a_program_as_it_was) {
    static const char *const arguments[] = {"关卡 😀", "a \"b\" \\\"c", "ends\\", "%PATH% & *", ""};
    for (size_t i = 0; i < COUNT_OF(arguments); i++) {
        test_path quoted;
        snprintf(quoted.text, sizeof quoted.text, "no command \"%s\";", arguments[i]);
        assert_contains(RUN(TEST_PROGRAM_DIR "/pogo", arguments[i]).err, quoted.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_path_climbs_out_of_its_drive_or_share),
        cmocka_unit_test(a_long_path_on_a_share_is_marked_and_read_back),
        cmocka_unit_test(a_map_names_its_tileset_by_drive_or_by_backslashes),
        cmocka_unit_test(a_path_may_be_longer_than_max_path),
        cmocka_unit_test(one_file_is_known_by_any_spelling),
        cmocka_unit_test(a_file_is_replaced_once_its_reader_lets_go),
        cmocka_unit_test(one_that_stays_held_is_left_whole_and_the_cause_is_named),
        cmocka_unit_test(a_file_is_watched_and_then_read_while_an_editor_saves_it),
        cmocka_unit_test(an_editor_can_save_a_file_that_pogo_has_open),
        cmocka_unit_test(a_read_only_file_is_refused),
        cmocka_unit_test(a_hidden_file_stays_hidden),
        cmocka_unit_test(a_name_that_cannot_be_is_explained),
        cmocka_unit_test(a_folder_has_one_lock_by_any_spelling),
        cmocka_unit_test(the_users_folders_may_have_any_name),
        cmocka_unit_test(an_argument_reaches_a_program_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
