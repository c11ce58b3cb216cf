// What is kept in the save. A level's keys are "best.ID" and "place.ID".
#include <pogo/hash.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "kit/game/game.h"

typedef struct save_key {
    char text[sizeof "place.0123456789abcdef"];
} save_key;

static save_key key_of(const char *kind, const pogo_kit_level *level) {
    const uint64_t id =
        level->id ? level->id
                  : pogo_hash_bytes((uint64_t)level->index, level->path, strlen(level->path));
    save_key key;
    snprintf(key.text, sizeof key.text, "%s.%016" PRIx64, kind, id);
    return key;
}

static void write_save(pogo_app *app) {
    pogo_error error;
    if (!pogo_save_write(pogo_app_save(app), &error)) {
        pogo_app_notify(app, "%s", error.message);
    }
}

int64_t pogo__game_best(pogo_app *app, const pogo_kit_level *level) {
    const int64_t ticks = pogo_save_integer(pogo_app_save(app), key_of("best", level).text, 0);
    return ticks > 0 && ticks <= UINT32_MAX ? ticks : 0;
}

const char *pogo__game_place(pogo_app *app, const pogo_kit_level *level) {
    return level->is_world ? pogo_save_text(pogo_app_save(app), key_of("place", level).text, NULL)
                           : NULL;
}

void pogo__game_save_place(const pogo_frame *frame) {
    const pogo_kit_level *level = pogo__game_level(pogo__game_of(frame));
    if (level->is_world && frame->run.source == POGO_RUN_PLAYED && !frame->run.is_over) {
        pogo_save_set_progress(pogo_app_save(frame->app), key_of("place", level).text,
                               pogo_platformer_sim(frame->context), frame->current);
        write_save(frame->app);
    }
}

// A game of one world can be continued after its ending, for what was missed.
static void save_finish(const pogo_frame *frame) {
    const pogo__kit_game *game = pogo__game_of(frame);
    const pogo_kit_level *level = pogo__game_level(game);
    pogo_save *save = pogo_app_save(frame->app);
    const pogo_platformer_state *state = frame->current;
    const int64_t ticks = state->clock > 0 ? state->clock : 1;
    const int64_t best = pogo__game_best(frame->app, level);
    if (best == 0 || ticks < best) {
        pogo_save_set_integer(save, key_of("best", level).text, ticks);
    }
    if (game->plan.level_count > 1) {
        pogo_save_set_text(save, key_of("place", level).text, NULL);
    }
    write_save(frame->app);
}

bool pogo_kit_should_save(const pogo_events *events) {
    for (int32_t i = 0; i < events->count; i++) {
        const int32_t kind = events->items[i].kind;
        if (kind == POGO_PLATFORMER_REACHED_CHECKPOINT || kind == POGO_PLATFORMER_TOOK_PICK_UP ||
            kind == POGO_PLATFORMER_TOOK_KEY) {
            return true;
        }
    }
    return false;
}

void pogo__game_save_tick(const pogo_frame *frame, const pogo_events *events) {
    if (frame->run.outcome == POGO_OUTCOME_WON) {
        save_finish(frame);
    } else if (pogo_kit_should_save(events)) {
        pogo__game_save_place(frame);
    }
}
