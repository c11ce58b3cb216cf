// In the save, the settings' keys start with "settings.", and the bindings have their usual ones.
#include "app/preferences.h"

#include "input/bindings.h"

enum {
    VERSION = 1,
};

static const char VERSION_KEY[] = "settings.version";
static const char MUSIC_KEY[] = "settings.music";
static const char EFFECTS_KEY[] = "settings.effects";
static const char FULLSCREEN_KEY[] = "settings.fullscreen";
static const char SHAKE_KEY[] = "settings.shake";
static const char RUMBLE_KEY[] = "settings.rumble";

static const char NEWER_NOTICE[] = "A later version saved the settings, so changes are not kept.";

pogo_settings pogo__preferences_defaults(void) {
    return (pogo_settings){.music = 1, .effects = 1, .shakes = true, .rumbles = true};
}

static pogo_settings read_settings(const pogo_save *save, pogo_settings defaults) {
    return (pogo_settings){
        .music = pogo_clamp(pogo_save_number(save, MUSIC_KEY, defaults.music), 0, 1),
        .effects = pogo_clamp(pogo_save_number(save, EFFECTS_KEY, defaults.effects), 0, 1),
        .is_fullscreen = pogo_save_bool(save, FULLSCREEN_KEY, defaults.is_fullscreen),
        .shakes = pogo_save_bool(save, SHAKE_KEY, defaults.shakes),
        .rumbles = pogo_save_bool(save, RUMBLE_KEY, defaults.rumbles),
    };
}

// Pause is the way to the settings, so an edited save may not take it from any device.
static void keep_pause(pogo_bindings *bindings, const pogo_bindings *defaults) {
    const pogo_bindings saved = *bindings;
    for (int32_t i = 0; i < pogo__bindings_count(defaults); i++) {
        const pogo_binding *usual = &defaults->items[i];
        if (usual->action == POGO_ACTION_PAUSE &&
            !pogo_bindings_button(&saved, usual->player, usual->action,
                                  pogo_button_device(usual->button))) {
            pogo_bindings_add(bindings, *usual);
        }
    }
}

void pogo__preferences_restore(pogo__preferences *preferences) {
    const int64_t version = pogo_save_integer(preferences->save, VERSION_KEY, 0);
    const bool is_fullscreen = pogo__display_is_fullscreen(preferences->display);
    preferences->default_bindings = *preferences->bindings;
    preferences->is_kept |= version > 0;
    preferences->is_newer = version > VERSION;
    if (preferences->is_newer) {
        pogo__status_notify(preferences->status,
                            pogo_translate(preferences->status->frame->translation, NEWER_NOTICE));
    } else if (preferences->is_kept) {
        preferences->now = read_settings(preferences->save, preferences->now);
        pogo_bindings_restore(preferences->bindings, preferences->save);
        keep_pause(preferences->bindings, &preferences->default_bindings);
    }
    preferences->now.is_fullscreen |= is_fullscreen; // as by --fullscreen
    preferences->applied = pogo__preferences_defaults();
    preferences->was_fullscreen = is_fullscreen;
    pogo__preferences_update(preferences);
}

// A window may take some frames to do as it is asked, or refuse, so only a change in it is news.
static void follow_window(pogo__preferences *preferences) {
    const bool is_fullscreen = pogo__display_is_fullscreen(preferences->display);
    const bool is_news = is_fullscreen != preferences->was_fullscreen &&
                         is_fullscreen != preferences->applied.is_fullscreen;
    preferences->was_fullscreen = is_fullscreen;
    if (is_news) {
        preferences->now.is_fullscreen = is_fullscreen;
        preferences->applied.is_fullscreen = is_fullscreen;
    }
    if (is_news && preferences->is_kept) {
        pogo__preferences_store(preferences);
    }
}

// What has not changed is left alone, since a game may work the mixer and the window itself.
void pogo__preferences_update(pogo__preferences *preferences) {
    const pogo_settings now = preferences->now;
    if (now.music != preferences->applied.music) {
        pogo_mixer_set_volume(preferences->mixer, POGO_BUS_MUSIC, now.music);
    }
    if (now.effects != preferences->applied.effects) {
        pogo_mixer_set_volume(preferences->mixer, POGO_BUS_EFFECTS, now.effects);
    }
    if (now.is_fullscreen != preferences->applied.is_fullscreen) {
        pogo__display_set_fullscreen(preferences->display, now.is_fullscreen);
    }
    preferences->applied = now;
    follow_window(preferences);
}

void pogo__preferences_store(pogo__preferences *preferences) {
    pogo_save *save = preferences->save;
    const pogo_settings *now = &preferences->now;
    preferences->is_kept = true;
    if (!preferences->is_newer) {
        pogo_save_set_integer(save, VERSION_KEY, VERSION);
        pogo_save_set_number(save, MUSIC_KEY, now->music);
        pogo_save_set_number(save, EFFECTS_KEY, now->effects);
        pogo_save_set_bool(save, FULLSCREEN_KEY, now->is_fullscreen);
        pogo_save_set_bool(save, SHAKE_KEY, now->shakes);
        pogo_save_set_bool(save, RUMBLE_KEY, now->rumbles);
    }
    pogo_error error;
    if (!pogo_save_write(save, &error)) {
        pogo__status_notify(preferences->status, error.message);
    }
}

void pogo__preferences_set_bindings(pogo__preferences *preferences, const pogo_bindings *bindings) {
    *preferences->bindings = *bindings;
    if (!preferences->is_newer) {
        pogo_bindings_store(bindings, preferences->save);
    }
}

// With none saved, the player gets whatever defaults a later version of the game has.
void pogo__preferences_reset_bindings(pogo__preferences *preferences) {
    *preferences->bindings = preferences->default_bindings;
    if (!preferences->is_newer) {
        pogo__bindings_forget(preferences->bindings, preferences->save);
    }
}
