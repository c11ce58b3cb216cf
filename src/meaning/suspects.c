// Makes what it can of groups whose names say little, and doubts those whose names may mislead.
#include <string.h>

#include "meaning/census.h"

enum {
    MAX_MARKERS = 8, // more kinds of tile than this on a collision layer are one doubt
};

// What ground is made of. Art has these names too.
static const char materials[] =
    "brick, pipe, stone, rock, dirt, earth, soil, sand, grass, snow, metal, wood, land, cliff, "
    "roof, ramp, stair, bridge, plank, pillar, crate, box, boxe, barrel, 砖, 石头, 岩石, 泥土, "
    "草地, 管道, 桥, 箱子, レンガ, 土管";

// What a layer is called when it was never named for what it holds.
static const char vague[] =
    "tile, layer, main, level, world, map, meta, middle, other, object, "
    "shape, int grid, mask, bound, boundary, cloud, kachelebene, calque de tuile, "
    "capa de patrone, camada de, 图块层, 图层, 对象层, タイルレイヤー";

// What one piece of ground is told from the next by.
static const char sides[] =
    "left, right, top, bottom, middle, center, upper, lower, edge, border, bound, boundary";

// What nameless shapes mark, where they are not ground.
static const char regions[] = "room, zone, area, region, trigger, light, spawn, item";

// With one of these, a name may be of a thing's looks, or of what only seems to be one.
static const char looks[] = "art, visual, overlay, graphic, back, support, fog, tree, secret, "
                            "illusion, tutorial, 隐藏, 隠し";

static bool is_unread(const pogo__group *group) {
    return group->unread_count > 0 && !group->meaning.source;
}

static bool is_solid_by_layer(const pogo__group *group) {
    const pogo__meaning *meaning = &group->meaning;
    return group->role == POGO_ROLE_SOLID && (meaning->is_of_layer || !meaning->source) &&
           !meaning->is_forced;
}

static void doubt_role(pogo__census *census, pogo__topic topic, const pogo__handle *handle,
                       pogo_role taken, pogo_role other) {
    const char *name = pogo__handle_name(handle);
    pogo__doubt(census->notes, topic, pogo__as(name, taken), pogo__as(name, other),
                "%s \"%s\" is taken as %s, but may be %s", handle->source, name,
                pogo__role_phrase(taken), pogo__role_phrase(other));
}

// What cannot be seen must be there to be collided with.
static void weigh_unread(pogo__census *census, pogo__group *group, bool has_collision_layer) {
    const pogo__handle handle = pogo__group_handle(group);
    const pogo__words words = pogo__words_of(pogo__handle_name(&handle));
    const bool is_unseen = !group->tile || !group->layer->visible;
    const bool has_size = !group->object || group->footing > 0;
    const bool is_material = pogo__words_have(&words, materials) && has_size;
    const bool is_plain_shape =
        !group->tile && !group->label[0] && has_size && !pogo__words_have(&words, regions);
    if (group->shares_layer && handle.name == group->layer->name) {
        return;
    }
    if (is_material && is_unseen && !group->meaning.denied) {
        pogo__group_guess(group, POGO_ROLE_SOLID);
        doubt_role(census, TOPIC_PASSAGE, &handle, POGO_ROLE_SOLID, POGO_ROLE_SCENERY);
    } else if (group->is_routed) {
        doubt_role(census, TOPIC_MOTION, &handle, POGO_ROLE_SCENERY, POGO_ROLE_PLATFORM);
    } else if (group->object ? is_material || is_plain_shape
                             : is_unseen || (!has_collision_layer &&
                                             (is_material || pogo__words_are_only(words, vague)))) {
        doubt_role(census, TOPIC_UNREAD, &handle, POGO_ROLE_SCENERY, POGO_ROLE_SOLID);
    }
}

// A tile with no name of its own may have a picture called spikes.png.
static void weigh_picture(pogo__census *census, pogo__group *group) {
    const bool is_by_layer = is_solid_by_layer(group);
    if (group->label[0] || !(is_unread(group) || is_by_layer)) {
        return;
    }
    pogo__words words =
        pogo__picture_words(&(pogo__part){.tile = group->tile, .object = group->object});
    const pogo__term *term = pogo__terms_take(census->namer->conventions, &words);
    const uint32_t telling =
        ROLE_BIT(POGO_ROLE_HAZARD) | ROLE_BIT(POGO_ROLE_LADDER) | ROLE_BIT(POGO_ROLE_SPRING);
    if (!term || !(telling & ROLE_BIT(term->role)) || term->form == FORM_LIKELY) {
        return;
    }
    const pogo__handle handle = pogo__group_tile_handle(group);
    const char *name = pogo__handle_name(&handle);
    const pogo_role other = is_by_layer ? term->role : POGO_ROLE_SCENERY;
    if (!is_by_layer) {
        pogo__group_guess(group, term->role);
        group->meaning.form = term->form;
    }
    pogo__doubt(census->notes, TOPIC_WORD, pogo__as(name, group->role), pogo__as(name, other),
                "tile %s is taken as %s, %s its picture is named as %s", name,
                pogo__role_phrase(group->role), is_by_layer ? "though" : "since",
                pogo__role_phrase(term->role));
}

