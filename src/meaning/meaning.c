#include "meaning/meaning.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"

#define BLOCKING_ROLES (ROLE_BIT(POGO_ROLE_SOLID) | ROLE_BIT(POGO_ROLE_ONE_WAY))

// A property such as `follows_player` or `needs_key` only mentions one of these.
#define ROLES_NAMED_IN_FULL                                                                        \
    (ROLE_BIT(POGO_ROLE_START) | ROLE_BIT(POGO_ROLE_EXIT) | ROLE_BIT(POGO_ROLE_KEY) |              \
     ROLE_BIT(POGO_ROLE_DOOR) | ROLE_BIT(POGO_ROLE_ENEMY) | ROLE_BIT(POGO_ROLE_PLATFORM) |         \
     ROLE_BIT(POGO_ROLE_CUSTOM) | ROLE_BIT(POGO_ROLE_SCENERY))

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
    int32_t strength = 0;
    while (weakest_first[strength] != meaning->role) {
        strength++;
    }
    return strength;
}

static void weigh(pogo__meaning *best, pogo__meaning other) {
    other.roles |= best->roles;
    other.denied |= best->denied;
    if (strength_of(&other) > strength_of(best)) {
        *best = other;
    }
    best->roles = other.roles;
    best->denied = other.denied;
}

static void remember(pogo__namer *namer, const char *name) {
    for (size_t i = 0; i < namer->seen_count; i++) {
        if (strcmp(namer->seen[i], name) == 0) {
            return;
        }
    }
    if (namer->seen_count < MAX_NAMES_LISTED) {
        namer->seen[namer->seen_count++] = name;
    } else {
        namer->saw_more = true;
    }
}

static const pogo_role_override *find_override(pogo__namer *namer, const char *name) {
    const pogo_role_override *found = NULL;
    for (size_t i = 0; i < namer->override_count; i++) {
        if (pogo__span_matches(pogo__span_of(name), namer->overrides[i].name)) {
            namer->overrides_used[i] = true;
            found = &namer->overrides[i];
        }
    }
    return found;
}

bool pogo__namer_overrides(const pogo__namer *namer, pogo_role role) {
    for (size_t i = 0; i < namer->override_count; i++) {
        if (namer->overrides[i].role == role) {
            return true;
        }
    }
    return false;
}

static pogo__meaning named(pogo_role role, const char *source, const char *name) {
    return (pogo__meaning){.role = role, .source = source, .name = name, .roles = ROLE_BIT(role)};
}

// A stock kind gives way to any other word that says more than "solid".
static bool is_of_kind(const pogo__words *words, const pogo__kind_phrase *kind) {
    if (!pogo__words_contain(words, kind->words.text)) {
        return false;
    }
    pogo__words rest = *words;
    pogo__words_remove(&rest, kind->words.text);
    const pogo__term *other = kind->is_stock ? pogo__words_term(&rest) : NULL;
    return !other || other->role == POGO_ROLE_SOLID || other->role == POGO_ROLE_START;
}

static const pogo__kind_phrase *find_kind(const pogo__namer *namer, const char *name) {
    const pogo__kind_phrase *kinds = namer->kinds.items;
    pogo__span first;
    pogo__span rest;
    pogo__span_split(pogo__span_of(name), ',', &first, &rest);
    const pogo__words words = pogo__words_of_span(first);
    for (size_t i = 0; i < namer->kinds.count; i++) {
        if (strcmp(kinds[i].words.text, words.text) == 0) {
            return &kinds[i];
        }
    }
    return NULL;
}

static pogo__meaning forced(const pogo__namer *namer, const pogo_role_override *override,
                            const char *source, const char *name) {
    pogo__meaning meaning = named(override->role, source, name);
    meaning.kind = override->role == POGO_ROLE_CUSTOM ? find_kind(namer, override->kind)->kind : 0;
    meaning.is_forced = true;
    return meaning;
}

bool pogo__namer_add_kind(pogo__namer *namer, const char *name, int32_t kind, bool is_stock,
                          pogo_error *error) {
    const bool has_phrases = namer->conventions->has_stock_kinds;
    pogo__span rest = pogo__span_of(is_stock && !has_phrases ? "" : name);
    while (rest.length > 0) {
        pogo__span phrase;
        pogo__span_split(rest, has_phrases ? ',' : '\0', &phrase, &rest);
        const pogo__words words = pogo__words_of_span(phrase);
        if (strcmp(words.text, " ") == 0) {
            continue;
        }
        pogo__kind_phrase *added = pogo__array_add(&namer->kinds, 1, sizeof *added, error);
        if (!added) {
            return false;
        }
        *added = (pogo__kind_phrase){words, kind, is_stock};
    }
    return true;
}

