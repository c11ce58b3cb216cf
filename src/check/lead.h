// What the search notes with each state that it has still to try, and the order that follows.
#ifndef POGO_CHECK_LEAD_H
#define POGO_CHECK_LEAD_H

#include "check/moves.h"
#include "search/frontier.h"

// What a lead's `held` carries beside the actions.
enum {
    LEAD_ACTIONS = 0xff,
    LEAD_GRAIN_SHIFT = 8,
    LEAD_GRAIN_MASK = 7,
    LEAD_IS_ANCHOR = 1 << 11,
    LEAD_IS_REPEAT = 1 << 12,
    LEAD_HAS_WALKED = 1 << 13, // its moves without a jump have been tried
    LEAD_AWAITS_PACERS = 1 << 14,
    LEAD_PACER_SHIFT = 15, // the rest is the index of its pacer, plus one
};

// The order of work. All that a person could easily play comes before anything tight. Pacers come
// last, because only then is it known which moving things are in the way.
typedef enum stage {
    STAGE_JUMPS,
    STAGE_EASY,
    STAGE_REPEAT_JUMPS,
    STAGE_REPEAT_EASY,
    STAGE_PATIENT,
    STAGE_TIGHT,
    STAGE_EXACT,
    STAGE_PACED_JUMPS,
    STAGE_PACED_EASY,
    STAGE_PACED_EXACT,
} stage;

static inline pogo__grain grain_of(pogo__lead lead) {
    return (pogo__grain)(lead.held >> LEAD_GRAIN_SHIFT & LEAD_GRAIN_MASK);
}

static inline uint32_t pacer_bits_of(pogo__lead lead) {
    return lead.held >> LEAD_PACER_SHIFT << LEAD_PACER_SHIFT;
}

static inline uint32_t pacer_bits_for(const pogo_thing *pacer) {
    return (uint32_t)(pacer->index + 1) << LEAD_PACER_SHIFT;
}

// NULL if it has none.
static inline const pogo_thing *pacer_of(const pogo_platformer *platformer, pogo__lead lead) {
    const uint32_t number = lead.held >> LEAD_PACER_SHIFT;
    return number > 0 ? &platformer->info.things[number - 1] : NULL;
}

static inline stage paced_stage_of(pogo__grain grain) {
    switch (grain) {
    case GRAIN_JUMPS:
        return STAGE_PACED_JUMPS;
    case GRAIN_EASY:
        return STAGE_PACED_EASY;
    default:
        return STAGE_PACED_EXACT;
    }
}

static inline stage stage_of(pogo__lead lead) {
    if (lead.held & LEAD_AWAITS_PACERS || pacer_bits_of(lead) != 0) {
        return paced_stage_of(grain_of(lead));
    }
    const bool is_repeat = lead.held & LEAD_IS_REPEAT;
    switch (grain_of(lead)) {
    case GRAIN_JUMPS:
        return is_repeat ? STAGE_REPEAT_JUMPS : STAGE_JUMPS;
    case GRAIN_EASY:
        return is_repeat ? STAGE_REPEAT_EASY : STAGE_EASY;
    case GRAIN_PATIENT:
        return STAGE_PATIENT;
    case GRAIN_TIGHT:
        return STAGE_TIGHT;
    default:
        return STAGE_EXACT;
    }
}

static inline bool has_next_turn(pogo__lead lead) {
    return lead.held & LEAD_IS_ANCHOR && grain_of(lead) + 1 < GRAIN_COUNT;
}

// An anchor comes up for its walks, then its jumps, then once at each finer grain. With a pacer, it
// goes from the easy grain straight to the last.
static inline pogo__lead next_turn_of(pogo__lead anchor) {
    const bool is_due_to_jump = grain_of(anchor) == GRAIN_JUMPS && !(anchor.held & LEAD_HAS_WALKED);
    const uint32_t grains = stage_of(anchor) == STAGE_PACED_EASY ? GRAIN_EXACT - GRAIN_EASY : 1;
    anchor.held &= ~(uint32_t)LEAD_HAS_WALKED;
    anchor.held += is_due_to_jump ? LEAD_HAS_WALKED : grains << LEAD_GRAIN_SHIFT;
    return anchor;
}

#endif
