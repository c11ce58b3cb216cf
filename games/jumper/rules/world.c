// A run: one course after another, with the score kept.
#include "world.h"
#include "generate.h"
#include "motion.h"

#include <pogo/hash.h>

enum {
    RULES_VERSION = 1,
    MOST_FIRST_STRETCH = 1000000, // leaves the count room to rise for ever in practice
};

jumper_course_id jumper_setup_course(const pogo_setup *setup) {
    const bool is_endless = setup->options[JUMPER_OPTION_MODE] == JUMPER_MODE_ENDLESS;
    const float last = is_endless ? MOST_FIRST_STRETCH : JUMPER_LAST_LEVEL;
    return (jumper_course_id){
        .seed = setup->seed,
        .level = (int32_t)pogo_clamp((float)setup->options[JUMPER_OPTION_LEVEL], 1, last),
        .attempt = (uint32_t)setup->options[JUMPER_OPTION_ATTEMPT],
        .is_endless = is_endless,
    };
}

bool jumper_world_next_course(const jumper_world *world, jumper_course_id *next) {
    const bool is_endless = world->mode == JUMPER_MODE_ENDLESS;
    if (world->is_single || (!is_endless && world->level == JUMPER_LAST_LEVEL)) {
        return false;
    }
    *next = (jumper_course_id){world->seed, world->level + 1, 0, is_endless};
    return true;
}

static bool is_last_course(const jumper_world *world) {
    jumper_course_id next;
    return !jumper_world_next_course(world, &next);
}

bool jumper_world_wants_cue(const jumper_world *world) {
    if (world->next_cue != 0 || is_last_course(world)) {
        return false;
    }
    if (world->course.has_castle) {
        return world->goal_ticks >= JUMPER_CASTLE_TICKS;
    }
    // Bob must rise above the join before he can land on it, and does not wait there.
    return world->climb.best_y > world->course.goal.y;
}

int64_t jumper_world_score(const jumper_world *world) {
    return world->banked + world->climb.coins * JUMPER_COIN_SCORE;
}

int64_t jumper_world_height(const jumper_world *world) {
    return world->climbed + (int64_t)world->climb.best_y;
}

static void begin_course(jumper_world *world, jumper_course_id id) {
    jumper_course_generate(&world->course, id);
    world->course_hash = pogo_hash_bytes(0, &world->course, sizeof world->course);
    world->level = id.level;
    world->attempt = id.attempt;
    world->next_cue = 0;
    world->goal_ticks = 0;
    world->climb = jumper_climb_start(&world->course);
}

static void init(void *state, const pogo_setup *setup, const void *context) {
    (void)context;
    jumper_world *world = state;
    const uint32_t mode = (uint32_t)setup->options[JUMPER_OPTION_MODE];
    world->seed = setup->seed;
    world->mode = mode < JUMPER_MODE_COUNT ? mode : JUMPER_MODE_STORY;
    world->is_single = setup->options[JUMPER_OPTION_SINGLE] != 0;
    begin_course(world, jumper_setup_course(setup));
}

static void move_on(jumper_world *world, jumper_course_id next, const pogo_tick *tick) {
    const jumper_climb before = world->climb;
    const float rise = floorf(world->course.goal.y);
    world->banked = jumper_world_score(world);
    world->climbed += (int64_t)rise;
    next.attempt = world->next_cue - 1;
    begin_course(world, next);

    pogo_event event = {.kind = JUMPER_EVENT_LEVEL, .index = world->level};
    if (next.is_endless) {
        world->climb.x = before.x;
        world->climb.steer = before.steer;
        world->climb.facing = before.facing;
        world->climb.best_y = before.best_y - rise;
        event.kind = JUMPER_EVENT_STRETCH;
        event.amount = rise;
    }
    event.position = bob_position(&world->climb);
    pogo_tick_emit(tick, event);
}

static void step(void *state, const pogo_tick *tick) {
    jumper_world *world = state;
    if (jumper_world_wants_cue(world)) {
        world->next_cue = tick->cue;
    }
    jumper_climb_step(&world->climb, &world->course, tick);
    if (world->climb.status != JUMPER_ARRIVED) {
        return;
    }
    world->goal_ticks++;
    jumper_course_id next;
    if (world->next_cue != 0 && jumper_world_next_course(world, &next)) {
        move_on(world, next, tick);
    }
}

static pogo_outcome outcome(const void *state, const void *context) {
    (void)context;
    const jumper_world *world = state;
    if (world->climb.status == JUMPER_FALLEN) {
        return POGO_OUTCOME_LOST;
    }
    const bool is_won = world->climb.status == JUMPER_ARRIVED && is_last_course(world);
    return is_won ? POGO_OUTCOME_WON : POGO_OUTCOME_RUNNING;
}

static int64_t score(const void *state, const void *context) {
    (void)context;
    return jumper_world_score(state);
}

static uint64_t hash(const void *state, const void *context) {
    (void)context;
    return pogo_hash_bytes(0, state, offsetof(jumper_world, course));
}

const pogo_sim jumper_sim = {
    .name = "jumper",
    .rules_version = RULES_VERSION,
    .state_size = sizeof(jumper_world),
    .init = init,
    .step = step,
    .outcome = outcome,
    .score = score,
    .hash = hash,
};
