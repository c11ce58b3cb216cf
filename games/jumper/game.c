// Describes Jumper to Pogo: the callbacks that hold whichever screen is showing, and when none is.
#include "game.h"
#include "look/hud.h"
#include "look/sky.h"

#include <time.h>

extern const pogo_files jumper_assets;

enum {
    SAVE_VERSION = 1,
    MOST_NEW_SEED = 999999,
    HEIGHTS_MUSIC_FROM = 180, // where the sun has set
    STEERING_SPEED = 10,      // Bob's, in units a second
};

static const float SOLVER_BOW_SECONDS = 3;    // how long the title lingers at the castle
static const float BACKDROP_LOOK_DOWN = 2.2f; // keeps Bob above the title's menu

canvas jumper_canvas(const pogo_frame *frame) {
    const jumper *game = frame->user;
    return (canvas){frame->batch, &game->art, game->seconds, frame->font, frame->translation};
}

void jumper_notify(pogo_app *app, const char *text, const pogo_placeholder *values) {
    const pogo_translation *translation = pogo_app_current_frame(app)->translation;
    pogo_app_notify(app, "%s", pogo_translate_with(translation, text, values).text);
}

uint64_t jumper_new_seed(jumper *game) {
    return (uint64_t)pogo_random_int(&game->random, 1, MOST_NEW_SEED);
}

bool jumper_next_setup(jumper *game, pogo_setup *setup, pogo_error *error) {
    const bool is_daily = game->mode == JUMPER_MODE_DAILY;
    *setup = (pogo_setup){.seed = is_daily ? jumper_daily_seed(time(NULL)) : game->seed};
    setup->options[JUMPER_OPTION_MODE] = (int32_t)game->mode;
    setup->options[JUMPER_OPTION_LEVEL] = game->first_level;
    return jumper_prove_setup(game->prover, setup, error);
}

bool jumper_show(const pogo_frame *frame, pogo_replay *replay, bool is_backdrop,
                 pogo_error *error) {
    jumper *game = frame->user;
    const pogo_start_options options = {.replay = replay, .is_backdrop = is_backdrop};
    if (!replay || !pogo_app_start(frame->app, &options, error)) {
        pogo_replay_free(replay);
        return false;
    }
    pogo_replay_free(game->shown);
    game->shown = replay;
    return true;
}

void jumper_show_solver(const pogo_frame *frame) {
    jumper *game = frame->user;
    const jumper_course_id course = {.seed = jumper_new_seed(game), .level = 1};
    pogo_error error;
    if (!jumper_prover_work(game->prover, course, 0, &error) ||
        !jumper_show(frame, jumper_prover_replay(game->prover, &error), true, &error)) {
        pogo_app_quit(frame->app, &error);
    }
}

static pogo_files assets(pogo_app *app) {
    pogo_files files = jumper_assets;
    files.on_warning = pogo_app_files(app)->on_warning;
    return files;
}

static bool set_icon(pogo_app *app, pogo_error *error) {
    pogo_image *icon = pogo_image_load(&jumper_assets, "art/icon.png", error);
    if (!icon) {
        return false;
    }
    pogo_app_set_icon(app, icon);
    pogo_image_free(icon);
    return true;
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    jumper *game = user;
    settings_set_defaults(app);
    game->sounds.mixer = pogo_app_mixer(app);
    return art_load(&game->art, &jumper_assets, error) && set_icon(app, error) &&
           sounds_load(&game->sounds, &jumper_assets, error) &&
           effects_create(&game->effects, &game->art, error);
}

static void unload(void *user) {
    jumper *game = user;
    ghost_free(&game->ghost);
    pogo_replay_free(game->shown);
    jumper_prover_free(game->prover);
    effects_free(&game->effects);
    sounds_free(&game->sounds);
    art_free(&game->art);
}

// While the mouse or a finger is down, Bob heads for it, and stops exactly there. The rules see
// only an axis, so the replay is as small as one made with a stick.
static void steer_to_pointer(pogo_input *input, const pogo_frame *frame) {
    const float full_stride = STEERING_SPEED * POGO_TICK_SECONDS * PIXELS_PER_UNIT;
    const pogo_vec2 pointer = pogo_input_pointer(input);
    if (input->axes[POGO_AXIS_X] != 0 || !pogo_input_held(input, POGO_ACTION_POINTER) ||
        pogo_rect_contains(pogo_rect_union(PAUSE_BUTTON, REWIND_BUTTON), pointer)) {
        return;
    }
    const jumper_moment now = {frame->current, frame->current, 1};
    const float offset = pointer.x - jumper_view_bob(&now).position.x * PIXELS_PER_UNIT;
    const float tilt = pogo_clamp(offset / full_stride, -1, 1);
    input->axes[POGO_AXIS_X] = (int8_t)(tilt * POGO_AXIS_FULL);
}

