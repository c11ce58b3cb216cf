#include "maps.h"

#include "game.h"
#include "screens.h"

static void show_map(const pogo_frame *frame, const char *map, bool is_backdrop) {
    game *self = frame->user;
    self->map = map;
    self->is_backdrop = is_backdrop;
    pogo_error error;
    if (!start_map(self, frame->app, &error)) {
        show_error(frame, &error);
    }
}

void show_level(const pogo_frame *frame, const char *map) {
    show_map(frame, map, false);
}

void show_backdrop(const pogo_frame *frame, const char *map) {
    show_map(frame, map, true);
}

void retry_map(const pogo_frame *frame) {
    pogo_error error;
    bool is_loaded = false;
    if (has_run(frame)) {
        is_loaded = reload_map(frame->user, frame->app, &error);
    } else {
        is_loaded = start_map(frame->user, frame->app, &error);
    }

    if (is_loaded) {
        hide_error(frame);
    } else {
        show_error(frame, &error);
    }
}
