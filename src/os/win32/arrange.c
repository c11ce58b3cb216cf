// Renaming, removing and locking on Windows, where another program's open handle is in the way.
#include "os/win32/win32.h"

#include <errno.h>
#include <inttypes.h>
#include <wchar.h>

#include "os/native.h"

enum {
    MOST_TRIES = 14, // each waits longer than the last, for a second in all
    WAIT_STEP_MILLISECONDS = 10,
    LOCK_NAME_SIZE = 64,
    // FileRenameInfoEx and its flags, which MinGW's headers lack.
    RENAME_WITH_FLAGS = 22,
    RENAME_REPLACES = 1,
    RENAME_AS_POSIX = 2,
};

// FILE_RENAME_INFO, with room for its name.
typedef struct rename_request {
    DWORD flags;
    HANDLE folder;
    DWORD name_size;
    pogo__wide_path name;
} rename_request;

_Static_assert(offsetof(rename_request, name) == offsetof(FILE_RENAME_INFO, FileName),
               "Windows reads a rename_request as a FILE_RENAME_INFO");

bool pogo__wait_for_holder(int32_t *tries) {
    if (*tries >= MOST_TRIES) {
        return false;
    }
    ++*tries;
    Sleep((DWORD)*tries * WAIT_STEP_MILLISECONDS);
    return true;
}

// On NTFS since Windows 10 this replaces a file whose readers allow its deletion, as scanners do.
// They go on reading the old one.
static bool rename_past_readers(const pogo__wide_path *from, const pogo__wide_path *to) {
    const HANDLE file = CreateFileW(from->text, DELETE, SHARE_ALL, NULL, OPEN_EXISTING,
                                    FILE_FLAG_OPEN_REPARSE_POINT | FILE_FLAG_WRITE_THROUGH, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    rename_request request = {.flags = RENAME_REPLACES | RENAME_AS_POSIX,
                              .name_size = (DWORD)(wcslen(to->text) * sizeof(wchar_t)),
                              .name = *to};
    const bool is_renamed = SetFileInformationByHandle(
        file, (FILE_INFO_BY_HANDLE_CLASS)RENAME_WITH_FLAGS, &request, sizeof request);
    CloseHandle(file);
    return is_renamed;
}

// Windows denies access alike to a rename that is forbidden, and to one over a file that is open.
static int why_denied(const pogo__wide_path *to) {
    const DWORD attributes = GetFileAttributesW(to->text);
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_READONLY)) {
        return EACCES;
    }
    if (attributes & FILE_ATTRIBUTE_DIRECTORY) {
        return EISDIR;
    }
    const HANDLE file = pogo__win32_open(to, DELETE);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_ACCESS_DENIED ? EACCES : EBUSY;
    }
    CloseHandle(file);
    return EBUSY;
}

bool pogo__native_rename(const char *from, const char *to) {
    pogo__wide_path source;
    pogo__wide_path target;
    if (!pogo__wide_path_make(from, &source) || !pogo__wide_path_make(to, &target)) {
        return false;
    }
    int32_t tries = 0;
    while (!MoveFileExW(source.text, target.text,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        pogo__win32_fail();
        if (errno == EACCES) {
            errno = why_denied(&target);
        }
        if (errno == EBUSY && rename_past_readers(&source, &target)) {
            return true;
        }
        if (errno != EBUSY || !pogo__wait_for_holder(&tries)) {
            return false;
        }
    }
    return true;
}

bool pogo__native_remove(const char *path) {
    pogo__wide_path wide;
    if (!pogo__wide_path_make(path, &wide)) {
        return false;
    }
    const DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return pogo__win32_fail();
    }
    const bool is_folder = attributes & FILE_ATTRIBUTE_DIRECTORY;
    int32_t tries = 0;
    while (!(is_folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text))) {
        pogo__win32_fail();
        if (errno != EBUSY || !pogo__wait_for_holder(&tries)) {
            return false;
        }
    }
    return true;
}

bool pogo__native_touch(const char *path) {
    pogo__wide_path wide;
    if (!pogo__wide_path_make(path, &wide)) {
        return false;
    }
    const HANDLE file = pogo__win32_open(&wide, FILE_WRITE_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) {
        return pogo__win32_fail();
    }
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    const bool is_set = SetFileTime(file, NULL, &now, &now) || pogo__win32_fail();
    CloseHandle(file);
    return is_set;
}

bool pogo__native_make_folder(const char *path) {
    pogo__wide_path wide;
    return pogo__wide_path_make(path, &wide) &&
           (CreateDirectoryW(wide.text, NULL) || pogo__win32_fail());
}

// Windows cannot lock a folder. The lock is an object named after it, which exists for as long as
// its maker keeps it open, and so leaves no file behind. It holds among this machine's programs.
bool pogo__native_try_lock(const char *folder, intptr_t *handle) {
    pogo__native_identity identity;
    if (!pogo__native_identify(folder, &identity)) {
        return false;
    }
    char name[LOCK_NAME_SIZE];
    snprintf(name, sizeof name, "Global\\pogo-folder-%" PRIx64 "-%" PRIx64, identity.volume,
             identity.number);
    const HANDLE lock = CreateMutexA(NULL, FALSE, name);
    if (!lock) {
        return GetLastError() == ERROR_ACCESS_DENIED
                   ? pogo__win32_fail_with(EBUSY) // another user's
                   : pogo__win32_fail();
    }
    if (GetLastError() == ERROR_ALREADY_EXISTS) {
        CloseHandle(lock);
        return pogo__win32_fail_with(EBUSY);
    }
    *handle = (intptr_t)lock;
    return true;
}

void pogo__native_unlock(intptr_t handle) {
    CloseHandle((HANDLE)handle);
}
