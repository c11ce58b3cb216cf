// Jumper's screens, and what they remember. An arrow is a push onto the stack of scenes.
//
//     TITLE ─► MODES, HELP, SCORES ─► WATCH, the settings
//     PLAY ─► READY, PAUSE ─► the settings, LEVEL_END, ENDING, RESULT
#ifndef JUMPER_SCREENS_SCREENS_H
#define JUMPER_SCREENS_SCREENS_H

#include "records.h"
#include "screens/page.h"

#define FADE_SECONDS 0.4f

extern const pogo_scene TITLE_SCREEN;
extern const pogo_scene MODES_SCREEN;
extern const pogo_scene HELP_SCREEN;
extern const pogo_scene SCORES_SCREEN;
extern const pogo_scene WATCH_SCREEN;
extern const pogo_scene PLAY_SCREEN;
extern const pogo_scene READY_SCREEN;
extern const pogo_scene PAUSE_SCREEN;
extern const pogo_scene LEVEL_END_SCREEN;
extern const pogo_scene ENDING_SCREEN;
extern const pogo_scene RESULT_SCREEN;

// The settings screen is Pogo's.
extern const pogo_settings_options SETTINGS_LOOK;

// For players to read. It ends with NULL.
extern const char *const MODE_NAMES[JUMPER_MODE_COUNT + 1];

typedef struct modes_state {
    page page;
    char seed[SEED_TEXT_SIZE];
    bool is_typing;
} modes_state;

typedef struct help_state {
    page page;
    size_t topic;
} help_state;

typedef struct scores_state {
    page page;
    int32_t mode;
    score_table table;
} scores_state;

typedef struct play_state {
    int32_t level;    // the latest that has had its Ready
    bool is_recorded; // the run has been stored as it stands
    bool is_best;     // so it has replaced the ghost
    table_entry entry;
} play_state;

typedef struct ending_state {
    size_t line;
    float line_began; // by the game's clock
    bool is_hurried;  // the player has asked for the whole line at once
} ending_state;

typedef struct screen_state {
    page title;
    modes_state modes;
    help_state help;
    scores_state scores;
    play_state play;
    page pause;
    ending_state ending;
    page result;
} screen_state;

#endif
