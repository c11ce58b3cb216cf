// What the parts of a pogo_kit_game share. It is the host of its app.
#ifndef POGO_KIT_GAME_GAME_H
#define POGO_KIT_GAME_GAME_H

#include <pogo/kit_game.h>
#include <pogo/menu.h>

#include <stdio.h>

#include "app/host.h"
#include "kit/hints.h"
#include "os/path.h"

enum {
    GAME_FIXED_ROWS = 6, // the most in any menu, beside a row for each level
    GAME_SAVE_VERSION = 1,
    GAME_MENU_SOUNDS = 2,
};

static const float GAME_FADE_SECONDS = 0.4f;

// One reading of a level, and of all that it takes to play it.
typedef struct pogo__game_stage {
    pogo_level *file;
    pogo_platformer *platformer;
    pogo_kit *kit;
    pogo_atlas *atlas;
    pogo_sound **sounds; // one for each of the description's
    size_t sound_count;
    pogo_sound *menu_sounds[GAME_MENU_SOUNDS]; // the built-in ones
    pogo_image *title_picture;
    pogo_image *ending_picture;
} pogo__game_stage;

typedef struct pogo__game_music {
    pogo__path path; // of the tune that was last asked for
    uint64_t hash;   // of its file
    bool is_stale;   // that has changed
    pogo_voice voice;
} pogo__game_music;

typedef struct pogo__kit_game {
    pogo_kit_game plan;
    pogo_flag flags[3];
    pogo_settings_options settings;
    int32_t asked_level; // by --level, from 1; 0 if it was not given
    pogo_files files;
    bool is_headless;
    bool has_screens;

    pogo__game_stage stage;
    pogo__game_music music;
    int32_t level;             // the one in `stage`
    int32_t next_level;        // for the next screen to open
    bool continues;            // from where that level was left, and not from its start
    const pogo_kit_page *page; // the title or the ending; NULL in play
    double began;              // the frame's time when the run did
    float won_seconds;

    uint64_t *told; // for each level, a hash of the doubts that were last printed

    pogo_error mistake;       // why a level could not be opened
    const pogo_scene *wanted; // the screen that asked for it
    bool is_place_at_fault;   // the level is sound, but where it was left cannot be read

    pogo_menu menu;
    pogo_menu question;    // opens over that
    pogo_menu_item *items; // these two have room for any menu
    pogo__time_text *times;
    pogo__tally tally; // of the last level that was finished
} pogo__kit_game;

static inline pogo__kit_game *pogo__game_of(const pogo_frame *frame) {
    return pogo__app_host(frame->app);
}

static inline const pogo_kit_level *pogo__game_level(const pogo__kit_game *game) {
    return &game->plan.levels[game->level];
}

// stage.c. On failure there is nothing to free.
bool pogo__game_stage_load(pogo__game_stage *stage, const pogo__kit_game *game, pogo_app *app,
                           pogo_error *error);
void pogo__game_stage_free(pogo__game_stage *stage);

// Plays the sound that the game has for an event of its own or of the menus, if it has one.
void pogo__game_play_sound(const pogo_frame *frame, int32_t event);

// levels.c. Loads `next_level`, unless it is in hand, and starts a run of it. If it cannot, the
// mistake's screen opens, and comes back to `wanted` once the file is mended.
bool pogo__game_start(const pogo_frame *frame, const pogo_scene *wanted);
bool pogo__game_reload(pogo_app *app, pogo_error *error);

// doubts.c. Prints those of the level in hand, unless they are as they were or the build is retail.
void pogo__game_tell_doubts(pogo__kit_game *game, FILE *stream);

// music.c. The first fades to whichever tune is due. The second forgets one whose file has changed.
void pogo__game_music_update(const pogo_frame *frame);
void pogo__game_music_reload(pogo__kit_game *game);

// progress.c. The best is the fewest ticks in which a level was finished, or 0. The place is where
// a world was left, for pogo_start_options, or NULL.
int64_t pogo__game_best(pogo_app *app, const pogo_kit_level *level);
const char *pogo__game_place(pogo_app *app, const pogo_kit_level *level);
void pogo__game_save_place(const pogo_frame *frame);
void pogo__game_save_tick(const pogo_frame *frame, const pogo_events *events);

// menus.c: the one menu that is open, and the words around it.
typedef struct pogo__game_words { // yet to be translated
    const char *heading;
    const char *text;
    pogo_menu *menu; // NULL means the game's
} pogo__game_words;

void pogo__game_clear_menu(const pogo_frame *frame);
void pogo__game_add_row(const pogo_frame *frame, pogo_menu_item item);
pogo_menu_result pogo__game_update_menu(const pogo_frame *frame, pogo__game_words words);
void pogo__game_hear_menu(const pogo_frame *frame, pogo_menu_result result);
void pogo__game_draw_menu(const pogo_frame *frame, pogo__game_words words);

// The same, as the title or the ending.
void pogo__game_draw_page(const pogo_frame *frame, pogo__game_words words);

// The picture of the page that is open, or NULL, and the call that covers the view with it.
const pogo_image *pogo__game_picture(const pogo__kit_game *game);
void pogo__game_draw_picture(const pogo_frame *frame);

// pages.c
const pogo_scene *pogo__game_title(void);
const pogo_scene *pogo__game_ending(void);
const pogo_scene *pogo__game_mistake(void);

// play.c
const pogo_scene *pogo__game_play(void);
void pogo__game_go_to_level(const pogo_frame *frame, int32_t level, bool continues);

// Asks whether to throw away the place in the level that is in hand, and starts it afresh if so.
const pogo_scene *pogo__game_new_game(void);

#endif
