// Draws a world's check. A stage is the part of the route between two items.
#include "kit/picture/world.h"

#include <math.h>
#include <stdio.h>

#include "check/world/tour.h"

// In pixels.
#define USUAL_SIDE 2400.0f
#define SMALLEST_TILE 4.0f
#define LARGEST_TILE 24.0f
#define LONGEST_SIDE 16000.0f
#define MOST_PIXELS ((float)(1 << 24))
#define LINE_RADIUS 1.4f
#define MARK_RADIUS 8.0f

#define ROOM_GAP 2.0f     // tiles, where rooms have no place of their own
#define LONGEST_STEP 4.0f // tiles; he was sent further than this, and did not walk
#define HALF_HERO 0.5f    // tiles

enum {
    NARROWEST = 720,
    MARGIN = 32,
    TITLE_HEIGHT = 104,
    SUBTITLE_TOP = 62,
    VERDICT_TOP = 12,
    VERDICT_SCALE = 4,
    TEXT_SCALE = 2,
    LEGEND_ROW = 30,
    SAMPLE_SIZE = 18,
    ENTRY_GAP = 28,
    LABEL_SIZE = 96,
    MOST_STAGES_LISTED = 40,
    TINT_ALPHA = 48,
    SHADE_ALPHA = 90,
    NAME_INSET = 4,
    NARROWEST_NAMED = 80,
};

typedef struct room_plan {
    pogo_vec2 origin; // of its tile 0,0: in tiles of the map, and then in pixels
    pogo_rect tiles;
    int32_t stage; // at which he first gets there, or NONE
} room_plan;

typedef struct world_map {
    pogo__picture *picture;
    const pogo_check_report *report;
    const pogo_kit *kit;
    room_plan *rooms;
    int32_t stage_count;
    float scale; // pixels to a tile
    int32_t width;
    int32_t legend_top;
} world_map;

static pogo_color color_of(int32_t stage) {
    static const uint32_t colors[] = {0xffffffffU, 0xffd23fffU, 0x3fc1ffffU, 0xff7f3fffU,
                                      0x62e68cffU, 0xff8fd0ffU, 0xa58bffffU, 0x2fe0d0ffU,
                                      0xc8f04fffU, 0xd9a679ffU, 0x5f86ffffU};
    return pogo_color_rgba(
        colors[stage == 0 ? 0 : 1 + (size_t)(stage - 1) % (COUNT_OF(colors) - 1)]);
}

static const pogo_platformer_info *info_of(const world_map *map, int32_t room) {
    return pogo_platformer_describe(pogo_platformer_room(pogo_kit_platformer(map->kit), room));
}

static pogo_rect tiles_of(const pogo_check_room *room) {
    const pogo_irect all = room->grid ? pogo_grid_bounds(room->grid) : room->bounds;
    return (pogo_rect){(float)all.x, (float)all.y, (float)all.width, (float)all.height};
}

static pogo_rect placed(const room_plan *room) {
    return pogo_rect_move(room->tiles, room->origin);
}

// Returns false if two would lie on top of each other.
static bool place_as_edited(const world_map *map) {
    for (int32_t i = 0; i < map->report->room_count; i++) {
        const pogo_platformer_info *info = info_of(map, i);
        const pogo_vec2 at = pogo_level_describe(info->level)->position;
        map->rooms[i].origin = (pogo_vec2){at.x / info->tile_size.x, at.y / info->tile_size.y};
        const pogo_vec2 middle = pogo_rect_center(placed(&map->rooms[i]));
        for (int32_t other = 0; other < i; other++) {
            if (pogo_rect_contains(placed(&map->rooms[other]), middle)) {
                return false;
            }
        }
    }
    return true;
}

static void place_in_rows(const world_map *map) {
    const int32_t columns = (int32_t)ceilf(sqrtf((float)map->report->room_count));
    pogo_vec2 next = {0, 0};
    float bottom = 0;
    for (int32_t i = 0; i < map->report->room_count; i++) {
        room_plan *room = &map->rooms[i];
        next = i % columns == 0 ? (pogo_vec2){0, bottom} : next;
        room->origin = (pogo_vec2){next.x - room->tiles.x, next.y - room->tiles.y};
        next.x += room->tiles.width + ROOM_GAP;
        bottom = fmaxf(bottom, next.y + room->tiles.height + ROOM_GAP);
    }
}

