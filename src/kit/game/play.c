// The screens of play: the level itself, pause, the map, and the question before a new game.
#include "core/memory.h"
#include "kit/game/game.h"
#include "kit/kit.h"

// Time to see the fireworks, in a world that goes straight to its ending.
static const float BOW_SECONDS = 2.5f;

void pogo__game_go_to_level(const pogo_frame *frame, int32_t level, bool continues) {
    pogo__kit_game *game = pogo__game_of(frame);
    game->next_level = level;
    game->continues = continues;
    pogo_scene_switch(frame->app, pogo__game_play(), GAME_FADE_SECONDS);
}

// The question

enum {
    ROW_KEEP,
    ROW_START_AFRESH,
};

static void enter_question(const pogo_frame *frame) {
    static const pogo_menu_item ANSWERS[] = {
        [ROW_KEEP] = {.label = "Keep my game"}, [ROW_START_AFRESH] = {.label = "Start again"}};
    pogo__game_of(frame)->question = (pogo_menu){.items = ANSWERS, .count = COUNT_OF(ANSWERS)};
}

static pogo__game_words question_words(const pogo_frame *frame) {
    return (pogo__game_words){"New game", "Your progress will be lost.",
                              &pogo__game_of(frame)->question};
}

static void update_question(const pogo_frame *frame) {
    const pogo__kit_game *game = pogo__game_of(frame);
    const pogo_menu_result result = pogo__game_update_menu(frame, question_words(frame));
    if (result == POGO_MENU_CHOSEN && game->question.selected == ROW_START_AFRESH) {
        pogo__game_go_to_level(frame, game->level, false);
    } else if (result == POGO_MENU_CHOSEN || result == POGO_MENU_BACK) {
        pogo_scene_pop(frame->app, 0);
    }
}

static void draw_question(const pogo_frame *frame) {
    pogo__game_draw_menu(frame, question_words(frame));
}

const pogo_scene *pogo__game_new_game(void) {
    static const pogo_scene QUESTION = {.enter = enter_question,
                                        .update = update_question,
                                        .draw = draw_question,
                                        .is_still = true};
    return &QUESTION;
}

// The map

static void update_map(const pogo_frame *frame) {
    if (frame->button != POGO_BUTTON_NONE) {
        pogo_scene_pop(frame->app, 0);
    }
}

static void draw_map(const pogo_frame *frame) {
    pogo_kit_draw_map(pogo__game_of(frame)->stage.kit, frame);
}

static const pogo_scene MAP = {.update = update_map, .draw = draw_map};

// Pause

typedef enum pause_row {
    ROW_RESUME,
    ROW_RESTART_OR_MAP,
    ROW_SETTINGS,
    ROW_LEAVE,
    ROW_NEW_GAME, // of a world among other levels; one that is alone has it on the title
} pause_row;

static const pogo__game_words PAUSE_WORDS = {.heading = "Paused"};

static void enter_pause(const pogo_frame *frame) {
    const pogo__kit_game *game = pogo__game_of(frame);
    const bool is_world = pogo__game_level(game)->is_world;
    pogo__game_clear_menu(frame);
    pogo__game_add_row(frame, (pogo_menu_item){.label = "Resume"});
    pogo__game_add_row(frame, (pogo_menu_item){.label = is_world ? "Map" : "Restart"});
    pogo__game_add_row(frame, (pogo_menu_item){.label = "Settings"});
    pogo__game_add_row(frame, (pogo_menu_item){.label = "Back to the title"});
    if (is_world && game->plan.level_count > 1) {
        pogo__game_add_row(frame, (pogo_menu_item){.label = "New game"});
    }
    pogo__game_save_place(frame); // a browser's tab may be closed with no more warning than this
}

