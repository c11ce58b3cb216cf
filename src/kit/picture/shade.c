// Dims what the hero cannot reach. The reached area is known in quarters of a tile; blurring that
// and cutting it at half gives a smooth edge. Ground near the area is left bright, like a lit wall.
#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "kit/picture/picture.h"

#define DIM_COLOR 0x141f52a8U
#define LEAST_DIMMING 0.3f // of a black map, whose art would vanish under the whole
#define BRIGHT_MAP 150.0f  // the mean gray from which a map is dimmed fully
#define EXIT_MARGIN 0.75f  // in tiles
#define GRAY_SHARE 0.2f    // of what is dimmed
#define TINT_SHARE 0.1f    // of what is reached; on a dark map, dimming alone would not show
#define EDGE_HALF_WIDTH 0.8f
#define EDGE_OPACITY 0.85f
#define GLOW_GAIN 2.4f   // a blur leaves ground beside the area half lit
#define GROUND_GAIN 8.0f // sharpens the edge of the ground, which is sampled coarsely
#define HALF 0.5f

enum {
    MOST_SAMPLES = 4, // along a tile's side
    BLUR_PASSES = 2,
    EDGE_BLUR = 1, // in samples
    GLOW_BLUR = 5,
    CHANNELS = 3,
    PLANE_COUNT = 5, // a shading's fields and its scratch
};

// Values from 0 to 1 across the map, as bytes.
typedef struct field {
    uint8_t *values;
    int32_t width;
    int32_t height;
} field;

typedef struct shading {
    float density; // samples to a tile
    float dimming;
    field reach;
    field glow;
    field ground;
    field spots; // inside the rings, which are left bright too
    uint8_t *scratch;
} shading;

typedef struct shade {
    float dark;
    float tint;
} shade;

static uint8_t value_at(const field *from, int32_t x, int32_t y) {
    x = x < from->width ? x : from->width - 1;
    y = y < from->height ? y : from->height - 1;
    return from->values[(size_t)(y > 0 ? y : 0) * (size_t)from->width + (size_t)(x > 0 ? x : 0)];
}

static void blur_along(const field *from, uint8_t *to, int32_t radius, bool is_across) {
    for (int32_t y = 0; y < from->height; y++) {
        for (int32_t x = 0; x < from->width; x++) {
            int32_t sum = 0;
            for (int32_t i = -radius; i <= radius; i++) {
                sum += is_across ? value_at(from, x + i, y) : value_at(from, x, y + i);
            }
            *to++ = (uint8_t)(sum / (2 * radius + 1));
        }
    }
}

static void blur(const field *blurred, uint8_t *scratch, int32_t radius) {
    for (int32_t pass = 0; pass < BLUR_PASSES; pass++) {
        blur_along(blurred, scratch, radius, true);
        blur_along(&(field){scratch, blurred->width, blurred->height}, blurred->values, radius,
                   false);
    }
}

// A run ends at the exit's edge, which would leave a hole in the area there.
static bool is_reached_at(const pogo__picture *picture, pogo_vec2 point) {
    const pogo_rect exit = {picture->summary->exit.x, picture->summary->exit.y, 1, 1};
    return pogo_check_reached_point(picture->check, point) ||
           (picture->report->verdict == POGO_VERDICT_SOLVED &&
            pogo_rect_contains(pogo_rect_grow(exit, EXIT_MARGIN), point));
}

static void take_samples(const pogo__picture *picture, const shading *work) {
    const pogo_world world = {.grid = picture->grid};
    size_t index = 0;
    for (int32_t y = 0; y < work->reach.height; y++) {
        for (int32_t x = 0; x < work->reach.width; x++, index++) {
            const pogo_vec2 point = {(float)picture->tiles.x + ((float)x + HALF) / work->density,
                                     (float)picture->tiles.y + ((float)y + HALF) / work->density};
            const pogo_fixed left = pogo_fixed_from_tiles(point.x);
            const pogo_fixed top = pogo_fixed_from_tiles(point.y);
            const bool is_ground =
                pogo_world_touch(&world, (pogo_box){left, top, left + 1, top + 1},
                                 POGO_SHAPE_SOLID | POGO_SHAPE_HAZARD) != 0;
            const bool is_reached = !is_ground && is_reached_at(picture, point);
            work->ground.values[index] = is_ground ? UINT8_MAX : 0;
            work->reach.values[index] = work->glow.values[index] = is_reached ? UINT8_MAX : 0;
        }
    }
}

