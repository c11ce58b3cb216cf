// One tick of Bob's flight, and what he meets in it.
#include "climb.h"
#include "motion.h"

#define START_Y 1.0f

// What every part of a step works on.
typedef struct stage {
    jumper_climb *climb;
    const jumper_course *course;
    const pogo_tick *tick;
} stage;

// Which things Bob may meet: those of a kind whose centres are between two heights.
typedef struct contact {
    jumper_kind kind;
    float lowest;
    float highest;
    const jumper_set *gone; // may be NULL
} contact;

enum {
    NO_CONTACT = -1,
};

static void launch(jumper_climb *climb, float y, int32_t speed) {
    climb->y = y;
    climb->launch_y = y;
    climb->launch_speed = speed;
    climb->air_ticks = 0;
}

jumper_climb jumper_climb_start(const jumper_course *course) {
    jumper_climb climb = {.x = WORLD_STEPS / 2, .last_crumbled = NO_CONTACT};
    if (course->has_ground) {
        launch(&climb, START_Y, 0);
    } else {
        launch(&climb, FIRST_ROW_Y + ON_PLATFORM, BOUNCE_SPEED);
        climb.best_y = climb.y;
    }
    return climb;
}

static void emit(const stage *at, jumper_event kind, int32_t index, pogo_vec2 where, float amount) {
    pogo_tick_emit(at->tick, (pogo_event){(int32_t)kind, index, where, amount});
}

static int32_t steering(const pogo_input *input) {
    const int32_t steps = (int32_t)input->axes[POGO_AXIS_X];
    return steps < -POGO_AXIS_FULL ? -POGO_AXIS_FULL : steps;
}

static void fly(jumper_climb *climb, int32_t steer) {
    climb->steer = steer;
    if (steer != 0) {
        climb->facing = (int16_t)steer;
        climb->x = (climb->x + steer + WORLD_STEPS) % WORLD_STEPS;
    }
    climb->air_ticks++;
    climb->y = climb->launch_y + flight_height(climb->launch_speed, climb->air_ticks);
    if (climb->y > climb->best_y) {
        climb->best_y = climb->y;
    }
}

// The first thing that may be above `height`, sought from where the last search began.
static inline int32_t first_above(const jumper_things *things, int32_t index, float height) {
    while (index > 0 && things->items[index - 1].start.y > height - JUMPER_DISORDER) {
        index--;
    }
    while (index < things->count && things->items[index].start.y <= height - JUMPER_DISORDER) {
        index++;
    }
    return index;
}

static pogo_vec2 position_of(const stage *at, jumper_kind kind, int32_t index) {
    return thing_position(&at->course->things[kind].items[index], kind, at->climb->clock);
}

// The first thing that Bob meets, or NO_CONTACT.
static inline int32_t find_contact(const stage *at, contact wanted) {
    const jumper_things *things = &at->course->things[wanted.kind];
    uint8_t *nearest = &at->climb->nearest[wanted.kind];
    *nearest = (uint8_t)first_above(things, *nearest, wanted.lowest);
    for (int32_t i = *nearest; i < things->count; i++) {
        const jumper_thing *thing = &things->items[i];
        if (thing->start.y >= wanted.highest + JUMPER_DISORDER) {
            break;
        }
        if (thing->start.y <= wanted.lowest || thing->start.y >= wanted.highest ||
            (wanted.gone && set_has(wanted.gone, i))) {
            continue;
        }
        const float x = position_of(at, wanted.kind, i).x;
        if (fabsf(wrapped_offset(bob_position(at->climb).x, x)) < (BOB_SIZE + thing->width) / 2) {
            return i;
        }
    }
    return NO_CONTACT;
}

static inline int32_t find_overlap(const stage *at, jumper_kind kind, float height,
                                   const jumper_set *gone) {
    const float reach = (BOB_SIZE + height) / 2;
    return find_contact(at, (contact){kind, at->climb->y - reach, at->climb->y + reach, gone});
}

static bool meet_squirrel(const stage *at) {
    const int32_t index = find_overlap(at, JUMPER_SQUIRREL, SQUIRREL_HEIGHT, NULL);
    if (index == NO_CONTACT) {
        return false;
    }
    at->climb->was_hit = 1;
    at->climb->steer = 0;
    launch(at->climb, at->climb->y, 0);
    emit(at, JUMPER_EVENT_HIT, index, bob_position(at->climb), 0);
    return true;
}

