// What the kit adds to the F1 overlay: collision shapes, contacts, the jump arc and the dead zone.
#include <pogo/app.h>

#include <math.h>

#include "kit/kit.h"

enum {
    MOST_IN_A_ROW = 256,
    ARC_POINTS = 256,
    ARC_DEPTH = 6,     // tiles below the take-off
    ARC_DOT_TICKS = 6, // a dot each tenth of a second
};

#define THING_COLOR pogo_color_rgb(0xffe866)
#define CONTACT_COLOR pogo_color_rgb(0xff4fd8)
#define NORMAL_LENGTH 0.75f // tiles
#define DOT_RADIUS 0.08f
#define SHADE 0.35f

// As thick in a large view as in a small one.
static pogo_stroke stroke_of(const pogo__moment *moment, pogo_color color) {
    static const float view_height = 432;
    return (pogo_stroke){color, pogo_batch_camera(moment->batch).view_size.y / view_height};
}

static void draw_line(const pogo__moment *moment, pogo_vec2 from, pogo_vec2 to, pogo_color color) {
    pogo_draw_line(moment->batch, pogo__point_in(moment->info, from),
                   pogo__point_in(moment->info, to), stroke_of(moment, color));
}

static void draw_dot(const pogo__moment *moment, pogo_vec2 point, pogo_color color) {
    pogo_draw_circle(moment->batch, pogo__point_in(moment->info, point),
                     DOT_RADIUS * moment->info->tile_size.y, color);
}

static void draw_box(const pogo__moment *moment, pogo_box box, pogo_color color) {
    pogo_draw_rect_outline(moment->batch, pogo__rect_in(moment->info, pogo_box_to_rect(box)),
                           stroke_of(moment, color));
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

static void draw_collider(const pogo__moment *moment, const pogo_collider *collider) {
    for (int32_t i = 0; collider->source != POGO_SOURCE_WALL && i < collider->corner_count; i++) {
        draw_line(moment, collider->corners[i], collider->corners[(i + 1) % collider->corner_count],
                  color_of(collider->flags));
    }
}

static void draw_colliders(const pogo__moment *moment) {
    const pogo_world world = {.grid = moment->info->grid};
    const int32_t rows = (int32_t)ceilf(moment->view.height) + 1;
    for (int32_t i = 0; i < rows; i++) {
        const pogo_rect row = {moment->view.x, floorf(moment->view.y) + (float)i,
                               moment->view.width, 1};
        pogo_collider found[MOST_IN_A_ROW];
        const size_t count =
            pogo_world_find(&world, pogo_box_from_rect(row), KIT_ALL_SHAPES, found, MOST_IN_A_ROW);
        for (size_t j = 0; j < count && j < MOST_IN_A_ROW; j++) {
            draw_collider(moment, &found[j]);
        }
    }
}

static void draw_thing_box(const pogo__moment *moment, const pogo_thing *thing, void *user) {
    (void)user;
    const pogo_solid now = pogo__thing_at(pogo__rules_of(thing), moment->current->clock);
    const bool is_deadly = thing->role == POGO_ROLE_ENEMY || thing->role == POGO_ROLE_HAZARD;
    draw_box(moment, now.box, color_of(is_deadly ? POGO_SHAPE_HAZARD : now.flags));
}

static void draw_actor_boxes(const pogo__moment *moment) {
    const pogo_platformer *room = moment->stage->room;
    for (const pogo_actor *actor = pogo_actor_next(room, moment->current, NULL); actor;
         actor = pogo_actor_next(room, moment->current, actor)) {
        const uint32_t shape = moment->info->kinds[actor->kind].actor->shape;
        draw_box(moment, actor->body.box, color_of(actor->damage > 0 ? POGO_SHAPE_HAZARD : shape));
    }
    const pogo_platformer_status status = pogo_platformer_status_of(room, moment->current);
    if (status.swing > 0) {
        draw_box(moment, status.sword, CONTACT_COLOR);
    }
}

static void draw_contacts(const pogo__moment *moment) {
    const pogo_body *body = &moment->current->hero.body;
    pogo_solid solids[MAX_SOLIDS_IN_REACH];
    const pogo_world world =
        pogo_platformer_world(moment->kit->platformer, moment->current, solids, COUNT_OF(solids));
    draw_box(moment, body->box, POGO_WHITE);
    for (uint32_t side = POGO_SIDE_LEFT; side <= POGO_SIDE_BOTTOM; side <<= 1) {
        pogo_hit hit;
        if (pogo_body_contact(body, &world, (pogo_side)side, &hit)) {
            const pogo_vec2 tip =
                pogo_vec2_add(hit.point, pogo_vec2_scale(hit.normal, NORMAL_LENGTH));
            draw_line(moment, hit.point, tip, CONTACT_COLOR);
            draw_dot(moment, hit.point, CONTACT_COLOR);
        }
    }
}

// A held jump at full speed, from where the hero last stood.
static void draw_arc(const pogo__moment *moment) {
    pogo_vec2 arc[ARC_POINTS];
    const size_t count =
        pogo_controller_arc(pogo__controller_of(moment->stage->room, moment->current),
                            &(pogo_arc_options){.depth = ARC_DEPTH}, arc, ARC_POINTS);
    const float facing = moment->current->hero.facing;
    pogo_vec2 from = moment->last.ground;
    for (size_t i = 0; i < count && i < ARC_POINTS; i++) {
        const pogo_vec2 to =
            pogo_vec2_add(moment->last.ground, (pogo_vec2){arc[i].x * facing, arc[i].y});
        draw_line(moment, from, to, POGO_WHITE);
        if (i % ARC_DOT_TICKS == 0) {
            draw_dot(moment, to, POGO_WHITE);
        }
        from = to;
    }
}

void pogo_kit_debug_draw(const pogo_kit *kit, const pogo_frame *frame) {
    if (!frame->current) {
        return;
    }
    const pogo__moment moment = pogo__kit_moment(kit, frame);
    if (!moment.stage) {
        return;
    }
    const pogo_camera camera = pogo_batch_camera(frame->batch);
    const pogo_follow_options follow = pogo__kit_follow_options(kit, frame, &camera);
    pogo_draw_fill(frame->batch, pogo_color_fade(KIT_INK, SHADE));
    draw_colliders(&moment);
    pogo__visit_things(&moment, draw_thing_box, NULL);
    draw_actor_boxes(&moment);
    draw_arc(&moment);
    draw_contacts(&moment);
    pogo_draw_dead_zone(frame->batch, &camera, &follow);
}
