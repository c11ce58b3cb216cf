#include "save.h"

#define MUSIC_KEY "music_volume"
#define EFFECTS_KEY "effects_volume"

// A full disk is no reason to stop the game, so the player is only told.
static void write_save(pogo_app *app) {
    pogo_error error;
    if (!pogo_save_write(pogo_app_save(app), &error)) {
        pogo_app_notify(app, "%s", error.message);
    }
}

int saved_stars(pogo_app *app, const level *which) {
    const int64_t stars = pogo_save_integer(pogo_app_save(app), which->save_key, 0);
    if (stars < 0 || stars > MAX_STARS) {
        return 0; // a save is a text file, and anyone can edit it
    }
    return (int)stars;
}

void save_stars(pogo_app *app, const level *which, int stars) {
    pogo_save_set_integer(pogo_app_save(app), which->save_key, stars);
    write_save(app);
}

static float saved_volume(pogo_app *app, const char *key) {
    const float volume = pogo_save_number(pogo_app_save(app), key, 1);
    return pogo_clamp(volume, 0, 1);
}

volumes saved_volumes(pogo_app *app) {
    return (volumes){
        .music = saved_volume(app, MUSIC_KEY),
        .effects = saved_volume(app, EFFECTS_KEY),
    };
}

void save_volumes(pogo_app *app, volumes chosen) {
    pogo_save_set_number(pogo_app_save(app), MUSIC_KEY, chosen.music);
    pogo_save_set_number(pogo_app_save(app), EFFECTS_KEY, chosen.effects);
    write_save(app);
}
