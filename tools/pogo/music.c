#include "music.h"

#include <string.h>

static const float CROSS_FADE_SECONDS = 1.2f;

const pogo_property *music_of_room(const pogo_platformer *room) {
    const pogo_level_info *level = pogo_level_describe(pogo_platformer_describe(room)->level);
    const pogo_property *music = pogo_properties_find(level->properties, "music");
    return music && music->text[0] != '\0' ? music : NULL;
}

pogo_disk_path music_path(const pogo_property *music, const char *path, const char *home) {
    const pogo_disk_path beside = folder_of_file(path);
    pogo_disk_path whole;
    const int length =
        snprintf(whole.text, sizeof whole.text, "%s%s",
                 music->type == POGO_PROPERTY_FILE ? beside.text : home, music->text);
    return length < POGO_PATH_SIZE ? whole : (pogo_disk_path){""};
}

void jukebox_update(jukebox *box, const pogo_frame *frame, const char *path, const char *home) {
    const pogo_property *music =
        music_of_room(pogo_platformer_status_of(frame->context, frame->current).room);
    const pogo_disk_path due = music ? music_path(music, path, home) : (pogo_disk_path){""};
    if (strcmp(due.text, box->path.text) == 0) {
        return;
    }
    pogo_mixer *mixer = pogo_app_mixer(frame->app);
    const bool crosses = pogo_voice_is_playing(mixer, box->voice);
    pogo_voice_stop(mixer, box->voice, CROSS_FADE_SECONDS);
    box->path = due;
    if (!music) {
        return;
    }
    pogo_error error;
    pogo_sound *tune = pogo_sound_load(pogo_app_files(frame->app), due.text, &error);
    // In another engine's level, text may be a name of that game's own and no path at all.
    if (!tune && (music->type == POGO_PROPERTY_FILE || error.code != POGO_ERROR_NOT_FOUND)) {
        pogo_app_notify(frame->app, "%s", error.message);
    }
    const pogo_play_options options = {
        .bus = POGO_BUS_MUSIC, .loop = true, .fade_in = crosses ? CROSS_FADE_SECONDS : 0};
    box->voice = pogo_mixer_play(mixer, tune, &options);
    pogo_sound_free(tune);
}
