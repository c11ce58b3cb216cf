// What Lanternfall adds to Pogo's stock rules. The game and its tests share it.
#ifndef RULES_H
#define RULES_H

#include <pogo/pogo.h>

// Paths in assets/.
#define WORLD_FILE "world/lanternfall.world"
#define PROJECT_FILE "pogo.ini"

enum {
    KIND_CRAB,
    KIND_WAVE,
    KIND_SHELL,
    KIND_COUNT,
};

// Rules play no sound. They report events, and main.c says how each one sounds and feels.
enum {
    EVENT_CRAB_ROARED = POGO_PLATFORMER_CUSTOM_EVENT,
    EVENT_CRAB_SLAMMED,
    EVENT_SHELL_RANG,
};

pogo_platformer_options game_rules(void);

#endif
