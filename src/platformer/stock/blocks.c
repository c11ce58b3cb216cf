// Blocks that do not stay: one that is pushed, one that is broken, and one that crumbles.
#include "platformer/stock/stock.h"

#define CRATE_GRAVITY 50.0f

enum {
    // A crate is this much narrower than it is drawn, at each side, so that it drops into a gap of
    // its own width instead of passing over in one tick.
    CRATE_INSET = POGO_FIXED_ONE / 32,
    PUSHING_GAP = POGO_FIXED_ONE / 8, // the hero may fall this far behind it and still push
    HEAD_ROOM = POGO_FIXED_ONE / 8, // over a hero who bears it, so that a lift can raise them both
    LONGEST = 600,                  // seconds
};

enum {
    CRATE_SPEED,
};

static void narrow(pogo_platformer_state *state, pogo_actor *crate, const pogo_tick *tick) {
    (void)state;
    (void)tick;
    pogo_box *box = &crate->body.box;
    if (box->right - box->left > 2 * PUSHING_GAP) {
        box->left += CRATE_INSET;
        box->right -= CRATE_INSET;
    }
}

// -1 or 1 if the hero stands beside `box` and walks at it; otherwise 0.
static int32_t push_on(const pogo_platformer_state *state, pogo_box box, const pogo_tick *tick) {
    const pogo_body *hero = &state->hero.body;
    const int8_t stick = tick->players[0].axes[POGO_AXIS_X];
    const pogo_fixed gap = stick > 0 ? box.left - hero->box.right : hero->box.left - box.right;
    const bool pushes =
        stick != 0 && gap >= 0 && gap <= PUSHING_GAP && hero->box.top < box.bottom &&
        box.top < hero->box.bottom && hero->contacts & POGO_CONTACT_GROUND &&
        state->phase == POGO_PLATFORMER_PLAYING && pogo_hero_pose(&state->hero) != POGO_POSE_HURT;
    if (!pushes) {
        return 0;
    }
    return stick > 0 ? 1 : -1;
}

// One that falls on the hero lies on his head until he walks out from under it.
static void spare_hero(const pogo_platformer_state *state, pogo_body *crate) {
    const pogo_box hero = state->hero.body.box;
    const pogo_fixed gap = hero.top - crate->box.bottom;
    const pogo_fixed pull =
        pogo_fixed_from_tiles(CRATE_GRAVITY * POGO_TICK_SECONDS * POGO_TICK_SECONDS);
    const pogo_fixed fastest = gap - HEAD_ROOM - pull;
    const bool is_under = gap >= 0 && hero.left < crate->box.right && crate->box.left < hero.right;
    if (is_under && state->phase == POGO_PLATFORMER_PLAYING && crate->velocity_y > fastest) {
        crate->velocity_y = fastest;
    }
}

static void slide(pogo_platformer_state *state, pogo_actor *crate, const pogo_tick *tick) {
    const bool is_grounded = crate->body.contacts & POGO_CONTACT_GROUND;
    const int32_t direction = is_grounded ? push_on(state, crate->body.box, tick) : 0;
    const float speed = pogo_actor_origin(tick->context, crate)->numbers[CRATE_SPEED];
    crate->body.velocity_x = direction * pogo_fixed_from_tiles(speed * POGO_TICK_SECONDS);
    if (!is_grounded) {
        spare_hero(state, &crate->body);
    }
}

static const pogo_kind_number crate_numbers[] = {
    [CRATE_SPEED] = {.name = "push speed", .fallback = 3, .most = 30, .is_speed = true},
};

static const pogo_actor_kind crate = {
    .gravity = CRATE_GRAVITY,
    .shape = POGO_SHAPE_SOLID,
    .init = narrow,
    .step = slide,
};

const pogo_thing_kind pogo__crate = {
    .name = "crate, pushable, push block, 箱子, 木箱",
    .actor = &crate,
    STOCK_NUMBERS(crate_numbers),
};

enum {
    BY_DASH,
    BY_BUMP,
};

static uint32_t always_solid(const pogo_thing *thing, int32_t value) {
    (void)thing;
    (void)value;
    return POGO_SHAPE_SOLID;
}

