// Steps the actors and moves their bodies, through the same physics as the hero's.
#include "platformer/play/actors.h"

enum {
    FASTEST_FALL = POGO_FIXED_ONE / 2,
    // How far another solid may have come in this tick, and still be met.
    SOLID_TRAVEL = POGO_FIXED_ONE,
    // An actor this far outside its room is lost.
    STRAY_DISTANCE = 32 * POGO_FIXED_ONE,
    TALLEST_STACK = 16, // any lower in a stack of solid actors may move after those above it
    HAS_MOVED = 0,      // which of an actor's reserved bytes says so, while the solid ones move
};

static void step_actor(pogo_platformer_state *state, pogo_actor *actor, const pogo_actor_kind *kind,
                       const pogo_tick *tick) {
    if (actor->grace_ticks > 0) {
        actor->grace_ticks--;
    }
    if (actor->stun_ticks > 0) {
        if (--actor->stun_ticks == 0) {
            actor->body.velocity_x = 0;
            actor->body.velocity_y = kind->gravity != 0 ? actor->body.velocity_y : 0;
        }
    } else if (kind->step && actor->id.generation != pogo__spawned_generation(state)) {
        kind->step(state, actor, tick);
    }
}

bool pogo__actors_step(pogo_platformer_state *state, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    const pogo__pool pool = pogo__pool_of(room, state);
    uint32_t shapes = 0;
    for (int32_t slot = 0; slot < pool.extras->actor_end; slot++) {
        pogo_actor *actor = pogo__slot(pool, slot);
        if (pogo__is_alive(actor)) {
            const pogo_actor_kind *kind = pogo__actor_kind(room, actor);
            shapes |= kind->shape;
            step_actor(state, actor, kind, tick);
        }
    }
    return shapes != 0;
}

static pogo_box reach_of(const pogo_body *body) {
    const pogo_fixed speed = fixed_max(fixed_abs(body->velocity_x), fixed_abs(body->velocity_y));
    return box_grow(body->box, SOLID_TRAVEL + fixed_min(speed, MAX_SPEED));
}

// What a solid actor carries does not block it, or a stack on a lift would crush itself.
static size_t gather_other_actors(const pogo_platformer *room, pogo_platformer_state *state,
                                  const pogo_actor *actor, pogo_solid *solids, size_t capacity) {
    const bool is_solid = pogo__actor_kind(room, actor)->shape != 0;
    pogo__actor_walk walk;
    pogo__actors_near(&walk, room, state, reach_of(&actor->body), ACTOR_LAYER_SOLID);
    size_t count = 0;
    for (const pogo_actor *other; count < capacity && (other = pogo__actor_walk_next(&walk));) {
        pogo_solid solid = pogo__actor_solid(room, other);
        const bool is_carried = is_solid && solid.box.bottom <= actor->body.box.top;
        if (other == actor || is_carried || solid.flags == 0 ||
            !pogo_box_overlaps(solid.box, reach_of(&actor->body))) {
            continue;
        }
        if (is_solid && !other->reserved[HAS_MOVED]) {
            solid.moved_x = 0;
            solid.moved_y = 0;
        }
        solids[count++] = solid;
    }
    return count;
}

// The speed across that a conveyor or the wind lends it for one move.
static pogo_fixed lent_speed(const pogo_platformer *room, const pogo_platformer_state *state,
                             pogo__thing_list near, const pogo_body *body) {
    pogo_hero_modifiers modifiers = {0};
    pogo__gather_modifiers(room, state, near, body, &modifiers);
    return body->contacts & POGO_CONTACT_GROUND ? pogo__fixed_from_speed(modifiers.conveyor)
                                                : pogo__fixed_from_speed(modifiers.wind.x);
}

static void move_among_obstacles(const pogo_platformer *room, pogo_platformer_state *state,
                                 pogo_actor *actor, uint32_t flags, bool has_solids) {
    pogo_body *body = &actor->body;
    pogo_solid solids[MAX_SOLIDS_IN_REACH];
    size_t count = 0;
    pogo_fixed lent = 0;
    if (room->has_obstacles) {
        const pogo__thing_list near = pogo__nearby_find_box(&room->obstacles, reach_of(body));
        count = pogo__gather_solids(room, state, near, reach_of(body), solids, COUNT_OF(solids));
        lent =
            room->has_areas && !(flags & POGO_MOVE_FLY) ? lent_speed(room, state, near, body) : 0;
    }
    if (has_solids) {
        count += gather_other_actors(room, state, actor, solids + count, COUNT_OF(solids) - count);
    }
    body->velocity_x += lent;
    pogo_body_move(body, &(pogo_world){room->grid, solids, count}, flags);
    if (!(body->contacts & (POGO_CONTACT_LEFT | POGO_CONTACT_RIGHT))) {
        body->velocity_x -= lent;
    }
}