bool pogo__namer_set_overrides(pogo__namer *namer, const pogo_role_override *overrides,
                               size_t count, const pogo_role_override *last, pogo_error *error) {
    const size_t total = count + (last && last->name);
    namer->overrides = pogo__allocate(total, sizeof *overrides, error);
    namer->overrides_used = pogo__allocate(total, sizeof(bool), error);
    if (!namer->overrides || !namer->overrides_used) {
        return false;
    }
    for (size_t i = 0; i < total; i++) {
        const pogo_role_override override = i < count ? overrides[i] : *last;
        if (override.role == POGO_ROLE_CUSTOM && !find_kind(namer, override.kind)) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "\"%s\" was given as \"%s\", which is no role or kind",
                                  override.name, override.kind);
        }
        namer->overrides[namer->override_count++] = override;
    }
    return true;
}

void pogo__namer_free(pogo__namer *namer) {
    pogo__array_free(&namer->kinds);
    free(namer->overrides);
    free(namer->overrides_used);
    *namer = (pogo__namer){.conventions = namer->conventions};
}

// `rest` gets the words that are left over.
static pogo__meaning read_words(const pogo__namer *namer, const char *source, const char *name,
                                pogo__words *rest) {
    *rest = pogo__words_of(name);
    const pogo__kind_phrase *kinds = namer->kinds.items;
    for (size_t i = 0; i < namer->kinds.count; i++) {
        if (is_of_kind(rest, &kinds[i])) {
            pogo__words_remove(rest, kinds[i].words.text);
            pogo__meaning meaning = named(POGO_ROLE_CUSTOM, source, name);
            meaning.kind = kinds[i].kind;
            meaning.is_stock_kind = kinds[i].is_stock;
            return meaning;
        }
    }
    const pogo__term *term = pogo__words_term(rest);
    if (!term) {
        return (pogo__meaning){0};
    }
    pogo__words_remove(rest, term->phrase);
    const bool is_replaced =
        term->role == POGO_ROLE_EXIT && pogo__namer_overrides(namer, POGO_ROLE_EXIT);
    pogo__meaning meaning = named(is_replaced ? POGO_ROLE_SCENERY : term->role, source, name);
    meaning.form = term->form;
    // "Moving one-way platform" has a second role.
    const pogo__term *second = pogo__words_term(rest);
    meaning.roles |= second ? ROLE_BIT(second->role) : 0;
    return meaning;
}

static pogo__meaning read_name_and_rest(pogo__namer *namer, const char *source, const char *name,
                                        pogo__words *rest) {
    *rest = (pogo__words){" "};
    if (name[0] == '\0') {
        return (pogo__meaning){0};
    }
    remember(namer, name);
    const pogo_role_override *override = find_override(namer, name);
    if (!override) {
        return read_words(namer, source, name, rest);
    }
    return forced(namer, override, source, name);
}

static pogo__meaning read_name(pogo__namer *namer, const char *source, const char *name) {
    pogo__words rest;
    return read_name_and_rest(namer, source, name, &rest);
}

static bool read_truth(const pogo_property *property, bool *truth) {
    if (property->type == POGO_PROPERTY_STRING) {
        return pogo__parse_bool(pogo__span_of(property->text), truth);
    }
    *truth = property->number != 0;
    return property->type == POGO_PROPERTY_BOOL ||
           (property->type == POGO_PROPERTY_INT && (!*truth || property->number == 1));
}

static pogo__meaning read_switch(pogo__namer *namer, const char *source, const char *name,
                                 bool is_on) {
    pogo__words rest;
    const pogo__meaning meaning = read_name_and_rest(namer, source, name, &rest);
    pogo__words_remove(&rest, " is ");
    const uint32_t role = ROLE_BIT(meaning.role);
    if (!meaning.source || (role & ROLES_NAMED_IN_FULL && strcmp(rest.text, " ") != 0)) {
        return (pogo__meaning){0};
    }
    if (is_on) {
        return meaning;
    }
    return (pogo__meaning){.denied = meaning.role == POGO_ROLE_SOLID ? BLOCKING_ROLES : role};
}

// Such as `type = spike`, or `collision = one_way`.
static bool names_a_kind(const pogo_property *property) {
    const pogo__words words = pogo__words_of(property->name);
    return property->type == POGO_PROPERTY_STRING &&
           strstr(" type , kind , class , role , collision , collision type , tile type ",
                  words.text) &&
           words.text[1] != '\0';
}

static void weigh_properties(pogo__namer *namer, pogo__meaning *best, const char *source,
                             pogo_properties properties) {
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        bool truth = false;
        if (read_truth(property, &truth)) {
            weigh(best, read_switch(namer, source, property->name, truth));
        } else if (names_a_kind(property)) {
            weigh(best, read_name(namer, source, property->text));
        }
    }
}

static void weigh_tags(pogo__namer *namer, pogo__meaning *best, pogo_tags tags) {
    for (int32_t i = 0; i < tags.count; i++) {
        weigh(best, read_name(namer, "tag", tags.items[i]));
    }
}

static pogo__meaning unless_denied(pogo__meaning meaning, uint32_t denied) {
    meaning.denied |= denied;
    const bool is_denied = meaning.denied & ROLE_BIT(meaning.role) && meaning.source;
    return is_denied ? (pogo__meaning){.denied = meaning.denied} : meaning;
}