static void fit(world_map *map, int32_t tile_size) {
    pogo_rect all = placed(&map->rooms[0]);
    for (int32_t i = 1; i < map->report->room_count; i++) {
        all = pogo_rect_union(all, placed(&map->rooms[i]));
    }
    const float side = fmaxf(all.width, all.height);
    const float wanted = tile_size > 0
                             ? (float)tile_size
                             : floorf(pogo_clamp(USUAL_SIDE / side, SMALLEST_TILE, LARGEST_TILE));
    map->scale =
        fminf(wanted, fminf(LONGEST_SIDE / side, sqrtf(MOST_PIXELS / (all.width * all.height))));
    map->width = (int32_t)fmaxf(NARROWEST, all.width * map->scale + 2 * MARGIN);
    map->legend_top = TITLE_HEIGHT + (int32_t)(all.height * map->scale) + MARGIN / 2;
    for (room_plan *room = map->rooms; room < map->rooms + map->report->room_count; room++) {
        room->origin = (pogo_vec2){MARGIN + (room->origin.x - all.x) * map->scale,
                                   TITLE_HEIGHT + (room->origin.y - all.y) * map->scale};
    }
}

// The last of the route's items that he has in a state.
static int32_t stage_of(const world_map *map, const void *state) {
    const pogo_check *check = map->picture->check;
    const pogo_check_model *model = &check->model;
    for (int32_t stage = map->stage_count - 1; model->is_spent && stage > 0; stage--) {
        const int32_t target = pogo__number_at(&check->item_targets, (size_t)stage - 1);
        if (model->is_spent(state, target, model->user) &&
            !model->is_spent(check->start, target, model->user)) {
            return stage;
        }
    }
    return 0;
}

static void find_stages(const world_map *map) {
    const pogo__tour *tour = map->picture->check->world->main;
    for (int32_t i = 0; tour && i < (int32_t)tour->visit_index.count; i++) {
        room_plan *room = &map->rooms[pogo__visit_spot(tour, i).room];
        const int32_t stage = stage_of(map, pogo__holding_of(tour, i));
        room->stage = room->stage == NONE || stage < room->stage ? stage : room->stage;
    }
}

static pogo_vec2 point_in(const world_map *map, int32_t room, pogo_vec2 point) {
    return pogo_vec2_add(map->rooms[room].origin, pogo_vec2_scale(point, map->scale));
}

static pogo_rect box_of(const world_map *map, int32_t room) {
    const pogo_rect tiles = map->rooms[room].tiles;
    const pogo_vec2 corner = point_in(map, room, (pogo_vec2){tiles.x, tiles.y});
    return (pogo_rect){corner.x, corner.y, tiles.width * map->scale, tiles.height * map->scale};
}

static void draw_plain_room(const world_map *map, int32_t room) {
    const pogo_world world = {.grid = map->picture->check->model.rooms[room].grid};
    const pogo_rect all = map->rooms[room].tiles;
    for (int32_t i = 0; world.grid && i < (int32_t)all.width * (int32_t)all.height; i++) {
        const int32_t row = i / (int32_t)all.width;
        const pogo_rect tile = {all.x + (float)(i % (int32_t)all.width), all.y + (float)row, 1, 1};
        const pogo_vec2 at = point_in(map, room, (pogo_vec2){tile.x, tile.y});
        if (pogo_world_touch(&world, pogo_box_from_rect(tile),
                             POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY)) {
            pogo_draw_rect(map->picture->batch, (pogo_rect){at.x, at.y, map->scale, map->scale},
                           pogo_color_rgba(FAINT_COLOR));
        }
    }
}

