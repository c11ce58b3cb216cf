// Adding actors to the pool, finding them by id, and freeing their slots.
#include <string.h>

#include "platformer/play/actors.h"

_Static_assert(sizeof(pogo_actor) == 16 * sizeof(int32_t), "an actor has no padding");

static int16_t as_points(int32_t points) {
    return (int16_t)fixed_clamp(points, 0, INT16_MAX);
}

// NULL if the pool is full.
static pogo_actor *take_slot(const pogo_platformer *room, pogo_platformer_state *state,
                             uint32_t generation) {
    const pogo__pool pool = pogo__pool_of(room, state);
    if (!pool.slots) {
        return NULL;
    }
    int32_t slot = pool.extras->first_free;
    while (slot < pool.extras->actor_end && pogo__slot(pool, slot)->id.generation != 0) {
        slot++;
    }
    pool.extras->first_free = slot;
    if (slot == room->game->max_actors) {
        return NULL;
    }
    pool.extras->actor_end = fixed_max(pool.extras->actor_end, slot + 1);
    pogo_actor *actor = pogo__slot(pool, slot);
    actor->id = (pogo_actor_id){(uint32_t)slot, generation};
    return actor;
}

static pogo_actor *add_actor(pogo_platformer_state *state, const pogo_thing *origin, pogo_vec2 feet,
                             const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const pogo_actor_kind *kind = room->kinds[origin->kind].actor;
    const bool is_placed = origin->index >= 0;
    pogo_actor *actor = take_slot(room, state, pogo__spawned_generation(state) + is_placed);
    if (!actor) {
        pogo_tick_emit(tick,
                       (pogo_event){POGO_PLATFORMER_SPAWN_FAILED, -1, feet, (float)origin->kind});
        return NULL;
    }
    actor->kind = origin->kind;
    actor->thing = origin->index;
    actor->body = pogo_body_make(feet, pogo__actor_size(kind, origin->area));
    actor->health = as_points(kind->health);
    actor->damage = as_points(kind->damage);
    actor->facing = 1;
    actor->team = (uint8_t)kind->team;
    if (kind->init) {
        kind->init(state, actor, tick);
    }
    return actor;
}

pogo_vec2 pogo__actor_size(const pogo_actor_kind *kind, pogo_rect area) {
    if (kind->size.x > 0 && kind->size.y > 0) {
        return kind->size;
    }
    return pogo_rect_is_empty(area) ? (pogo_vec2){1, 1} : (pogo_vec2){area.width, area.height};
}

pogo_actor *pogo_actor_spawn(pogo_platformer_state *state, const char *kind, pogo_vec2 feet,
                             const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const int32_t index = pogo__find_kind(room, kind);
    if (index < 0 || !room->kinds[index].actor) {
        pogo_tick_emit(tick, (pogo_event){POGO_PLATFORMER_SPAWN_FAILED, -1, feet, -1});
        return NULL;
    }
    return add_actor(state, &room->game->kind_rules[index].stand_in, feet, tick);
}

void pogo__actors_place(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const pogo__pool pool = pogo__pool_of(room, state);
    if (!pool.slots) {
        return;
    }
    memset(pool.slots, 0, (size_t)pool.extras->actor_end * pool.stride);
    pool.extras->actor_end = 0;
    pool.extras->first_free = 0;
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo_thing *thing = &room->info.things[i];
        const pogo_thing_kind *kind = pogo__kind_of(room, thing);
        if (kind && kind->actor && !pogo__is_gone(state, thing)) {
            add_actor(state, thing, pogo__feet_in(thing->area), tick);
        }
    }
}

void pogo__actors_sweep(const pogo_platformer *room, pogo_platformer_state *state) {
    const pogo__pool pool = pogo__pool_of(room, state);
    int32_t end = 0;
    int32_t first_free = pool.extras->actor_end;
    for (int32_t slot = 0; slot < pool.extras->actor_end; slot++) {
        pogo_actor *actor = pogo__slot(pool, slot);
        if (actor->is_removed) {
            memset(actor, 0, pool.stride);
        }
        if (actor->id.generation != 0) {
            end = slot + 1;
        } else {
            first_free = fixed_min(first_free, slot);
        }
    }
    pool.extras->actor_end = end;
    pool.extras->first_free = first_free;
}

pogo_actor *pogo_actor_next(const pogo_platformer *platformer, const pogo_platformer_state *state,
                            const pogo_actor *previous) {
    const pogo__pool pool = pogo__pool_of(platformer, state);
    const int32_t end = pool.slots ? pool.extras->actor_end : 0;
    for (int32_t slot = previous ? (int32_t)previous->id.slot + 1 : 0; slot < end; slot++) {
        if (pogo__is_alive(pogo__slot(pool, slot))) {
            return pogo__slot(pool, slot);
        }
    }
    return NULL;
}

pogo_actor *pogo_actor_get(const pogo_platformer *platformer, const pogo_platformer_state *state,
                           pogo_actor_id id) {
    if (id.slot >= (uint32_t)platformer->game->max_actors) {
        return NULL;
    }
    pogo_actor *actor = pogo__slot(pogo__pool_of(platformer, state), (int32_t)id.slot);
    return pogo__is_alive(actor) && actor->id.generation == id.generation ? actor : NULL;
}

const pogo_thing *pogo_actor_origin(const pogo_platformer *room, const pogo_actor *actor) {
    return actor->thing >= 0 ? &room->info.things[actor->thing]
                             : &room->game->kind_rules[actor->kind].stand_in;
}
