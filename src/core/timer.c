#include <pogo/timer.h>

#include "core/duration.h"

enum {
    TIMER_STARTED = 1,
    TIMER_PAUSED = 2,
    TIMER_FINISHED = 4,
};

enum {
    MAX_CALLBACKS_AN_UPDATE = 65536,
};

pogo_timer pogo_timer_make(float wait, pogo_timer_mode mode) {
    return (pogo_timer){.wait = pogo__duration_of(wait), .mode = mode, .flags = TIMER_STARTED};
}

// Spends `time` up to the next firing. Returns whether it got there.
static bool run_to_firing(pogo_timer *timer, pogo__duration *time) {
    if (*time == 0 || !pogo_timer_is_running(timer)) {
        return false;
    }
    // With no wait, one firing takes the whole update; otherwise they would never end.
    const pogo__duration needed = timer->wait == 0 ? *time : timer->wait - timer->elapsed;
    if (*time < needed) {
        timer->elapsed += *time;
        return false;
    }
    *time -= needed;
    timer->elapsed = 0;
    if (timer->mode != POGO_TIMER_REPEAT) {
        timer->flags |= TIMER_FINISHED;
    }
    return true;
}

uint32_t pogo_timer_update(pogo_timer *timer, float seconds) {
    pogo__duration time = pogo__duration_of_step(seconds);
    if (!run_to_firing(timer, &time)) {
        return 0;
    }
    if (time == 0 || !pogo_timer_is_running(timer)) {
        return 1;
    }
    timer->elapsed = time % timer->wait;
    const int64_t firings = 1 + time / timer->wait;
    return firings > UINT32_MAX ? UINT32_MAX : (uint32_t)firings;
}

void pogo_timer_restart(pogo_timer *timer) {
    timer->elapsed = 0;
    timer->flags = TIMER_STARTED;
}

void pogo_timer_pause(pogo_timer *timer) {
    timer->flags |= TIMER_PAUSED;
}

void pogo_timer_resume(pogo_timer *timer) {
    timer->flags &= ~(uint32_t)TIMER_PAUSED;
}

void pogo_timer_set_wait(pogo_timer *timer, float wait) {
    timer->wait = pogo__duration_of(wait);
    if (timer->elapsed > timer->wait) {
        timer->elapsed = timer->wait;
    }
}

void pogo_timer_set_mode(pogo_timer *timer, pogo_timer_mode mode) {
    timer->mode = mode;
}

float pogo_timer_wait(const pogo_timer *timer) {
    return pogo__duration_seconds(timer->wait);
}

float pogo_timer_time_left(const pogo_timer *timer) {
    return pogo_timer_is_finished(timer) ? 0 : pogo__duration_seconds(timer->wait - timer->elapsed);
}

float pogo_timer_progress(const pogo_timer *timer) {
    if (pogo_timer_is_finished(timer)) {
        return 1;
    }
    return timer->wait == 0 ? 0 : (float)((double)timer->elapsed / (double)timer->wait);
}

bool pogo_timer_is_running(const pogo_timer *timer) {
    return timer->flags == TIMER_STARTED;
}

bool pogo_timer_is_paused(const pogo_timer *timer) {
    return (timer->flags & TIMER_PAUSED) != 0;
}

bool pogo_timer_is_finished(const pogo_timer *timer) {
    return (timer->flags & TIMER_FINISHED) != 0;
}

uint32_t pogo_alarm_update(pogo_alarm *alarm, float seconds) {
    if (!alarm->on_fire) {
        return pogo_timer_update(&alarm->timer, seconds);
    }
    pogo__duration time = pogo__duration_of_step(seconds);
    uint32_t firings = 0;
    while (firings < MAX_CALLBACKS_AN_UPDATE && run_to_firing(&alarm->timer, &time)) {
        firings++;
        // The callback may have removed itself.
        if (alarm->on_fire) {
            alarm->on_fire(alarm, alarm->user);
        }
    }
    return firings;
}