// Each room has an image of its own, so that no backdrop spills into the next.
static bool draw_art(const world_map *map, int32_t room, pogo_error *error) {
    pogo__picture *picture = map->picture;
    const pogo_rect box = box_of(map, room);
    const int32_t width = (int32_t)fmaxf(1, ceilf(box.width));
    const int32_t height = (int32_t)fmaxf(1, ceilf(box.height));
    pogo_image *art = pogo_image_create(width, height, error);
    if (!art) {
        return false;
    }
    pogo_image_fill(art, pogo_color_rgba(PAPER_COLOR));
    pogo_batch_begin(picture->batch, &(pogo_batch_options){.width = width, .height = height});
    bool is_drawn = true;
    if (map->kit) {
        const pogo_vec2 tile = info_of(map, room)->tile_size;
        const pogo_rect tiles = map->rooms[room].tiles;
        pogo_batch_set_camera(picture->batch,
                              &(pogo_camera){.position = {tiles.x * tile.x, tiles.y * tile.y},
                                             .zoom = map->scale / tile.x});
        is_drawn = pogo_kit_draw_room(map->kit, picture->batch, room, error);
    } else {
        pogo_batch_set_camera(picture->batch,
                              &(pogo_camera){.position = {box.x, box.y}, .zoom = 1});
        draw_plain_room(map, room);
    }
    is_drawn = is_drawn && pogo_batch_render(picture->batch, art, error);
    for (int32_t y = 0; is_drawn && y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            pogo_color *pixel =
                pogo__canvas_at(&picture->canvas, (int32_t)box.x + x, (int32_t)box.y + y);
            *pixel = pogo_image_pixel(art, x, y);
            pogo__pixel_cover(pixel, pogo_color_rgba(PAPER_COLOR), (float)SHADE_ALPHA / UINT8_MAX);
        }
    }
    pogo_image_free(art);
    return is_drawn;
}

static void tint_room(const world_map *map, int32_t room) {
    pogo__canvas *canvas = &map->picture->canvas;
    const pogo_rect box = box_of(map, room);
    const int32_t stage = map->rooms[room].stage;
    const bool is_reached = map->report->rooms[room].is_reached;
    pogo_color color =
        is_reached ? color_of(stage == NONE ? 0 : stage) : pogo_color_rgba(BAD_COLOR);
    color.a = is_reached ? TINT_ALPHA : 2 * TINT_ALPHA;
    if (is_reached) {
        pogo__canvas_add_box(canvas, pogo_rect_grow(box, -1), 0);
    } else {
        pogo__canvas_add_stripes(canvas, box, SAMPLE_SIZE);
    }
    pogo__canvas_fill(canvas, color);
    if (box.width >= NARROWEST_NAMED) {
        pogo_draw_text(map->picture->batch, map->picture->font, map->report->rooms[room].name,
                       &(pogo_text_options){.position = {box.x + NAME_INSET, box.y + NAME_INSET},
                                            .color = pogo_color_rgba(TEXT_COLOR)});
    }
}

// Each stage is drawn a little higher than the last, so that a way he takes twice shows both.
static pogo_vec2 route_point(const world_map *map, uint32_t tick, int32_t stage) {
    const pogo_vec2 feet = map->report->path[tick];
    const pogo_vec2 at =
        point_in(map, map->report->path_rooms[tick], (pogo_vec2){feet.x, feet.y - HALF_HERO});
    const float shift = (float)(stage % 4) * 2 * LINE_RADIUS;
    return (pogo_vec2){at.x + shift, at.y - shift};
}

static void draw_stage(const world_map *map, int32_t stage) {
    const pogo_check_report *report = map->report;
    pogo__canvas *canvas = &map->picture->canvas;
    const uint32_t end =
        stage + 1 < map->stage_count ? (uint32_t)report->items[stage].tick : report->ticks;
    for (uint32_t tick = stage > 0 ? (uint32_t)report->items[stage - 1].tick : 0; tick < end;
         tick++) {
        const pogo_vec2 from = route_point(map, tick, stage);
        const pogo_vec2 to = route_point(map, tick + 1, stage);
        if (pogo_vec2_distance(from, to) < LONGEST_STEP * map->scale) {
            pogo__canvas_add_line(canvas, from, to, LINE_RADIUS);
        }
        // The stencil is filled as far as it is marked, so it is kept to one room.
        if (report->path_rooms[tick] != report->path_rooms[tick + 1] || tick + 1 == end) {
            pogo__canvas_fill(canvas, color_of(stage));
        }
    }
}

