// What the solver needs to know of Jumper: the moves, which states are alike, and which look best.
#include "search.h"
#include "motion.h"

#include <pogo/hash.h>

// Slow enough that every landing on a higher row lowers the estimate.
#define SECONDS_PER_UNIT 0.6f
// How much being off course counts while there is time to mend it; enough to steer by.
#define DRIFT_WEIGHT 0.25f
#define NO_FOOTING_SECONDS 1000.0f

// The cells of the key at detail 0, which are about what one 6-tick move can tell apart.
enum {
    X_CELL = STEPS_PER_UNIT,
    AIR_CELL = 6,
    CLOCK_CELL = 12,
    CELL_BITS = 21,
    MOST_DETAIL = 10,
    ROWS_IN_REACH = 3, // below Bob's own; any lower has left the view
};

static const pogo_input moves[] = {
    {.held = 0},
    {.held = POGO_ACTION_BIT(POGO_ACTION_LEFT), .axes = {-POGO_AXIS_FULL}},
    {.held = POGO_ACTION_BIT(POGO_ACTION_RIGHT), .axes = {POGO_AXIS_FULL}},
};

static pogo_outcome climb_outcome(const void *state, const void *context) {
    (void)context;
    const jumper_climb *climb = state;
    if (climb->was_hit || climb->status == JUMPER_FALLEN) {
        return POGO_OUTCOME_LOST;
    }
    return climb->status == JUMPER_ARRIVED ? POGO_OUTCOME_WON : POGO_OUTCOME_RUNNING;
}

// The highest platform whose top is no higher than Bob's feet would be at `y`; -1 if none is.
static int32_t platform_below(const jumper_climb *climb, const jumper_course *course, float y) {
    const jumper_things *platforms = &course->things[JUMPER_PLATFORM];
    int32_t index = climb->nearest[JUMPER_PLATFORM];
    while (index < platforms->count && platforms->items[index].start.y + ON_PLATFORM <= y) {
        index++;
    }
    do {
        index--;
    } while (index >= 0 && platforms->items[index].start.y + ON_PLATFORM > y);
    return index;
}

// Which platforms are gone, of those that Bob could still land on.
static int32_t crumbled_in_reach(const jumper_climb *climb, const jumper_course *course) {
    int32_t bits = 0;
    const int32_t top = platform_below(climb, course, climb->best_y);
    for (int32_t i = top; i >= 0 && i >= top - ROWS_IN_REACH; i--) {
        bits = bits << 1 | set_has(&climb->crumbled, i);
    }
    return bits;
}

// Three cell numbers, each of which fits CELL_BITS even at the most detail.
static uint64_t pack(int32_t first, int32_t second, int32_t third) {
    return ((((uint64_t)first << CELL_BITS) + (uint64_t)second) << CELL_BITS) + (uint64_t)third;
}

static uint64_t climb_key(const void *state, const void *context, pogo_resolution resolution) {
    const jumper_climb *climb = state;
    const int32_t scale = 1 << (resolution.detail < MOST_DETAIL ? resolution.detail : MOST_DETAIL);
    // No coarser than one move, or a state would be merged with the one that it came from.
    const int32_t air_cell = resolution.hold_ticks < AIR_CELL ? resolution.hold_ticks : AIR_CELL;
    const int32_t phase = (int32_t)(climb->clock % JUMPER_PERIOD);
    const uint64_t place = pack(climb->x * scale * (AIR_CELL / air_cell) / X_CELL,
                                climb->air_ticks * scale / air_cell, phase * scale / CLOCK_CELL);
    const uint64_t past =
        pack((int32_t)(climb->best_y * (float)scale), (int32_t)(climb->launch_y * STEPS_PER_UNIT),
             crumbled_in_reach(climb, context) * 2 + (climb->launch_speed == SPRING_SPEED));
    return pogo_hash_add(pogo_hash_add(0, place), past);
}

static float apex_of(const jumper_climb *climb) {
    return climb->launch_y + flight_height(climb->launch_speed, ticks_to_apex(climb));
}

