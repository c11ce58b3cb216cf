// The running program and its user, on Windows.
#include "os/win32/win32.h"

#include <signal.h>

#include "core/memory.h"
#include "os/leaks.h"
#include "os/system.h"

// Windows passes a console's handler nothing of ours.
static void (*volatile signal_handler)(int number);

uint64_t pogo__process_number(void) {
    return GetCurrentProcessId();
}

bool pogo_system_program_path(pogo_disk_path *path) {
    pogo__wide_path wide;
    pogo__path started;
    const DWORD length = GetModuleFileNameW(NULL, wide.text, COUNT_OF(wide.text));
    return length > 0 && length < COUNT_OF(wide.text) &&
           pogo__wide_path_read(wide.text, &started) &&
           pogo_disk_full_path(started.text, path, NULL);
}

bool pogo__data_folder(char *path, size_t size) {
    pogo__path folder;
    return pogo__environment_path(L"APPDATA", &folder) &&
           (size_t)snprintf(path, size, "%s", folder.text) < size;
}

// It runs on a thread of its own. If the console is closing, the program ends once this returns,
// so it waits for the program to finish or for Windows to lose patience.
static BOOL WINAPI on_console_event(DWORD event) {
    const bool is_closing = event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT;
    signal_handler(is_closing ? SIGTERM : SIGINT);
    if (is_closing) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void pogo_system_catch_signals(void (*handler)(int number)) {
    SetConsoleCtrlHandler(on_console_event, FALSE);
    signal_handler = handler;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

// Large pages take a privilege that players do not have.
size_t pogo__huge_page_size(void) {
    return 0;
}

void pogo__advise_huge_pages(void *start, size_t size) {
    (void)start, (void)size;
}

void pogo__keep_drivers_loaded(void) {
}
