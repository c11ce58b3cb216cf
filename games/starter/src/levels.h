// The game's levels, in the order in which they are played.
#ifndef LEVELS_H
#define LEVELS_H

enum {
    MAX_LEVELS = 64, // the room in the title's menu; raise it if you need more
};

typedef struct level {
    const char *name;     // shown in the title's menu
    const char *map;      // a path in assets/
    const char *save_key; // its stars are saved under this, so keep it if you rename the level
} level;

extern const level LEVELS[];
extern const int LEVEL_COUNT;

#endif
