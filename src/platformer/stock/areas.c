// Water, ice, conveyors and wind: areas that change how a body moves.
#include <math.h>

#include "platformer/stock/stock.h"

// The shares of a body that are in several rows of water may not add up to quite 1.
#define ALL_UNDER 0.999f

enum {
    FASTEST = 60,       // tiles a second
    FLIPPED_ACROSS = 1, // of a cell's or an object's `flip`
};

// An area takes a body by the upright line through its middle, so that only one of a row does.
static bool spans_middle(pogo_box area, pogo_box body) {
    const pogo_fixed x = body.left + (body.right - body.left) / 2;
    return area.left <= x && x < area.right;
}

static void submerge(const pogo_thing *thing, pogo_box area, const pogo_body *body,
                     pogo_hero_modifiers *modifiers) {
    (void)thing;
    const pogo_box box = body->box;
    const pogo_fixed top = box.top > area.top ? box.top : area.top;
    const pogo_fixed bottom = box.bottom < area.bottom ? box.bottom : area.bottom;
    if (spans_middle(area, box) && bottom > top) {
        const float share =
            modifiers->submerged + (float)(bottom - top) / (float)(box.bottom - box.top);
        modifiers->submerged = share > ALL_UNDER ? 1 : share;
    }
}

const pogo_thing_kind pogo__water = {
    .name = "water, 水",
    .affect = submerge,
    .is_local = true,
    .is_area = true,
    .traits = {.actions = STOCK_UP | STOCK_DOWN, .force = POGO_FORCE_LIFT},
};

enum {
    SLIP,
};

static void slip(const pogo_thing *ice, pogo_box area, const pogo_body *body,
                 pogo_hero_modifiers *modifiers) {
    if (stock_stands_on(body, area)) {
        modifiers->slip = fmaxf(modifiers->slip, ice->numbers[SLIP]);
    }
}

static const pogo_kind_number ice_numbers[] = {
    [SLIP] = {.name = "slip", .fallback = 0.9f, .most = 1},
};

const pogo_thing_kind pogo__ice = {
    .name = "ice, icy, slippery, 冰, 氷",
    .affect = slip,
    .is_local = true,
    .is_area = true,
    .is_ground = true,
    STOCK_NUMBERS(ice_numbers),
};

enum {
    SPEED,
};

// Whose way a speed is: a name with "left" in it, or a tile that is flipped, turns it round.
static const float leftward = -1;
static const float rightward = 1;

static float speed_across(const pogo_thing *thing) {
    const uint32_t flips = thing->object ? thing->object->flip : thing->cell.flip;
    const float way = *(const float *)thing->user;
    return thing->numbers[SPEED] * (flips & FLIPPED_ACROSS ? -way : way);
}

static void convey(const pogo_thing *belt, pogo_box area, const pogo_body *body,
                   pogo_hero_modifiers *modifiers) {
    if (stock_stands_on(body, area) &&
        (modifiers->conveyor == 0 || spans_middle(area, body->box))) {
        modifiers->conveyor = speed_across(belt);
    }
}

static const pogo_kind_number conveyor_numbers[] = {
    [SPEED] =
        {.name = "speed", .fallback = 3, .least = -FASTEST, .most = FASTEST, .is_speed = true},
};

const pogo_thing_kind pogo__conveyor = {
    .name = "conveyor, treadmill, 传送带, コンベア",
    .user = &rightward,
    .affect = convey,
    .is_local = true,
    .is_area = true,
    .is_ground = true,
    STOCK_NUMBERS(conveyor_numbers),
    .traits = {.force = POGO_FORCE_FLING},
};

const pogo_thing_kind pogo__conveyor_left = {
    .name = "conveyor left, left conveyor, conveyor belt left, 左传送带",
    .user = &leftward,
    .affect = convey,
    .is_local = true,
    .is_area = true,
    .is_ground = true,
    STOCK_NUMBERS(conveyor_numbers),
    .traits = {.force = POGO_FORCE_FLING},
};

static bool holds_middle(pogo_box area, pogo_box body) {
    const pogo_fixed y = body.top + (body.bottom - body.top) / 2;
    return spans_middle(area, body) && area.top <= y && y < area.bottom;
}

static void blow(const pogo_thing *wind, pogo_box area, const pogo_body *body,
                 pogo_hero_modifiers *modifiers) {
    modifiers->wind.x += holds_middle(area, body->box) ? speed_across(wind) : 0;
}

static void lift(const pogo_thing *updraft, pogo_box area, const pogo_body *body,
                 pogo_hero_modifiers *modifiers) {
    modifiers->wind.y -= holds_middle(area, body->box) ? updraft->numbers[SPEED] : 0;
}

static const pogo_kind_number wind_numbers[] = {
    [SPEED] =
        {.name = "speed", .fallback = 4, .least = -FASTEST, .most = FASTEST, .is_speed = true},
};

static const pogo_kind_number updraft_numbers[] = {
    [SPEED] =
        {.name = "speed", .fallback = 8, .least = -FASTEST, .most = FASTEST, .is_speed = true},
};

const pogo_thing_kind pogo__wind = {
    .name = "wind, 风区, 風",
    .user = &rightward,
    .affect = blow,
    .is_local = true,
    .is_area = true,
    STOCK_NUMBERS(wind_numbers),
    .traits = {.force = POGO_FORCE_FLING},
};

const pogo_thing_kind pogo__wind_left = {
    .name = "wind left, left wind",
    .user = &leftward,
    .affect = blow,
    .is_local = true,
    .is_area = true,
    STOCK_NUMBERS(wind_numbers),
    .traits = {.force = POGO_FORCE_FLING},
};

const pogo_thing_kind pogo__updraft = {
    .name = "updraft, wind up, 上升气流",
    .affect = lift,
    .is_local = true,
    .is_area = true,
    STOCK_NUMBERS(updraft_numbers),
    .traits = {.force = POGO_FORCE_FLING},
};
