// Makes a platformer from a level, or from each room of a world, step by step.
#include <pogo/hash.h>

#include <string.h>

#include "meaning/words.h"
#include "platformer/builder.h"
#include "platformer/progress/progress.h"

enum {
    // Raise it when the same inputs on the same level would play differently.
    RULES_VERSION = 2,
    MENDED_VERSIONS = 1, // 2 mended ladders by one-way platforms and moving solids
    KINDS_VERSION_SHIFT = 16,
    MAX_ROOMS = 10000,
    OBSTACLE_MARGIN = 5 * POGO_FIXED_ONE, // holds an actor of two tiles and all that it can reach
};

void pogo__builder_hash(pogo__builder *builder, const void *data, size_t size) {
    uint64_t *hash = &builder->platformer->info.level_hash;
    *hash = pogo_hash_bytes(*hash, data, size);
}

// Rewording what a sign or a person says must break no replay.
static bool is_only_shown(const pogo_property *property) {
    static const char TEXT[] = " text ";
    const pogo__words name = pogo__words_of(property->name);
    return pogo__words_are(&name, "speaker, sprite") || strncmp(name.text, TEXT, strlen(TEXT)) == 0;
}

// A custom kind may read any property, so all others count as the level's content.
static void hash_properties(pogo__builder *builder, pogo_properties properties, bool is_sign) {
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        if (is_sign && is_only_shown(property)) {
            continue;
        }
        pogo__builder_hash(builder, property->name, strlen(property->name));
        pogo__builder_hash(builder, property->text, strlen(property->text));
        pogo__builder_hash(builder, &property->number, sizeof property->number);
        pogo__builder_hash(builder, &property->point, sizeof property->point);
        hash_properties(builder, property->members, false);
    }
}

static void hash_thing(pogo__builder *builder, const pogo_thing *thing) {
    const pogo__thing_rules *rules = pogo__rules_of(thing);
    const uint32_t facts[] = {thing->role,        (uint32_t)thing->kind, thing->locks,
                              rules->shape_flags, rules->phase,          rules->is_stompable};
    pogo__builder_hash(builder, facts, sizeof facts);
    pogo__builder_hash(builder, &rules->box, sizeof rules->box);
    pogo__builder_hash(builder, &rules->bounce_height, sizeof rules->bounce_height);
    if (thing->role == POGO_ROLE_CUSTOM) {
        const char *kind = builder->platformer->kinds[thing->kind].name;
        hash_properties(builder, thing->properties, kind == pogo_stock_kind("sign")->name);
    }
}

bool pogo__add_index(pogo__array *indices, int32_t index, pogo_error *error) {
    int32_t *added = pogo__array_add(indices, 1, sizeof *added, error);
    if (added) {
        *added = index;
    }
    return added != NULL;
}

void pogo__name_level_in(pogo_error *error, const pogo_level *level) {
    const pogo_level_info *info = pogo_level_describe(level);
    if (info->level_count > 1) {
        pogo_error_set(error, error->code, "%s: level %s: %s", info->path, info->name,
                       error->message);
    } else {
        pogo_error_set(error, error->code, "%s: %s", info->path, error->message);
    }
}

bool pogo__for_each_room(const pogo__site *site, bool (*build)(pogo__builder *builder)) {
    for (int32_t i = 0; i < site->game->room_count; i++) {
        if (!build(&site->builders[i])) {
            pogo__name_level_in(site->error, site->builders[i].level);
            return false;
        }
    }
    return true;
}

static bool enrol_things(pogo__builder *builder) {
    pogo_platformer *room = builder->platformer;
    const pogo_thing *things = room->things.items;
    for (int32_t i = 0; i < (int32_t)room->things.count; i++) {
        const pogo_thing_kind *kind = pogo__kind_of(room, &things[i]);
        room->info.coin_count += things[i].role == POGO_ROLE_COIN;
        room->info.exit_count += things[i].role == POGO_ROLE_EXIT;
        room->has_areas |= kind && kind->affect;
        room->has_obstacles |= pogo__is_obstacle(room, &things[i]);
        hash_thing(builder, &things[i]);
        if (kind && kind->step && !pogo__add_index(&room->steppers, i, builder->error)) {
            return false;
        }
    }
    return true;
}

