// Solves the kinder game backward from the goals, by label correcting (Bellman, 1958). A node is
// the left edge of a cell, and its label is the least energy with which a flight from there could
// end at a goal; see flight.h. Footing from which a jump has that much is then a goal too.
#include "check/kinder/kinder.h"

#include <math.h>
#include <string.h>

#include "check/kinder/flight.h"
#include "check/search/search.h"
#include "check/stock/model.h"

#define UNREACHABLE 1e9f
#define CELL_SIZE (1.0f / POGO_CHECK_TILE_CELLS)

enum {
    // Footing this near to where he has stood counts as stood on, in cells.
    STOOD_ACROSS = 2,
    STOOD_UPRIGHT = 1,
    RUN_UP = 5, // cells; he is not ruled out while he stands this near to a useful take-off
};

// Followed by a pogo__energy for each node, and then a bool for each that is within a run-up.
typedef struct answer {
    pogo__flight flight;
    pogo_irect bounds;
    int32_t columns; // of nodes
    int32_t rows;
    bool rules_out_nothing;
    bool meets_movers; // some useful place is unsteady
} answer;

typedef struct solver {
    answer *result;
    pogo__energy *needs;
    const pogo__stock_model *stock;
    const pogo_platformer *room;
    const pogo__cell_map *map;
    const pogo_check_question *question;
    const bool *has_stood; // NULL if no footing is left out
    uint32_t unlocked;
    bool works_switches; // their doors count as open, so they need not be goals
    size_t queue_start;
    size_t queue_count;
} solver;

static size_t node_count(const answer *result) {
    return (size_t)result->columns * (size_t)result->rows;
}

static pogo__energy *needs_of(const answer *result) {
    return (pogo__energy *)(result + 1);
}

static bool *run_ups_of(const answer *result) {
    return (bool *)(needs_of(result) + node_count(result));
}

static size_t node_at(const answer *result, int32_t column, int32_t row) {
    return (size_t)row * (size_t)result->columns + (size_t)column;
}

// Of the bottom of a row.
static float altitude_of(const answer *result, int32_t row) {
    return -(float)result->bounds.y - (float)(row + 1) * CELL_SIZE;
}

static const pogo__map_cell *cell_at(const solver *work, int32_t column, int32_t row) {
    return &work->map->cells[(size_t)row * (size_t)work->map->width + (size_t)column];
}

static bool is_open(const solver *work, int32_t column, int32_t row) {
    if (column < 0 || column >= work->map->width) {
        return false;
    }
    const pogo__map_cell *cell = cell_at(work, column, row);
    const bool is_barred = cell->gate && pogo__gate_stays_shut(work->stock, work->question->state,
                                                               cell->gate, work->works_switches);
    return !cell->is_closed && (cell->locks == 0 || cell->locks & work->unlocked) && !is_barred;
}

// Small label first (Bertsekas, 1993), so that footing is found before the sky above is flooded.
static void enqueue(solver *work, size_t node) {
    const size_t capacity = node_count(work->result);
    uint32_t *queue = work->map->queue;
    size_t at = work->queue_start + work->queue_count;
    if (work->queue_count > 0 &&
        work->needs[node].at[SLOPES - 1] <= work->needs[queue[work->queue_start]].at[SLOPES - 1]) {
        work->queue_start = (work->queue_start > 0 ? work->queue_start : capacity) - 1;
        at = work->queue_start;
    }
    queue[at < capacity ? at : at - capacity] = (uint32_t)node;
    work->queue_count++;
    work->map->is_queued[node] = true;
}

// Notes that `need`, or the altitude there if that is more, is enough at a node.
static inline void relax(solver *work, int32_t column, int32_t row, pogo__energy need) {
    const answer *result = work->result;
    const size_t node = node_at(result, column, row);
    const float altitude = altitude_of(result, row);
    const float sky = -(float)result->bounds.y;
    pogo__energy least = work->needs[node];
    int32_t better = 0;
    int32_t impossible = 0;
    for (size_t i = 0; i < SLOPES; i++) {
        const float needed = need.at[i] > altitude ? need.at[i] : altitude;
        impossible += needed > sky + result->flight.best.at[i];
        better += needed < least.at[i];
        least.at[i] = needed < least.at[i] ? needed : least.at[i];
    }
    if (better == 0 || impossible > 0) {
        return;
    }
    work->needs[node] = least;
    if (!work->map->is_queued[node]) {
        enqueue(work, node);
    }
}

