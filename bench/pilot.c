// Plays Jumper for the benchmark.
#include "pilot.h"

#include "bench.h"
#include "rules/search.h"

enum {
    MOST_FRAMES_TO_START = 5 * POGO_TICK_RATE,
};

static bool before_tick(const pogo_frame *frame, pogo_inputs *inputs) {
    const pilot *player = frame->user;
    const jumper_world *world = frame->current;
    if (player->route) {
        inputs->players[0] = pogo_replay_inputs(player->route, world->climb.clock).players[0];
    }
    return player->game.description.before_tick(frame, inputs);
}

void pilot_frame(pilot *player) {
    pogo_app_frame(player->app, POGO_TICK_SECONDS);
}

void pilot_press(pilot *player, pogo_button key) {
    pogo_app_send(player->app, &(pogo_device_event){POGO_DEVICE_EVENT_DOWN, .button = key});
    pogo_app_send(player->app, &(pogo_device_event){POGO_DEVICE_EVENT_UP, .button = key});
    pilot_frame(player);
}

static bool wait_for(pilot *player, const pogo_scene *scene, pogo_error *error) {
    for (int32_t i = 0; i < MOST_FRAMES_TO_START; i++) {
        if (pogo_scene_top(player->app) == scene) {
            return true;
        }
        pilot_frame(player);
    }
    return pogo_error_set(error, POGO_ERROR_FORMAT, "Jumper did not come to the screen expected");
}

bool pilot_start(pilot *player, bool has_window, pogo_error *error) {
    static char *const ARGUMENTS[] = {"pogo-jumper", "--mode", "endless", "--seed", "1",
                                      "--renderer",  "cpu",    "--scale", "2"};
    player->description = *jumper_describe(&player->game);
    player->description.before_tick = before_tick;
    const pogo_app_options options = {COUNT_OF(ARGUMENTS), ARGUMENTS, .is_offscreen = !has_window};
    player->app = pogo_app_create(&player->description, &options, error);
    if (!player->app) {
        return false;
    }
    player->frame = pogo_app_current_frame(player->app);
    if (!has_window) {
        player->game.sounds.mixer = NULL; // as when headless
    }
    pilot_frame(player);
    pogo_scene_push(player->app, &PLAY_SCREEN, 0);
    if (!wait_for(player, &READY_SCREEN, error) || !pilot_plan(player, error)) {
        return false;
    }
    pilot_press(player, POGO_KEY_ENTER);
    return wait_for(player, &PLAY_SCREEN, error);
}

void pilot_stop(pilot *player) {
    pogo_app_free(player->app);
    pogo_replay_free(player->route);
}

// Bob enters a stretch wherever he left the last, so the game's own proof is not a route for him.
static pogo_replay *find_route(const jumper_world *world, int32_t hold_ticks, pogo_error *error) {
    const pogo_sim sim = jumper_climb_sim(&world->course);
    const pogo_solver_options options = {.start = &world->climb, .resolution = {hold_ticks}};
    pogo_solver *solver = pogo_solver_create(&sim, &jumper_climb_rules, &options, error);
    pogo_replay *route =
        solver && pogo_solver_run(solver, 0, error)
            ? pogo_solver_create_replay(solver, pogo_solver_describe(solver)->winner, error)
            : NULL;
    pogo_solver_free(solver);
    return route;
}

bool pilot_plan(pilot *player, pogo_error *error) {
    static const int32_t HOLD_TICKS[] = {6, 3, 1};
    const jumper_world *world = player->frame->current;
    if (!world || player->frame->run.is_over) {
        return pogo_error_set(error, POGO_ERROR_FORMAT, "the run ended early");
    }
    if (world->level != player->route_level) {
        pogo_replay_free(player->route);
        player->route = NULL;
        player->route_level = world->level;
    }
    for (size_t i = 0; !player->route && i < COUNT_OF(HOLD_TICKS); i++) {
        player->route = find_route(world, HOLD_TICKS[i], error);
    }
    return player->route;
}
