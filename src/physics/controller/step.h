// One step of a hero, and the rules that take part in it.
#ifndef POGO_PHYSICS_CONTROLLER_STEP_H
#define POGO_PHYSICS_CONTROLLER_STEP_H

#include "physics/controller/controller.h"
#include "physics/move.h"

#include <pogo/hero.h>

typedef enum pogo__jump_phase {
    JUMP_NONE,
    JUMP_HELD,
    JUMP_RELEASED, // and still rising
    JUMP_UNPLACED, // the hero is new, and has yet to find out whether it stands on anything
} pogo__jump_phase;

typedef struct pogo__step {
    pogo_hero *hero;
    const pogo_controller *controller;
    const pogo_input *input;
    pogo__space space;
    const pogo_solid *carrier; // what the hero rides, or NULL
    int32_t aim_x;             // the stick as one of eight directions: -1, 0 or 1
    int32_t aim_y;
    uint32_t move_flags;
    bool was_rising;  // as the step began
    bool taking_hold; // of a ladder; it is a hold only once the feet leave the ground
    pogo_body before; // as the move began
    pogo_hero_report report;
} pogo__step;

static inline bool hero_is_grounded(const pogo_hero *hero) {
    return (hero->body.contacts & POGO_CONTACT_GROUND) != 0;
}

static inline uint32_t wall_contact(int32_t direction) {
    return direction > 0 ? POGO_CONTACT_RIGHT : POGO_CONTACT_LEFT;
}

// Counts a timer down. Returns whether it is now at zero.
static inline bool count_down(uint8_t *ticks) {
    *ticks = (uint8_t)(*ticks - (*ticks > 0));
    return *ticks == 0;
}

static inline void hero_refill(pogo_hero *hero) {
    hero->air_jumps_used = 0;
    hero->dashes_used = 0;
}

static inline void hero_forget_kept_speed(pogo_hero *hero) {
    hero->kept_speed = 0;
    hero->kept_ticks = 0;
}

// Forgets the jump, dash or climb that the hero is in, and any lent speed or lost steering.
void pogo__hero_interrupt(pogo_hero *hero);

// Before the move; each sets the velocity.
void pogo__hero_run(pogo__step *step);
void pogo__hero_fall(pogo__step *step);
void pogo__hero_try_jump(pogo__step *step);
bool pogo__hero_dash(pogo__step *step);  // whether it is dashing
bool pogo__hero_climb(pogo__step *step); // whether it is climbing

// After the move.
void pogo__hero_forgive(pogo__step *step);
void pogo__hero_finish_dash(pogo__step *step);
void pogo__hero_finish_climb(pogo__step *step);

// Ends a dash now, leaving no more speed than a run.
void pogo__hero_stop_dash(pogo__step *step);

// Whether there is a wall to jump off or slide down, within `distance` to one side.
bool pogo__hero_near_wall(const pogo__step *step, int32_t direction, pogo_fixed distance);

#endif
