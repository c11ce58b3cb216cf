// The resolutions that a search works at, from the cheapest to the finest.
#ifndef POGO_CHECK_SEARCH_TIERS_H
#define POGO_CHECK_SEARCH_TIERS_H

#include <pogo/check_model.h>

typedef enum pogo__tier_id {
    TIER_WALKS, // these two scout: they try each tile once, at one moment
    TIER_JUMPS,
    TIER_WAITS,
    TIER_EASY,
    TIER_TIMED_WALKS,
    TIER_TIMED_JUMPS,
    TIER_TIMED_EASY,
    TIER_TIGHT,
    TIER_EXACT,
    TIER_TIMED_TAKE_OFFS,
    TIER_COUNT,
    TIER_FINEST = TIER_COUNT - 1,
} pogo__tier_id;

typedef struct pogo__tier {
    pogo_check_resolution resolution;
    pogo__tier_id feeder; // the tier whose standing states it starts from

    // Its moves.
    bool walks;  // or drifts until he lands
    bool jumps;  // whole jumps of a dozen shapes
    bool steers; // every input, for `hold_ticks`
    bool leaps;  // the longest and the lowest jump, which merging could otherwise lose

    bool is_timed;        // it asks the bound a question that `is_timed`
    bool keeps_to_ground; // it goes on only from where he can still jump
    bool is_tight;        // a person would find its inputs hard
    int32_t batch_size;   // about a millisecond of work
} pogo__tier;

extern const pogo__tier pogo__tiers[TIER_COUNT];

#endif
