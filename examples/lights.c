// Lights and shadows. A lamp circles among some blocks, under a swinging spotlight.
#include <pogo/pogo.h>

enum {
    TILE = 16,
};

// In tiles. A level's own solids are in its pogo_grid, which goes in the same pogo_world.
static const pogo_rect BLOCKS[] = {{5, 4, 1, 2}, {9, 5, 2, 1}, {14, 3, 1, 1}, {0, 10, 20, 2}};
#define BLOCK_COUNT (sizeof BLOCKS / sizeof BLOCKS[0])

// The state is only the time in seconds.
static void step(void *state, const pogo_tick *tick) {
    *(float *)state += tick->dt;
}

static void draw(const pogo_frame *frame) {
    pogo_draw_fill(frame->batch, pogo_color_rgb(0x8890a0));
    pogo_solid solids[BLOCK_COUNT];
    for (size_t i = 0; i < BLOCK_COUNT; i++) {
        const pogo_rect block = BLOCKS[i];
        const pogo_rect pixels = {block.x * TILE, block.y * TILE, block.width * TILE,
                                  block.height * TILE};
        pogo_draw_rect(frame->batch, pixels, pogo_color_rgb(0xc08858));
        solids[i] = (pogo_solid){.box = pogo_box_from_rect(block), .flags = POGO_SHAPE_SOLID};
    }

    const float time = *(const float *)frame->current;
    const pogo_light lamp = {.position = {160 + 110 * pogo_cos(time), 90 + 55 * pogo_sin(time)},
                             .radius = 130,
                             .color = pogo_color_rgb(0xffb060),
                             .brightness = 1.5f};
    const pogo_light spotlight = {.position = {160, 0},
                                  .radius = 240,
                                  .color = pogo_color_rgb(0x80c8ff),
                                  .cone = 0.9f,
                                  .direction = POGO_PI / 2 + 0.6f * pogo_sin(time)};
    const pogo_light lights[] = {lamp, spotlight};
    const pogo_world world = {.solids = solids, .solid_count = BLOCK_COUNT};
    const pogo_lighting lighting = {.ambient = pogo_color_rgb(0x202040),
                                    .lights = lights,
                                    .light_count = 2,
                                    .world = &world,
                                    .tile_size = {TILE, TILE}};
    pogo_draw_lights(frame->batch, &lighting);

    // What is drawn after the lights is not darkened.
    pogo_draw_circle(frame->batch, lamp.position, 3, POGO_WHITE);
}

int main(int argc, char **argv) {
    const pogo_game game = {
        .title = "Lights", .state_size = sizeof(float), .step = step, .draw = draw};
    return pogo_run(argc, argv, &game);
}
