// Easing curves, and tweens that move a number along one.
#ifndef POGO_TWEEN_H
#define POGO_TWEEN_H

#include <pogo/timer.h>

POGO_BEGIN_C

typedef enum pogo_easing {
    POGO_EASING_LINEAR,
    POGO_EASING_QUAD_IN,
    POGO_EASING_QUAD_OUT,
    POGO_EASING_QUAD_IN_OUT,
    POGO_EASING_CUBIC_IN,
    POGO_EASING_CUBIC_OUT,
    POGO_EASING_CUBIC_IN_OUT,
    POGO_EASING_QUART_IN,
    POGO_EASING_QUART_OUT,
    POGO_EASING_QUART_IN_OUT,
    POGO_EASING_QUINT_IN,
    POGO_EASING_QUINT_OUT,
    POGO_EASING_QUINT_IN_OUT,
    POGO_EASING_SINE_IN,
    POGO_EASING_SINE_OUT,
    POGO_EASING_SINE_IN_OUT,
    POGO_EASING_EXPO_IN,
    POGO_EASING_EXPO_OUT,
    POGO_EASING_EXPO_IN_OUT,
    POGO_EASING_CIRC_IN,
    POGO_EASING_CIRC_OUT,
    POGO_EASING_CIRC_IN_OUT,
    POGO_EASING_BACK_IN,
    POGO_EASING_BACK_OUT,
    POGO_EASING_BACK_IN_OUT,
    POGO_EASING_ELASTIC_IN,
    POGO_EASING_ELASTIC_OUT,
    POGO_EASING_ELASTIC_IN_OUT,
    POGO_EASING_BOUNCE_IN,
    POGO_EASING_BOUNCE_OUT,
    POGO_EASING_BOUNCE_IN_OUT,
} pogo_easing;

// The curve at `progress`, which is clamped: exactly 0 at 0 and 1 at 1. Back and elastic overshoot
// in between.
POGO_API float pogo_ease(pogo_easing easing, float progress);

// Plain data; all zero stays at 0. Pause, restart or repeat it through its timer.
typedef struct pogo_tween {
    pogo_timer timer;
    float from;
    float to;
    uint32_t easing; // a pogo_easing
    uint32_t reserved;
} pogo_tween;

typedef struct pogo_tween_options {
    float from;
    float to;
    float seconds;
    pogo_easing easing;
} pogo_tween_options;

// A running tween.
POGO_API pogo_tween pogo_tween_make(const pogo_tween_options *options);

// Passes `seconds`, and returns true from the update that reaches the end.
POGO_API bool pogo_tween_update(pogo_tween *tween, float seconds);

// The value now: exactly `to` once it has ended.
POGO_API float pogo_tween_value(const pogo_tween *tween);

POGO_END_C

#endif