static void add_goal(solver *work, int32_t column, int32_t row) {
    const pogo__energy nothing = {{NO_ALTITUDE, NO_ALTITUDE, NO_ALTITUDE, NO_ALTITUDE}};
    if (is_open(work, column, row)) {
        relax(work, column, row, nothing);
        relax(work, column + 1, row, nothing);
    }
}

// Whether `gain` above `altitude` is enough from somewhere in a cell.
static bool suffices(const solver *work, int32_t column, int32_t row, float altitude,
                     const pogo__energy *gain) {
    const pogo__energy *left = &work->needs[node_at(work->result, column, row)];
    bool is_enough = true;
    for (size_t i = 0; i < SLOPES; i++) {
        const float energy = altitude + gain->at[i];
        is_enough &= energy >= left[0].at[i] || energy >= left[1].at[i];
    }
    return is_enough;
}

static bool can_jump_on(const solver *work, int32_t column, int32_t row, float altitude) {
    const pogo__flight *flight = &work->result->flight;
    const pogo__gains *gains =
        cell_at(work, column, row)->is_lent_speed ? &flight->lent : &flight->plain;
    return altitude > NO_ALTITUDE && suffices(work, column, row, altitude, &gains->jump);
}

static bool is_settled(const solver *work, int32_t column, int32_t row) {
    const pogo__cell_map *map = work->map;
    if (!work->has_stood || (work->question->is_timed && cell_at(work, column, row)->is_unsteady &&
                             !work->question->wants_ground)) {
        return false;
    }
    for (int32_t down = -STOOD_UPRIGHT; down <= STOOD_UPRIGHT; down++) {
        const size_t start = (size_t)pogo__within(row + down, map->height) * (size_t)map->width;
        for (int32_t across = -STOOD_ACROSS; across <= STOOD_ACROSS; across++) {
            if (work->has_stood[start + (size_t)pogo__within(column + across, map->width)]) {
                return true;
            }
        }
    }
    return false;
}

static bool is_stepping_stone(const solver *work, int32_t column, int32_t row) {
    const pogo__map_cell *cell = cell_at(work, column, row);
    if (cell->bounce > NO_ALTITUDE) {
        const pogo__energy gain = pogo__flight_bounce(&work->result->flight, cell->bounce_height);
        if (suffices(work, column, row, cell->bounce, &gain)) {
            return true;
        }
    }
    return can_jump_on(work, column, row, cell->wall_jump) ||
           (can_jump_on(work, column, row, cell->footing) && !is_settled(work, column, row));
}

// Spreads from a node across the cell `column` beside it, to the node `far`.
static void cross(solver *work, int32_t column, int32_t far, int32_t row, pogo__energy need) {
    if (!is_open(work, column, row)) {
        return;
    }
    if (is_stepping_stone(work, column, row)) {
        add_goal(work, column, row);
        return;
    }
    const float distance = cell_at(work, column, row)->is_slick ? 0 : CELL_SIZE;
    for (size_t i = 0; i < SLOPES; i++) {
        need.at[i] += distance * work->result->flight.slopes[i];
    }
    relax(work, far, row, need);
}

static void climb(solver *work, int32_t column, int32_t row, pogo__energy need) {
    if (row >= 0 && row < work->result->rows &&
        (is_open(work, column, row) || is_open(work, column - 1, row))) {
        relax(work, column, row, need);
    }
}

static void spread(solver *work) {
    const answer *result = work->result;
    while (work->queue_count > 0) {
        const uint32_t node = work->map->queue[work->queue_start];
        const int32_t column = (int32_t)(node % (uint32_t)result->columns);
        const int32_t row = (int32_t)(node / (uint32_t)result->columns);
        work->queue_start = work->queue_start + 1 < node_count(result) ? work->queue_start + 1 : 0;
        work->queue_count--;
        work->map->is_queued[node] = false;
        const pogo__energy need = work->needs[node];
        climb(work, column, row - 1, need);
        climb(work, column, row + 1, need);
        cross(work, column - 1, column - 1, row, need);
        cross(work, column, column + 1, row, need);
    }
}

