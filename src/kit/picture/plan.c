// A room with no art, in flat colours: the shapes of its grid, and a box for each target.
#include "kit/picture/picture.h"

#define AIR_COLOR 0xa9d8f0ffU
#define SOLID_COLOR 0x56607cffU
#define ONE_WAY_COLOR 0xb07d4bffU
#define LADDER_COLOR 0xe0bd7dffU
#define COIN_COLOR 0xffd84affU
#define THING_COLOR 0xb9a2f0ffU
#define TARGET_INSET 0.15f // in tiles
#define TARGET_CORNER 0.3f
#define TARGET_CASING 1.5f // in pixels
#define HALF 0.5f

static uint32_t color_of_terrain(const pogo_world *world, pogo_vec2 point) {
    static const struct {
        uint32_t shape;
        uint32_t color;
    } looks[] = {
        {POGO_SHAPE_HAZARD, BAD_COLOR},
        {POGO_SHAPE_SOLID, SOLID_COLOR},
        {POGO_SHAPE_LADDER, LADDER_COLOR},
        {POGO_SHAPE_ONE_WAY, ONE_WAY_COLOR},
    };
    const pogo_fixed x = pogo_fixed_from_tiles(point.x);
    const pogo_fixed y = pogo_fixed_from_tiles(point.y);
    const uint32_t shapes = pogo_world_touch(world, (pogo_box){x, y, x + 1, y + 1}, UINT32_MAX);
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        if (shapes & looks[i].shape) {
            return looks[i].color;
        }
    }
    return AIR_COLOR;
}

static uint32_t color_of_target(pogo_role role) {
    switch (role) {
    case POGO_ROLE_EXIT:
        return GOOD_COLOR;
    case POGO_ROLE_COIN:
        return COIN_COLOR;
    case POGO_ROLE_KEY:
    case POGO_ROLE_DOOR:
        return WARNING_COLOR;
    case POGO_ROLE_ENEMY:
    case POGO_ROLE_HAZARD:
        return BAD_COLOR;
    default:
        return THING_COLOR;
    }
}

static void draw_target(pogo__picture *picture, const pogo_check_target *target) {
    const pogo_vec2 scale = picture->scale;
    const pogo_rect area = target->area;
    const pogo_vec2 corner = pogo__picture_place(picture, (pogo_vec2){area.x, area.y});
    const pogo_rect whole = {corner.x, corner.y, area.width * scale.x, area.height * scale.y};
    const float side = whole.width < whole.height ? whole.width : whole.height;
    const float unit = side < scale.x ? side : scale.x;
    const pogo_rect box = pogo_rect_grow(whole, -TARGET_INSET * unit);
    const float radius = TARGET_CORNER * unit;
    pogo__canvas_add_box(&picture->canvas, pogo_rect_grow(box, TARGET_CASING),
                         radius + TARGET_CASING);
    pogo__canvas_fill(&picture->canvas, pogo_color_rgba(CASING_COLOR));
    pogo__canvas_add_box(&picture->canvas, box, radius);
    pogo__canvas_fill(&picture->canvas, pogo_color_rgba(color_of_target(target->role)));
}

void pogo__picture_draw_plan(pogo__picture *picture) {
    const pogo_check_model *model = &picture->check->model;
    const pogo_world world = {.grid = picture->grid};
    const pogo_irect map = picture->map;
    for (int32_t y = 0; y < map.height; y++) {
        pogo_color *row = pogo__canvas_at(&picture->canvas, map.x, map.y + y);
        for (int32_t x = 0; x < map.width; x++) {
            const pogo_vec2 point = {(float)picture->tiles.x + ((float)x + HALF) / picture->scale.x,
                                     (float)picture->tiles.y +
                                         ((float)y + HALF) / picture->scale.y};
            row[x] = pogo_color_rgba(color_of_terrain(&world, point));
        }
    }
    for (int32_t i = 0; i < model->target_count; i++) {
        if (model->targets[i].room == picture->room) {
            draw_target(picture, &model->targets[i]);
        }
    }
}
