// Each screen fills the game's one menu as it is entered.
#include "screens.h"

#include <stdio.h>

#include "play_text.h"
#include "progress.h"
#include "widgets.h"

static const float FADE_SECONDS = 0.4f;

static const pogo_scene PLAY_SCREEN;

void apply_sound(pogo_app *app, bool has_sound) {
    pogo_mixer_set_volume(pogo_app_mixer(app), POGO_BUS_MASTER, has_sound ? 1.0f : 0.0f);
}

static void play(const pogo_frame *frame, int32_t level, bool continues) {
    player_game *game = frame->user;
    game->next_level = level;
    game->continues = continues;
    pogo_scene_switch(frame->app, &PLAY_SCREEN, FADE_SECONDS);
}

// The title: a row for each level, and then Quit. Each opens when the one before it is finished.

static const char *label_of(const pogo_frame *frame, const player_level *level) {
    if (((const player_game *)frame->user)->plan->level_count > 1) {
        return level->name;
    }
    return saved_place(frame->app, level) ? "Continue" : "Play";
}

static void enter_title(const pogo_frame *frame) {
    player_game *game = frame->user;
    clear_menu(frame);
    bool is_open = true;
    for (int32_t i = 0; i < game->plan->level_count; i++) {
        const player_level *level = &game->plan->levels[i];
        const int64_t best = best_ticks(frame->app, level);
        game->times[i] = time_text_of(best);
        add_row(frame, (pogo_menu_item){.label = label_of(frame, level),
                                        .detail = best > 0 ? game->times[i].text : NULL,
                                        .is_disabled = !is_open && best == 0});
        game->menu.selected = game->items[i].is_disabled ? game->menu.selected : i;
        is_open = best > 0;
    }
    add_row(frame, (pogo_menu_item){.label = "Quit"});
    game->next_level = game->menu.selected;
    game->continues = true;
    start_level(frame, true);
}

static void update_title(const pogo_frame *frame) {
    const player_game *game = frame->user;
    if (update_menu(frame) != POGO_MENU_CHOSEN) {
        return;
    }
    if (game->menu.selected < game->plan->level_count) {
        play(frame, game->menu.selected, true);
    } else {
        pogo_app_quit(frame->app, NULL);
    }
}

static void draw_title(const pogo_frame *frame) {
    draw_page(frame, ((const player_game *)frame->user)->plan->title);
}

const pogo_scene TITLE_SCREEN = {
    .enter = enter_title,
    .update = update_title,
    .draw = draw_title,
    .steps_run = true,
};

// The ending.

static void enter_ending(const pogo_frame *frame) {
    player_game *game = frame->user;
    int64_t total = 0;
    for (int32_t i = 0; i < game->plan->level_count; i++) {
        total += best_ticks(frame->app, &game->plan->levels[i]);
    }
    game->times[0] = time_text_of(total);
    clear_menu(frame);
    add_row(frame, (pogo_menu_item){.label = "Back to the title"});
    start_level(frame, true);
}

static void update_ending(const pogo_frame *frame) {
    const pogo_menu_result result = update_menu(frame);
    if (result == POGO_MENU_CHOSEN || result == POGO_MENU_BACK) {
        pogo_scene_switch(frame->app, &TITLE_SCREEN, FADE_SECONDS);
    }
}

static void draw_ending(const pogo_frame *frame) {
    char line[sizeof "Thank you for playing! Your best: " + TIME_TEXT_SIZE];
    snprintf(line, sizeof line, "Thank you for playing! Your best: %s",
             ((const player_game *)frame->user)->times[0].text);
    draw_page(frame, "The End");
    draw_caption(frame, line);
}

static const pogo_scene ENDING_SCREEN = {
    .enter = enter_ending,
    .update = update_ending,
    .draw = draw_ending,
    .steps_run = true,
};

// A world's map, over the pause screen.

static void update_map(const pogo_frame *frame) {
    if (frame->button != POGO_BUTTON_NONE) {
        pogo_scene_pop(frame->app, 0);
    }
}

static void draw_map(const pogo_frame *frame) {
    pogo_kit_draw_map(((const player_game *)frame->user)->stage.kit, frame);
}