// Where he may be when he works a target: by touching it, or with a weapon.
static pogo__cell_span span_of(const solver *work, int32_t target) {
    const pogo_controller_settings *hero = &work->result->flight.controller.settings;
    const int32_t index = target - work->stock->rooms[work->room->info.room].first_target;
    if (index >= work->room->info.thing_count) {
        return pogo__cell_map_touching(work->map,
                                       pogo_box_from_rect(work->stock->model.targets[target].area));
    }
    const pogo_thing *thing = &work->room->info.things[index];
    const pogo_thing_kind *kind = pogo__kind_of(work->room, thing);
    const float weapon = fmaxf(hero->sword ? fmaxf(hero->sword_reach, CELL_SIZE) : 0,
                               hero->shot ? hero->shot_range + 1 : 0);
    const pogo_fixed reach = kind && kind->hurt ? pogo_fixed_from_tiles(weapon) : 0;
    const pogo_fixed margin = kind ? CONTACT_MARGIN : -1; // the rest must be overlapped
    return pogo__cell_map_touching(work->map,
                                   box_grow(pogo__rules_of(thing)->range, reach + margin));
}

static void add_target(solver *work, int32_t target) {
    const pogo__cell_span span = span_of(work, target);
    for (int32_t row = span.top; row <= span.bottom; row++) {
        for (int32_t column = span.left; column <= span.right; column++) {
            add_goal(work, column, row);
        }
    }
}

// Whether he could go on to a goal from somewhere in `span`, however he came there.
static bool leads_on(const solver *work, pogo__cell_span span) {
    for (int32_t row = span.top; row <= span.bottom; row++) {
        const float altitude = row > 0 ? altitude_of(work->result, row - 1) : UNREACHABLE / 2;
        for (int32_t column = span.left; column <= span.right; column++) {
            if (suffices(work, column, row, altitude, &work->result->flight.best)) {
                return true;
            }
        }
    }
    return false;
}

// Whether a pick-up could let him through a gap or a hazard that stops him now.
static bool opens_walls(const solver *work, const pogo_thing *thing) {
    const pogo_controller_settings *now = &work->result->flight.controller.settings;
    pogo_controller_settings then = *now;
    return (size_t)thing->kind < work->room->own_kind_count ||
           !pogo__apply_hero_properties(thing->properties, &then, NULL) ||
           then.width != now->width || then.height != now->height || then.crouch != now->crouch ||
           then.crouch_height != now->crouch_height || then.hatches != now->hatches ||
           then.health != now->health;
}

// After these the kinder game would be another one, so it ends at them.
static bool changes_the_game(const solver *work, const pogo_thing *thing) {
    const pogo_kind_traits *traits = pogo__traits_of(work->stock, thing);
    if (work->stock->counts_checkpoints) {
        return thing->role == POGO_ROLE_CHECKPOINT ||
               work->stock->model.targets[pogo__target_of(work->stock, thing)].makes_progress;
    }
    if (!traits) {
        return false;
    }
    const bool is_unknown = !traits->is_declared && !pogo__kind_of(work->room, thing)->is_local;
    return is_unknown ||
           (traits->changes_rules && (!work->question->walls_only || opens_walls(work, thing)));
}

static int32_t first_target(const solver *work) {
    return work->stock->rooms[work->room->info.room].first_target;
}

static int32_t end_of_targets(const solver *work) {
    return work->stock->rooms[work->room->info.room].end_target;
}

static bool is_spent(const solver *work, int32_t target) {
    return work->stock->model.is_spent(work->question->state, target, work->stock);
}

static bool is_goal(const solver *work, int32_t target) {
    const pogo_place *destination = work->stock->model.targets[target].destination;
    const int32_t index = target - first_target(work);
    return work->question->wanted[target] ||
           (destination && destination->room != work->room->info.room &&
            !work->question->is_one_room) ||
           (index < work->room->info.thing_count &&
            changes_the_game(work, &work->room->info.things[index]) && !is_spent(work, target));
}

static void add_new_ground(solver *work) {
    const bool *has_stood = work->has_stood;
    work->has_stood = work->question->has_stood;
    for (int32_t row = 0; row < work->map->height; row++) {
        for (int32_t column = 0; column < work->map->width; column++) {
            if (cell_at(work, column, row)->footing > NO_ALTITUDE &&
                !is_settled(work, column, row)) {
                add_goal(work, column, row);
            }
        }
    }
    work->has_stood = has_stood;
}

static void follow_teleporters(solver *work) {
    for (int32_t i = first_target(work); i < end_of_targets(work); i++) {
        const pogo_place *to = work->stock->model.targets[i].destination;
        if (to && to->room == work->room->info.room &&
            leads_on(work, pogo__cell_map_touching(work->map,
                                                   pogo_body_make(to->feet, (pogo_vec2){0}).box))) {
            add_target(work, i);
        }
    }
}

