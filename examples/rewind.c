// Rewind: dodge the rocks, and hold Backspace to take a mistake back. No code here goes back in
// time. All that changes, the random stream included, is in the state, and that is enough.
#include "props.h"

enum {
    ROCKS = 9,
    RUN_SPEED = 120,
    REACH = 11
};

typedef struct storm {
    pogo_random random;
    pogo_vec2 rocks[ROCKS];
    float x;
    int32_t is_hit;
} storm;

static const pogo_vec2 ROCK_VELOCITY = {-30, 90};

static void init(void *state, const pogo_setup *setup, const void *context) {
    (void)context;
    storm *s = state;
    s->random = pogo_random_seed(setup->seed, 0);
    s->x = 160;
    for (int i = 0; i < ROCKS; i++) {
        s->rocks[i] = pogo_vec2_make(pogo_random_range(&s->random, 50, 400), -20 * (float)i);
    }
}

static void step(void *state, const pogo_tick *tick) {
    storm *s = state;
    s->x += pogo_input_axis(&tick->players[0], POGO_AXIS_X) * RUN_SPEED * tick->dt;
    s->x = pogo_clamp(s->x, 8, 312);
    for (int i = 0; i < ROCKS; i++) {
        pogo_vec2 *rock = &s->rocks[i];
        *rock = pogo_vec2_add(*rock, pogo_vec2_scale(ROCK_VELOCITY, tick->dt));
        s->is_hit |= pogo_vec2_distance(*rock, pogo_vec2_make(s->x, GROUND - 9)) < REACH;
        if (rock->y > GROUND + REACH) {
            *rock = pogo_vec2_make(pogo_random_range(&s->random, 50, 380), -REACH);
        }
    }
}

static pogo_outcome outcome(const void *state, const void *context) {
    (void)context;
    return ((const storm *)state)->is_hit ? POGO_OUTCOME_LOST : POGO_OUTCOME_RUNNING;
}

static void draw(const pogo_frame *frame) {
    const storm *before = frame->previous;
    const storm *now = frame->current;
    draw_prop(frame, "night", NULL);
    for (int i = 0; i < ROCKS * 8; i++) {
        const float age = (float)(7 - i % 8); // a tail of seven glows, and then the rock
        const float lag = age / 18 + (1 - frame->blend) * POGO_TICK_SECONDS;
        const pogo_vec2 place =
            pogo_vec2_subtract(now->rocks[i / 8], pogo_vec2_scale(ROCK_VELOCITY, lag));
        const pogo_draw_options tail = {.position = place,
                                        .size = {34 - 3 * age, 34 - 3 * age},
                                        .origin = {0.5f, 0.5f},
                                        .tint = pogo_color_rgb(0xff9a3c)};
        const pogo_draw_options rock = {.position = place, .origin = {0.5f, 0.5f}};
        draw_prop(frame, age > 0 ? "glow" : "rock", age > 0 ? &tail : &rock);
    }
    draw_terrain(frame, "turf", (pogo_rect){-16, GROUND, 352, 32});
    const pogo_hero pose = {.facing = now->x < before->x ? -1 : 1,
                            .pose = now->x != before->x ? POGO_POSE_RUN : POGO_POSE_IDLE};
    draw_robot(frame, &pose, pogo_vec2_make(pogo_lerp(before->x, now->x, frame->blend), GROUND));
    if (frame->run.is_rewinding) {
        pogo_draw_fill(frame->batch, pogo_color_rgba(0x62b2f040));
    }
    draw_caption(frame, "← → dodge, hold Backspace to rewind");
}

int main(int argc, char **argv) {
    const pogo_sim sim = {
        .state_size = sizeof(storm), .init = init, .step = step, .outcome = outcome};
    return run_with_props(argc, argv, &(pogo_game){.title = "Rewind", .sim = &sim, .draw = draw});
}
