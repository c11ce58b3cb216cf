// How a run went, lost or won. It lets the run step, so that rewinding can undo a fall.
#include "game.h"

#include <inttypes.h>

enum {
    AGAIN,
    NEW_SEED,
    SCORES,
    TITLE
};

enum {
    PANEL_TOP = 72,
    MENU_TOP = PANEL_TOP + 92,
    PANEL_HEIGHT = MENU_TOP + (TITLE + 1) * ROW_PITCH + 12 - PANEL_TOP,
};

static void enter(const pogo_frame *frame) {
    jumper *game = frame->user;
    const pogo_menu_item items[] = {
        [AGAIN] = {.label = frame->run.outcome == POGO_OUTCOME_WON ? "Play again" : "Try again"},
        [NEW_SEED] = {.label = "New seed", .is_disabled = game->mode == JUMPER_MODE_DAILY},
        [SCORES] = {.label = "High scores"},
        [TITLE] = {.label = "Title"},
    };
    page_open(&game->screens.result, items, COUNT_OF(items), MENU_TOP, NARROW_ROW);
    if (game->screens.play.entry.place != OFF_THE_TABLE) {
        sounds_play(&game->sounds, SOUND_HIGH_SCORE, NULL);
    }
}

static void choose(const pogo_frame *frame, int32_t row) {
    jumper *game = frame->user;
    if (row == NEW_SEED) {
        game->seed = jumper_new_seed(game);
    }
    const bool plays_again = row == AGAIN || row == NEW_SEED;
    pogo_scene_switch(frame->app, plays_again ? &PLAY_SCREEN : &TITLE_SCREEN, FADE_SECONDS);
    if (row == SCORES) {
        pogo_scene_push(frame->app, &SCORES_SCREEN, 0);
    }
}

static void update(const pogo_frame *frame) {
    jumper *game = frame->user;
    if (!frame->run.is_over) {
        pogo_scene_pop(frame->app, 0);
        return;
    }
    const pogo_menu_result result = page_update(&game->screens.result, frame);
    if (result == POGO_MENU_CHOSEN || result == POGO_MENU_BACK) {
        choose(frame, result == POGO_MENU_BACK ? TITLE : game->screens.result.menu.selected);
    }
}

static void draw_verdict(const canvas *on, const pogo_frame *frame, float y) {
    static const char *const PLACES[TABLE_SIZE] = {"First", "Second", "Third", "Fourth", "Fifth"};
    const jumper *game = frame->user;
    const play_state *play = &game->screens.play;
    if (play->entry.place != OFF_THE_TABLE) {
        const char *place = pogo_translate(on->translation, PLACES[play->entry.place]);
        draw_note(on, y, COLOR_CRIMSON, "★ High score! {place} place ★",
                  VALUES({"place", .text = place}));
    } else if (frame->run.is_assisted) {
        draw_note(on, y, COLOR_VIOLET, "Assisted, so not on the table", NULL);
    } else if (play->is_best && game->ghost.playback) {
        draw_note(on, y, COLOR_CRIMSON, "You beat your ghost!", NULL);
    } else {
        const score_table table = records_table(pogo_app_save(frame->app), game->mode);
        draw_note(on, y, COLOR_VIOLET, "Beat {score} for a high score",
                  VALUES({"score", .number = table.rows[TABLE_SIZE - 1].score}));
    }
}

static void draw(const pogo_frame *frame) {
    const jumper *game = frame->user;
    const record run = record_of(frame->current);
    const bool is_won = frame->run.outcome == POGO_OUTCOME_WON;
    const canvas on = jumper_canvas(frame);
    draw_panel(&on, is_won ? "THE END" : "GAME OVER", PANEL_TOP, PANEL_HEIGHT);

    char score[24];
    snprintf(score, sizeof score, "%" PRId64, run.score);
    draw_heading(&on, score, PANEL_TOP + 25);
    draw_centered(&on, art_at(on.art, ART_COIN, on.seconds), VIEW_CENTER_X + 52, PANEL_TOP + 33);
    draw_centered(&on, art_at(on.art, is_won ? ART_BOB_CHEER : ART_BOB_HIT, on.seconds / 2),
                  VIEW_CENTER_X - 56, PANEL_TOP + 32);
    draw_note(&on, PANEL_TOP + 47, COLOR_BARK, "{height} m climbed",
              VALUES({"height", .number = run.height}));
    const seed_text seed = seed_as_text(run.seed);
    draw_note(&on, PANEL_TOP + 61, COLOR_CLAY, "Seed {seed}", VALUES({"seed", .text = seed.text}));
    draw_verdict(&on, frame, PANEL_TOP + 75);
    page_draw(&game->screens.result, &on);
    if (!is_won) {
        const pogo_button_text rewind = action_words(frame, POGO_ACTION_REWIND);
        draw_caption(&on, PANEL_TOP + PANEL_HEIGHT + 8, "Or hold {button} to rewind the fall",
                     VALUES({"button", .text = rewind.text}));
    }
}

const pogo_scene RESULT_SCREEN = {
    .enter = enter, .update = update, .draw = draw, .steps_run = true, .has_menu = true};
