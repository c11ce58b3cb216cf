#include "scene.h"

#include <stdlib.h>

jumper_world bare_world(float castle_y) {
    jumper_world world = {
        .level = 1,
        .is_single = 1,
        .course = {.goal = {5, castle_y}, .has_castle = 1, .has_ground = 1},
    };
    world.climb = jumper_climb_start(&world.course);
    return world;
}

void place_bob(jumper_world *world, float x, float y) {
    world->climb.x = (int32_t)pogo_round(x * STEPS_PER_UNIT);
    world->climb.y = world->climb.launch_y = world->climb.best_y = y;
    world->climb.launch_speed = world->climb.air_ticks = 0;
}

uint32_t step_world(jumper_world *world, int32_t axis) {
    pogo_events events;
    pogo_sim_step(&jumper_sim, world, &(pogo_inputs){.players = {{.axes = {(int8_t)axis}}}},
                  &events);
    uint32_t kinds = 0;
    for (int32_t i = 0; i < events.count; i++) {
        kinds |= UINT32_C(1) << events.items[i].kind;
    }
    return kinds;
}

uint32_t step_to_event(jumper_world *world) {
    uint32_t kinds = 0;
    for (int32_t tick = 0; tick < 1000 && kinds == 0; tick++) {
        kinds = step_world(world, 0);
    }
    return kinds;
}

jumper_moment moment_of(const jumper_world *world) {
    return (jumper_moment){world, world, 1};
}

uint64_t case_count(uint64_t usual) {
    const char *text = getenv("POGO_TEST_CASES");
    return text ? strtoull(text, NULL, 10) : usual;
}
