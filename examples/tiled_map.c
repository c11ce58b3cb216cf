// A Tiled map, drawn with its parallax and animated tiles, and played by the stock rules. They take
// what is ground, a platform, a coin or the start from the names in the map.
#include "props.h"

static pogo_level *level;
static pogo_level_art *art;
static pogo_platformer *rules;

static bool configure(pogo_launch *launch, pogo_error *error) {
    level = pogo_level_load(&assets, "glade.tmx", NULL, error);
    art = level ? pogo_level_art_load(&assets, level, error) : NULL;
    rules = art ? pogo_platformer_create(level, NULL, error) : NULL;
    if (rules) {
        launch->sim = *pogo_platformer_sim(rules);
    }
    return rules != NULL;
}

static void unload(void *user) {
    (void)user;
    pogo_platformer_free(rules);
    pogo_level_art_free(art);
    pogo_level_free(level);
}

// A level never changes. What has been collected is in the state, and drawing filters by that.
static bool is_still_there(const pogo_object *object, void *state) {
    const pogo_platformer_info *info = pogo_platformer_describe(rules);
    for (int32_t i = 0; i < info->thing_count; i++) {
        if (info->things[i].object == object) {
            return !pogo_thing_is_gone(&info->things[i], state);
        }
    }
    return true;
}

static void draw(const pogo_frame *frame) {
    const pogo_platformer_state *before = frame->previous;
    const pogo_platformer_state *now = frame->current;
    // The rules count in tiles, and a level in pixels.
    const pogo_vec2 tiles = pogo_vec2_lerp(pogo_body_feet(&before->hero.body),
                                           pogo_body_feet(&now->hero.body), frame->blend);
    const pogo_vec2 feet = pogo_vec2_scale(tiles, pogo_platformer_describe(rules)->tile_size.x);

    pogo_camera camera = pogo_camera_centered(frame->view_size);
    const pogo_follow_options follow = {.target = feet,
                                        .bounds = pogo_level_describe(level)->bounds};
    pogo_camera_follow(&camera, &follow, POGO_TICK_SECONDS);
    pogo_batch_set_camera(frame->batch, &camera);

    pogo_draw_level(frame->batch, art,
                    &(pogo_level_draw_options){.time = (float)now->clock * POGO_TICK_SECONDS,
                                               .show_object = is_still_there,
                                               .user = (void *)now});
    draw_robot(frame, &now->hero, feet);
    draw_caption(frame, "← → run, Space jumps");
}

int main(int argc, char **argv) {
    const pogo_game game = {
        .title = "Tiled map", .configure = configure, .unload = unload, .draw = draw};
    return run_with_props(argc, argv, &game);
}
