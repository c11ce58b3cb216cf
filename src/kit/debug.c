// What the kit adds to the F1 overlay: collision shapes, contacts, the jump arc and the dead zone.
#include <pogo/app.h>

#include <math.h>

#include "kit/kit.h"

enum {
    MOST_IN_A_ROW = 256,
    ARC_DOT_TICKS = 6, // a dot each tenth of a second
};

#define THING_COLOR pogo_color_rgb(0xffe866)
#define CONTACT_COLOR pogo_color_rgb(0xff4fd8)
#define NORMAL_LENGTH 0.75f // tiles
#define DOT_RADIUS 0.08f
#define SHADE 0.35f

// As thick in a large view as in a small one.
static pogo_stroke stroke_of(const pogo__shot *shot, pogo_color color) {
    static const float view_height = 432;
    return (pogo_stroke){color, pogo_batch_camera(shot->batch).view_size.y / view_height};
}

static void draw_line(const pogo__shot *shot, pogo_vec2 from, pogo_vec2 to, pogo_color color) {
    pogo_draw_line(shot->batch, pogo__kit_point(shot->kit, from), pogo__kit_point(shot->kit, to),
                   stroke_of(shot, color));
}

static void draw_dot(const pogo__shot *shot, pogo_vec2 point, pogo_color color) {
    pogo_draw_circle(shot->batch, pogo__kit_point(shot->kit, point),
                     DOT_RADIUS * shot->kit->info->tile_size.y, color);
}

static void draw_box(const pogo__shot *shot, pogo_box box, pogo_color color) {
    pogo_draw_rect_outline(shot->batch, pogo__kit_rect(shot->kit, pogo_box_to_rect(box)),
                           stroke_of(shot, color));
}

static pogo_color color_of(uint32_t flags) {
    static const struct {
        pogo_shape_flag flag;
        uint32_t color;
    } colors[] = {
        {POGO_SHAPE_HAZARD, 0xff5050},
        {POGO_SHAPE_LADDER, 0xffa040},
        {POGO_SHAPE_ONE_WAY, 0x50d0ff},
        {POGO_SHAPE_SOLID, 0x70ff90},
    };
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        if (flags & colors[i].flag) {
            return pogo_color_rgb(colors[i].color);
        }
    }
    return THING_COLOR;
}

static void draw_collider(const pogo__shot *shot, const pogo_collider *collider) {
    for (int32_t i = 0; collider->source != POGO_SOURCE_WALL && i < collider->corner_count; i++) {
        draw_line(shot, collider->corners[i], collider->corners[(i + 1) % collider->corner_count],
                  color_of(collider->flags));
    }
}

static void draw_colliders(const pogo__shot *shot) {
    const pogo_world world = {.grid = shot->kit->info->grid};
    const int32_t rows = (int32_t)ceilf(shot->view.height) + 1;
    for (int32_t i = 0; i < rows; i++) {
        const pogo_rect row = {shot->view.x, floorf(shot->view.y) + (float)i, shot->view.width, 1};
        pogo_collider found[MOST_IN_A_ROW];
        const size_t count =
            pogo_world_find(&world, pogo_box_from_rect(row), KIT_ALL_SHAPES, found, MOST_IN_A_ROW);
        for (size_t j = 0; j < count && j < MOST_IN_A_ROW; j++) {
            draw_collider(shot, &found[j]);
        }
    }
}

static void draw_thing_box(const pogo__shot *shot, const pogo_thing *thing) {
    const pogo_solid now = pogo__thing_at(pogo__rules_of(thing), shot->current->clock);
    const bool is_deadly = thing->role == POGO_ROLE_ENEMY || thing->role == POGO_ROLE_HAZARD;
    draw_box(shot, now.box, color_of(is_deadly ? POGO_SHAPE_HAZARD : now.flags));
}

static void draw_contacts(const pogo__shot *shot) {
    const pogo_body *body = &shot->current->hero.body;
    pogo_solid solids[MAX_SOLIDS_IN_REACH];
    const pogo_world world =
        pogo_platformer_world(shot->kit->platformer, shot->current, solids, COUNT_OF(solids));
    draw_box(shot, body->box, POGO_WHITE);
    for (uint32_t side = POGO_SIDE_LEFT; side <= POGO_SIDE_BOTTOM; side <<= 1) {
        pogo_hit hit;
        if (pogo_body_contact(body, &world, (pogo_side)side, &hit)) {
            const pogo_vec2 tip =
                pogo_vec2_add(hit.point, pogo_vec2_scale(hit.normal, NORMAL_LENGTH));
            draw_line(shot, hit.point, tip, CONTACT_COLOR);
            draw_dot(shot, hit.point, CONTACT_COLOR);
        }
    }
}

// A held jump at full speed, from where the hero last stood.
static void draw_arc(const pogo__shot *shot) {
    const pogo_kit *kit = shot->kit;
    const float facing = shot->current->hero.facing;
    pogo_vec2 from = shot->last.ground;
    for (size_t i = 0; i < kit->arc_count; i++) {
        const pogo_vec2 to =
            pogo_vec2_add(shot->last.ground, (pogo_vec2){kit->arc[i].x * facing, kit->arc[i].y});
        draw_line(shot, from, to, POGO_WHITE);
        if (i % ARC_DOT_TICKS == 0) {
            draw_dot(shot, to, POGO_WHITE);
        }
        from = to;
    }
}

void pogo_kit_debug_draw(const pogo_kit *kit, const pogo_frame *frame) {
    if (!frame->current) {
        return;
    }
    const pogo__shot shot = pogo__kit_shot(kit, frame);
    const pogo_camera camera = pogo_batch_camera(frame->batch);
    const pogo_follow_options follow = pogo__kit_follow_options(kit, frame, &camera);
    pogo_draw_fill(frame->batch, pogo_color_fade(KIT_INK, SHADE));
    draw_colliders(&shot);
    pogo__visit_things(&shot, draw_thing_box);
    draw_arc(&shot);
    draw_contacts(&shot);
    pogo_draw_dead_zone(frame->batch, &camera, &follow);
}
