// Draws one thing or actor: from the game's atlas, from the level's art, or built in.
#include "kit/figure.h"

#include <pogo/hash.h>

#include <math.h>

enum {
    MOST_PIECES = 1 << 16, // along one side; more are stretched
    GUST_PHASES = 64,
};

#define PLATFORM_THICKNESS 0.5f // of the built-in art, in tiles
#define BOB_HEIGHT 0.08f
#define BOB_RATE 3.0f
#define LONGEST_STRIDE 1.5f // tiles that a body may be carried in a tick, beyond its own speed

void pogo__draw_standing(pogo_batch *batch, const pogo_sprite *sprite, pogo_draw_options options) {
    if (sprite && pogo_vec2_equal(sprite->pivot, (pogo_vec2){0, 0})) {
        options.origin = (pogo_vec2){0.5f, 1};
    } else if (sprite && options.flip & POGO_FLIP_X) {
        options.origin.x = 1 - 2 * sprite->pivot.x;
    }
    pogo_draw_sprite(batch, sprite, &options);
}

float pogo__blend_for(const pogo_body *before, const pogo_body *now, float blend) {
    const float speed = fmaxf(pogo_vec2_length(pogo_body_velocity(before)),
                              pogo_vec2_length(pogo_body_velocity(now)));
    const pogo_vec2 way = pogo_vec2_subtract(pogo_body_feet(now), pogo_body_feet(before));
    return pogo_vec2_length(way) > LONGEST_STRIDE + speed * POGO_TICK_SECONDS ? 1 : blend;
}

// A thing that is an IntGrid value is shown by the tile in its cell, if there is one.
static pogo_cell cell_of(const pogo_thing *thing) {
    return thing->cell.tile ? thing->cell
                            : pogo_layer_tile_at(thing->layer, thing->cell.x, thing->cell.y);
}

// A tileset may say that its pictures are only for the editor.
static bool is_stand_in(const pogo_tile *tile) {
    return tile && pogo_properties_bool(tile->tileset->properties, "stand_in", false);
}

bool pogo__has_map_picture(const pogo_kit *kit, const pogo_thing *thing) {
    const pogo_object *object = thing->object;
    if (!thing->layer || !thing->layer->visible || (object && !object->visible) ||
        is_stand_in(object ? object->tile : thing->cell.tile)) {
        return false;
    }
    return pogo_level_art_sprite(kit->level_art, object ? object->tile : cell_of(thing).tile, 0);
}

// Where the level's picture goes. An actor's keeps the size that it was placed with.
static pogo_rect map_picture_area(const pogo__figure *figure) {
    pogo_rect area = figure->area;
    if (figure->actor) {
        const pogo_rect placed = figure->thing->area;
        area = (pogo_rect){area.x + (area.width - placed.width) / 2,
                           area.y + area.height - placed.height, placed.width, placed.height};
    }
    return pogo__rect_in(figure->moment->info, area);
}

static void draw_object_picture(const pogo__figure *figure) {
    const pogo__moment *moment = figure->moment;
    pogo_object object = *figure->thing->object;
    const pogo_rect placed = pogo_object_bounds(&object);
    const pogo_level_draw_options options = {
        .time = moment->time,
        .offset = pogo_vec2_subtract(pogo_rect_center(map_picture_area(figure)),
                                     pogo_rect_center(placed)),
        .no_parallax = true,
    };
    object.flip ^= figure->flip;
    object.opacity *= 1 - figure->transparency;
    pogo_draw_object(moment->batch, moment->kit->level_art, &object, &options);
    if (figure->flashes) {
        pogo_batch_set_blend(moment->batch, POGO_BLEND_ADD);
        pogo_draw_object(moment->batch, moment->kit->level_art, &object, &options);
        pogo_draw_object(moment->batch, moment->kit->level_art, &object, &options);
        pogo_batch_set_blend(moment->batch, POGO_BLEND_ALPHA);
    }
}

static pogo_draw_options options_of(const pogo__figure *figure) {
    return (pogo_draw_options){
        .flip = figure->flip,
        .tint = figure->art->is_own ? POGO_WHITE : figure->tint,
        .flash = figure->flashes ? POGO_WHITE : (pogo_color){0},
        .transparency = figure->transparency,
    };
}