// Carries the area a little way into the ground, so that its edge is drawn only across open air.
static void seep_into_ground(const shading *work) {
    size_t index = 0;
    for (int32_t y = 0; y < work->reach.height; y++) {
        for (int32_t x = 0; x < work->reach.width; x++, index++) {
            const bool is_beside =
                value_at(&work->glow, x - 1, y) | value_at(&work->glow, x + 1, y) |
                value_at(&work->glow, x, y - 1) | value_at(&work->glow, x, y + 1);
            work->reach.values[index] |= is_beside ? work->ground.values[index] : 0;
        }
    }
}

static void light_spot(const pogo__picture *picture, const shading *work, pogo_vec2 place) {
    const pogo_vec2 center = {(place.x - (float)picture->tiles.x) * work->density - HALF,
                              (place.y - (float)picture->tiles.y) * work->density - HALF};
    const float radius = RING_IN_TILES * work->density;
    const int32_t right = (int32_t)fminf(center.x + radius, (float)work->spots.width - 1);
    const int32_t bottom = (int32_t)fminf(center.y + radius, (float)work->spots.height - 1);
    for (int32_t y = (int32_t)fmaxf(center.y - radius, 0); y <= bottom; y++) {
        uint8_t *row = work->spots.values + (size_t)y * (size_t)work->spots.width;
        for (int32_t x = (int32_t)fmaxf(center.x - radius, 0); x <= right; x++) {
            const float depth =
                radius - pogo_vec2_distance(center, (pogo_vec2){(float)x, (float)y});
            row[x] = (uint8_t)fmaxf(row[x], pogo_clamp(depth, 0, 1) * UINT8_MAX);
        }
    }
}

// `at` is in samples from the map's corner.
static float between_samples(const field *from, pogo_vec2 at) {
    const float left = floorf(at.x - HALF);
    const float top = floorf(at.y - HALF);
    const int32_t x = (int32_t)left;
    const int32_t y = (int32_t)top;
    const float across = at.x - HALF - left;
    const float above = pogo_lerp(value_at(from, x, y), value_at(from, x + 1, y), across);
    const float below = pogo_lerp(value_at(from, x, y + 1), value_at(from, x + 1, y + 1), across);
    return pogo_lerp(above, below, at.y - HALF - top) / UINT8_MAX;
}

// How many pixels inside the area's edge a point is; far from the edge, just a large number.
static float depth_at(const field *reach, pogo_vec2 at, pogo_vec2 pixel) {
    const float here = between_samples(reach, at);
    if (here == 0 || here == 1) {
        return (here - HALF) * UINT8_MAX;
    }
    const pogo_vec2 slope = {between_samples(reach, (pogo_vec2){at.x + pixel.x, at.y}) - here,
                             between_samples(reach, (pogo_vec2){at.x, at.y + pixel.y}) - here};
    return (here - HALF) / fmaxf(pogo_vec2_length(slope), 1.0f / UINT8_MAX);
}

static uint8_t gray_of(pogo_color color) {
    return (uint8_t)((color.r + color.g + color.b) / CHANNELS);
}

static float dimming_for(const pogo__picture *picture) {
    const pogo_irect map = picture->map;
    uint64_t sum = 0;
    for (int32_t y = map.y; y < map.y + map.height; y++) {
        for (int32_t x = map.x; x < map.x + map.width; x++) {
            sum += gray_of(*pogo__canvas_at(&picture->canvas, x, y));
        }
    }
    const float mean = (float)sum / ((float)map.width * (float)map.height);
    return pogo_lerp(LEAST_DIMMING, 1, fminf(mean / BRIGHT_MAP, 1));
}

static shade shade_at(const shading *work, pogo_vec2 at, pogo_vec2 size) {
    const float depth = depth_at(&work->reach, at, size);
    const float inside = pogo_clamp(depth + HALF, 0, 1);
    const float ground =
        pogo_clamp((between_samples(&work->ground, at) - HALF) * GROUND_GAIN + HALF, 0, 1);
    const float glow = ground > 0 ? fminf(GLOW_GAIN * between_samples(&work->glow, at), 1) : 0;
    const float edge = pogo_clamp(EDGE_HALF_WIDTH + HALF - fabsf(depth), 0, 1) * EDGE_OPACITY;
    return (shade){
        .dark = 1 - fmaxf(fmaxf(inside, ground * glow), between_samples(&work->spots, at)),
        .tint = (1 - ground) * fmaxf(inside * TINT_SHARE, edge),
    };
}

