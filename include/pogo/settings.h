// What a player chooses, and a ready screen to choose it on: volumes, fullscreen, shake, rumble,
// language and controls.
//
// A game that has a `save_version` need only call pogo_settings_open. The app keeps the choices in
// the save, and applies them each time that the game starts, after `load`.
#ifndef POGO_SETTINGS_H
#define POGO_SETTINGS_H

#include <pogo/frame.h>
#include <pogo/menu.h>

POGO_BEGIN_C

typedef struct pogo_settings {
    float music; // volumes, from 0 to 1
    float effects;
    bool is_fullscreen;
    bool shakes; // the kit obeys it; a game that shakes a camera of its own should too
    bool rumbles;
} pogo_settings;

// The settings in use, to be read or changed at will. What `load` sets are the game's defaults.
POGO_API pogo_settings *pogo_app_settings(pogo_app *app);

// Shakes a player's gamepad with a `strength` from 0 to 1, for up to 5 seconds. It does nothing if
// rumble is off, while a replay is watched, or if a lone player last used another device.
POGO_API void pogo_app_rumble(pogo_app *app, int32_t player, float strength, float seconds);

// Bits of `hidden_rows`. A game in one language has no row for that anyway.
typedef enum pogo_settings_row {
    POGO_SETTINGS_MUSIC = 1 << 0,
    POGO_SETTINGS_EFFECTS = 1 << 1,
    POGO_SETTINGS_FULLSCREEN = 1 << 2,
    POGO_SETTINGS_SHAKE = 1 << 3,
    POGO_SETTINGS_RUMBLE = 1 << 4,
    POGO_SETTINGS_LANGUAGE = 1 << 5,
    POGO_SETTINGS_CONTROLS = 1 << 6,
} pogo_settings_row;

enum {
    POGO_SETTINGS_MAX_ROWS = 16, // of a game's own
};

// One of the screen's two pages, for a game that draws them itself.
typedef struct pogo_settings_page {
    bool is_controls;
    pogo_menu menu;   // in view pixels; its words are yet to be translated
    const char *note; // translated already, and "" if there is nothing to say
} pogo_settings_page;

// For pogo_game.settings. All is optional, and what it points to must outlive the app.
typedef struct pogo_settings_options {
    uint32_t hidden_rows;
    uint32_t hidden_actions; // the POGO_ACTION_BIT of each that is not offered for rebinding

    // The game's own rows. `on_row` is told when one is changed or chosen; whatever it sets in the
    // save is written when the screen closes.
    const pogo_menu_item *rows;
    int32_t row_count;
    void (*on_row)(const pogo_frame *frame, int32_t row);

    const pogo_menu_style *style; // a NULL font or translation in it means the frame's
    pogo_rect row;                // the top row, in view pixels; zero is what suits the view
    float spacing;                // between such rows
    void (*draw)(const pogo_frame *frame, const pogo_settings_page *page); // in place of its look
    void (*on_menu)(const pogo_frame *frame, pogo_menu_result result);     // for sounds
} pogo_settings_options;

// Pushes the screen as a scene. It pops itself, and then writes the save.
POGO_API void pogo_settings_open(pogo_app *app);

POGO_END_C

#endif