static void draw_cell_picture(const pogo__figure *figure) {
    const pogo__moment *moment = figure->moment;
    const pogo_layer *layer = figure->thing->layer;
    const pogo_cell cell = cell_of(figure->thing);
    const pogo_rect now = map_picture_area(figure);
    pogo_draw_options options = options_of(figure);
    options.position = (pogo_vec2){now.x, now.y};
    options.size = (pogo_vec2){now.width, now.height};
    options.flip ^= cell.flip;
    options.tint = layer->tint;
    options.transparency = 1 - layer->opacity * cell.opacity * (1 - figure->transparency);
    pogo_draw_sprite(moment->batch,
                     pogo_level_art_sprite(moment->kit->level_art, cell.tile, moment->time),
                     &options);
}

// One of the equal parts that an area is cut into.
typedef struct piece {
    int32_t column;
    int32_t row;
    int32_t columns;
    int32_t rows;
    pogo_rect area; // in tiles
} piece;

static bool is_under_surface(const pogo__figure *figure, const piece *at) {
    const pogo_vec2 above = {at->area.x + at->area.width / 2, at->area.y - at->area.height / 2};
    const pogo_box spot = pogo_box_from_rect(pogo_rect_around(above, (pogo_vec2){0.5f, 0.5f}));
    const pogo_platformer *room = figure->moment->stage->room;
    return at->row > 0 || pogo__area_at(room, above, figure->thing->kind) ||
           pogo_world_touch(&(pogo_world){.grid = room->grid}, spot, POGO_SHAPE_SOLID);
}

// Whether solid ground is at all its corners, so that one rectangle can flood a winding cave.
static bool is_buried(const pogo__figure *figure, const piece *at) {
    const pogo_world terrain = {.grid = figure->moment->stage->room->grid};
    const pogo_box box = pogo_box_from_rect(at->area);
    const pogo_fixed columns[] = {box.left, box.right - 1};
    const pogo_fixed rows[] = {box.top, box.bottom - 1};
    for (size_t corner = 0; corner < 4; corner++) {
        const pogo_fixed x = columns[corner % 2];
        const pogo_fixed y = rows[corner / 2];
        if (!pogo_world_touch(&terrain, (pogo_box){x, y, x + 1, y + 1}, POGO_SHAPE_SOLID)) {
            return false;
        }
    }
    return true;
}

static float gust_phase(const pogo__figure *figure, const piece *at) {
    const uint64_t luck = pogo_hash_add(pogo_hash_add(0, (uint64_t)(int64_t)at->area.x),
                                        (uint64_t)(int64_t)at->area.y);
    return (float)(luck % GUST_PHASES) / GUST_PHASES * pogo_clip_duration(&figure->art->clip);
}

static const pogo_sprite *sprite_of_piece(const pogo__figure *figure, const piece *at) {
    const pogo__art_clip *art = figure->art;
    const pogo__art_clip *deep = &figure->moment->kit->art.clips[ART_WATER_DEEP];
    const pogo__fit fit = figure->look->fit;
    if (fit == FIT_POOL && (deep->is_own || !art->is_own) && is_under_surface(figure, at)) {
        return pogo__art_sprite(deep, figure->time + gust_phase(figure, at));
    }
    switch (art->is_own ? FIT_TILES : fit) {
    case FIT_BLOCKS:
        return pogo__art_frame(art, at->row < at->rows - 1 ? art->clip.count - 1 : 0);
    case FIT_PLANKS:
        return pogo__art_frame(art, (at->column == 0 ? POGO_SIDE_LEFT : 0) |
                                        (at->column == at->columns - 1 ? POGO_SIDE_RIGHT : 0));
    case FIT_GUSTS:
        return pogo__art_sprite(art, figure->time + gust_phase(figure, at));
    default:
        return pogo__art_sprite(art, figure->time);
    }
}

static int32_t pieces_along(float length) {
    return (int32_t)pogo_clamp(pogo_round(length), 1, MOST_PIECES);
}

// Which of `count` pieces lies `distance` along them, or the nearest.
static int32_t piece_at(float distance, float size, int32_t count) {
    return (int32_t)pogo_clamp(distance / size, 0, (float)count - 1);
}

