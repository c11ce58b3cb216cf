// A spider. It drops when the hero is under it, and climbs back up its thread.
#include <math.h>

#include "rules.h"

// Lengths are in tiles, and times in seconds.
#define SIGHT 2.5f
#define DROP_SPEED 12.0f
#define CLIMB_SPEED 2.5f

static void set_off(pogo_actor *spider, pogo_pose pose, float speed) {
    spider->pose = (uint8_t)pose;
    pogo_body_set_velocity(&spider->body, (pogo_vec2){0, speed});
}

// The rules call this in each tick. They then move the spider, and see to hurting and being hurt.
static void step(pogo_platformer_state *state, pogo_actor *spider, const pogo_tick *tick) {
    const pogo_rect home = pogo_actor_origin(tick->context, spider)->area;
    const pogo_vec2 feet = pogo_body_feet(&spider->body);
    const pogo_vec2 hero = pogo_body_feet(&state->hero.body);
    const bool sees_hero = fabsf(hero.x - feet.x) < SIGHT && hero.y > feet.y;

    if (spider->pose == POGO_POSE_IDLE && sees_hero) {
        set_off(spider, POGO_POSE_FALL, DROP_SPEED);
    } else if (spider->pose == POGO_POSE_FALL && spider->body.contacts & POGO_CONTACT_GROUND) {
        set_off(spider, POGO_POSE_CLIMB, -CLIMB_SPEED);
    } else if (spider->pose == POGO_POSE_CLIMB && feet.y <= home.y + home.height) {
        set_off(spider, POGO_POSE_IDLE, 0);
    }
}

// With no gravity, it hangs where it was placed.
const pogo_actor_kind SPIDER = {
    .size = {0.75f, 0.625f},
    .health = 1,
    .damage = 1,
    .is_stompable = true,
    .step = step,
};
