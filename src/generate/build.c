#include "generate/build.h"

#include <pogo/hero.h>
#include <pogo/sim.h>

#include <math.h>

#define SPARE_HEIGHT 0.2f // of a jump, over the wall that it is meant for
#define SHORT_RUN_UP 1.5f
#define HOLD_STEP (2 * POGO_TICK_SECONDS)

enum {
    STOCK_SPRING = 7,
    LOWEST_SPRING = 4,
};

static void trace_jump(pogo__flight *flight, const pogo_controller *controller,
                       pogo_arc_options options) {
    const size_t count =
        pogo_controller_arc(controller, &options, flight->points, FLIGHT_MAX_TICKS);
    flight->count = count < FLIGHT_MAX_TICKS ? count : FLIGHT_MAX_TICKS;
    for (size_t i = 0; i < flight->count; i++) {
        flight->points[i].y = -flight->points[i].y;
    }
}

// Between a standing jump and a running one, by how much of his run-up fits on a small ledge.
static float measure_pace(const pogo_controller *controller) {
    const pogo_controller_settings *hero = pogo_controller_describe(controller);
    const float running = pogo_controller_reach(controller, 0);
    if (hero->ground_acceleration == 0 || running <= 0) {
        return 1;
    }
    pogo__flight standing;
    trace_jump(&standing, controller, (pogo_arc_options){.standing = true});
    const float run_up = hero->run_speed * hero->run_speed / (2 * hero->ground_acceleration);
    return pogo_lerp(pogo_clamp(pogo__flight_length(&standing) / running, 0, 1), 1,
                     pogo_clamp(SHORT_RUN_UP / run_up, 0, 1));
}

pogo__build pogo__build_measure(const pogo_controller *controller, bool for_text) {
    const pogo_controller_settings *hero = pogo_controller_describe(controller);
    const int32_t step = (int32_t)pogo_clamp(hero->jump_height - SPARE_HEIGHT, 0, TALLEST_STEP);
    const int32_t spring = 2 * step + 1 < LOWEST_SPRING ? LOWEST_SPRING : 2 * step + 1;
    return (pogo__build){
        .controller = controller,
        .settings = hero,
        .width = (int32_t)ceilf(hero->width),
        .height = (int32_t)ceilf(hero->height),
        .step = step,
        .spring = for_text ? STOCK_SPRING : spring,
        .pace = measure_pace(controller),
    };
}

float pogo__build_reach(const pogo__build *hero, int32_t rise) {
    return pogo_clamp(pogo_controller_reach(hero->controller, (float)rise) * hero->pace, 0,
                      WIDEST_GAP);
}

void pogo__flight_of_jump(pogo__flight *flight, const pogo__build *hero, float distance,
                          int32_t rise) {
    pogo_arc_options options = {.depth = (float)-rise};
    for (int32_t i = 1; (float)i * HOLD_STEP < hero->settings->time_to_apex; i++) {
        options.hold = (float)i * HOLD_STEP;
        trace_jump(flight, hero->controller, options);
        // One that never gets as high as `rise` ends at its top.
        const bool is_high_enough = flight->points[flight->count / 2].y > (float)rise;
        if (is_high_enough && pogo__flight_length(flight) >= distance) {
            return;
        }
    }
    options.hold = 0;
    trace_jump(flight, hero->controller, options);
}

void pogo__flight_of_spring(pogo__flight *flight, const pogo__build *hero) {
    const pogo_input right = {.axes = {[POGO_AXIS_X] = POGO_AXIS_FULL}};
    pogo_hero thrown = pogo_hero_make(hero->controller, pogo_vec2_make(0, 0));
    pogo_hero_bounce(&thrown, hero->controller, (float)hero->spring);
    flight->count = 0;
    for (pogo_vec2 feet = {0}; feet.y <= 0 && flight->count < FLIGHT_MAX_TICKS;) {
        flight->points[flight->count++] = pogo_vec2_make(feet.x, -feet.y);
        pogo_hero_step(&thrown, hero->controller, &(pogo_world){0}, &right);
        feet = pogo_body_feet(&thrown.body);
    }
}
