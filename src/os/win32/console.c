// Standard output and error on Windows. A game has no console of its own, so it borrows that of
// whatever started it, and a console shows UTF-8 only while it is told to.
#include "os/win32/win32.h"

#include <fcntl.h>
#include <io.h>

#include "core/memory.h"
#include "os/system.h"

// There is one console to a process. These are set once, before `main`.
static UINT borrowed_code_page; // the console's own, if it has been changed
static bool errors_go_nowhere;

static bool leads_somewhere(FILE *stream) {
    return GetFileType(pogo__stream_handle(stream)) != FILE_TYPE_UNKNOWN;
}

// Asking a console about itself takes the right to read it.
static void reopen(FILE *stream, const char *device) {
    if (freopen(device, "w+", stream)) {
        setvbuf(stream, NULL, _IONBF, 0);
    }
}

// A pipe or a file is left as it is. NUL keeps printing from counting as a failure to write.
static void connect_streams(void) {
    const bool has_output = leads_somewhere(stdout);
    const bool has_errors = leads_somewhere(stderr);
    if (has_output && has_errors) {
        return;
    }
    const bool has_console =
        AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED;
    const char *device = has_console ? "CONOUT$" : "NUL";
    if (!has_output) {
        reopen(stdout, device);
    }
    if (!has_errors) {
        reopen(stderr, device);
    }
    errors_go_nowhere = !has_errors && !has_console;
}

static bool is_console(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(pogo__stream_handle(stream), &mode);
}

// In text mode the C library may convert what it writes to a console, by its locale. A console
// starts a line at a line feed by itself.
static void pass_bytes_through(FILE *stream) {
    if (is_console(stream)) {
        _setmode(_fileno(stream), _O_BINARY);
    }
}

// The code page outlives the program, and would garble what others print.
__attribute__((destructor)) static void restore_code_page(void) {
    if (borrowed_code_page != 0) {
        fflush(stdout);
        fflush(stderr);
        SetConsoleOutputCP(borrowed_code_page);
    }
}

// Handlers that were added later come first, so this runs only if the event ends the program.
static BOOL WINAPI on_interruption(DWORD event) {
    (void)event;
    SetConsoleOutputCP(borrowed_code_page);
    return FALSE;
}

// It runs as the program starts, so that `main` needs no call. The linker is told its name.
void pogo__console_start(void);
__attribute__((constructor)) void pogo__console_start(void) {
    connect_streams();
    pass_bytes_through(stdout);
    pass_bytes_through(stderr);
    const UINT code_page = GetConsoleOutputCP();
    if ((is_console(stdout) || is_console(stderr)) && code_page != CP_UTF8 &&
        SetConsoleOutputCP(CP_UTF8)) {
        borrowed_code_page = code_page;
        SetConsoleCtrlHandler(on_interruption, TRUE);
    }
}

pogo_terminal pogo_system_terminal(void) {
    const HANDLE console = pogo__stream_handle(stderr);
    DWORD mode = 0;
    if (!GetConsoleMode(console, &mode)) {
        return (pogo_terminal){0};
    }
    const bool is_piped = GetFileType(pogo__stream_handle(stdout)) == FILE_TYPE_PIPE;
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return (pogo_terminal){
        .is_present = true,
        .can_redraw =
            !is_piped && SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING),
        .columns = GetConsoleScreenBufferInfo(console, &screen)
                       ? screen.srWindow.Right - screen.srWindow.Left + 1
                       : 0,
    };
}

// A double click gives a console program a console of its own, which closes with it.
static bool console_will_vanish(void) {
    DWORD only = 0;
    return is_console(stderr) && GetConsoleProcessList(&only, 1) == 1 &&
           IsWindowVisible(GetConsoleWindow());
}

void pogo__show_failure(const char *title, const char *message) {
    if (!errors_go_nowhere && !console_will_vanish()) {
        return;
    }
    // Bytes that are not UTF-8, which may be the very fault, become U+FFFD.
    wchar_t wide_title[POGO_ERROR_MESSAGE_SIZE] = {0};
    wchar_t wide_message[POGO_ERROR_MESSAGE_SIZE + 1] = {0};
    MultiByteToWideChar(CP_UTF8, 0, title, -1, wide_title, COUNT_OF(wide_title) - 1);
    MultiByteToWideChar(CP_UTF8, 0, message, -1, wide_message, COUNT_OF(wide_message) - 1);
    MessageBoxW(NULL, wide_message, wide_title, MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}
