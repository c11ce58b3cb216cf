// The game's rules: Pogo's stock ones, the hero of assets/hero.txt, and the game's own kinds of
// thing. The game and its test share them.
#ifndef RULES_H
#define RULES_H

#include <pogo/pogo.h>

// The game's own kinds of thing. Each has a row in rules.c.
enum {
    KIND_CRUMBLING,
    KIND_COUNT,
};

// Loads a map, to be played by these rules. On failure it returns NULL and fills in `error`.
pogo_kit *load_map(const char *path, const pogo_kit_options *options, pogo_error *error);

#endif
