// A kit and a run of its level, stepped and drawn with no app.
#ifndef TESTS_KIT_SHOWING_H
#define TESTS_KIT_SHOWING_H

#include <pogo/pogo.h>

#define KIT_LEVELS TEST_SOURCE_DIR "/tests/kit/levels/"

typedef struct showing {
    pogo_kit *kit;
    const pogo_sim *sim;
    pogo_platformer_state *previous;
    pogo_platformer_state *current;
    pogo_frame frame;
    pogo_image *picture;
} showing;

// Both options may be NULL.
showing showing_open(const char *path, const pogo_platformer_options *rules,
                     const pogo_kit_options *options);
void showing_close(showing *show);

// Plays `ticks` with the stick pushed left (-1), right (1) or not at all.
void showing_play(showing *show, int32_t ticks, int32_t direction);

// Draws the world, with no HUD, into `picture`.
void showing_draw(showing *show);

// How many pixels of the picture are exactly 0xRRGGBB.
int32_t showing_count(const showing *show, uint32_t color);

// The smallest rectangle that holds them, in the level's pixels.
pogo_rect showing_find(const showing *show, uint32_t color);

// An image of one colour.
pogo_image *plain_image(int32_t width, int32_t height, uint32_t color);

#endif
