// Works out which layers are ground, where their names alone would mislead or say nothing.
#include <math.h>
#include <string.h>

#include "meaning/census.h"

#define MOSTLY 0.5f
#define NEARLY_ALL 0.9f
#define SOME (1.0f / 3)
#define SCANT 0.125f // ground under less of a level's width than this is not all that it has
#define FAR_AWAY 1e9f

enum {
    MAX_SAMPLES = 256,
    MAX_COLLIDERS = 8,
};

typedef pogo__census_layer layer_tally;

// The layers that are drawn for collisions and not for looks.
typedef struct colliders {
    const layer_tally *layers[MAX_COLLIDERS];
    size_t count;
    const pogo_layer *declared; // the first that says so in its name, or NULL
} colliders;

static bool is_ground(const pogo__group *group) {
    return ROLE_BIT(group->role) & BLOCKING_ROLES;
}

static colliders find_colliders(const pogo__census *census) {
    colliders found = {0};
    for (int32_t i = 0; i < census->layer_count && found.count < MAX_COLLIDERS; i++) {
        const layer_tally *tally = &census->layers[i];
        bool is_declared = false;
        bool is_unseen = false;
        for (size_t k = 0; k < tally->group_count; k++) {
            const pogo__group *group = &tally->groups[k];
            const uint32_t roles = group->tile ? tally->meaning.roles : group->meaning.roles;
            is_declared |= is_ground(group) && roles & COLLISION_BIT;
            is_unseen |= is_ground(group) && (!group->tile || !tally->layer->visible);
        }
        if (is_declared || is_unseen) {
            found.layers[found.count++] = tally;
            found.declared = found.declared || !is_declared ? found.declared : tally->layer;
        }
    }
    return found;
}

// The share of the tops of a layer of tiles that have a collider on them or, if `is_by_column`,
// anywhere above or below.
static float share_covered(const layer_tally *art, const colliders *by, bool is_by_column) {
    const pogo_layer *layer = art->layer;
    float tops = 0;
    for (size_t i = 0; i < art->group_count; i++) {
        tops += art->groups[i].footing;
    }
    const int32_t stride = 1 + (int32_t)fminf(tops, FAR_AWAY) / MAX_SAMPLES;
    int32_t met = 0;
    int32_t tried = 0;
    int32_t covered = 0;
    pogo_cell_walk walk = pogo_layer_walk_tiles(layer, layer->extent);
    for (pogo_cell cell; pogo_cell_walk_next(&walk, &cell);) {
        if (pogo_layer_tile_at(layer, cell.x, cell.y - 1).tile || met++ % stride != 0) {
            continue;
        }
        const pogo_rect box = pogo_layer_cell_bounds(layer, &cell);
        const pogo_rect area = {box.x + box.width / 4, is_by_column ? -FAR_AWAY : box.y,
                                box.width / 2, is_by_column ? 2 * FAR_AWAY : box.height};
        size_t i = 0;
        while (i < by->count && !pogo__layer_covers(by->layers[i]->layer, area)) {
            i++;
        }
        covered += i < by->count;
        tried++;
    }
    return tried > 0 ? (float)covered / (float)tried : 0;
}

// Whether it is solid only because its layer has a name such as "floor".
static bool is_solid_by_layer(const pogo__group *group) {
    return group->role == POGO_ROLE_SOLID && group->meaning.is_of_layer &&
           !group->meaning.is_forced && !(group->meaning.roles & COLLISION_BIT);
}

static int32_t count_parts(const layer_tally *tally, bool (*is_counted)(const pogo__group *)) {
    int32_t count = 0;
    for (size_t i = 0; i < tally->group_count; i++) {
        count += is_counted(&tally->groups[i]) ? tally->groups[i].count : 0;
    }
    return count;
}

static void guess_all(const layer_tally *tally, bool (*is_meant)(const pogo__group *),
                      pogo_role role) {
    for (size_t i = 0; i < tally->group_count; i++) {
        if (is_meant(&tally->groups[i])) {
            pogo__group_guess(&tally->groups[i], role);
        }
    }
}

// Keeps a guess for a world's later rooms, unless an earlier one has made it. Returns which holds.
static pogo_role abide(pogo__census *census, const char *name, pogo_role role) {
    pogo__precedents *made = &census->precedents;
    for (size_t i = 0; census->is_room && i < made->count; i++) {
        if (strcmp(made->names[i], name) == 0) {
            return made->roles[i];
        }
    }
    if (made->count < MAX_PRECEDENTS) {
        made->names[made->count] = name;
        made->roles[made->count++] = role;
    }
    return role;
}

