#include "save.h"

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
