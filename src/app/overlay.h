// The F1 overlay: frame times, draw calls, and the keys that pause and step.
#ifndef POGO_APP_OVERLAY_H
#define POGO_APP_OVERLAY_H

#include <pogo/frame.h>

enum {
    TIMED_FRAMES = 120,
};

typedef struct pogo__overlay {
    bool is_open;
    bool is_paused;
    bool wants_step;               // one tick, though it is paused
    float intervals[TIMED_FRAMES]; // seconds between frames, in a ring
    float work[TIMED_FRAMES];      // and those spent in them
    size_t frames;
    pogo_batch_stats stats; // of the game's own drawing
} pogo__overlay;

// Returns whether `key`, which has just gone down, is one of the overlay's.
bool pogo__overlay_take_key(pogo__overlay *overlay, pogo_button key);

void pogo__overlay_note_frame(pogo__overlay *overlay, float interval, float work);

// The batch must be drawing in a panel's units.
void pogo__overlay_draw(const pogo__overlay *overlay, const pogo_frame *frame, bool uses_gpu);

#endif
