// What the drawing rows draw, and how their pictures are compared.
#ifndef BENCH_ART_H
#define BENCH_ART_H

#include <pogo/atlas.h>
#include <pogo/batch.h>
#include <pogo/random.h>

enum {
    SCREEN_WIDTH = 1280,
    SCREEN_HEIGHT = 720,
    SCREEN_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT,
    BALL_SIZE = 32,
};

// A shaded ball. At BALL_SIZE it is opaque to radius 12 and fades out by 15.5.
pogo_image *art_ball(int32_t size, pogo_color color, pogo_error *error);

// Adds a whole image to an atlas, and returns its sprite.
const pogo_sprite *art_add(pogo_atlas *atlas, const pogo_image *image, pogo_error *error);

// A colour as the peers like it: 0xAARRGGBB.
uint32_t art_argb(pogo_color color);

// A sprite that bounces about, always on whole pixels and wholly on the screen.
typedef struct mover {
    pogo_vec2 position;
    pogo_vec2 velocity;
} mover;

void art_scatter(mover *movers, size_t count, int32_t size);
void art_move(mover *movers, size_t count, int32_t size);

// Starts a frame the size of the screen.
void art_begin(pogo_batch *batch);

// A screenful of 0xAARRGGBB, from an opaque picture.
void art_to_argb(const pogo_image *picture, uint32_t *pixels);

typedef struct likeness {
    int32_t channel; // by how much a colour may differ
    double share;    // of the pixels, that may differ by more
} likeness;

// Fails unless two screenfuls of 0xAARRGGBB are alike, and are more than a plain colour.
bool art_compare(const uint32_t *pogo, const uint32_t *peer, likeness allowed, pogo_error *error);

#endif
