// A hero as a solver's key.
#include "physics/controller/step.h"

#include <pogo/hash.h>

#include <limits.h>

static uint64_t pair(pogo_fixed high, pogo_fixed low) {
    return (uint64_t)(uint32_t)high << 32 | (uint32_t)low;
}

// Rounded to the nearest, so that standing still is in the middle of a class.
static uint64_t coarse_speeds(pogo_fixed x, pogo_fixed y, int32_t shift) {
    const pogo_fixed half = (1 << shift) / 2;
    return pair((x + half) >> shift, (y + half) >> shift);
}

// What changes the hero's choices. A window that only runs out counts as open or shut. A timer
// that must be waited out counts in full, or waiting would never reach a new key.
static uint64_t choices(const pogo_hero *hero) {
    const uint8_t switches =
        (uint8_t)(hero_is_grounded(hero) | (hero->pose == POGO_POSE_CLIMB) << 1 |
                  (hero->coyote_ticks > 0) << 2 | (hero->buffer_ticks > 0) << 3 |
                  (hero->kept_ticks > 0) << 4 | hero->jump_phase << 5);
    const uint8_t dash_direction = (uint8_t)(3 * (hero->dash_x + 1) + hero->dash_y + 1);
    return (uint64_t)switches | (uint64_t)dash_direction << 8 |
           (uint64_t)hero->air_jumps_used << 16 | (uint64_t)hero->dashes_used << 24 |
           (uint64_t)hero->dash_ticks << 32 | (uint64_t)hero->cooldown_ticks << 40 |
           (uint64_t)hero->locked_ticks << 48;
}

// Swimming, hanging, being hurt and the like, and a box that may not be the controller's.
static uint64_t add_rare_state(uint64_t key, const pogo_hero *hero) {
    const pogo_box box = hero->body.box;
    const pogo_fixed ledge_side = hero_is_on_ledge(hero) ? hero->facing : 0;
    const pogo_fixed pose = hero->pose >= POGO_POSE_HANG ? hero->pose : 0;
    key = pogo_hash_add(key, pair(pose << CHAR_BIT | hero->reserved[0], ledge_side));
    return pogo_hash_add(key, pair(box.right - box.left, box.bottom - box.top));
}

uint64_t pogo_hero_key(const pogo_hero *hero, int32_t position_bits, int32_t speed_bits) {
    const int32_t place_shift = POGO_FIXED_BITS - fixed_clamp(position_bits, 0, POGO_FIXED_BITS);
    const int32_t speed_shift = POGO_FIXED_BITS - fixed_clamp(speed_bits, 0, POGO_FIXED_BITS);
    if (place_shift == 0 && speed_shift == 0) {
        return pogo_hash_bytes(0, hero, sizeof *hero);
    }
    const pogo_body *body = &hero->body;
    uint64_t key = pogo_hash_add(0, choices(hero));
    key = pogo_hash_add(key, pair(body->box.left >> place_shift, body->box.bottom >> place_shift));
    key = pogo_hash_add(key, coarse_speeds(body->velocity_x, body->velocity_y, speed_shift));
    if (hero->drift != 0 || hero->platform_ticks > 0) {
        key = pogo_hash_add(key, coarse_speeds(hero->platform_x, hero->platform_y, speed_shift));
        key = pogo_hash_add(key, coarse_speeds(hero->drift, 0, speed_shift));
    }
    return hero_is_plain(hero) ? key : add_rare_state(key, hero);
}
