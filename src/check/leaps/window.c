// Measures the window of a press, by making it a tick earlier or later until it no longer gets the
// hero to where the route went. As a player would, he may steer and hold the button differently.
#include <string.h>

#include "check/leaps/leaps.h"
#include "physics/fixed.h"

#define HOLD_ACROSS (HOLD_LEFT | HOLD_RIGHT)

enum {
    SPARE_TICKS = 90, // beyond the route's, to land and walk to the place
    STUCK_TICKS = 4,
    TAP_TICKS = 6,
    BRAKING_TICKS = 3,
    SETTLED_TICKS = 10,          // after a landing
    CRAWL = POGO_FIXED_ONE / 25, // a tick
    SAME_SPOT = POGO_FIXED_ONE / 4,
    SAME_LEVEL = POGO_FIXED_ONE / 2,
    SAME_WALL = POGO_FIXED_ONE,       // how much lower on it he may be
    SAME_BOUNCE = 2 * POGO_FIXED_ONE, // a spring's width and his own
    FOLLOW_THROUGH = POGO_FIXED_ONE / 2,
};

// How he goes on after the press. In all but the first he steers for the goal.
typedef enum style {
    STYLE_ROUTE,
    STYLE_HELD,
    STYLE_STEERED, // with the route's buttons
    STYLE_TAPPED,
    STYLE_COUNT,
    STYLE_UNPRESSED = STYLE_COUNT,
} style;

typedef enum goal_kind {
    GOAL_FOOTING,
    GOAL_WALL,
    GOAL_BOUNCE,
    GOAL_EXIT,
} goal_kind;

typedef struct spot {
    pogo_fixed x;
    pogo_fixed y;
} spot;

typedef struct gauge {
    const pogo__leaps *leaps;
    const pogo__tape *tape;
    const pogo_check_model *model;
    pogo__press press;
    int32_t next_press; // of the same buttons, or the arrival
    int32_t last_press; // of any, before the arrival

    goal_kind kind;
    int32_t room;
    uint64_t progress;
    spot track[SPARE_TICKS]; // of the goal from the arrival on, since a platform may carry it
    int32_t track_count;
    pogo_fixed drift; // of the goal, across in a tick
    uint32_t toward;  // left or right

    style favorite; // the last that worked
    uint32_t held;  // in the `ready` state...
    int32_t tick;   // ...and its time
    pogo_fixed run; // how far its run-up took him
    pogo_fixed top_speed;
} gauge;

static spot feet_of(const pogo_check_hero *hero) {
    return (spot){box_middle_x(hero->body.box), hero->body.box.bottom};
}

static uint64_t progress_of(const pogo_check_model *model, const void *state) {
    return model->progress ? model->progress(state, model->user).id : 0;
}

static pogo_outcome outcome_of(const pogo_check_model *model, const void *state) {
    return model->sim->outcome(state, model->sim->context);
}

static pogo_input input_of(uint32_t now, uint32_t before) {
    return pogo__move_input(&(pogo__move){.first = now}, 0, before);
}

// He brakes, so as not to slide off.
static void track_footing(gauge *work, void *state) {
    pogo_check_hero hero = work->model->hero(state, work->model->user);
    while (work->model->is_timed && work->track_count < SPARE_TICKS) {
        const pogo_fixed speed = hero.body.velocity_x;
        const uint32_t back = speed > 0 ? HOLD_LEFT : HOLD_RIGHT;
        const uint32_t brake = fixed_abs(speed) > CRAWL ? back : 0;
        pogo__tape_step(work->tape, state, input_of(brake, brake));
        hero = work->model->hero(state, work->model->user);
        if (!hero.is_standing || hero.is_dead || hero.room != work->room) {
            return;
        }
        const spot feet = feet_of(&hero);
        if (work->track_count == SETTLED_TICKS) {
            work->drift = feet.x - work->track[SETTLED_TICKS - 1].x;
        }
        work->track[work->track_count++] = feet;
    }
}

static void find_goal(gauge *work) {
    const int32_t arrival = work->press.arrival;
    const pogo_check_hero *hero = pogo__tape_hero(work->tape, arrival);
    void *state = work->leaps->trial;
    pogo__tape_seek(work->tape, arrival, state);
    work->room = hero->room;
    work->progress = progress_of(work->model, state);
    work->track[work->track_count++] = feet_of(hero);
    if (outcome_of(work->model, state) == POGO_OUTCOME_WON) {
        work->kind = GOAL_EXIT;
    } else if (hero->is_standing) {
        work->kind = GOAL_FOOTING;
        track_footing(work, state);
    } else {
        work->kind = pogo__is_at_rest(work->tape, arrival) ? GOAL_BOUNCE : GOAL_WALL;
    }
}

