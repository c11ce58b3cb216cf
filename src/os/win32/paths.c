// Windows' spelling of paths: UTF-16, drives, shares, devices and the limit of MAX_PATH.
#include "os/win32/win32.h"

#include <errno.h>
#include <string.h>
#include <wchar.h>

#include "core/memory.h"
#include "core/text.h"
#include "os/native.h"

#define LONG_MARK L"\\\\?\\"
#define LONG_SHARE_MARK L"\\\\?\\UNC\\"
#define DEVICE_MARK L"\\\\.\\"
#define SHARE_MARK L"\\\\"

enum {
    LONGEST_UNMARKED = MAX_PATH - 13, // a folder's path must leave room for an 8.3 name
};

bool pogo__to_wide(const char *text, wchar_t *wide, size_t size) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, wide, (int)size) > 0 ||
           pogo__win32_fail();
}

bool pogo__from_wide(const wchar_t *wide, char *text, size_t size) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, (int)size, NULL, NULL) > 0 ||
           pogo__win32_fail();
}

static bool starts_with(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

// Puts `mark` in place of the first `dropped` characters.
static bool replace_start(pogo__wide_path *path, size_t dropped, const wchar_t *mark) {
    const size_t added = wcslen(mark);
    const size_t kept = wcslen(path->text + dropped) + 1;
    if (added + kept > COUNT_OF(path->text)) {
        return pogo__win32_fail_with(ENAMETOOLONG);
    }
    wmemmove(path->text + added, path->text + dropped, kept);
    wmemcpy(path->text, mark, added);
    return true;
}

// Windows takes a marked path as it is, so slashes and `..` are worked out first.
bool pogo__wide_path_make(const char *path, pogo__wide_path *wide) {
    pogo__wide_path typed;
    if (path[0] == '\0') {
        return pogo__win32_fail_with(ENOENT);
    }
    if (!pogo__to_wide(path, typed.text, COUNT_OF(typed.text))) {
        return false;
    }
    const DWORD length = GetFullPathNameW(typed.text, COUNT_OF(wide->text), wide->text, NULL);
    if (length == 0 || length >= COUNT_OF(wide->text)) {
        return length == 0 ? pogo__win32_fail() : pogo__win32_fail_with(ENAMETOOLONG);
    }
    if (length <= LONGEST_UNMARKED || starts_with(wide->text, LONG_MARK) ||
        starts_with(wide->text, DEVICE_MARK)) {
        return true;
    }
    return starts_with(wide->text, SHARE_MARK)
               ? replace_start(wide, wcslen(SHARE_MARK), LONG_SHARE_MARK)
               : replace_start(wide, 0, LONG_MARK);
}

// Whether the mark is followed by "C:\".
static bool marks_a_drive(const wchar_t *wide, const wchar_t *mark) {
    return starts_with(wide, mark) && wide[wcslen(mark)] != L'\0' &&
           starts_with(wide + wcslen(mark) + 1, L":\\");
}

bool pogo__wide_path_read(const wchar_t *wide, pogo__path *path) {
    size_t start = 0;
    if (starts_with(wide, LONG_SHARE_MARK)) {
        wide += wcslen(LONG_SHARE_MARK) - 1;
        path->text[start++] = '/';
    } else if (marks_a_drive(wide, LONG_MARK)) {
        wide += wcslen(LONG_MARK);
    }
    if (!pogo__from_wide(wide, path->text + start, sizeof path->text - start)) {
        return false;
    }
    for (char *slash = strchr(path->text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    return true;
}

bool pogo__wide_path_is_device(const pogo__wide_path *wide) {
    return starts_with(wide->text, DEVICE_MARK) && !marks_a_drive(wide->text, DEVICE_MARK);
}

bool pogo__environment_path(const wchar_t *variable, pogo__path *path) {
    pogo__wide_path value;
    const DWORD length = GetEnvironmentVariableW(variable, value.text, COUNT_OF(value.text));
    return length > 0 && length < COUNT_OF(value.text) && pogo__wide_path_read(value.text, path);
}

bool pogo__native_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

// Skips a name and the separator after it.
static const char *skip_name(const char *at) {
    at += strcspn(at, "/\\");
    return *at ? at + 1 : at;
}

// \\server\share\ and \\?\C:\ have two names, and \\?\UNC\server\share\ has four.
size_t pogo__native_root_length(const char *path) {
    const char drive = pogo__lower_case(path[0]);
    if (drive >= 'a' && drive <= 'z' && path[1] == ':') {
        return strlen("C:") + pogo__native_is_separator(path[2]);
    }
    if (!pogo__native_is_separator(path[0])) {
        return 0;
    }
    if (!pogo__native_is_separator(path[1]) || pogo__native_is_separator(path[2])) {
        return 1;
    }
    const char *first = path + strlen("//");
    const char *second = skip_name(first);
    const char *end = skip_name(second);
    const bool is_long_share =
        first[0] == '?' && pogo__span_matches((pogo__span){second, strcspn(second, "/\\")}, "UNC");
    return (size_t)((is_long_share ? skip_name(skip_name(end)) : end) - path);
}

// Windows drops the dots and spaces at the end of a name.
static int kept_length(const wchar_t *name) {
    size_t length = wcslen(name);
    while (length > 0 && (name[length - 1] == L'.' || name[length - 1] == L' ')) {
        length--;
    }
    return (int)length;
}

bool pogo__native_is_same_name(const char *first, const char *second) {
    wchar_t one[MAX_PATH];
    wchar_t other[MAX_PATH];
    return pogo__to_wide(first, one, COUNT_OF(one)) &&
           pogo__to_wide(second, other, COUNT_OF(other)) &&
           CompareStringOrdinal(one, kept_length(one), other, kept_length(other), TRUE) ==
               CSTR_EQUAL;
}
