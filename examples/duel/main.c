// Duel: two robots on one screen, first to three rounds. This file hands its parts to pogo_run.
#include "bot.h"
#include "look.h"

extern const pogo_files duel_assets;

typedef struct duel {
    arena place;
    look show;
    bot bots[FIGHTERS];
    int32_t bot_count; // the last so many players are the computer
} duel;

static bool configure(pogo_launch *launch, pogo_error *error) {
    duel *game = launch->user;
    if (!arena_load(&game->place, &duel_assets, error)) {
        return false;
    }
    launch->sim = duel_sim(&game->place);
    for (int32_t i = 0; i < FIGHTERS; i++) {
        game->bots[i].random = pogo_random_seed(launch->setup.seed, 1 + (uint64_t)i);
    }
    return true;
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    (void)app;
    duel *game = user;
    return look_load(&game->show, &duel_assets, &game->place, error);
}

static void unload(void *user) {
    duel *game = user;
    look_free(&game->show);
    arena_free(&game->place);
}

static bool before_tick(const pogo_frame *frame, pogo_inputs *inputs) {
    duel *game = frame->user;
    for (int32_t i = FIGHTERS - game->bot_count; i < FIGHTERS; i++) {
        inputs->players[i] = bot_play(&game->bots[i], frame->current, i);
    }
    return true;
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    duel *game = frame->user;
    for (int32_t i = 0; i < events->count; i++) {
        look_react(&game->show, frame, &events->items[i]);
    }
}

static void update(const pogo_frame *frame) {
    duel *game = frame->user;
    look_update(&game->show, frame);
}

static void draw(const pogo_frame *frame) {
    const duel *game = frame->user;
    draw_match(&game->show, frame);
    draw_hud(&game->show, frame);
}

int main(int argc, char **argv) {
    duel game = {0};
    const pogo_flag flags[] = {
        {.name = "--bots",
         .value = "N",
         .help = "let the computer play blue (1), or both (2)",
         .integer = &game.bot_count,
         .high = FIGHTERS},
        {0},
    };
    return pogo_run(argc, argv,
                    &(pogo_game){.title = "Duel",
                                 .about = "Two robots on one screen. A dash goes through bullets.",
                                 .view_size = {VIEW_WIDTH, VIEW_HEIGHT},
                                 .background = {31, 22, 53, 255},
                                 .players = FIGHTERS,
                                 .flags = flags,
                                 .user = &game,
                                 .configure = configure,
                                 .load = load,
                                 .unload = unload,
                                 .before_tick = before_tick,
                                 .on_tick = on_tick,
                                 .update = update,
                                 .draw = draw});
}
