// The banners at each end of a level, which wait for the player.
#include "game.h"

#include <inttypes.h>
#include <math.h>

enum {
    READY_TOP = 84,
    READY_TOP_IN_SKY = 220, // with no ground, Bob starts in the middle of the view
    LEVEL_END_TOP = 236,
};

static void draw_prompt(const canvas *on, const pogo_frame *frame, float y, const char *text) {
    const float hop = pogo_round(2 * fabsf(pogo_sin(3 * on->seconds)));
    const pogo_phrase tap = tap_words(frame);
    draw_caption(on, y - hop, text, VALUES({"tap", .text = tap.text}));
}

// The pause key may have been bound to the one that goes on, which must then still go on.
static bool asks_to_pause(const pogo_frame *frame) {
    return frame->button == POGO_KEY_ESCAPE ||
           (pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE) &&
            !pogo_input_pressed(&frame->menu, POGO_ACTION_CONFIRM));
}

static void update_ready(const pogo_frame *frame) {
    const bool is_steered = frame->input.axes[POGO_AXIS_X] != 0 && frame->button;
    if (asks_to_pause(frame) || pogo_input_pressed(&frame->menu, POGO_ACTION_BACK)) {
        pogo_scene_push(frame->app, &PAUSE_SCREEN, 0);
    } else if (is_tapped(frame) || is_steered) {
        pogo_scene_pop(frame->app, 0);
    }
}

static void draw_ready(const pogo_frame *frame) {
    const jumper *game = frame->user;
    const jumper_world *world = frame->current;
    const canvas on = jumper_canvas(frame);
    const float top = world->course.has_ground ? READY_TOP : READY_TOP_IN_SKY;
    draw_frame(&on, FRAME_DARK, (pogo_rect){28, top, VIEW_WIDTH - 56, 84});
    draw_heading(&on, "READY?", top + 10);
    const char *mode = MODE_NAMES[world->mode];
    const seed_text seed = seed_as_text(world->seed);
    const pogo_button_text rewind = action_words(frame, POGO_ACTION_REWIND);
    if (world->course.has_castle) {
        draw_note(&on, top + 33, COLOR_WHITE, "{mode}, level {level} of {levels}",
                  VALUES({"mode", .text = pogo_translate(on.translation, mode)},
                         {"level", .number = world->level},
                         {"levels", .number = JUMPER_LAST_LEVEL}));
    } else {
        draw_note(&on, top + 33, COLOR_WHITE, mode, NULL);
    }
    draw_note(&on, top + 47, COLOR_LILAC, "Seed {seed}", VALUES({"seed", .text = seed.text}));
    if (game->ghost.playback) {
        draw_note(&on, top + 61, COLOR_ICE, "Your ghost: {score} points, {height} m",
                  VALUES({"score", .number = game->ghost.result.score},
                         {"height", .number = game->ghost.result.height}));
    } else {
        draw_note(&on, top + 61, COLOR_LILAC, "Hold {button} to rewind",
                  VALUES({"button", .text = rewind.text}));
    }
    draw_prompt(&on, frame, top + 94, "{tap} to start");
}

const pogo_scene READY_SCREEN = {.update = update_ready, .draw = draw_ready};

static void update_level_end(const pogo_frame *frame) {
    const jumper_world *world = frame->current;
    if (world->climb.status != JUMPER_ARRIVED) {
        pogo_scene_pop(frame->app, 0); // rewound
    } else if (asks_to_pause(frame) || frame->is_interrupted) {
        pogo_scene_push(frame->app, &PAUSE_SCREEN, 0);
    } else if (jumper_world_wants_cue(world) && is_tapped(frame)) {
        pogo_scene_pop(frame->app, FADE_SECONDS);
    }
}

static void draw_level_end(const pogo_frame *frame) {
    const jumper_world *world = frame->current;
    const canvas on = jumper_canvas(frame);
    const uint32_t seconds = (world->climb.clock - world->goal_ticks) / POGO_TICK_RATE;
    draw_frame(&on, FRAME_DARK, (pogo_rect){28, LEVEL_END_TOP, VIEW_WIDTH - 56, 70});
    draw_heading(&on, "LEVEL CLEAR!", LEVEL_END_TOP + 10);
    char time[sizeof "4294967295:59"];
    snprintf(time, sizeof time, "%" PRIu32 ":%02" PRIu32, seconds / 60, seconds % 60);
    draw_note(&on, LEVEL_END_TOP + 32, COLOR_WHITE, "{coins} of {total} coins in {time}",
              VALUES({"coins", .number = world->climb.coins},
                     {"total", .number = world->course.things[JUMPER_COIN].count},
                     {"time", .text = time}));
    // The story so far: a castle for each level finished.
    for (int32_t level = 1; level <= JUMPER_LAST_LEVEL; level++) {
        const pogo_vec2 at = {43 + 14 * (float)level, LEVEL_END_TOP + 55};
        if (level <= world->level) {
            draw_icon(&on, ICON_CASTLE, at.x, at.y);
        } else {
            pogo_draw_rect(on.batch, pogo_rect_around(at, pogo_vec2_make(4, 4)), COLOR_VIOLET);
        }
    }
    if (jumper_world_wants_cue(world)) {
        draw_prompt(&on, frame, LEVEL_END_TOP + 80, "{tap} to go on");
    }
}

const pogo_scene LEVEL_END_SCREEN = {
    .update = update_level_end, .draw = draw_level_end, .steps_run = true, .has_menu = true};
