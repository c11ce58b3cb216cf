// Timers: two that repeat and one that fires once. Hold Space to pause the one that plants.
#include "props.h"

enum {
    TENTHS,
    PLANTER,
    LATE_BIRD,
    TIMER_COUNT
};
enum {
    FLOWER_PLACES = 14
};

typedef struct garden {
    pogo_timer timers[TIMER_COUNT];
    uint32_t firings[TIMER_COUNT];
    uint32_t unused; // a state has no padding, and timers are aligned to 8 bytes
} garden;

static void init(void *state, const pogo_setup *setup, const void *context) {
    (void)setup, (void)context;
    garden *g = state;
    g->timers[TENTHS] = pogo_timer_make(0.1f, POGO_TIMER_REPEAT);
    g->timers[PLANTER] = pogo_timer_make(0.75f, POGO_TIMER_REPEAT);
    g->timers[LATE_BIRD] = pogo_timer_make(4, POGO_TIMER_ONCE);
}

static void step(void *state, const pogo_tick *tick) {
    garden *g = state;
    if (pogo_input_held(&tick->players[0], POGO_ACTION_JUMP)) {
        pogo_timer_pause(&g->timers[PLANTER]);
    } else {
        pogo_timer_resume(&g->timers[PLANTER]);
    }
    for (int i = 0; i < TIMER_COUNT; i++) {
        g->firings[i] += pogo_timer_update(&g->timers[i], tick->dt);
    }
}

static void draw_timer(const pogo_frame *frame, int index, const char *name) {
    const garden *g = frame->current;
    const pogo_rect bar = {170, 14 + 16 * (float)index, 100, 6};
    const pogo_rect done = {bar.x, bar.y, bar.width * pogo_timer_progress(&g->timers[index]), 6};
    pogo_draw_rect(frame->batch, pogo_rect_grow(bar, 1), pogo_color_rgb(0x1f1635));
    pogo_draw_rect(frame->batch, done, pogo_color_rgb(0xfbbf3a));
    pogo_draw_textf(frame->batch, frame->font, &(pogo_text_options){.position = {50, bar.y - 3}},
                    "%s: %u", name, g->firings[index]);
}

static void draw(const pogo_frame *frame) {
    const garden *g = frame->current;
    draw_prop(frame, "meadow", NULL);
    for (uint32_t i = 0; i < g->firings[PLANTER] % FLOWER_PLACES; i++) {
        const pogo_draw_options at = {.position = {60 + 16 * (float)i, GROUND}, .origin = {0, 1}};
        draw_prop(frame, "flower_6", &at);
    }
    if (pogo_timer_is_finished(&g->timers[LATE_BIRD])) {
        draw_prop(frame, "bird_2", &(pogo_draw_options){.position = {16, 79}});
    }
    pogo_draw_rect(frame->batch, (pogo_rect){42, 7, 236, 52}, pogo_color_rgba(0x2b2254e0));
    draw_timer(frame, TENTHS, "Every 0.1 s");
    draw_timer(frame, PLANTER, "A flower each 0.75 s");
    draw_timer(frame, LATE_BIRD, "A bird after 4 s");
    draw_caption(frame, "Hold Space to pause the flowers");
}

static void report(const pogo_frame *frame, char *text, size_t size) {
    const uint32_t *firings = ((const garden *)frame->current)->firings;
    snprintf(text, size, "fired=%u,%u,%u", firings[TENTHS], firings[PLANTER], firings[LATE_BIRD]);
}

int main(int argc, char **argv) {
    const pogo_game game = {.title = "Timers",
                            .state_size = sizeof(garden),
                            .init = init,
                            .step = step,
                            .draw = draw,
                            .result_fields = report};
    return run_with_props(argc, argv, &game);
}