// A solid tile on "Spikes" is deadly, a spawn on "Enemies" an enemy, and a door on "Exits" an exit.
static bool says_more(const pogo__meaning *outer, const pogo__meaning *own) {
    if (own->is_forced) {
        return false;
    }
    if (own->role == POGO_ROLE_SOLID) {
        return outer->role != POGO_ROLE_SCENERY && outer->role != POGO_ROLE_SOLID;
    }
    if (own->form == FORM_SPAWN) {
        return outer->role == POGO_ROLE_ENEMY || outer->role == POGO_ROLE_COIN;
    }
    return own->role == POGO_ROLE_DOOR && outer->role == POGO_ROLE_EXIT;
}

pogo__meaning pogo__meaning_within(pogo__meaning own, pogo__meaning outer) {
    if (outer.is_forced && outer.role == POGO_ROLE_SCENERY && !own.is_forced) {
        return outer;
    }
    // A property that is false outweighs a name, wherever each of them stands.
    const uint32_t denied = own.denied | outer.denied;
    own = unless_denied(own, denied);
    outer = unless_denied(outer, denied);
    pogo__meaning meaning = !own.source || says_more(&outer, &own) ? outer : own;
    meaning.roles = own.roles | outer.roles;
    return meaning;
}

pogo__meaning pogo__meaning_of_layer(pogo__namer *namer, const pogo_layer *layer) {
    pogo__meaning meaning = read_name(namer, "layer", layer->name);
    weigh(&meaning, read_name(namer, "layer class", layer->class_name));
    weigh_properties(namer, &meaning, "layer property", layer->properties);
    meaning.is_of_layer = true;
    // Tiles on a layer called "Above player" are not where the player starts.
    if (meaning.role == POGO_ROLE_START && layer->kind != POGO_LAYER_OBJECTS &&
        !meaning.is_forced) {
        meaning = (pogo__meaning){.denied = meaning.denied};
    }
    const pogo__meaning group =
        layer->parent ? pogo__meaning_of_layer(namer, layer->parent) : (pogo__meaning){0};
    return pogo__meaning_within(meaning, group);
}

pogo__meaning pogo__meaning_of_tile(pogo__namer *namer, const pogo_tile *tile) {
    pogo__meaning meaning = read_name(namer, "tile class", tile->class_name);
    weigh_tags(namer, &meaning, tile->tags);
    weigh_properties(namer, &meaning, "tile property", tile->properties);
    return meaning;
}

pogo__meaning pogo__meaning_of_value(pogo__namer *namer, const pogo_layer *layer, int32_t value) {
    // A value need not have a name, so an override may give its number.
    char number[NUMBER_TEXT_SIZE];
    snprintf(number, sizeof number, "%" PRId32, value);
    const pogo_role_override *override = find_override(namer, number);
    if (override) {
        return forced(namer, override, "value", override->name);
    }
    const pogo_layer_value *entry = pogo_layer_find_value(layer, value);
    if (!entry) {
        return (pogo__meaning){0};
    }
    return pogo__meaning_within(read_name(namer, "value", entry->name),
                                read_name(namer, "value group", entry->group));
}

pogo__meaning pogo__meaning_of_object(pogo__namer *namer, const pogo_object *object) {
    // The class says what it is. The name may only tell it from others: a door called "Red key".
    const pogo__meaning by_class = read_name(namer, "object class", object->class_name);
    const pogo__meaning by_name = read_name(namer, "object", object->name);
    pogo__meaning meaning = by_name.is_forced ? by_name : pogo__meaning_within(by_class, by_name);
    weigh_tags(namer, &meaning, object->tags);
    weigh_properties(namer, &meaning, "object property", object->properties);
    return meaning;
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
    for (int32_t i = 0; count > 1 && namer->override_count > 0 && i < count; i++) {
        const pogo_level *sibling = pogo_level_sibling(level, i);
        for (int32_t k = 0; k < pogo_level_describe(sibling)->layer_count; k++) {
            read_layer_names(&quiet, pogo_level_layer(sibling, k));
        }
    }
}

bool pogo__namer_list_names(const pogo__namer *namer, pogo_error *error) {
    for (size_t i = 0; error && i < namer->seen_count; i++) {
        pogo_error_set(error, error->code, "%s%s\"%s\"", error->message,
                       i == 0 ? ". It has these names: " : ", ", namer->seen[i]);
    }
    if (error && namer->saw_more) {
        pogo_error_set(error, error->code, "%s and more", error->message);
    }
    return false;
}

const pogo_property *pogo__property_named(pogo_properties properties, const char *phrase) {
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        if (property->type != POGO_PROPERTY_NULL &&
            strcmp(pogo__words_of(property->name).text, phrase) == 0) {
            return property;
        }
    }
    return NULL;
}

float pogo__property_number(pogo_properties properties, const char *phrase, float fallback) {
    const pogo_property *property = pogo__property_named(properties, phrase);
    return property ? (float)pogo_properties_number(properties, property->name, fallback)
                    : fallback;
}

bool pogo__property_bool(pogo_properties properties, const char *phrase, bool fallback) {
    const pogo_property *property = pogo__property_named(properties, phrase);
    return property ? pogo_properties_bool(properties, property->name, fallback) : fallback;
}
