// `pogo render`: draws a level, a tileset or one frame of a sheet into a PNG.
#include <math.h>

#include "asset.h"

enum {
    LARGEST_SCALE = 64,
};

typedef struct render_options {
    const char *output;
    int32_t frame;
    float scale;
    bool is_transparent;
} render_options;

// A lone tileset is laid out as its image is, and a collection in a square.
static pogo_rect place_of_tile(const pogo_tileset *tileset, int32_t index) {
    const pogo_irect source = tileset->tiles[index].source;
    pogo_rect place = {(float)source.x, (float)source.y, (float)source.width, (float)source.height};
    if (!tileset->image) {
        const int32_t columns = (int32_t)ceil(sqrt(tileset->tile_count));
        const int32_t row = index / columns;
        place.x = (float)(index % columns) * (float)tileset->tile_width;
        place.y = (float)row * (float)tileset->tile_height;
    }
    return place;
}

static pogo_rect area_of(const asset *file, int32_t frame) {
    if (file->sheet) {
        const pogo_vec2 size = pogo_sheet_frame_at(file->sheet, frame)->sprite.size;
        return (pogo_rect){0, 0, size.x, size.y};
    }
    if (file->format != POGO_FORMAT_TILED_TILESET) {
        return pogo_level_describe(file->level)->bounds;
    }
    const pogo_tileset *tileset = pogo_level_tileset(file->level, 0);
    pogo_rect area = {0};
    for (int32_t i = 0; i < tileset->tile_count; i++) {
        area = pogo_rect_union(area, place_of_tile(tileset, i));
    }
    return area;
}

static void draw_tileset(pogo_batch *batch, const asset *file) {
    const pogo_tileset *tileset = pogo_level_tileset(file->level, 0);
    for (int32_t i = 0; i < tileset->tile_count; i++) {
        const pogo_rect place = place_of_tile(tileset, i);
        pogo_draw_sprite(batch, pogo_level_art_sprite(file->art, &tileset->tiles[i], 0),
                         &(pogo_draw_options){.position = {place.x, place.y}});
    }
}

// A text level's objects have no pictures, and it would mean little without them.
static void draw_markers(pogo_batch *batch, const pogo_layer *layer) {
    for (int32_t i = 0; i < layer->object_count; i++) {
        const pogo_rect box = pogo_object_bounds(&layer->objects[i]);
        pogo_draw_circle(batch, pogo_rect_center(box), box.width / 3, layer->objects[i].color);
    }
}

static void draw_level(pogo_batch *batch, const asset *file, bool is_transparent) {
    const pogo_level_info *info = pogo_level_describe(file->level);
    if (!is_transparent) {
        pogo_draw_fill(batch, info->background);
    }
    pogo_draw_level(batch, file->art, &(pogo_level_draw_options){.no_parallax = true});
    for (int32_t i = 0; file->format == POGO_FORMAT_UNKNOWN && i < info->layer_count; i++) {
        draw_markers(batch, pogo_level_layer(file->level, i));
    }
}

static void draw(pogo_batch *batch, const asset *file, const render_options *options) {
    if (file->sheet) {
        pogo_sprite sprite = pogo_sheet_frame_at(file->sheet, options->frame)->sprite;
        sprite.pivot = pogo_vec2_make(0, 0);
        pogo_draw_sprite(batch, &sprite, &(pogo_draw_options){0});
    } else if (file->format == POGO_FORMAT_TILED_TILESET) {
        draw_tileset(batch, file);
    } else {
        draw_level(batch, file, options->is_transparent);
    }
}

static pogo_image *make_canvas(const char *path, pogo_rect area, float scale, pogo_error *error) {
    if (pogo_rect_is_empty(area)) {
        pogo_error_set(error, POGO_ERROR_FORMAT, "%s: there is nothing to draw", path);
        return NULL;
    }
    const double width = fmax(1, round((double)area.width * scale));
    const double height = fmax(1, round((double)area.height * scale));
    if (fmax(width, height) > POGO_IMAGE_MAX_SIDE || width * height > POGO_IMAGE_MAX_PIXELS) {
        pogo_error_set(error, POGO_ERROR_LIMIT,
                       "%s: a picture of %.0f by %.0f pixels is past the limit of %d a side and "
                       "%d in all; try a smaller --scale",
                       path, width, height, POGO_IMAGE_MAX_SIDE, POGO_IMAGE_MAX_PIXELS);
        return NULL;
    }
    return pogo_image_create((int32_t)width, (int32_t)height, error);
}

static bool render(const asset *file, const void *user, pogo_error *error) {
    const render_options *options = user;
    if (file->level) {
        seek_level_images(&file->inputs.files, file->level);
    }
    if (!file_guard_allows(&file->inputs, options->output, error)) {
        return false;
    }
    const int32_t frames = file->sheet ? pogo_sheet_frame_count(file->sheet) : 1;
    if (options->frame >= frames) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "%s: there is no frame %d; its frames are 0 to %d", file->path,
                              (int)options->frame, (int)frames - 1);
    }
    const pogo_rect area = area_of(file, options->frame);
    pogo_image *canvas = make_canvas(file->path, area, options->scale, error);
    pogo_batch *batch = canvas ? pogo_batch_create(error) : NULL;
    if (batch) {
        pogo_batch_begin(batch, &(pogo_batch_options){.width = pogo_image_width(canvas),
                                                      .height = pogo_image_height(canvas)});
        pogo_batch_set_camera(batch,
                              &(pogo_camera){.position = {area.x, area.y}, .zoom = options->scale});
        draw(batch, file, options);
    }
    const bool is_saved = batch && pogo_batch_render(batch, canvas, error) &&
                          pogo_image_save(canvas, options->output, error);
    pogo_batch_free(batch);
    pogo_image_free(canvas);
    return is_saved;
}

int run_render(int argc, char **argv) {
    asset file = {0};
    render_options options = {.scale = 1};
    const pogo_flag flags[] = {
        {"FILE", .help = "a level, tileset, sprite or sheet", .text = &file.path, .required = true},
        {"--output", 'o', "OUT.png", "the picture to write", .text = &options.output,
         .required = true},
        {"--level", .value = "NAME",
         .help = "which level of a project or world (default: the first)",
         .text = &file.level_name},
        {"--frame", .value = "N", .help = "which frame of a sprite or sheet, from 0",
         .integer = &options.frame, .high = INT32_MAX},
        {"--scale", .value = "N", .help = "enlarge N times; a fraction shrinks",
         .number = &options.scale, .low = 1e-6, .high = LARGEST_SCALE},
        {"--transparent", .help = "leave the background colour out",
         .given = &options.is_transparent},
        {0},
    };
    const pogo_command command = {
        .name = "pogo render",
        .about = "Draws a whole level, with no parallax and with animations at their start,\n"
                 "or one frame of a sprite or sheet. It needs no display.",
        .flags = flags};
    return run_asset_command(&(asset_command){command, &file, &options, render}, argc, argv);
}
