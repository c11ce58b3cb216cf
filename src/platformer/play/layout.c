// Lays out a game's state. After the pogo_platformer_state come, each only if it is needed:
//
//   the room's words    a bit for each thing that is gone, then each custom thing's value
//   the world's words   the same for the things that last, and a bit for each room visited
//   the extras          health, weapons and the room in play
//   the game's block
//   the actors
//   the outfit and the scratch of the broad phase, whose bytes are not hashed
//
// A level with nothing but things has only the first, as it has in every release.
#include <math.h>

#include "platformer/builder.h"
#include "platformer/play/actors.h"
#include "platformer/stock/stock.h"

enum {
    ALIGNMENT = 8,
    SPARE_ACTORS = 32, // for whatever a game's own code spawns
    MOST_HERO_SHOTS = 64,
    MAX_DATA_SIZE = 1 << 24,
};

static size_t aligned(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static uint32_t words_for(uint32_t bits) {
    return (bits + STATE_WORD_BITS - 1) / STATE_WORD_BITS;
}

static bool stays_gone(const pogo_platformer *room, const pogo_thing *thing) {
    return room->game->room_count > 1 && pogo__stays_gone(room, thing);
}

static bool keeps_value(const pogo_platformer *room, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    return room->game->room_count > 1 && kind && kind->keeps_value;
}

// A bit serves for it, so that a world's state grows as little as it can.
static bool keeps_on_or_off(const pogo_platformer *room, const pogo_thing *thing) {
    return keeps_value(room, thing) && (size_t)thing->kind >= room->own_kind_count &&
           pogo__stock_is_on_or_off(room->kinds, thing);
}

// Returns how many words the room takes.
static uint32_t place_room_words(const pogo_platformer *room) {
    const pogo_thing *things = room->things.items;
    pogo__thing_rules *rules = room->thing_rules.items;
    uint32_t words = words_for((uint32_t)room->things.count);
    for (size_t i = 0; i < room->things.count; i++) {
        rules[i].gone_bit = (uint32_t)i;
        if (things[i].role == POGO_ROLE_CUSTOM && !keeps_value(room, &things[i])) {
            rules[i].value_word = (int32_t)words++;
        }
    }
    return words;
}

static void place_lasting_values(const pogo_platformer *room, uint32_t *words) {
    pogo__thing_rules *rules = room->thing_rules.items;
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        if (keeps_value(room, &room->info.things[i]) &&
            !keeps_on_or_off(room, &room->info.things[i])) {
            rules[i].value_word = (int32_t)(*words)++;
        }
    }
}

static void place_lasting_bits(const pogo_platformer *room, uint32_t *bits) {
    pogo__thing_rules *rules = room->thing_rules.items;
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        if (stays_gone(room, &room->info.things[i])) {
            rules[i].gone_bit = (*bits)++;
        }
        if (keeps_on_or_off(room, &room->info.things[i])) {
            rules[i].value_bit = (*bits)++;
        }
    }
}

// A copy is the same door or block as its original, seen from the next room.
static void share_with_originals(const pogo_platformer *room) {
    pogo__thing_rules *rules = room->thing_rules.items;
    for (size_t i = (size_t)room->info.thing_count; i < room->things.count; i++) {
        const pogo_thing *original = rules[i].original;
        if (stays_gone(room, original)) {
            rules[i].gone_bit = pogo__rules_of(original)->gone_bit;
        }
        if (keeps_value(room, original)) {
            rules[i].value_word = pogo__rules_of(original)->value_word;
            rules[i].value_bit = pogo__rules_of(original)->value_bit;
        }
    }
}

// Returns how many words there are in all.
static uint32_t place_words(pogo__game *game) {
    const pogo_platformer *end = game->rooms + game->room_count;
    uint32_t words = 0;
    for (const pogo_platformer *room = game->rooms; room < end; room++) {
        const uint32_t own = place_room_words(room);
        words = own > words ? own : words;
    }
    game->layout.room_words = words;
    if (game->room_count == 1) {
        return words;
    }
    for (const pogo_platformer *room = game->rooms; room < end; room++) {
        place_lasting_values(room, &words);
    }
    game->layout.visited_bit = words * STATE_WORD_BITS;
    uint32_t bits = game->layout.visited_bit + (uint32_t)game->room_count;
    for (const pogo_platformer *room = game->rooms; room < end; room++) {
        place_lasting_bits(room, &bits);
    }
    for (const pogo_platformer *room = game->rooms; room < end; room++) {
        share_with_originals(room);
    }
    return words_for(bits);
}

// What a game may come to need, from all that is in its rooms.
typedef struct needs {
    bool has_extras;
    int64_t placed_actors; // in the room with the most
    int64_t actors;        // those, and all that they spawn
    int64_t hero_shots;
    size_t actor_data;
} needs;

static void allow_for_hero(pogo__game *game, const pogo_controller *controller, needs *found) {
    const pogo_controller_settings *hero = &controller->settings;
    game->largest_hero = (pogo_vec2){fmaxf(game->largest_hero.x, hero->width),
                                     fmaxf(game->largest_hero.y, hero->height)};
    game->tick_reach = fixed_max(game->tick_reach, pogo__tick_reach(controller));
    game->used_actions |= (hero->dash ? POGO_ACTION_BIT(POGO_ACTION_DASH) : 0) |
                          (hero->sword || hero->shot ? POGO_ACTION_BIT(POGO_ACTION_FIRE) : 0);
    found->has_extras |= hero->health > 0 || hero->sword || hero->shot;
    if (hero->shot) {
        const float flight = hero->shot_range / hero->shot_speed + POGO_TICK_SECONDS;
        const float shots = ceilf(flight / fmaxf(hero->shot_cooldown, POGO_TICK_SECONDS)) + 1;
        found->hero_shots = (int64_t)fmaxf((float)found->hero_shots, fminf(shots, MOST_HERO_SHOTS));
    }
}

