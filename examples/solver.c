// The solver on a game of one's own: flap through the gaps with Space, or run it with --solve.
#include "props.h"

enum {
    PILLARS = 10,
    FIRST = 240,
    SPACING = 104,
    THICKNESS = 32,
    GAP = 50,
    SPEED = 80
};
enum {
    FINISH = FIRST + PILLARS * SPACING,
    GRAVITY = 420,
    FLAP = 130,
    RADIUS = 5
};

typedef struct flight {
    pogo_vec2 position;
    float fall_speed;
} flight;

static pogo_rect pillar(int index, bool is_upper) {
    const float gap_top = 65 + 38 * pogo_sin(2.2f * (float)index);
    const float x = (float)(FIRST + index * SPACING);
    return (pogo_rect){x, is_upper ? gap_top - 180 : gap_top + GAP, THICKNESS, 180};
}

static void step(void *state, const pogo_tick *tick) {
    flight *f = state;
    const bool flaps = pogo_input_pressed(&tick->players[0], POGO_ACTION_JUMP);
    f->fall_speed = flaps ? -FLAP : f->fall_speed + GRAVITY * tick->dt;
    f->position.x += SPEED * tick->dt;
    f->position.y = pogo_clamp(f->position.y + f->fall_speed * tick->dt, 0, 180);
}

static pogo_outcome outcome(const void *state, const void *context) {
    (void)context;
    const pogo_vec2 at = ((const flight *)state)->position;
    for (int i = 0; i < 2 * PILLARS; i++) {
        if (at.y == 180 || pogo_rect_contains(pogo_rect_grow(pillar(i / 2, i % 2), RADIUS), at)) {
            return POGO_OUTCOME_LOST;
        }
    }
    return at.x >= FINISH ? POGO_OUTCOME_WON : POGO_OUTCOME_RUNNING;
}

// What the solver needs: the moves to try, which states are alike, and how far there is to go.
static const pogo_input MOVES[] = {{0}, {.held = POGO_ACTION_BIT(POGO_ACTION_JUMP)}};

static uint64_t key(const void *state, const void *context, pogo_resolution resolution) {
    (void)context;
    const flight *f = state;
    const float cell = 4.0f / (float)(1 << resolution.detail);
    const int32_t cells[] = {(int32_t)(f->position.x / cell), (int32_t)(f->position.y / cell),
                             (int32_t)(f->fall_speed / cell / 5)};
    return pogo_hash_bytes(0, cells, sizeof cells);
}

static float estimate(const void *state, const void *context) {
    (void)context;
    return (FINISH - ((const flight *)state)->position.x) / SPEED;
}

static void draw(const pogo_frame *frame) {
    const flight *before = frame->previous;
    const flight *now = frame->current;
    const pogo_vec2 at = pogo_vec2_lerp(before->position, now->position, frame->blend);
    draw_prop(frame, "hills", NULL);
    pogo_batch_set_camera(frame->batch, &(pogo_camera){.position = {at.x - 90, 0}});
    for (int i = 0; i < 2 * PILLARS; i++) {
        const pogo_rect box = pillar(i / 2, i % 2);
        pogo_draw_patch(frame->batch, pogo_atlas_find_sprite(props, "turf"),
                        (pogo_patch){{16, 16, 16, 16}, true},
                        &(pogo_draw_options){.position = {box.x, box.y},
                                             .size = {box.width, box.height},
                                             .flip = i % 2 ? POGO_FLIP_Y : 0});
    }
    draw_prop(frame, now->fall_speed < 0 ? "bird_3" : "bird_0",
              &(pogo_draw_options){.position = at, .origin = {0.5f, 0.5f}});
    draw_caption(frame, "Space flaps");
}

int main(int argc, char **argv) {
    const pogo_sim sim = {.state_size = sizeof(flight), .step = step, .outcome = outcome};
    const pogo_solver_rules rules = {
        .moves = MOVES, .move_count = 2, .key = key, .estimate = estimate};
    const pogo_game game = {.title = "Solver", .sim = &sim, .solver = &rules, .draw = draw};
    return run_with_props(argc, argv, &game);
}
