// The level's own art in a check's picture, at a size that suits the level.
#include <math.h>

#include "kit/picture/picture.h"

// In pixels.
#define USUAL_WIDTH 1900.0f
#define USUAL_HEIGHT 1100.0f
#define SMALLEST_TILE 16.0f
#define LARGEST_TILE 48.0f
#define LONGEST_SIDE 16000.0f
#define MOST_PIXELS ((float)(1 << 24))

#define MOST_SAMPLES 4.0f // along a pixel's side, where art is shrunk
#define HEADROOM 1.0f     // tiles shown above the hero at his highest

static pogo_irect tiles_shown(const pogo__picture *picture) {
    pogo_irect tiles = picture->grid ? pogo_grid_bounds(picture->grid)
                                     : picture->check->model.rooms[picture->room].bounds;
    const float height = picture->hero_height;
    // An exit is drawn taller than its tile.
    float highest = fminf((float)tiles.y, picture->summary->exit.y - 1);
    for (uint32_t tick = 0; tick <= picture->report->ticks; tick++) {
        highest = fminf(highest, picture->report->path[tick].y - height);
    }
    const int32_t top = highest < (float)tiles.y ? (int32_t)floorf(highest - HEADROOM) : tiles.y;
    tiles.height += tiles.y - top;
    tiles.y = top;
    return tiles;
}

// Pixel art keeps its look only when multiplied or divided by a whole number.
static float whole_zoom_below(float zoom) {
    return zoom >= 1 ? floorf(zoom) : 1 / ceilf(1 / zoom);
}

void pogo__picture_fit_map(pogo__picture *picture, int32_t tile_size) {
    picture->tiles = tiles_shown(picture);
    const pogo_vec2 tile = picture->tile_size;
    const pogo_vec2 size = {(float)picture->tiles.width * tile.x,
                            (float)picture->tiles.height * tile.y};
    const float fitting = fminf(USUAL_WIDTH / size.x, USUAL_HEIGHT / size.y) * tile.x;
    const float wanted =
        tile_size > 0 ? (float)tile_size : pogo_clamp(fitting, SMALLEST_TILE, LARGEST_TILE);
    const float most =
        fminf(LONGEST_SIDE / fmaxf(size.x, size.y), sqrtf(MOST_PIXELS / (size.x * size.y)));
    picture->zoom = whole_zoom_below(fminf(wanted / tile.x, most));
    picture->scale = pogo_vec2_scale(tile, picture->zoom);
    picture->map.width = (int32_t)fmaxf(1, pogo_round(size.x * picture->zoom));
    picture->map.height = (int32_t)fmaxf(1, pogo_round(size.y * picture->zoom));
}

// The mean of a square of the art.
static pogo_color mean_of(const pogo_image *art, int32_t left, int32_t top, int32_t side) {
    if (side == 1) {
        return pogo_image_pixel(art, left, top);
    }
    int32_t red = 0;
    int32_t green = 0;
    int32_t blue = 0;
    const int32_t count = side * side;
    for (int32_t i = 0; i < count; i++) {
        const pogo_color pixel = pogo_image_pixel(art, left + i % side, top + i / side);
        red += pixel.r;
        green += pixel.g;
        blue += pixel.b;
    }
    return (pogo_color){(uint8_t)(red / count), (uint8_t)(green / count), (uint8_t)(blue / count),
                        UINT8_MAX};
}

static int32_t samples_a_side(const pogo__picture *picture) {
    const float width = (float)picture->map.width;
    const float height = (float)picture->map.height;
    const float room =
        fminf(sqrtf(MOST_PIXELS / (width * height)), POGO_IMAGE_MAX_SIDE / fmaxf(width, height));
    return (int32_t)pogo_clamp(fminf(pogo_round(1 / picture->zoom), room), 1, MOST_SAMPLES);
}

bool pogo__picture_draw_art(pogo__picture *picture, const pogo_kit *kit, pogo_error *error) {
    if (!kit) {
        pogo__picture_draw_plan(picture);
        return true;
    }
    const pogo_irect map = picture->map;
    const int32_t samples = samples_a_side(picture);
    pogo_image *art = pogo_image_create(map.width * samples, map.height * samples, error);
    if (!art) {
        return false;
    }
    const pogo_vec2 corner = {(float)picture->tiles.x * picture->tile_size.x,
                              (float)picture->tiles.y * picture->tile_size.y};
    pogo_image_fill(art, pogo_color_rgba(PAPER_COLOR));
    pogo_batch_begin(picture->batch, &(pogo_batch_options){.width = pogo_image_width(art),
                                                           .height = pogo_image_height(art)});
    pogo_batch_set_camera(
        picture->batch, &(pogo_camera){.position = corner, .zoom = picture->zoom * (float)samples});
    pogo_kit_draw_level(kit, picture->batch);
    const bool is_drawn = pogo_batch_render(picture->batch, art, error);
    for (int32_t y = 0; is_drawn && y < map.height; y++) {
        for (int32_t x = 0; x < map.width; x++) {
            *pogo__canvas_at(&picture->canvas, map.x + x, map.y + y) =
                mean_of(art, x * samples, y * samples, samples);
        }
    }
    pogo_image_free(art);
    return is_drawn;
}
