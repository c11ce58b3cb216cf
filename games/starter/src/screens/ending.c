// The ending. "The End" is a text object in its map.
#include "maps.h"
#include "screens.h"
#include "widgets.h"

enum {
    CAPTION_Y = 78,
};

static void enter(const pogo_frame *frame) {
    show_backdrop(frame, "screens/ending.tmx");
}

static void update(const pogo_frame *frame) {
    if (pogo_input_pressed(&frame->menu, POGO_ACTION_CONFIRM)) {
        pogo_scene_switch(frame->app, &TITLE_SCREEN, FADE_SECONDS);
    }
}

static void draw(const pogo_frame *frame) {
    draw_prompt(frame, CAPTION_Y, "Thanks for playing!");
}

const pogo_scene ENDING_SCREEN = {
    .enter = enter,
    .update = update,
    .draw = draw,
    .steps_run = true,
};
