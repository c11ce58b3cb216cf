// Describes the game to Pogo, and starts its levels.
#include <stdio.h>
#include <stdlib.h>

#include "game.h"
#include "play_text.h"
#include "progress.h"
#include "screens.h"

static const pogo_sim *sim_of(const player_game *game) {
    return pogo_platformer_sim(game->stage.platformer);
}

static bool swap_stage(player_game *game, pogo_app *app, pogo_error *error) {
    stage fresh;
    if (!stage_load(&fresh, game->plan, game->next_level, pogo_app_mixer(app), error)) {
        return false;
    }
    pogo_app_stop(app);
    if (!pogo_app_set_sim(app, pogo_platformer_sim(fresh.platformer), NULL, error)) {
        stage_free(&fresh);
        return false;
    }
    stage_free(&game->stage);
    game->stage = fresh;
    game->level = game->next_level;
    return true;
}

// A place that the level no longer has must not keep the player out of it.
static bool start_run(const player_game *game, pogo_app *app, pogo_error *error) {
    const player_level *level = &game->plan->levels[game->level];
    pogo_start_options options = {.is_backdrop = game->is_backdrop, .note = level->name};
    options.progress = game->continues ? saved_place(app, level) : NULL;
    if (options.progress) {
        if (pogo_app_start(app, &options, error)) {
            return true;
        }
        pogo_app_notify(app, "%s", error->message);
        options.progress = NULL;
    }
    return pogo_app_start(app, &options, error);
}

void start_level(const pogo_frame *frame, bool is_backdrop) {
    player_game *game = frame->user;
    game->is_backdrop = is_backdrop;
    game->began = frame->time;
    pogo_error error;
    if ((game->next_level != game->level && !swap_stage(game, frame->app, &error)) ||
        !start_run(game, frame->app, &error)) {
        pogo_app_quit(frame->app, &error);
    }
}

static bool load_level(player_game *game, pogo_app *app, int32_t level, pogo_error *error) {
    stage_free(&game->stage);
    game->level = game->next_level = level;
    return stage_load(&game->stage, game->plan, level, pogo_app_mixer(app), error);
}

// A replay says by its hash which level it is of. If none fits, the app tells why.
static bool load_first_level(player_game *game, const pogo_launch *launch, pogo_error *error) {
    bool is_loaded = load_level(game, launch->app, game->asked_level - 1, error);
    for (int32_t i = 0; is_loaded && launch->replay && i < game->plan->level_count &&
                        sim_of(game)->context_hash != launch->replay->context_hash;
         i++) {
        is_loaded = load_level(game, launch->app, i, error);
    }
    return is_loaded;
}

static bool configure(pogo_launch *launch, pogo_error *error) {
    player_game *game = launch->user;
    const size_t rows = (size_t)game->plan->level_count + MOST_FIXED_ROWS;
    game->items = calloc(rows, sizeof *game->items);
    game->times = calloc(rows, sizeof *game->times);
    if (!game->items || !game->times) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    if (!load_first_level(game, launch, error)) {
        return false;
    }
    game->has_screens = !launch->is_headless && !launch->replay && !launch->is_solving;
    launch->sim = *sim_of(game);
    launch->view_size = pogo_kit_view_size(game->stage.platformer);
    launch->note = game->plan->levels[game->level].name;
    return true;
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    (void)error;
    player_game *game = user;
    game->has_sound = saved_sound(app);
    apply_sound(app, game->has_sound);
    return true;
}

static void unload(void *user) {
    player_game *game = user;
    stage_free(&game->stage);
    free(game->items);
    free(game->times);
}

// Behind a menu, the keys that work it must not move the hero.
static bool before_tick(const pogo_frame *frame, pogo_inputs *inputs) {
    if (((const player_game *)frame->user)->is_backdrop) {
        *inputs = (pogo_inputs){0};
    }
    return true;
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    const player_game *game = frame->user;
    if (game->is_backdrop) {
        return;
    }
    pogo_kit_on_tick(game->stage.kit, frame, events);
    const player_level *level = &game->plan->levels[game->level];
    if (!game->has_screens) {
        return;
    }
    if (frame->run.outcome == POGO_OUTCOME_WON) {
        save_finish(frame, level);
    } else if (is_worth_saving(events)) {
        save_place(frame, level);
    }
}

static void update(const pogo_frame *frame) {
    pogo_kit_update(((const player_game *)frame->user)->stage.kit, frame);
}

static void draw(const pogo_frame *frame) {
    const player_game *game = frame->user;
    pogo_kit_draw(game->stage.kit, frame);
    if (!game->is_backdrop) {
        pogo_kit_draw_hud(game->stage.kit, frame);
    }
    if (!game->has_screens) {
        draw_play_text(frame, HINTS_NONE, 0);
    }
}

pogo_game describe_player(player_game *game, const player_plan *plan) {
    *game = (player_game){.plan = plan, .asked_level = 1};
    game->flags[0] = (pogo_flag){"--level",
                                 .value = "N",
                                 .help = "with --headless, the level to run",
                                 .integer = &game->asked_level,
                                 .low = 1,
                                 .high = plan->level_count};
    return (pogo_game){
        .title = plan->title,
        .scene = &TITLE_SCREEN,
        .draws_ending = true,
        .save_version = PROGRESS_VERSION,
        .flags = game->flags,
        .user = game,
        .configure = configure,
        .load = load,
        .unload = unload,
        .before_tick = before_tick,
        .on_tick = on_tick,
        .update = update,
        .draw = draw,
        .forbids_rewind = plan->forbids_rewind,
    };
}

int run_player(int argc, char **argv, const player_plan *plan) {
    player_game game;
    const pogo_game description = describe_player(&game, plan);
    return pogo_run(argc, argv, &description);
}
