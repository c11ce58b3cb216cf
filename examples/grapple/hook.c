// The grappling hook. Holding Fire catches the nearest ring, and the hero swings until he lets go.
#include "rules.h"

// Lengths are in tiles, and times in seconds.
#define REACH 7.0f
#define SHORTEST_ROPE 4.0f
#define REEL_SPEED 6.0f
#define GRAVITY 40.0f
#define KICK 8.0f // how hard he can push the swing along

static pogo_vec2 middle_of(const pogo_hero *hero) {
    return pogo_rect_center(pogo_box_to_rect(hero->body.box));
}

// All zero if no ring is in reach.
static hook throw_hook(const pogo_hero *hero, const pogo_platformer *room) {
    const pogo_platformer_info *level = pogo_platformer_describe(room);
    hook best = {0};
    float nearest = REACH;
    for (int32_t i = 0; i < level->thing_count; i++) {
        const pogo_thing *thing = &level->things[i];
        const pogo_vec2 place = pogo_rect_center(thing->area);
        const float distance = pogo_vec2_length(pogo_vec2_subtract(place, middle_of(hero)));
        if (thing->role == POGO_ROLE_CUSTOM && thing->kind == KIND_RING && distance < nearest) {
            best = (hook){.ring = place, .length = distance};
            nearest = distance;
        }
    }
    return best;
}

// He falls as usual. If that would take him past the rope's end, he goes to its end instead.
static pogo_vec2 swing(const pogo_hero *hero, const hook *rope, float steering, float dt) {
    pogo_vec2 velocity = pogo_body_velocity(&hero->body);
    velocity.x += steering * KICK * dt;
    velocity.y += GRAVITY * dt;

    const pogo_vec2 from_ring = pogo_vec2_subtract(middle_of(hero), rope->ring);
    const pogo_vec2 next = pogo_vec2_add(from_ring, pogo_vec2_scale(velocity, dt));
    if (pogo_vec2_length(next) <= rope->length) {
        return velocity;
    }
    const pogo_vec2 end = pogo_vec2_scale(pogo_vec2_normalize(next), rope->length);
    return pogo_vec2_divide(pogo_vec2_subtract(end, from_ring), dt);
}

// The rules call this in each tick, just before the hero moves.
void use_hook(pogo_platformer_state *state, pogo_input *input, pogo_hero_modifiers *modifiers,
              const pogo_tick *tick) {
    hook *rope = pogo_platformer_data(tick->context, state);
    const pogo_hero *hero = &state->hero;
    if (!pogo_input_held(input, POGO_ACTION_FIRE) || pogo_hero_pose(hero) != POSE_SWINGING) {
        *rope = (hook){0};
    }
    if (pogo_input_held(input, POGO_ACTION_FIRE) && rope->length == 0) {
        *rope = throw_hook(hero, tick->context);
    }
    if (rope->length == 0) {
        return;
    }

    // A long rope is reeled in, which lifts him off the ground.
    const float distance = pogo_vec2_length(pogo_vec2_subtract(middle_of(hero), rope->ring));
    if (distance > SHORTEST_ROPE) {
        rope->length = distance - REEL_SPEED * tick->dt;
    }
    // With a pose of the game's own, he moves at this velocity. Walls still stop him.
    const float steering = (float)input->axes[POGO_AXIS_X] / POGO_AXIS_FULL;
    modifiers->pose = POSE_SWINGING;
    modifiers->velocity = swing(hero, rope, steering, tick->dt);
}