static const pogo_scene MAP_SCREEN = {.update = update_map, .draw = draw_map};

// Pause.

typedef enum pause_row {
    ROW_RESUME,
    ROW_RESTART_OR_MAP,
    ROW_SOUND,
    ROW_FULLSCREEN,
    ROW_LEAVE,
    ROW_NEW_GAME, // only a world has it
} pause_row;

static void enter_pause(const pogo_frame *frame) {
    player_game *game = frame->user;
    const player_level *level = &game->plan->levels[game->level];
    game->is_fullscreen = pogo_app_is_fullscreen(frame->app);
    clear_menu(frame);
    add_row(frame, (pogo_menu_item){.label = "Resume"});
    add_row(frame, (pogo_menu_item){.label = level->is_world ? "Map" : "Restart"});
    add_row(frame, (pogo_menu_item){.label = "Sound", .toggle = &game->has_sound});
    add_row(frame, (pogo_menu_item){.label = "Fullscreen", .toggle = &game->is_fullscreen});
    add_row(frame, (pogo_menu_item){.label = "Back to the title"});
    if (level->is_world) {
        add_row(frame, (pogo_menu_item){.label = "Start a new game"});
    }
    save_place(frame, level);
}

static void choose(const pogo_frame *frame, pause_row row) {
    const player_game *game = frame->user;
    switch (row) {
    case ROW_RESUME:
        pogo_scene_pop(frame->app, 0);
        break;
    case ROW_RESTART_OR_MAP:
        if (game->plan->levels[game->level].is_world) {
            pogo_scene_push(frame->app, &MAP_SCREEN, 0);
        } else {
            play(frame, game->level, false);
        }
        break;
    case ROW_SOUND:
        apply_sound(frame->app, game->has_sound);
        save_sound(frame->app, game->has_sound);
        break;
    case ROW_FULLSCREEN:
        pogo_app_set_fullscreen(frame->app, game->is_fullscreen);
        break;
    case ROW_NEW_GAME:
        play(frame, game->level, false);
        break;
    case ROW_LEAVE:
        pogo_scene_switch(frame->app, &TITLE_SCREEN, FADE_SECONDS);
        break;
    }
}

static void update_pause(const pogo_frame *frame) {
    const pogo_menu_result result = update_menu(frame);
    if (result == POGO_MENU_CHOSEN || result == POGO_MENU_CHANGED) {
        choose(frame, (pause_row)((const player_game *)frame->user)->menu.selected);
    } else if (result == POGO_MENU_BACK || pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE)) {
        choose(frame, ROW_RESUME);
    }
}

static void draw_pause(const pogo_frame *frame) {
    draw_page(frame, "Paused");
}

static const pogo_scene PAUSE_SCREEN = {
    .enter = enter_pause,
    .update = update_pause,
    .draw = draw_pause,
    .is_still = true,
};

// Play.

static void enter_play(const pogo_frame *frame) {
    start_level(frame, false);
}

// In a world, the restart key goes back to what was saved: one slip must not cost the whole game.
static void update_play(const pogo_frame *frame) {
    const player_game *game = frame->user;
    const bool goes_on = frame->run.outcome == POGO_OUTCOME_WON &&
                         (pogo_input_pressed(&frame->menu, POGO_ACTION_CONFIRM) ||
                          pogo_input_pressed(&frame->menu, POGO_ACTION_POINTER));
    if (goes_on && game->level + 1 < game->plan->level_count) {
        play(frame, game->level + 1, true);
    } else if (goes_on) {
        pogo_scene_switch(frame->app, &ENDING_SCREEN, FADE_SECONDS);
    } else if (pogo_input_pressed(&frame->input, POGO_ACTION_RESTART)) {
        play(frame, game->level, true);
    } else if (frame->is_interrupted || pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE)) {
        pogo_scene_push(frame->app, &PAUSE_SCREEN, 0);
    }
}

static void draw_play(const pogo_frame *frame) {
    draw_play_text(frame, HINTS_FOR_PLAYER,
                   frame->time - ((const player_game *)frame->user)->began);
}

static const pogo_scene PLAY_SCREEN = {
    .enter = enter_play,
    .update = update_play,
    .draw = draw_play,
    .steps_run = true,
};