static pogo_color shaded(const shading *work, pogo_color pixel, shade amount) {
    const uint8_t gray = gray_of(pixel);
    pogo__pixel_cover(&pixel, (pogo_color){gray, gray, gray, UINT8_MAX}, amount.dark * GRAY_SHARE);
    pogo__pixel_cover(&pixel, pogo_color_rgba(DIM_COLOR), amount.dark * work->dimming);
    pogo__pixel_cover(&pixel, pogo_color_rgba(REACH_COLOR), amount.tint);
    return pixel;
}

static bool is_level_at(const field *from, int32_t x, int32_t y) {
    bool is_level = true;
    for (int32_t down = -1; down <= 1; down++) {
        for (int32_t across = -1; across <= 1; across++) {
            is_level &= value_at(from, x + across, y + down) == value_at(from, x, y);
        }
    }
    return is_level;
}

// Marks in the scratch the samples whose pixels all get one shade, which are most.
static void find_even_samples(const shading *work) {
    size_t index = 0;
    for (int32_t y = 0; y < work->reach.height; y++) {
        for (int32_t x = 0; x < work->reach.width; x++, index++) {
            work->scratch[index] = is_level_at(&work->reach, x, y) &&
                                   is_level_at(&work->ground, x, y) &&
                                   is_level_at(&work->spots, x, y) &&
                                   (!work->ground.values[index] || is_level_at(&work->glow, x, y));
        }
    }
}

static void shade_row(const pogo__picture *picture, const shading *work, int32_t y) {
    const pogo_vec2 size = {work->density / picture->scale.x, work->density / picture->scale.y};
    const field even = {work->scratch, work->reach.width, work->reach.height};
    pogo_color *row = pogo__canvas_at(&picture->canvas, picture->map.x, picture->map.y + y);
    shade amount = {0};
    pogo_color last = {0};
    bool was_even = false;
    for (int32_t x = 0; x < picture->map.width; x++) {
        const pogo_vec2 at = {((float)x + HALF) * size.x, ((float)y + HALF) * size.y};
        const bool is_even = value_at(&even, (int32_t)at.x, (int32_t)at.y);
        const bool is_as_last = is_even && was_even;
        const pogo_color art = row[x];
        amount = is_as_last ? amount : shade_at(work, at, size);
        row[x] = is_as_last && memcmp(&art, &last, sizeof art) == 0 ? row[x - 1]
                                                                    : shaded(work, art, amount);
        last = art;
        was_even = is_even;
    }
}

bool pogo__picture_shade(pogo__picture *picture, pogo_error *error) {
    const float density = fminf(MOST_SAMPLES, fminf(picture->scale.x, picture->scale.y) / 2);
    const int32_t width = (int32_t)ceilf((float)picture->tiles.width * density);
    const int32_t height = (int32_t)ceilf((float)picture->tiles.height * density);
    const size_t count = (size_t)width * (size_t)height;
    uint8_t *block = pogo__allocate(count, PLANE_COUNT, error);
    if (!block) {
        return false;
    }
    const shading work = {density,
                          dimming_for(picture),
                          {block, width, height},
                          {block + count, width, height},
                          {block + 2 * count, width, height},
                          {block + 3 * count, width, height},
                          block + 4 * count};
    take_samples(picture, &work);
    seep_into_ground(&work);
    for (int32_t i = 0; i < picture->check->model.target_count; i++) {
        if (pogo__picture_rings(picture, i)) {
            light_spot(picture, &work, pogo_rect_center(picture->check->model.targets[i].area));
        }
    }
    blur(&work.reach, work.scratch, EDGE_BLUR);
    blur(&work.glow, work.scratch, GLOW_BLUR);
    find_even_samples(&work);
    for (int32_t y = 0; y < picture->map.height; y++) {
        shade_row(picture, &work, y);
    }
    free(block);
    return true;
}