static void study_route(gauge *work) {
    const pogo__press press = work->press;
    int64_t travel = 0;
    work->next_press = press.arrival;
    work->last_press = press.tick;
    for (int32_t tick = press.arrival - 1; tick > press.tick; tick--) {
        const uint32_t presses = pogo__tape_presses(work->tape, tick);
        work->next_press = presses & press.buttons ? tick : work->next_press;
        work->last_press = presses ? fixed_max(tick, work->last_press) : work->last_press;
        travel += pogo__tape_hero(work->tape, tick)->body.velocity_x;
    }
    work->toward = travel < 0 ? HOLD_LEFT : HOLD_RIGHT;
}

static spot goal_at(const gauge *work, int32_t tick) {
    return work->track[pogo__within(tick - work->press.arrival, work->track_count)];
}

static uint32_t steer(const gauge *work, const pogo_check_hero *hero, int32_t now) {
    const int32_t arrival = work->press.arrival;
    if (hero->room != work->room) {
        return work->toward;
    }
    // Where a platform is before the arrival is not known, so he rides it until then.
    if (work->drift != 0 && hero->is_standing && now < arrival && now > work->tick + 1) {
        return 0;
    }
    const int32_t landing = fixed_max(now, arrival + work->tick - work->press.tick);
    spot goal = goal_at(work, hero->is_standing ? now : landing);
    goal.x += hero->is_standing ? 0 : work->drift * fixed_min(landing - arrival, 0);
    // The route only just touched such a goal.
    if (work->kind != GOAL_FOOTING) {
        goal.x += work->toward == HOLD_RIGHT ? FOLLOW_THROUGH : -FOLLOW_THROUGH;
    }
    const spot feet = feet_of(hero);
    const pogo_fixed ahead = goal.x - feet.x - hero->body.velocity_x * BRAKING_TICKS;
    if (fixed_abs(ahead) > SAME_SPOT / 2) {
        return ahead > 0 ? HOLD_RIGHT : HOLD_LEFT;
    }
    if (hero->is_standing && fixed_abs(goal.y - feet.y) > SAME_SPOT) {
        return goal.y < feet.y ? HOLD_UP : HOLD_DOWN;
    }
    return 0;
}

// `tick` is the route's tick that he has come to.
static uint32_t actions_at(const gauge *work, style way, int32_t tick, uint32_t steering) {
    const pogo__press press = work->press;
    const bool is_past = tick >= press.arrival;
    uint32_t actions = pogo__tape_input(work->tape, is_past ? press.arrival - 1 : tick).held;
    if (way != STYLE_ROUTE || is_past) {
        actions = (actions & ~(steering & ~HOLD_ACROSS ? HOLD_DIRECTIONS : HOLD_ACROSS)) | steering;
    }
    if (tick >= work->next_press && work->next_press < press.arrival) {
        return actions;
    }
    if (way == STYLE_UNPRESSED || (way == STYLE_TAPPED && tick - press.tick >= TAP_TICKS)) {
        return actions & ~press.buttons;
    }
    return way == STYLE_HELD && tick + 1 != work->next_press ? actions | press.buttons : actions;
}

static bool has_arrived(const gauge *work, const pogo_check_hero *before,
                        const pogo_check_hero *hero, spot goal) {
    const spot feet = feet_of(hero);
    const pogo_fixed across = fixed_abs(feet.x - goal.x);
    const pogo_fixed below = feet.y - goal.y;
    switch (hero->room == work->room ? work->kind : GOAL_EXIT) {
    case GOAL_FOOTING:
        return hero->is_standing && across <= SAME_SPOT && fixed_abs(below) <= SAME_LEVEL;
    case GOAL_WALL:
        return across <= SAME_SPOT && below <= SAME_WALL;
    case GOAL_BOUNCE:
        return before->body.velocity_y >= 0 && hero->body.velocity_y < 0 && !hero->is_standing &&
               across <= SAME_BOUNCE && fixed_abs(below) <= SAME_WALL;
    default:
        return false;
    }
}

