// Draws the part of a level that is in view.
//
// A layer's offset and parallax move its camera, not its tiles. So tiles stay on whole coordinates,
// where neighbours have exactly the same edge, and the batch rounds that edge once for both.
#include <pogo/patch.h>

#include <math.h>

#include "gfx/level_art.h"
#include "level/builder.h"

#define SMALLEST_LAYER_SCALE 0.01F // as in LDtk

enum {
    MOST_REPEATS = 1024, // of an image along one side of the view
    UNNAMED_VALUE_COLOR = 0x808080,
};

typedef struct painter {
    pogo_batch *batch;
    const pogo_level_art *art;
    pogo_level_draw_options options;
    pogo_camera outer; // the caller's camera
    const pogo_layer *layer;
    const pogo__layer_art *layer_art;
    pogo_rect view; // in the layer's own pixels
} painter;

static painter make_painter(pogo_batch *batch, const pogo_level_art *art,
                            const pogo_level_draw_options *options) {
    painter p = {.batch = batch, .art = art, .outer = pogo_batch_camera(batch)};
    if (options) {
        p.options = *options;
    }
    return p;
}

// The same view, in pixels with y down.
static pogo_camera in_pixels(pogo_camera camera) {
    const float unit = camera.pixels_per_unit > 0 ? camera.pixels_per_unit : 1;
    camera.position.x *= unit;
    camera.position.y *= camera.y_up ? -unit : unit;
    camera.pixels_per_unit = 1;
    camera.y_up = 0;
    return camera;
}

// Written so that a factor of 0 leaves no trace of the position, which would show as a tremble.
static pogo_vec2 apply_parallax(pogo_camera camera, pogo_vec2 factor, pogo_vec2 origin) {
    const pogo_vec2 position = camera.position;
    camera.position = camera.shake_offset = pogo_vec2_make(0, 0);
    const pogo_vec2 middle = pogo_camera_to_world(&camera, pogo_vec2_scale(camera.view_size, 0.5F));
    return pogo_vec2_make(position.x * factor.x + (1 - factor.x) * (origin.x - middle.x),
                          position.y * factor.y + (1 - factor.y) * (origin.y - middle.y));
}

// A layer that is scaled shrinks towards the level's origin, which is then its parallax origin too.
static pogo_camera with_parallax(pogo_camera camera, const pogo_layer *layer, pogo_vec2 origin) {
    if (!layer->scales_with_parallax) {
        camera.position = apply_parallax(camera, layer->parallax, origin);
        return camera;
    }
    const float scale = fmaxf(layer->parallax.x, SMALLEST_LAYER_SCALE);
    const pogo_vec2 position = apply_parallax(camera, layer->parallax, pogo_vec2_make(0, 0));
    camera.position = pogo_vec2_scale(position, 1 / scale);
    camera.zoom = (camera.zoom > 0 ? camera.zoom : 1) * scale;
    return camera;
}

// False if the layer cannot be seen, or is from another file than the art.
static bool enter_layer(painter *p, const pogo_layer *layer) {
    const pogo_level *level = layer->level;
    if (level->file != p->art->level->file || layer->opacity <= 0 || layer->tint.a == 0) {
        return false;
    }
    pogo_camera camera = in_pixels(p->outer);
    camera.position = pogo_vec2_subtract(camera.position, p->options.offset);
    if (!p->options.no_parallax) {
        camera = with_parallax(camera, layer, level->info.parallax_origin);
    }
    camera.position = pogo_vec2_subtract(camera.position, layer->offset);
    pogo_batch_set_camera(p->batch, &camera);
    p->layer = layer;
    p->layer_art = &p->art->layers[level->first_layer + layer->index];
    p->view = pogo_camera_visible(&camera);
    return true;
}

static pogo_draw_options placed_in(const painter *p, pogo_rect box, float opacity) {
    return (pogo_draw_options){.position = {box.x, box.y},
                               .size = {box.width, box.height},
                               .tint = p->layer->tint,
                               .transparency = 1 - p->layer->opacity * opacity};
}

static bool shows_cell(const painter *p, const pogo_cell *cell) {
    return !p->options.show_cell || p->options.show_cell(p->layer, cell, p->options.user);
}

static void draw_tile(const pogo_cell *cell, void *user) {
    const painter *p = user;
    const pogo_sprite *sprite = pogo_level_art_sprite(p->art, cell->tile, p->options.time);
    if (sprite && shows_cell(p, cell)) {
        pogo_draw_options options =
            placed_in(p, pogo__cell_picture(p->art, p->layer, cell), cell->opacity);
        options.flip = cell->flip;
        pogo_draw_sprite(p->batch, sprite, &options);
    }
}

