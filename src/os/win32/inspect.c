// Looking at files and folders on Windows.
#include "os/win32/win32.h"

#include <pogo/hash.h>

#include <errno.h>
#include <string.h>
#include <wchar.h>

#include "core/memory.h"
#include "os/native.h"

enum {
    TICKS_PER_SECOND = 10000000,
    DWORD_BITS = 32,
};

static const int64_t SECONDS_FROM_1601_TO_1970 = 11644473600;

static uint64_t join_halves(DWORD high, DWORD low) {
    return (uint64_t)high << DWORD_BITS | low;
}

static uint64_t ticks_of(FILETIME time) {
    return join_halves(time.dwHighDateTime, time.dwLowDateTime);
}

HANDLE pogo__win32_open(const pogo__wide_path *path, DWORD access) {
    return CreateFileW(path->text, access, SHARE_ALL, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

// Of what is at the end of any link.
static bool ask_handle(const pogo__wide_path *path, BY_HANDLE_FILE_INFORMATION *facts) {
    const HANDLE file = pogo__win32_open(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) {
        return pogo__win32_fail();
    }
    const bool is_known = GetFileInformationByHandle(file, facts) || pogo__win32_fail();
    CloseHandle(file);
    return is_known;
}

// Hot reload asks this many times a second, and any open handle would make an editor's rename over
// the file fail. So only a link is opened.
static bool ask_name(const pogo__wide_path *path, WIN32_FILE_ATTRIBUTE_DATA *facts) {
    if (!GetFileAttributesExW(path->text, GetFileExInfoStandard, facts)) {
        return GetLastError() == ERROR_INVALID_NAME ? pogo__win32_fail_with(ENOENT)
                                                    : pogo__win32_fail();
    }
    if (!(facts->dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        return true;
    }
    BY_HANDLE_FILE_INFORMATION target;
    if (!ask_handle(path, &target)) {
        return false;
    }
    *facts = (WIN32_FILE_ATTRIBUTE_DATA){.dwFileAttributes = target.dwFileAttributes,
                                         .ftCreationTime = target.ftCreationTime,
                                         .ftLastWriteTime = target.ftLastWriteTime,
                                         .nFileSizeHigh = target.nFileSizeHigh,
                                         .nFileSizeLow = target.nFileSizeLow};
    return true;
}

bool pogo__native_stat(const char *path, pogo__native_status *status) {
    pogo__wide_path wide;
    if (!pogo__wide_path_make(path, &wide)) {
        return false;
    }
    if (pogo__wide_path_is_device(&wide)) {
        *status = (pogo__native_status){.info.kind = POGO_DISK_OTHER, .stamp = 1};
        return true;
    }
    WIN32_FILE_ATTRIBUTE_DATA facts;
    if (!ask_name(&wide, &facts)) {
        return false;
    }
    const bool is_folder = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    const uint64_t size = is_folder ? 0 : join_halves(facts.nFileSizeHigh, facts.nFileSizeLow);
    const uint64_t written = ticks_of(facts.ftLastWriteTime);
    *status = (pogo__native_status){
        .info = {.kind = is_folder ? POGO_DISK_FOLDER : POGO_DISK_FILE,
                 .size = size,
                 .modified = (int64_t)(written / TICKS_PER_SECOND) - SECONDS_FROM_1601_TO_1970},
        .stamp = pogo_hash_add(pogo_hash_add(ticks_of(facts.ftCreationTime), size), written),
    };
    return true;
}

// Leaves `path` as it is on a drive that cannot say, as some RAM disks cannot.
static bool find_final_path(pogo__wide_path *path) {
    const HANDLE file = pogo__win32_open(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) {
        return pogo__win32_fail();
    }
    pogo__wide_path final;
    const DWORD length = GetFinalPathNameByHandleW(file, final.text, COUNT_OF(final.text), 0);
    CloseHandle(file);
    if (length > 0 && length < COUNT_OF(final.text)) {
        *path = final;
    }
    return true;
}

bool pogo__native_full_path(const char *path, pogo__path *full) {
    pogo__wide_path wide;
    return pogo__wide_path_make(path, &wide) && find_final_path(&wide) &&
           pogo__wide_path_read(wide.text, full);
}

static uint64_t hash_final_path(pogo__wide_path *path) {
    find_final_path(path);
    uint64_t hash = 0;
    for (const wchar_t *at = CharUpperW(path->text); *at; at++) {
        hash = pogo_hash_add(hash, *at);
    }
    return hash;
}

// Some network drives give every file the same number, and there its path has to serve.
bool pogo__native_identify(const char *path, pogo__native_identity *identity) {
    pogo__wide_path wide;
    BY_HANDLE_FILE_INFORMATION facts;
    if (!pogo__wide_path_make(path, &wide)) {
        return false;
    }
    if (pogo__wide_path_is_device(&wide)) {
        return pogo__win32_fail_with(ENODEV);
    }
    if (!ask_handle(&wide, &facts)) {
        return false;
    }
    const uint64_t number = join_halves(facts.nFileIndexHigh, facts.nFileIndexLow);
    const bool has_number = number != 0 && number != UINT64_MAX;
    *identity = (pogo__native_identity){.volume = facts.dwVolumeSerialNumber,
                                        .number = has_number ? number : hash_final_path(&wide)};
    return true;
}

// A link that leads nowhere comes back as it is.
pogo__path pogo__native_follow_links(const char *path) {
    pogo__wide_path wide;
    const DWORD attributes =
        pogo__wide_path_make(path, &wide) ? GetFileAttributesW(wide.text) : INVALID_FILE_ATTRIBUTES;
    const bool is_link =
        attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_REPARSE_POINT);
    pogo__path end;
    if (!is_link || !pogo__native_full_path(path, &end)) {
        snprintf(end.text, sizeof end.text, "%s", path);
    }
    return end;
}

// Opening is the one test that takes in the access list and the drive. For a
// folder this right is that of adding a file. Whoever has it open may soon have done.
bool pogo__native_may_write(const char *path) {
    pogo__wide_path wide;
    if (!pogo__wide_path_make(path, &wide)) {
        return false;
    }
    if (pogo__wide_path_is_device(&wide)) {
        return true;
    }
    const DWORD kind =
        GetFileAttributesW(wide.text) & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY);
    if (kind == FILE_ATTRIBUTE_READONLY) { // on a folder the mark means nothing
        return pogo__win32_fail_with(EACCES);
    }
    const HANDLE file = pogo__win32_open(&wide, FILE_WRITE_DATA);
    if (file == INVALID_HANDLE_VALUE) {
        return GetLastError() == ERROR_SHARING_VIOLATION || pogo__win32_fail();
    }
    CloseHandle(file);
    return true;
}

static bool pass_names(HANDLE search, WIN32_FIND_DATAW *entry,
                       void (*on_name)(const char *name, void *user), void *user) {
    do {
        pogo__path name;
        if (pogo__from_wide(entry->cFileName, name.text, sizeof name.text) &&
            strcmp(name.text, ".") != 0 && strcmp(name.text, "..") != 0) {
            on_name(name.text, user);
        }
    } while (FindNextFileW(search, entry));
    return GetLastError() == ERROR_NO_MORE_FILES || pogo__win32_fail();
}

bool pogo__native_list(const char *folder, void (*on_name)(const char *name, void *user),
                       void *user) {
    pogo__native_status status;
    if (!pogo__native_stat(folder, &status)) {
        return false;
    }
    if (status.info.kind != POGO_DISK_FOLDER) {
        return pogo__win32_fail_with(ENOTDIR);
    }
    char pattern[PATH_SIZE + sizeof "/*"];
    const bool is_ended = pogo__path_folder_length(folder) == strlen(folder); // "C:" is not "C:/"
    snprintf(pattern, sizeof pattern, "%s%s*", folder, is_ended ? "" : "/");
    pogo__wide_path wide;
    if (!pogo__wide_path_make(pattern, &wide)) {
        return false;
    }
    WIN32_FIND_DATAW entry;
    const HANDLE search = FindFirstFileW(wide.text, &entry);
    if (search == INVALID_HANDLE_VALUE) {
        // The top of a drive has no `.`, so an empty one has nothing to find.
        return GetLastError() == ERROR_FILE_NOT_FOUND || pogo__win32_fail();
    }
    const bool is_whole = pass_names(search, &entry, on_name, user);
    FindClose(search);
    return is_whole;
}
