// The stack of scenes, and the fades between them.
#ifndef POGO_APP_SCENES_H
#define POGO_APP_SCENES_H

#include "app/status.h"

typedef struct pogo__scene_change {
    const pogo_scene *scene; // to put on, or NULL
    int32_t removed;         // how many to take off first
    float fade;
} pogo__scene_change;

typedef struct pogo__scenes {
    const pogo_frame *frame;
    pogo__status *status;

    const pogo_scene *stack[POGO_MAX_SCENES];
    int32_t count;
    pogo__scene_change waiting[POGO_MAX_SCENES];
    int32_t waiting_count;
    float darkness;  // from 0 to 1
    float fade_rate; // in darkness a second
} pogo__scenes;

// Puts on the first scene, and then makes any changes that were asked for during start-up.
void pogo__scenes_begin(pogo__scenes *scenes, const pogo_scene *first);

// Queues a change.
void pogo__scenes_request(pogo__scenes *scenes, pogo__scene_change change);

// Passes `seconds` of any fade, and makes the changes that are due.
void pogo__scenes_settle(pogo__scenes *scenes, float seconds);

// Takes off every scene at once, and forgets the changes that were waiting.
void pogo__scenes_clear(pogo__scenes *scenes);

const pogo_scene *pogo__scenes_top(const pogo__scenes *scenes);
bool pogo__scenes_are_fading_out(const pogo__scenes *scenes);
void pogo__scenes_draw(const pogo__scenes *scenes);

#endif
