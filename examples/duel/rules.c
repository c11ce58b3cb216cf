// Steps a match: rounds, fighters, bullets and gifts.
#include "rules.h"

enum {
    RELOAD_TICKS = 20,
    FREEZE_TICKS = 4,
    KNOCKOUT_TICKS = 130,
    GIFT_TICKS = 6 * POGO_TICK_RATE,
    HEART_HEALTH = 2,
    SPREAD_SHOTS = 8,
};

static const float BULLET_SPEED = 17 * POGO_TICK_SECONDS;
static const float BULLET_RADIUS = 0.2f;
static const float GIFT_RADIUS = 0.4f;
static const float SPREAD_ANGLE = 0.2f;
static const float GUN_LENGTH = 0.5f;
static const pogo_vec2 KNOCK_BACK = {9, -9};
static const float STUN_SECONDS = 0.15f;

static void emit(const pogo_tick *tick, duel_event kind, int32_t index, pogo_vec2 position) {
    pogo_tick_emit(tick, (pogo_event){.kind = (int32_t)kind, .index = index, .position = position});
}

pogo_vec2 fighter_center(const fighter *who) {
    return pogo_rect_center(pogo_box_to_rect(who->hero.body.box));
}

static bool touches(const fighter *who, pogo_vec2 point, float radius) {
    const pogo_rect reach = pogo_rect_grow(pogo_box_to_rect(who->hero.body.box), radius);
    return who->health > 0 && pogo_rect_contains(reach, point);
}

static void enter_phase(match *m, match_phase phase) {
    m->phase = (int32_t)phase;
    m->phase_ticks = 0;
}

static void start_round(match *m, const arena *place) {
    const match last = *m;
    *m = (match){.random = last.random, .round = last.round + 1, .gift_wait = GIFT_TICKS / 2};
    for (int32_t i = 0; i < FIGHTERS; i++) {
        m->fighters[i] = (fighter){.hero = pogo_hero_make(place->controller, place->starts[i]),
                                   .health = FULL_HEALTH,
                                   .rounds_won = last.fighters[i].rounds_won};
    }
    m->fighters[1].hero.facing = -1;
}

static void add_bullet(match *m, bullet shot) {
    for (int32_t i = 0; i < MAX_BULLETS; i++) {
        if (!bullet_is_flying(&m->bullets[i])) {
            m->bullets[i] = shot;
            return;
        }
    }
}

static void fire(match *m, int32_t index, const pogo_tick *tick) {
    fighter *who = &m->fighters[index];
    const pogo_vec2 aim =
        who->is_aiming_up ? pogo_vec2_make(0, -1) : pogo_vec2_make(who->hero.facing, 0);
    const pogo_vec2 center = fighter_center(who);
    const int32_t outermost = who->spread_left > 0 ? 1 : 0;
    for (int32_t i = -outermost; i <= outermost; i++) {
        const pogo_vec2 way = pogo_vec2_rotate(aim, (float)i * SPREAD_ANGLE);
        add_bullet(m, (bullet){center, pogo_vec2_scale(way, BULLET_SPEED), index});
    }
    who->spread_left -= outermost;
    who->reload = RELOAD_TICKS;
    emit(tick, EVENT_FIRED, index, pogo_vec2_add(center, pogo_vec2_scale(aim, GUN_LENGTH)));
}

static void step_fighter(match *m, int32_t index, const pogo_tick *tick) {
    static const pogo_input idle = {0};
    const arena *place = tick->context;
    const pogo_input *input = m->phase == PHASE_FIGHT ? &tick->players[index] : &idle;
    fighter *who = &m->fighters[index];
    const uint32_t did = pogo_hero_step(&who->hero, place->controller, &place->world, input).events;
    const pogo_vec2 feet = pogo_body_feet(&who->hero.body);
    if (did & POGO_HERO_JUMPED) {
        emit(tick, EVENT_JUMPED, index, feet);
    }
    if (did & POGO_HERO_LANDED) {
        emit(tick, EVENT_LANDED, index, feet);
    }
    if (did & POGO_HERO_DASHED) {
        emit(tick, EVENT_DASHED, index, feet);
    }
    who->reload -= who->reload > 0;
    who->flash -= who->flash > 0;
    who->is_aiming_up = pogo_input_held(input, POGO_ACTION_UP);
    if (who->reload == 0 && pogo_input_held(input, POGO_ACTION_FIRE)) {
        fire(m, index, tick);
    }
}

static void hurt(match *m, int32_t index, const bullet *shot, const pogo_tick *tick) {
    fighter *who = &m->fighters[index];
    const pogo_vec2 push = {shot->velocity.x / BULLET_SPEED * KNOCK_BACK.x, KNOCK_BACK.y};
    pogo_hero_launch(&who->hero, push, STUN_SECONDS);
    who->health--;
    who->flash = FLASH_TICKS;
    m->freeze = FREEZE_TICKS;
    emit(tick, who->health > 0 ? EVENT_HURT : EVENT_DESTROYED, index, fighter_center(who));
}

// Two bullets that meet head on stop each other.
static bool clashes(match *m, const bullet *shot) {
    for (int32_t i = 0; i < MAX_BULLETS; i++) {
        bullet *other = &m->bullets[i];
        if (bullet_is_flying(other) && other->owner != shot->owner &&
            pogo_vec2_distance(other->position, shot->position) < BULLET_RADIUS) {
            *other = (bullet){0};
            return true;
        }
    }
    return false;
}

