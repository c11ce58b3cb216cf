// Turning two states and a blend into positions, poses and clocks.
#include "view.h"
#include "motion.h"

#include <pogo/hash.h>

enum {
    PHASE_TICKS = 4 * POGO_TICK_RATE, // objects' clocks are spread over this
};

// The earlier climb in the current course's heights. A new level has nothing to blend from.
static jumper_climb earlier_climb(const jumper_moment *moment) {
    const jumper_world *previous = moment->previous;
    const jumper_world *current = moment->current;
    if (previous->course_hash == current->course_hash) {
        return previous->climb;
    }
    const int32_t apart = current->level - previous->level;
    if (current->course.has_castle || previous->seed != current->seed || apart * apart != 1) {
        return current->climb;
    }
    const float rise = (float)(current->climbed - previous->climbed);
    jumper_climb climb = previous->climb;
    climb.y -= rise;
    climb.best_y -= rise;
    return climb;
}

// Seconds since `ticks` before the current state.
static float seconds_since(const jumper_moment *moment, uint32_t ticks) {
    return fmaxf((float)ticks - 1 + moment->blend, 0) * POGO_TICK_SECONDS;
}

static void set_pose(jumper_bob *bob, const jumper_moment *moment) {
    const jumper_climb *climb = &moment->current->climb;
    uint32_t ticks = (uint32_t)climb->air_ticks;
    if (climb->status == JUMPER_ARRIVED && moment->current->course.has_castle) {
        bob->pose = JUMPER_POSE_ARRIVED;
        bob->velocity = pogo_vec2_make(0, 0);
        ticks = moment->current->goal_ticks;
    } else if (climb->was_hit) {
        bob->pose = JUMPER_POSE_HIT;
    } else if (is_rising(climb)) {
        bob->pose = JUMPER_POSE_JUMPING;
    } else {
        bob->pose = JUMPER_POSE_FALLING;
        ticks -= (uint32_t)ticks_to_apex(climb);
    }
    bob->pose_seconds = seconds_since(moment, ticks);
}

jumper_bob jumper_view_bob(const jumper_moment *moment) {
    const jumper_climb earlier = earlier_climb(moment);
    const jumper_climb *climb = &moment->current->climb;
    const pogo_vec2 to = bob_position(climb);
    const pogo_vec2 from = {to.x + wrapped_offset(to.x, bob_position(&earlier).x), earlier.y};
    jumper_bob bob = {
        .position = pogo_vec2_lerp(from, to, moment->blend),
        .velocity = {(float)(climb->steer * RUN_SPEED) / POGO_AXIS_FULL,
                     (float)(climb->launch_speed - GRAVITY * climb->air_ticks) / POGO_TICK_RATE},
        .faces_left = climb->facing < 0,
        .is_sprung = climb->launch_speed == SPRING_SPEED,
    };
    bob.position.x -= floorf(bob.position.x / JUMPER_WORLD_WIDTH) * JUMPER_WORLD_WIDTH;
    set_pose(&bob, moment);
    return bob;
}

static bool is_gone(const jumper_climb *climb, jumper_kind kind, int32_t index) {
    if (kind == JUMPER_PLATFORM && set_has(&climb->crumbled, index)) {
        return index != climb->last_crumbled ||
               climb->clock - climb->crumble_clock >= JUMPER_CRUMBLE_TICKS;
    }
    return kind == JUMPER_COIN && set_has(&climb->taken, index);
}

bool jumper_view_object(const jumper_moment *moment, jumper_kind kind, int32_t index,
                        jumper_object *object) {
    const jumper_climb *climb = &moment->current->climb;
    if (is_gone(climb, kind, index)) {
        return false;
    }
    const jumper_thing *thing = &moment->current->course.things[kind].items[index];
    const bool is_crumbling = kind == JUMPER_PLATFORM && index == climb->last_crumbled;
    const bool is_same_course = moment->previous->course_hash == moment->current->course_hash;
    const uint32_t clock = is_crumbling ? climb->crumble_clock : climb->clock;
    const uint32_t earlier =
        is_same_course && !is_crumbling ? moment->previous->climb.clock : clock;
    const pogo_vec2 now = thing_position(thing, kind, clock);
    const uint32_t phase = (uint32_t)(pogo_hash_add(kind, (uint32_t)index) % PHASE_TICKS);
    *object = (jumper_object){
        .position = pogo_vec2_lerp(thing_position(thing, kind, earlier), now, moment->blend),
        .width = thing->width,
        .seconds = seconds_since(moment, climb->clock + phase),
        .moves = thing->leg_ticks != 0,
        .faces_left = thing_position(thing, kind, clock + 1).x < now.x,
        .crumbles = thing->crumbles != 0,
    };
    if (is_crumbling) {
        object->crumbling = (float)(climb->clock - clock + 1) / JUMPER_CRUMBLE_TICKS;
    }
    return true;
}

float jumper_view_center(const jumper_moment *moment) {
    const float from = earlier_climb(moment).best_y;
    const float best_y = pogo_lerp(from, moment->current->climb.best_y, moment->blend);
    return moment->current->course.has_ground ? fmaxf(best_y, DEATH_DROP) : best_y;
}
