// Loads, draws and sounds the map in play. Pogo runs the loop, and its kit does most of the rest.
#include "assets.h"
#include "game.h"

// The frames of art/crumbling.png are the block whole, cracked, breaking and gone.
static bool draw_block(pogo_batch *batch, const pogo_thing_view *view, void *blocks) {
    if (view->thing->role != POGO_ROLE_CUSTOM) {
        return false; // the kit draws the stock kinds
    }
    const int32_t age = pogo_thing_value(view->thing, view->state);
    const int32_t frame = (age > 0) + (age > CRUMBLE_FALLS / 2) + (age >= CRUMBLE_FALLS);
    const pogo_draw_options options = {.position = {view->area.x, view->area.y}};
    pogo_draw_sprite(batch, pogo_atlas_sprite(blocks, frame), &options);
    return true;
}

static bool load_stage(stage *next, pogo_app *app, pogo_error *error) {
    const pogo_files files = assets(app);
    pogo_kit_options options = {.files = &files, .zoom = 1, .draw_thing = draw_block};
    options.mixer = pogo_app_mixer(app);
    options.user = next->blocks = pogo_atlas_create(error);
    next->kit = next->blocks ? load_map(next->map, &options, error) : NULL;
    if (!next->kit) {
        return false;
    }
    const pogo_level *level = pogo_platformer_describe(pogo_kit_platformer(next->kit))->level;
    const pogo_properties properties = pogo_level_describe(level)->properties;
    const char *music = pogo_properties_text(properties, "music", "sounds/day.synth");
    const pogo_cells_options cells = {.width = 48, .height = 16};
    next->music = pogo_sound_load(&files, music, error);
    next->crumble = next->music ? pogo_sound_load(&files, "sounds/crumble.synth", error) : NULL;
    return next->crumble &&
           pogo_atlas_load_cells(next->blocks, &files, "art/crumbling.png", &cells, error);
}

static void free_stage(const stage *old) {
    pogo_kit_free(old->kit);
    pogo_atlas_free(old->blocks);
    pogo_sound_free(old->crumble);
    pogo_sound_free(old->music);
}

bool change_stage(game *self, pogo_app *app, const char *map, pogo_error *error) {
    stage next = {.map = map};
    if (!load_stage(&next, app, error) ||
        !pogo_kit_take_over(next.kit, self->stage.kit, app, error)) {
        free_stage(&next);
        return false;
    }
    free_stage(&self->stage);
    self->stage = next;
    const pogo_play_options looping = {.bus = POGO_BUS_MUSIC, .loop = true};
    pogo_mixer_stop(pogo_app_mixer(app), POGO_BUS_MUSIC, 0);
    pogo_mixer_play(pogo_app_mixer(app), next.music, &looping);
    return true;
}

// --headless and --replay need the rules before any window opens. A recording's note is its map.
static bool configure(pogo_launch *launch, pogo_error *error) {
    stage *first = &((game *)launch->user)->stage;
    const char *usual = launch->replay && *launch->replay->note ? launch->replay->note : FIRST_MAP;
    launch->scene = first->map ? NULL : &TITLE;
    launch->note = first->map = first->map ? first->map : usual;
    if (!load_stage(first, launch->app, error)) {
        return false;
    }
    launch->sim = *pogo_platformer_sim(pogo_kit_platformer(first->kit));
    return true;
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    return change_stage(user, app, ((game *)user)->stage.map, error);
}

static void unload(void *user) {
    free_stage(&((game *)user)->stage);
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    const game *self = frame->user;
    pogo_kit_on_tick(self->stage.kit, frame, events);
    for (int32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == EVENT_CRUMBLED) {
            pogo_mixer_play(pogo_app_mixer(frame->app), self->stage.crumble, NULL);
        }
    }
}

static void update(const pogo_frame *frame) {
    pogo_kit_update(((game *)frame->user)->stage.kit, frame);
}

static void draw(const pogo_frame *frame) {
    pogo_kit_draw(((game *)frame->user)->stage.kit, frame);
}

static void debug_draw(const pogo_frame *frame) {
    pogo_kit_debug_draw(((game *)frame->user)->stage.kit, frame);
}

int main(int argc, char **argv) {
    game self = {0};
    const pogo_flag flags[] = {
        {"--map", .value = "FILE", .help = "play one map of assets/", .text = &self.stage.map},
        {0}};
    const pogo_game description = {
        .title = GAME_TITLE,
        .view_size = {384, 216},
        .save_version = 1,
        .flags = flags,
        .user = &self,
        .configure = configure,
        .load = load,
        .unload = unload,
        .reload = load,
        .on_tick = on_tick,
        .update = update,
        .draw = draw,
        .debug_draw = debug_draw,
    };
    return pogo_run(argc, argv, &description);
}
