// Where the program starts. Pogo runs the window and the loop, and calls the functions here.
#include "crumbling.h"
#include "game.h"
#include "levels.h"
#include "screens/maps.h"
#include "screens/screens.h"
#include "screens/widgets.h"

// Pogo has the settings screen, and saves what is chosen on it. You can add rows or leave some out.
static const pogo_settings_options SETTINGS = {
    .hidden_actions = POGO_ACTION_BIT(POGO_ACTION_FIRE) | POGO_ACTION_BIT(POGO_ACTION_RESTART),
    .on_menu = play_menu_sound,
};

// The app needs rules from the start. These stand in until a screen loads a map.
static void step_nothing(void *state, const pogo_tick *tick) {
    (void)state;
    (void)tick;
}

// The map that the command line asks for, or NULL to begin at the title.
static const char *map_to_open(const pogo_launch *launch) {
    const game *self = launch->user;
    if (self->map) {
        return self->map; // from --map
    }
    if (launch->replay && launch->replay->note[0] != '\0') {
        return launch->replay->note;
    }
    if (launch->replay || launch->is_headless || launch->is_solving) {
        return LEVELS[0].map; // these never show a screen
    }
    return NULL;
}

// Called once, before the window opens.
static bool configure(pogo_launch *launch, pogo_error *error) {
    game *self = launch->user;
    self->map = map_to_open(launch);
    if (!self->map) {
        self->has_screens = true;
        launch->scene = &TITLE_SCREEN;
        return true;
    }
    if (!load_stage(&self->stage, launch->app, self->map, error)) {
        return false;
    }
    launch->sim = *stage_rules(&self->stage);
    launch->note = self->map;
    return true;
}

// Called once, before the first frame.
static bool load(pogo_app *app, void *user, pogo_error *error) {
    (void)error;
    const game *self = user;
    if (!self->has_screens) {
        play_music(app, &self->stage.sounds);
    }
    return true;
}

// Called whenever you save a file that the game has read.
static bool reload(pogo_app *app, void *user, pogo_error *error) {
    game *self = user;
    if (!self->has_screens) {
        return reload_map(self, app, error); // if it fails, Pogo shows why
    }
    retry_map(pogo_app_current_frame(app));
    return true;
}

// Called once, at the end.
static void unload(void *user) {
    const game *self = user;
    free_stage(&self->stage);
}

// Called after each step of the rules, with what happened in it: the place for sounds and effects.
static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    const game *self = frame->user;
    pogo_kit_on_tick(self->stage.kit, frame, events);
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == EVENT_CRUMBLED) {
            play_effect(frame->app, &self->stage.sounds, EFFECT_CRUMBLE);
        }
    }
}

// Called once a frame. The kit moves its camera and particles.
static void update(const pogo_frame *frame) {
    const game *self = frame->user;
    if (has_run(frame)) {
        pogo_kit_update(self->stage.kit, frame);
    }
}

// Called to draw the running map. The screens are drawn over it.
static void draw(const pogo_frame *frame) {
    const game *self = frame->user;
    pogo_kit_draw(self->stage.kit, frame);
    if (!self->is_backdrop) {
        pogo_kit_draw_hud(self->stage.kit, frame);
    }
}

// Called after `draw` while F1's overlay is open.
static void debug_draw(const pogo_frame *frame) {
    const game *self = frame->user;
    pogo_kit_debug_draw(self->stage.kit, frame);
}

int main(int argc, char **argv) {
    game self = {0};
    const pogo_flag flags[] = {
        {.name = "--map", .value = "FILE", .help = "play one map of assets/", .text = &self.map},
        {0},
    };
    const pogo_game description = {
        .title = GAME_TITLE,
        .state_size = 1,
        .step = step_nothing,
        .view_size = {384, 216}, // in the art's own pixels; the window is a multiple of it
        .save_version = 1,
        .settings = &SETTINGS,
        .flags = flags,
        .user = &self,
        .configure = configure,
        .load = load,
        .reload = reload,
        .unload = unload,
        .on_tick = on_tick,
        .update = update,
        .draw = draw,
        .debug_draw = debug_draw,
    };
    return pogo_run(argc, argv, &description);
}
