#include "meaning/meaning.h"

// Between two names of one thing. Solid is weak, since nearly everything may also say it collides.
static int32_t strength_of(const pogo__meaning *meaning) {
    static const pogo_role weakest_first[] = {
        POGO_ROLE_SCENERY, POGO_ROLE_SOLID,      POGO_ROLE_ONE_WAY, POGO_ROLE_PLATFORM,
        POGO_ROLE_START,   POGO_ROLE_SPRING,     POGO_ROLE_COIN,    POGO_ROLE_LADDER,
        POGO_ROLE_HAZARD,  POGO_ROLE_ENEMY,      POGO_ROLE_KEY,     POGO_ROLE_DOOR,
        POGO_ROLE_EXIT,    POGO_ROLE_CHECKPOINT, POGO_ROLE_CUSTOM};
    if (!meaning->source) {
        return -1;
    }
    if (meaning->is_forced && meaning->role != POGO_ROLE_SOLID) {
        return INT32_MAX;
    }
    pogo_role role = meaning->is_stock_kind ? POGO_ROLE_ONE_WAY : meaning->role;
    role = meaning->form == FORM_NOUN ? POGO_ROLE_SCENERY : role;
    int32_t strength = 0;
    while (weakest_first[strength] != role) {
        strength++;
    }
    return strength;
}

// What all of a thing's names say adds up, whichever of them decides.
static pogo__meaning with_traits(pogo__meaning meaning, const pogo__meaning *other) {
    meaning.roles |= other->roles;
    meaning.denied |= other->denied;
    if (!meaning.mention) {
        meaning.mention = other->mention;
        meaning.mentioned = other->mentioned;
    }
    return meaning;
}

static void weigh(pogo__meaning *best, pogo__meaning other) {
    // A stock kind loses to any override, even to one that says solid.
    const bool yields = best->is_stock_kind && other.is_forced;
    const bool holds = other.is_stock_kind && best->is_forced;
    const bool wins = yields || (!holds && strength_of(&other) > strength_of(best));
    *best = wins ? with_traits(other, best) : with_traits(*best, &other);
}

static void weigh_properties(pogo__namer *namer, pogo__meaning *best, const char *source,
                             pogo_properties properties) {
    // A hero's or a shooter's `damage` is what he deals.
    const bool is_actor = namer->conventions->reads_whole_names &&
                          (best->is_stock_kind || best->role == POGO_ROLE_COIN ||
                           (best->role == POGO_ROLE_START && best->form != FORM_SPAWN));
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo__meaning meaning = pogo__meaning_of_property(namer, source, properties, i);
        const bool is_dealt = is_actor && pogo__name_has(properties.items[i].name, "damage");
        if (!is_dealt || meaning.is_forced) {
            weigh(best, meaning);
        }
    }
}

static void weigh_tags(pogo__namer *namer, pogo__meaning *best, pogo_tags tags) {
    for (int32_t i = 0; i < tags.count; i++) {
        weigh(best, pogo__namer_read(namer, "tag", tags.items[i], NULL));
    }
}

static pogo__meaning unless_denied(pogo__meaning meaning, uint32_t denied) {
    meaning.denied |= denied;
    const bool is_denied = meaning.denied & ROLE_BIT(meaning.role) && meaning.source;
    return is_denied ? (pogo__meaning){.denied = meaning.denied} : meaning;
}

// A solid tile on "Spikes" is deadly, a spawn on "Enemies" an enemy, a door or a trigger on "Exits"
// an exit, and a star on "Background" scenery.
static bool says_more(const pogo__meaning *outer, const pogo__meaning *own) {
    const bool is_backdrop =
        outer->source && outer->role == POGO_ROLE_SCENERY && outer->form == FORM_PLAIN;
    if (own->is_forced) {
        return false;
    }
    if (own->role == POGO_ROLE_SOLID || own->form == FORM_SENSOR) {
        return outer->role != POGO_ROLE_SCENERY && outer->role != POGO_ROLE_SOLID;
    }
    if (own->form == FORM_SPAWN) {
        return outer->role == POGO_ROLE_ENEMY || outer->role == POGO_ROLE_COIN;
    }
    if (own->form == FORM_NOUN || own->form == FORM_LIKELY) {
        const uint32_t vague = ROLE_BIT(POGO_ROLE_SCENERY) | ROLE_BIT(POGO_ROLE_PLATFORM) |
                               (outer->is_of_layer ? ROLE_BIT(POGO_ROLE_START) : 0) |
                               (own->form == FORM_LIKELY ? ROLE_BIT(POGO_ROLE_SOLID) : 0);
        return is_backdrop || !(vague & ROLE_BIT(outer->role) || outer->form == FORM_SPAWN);
    }
    if (own->is_stock_kind) {
        return is_backdrop && outer->is_of_layer;
    }
    return own->role == POGO_ROLE_DOOR && outer->role == POGO_ROLE_EXIT;
}

pogo__meaning pogo__meaning_within(pogo__meaning own, pogo__meaning outer) {
    const bool is_ignored = outer.is_forced && outer.role == POGO_ROLE_SCENERY;
    if ((is_ignored && !own.is_forced) || (outer.is_forced && own.is_stock_kind)) {
        return outer;
    }
    // A property that is false outweighs a name, wherever each of them stands.
    const uint32_t denied = own.denied | outer.denied;
    own = unless_denied(own, denied);
    outer = unless_denied(outer, denied);
    const bool is_outer = !own.source || says_more(&outer, &own);
    return is_outer ? with_traits(outer, &own) : with_traits(own, &outer);
}

