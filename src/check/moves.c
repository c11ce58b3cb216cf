#include "check/moves.h"

#include "check/focus.h"

enum {
    NONE = 0,
    LEFT = 1 << POGO_ACTION_LEFT,
    RIGHT = 1 << POGO_ACTION_RIGHT,
    UP = 1 << POGO_ACTION_UP,
    DOWN = 1 << POGO_ACTION_DOWN,
    JUMP = 1 << POGO_ACTION_JUMP,
    DASH = 1 << POGO_ACTION_DASH,
};

enum {
    EASY_TICKS = 6,
    LADDER_REACH = POGO_FIXED_ONE,
};

const pogo__grain_size pogo__grain_sizes[GRAIN_COUNT] = {
    [GRAIN_JUMPS] = {EASY_TICKS, 1, 1, 3, 12},   [GRAIN_EASY] = {EASY_TICKS, 1, 2, 5, 24},
    [GRAIN_PATIENT] = {EASY_TICKS, 1, 1, 3, 24}, [GRAIN_TIGHT] = {2, 2, 4, 10, 24},
    [GRAIN_EXACT] = {1, 3, 8, 20, 24},
};

typedef struct move_list {
    pogo__moves *moves;
    size_t count;
    pogo__grain grain;
} move_list;

static void add(move_list *list, pogo__move move) {
    move.grain = (uint8_t)list->grain;
    list->moves->items[list->count++] = move;
}

static void add_flight(move_list *list, pogo__move move) {
    move.lands = true;
    add(list, move);
}

static void add_ability_jumps(move_list *list, const pogo_controller_settings *hero, uint8_t way,
                              uint16_t apex) {
    const uint8_t jump = way | JUMP;
    if (hero->air_jumps > 0) {
        add_flight(list, (pogo__move){.needs = CAN_JUMP,
                                      .first = jump,
                                      .release_tick = apex,
                                      .then = jump,
                                      .turn_tick = apex + EASY_TICKS});
    }
    if (hero->dash) {
        add_flight(
            list,
            (pogo__move){.needs = CAN_JUMP, .first = jump, .then = way | DASH, .turn_tick = apex});
        add_flight(list, (pogo__move){.needs = CAN_JUMP,
                                      .first = jump,
                                      .then = way | UP | DASH,
                                      .turn_tick = apex});
    }
}

static void add_whole_jumps_toward(move_list *list, const pogo_controller_settings *hero,
                                   uint8_t way) {
    const uint16_t apex =
        (uint16_t)pogo_clamp(hero->time_to_apex * POGO_TICK_RATE, EASY_TICKS, UINT8_MAX);
    const uint16_t halfway = apex / 2 > EASY_TICKS ? apex / 2 : EASY_TICKS;
    const uint16_t past_apex = apex + halfway;
    const uint8_t jump = way | JUMP;
    const pogo__move moves[] = {
        // Walk or drift, and the same but stop.
        {.first = way},
        {.needs = CAN_DRIFT, .first = way, .turn_tick = apex},
        {.needs = CAN_DRIFT, .then = way, .turn_tick = apex},
        // A full jump, a hop, one that stops short, and one that first goes straight up.
        {.needs = CAN_JUMP, .first = jump, .release_tick = past_apex},
        {.needs = CAN_JUMP, .first = jump, .release_tick = EASY_TICKS},
        {.needs = CAN_JUMP, .first = jump, .turn_tick = apex},
        {.needs = CAN_JUMP,
         .first = JUMP,
         .then = jump,
         .turn_tick = halfway,
         .release_tick = past_apex},
    };
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        add_flight(list, moves[i]);
    }
    add_ability_jumps(list, hero, way, apex);
}

static void add_whole_jumps(move_list *list, const pogo_controller_settings *hero) {
    add_flight(list, (pogo__move){0});
    add_whole_jumps_toward(list, hero, RIGHT);
    add_whole_jumps_toward(list, hero, LEFT);
    add_flight(list, (pogo__move){.needs = CAN_JUMP, .first = JUMP});
    add_flight(list, (pogo__move){.needs = CAN_CLIMB, .first = UP});
    add_flight(list, (pogo__move){.needs = CAN_CLIMB, .first = DOWN});
    add_flight(
        list,
        (pogo__move){.needs = CAN_DROP | CAN_JUMP, .first = DOWN | JUMP, .turn_tick = EASY_TICKS});
}

static void add_single_inputs(move_list *list) {
    static const uint8_t ways[] = {NONE, RIGHT, LEFT};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const uint8_t way = ways[i];
        const pogo__move moves[] = {
            {.first = way},
            {.needs = CAN_HOLD_JUMP, .first = way | JUMP},
            // Merging could lose the very longest jump, so that one is always played out whole.
            {.needs = CAN_LEAP, .first = way | JUMP, .lands = true},
            {.needs = CAN_CLIMB, .first = way | UP},
            {.needs = CAN_CLIMB, .first = way | DOWN},
            {.needs = CAN_CLIMB | CAN_HOLD_JUMP, .first = way | UP | JUMP},
            {.needs = CAN_DROP | CAN_JUMP, .first = way | DOWN | JUMP},
            {.needs = CAN_DASH, .first = way | DASH | UP},
            {.needs = CAN_DASH, .first = way | DASH | DOWN},
        };
        for (size_t j = 0; j < COUNT_OF(moves); j++) {
            add(list, moves[j]);
        }
        if (way != NONE) {
            add(list, (pogo__move){.needs = CAN_DASH, .first = way | DASH});
        }
    }
}

