// Chinese text: a font file supplies what the built-in font lacks, and lines wrap without spaces.
#include "props.h"

static const char SPEECH[] = "你好，我是小机器人 Pogo！山的那边有一片森林，"
                             "森林里藏着 100 枚金币。按 Space 键跳跃，我们出发吧！";
static const pogo_rect PANEL = {64, 60, 236, 62};

static const char *font_path = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";
static pogo_font *small;
static pogo_font *large;

// The state is only a count of ticks, which Space starts again.
static void step(void *state, const pogo_tick *tick) {
    uint32_t *ticks = state;
    *ticks = pogo_input_pressed(&tick->players[0], POGO_ACTION_JUMP) ? 0 : *ticks + 1;
}

// A byte is typed each tick, but only whole characters are shown: later bytes are 10xxxxxx.
static int typed_bytes(const pogo_frame *frame) {
    const uint32_t ticks = *(const uint32_t *)frame->current;
    int count = (int)(ticks < sizeof SPEECH ? ticks : sizeof SPEECH - 1);
    while ((SPEECH[count] & 0xc0) == 0x80) {
        count--;
    }
    return count;
}

static void draw(const pogo_frame *frame) {
    draw_prop(frame, "meadow", NULL);
    draw_prop(frame, "robot/12", &(pogo_draw_options){.position = {80, GROUND}});
    pogo_draw_text(frame->batch, large, "跳跃吧，机器人",
                   &(pogo_text_options){.position = {160, 12},
                                        .align = POGO_ALIGN_CENTER,
                                        .color = pogo_color_rgb(0xffe866),
                                        .outline = pogo_color_rgb(0x1f1635)});
    pogo_draw_patch(
        frame->batch, pogo_atlas_find_sprite(props, "panel"), (pogo_patch){.center = {4, 4, 8, 8}},
        &(pogo_draw_options){.position = {PANEL.x, PANEL.y}, .size = {PANEL.width, PANEL.height}});
    const pogo_text_options speech = {.position = {PANEL.x + 9, PANEL.y + 8},
                                      .wrap_width = PANEL.width - 18,
                                      .line_spacing = 1.35f};
    pogo_draw_textf(frame->batch, frame->font, &speech, "%.*s", typed_bytes(frame), SPEECH);
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    (void)user;
    small = pogo_font_load(NULL, font_path, &(pogo_font_options){.size = 12, .sharp = true}, error);
    large = small ? pogo_font_load(NULL, font_path, &(pogo_font_options){.size = 26}, error) : NULL;
    return large && pogo_font_set_fallback(pogo_app_current_frame(app)->font, small);
}

static void report(const pogo_frame *frame, char *text, size_t size) {
    snprintf(text, size, "typed=%.*s", typed_bytes(frame), SPEECH);
}

int main(int argc, char **argv) {
    const pogo_flag flags[] = {
        {.name = "--font", .value = "FILE", .help = "a font with Chinese", .text = &font_path},
        {0},
    };
    const pogo_game game = {.title = "Chinese text",
                            .state_size = sizeof(uint32_t),
                            .step = step,
                            .flags = flags,
                            .load = load,
                            .draw = draw,
                            .result_fields = report};
    const int code = run_with_props(argc, argv, &game);
    pogo_font_free(small);
    pogo_font_free(large);
    return code;
}
