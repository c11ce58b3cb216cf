// Makes a platformer from a level, step by step.
#include <pogo/hash.h>

#include <string.h>

#include "platformer/builder.h"

enum {
    // Raise it when the same inputs on the same level would play differently.
    RULES_VERSION = 2,
    MENDED_VERSIONS = 1, // 2 mended ladders by one-way platforms and moving solids
    KINDS_VERSION_SHIFT = 16,
};

void pogo__builder_hash(pogo__builder *builder, const void *data, size_t size) {
    uint64_t *hash = &builder->platformer->info.level_hash;
    *hash = pogo_hash_bytes(*hash, data, size);
}

// A custom kind may read any property, so all of them count as the level's content.
static void hash_properties(pogo__builder *builder, pogo_properties properties) {
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        pogo__builder_hash(builder, property->name, strlen(property->name));
        pogo__builder_hash(builder, property->text, strlen(property->text));
        pogo__builder_hash(builder, &property->number, sizeof property->number);
        pogo__builder_hash(builder, &property->point, sizeof property->point);
        hash_properties(builder, property->members);
    }
}

static void hash_thing(pogo__builder *builder, const pogo_thing *thing,
                       const pogo__thing_rules *rules) {
    const uint32_t facts[] = {thing->role,        (uint32_t)thing->kind, thing->locks,
                              rules->shape_flags, rules->phase,          rules->is_stompable};
    pogo__builder_hash(builder, facts, sizeof facts);
    pogo__builder_hash(builder, &rules->box, sizeof rules->box);
    pogo__builder_hash(builder, &rules->bounce_height, sizeof rules->bounce_height);
    if (thing->role == POGO_ROLE_CUSTOM) {
        hash_properties(builder, thing->properties);
    }
}

bool pogo__add_index(pogo__array *indices, int32_t index, pogo_error *error) {
    int32_t *added = pogo__array_add(indices, 1, sizeof *added, error);
    if (added) {
        *added = index;
    }
    return added != NULL;
}

// Counts the things, and lays out the state.
static bool enrol_things(pogo__builder *builder) {
    pogo_platformer *platformer = builder->platformer;
    pogo_thing *things = platformer->things.items;
    pogo__thing_rules *thing_rules = platformer->thing_rules.items;
    const int32_t count = (int32_t)platformer->things.count;
    int32_t words = (count + STATE_WORD_BITS - 1) / STATE_WORD_BITS;
    for (int32_t i = 0; i < count; i++) {
        things[i].rules = &thing_rules[i];
        platformer->info.coin_count += things[i].role == POGO_ROLE_COIN;
        platformer->info.exit_count += things[i].role == POGO_ROLE_EXIT;
        hash_thing(builder, &things[i], &thing_rules[i]);
        if (things[i].role != POGO_ROLE_CUSTOM) {
            continue;
        }
        thing_rules[i].value_word = words++;
        if (platformer->kinds[things[i].kind].step &&
            !pogo__add_index(&platformer->steppers, i, builder->error)) {
            return false;
        }
    }
    platformer->sim.state_size = sizeof(pogo_platformer_state) + (size_t)words * sizeof(uint32_t);
    return true;
}

static bool publish(pogo_platformer *platformer, const pogo_platformer_options *options,
                    pogo_error *error) {
    pogo_platformer_info *info = &platformer->info;
    info->grid = platformer->grid;
    info->controller = platformer->controller;
    info->things = platformer->things.items;
    info->thing_count = (int32_t)platformer->things.count;
    info->findings = platformer->findings.items;
    info->finding_count = (int32_t)platformer->findings.count;

    const char *name = options->name ? options->name : "pogo-platformer";
    const pogo_controller_settings *settings = pogo_controller_describe(info->controller);
    platformer->sim = (pogo_sim){
        .name = pogo__arena_copy(&platformer->texts, name, strlen(name), error),
        .rules_version = options->kinds_version << KINDS_VERSION_SHIFT | RULES_VERSION,
        .mended_versions = MENDED_VERSIONS,
        .state_size = platformer->sim.state_size,
        .context = platformer,
        .context_hash = pogo_hash_add(info->level_hash, pogo_controller_settings_hash(settings)),
        .init = pogo__platformer_init,
        .step = pogo__platformer_step,
        .outcome = pogo__platformer_outcome,
        .score = pogo__platformer_score,
    };
    return platformer->sim.name != NULL;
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

static bool build(pogo_platformer *platformer, const pogo_platformer_options *options,
                  pogo_error *error) {
    platformer->controller = pogo__controller_for(options, error);
    if (!platformer->controller || !pogo__reading_check_options(platformer, options, error)) {
        return false;
    }
    pogo__builder builder = {
        .platformer = platformer,
        .level = platformer->info.level,
        .options = options,
        .error = error,
    };
    const bool is_read = pogo__read_level(&builder) && enrol_things(&builder) &&
                         pogo__nearby_build(&platformer->nearby, platformer,
                                            pogo__tick_reach(platformer->controller), NULL, error);
    if (!is_read) {
        pogo__name_level_in(error, builder.level);
    }
    return is_read && publish(platformer, options, error);
}

pogo_platformer *pogo_platformer_create(const pogo_level *level,
                                        const pogo_platformer_options *options, pogo_error *error) {
    static const pogo_platformer_options defaults;
    pogo_error unread = {0};
    error = error ? error : &unread;
    options = options ? options : &defaults;
    pogo_platformer *platformer = pogo__allocate(1, sizeof *platformer, error);
    if (!platformer) {
        return NULL;
    }
    const pogo_level_info *info = pogo_level_describe(level);
    platformer->info.level = level;
    platformer->info.tile_size = (pogo_vec2){(float)info->cell_width, (float)info->cell_height};
    platformer->kinds = options->kinds;
    platformer->kind_count = platformer->own_kind_count = options->kind_count;
    if (!build(platformer, options, error)) {
        pogo_platformer_free(platformer);
        return NULL;
    }
    return platformer;
}

void pogo_platformer_free(pogo_platformer *platformer) {
    if (!platformer) {
        return;
    }
    pogo__thing_rules *thing_rules = platformer->thing_rules.items;
    for (size_t i = 0; i < platformer->thing_rules.count; i++) {
        pogo_path_free(thing_rules[i].path);
    }
    pogo__array_free(&platformer->things);
    pogo__array_free(&platformer->thing_rules);
    pogo__array_free(&platformer->steppers);
    pogo__array_free(&platformer->findings);
    pogo__nearby_free(&platformer->nearby);
    pogo__arena_free(&platformer->texts);
    pogo_grid_free(platformer->grid);
    pogo_controller_free(platformer->controller);
    free(platformer);
}

const pogo_platformer_info *pogo_platformer_describe(const pogo_platformer *platformer) {
    return &platformer->info;
}

const pogo_sim *pogo_platformer_sim(const pogo_platformer *platformer) {
    return &platformer->sim;
}
