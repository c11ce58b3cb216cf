// The backdrop keeps no state: what is in each layer follows from its row number alone.
#include "look/sky.h"

#include <math.h>

enum {
    SKY_HEIGHT = 2400, // of sky.png, whose top joins its foot
    CLOUD_SHAPES = 3,  // in each row of clouds.png
    MARGIN = 60,       // no ornament reaches farther than this from its middle
    FLOCK_SIZE = 4,
};

// A layer's depth is how far it moves when the world moves by one.
static const float SKY_DEPTH = (float)SKY_HEIGHT / (SKY_UNITS * PIXELS_PER_UNIT);

// The rows of clouds.png, and then none.
typedef enum light {
    LIGHT_DAY,
    LIGHT_GOLDEN,
    LIGHT_SUNSET,
    LIGHT_DUSK,
    LIGHT_EVENING,
    LIGHT_NIGHT,
} light;

// One thing in a layer of the backdrop.
typedef struct ornament {
    pogo_random random; // its own stream
    light light;
    float y;
    float seconds;
} ornament;

typedef struct layer {
    float depth;
    float spacing; // pixels between rows
    void (*draw)(const canvas *on, ornament *it);
} layer;

// The light at a height in sky.png.
static light light_at(double sky_height) {
    static const struct {
        double below;
        light light;
    } BANDS[] = {{800, LIGHT_DAY},      {950, LIGHT_GOLDEN},   {1130, LIGHT_SUNSET},
                 {1290, LIGHT_DUSK},    {1470, LIGHT_EVENING}, {2000, LIGHT_NIGHT},
                 {2160, LIGHT_EVENING}, {2310, LIGHT_SUNSET},  {SKY_HEIGHT, LIGHT_GOLDEN}};
    const double height = fmod(sky_height, SKY_HEIGHT);
    size_t band = 0;
    while (height >= BANDS[band].below) {
        band++;
    }
    return BANDS[band].light;
}

// The x of something that crosses the view at about `speed` pixels a second, again and again.
static float drift(ornament *it, float speed) {
    const float span = VIEW_WIDTH + 2 * MARGIN;
    const float start = pogo_random_range(&it->random, 0, span);
    const float own_speed = speed * pogo_random_range(&it->random, 0.6f, 1.4f);
    return fmodf(start + own_speed * it->seconds, span) - MARGIN;
}

static void draw_star(const canvas *on, ornament *it) {
    if (it->light >= LIGHT_EVENING) {
        const float x = (float)pogo_random_int(&it->random, 0, VIEW_WIDTH);
        const float seconds = (it->seconds + x) * pogo_random_range(&it->random, 0.5f, 1);
        draw_from_corner(on, art_at(on->art, ART_TWINKLE, seconds), x, it->y);
    }
}

static void draw_cloud(const canvas *on, ornament *it, int32_t shape) {
    if (it->light != LIGHT_NIGHT) {
        const uint32_t cell = it->light * CLOUD_SHAPES + (uint32_t)shape;
        const float speed = (float)(CLOUD_SHAPES + 1 - shape); // the larger, the nearer
        // The nearer to a platform's size, the hazier, so that none is mistaken for one.
        const pogo_draw_options options = {.position = {drift(it, speed), it->y},
                                           .origin = {0.5f, 0.5f},
                                           .transparency = 0.15f + 0.2f * (float)shape};
        pogo_draw_sprite(on->batch, art_cell(on->art, ART_CLOUDS, cell), &options);
    }
}

static void draw_far_cloud(const canvas *on, ornament *it) {
    draw_cloud(on, it, CLOUD_SHAPES - 1);
}

static void draw_near_cloud(const canvas *on, ornament *it) {
    draw_cloud(on, it, pogo_random_int(&it->random, 0, CLOUD_SHAPES - 2));
}

// A balloon or a flock of birds.
static void draw_traveler(const canvas *on, ornament *it) {
    if (it->light > LIGHT_SUNSET) {
        return;
    }
    if (pogo_random_chance(&it->random, 0.5f)) {
        const uint32_t cell = (uint32_t)pogo_random_bits(&it->random);
        draw_centered(on, art_cell(on->art, ART_BALLOON, cell), drift(it, 2),
                      it->y + 3 * pogo_sin(it->seconds));
        return;
    }
    const float x = drift(it, 12);
    for (int32_t bird = 0; bird < FLOCK_SIZE; bird++) {
        const float behind = 9 * (float)bird;
        const float side = bird % 2 ? 0.6f : -0.4f;
        draw_from_corner(on, art_at(on->art, ART_BIRD, it->seconds + behind), x - behind,
                         it->y + side * behind);
    }
}

static void draw_layer(const canvas *on, const layer *rows, double climb) {
    // Rows start above the hills.
    const double bottom = climb * rows->depth - VIEW_CENTER_Y;
    const uint64_t first = (uint64_t)fmax(0, (bottom - MARGIN) / rows->spacing - 1);
    const double top = bottom + VIEW_HEIGHT + MARGIN;
    for (uint64_t row = first; (double)row * rows->spacing < top; row++) {
        ornament it = {pogo_random_seed(row, (uint64_t)rows->spacing), .seconds = on->seconds};
        const double height = floor(((double)row + pogo_random_float(&it.random)) * rows->spacing);
        // It is lit by the sky that is behind it as it passes the middle of the view.
        it.light = light_at(height / rows->depth * SKY_DEPTH + VIEW_CENTER_Y);
        it.y = (float)(VIEW_HEIGHT - (height - bottom));
        rows->draw(on, &it);
    }
}

static void draw_land(const canvas *on, float climb) {
    draw_from_corner(on, art_cell(on->art, ART_MOUNTAINS, 0), 0, 190 + climb * 0.26f);
    draw_from_corner(on, art_cell(on->art, ART_HILLS, 0), 0, 226 + climb * 0.38f);
    const float meadow = 242 + climb * 0.6f;
    draw_from_corner(on, art_cell(on->art, ART_MEADOW, 0), 0, meadow);
    for (int32_t butterfly = 0; butterfly < 2; butterfly++) {
        const float time = on->seconds + 5 * (float)butterfly;
        draw_centered(on, art_at(on->art, ART_BUTTERFLY, time),
                      VIEW_CENTER_X + 90 * pogo_sin(time * 0.3f),
                      meadow + 58 + 6 * pogo_sin(time * 2.3f));
    }
}

void sky_draw(const canvas *on, double climb) {
    const pogo_sprite *sky = art_cell(on->art, ART_SKY, 0);
    const float foot = VIEW_HEIGHT + (float)fmod(climb * SKY_DEPTH, SKY_HEIGHT);
    pogo_batch_set_blend(on->batch, POGO_BLEND_NONE);
    draw_standing(on, sky, VIEW_CENTER_X, foot);
    draw_standing(on, sky, VIEW_CENTER_X, foot - SKY_HEIGHT);
    pogo_batch_set_blend(on->batch, POGO_BLEND_ALPHA);

    const layer layers[] = {{SKY_DEPTH, 22, draw_star},
                            {0.28f, 64, draw_far_cloud},
                            {0.34f, 240, draw_traveler},
                            {0.48f, 170, draw_near_cloud}};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        draw_layer(on, &layers[i], climb);
    }
    draw_land(on, (float)climb);
}
