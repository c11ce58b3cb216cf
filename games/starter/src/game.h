// What the game keeps outside the rules: the files of the map in play, and where the player is.
#pragma once

#include "rules.h"

#define GAME_TITLE "Starter"
#define FIRST_MAP "levels/1-slopes.tmx"
#define MOST_ITEMS 64

typedef struct stage {
    const char *map;
    pogo_kit *kit;
    pogo_atlas *blocks;
    pogo_sound *crumble, *music;
} stage;

typedef struct game {
    stage stage;
    int32_t level;
    int32_t next_level; // to play once the screen has faded
    const char *heading;
    pogo_menu menu;
    pogo_menu_item items[MOST_ITEMS];
} game;

extern const pogo_scene TITLE;

// Loads `map` in place of the one in use, around the hero if in play. A failure changes nothing.
bool change_stage(game *self, pogo_app *app, const char *map, pogo_error *error);
