// Running another program on Windows, where it is given one line and splits that itself.
#include "os/win32/win32.h"

#include <errno.h>
#include <string.h>

#include "core/memory.h"
#include "os/disk.h"
#include "os/system.h"

enum {
    LINE_SIZE = 32767, // Windows' limit, which the value of PATH has too
};

typedef struct command_line {
    char text[LINE_SIZE];
    size_t length; // may pass the room in `text`
} command_line;

static void put(command_line *line, char letter, size_t count) {
    for (size_t i = 0; i < count; i++, line->length++) {
        if (line->length < sizeof line->text) {
            line->text[line->length] = letter;
        }
    }
}

// As the C library reads it, backslashes are special only before a quotation mark.
static void put_argument(command_line *line, const char *argument) {
    put(line, '"', 1);
    size_t backslashes = 0;
    for (const char *at = argument; *at; at++) {
        put(line, '\\', *at == '"' ? backslashes + 1 : 0);
        put(line, *at, 1);
        backslashes = *at == '\\' ? backslashes + 1 : 0;
    }
    put(line, '\\', backslashes);
    put(line, '"', 1);
}

static bool make_line(const char *const *arguments, wchar_t wide[LINE_SIZE]) {
    command_line line = {.length = 0};
    for (; *arguments; arguments++) {
        put_argument(&line, *arguments);
        put(&line, arguments[1] ? ' ' : '\0', 1);
    }
    return line.length <= sizeof line.text ? pogo__to_wide(line.text, wide, LINE_SIZE)
                                           : pogo__win32_fail_with(E2BIG);
}

// Only an .exe will do, since Windows hands a batch file's arguments to a shell. Left to itself it
// would also look in the current folder before PATH.
static bool find_program(const char *name, pogo__wide_path *found) {
    const char *extension = strrchr(name, '.');
    const bool is_whole = extension && _stricmp(extension, ".exe") == 0;
    char file[PATH_SIZE + sizeof ".exe"];
    snprintf(file, sizeof file, "%s%s", name, is_whole ? "" : ".exe");
    if (pogo__path_folder_length(file) > 0) {
        return pogo__wide_path_make(file, found);
    }
    wchar_t folders[LINE_SIZE];
    pogo__wide_path wanted;
    if (!pogo__to_wide(file, wanted.text, COUNT_OF(wanted.text))) {
        return false;
    }
    const DWORD length =
        GetEnvironmentVariableW(L"PATH", folders, COUNT_OF(folders)) > 0
            ? SearchPathW(folders, wanted.text, NULL, COUNT_OF(found->text), found->text, NULL)
            : 0;
    return (length > 0 && length < COUNT_OF(found->text)) || pogo__win32_fail_with(ENOENT);
}

// A copy that a child inherits, or NULL.
static HANDLE inheritable(FILE *stream) {
    const HANDLE own = pogo__stream_handle(stream);
    HANDLE copy = NULL;
    if (GetFileType(own) != FILE_TYPE_UNKNOWN) {
        DuplicateHandle(GetCurrentProcess(), own, GetCurrentProcess(), &copy, 0, TRUE,
                        DUPLICATE_SAME_ACCESS);
    }
    return copy;
}

bool pogo__win32_run(const char *const *arguments, FILE *out, FILE *errors, int *status) {
    pogo__wide_path program;
    wchar_t line[LINE_SIZE];
    if (!find_program(arguments[0], &program) || !make_line(arguments, line)) {
        return false;
    }
    const HANDLE handles[] = {inheritable(stdin), inheritable(out), inheritable(errors)};
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = handles[0],
                          .hStdOutput = handles[1],
                          .hStdError = handles[2]};
    PROCESS_INFORMATION child;
    const bool is_started =
        CreateProcessW(program.text, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child) ||
        pogo__win32_fail();
    for (size_t i = 0; i < COUNT_OF(handles); i++) {
        if (handles[i]) {
            CloseHandle(handles[i]);
        }
    }
    if (!is_started) {
        return false;
    }
    DWORD code = 0;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &code);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    *status = (int)code;
    return true;
}

bool pogo_system_run(const char *const *arguments, int *status, pogo_error *error) {
    fflush(stdout);
    fflush(stderr);
    return pogo__win32_run(arguments, stdout, stderr, status) ||
           pogo__disk_fail(arguments[0], "run it", error);
}