// `is_useful`, if not NULL, names more of the room's targets as goals.
static void solve(solver *work, const bool *is_useful) {
    const pogo__energy unreachable = {{UNREACHABLE, UNREACHABLE, UNREACHABLE, UNREACHABLE}};
    for (size_t node = 0; node < node_count(work->result); node++) {
        work->needs[node] = unreachable;
    }
    for (int32_t i = first_target(work); i < end_of_targets(work); i++) {
        if (is_goal(work, i) || (is_useful && is_useful[i - first_target(work)])) {
            add_target(work, i);
        }
    }
    if (work->question->wants_ground) {
        add_new_ground(work);
    }
    while (work->queue_count > 0) {
        spread(work);
        follow_teleporters(work);
    }
}

// In a proof only a key counts, since the kinder game has already opened whatever a switch would.
static bool is_means(const solver *work, int32_t target) {
    const pogo_check_target *about = &work->stock->model.targets[target];
    const bool counts =
        work->question->has_stood || work->question->is_one_room || about->role == POGO_ROLE_KEY;
    return about->makes_progress && counts && !is_spent(work, target);
}

// A key or a switch is a goal only if he could go on from it with every door open.
static void find_useful_means(solver *work, bool *is_useful) {
    bool has_any = false;
    for (int32_t i = first_target(work); i < end_of_targets(work); i++) {
        has_any |= is_means(work, i);
    }
    if (!has_any) {
        return;
    }
    solver relaxed = *work;
    relaxed.unlocked = UINT32_MAX;
    relaxed.works_switches = true;
    relaxed.has_stood = NULL;
    solve(&relaxed, NULL);
    for (int32_t i = first_target(work); i < end_of_targets(work); i++) {
        is_useful[i - first_target(work)] =
            is_means(work, i) && leads_on(&relaxed, span_of(work, i));
    }
}

// The last column within a run-up of a cell, before any wall or shut door.
static int32_t end_of_run_up(const solver *work, int32_t column, int32_t row, int32_t way) {
    for (int32_t cells = 1; cells <= RUN_UP; cells++) {
        bool is_passable = false;
        for (int32_t down = -cells - 1; down <= cells + 1; down++) {
            is_passable |=
                is_open(work, column + way * cells, pogo__within(row + down, work->map->height));
        }
        if (!is_passable) {
            return column + way * cells;
        }
    }
    return column + way * RUN_UP;
}

static void mark_run_up(const solver *work, int32_t column, int32_t row) {
    const answer *result = work->result;
    const int32_t left = pogo__within(end_of_run_up(work, column, row, -1), result->columns);
    const int32_t right = pogo__within(end_of_run_up(work, column, row, 1), result->columns);
    for (int32_t down = -RUN_UP; down <= RUN_UP; down++) {
        const size_t start = node_at(result, left, pogo__within(row + down, result->rows));
        memset(run_ups_of(result) + start, true, (size_t)(right - left) + 1);
    }
}

static void mark_take_offs(const solver *work) {
    answer *result = work->result;
    for (int32_t row = 0; row < work->map->height; row++) {
        for (int32_t column = 0; column < work->map->width; column++) {
            const pogo__map_cell *cell = cell_at(work, column, row);
            if (!is_open(work, column, row)) {
                continue;
            }
            if (can_jump_on(work, column, row, cell->footing)) {
                mark_run_up(work, column, row);
            }
            result->meets_movers |=
                cell->is_unsteady && leads_on(work, (pogo__cell_span){column, row, column, row});
        }
    }
}

static size_t size_of_answer(int32_t room, const void *user) {
    const pogo_irect bounds = ((const pogo__stock_model *)user)->check_rooms[room].bounds;
    const size_t columns = (size_t)bounds.width * POGO_CHECK_TILE_CELLS + 1;
    const size_t nodes = columns * (size_t)bounds.height * POGO_CHECK_TILE_CELLS;
    return sizeof(answer) + nodes * (sizeof(pogo__energy) + sizeof(bool));
}

// Where he has stood says little of where he can stand at another moment, if that matters anywhere.
static bool is_restless(const pogo__stock_model *stock, const pogo_platformer *room, bool shoots) {
    const pogo__stock_room *own = &stock->rooms[room->info.room];
    return own->has_actors || (own->has_quarry && shoots) || own->period > 0;
}

