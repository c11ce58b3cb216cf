#include "play_saves.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char progress_key[] = "progress";

// A world has one save, wherever it starts, and a level that is played alone has its own.
static uint64_t hash_of_game(const char *path, const pogo_platformer *platformer) {
    const pogo_platformer_info *info = pogo_platformer_describe(platformer);
    const pogo_level_info *level = pogo_level_describe(info->level);
    const char *id = level->id[0] ? level->id : level->name;
    pogo_disk_path full;
    path = pogo_disk_full_path(path, &full, NULL) ? full.text : path;
    const uint64_t hash = pogo_hash_bytes(0, path, strlen(path));
    return info->room_count > 1 ? hash : pogo_hash_bytes(hash, id, strlen(id));
}

bool play_saves_open(play_saves *saves, const pogo_launch *launch, const char *path,
                     const pogo_platformer *platformer, pogo_error *error) {
    const bool is_scripted = launch->replay || launch->is_solving;
    if (saves->continues && is_scripted) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "leave out --continue: %s",
                              launch->replay ? "a replay carries the progress that it began with"
                                             : "--solve finds a route from the start");
    }
    saves->is_written = saves->folder || !(launch->is_headless || is_scripted);
    if (!saves->is_written && !saves->continues) {
        return true;
    }
    char name[sizeof "play-0123456789abcdef.txt"];
    snprintf(name, sizeof name, "play-%016" PRIx64 ".txt", hash_of_game(path, platformer));
    const pogo_save_options options = {
        .game = saves->folder ? NULL : "pogo", .folder = saves->folder, .name = name};
    saves->save = pogo_save_load(&options, error);
    if (saves->save && pogo_save_describe(saves->save)->notice[0]) {
        fprintf(stderr, "pogo play: %s\n", pogo_save_describe(saves->save)->notice);
    }
    return saves->save != NULL;
}

void play_saves_free(play_saves *saves) {
    pogo_save_free(saves->save);
    saves->save = NULL;
}

bool play_saves_continue(const play_saves *saves, pogo_app *app, pogo_error *error) {
    if (!saves->continues) {
        return true;
    }
    const pogo_start_options start = {.progress = pogo_save_text(saves->save, progress_key, NULL)};
    if (!start.progress) {
        pogo_app_notify(app, "There is no progress to continue from, so this is the start.");
    }
    return pogo_app_start(app, &start, error);
}

void play_saves_on_tick(play_saves *saves, const pogo_frame *frame, const pogo_events *events) {
    if (!saves->is_written || !pogo_kit_should_save(events)) {
        return;
    }
    pogo_error error;
    pogo_save_set_progress(saves->save, progress_key, pogo_platformer_sim(frame->context),
                           frame->current);
    if (!pogo_save_write(saves->save, &error) && !saves->has_failed) {
        saves->has_failed = true;
        pogo_app_notify(frame->app, "Progress is not being saved: %s", error.message);
    }
}
