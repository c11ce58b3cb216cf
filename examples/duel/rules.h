// The rules of Duel: plain data and a pure step. Lengths are in tiles, and times in ticks.
#ifndef DUEL_RULES_H
#define DUEL_RULES_H

#include <pogo/pogo.h>

enum {
    FIGHTERS = 2,
    FULL_HEALTH = 8,
    ROUNDS_TO_WIN = 3,
    MAX_BULLETS = 32,
    MAX_GIFT_PLACES = 8,
    READY_TICKS = 70,
    FLASH_TICKS = 12,
};

// The context: what never changes in a match.
typedef struct arena {
    pogo_level *level;
    pogo_platformer *terrain; // only for the collision grid and controller that it makes
    pogo_world world;
    const pogo_controller *controller;
    pogo_vec2 starts[FIGHTERS];
    pogo_vec2 gift_places[MAX_GIFT_PLACES];
    int32_t gift_place_count;
} arena;

typedef struct fighter {
    pogo_hero hero;
    int32_t health;
    int32_t rounds_won;
    int32_t reload;      // until the next shot
    int32_t flash;       // since a hit, counting down; no other hit lands meanwhile
    int32_t spread_left; // shots of three bullets
    int32_t is_aiming_up;
} fighter;

typedef struct bullet {
    pogo_vec2 position;
    pogo_vec2 velocity; // a tick; zero for an unused bullet
    int32_t owner;
} bullet;

typedef enum gift_kind {
    GIFT_NONE,
    GIFT_HEART,
    GIFT_SPREAD,
} gift_kind;

typedef enum match_phase {
    PHASE_READY,
    PHASE_FIGHT,
    PHASE_KNOCKOUT,
    PHASE_OVER,
} match_phase;

// The state. Its bytes are hashed, so it has no padding: all but `random` is in units of 4 bytes.
typedef struct match {
    pogo_random random;
    fighter fighters[FIGHTERS];
    bullet bullets[MAX_BULLETS];
    pogo_vec2 gift_place;
    int32_t gift; // a gift_kind
    int32_t gift_wait;
    int32_t phase; // a match_phase
    int32_t phase_ticks;
    int32_t round;
    int32_t freeze; // everything stands still for a moment after a hit
} match;

// An event's index is the fighter that it concerns.
typedef enum duel_event {
    EVENT_BEGAN,
    EVENT_JUMPED,
    EVENT_LANDED,
    EVENT_DASHED,
    EVENT_FIRED,
    EVENT_SPARKED, // a bullet met a wall, or another bullet
    EVENT_HURT,
    EVENT_DESTROYED,
    EVENT_TOOK_GIFT,
    EVENT_COUNT,
} duel_event;

// Fills in an all-zero arena from roof.tmx. Free it even after a failure.
bool arena_load(arena *place, const pogo_files *files, pogo_error *error);
void arena_free(arena *place);

// The game. It counts as won if the first player wins, and the score is that player's lead.
pogo_sim duel_sim(const arena *place);

pogo_vec2 fighter_center(const fighter *who);

static inline bool bullet_is_flying(const bullet *shot) {
    return shot->velocity.x != 0 || shot->velocity.y != 0;
}

#endif
