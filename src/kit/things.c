// Draws the things in view: by the game's own hand or atlas, by the level's art, or built in.
#include <math.h>

#include "kit/kit.h"

enum {
    OVERHANG = 2,     // tiles by which a picture may be larger than its thing
    MOST_PIECES = 64, // along one side of a door or platform; more are stretched
    LOOK_AHEAD_TICKS = POGO_TICK_RATE,
};

#define PLATFORM_THICKNESS 0.5f // of the built-in art, in tiles
#define BOB_HEIGHT 0.08f
#define BOB_RATE 3.0f
#define RIPPLE_SECONDS 0.05f // a tile; a row of coins does not turn as one
#define FOOTING 0.25f        // an enemy with nothing this far below it is flying

// Faint, since the hero walks through it.
#define OPEN_DOOR_TINT pogo_color_fade(pogo_color_rgb(0xc89058), 0.6f)

void pogo__visit_things(const pogo__shot *shot,
                        void (*visit)(const pogo__shot *shot, const pogo_thing *thing)) {
    const pogo_kit *kit = shot->kit;
    const pogo_rect near = pogo_rect_grow(shot->view, OVERHANG);
    const pogo_body middle = pogo_body_make(pogo_rect_center(near), (pogo_vec2){0, 0});
    const pogo__thing_list list = pogo__nearby_find(&kit->nearby, &middle);
    const bool is_indexed = fmaxf(near.width, near.height) <= 2 * KIT_NEAR_TILES;
    const size_t count = is_indexed ? list.count : (size_t)kit->info->thing_count;
    for (size_t i = 0; i < count; i++) {
        const pogo_thing *thing = &kit->info->things[is_indexed ? (size_t)list.indices[i] : i];
        if (!pogo_thing_is_gone(thing, shot->current) &&
            pogo_rect_overlaps(pogo_thing_area(thing, shot->current), near)) {
            visit(shot, thing);
        }
    }
}

void pogo__draw_standing(pogo_batch *batch, const pogo_sprite *sprite, pogo_draw_options options) {
    if (sprite && pogo_vec2_equal(sprite->pivot, (pogo_vec2){0, 0})) {
        options.origin = (pogo_vec2){0.5f, 1};
    } else if (sprite && options.flip & POGO_FLIP_X) {
        options.origin.x = 1 - 2 * sprite->pivot.x;
    }
    pogo_draw_sprite(batch, sprite, &options);
}

// A thing, and how it is to be shown.
typedef struct figure {
    const pogo__shot *shot;
    const pogo_thing *thing;
    pogo_rect area; // in tiles
    uint32_t flip;
    const pogo__art_clip *art;
    float time; // into that
} figure;

// Pictures face right. One that is resting faces the way that it will go.
static uint32_t flip_of(const pogo_thing *thing, uint32_t clock) {
    if (thing->role != POGO_ROLE_ENEMY) {
        return 0;
    }
    const pogo_solid now = pogo__thing_at(pogo__rules_of(thing), clock);
    const pogo_solid soon = pogo__thing_at(pogo__rules_of(thing), clock + LOOK_AHEAD_TICKS);
    const pogo_fixed way = now.moved_x != 0 ? now.moved_x : soon.box.left - now.box.left;
    return way < 0 ? POGO_FLIP_X : 0U;
}

static bool is_flying(const pogo_kit *kit, const pogo_thing *enemy) {
    const pogo_box range = pogo__rules_of(enemy)->range;
    const pogo_box box = pogo__thing_at(pogo__rules_of(enemy), 0).box;
    const pogo_box below = {box.left, box.bottom, box.right,
                            range.bottom + pogo_fixed_from_tiles(FOOTING)};
    const uint32_t ground = POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY | POGO_SHAPE_LADDER;
    return pogo_properties_bool(enemy->properties, "flying", false) ||
           !pogo_world_touch(&(pogo_world){.grid = kit->info->grid}, below, ground);
}

// A door that no key opens is scenery.
static bool is_open_door(const pogo_thing *thing) {
    return thing->role == POGO_ROLE_SCENERY;
}

static pogo__art_name art_of(const pogo_thing *thing) {
    static const pogo__art_name by_role[POGO_ROLE_CUSTOM] = {
        [POGO_ROLE_HAZARD] = ART_SAW,        [POGO_ROLE_EXIT] = ART_EXIT,
        [POGO_ROLE_COIN] = ART_COIN,         [POGO_ROLE_SPRING] = ART_SPRING,
        [POGO_ROLE_KEY] = ART_KEY,           [POGO_ROLE_CHECKPOINT] = ART_CHECKPOINT,
        [POGO_ROLE_DOOR] = ART_DOOR,         [POGO_ROLE_ENEMY] = ART_ENEMY,
        [POGO_ROLE_PLATFORM] = ART_PLATFORM, [POGO_ROLE_SCENERY] = ART_DOOR,
    };
    const bool is_listed = by_role[thing->role] != ART_HERO_IDLE;
    return is_listed ? by_role[thing->role] : ART_BLOCK;
}