static bool prepare(void *memory, const pogo_check_question *question, void *user) {
    pogo__stock_model *stock = user;
    const pogo_platformer_state *state = question->state;
    const pogo_platformer *room = pogo__room_in_play(stock->platformer, state);
    pogo__cell_map *map = &stock->rooms[room->info.room].map;
    if (!pogo__cell_map_prepare(map, stock, state)) {
        return false;
    }
    answer *result = memory;
    const bool shoots = pogo__controller_of(room, state)->settings.shot;
    const bool is_unbounded = question->walls_only || map->force >= POGO_FORCE_FLING;
    const bool is_proof = !question->has_stood;
    *result = (answer){
        .flight = pogo__flight_make(pogo__controller_of(room, state), map, is_unbounded),
        .bounds = map->bounds,
        .columns = map->width + 1,
        .rows = map->height,
        .rules_out_nothing =
            map->force == POGO_FORCE_WARP || stock->is_wary || (is_proof && stock->has_guessed),
        .meets_movers = is_restless(stock, room, shoots),
    };
    if (result->rules_out_nothing) {
        return true;
    }
    const bool is_unsettled = pogo__stock_is_racing(stock, state) ||
                              (question->is_timed && is_restless(stock, room, shoots));
    solver work = {
        .result = result,
        .needs = needs_of(result),
        .stock = stock,
        .room = room,
        .map = map,
        .question = question,
        .has_stood = is_unsettled ? NULL : question->has_stood,
        .unlocked = state->unlocked,
        .works_switches = !question->is_one_room,
    };
    bool *is_useful =
        pogo__allocate((size_t)(end_of_targets(&work) - first_target(&work)), sizeof(bool), NULL);
    if (!is_useful) {
        return false;
    }
    find_useful_means(&work, is_useful);
    solve(&work, is_useful);
    free(is_useful);
    memset(run_ups_of(result), false, node_count(result));
    if (!is_proof) {
        mark_take_offs(&work);
    }
    return true;
}

// Within a cell, the need changes by no more than the slope.
static float margin_in_cell(const answer *result, size_t node, float across, float altitude,
                            const pogo__energy *gain) {
    const pogo__energy *left = &needs_of(result)[node];
    float total = 0;
    for (size_t i = 0; i < SLOPES; i++) {
        const float slope = result->flight.slopes[i];
        const float from_left = left[0].at[i] - slope * across;
        const float from_right = left[1].at[i] - slope * (CELL_SIZE - across);
        const bool is_cut_off = left[0].at[i] == UNREACHABLE || left[1].at[i] == UNREACHABLE;
        const bool takes_left = is_cut_off ? from_left < from_right : from_left > from_right;
        const float spare = altitude + gain->at[i] - (takes_left ? from_left : from_right);
        if (spare < 0) {
            return -1;
        }
        total += spare;
    }
    return total / SLOPES;
}

static float margin(const void *memory, const void *state, pogo_check_resolution resolution,
                    const void *user) {
    (void)user;
    const answer *result = memory;
    const pogo_hero *hero = &((const pogo_platformer_state *)state)->hero;
    if (result->rules_out_nothing) {
        return INFINITY;
    }
    if (resolution.timing == POGO_TIMING_FULL && !result->meets_movers) {
        return -1;
    }
    const float x = pogo_fixed_to_tiles(box_middle_x(hero->body.box)) - (float)result->bounds.x;
    const int32_t column = pogo__within((int32_t)(x * POGO_CHECK_TILE_CELLS), result->columns - 1);
    const int32_t level = (hero->body.box.bottom - 1) >> (POGO_FIXED_BITS - 1);
    const int32_t row = level - result->bounds.y * POGO_CHECK_TILE_CELLS;
    const size_t node = node_at(result, column, pogo__within(row, result->rows));
    pogo__energy gain;
    if (row < 0 || !pogo__flight_gain_of(&result->flight, hero, &gain)) {
        const bool is_cut_off = row >= 0 && result->flight.is_unbounded &&
                                needs_of(result)[node].at[0] == UNREACHABLE &&
                                needs_of(result)[node + 1].at[0] == UNREACHABLE;
        return is_cut_off ? -1 : INFINITY;
    }
    const float altitude = -pogo_fixed_to_tiles(hero->body.box.bottom);
    const float across = pogo_clamp(x - (float)column * CELL_SIZE, 0, CELL_SIZE);
    const float spare = margin_in_cell(result, node, across, altitude, &gain);
    return spare < 0 && pogo__is_standing(hero) && run_ups_of(result)[node] ? 0 : spare;
}

const pogo_check_bound pogo__kinder_game = {
    .size = size_of_answer, .prepare = prepare, .margin = margin};
