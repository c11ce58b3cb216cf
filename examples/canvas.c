// A canvas. A ticket is drawn once a frame, with holes erased from it, and then shown three times.
#include <pogo/pogo.h>

static pogo_sprite draw_ticket(const pogo_frame *frame) {
    pogo_batch *batch = frame->batch;
    pogo_batch_begin_canvas(batch, 80, 40);
    pogo_draw_fill(batch, pogo_color_rgb(0xd04860));
    pogo_draw_text(batch, frame->font, "Admit one", &(pogo_text_options){.position = {14, 15}});

    pogo_batch_set_blend(batch, POGO_BLEND_ERASE);
    pogo_draw_circle(batch, (pogo_vec2){0, 20}, 7, POGO_WHITE);
    pogo_draw_circle(batch, (pogo_vec2){80, 20}, 7, POGO_WHITE);
    return pogo_batch_end_canvas(batch);
}

// The state is only the time in seconds.
static void step(void *state, const pogo_tick *tick) {
    *(float *)state += tick->dt;
}

static void draw(const pogo_frame *frame) {
    const float time = *(const float *)frame->current;
    const pogo_sprite ticket = draw_ticket(frame);
    pogo_draw_fill(frame->batch, pogo_color_rgb(0x283050));
    for (int i = 0; i < 3; i++) {
        const pogo_draw_options place = {.position = {60 + 100 * (float)i, 90},
                                         .origin = {0.5f, 0.5f},
                                         .rotation = 0.3f * pogo_sin(time + (float)i),
                                         .transparency = 0.3f * (float)i};
        pogo_draw_sprite(frame->batch, &ticket, &place);
    }
}

int main(int argc, char **argv) {
    const pogo_game game = {
        .title = "Canvas", .state_size = sizeof(float), .step = step, .draw = draw};
    return pogo_run(argc, argv, &game);
}
