// The standard flags, and the name that a game goes by.
#ifndef POGO_APP_SETTINGS_H
#define POGO_APP_SETTINGS_H

#include <pogo/app.h>

typedef struct pogo__settings {
    char name[POGO_REPLAY_NAME_SIZE]; // of the program, its save folder and its replays
    const char *record;
    const char *replay;
    const char *screenshot;
    const char *frames;
    const char *language;
    uint64_t tick_limit; // counts only if `has_tick_limit`
    uint64_t seed;       // counts only if `has_seed`
    int32_t renderer;    // a pogo__renderer
    int32_t scale;
    bool has_tick_limit;
    bool has_seed;
    bool is_headless;
    bool is_fullscreen;
    bool allows_cut;
    bool verifies;
    bool solves;
} pogo__settings;

void pogo__name_game(const pogo_game *game, char name[POGO_REPLAY_NAME_SIZE]);

// Reads the standard flags and the game's own, and refuses those that do not go together.
pogo_flags_result pogo__settings_parse(pogo__settings *to, const pogo_game *game,
                                       const pogo_app_options *options, pogo_error *error);

#endif