static void choose(const pogo_frame *frame, pause_row row) {
    const pogo__kit_game *game = pogo__game_of(frame);
    switch (row) {
    case ROW_RESUME:
        pogo_scene_pop(frame->app, 0);
        break;
    case ROW_RESTART_OR_MAP:
        if (pogo__game_level(game)->is_world) {
            pogo_scene_push(frame->app, &MAP, 0);
        } else {
            pogo__game_go_to_level(frame, game->level, false);
        }
        break;
    case ROW_SETTINGS:
        pogo_settings_open(frame->app);
        break;
    case ROW_LEAVE:
        pogo_scene_switch(frame->app, pogo__game_title(), GAME_FADE_SECONDS);
        break;
    case ROW_NEW_GAME:
        pogo_scene_push(frame->app, pogo__game_new_game(), 0);
        break;
    }
}

static void update_pause(const pogo_frame *frame) {
    const pogo_menu_result result = pogo__game_update_menu(frame, PAUSE_WORDS);
    if (result == POGO_MENU_CHOSEN) {
        choose(frame, (pause_row)pogo__game_of(frame)->menu.selected);
    } else if (result == POGO_MENU_BACK ||
               (result == POGO_MENU_NONE && pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE))) {
        choose(frame, ROW_RESUME);
    }
}

static void draw_pause(const pogo_frame *frame) {
    pogo__game_draw_menu(frame, PAUSE_WORDS);
}

static const pogo_scene PAUSE = {
    .enter = enter_pause, .update = update_pause, .draw = draw_pause, .is_still = true};

// The level

static bool is_one_world(const pogo__kit_game *game) {
    return game->plan.level_count == 1 && pogo__game_level(game)->is_world;
}

static void enter_play(const pogo_frame *frame) {
    pogo__kit_game *game = pogo__game_of(frame);
    game->page = NULL;
    if (pogo__game_start(frame, pogo__game_play())) {
        game->mistake = (pogo_error){0};
    }
}

static bool goes_on(const pogo_frame *frame) {
    const pogo__kit_game *game = pogo__game_of(frame);
    if (is_one_world(game)) {
        return game->won_seconds > BOW_SECONDS;
    }
    return pogo_input_pressed(&frame->menu, POGO_ACTION_CONFIRM) ||
           pogo_input_pressed(&frame->menu, POGO_ACTION_POINTER);
}

static void leave_won_level(const pogo_frame *frame) {
    pogo__kit_game *game = pogo__game_of(frame);
    game->tally = pogo__tally_of(frame);
    if (game->level + 1 < game->plan.level_count) {
        pogo__game_go_to_level(frame, game->level + 1, true);
    } else {
        pogo_scene_switch(frame->app, pogo__game_ending(), GAME_FADE_SECONDS);
    }
}

// In a world, the restart key goes back to the checkpoint: one slip must not cost the whole game.
static void update_play(const pogo_frame *frame) {
    pogo__kit_game *game = pogo__game_of(frame);
    const bool is_won = frame->run.outcome == POGO_OUTCOME_WON;
    game->won_seconds = is_won ? game->won_seconds + frame->dt : 0;
    if (is_won && goes_on(frame)) {
        leave_won_level(frame);
    } else if (pogo_input_pressed(&frame->input, POGO_ACTION_RESTART)) {
        pogo__game_go_to_level(frame, game->level, true);
    } else if (frame->is_interrupted || pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE)) {
        pogo_scene_push(frame->app, &PAUSE, 0);
    } else if (frame->button == POGO_KEY_TAB && !frame->input.pressed &&
               pogo__game_level(game)->is_world) {
        pogo_scene_push(frame->app, &MAP, 0);
    }
}

static void draw_play(const pogo_frame *frame) {
    const pogo__kit_game *game = pogo__game_of(frame);
    if (!game->stage.kit->talk.box && !(frame->run.is_over && is_one_world(game))) {
        pogo_kit_draw_hints(frame, POGO_KIT_HINTS_FOR_PLAYER, frame->time - game->began);
    }
}

const pogo_scene *pogo__game_play(void) {
    static const pogo_scene PLAY = {.enter = enter_play,
                                    .exit = pogo__game_save_place,
                                    .update = update_play,
                                    .draw = draw_play,
                                    .steps_run = true};
    return &PLAY;
}