static void draw_mark(const world_map *map, int32_t room, pogo_vec2 tile, pogo_color color,
                      const char *label) {
    pogo__picture *picture = map->picture;
    const pogo_vec2 at = point_in(map, room, pogo_rect_center((pogo_rect){tile.x, tile.y, 1, 1}));
    pogo__canvas_add_ring(&picture->canvas, at, MARK_RADIUS, LINE_RADIUS);
    pogo__canvas_fill(&picture->canvas, color);
    const pogo_text_options style = {.position = {at.x, at.y - MARK_RADIUS - NAME_INSET},
                                     .align = POGO_ALIGN_CENTER,
                                     .vertical_align = POGO_ALIGN_END,
                                     .scale = TEXT_SCALE,
                                     .color = color};
    if (label) {
        pogo_draw_rect(picture->batch,
                       pogo_rect_grow(pogo_font_measure(picture->font, label, &style), 2),
                       pogo_color_rgba(CASING_COLOR));
        pogo_draw_text(picture->batch, picture->font, label, &style);
    }
}

static void draw_marks(const world_map *map) {
    const pogo_check_report *report = map->report;
    const pogo_check_summary *summary = map->picture->summary;
    const pogo_color bad = pogo_color_rgba(BAD_COLOR);
    const pogo_color good = pogo_color_rgba(GOOD_COLOR);
    for (int32_t i = 0; i < summary->missed_coin_count; i++) {
        draw_mark(map, summary->missed_coin_rooms[i], summary->missed_coins[i], bad, NULL);
    }
    for (int32_t i = 0; i < report->item_count; i++) {
        const pogo_check_item *item = &report->items[i];
        const pogo_color spare =
            item->is_reached || item->is_taken_out ? pogo_color_rgba(FAINT_COLOR) : bad;
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "%s%.64s", item->is_taken_out ? "without " : "", item->name);
        draw_mark(map, item->room, item->tile, item->tick >= 0 ? color_of(i + 1) : spare, label);
    }
    for (int32_t i = 0; i < report->soft_lock_count; i++) {
        const pogo_soft_lock *lock = &report->soft_locks[i];
        draw_mark(map, lock->room, lock->tile, pogo_color_rgba(TRAP_COLOR), "Trap");
    }
    for (int32_t i = 0; i < report->leap_count; i++) {
        const pogo_leap *leap = &report->leaps[i];
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "Hardest: %d", (int)leap->window_ticks);
        if (leap == report->hardest || pogo__mark_of_window(leap->window_ticks) == MARK_HARD_LEAP) {
            draw_mark(map, leap->room, leap->place, pogo_color_rgba(WARNING_COLOR),
                      leap == report->hardest ? label : NULL);
        }
    }
    const pogo_vec2 start = {floorf(report->path[0].x), ceilf(report->path[0].y) - 1};
    draw_mark(map, report->path_rooms[0], start, good, "Start");
    if (!report->is_survey) {
        draw_mark(map, summary->exit_room, summary->exit, good, "Exit");
    }
    if (!report->is_survey && report->verdict != POGO_VERDICT_SOLVED) {
        draw_mark(map, report->end_room, summary->end, pogo_color_rgba(WARNING_COLOR), "Closest");
    }
}

// Returns the picture's height. It draws only once there is a canvas.
static int32_t set_legend(const world_map *map) {
    const pogo__picture *picture = map->picture;
    const int32_t stages =
        map->stage_count < MOST_STAGES_LISTED ? map->stage_count : MOST_STAGES_LISTED;
    pogo_vec2 at = {MARGIN, (float)map->legend_top};
    for (int32_t entry = 0; entry <= stages; entry++) {
        char label[LABEL_SIZE] = "From the start";
        if (entry == stages) {
            snprintf(label, sizeof label, "Not reached");
        } else if (entry > 0) {
            snprintf(label, sizeof label, "%d. After %.64s", (int)entry,
                     map->report->items[entry - 1].name);
        }
        pogo_text_options style = {.scale = TEXT_SCALE,
                                   .vertical_align = POGO_ALIGN_CENTER,
                                   .color = pogo_color_rgba(TEXT_COLOR)};
        const float length = ENTRY_GAP + pogo_font_measure(picture->font, label, &style).width;
        at = at.x + length > (float)(map->width - MARGIN) ? (pogo_vec2){MARGIN, at.y + LEGEND_ROW}
                                                          : at;
        style.position = (pogo_vec2){at.x + ENTRY_GAP, at.y + (float)SAMPLE_SIZE / 2};
        if (picture->canvas.pixels) {
            pogo_draw_rect(picture->batch, (pogo_rect){at.x, at.y, SAMPLE_SIZE, SAMPLE_SIZE},
                           entry < stages ? color_of(entry) : pogo_color_rgba(BAD_COLOR));
            pogo_draw_text(picture->batch, picture->font, label, &style);
        }
        at.x += length + ENTRY_GAP;
    }
    return (int32_t)at.y + LEGEND_ROW + MARGIN / 2;
}

