// People: signs that have a speaker. Which things they are, how they look, and what they say.
#include <string.h>

#include "kit/talk.h"
#include "meaning/properties.h"
#include "meaning/words.h"
#include "platformer/stock/stock.h"
#include "ui/script.h"

const char *pogo__thing_text(const pogo_thing *thing, const char *name) {
    const pogo_property *property = pogo__property_named(thing->properties, name);
    return property ? property->text : "";
}

bool pogo__is_person(const pogo_kit *kit, const pogo_thing *thing) {
    const char *say = pogo__look_of(kit, thing)->say;
    const pogo_object *object = thing->object;
    if (!say || say[0]) {
        return false;
    }
    return pogo__thing_text(thing, "speaker")[0] ||
           (object && (pogo__name_has(object->class_name, PERSON_WORDS) ||
                       pogo__name_has(object->name, PERSON_WORDS))) ||
           (thing->layer && pogo__name_has(thing->layer->name, PERSON_WORDS));
}

static pogo__art_clip art_called(const pogo_kit *kit, const pogo_atlas *own, const char *name) {
    const pogo__art_clip idle = pogo__art_of_kind(&kit->art, own, name, "idle");
    return pogo__art_exists(&idle) ? idle : pogo__art_of_kind(&kit->art, own, name, NULL);
}

static pogo__art_clip art_of_sprite(const pogo_kit *kit, const char *name) {
    const pogo__art_clip own = art_called(kit, kit->options.atlas, name);
    return pogo__art_exists(&own) ? own : art_called(kit, NULL, name);
}

void pogo__dress_person(pogo__figure *figure, pogo__art_clip *art) {
    const pogo_kit *kit = figure->moment->kit;
    const pogo_thing *person = figure->thing;
    const char *sprite = pogo__thing_text(person, "sprite");
    *art = (pogo__art_clip){0};
    if (sprite[0]) {
        *art = art_of_sprite(kit, sprite);
    } else if (kit->options.atlas && person->object && person->object->name[0]) {
        *art = art_called(kit, kit->options.atlas, person->object->name);
    }
    if (!pogo__art_exists(art) && (size_t)person->kind < kit->platformer->own_kind_count &&
        figure->art->is_own) {
        *art = *figure->art;
    }
    figure->is_from_map &= !pogo__art_exists(art);
    if (!pogo__art_exists(art)) {
        *art = art_of_sprite(kit, "person");
        art->is_own &= !figure->is_from_map;
    }
    figure->art = art;
    const float hero = pogo_body_feet(&figure->moment->current->hero.body).x;
    const bool faces_left = hero < pogo_rect_center(figure->area).x;
    figure->flip = faces_left && !figure->is_from_map ? POGO_FLIP_X : 0U;
}

// Conditions

// What follows the "if" of a property called as "text if red key" or "text_2_if_dash" is.
static bool read_condition(const pogo_property *property, pogo__words *condition) {
    static const char TEXT[] = " text ";
    static const char IF[] = "if ";
    const pogo__words words = pogo__words_of(property->name);
    if (strncmp(words.text, TEXT, strlen(TEXT)) != 0) {
        return false;
    }
    const char *rest = words.text + strlen(TEXT);
    rest += strspn(rest, "0123456789 ");
    if (strncmp(rest, IF, strlen(IF)) != 0) {
        return false;
    }
    pogo__text_copy(condition->text, sizeof condition->text, rest + strlen(IF) - 1);
    return true;
}

static bool is_called(const char *name, const pogo__words *words) {
    return name[0] && strcmp(pogo__words_of(name).text, words->text) == 0;
}

static bool read_coins(const pogo__words *condition, uint64_t *count) {
    pogo__span number;
    pogo__span unit;
    return pogo__span_split(pogo__span_trim(pogo__span_of(condition->text)), ' ', &number, &unit) &&
           pogo__span_equals(unit, "coin") && pogo__parse_unsigned(number, count);
}

static const pogo_setting *find_ability(const pogo__words *condition) {
    for (size_t i = 0; pogo_setting_at(i); i++) {
        const pogo_setting *setting = pogo_setting_at(i);
        if (setting->type != POGO_SETTING_NUMBER && is_called(setting->name, condition)) {
            return setting;
        }
    }
    return NULL;
}