static bool allow_for_pick_up(pogo__builder *builder, const pogo_thing *thing,
                              pogo_controller *grown, needs *found) {
    pogo_controller_settings settings = grown->settings;
    if (!pogo__apply_hero_properties(thing->properties, &settings, builder->error) ||
        !pogo__controller_init(grown, &settings, builder->error)) {
        return pogo__blame_thing(builder, thing);
    }
    allow_for_hero(builder->platformer->game, grown, found);
    return true;
}

static bool allow_for_room(pogo__builder *builder, pogo_controller *grown, needs *found) {
    const pogo_platformer *room = builder->platformer;
    int64_t placed = 0;
    int64_t spawned = 0;
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo_thing *thing = &room->info.things[i];
        const pogo_thing_kind *kind = pogo__kind_of(room, thing);
        if (!kind) {
            continue;
        }
        found->has_extras |= (size_t)thing->kind >= room->own_kind_count;
        placed += kind->actor != NULL;
        spawned += kind->actor ? kind->actor->spawns : 0;
        if (pogo__kind_is_called(kind, "pick-up") && pogo__reads_stock_kinds(builder) &&
            !allow_for_pick_up(builder, thing, grown, found)) {
            return false;
        }
    }
    found->placed_actors = placed > found->placed_actors ? placed : found->placed_actors;
    found->actors = placed + spawned > found->actors ? placed + spawned : found->actors;
    return true;
}

static bool has_hooks(const pogo_platformer_hooks *hooks) {
    return hooks->data_size > 0 || hooks->init || hooks->before_hero || hooks->after_hero ||
           hooks->hurt;
}

// Returns whether the game's own code may spawn.
static bool allow_for_kinds(const pogo__site *site, needs *found) {
    const pogo_platformer_options *options = site->options;
    bool may_spawn = has_hooks(&options->hooks);
    for (size_t i = 0; i < site->game->kind_count; i++) {
        const pogo_thing_kind *kind = &site->game->kinds[i];
        if (kind->actor && kind->actor->data_size > found->actor_data) {
            found->actor_data = kind->actor->data_size;
        }
        if (i < options->kind_count) {
            may_spawn |= kind->actor != NULL;
            found->has_extras |= kind->affect || kind->hurt || kind->has_destination ||
                                 options->conventions != POGO_CONVENTIONS_1;
        }
    }
    found->has_extras |= may_spawn || options->max_actors != 0 || site->game->room_count > 1;
    return may_spawn;
}

static bool size_pool(const pogo__site *site, const needs *found, bool may_spawn) {
    const int32_t given = site->options->max_actors;
    const int64_t count =
        given != 0 ? given : found->actors + found->hero_shots + (may_spawn ? SPARE_ACTORS : 0);
    if (count < 0 || count > POGO_MAX_ACTORS) {
        return pogo_error_set(site->error, POGO_ERROR_LIMIT,
                              "a room has at most %d actors, counting those that may be spawned",
                              POGO_MAX_ACTORS);
    }
    if (count < found->placed_actors) {
        return pogo_error_set(site->error, POGO_ERROR_LIMIT,
                              "max_actors is %d, but a room begins with %d", given,
                              (int32_t)found->placed_actors);
    }
    site->game->max_actors = (int32_t)count;
    return true;
}

// Puts a part of `size` bytes at the end, and returns where.
static size_t append(pogo__layout *layout, size_t size) {
    if (size == 0) {
        return 0;
    }
    const size_t offset = aligned(layout->size);
    layout->size = offset + size;
    return offset;
}

static void place_extras(pogo__game *game, const needs *found) {
    pogo__layout *layout = &game->layout;
    layout->actor_size = sizeof(pogo_actor) + aligned(found->actor_data);
    layout->extras = append(layout, sizeof(pogo__extras));
    layout->data = append(layout, game->hooks.data_size);
    layout->actors = append(layout, (size_t)game->max_actors * layout->actor_size);
    layout->outfit = append(layout, sizeof(pogo__outfit));
    layout->scratch = append(layout, game->max_actors ? pogo__index_size(game->max_actors) : 0);
    layout->size = aligned(layout->size);
}

bool pogo__layout_build(const pogo__site *site) {
    pogo__game *game = site->game;
    if (game->hooks.data_size > MAX_DATA_SIZE) {
        return pogo_error_set(site->error, POGO_ERROR_LIMIT,
                              "a game's own block of state has at most %d bytes", MAX_DATA_SIZE);
    }
    needs found = {0};
    pogo_controller grown = *game->controller;
    allow_for_hero(game, &grown, &found);
    for (int32_t i = 0; i < game->room_count; i++) {
        if (!allow_for_room(&site->builders[i], &grown, &found)) {
            pogo__name_level_in(site->error, site->builders[i].level);
            return false;
        }
    }
    const bool may_spawn = allow_for_kinds(site, &found);
    if (!size_pool(site, &found, may_spawn)) {
        return false;
    }
    game->layout.size = sizeof(pogo_platformer_state) + place_words(game) * sizeof(uint32_t);
    if (found.has_extras) {
        place_extras(game, &found);
    }
    return true;
}
