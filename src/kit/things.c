// Finds the things and actors in view, and has each drawn: by the game, or as a figure.
#include <math.h>

#include "kit/talk.h"

enum {
    OVERHANG = 2, // tiles by which a picture may be larger than its thing
};

#define RIPPLE_SECONDS 0.05f  // a tile; a row of coins does not turn as one
#define STAGGER_SECONDS 0.13f // a slot; nor does a pack of enemies run as one

void pogo__visit_things(const pogo__moment *moment, pogo__thing_visitor *visit, void *user) {
    const pogo_platformer_info *info = moment->info;
    const pogo_rect near = pogo_rect_grow(moment->view, OVERHANG);
    const pogo_body middle = pogo_body_make(pogo_rect_center(near), (pogo_vec2){0, 0});
    const pogo__thing_list list = fmaxf(near.width, near.height) <= 2 * KIT_NEAR_TILES
                                      ? pogo__nearby_find(&moment->stage->nearby, &middle)
                                      : pogo__nearby_all(&moment->stage->nearby);
    // The copies of the next room's things come last, and are that room's to draw.
    for (size_t i = 0; i < list.count && list.indices[i] < info->thing_count; i++) {
        const pogo_thing *thing = &info->things[list.indices[i]];
        const pogo_thing_kind *kind = pogo__kind_of(moment->stage->room, thing);
        if (!(kind && kind->actor) && !pogo_thing_is_gone(thing, moment->current) &&
            pogo_rect_overlaps(pogo_thing_area(thing, moment->current), near)) {
            visit(moment, thing, user);
        }
    }
}

const pogo_thing *pogo__area_at(const pogo_platformer *room, pogo_vec2 point, int32_t kind) {
    const pogo_box spot = pogo_box_from_rect((pogo_rect){point.x, point.y, 0, 0});
    const pogo__thing_list near = pogo__nearby_find_box(&room->nearby, spot);
    for (size_t i = 0; room->has_areas && i < near.count; i++) {
        const pogo_thing *thing = &room->info.things[near.indices[i]];
        const pogo_thing_kind *own = pogo__kind_of(room, thing);
        if (own && own->is_area && (kind < 0 || thing->kind == kind) &&
            pogo_rect_contains(thing->area, point)) {
            return thing;
        }
    }
    return NULL;
}

// Ground that the level has art for, or that is not a box, is drawn with the rest of the terrain.
static bool is_left_to_terrain(const pogo__moment *moment, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(moment->stage->room, thing);
    if (!kind || !kind->is_ground) {
        return false;
    }
    const pogo_object *object = thing->object;
    const pogo_world terrain = {.grid = moment->info->grid};
    return (object && (object->point_count > 0 || object->rotation != 0)) ||
           !pogo_world_touch(&terrain, pogo__rules_of(thing)->box, POGO_TERRAIN_BARE);
}

static void choose_thing_art(pogo__figure *figure) {
    const pogo__moment *moment = figure->moment;
    const pogo_thing *thing = figure->thing;
    figure->time = moment->time;
    if (thing->role != POGO_ROLE_CUSTOM) {
        figure->art = &moment->kit->art.clips[figure->look->art];
        figure->time += moment->is_still ? 0 : fabsf(thing->area.x) * RIPPLE_SECONDS;
        return;
    }
    const pogo__kind_art *art = &moment->kit->kind_art[thing->kind];
    figure->shows_value = pogo_thing_value(thing, moment->current) > 0 &&
                          pogo__art_exists(&art->on) && (art->on.is_own || !figure->is_from_map);
    figure->art = figure->shows_value ? &art->on : &art->poses[0];
}

