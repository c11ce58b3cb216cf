// The fixed step: turns a frame's time into ticks of the run, forward or back.
#ifndef POGO_APP_TICKS_H
#define POGO_APP_TICKS_H

#include <pogo/timer.h>

#include "app/run.h"
#include "input/controls.h"

typedef struct pogo__ticks {
    pogo__run *run;
    pogo__controls *controls;

    pogo_timer timer;
    pogo_events events;
    double stepped_at; // the frame's time at the latest tick forward
} pogo__ticks;

// What the run may do in one frame.
typedef enum pogo__motion {
    MOTION_HELD,   // nothing, and what the players press is dropped
    MOTION_PAUSED, // nothing
    MOTION_STEP,   // one tick
    MOTION_FREE,   // the ticks that are due
} pogo__motion;

void pogo__ticks_advance(pogo__ticks *ticks, pogo__motion motion);

#endif
