// Enemies with a will of their own: they chase, hop and shoot, once the hero is within range.
#include <math.h>

#include "platformer/stock/stock.h"

#define GRAVITY 50.0f
#define NEAR_ENOUGH 0.25f // a chaser that is this close to being under the hero does not turn

enum {
    FASTEST = 60,    // tiles a second
    FURTHEST = 1000, // tiles
    LONGEST = 60,    // seconds
    SHOTS_IN_FLIGHT = 4,
};

// Every enemy's numbers begin with these.
enum {
    HEALTH,
    DAMAGE,
    RANGE,
    SPEED,
    INTERVAL,
    HEIGHT,
};

static const float *numbers_of(const pogo_actor *actor, const pogo_tick *tick) {
    return pogo_actor_origin(tick->context, actor)->numbers;
}

static void init(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    (void)state;
    const float *numbers = numbers_of(actor, tick);
    actor->health = (int16_t)numbers[HEALTH];
    actor->damage = (int16_t)numbers[DAMAGE];
    actor->facing = -1;
}

// The way from its middle to the hero's. Returns whether he is alive and within `range`.
static bool sees_hero(const pogo_platformer_state *state, const pogo_actor *actor, float range,
                      pogo_vec2 *way) {
    const pogo_box hero = state->hero.body.box;
    const pogo_box own = actor->body.box;
    way->x = pogo_fixed_to_tiles((hero.left - own.left) / 2 + (hero.right - own.right) / 2);
    way->y = pogo_fixed_to_tiles((hero.top - own.top) / 2 + (hero.bottom - own.bottom) / 2);
    return state->phase == POGO_PLATFORMER_PLAYING &&
           way->x * way->x + way->y * way->y <= range * range;
}

static void turn_to(pogo_actor *actor, pogo_vec2 way) {
    if (fabsf(way.x) > NEAR_ENOUGH) {
        actor->facing = way.x < 0 ? -1 : 1;
    }
}

static pogo_fixed a_tick(float speed) {
    return (pogo_fixed)(speed * (POGO_FIXED_ONE * POGO_TICK_SECONDS));
}

static void chase(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    const float *numbers = numbers_of(actor, tick);
    pogo_vec2 way;
    const bool runs = sees_hero(state, actor, numbers[RANGE], &way) && fabsf(way.x) > NEAR_ENOUGH;
    if (runs) {
        turn_to(actor, way);
    }
    actor->body.velocity_x = runs ? actor->facing * a_tick(numbers[SPEED]) : 0;
    actor->pose = runs ? POGO_POSE_RUN : POGO_POSE_IDLE;
}

static void fly(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    const float *numbers = numbers_of(actor, tick);
    pogo_vec2 way;
    const bool sees = sees_hero(state, actor, numbers[RANGE], &way);
    if (sees) {
        turn_to(actor, way);
    }
    pogo_body_set_velocity(&actor->body,
                           pogo_vec2_scale(pogo_vec2_normalize(way), sees ? numbers[SPEED] : 0));
    actor->pose = sees ? POGO_POSE_RUN : POGO_POSE_IDLE;
}

// Counts the ticks for which it has seen the hero, and returns true after each interval of them.
static bool is_due(const pogo_platformer_state *state, pogo_actor *actor, const float *numbers,
                   pogo_vec2 *way) {
    int32_t *waited = pogo_actor_data(actor);
    if (!sees_hero(state, actor, numbers[RANGE], way)) {
        *waited = 0;
        return false;
    }
    turn_to(actor, *way);
    *waited = (*waited + 1) % stock_ticks(numbers[INTERVAL]);
    return *waited == 0;
}

static void hop(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    const float *numbers = numbers_of(actor, tick);
    pogo_body *body = &actor->body;
    pogo_vec2 way;
    if (!(body->contacts & POGO_CONTACT_GROUND)) {
        // It keeps pressing on, so as to get over the wall that it hopped at.
        body->velocity_x =
            actor->pose == POGO_POSE_IDLE ? 0 : actor->facing * a_tick(numbers[SPEED]);
        actor->pose =
            actor->pose == POGO_POSE_RISE && body->velocity_y >= 0 ? POGO_POSE_FALL : actor->pose;
    } else if (is_due(state, actor, numbers, &way)) {
        body->velocity_y = -a_tick(sqrtf(2 * GRAVITY * numbers[HEIGHT]));
        actor->pose = POGO_POSE_RISE;
    } else {
        body->velocity_x = 0;
        actor->pose = POGO_POSE_IDLE;
    }
}