static void shatter(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick) {
    pogo_thing_remove(block, state);
    stock_emit(block, state, POGO_PLATFORMER_BROKE, 0, tick);
}

static bool take_blow(pogo_platformer_state *state, const pogo_thing *block, const pogo_blow *blow,
                      const pogo_tick *tick) {
    if (blow->damage > 0) {
        shatter(state, block, tick);
    }
    return blow->damage > 0;
}

static void take_hero(pogo_platformer_state *state, const pogo_thing *block,
                      const pogo_tick *tick) {
    const pogo_body *hero = &state->hero.body;
    const pogo_box box = stock_box(block, state);
    const bool is_beside = hero->box.top < box.bottom && box.top < hero->box.bottom;
    const bool is_in_line = hero->box.left < box.right && box.left < hero->box.right;
    const bool is_dashed = pogo_hero_pose(&state->hero) == POGO_POSE_DASH &&
                           (is_beside || (is_in_line && tick->players[0].axes[POGO_AXIS_Y] != 0));
    const bool is_bumped =
        hero->contacts & POGO_CONTACT_CEILING && is_in_line && hero->box.top >= box.bottom;
    if ((is_dashed && block->numbers[BY_DASH] != 0) ||
        (is_bumped && block->numbers[BY_BUMP] != 0)) {
        shatter(state, block, tick);
    }
}

static const pogo_kind_number breakable_numbers[] = {
    [BY_DASH] = {.name = "dash", .most = 1},
    [BY_BUMP] = {.name = "bump", .most = 1},
};

const pogo_thing_kind pogo__breakable = {
    .name = "breakable, destructible, 可破坏, 壊せる",
    .touch = take_hero,
    .shape = always_solid,
    .hurt = take_blow,
    .is_local = true,
    .stays_gone = true,
    STOCK_NUMBERS(breakable_numbers),
};

bool pogo__stock_withstands(const pogo_thing *block, const pogo_controller_settings *hero) {
    return !hero->sword && !hero->shot && block->numbers[BY_BUMP] == 0 &&
           (block->numbers[BY_DASH] == 0 || !hero->dash);
}

// A crumbling block's value counts up while it shakes, and is minus the ticks until it is back
// while it is away.
enum {
    CRUMBLE_TIME,
    BACK_TIME,
};

static uint32_t solid_unless_away(const pogo_thing *thing, int32_t value) {
    (void)thing;
    return value < 0 ? 0 : POGO_SHAPE_SOLID;
}

static void begin_to_shake(pogo_platformer_state *state, const pogo_thing *block,
                           const pogo_tick *tick) {
    (void)tick;
    if (pogo_thing_value(block, state) == 0 &&
        stock_stands_on(&state->hero.body, stock_box(block, state))) {
        pogo_thing_set_value(block, state, 1);
    }
}

static void crumble(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick) {
    const int32_t ticks = pogo_thing_value(block, state);
    if (ticks == 0 ||
        (ticks == -1 && pogo__stock_is_occupied(state, stock_box(block, state), tick))) {
        return;
    }
    if (ticks < stock_ticks(block->numbers[CRUMBLE_TIME])) {
        pogo_thing_set_value(block, state, ticks + 1);
        return;
    }
    const int32_t away = stock_ticks(block->numbers[BACK_TIME]);
    pogo_thing_set_value(block, state, -away);
    stock_emit(block, state, POGO_PLATFORMER_BROKE, 0, tick);
    if (away == 0) {
        pogo_thing_remove(block, state);
    }
}

static const pogo_kind_number crumbling_numbers[] = {
    [CRUMBLE_TIME] = {.name = "time", .fallback = 0.5f, .most = LONGEST},
    [BACK_TIME] = {.name = "back", .fallback = 3, .most = LONGEST},
};

const pogo_thing_kind pogo__crumbling = {
    .name = "crumbling, crumble, collapsing, falling platform, falling block, disappearing, "
            "vanishing, 易碎, 崩れる",
    .touch = begin_to_shake,
    .step = crumble,
    .shape = solid_unless_away,
    .is_local = true,
    STOCK_NUMBERS(crumbling_numbers),
    .traits = {.is_timer = true},
};