// Returns whether it flies on. It passes through one-way platforms, and through a dashing fighter.
static bool step_bullet(match *m, bullet *shot, const pogo_tick *tick) {
    const arena *place = tick->context;
    const pogo_vec2 next = pogo_vec2_add(shot->position, shot->velocity);
    pogo_hit wall;
    if (pogo_world_cast_ray(&place->world, shot->position, next, POGO_SHAPE_SOLID, &wall)) {
        emit(tick, EVENT_SPARKED, shot->owner, wall.point);
        return false;
    }
    shot->position = next;
    if (clashes(m, shot)) {
        emit(tick, EVENT_SPARKED, shot->owner, next);
        return false;
    }
    const int32_t enemy = 1 - shot->owner;
    const fighter *target = &m->fighters[enemy];
    const bool is_safe = target->flash > 0 || pogo_hero_pose(&target->hero) == POGO_POSE_DASH;
    if (m->phase == PHASE_FIGHT && !is_safe && touches(target, next, BULLET_RADIUS)) {
        hurt(m, enemy, shot, tick);
        return false;
    }
    return true;
}

static void take_gift(match *m, int32_t index, const pogo_tick *tick) {
    fighter *who = &m->fighters[index];
    if (m->gift == GIFT_SPREAD) {
        who->spread_left = SPREAD_SHOTS;
    } else {
        const int32_t healed = who->health + HEART_HEALTH;
        who->health = healed < FULL_HEALTH ? healed : FULL_HEALTH;
    }
    m->gift = GIFT_NONE;
    m->gift_wait = GIFT_TICKS;
    emit(tick, EVENT_TOOK_GIFT, index, m->gift_place);
}

static void step_gift(match *m, const pogo_tick *tick) {
    const arena *place = tick->context;
    if (m->gift == GIFT_NONE && --m->gift_wait == 0) {
        m->gift = pogo_random_int(&m->random, GIFT_HEART, GIFT_SPREAD);
        m->gift_place =
            place->gift_places[pogo_random_int(&m->random, 0, place->gift_place_count - 1)];
    }
    for (int32_t i = 0; i < FIGHTERS; i++) {
        if (m->gift != GIFT_NONE && touches(&m->fighters[i], m->gift_place, GIFT_RADIUS)) {
            take_gift(m, i, tick);
        }
    }
}

// If both fall in the same tick, the round goes to neither.
static void step_phase(match *m, const pogo_tick *tick) {
    fighter *red = &m->fighters[0];
    fighter *blue = &m->fighters[1];
    m->phase_ticks++;
    if (m->phase == PHASE_READY && m->phase_ticks == READY_TICKS) {
        enter_phase(m, PHASE_FIGHT);
        emit(tick, EVENT_BEGAN, 0, pogo_vec2_make(0, 0));
    } else if (m->phase == PHASE_FIGHT && (red->health == 0 || blue->health == 0)) {
        red->rounds_won += red->health > 0;
        blue->rounds_won += blue->health > 0;
        enter_phase(m, PHASE_KNOCKOUT);
    } else if (m->phase == PHASE_KNOCKOUT && m->phase_ticks == KNOCKOUT_TICKS) {
        if (red->rounds_won == ROUNDS_TO_WIN || blue->rounds_won == ROUNDS_TO_WIN) {
            enter_phase(m, PHASE_OVER);
        } else {
            start_round(m, tick->context);
        }
    }
}

static void step(void *state, const pogo_tick *tick) {
    match *m = state;
    if (m->freeze > 0) {
        m->freeze--;
        return;
    }
    for (int32_t i = 0; i < FIGHTERS; i++) {
        if (m->fighters[i].health > 0) {
            step_fighter(m, i, tick);
        }
    }
    for (int32_t i = 0; i < MAX_BULLETS; i++) {
        if (bullet_is_flying(&m->bullets[i]) && !step_bullet(m, &m->bullets[i], tick)) {
            m->bullets[i] = (bullet){0};
        }
    }
    if (m->phase == PHASE_FIGHT) {
        step_gift(m, tick);
    }
    step_phase(m, tick);
}

static void init(void *state, const pogo_setup *setup, const void *context) {
    match *m = state;
    m->random = pogo_random_seed(setup->seed, 0);
    start_round(m, context);
}

static int64_t score(const void *state, const void *context) {
    (void)context;
    const match *m = state;
    return m->fighters[0].rounds_won - m->fighters[1].rounds_won;
}

static pogo_outcome outcome(const void *state, const void *context) {
    if (((const match *)state)->phase != PHASE_OVER) {
        return POGO_OUTCOME_RUNNING;
    }
    return score(state, context) > 0 ? POGO_OUTCOME_WON : POGO_OUTCOME_LOST;
}

pogo_sim duel_sim(const arena *place) {
    const uint64_t terrain_hash = pogo_platformer_sim(place->terrain)->context_hash;
    const uint64_t hash = pogo_hash_bytes(terrain_hash, place->starts, sizeof place->starts);
    return (pogo_sim){
        .name = "duel",
        .rules_version = 1,
        .state_size = sizeof(match),
        .context = place,
        .context_hash = pogo_hash_bytes(hash, place->gift_places, sizeof place->gift_places),
        .init = init,
        .step = step,
        .outcome = outcome,
        .score = score,
    };
}
