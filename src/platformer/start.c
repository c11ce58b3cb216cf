// Chooses where the hero starts, from all that might mark it, and where he may start again.
#include <math.h>
#include <string.h>

#include "platformer/builder.h"

#define PROBE_SIZE 0.0625f
#define PROBE_STEP (PROBE_SIZE / 2) // so that it cannot skip a thin wall, or slip between corners
#define PROBE_NUDGE 0.25f           // a start this near to open space is in it

// How surely a part marks the start.
typedef enum claim {
    CLAIM_NONE,
    CLAIM_OF_LAYER,  // anything on "Spawns"
    CLAIM_MENTIONED, // "goblin spawn"
    CLAIM_PLAIN,     // "Spawn Point 1"
    CLAIM_OF_HERO,   // "player spawn"
} claim;

static bool names_hero(const char *name) {
    const pogo__words words = pogo__words_of(name);
    return pogo__words_contain(&words, " player ") || pogo__words_contain(&words, " hero ") ||
           pogo__words_contain(&words, " playerstart ");
}

static bool is_plain(const char *name) {
    static const char *const plain[] = {" start ", " spawn ",    " spawnpoint ",
                                        " point ", " position ", " level "};
    pogo__words words = pogo__words_of(name);
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        pogo__words_remove(&words, plain[i]);
    }
    return words.text[strspn(words.text, " 0123456789")] == '\0';
}

static claim claim_of(const pogo__part *part) {
    if (!part->meaning.source) {
        return CLAIM_NONE;
    }
    if (part->meaning.is_of_layer) {
        return CLAIM_OF_LAYER;
    }
    if (names_hero(part->meaning.name) || (part->object && names_hero(part->object->name))) {
        return CLAIM_OF_HERO;
    }
    return is_plain(part->meaning.name) ? CLAIM_PLAIN : CLAIM_MENTIONED;
}

void pogo__start_offer(pogo__builder *builder, const pogo__part *part) {
    pogo__part *best = part->meaning.is_forced ? &builder->given_start : &builder->own_start;
    if (claim_of(part) > claim_of(best)) {
        *best = *part;
    }
}

static const pogo__part *chosen_start(const pogo__builder *builder) {
    const bool is_given = pogo__namer_overrides(&builder->namer, POGO_ROLE_START);
    return is_given ? &builder->given_start : &builder->own_start;
}

bool pogo__start_is_known(const pogo__builder *builder) {
    return claim_of(chosen_start(builder)) != CLAIM_NONE;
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

// Gives the place that physics will move a hero to from `feet`. Returns whether he fits there.
static bool settle(const pogo_platformer *platformer, pogo_vec2 feet, pogo_vec2 *settled) {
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
        thing_rules[i].is_cramped = things[i].role == POGO_ROLE_CHECKPOINT &&
                                    !settle(platformer, pogo__feet_in(things[i].area), &settled);
    }
}

bool pogo__start_settle(pogo__builder *builder) {
    pogo_platformer *platformer = builder->platformer;
    const pogo__part *start = chosen_start(builder);
    const pogo_vec2 feet = pogo__feet_in(start->area);
    if (!settle(platformer, feet, &platformer->info.start)) {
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
    mark_cramped_checkpoints(platformer);
    note_marker(builder);
    return pogo__add_finding(builder, &start->meaning);
}
