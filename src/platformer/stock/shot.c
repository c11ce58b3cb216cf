// A shot, the hero's or an enemy's. Its data is the ticks that it has left.
#include "platformer/stock/stock.h"

#define USUAL_RANGE 12.0f
#define LONGEST_FLIGHT 60.0f // seconds

static void fly(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    (void)state;
    (void)tick;
    int32_t *ticks_left = pogo_actor_data(actor);
    actor->is_removed = --*ticks_left <= 0 || actor->body.contacts != 0;
}

static void spend(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    (void)state;
    (void)tick;
    actor->is_removed = true;
}

static const pogo_actor_kind shot_actor = {
    .size = {0.375f, 0.375f},
    .data_size = sizeof(int32_t),
    .step = fly,
    .hit = spend,
};

const pogo_thing_kind pogo__shot = {.name = "shot", .actor = &shot_actor};

pogo_actor *pogo_actor_shoot(pogo_platformer_state *state, const pogo_shot *shot,
                             const pogo_tick *tick) {
    pogo_actor *actor = pogo_actor_spawn(state, "shot", shot->from, tick);
    if (!actor) {
        return NULL;
    }
    pogo_body *body = &actor->body;
    body->box = pogo_box_move(body->box, 0, (body->box.bottom - body->box.top) / 2);
    pogo_body_set_velocity(body, shot->velocity);
    actor->facing = shot->velocity.x < 0 ? -1 : 1;
    actor->team = (uint8_t)shot->team;
    actor->damage = (int16_t)pogo_clamp((float)shot->damage, 1, INT16_MAX);
    const float range = shot->range > 0 ? shot->range : USUAL_RANGE;
    const float speed = pogo_vec2_length(shot->velocity);
    int32_t *ticks_left = pogo_actor_data(actor);
    if (pogo_platformer_describe(tick->context)->kinds[actor->kind].actor->data_size >=
        sizeof *ticks_left) {
        *ticks_left = stock_ticks(speed * LONGEST_FLIGHT > range ? range / speed : LONGEST_FLIGHT);
    }
    pogo_tick_emit(tick, (pogo_event){POGO_PLATFORMER_FIRED, -1, shot->from, 0});
    return actor;
}
