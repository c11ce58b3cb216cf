// A sampling profiler for one function. Timing each call instead would cost more than most steps.
#include "share.h"

#include <signal.h>
#include <sys/time.h>
#include <unwind.h>

enum {
    INTERVAL_MICROSECONDS = 500,
    QUICK_LOOKS = 400,
    FULL_LOOKS = 6000,
};

// A signal handler has no other way to be told anything.
static volatile uintptr_t sought;
static volatile sig_atomic_t looks;
static volatile sig_atomic_t finds;

static _Unwind_Reason_Code look_at_frame(struct _Unwind_Context *frame, void *user) {
    (void)user;
    if (_Unwind_GetRegionStart(frame) != sought) {
        return _URC_NO_REASON;
    }
    finds++;
    return _URC_END_OF_STACK;
}

static void look_at_stack(int signal_number) {
    (void)signal_number;
    looks++;
    _Unwind_Backtrace(look_at_frame, NULL);
}

static void set_interval(suseconds_t microseconds) {
    const struct timeval interval = {.tv_usec = microseconds};
    setitimer(ITIMER_REAL, &(struct itimerval){interval, interval}, NULL);
}

double bench_share_in(bench_function function, void (*run)(void *state), void *state,
                      bool is_quick) {
    look_at_stack(0); // the unwinder sets itself up on first use, which a handler must not do
    sought = (uintptr_t)function;
    looks = finds = 0;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = look_at_stack, .sa_flags = SA_RESTART},
              NULL);
    set_interval(INTERVAL_MICROSECONDS);
    while (looks < (is_quick ? QUICK_LOOKS : FULL_LOOKS)) {
        run(state);
    }
    set_interval(0);
    return (double)finds / looks;
}