static void move_actor(const pogo_platformer *room, pogo_platformer_state *state, pogo_actor *actor,
                       bool has_solids) {
    pogo_body *body = &actor->body;
    const pogo_box before = body->box;
    const pogo_fixed gravity = room->game->kind_rules[actor->kind].gravity;
    const uint32_t flags = gravity == 0 ? POGO_MOVE_FLY | POGO_MOVE_DROP : 0;
    body->velocity_x = fixed_clamp(body->velocity_x, -MAX_SPEED, MAX_SPEED);
    body->velocity_y = fixed_clamp(body->velocity_y, -MAX_SPEED, MAX_SPEED);
    body->velocity_y =
        fixed_min(body->velocity_y + gravity, fixed_max(body->velocity_y, FASTEST_FALL));
    if (pogo__actor_kind(room, actor)->passes_walls) {
        pogo_body_move(body, &(pogo_world){0}, flags);
    } else if (has_solids || room->has_obstacles) {
        move_among_obstacles(room, state, actor, flags, has_solids);
    } else {
        pogo_body_move(body, &(pogo_world){.grid = room->grid}, flags);
    }
    actor->moved_x = body->box.left - before.left;
    actor->moved_y = body->box.top - before.top;
    if (body->box.top >= room->bottom ||
        !pogo_box_overlaps(box_grow(room->box, STRAY_DISTANCE), body->box)) {
        actor->is_removed = true;
    }
}

// The solid actor that `actor` stands on, if that has yet to move.
static pogo_actor *unmoved_support(const pogo_platformer *room, pogo_platformer_state *state,
                                   const pogo_actor *actor) {
    const pogo_box box = actor->body.box;
    const pogo_box below = {box.left, box.bottom, box.right, box.bottom + 1};
    pogo__actor_walk walk;
    pogo__actors_near(&walk, room, state, below, ACTOR_LAYER_SOLID);
    for (pogo_actor *other; (other = pogo__actor_walk_next(&walk));) {
        if (other != actor && !other->reserved[HAS_MOVED] && pogo__actor_kind(room, other)->shape &&
            pogo_box_overlaps(other->body.box, below)) {
            return other;
        }
    }
    return NULL;
}

// To be carried, it must move after what it stands on.
static void move_from_the_bottom(const pogo_platformer *room, pogo_platformer_state *state,
                                 pogo_actor *actor, int32_t depth) {
    actor->reserved[HAS_MOVED] = true;
    actor->moved_x = 0;
    actor->moved_y = 0;
    for (pogo_actor *support;
         depth < TALLEST_STACK && (support = unmoved_support(room, state, actor));) {
        move_from_the_bottom(room, state, support, depth + 1);
    }
    move_actor(room, state, actor, true);
}

void pogo__actors_move_solid(const pogo_platformer *room, pogo_platformer_state *state) {
    const pogo__pool pool = pogo__pool_of(room, state);
    pogo__index_outdate(room, state);
    for (int32_t slot = 0; slot < pool.extras->actor_end; slot++) {
        pogo_actor *actor = pogo__slot(pool, slot);
        if (pogo__is_alive(actor) && pogo__actor_kind(room, actor)->shape &&
            !actor->reserved[HAS_MOVED]) {
            move_from_the_bottom(room, state, actor, 0);
        }
    }
    for (int32_t slot = 0; slot < pool.extras->actor_end; slot++) {
        pogo__slot(pool, slot)->reserved[HAS_MOVED] = false;
    }
    pogo__index_outdate(room, state);
}

void pogo__actors_move_others(const pogo_platformer *room, pogo_platformer_state *state,
                              bool has_solids) {
    const pogo__pool pool = pogo__pool_of(room, state);
    for (int32_t slot = 0; slot < pool.extras->actor_end; slot++) {
        pogo_actor *actor = pogo__slot(pool, slot);
        if (pogo__is_alive(actor) && !pogo__actor_kind(room, actor)->shape) {
            move_actor(room, state, actor, has_solids);
        }
    }
    pogo__index_outdate(room, state);
}

size_t pogo__gather_solid_actors(const pogo_platformer *room, const pogo_platformer_state *state,
                                 pogo_box reach, pogo_solid *solids, size_t capacity) {
    size_t count = 0;
    for (const pogo_actor *actor = NULL;
         count < capacity && (actor = pogo_actor_next(room, state, actor));) {
        solids[count] = pogo__actor_solid(room, actor);
        count += solids[count].flags != 0 && pogo_box_overlaps(solids[count].box, reach);
    }
    return count;
}
