// Places coins, enemies, platforms and the rest.
#include <pogo/math.h>

#include <math.h>

#include "generate/site.h"

#define COIN_SPACING 1.2f
#define PLATFORM_THICKNESS 0.5f
#define PLATFORM_PAUSE 0.5f
#define SPEED_STEPS 20 // in one tile a second, so that a speed reads well in the editor

// Parts of the hero's running speed.
#define COOL_SPEED 0.2f
#define HOT_SPEED 0.4f
#define PLATFORM_HASTE 1.5f

enum {
    COINS_EACH_SIDE = 2,
    COINS_IN_TALL_TRAIL = 4, // would fit in its height
    // Each way of a round trip takes a multiple of this. Neighbours then keep time with each other,
    // which a player can learn and the checker can search.
    LEG_SECONDS = 1,
};

void pogo__put_thing(pogo__site *site, pogo__draft_thing thing) {
    pogo__draft_thing *added = pogo__array_add(&site->draft->things, 1, sizeof thing, site->error);
    if (!added) {
        site->has_failed = true;
        return;
    }
    *added = thing;
    if (thing.role != POGO_ROLE_COIN && thing.role != POGO_ROLE_ENEMY) {
        site->top = pogo__most(site->top, (int32_t)(thing.area.y + fmaxf(thing.travel.y, 0)));
    }
    if (thing.role == POGO_ROLE_SPRING) {
        added->throw_height = (float)site->hero.spring;
        site->top =
            pogo__most(site->top, (int32_t)thing.area.y + site->hero.spring - site->hero.step);
    }
}

void pogo__put(pogo__site *site, pogo_role role, int32_t x, int32_t y) {
    pogo__put_thing(site, (pogo__draft_thing){.role = role, .area = {(float)x, (float)y, 1, 1}});
}

void pogo__put_coins(pogo__site *site, pogo_irect area) {
    for (int32_t x = area.x; x < area.x + area.width; x++) {
        for (int32_t y = area.y; y < area.y + area.height; y++) {
            pogo__put(site, POGO_ROLE_COIN, x, y);
        }
    }
}

// To the nearest pixel or, for text, the nearest cell.
static void put_coin_near(pogo__site *site, pogo_vec2 middle) {
    const float steps = site->for_text ? 1 : TEXT_CELL_SIZE;
    const pogo_rect area = {pogo_round((middle.x - 0.5f) * steps) / steps,
                            pogo_round((middle.y - 0.5f) * steps) / steps, 1, 1};
    pogo__put_thing(site, (pogo__draft_thing){.role = POGO_ROLE_COIN, .area = area});
}

// The first point that is `distance` from the one numbered `from`, going either way; or an end.
static size_t walk_along(const pogo__flight *flight, size_t from, bool is_forward, float distance) {
    size_t at = from;
    while (at > 0 && at + 1 < flight->count &&
           pogo_vec2_distance(flight->points[at], flight->points[from]) < distance) {
        at = is_forward ? at + 1 : at - 1;
    }
    return at;
}

// One is at the top, and the rest are evenly spaced down both sides.
void pogo__put_coin_trail(pogo__site *site, const pogo__flight *flight, pogo_vec2 feet) {
    size_t top = 0;
    for (size_t i = 0; i < flight->count; i++) {
        top = flight->points[i].y > flight->points[top].y ? i : top;
    }
    const pogo_vec2 middle = {feet.x, feet.y + site->hero.settings->height / 2};
    const float spacing = fmaxf(COIN_SPACING, flight->points[top].y / COINS_IN_TALL_TRAIL);
    put_coin_near(site, pogo_vec2_add(middle, flight->points[top]));
    size_t sides[] = {top, top};
    for (int32_t i = 0; i < COINS_EACH_SIDE; i++) {
        sides[0] = walk_along(flight, sides[0], false, spacing);
        sides[1] = walk_along(flight, sides[1], true, spacing);
        if (sides[0] == 0 || sides[1] + 1 == flight->count || flight->points[sides[0]].y < 0.5f) {
            return;
        }
        put_coin_near(site, pogo_vec2_add(middle, flight->points[sides[0]]));
        put_coin_near(site, pogo_vec2_add(middle, flight->points[sides[1]]));
    }
}

void pogo__put_coin_arc(pogo__site *site, int32_t width, int32_t rise) {
    pogo__flight flight;
    pogo__flight_of_jump(&flight, &site->hero, (float)(width + 1), rise);
    const float x = (float)site->x + ((float)width - pogo__flight_length(&flight)) / 2;
    pogo__put_coin_trail(site, &flight, pogo_vec2_make(x, (float)site->floor));
}

static float speed_for(const pogo__site *site, float distance, float haste, float pause) {
    const float running = pogo_clamp(site->hero.settings->run_speed, 4, 12);
    const float wanted = running * pogo_lerp(COOL_SPEED, HOT_SPEED, site->heat) * haste;
    const float legs = fmaxf(pogo_round((distance / wanted + pause) / LEG_SECONDS), 1);
    return pogo_round(distance / (legs * LEG_SECONDS - pause) * SPEED_STEPS) / SPEED_STEPS;
}

static void put_enemy(pogo__site *site, int32_t x, int32_t y, pogo_vec2 travel) {
    if (site->for_text) {
        return;
    }
    pogo__put_thing(site, (pogo__draft_thing){
                              .role = POGO_ROLE_ENEMY,
                              .area = {(float)x, (float)y, 1, 1},
                              .travel = travel,
                              .speed = speed_for(site, pogo_vec2_length(travel), 1, 0),
                              .flies = travel.y != 0,
                          });
}

void pogo__put_walker(pogo__site *site, int32_t x, int32_t y, int32_t width) {
    put_enemy(site, x + width - 1, y, pogo_vec2_make((float)(1 - width), 0));
}

void pogo__put_flyer(pogo__site *site, int32_t x, int32_t y, bool starts_high) {
    const int32_t range = pogo__size_headroom(site);
    put_enemy(site, x, starts_high ? y + range : y,
              pogo_vec2_make(0, (float)(starts_high ? -range : range)));
}

void pogo__put_platform(pogo__site *site, pogo_irect place, pogo_vec2 travel) {
    const float distance = pogo_vec2_length(travel);
    pogo__put_thing(site, (pogo__draft_thing){
                              .role = POGO_ROLE_PLATFORM,
                              .area = {(float)place.x, (float)place.y - PLATFORM_THICKNESS,
                                       (float)place.width, PLATFORM_THICKNESS},
                              .travel = travel,
                              .speed = speed_for(site, distance, PLATFORM_HASTE, PLATFORM_PAUSE),
                              .pause = PLATFORM_PAUSE,
                          });
}
