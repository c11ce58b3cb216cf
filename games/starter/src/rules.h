// The game's rules: Pogo's stock ones, the hero of assets/hero.txt, and one kind of its own.
// Nothing here draws, so the game and its test share it.
#pragma once

#include <pogo/pogo.h>

// A crumbling block's value is 0 until it is touched, and then counts tenths of a second.
#define CRUMBLE_FALLS 7
#define CRUMBLE_RETURNS 20
#define EVENT_CRUMBLED POGO_PLATFORMER_CUSTOM_EVENT

// Loads a map, to be played by these rules.
pogo_kit *load_map(const char *path, const pogo_kit_options *options, pogo_error *error);