// Presses in the `ready` state, and plays on.
static bool works_in(const gauge *work, style way) {
    const pogo_check_model *model = work->model;
    const pogo__press press = work->press;
    void *state = memcpy(work->leaps->trial, work->leaps->ready, model->sim->state_size);
    pogo_check_hero hero = model->hero(state, model->user);
    uint32_t held = work->held & ~press.buttons;
    int32_t still = 0;
    for (int32_t tick = press.tick; tick < press.arrival + SPARE_TICKS; tick++) {
        const int32_t now = work->tick + tick + 1 - press.tick;
        const pogo_input input =
            input_of(actions_at(work, way, tick, steer(work, &hero, now)), held);
        const pogo_check_hero before = hero;
        pogo__tape_step(work->tape, state, input);
        held = input.held;
        hero = model->hero(state, model->user);
        const pogo_outcome outcome = outcome_of(model, state);
        if (hero.is_dead || outcome != POGO_OUTCOME_RUNNING) {
            return outcome == POGO_OUTCOME_WON;
        }
        const bool is_own_jump = work->kind == GOAL_BOUNCE && input.pressed & ~HOLD_DIRECTIONS;
        if (!is_own_jump && has_arrived(work, &before, &hero, goal_at(work, now)) &&
            progress_of(model, state) == work->progress) {
            return true;
        }
        const bool has_moved = memcmp(&before.body.box, &hero.body.box, sizeof hero.body.box) != 0;
        still = has_moved || !hero.is_standing || tick <= work->last_press ? 0 : still + 1;
        if (still >= STUCK_TICKS && ((way != STYLE_ROUTE && work->drift == 0) ||
                                     fixed_min(tick, now) >= press.arrival + STUCK_TICKS)) {
            return false;
        }
    }
    return false;
}

static bool works(gauge *work) {
    for (style i = 0; i < STYLE_COUNT; i++) {
        const style way = (work->favorite + i) % STYLE_COUNT;
        if (works_in(work, way)) {
            work->favorite = way;
            return true;
        }
    }
    return false;
}

static void get_ready(gauge *work, int32_t tick) {
    pogo__tape_seek(work->tape, tick, work->leaps->ready);
    work->held = pogo__tape_input(work->tape, tick - 1).held;
    work->tick = tick;
    work->run = 0;
}

// Adds a tick to the run-up, and returns whether he lives.
static bool run_on(gauge *work, uint32_t actions) {
    pogo__tape_step(work->tape, work->leaps->ready, input_of(actions, work->held));
    const pogo_check_hero hero = work->model->hero(work->leaps->ready, work->model->user);
    work->held = actions;
    work->tick++;
    work->run += hero.body.velocity_x;
    work->top_speed = fixed_max(work->top_speed, fixed_abs(hero.body.velocity_x));
    return !hero.is_dead && outcome_of(work->model, work->leaps->ready) != POGO_OUTCOME_LOST;
}

static int32_t count_later(gauge *work, int32_t most) {
    int32_t count = 0;
    get_ready(work, work->press.tick);
    while (count < most && run_on(work, work->held) && works(work)) {
        count++;
    }
    return count;
}

static int32_t count_earlier(gauge *work, int32_t most) {
    int32_t count = 0;
    for (int32_t tick = work->press.tick - 1; count < most && tick >= 0; tick--, count++) {
        get_ready(work, tick);
        if (pogo__tape_presses(work->tape, tick) & work->press.buttons || !works(work)) {
            break;
        }
    }
    return count;
}

// He can press at any time while he stands, but he had to stop in the right place. So the stretch
// of ground from which it works counts too, as the ticks that it takes to run across.
static int32_t ticks_of_ground(gauge *work) {
    pogo_fixed least = 0;
    pogo_fixed most = 0;
    const uint32_t ways[] = {work->toward, work->toward ^ HOLD_ACROSS};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        int32_t count = 0;
        get_ready(work, work->press.tick);
        while (run_on(work, ways[i]) && works(work)) {
            least = fixed_min(least, work->run);
            most = fixed_max(most, work->run);
            if (++count == POGO_CHECK_ROOMY_TICKS) {
                return POGO_CHECK_ROOMY_TICKS;
            }
        }
    }
    return work->top_speed > 0 ? 1 + (most - least) / work->top_speed : POGO_CHECK_ROOMY_TICKS;
}

static bool has_paused(const gauge *work, int32_t since) {
    for (int32_t tick = since; tick <= work->press.tick; tick++) {
        if (pogo__tape_hero(work->tape, tick)->is_standing &&
            !(pogo__tape_input(work->tape, tick - 1).held & work->toward)) {
            return true;
        }
    }
    return false;
}

int32_t pogo__window_of(const pogo__leaps *leaps, pogo__press press) {
    gauge work = {.leaps = leaps, .tape = &leaps->tape, .model = leaps->tape.model, .press = press};
    find_goal(&work);
    study_route(&work);
    get_ready(&work, press.tick);
    if (press.buttons && works_in(&work, STYLE_UNPRESSED)) {
        return NEEDLESS;
    }
    const int32_t later = count_later(&work, POGO_CHECK_ROOMY_TICKS - 1);
    const int32_t earlier = count_earlier(&work, POGO_CHECK_ROOMY_TICKS - 1 - later);
    const int32_t window = earlier + 1 + later;
    return press.buttons && has_paused(&work, press.tick - earlier)
               ? fixed_min(window, ticks_of_ground(&work))
               : window;
}