static bool is_named(const pogo_thing *thing, const pogo__words *condition) {
    const pogo_object *object = thing->object;
    return (thing->role == POGO_ROLE_KEY && is_called("key", condition)) ||
           (object &&
            (is_called(object->name, condition) || is_called(object->class_name, condition)));
}

static bool is_had(const pogo_kit *kit, const pogo_thing *thing,
                   const pogo_platformer_state *state) {
    if (thing->role == POGO_ROLE_KEY && thing->locks != 0) {
        return (state->unlocked & thing->locks) != 0;
    }
    const pogo_platformer *room = pogo_platformer_room(kit->platformer, thing->room);
    const pogo_platformer_state *there = pogo__state_on_entering(kit, room, state);
    return pogo_thing_is_gone(thing, there) || pogo_thing_value(thing, there) > 0;
}

// Whether any room has such a thing and, with a `state`, he has taken it or switched it on.
static bool has_thing(const pogo_kit *kit, const pogo__words *condition,
                      const pogo_platformer_state *state) {
    for (int32_t index = 0; index < kit->platformer->info.room_count; index++) {
        const pogo_platformer_info *room = &pogo_platformer_room(kit->platformer, index)->info;
        for (int32_t i = 0; i < room->thing_count; i++) {
            const pogo_thing *thing = &room->things[i];
            if (is_named(thing, condition) && (!state || is_had(kit, thing, state))) {
                return true;
            }
        }
    }
    return false;
}

static bool holds(const pogo_kit *kit, const pogo__words *condition,
                  const pogo_platformer_state *state) {
    uint64_t coins = 0;
    if (read_coins(condition, &coins)) {
        return state->coins >= 0 && (uint64_t)state->coins >= coins;
    }
    const pogo_setting *ability = find_ability(condition);
    if (ability) {
        const pogo_controller *hero = pogo_platformer_status_of(kit->platformer, state).controller;
        return pogo_setting_get(ability, pogo_controller_describe(hero)) > 0;
    }
    return has_thing(kit, condition, state);
}

const char *pogo__saying_of(const pogo_kit *kit, const pogo_thing *thing,
                            const pogo_platformer_state *state) {
    for (int32_t i = thing->properties.count - 1; i >= 0; i--) {
        const pogo_property *property = &thing->properties.items[i];
        pogo__words condition;
        if (property->text[0] && read_condition(property, &condition) &&
            holds(kit, &condition, state)) {
            return property->text;
        }
    }
    return pogo__thing_text(thing, "text");
}

// Faults

static bool check_condition(const pogo_kit *kit, const pogo__words *condition, pogo_error *error) {
    uint64_t coins = 0;
    return read_coins(condition, &coins) || find_ability(condition) ||
           has_thing(kit, condition, NULL) ||
           pogo_error_set(error, POGO_ERROR_NOT_FOUND,
                          "after \"if\" comes an ability such as dash, a number of coins such as 5 "
                          "coins, or the name of an object");
}

bool pogo__check_saying(const pogo_kit *kit, const pogo_frame *frame, const pogo_thing *thing,
                        const pogo_property *property, pogo_error *error) {
    const pogo_markup markup = pogo__kit_markup(kit, frame);
    const char *text = pogo_translate(frame->translation, property->text);
    const bool is_person = pogo__is_person(kit, thing);
    const pogo__words name = pogo__words_of(property->name);
    pogo__words condition;
    const bool is_conditional = read_condition(property, &condition);
    if (!text[0]) {
        return true;
    }
    if (is_conditional && !check_condition(kit, &condition, error)) {
        return false;
    }
    if (is_conditional || pogo__words_are(&name, "text")) {
        return (is_person ? pogo__script_check : pogo_markup_check)(text, &markup, error);
    }
    if (is_person && pogo__words_are(&name, "sprite")) {
        const pogo__art_clip art = art_of_sprite(kit, property->text);
        return pogo__art_exists(&art) || !kit->options.atlas ||
               pogo_error_set(error, POGO_ERROR_NOT_FOUND, "there is no sprite or clip called %s",
                              property->text);
    }
    return !pogo__words_are(&name, "speaker") || pogo_markup_check(text, &markup, error);
}
