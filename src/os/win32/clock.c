// Time on Windows.
#include "os/win32/win32.h"

#include <pogo/hash.h>

#include "os/system.h"

enum {
    TIMER_IS_PRECISE = 2, // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which MinGW's headers may lack
};

static const double TIMER_TICKS = 1e7; // in a second
static const double MILLISECONDS = 1e3;

static int64_t counter(void) {
    LARGE_INTEGER now;
    QueryPerformanceCounter(&now);
    return now.QuadPart;
}

double pogo_system_seconds(void) {
    LARGE_INTEGER rate;
    QueryPerformanceFrequency(&rate);
    return (double)counter() / (double)rate.QuadPart;
}

// Sleep may be a whole frame late. Only Windows before 10 (1803) has nothing better.
void pogo_system_sleep(double seconds) {
    if (!(seconds > 0)) {
        return;
    }
    const HANDLE timer = CreateWaitableTimerExW(NULL, NULL, TIMER_IS_PRECISE, TIMER_ALL_ACCESS);
    const LARGE_INTEGER from_now = {.QuadPart = -(LONGLONG)(seconds * TIMER_TICKS)};
    if (timer && SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE)) {
        WaitForSingleObject(timer, INFINITE);
    } else {
        Sleep((DWORD)(seconds * MILLISECONDS));
    }
    if (timer) {
        CloseHandle(timer);
    }
}

uint64_t pogo__fresh_seed(void) {
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    const uint64_t moment = pogo_hash_add(now.dwHighDateTime, now.dwLowDateTime);
    return pogo_hash_add(pogo_hash_add(moment, pogo__process_number()), (uint64_t)counter());
}