static void draw_thing(const pogo__moment *moment, const pogo_thing *thing, void *plane) {
    const pogo_kit_options *game = &moment->kit->options;
    pogo__figure figure = {moment, pogo__look_of(moment->kit, thing), .thing = thing};
    if (figure.look->plane != *(const pogo__plane *)plane) {
        return;
    }
    const pogo_rect before = pogo_thing_area(thing, moment->previous);
    figure.area = pogo_thing_area(thing, moment->current);
    figure.area.x = pogo_lerp(before.x, figure.area.x, moment->blend);
    figure.area.y = pogo_lerp(before.y, figure.area.y, moment->blend);
    const pogo_thing_view view = {thing, moment->current, pogo__rect_in(moment->info, figure.area),
                                  moment->time};
    if ((game->draw_thing && game->draw_thing(moment->batch, &view, game->user)) ||
        pogo__is_left_to_layer(moment->info, thing)) {
        return;
    }
    figure.is_from_map = pogo__has_map_picture(moment->kit, thing);
    choose_thing_art(&figure);
    pogo__art_clip person;
    if (pogo__is_person(moment->kit, thing)) {
        pogo__dress_person(&figure, &person);
    }
    if (figure.look->adjust) {
        figure.look->adjust(&figure);
    }
    if (figure.is_from_map || figure.art->is_own || !is_left_to_terrain(moment, thing)) {
        pogo__draw_figure(&figure);
    }
}

void pogo__draw_things(const pogo__moment *moment, pogo__plane plane) {
    pogo__visit_things(moment, draw_thing, &plane);
}

static pogo_rect area_between_ticks(const pogo__moment *moment, const pogo_actor *actor) {
    const pogo_actor *before = pogo_actor_get(moment->stage->room, moment->previous, actor->id);
    const pogo_rect area = pogo_box_to_rect(actor->body.box);
    if (!before) {
        return area;
    }
    const pogo_vec2 back =
        pogo_vec2_subtract(pogo_body_feet(&before->body), pogo_body_feet(&actor->body));
    const float blend = pogo__blend_for(&before->body, &actor->body, moment->blend);
    return pogo_rect_move(area, pogo_vec2_scale(back, 1 - blend));
}

static const pogo__art_clip *art_of_actor(const pogo_kit *kit, const pogo_actor *actor) {
    const pogo__kind_art *art = &kit->kind_art[actor->kind];
    if (actor->team == POGO_TEAM_HERO && pogo__art_exists(&art->on)) {
        return &art->on;
    }
    const int32_t pose = actor->stun_ticks > 0 ? POGO_POSE_HURT : actor->pose;
    return &art->poses[pose < ART_POSE_COUNT ? pose : POGO_POSE_IDLE];
}

static void draw_actor(const pogo__moment *moment, const pogo_actor *actor) {
    const pogo_kit *kit = moment->kit;
    const pogo_thing *origin = pogo_actor_origin(moment->stage->room, actor);
    const pogo_rect area = area_between_ticks(moment, actor);
    const pogo_actor_view view = {actor, origin, moment->current, pogo__rect_in(moment->info, area),
                                  moment->time};
    if (kit->options.draw_actor &&
        kit->options.draw_actor(moment->batch, &view, kit->options.user)) {
        return;
    }
    const pogo__figure figure = {
        .moment = moment,
        .look = kit->kind_art[actor->kind].look,
        .thing = origin,
        .actor = actor,
        .area = area,
        .art = art_of_actor(kit, actor),
        .time = moment->is_still ? 0 : moment->time + (float)actor->id.slot * STAGGER_SECONDS,
        .is_from_map = pogo__has_map_picture(kit, origin),
        .flip = actor->facing < 0 ? POGO_FLIP_X : 0U,
        .flashes = actor->grace_ticks > 0,
    };
    pogo__draw_figure(&figure);
}

void pogo__draw_actors(const pogo__moment *moment) {
    const pogo_platformer *room = moment->stage->room;
    const pogo_box near = pogo_box_from_rect(pogo_rect_grow(moment->view, OVERHANG));
    for (const pogo_actor *actor = pogo_actor_next(room, moment->current, NULL); actor;
         actor = pogo_actor_next(room, moment->current, actor)) {
        if (pogo_box_overlaps(actor->body.box, near)) {
            draw_actor(moment, actor);
        }
    }
}
