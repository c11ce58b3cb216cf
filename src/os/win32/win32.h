// What the files of the Win32 back end share. Paths go to the wide functions, so none
// depends on a code page.
#ifndef POGO_OS_WIN32_WIN32_H
#define POGO_OS_WIN32_WIN32_H

#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0A00 // declares Windows 10's constants; no function is newer than Windows 7
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>

#include "os/path.h"

enum {
    // Pogo's handles never stop another program from reading, saving or renaming a file.
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
};

typedef struct pogo__wide_path {
    wchar_t text[PATH_SIZE];
} pogo__wide_path;

// Sets errno from GetLastError, and returns false.
bool pogo__win32_fail(void);

// Sets errno to `cause`, and returns false.
bool pogo__win32_fail_with(int cause);

// `size` is the room in the result, in its own units. Both set errno if they fail.
bool pogo__to_wide(const char *text, wchar_t *wide, size_t size);
bool pogo__from_wide(const wchar_t *wide, char *text, size_t size);

// The absolute form of `path`, marked with \\?\ if it is too long to do without.
bool pogo__wide_path_make(const char *path, pogo__wide_path *wide);

// The reverse, with forward slashes and no mark.
bool pogo__wide_path_read(const wchar_t *wide, pogo__path *path);

// Whether it names a device or a pipe, such as NUL.
bool pogo__wide_path_is_device(const pogo__wide_path *wide);

// The path in an environment variable. False if it is unset, empty or too long.
bool pogo__environment_path(const wchar_t *variable, pogo__path *path);

// Opens a file or a folder that exists. INVALID_HANDLE_VALUE on failure.
HANDLE pogo__win32_open(const pogo__wide_path *path, DWORD access);

// INVALID_HANDLE_VALUE, or another that no call accepts, if the stream leads nowhere.
HANDLE pogo__stream_handle(FILE *stream);

// pogo_system_run, with the streams that the program prints to. It sets errno if it fails.
bool pogo__win32_run(const char *const *arguments, FILE *out, FILE *errors, int *status);

// An editor that is saving, an indexer or a virus scanner holds a file for a moment. This waits a
// little and counts the try, or returns false once the tries have taken about a second.
bool pogo__wait_for_holder(int32_t *tries);

#endif
