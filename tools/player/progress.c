// A level's keys are "best.ID" and "place.ID".
#include "progress.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct save_key {
    char text[sizeof "place.0123456789abcdef"];
} save_key;

static save_key key_of(const char *kind, const player_level *level) {
    save_key key;
    snprintf(key.text, sizeof key.text, "%s.%016" PRIx64, kind, level->id);
    return key;
}

static void write_save(pogo_app *app) {
    pogo_error error;
    if (!pogo_save_write(pogo_app_save(app), &error)) {
        pogo_app_notify(app, "%s", error.message);
    }
}

int64_t best_ticks(pogo_app *app, const player_level *level) {
    const int64_t ticks = pogo_save_integer(pogo_app_save(app), key_of("best", level).text, 0);
    return ticks > 0 && ticks <= UINT32_MAX ? ticks : 0;
}

void save_finish(const pogo_frame *frame, const player_level *level) {
    pogo_save *save = pogo_app_save(frame->app);
    const pogo_platformer_state *state = frame->current;
    const int64_t ticks = state->clock > 0 ? state->clock : 1;
    const int64_t best = best_ticks(frame->app, level);
    if (best == 0 || ticks < best) {
        pogo_save_set_integer(save, key_of("best", level).text, ticks);
    }
    pogo_save_set_text(save, key_of("place", level).text, NULL);
    write_save(frame->app);
}

bool is_worth_saving(const pogo_events *events) {
    for (int32_t i = 0; i < events->count; i++) {
        const int32_t kind = events->items[i].kind;
        if (kind == POGO_PLATFORMER_REACHED_CHECKPOINT || kind == POGO_PLATFORMER_TOOK_PICK_UP ||
            kind == POGO_PLATFORMER_TOOK_KEY) {
            return true;
        }
    }
    return false;
}

const char *saved_place(pogo_app *app, const player_level *level) {
    return level->is_world ? pogo_save_text(pogo_app_save(app), key_of("place", level).text, NULL)
                           : NULL;
}

void save_place(const pogo_frame *frame, const player_level *level) {
    if (level->is_world && !frame->run.is_over) {
        pogo_save_set_progress(pogo_app_save(frame->app), key_of("place", level).text,
                               pogo_platformer_sim(frame->context), frame->current);
        write_save(frame->app);
    }
}

bool saved_sound(pogo_app *app) {
    return pogo_save_bool(pogo_app_save(app), "sound", true);
}

void save_sound(pogo_app *app, bool has_sound) {
    pogo_save_set_bool(pogo_app_save(app), "sound", has_sound);
    write_save(app);
}
