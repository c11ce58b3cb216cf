#include "levels.h"

// To add a level, copy a map in assets/levels and add a row here.
const level LEVELS[] = {
    {.name = "Rolling Hills", .map = "levels/1-slopes.tmx", .save_key = "hills"},
    {.name = "Sunset Lake", .map = "levels/2-lifts.tmx", .save_key = "lake"},
    {.name = "Beetle Wood", .map = "levels/3-enemies.tmx", .save_key = "wood"},
    {.name = "The Old Tower", .map = "levels/4-wall-jump.tmx", .save_key = "tower"},
    {.name = "Aurora Peak", .map = "levels/5-dash.tmx", .save_key = "peak"},
};

const int LEVEL_COUNT = sizeof LEVELS / sizeof LEVELS[0];

_Static_assert(sizeof LEVELS / sizeof LEVELS[0] <= MAX_LEVELS, "raise MAX_LEVELS in levels.h");
