// The smallest game, word for word as the manual gives it.
#include <pogo/pogo.h>

// clang-format off
typedef struct { pogo_vec2 ball; } world;

static void step(void *state, const pogo_tick *tick) {
    world *w = state;
    w->ball.x += pogo_input_axis(&tick->players[0], POGO_AXIS_X) * 90 * tick->dt;
}

static void draw(const pogo_frame *frame) {
    const world *before = frame->previous, *now = frame->current; // NOLINT(readability-isolate-declaration): quoted
    pogo_draw_circle(frame->batch, pogo_vec2_lerp(before->ball, now->ball, frame->blend), 8, POGO_WHITE);
}

int main(int argc, char **argv) {
    return pogo_run(argc, argv, &(pogo_game){.title = "Ball", .state_size = sizeof(world), .step = step, .draw = draw});
}
// clang-format on
