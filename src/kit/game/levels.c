// Starts levels, and reloads the one that is in hand.
#include <stdio.h>

#include "kit/game/game.h"

static void take_stage(pogo__kit_game *game, pogo__game_stage fresh) {
    pogo__game_stage_free(&game->stage);
    game->stage = fresh;
    game->level = game->next_level;
    pogo__game_tell_doubts(game, stderr);
}

static bool swap_stage(pogo__kit_game *game, pogo_app *app, pogo_error *error) {
    pogo__game_stage fresh;
    if (!pogo__game_stage_load(&fresh, game, app, error)) {
        return false;
    }
    if (!pogo_app_set_sim(app, pogo_platformer_sim(fresh.platformer), NULL, error)) {
        pogo__game_stage_free(&fresh);
        return false;
    }
    take_stage(game, fresh);
    return true;
}

// Behind a page, a place that cannot be read only leaves the hero at the start. In play it is a
// mistake, since starting afresh would save over it.
static bool start_run(const pogo__kit_game *game, pogo_app *app, pogo_error *error) {
    const pogo_kit_level *level = pogo__game_level(game);
    pogo_start_options options = {.is_backdrop = game->page != NULL, .note = level->name};
    options.progress = game->continues ? pogo__game_place(app, level) : NULL;
    if (pogo_app_start(app, &options, error)) {
        return true;
    }
    options.progress = NULL;
    return game->page && pogo_app_start(app, &options, error);
}

// It is printed too, where it can be copied and is never cut short.
static void note_mistake(pogo__kit_game *game, const pogo_error *error) {
    game->mistake = *error;
    fprintf(stderr, "%s\n", error->message);
}

bool pogo__game_start(const pogo_frame *frame, const pogo_scene *wanted) {
    pogo__kit_game *game = pogo__game_of(frame);
    game->began = frame->time;
    game->won_seconds = 0;
    pogo_app_stop(frame->app);
    pogo_error error;
    const bool is_in_hand = (game->stage.kit && game->next_level == game->level) ||
                            swap_stage(game, frame->app, &error);
    if (is_in_hand && start_run(game, frame->app, &error)) {
        return true;
    }
    game->is_place_at_fault = is_in_hand && error.code != POGO_ERROR_MEMORY && game->continues &&
                              pogo__game_place(frame->app, pogo__game_level(game));
    note_mistake(game, &error);
    game->wanted = wanted;
    pogo_scene_switch(frame->app, pogo__game_mistake(), 0);
    return false;
}

static void try_again(pogo__kit_game *game, pogo_app *app) {
    pogo_error error;
    if (swap_stage(game, app, &error)) {
        pogo_scene_switch(app, game->wanted, 0);
    } else {
        note_mistake(game, &error);
    }
}

// A reload may come during the fade to another level.
static bool reload_level(pogo__kit_game *game, pogo_app *app, pogo_error *error) {
    pogo__game_stage fresh;
    const int32_t next_level = game->next_level;
    game->next_level = game->level;
    const bool is_taken = pogo__game_stage_load(&fresh, game, app, error) &&
                          pogo_kit_take_over(fresh.kit, game->stage.kit, app, error);
    if (is_taken) {
        take_stage(game, fresh);
    } else {
        pogo__game_stage_free(&fresh);
    }
    game->next_level = next_level;
    return is_taken;
}

bool pogo__game_reload(pogo_app *app, pogo_error *error) {
    pogo__kit_game *game = pogo__app_host(app);
    pogo__game_music_reload(game);
    if (pogo_scene_top(app) == pogo__game_mistake() || !game->stage.kit) {
        try_again(game, app);
        return true;
    }
    return reload_level(game, app, error);
}
