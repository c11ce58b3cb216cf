// Maps of the rooms that the hero has visited: a small one about him, and one of them all.
#include <math.h>

#include "kit/kit.h"

// Lengths are in the HUD's pixels.
enum {
    SMALL_WIDTH = 52,
    SMALL_HEIGHT = 32,
    SMALL_TILES = 2, // to a pixel of the small map
    FULL_MARGIN = 24,
    MOST_TILE = 4, // pixels to a tile of the full map
    BLINK_TICKS = POGO_TICK_RATE / 3,
};

#define LEAST_DETAIL 1.5f // pixels to a tile, for a room's ground to be shown
#define GROUND_SHADE 0.55f
#define SMALL_SHADE 0.7f
#define FULL_SHADE 0.92f
#define ROOM_COLOR pogo_color_rgb(0x2f5cab)
#define HERE_COLOR pogo_color_rgb(0x62b2f0)
#define EDGE_COLOR pogo_color_rgb(0xcbd5e4)
#define HERO_COLOR pogo_color_rgb(0xf58a3c)
#define EXIT_COLOR KIT_GOLD
#define CHECKPOINT_COLOR pogo_color_rgb(0x7fd14f)

typedef struct map {
    pogo_batch *batch;
    const pogo_platformer_state *state;
    const pogo_platformer *here;
    pogo_rect panel;
    pogo_vec2 middle; // the point of the world that is at the panel's middle
    float scale;      // of the world's pixels
} map;

static pogo_rect place_of(const pogo_platformer *room) {
    return pogo_rect_move(pogo__level_of(room)->bounds, pogo__level_of(room)->position);
}

static pogo_vec2 in_world(const pogo_platformer *room, pogo_vec2 tiles) {
    return pogo_vec2_add(pogo__level_of(room)->position, pogo__point_in(&room->info, tiles));
}

static bool share_a_map(const pogo_platformer *one, const pogo_platformer *other) {
    return pogo__level_of(one)->world_index == pogo__level_of(other)->world_index &&
           pogo__level_of(one)->depth == pogo__level_of(other)->depth;
}

bool pogo__find_map_rooms(pogo__stage *stage, pogo_error *error) {
    const pogo_platformer *here = stage->room;
    const float reach = SMALL_WIDTH / 2.0f * SMALL_TILES * here->info.tile_size.y;
    const pogo_rect around = pogo_rect_grow(place_of(here), reach);
    for (int32_t i = 0; i < here->info.room_count; i++) {
        const pogo_platformer *room = pogo_platformer_room(here, i);
        if (share_a_map(here, room) && pogo_rect_overlaps(around, place_of(room)) &&
            !pogo__add_index(&stage->map_rooms, i, error)) {
            return false;
        }
    }
    return true;
}

// Rounded apart from the map's own shift, so that rooms keep their sizes as it scrolls.
static pogo_vec2 on_map(const map *shown, pogo_vec2 world) {
    const pogo_vec2 center = pogo_rect_center(shown->panel);
    const pogo_vec2 shift = pogo_vec2_scale(shown->middle, shown->scale);
    return (pogo_vec2){roundf(world.x * shown->scale) + roundf(center.x - shift.x),
                       roundf(world.y * shown->scale) + roundf(center.y - shift.y)};
}

static void paint(const map *shown, pogo_rect area, pogo_color color) {
    const pogo_rect seen = pogo_rect_intersection(area, shown->panel);
    if (!pogo_rect_is_empty(seen)) {
        pogo_draw_rect(shown->batch, seen, color);
    }
}

static bool is_shown(const map *shown, const pogo_platformer *room) {
    return share_a_map(shown->here, room) && pogo_platformer_has_visited(room, shown->state);
}

// Rooms that touch share the line between them.
static void draw_room(const map *shown, const pogo_platformer *room) {
    const pogo_rect place = place_of(room);
    const pogo_vec2 from = on_map(shown, (pogo_vec2){place.x, place.y});
    const pogo_vec2 to = on_map(shown, (pogo_vec2){place.x + place.width, place.y + place.height});
    const pogo_rect box = {from.x, from.y, to.x - from.x + 1, to.y - from.y + 1};
    paint(shown, box, EDGE_COLOR);
    paint(shown, (pogo_rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2},
          room == shown->here ? HERE_COLOR : ROOM_COLOR);
}

static void draw_dot(const map *shown, pogo_vec2 world, pogo_color color) {
    const pogo_vec2 spot = on_map(shown, world);
    const pogo_rect dot = {spot.x - 1, spot.y - 1, 2, 2};
    paint(shown, pogo_rect_grow(dot, 1), KIT_INK);
    paint(shown, dot, color);
}

static pogo_vec2 hero_in_world(const map *shown) {
    return in_world(shown->here, pogo_rect_center(pogo_box_to_rect(shown->state->hero.body.box)));
}

static void draw_hero(const map *shown) {
    draw_dot(shown, hero_in_world(shown),
             shown->state->clock / BLINK_TICKS % 2 ? POGO_WHITE : HERO_COLOR);
}

