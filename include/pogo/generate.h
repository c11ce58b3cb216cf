// Side-scrolling levels, made to measure for a hero and proven before they are handed out.
//
// A level is a function of the options and an attempt number, and is the same on every machine.
// Attempts are made until pogo/check.h finds one that can be finished with no tight input, with
// every coin in reach and nowhere to get stuck. Lengths are in tiles.
#ifndef POGO_GENERATE_H
#define POGO_GENERATE_H

#include <pogo/controller.h>
#include <pogo/level.h>

POGO_BEGIN_C

enum {
    POGO_GENERATE_MIN_WIDTH = 32,
    POGO_GENERATE_MAX_WIDTH = 2000,
    POGO_GENERATE_MAX_DIFFICULTY = 10,
};

typedef struct pogo_generated pogo_generated;

typedef struct pogo_generate_options {
    uint64_t seed;
    int32_t width;                            // 0 means 240
    int32_t difficulty;                       // from 1; 0 means 4
    const pogo_controller_settings *settings; // NULL for the defaults
    bool for_text;                            // use only what a text level can hold
    // If set, that attempt is built and not checked. Store the one that was proven with a replay or
    // a save, and its level comes back at once, whatever a later checker would choose.
    int32_t attempt;
    // Measure the leaps too, and prefer an attempt whose hardest suits the difficulty. That takes
    // several times as long.
    bool is_graded;
} pogo_generate_options;

// A stretch of a level with one idea.
typedef struct pogo_beat {
    const char *name; // "pillars", "ferry"
    int32_t x;
    int32_t width;
} pogo_beat;

typedef struct pogo_generated_info {
    // For pogo_platformer_create, with the same settings. It has no art, so pogo/kit.h lends its
    // own.
    const pogo_level *level;
    pogo_generate_options options; // with the defaults filled in, and the attempt that it took
    int32_t height;
    int32_t coins;
    uint32_t ticks;         // of the route that proved it; 0 if the attempt was given
    const pogo_beat *beats; // from left to right, with no gaps
    int32_t beat_count;
    int32_t window_ticks; // of its hardest leap, as pogo/check.h has it; 0 unless it was graded
} pogo_generated_info;

// Makes a level. Fails on an option that is out of range, or if no attempt suits the hero.
POGO_API pogo_generated *pogo_generated_create(const pogo_generate_options *options,
                                               pogo_error *error);
POGO_API void pogo_generated_free(pogo_generated *generated);

// The level, and how it came about.
POGO_API const pogo_generated_info *pogo_generated_describe(const pogo_generated *generated);

// Writes a text level, replacing any file at `path` whole or not at all. Fails unless it was made
// `for_text`. The file cannot hold the hero's settings.
POGO_API bool pogo_generated_save_text(const pogo_generated *generated, const char *path,
                                       pogo_error *error);

// Writes a Tiled map in the same way, with the hero's settings. Its tileset goes beside it unless
// it is already there, and never over another file. This one call needs pogo::pogo, not just core.
POGO_API bool pogo_generated_save_tiled(const pogo_generated *generated, const char *path,
                                        pogo_error *error);

POGO_END_C

#endif