static bool index_things(pogo__builder *builder) {
    pogo_platformer *room = builder->platformer;
    room->has_obstacles &= room->game->max_actors > 0;
    return pogo__nearby_build(&room->nearby, room, room->game->tick_reach, NULL, builder->error) &&
           (!room->has_obstacles || pogo__nearby_build(&room->obstacles, room, OBSTACLE_MARGIN,
                                                       pogo__is_obstacle, builder->error));
}

static uint64_t context_hash_of(const pogo__game *game) {
    uint64_t hash = game->rooms[0].info.level_hash;
    for (int32_t i = 1; i < game->room_count; i++) {
        hash = pogo_hash_add(hash, game->rooms[i].info.level_hash);
    }
    if (game->layout.extras) {
        hash = pogo_hash_add(pogo_hash_add(hash, (uint64_t)game->start_room), game->layout.outfit);
    }
    return pogo_hash_add(hash, pogo_controller_settings_hash(&game->controller->settings));
}

// A game's hooks may read any action.
static uint32_t unused_actions_of(const pogo__game *game) {
    const uint32_t optional = POGO_ACTION_BIT(POGO_ACTION_DASH) | POGO_ACTION_BIT(POGO_ACTION_FIRE);
    return game->hooks.before_hero || game->hooks.after_hero ? 0 : optional & ~game->used_actions;
}

static bool publish(const pogo__site *site) {
    const pogo_platformer_options *options = site->options;
    pogo__game *game = site->game;
    const char *name = options->name ? options->name : "pogo-platformer";
    const pogo_sim sim = {
        .name = pogo__arena_copy(&game->arena, name, strlen(name), site->error),
        .rules_version = options->kinds_version << KINDS_VERSION_SHIFT | RULES_VERSION,
        .mended_versions = MENDED_VERSIONS,
        .unused_actions = unused_actions_of(game),
        .state_size = game->layout.size,
        .context = &game->rooms[game->start_room],
        .context_hash = context_hash_of(game),
        .init = pogo__platformer_init,
        .step = game->layout.extras ? pogo__step_everything : pogo__step_things_only,
        .outcome = pogo__platformer_outcome,
        .score = pogo__platformer_score,
        .hash = game->layout.extras ? pogo__platformer_hash : NULL,
        .write_progress = pogo__progress_write,
        .read_progress = pogo__progress_read,
    };
    int32_t coins = 0;
    int32_t exits = 0;
    for (int32_t i = 0; i < game->room_count; i++) {
        coins += game->rooms[i].info.coin_count;
        exits += game->rooms[i].info.exit_count;
    }
    for (pogo_platformer *room = game->rooms; room < game->rooms + game->room_count; room++) {
        room->sim = sim;
        room->info.grid = room->grid;
        room->info.findings = room->findings.items;
        room->info.finding_count = (int32_t)room->findings.count;
        room->info.max_actors = game->max_actors;
        room->info.total_coins = coins;
        room->info.total_exits = exits;
    }
    return sim.name != NULL;
}

static void begin_room(pogo__site *site, int32_t index, const pogo_level *level) {
    const pogo_level_info *info = pogo_level_describe(level);
    const pogo__game *game = site->game;
    pogo_platformer *room = &game->rooms[index];
    room->game = site->game;
    room->controller = game->controller;
    room->kinds = game->kinds;
    room->kind_count = game->kind_count;
    room->own_kind_count = site->options->kind_count;
    room->info = (pogo_platformer_info){
        .level = level,
        .controller = game->controller,
        .tile_size = {(float)info->cell_width, (float)info->cell_height},
        .kinds = game->kinds,
        .kind_count = (int32_t)game->kind_count,
        .user = site->options->user,
        .room = index,
        .room_count = game->room_count,
    };
    site->builders[index] = (pogo__builder){
        .site = site,
        .platformer = room,
        .level = level,
        .options = site->options,
        .is_room = game->room_count > 1,
        .error = site->error,
    };
}

