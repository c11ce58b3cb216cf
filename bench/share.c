// A sampling profiler for one function. Timing each call instead would cost more than most steps.
#include "share.h"

#include <signal.h>
#include <sys/time.h>
#include <unwind.h>

enum {
    INTERVAL_MICROSECONDS = 500,
    QUICK_LOOKS = 600,
    FULL_LOOKS = 6000,
};

// A signal handler has no other way to be told anything.
static volatile uintptr_t step_address;
static volatile uintptr_t return_address; // where the step returns to; 0 until that is seen
static volatile sig_atomic_t looks;
static volatile sig_atomic_t finds;

// A step may end by jumping to another function and so leave the stack. Its return address stays.
static _Unwind_Reason_Code look_at_frame(struct _Unwind_Context *frame, void *user) {
    bool *has_called_step = user;
    int is_interrupted = 0;
    const uintptr_t address = _Unwind_GetIPInfo(frame, &is_interrupted);
    if (*has_called_step && return_address == 0) {
        return_address = address;
        looks = 1;
    }
    finds += address != 0 && address == return_address && !is_interrupted;
    *has_called_step = _Unwind_GetRegionStart(frame) == step_address;
    return _URC_NO_REASON;
}

static void look_at_stack(int signal_number) {
    (void)signal_number;
    bool has_called_step = false;
    looks++;
    _Unwind_Backtrace(look_at_frame, &has_called_step);
}

static void set_interval(suseconds_t microseconds) {
    const struct timeval interval = {.tv_usec = microseconds};
    setitimer(ITIMER_REAL, &(struct itimerval){interval, interval}, NULL);
}

double bench_step_share(const pogo_sim *sim, void (*run)(void *state), void *state, bool is_quick) {
    step_address = (uintptr_t)sim->step;
    look_at_stack(0); // the unwinder sets itself up on first use, which a handler must not do
    return_address = 0;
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
