// A whole game made of levels alone: a title, pause, saved progress and an ending.
#ifndef POGO_PLAYER_PLAYER_H
#define POGO_PLAYER_PLAYER_H

#include <pogo/pogo.h>

typedef struct player_level {
    const char *path;
    int32_t index; // among its file's levels; of a world, the room in which it starts
    bool is_world;
    const char *name; // for the menu
    uint64_t id;      // for the save; it outlives edits to the level, and a change of its place
} player_level;

// `pogo export` writes one of these, and a main that runs it.
typedef struct player_plan {
    const char *title;
    pogo_files files;
    const char *project; // the path of its pogo.ini, or NULL
    const player_level *levels;
    int32_t level_count;
    bool forbids_rewind;
} player_plan;

int run_player(int argc, char **argv, const player_plan *plan);

#endif