static void weigh_words(pogo__census *census, const pogo__group *group) {
    const pogo__meaning *meaning = &group->meaning;
    const pogo__handle handle = {.source = meaning->source, .name = meaning->name};
    if (meaning->form == FORM_LIKELY ||
        (meaning->form == FORM_NOUN && meaning->role == POGO_ROLE_ENEMY)) {
        doubt_role(census, TOPIC_WORD, &handle, meaning->role, POGO_ROLE_SCENERY);
    } else if (meaning->form == FORM_LIQUID) {
        const char *as = meaning->is_stock_kind ? "water to swim in" : "scenery";
        pogo_reading taken = pogo__as(meaning->name, meaning->role);
        taken.override.kind = meaning->is_stock_kind ? "water" : NULL;
        pogo__doubt(census->notes, TOPIC_WORD, taken, pogo__as(meaning->name, POGO_ROLE_HAZARD),
                    "%s \"%s\" is taken as %s, but may be a hazard", meaning->source, meaning->name,
                    as);
    } else if (meaning->form == FORM_PROP && group->role == POGO_ROLE_CUSTOM &&
               pogo__name_has(meaning->name, "crate, 箱子, 木箱")) {
        pogo_reading taken = pogo__as(meaning->name, POGO_ROLE_CUSTOM);
        taken.override.kind = "crate";
        pogo__doubt(census->notes, TOPIC_WORD, taken, pogo__as(meaning->name, POGO_ROLE_SOLID),
                    "%s \"%s\" is taken as a crate to push, but may be fixed", meaning->source,
                    meaning->name);
    }
    const bool matters = group->role == POGO_ROLE_SCENERY ||
                         (group->role == POGO_ROLE_SOLID && meaning->mentioned != POGO_ROLE_SOLID);
    if (meaning->mention && matters) {
        const char *name = meaning->mention;
        pogo__doubt(census->notes, TOPIC_WORD, pogo__as(name, group->role),
                    pogo__as(name, meaning->mentioned), "\"%s\" is not taken to mean %s", name,
                    pogo__role_phrase(meaning->mentioned));
    }
}

// Where only layers' names say what is solid, one game's "Foreground" is another's ground.
static void weigh_foreground(pogo__census *census, const pogo__group *group) {
    const pogo__meaning *meaning = &group->meaning;
    if (meaning->form == FORM_FRONT && meaning->is_of_layer && group->role == POGO_ROLE_SCENERY &&
        !group->object && !meaning->denied) {
        doubt_role(census, TOPIC_UNREAD,
                   &(pogo__handle){.source = meaning->source, .name = meaning->name},
                   POGO_ROLE_SCENERY, POGO_ROLE_SOLID);
    }
}

static bool has_other_ground(const pogo__census *census, const pogo_layer *but) {
    const pogo__group *groups = census->groups.items;
    for (size_t i = 0; i < census->groups.count; i++) {
        if (groups[i].role == POGO_ROLE_SOLID && groups[i].layer != but) {
            return true;
        }
    }
    return false;
}

// "Secret wall" and "Obstacles" are not always what their words make them.
static void weigh_qualifiers(pogo__census *census, const pogo__group *group) {
    const pogo__meaning *meaning = &group->meaning;
    const pogo__handle handle = {.source = meaning->source, .name = meaning->name};
    const bool is_felt = pogo__is_terrain(group->role) || group->role == POGO_ROLE_SPRING;
    if (!meaning->source || meaning->is_forced || !is_felt) {
        return;
    }
    if (pogo__name_has(meaning->name, looks)) {
        doubt_role(census, TOPIC_WORD, &handle, group->role, POGO_ROLE_SCENERY);
    } else if (group->role == POGO_ROLE_SOLID && has_other_ground(census, group->layer) &&
               pogo__name_has(meaning->name, "obstacle, 障碍, 障礙, 障害物")) {
        doubt_role(census, TOPIC_WORD, &handle, POGO_ROLE_SOLID, POGO_ROLE_HAZARD);
    } else if (group->role == POGO_ROLE_SOLID && !group->object &&
               meaning->roles & ROLE_BIT(POGO_ROLE_PLATFORM)) {
        pogo__doubt(census->notes, TOPIC_MOTION, pogo__as(meaning->name, POGO_ROLE_SOLID),
                    NO_READING, "the tiles of %s \"%s\" have no route, so they stay still",
                    meaning->source, meaning->name);
    }
}

