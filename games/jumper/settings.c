// Keeps the settings in the save.
#include "settings.h"
#include "look/hud.h"

static pogo_rect share_of_view(pogo_rect area) {
    return (pogo_rect){area.x / VIEW_WIDTH, area.y / VIEW_HEIGHT, area.width / VIEW_WIDTH,
                       area.height / VIEW_HEIGHT};
}

pogo_bindings settings_default_bindings(void) {
    const pogo_binding list[] = {
        {.action = POGO_ACTION_LEFT, .button = POGO_KEY_LEFT},
        {.action = POGO_ACTION_LEFT, .button = POGO_KEY_A},
        {.action = POGO_ACTION_LEFT, .button = POGO_PAD_LEFT},
        {.action = POGO_ACTION_LEFT, .button = POGO_PAD_STICK_LEFT},
        {.action = POGO_ACTION_RIGHT, .button = POGO_KEY_RIGHT},
        {.action = POGO_ACTION_RIGHT, .button = POGO_KEY_D},
        {.action = POGO_ACTION_RIGHT, .button = POGO_PAD_RIGHT},
        {.action = POGO_ACTION_RIGHT, .button = POGO_PAD_STICK_RIGHT},
        {.action = POGO_ACTION_POINTER, .button = POGO_MOUSE_LEFT},
        {.action = POGO_ACTION_POINTER, .button = POGO_TOUCH},
        {.action = POGO_ACTION_PAUSE, .button = POGO_KEY_P},
        {.action = POGO_ACTION_PAUSE, .button = POGO_KEY_ESCAPE},
        {.action = POGO_ACTION_PAUSE, .button = POGO_PAD_START},
        {POGO_ACTION_PAUSE, POGO_MOUSE_LEFT, .area = share_of_view(PAUSE_BUTTON)},
        {POGO_ACTION_PAUSE, POGO_TOUCH, .area = share_of_view(PAUSE_BUTTON)},
        {.action = POGO_ACTION_REWIND, .button = POGO_KEY_R},
        {.action = POGO_ACTION_REWIND, .button = POGO_PAD_WEST},
        {.action = POGO_ACTION_REWIND, .button = POGO_PAD_LEFT_SHOULDER},
        {.action = POGO_ACTION_REWIND, .button = POGO_MOUSE_RIGHT},
        {POGO_ACTION_REWIND, POGO_MOUSE_LEFT, .area = share_of_view(REWIND_BUTTON)},
        {POGO_ACTION_REWIND, POGO_TOUCH, .area = share_of_view(REWIND_BUTTON)},
    };
    pogo_bindings bindings = {.dead_zone = pogo_bindings_defaults(1).dead_zone};
    for (size_t i = 0; i < COUNT_OF(list); i++) {
        pogo_bindings_add(&bindings, list[i]);
    }
    return bindings;
}

settings settings_load(pogo_app *app) {
    const pogo_save *save = pogo_app_save(app);
    const settings chosen = {
        .music = pogo_clamp(pogo_save_number(save, "music", 0.7f), 0, 1),
        .effects = pogo_clamp(pogo_save_number(save, "effects", 1), 0, 1),
        // The window may be fullscreen already, by a flag.
        .is_fullscreen = pogo_save_bool(save, "fullscreen", false) || pogo_app_is_fullscreen(app),
        .shakes = pogo_save_bool(save, "shake", true),
    };
    pogo_bindings_restore(pogo_app_bindings(app), save);
    settings_apply(&chosen, app);
    return chosen;
}

void settings_apply(const settings *chosen, pogo_app *app) {
    pogo_mixer_set_volume(pogo_app_mixer(app), POGO_BUS_MUSIC, chosen->music);
    pogo_mixer_set_volume(pogo_app_mixer(app), POGO_BUS_EFFECTS, chosen->effects);
    pogo_app_set_fullscreen(app, chosen->is_fullscreen);
}

void settings_store(const settings *chosen, pogo_app *app) {
    pogo_save *save = pogo_app_save(app);
    pogo_save_set_number(save, "music", chosen->music);
    pogo_save_set_number(save, "effects", chosen->effects);
    pogo_save_set_bool(save, "fullscreen", chosen->is_fullscreen);
    pogo_save_set_bool(save, "shake", chosen->shakes);
    pogo_bindings_store(pogo_app_bindings(app), save);
    pogo_error error;
    if (!pogo_save_write(save, &error)) {
        pogo_app_notify(app, "Your settings were not saved. %s", error.message);
    }
}
