#include "check/focus.h"

#include <math.h>
#include <string.h>

enum {
    UNITS_A_TILE = 8,
    NEAR_CELLS = 24,
    NEAR_STRIDE = 3, // no focus is narrower
    IMPOSSIBLE = UINT8_MAX,
    ANY_DISTANCE = IMPOSSIBLE - 1, // stands for that much or more
};

// A rise or reach that surely takes in the cells around one.
#define NEXT_CELL 2.0f

// More than a real jump differs from its equation, in tiles.
#define RISE_ERROR (1.0f / 32)

static float greater(float a, float b) {
    return a > b ? a : b;
}

static uint8_t units_of(float tiles) {
    return (uint8_t)pogo_clamp(ceilf(tiles * UNITS_A_TILE), 0, ANY_DISTANCE);
}

// A flight that starts at `speed` (downward) never goes further across than this many seconds of
// running, plus what it would at `fall_speed` all the way down.
static float seconds_gained(const pogo__flight *flight, float speed) {
    const float short_of = greater(flight->fall_speed - speed, 0);
    return short_of * short_of / (2 * flight->gravity * flight->fall_speed);
}

static float height_of(const pogo__flight *flight, float upward_speed) {
    return upward_speed > 0 ? upward_speed * upward_speed / (2 * flight->gravity) : 0;
}

static pogo__flight measure_flight(const pogo_controller *controller) {
    const pogo_controller_settings *hero = pogo_controller_describe(controller);
    pogo_vec2 arc[2] = {0};
    pogo_controller_arc(controller, &(pogo_arc_options){0}, arc, COUNT_OF(arc));
    const float weakest =
        pogo_clamp(hero->fall_gravity, 0, pogo_clamp(hero->release_gravity, 0, 1));
    pogo__flight flight = {
        .hero = hero,
        .gravity = pogo_controller_gravity(controller) * weakest,
        .jump_speed = greater((arc[0].y - arc[1].y) * POGO_TICK_RATE, 1),
        .top_speed = greater(hero->run_speed, hero->wall_jump ? hero->wall_jump_speed : 1),
        .flat_reach = greater(pogo_controller_reach(controller, 0), 0),
    };
    const bool is_capped = hero->max_fall_speed > 0 && hero->max_fall_speed < flight.jump_speed;
    const float fall_speed = is_capped ? hero->max_fall_speed : flight.jump_speed;
    // Lowered until a tile of falling earns whole units, so that the needs add up exactly.
    flight.glide = units_of(greater(flight.top_speed / fall_speed, 1.0f / UNITS_A_TILE));
    flight.fall_speed = flight.top_speed * UNITS_A_TILE / (float)flight.glide;
    flight.extra_rise = greater(hero->jump_height - height_of(&flight, flight.jump_speed), 0);
    const float plain_reach = hero->run_speed * seconds_gained(&flight, -flight.jump_speed);
    // He may be anywhere in his cell, and he lands as soon as his toe is over the edge.
    const float slack = 1 + (float)flight.glide / UNITS_A_TILE + hero->width / 2;
    flight.extra_reach =
        greater(flight.flat_reach - plain_reach, 0) + hero->corner_correction + slack;
    flight.flat_reach = greater(flight.flat_reach, plain_reach);
    return flight;
}

typedef struct potential {
    float rise;
    float reach;
} potential;

static potential potential_of(const pogo__flight *flight, const pogo_hero *hero) {
    const pogo_controller_settings *settings = flight->hero;
    const float to_speed = (float)POGO_TICK_RATE / POGO_FIXED_ONE;
    const float lent = (float)(abs(hero->platform_x) + abs(hero->drift)) * to_speed;
    const float across =
        greater(flight->top_speed + lent, (float)abs(hero->body.velocity_x) * to_speed);
    float upward = (float)-hero->body.velocity_y * to_speed;
    float seconds = 0;
    if (pogo__has_footing(hero)) {
        upward = greater(upward, flight->jump_speed + (float)abs(hero->platform_y) * to_speed);
        seconds = settings->coyote_time + settings->width / flight->top_speed;
    }
    seconds += seconds_gained(flight, -upward);

    const float air_jumps = (float)(settings->air_jumps - hero->air_jumps_used);
    // A dash also stops a fall, so it adds as much reach again as a jump.
    const float dashes = settings->dash && (hero->dashes_used == 0 || hero->dash_ticks > 0);
    const float lift =
        greater(settings->one_way_lift - 1.0f / RUNGS, settings->step_height) + RISE_ERROR;
    return (potential){
        .rise = height_of(flight, upward) + (upward > 0 ? flight->extra_rise : 0) + lift +
                air_jumps * settings->jump_height +
                dashes * (settings->dash_distance + height_of(flight, settings->run_speed)),
        .reach = across * seconds + flight->extra_reach +
                 (air_jumps + dashes) * flight->flat_reach + dashes * settings->dash_distance,
    };
}

