// Shows the drawing tests' scenes, and then a shader, moving on at each key. It prints each name.
#include <pogo/pogo.h>

#include <stdio.h>

#include "draw/scenes.h"

// Each is as a desktop's editor might save it.
#define GREEN "\xef\xbb\xbf// 绿色\r\nvec4 shade(vec4 c, vec2 uv) { return vec4(0, 1, 0, 1); }"
#define BROKEN "// 坏的\nvec4 shade(vec4 c, vec2 uv) {\n    return colour;\n}"

static size_t shown;
static pogo_image *badge;
static pogo_shader *shaders[2];

static void print(const char *message, void *user) {
    (void)user;
    puts(message);
}

static void step(void *state, const pogo_tick *tick) {
    (void)state, (void)tick;
}

static void update(const pogo_frame *frame) {
    shown += frame->button != POGO_BUTTON_NONE && scene_at(shown);
}

static void draw(const pogo_frame *frame) {
    const scene *now = scene_at(shown);
    if (now) {
        draw_scene(frame->batch, now, badge);
        printf("%s %s\n", now->name, now->has_slants ? "slanted" : "upright");
        return;
    }
    pogo_draw_fill(frame->batch, POGO_WHITE);
    pogo_draw_effects(frame->batch, &(pogo_effects){.material.shader = shaders[0]});
    pogo_batch_set_material(frame->batch, &(pogo_material){.shader = shaders[1]});
    pogo_draw_rect(frame->batch, (pogo_rect){0, 0, 1, 1}, POGO_WHITE);
    puts("shaders");
}

int main(int argc, char **argv) {
    const pogo_game game = {.title = "Scenes",
                            .view_size = {SCENE_WIDTH, SCENE_HEIGHT},
                            .state_size = 1,
                            .step = step,
                            .update = update,
                            .draw = draw};
    badge = badge_image();
    shaders[0] = pogo_shader_create(&(pogo_shader_options){GREEN, "green.glsl", print, NULL}, NULL);
    shaders[1] = pogo_shader_create(&(pogo_shader_options){BROKEN, "bad.glsl", print, NULL}, NULL);
    return pogo_run(argc, argv, &game);
}