// Only those in view are drawn, since a lake may be as large as its level.
static void draw_pieces(const pogo__figure *figure) {
    const bool is_plank = figure->look->fit == FIT_PLANKS;
    const pogo_rect area = figure->area;
    const pogo_rect view = pogo_rect_move(figure->moment->view, (pogo_vec2){-area.x, -area.y});
    piece at = {.columns = pieces_along(area.width),
                .rows = pieces_along(area.height / (is_plank ? PLATFORM_THICKNESS : 1))};
    const pogo_vec2 size = {area.width / (float)at.columns, area.height / (float)at.rows};
    const int32_t first_column = piece_at(view.x, size.x, at.columns);
    const int32_t last_column = piece_at(view.x + view.width, size.x, at.columns);
    const int32_t last_row = piece_at(view.y + view.height, size.y, at.rows);
    pogo_draw_options options = options_of(figure);
    options.size = pogo__point_in(figure->moment->info, size);
    options.source = is_plank ? (pogo_irect){0, 0, ART_TILE, ART_TILE / 2} : (pogo_irect){0};
    for (at.row = piece_at(view.y, size.y, at.rows); at.row <= last_row; at.row++) {
        for (at.column = first_column; at.column <= last_column; at.column++) {
            const pogo_vec2 corner = {area.x + (float)at.column * size.x,
                                      area.y + (float)at.row * size.y};
            at.area = (pogo_rect){corner.x, corner.y, size.x, size.y};
            if (figure->look->fit == FIT_POOL && is_buried(figure, &at)) {
                continue;
            }
            const pogo_sprite *sprite = sprite_of_piece(figure, &at);
            options.position = pogo__point_in(figure->moment->info, corner);
            options.origin = sprite ? pogo_vec2_scale(sprite->pivot, -1) : (pogo_vec2){0, 0};
            pogo_draw_sprite(figure->moment->batch, sprite, &options);
        }
    }
}

// Tiles to a tile of the built-in art.
static float built_in_scale(const pogo__figure *figure) {
    const pogo__look *look = figure->look;
    const float side = fminf(figure->area.width, figure->area.height);
    const float usual = figure->actor && look->size > 0 ? look->size : 1;
    return look->fit == FIT_GATE ? 1 : fmaxf(side / usual, 0.5f);
}

static void draw_sprite(const pogo__figure *figure) {
    const pogo_platformer_info *room = figure->moment->info;
    const pogo_sprite *sprite = pogo__art_sprite(figure->art, figure->time);
    const pogo_rect area = figure->area;
    pogo_vec2 foot = {area.x + area.width / 2, area.y + area.height};
    pogo_draw_options options = options_of(figure);
    if (!figure->art->is_own) {
        const float scale = built_in_scale(figure);
        options.size = pogo__point_in(room, pogo_vec2_scale(sprite->size, scale / ART_TILE));
        foot.y -= figure->look->fit == FIT_FLOAT ? (area.height - scale) / 2 : 0;
        foot.y += figure->bobs ? BOB_HEIGHT * pogo_sin(figure->time * BOB_RATE) : 0;
    }
    options.position = pogo__point_in(room, foot);
    pogo__draw_standing(figure->moment->batch, sprite, options);
}

static void draw_badge(const pogo__figure *figure) {
    const pogo__moment *moment = figure->moment;
    const pogo_sprite *sprite = pogo__art_frame(figure->badge, 0);
    const bool is_own = figure->badge->is_own;
    const pogo_draw_options options = {
        .position = pogo__point_in(moment->info, pogo_rect_center(figure->area)),
        .size = is_own ? (pogo_vec2){0, 0} : moment->info->tile_size,
        .origin =
            sprite ? pogo_vec2_subtract((pogo_vec2){0.5f, 0.5f}, sprite->pivot) : (pogo_vec2){0, 0},
        .tint = is_own ? POGO_WHITE : figure->badge_tint,
    };
    pogo_draw_sprite(moment->batch, sprite, &options);
}

static bool is_in_pieces(const pogo__figure *figure) {
    const pogo_thing_kind *kind = pogo__kind_of(figure->moment->stage->room, figure->thing);
    const pogo__fit fit = figure->look->fit;
    if (figure->art->is_own) {
        return kind && kind->is_area;
    }
    return fit != FIT_STAND && fit != FIT_FLOAT && fit != FIT_GATE;
}

void pogo__draw_figure(const pogo__figure *figure) {
    if (figure->is_from_map && !figure->art->is_own) {
        (figure->thing->object ? draw_object_picture : draw_cell_picture)(figure);
    } else if (is_in_pieces(figure)) {
        draw_pieces(figure);
    } else {
        draw_sprite(figure);
    }
    if (figure->badge) {
        draw_badge(figure);
    }
}
