// An animation stores only time. A clip is a sequence of steps, each showing one of its frames;
// the steps of one cycle repeat until the clip's plays are used up.
#include <pogo/animation.h>

#include <math.h>

#include "core/duration.h"

#define DEFAULT_INTERVAL 0.1f
#define SPEED_STILL (-1.0f) // since a stored zero means normal speed

enum {
    ANIMATION_PAUSED = 1,
    ANIMATION_FINISHED = 2,
};

static bool is_empty(const pogo_clip *clip) {
    return !clip || clip->count <= 0;
}

static bool loops(const pogo_clip *clip) {
    return !clip || clip->plays <= 0;
}

static bool turns_round(const pogo_clip *clip) {
    return clip->count > 1 && (clip->direction == POGO_CLIP_PING_PONG ||
                               clip->direction == POGO_CLIP_PING_PONG_REVERSE);
}

static int64_t steps_in_cycle(const pogo_clip *clip) {
    return turns_round(clip) ? 2 * (int64_t)clip->count - 2 : clip->count;
}

// Of a clip that does not loop. A ping-pong shows the frame at each turn only once.
static int64_t steps_in_all(const pogo_clip *clip) {
    const int64_t plays = clip->plays;
    return turns_round(clip) ? 1 + plays * (clip->count - 1) : plays * clip->count;
}

// Which of the clip's frames a step shows, from 0.
static int32_t place_of(const pogo_clip *clip, int64_t step) {
    const int64_t cycle = steps_in_cycle(clip);
    const int64_t within = step % cycle;
    const int32_t place = (int32_t)(within < clip->count ? within : cycle - within);
    const bool is_reversed =
        clip->direction == POGO_CLIP_REVERSE || clip->direction == POGO_CLIP_PING_PONG_REVERSE;
    return is_reversed ? clip->count - 1 - place : place;
}

// Never zero, so that no cycle is.
static pogo__duration time_of_step(const pogo_clip *clip, int64_t step) {
    const float interval = clip->interval > 0 ? clip->interval : DEFAULT_INTERVAL;
    const float seconds = clip->durations ? clip->durations[place_of(clip, step)] : interval;
    const pogo__duration time = pogo__duration_of(seconds);
    return time > 0 ? time : 1;
}

static pogo__duration capped_sum(pogo__duration a, pogo__duration b) {
    return a + b < DURATION_LONGEST ? a + b : DURATION_LONGEST;
}

static pogo__duration capped_product(pogo__duration time, int64_t count) {
    return count > DURATION_LONGEST / time ? DURATION_LONGEST : time * count;
}

// Of the first `steps`, which are at most a cycle.
static pogo__duration time_of_steps(const pogo_clip *clip, int64_t steps) {
    if (!clip->durations) {
        return capped_product(time_of_step(clip, 0), steps);
    }
    pogo__duration sum = 0;
    for (int64_t step = 0; step < steps; step++) {
        sum = capped_sum(sum, time_of_step(clip, step));
    }
    return sum;
}

// Until the clip ends or comes round again.
static pogo__duration length_of(const pogo_clip *clip) {
    if (is_empty(clip)) {
        return 0;
    }
    const int64_t cycle = steps_in_cycle(clip);
    const pogo__duration cycle_time = time_of_steps(clip, cycle);
    if (loops(clip)) {
        return cycle_time;
    }
    const int64_t steps = steps_in_all(clip);
    return capped_sum(capped_product(cycle_time, steps / cycle),
                      time_of_steps(clip, steps % cycle));
}

static int64_t step_at(const pogo_clip *clip, pogo__duration time) {
    if (!loops(clip) && time >= length_of(clip)) {
        return steps_in_all(clip) - 1;
    }
    if (!clip->durations) {
        return time / time_of_step(clip, 0);
    }
    time %= time_of_steps(clip, steps_in_cycle(clip));
    int64_t step = 0;
    while ((time -= time_of_step(clip, step)) >= 0) {
        step++;
    }
    return step;
}

static int32_t frame_at(const pogo_clip *clip, pogo__duration time) {
    if (is_empty(clip)) {
        return -1;
    }
    const int32_t place = place_of(clip, step_at(clip, time));
    return clip->frames ? clip->frames[place] : clip->first + place;
}

static pogo__duration at_speed(pogo__duration time, float speed) {
    if (speed == 0) {
        return time;
    }
    // Rounded up, so that a speed such as a third does not leave a frame a hair short.
    const double scaled = speed > 0 ? ceil((double)time * speed) : 0;
    return scaled < (double)DURATION_LONGEST ? (pogo__duration)scaled : DURATION_LONGEST;
}

static void set_flag(pogo_animation *animation, unsigned flag, bool on) {
    animation->flags = (uint16_t)(on ? animation->flags | flag : animation->flags & ~flag);
}

bool pogo_animation_update(pogo_animation *animation, const pogo_clip *clip, float seconds) {
    const pogo__duration time = pogo__duration_of_step(seconds);
    if (time == 0 || animation->flags & ANIMATION_PAUSED) {
        return false;
    }
    const pogo__duration elapsed = animation->elapsed + at_speed(time, animation->speed);
    const pogo__duration length = length_of(clip);
    const bool was_finished = pogo_animation_is_finished(animation);
    const bool is_finished = !loops(clip) && elapsed >= length;
    animation->elapsed = is_finished || length == 0 ? length : elapsed % length;
    set_flag(animation, ANIMATION_FINISHED, is_finished);
    return is_finished && !was_finished;
}

int32_t pogo_animation_frame(const pogo_animation *animation, const pogo_clip *clip) {
    return frame_at(clip, animation->elapsed);
}

void pogo_animation_select(pogo_animation *animation, uint16_t clip_id) {
    if (animation->clip_id != clip_id) {
        animation->clip_id = clip_id;
        pogo_animation_reset(animation);
    }
}

uint16_t pogo_animation_selected(const pogo_animation *animation) {
    return animation->clip_id;
}

void pogo_animation_reset(pogo_animation *animation) {
    animation->elapsed = 0;
    set_flag(animation, ANIMATION_FINISHED, false);
}

void pogo_animation_pause(pogo_animation *animation) {
    set_flag(animation, ANIMATION_PAUSED, true);
}

void pogo_animation_resume(pogo_animation *animation) {
    set_flag(animation, ANIMATION_PAUSED, false);
}

void pogo_animation_set_speed(pogo_animation *animation, float speed) {
    animation->speed = speed > 0 ? speed : SPEED_STILL;
}

bool pogo_animation_is_finished(const pogo_animation *animation) {
    return (animation->flags & ANIMATION_FINISHED) != 0;
}

int32_t pogo_clip_frame_at(const pogo_clip *clip, float seconds) {
    return frame_at(clip, pogo__duration_of(seconds));
}

float pogo_clip_duration(const pogo_clip *clip) {
    return pogo__duration_seconds(length_of(clip));
}

void pogo_animator_play(pogo_animator *animator, const pogo_clip *clip) {
    if (animator->clip != clip) {
        animator->clip = clip;
        pogo_animation_reset(&animator->animation);
    }
}

void pogo_animator_update(pogo_animator *animator, float seconds) {
    if (pogo_animation_update(&animator->animation, animator->clip, seconds) && animator->on_end) {
        animator->on_end(animator, animator->user);
    }
}
