// Animation: objects share a clip, and each keeps only a pogo_animation of how far it has played.
#include "props.h"

enum {
    BIRDS = 5,
    FLOWERS = 8
};

typedef struct meadow {
    pogo_animation birds[BIRDS];
    pogo_animation flowers[FLOWERS];
    uint64_t blooms;
} meadow;

static pogo_clip flap;
static pogo_clip grow;

// The atlas gives looping clips. Copy one to play its frames in another way.
static bool configure(pogo_launch *launch, pogo_error *error) {
    (void)launch, (void)error;
    flap = *pogo_atlas_find_clip(props, "bird");
    flap.direction = POGO_CLIP_PING_PONG;
    grow = *pogo_atlas_find_clip(props, "flower");
    grow.interval = 0.25f;
    grow.plays = 1;
    return true;
}

static void init(void *state, const pogo_setup *setup, const void *context) {
    (void)setup, (void)context;
    meadow *m = state;
    for (int i = 0; i < BIRDS; i++) {
        pogo_animation_set_speed(&m->birds[i], 0.6f + 0.35f * (float)i);
    }
}

static void step(void *state, const pogo_tick *tick) {
    meadow *m = state;
    for (int i = 0; i < BIRDS; i++) {
        pogo_animation_update(&m->birds[i], &flap, tick->dt);
    }
    for (int i = 0; i < FLOWERS; i++) {
        if (pogo_input_pressed(&tick->players[0], POGO_ACTION_JUMP)) {
            pogo_animation_reset(&m->flowers[i]);
        }
        // An update returns true once, as a clip that does not loop comes to its end.
        m->blooms += pogo_animation_update(&m->flowers[i], &grow, tick->dt / (1 + (float)i / 2));
    }
}

static void draw_doubled(const pogo_frame *frame, const pogo_sprite *sprite, pogo_vec2 bottom) {
    const pogo_draw_options options = {
        .position = bottom, .size = pogo_vec2_scale(sprite->size, 2), .origin = {0.5f, 1}};
    pogo_draw_sprite(frame->batch, sprite, &options);
}

static void draw(const pogo_frame *frame) {
    const meadow *m = frame->current;
    draw_prop(frame, "meadow", NULL);
    for (int i = 0; i < BIRDS; i++) {
        const float sway = 8 * pogo_sin((float)frame->time * 2 + (float)i);
        const pogo_vec2 place = {70 + 46 * (float)i, 84 - 9 * (float)i + sway};
        draw_doubled(frame, pogo_atlas_frame(props, &flap, &m->birds[i]), place);
    }
    for (int i = 0; i < FLOWERS; i++) {
        const pogo_vec2 place = {70 + 28 * (float)i, GROUND};
        draw_doubled(frame, pogo_atlas_frame(props, &grow, &m->flowers[i]), place);
    }
    draw_caption(frame, "Space sows the flowers again");
}

static void report(const pogo_frame *frame, char *text, size_t size) {
    snprintf(text, size, "blooms=%d", (int)((const meadow *)frame->current)->blooms);
}

int main(int argc, char **argv) {
    const pogo_game game = {.title = "Animation",
                            .state_size = sizeof(meadow),
                            .init = init,
                            .step = step,
                            .configure = configure,
                            .draw = draw,
                            .result_fields = report};
    return run_with_props(argc, argv, &game);
}
