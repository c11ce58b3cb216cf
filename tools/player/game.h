// What the player's screens share.
#ifndef POGO_PLAYER_GAME_H
#define POGO_PLAYER_GAME_H

#include "stage.h"

enum {
    TIME_TEXT_SIZE = 24,
};

typedef struct time_text {
    char text[TIME_TEXT_SIZE];
} time_text;

typedef struct player_game {
    const player_plan *plan;
    pogo_flag flags[2];
    int32_t asked_level; // by --level, from 1
    bool has_screens;

    stage stage;
    int32_t level;      // the one in `stage`
    int32_t next_level; // for the play screen to open
    bool continues;     // from where that level was left, and not from its start
    bool is_backdrop;
    double began; // the frame's time when the run did

    pogo_menu menu;
    pogo_menu_item *items; // these two have room for any menu
    time_text *times;
    bool has_sound;
    bool is_fullscreen;
} player_game;

// Makes `game` ready to play `plan`. Both must outlive the app.
pogo_game describe_player(player_game *game, const player_plan *plan);

// Loads `next_level`, unless it is in hand, and starts a run of it. A failure ends the app.
void start_level(const pogo_frame *frame, bool is_backdrop);

#endif
