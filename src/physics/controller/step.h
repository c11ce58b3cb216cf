// One step of a hero, and the rules that take part in it.
#ifndef POGO_PHYSICS_CONTROLLER_STEP_H
#define POGO_PHYSICS_CONTROLLER_STEP_H

#include "physics/controller/controller.h"
#include "physics/move.h"

#include <pogo/hero.h>
#include <pogo/sim.h>

typedef enum pogo__jump_phase {
    JUMP_NONE,
    JUMP_HELD,
    JUMP_RELEASED, // and still rising
    JUMP_UNPLACED, // the hero is new, and has yet to find out whether it stands on anything
    JUMP_LEAP,     // out of water, which does not hold it back
} pogo__jump_phase;

// The bits of the first of a hero's reserved bytes.
typedef enum pogo__hero_flag {
    HERO_CROUCHED = 1 << 0,
    HERO_MISFIT = 1 << 1, // its box has yet to take the controller's size
    HERO_IN_WATER = 1 << 2,
    HERO_IN_HATCH = 1 << 3,
    HERO_ON_MOVING_LADDER = 1 << 4,
} pogo__hero_flag;

typedef struct pogo__step {
    pogo_hero *hero;
    const pogo_controller *controller;
    const pogo_input *input;
    const pogo_hero_modifiers *modifiers; // NULL for a plain step, which skips the rarer rules
    pogo__space space;
    const pogo_solid *carrier; // what the hero rides, or NULL
    int32_t aim_x;             // the stick as one of eight directions: -1, 0 or 1
    int32_t aim_y;
    uint32_t move_flags;
    pogo_fixed drop_depth; // with POGO_MOVE_DROP, floors from this height down are not passed
    pogo_fixed carried_x;  // added to the velocity for this move alone
    pogo_fixed carried_y;
    bool swims;
    bool was_rising;  // as the step began
    bool taking_hold; // of a ladder; it is a hold only once the feet leave the ground
    pogo_body before; // as the move began
    pogo_hero_report report;
} pogo__step;

static inline bool hero_is_grounded(const pogo_hero *hero) {
    return (hero->body.contacts & POGO_CONTACT_GROUND) != 0;
}

// Whether it has any of some pogo__hero_flags.
static inline bool hero_has(const pogo_hero *hero, uint32_t flags) {
    return (hero->reserved[0] & flags) != 0;
}

static inline void hero_set(pogo_hero *hero, uint32_t flags, bool on) {
    hero->reserved[0] = (uint8_t)(on ? hero->reserved[0] | flags : hero->reserved[0] & ~flags);
}

// Whether none of the rarer rules has a part in what it is doing.
static inline bool hero_is_plain(const pogo_hero *hero) {
    return hero->reserved[0] == 0 && hero->pose <= POGO_POSE_DASH;
}

static inline bool hero_is_on_ledge(const pogo_hero *hero) {
    return hero->pose == POGO_POSE_HANG || hero->pose == POGO_POSE_VAULT;
}

static inline bool hero_is_holding(const pogo_hero *hero) {
    return hero->pose == POGO_POSE_CLIMB || hero_is_on_ledge(hero);
}

// For a step that is not plain.
static inline bool step_has_own_move(const pogo__step *step) {
    return step->modifiers->pose >= POGO_POSE_CUSTOM && step->hero->pose != POGO_POSE_HURT;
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

// Notes the speed of what carries it, which a jump would be lent. Going down takes none away.
// Returns whether there is any.
static inline bool hero_borrow_speed(pogo__step *step, pogo_fixed x, pogo_fixed y) {
    if (x == 0 && y >= 0) {
        return false;
    }
    step->hero->platform_x = fixed_clamp(x, -MAX_SPEED, MAX_SPEED);
    step->hero->platform_y = fixed_clamp(y, -MAX_SPEED, 0);
    step->hero->platform_ticks = (uint8_t)(step->controller->platform_ticks + 1);
    return true;
}

// Forgets the jump, dash or hold that the hero is in, and any lent speed or lost steering.
void pogo__hero_interrupt(pogo_hero *hero);

// The same for taking hold of a ladder or a ledge, which gives back its air jumps and dash.
void pogo__hero_take_hold(pogo_hero *hero, pogo_pose pose);

// Stands it on ground that is no more than `depth` below its feet. Returns whether there is any.
bool pogo__hero_settle(pogo__step *step, pogo_fixed depth);

// For a step that is not plain. The first returns false if a hatch was all of it, and the last
// gives the pose to take in place of `usual`.
bool pogo__hero_begin_rare(pogo__step *step);
void pogo__hero_make_own_move(pogo__step *step);
void pogo__hero_finish_rare(pogo__step *step);
pogo_pose pogo__hero_rare_pose(const pogo__step *step, pogo_pose usual);

// Before the move.
void pogo__hero_feel_water(pogo__step *step);
bool pogo__hero_use_hatch(pogo__step *step); // whether that was its whole step

// Before the move; each sets the velocity.
void pogo__hero_run(pogo__step *step, const pogo__grip *grip, pogo_fixed top_speed);
void pogo__hero_fall(pogo__step *step);
void pogo__hero_run_and_fall(pogo__step *step); // under modifiers, crouched or hurt
void pogo__hero_swim(pogo__step *step);
void pogo__hero_try_jump(pogo__step *step);
void pogo__hero_stroke(pogo__step *step);
bool pogo__hero_dash(pogo__step *step);  // whether it is dashing
bool pogo__hero_climb(pogo__step *step); // whether it is climbing
bool pogo__hero_hang(pogo__step *step);  // whether it still holds its ledge

// Starts a jump at full speed, and reports `events`.
void pogo__hero_take_off(pogo__step *step, uint32_t events);

// Being carried: by a solid that it holds, or by conveyors and wind. The speed is added just
// before the move and shed after it.
void pogo__hero_hold_on_to(pogo__step *step, const pogo_solid *solid);
void pogo__hero_add_currents(pogo__step *step);
void pogo__hero_add_carried(pogo__step *step);
void pogo__hero_shed_carried(pogo__step *step);

// After the move.
void pogo__hero_finish_drop(pogo__step *step); // stops it on a floor that it should not have passed
void pogo__hero_forgive(pogo__step *step);
void pogo__hero_finish_dash(pogo__step *step);
void pogo__hero_finish_climb(pogo__step *step);
void pogo__hero_finish_hang(pogo__step *step);
void pogo__hero_try_ledge(pogo__step *step);
void pogo__hero_resize(pogo__step *step);

// Ends a dash now, leaving no more speed than a run.
void pogo__hero_stop_dash(pogo__step *step);

// Whether there is a wall to jump off or slide down, within `distance` to one side.
bool pogo__hero_near_wall(const pogo__step *step, int32_t direction, pogo_fixed distance);

#endif