static void choose_art(figure *shown) {
    const pogo__shot *shot = shown->shot;
    const pogo_thing *thing = shown->thing;
    const pogo__art_clip *clips = shot->kit->art.clips;
    const bool is_custom = thing->role == POGO_ROLE_CUSTOM;
    const float since_spring = pogo__shot_since(shot, shot->last.spring_clock);
    shown->art = is_custom ? &shot->kit->kind_art[thing->kind] : &clips[art_of(thing)];
    const bool ripples = !is_custom && shot->current != shot->kit->start;
    shown->time = shot->time + (ripples ? fabsf(thing->area.x) * RIPPLE_SECONDS : 0);
    if (thing->index == shot->current->checkpoint) {
        shown->art = &clips[ART_CHECKPOINT_ON];
    } else if (thing->role == POGO_ROLE_ENEMY && is_flying(shot->kit, thing)) {
        shown->art = &clips[ART_FLYER];
    } else if (thing->role == POGO_ROLE_SPRING && thing->index == shot->last.spring &&
               shot->last.spring_clock > 0 && since_spring >= 0 &&
               since_spring < pogo_clip_duration(&clips[ART_SPRING_SPRUNG].clip)) {
        shown->art = &clips[ART_SPRING_SPRUNG];
        shown->time = since_spring;
    }
}

static bool draw_object_picture(const figure *shown) {
    const pogo_kit *kit = shown->shot->kit;
    pogo_object object = *shown->thing->object;
    const pogo_rect placed = pogo_object_bounds(&object);
    const pogo_rect now = pogo__kit_rect(kit, shown->area);
    if (!object.visible || !pogo_level_art_sprite(kit->level_art, object.tile, 0)) {
        return false;
    }
    object.flip ^= shown->flip;
    const pogo_level_draw_options options = {
        .time = shown->shot->time,
        .offset = pogo_vec2_subtract(pogo_rect_center(now), pogo_rect_center(placed)),
        .no_parallax = true,
    };
    pogo_draw_object(shown->shot->batch, kit->level_art, &object, &options);
    return true;
}

// A thing that is an IntGrid value is shown by the tile in its cell, if there is one.
static bool draw_cell_picture(const figure *shown) {
    const pogo_kit *kit = shown->shot->kit;
    const pogo_thing *thing = shown->thing;
    const pogo_cell cell = thing->cell.tile
                               ? thing->cell
                               : pogo_layer_tile_at(thing->layer, thing->cell.x, thing->cell.y);
    const pogo_sprite *sprite = pogo_level_art_sprite(kit->level_art, cell.tile, shown->shot->time);
    const pogo_rect now = pogo__kit_rect(kit, shown->area);
    const pogo_draw_options options = {
        .position = {now.x, now.y},
        .size = {now.width, now.height},
        .flip = cell.flip ^ shown->flip,
        .tint = thing->layer->tint,
        .transparency = 1 - thing->layer->opacity * cell.opacity,
    };
    pogo_draw_sprite(shown->shot->batch, sprite, &options);
    return sprite != NULL;
}

// A tileset may say that its pictures are only for the editor.
static bool is_stand_in(const pogo_tile *tile) {
    return tile && pogo_properties_bool(tile->tileset->properties, "stand_in", false);
}

// False if the level has none for it.
static bool draw_level_picture(const figure *shown) {
    const pogo_thing *thing = shown->thing;
    if (!thing->layer || !thing->layer->visible ||
        is_stand_in(thing->object ? thing->object->tile : thing->cell.tile)) {
        return false;
    }
    return thing->object ? draw_object_picture(shown) : draw_cell_picture(shown);
}

static int32_t pieces_along(float length) {
    return (int32_t)pogo_clamp(pogo_round(length), 1, MOST_PIECES);
}

static void draw_piece(const figure *shown, pogo_irect place, int32_t frame,
                       pogo_draw_options options) {
    const pogo_rect area = pogo__kit_rect(shown->shot->kit, shown->area);
    options.size = (pogo_vec2){area.width / (float)place.width, area.height / (float)place.height};
    options.position = (pogo_vec2){area.x + (float)place.x * options.size.x,
                                   area.y + (float)place.y * options.size.y};
    pogo_draw_sprite(shown->shot->batch, pogo__art_frame(shown->art, frame), &options);
}

