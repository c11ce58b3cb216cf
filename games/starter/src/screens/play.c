// Playing a level, and the banner at its end. Pogo itself moves the hero, by the rules.
#include "game.h"
#include "maps.h"
#include "save.h"
#include "screens.h"
#include "widgets.h"

enum {
    BANNER_TOP = 34,
    BANNER_HEIGHT = 62,
    CAPTION_Y = 84,
};

// One for finishing, two with half of the coins, and three with them all.
static int stars_won(const pogo_frame *frame) {
    const pogo_platformer_state *state = frame->current;
    const int32_t all_coins = pogo_platformer_describe(frame->context)->coin_count;
    if (state->coins == all_coins) {
        return 3;
    }
    if (state->coins * 2 >= all_coins) {
        return 2;
    }
    return 1;
}

static void keep_best_stars(const pogo_frame *frame) {
    const game *self = frame->user;
    const level *played = &LEVELS[self->level];
    if (stars_won(frame) > saved_stars(frame->app, played)) {
        save_stars(frame->app, played, stars_won(frame));
    }
}

static void go_to_next_level(const pogo_frame *frame) {
    game *self = frame->user;
    play_effect(frame->app, &self->stage.sounds, EFFECT_MENU_CHOOSE);
    if (self->level + 1 < LEVEL_COUNT) {
        self->next_level = self->level + 1;
        pogo_scene_switch(frame->app, &PLAY_SCREEN, FADE_SECONDS);
    } else {
        pogo_scene_switch(frame->app, &ENDING_SCREEN, FADE_SECONDS);
    }
}

static void enter(const pogo_frame *frame) {
    game *self = frame->user;
    self->level = self->next_level;
    show_level(frame, LEVELS[self->level].map);
}

static void update(const pogo_frame *frame) {
    const bool is_won = frame->run.outcome == POGO_OUTCOME_WON;
    if (is_won) {
        keep_best_stars(frame);
    }
    if (is_won && pogo_input_pressed(&frame->menu, POGO_ACTION_CONFIRM)) {
        go_to_next_level(frame);
    } else if (frame->is_interrupted || pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE)) {
        pogo_scene_push(frame->app, &PAUSE_SCREEN, NO_FADE);
    }
}

static void draw(const pogo_frame *frame) {
    if (frame->run.outcome != POGO_OUTCOME_WON) {
        return;
    }
    const pogo_rect banner = {
        .y = BANNER_TOP, .width = frame->view_size.x, .height = BANNER_HEIGHT};
    pogo_draw_rect(frame->batch, banner, SHADE);
    draw_heading(frame, stars_text(stars_won(frame)));
    draw_prompt(frame, CAPTION_Y, "Level clear!");
}

const pogo_scene PLAY_SCREEN = {
    .enter = enter,
    .update = update,
    .draw = draw,
    .steps_run = true,
};
