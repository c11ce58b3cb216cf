#include "meaning/properties.h"

#include <string.h>

// A property such as `follows_player` or `needs_key` only mentions one of these.
#define ROLES_NAMED_IN_FULL                                                                        \
    (ROLE_BIT(POGO_ROLE_START) | ROLE_BIT(POGO_ROLE_EXIT) | ROLE_BIT(POGO_ROLE_KEY) |              \
     ROLE_BIT(POGO_ROLE_DOOR) | ROLE_BIT(POGO_ROLE_ENEMY) | ROLE_BIT(POGO_ROLE_PLATFORM) |         \
     ROLE_BIT(POGO_ROLE_CUSTOM) | ROLE_BIT(POGO_ROLE_SCENERY))

#define TERRAIN_ROLES (BLOCKING_ROLES | ROLE_BIT(POGO_ROLE_LADDER) | ROLE_BIT(POGO_ROLE_HAZARD))

const pogo_property *pogo__property_named(pogo_properties properties, const char *phrases) {
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        const pogo__words words = pogo__words_of(property->name);
        if (property->type != POGO_PROPERTY_NULL && pogo__words_are(&words, phrases)) {
            return property;
        }
    }
    return NULL;
}

float pogo__property_number(pogo_properties properties, const char *phrases, float fallback) {
    const pogo_property *property = pogo__property_named(properties, phrases);
    return property ? (float)pogo_properties_number(properties, property->name, fallback)
                    : fallback;
}

bool pogo__property_bool(pogo_properties properties, const char *phrases, bool fallback) {
    const pogo_property *property = pogo__property_named(properties, phrases);
    return property ? pogo_properties_bool(properties, property->name, fallback) : fallback;
}

static bool read_truth(const pogo_property *property, bool *truth) {
    if (property->type == POGO_PROPERTY_STRING) {
        return pogo__parse_bool(pogo__span_of(property->text), truth);
    }
    *truth = property->number != 0;
    return property->type == POGO_PROPERTY_BOOL ||
           (property->type == POGO_PROPERTY_INT && (!*truth || property->number == 1));
}

// Whether a name, with `rest` beside its term, says what its owner is: `isSolid` and `kills_player`
// do, but `FireOnCollision` and `wall_jump` do not.
static bool describes_owner(const pogo__conventions *conventions, pogo_role role,
                            pogo__words rest) {
    const bool needs_full_name = ROLE_BIT(role) & ROLES_NAMED_IN_FULL;
    if (!conventions->reads_whole_names) {
        pogo__words_remove(&rest, " is ");
        return !needs_full_name || strcmp(rest.text, " ") == 0;
    }
    if (needs_full_name) {
        return pogo__words_are_only(rest, role == POGO_ROLE_START ? "is, spawn, start, point"
                                                                  : "is, 是否");
    }
    return pogo__words_are_only(rest, "is, has, can, be, doe, deal, instant, on touch, on contact, "
                                      "with, to, the, player, hero, tile, layer, object, zone, "
                                      "area, enabled, enable, all, platform, floor, ground, wall, "
                                      "block, 是否, 可, 判定");
}

static pogo__meaning read_switch(pogo__namer *namer, const char *source, const char *name,
                                 bool is_on) {
    pogo__words rest;
    pogo__meaning meaning = pogo__namer_read(namer, source, name, &rest);
    const uint32_t role = ROLE_BIT(meaning.role);
    if (!meaning.source) {
        return meaning;
    }
    if (!describes_owner(namer->conventions, meaning.role, rest)) {
        const bool is_setting = strncmp(name, "hero_", strlen("hero_")) == 0; // of a pick-up
        const bool is_telling = is_on && role & TERRAIN_ROLES && !is_setting;
        return (pogo__meaning){.mention = is_telling ? name : NULL, .mentioned = meaning.role};
    }
    if (is_on) {
        meaning.denied = meaning.form == FORM_SENSOR ? BLOCKING_ROLES : 0;
        return meaning;
    }
    // `poison = false` does not make spikes harmless, nor `fly = false` an enemy.
    const bool is_vague = meaning.form == FORM_NOUN || meaning.form == FORM_LIKELY ||
                          (meaning.form == FORM_ALONE && meaning.role == POGO_ROLE_HAZARD);
    if (is_vague) {
        return (pogo__meaning){0};
    }
    return (pogo__meaning){.denied = meaning.role == POGO_ROLE_SOLID ? BLOCKING_ROLES : role};
}

