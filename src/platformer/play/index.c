// Finds actors by place. The broad phase is filled only once enough has been asked to pay for it.
// It is kept in the state's scratch, so that a step needs no allocation and any number of states
// can step at once.
#include <string.h>

#include "physics/broadphase.h"
#include "platformer/play/actors.h"

enum {
    // Filling the broad phase costs about as much as looking at every actor this many times.
    FREE_SCANS = 6,
    SHORT_POOL = 32, // which is always scanned
};

// The scratch is this, a hitbox for each slot, and then the broad phase.
typedef struct scratch {
    int32_t scans; // since the actors last moved
    int16_t is_used;
    int16_t is_fresh;
} scratch;

_Static_assert(sizeof(scratch) % sizeof(int64_t) == 0 && sizeof(pogo_hitbox) % sizeof(int64_t) == 0,
               "the broad phase that follows them is aligned");

static scratch *scratch_of(const pogo_platformer *room, const pogo_platformer_state *state) {
    return pogo__part_at(state, room->game->layout.scratch);
}

size_t pogo__index_size(int32_t max_actors) {
    const size_t capacity = (size_t)max_actors;
    return sizeof(scratch) + capacity * sizeof(pogo_hitbox) + pogo__broadphase_size(capacity);
}

void pogo__index_outdate(const pogo_platformer *room, pogo_platformer_state *state) {
    scratch *index = scratch_of(room, state);
    *index = (scratch){.is_used = index->is_used};
}

void pogo__index_clear(const pogo_platformer *room, pogo_platformer_state *state) {
    scratch *index = scratch_of(room, state);
    if (index && index->is_used) {
        memset(index, 0, pogo__index_size(room->game->max_actors));
    } else if (index) {
        index->scans = 0;
    }
}

static pogo_hitbox hitbox_of(const pogo_platformer *room, const pogo_actor *actor) {
    if (!pogo__is_alive(actor)) {
        return (pogo_hitbox){0};
    }
    const pogo_box hurt_box = pogo__box_on(actor, room->game->kind_rules[actor->kind].hurt_box);
    return (pogo_hitbox){
        .box = box_union(actor->body.box, hurt_box),
        .layers = ACTOR_LAYER_ANY | (actor->health > 0 ? pogo__team_layer(actor->team) : 0) |
                  (pogo__actor_kind(room, actor)->shape ? ACTOR_LAYER_SOLID : 0),
    };
}

static const pogo_broadphase *fresh_index(const pogo_platformer *room,
                                          pogo_platformer_state *state) {
    const size_t capacity = (size_t)room->game->max_actors;
    scratch *index = scratch_of(room, state);
    pogo_hitbox *hitboxes = (pogo_hitbox *)(index + 1);
    pogo_broadphase *broadphase = pogo__broadphase_place(hitboxes + capacity, capacity);
    if (!index->is_fresh) {
        const pogo__pool pool = pogo__pool_of(room, state);
        for (int32_t slot = 0; slot < pool.extras->actor_end; slot++) {
            hitboxes[slot] = hitbox_of(room, pogo__slot(pool, slot));
        }
        pogo_broadphase_fill(broadphase, hitboxes, (size_t)pool.extras->actor_end, NULL);
        index->is_used = true;
        index->is_fresh = true;
    }
    return broadphase;
}

// So that a replay does not depend on how the broad phase is made.
static void sort_slots(uint32_t *slots, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const uint32_t slot = slots[i];
        size_t at = i;
        for (; at > 0 && slots[at - 1] > slot; at--) {
            slots[at] = slots[at - 1];
        }
        slots[at] = slot;
    }
}

// As pogo_broadphase_find.
static size_t scan(pogo__actor_walk *walk, const pogo_platformer *room, pogo_box box,
                   uint32_t layers) {
    const pogo_box reach = box_grow(box, room->game->actor_overhang);
    const pogo__pool pool = walk->pool;
    const int32_t end = pool.extras->actor_end;
    size_t count = 0;
    for (int32_t slot = 0; slot < end && count <= FEW_ACTORS; slot++) {
        const pogo_actor *actor = pogo__slot(pool, slot);
        if (!pogo__boxes_meet(actor->body.box, reach)) {
            continue;
        }
        const pogo_hitbox hitbox = hitbox_of(room, actor);
        if (hitbox.layers & layers && pogo_box_overlaps(hitbox.box, box) && count++ < FEW_ACTORS) {
            walk->slots[count - 1] = (uint32_t)slot;
        }
    }
    return count;
}

static size_t list_near(pogo__actor_walk *walk, const pogo_platformer *room,
                        pogo_platformer_state *state, pogo_box box, uint32_t layers) {
    if (walk->pool.extras->actor_end <= SHORT_POOL ||
        scratch_of(room, state)->scans++ < FREE_SCANS) {
        return scan(walk, room, box, layers);
    }
    const size_t count =
        pogo_broadphase_find(fresh_index(room, state), box, layers, walk->slots, FEW_ACTORS);
    sort_slots(walk->slots, count > FEW_ACTORS ? 0 : count);
    return count;
}

void pogo__actors_near(pogo__actor_walk *walk, const pogo_platformer *room,
                       pogo_platformer_state *state, pogo_box box, uint32_t layers) {
    walk->pool = pogo__pool_of(room, state);
    const size_t count = walk->pool.slots ? list_near(walk, room, state, box, layers) : 0;
    walk->is_of_all = count > FEW_ACTORS;
    walk->count = walk->is_of_all ? walk->pool.extras->actor_end : (int32_t)count;
    walk->next = 0;
}

pogo_actor *pogo__actor_walk_next(pogo__actor_walk *walk) {
    while (walk->next < walk->count) {
        const int32_t at = walk->next++;
        pogo_actor *actor = pogo__slot(walk->pool, walk->is_of_all ? at : (int32_t)walk->slots[at]);
        if (pogo__is_alive(actor)) {
            return actor;
        }
    }
    return NULL;
}

size_t pogo_actor_find(pogo_platformer_state *state, pogo_box box, pogo_actor **found,
                       size_t capacity, const pogo_tick *tick) {
    pogo__actor_walk walk;
    pogo__actors_near(&walk, tick->context, state, box, ACTOR_LAYER_ANY);
    size_t count = 0;
    for (pogo_actor *actor; (actor = pogo__actor_walk_next(&walk));) {
        if (!pogo_box_overlaps(actor->body.box, box)) {
            continue;
        }
        if (count < capacity) {
            found[count] = actor;
        }
        count++;
    }
    return count;
}
