// Play. This screen starts a run, stays on the stack for the whole of it, and stores it however it
// ends. The other screens of a run go on top.
#include "game.h"

static const float FALL_SECONDS = 0.7f; // from the end of a run until the next screen
static const float CHEER_SECONDS = 2.5f;

static void enter(const pogo_frame *frame) {
    jumper *game = frame->user;
    game->screens.play = (play_state){.level = game->first_level, .entry.place = OFF_THE_TABLE};
    pogo_setup setup;
    pogo_error error;
    if (!jumper_next_setup(game, &setup, &error) ||
        !pogo_app_start(frame->app, &(pogo_start_options){.setup = &setup}, &error)) {
        pogo_app_quit(frame->app, &error);
        return;
    }
    game->over_seconds = 0;
    if (!ghost_load(&game->ghost, pogo_app_save(frame->app), &setup, &error)) {
        jumper_notify(frame->app, "Your ghost cannot be shown. {cause}",
                      VALUES({"cause", .text = error.message}));
    }
    pogo_scene_push(frame->app, &READY_SCREEN, 0);
}

// At once, so that a score is safe however the program ends. A run has no replay only if memory ran
// out, which the player has been told.
static void store_run(const pogo_frame *frame) {
    jumper *game = frame->user;
    play_state *play = &game->screens.play;
    if (play->is_recorded || frame->run.source != POGO_RUN_PLAYED || frame->run.tick == 0 ||
        !frame->run.replay) {
        return;
    }
    const record run = record_of(frame->current);
    play->is_recorded = true;
    play->is_best = !frame->run.is_assisted && ghost_is_beaten(&game->ghost, &run);
    pogo_error error;
    if (!records_add(pogo_app_save(frame->app), frame->current, frame->run.replay, &play->entry,
                     &error) ||
        (play->is_best && !ghost_replace(&game->ghost, frame->run.replay, &error))) {
        jumper_notify(frame->app, "This run was not saved. {cause}",
                      VALUES({"cause", .text = error.message}));
    }
}

// A stored run that has since been rewound is assisted, and must leave no mark.
static void withdraw_if_rewound(const pogo_frame *frame) {
    jumper *game = frame->user;
    play_state *play = &game->screens.play;
    if (!play->is_recorded || frame->run.is_over) {
        return;
    }
    pogo_error error;
    if (!records_withdraw(pogo_app_save(frame->app), &play->entry, &error) ||
        (play->is_best && !ghost_restore(&game->ghost, &error))) {
        jumper_notify(frame->app, "The scores were not saved. {cause}",
                      VALUES({"cause", .text = error.message}));
    }
    *play = (play_state){.level = play->level, .entry.place = OFF_THE_TABLE};
}

static void leave(const pogo_frame *frame) {
    const jumper *game = frame->user;
    withdraw_if_rewound(frame);
    store_run(frame);
    records_confirm(pogo_app_save(frame->app), &game->screens.play.entry);
}

static void finish(const pogo_frame *frame) {
    const jumper *game = frame->user;
    store_run(frame);
    if (frame->run.outcome == POGO_OUTCOME_WON && game->over_seconds > CHEER_SECONDS) {
        pogo_scene_push(frame->app, &ENDING_SCREEN, 3 * FADE_SECONDS);
    } else if (frame->run.outcome == POGO_OUTCOME_LOST && game->over_seconds > FALL_SECONDS) {
        pogo_scene_push(frame->app, &RESULT_SCREEN, 0);
    }
}

// The screen that the run calls for now, or NULL to play on.
static const pogo_scene *interruption(const pogo_frame *frame, const play_state *play) {
    const jumper_world *world = frame->current;
    if (frame->is_interrupted || pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE) ||
        frame->button == POGO_KEY_ESCAPE) {
        return &PAUSE_SCREEN;
    }
    if (!world->course.has_castle || frame->run.is_rewinding) {
        return NULL;
    }
    if (world->level > play->level) {
        return &READY_SCREEN;
    }
    const bool has_just_arrived =
        world->climb.status == JUMPER_ARRIVED && !jumper_world_wants_cue(world);
    return has_just_arrived ? &LEVEL_END_SCREEN : NULL;
}

static void update(const pogo_frame *frame) {
    jumper *game = frame->user;
    play_state *play = &game->screens.play;
    if (frame->run.is_over) {
        finish(frame);
        return;
    }
    withdraw_if_rewound(frame);
    const pogo_scene *next = interruption(frame, play);
    if (next) {
        pogo_scene_push(frame->app, next, 0);
    }
    const jumper_world *world = frame->current;
    play->level = world->level;
}

const pogo_scene PLAY_SCREEN = {.enter = enter, .exit = leave, .update = update, .steps_run = true};
