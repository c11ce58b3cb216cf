// A shader of your own floods the meadow. To edit it while it runs:
//     shader --file examples/assets/water.glsl
#include "props.h"

static const char *path;
static pogo_shader *water;

static void step(void *state, const pogo_tick *tick) {
    float *seconds = state;
    *seconds += tick->dt;
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    (void)user;
    if (path) {
        water = pogo_shader_load(pogo_app_files(app), path, error);
        return water != NULL;
    }
    pogo_files built_in = assets;
    built_in.on_warning = pogo_app_files(app)->on_warning;
    built_in.user = pogo_app_files(app)->user;
    water = pogo_shader_load(&built_in, "water.glsl", error);
    return water != NULL;
}

// Pogo calls this when the file is saved.
static bool reload(pogo_app *app, void *user, pogo_error *error) {
    (void)user;
    return pogo_shader_reload(water, pogo_app_files(app), error);
}

static void draw(const pogo_frame *frame) {
    const pogo_uniform uniforms[] = {
        {.name = "time", .value = {*(const float *)frame->current}},
        {.name = "surface", .value = {0.6f}},
    };
    const pogo_material flooded = {.shader = water, .uniforms = uniforms, .uniform_count = 2};
    pogo_batch_set_material(frame->batch, &flooded);
    draw_prop(frame, "meadow", NULL);
    pogo_batch_set_material(frame->batch, NULL);
    draw_caption(frame, "Only OpenGL runs shaders. No water? Try --renderer gl");
}

int main(int argc, char **argv) {
    const pogo_flag flags[] = {
        {"--file", .value = "FILE", .help = "use this shader, and watch it", .text = &path},
        {0},
    };
    const pogo_game game = {.title = "Shader",
                            .state_size = sizeof(float),
                            .step = step,
                            .flags = flags,
                            .load = load,
                            .reload = reload,
                            .draw = draw};
    const int code = run_with_props(argc, argv, &game);
    pogo_shader_free(water);
    return code;
}
