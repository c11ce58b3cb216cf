// Loads and draws the pictures that the examples share.
#include "props.h"

pogo_atlas *props;

int run_with_props(int argc, char *const *argv, const pogo_game *game) {
    pogo_error error;
    int code = POGO_EXIT_BAD_INPUT;
    props = pogo_atlas_create(&error);
    if (props && pogo_atlas_load(props, &assets, "props.atlas", NULL, &error) &&
        pogo_atlas_load(props, &assets, "robot.aseprite", "robot/", &error)) {
        code = pogo_run(argc, argv, game);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    pogo_atlas_free(props);
    return code;
}

void draw_prop(const pogo_frame *frame, const char *name, const pogo_draw_options *options) {
    pogo_draw_sprite(frame->batch, pogo_atlas_find_sprite(props, name), options);
}

void draw_terrain(const pogo_frame *frame, const char *name, pogo_rect area) {
    const pogo_patch patch = {.center = {16, 16, 16, 16}, .repeats = true};
    const pogo_draw_options options = {.position = {area.x, area.y},
                                       .size = {area.width, area.height}};
    pogo_draw_patch(frame->batch, pogo_atlas_find_sprite(props, name), patch, &options);
}

void draw_robot(const pogo_frame *frame, const pogo_hero *hero, pogo_vec2 feet) {
    static const char *const CLIPS[] = {
        [POGO_POSE_IDLE] = "robot/idle",  [POGO_POSE_RUN] = "robot/run",
        [POGO_POSE_RISE] = "robot/jump",  [POGO_POSE_FALL] = "robot/fall",
        [POGO_POSE_CLIMB] = "robot/wave", [POGO_POSE_SLIDE] = "robot/fall",
        [POGO_POSE_DASH] = "robot/jump"};
    const pogo_clip *clip = pogo_atlas_find_clip(props, CLIPS[pogo_hero_pose(hero)]);
    const int32_t shown = pogo_clip_frame_at(clip, (float)frame->run.tick * POGO_TICK_SECONDS);
    const pogo_draw_options options = {.position = feet,
                                       .flip = hero->facing < 0 ? POGO_FLIP_X : 0};
    pogo_draw_sprite(frame->batch, pogo_atlas_sprite(props, shown), &options);
}

void draw_caption(const pogo_frame *frame, const char *text) {
    const pogo_text_options options = {
        .position = {frame->view_size.x / 2, frame->view_size.y - 15},
        .align = POGO_ALIGN_CENTER,
        .outline = pogo_color_rgb(0x1f1635)};
    pogo_batch_set_camera(frame->batch, NULL);
    pogo_draw_text(frame->batch, frame->font, text, &options);
}
