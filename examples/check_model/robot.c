#include "robot.h"

enum {
    WIDTH = 20,
    HEIGHT = 7,
    SPEED = POGO_FIXED_ONE / 8, // a tick
    FALL = POGO_FIXED_ONE / 4,
};

static const char MAP[HEIGHT][WIDTH + 1] = {
    "####################", //
    "......#......#......", //
    "......#......#......", //
    ".........##.........", //
    "...#.....##.....#...", //
    "...#.....##.....#...", //
    "####################",
};

bool robot_is_standing(const robot *self) {
    return self->body.contacts & (self->down > 0 ? POGO_CONTACT_GROUND : POGO_CONTACT_CEILING);
}

static void init(void *state, const pogo_setup *setup, const void *context) {
    (void)setup;
    (void)context;
    *(robot *)state = (robot){pogo_body_make((pogo_vec2){1, 6}, (pogo_vec2){0.75f, 0.75f}), 1};
}

static void step(void *state, const pogo_tick *tick) {
    robot *self = state;
    if (robot_is_standing(self) && pogo_input_pressed(&tick->players[0], POGO_ACTION_JUMP)) {
        self->down = -self->down;
    }
    self->body.velocity_x = SPEED * tick->players[0].axes[POGO_AXIS_X] / POGO_AXIS_FULL;
    self->body.velocity_y = FALL * self->down;
    pogo_body_move(&self->body, &(pogo_world){.grid = tick->context}, POGO_MOVE_FLY);
}

static pogo_outcome outcome(const void *state, const void *context) {
    (void)context;
    const pogo_rect body = pogo_box_to_rect(((const robot *)state)->body.box);
    return pogo_rect_overlaps(body, (pogo_rect)EXIT_AREA) ? POGO_OUTCOME_WON : POGO_OUTCOME_RUNNING;
}

pogo_grid *robot_make_level(pogo_error *error) {
    uint16_t cells[HEIGHT][WIDTH];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            cells[y][x] = MAP[y][x] == '#';
        }
    }
    const pogo_grid_layout layout = {
        .bounds = {0, 0, WIDTH, HEIGHT},
        .cells = &cells[0][0],
        .tiles = &(pogo_shape){.flags = POGO_SHAPE_SOLID},
        .tile_count = 1,
        .walls = POGO_SIDE_LEFT | POGO_SIDE_RIGHT | POGO_SIDE_TOP | POGO_SIDE_BOTTOM,
    };
    return pogo_grid_create(&layout, error);
}

pogo_sim robot_sim(const pogo_grid *level) {
    return (pogo_sim){.state_size = sizeof(robot),
                      .context = level,
                      .init = init,
                      .step = step,
                      .outcome = outcome};
}
