// The crab does one move at a time, and warns of each attack. Its shell turns the sword, except
// while it is dazed from running into a wall.
//
//     SLEEP -> ROAR -> SCRABBLE -> CHARGE -> DAZED -> CROUCH -> LEAP -> RECOVER -> SCRABBLE ...
//
// At half health it is angry: it charges faster, and leaps twice. Lengths are in tiles and times in
// seconds. These functions change nothing but the state, so Pogo can replay and check them.
#include "crab.h"

#include "rules.h"

#include <math.h>

#define WAKING_DISTANCE 11.0f
#define CHARGE_SPEED 9.0f
#define ANGRY_CHARGE_SPEED 12.0f
#define GRAVITY 40.0f
#define LEAP_TIME 1.0f
#define WAVE_SPEED 7.0f

typedef enum crab_move {
    SLEEP,
    ROAR,
    SCRABBLE, // runs on the spot: a charge is coming
    CHARGE,
    DAZED,
    CROUCH, // raises its claws: a leap is coming
    LEAP,
    RECOVER,
} crab_move;

static const struct {
    pogo_pose pose; // chooses the clip, such as crab_crouch
    float time;     // how long it lasts; 0 if something else ends it
} MOVES[] = {
    [SLEEP] = {POGO_POSE_IDLE, 0},      [ROAR] = {POGO_POSE_CROUCH, 1.2f},
    [SCRABBLE] = {POGO_POSE_RUN, 0.8f}, [CHARGE] = {POGO_POSE_RUN, 0},
    [DAZED] = {POGO_POSE_HURT, 1.8f},   [CROUCH] = {POGO_POSE_CROUCH, 0.7f},
    [LEAP] = {POGO_POSE_RISE, 0},       [RECOVER] = {POGO_POSE_IDLE, 0.7f},
};

// What a crab remembers. Pogo keeps it in the state, beside the actor; it starts as all zero.
typedef struct crab_mind {
    int32_t move;       // a crab_move
    int32_t ticks_left; // of a move that has a time
    int32_t leaps;      // since the last charge
} crab_mind;

static bool is_angry(const pogo_actor *crab) {
    return crab->health <= CRAB_HEALTH / 2;
}

// How far Pip is to its right.
static float way_to_hero(const pogo_platformer_state *state, const pogo_actor *crab) {
    return pogo_body_feet(&state->hero.body).x - pogo_body_feet(&crab->body).x;
}

static void face_hero(const pogo_platformer_state *state, pogo_actor *crab) {
    crab->facing = way_to_hero(state, crab) < 0 ? -1 : 1;
}

static bool meets_wall(const pogo_actor *actor) {
    return actor->body.contacts & (actor->facing < 0 ? POGO_CONTACT_LEFT : POGO_CONTACT_RIGHT);
}

static void run(pogo_actor *actor, float speed) {
    actor->body.velocity_x = actor->facing * pogo_fixed_from_tiles(speed * POGO_TICK_SECONDS);
}

static void report(int32_t event, const pogo_actor *crab, const pogo_tick *tick) {
    pogo_tick_emit(tick, (pogo_event){.kind = event, .position = pogo_body_feet(&crab->body)});
}

static void begin(pogo_actor *crab, crab_move move) {
    crab_mind *mind = pogo_actor_data(crab);
    mind->move = (int32_t)move;
    mind->ticks_left = (int32_t)(MOVES[move].time * POGO_TICK_RATE);
    crab->pose = (uint8_t)MOVES[move].pose;
    crab->damage = move == DAZED ? 0 : 1;
    crab->body.velocity_x = 0;
}

// It comes down where Pip is now.
static void leap(const pogo_platformer_state *state, pogo_actor *crab) {
    begin(crab, LEAP);
    const pogo_vec2 velocity = {way_to_hero(state, crab) / LEAP_TIME, -GRAVITY * LEAP_TIME / 2};
    pogo_body_set_velocity(&crab->body, velocity);
}

static void send_wave(pogo_platformer_state *state, const pogo_actor *crab, int8_t facing,
                      const pogo_tick *tick) {
    pogo_actor *wave = pogo_actor_spawn(state, "wave", pogo_body_feet(&crab->body), tick);
    if (wave) {
        wave->facing = facing;
    }
}