static void draw_placed_tile(const void *item, void *user) {
    const painter *p = user;
    const pogo__run *run = item;
    const pogo_cell cell = pogo__cells_read(&pogo__layer_inside(p->layer)->tiles, run, run->first);
    draw_tile(&cell, user);
}

static void draw_value(const pogo_cell *cell, void *user) {
    const painter *p = user;
    if (!shows_cell(p, cell)) {
        return;
    }
    const pogo_layer *layer = p->layer;
    const pogo_layer_value *meaning = pogo_layer_find_value(layer, cell->value);
    const pogo_color own = meaning ? meaning->color : pogo_color_rgb(UNNAMED_VALUE_COLOR);
    const pogo_color color = pogo_color_fade(pogo__tint_multiply(own, layer->tint), layer->opacity);
    const pogo_vec2 size = {(float)layer->cell_width, (float)layer->cell_height};
    const pogo_rect box = {(float)cell->x * size.x, (float)cell->y * size.y, size.x, size.y};
    pogo__draw_value(p->batch, meaning ? meaning->name : "", box, color);
}

static void draw_object(const painter *p, const pogo_object *object) {
    const pogo_sprite *sprite = pogo_level_art_sprite(p->art, object->tile, p->options.time);
    const pogo_rect box = sprite ? pogo__object_picture(p->art, object) : (pogo_rect){0};
    if (pogo_rect_is_empty(box)) {
        return;
    }
    const pogo_vec2 position = pogo_vec2_subtract(object->position, p->layer->offset);
    pogo_draw_options options = placed_in(p, pogo_rect_move(box, position), object->opacity);
    options.flip = object->flip;
    if (object->rotation != 0) {
        options.position = position;
        options.origin = pogo_vec2_make(-box.x / box.width, -box.y / box.height);
        options.rotation = object->rotation;
    }
    if (object->picture_repeats || object->picture_center.width > 0) {
        const pogo_patch patch = {object->picture_center, object->picture_repeats};
        pogo_draw_patch(p->batch, sprite, patch, &options);
    } else {
        pogo_draw_sprite(p->batch, sprite, &options);
    }
}

static void draw_listed_object(const void *item, void *user) {
    const painter *p = user;
    if (!p->options.show_object || p->options.show_object(item, p->options.user)) {
        draw_object(p, item);
    }
}

static int32_t cell_at(float pixel, int32_t cell_size) {
    const double cell = floor((double)pixel / cell_size);
    if (cell > LEVEL_MAX_COORDINATE) {
        return LEVEL_MAX_COORDINATE;
    }
    return cell > -LEVEL_MAX_COORDINATE ? (int32_t)cell : -LEVEL_MAX_COORDINATE;
}

// The cells whose pictures may reach into the view.
static pogo_irect cells_in_view(const painter *p) {
    const pogo_rect view = p->view;
    const pogo_rect reach = p->layer_art->reach;
    const int32_t left = cell_at(view.x - (reach.x + reach.width), p->layer->cell_width);
    const int32_t top = cell_at(view.y - (reach.y + reach.height), p->layer->cell_height);
    const int32_t right = cell_at(view.x + view.width - reach.x, p->layer->cell_width);
    const int32_t bottom = cell_at(view.y + view.height - reach.y, p->layer->cell_height);
    return (pogo_irect){left + 1, top + 1, right - left, bottom - top};
}

static void draw_cells(painter *p) {
    const pogo__layer *inside = pogo__layer_inside(p->layer);
    const pogo_level_info *info = &p->layer->level->info;
    const pogo__cell_order order = {info->draws_leftward, info->draws_upward};
    if (p->layer_art->item_count > 0) {
        pogo__layer_art_visit(p->layer_art, p->view, draw_placed_tile, p);
    } else if (p->layer->tile_count > 0) {
        pogo__cells_visit(&inside->tiles, cells_in_view(p), order, draw_tile, p);
    } else if (p->layer->value_count > 0 && !inside->hides_values) {
        pogo__cells_visit(&inside->values, cells_in_view(p), order, draw_value, p);
    }
}

// The copies of an image along one axis.
typedef struct repeats {
    float first; // counted in copies from the origin
    float step;
    int32_t count;
} repeats;

