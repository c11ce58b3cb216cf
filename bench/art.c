// Art, motion and picture checks for the drawing rows.
#include "art.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_SPEED = 4, // pixels a frame
    MIN_EDGES = SCREEN_PIXELS / 100,
};

static const float OPAQUE_RADIUS = 12;
static const float CLEAR_RADIUS = 15.5f;

pogo_image *art_ball(int32_t size, pogo_color color, pogo_error *error) {
    pogo_image *image = pogo_image_create(size, size, error);
    for (int32_t i = 0; image && i < size * size; i++) {
        const pogo_irect at = {i % size, i / size, 1, 1};
        const pogo_vec2 part = {((float)at.x + 0.5f) / (float)size,
                                ((float)at.y + 0.5f) / (float)size};
        const float radius = pogo_vec2_distance(part, pogo_vec2_make(0.5f, 0.5f)) * BALL_SIZE;
        const pogo_color pixel =
            pogo_color_fade(pogo_color_lerp(POGO_WHITE, color, (part.x + 2 * part.y) / 2),
                            (CLEAR_RADIUS - radius) / (CLEAR_RADIUS - OPAQUE_RADIUS));
        pogo_image_write(image, at, &pixel);
    }
    return image;
}

const pogo_sprite *art_add(pogo_atlas *atlas, const pogo_image *image, pogo_error *error) {
    if (!atlas || !image || !pogo_atlas_add(atlas, &(pogo_region){.sprite.image = image}, error)) {
        return NULL;
    }
    return pogo_atlas_sprite(atlas, pogo_atlas_sprite_count(atlas) - 1);
}

uint32_t art_argb(pogo_color color) {
    return (uint32_t)color.a << 24 | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

void art_scatter(mover *movers, size_t count, int32_t size) {
    pogo_random random = pogo_random_seed(1, 0);
    for (size_t i = 0; i < count; i++) {
        movers[i].position.x = (float)pogo_random_int(&random, 0, SCREEN_WIDTH - size);
        movers[i].position.y = (float)pogo_random_int(&random, 0, SCREEN_HEIGHT - size);
        movers[i].velocity.x = (float)pogo_random_int(&random, -MAX_SPEED, MAX_SPEED);
        movers[i].velocity.y = (float)pogo_random_int(&random, -MAX_SPEED, MAX_SPEED);
    }
}

static void bounce(float *position, float *velocity, int32_t limit) {
    if (*position + *velocity < 0 || *position + *velocity > (float)limit) {
        *velocity = -*velocity;
    }
    *position += *velocity;
}

void art_move(mover *movers, size_t count, int32_t size) {
    for (size_t i = 0; i < count; i++) {
        bounce(&movers[i].position.x, &movers[i].velocity.x, SCREEN_WIDTH - size);
        bounce(&movers[i].position.y, &movers[i].velocity.y, SCREEN_HEIGHT - size);
    }
}

void art_begin(pogo_batch *batch) {
    pogo_batch_begin(batch, &(pogo_batch_options){.width = SCREEN_WIDTH, .height = SCREEN_HEIGHT});
}

void art_to_argb(const pogo_image *picture, uint32_t *pixels) {
    for (int32_t i = 0; i < SCREEN_PIXELS; i++) {
        pixels[i] = art_argb(pogo_image_pixel(picture, i % SCREEN_WIDTH, i / SCREEN_WIDTH));
    }
}

static bool differ(uint32_t a, uint32_t b, int32_t allowed) {
    bool differs = false;
    for (int shift = 0; shift < 24; shift += 8) {
        differs |= abs((uint8_t)(a >> shift) - (uint8_t)(b >> shift)) > allowed;
    }
    return differs;
}

bool art_compare(const uint32_t *pogo, const uint32_t *peer, likeness allowed, pogo_error *error) {
    int32_t differing = 0;
    int32_t edges = 0;
    for (int32_t i = 0; i < SCREEN_PIXELS; i++) {
        differing += differ(pogo[i], peer[i], allowed.channel);
        edges += i > 0 && differ(pogo[i], pogo[i - 1], 0);
    }
    if (differing > allowed.share * SCREEN_PIXELS) {
        return pogo_error_set(error, POGO_ERROR_FORMAT,
                              "the two pictures differ by more than %d in %d of %d pixels",
                              allowed.channel, differing, SCREEN_PIXELS);
    }
    return edges >= MIN_EDGES ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "both pictures are blank");
}
