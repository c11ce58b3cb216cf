// Chooses where the hero starts, from all that might mark it, and where he may start again.
#include <math.h>

#include "platformer/builder.h"

#define PROBE_SIZE 0.0625f
#define PROBE_STEP (PROBE_SIZE / 2) // so that it cannot skip a thin wall, or slip between corners
#define PROBE_NUDGE 0.25f           // a start this near to open space is in it

void pogo__start_offer(pogo__builder *builder, const pogo__part *part) {
    if (builder->guesses && !pogo__is_sure_start(part)) {
        return;
    }
    pogo__part *best = part->meaning.is_forced ? &builder->given_start : &builder->own_start;
    const pogo__claim claim = pogo__start_claim(part);
    if (claim > pogo__start_claim(best)) {
        *best = *part;
        builder->rival_start = (pogo__part){0};
    } else if (claim == pogo__start_claim(best) && part->object) {
        builder->rival_start = *part;
    }
}

const pogo__part *pogo__start_named(const pogo__builder *builder) {
    const bool is_given = pogo__namer_overrides(&builder->namer, POGO_ROLE_START);
    const pogo__part *start = is_given ? &builder->given_start : &builder->own_start;
    return start->meaning.source ? start : NULL;
}

static void doubt_rival(pogo__builder *builder, const pogo__part *start) {
    const pogo__part *rival = &builder->rival_start;
    if (builder->guesses && rival->object && !start->meaning.is_forced &&
        !pogo_rect_overlaps(pogo_rect_grow(start->area, 1), pogo_rect_grow(rival->area, 1))) {
        const char *first = pogo__cell_name(builder, start->area);
        pogo__doubt(&builder->notes, TOPIC_ENDS, pogo__as(first, POGO_ROLE_START),
                    pogo__as(pogo__cell_name(builder, rival->area), POGO_ROLE_START),
                    "it has several starts, and the one at %s is taken", first);
    }
}

static pogo__claim claim_of(const pogo__builder *builder) {
    const pogo__part *start = pogo__start_named(builder);
    return start ? pogo__start_claim(start) : CLAIM_NONE;
}

void pogo__start_choose_room(const pogo__site *site) {
    int32_t *best = &site->game->start_room;
    if (claim_of(&site->builders[*best]) >= CLAIM_PLAIN) {
        return;
    }
    for (int32_t i = 0; i < site->game->room_count; i++) {
        if (claim_of(&site->builders[i]) > claim_of(&site->builders[*best])) {
            *best = i;
        }
    }
}

// The level's own start is a picture of the hero, even when he starts elsewhere.
static void note_marker(pogo__builder *builder) {
    const bool is_given = builder->given_start.tile || !builder->own_start.layer;
    const pogo__part *marker = is_given ? &builder->given_start : &builder->own_start;
    pogo_platformer_info *info = &builder->platformer->info;
    info->start_object = marker->object;
    info->start_layer = marker->layer;
    info->start_cell = marker->cell;
}

// A speck in the space that the start is in. It is half way up the hero's lowest tile, since his
// feet may be sunk in the ground and his head be past the ceiling.
static pogo_rect probe_at(const pogo_world *world, pogo_rect hero) {
    const pogo_vec2 spot = {hero.x + hero.width / 2,
                            hero.y + hero.height - fminf(hero.height, 1) / 2};
    const pogo_body placed = pogo_body_make(spot, pogo_vec2_make(PROBE_SIZE, PROBE_SIZE));
    pogo_body freed = placed;
    pogo_body_move(&freed, world, POGO_MOVE_FLY);
    const bool is_buried = pogo_vec2_distance(spot, pogo_body_feet(&freed)) > PROBE_NUDGE;
    return pogo_box_to_rect(is_buried ? placed.box : freed.box);
}

// Physics frees a body to the nearest clear place, which may be beyond a ceiling or a wall. The way
// there may leave the solid that the start is buried in, but must enter none.
static bool crosses_a_solid(const pogo_world *world, pogo_box placed, pogo_box freed) {
    const pogo_rect from = probe_at(world, pogo_box_to_rect(placed));
    const pogo_rect to = pogo_box_to_rect(freed);
    const pogo_vec2 way = {pogo_clamp(from.x, to.x, to.x + to.width - from.width) - from.x,
                           pogo_clamp(from.y, to.y, to.y + to.height - from.height) - from.y};
    const int32_t steps = (int32_t)ceilf(pogo_vec2_length(way) / PROBE_STEP);
    bool was_clear = false;
    for (int32_t i = 0; i < steps; i++) {
        const pogo_rect probe = pogo_rect_move(from, pogo_vec2_scale(way, (float)i / (float)steps));
        const bool is_clear = !pogo_world_touch(world, pogo_box_from_rect(probe), POGO_SHAPE_SOLID);
        if (was_clear && !is_clear) {
            return true;
        }
        was_clear = is_clear;
    }
    return false;
}

bool pogo__start_fits(const pogo_platformer *platformer, pogo_vec2 feet, pogo_vec2 *settled) {
    const pogo_world world = {.grid = platformer->grid};
    pogo_body body = pogo_hero_make(platformer->controller, feet).body;
    const pogo_box placed = body.box;
    pogo_body_move(&body, &world, POGO_MOVE_FLY);
    *settled = pogo_body_feet(&body);
    return !(body.contacts & POGO_CONTACT_CRUSHED) && body.box.top < platformer->bottom &&
           !crosses_a_solid(&world, placed, body.box);
}

// Returning to one where he does not fit would crush him for ever, or put him beyond a wall.
static void mark_cramped_checkpoints(const pogo_platformer *platformer) {
    const pogo_thing *things = platformer->things.items;
    pogo__thing_rules *thing_rules = platformer->thing_rules.items;
    for (size_t i = 0; i < platformer->things.count; i++) {
        pogo_vec2 settled;
        thing_rules[i].is_cramped =
            things[i].role == POGO_ROLE_CHECKPOINT &&
            !pogo__start_fits(platformer, pogo__feet_in(things[i].area), &settled);
    }
}

bool pogo__start_settle(pogo__builder *builder) {
    pogo_platformer *platformer = builder->platformer;
    mark_cramped_checkpoints(platformer);
    const pogo__part *start = pogo__start_named(builder);
    if (!start) {
        return true;
    }
    const pogo_vec2 feet = pogo__feet_in(start->area);
    const bool is_first_room = platformer->info.room == builder->site->game->start_room;
    if (!pogo__start_fits(platformer, feet, &platformer->info.start) && is_first_room) {
        const pogo_box placed = pogo_hero_make(platformer->controller, feet).body.box;
        const char *advice = builder->options->advice.cramped_start;
        return pogo_error_set(builder->error, POGO_ERROR_ARGUMENT,
                              "the hero does not fit at the start, tile %d,%d: he would be "
                              "inside a wall. Move it%s%s",
                              placed.left >> POGO_FIXED_BITS,
                              (placed.bottom - 1) >> POGO_FIXED_BITS, advice ? ", or " : "",
                              advice ? advice : "");
    }
    pogo__builder_hash(builder, &feet, sizeof feet);
    note_marker(builder);
    doubt_rival(builder, start);
    return pogo__add_finding(builder, &start->meaning);
}