// It shoots level, so that a shot can be jumped. It crouches for a moment first, as a warning.
static void shoot(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    const float *numbers = numbers_of(actor, tick);
    const int32_t *waited = pogo_actor_data(actor);
    const int32_t warning_ticks = POGO_TICK_RATE / 3;
    pogo_vec2 way;
    if (is_due(state, actor, numbers, &way)) {
        const pogo_shot shot = {
            .from = pogo_rect_center(pogo_box_to_rect(actor->body.box)),
            .velocity = {numbers[SPEED] * (float)actor->facing, 0},
            .range = numbers[RANGE],
            .team = (pogo_team)actor->team,
            .damage = actor->damage,
        };
        pogo_actor_shoot(state, &shot, tick);
    }
    const bool is_about_to =
        *waited > 0 && *waited >= stock_ticks(numbers[INTERVAL]) - warning_ticks;
    actor->pose = is_about_to ? POGO_POSE_CROUCH : POGO_POSE_IDLE;
}

static const pogo_kind_number chaser_numbers[] = {
    [HEALTH] = {.name = "health", .fallback = 1, .most = INT16_MAX},
    [DAMAGE] = {.name = "damage", .fallback = 1, .most = INT16_MAX},
    [RANGE] = {.name = "range", .fallback = 8, .most = FURTHEST},
    [SPEED] = {.name = "speed", .fallback = 3, .most = FASTEST, .is_speed = true},
};

static const pogo_kind_number hopper_numbers[] = {
    [HEALTH] = {.name = "health", .fallback = 1, .most = INT16_MAX},
    [DAMAGE] = {.name = "damage", .fallback = 1, .most = INT16_MAX},
    [RANGE] = {.name = "range", .fallback = 8, .most = FURTHEST},
    [SPEED] = {.name = "speed", .fallback = 4, .most = FASTEST, .is_speed = true},
    [INTERVAL] = {.name = "interval", .fallback = 1, .least = 0.1f, .most = LONGEST},
    [HEIGHT] = {.name = "height", .fallback = 2.5f, .most = FURTHEST},
};

static const pogo_kind_number shooter_numbers[] = {
    [HEALTH] = {.name = "health", .fallback = 1, .most = INT16_MAX},
    [DAMAGE] = {.name = "damage", .fallback = 1, .most = INT16_MAX},
    [RANGE] = {.name = "range", .fallback = 10, .most = FURTHEST},
    [SPEED] = {.name = "speed", .fallback = 7, .least = 0.5f, .most = FASTEST, .is_speed = true},
    [INTERVAL] = {.name = "interval", .fallback = 2, .least = 0.1f, .most = LONGEST},
};

// Each is a little smaller than it looks, which feels fair.
static const pogo_actor_kind chaser = {
    .size = {0.75f, 0.75f},
    .gravity = GRAVITY,
    .is_stompable = true,
    .init = init,
    .step = chase,
};

static const pogo_actor_kind flying_chaser = {
    .size = {0.75f, 0.625f},
    .is_stompable = true,
    .init = init,
    .step = fly,
};

static const pogo_actor_kind hopper = {
    .size = {0.75f, 0.75f},
    .data_size = sizeof(int32_t),
    .gravity = GRAVITY,
    .is_stompable = true,
    .init = init,
    .step = hop,
};

static const pogo_actor_kind shooter = {
    .size = {0.75f, 0.875f},
    .data_size = sizeof(int32_t),
    .spawns = SHOTS_IN_FLIGHT,
    .gravity = GRAVITY,
    .is_stompable = true,
    .init = init,
    .step = shoot,
};

const pogo_thing_kind pogo__chaser = {
    .name = "chaser, 追击者, 追击怪",
    .actor = &chaser,
    STOCK_NUMBERS(chaser_numbers),
};

const pogo_thing_kind pogo__flying_chaser = {
    .name = "flying chaser, 飞行追击者",
    .actor = &flying_chaser,
    STOCK_NUMBERS(chaser_numbers),
};

const pogo_thing_kind pogo__hopper = {
    .name = "hopper, 跳跳怪",
    .actor = &hopper,
    STOCK_NUMBERS(hopper_numbers),
};

const pogo_thing_kind pogo__shooter = {
    .name = "shooter, turret, 射手, 炮台, 砲台",
    .actor = &shooter,
    STOCK_NUMBERS(shooter_numbers),
};