// No override can tell two layers of one name apart, or leave what has a meaning of its own.
static pogo_reading layer_as(const pogo__census *census, const pogo_layer *layer, pogo_role role) {
    if (census->layers[layer->index].groups->shares_layer) {
        return NO_READING;
    }
    for (int32_t i = 0; i < census->layer_count; i++) {
        const pogo_layer *other = census->layers[i].layer;
        if (other != layer && pogo__span_matches(pogo__span_of(other->name), layer->name)) {
            return NO_READING;
        }
    }
    return pogo__as(layer->name, role);
}

static void tell_art_from_ground(pogo__census *census, const layer_tally *tally,
                                 const colliders *by) {
    const pogo_layer *layer = tally->layer;
    if (by->count == 0 || layer->kind != POGO_LAYER_TILES || !layer->visible ||
        count_parts(tally, is_solid_by_layer) == 0) {
        return;
    }
    // These are also what a room's far side is called, which lines up with no collider.
    const bool may_be_behind =
        by->declared && pogo__name_has(layer->name, "floor, wall, 墙, 壁, 床");
    const pogo_reading as_art = layer_as(census, layer, POGO_ROLE_SCENERY);
    const pogo_reading as_ground = pogo__as(layer->name, POGO_ROLE_SOLID);
    const bool is_covered = share_covered(tally, by, may_be_behind) >= MOSTLY;
    // A layer that is a platform if it is not art is decided with the other platforms.
    const bool is_art =
        tally->meaning.form == FORM_PLATFORM
            ? is_covered
            : abide(census, layer->name, is_covered ? POGO_ROLE_SCENERY : POGO_ROLE_SOLID) ==
                  POGO_ROLE_SCENERY;
    if (is_art) {
        guess_all(tally, is_solid_by_layer, POGO_ROLE_SCENERY);
        pogo__doubt(census->notes, TOPIC_PASSAGE, as_art, as_ground,
                    "layer \"%s\" is taken as art, since \"%s\" has the collisions", layer->name,
                    (by->declared ? by->declared : by->layers[0]->layer)->name);
    } else if (by->declared && tally->meaning.form != FORM_PLATFORM) {
        pogo__doubt(census->notes, TOPIC_PASSAGE, as_ground, as_art,
                    "layer \"%s\" is taken as solid, but may be only art beside \"%s\"",
                    layer->name, by->declared->name);
    }
}

static bool says_it_collides(const pogo__group *group) {
    return group->tile && group->meaning.form == FORM_COLLISION && !group->meaning.is_of_layer;
}

// Where a game marks the tiles that collide, it paints others among them that do not.
static void heed_marked_tiles(pogo__census *census, const layer_tally *tally) {
    const int32_t marked = count_parts(tally, says_it_collides);
    const int32_t unmarked = count_parts(tally, is_solid_by_layer);
    const char *name = tally->layer->name;
    if (unmarked > 0 && (float)marked >= SOME * (float)(marked + unmarked)) {
        guess_all(tally, is_solid_by_layer, POGO_ROLE_SCENERY);
        pogo__doubt(census->notes, TOPIC_PASSAGE, NO_READING, pogo__as(name, POGO_ROLE_SOLID),
                    "on layer \"%s\", only the tiles that say they collide are taken as solid",
                    name);
    }
}

static bool is_platform(const pogo__group *group) {
    return group->role == POGO_ROLE_SOLID && group->meaning.form == FORM_PLATFORM;
}

// The length of all ground, with or without what is called a platform.
static float measure_ground(const pogo__census *census, bool with_platforms) {
    const pogo__group *groups = census->groups.items;
    float length = 0;
    for (size_t i = 0; i < census->groups.count; i++) {
        const pogo__group *group = &groups[i];
        const bool counts = with_platforms ? is_ground(group) || group->role == POGO_ROLE_PLATFORM
                                           : group->role == POGO_ROLE_SOLID && !is_platform(group);
        length += counts ? fmaxf(group->footing, 1) : 0;
    }
    return length;
}

static float scant_length(const pogo__census *census) {
    const pogo_level_info *level = pogo_level_describe(census->level);
    return SCANT * level->bounds.width / (float)level->cell_width;
}

