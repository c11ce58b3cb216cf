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

static bool is_marked(const pogo__stage *stage, mark wanted) {
    const pogo__array *marks = &stage->marks;
    return bsearch(&wanted, marks->items, marks->count, sizeof wanted, compare_marks) != NULL;
}

static bool is_area_of_cells(const pogo_platformer_info *room, const pogo_thing *thing) {
    return thing->role == POGO_ROLE_CUSTOM && room->kinds[thing->kind].is_area && thing->layer &&
           !thing->object;
}

bool pogo__is_left_to_layer(const pogo_platformer_info *room, const pogo_thing *thing) {
    return is_area_of_cells(room, thing) && thing->layer->visible &&
           pogo_layer_tile_at(thing->layer, thing->cell.x, thing->cell.y).tile;
}

// An area is a row of cells, and its `cell` the first of them.
static size_t marks_of(const pogo_platformer_info *room, const pogo_thing *thing) {
    if (!is_area_of_cells(room, thing)) {
        return 1;
    }
    const float cells = thing->area.width * room->tile_size.x / (float)thing->layer->cell_width;
    return pogo__is_left_to_layer(room, thing) ? 0 : (size_t)pogo_round(cells);
}

static bool add_marks(pogo__array *marks, mark first, size_t count, pogo_error *error) {
    for (size_t i = 0; i < count; i++) {
        mark *added = pogo__array_add(marks, 1, sizeof *added, error);
        if (!added) {
            return false;
        }
        *added = (mark){first.source, first.x + (int32_t)i, first.y};
    }
    return true;
}

static bool mark_things(pogo__array *marks, const pogo_platformer_info *info, pogo_error *error) {
    const mark start = mark_of(info->start_object, info->start_layer, &info->start_cell);
    bool is_marking = add_marks(marks, start, 1, error);
    for (int32_t i = 0; is_marking && i < info->thing_count; i++) {
        const pogo_thing *thing = &info->things[i];
        is_marking = add_marks(marks, mark_of(thing->object, thing->layer, &thing->cell),
                               marks_of(info, thing), error);
    }
    if (is_marking) {
        qsort(marks->items, marks->count, sizeof start, compare_marks);
    }
    return is_marking;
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

// The layer that the hero is on. In a room with no start, it is the one called as the start's is.
static const pogo_layer *hero_layer(const pogo_kit *kit, const pogo_platformer_info *room) {
    const pogo_layer *start = pogo__room_in_play(kit->platformer, kit->start)->info.start_layer;
    if (room->start_layer || !start) {
        return room->start_layer;
    }
    return pogo_level_find_layer(room->level, start->name);
}

// Many maps put their ground on a layer called Foreground, so the name alone is not enough.
static bool is_in_front(const pogo_layer *layer, const pogo_layer *start) {
    const pogo__words words = pogo__words_of(layer->name);
    const bool is_named =
        pogo__words_contain(&words, " front ") || pogo__words_contain(&words, " foreground ");
    return start && layer->index > start->index && (is_named || layer->parallax.x > 1);
}

static bool has_own_color(const pogo_level_info *level) {
    const pogo_color usual = pogo_color_rgb(TEXT_LEVEL_SKY);
    return level->background.a > 0 && memcmp(&level->background, &usual, sizeof usual) != 0;
}

bool pogo__has_backdrop(const pogo_kit *kit, const pogo_platformer *room) {
    bool has_own = has_own_color(pogo__level_of(room));
    for (int32_t i = 0; !has_own && i < pogo__level_of(room)->layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(room->info.level, i);
        has_own = layer->visible && layer->image;
    }
    return kit->art.clips[ART_BACKDROP].is_own || !has_own;
}

bool pogo__scenery_build(pogo__stage *stage, const pogo_kit *kit, pogo_error *error) {
    const pogo_platformer_info *info = &stage->room->info;
    const pogo_level_info *level = pogo__level_of(stage->room);
    stage->is_in_front = pogo__allocate((size_t)level->layer_count, sizeof(bool), error);
    if (!stage->is_in_front || !mark_things(&stage->marks, info, error)) {
        return false;
    }
    const pogo_layer *start = hero_layer(kit, info);
    for (int32_t i = 0; i < level->layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(info->level, i);
        stage->is_in_front[i] = is_in_front(layer, start);
        if (!gather_texts(&stage->texts, layer, error)) {
            return false;
        }
    }
    stage->sky = has_own_color(level) ? level->background : pogo_color_rgb(TEXT_LEVEL_SKY);
    stage->sky.a = UINT8_MAX;
    stage->has_backdrop = pogo__has_backdrop(kit, stage->room);
    stage->is_dark = stage->sky.r + stage->sky.g + stage->sky.b < DARK_BRIGHTNESS;
    return true;
}

static bool is_terrain(const pogo_platformer_info *room, const pogo_layer *layer,
                       const pogo_cell *cell) {
    const pogo_rect pixels = pogo_layer_cell_bounds(layer, cell);
    const pogo_vec2 tile = room->tile_size;
    const pogo_rect area = {pixels.x / tile.x, pixels.y / tile.y, pixels.width / tile.x,
                            pixels.height / tile.y};
    const pogo_box inside = pogo_box_from_rect(pogo_rect_grow(area, -CELL_MARGIN * area.width));
    return pogo_world_touch(&(pogo_world){.grid = room->grid}, inside, KIT_ALL_SHAPES) != 0;
}

// A value with no tile would be a flat square, and the built-in terrain does better.
static bool show_cell(const pogo_layer *layer, const pogo_cell *cell, void *user) {
    const pogo__moment *moment = user;
    return !is_marked(moment->stage, mark_of(NULL, layer, cell)) &&
           (cell->tile || !is_terrain(moment->info, layer, cell));
}

static bool show_object(const pogo_object *object, void *user) {
    const pogo__moment *moment = user;
    return !is_marked(moment->stage, mark_of(object, NULL, NULL));
}

void pogo__draw_layers(const pogo__moment *moment, bool is_front) {
    const pogo_level_draw_options options = {
        .level = moment->info->level,
        .time = moment->time,
        .no_parallax = moment->is_still,
        .show_cell = show_cell,
        .show_object = show_object,
        .user = (void *)moment,
    };
    for (int32_t i = 0; i < pogo_level_describe(options.level)->layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(options.level, i);
        if (layer->visible && moment->stage->is_in_front[i] == is_front) {
            pogo_draw_layer(moment->batch, moment->kit->level_art, layer, &options);
            pogo__let_game_draw(moment, POGO_KIT_AFTER_LAYER, layer);
        }
    }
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

void pogo__draw_texts(const pogo__moment *moment, pogo_font *font) {
    const pogo__array *texts = &moment->stage->texts;
    const void *const *objects = texts->items;
    const pogo_rect view = pogo__rect_in(moment->info, moment->view);
    for (size_t i = 0; i < texts->count; i++) {
        // Text may spill out of its box.
        if (pogo_rect_overlaps(pogo_rect_grow(pogo_object_bounds(objects[i]), view.height), view)) {
            draw_text(moment->batch, font, objects[i]);
        }
    }
}
