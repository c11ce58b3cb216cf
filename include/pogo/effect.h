// Effects on the whole view. Each acts on all that is under it, inside the clip, so draw a HUD
// afterwards to spare it. Lengths are in view pixels, whatever the camera.
#ifndef POGO_EFFECT_H
#define POGO_EFFECT_H

#include <pogo/material.h>

POGO_BEGIN_C

// All zero does nothing. They act in this order.
typedef struct pogo_effects {
    float wave;             // how far rows sway to each side
    float wave_length;      // from crest to crest; 0 means 64
    float wave_phase;       // in radians; raise it with time
    pogo_material material; // a palette, grading or shader for the screen
    float vignette;         // from 0 to 1: how dark the corners are
    float crt;              // from 0 to 1: scan lines and a curved glass
} pogo_effects;

// Applies the effects.
POGO_API void pogo_draw_effects(pogo_batch *batch, const pogo_effects *effects);

typedef enum pogo_transition_kind {
    POGO_TRANSITION_FADE,
    POGO_TRANSITION_WIPE, // a straight edge crosses the view
    POGO_TRANSITION_IRIS, // a circle closes
} pogo_transition_kind;

typedef struct pogo_transition {
    pogo_transition_kind kind;
    pogo_color color; // all zero means black
    float direction;  // in which a wipe's edge moves, in radians from right toward down
    pogo_vec2 offset; // from the view's middle to where an iris closes
} pogo_transition;

// Covers the view by `amount`, from 0, not at all, to 1, wholly. NULL is a fade to black.
POGO_API void pogo_draw_transition(pogo_batch *batch, const pogo_transition *transition,
                                   float amount);

POGO_END_C

#endif
