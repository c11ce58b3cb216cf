// Where a fine search is worth its cost: in the states from which a flight could still end at a
// target, or at a springboard to one: ground not reached yet, an enemy, a spring or a wall.
//
// For each cell, the focus holds how far across the hero must still be able to fly. Falling earns
// distance and rising spends it. That is a bound, so it rules out only what is really impossible.
#ifndef POGO_CHECK_FOCUS_H
#define POGO_CHECK_FOCUS_H

#include "check/chart.h"

enum {
    // How many rungs above the bottom of his cell he can still get; the last means that or more.
    RISE_CLASSES = 16 * RUNGS,
};

typedef struct pogo__need {
    uint8_t across[RISE_CLASSES];
} pogo__need;

// Whether any flight at all from its cell could end at a target.
bool pogo__need_can_be_met(const pogo__need *need);

typedef enum pogo__fate {
    FATE_UNKNOWN,
    FATE_SAFE, // the exit can be reached from there
    FATE_TRAP,
} pogo__fate;

// What is known of one cell in one era.
typedef struct pogo__visit {
    uint8_t anchors;   // how many this search has found there, until it has enough
    bool is_reached;   // he has stood there alive in this search
    bool is_attempted; // he has been there in focus, at the finest grain
    uint8_t fate;      // a pogo__fate; kept from one search to the next
} pogo__visit;

// The best that a hero with these settings can do. Lengths are in tiles, and times in seconds.
typedef struct pogo__flight {
    const pogo_controller_settings *hero;
    float gravity;
    float jump_speed;
    float fall_speed; // one that any long fall reaches
    float top_speed;  // across
    int32_t glide;    // the units of need that a tile of falling at that speed earns
    float extra_rise; // what a soft apex and the forgiving rules add to the plain parabola
    float extra_reach;
    float flat_reach;
} pogo__flight;

typedef struct pogo__focus {
    const pogo__chart *chart;
    pogo__flight flight;
    uint32_t *queue; // a ring with room for every cell
    bool *is_queued;
    size_t queue_start;
    size_t queue_count;
    // While needs are being worked out:
    pogo__need *needs;
    const pogo__visit *visits;
} pogo__focus;

bool pogo__focus_build(pogo__focus *focus, const pogo__chart *chart, pogo__budget *budget);
void pogo__focus_free(pogo__focus *focus);

// Works out `needs`, one for each cell: begin, add the targets, finish.
void pogo__focus_begin(pogo__focus *focus, pogo__need *needs, const pogo__visit *visits);
void pogo__focus_add_target(pogo__focus *focus, uint32_t cell, int32_t rung);
void pogo__focus_finish(pogo__focus *focus);

typedef struct pogo__prospect {
    bool is_in_focus;
    float spare; // how many tiles further he could fly than he must; a guide, not a bound
} pogo__prospect;

pogo__prospect pogo__focus_judge(const pogo__focus *focus, const pogo__need *needs,
                                 const pogo_hero *hero);

// Whether a jump from somewhere within a screen or so of the hero would be in focus.
bool pogo__focus_is_near(const pogo__focus *focus, const pogo__need *needs, const pogo_hero *hero);

// Whether pressing jump now would start a jump from the ground or a ladder.
static inline bool pogo__has_footing(const pogo_hero *hero) {
    return hero->body.contacts & POGO_CONTACT_GROUND || hero->coyote_ticks > 0 ||
           pogo_hero_pose(hero) == POGO_POSE_CLIMB;
}

#endif
