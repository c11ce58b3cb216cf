// The camera follows a bouncing boulder with a dead zone and look-ahead, and shakes as it lands.
#include "props.h"

enum {
    WIDTH = 1280,
    RADIUS = 16,
    SPEED = 110,
    GRAVITY = 400,
    BOUNCE = 230
};

typedef struct world {
    pogo_camera camera;
    pogo_vec2 position;
    pogo_vec2 velocity;
} world;

static pogo_follow_options following(const world *w) {
    return (pogo_follow_options){.target = w->position,
                                 .velocity = w->velocity,
                                 .dead_zone = {48, 64},
                                 .look_ahead = {0.4f, 0},
                                 .smoothing = 0.12f,
                                 .bounds = {0, -100, WIDTH, 280}};
}

static void init(void *state, const pogo_setup *setup, const void *context) {
    (void)setup, (void)context;
    world *w = state;
    w->position = pogo_vec2_make(160, 80);
    w->velocity.x = SPEED;
    w->camera = pogo_camera_centered(pogo_vec2_make(320, 180));
    w->camera.position = w->position;
}

static void step(void *state, const pogo_tick *tick) {
    world *w = state;
    const float steering = pogo_input_axis(&tick->players[0], POGO_AXIS_X);
    if (w->position.x < RADIUS || w->position.x > WIDTH - RADIUS) {
        w->velocity.x = w->position.x < RADIUS ? SPEED : -SPEED;
    } else if (steering != 0) {
        w->velocity.x = steering * SPEED;
    }
    w->velocity.y += GRAVITY * tick->dt;
    w->position = pogo_vec2_add(w->position, pogo_vec2_scale(w->velocity, tick->dt));
    if (w->position.y > GROUND - RADIUS) {
        w->position.y = GROUND - RADIUS;
        w->velocity.y = -BOUNCE;
        pogo_camera_shake(&w->camera, 5, 0.4f);
    }
    const pogo_follow_options follow = following(w);
    pogo_camera_follow(&w->camera, &follow, tick->dt);
    pogo_camera_update(&w->camera, tick->dt);
}

static void draw(const pogo_frame *frame) {
    const world *before = frame->previous;
    const world *now = frame->current;
    const pogo_camera camera = pogo_camera_lerp(&before->camera, &now->camera, frame->blend);
    const pogo_vec2 place = pogo_vec2_lerp(before->position, now->position, frame->blend);
    draw_prop(frame, "night", NULL);
    pogo_batch_set_camera(frame->batch, &camera);
    draw_terrain(frame, "turf", (pogo_rect){-32, GROUND, WIDTH + 64, 48});
    for (int x = 0; x < WIDTH; x += 80) {
        draw_prop(frame, x % 240 ? "flower_6" : "flag",
                  &(pogo_draw_options){.position = {(float)x, GROUND}, .origin = {0, 1}});
    }
    draw_prop(frame, "boulder",
              &(pogo_draw_options){
                  .position = place, .origin = {0.5f, 0.5f}, .rotation = place.x / RADIUS});
    const pogo_follow_options follow = following(now);
    pogo_draw_dead_zone(frame->batch, &camera, &follow);
    draw_caption(frame, "← → steer. The box is the dead zone.");
}

static void report(const pogo_frame *frame, char *text, size_t size) {
    const world *w = frame->current;
    const bool is_seen = pogo_rect_contains(pogo_camera_visible(&w->camera), w->position);
    snprintf(text, size, "x=%d in_view=%d", (int)w->position.x, is_seen);
}

int main(int argc, char **argv) {
    const pogo_game game = {.title = "Camera",
                            .state_size = sizeof(world),
                            .init = init,
                            .step = step,
                            .draw = draw,
                            .result_fields = report};
    return run_with_props(argc, argv, &game);
}
