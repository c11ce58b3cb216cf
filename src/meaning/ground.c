// Works out which layers are ground, where their names alone would mislead or say nothing.
#include <math.h>
#include <string.h>

#include "meaning/census.h"

#define MOSTLY 0.5f
#define NEARLY_ALL 0.9f
#define SOME (1.0f / 3)
#define SCANT 0.125f   // ground under less of a level's width than this is not all that it has
#define REACH 2.0f     // how many tiles over the ground a thing may be placed
#define FAVOURED 4.0f  // how much likelier a good sign makes a layer
#define UNLIKELY 0.02f // and a bad one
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

// Whether a layer has anything in an area of pixels.
static bool covers(const pogo_layer *layer, pogo_rect area) {
    for (int32_t i = 0; i < layer->object_count; i++) {
        const pogo_rect bounds = pogo_object_bounds(&layer->objects[i]);
        if (!layer->objects[i].tile && bounds.x < area.x + area.width &&
            area.x < bounds.x + bounds.width && bounds.y < area.y + area.height &&
            area.y <= bounds.y + bounds.height) {
            return true;
        }
    }
    if (layer->kind == POGO_LAYER_OBJECTS) {
        return false;
    }
    const pogo_vec2 cell = {(float)layer->cell_width, (float)layer->cell_height};
    const pogo_rect in_cells = {(area.x - layer->offset.x) / cell.x,
                                (area.y - layer->offset.y) / cell.y, area.width / cell.x,
                                area.height / cell.y};
    const pogo_irect all = layer->extent;
    const pogo_rect shared = pogo_rect_intersection(
        in_cells, (pogo_rect){(float)all.x, (float)all.y, (float)all.width, (float)all.height});
    if (pogo_rect_is_empty(shared)) {
        return false;
    }
    const pogo_irect cells = {(int32_t)floorf(shared.x), (int32_t)floorf(shared.y),
                              (int32_t)(ceilf(shared.x + shared.width) - floorf(shared.x)),
                              (int32_t)(ceilf(shared.y + shared.height) - floorf(shared.y))};
    pogo_cell_walk walk = layer->kind == POGO_LAYER_VALUES ? pogo_layer_walk_values(layer, cells)
                                                           : pogo_layer_walk_tiles(layer, cells);
    pogo_cell found;
    return pogo_cell_walk_next(&walk, &found);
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
        while (i < by->count && !covers(by->layers[i]->layer, area)) {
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
        const bool is_one_way = abide(census, group->meaning.name, likely) == POGO_ROLE_ONE_WAY;
        const pogo_reading solid = pogo__as(group->meaning.name, POGO_ROLE_SOLID);
        const pogo_reading one_way = pogo__as(group->meaning.name, POGO_ROLE_ONE_WAY);
        pogo__group_guess(group, is_one_way ? POGO_ROLE_ONE_WAY : POGO_ROLE_SOLID);
        pogo__doubt(census->notes, TOPIC_PASSAGE, is_one_way ? one_way : solid,
                    is_one_way ? solid : one_way, "%s \"%s\" is taken as %s, but may be %s",
                    group->meaning.source, group->meaning.name, is_one_way ? "one-way" : "solid",
                    is_one_way ? "solid" : "one-way");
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

static bool could_be_ground(const pogo__group *group) {
    const pogo__meaning *meaning = &group->meaning;
    const bool is_open = !meaning->source || (meaning->is_of_layer && meaning->form == FORM_FRONT);
    const bool is_thing = group->object && group->label[0];
    return group->role == POGO_ROLE_SCENERY && is_open && !is_thing && !meaning->denied;
}

// The tile that fills what is left of a layer with no empty cell; NULL if the layer has some.
static const pogo__group *find_sky(const pogo__census *census, const layer_tally *tally) {
    const pogo_layer *layer = tally->layer;
    const pogo_rect all = pogo_level_describe(census->level)->bounds;
    const float filled =
        (float)(layer->kind == POGO_LAYER_VALUES ? layer->value_count : layer->tile_count) *
        (float)layer->cell_width * (float)layer->cell_height;
    const pogo__group *commonest = NULL;
    for (size_t i = 0; filled >= NEARLY_ALL * all.width * all.height && i < tally->group_count;
         i++) {
        const pogo__group *group = &tally->groups[i];
        commonest = !commonest || group->count > commonest->count ? group : commonest;
    }
    return commonest;
}

static float count_borne(const pogo__census *census, const pogo_layer *layer) {
    const float tile = (float)pogo_level_describe(census->level)->cell_height;
    float count = 0;
    for (size_t i = 0; i < census->feet_count; i++) {
        const pogo_vec2 feet = census->feet[i];
        count += covers(layer, (pogo_rect){feet.x, feet.y + 1, 1, REACH * tile}) &&
                         !covers(layer, (pogo_rect){feet.x, feet.y - tile * NEARLY_ALL, 1, 1})
                     ? 1.0f
                     : 0.0f;
    }
    return count;
}

// How much a layer looks like the ground: it has tops and bulk, and things stand on it.
static float likelihood_of(const pogo__census *census, const layer_tally *tally) {
    const pogo_layer *layer = tally->layer;
    float score = 0;
    for (size_t i = 0; i < tally->group_count; i++) {
        const pogo__group *group = &tally->groups[i];
        const float weight = group->tile ? (group->object ? SCANT : 1) : FAVOURED;
        score +=
            could_be_ground(group) ? weight * (group->footing + SCANT * (float)group->count) : 0;
    }
    score *= 1 + count_borne(census, layer);
    score *= layer->visible ? 1 : FAVOURED;
    if (pogo__name_has(layer->name,
                       "main, level, world, map, meta, land, dirt, stone, brick, 地图")) {
        score *= FAVOURED;
    }
    if (find_sky(census, tally) ||
        pogo__name_has(layer->name, "sky, cloud, tree, bush, plant, mountain, back, far, light, "
                                    "prop, room, zone, area, region, bound, border, 天空, 云")) {
        score *= UNLIKELY;
    }
    return score;
}

static bool adopt_ground(pogo__census *census, bool has_some) {
    const layer_tally *best[2] = {NULL, NULL};
    float scores[2] = {0, 0};
    for (int32_t i = 0; i < census->layer_count; i++) {
        const char *chosen = census->precedents.ground;
        const bool is_passed_over = chosen && strcmp(chosen, census->layers[i].layer->name) != 0;
        const float score = is_passed_over ? 0 : likelihood_of(census, &census->layers[i]);
        if (score > scores[0]) {
            best[1] = best[0];
            scores[1] = scores[0];
        }
        if (score > scores[1] || score > scores[0]) {
            best[score <= scores[0]] = &census->layers[i];
            scores[score <= scores[0]] = score;
        }
    }
    if (!best[0] || (has_some && scores[0] < FAVOURED * scant_length(census))) {
        return false;
    }
    const pogo_layer *layer = best[0]->layer;
    const pogo__group *sky = find_sky(census, best[0]);
    census->precedents.ground = layer->name;
    for (size_t i = 0; i < best[0]->group_count; i++) {
        pogo__group *group = &best[0]->groups[i];
        if (could_be_ground(group)) {
            pogo__group_guess(group, group == sky ? POGO_ROLE_SCENERY : POGO_ROLE_SOLID);
        }
    }
    pogo__doubt(census->notes, TOPIC_GROUND, pogo__as(sky ? NULL : layer->name, POGO_ROLE_SOLID),
                pogo__as(best[1] ? best[1]->layer->name : NULL, POGO_ROLE_SOLID),
                "%s is named as ground, so layer \"%s\" is taken as solid%s",
                has_some ? "little" : "nothing", layer->name,
                sky ? ", all but its commonest tile" : "");
    return true;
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
    return known < scant_length(census) && !is_told && adopt_ground(census, known > 0);
}
