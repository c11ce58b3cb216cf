// Timers that never drift.
//
// pogo_timer is plain data for a game's state. pogo_alarm wraps one with a callback, for code
// outside the state. Times are counted in whole units that frame rates and decimal fractions
// divide, so ten updates of 0.1 s, or sixty of 1/60 s, make exactly one second.
//
// An update by a negative, NaN or infinite time is ignored. A wait of zero, less or NaN fires on
// the next update that passes any time, and once an update if it repeats. The longest wait is a
// year.
#ifndef POGO_TIMER_H
#define POGO_TIMER_H

#include <pogo/base.h>

POGO_BEGIN_C

typedef enum pogo_timer_mode {
    POGO_TIMER_ONCE,
    POGO_TIMER_REPEAT,
} pogo_timer_mode;

// Plain data; all zero is a stopped timer. Use the functions, not the fields.
typedef struct pogo_timer {
    int64_t wait;
    int64_t elapsed;
    uint32_t mode;
    uint32_t flags;
} pogo_timer;

// A running timer that fires after `wait` seconds.
POGO_API pogo_timer pogo_timer_make(float wait, pogo_timer_mode mode);

// Passes `seconds` and returns how many times the timer fired. Time left over is kept.
POGO_API uint32_t pogo_timer_update(pogo_timer *timer, float seconds);

// Runs the timer again from zero, whether it was running, paused or finished.
POGO_API void pogo_timer_restart(pogo_timer *timer);

// Holds the timer where it is, and lets it go on.
POGO_API void pogo_timer_pause(pogo_timer *timer);
POGO_API void pogo_timer_resume(pogo_timer *timer);

// Changes the wait, keeping the time already passed, up to the new wait.
POGO_API void pogo_timer_set_wait(pogo_timer *timer, float wait);

// Changes whether it repeats.
POGO_API void pogo_timer_set_mode(pogo_timer *timer, pogo_timer_mode mode);

// The wait, and the time until the next firing (0 once finished), in seconds.
POGO_API float pogo_timer_wait(const pogo_timer *timer);
POGO_API float pogo_timer_time_left(const pogo_timer *timer);

// How much of the wait has passed, from 0 to 1. A finished timer is at 1.
POGO_API float pogo_timer_progress(const pogo_timer *timer);

// Whether it is counting: started, and neither paused nor finished.
POGO_API bool pogo_timer_is_running(const pogo_timer *timer);

// Whether it is paused.
POGO_API bool pogo_timer_is_paused(const pogo_timer *timer);

// Whether it is a one-shot timer that has fired.
POGO_API bool pogo_timer_is_finished(const pogo_timer *timer);

// A timer with a callback. Keep it out of a game's state, since it holds pointers.
typedef struct pogo_alarm {
    pogo_timer timer;
    void (*on_fire)(struct pogo_alarm *alarm, void *user); // may be NULL
    void *user;
} pogo_alarm;

// Passes `seconds`, calls `on_fire` for each firing and returns their number. The callback runs as
// if at the very moment of firing: it may restart, pause or change the timer, and the rest of
// `seconds` then passes under the new settings. After 65,536 firings the rest is dropped.
POGO_API uint32_t pogo_alarm_update(pogo_alarm *alarm, float seconds);

POGO_END_C

#endif
