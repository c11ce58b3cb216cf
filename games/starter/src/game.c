#include "game.h"

bool has_run(const pogo_frame *frame) {
    return frame->run.source != POGO_RUN_NONE;
}

static void replace_stage(game *self, pogo_app *app, stage next) {
    free_stage(&self->stage);
    self->stage = next;
    play_music(app, &self->stage.sounds);
}

bool start_map(game *self, pogo_app *app, pogo_error *error) {
    pogo_app_stop(app);
    stage next = {0};
    if (!load_stage(&next, app, self->map, error) ||
        !pogo_app_set_sim(app, stage_rules(&next), NULL, error)) {
        free_stage(&next);
        return false;
    }
    replace_stage(self, app, next);

    // The note goes into recordings, and tells --replay which map to load.
    const pogo_start_options options = {.is_backdrop = self->is_backdrop, .note = self->map};
    return pogo_app_start(app, &options, error);
}

bool reload_map(game *self, pogo_app *app, pogo_error *error) {
    stage next = {0};
    if (!load_stage(&next, app, self->map, error) ||
        !pogo_kit_take_over(next.kit, self->stage.kit, app, error)) {
        free_stage(&next);
        return false;
    }
    replace_stage(self, app, next);
    return true;
}
