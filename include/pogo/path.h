// The route of a moving platform. Its place is a pure function of the tick, and repeats after a
// whole number of ticks, so a game's state needs one clock for all its platforms.
#ifndef POGO_PATH_H
#define POGO_PATH_H

#include <pogo/world.h>

POGO_BEGIN_C

typedef struct pogo_path_options {
    const pogo_vec2 *points; // offsets from the platform's own place, in tiles; at least one
    size_t point_count;
    float speed; // tiles a second, on average; 0 for 2
    float pause; // seconds of rest at each end, or at each point of a loop
    bool loop;   // go on from the last point to the first, instead of back the same way
    bool ease;   // gather and lose speed between one point and the next
    // Stretches time so that the period is the nearest multiple of this many ticks. Paths that
    // share one come round together sooner, which leaves a solver fewer states.
    uint32_t period_multiple;
    // If not 0, the seconds from each point to the next, however far that is, in place of `speed`.
    // Points that crowd together then slow it down, as at the ends of a pendulum's swing.
    float leg_time;
} pogo_path_options;

typedef struct pogo_path pogo_path;

// Makes a path, copying all it needs. Fails with no points, on a number that is negative or not
// finite where it may not be, or if one round would take over a day.
POGO_API pogo_path *pogo_path_create(const pogo_path_options *options, pogo_error *error);
POGO_API void pogo_path_free(pogo_path *path);

// The ticks in one round: at least 1.
POGO_API uint32_t pogo_path_period(const pogo_path *path);

// The platform `box` as the path has it after `tick` ticks, with its movement since the tick
// before. At tick 0 it is at the first point. `flags` are of pogo_shape_flag.
POGO_API pogo_solid pogo_path_solid(const pogo_path *path, pogo_box box, uint32_t flags,
                                    uint32_t tick);

POGO_END_C

#endif