static void land(pogo_platformer_state *state, pogo_actor *crab, const pogo_tick *tick) {
    crab_mind *mind = pogo_actor_data(crab);
    report(EVENT_CRAB_SLAMMED, crab, tick);
    send_wave(state, crab, -1, tick);
    send_wave(state, crab, 1, tick);
    mind->leaps++;
    begin(crab, is_angry(crab) && mind->leaps < 2 ? CROUCH : RECOVER);
}

// Called in every tick. It only chooses a velocity: Pogo moves the body.
static void step_crab(pogo_platformer_state *state, pogo_actor *crab, const pogo_tick *tick) {
    crab_mind *mind = pogo_actor_data(crab);
    if (mind->ticks_left > 0) {
        mind->ticks_left--;
    }
    const bool is_time_up = mind->ticks_left == 0;

    switch ((crab_move)mind->move) {
    case SLEEP:
        face_hero(state, crab);
        if (fabsf(way_to_hero(state, crab)) < WAKING_DISTANCE) {
            report(EVENT_CRAB_ROARED, crab, tick);
            begin(crab, ROAR);
        }
        break;
    case ROAR:
    case RECOVER:
        face_hero(state, crab);
        if (is_time_up) {
            begin(crab, SCRABBLE);
        }
        break;
    case SCRABBLE:
        if (is_time_up) {
            begin(crab, CHARGE);
        }
        break;
    case CHARGE:
        run(crab, is_angry(crab) ? ANGRY_CHARGE_SPEED : CHARGE_SPEED);
        if (meets_wall(crab)) {
            report(EVENT_CRAB_SLAMMED, crab, tick);
            mind->leaps = 0;
            begin(crab, DAZED);
        }
        break;
    case DAZED:
        if (is_time_up) {
            begin(crab, CROUCH);
            crab->damage = 0; // Pip may be standing in it: he has until the leap to get clear
        }
        break;
    case CROUCH:
        face_hero(state, crab);
        if (is_time_up) {
            leap(state, crab);
        }
        break;
    case LEAP:
        if (crab->body.contacts & POGO_CONTACT_GROUND) {
            land(state, crab, tick);
        }
        break;
    }
}

// Returns whether the blow gets through.
static bool hurt_crab(pogo_platformer_state *state, pogo_actor *crab, pogo_blow *blow,
                      const pogo_tick *tick) {
    (void)state;
    const crab_mind *mind = pogo_actor_data(crab);
    if (mind->move != DAZED) {
        report(EVENT_SHELL_RANG, crab, tick);
        return false;
    }
    blow->stun = 0; // it is too heavy to be knocked back
    return true;
}

// It is a switch, as rules.c says. Turning it on opens the way to the flame.
static void defeat_crab(pogo_platformer_state *state, pogo_actor *crab, const pogo_tick *tick) {
    pogo_thing_set_value(pogo_actor_origin(tick->context, crab), state, 1);
    pogo_actor_spawn(state, "crab defeated", pogo_body_feet(&crab->body), tick);
    report(EVENT_CRAB_ROARED, crab, tick);
}

const pogo_actor_kind CRAB = {
    .size = {2.75f, 1.75f},
    .hit_box = {-1.125f, -1.375f, 2.25f, 1.375f}, // smaller than it looks, which feels fair
    .data_size = sizeof(crab_mind),
    .spawns = 4,
    .gravity = GRAVITY,
    .health = CRAB_HEALTH,
    .damage = 1,
    .step = step_crab,
    .hurt = hurt_crab,
    .defeat = defeat_crab,
};

const pogo_actor_kind SHELL = {.size = {2.75f, 1.75f}, .gravity = GRAVITY};

static void step_wave(pogo_platformer_state *state, pogo_actor *wave, const pogo_tick *tick) {
    (void)state;
    (void)tick;
    run(wave, WAVE_SPEED);
    wave->is_removed = meets_wall(wave);
}

const pogo_actor_kind WAVE = {.size = {0.625f, 0.625f}, .damage = 1, .step = step_wave};

const pogo_actor *crab_in_fight(const pogo_platformer *rules, const pogo_platformer_state *state) {
    const pogo_actor *actor = pogo_actor_next(rules, state, NULL);
    while (actor && actor->kind != KIND_CRAB) {
        actor = pogo_actor_next(rules, state, actor);
    }
    if (!actor) {
        return NULL;
    }
    const crab_mind *mind = pogo_actor_data(actor);
    return mind->move == SLEEP ? NULL : actor;
}