// The lowest row has the clip's first frame, and the others its last.
static void draw_blocks(const figure *shown, pogo_color color) {
    pogo_irect at = {0, 0, pieces_along(shown->area.width), pieces_along(shown->area.height)};
    for (at.y = 0; at.y < at.height; at.y++) {
        for (at.x = 0; at.x < at.width; at.x++) {
            const int32_t frame = at.y < at.height - 1 ? shown->art->clip.count - 1 : 0;
            draw_piece(shown, at, frame, (pogo_draw_options){.tint = color});
        }
    }
}

static void draw_platform(const figure *shown) {
    const pogo_irect top_half = {0, 0, ART_TILE, ART_TILE / 2};
    pogo_irect at = {0, 0, pieces_along(shown->area.width),
                     pieces_along(shown->area.height / PLATFORM_THICKNESS)};
    for (at.y = 0; at.y < at.height; at.y++) {
        for (at.x = 0; at.x < at.width; at.x++) {
            const int32_t ends =
                (at.x == 0 ? POGO_SIDE_LEFT : 0) | (at.x == at.width - 1 ? POGO_SIDE_RIGHT : 0);
            draw_piece(shown, at, ends, (pogo_draw_options){.source = top_half});
        }
    }
}

// The built-in art fits the area's shorter side, but an exit is never made larger.
static float built_in_scale(const figure *shown) {
    const float side = fminf(shown->area.width, shown->area.height);
    return shown->thing->role == POGO_ROLE_EXIT ? 1 : fmaxf(side, 0.5f);
}

static void draw_sprite(const figure *shown) {
    const pogo_kit *kit = shown->shot->kit;
    const pogo_thing *thing = shown->thing;
    const pogo_sprite *sprite = pogo__art_sprite(shown->art, shown->time);
    const pogo_rect area = shown->area;
    pogo_vec2 foot = {area.x + area.width / 2, area.y + area.height};
    pogo_draw_options options = {.flip = shown->flip};
    if (!shown->art->is_own) {
        const float scale = built_in_scale(shown);
        const bool floats = thing->role == POGO_ROLE_COIN || thing->role == POGO_ROLE_KEY ||
                            thing->role == POGO_ROLE_HAZARD;
        options.size = pogo__kit_point(kit, pogo_vec2_scale(sprite->size, scale / ART_TILE));
        foot.y -= floats ? (area.height - scale) / 2 : 0;
    }
    if (!shown->art->is_own && thing->role == POGO_ROLE_KEY) {
        options.tint = pogo__lock_color(kit, thing->locks);
        foot.y += BOB_HEIGHT * pogo_sin(shown->time * BOB_RATE);
    }
    options.position = pogo__kit_point(kit, foot);
    pogo__draw_standing(shown->shot->batch, sprite, options);
}

static void draw_built_in(figure *shown) {
    const pogo_kit *kit = shown->shot->kit;
    if (shown->thing->role == POGO_ROLE_CUSTOM) {
        shown->art = &kit->art.clips[ART_BLOCK];
        draw_blocks(shown, POGO_WHITE);
    } else if (shown->thing->role == POGO_ROLE_DOOR) {
        draw_blocks(shown, pogo__lock_color(kit, shown->thing->locks));
    } else if (is_open_door(shown->thing)) {
        draw_blocks(shown, OPEN_DOOR_TINT);
    } else if (shown->thing->role == POGO_ROLE_PLATFORM) {
        draw_platform(shown);
    } else {
        draw_sprite(shown);
    }
}

void pogo__draw_thing(const pogo__shot *shot, const pogo_thing *thing) {
    const pogo_kit_options *game = &shot->kit->options;
    const pogo_rect before = pogo_thing_area(thing, shot->previous);
    figure shown = {shot, thing, pogo_thing_area(thing, shot->current),
                    .flip = flip_of(thing, shot->current->clock)};
    shown.area.x = pogo_lerp(before.x, shown.area.x, shot->blend);
    shown.area.y = pogo_lerp(before.y, shown.area.y, shot->blend);
    const pogo_thing_view view = {thing, shot->current, pogo__kit_rect(shot->kit, shown.area),
                                  shot->time};
    if (game->draw_thing && game->draw_thing(shot->batch, &view, game->user)) {
        return;
    }
    choose_art(&shown);
    if (shown.art->is_own) {
        draw_sprite(&shown);
    } else if (!draw_level_picture(&shown)) {
        draw_built_in(&shown);
    }
}
