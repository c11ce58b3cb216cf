// The controls and settings that Jumper starts with.
#include "settings.h"
#include "look/hud.h"

static const float USUAL_MUSIC_VOLUME = 0.7f;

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

// The first release kept these under keys of its own. What has been chosen since goes over them.
void settings_set_defaults(pogo_app *app) {
    const pogo_save *save = pogo_app_save(app);
    pogo_settings *settings = pogo_app_settings(app);
    settings->music = pogo_save_number(save, "music", USUAL_MUSIC_VOLUME);
    settings->effects = pogo_save_number(save, "effects", 1);
    settings->is_fullscreen = pogo_save_bool(save, "fullscreen", false);
    settings->shakes = pogo_save_bool(save, "shake", true);
}