static void collect_coins(const stage *at) {
    jumper_climb *climb = at->climb;
    int32_t index = 0;
    while ((index = find_overlap(at, JUMPER_COIN, COIN_HEIGHT, &climb->taken)) != NO_CONTACT) {
        set_add(&climb->taken, index);
        climb->coins++;
        emit(at, JUMPER_EVENT_COIN, index, position_of(at, JUMPER_COIN, index), JUMPER_COIN_SCORE);
    }
}

// A spring is small, so it counts from the side too, as long as Bob was above its middle.
static bool land_on_spring(const stage *at, float earlier_y) {
    const contact wanted = {JUMPER_SPRING, at->climb->y - ON_SPRING, earlier_y, NULL};
    const int32_t index = find_contact(at, wanted);
    if (index == NO_CONTACT) {
        return false;
    }
    const pogo_vec2 spring = position_of(at, JUMPER_SPRING, index);
    launch(at->climb, spring.y + ON_SPRING, SPRING_SPEED);
    emit(at, JUMPER_EVENT_SPRING, index, spring, 0);
    return true;
}

static void bounce(const stage *at, float y, jumper_event event, int32_t index) {
    launch(at->climb, y, BOUNCE_SPEED);
    emit(at, event, index, pogo_vec2_make(bob_position(at->climb).x, y - BOB_SIZE / 2), 0);
}

// Bob lands if his feet passed a platform's top in this tick, so no speed can miss it.
static bool land_on_platform(const stage *at, float earlier_y) {
    // Keeps a top that is exactly level with his feet from falling between two ticks.
    const float slack = 1.0f / 1024;
    jumper_climb *climb = at->climb;
    const contact wanted = {JUMPER_PLATFORM, climb->y - ON_PLATFORM - slack,
                            earlier_y - ON_PLATFORM + slack, &climb->crumbled};
    const int32_t index = find_contact(at, wanted);
    if (index == NO_CONTACT) {
        return false;
    }
    const jumper_thing *platform = &at->course->things[JUMPER_PLATFORM].items[index];
    bounce(at, platform->start.y + ON_PLATFORM, JUMPER_EVENT_JUMP, index);
    if (platform->crumbles) {
        set_add(&climb->crumbled, index);
        climb->last_crumbled = index;
        climb->crumble_clock = climb->clock;
        const pogo_vec2 where = position_of(at, JUMPER_PLATFORM, index);
        emit(at, JUMPER_EVENT_CRUMBLE, index, where, platform->width);
    }
    if (!at->course->has_castle && platform->start.y >= at->course->goal.y) {
        climb->status = JUMPER_ARRIVED;
    }
    return true;
}

static void land(const stage *at, float earlier_y) {
    if (land_on_spring(at, earlier_y) || land_on_platform(at, earlier_y)) {
        return;
    }
    if (at->course->has_ground && at->climb->y <= GROUND_BOUNCE_Y) {
        bounce(at, GROUND_BOUNCE_Y, JUMPER_EVENT_GROUND, 0);
    }
}

static bool is_at_castle(const stage *at) {
    const float reach = (BOB_SIZE + CASTLE_SIZE) / 2;
    const pogo_vec2 castle = at->course->goal;
    return at->course->has_castle && fabsf(at->climb->y - castle.y) < reach &&
           fabsf(wrapped_offset(bob_position(at->climb).x, castle.x)) < reach;
}

void jumper_climb_step(jumper_climb *climb, const jumper_course *course, const pogo_tick *tick) {
    const stage at = {climb, course, tick};
    climb->clock++;
    if (climb->status != JUMPER_CLIMBING) {
        return;
    }
    const float earlier_y = climb->y;
    const bool is_in_control = !climb->was_hit;
    fly(climb, is_in_control ? steering(&tick->players[0]) : 0);
    if (is_in_control) {
        if (!meet_squirrel(&at) && !is_rising(climb)) {
            land(&at, earlier_y);
        }
        collect_coins(&at);
    }
    if (climb->best_y - DEATH_DROP > climb->y) {
        climb->status = JUMPER_FALLEN;
        emit(&at, JUMPER_EVENT_FALL, 0, bob_position(climb), 0);
    } else if (!climb->was_hit && is_at_castle(&at)) {
        climb->status = JUMPER_ARRIVED;
        emit(&at, JUMPER_EVENT_CASTLE, 0, course->goal, 0);
    }
}
