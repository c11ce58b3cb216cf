#include <pogo/math.h>
#include <pogo/tween.h>

#include <math.h>

#include "core/memory.h"

#define BACK_PULL 1.70158f // overshoots by a tenth
#define DOUBLINGS 10.0f    // how steep the exponential curves are
#define ELASTIC_SWINGS (10.0f / 3)
#define BOUNCE_SPAN 2.75f // the whole curve, in units of its first fall

// Each curve is given as its "in" form; the other two are made by mirroring it.
typedef float curve(float t);

static float quad(float t) {
    return t * t;
}

static float cubic(float t) {
    return t * quad(t);
}

static float quart(float t) {
    return quad(quad(t));
}

static float quint(float t) {
    return t * quart(t);
}

static float sine(float t) {
    return 1 - pogo_cos(t * POGO_PI / 2);
}

static float expo(float t) {
    return pogo_pow(2, DOUBLINGS * (t - 1));
}

static float circ(float t) {
    return 1 - sqrtf(1 - t * t);
}

static float back(float t) {
    return t * t * ((BACK_PULL + 1) * t - BACK_PULL);
}

static float elastic(float t) {
    return expo(t) * pogo_cos((t - 1) * ELASTIC_SWINGS * POGO_TAU);
}

// A dropped ball, run backwards: half an arc, then arcs that each last half as long as the last.
static float bounce(float t) {
    const float time = (1 - t) * BOUNCE_SPAN;
    float peak = 0;
    float half_arc = 1;
    while (time > peak + half_arc) {
        peak += half_arc + half_arc / 2;
        half_arc /= 2;
    }
    return quad(half_arc) - quad(time - peak);
}

// In the order of pogo_easing.
static curve *const curves[] = {quad, cubic, quart, quint, sine, expo, circ, back, elastic, bounce};

typedef enum form {
    FORM_IN,
    FORM_OUT,
    FORM_IN_OUT,
    FORM_COUNT,
} form;

float pogo_ease(pogo_easing easing, float progress) {
    const float t = pogo_clamp(progress, 0, 1);
    const size_t index = (size_t)easing - POGO_EASING_QUAD_IN;
    if (t == 0 || t == 1 || index >= COUNT_OF(curves) * FORM_COUNT) {
        return t;
    }
    curve *const ease_in = curves[index / FORM_COUNT];
    switch (index % FORM_COUNT) {
    case FORM_IN:
        return ease_in(t);
    case FORM_OUT:
        return 1 - ease_in(1 - t);
    default:
        return t < 0.5f ? ease_in(2 * t) / 2 : 1 - ease_in(2 - 2 * t) / 2;
    }
}

pogo_tween pogo_tween_make(const pogo_tween_options *options) {
    if (!options) {
        return (pogo_tween){0};
    }
    return (pogo_tween){
        .timer = pogo_timer_make(options->seconds, POGO_TIMER_ONCE),
        .from = options->from,
        .to = options->to,
        .easing = options->easing,
    };
}

bool pogo_tween_update(pogo_tween *tween, float seconds) {
    return pogo_timer_update(&tween->timer, seconds) > 0;
}

float pogo_tween_value(const pogo_tween *tween) {
    const float progress = pogo_timer_progress(&tween->timer);
    return pogo_lerp(tween->from, tween->to, pogo_ease((pogo_easing)tween->easing, progress));
}