// `height` is above the bottom of a cell.
static size_t rise_class(const pogo__focus *focus, float height) {
    const float shifted = height + pogo_fixed_to_tiles(focus->chart->rung_shift);
    return (size_t)pogo_clamp(shifted * RUNGS, 0, RISE_CLASSES - 1);
}

// What a hero gains on the need of his cell by where he is in it, and by already running the
// right way.
static float head_start(const pogo__focus *focus, const pogo__need *needs, const pogo_hero *hero,
                        size_t rise) {
    const pogo__flight *flight = &focus->flight;
    const pogo__neighbors near =
        pogo__chart_neighbors(focus->chart, pogo__chart_cell_of(focus->chart, hero->body.box));
    const int32_t slope = needs[near.left].across[rise] - needs[near.right].across[rise];
    const float way = (float)((slope > 0) - (slope < 0));
    const pogo_vec2 middle = pogo_rect_center(pogo_box_to_rect(hero->body.box));
    const float pace = pogo_body_velocity(&hero->body).x / flight->top_speed;
    const float glide = (float)flight->glide / UNITS_A_TILE;
    return way * (middle.x - floorf(middle.x) - 0.5f + pace / 2) -
           glide * (middle.y - floorf(middle.y));
}

bool pogo__need_can_be_met(const pogo__need *need) {
    return need->across[RISE_CLASSES - 1] != IMPOSSIBLE;
}

pogo__prospect pogo__focus_judge(const pogo__focus *focus, const pogo__need *needs,
                                 const pogo_hero *hero) {
    const pogo_box box = hero->body.box;
    if (box.top >> POGO_FIXED_BITS < focus->chart->cells.y) {
        return (pogo__prospect){.is_in_focus = true}; // off the chart, nothing can be ruled out
    }
    const pogo__need *need = &needs[pogo__chart_cell_of(focus->chart, box)];
    if (!pogo__need_can_be_met(need)) {
        return (pogo__prospect){0};
    }
    const potential can = potential_of(&focus->flight, hero);
    const float middle = pogo_fixed_to_tiles(box.top / 2 + box.bottom / 2);
    const size_t rise = rise_class(focus, floorf(middle) + 1 - middle + can.rise);
    if (need->across[rise] > units_of(can.reach)) {
        return (pogo__prospect){0};
    }
    const float spare = can.reach - (float)need->across[rise] / UNITS_A_TILE;
    return (pogo__prospect){true, spare + head_start(focus, needs, hero, rise)};
}

bool pogo__focus_is_near(const pogo__focus *focus, const pogo__need *needs, const pogo_hero *hero) {
    const pogo_irect all = focus->chart->cells;
    const int32_t cell = (int32_t)pogo__chart_cell_of(focus->chart, hero->body.box);
    const potential can =
        potential_of(&focus->flight, &(pogo_hero){.body.contacts = POGO_CONTACT_GROUND});
    const size_t rise = rise_class(focus, 1 + can.rise);
    const uint8_t reach = units_of(can.reach);
    for (int32_t down = -NEAR_CELLS; down <= NEAR_CELLS; down++) {
        const pogo__need *row =
            needs + pogo__within(cell / all.width + down, all.height) * all.width;
        for (int32_t across = -NEAR_CELLS; across <= NEAR_CELLS; across += NEAR_STRIDE) {
            if (row[pogo__within(cell % all.width + across, all.width)].across[rise] <= reach) {
                return true;
            }
        }
    }
    return false;
}

static void enqueue(pogo__focus *focus, uint32_t cell) {
    if (!focus->is_queued[cell]) {
        focus->is_queued[cell] = true;
        focus->queue[(focus->queue_start + focus->queue_count++) % focus->chart->count] = cell;
    }
}

// Notes that `across` units are enough from `cell`, from the class `rise` up.
static void offer(pogo__focus *focus, uint32_t cell, size_t rise, int32_t across) {
    uint8_t *needs = focus->needs[cell].across;
    const uint8_t units = (uint8_t)pogo__within(across, IMPOSSIBLE);
    if (units >= needs[rise] || focus->chart->flags[cell] & CELL_CLOSED) {
        return;
    }
    for (; rise < RISE_CLASSES && units < needs[rise]; rise++) {
        needs[rise] = units;
    }
    enqueue(focus, cell);
}

void pogo__focus_begin(pogo__focus *focus, pogo__need *needs, const pogo__visit *visits) {
    focus->visits = visits;
    focus->needs = memset(needs, IMPOSSIBLE, focus->chart->count * sizeof *needs);
}

void pogo__focus_add_target(pogo__focus *focus, uint32_t cell, int32_t rung) {
    offer(focus, cell, (size_t)pogo__within(rung, RISE_CLASSES), 0);
}

