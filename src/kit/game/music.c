// Plays the tune of the page or the room, and fades from each to the next.
#include <pogo/hash.h>
#include <pogo/load.h>

#include <string.h>

#include "app/retail.h"
#include "core/text.h"
#include "formats/path.h"
#include "kit/game/game.h"

static const float CROSS_FADE_SECONDS = 1.2f;

// An editor's file property starts from the level's folder, and so is put together in `joined`.
static const char *tune_of_room(const pogo_frame *frame, pogo__path *joined) {
    const pogo__kit_game *game = pogo__game_of(frame);
    const pogo_platformer *room = pogo_platformer_status_of(frame->context, frame->current).room;
    const pogo_level_info *level = pogo_level_describe(pogo_platformer_describe(room)->level);
    const pogo_property *music = pogo_properties_find(level->properties, "music");
    if (!music || music->text[0] == '\0') {
        return game->plan.music;
    }
    const bool is_joined = music->type == POGO_PROPERTY_FILE &&
                           pogo__path_join(pogo__game_level(game)->path, music->text, joined, NULL);
    return is_joined ? joined->text : music->text;
}

static const char *tune_due(const pogo_frame *frame, pogo__path *joined) {
    const pogo__kit_game *game = pogo__game_of(frame);
    if (game->page && game->page->music) {
        return game->page->music;
    }
    if (!frame->current) {
        return NULL;
    }
    const char *chosen =
        !game->page && game->plan.choose_music ? game->plan.choose_music(frame) : NULL;
    return chosen ? chosen : tune_of_room(frame, joined);
}

static uint64_t hash_of_file(const pogo_files *files, const char *path) {
    pogo_bytes bytes = pogo_bytes_load(files, path, NULL);
    const uint64_t hash = pogo_hash_bytes(0, bytes.data, bytes.size);
    pogo_bytes_free(&bytes);
    return hash;
}

// A game is played without a tune that cannot be loaded. Only its maker can do anything about that.
static void start_tune(pogo__kit_game *game, pogo_app *app, float fade_in) {
    pogo__game_music *music = &game->music;
    pogo_error error;
    pogo_sound *tune = pogo_sound_load(&game->files, music->path.text, &error);
    if (!tune && !pogo__is_retail()) {
        pogo_app_notify(app, "%s", error.message);
    }
    const pogo_play_options options = {.bus = POGO_BUS_MUSIC, .loop = true, .fade_in = fade_in};
    music->voice = pogo_mixer_play(pogo_app_mixer(app), tune, &options);
    music->hash = game->files.embedded ? 0 : hash_of_file(&game->files, music->path.text);
    pogo_sound_free(tune);
}

void pogo__game_music_update(const pogo_frame *frame) {
    pogo__kit_game *game = pogo__game_of(frame);
    pogo__game_music *music = &game->music;
    pogo__path joined;
    const char *due = tune_due(frame, &joined);
    due = due ? due : "";
    if (!music->is_stale && strncmp(due, music->path.text, sizeof music->path.text - 1) == 0) {
        return;
    }
    pogo_mixer *mixer = pogo_app_mixer(frame->app);
    const bool crosses = pogo_voice_is_playing(mixer, music->voice);
    pogo_voice_stop(mixer, music->voice, CROSS_FADE_SECONDS);
    pogo__text_copy(music->path.text, sizeof music->path.text, due);
    music->is_stale = false;
    if (due[0] != '\0') {
        start_tune(game, frame->app, crosses ? CROSS_FADE_SECONDS : 0);
    }
}

void pogo__game_music_reload(pogo__kit_game *game) {
    pogo__game_music *music = &game->music;
    music->is_stale =
        music->path.text[0] != '\0' && hash_of_file(&game->files, music->path.text) != music->hash;
}