static void take_platform_as(pogo__census *census, pogo__group *group, pogo_role role) {
    const pogo_role other = role == POGO_ROLE_SOLID ? POGO_ROLE_ONE_WAY : POGO_ROLE_SOLID;
    const char *name = group->meaning.name;
    pogo__group_guess(group, role);
    pogo__doubt(census->notes, TOPIC_PASSAGE, pogo__as(name, role), pogo__as(name, other),
                "%s \"%s\" is taken as %s, but may be %s", group->meaning.source, name,
                pogo_role_name(role), pogo_role_name(other));
}

// Where a level has other ground, it must mean something else by "platform".
static void guess_platforms(pogo__census *census, const layer_tally *tally, const colliders *by) {
    int32_t thin = 0;
    for (size_t i = 0; i < tally->group_count; i++) {
        thin += is_platform(&tally->groups[i]) ? tally->groups[i].thin_count : 0;
    }
    const bool is_thin = (float)thin >= NEARLY_ALL * (float)count_parts(tally, is_platform);
    for (size_t i = 0; i < tally->group_count; i++) {
        pogo__group *group = &tally->groups[i];
        if (!is_platform(group)) {
            continue;
        }
        const bool says_solid = group->meaning.is_of_layer && group->meaning.roles & COLLISION_BIT;
        const pogo_role likely =
            !says_solid && (is_thin || by->declared) ? POGO_ROLE_ONE_WAY : POGO_ROLE_SOLID;
        take_platform_as(census, group, abide(census, group->meaning.name, likely));
    }
}

static bool is_behind(const layer_tally *tally) {
    const pogo__meaning *meaning = &tally->meaning;
    return meaning->source && meaning->role == POGO_ROLE_SCENERY && meaning->form == FORM_PLAIN;
}

// Most engines collide with one layer, so a backdrop may be painted with the ground's own tiles.
static void pass_over_backdrops(pogo__census *census) {
    float in_front = 0;
    for (int32_t i = 0; i < census->layer_count; i++) {
        const layer_tally *tally = &census->layers[i];
        for (size_t k = 0; !is_behind(tally) && k < tally->group_count; k++) {
            in_front += is_ground(&tally->groups[k]) ? tally->groups[k].footing : 0;
        }
    }
    for (int32_t i = 0; in_front >= scant_length(census) && i < census->layer_count; i++) {
        const layer_tally *tally = &census->layers[i];
        for (size_t k = 0; is_behind(tally) && k < tally->group_count; k++) {
            pogo__group *group = &tally->groups[k];
            const pogo__meaning *meaning = &group->meaning;
            if (is_ground(group) && !group->object && !meaning->is_forced) {
                pogo__group_guess(group, POGO_ROLE_SCENERY);
                pogo__doubt(census->notes, TOPIC_PASSAGE,
                            pogo__as(tally->meaning.name, POGO_ROLE_SCENERY),
                            pogo__as(meaning->name, meaning->role),
                            "tiles on layer \"%s\" are taken as art, though \"%s\" says %s",
                            tally->layer->name, meaning->name, pogo__role_phrase(meaning->role));
            }
        }
    }
}

// A room that is all sky still has its world's layers, and they say what ground is called.
static bool has_ground_by_name(pogo__census *census, bool with_platforms) {
    for (int32_t i = 0; census->is_room && i < census->layer_count; i++) {
        const pogo_layer *layer = census->layers[i].layer;
        for (int32_t k = -1; k < layer->legend_count; k++) {
            const pogo__meaning meaning =
                k < 0 ? census->layers[i].meaning
                      : pogo__meaning_of_value(census->namer, layer, layer->legend[k].value);
            if (meaning.role == POGO_ROLE_SOLID &&
                (with_platforms || meaning.form != FORM_PLATFORM)) {
                return true;
            }
        }
    }
    return false;
}

bool pogo__guess_ground(pogo__census *census) {
    pass_over_backdrops(census);
    const colliders by = find_colliders(census);
    for (int32_t i = 0; i < census->layer_count; i++) {
        tell_art_from_ground(census, &census->layers[i], &by);
        heed_marked_tiles(census, &census->layers[i]);
    }
    if (measure_ground(census, false) >= scant_length(census) ||
        has_ground_by_name(census, false)) {
        for (int32_t i = 0; i < census->layer_count; i++) {
            guess_platforms(census, &census->layers[i], &by);
        }
    }
    const float known = measure_ground(census, true);
    const bool is_told = (known > 0 && pogo__namer_overrides(census->namer, POGO_ROLE_SOLID)) ||
                         has_ground_by_name(census, true);
    return known < scant_length(census) && !is_told &&
           pogo__adopt_ground(census, known > 0 ? scant_length(census) : 0);
}
