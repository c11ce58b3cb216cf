// Makes a platformer from a level, step by step, and says what is missing when it cannot.
#include <pogo/hash.h>

#include <string.h>

#include "core/text.h"
#include "platformer/builder.h"

enum {
    // Raise it when the same inputs on the same level would play differently.
    RULES_VERSION = 1,
    KINDS_VERSION_SHIFT = 16,
};

void pogo__builder_hash(pogo__builder *builder, const void *data, size_t size) {
    uint64_t *hash = &builder->platformer->info.level_hash;
    *hash = pogo_hash_bytes(*hash, data, size);
}

static bool read_cell(const char *text, pogo_vec2 *cell) {
    pogo__span across;
    pogo__span down;
    double x = 0;
    double y = 0;
    if (!pogo__span_split(pogo__span_of(text), ',', &across, &down) ||
        !pogo__parse_number(across, &x) || !pogo__parse_number(down, &y)) {
        return false;
    }
    *cell = (pogo_vec2){(float)x, (float)y};
    return true;
}

// Places the start or an exit where an override gives a cell.
static bool place_override(pogo__builder *builder, size_t index) {
    const pogo_role_override *override = &builder->namer.options->overrides[index];
    pogo_vec2 cell;
    if ((override->role != POGO_ROLE_START && override->role != POGO_ROLE_EXIT) ||
        !read_cell(override->name, &cell)) {
        return true;
    }
    const pogo_irect all = builder->terrain.bounds;
    const pogo_rect area = {(float)all.x, (float)all.y, (float)all.width, (float)all.height};
    if (!pogo_rect_contains(area, cell)) {
        return pogo_error_set(builder->error, POGO_ERROR_ARGUMENT,
                              "the %s, %s, is outside it: its tiles run from %d,%d to %d,%d",
                              pogo_role_name(override->role), override->name, all.x, all.y,
                              all.x + all.width - 1, all.y + all.height - 1);
    }
    builder->namer.overrides_used[index] = true;
    const pogo__part part = {
        .meaning = {.role = override->role,
                    .source = "tile",
                    .name = override->name,
                    .is_forced = true},
        .area = {cell.x, cell.y, 1, 1},
    };
    return pogo__thing_add(builder, &part);
}

static bool place_overrides(pogo__builder *builder) {
    for (size_t i = 0; i < builder->namer.options->override_count; i++) {
        if (!place_override(builder, i)) {
            return false;
        }
    }
    return true;
}

static bool has_moving_ground(const pogo_platformer *platformer) {
    const pogo_thing *things = platformer->things.items;
    for (size_t i = 0; i < platformer->things.count; i++) {
        if (things[i].role == POGO_ROLE_PLATFORM || things[i].role == POGO_ROLE_CUSTOM) {
            return true;
        }
    }
    return false;
}

static bool check_nothing_is_missing(pogo__builder *builder) {
    pogo__namer *namer = &builder->namer;
    pogo__namer_read_siblings(namer, builder->level);
    for (size_t i = 0; i < namer->options->override_count; i++) {
        const pogo_role_override *override = &namer->options->overrides[i];
        if (!namer->overrides_used[i]) {
            pogo_error_set(builder->error, POGO_ERROR_NOT_FOUND,
                           "nothing in it is called \"%s\", which was given as %s", override->name,
                           pogo_role_name(override->role));
            return pogo__namer_list_names(namer, builder->error);
        }
    }
    const bool has_ground = builder->terrain.has_ground || has_moving_ground(builder->platformer);
    const bool has_start = pogo__start_is_known(builder);
    if (has_ground && has_start) {
        return true;
    }
    pogo_error_set(builder->error, POGO_ERROR_NOT_FOUND, "%s%s%s",
                   has_ground ? "" : "cannot tell what is solid: name it with --solid NAME",
                   has_ground || has_start ? "" : "; and ",
                   has_start ? ""
                             : "cannot tell where the hero starts: say with --start NAME, "
                               "or --start X,Y in tiles");
    return pogo__namer_list_names(namer, builder->error);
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

static bool check_options(const pogo_platformer_options *options, pogo_error *error) {
    for (size_t i = 0; i < options->override_count; i++) {
        const pogo_role_override *override = &options->overrides[i];
        if (!override->name || (unsigned) override->role >= POGO_ROLE_CUSTOM) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "override %zu needs a name and a stock role", i);
        }
    }
    for (size_t i = 0; i < options->kind_count; i++) {
        const char *name = options->kinds[i].name;
        if (!name || strcmp(pogo__words_of(name).text, " ") == 0) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT, "kind %zu needs a name", i);
        }
    }
    return true;
}

static bool read_level(pogo__builder *builder) {
    pogo_platformer *platformer = builder->platformer;
    return pogo__terrain_begin(builder) && place_overrides(builder) &&
           pogo__survey_level(builder) && check_nothing_is_missing(builder) &&
           pogo__terrain_finish(builder) && pogo__start_settle(builder) &&
           pogo__locks_build(builder) && pogo__routes_build(builder) && enrol_things(builder) &&
           pogo__nearby_build(&platformer->nearby, platformer,
                              pogo__tick_reach(platformer->controller), NULL, builder->error);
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
    platformer->controller = pogo_controller_create(options->settings, error);
    if (!platformer->controller || !check_options(options, error)) {
        return false;
    }
    pogo__builder builder = {
        .platformer = platformer,
        .level = platformer->info.level,
        .namer = {.options = options,
                  .overrides_used = pogo__allocate(options->override_count, sizeof(bool), error)},
        .error = error,
    };
    const bool is_read = builder.namer.overrides_used && read_level(&builder);
    if (!is_read) {
        pogo__name_level_in(error, builder.level);
    }
    free(builder.namer.overrides_used);
    pogo__terrain_free(&builder.terrain);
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