static void draw_title(const world_map *map) {
    const pogo__picture *picture = map->picture;
    const pogo_check_report *report = map->report;
    const char *headline = picture->summary->headline;
    const uint32_t failed = report->verdict == POGO_VERDICT_NO_ROUTE ? BAD_COLOR : WARNING_COLOR;
    const bool is_good = report->verdict == POGO_VERDICT_SOLVED || report->is_survey;
    pogo_draw_textf(picture->batch, picture->font,
                    &(pogo_text_options){.position = {MARGIN, VERDICT_TOP},
                                         .scale = VERDICT_SCALE,
                                         .color = pogo_color_rgba(is_good ? GOOD_COLOR : failed)},
                    "%c%s", headline[0] - 'a' + 'A', headline + 1);
    pogo_draw_textf(picture->batch, picture->font,
                    &(pogo_text_options){.position = {MARGIN, SUBTITLE_TOP},
                                         .scale = TEXT_SCALE,
                                         .color = pogo_color_rgba(TEXT_COLOR)},
                    "%s · %d of %d rooms and %d of %d coins reached", picture->title,
                    (int)report->rooms_reached, (int)report->room_count, (int)report->coins_reached,
                    (int)report->coins);
}

static pogo_image *paint(const world_map *map, pogo_error *error) {
    pogo__picture *picture = map->picture;
    const pogo_irect whole = {0, 0, map->width, set_legend(map)};
    bool is_sound = pogo__canvas_make(&picture->canvas, whole.width, whole.height,
                                      pogo_color_rgba(PAPER_COLOR), error);
    for (int32_t room = 0; is_sound && room < map->report->room_count; room++) {
        is_sound = draw_art(map, room, error);
    }
    pogo_image *image = is_sound ? pogo_image_create(whole.width, whole.height, error) : NULL;
    if (!image) {
        return NULL;
    }
    pogo_batch_begin(picture->batch,
                     &(pogo_batch_options){.width = whole.width, .height = whole.height});
    for (int32_t room = 0; room < map->report->room_count; room++) {
        tint_room(map, room);
    }
    for (int32_t stage = 0; stage < map->stage_count; stage++) {
        draw_stage(map, stage);
    }
    draw_marks(map);
    draw_title(map);
    set_legend(map);
    pogo_image_write(image, whole, picture->canvas.pixels);
    if (!pogo_batch_render(picture->batch, image, error)) {
        pogo_image_free(image);
        return NULL;
    }
    return image;
}

pogo_image *pogo__picture_draw_world(pogo__picture *picture, const pogo_kit *kit, int32_t tile_size,
                                     pogo_error *error) {
    const pogo_check_report *report = picture->report;
    world_map map = {.picture = picture, .report = report, .kit = kit, .stage_count = 1};
    map.rooms = pogo__allocate((size_t)report->room_count, sizeof *map.rooms, error);
    if (!map.rooms) {
        return NULL;
    }
    for (int32_t i = 0; i < report->room_count; i++) {
        map.rooms[i] =
            (room_plan){.tiles = tiles_of(&picture->check->model.rooms[i]), .stage = NONE};
    }
    for (int32_t i = 0; i < report->item_count; i++) {
        map.stage_count += report->items[i].tick >= 0;
    }
    if (!kit || !place_as_edited(&map)) {
        place_in_rows(&map);
    }
    fit(&map, tile_size);
    find_stages(&map);
    pogo_image *image = paint(&map, error);
    free(map.rooms);
    return image;
}