static void weigh_stillness(pogo__census *census, const pogo__group *group) {
    if (group->is_restless && group->role == POGO_ROLE_HAZARD) {
        pogo__doubt(
            census->notes, TOPIC_MOTION, NO_READING, NO_READING,
            "%s \"%s\" seems to move, but no route of it was understood, so it stays still; "
            "`PROPERTY = route` under [names] says which holds one",
            group->meaning.source, group->meaning.name);
    }
}

// A cell with no name or shape, on a layer that is there for its meaning and not its looks.
static bool is_marker(const pogo__census_layer *tally, const pogo__group *group) {
    const bool is_meta =
        !group->tile || tally->meaning.roles & COLLISION_BIT || !tally->layer->visible;
    return is_meta && is_solid_by_layer(group) && !group->object && !group->label[0] &&
           (!group->tile || group->tile->shape_count == 0);
}

static int32_t rank_of(const pogo__group *group) {
    return group->tile ? group->tile->index : group->value;
}

static void doubt_solidity(pogo__census *census, const pogo__group *group) {
    const pogo__handle handle = pogo__group_tile_handle(group);
    const char *name = pogo__handle_name(&handle);
    pogo__doubt(census->notes, TOPIC_UNREAD, pogo__as(name, POGO_ROLE_SOLID),
                pogo__as(name, POGO_ROLE_ONE_WAY),
                "%s \"%s\" is taken as solid only because it is on layer \"%s\"", handle.source,
                name, group->layer->name);
}

// Markers differ only in what they do, and the first is the plain block.
static void weigh_markers(pogo__census *census, const pogo__census_layer *tally) {
    const pogo__group *plain = NULL;
    size_t count = 0;
    for (size_t i = 0; i < tally->group_count; i++) {
        const pogo__group *group = &tally->groups[i];
        count += is_marker(tally, group);
        const bool is_block = group->role == POGO_ROLE_SOLID;
        plain = is_block && (!plain || rank_of(group) < rank_of(plain)) ? group : plain;
    }
    if (count > MAX_MARKERS) {
        pogo__doubt(census->notes, TOPIC_UNREAD, pogo__as(tally->layer->name, POGO_ROLE_SOLID),
                    NO_READING, "all %zu kinds of tile on layer \"%s\" are taken as plain blocks",
                    count, tally->layer->name);
    }
    for (size_t i = 0; i < tally->group_count; i++) {
        const pogo__group *group = &tally->groups[i];
        const bool is_odd = is_solid_by_layer(group) && group->label[0] &&
                            !pogo__words_are_only(pogo__words_of(group->label), sides) &&
                            !pogo__name_has(group->label, materials);
        if (is_odd || (count <= MAX_MARKERS && group != plain && is_marker(tally, group))) {
            doubt_solidity(census, group);
        }
    }
}

void pogo__weigh_suspects(pogo__census *census) {
    const pogo__group *groups = census->groups.items;
    bool has_collision_layer = false;
    bool has_marked_tiles = false;
    for (size_t i = 0; i < census->groups.count; i++) {
        const pogo__group *group = &groups[i];
        has_collision_layer |= group->role == POGO_ROLE_SOLID &&
                               (!group->tile || group->meaning.roles & COLLISION_BIT);
        has_marked_tiles |=
            group->role == POGO_ROLE_SOLID && group->meaning.source && !group->meaning.is_of_layer;
    }
    for (int32_t i = 0; i < census->layer_count; i++) {
        const pogo__census_layer *tally = &census->layers[i];
        weigh_markers(census, tally);
        for (size_t k = 0; k < tally->group_count; k++) {
            pogo__group *group = &tally->groups[k];
            if (group->meaning.is_forced && !group->meaning.is_of_layer) {
                continue;
            }
            weigh_picture(census, group);
            weigh_words(census, group);
            weigh_qualifiers(census, group);
            weigh_stillness(census, group);
            if (!has_collision_layer && !has_marked_tiles) {
                weigh_foreground(census, group);
            }
            if (is_unread(group)) {
                weigh_unread(census, group, has_collision_layer);
            }
        }
    }
}