static bool begin_rooms(pogo__site *site, const pogo_level *level) {
    const pogo_level_info *info = pogo_level_describe(level);
    const int32_t count = site->options->is_world ? info->level_count : 1;
    if (count > MAX_ROOMS) {
        return pogo_error_set(site->error, POGO_ERROR_LIMIT, "%s: a world has at most %d rooms",
                              info->path, MAX_ROOMS);
    }
    pogo__game *game = site->game;
    game->rooms = pogo__allocate((size_t)count, sizeof *game->rooms, site->error);
    site->builders = pogo__allocate((size_t)count, sizeof *site->builders, site->error);
    if (!game->rooms || !site->builders) {
        return false;
    }
    game->room_count = count;
    game->start_room = count > 1 ? info->index : 0;
    for (int32_t i = 0; i < count; i++) {
        begin_room(site, i, count > 1 ? pogo_level_sibling(level, i) : level);
    }
    return true;
}

static bool build(pogo__site *site, const pogo_level *level) {
    pogo__game *game = site->game;
    game->hooks = site->options->hooks;
    game->controller = pogo__controller_for(site->options, site->error);
    return game->controller && pogo__kinds_build(site) && begin_rooms(site, level) &&
           pogo__reading_check_options(game->rooms, site->options, site->error) &&
           pogo__for_each_room(site, pogo__read_parts) && pogo__read_start(site) &&
           pogo__neighbors_build(site) && pogo__for_each_room(site, pogo__things_settle) &&
           pogo__passages_build(site) && pogo__switches_build(site) && pogo__locks_build(site) &&
           pogo__for_each_room(site, pogo__read_motion) &&
           pogo__for_each_room(site, pogo__things_equip) &&
           pogo__for_each_room(site, pogo__read_doubts) &&
           pogo__for_each_room(site, pogo__edges_build) &&
           pogo__for_each_room(site, enrol_things) && pogo__layout_build(site) &&
           pogo__for_each_room(site, index_things) && publish(site);
}

static void free_room(pogo_platformer *room) {
    pogo__thing_rules *thing_rules = room->thing_rules.items;
    for (size_t i = 0; i < room->thing_rules.count; i++) {
        pogo_path_free(thing_rules[i].path);
    }
    pogo__array_free(&room->things);
    pogo__array_free(&room->thing_rules);
    pogo__array_free(&room->steppers);
    pogo__array_free(&room->findings);
    pogo__array_free(&room->neighbors);
    pogo__nearby_free(&room->nearby);
    pogo__nearby_free(&room->obstacles);
    pogo__arena_free(&room->texts);
    if (room->hero_grid != room->grid) {
        pogo_grid_free(room->hero_grid);
    }
    pogo_grid_free(room->grid);
}

static void free_game(pogo__game *game) {
    for (int32_t i = 0; i < game->room_count; i++) {
        free_room(&game->rooms[i]);
    }
    free(game->rooms);
    pogo_controller_free(game->controller);
    pogo__arena_free(&game->arena);
    free(game);
}

pogo_platformer *pogo_platformer_create(const pogo_level *level,
                                        const pogo_platformer_options *options, pogo_error *error) {
    static const pogo_platformer_options defaults;
    pogo_error unread = {0};
    pogo__site site = {.options = options ? options : &defaults, .error = error ? error : &unread};
    site.game = pogo__allocate(1, sizeof *site.game, site.error);
    if (!site.game) {
        return NULL;
    }
    const bool is_built = build(&site, level);
    pogo__reading_end(&site, is_built);
    free(site.builders);
    if (!is_built) {
        free_game(site.game);
        return NULL;
    }
    return &site.game->rooms[site.game->start_room];
}

void pogo_platformer_free(pogo_platformer *platformer) {
    if (platformer) {
        free_game(platformer->game);
    }
}

const pogo_platformer_info *pogo_platformer_describe(const pogo_platformer *platformer) {
    return &platformer->info;
}

const pogo_sim *pogo_platformer_sim(const pogo_platformer *platformer) {
    return &platformer->sim;
}

const pogo_platformer *pogo_platformer_room(const pogo_platformer *platformer, int32_t room) {
    const pogo__game *game = platformer->game;
    return room >= 0 && room < game->room_count ? &game->rooms[room] : NULL;
}