// How long until Bob comes down to `y`.
static float seconds_down_to(const jumper_climb *climb, float y) {
    const float to_apex = (float)(ticks_to_apex(climb) - climb->air_ticks) * POGO_TICK_SECONDS;
    const float drop = apex_of(climb) - y;
    return to_apex + (drop > 0 ? sqrtf(2 * drop / GRAVITY) : 0);
}

static float seconds_across(const jumper_climb *climb, float x) {
    return fabsf(wrapped_offset(bob_position(climb).x, x)) / RUN_SPEED;
}

// The estimate by way of one platform; negative if Bob cannot get to it in time.
static float estimate_via(const jumper_climb *climb, const jumper_course *course, int32_t index) {
    const jumper_thing *platform = &course->things[JUMPER_PLATFORM].items[index];
    const float down = seconds_down_to(climb, platform->start.y + ON_PLATFORM);
    const uint32_t then = climb->clock + (uint32_t)(down > 0 ? down * POGO_TICK_RATE : 0);
    const float across = seconds_across(climb, thing_position(platform, JUMPER_PLATFORM, then).x);
    if (across - (BOB_SIZE + platform->width) / 2 / RUN_SPEED > down) {
        return -1;
    }
    const float rest = fabsf(course->goal.y - platform->start.y) * SECONDS_PER_UNIT;
    return rest + down + across * DRIFT_WEIGHT;
}

// Ranks a state by the best landing still open to it. Ranking by the last landing would have Bob
// try every way of bouncing on the spot.
static float climb_estimate(const void *state, const void *context) {
    const jumper_climb *climb = state;
    const jumper_course *course = context;
    const float highest = is_rising(climb) ? apex_of(climb) : climb->y;
    if (course->has_castle && highest > course->goal.y - (BOB_SIZE + CASTLE_SIZE) / 2) {
        return seconds_down_to(climb, course->goal.y) / 2 + seconds_across(climb, course->goal.x);
    }
    const int32_t top = platform_below(climb, course, highest);
    for (int32_t i = top; i >= 0 && i >= top - ROWS_IN_REACH; i--) {
        const float seconds = set_has(&climb->crumbled, i) ? -1 : estimate_via(climb, course, i);
        if (seconds >= 0) {
            return seconds;
        }
    }
    return NO_FOOTING_SECONDS;
}

static void climb_init(void *state, const pogo_setup *setup, const void *context) {
    (void)setup;
    *(jumper_climb *)state = jumper_climb_start(context);
}

static void climb_step(void *state, const pogo_tick *tick) {
    jumper_climb_step(state, tick->context, tick);
}

pogo_sim jumper_climb_sim(const jumper_course *course) {
    return (pogo_sim){
        .name = "jumper climb",
        .state_size = sizeof(jumper_climb),
        .context = course,
        .init = climb_init,
        .step = climb_step,
        .outcome = climb_outcome,
    };
}

const pogo_solver_rules jumper_climb_rules = {
    .moves = moves,
    .move_count = sizeof moves / sizeof moves[0],
    .held_only = UINT32_MAX,
    .key = climb_key,
    .estimate = climb_estimate,
};

static pogo_outcome world_outcome(const void *state, const void *context) {
    const jumper_world *world = state;
    return climb_outcome(&world->climb, context);
}

static uint64_t world_key(const void *state, const void *context, pogo_resolution resolution) {
    (void)context;
    const jumper_world *world = state;
    return climb_key(&world->climb, &world->course, resolution);
}

static float world_estimate(const void *state, const void *context) {
    (void)context;
    const jumper_world *world = state;
    return climb_estimate(&world->climb, &world->course);
}

const pogo_solver_rules jumper_solver_rules = {
    .moves = moves,
    .move_count = sizeof moves / sizeof moves[0],
    .held_only = UINT32_MAX,
    .key = world_key,
    .estimate = world_estimate,
    .outcome = world_outcome,
};
