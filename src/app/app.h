// An app is its parts. Each part points to the few below it that it uses, and none sees the app.
// Only the files that put them to work include this: app, button_names, launch, picture,
// plain_scenes, the settings' look and screens, loop and start_up, each of which may call those
// before it.
#ifndef POGO_APP_APP_H
#define POGO_APP_APP_H

#include <pogo/app.h>

#include "app/events.h"
#include "app/host.h"
#include "app/language.h"
#include "app/preferences.h"
#include "app/rumble.h"
#include "app/settings_screen.h"
#include "app/ticks.h"
#include "platform/speakers.h"
#include "ui/pause_menu.h"

struct pogo_app {
    pogo_game game;
    pogo__host host;
    pogo__settings settings;
    pogo_launch launch;
    pogo_frame frame;

    pogo__status status;
    pogo__outputs outputs;
    pogo__display display;
    pogo__controls controls;
    pogo__overlay overlay;
    pogo__scenes scenes;
    pogo__event_reader events;
    pogo__run run;
    pogo__ticks ticks;
    pogo__pause_menu pause_menu;
    pogo__preferences preferences;
    pogo__rumble rumble;
    pogo_settings_options settings_options;
    pogo__settings_page settings_page;
    pogo__controls_page controls_page;

    // What the game is lent.
    pogo_watcher *watcher;
    pogo_files files;
    pogo_save *save;
    pogo__language language;
    pogo_font *carried_font; // behind the frame's, in a retail build that has one
    pogo_mixer *mixer;
    pogo__speakers *speakers;
    bool is_mixing;

    bool is_configured; // so `unload` is owed
    double frame_began; // these two are on the system's clock
    double frame_due;
    uint64_t frames_written;
};

// Whether there is no run, or a scene, a fade or a hidden window keeps it from stepping.
bool pogo__app_run_is_held(const pogo_app *app);

// Where the app's own text goes, and the frame's menu input in its units.
pogo__panel pogo__app_panel(const pogo_app *app);
pogo_input pogo__app_panel_input(const pogo_app *app);

// What a player calls an action, before translation; NULL if it has no name.
const char *pogo__action_label(const pogo_bindings *bindings, pogo_action action);

// The frame's pogo_markup.name_button, whose `user` is the app. An action with no button on the
// device in use goes by its own name.
bool pogo__app_name_button(const char *name, char *label, size_t size, void *user);

#endif
