// Tweens and particles. The rocket is a tween, in the state; its sparks are only for show, so they
// live outside the state and hang on its events.
#include "props.h"

typedef struct show {
    pogo_tween height;
    pogo_random random;
    float x;
    int32_t launches;
} show;

static const uint32_t COLORS[] = {0xff5470, 0x62d2ff, 0xffc83a, 0x7fe14f, 0xd080ff};
static const pogo_particle_style TRAIL = {
    .life = {0.2f, 0.5f}, .speed = {0, 14}, .color = {255, 200, 120, 255}, .fade = 1};
static pogo_particles *sparks;
static pogo_emitter exhaust = {.style = &TRAIL, .rate = 200};

// An all-zero tween is at rest, so the first tick launches.
static void step(void *state, const pogo_tick *tick) {
    show *s = state;
    if (pogo_tween_update(&s->height, tick->dt)) {
        const pogo_vec2 top = {s->x, pogo_tween_value(&s->height)};
        pogo_tick_emit(tick, (pogo_event){.index = s->launches, .position = top});
    }
    if (!pogo_timer_is_running(&s->height.timer)) {
        s->x = 60 + 50 * (float)(s->launches++ * 2 % 5);
        s->height =
            pogo_tween_make(&(pogo_tween_options){.from = 180,
                                                  .to = pogo_random_range(&s->random, 40, 85),
                                                  .seconds = 0.5f,
                                                  .easing = POGO_EASING_QUAD_OUT});
    }
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    (void)frame;
    for (int32_t i = 0; i < events->count; i++) {
        const pogo_particle_style burst = {.life = {1.2f, 2.2f},
                                           .speed = {25, 110},
                                           .gravity = {0, 22},
                                           .drag = 2.4f,
                                           .size = {5, 10},
                                           .color =
                                               pogo_color_rgb(COLORS[events->items[i].index % 5]),
                                           .fade = 0.5f,
                                           .sprite = pogo_atlas_find_sprite(props, "glow")};
        pogo_particles_burst(sparks, &burst, events->items[i].position, 260);
    }
}

static void update(const pogo_frame *frame) {
    const show *s = frame->current;
    exhaust.position = pogo_vec2_make(s->x, pogo_tween_value(&s->height));
    pogo_particles_update(sparks, frame->run_dt);
    pogo_particles_emit(sparks, &exhaust, frame->run_dt);
}

static void draw(const pogo_frame *frame) {
    draw_prop(frame, "night", NULL);
    pogo_batch_set_blend(frame->batch, POGO_BLEND_ADD);
    pogo_draw_particles(frame->batch, sparks);
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    (void)app, (void)user;
    sparks = pogo_particles_create(2048, 1, error);
    return sparks != NULL;
}

static void report(const pogo_frame *frame, char *text, size_t size) {
    snprintf(text, size, "launches=%d", (int)((const show *)frame->current)->launches);
}

int main(int argc, char **argv) {
    const pogo_game game = {.title = "Fireworks",
                            .state_size = sizeof(show),
                            .step = step,
                            .load = load,
                            .on_tick = on_tick,
                            .update = update,
                            .draw = draw,
                            .result_fields = report};
    const int code = run_with_props(argc, argv, &game);
    pogo_particles_free(sparks);
    return code;
}