void pogo__moves_build(pogo__moves *moves, const pogo_controller_settings *hero) {
    move_list list = {.moves = moves};
    for (list.grain = 0; list.grain < GRAIN_COUNT; list.grain++) {
        moves->starts[list.grain] = list.count;
        if (list.grain == GRAIN_JUMPS) {
            add_whole_jumps(&list, hero);
        } else {
            add_single_inputs(&list);
        }
        if (list.grain == GRAIN_PATIENT) {
            add(&list, (pogo__move){.needs = CAN_WAIT});
        }
    }
    moves->starts[GRAIN_COUNT] = list.count;
}

static int8_t axis_of(uint32_t held, uint32_t negative, uint32_t positive) {
    return (int8_t)(POGO_AXIS_FULL * (((held & positive) != 0) - ((held & negative) != 0)));
}

pogo_input pogo__move_input(const pogo__move *move, uint32_t tick, uint32_t held) {
    const bool has_turned = move->turn_tick != 0 && tick >= move->turn_tick;
    uint32_t now = has_turned ? move->then : move->first;
    // A release before the turn ends with it, so that jump can be pressed a second time.
    const bool is_pressed_again = has_turned && move->turn_tick > move->release_tick;
    if (move->release_tick != 0 && tick >= move->release_tick && !is_pressed_again) {
        now &= ~(uint32_t)JUMP;
    }
    return (pogo_input){
        .held = now,
        .pressed = now & ~held,
        .released = held & ~now,
        .axes = {axis_of(now, LEFT, RIGHT), axis_of(now, UP, DOWN)},
    };
}

// Holding jump while landing on an enemy or a game's own thing may change the bounce.
static bool may_bounce(const pogo_platformer *platformer, const pogo_platformer_state *state) {
    const pogo__thing_list near = pogo__nearby_find(&platformer->nearby, &state->hero.body);
    for (size_t i = 0; i < near.count; i++) {
        const pogo_thing *thing = &platformer->info.things[near.indices[i]];
        if ((pogo__rules_of(thing)->is_stompable || thing->role == POGO_ROLE_CUSTOM) &&
            !pogo__is_gone(state, thing)) {
            return true;
        }
    }
    return false;
}

static uint32_t chances_of_terrain(const pogo_platformer *platformer,
                                   const pogo_platformer_state *state) {
    pogo_solid solids[MAX_SOLIDS_IN_REACH];
    const pogo_world world = pogo_platformer_world(platformer, state, solids, COUNT_OF(solids));
    const pogo_box box = state->hero.body.box;
    // The ladder under a hatch is a whole tile below his feet.
    const bool has_hatches = pogo_controller_describe(platformer->controller)->hatches;
    const uint32_t near = pogo_world_touch(&world, pogo__box_grow(box, LADDER_REACH + has_hatches),
                                           POGO_SHAPE_LADDER | POGO_SHAPE_ONE_WAY);
    const pogo_box under = {box.left, box.bottom, box.right, box.bottom + 1};
    const bool can_drop = near && state->hero.body.contacts & POGO_CONTACT_GROUND &&
                          pogo_world_touch(&world, under, POGO_SHAPE_ONE_WAY | POGO_SHAPE_LADDER);
    return (near & POGO_SHAPE_LADDER ? CAN_CLIMB : 0) | (can_drop ? CAN_DROP : 0);
}

// Whether a wall jump would work now, or within the time that a press is remembered.
static bool is_by_wall(const pogo_platformer *platformer, const pogo_platformer_state *state) {
    const pogo_controller_settings *settings = pogo_controller_describe(platformer->controller);
    if (!settings->wall_jump) {
        return false;
    }
    pogo_solid solids[MAX_SOLIDS_IN_REACH];
    const pogo_world world = pogo_platformer_world(platformer, state, solids, COUNT_OF(solids));
    pogo_box box = state->hero.body.box;
    const pogo_fixed reach = pogo_fixed_from_tiles(settings->wall_jump_distance) + 1;
    const pogo_fixed ahead = state->hero.body.velocity_x * EASY_TICKS;
    box.left -= reach + (ahead < 0 ? -ahead : 0);
    box.right += reach + (ahead > 0 ? ahead : 0);
    return pogo_world_touch(&world, box, POGO_SHAPE_SOLID) != 0;
}

uint32_t pogo__chances_of(const pogo_platformer *platformer, const pogo_platformer_state *state,
                          uint32_t held) {
    const pogo_controller_settings *settings = pogo_controller_describe(platformer->controller);
    const pogo_hero *hero = &state->hero;
    const bool is_standing = pogo__is_standing(hero);
    const bool has_jump = pogo__has_footing(hero) || is_by_wall(platformer, state) ||
                          hero->air_jumps_used < settings->air_jumps;
    const bool can_jump = has_jump && !(held & JUMP);
    const bool can_hold = can_jump || (held & JUMP && hero->jump_phase != 0) ||
                          (!is_standing && may_bounce(platformer, state));
    const bool can_dash = settings->dash && hero->dashes_used == 0 && !(held & DASH);
    const bool can_leap = can_jump && pogo__has_footing(hero);
    return (can_leap ? CAN_LEAP : 0) | (is_standing ? CAN_WAIT : CAN_DRIFT) |
           (can_jump ? CAN_JUMP : 0) | (can_hold ? CAN_HOLD_JUMP : 0) | (can_dash ? CAN_DASH : 0) |
           chances_of_terrain(platformer, state);
}