// Whether a hero with this potential, anywhere in a cell, could get from there to a target.
static bool suffices(const pogo__focus *focus, uint32_t cell, potential can) {
    return focus->needs[cell].across[rise_class(focus, 1 + can.rise)] <= units_of(can.reach);
}

// Whether a cell is new ground from which he could go on to a target.
static bool is_stepping_stone(const pogo__focus *focus, uint32_t cell) {
    const pogo__visit visit = focus->visits[cell];
    if (!(focus->chart->flags[cell] & CELL_PERCH) || visit.is_reached || visit.fate == FATE_TRAP) {
        return false;
    }
    const pogo_fixed lent = focus->chart->fastest_ride;
    const pogo_hero standing = {
        .body.contacts = POGO_CONTACT_GROUND, .platform_x = lent, .platform_y = lent};
    potential can = potential_of(&focus->flight, &standing);
    // Slopes, ladders and lifts take even a hero who cannot jump to the next cell.
    can.rise = greater(can.rise, NEXT_CELL);
    can.reach = greater(can.reach, NEXT_CELL);
    return suffices(focus, cell, can);
}

// What is just above known ground can be jumped onto from there, so no chain of bounces need lead
// to it. Without this, a row of enemies would bring a whole level into focus.
static bool is_by_known_ground(const pogo__focus *focus, uint32_t cell) {
    const uint32_t below = pogo__chart_neighbors(focus->chart, cell).below;
    return focus->visits[cell].is_reached || focus->visits[below].is_reached;
}

// Whether what is in a cell could throw the hero from there to a target.
static bool is_springboard(const pogo__focus *focus, uint32_t cell) {
    const uint8_t flags = focus->chart->flags[cell];
    if (!(flags & (CELL_BOOST | CELL_THROW))) {
        return false;
    }
    const pogo__flight *flight = &focus->flight;
    const float height = flags & CELL_THROW ? focus->chart->highest_throw : 0;
    const float speed = greater(flight->jump_speed, sqrtf(2 * flight->gravity * height));
    const pogo_hero thrown = {.body.velocity_y = -pogo_fixed_from_tiles(speed / POGO_TICK_RATE)};
    return suffices(focus, cell, potential_of(flight, &thrown));
}

static void spread_from(pogo__focus *focus, uint32_t cell) {
    const pogo__flight *flight = &focus->flight;
    const bool can_rise_again = flight->hero->air_jumps > 0 || flight->hero->dash;
    const int32_t glide = flight->glide;
    const pogo__neighbors near = pogo__chart_neighbors(focus->chart, cell);
    if (is_stepping_stone(focus, cell)) {
        offer(focus, cell, focus->chart->rungs[cell], 0);
    }
    if (is_springboard(focus, cell) && !is_by_known_ground(focus, cell)) {
        offer(focus, cell, 0, 0);
    }
    const pogo__need need = focus->needs[cell];
    for (size_t rise = 0; rise < RISE_CLASSES; rise++) {
        const int32_t across = need.across[rise];
        if (across == IMPOSSIBLE || (rise > 0 && across == need.across[rise - 1])) {
            continue;
        }
        offer(focus, near.left, rise, across + UNITS_A_TILE);
        offer(focus, near.right, rise, across + UNITS_A_TILE);
        offer(focus, near.below, (size_t)pogo__within((int32_t)rise + RUNGS, RISE_CLASSES),
              across + glide);
        if (near.above != cell && (rise <= RUNGS || can_rise_again)) {
            offer(focus, near.above, rise > RUNGS ? rise - RUNGS : 0, across - glide);
        }
    }
}

static void spread(pogo__focus *focus) {
    while (focus->queue_count > 0) {
        const uint32_t cell = focus->queue[focus->queue_start];
        focus->queue_start = (focus->queue_start + 1) % focus->chart->count;
        focus->queue_count--;
        focus->is_queued[cell] = false;
        spread_from(focus, cell);
    }
}

void pogo__focus_finish(pogo__focus *focus) {
    spread(focus);
    // Offering one changes no other cell's need until it spreads, so these do not chain.
    for (uint32_t cell = 0; cell < focus->chart->count; cell++) {
        if (is_springboard(focus, cell)) {
            offer(focus, cell, 0, 0);
        }
    }
    spread(focus);
}

bool pogo__focus_build(pogo__focus *focus, const pogo__chart *chart, pogo__budget *budget) {
    *focus = (pogo__focus){
        .chart = chart,
        .flight = measure_flight(chart->platformer->controller),
        .queue = pogo__budget_resize(budget, NULL, 0, chart->count * sizeof *focus->queue),
        .is_queued = pogo__budget_resize(budget, NULL, 0, chart->count * sizeof(bool)),
    };
    if (!focus->queue || !focus->is_queued) {
        return false;
    }
    memset(focus->is_queued, false, chart->count * sizeof(bool));
    return true;
}

void pogo__focus_free(pogo__focus *focus) {
    free(focus->queue);
    free(focus->is_queued);
}
