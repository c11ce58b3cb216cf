// A dialogue box. It is no part of the state: the choice made in it reaches `step` as the cue.
#include "props.h"

static const char SPEECH[] = "Hello! I am [color=gold]Pogo[/color], and I paint robots.\n"
                             "\n"
                             "Press [button=up] whenever you want me. Which colour shall I be?\n"
                             "> [color=red]Red[/color]\n"
                             "A bold choice.\n"
                             "> [color=green]Green[/color]\n"
                             "Like the meadow.\n";
static const uint32_t PAINTS[] = {0xffffff, 0xff8070, 0x80ff90};

static pogo_dialogue *box;
static uint32_t choice; // from 1, once the box has closed

// The state is which paint the robot has.
static void step(void *state, const pogo_tick *tick) {
    if (tick->cue > 0 && tick->cue < sizeof PAINTS / sizeof *PAINTS) {
        *(uint32_t *)state = tick->cue;
    }
}

// No tick passes while the box is open, so a slow reader's run is the same as a quick one's.
static bool before_tick(const pogo_frame *frame, pogo_inputs *inputs) {
    if (!box && !choice && pogo_input_pressed(&inputs->players[0], POGO_ACTION_UP)) {
        const pogo_dialogue_options options = {.speaker = "Robot",
                                               .text = SPEECH,
                                               .style = pogo_menu_style_defaults(frame->font),
                                               .markup = frame->markup,
                                               .view_size = frame->view_size,
                                               .is_at_top = true};
        pogo_error error;
        box = pogo_dialogue_create(&options, &error);
        if (!box) {
            pogo_app_quit(frame->app, &error);
        }
    }
    inputs->cue = choice;
    choice = 0;
    return box == NULL;
}

static void update(const pogo_frame *frame) {
    const bool is_paused = frame->run_dt == 0;
    if (box && !is_paused &&
        pogo_dialogue_update(box, &frame->menu, frame->dt) == POGO_DIALOGUE_ENDED) {
        choice = (uint32_t)(pogo_dialogue_choice(box) + 1);
        pogo_dialogue_free(box);
        box = NULL;
    }
}

static void draw(const pogo_frame *frame) {
    const pogo_color paint = pogo_color_rgb(PAINTS[*(const uint32_t *)frame->current]);
    draw_prop(frame, "meadow", NULL);
    draw_prop(frame, "robot/12", &(pogo_draw_options){.position = {160, GROUND}, .tint = paint});
    const pogo_text_options hint = {.position = {160, GROUND + 12},
                                    .align = POGO_ALIGN_CENTER,
                                    .outline = POGO_BLACK,
                                    .markup = &frame->markup};
    pogo_draw_text(frame->batch, frame->font, box ? "[button=confirm] Go on" : "[button=up] Talk",
                   &hint);
    pogo_draw_dialogue(frame->batch, box);
}

static void report(const pogo_frame *frame, char *text, size_t size) {
    snprintf(text, size, "paint=%u", (unsigned)*(const uint32_t *)frame->current);
}

int main(int argc, char **argv) {
    const pogo_game game = {.title = "Dialogue",
                            .state_size = sizeof(uint32_t),
                            .step = step,
                            .before_tick = before_tick,
                            .update = update,
                            .draw = draw,
                            .result_fields = report};
    const int code = run_with_props(argc, argv, &game);
    pogo_dialogue_free(box);
    return code;
}
