// An Aseprite file as it was saved: its tags with their frame times, its pivot and a moving slice.
// To only draw a file, pogo_atlas_load is enough; props.c does that.
#include "props.h"

enum {
    SCALE = 2,
    SPACING = 50
};

static pogo_sheet *robot;

static void step(void *state, const pogo_tick *tick) {
    *(float *)state += tick->dt;
}

static void draw_tag(const pogo_frame *frame, const pogo_sheet_tag *tag, float x) {
    const int32_t shown = pogo_clip_frame_at(&tag->clip, *(const float *)frame->current);
    const pogo_sprite *sprite = &pogo_sheet_frame_at(robot, shown)->sprite;

    // The slice "body" has a pivot between the feet, and that is what goes at `position`.
    const pogo_draw_options options = {.position = {x, GROUND},
                                       .size = pogo_vec2_scale(sprite->size, SCALE)};
    pogo_draw_sprite(frame->batch, sprite, &options);

    const pogo_sheet_slice *eyes = pogo_sheet_find_slice(robot, "eyes", shown);
    if (eyes && pogo_input_held(&frame->input, POGO_ACTION_JUMP)) {
        const pogo_rect box = {
            x - sprite->pivot.x * options.size.x + (float)eyes->bounds.x * SCALE,
            GROUND - sprite->pivot.y * options.size.y + (float)eyes->bounds.y * SCALE,
            (float)eyes->bounds.width * SCALE, (float)eyes->bounds.height * SCALE};
        pogo_draw_rect_outline(frame->batch, box, (pogo_stroke){.color = pogo_color_rgb(0xff5470)});
    }
    const pogo_text_options label = {
        .position = {x, 82}, .align = POGO_ALIGN_CENTER, .outline = POGO_BLACK};
    pogo_draw_textf(frame->batch, frame->font, &label, "%s\n%d", tag->name, (int)shown);
}

static void draw(const pogo_frame *frame) {
    draw_prop(frame, "meadow", NULL);
    for (int32_t i = 0; i < pogo_sheet_tag_count(robot); i++) {
        draw_tag(frame, pogo_sheet_tag_at(robot, i), 72 + SPACING * (float)i);
    }
    draw_caption(frame, "Hold Space to see the slice called eyes");
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    (void)app, (void)user;
    robot = pogo_sheet_load(&assets, "robot.aseprite", error);
    return robot != NULL;
}

static void report(const pogo_frame *frame, char *text, size_t size) {
    (void)frame;
    snprintf(text, size, "frames=%d tags=%d layers=%d", (int)pogo_sheet_frame_count(robot),
             (int)pogo_sheet_tag_count(robot), (int)pogo_sheet_layer_count(robot));
}

int main(int argc, char **argv) {
    const pogo_game game = {.title = "Aseprite",
                            .state_size = sizeof(float),
                            .step = step,
                            .load = load,
                            .draw = draw,
                            .result_fields = report};
    const int code = run_with_props(argc, argv, &game);
    pogo_sheet_free(robot);
    return code;
}
