// Draws a level's own layers, less whatever the kit draws itself.
#include <string.h>

#include "kit/kit.h"
#include "level/text_level.h"
#include "meaning/words.h"

enum {
    DARK_BRIGHTNESS = 3 * 96, // of red, green and blue together
    FONT_SIZE = 12,           // that a text object needs for the built-in font to be at scale 1
};

#define CELL_MARGIN 0.0625f // a neighbouring shape may reach this far into a cell

// An object, or a cell of a layer.
typedef struct mark {
    uintptr_t source;
    int32_t x;
    int32_t y;
} mark;

static int compare_marks(const void *first, const void *second) {
    const mark *a = first;
    const mark *b = second;
    if (a->source != b->source) {
        return a->source < b->source ? -1 : 1;
    }
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static mark mark_of(const pogo_object *object, const pogo_layer *layer, const pogo_cell *cell) {
    return object ? (mark){(uintptr_t)object, 0, 0} : (mark){(uintptr_t)layer, cell->x, cell->y};
}

static bool is_marked(const pogo_kit *kit, mark wanted) {
    const pogo__array *marks = &kit->scenery.marks;
    return bsearch(&wanted, marks->items, marks->count, sizeof wanted, compare_marks) != NULL;
}

static bool mark_things(pogo__array *marks, const pogo_platformer_info *info, pogo_error *error) {
    mark *items = pogo__array_add(marks, (size_t)info->thing_count + 1, sizeof *items, error);
    if (!items) {
        return false;
    }
    for (int32_t i = 0; i < info->thing_count; i++) {
        const pogo_thing *thing = &info->things[i];
        items[i] = mark_of(thing->object, thing->layer, &thing->cell);
    }
    items[info->thing_count] = mark_of(info->start_object, info->start_layer, &info->start_cell);
    qsort(items, marks->count, sizeof *items, compare_marks);
    return true;
}

static bool gather_texts(pogo__array *texts, const pogo_layer *layer, pogo_error *error) {
    for (int32_t i = 0; layer->visible && i < layer->object_count; i++) {
        const pogo_object *object = &layer->objects[i];
        if (!object->text || !object->visible) {
            continue;
        }
        const void **added = pogo__array_add(texts, 1, sizeof *added, error);
        if (!added) {
            return false;
        }
        *added = object;
    }
    return true;
}

// Many maps put their ground on a layer called Foreground, so the name alone is not enough.
static bool is_in_front(const pogo_layer *layer, const pogo_layer *start) {
    const pogo__words words = pogo__words_of(layer->name);
    const bool is_named =
        pogo__words_contain(&words, " front ") || pogo__words_contain(&words, " foreground ");
    return start && layer->index > start->index && (is_named || layer->parallax.x > 1);
}

static void choose_sky(pogo__scenery *scenery, const pogo_kit *kit, bool has_image_layer) {
    const pogo_color own = pogo_level_describe(kit->info->level)->background;
    const pogo_color usual = pogo_color_rgb(TEXT_LEVEL_SKY);
    const bool has_color = own.a > 0 && memcmp(&own, &usual, sizeof own) != 0;
    scenery->sky = has_color ? own : usual;
    scenery->sky.a = UINT8_MAX;
    scenery->has_backdrop = kit->art.clips[ART_BACKDROP].is_own || (!has_color && !has_image_layer);
    scenery->is_dark = scenery->sky.r + scenery->sky.g + scenery->sky.b < DARK_BRIGHTNESS;
}

bool pogo__scenery_build(pogo__scenery *scenery, const pogo_kit *kit, pogo_error *error) {
    const pogo_platformer_info *info = kit->info;
    const int32_t layer_count = pogo_level_describe(info->level)->layer_count;
    scenery->is_in_front = pogo__allocate((size_t)layer_count, sizeof(bool), error);
    if (!scenery->is_in_front || !mark_things(&scenery->marks, info, error)) {
        return false;
    }
    bool has_image_layer = false;
    for (int32_t i = 0; i < layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(info->level, i);
        has_image_layer |= layer->visible && layer->image;
        scenery->is_in_front[i] = is_in_front(layer, info->start_layer);
        if (!gather_texts(&scenery->texts, layer, error)) {
            return false;
        }
    }
    choose_sky(scenery, kit, has_image_layer);
    pogo__choose_lock_colors(scenery->lock_colors, info);
    return true;
}

void pogo__scenery_free(pogo__scenery *scenery) {
    pogo__array_free(&scenery->marks);
    pogo__array_free(&scenery->texts);
    free(scenery->is_in_front);
}

typedef struct pass {
    const pogo_kit *kit;
    bool is_front;
} pass;

static bool show_layer(const pogo_layer *layer, void *user) {
    const pass *drawing = user;
    return drawing->kit->scenery.is_in_front[layer->index] == drawing->is_front;
}

static bool is_terrain(const pogo_kit *kit, const pogo_layer *layer, const pogo_cell *cell) {
    const pogo_rect pixels = pogo_layer_cell_bounds(layer, cell);
    const pogo_vec2 tile = kit->info->tile_size;
    const pogo_rect area = {pixels.x / tile.x, pixels.y / tile.y, pixels.width / tile.x,
                            pixels.height / tile.y};
    const pogo_box inside = pogo_box_from_rect(pogo_rect_grow(area, -CELL_MARGIN * area.width));
    return pogo_world_touch(&(pogo_world){.grid = kit->info->grid}, inside, KIT_ALL_SHAPES) != 0;
}

// A value with no tile would be a flat square, and the built-in terrain does better.
static bool show_cell(const pogo_layer *layer, const pogo_cell *cell, void *user) {
    const pogo_kit *kit = ((const pass *)user)->kit;
    return !is_marked(kit, mark_of(NULL, layer, cell)) &&
           (cell->tile || !is_terrain(kit, layer, cell));
}

static bool show_object(const pogo_object *object, void *user) {
    return !is_marked(((const pass *)user)->kit, mark_of(object, NULL, NULL));
}

void pogo__draw_layers(const pogo__shot *shot, bool is_front, bool has_parallax) {
    pass drawing = {shot->kit, is_front};
    const pogo_level_draw_options options = {
        .level = shot->kit->info->level,
        .time = shot->time,
        .no_parallax = !has_parallax,
        .show_layer = show_layer,
        .show_cell = show_cell,
        .show_object = show_object,
        .user = &drawing,
    };
    pogo_draw_level(shot->batch, shot->kit->level_art, &options);
}

static pogo_align align_of(float fraction) {
    return (pogo_align)pogo_round(fraction * POGO_ALIGN_END);
}

static void draw_text(pogo_batch *batch, pogo_font *font, const pogo_object *object) {
    const pogo_object_text *text = object->text;
    const pogo_rect box = pogo_object_bounds(object);
    const bool is_dark = text->color.r + text->color.g + text->color.b < DARK_BRIGHTNESS;
    const float scale = pogo_round(text->size / FONT_SIZE);
    const pogo_text_options options = {
        .position = {pogo_round(box.x + box.width * text->align.x),
                     pogo_round(box.y + box.height * text->align.y)},
        .align = align_of(text->align.x),
        .vertical_align = align_of(text->align.y),
        .scale = scale,
        .wrap_width = text->wrap ? box.width : 0,
        .color = text->color,
        .outline = is_dark ? (pogo_color){0} : KIT_INK,
        .transparency = 1 - object->opacity * object->layer->opacity,
    };
    pogo_draw_text(batch, font, text->text, &options);
}

void pogo__draw_texts(const pogo__shot *shot, pogo_font *font) {
    const pogo__array *texts = &shot->kit->scenery.texts;
    const void *const *objects = texts->items;
    const pogo_rect view = pogo__kit_rect(shot->kit, shot->view);
    for (size_t i = 0; i < texts->count; i++) {
        // Text may spill out of its box.
        if (pogo_rect_overlaps(pogo_rect_grow(pogo_object_bounds(objects[i]), view.height), view)) {
            draw_text(shot->batch, font, objects[i]);
        }
    }
}