pogo__meaning pogo__meaning_of_layer(pogo__namer *namer, const pogo_layer *layer) {
    pogo__meaning meaning = pogo__namer_read(namer, "layer", layer->name, NULL);
    weigh(&meaning, pogo__namer_read(namer, "layer class", layer->class_name, NULL));
    weigh_properties(namer, &meaning, "layer property", layer->properties);
    meaning.is_of_layer = true;
    // Tiles on "Above player" are not where the player starts, nor those on "Stars" coins.
    const bool is_for_objects = meaning.role == POGO_ROLE_START || meaning.form == FORM_NOUN;
    if (is_for_objects && layer->kind != POGO_LAYER_OBJECTS && !meaning.is_forced) {
        meaning = (pogo__meaning){.denied = meaning.denied};
    }
    const pogo__meaning group =
        layer->parent ? pogo__meaning_of_layer(namer, layer->parent) : (pogo__meaning){0};
    return pogo__meaning_within(meaning, group);
}

// A tile's collision shapes may say what they are. One tile has one role, so they must agree.
static pogo__meaning meaning_of_shapes(pogo__namer *namer, const pogo_tile *tile) {
    pogo__meaning all = {0};
    for (int32_t i = 0; i < tile->shape_count; i++) {
        const pogo__meaning one = pogo__meaning_of_object(namer, &tile->shapes[i]);
        if (i > 0 && (one.role != all.role || one.denied != all.denied)) {
            const pogo__meaning *odd = one.role > all.role ? &one : &all;
            return (pogo__meaning){.mention = odd->role > POGO_ROLE_SOLID ? odd->name : NULL,
                                   .mentioned = odd->role};
        }
        all = one;
    }
    const bool is_telling = all.is_forced || all.form == FORM_SENSOR ||
                            all.role == POGO_ROLE_ONE_WAY || all.role == POGO_ROLE_LADDER ||
                            all.role == POGO_ROLE_HAZARD;
    all.source = all.source ? "tile shape" : NULL;
    return is_telling ? all : (pogo__meaning){.denied = all.denied};
}

pogo__meaning pogo__meaning_of_tile(pogo__namer *namer, const pogo_tile *tile) {
    pogo__meaning meaning = pogo__namer_read(namer, "tile class", tile->class_name, NULL);
    weigh_tags(namer, &meaning, tile->tags);
    weigh_properties(namer, &meaning, "tile property", tile->properties);
    if (namer->conventions->reads_whole_names) {
        weigh(&meaning, meaning_of_shapes(namer, tile));
    }
    const pogo__meaning by_id = pogo__namer_read_gid(namer, tile);
    return by_id.source ? by_id : meaning;
}

pogo__meaning pogo__meaning_of_value(pogo__namer *namer, const pogo_layer *layer, int32_t value) {
    // A value need not have a name, so an override may give its number.
    const pogo__meaning by_number = pogo__namer_read_number(namer, value);
    const pogo_layer_value *entry = pogo_layer_find_value(layer, value);
    if (by_number.source || !entry) {
        return by_number;
    }
    const pogo__meaning by_name = pogo__namer_read(namer, "value", entry->name, NULL);
    return pogo__meaning_within(by_name,
                                pogo__namer_read(namer, "value group", entry->group, NULL));
}

pogo__meaning pogo__meaning_of_object(pogo__namer *namer, const pogo_object *object) {
    // The class says what it is. The name may only tell it from others: a door called "Red key".
    const pogo__meaning by_class =
        pogo__namer_read(namer, "object class", object->class_name, NULL);
    const pogo__meaning by_name = pogo__namer_read(namer, "object", object->name, NULL);
    pogo__meaning meaning = by_name.is_forced ? by_name : pogo__meaning_within(by_class, by_name);
    weigh_tags(namer, &meaning, object->tags);
    weigh_properties(namer, &meaning, "object property", object->properties);
    const pogo__meaning by_id = pogo__namer_read_gid(namer, object->tile);
    return by_id.source && !by_name.is_forced ? by_id : meaning;
}

static void read_layer_names(pogo__namer *namer, const pogo_layer *layer) {
    for (int32_t i = 0; i < layer->legend_count; i++) {
        pogo__meaning_of_value(namer, layer, layer->legend[i].value);
    }
    for (int32_t i = 0; i < layer->object_count; i++) {
        pogo__meaning_of_object(namer, &layer->objects[i]);
    }
}

void pogo__namer_read_siblings(pogo__namer *namer, const pogo_level *level) {
    const int32_t count = pogo_level_describe(level)->level_count;
    pogo__namer quiet = *namer; // so that messages list only this level's names
    for (int32_t i = 0; count > 1 && i < count; i++) {
        const pogo_level *sibling = pogo_level_sibling(level, i);
        quiet.level = sibling;
        for (int32_t k = 0; k < pogo_level_describe(sibling)->layer_count; k++) {
            read_layer_names(&quiet, pogo_level_layer(sibling, k));
        }
    }
}