static repeats repeats_over(bool is_repeated, float size, float start, float length) {
    if (!is_repeated) {
        return (repeats){0, size, 1};
    }
    // Copies that would be smaller than a pixel of a screen are drawn larger, and fewer.
    const float step = size * fmaxf(1, ceilf(length / size / MOST_REPEATS));
    const float first = floorf(start / step);
    const float count = ceilf((start + length) / step) - first;
    return (repeats){first, step, (int32_t)pogo_clamp(count, 0, MOST_REPEATS + 2)};
}

// Draws the part of one copy of the layer's image that is within `bounds`.
static void draw_cut_copy(const painter *p, pogo_rect box, pogo_rect bounds) {
    const pogo_sprite *whole = p->layer_art->image;
    const pogo_rect kept = pogo_rect_intersection(box, bounds);
    if (pogo_rect_is_empty(kept)) {
        return;
    }
    const pogo_vec2 scale = {whole->size.x / box.width, whole->size.y / box.height};
    const pogo_irect area = {
        (int32_t)lroundf((kept.x - box.x) * scale.x), (int32_t)lroundf((kept.y - box.y) * scale.y),
        (int32_t)lroundf(kept.width * scale.x), (int32_t)lroundf(kept.height * scale.y)};
    const pogo_sprite part = pogo_sprite_crop(whole, area);
    const pogo_draw_options options = placed_in(p, kept, 1);
    pogo_draw_sprite(p->batch, &part, &options);
}

static void draw_copy(const painter *p, pogo_rect box) {
    const pogo_layer *layer = p->layer;
    if (pogo_rect_is_empty(layer->repeat_bounds)) {
        const pogo_draw_options options = placed_in(p, box, 1);
        pogo_draw_sprite(p->batch, p->layer_art->image, &options);
    } else {
        draw_cut_copy(p, box,
                      pogo_rect_move(layer->repeat_bounds, pogo_vec2_scale(layer->offset, -1)));
    }
}

static void draw_image(const painter *p) {
    const pogo_sprite *sprite = p->layer_art->image;
    if (!sprite) {
        return;
    }
    const pogo_layer *layer = p->layer;
    const bool is_sized = layer->image_size.x > 0 && layer->image_size.y > 0;
    const pogo_vec2 size = is_sized ? layer->image_size : sprite->size;
    const repeats across = repeats_over(layer->repeats_x, size.x, p->view.x, p->view.width);
    const repeats down = repeats_over(layer->repeats_y, size.y, p->view.y, p->view.height);
    for (int32_t row = 0; row < down.count; row++) {
        for (int32_t column = 0; column < across.count; column++) {
            draw_copy(p,
                      (pogo_rect){(across.first + (float)column) * across.step,
                                  (down.first + (float)row) * down.step, across.step, down.step});
        }
    }
}

static void draw_layer(painter *p, const pogo_layer *layer) {
    if (!enter_layer(p, layer)) {
        return;
    }
    if (layer->kind == POGO_LAYER_OBJECTS) {
        pogo__layer_art_visit(p->layer_art, p->view, draw_listed_object, p);
    } else if (layer->kind == POGO_LAYER_IMAGE) {
        draw_image(p);
    } else {
        draw_cells(p);
    }
}

void pogo_draw_level(pogo_batch *batch, const pogo_level_art *art,
                     const pogo_level_draw_options *options) {
    painter p = make_painter(batch, art, options);
    const pogo_level *level = p.options.level ? p.options.level : art->level;
    for (int32_t i = 0; i < level->info.layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(level, i);
        if (layer->visible && layer->kind != POGO_LAYER_GROUP &&
            (!p.options.show_layer || p.options.show_layer(layer, p.options.user))) {
            draw_layer(&p, layer);
        }
    }
    pogo_batch_set_camera(batch, &p.outer);
}

void pogo_draw_layer(pogo_batch *batch, const pogo_level_art *art, const pogo_layer *layer,
                     const pogo_level_draw_options *options) {
    painter p = make_painter(batch, art, options);
    if (layer) {
        draw_layer(&p, layer);
        pogo_batch_set_camera(batch, &p.outer);
    }
}

void pogo_draw_object(pogo_batch *batch, const pogo_level_art *art, const pogo_object *object,
                      const pogo_level_draw_options *options) {
    painter p = make_painter(batch, art, options);
    if (object && object->layer && enter_layer(&p, object->layer)) {
        draw_object(&p, object);
        pogo_batch_set_camera(batch, &p.outer);
    }
}
