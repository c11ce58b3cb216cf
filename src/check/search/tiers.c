#include "check/search/tiers.h"

#define RESOLUTION(hold, position, speed, when)                                                    \
    { .hold_ticks = (hold), .position_bits = (position), .speed_bits = (speed), .timing = (when) }

#define SCOUTING RESOLUTION(6, 0, 3, POGO_TIMING_NONE)
#define COARSE(timing) RESOLUTION(6, 1, 3, timing)
#define EASY(timing) RESOLUTION(6, 1, 4, timing)

const pogo__tier pogo__tiers[TIER_COUNT] = {
    [TIER_WALKS] = {.resolution = SCOUTING, .walks = true, .batch_size = 32},
    [TIER_JUMPS] = {.resolution = SCOUTING,
                    .feeder = TIER_WALKS,
                    .jumps = true,
                    .is_timed = true,
                    .batch_size = 16},
    [TIER_WAITS] =
        {
            .resolution = COARSE(POGO_TIMING_NEAR),
            .feeder = TIER_JUMPS,
            .walks = true,
            .jumps = true,
            .is_timed = true,
            .batch_size = 16,
        },
    [TIER_EASY] =
        {
            .resolution = EASY(POGO_TIMING_NEAR),
            .feeder = TIER_WAITS,
            .steers = true,
            .leaps = true,
            .batch_size = 64,
        },
    [TIER_TIMED_WALKS] =
        {
            .resolution = COARSE(POGO_TIMING_FULL),
            .feeder = TIER_WAITS,
            .walks = true,
            .is_timed = true,
            .batch_size = 128,
        },
    [TIER_TIMED_JUMPS] =
        {
            .resolution = COARSE(POGO_TIMING_FULL),
            .feeder = TIER_TIMED_WALKS,
            .jumps = true,
            .is_timed = true,
            .batch_size = 32,
        },
    [TIER_TIMED_EASY] =
        {
            .resolution = COARSE(POGO_TIMING_FULL),
            .feeder = TIER_TIMED_JUMPS,
            .steers = true,
            .is_timed = true,
            .batch_size = 128,
        },
    [TIER_TIGHT] =
        {
            .resolution = RESOLUTION(2, 2, 5, POGO_TIMING_NEAR),
            .feeder = TIER_EASY,
            .steers = true,
            .leaps = true,
            .is_tight = true,
            .batch_size = 128,
        },
    [TIER_EXACT] =
        {
            .resolution = RESOLUTION(1, 3, 6, POGO_TIMING_NEAR),
            .feeder = TIER_TIGHT,
            .steers = true,
            .leaps = true,
            .is_tight = true,
            .batch_size = 128,
        },
    [TIER_TIMED_TAKE_OFFS] =
        {
            .resolution = RESOLUTION(1, 3, 4, POGO_TIMING_FULL),
            .feeder = TIER_TIMED_JUMPS,
            .steers = true,
            .leaps = true,
            .is_timed = true,
            .keeps_to_ground = true,
            .is_tight = true,
            .batch_size = 64,
        },
};