static map map_of(const pogo_kit *kit, const pogo_frame *frame, pogo_rect panel) {
    return (map){frame->batch, frame->current, pogo__room_in_play(kit->platformer, frame->current),
                 .panel = panel};
}

void pogo__draw_small_map(const pogo_kit *kit, const pogo_frame *frame, pogo_vec2 corner) {
    map shown = map_of(kit, frame,
                       (pogo_rect){corner.x - SMALL_WIDTH, corner.y, SMALL_WIDTH, SMALL_HEIGHT});
    const pogo__stage *stage = pogo__stage_of(kit, shown.here, NULL);
    shown.middle = hero_in_world(&shown);
    shown.scale = 1 / (SMALL_TILES * shown.here->info.tile_size.y);
    pogo_draw_rect(shown.batch, pogo_rect_grow(shown.panel, 1),
                   pogo_color_fade(KIT_INK, SMALL_SHADE));
    for (size_t i = 0; stage && i < stage->map_rooms.count; i++) {
        const int32_t *rooms = stage->map_rooms.items;
        const pogo_platformer *room = pogo_platformer_room(shown.here, rooms[i]);
        if (is_shown(&shown, room)) {
            draw_room(&shown, room);
        }
    }
    draw_hero(&shown);
}

static bool is_solid(const pogo_platformer *room, int32_t x, int32_t y) {
    const pogo_rect middle = {(float)x + 0.25f, (float)y + 0.25f, 0.5f, 0.5f};
    return pogo_world_touch(&(pogo_world){.grid = room->grid}, pogo_box_from_rect(middle),
                            POGO_SHAPE_SOLID);
}

// Each run of solid cells in a row is one rectangle.
static void draw_ground(const map *shown, const pogo_platformer *room) {
    const pogo_irect cells = pogo_grid_bounds(room->grid);
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            const pogo_vec2 from = on_map(shown, in_world(room, (pogo_vec2){(float)x, (float)y}));
            while (x < cells.x + cells.width && is_solid(room, x, y)) {
                x++;
            }
            const pogo_vec2 to = on_map(shown, in_world(room, (pogo_vec2){(float)x, (float)y + 1}));
            paint(shown, (pogo_rect){from.x, from.y, to.x - from.x, to.y - from.y},
                  pogo_color_fade(KIT_INK, GROUND_SHADE));
        }
    }
}

static void draw_landmarks(const map *shown, const pogo_platformer *room) {
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo_thing *thing = &room->info.things[i];
        if (thing->role == POGO_ROLE_EXIT || thing->role == POGO_ROLE_CHECKPOINT) {
            draw_dot(shown, in_world(room, pogo_rect_center(thing->area)),
                     thing->role == POGO_ROLE_EXIT ? EXIT_COLOR : CHECKPOINT_COLOR);
        }
    }
}

static void for_each_shown(const map *shown, void (*draw)(const map *, const pogo_platformer *)) {
    for (int32_t i = 0; i < shown->here->info.room_count; i++) {
        const pogo_platformer *room = pogo_platformer_room(shown->here, i);
        if (is_shown(shown, room)) {
            draw(shown, room);
        }
    }
}

static void fit_to_visited(map *shown) {
    pogo_rect all = place_of(shown->here);
    for (int32_t i = 0; i < shown->here->info.room_count; i++) {
        const pogo_platformer *room = pogo_platformer_room(shown->here, i);
        all = is_shown(shown, room) ? pogo_rect_union(all, place_of(room)) : all;
    }
    const pogo_rect inside = pogo_rect_grow(shown->panel, -FULL_MARGIN);
    shown->middle = pogo_rect_center(all);
    shown->scale = fminf(fminf(inside.width / all.width, inside.height / all.height),
                         MOST_TILE / shown->here->info.tile_size.y);
}

void pogo_kit_draw_map(const pogo_kit *kit, const pogo_frame *frame) {
    if (frame->current) {
        const pogo_vec2 view = pogo__use_hud_pixels(frame->batch, frame->view_size);
        map shown = map_of(kit, frame, (pogo_rect){0, 0, view.x, view.y});
        fit_to_visited(&shown);
        pogo_draw_fill(shown.batch, pogo_color_fade(KIT_INK, FULL_SHADE));
        for_each_shown(&shown, draw_room);
        if (shown.scale * shown.here->info.tile_size.y >= LEAST_DETAIL) {
            for_each_shown(&shown, draw_ground);
        }
        for_each_shown(&shown, draw_landmarks);
        draw_hero(&shown);
        const pogo_text_options title = {.position = {floorf(view.x / 2), FULL_MARGIN / 2.0f},
                                         .align = POGO_ALIGN_CENTER,
                                         .vertical_align = POGO_ALIGN_CENTER};
        const char *name = pogo_translate(frame->translation, pogo__level_of(shown.here)->name);
        pogo_draw_text(shown.batch, frame->font, name, &title);
    }
    pogo_batch_set_camera(frame->batch, NULL);
}
