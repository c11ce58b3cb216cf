// The character controller in a world of one's own. Tune it from the command line, as in
// --set jump_height=5 --set dash=true. The dots are the jump that the settings give.
#include "props.h"

enum {
    TILE = 16,
    ARC_POINTS = 128,
    SHAPE_COUNT = 5
};

// Lengths are in tiles.
static const pogo_shape SHAPES[SHAPE_COUNT] = {
    {.flags = POGO_SHAPE_SOLID, .box = {-1, 9.5f, 22, 2}},
    {.flags = POGO_SHAPE_SOLID, .box = {13, 7.5f, 3, 4}},
    {.flags = POGO_SHAPE_SOLID, .box = {18, 4.5f, 3, 7}},
    {.flags = POGO_SHAPE_ONE_WAY, .box = {8, 6.5f, 3, 0.5f}},
    {.flags = POGO_SHAPE_ONE_WAY, .box = {11, 3.5f, 4, 0.5f}},
};

static pogo_flag_list changes;
static pogo_controller *controller;
static pogo_grid *grid;

static bool configure(pogo_launch *launch, pogo_error *error) {
    (void)launch;
    pogo_controller_settings settings = pogo_controller_defaults();
    settings.wall_jump = true;
    for (size_t i = 0; i < changes.count; i++) {
        if (!pogo_controller_settings_assign(&settings, changes.items[i], error)) {
            return false;
        }
    }
    const pogo_grid_layout layout = {.bounds = {0, 0, 20, 12},
                                     .shapes = SHAPES,
                                     .shape_count = SHAPE_COUNT,
                                     .walls = POGO_SIDE_LEFT | POGO_SIDE_RIGHT};
    controller = pogo_controller_create(&settings, error);
    grid = controller ? pogo_grid_create(&layout, error) : NULL;
    return grid != NULL;
}

static void init(void *state, const pogo_setup *setup, const void *context) {
    (void)setup, (void)context;
    *(pogo_hero *)state = pogo_hero_make(controller, pogo_vec2_make(4, 9.5f));
}

static void step(void *state, const pogo_tick *tick) {
    pogo_hero_step(state, controller, &(pogo_world){.grid = grid}, &tick->players[0]);
}

static void draw(const pogo_frame *frame) {
    const pogo_hero *before = frame->previous;
    const pogo_hero *now = frame->current;
    const pogo_vec2 feet =
        pogo_vec2_lerp(pogo_body_feet(&before->body), pogo_body_feet(&now->body), frame->blend);
    draw_prop(frame, "meadow", NULL);
    pogo_batch_set_camera(frame->batch, &(pogo_camera){.pixels_per_unit = TILE});
    for (int i = SHAPE_COUNT - 1; i >= 0; i--) {
        draw_terrain(frame, SHAPES[i].flags == POGO_SHAPE_SOLID ? "turf" : "planks", SHAPES[i].box);
    }
    pogo_vec2 arc[ARC_POINTS];
    const size_t count = pogo_controller_arc(controller, NULL, arc, ARC_POINTS);
    for (size_t i = 0; i < count && i < ARC_POINTS && now->body.contacts & POGO_CONTACT_GROUND;
         i += 2) {
        const pogo_vec2 dot = {feet.x + arc[i].x * (float)now->facing, feet.y + arc[i].y};
        pogo_draw_rect(frame->batch, (pogo_rect){dot.x, dot.y, 2.0f / TILE, 2.0f / TILE},
                       POGO_WHITE);
    }
    draw_robot(frame, now, feet);
    draw_caption(frame, "← → run, Space jumps, ↓ and Space drops");
}

static void report(const pogo_frame *frame, char *text, size_t size) {
    const pogo_hero *hero = frame->current;
    snprintf(text, size, "feet_y=%.2f", (double)pogo_body_feet(&hero->body).y);
}

int main(int argc, char **argv) {
    const pogo_flag flags[] = {
        {.name = "--set", .value = "NAME=VALUE", .help = "change a setting", .list = &changes},
        {0}};
    const pogo_game game = {.title = "Controller",
                            .state_size = sizeof(pogo_hero),
                            .init = init,
                            .step = step,
                            .flags = flags,
                            .configure = configure,
                            .draw = draw,
                            .result_fields = report};
    const int code = run_with_props(argc, argv, &game);
    pogo_flag_list_free(&changes);
    pogo_controller_free(controller);
    pogo_grid_free(grid);
    return code;
}