// Such as `type = spike`, or `collision = one_way`.
static bool names_a_kind(const pogo__conventions *conventions, const pogo__words *words) {
    const bool is_usual = pogo__words_are(
        words, "type, kind, class, role, collision, collision type, tile type, tile");
    return is_usual ||
           (conventions->reads_whole_names &&
            pogo__words_are(words, "category, category name, tag, object type, entity, "
                                   "entity type, game object, block type, item, item type, "
                                   "terrain, terrain type, surface, 类型, 類型, 種類, タイプ"));
}

static bool collides_at(const pogo_property *property, const char *sides) {
    pogo__words words = pogo__words_of(property->name);
    return pogo__words_take(&words, "collide, collision, solid, block, blocked") &&
           pogo__words_are(&words, sides);
}

// `collideUp` with no `collideDown` is a one-way platform.
static pogo__meaning read_side(const char *source, pogo_properties properties, const char *name) {
    bool has_top = false;
    bool has_bottom = false;
    for (int32_t i = 0; i < properties.count; i++) {
        bool is_on = false;
        if (read_truth(&properties.items[i], &is_on) && is_on) {
            has_top |= collides_at(&properties.items[i], "up, top");
            has_bottom |= collides_at(&properties.items[i], "down, bottom");
        }
    }
    return pogo__named(has_top && !has_bottom ? POGO_ROLE_ONE_WAY : POGO_ROLE_SOLID, source, name);
}

// `collision = top`, `bodyType = static`, or `blocked` with no value, whose presence is enough.
static pogo__meaning read_text(pogo__namer *namer, const char *source,
                               const pogo_property *property) {
    const pogo__words value = pogo__words_of(property->text);
    const pogo__words name = pogo__words_of(property->name);
    pogo__meaning solid = pogo__named(POGO_ROLE_SOLID, source, property->name);
    solid.form = FORM_COLLISION;
    if (pogo__words_are(&name, "body, body type") && pogo__words_have(&value, "static")) {
        return solid;
    }
    if (pogo__words_are(&name, "collision, collision type, collide, collider, solid, blocker")) {
        if (pogo__words_are(&value, "none, off")) {
            return (pogo__meaning){.denied = BLOCKING_ROLES};
        }
        if (pogo__words_are(&value, "top, up, t")) {
            return pogo__named(POGO_ROLE_ONE_WAY, source, property->name);
        }
        if (pogo__words_are(&value, "full, all, box, tlrb")) {
            return solid;
        }
    }
    const bool is_bare = property->text[0] == '\0' && strcmp(source, "tile property") == 0;
    const pogo__meaning flag =
        is_bare ? read_switch(namer, source, property->name, true) : (pogo__meaning){0};
    return flag.is_forced || ROLE_BIT(flag.role) & TERRAIN_ROLES ? flag : (pogo__meaning){0};
}

// What only conventions that read whole names make of a property.
static pogo__meaning read_unusual(pogo__namer *namer, const char *source,
                                  const pogo_property *property) {
    const pogo__words name = pogo__words_of(property->name);
    const bool is_harm =
        pogo__words_are(&name, "damage, hurt, 伤害, ダメージ") &&
        pogo_properties_number((pogo_properties){property, 1}, property->name, 0) > 0;
    // A class is a component, in an engine that has them: `Enemy`, `PlayerSpawnPoint`.
    if (is_harm || property->type == POGO_PROPERTY_CLASS) {
        return read_switch(namer, source, property->name, true);
    }
    return property->type == POGO_PROPERTY_STRING ? read_text(namer, source, property)
                                                  : (pogo__meaning){0};
}

pogo__meaning pogo__meaning_of_property(pogo__namer *namer, const char *source,
                                        pogo_properties properties, int32_t index) {
    const pogo_property *property = &properties.items[index];
    const bool reads_whole_names = namer->conventions->reads_whole_names;
    bool is_on = false;
    if (read_truth(property, &is_on)) {
        const pogo__meaning meaning = read_switch(namer, source, property->name, is_on);
        const bool is_side = reads_whole_names && is_on && !meaning.is_forced &&
                             collides_at(property, "up, top, down, bottom, left, right");
        return is_side ? read_side(source, properties, property->name) : meaning;
    }
    const pogo__words name = pogo__words_of(property->name);
    pogo__meaning meaning = {0};
    if (property->type == POGO_PROPERTY_STRING && names_a_kind(namer->conventions, &name)) {
        meaning = pogo__namer_read(namer, source, property->text, NULL);
    }
    return meaning.source || !reads_whole_names ? meaning : read_unusual(namer, source, property);
}
