// Dust, sparkle, shake and sound. All of it hangs on the rules' events, and none affects play.
#ifndef JUMPER_LOOK_EFFECTS_H
#define JUMPER_LOOK_EFFECTS_H

#include "look/art.h"
#include "look/sounds.h"
#include "rules/view.h"

typedef struct effect_set {
    const art_set *art;
    pogo_particles *particles;
    // Endless lowers every height at each stretch, so particles keep a zero of their own. This is
    // how far the run had climbed at that zero.
    int64_t particle_zero;
    pogo_camera shaker;
    pogo_tween curtain;   // how far the picture is covered, after a cut
    pogo_tween score_hop; // in pixels
} effect_set;

// Fills in an all-zero `effects`, which keeps `art`.
bool effects_create(effect_set *effects, const art_set *art, pogo_error *error);
void effects_free(effect_set *effects);

// Drops every effect, for when the run has leapt.
void effects_clear(effect_set *effects);

// The same, and the picture comes up from black.
void effects_cut(effect_set *effects);

// Starts whatever is seen of an event in the tick that led to `moment`.
void effects_show(effect_set *effects, const jumper_moment *moment, const pogo_event *event);

// Plays an event's sound.
void effects_sound(sound_set *sounds, const pogo_event *event);

// Shakes the gamepad, for the events that shake the view.
void effects_rumble(pogo_app *app, const pogo_event *event);

// Passes `seconds`.
void effects_update(effect_set *effects, float seconds);

// Draws the particles through `camera`, which shows `world`, and leaves the batch with no camera.
void effects_draw(const canvas *on, const effect_set *effects, const jumper_world *world,
                  pogo_camera camera);

#endif
