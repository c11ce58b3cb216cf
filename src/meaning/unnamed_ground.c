// Finds the layer that most looks like the ground, in a level that names none.
#include <string.h>

#include "meaning/census.h"

#define NEARLY_ALL 0.9f
#define SLIGHT 0.125f // what a layer's bulk counts for beside its tops, and a picture beside a cell
#define REACH 2.0f    // how many tiles over the ground a thing may be placed
#define FAVOURED 4.0f // how much likelier a good sign makes a layer
#define UNLIKELY 0.02f // and a bad one

typedef pogo__census_layer layer_tally;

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
        count += pogo__layer_covers(layer, (pogo_rect){feet.x, feet.y + 1, 1, REACH * tile}) &&
                         !pogo__layer_covers(layer,
                                             (pogo_rect){feet.x, feet.y - tile * NEARLY_ALL, 1, 1})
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
        const float weight = group->tile ? (group->object ? SLIGHT : 1) : FAVOURED;
        score +=
            could_be_ground(group) ? weight * (group->footing + SLIGHT * (float)group->count) : 0;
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

// NULL if none scores over `least`.
static const layer_tally *find_likeliest(const pogo__census *census, const layer_tally *but,
                                         float least) {
    const char *chosen = census->precedents.ground;
    const layer_tally *best = NULL;
    for (int32_t i = 0; i < census->layer_count; i++) {
        const layer_tally *tally = &census->layers[i];
        if ((but && strcmp(but->layer->name, tally->layer->name) == 0) ||
            (chosen && strcmp(chosen, tally->layer->name) != 0)) {
            continue;
        }
        const float score = likelihood_of(census, tally);
        if (score > least) {
            best = tally;
            least = score;
        }
    }
    return best;
}

bool pogo__adopt_ground(pogo__census *census, float rival) {
    const layer_tally *best = find_likeliest(census, NULL, FAVOURED * rival);
    if (!best) {
        return false;
    }
    const layer_tally *second = find_likeliest(census, best, 0);
    const char *name = best->layer->name;
    const pogo__group *sky = find_sky(census, best);
    census->precedents.ground = name;
    // The line that settles it would take in every layer of that name.
    pogo__group *groups = census->groups.items;
    for (size_t i = 0; i < census->groups.count; i++) {
        pogo__group *group = &groups[i];
        if (could_be_ground(group) && strcmp(group->layer->name, name) == 0) {
            pogo__group_guess(group, group == sky ? POGO_ROLE_SCENERY : POGO_ROLE_SOLID);
        }
    }
    pogo__doubt(census->notes, TOPIC_GROUND, pogo__as(sky ? NULL : name, POGO_ROLE_SOLID),
                pogo__as(second ? second->layer->name : NULL, POGO_ROLE_SOLID),
                "%s is named as ground, so layer \"%s\" is taken as solid%s",
                rival > 0 ? "little" : "nothing", name, sky ? ", all but its commonest tile" : "");
    return true;
}