static bool before_tick(const pogo_frame *frame, pogo_inputs *inputs) {
    jumper *game = frame->user;
    steer_to_pointer(&inputs->players[0], frame);
    pogo_error error;
    if (!jumper_prover_cue(game->prover, frame->current, &inputs->cue, &error)) {
        pogo_app_quit(frame->app, &error);
        return false;
    }
    // With no cue, Bob waits at the castle until the player is ready.
    if (pogo_scene_top(frame->app) == &LEVEL_END_SCREEN) {
        inputs->cue = 0;
    }
    return true;
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    jumper *game = frame->user;
    const jumper_moment moment = {frame->previous, frame->current, 1};
    for (int32_t i = 0; i < events->count; i++) {
        effects_show(&game->effects, &moment, &events->items[i]);
        if (frame->run.source != POGO_RUN_BACKDROP) {
            effects_sound(&game->sounds, &events->items[i]);
            effects_rumble(frame->app, &events->items[i]);
        }
    }
}

static sound_id choose_music(const pogo_frame *frame) {
    const jumper_world *world = frame->current;
    if (!world || frame->run.source == POGO_RUN_BACKDROP) {
        return MUSIC_TITLE;
    }
    if (frame->run.outcome == POGO_OUTCOME_WON) {
        return MUSIC_ENDING;
    }
    const bool is_high = world->course.has_castle
                             ? world->climb.best_y > HEIGHTS_MUSIC_FROM
                             : jumper_world_height(world) % SKY_UNITS > HEIGHTS_MUSIC_FROM;
    return is_high ? MUSIC_HEIGHTS : MUSIC_PLAY;
}

static void pass_time(const pogo_frame *frame) {
    jumper *game = frame->user;
    const pogo_scene *top = pogo_scene_top(frame->app);
    const float seconds = top && top->is_still ? 0 : frame->dt;
    game->seconds += seconds;
    game->over_seconds = frame->run.is_over ? game->over_seconds + seconds : 0;
    if (game->leaps != frame->run.leaps) {
        game->leaps = frame->run.leaps;
        effects_clear(&game->effects);
    }
    effects_update(&game->effects, seconds);
}

static void update(const pogo_frame *frame) {
    jumper *game = frame->user;
    pass_time(frame);
    sounds_set_music(&game->sounds, choose_music(frame));
    sounds_set_rewinding(&game->sounds, frame->run.is_rewinding);
    if (frame->run.source == POGO_RUN_PLAYED) {
        ghost_follow(&game->ghost, frame->current, frame->run.tick);
    } else if (frame->run.source == POGO_RUN_BACKDROP && game->over_seconds > SOLVER_BOW_SECONDS) {
        jumper_show_solver(frame);
        effects_cut(&game->effects);
    }
}

static void draw(const pogo_frame *frame) {
    const jumper *game = frame->user;
    const bool is_backdrop = frame->run.source == POGO_RUN_BACKDROP;
    const canvas on = jumper_canvas(frame);
    stage scene = {.moment = {frame->previous, frame->current, frame->blend},
                   .effects = &game->effects,
                   .over_seconds = game->over_seconds,
                   .look_down = is_backdrop ? BACKDROP_LOOK_DOWN : 0,
                   .first_level = jumper_setup_course(&frame->run.setup).level,
                   .shakes = pogo_app_settings(frame->app)->shakes && !is_backdrop};
    jumper_bob rival;
    if (frame->run.source == POGO_RUN_PLAYED && ghost_view(&game->ghost, &scene.moment, &rival)) {
        scene.ghost = &rival;
    }
    stage_draw(&on, &scene);
    if (!is_backdrop) {
        hud_draw(&on, &scene, &frame->run);
    }
}

const pogo_game *jumper_describe(jumper *game) {
    *game = (jumper){.default_bindings = settings_default_bindings()};
    game->description = (pogo_game){
        .title = "Jumper",
        .name = "pogo-jumper",
        .about = "Bounce Bob up to the castle in the sky. Steer with the arrow keys, a gamepad,\n"
                 "the mouse or a finger. Hold R to rewind, and press P to pause; Controls, in\n"
                 "the settings, shows what those keys are on your keyboard.",
        .sim = &jumper_sim,
        .solver = &jumper_solver_rules,
        .view_size = {VIEW_WIDTH, VIEW_HEIGHT},
        .scaling = POGO_SCALING_FIT, // whole steps would halve a window just short of 720 tall
        .background = COLOR_INK,
        .bindings = &game->default_bindings,
        .settings = &SETTINGS_LOOK,
        .scene = &TITLE_SCREEN,
        .save_version = SAVE_VERSION,
        .flags = launch_describe_flags(&game->flags),
        .user = game,
        .configure = launch_configure,
        .load = load,
        .unload = unload,
        .before_tick = before_tick,
        .on_tick = on_tick,
        .update = update,
        .draw = draw,
        .assets = assets,
    };
    return &game->description;
}
