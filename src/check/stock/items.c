// Which things are items, and what a designer would call them.
#include <stdio.h>
#include <string.h>

#include "check/stock/model.h"

static bool is_item(const pogo__stock_model *stock, const pogo_thing *thing) {
    const pogo_platformer *game = stock->platformer;
    const pogo_thing_kind *kind = pogo__kind_of(game, thing);
    if (!kind) {
        return thing->role == POGO_ROLE_KEY;
    }
    const bool is_own = (size_t)thing->kind < game->own_kind_count;
    return kind->stays_gone && kind->touch && !kind->shape && !kind->actor &&
           (is_own || kind->traits.changes_rules);
}

static const char *plain_name_of(const pogo__stock_model *stock, const pogo_thing *thing) {
    const pogo_object *object = thing->object;
    if (object && (object->name[0] || object->class_name[0])) {
        return object->name[0] ? object->name : object->class_name;
    }
    return thing->role == POGO_ROLE_KEY ? "key" : stock->platformer->kinds[thing->kind].name;
}

static const pogo_thing *thing_of(const pogo__stock_model *stock, int32_t target) {
    const int32_t room = stock->model.targets[target].room;
    return &stock->platformer->game->rooms[room]
                .info.things[target - stock->rooms[room].first_target];
}

static uint64_t effect_of(const pogo__stock_model *stock, const pogo_thing *thing) {
    pogo_controller_settings settings = stock->platformer->controller->settings;
    pogo__apply_hero_properties(thing->properties, &settings, NULL);
    return pogo_controller_settings_hash(&settings) + thing->locks;
}

// Whether an item that does something else has the same name.
static bool has_namesake(const pogo__stock_model *stock, const pogo__array *items,
                         const pogo_thing *thing) {
    const pogo_thing *const *others = items->items;
    const char *name = plain_name_of(stock, thing);
    const uint64_t effect = effect_of(stock, thing);
    for (size_t i = 0; i < items->count; i++) {
        if (strcmp(plain_name_of(stock, others[i]), name) == 0 &&
            effect_of(stock, others[i]) != effect) {
            return true;
        }
    }
    return false;
}

// Namesakes are told apart by where they are, as "key@Cave:4,7".
static const char *make_name(pogo__stock_model *stock, const pogo__array *items,
                             const pogo_thing *thing, pogo_error *error) {
    const char *plain = plain_name_of(stock, thing);
    const bool is_kinds =
        thing->role == POGO_ROLE_CUSTOM && plain == stock->platformer->kinds[thing->kind].name;
    const size_t length = is_kinds ? strcspn(plain, ",") : strlen(plain);
    if (!has_namesake(stock, items, thing)) {
        return pogo__arena_copy(&stock->names, plain, length, error);
    }
    const char *room = stock->model.room_count > 1 ? stock->check_rooms[thing->room].name : "";
    const pogo_box box = pogo_box_from_rect(thing->area);
    const size_t size = length + strlen(room) + sizeof "@:-2147483648,-2147483648";
    char *name = pogo__arena_allocate(&stock->names, size, 1, error);
    if (name) {
        snprintf(name, size, "%.*s@%s%s%d,%d", (int)length, plain, room, room[0] ? ":" : "",
                 (int)fixed_cell(box_middle_x(box)), (int)fixed_cell(box.top / 2 + box.bottom / 2));
    }
    return name;
}

static bool list_items(const pogo__stock_model *stock, pogo__array *items, pogo_error *error) {
    const pogo__game *game = stock->platformer->game;
    for (int32_t room = 0; room < game->room_count; room++) {
        const pogo_platformer_info *level = &game->rooms[room].info;
        for (int32_t i = 0; i < level->thing_count; i++) {
            const pogo_thing *thing = &level->things[i];
            if (is_item(stock, thing) &&
                !pogo__array_append(items, &thing, 1, sizeof(const pogo_thing *), error)) {
                return false;
            }
        }
    }
    return true;
}

bool pogo__stock_name_items(pogo__stock_model *stock, pogo_error *error) {
    pogo__array items = {0};
    bool is_named = list_items(stock, &items, error);
    for (size_t i = 0; is_named && i < items.count; i++) {
        const pogo_thing *thing = ((const pogo_thing *const *)items.items)[i];
        pogo_check_target *target =
            (pogo_check_target *)stock->targets.items + pogo__target_of(stock, thing);
        target->name = make_name(stock, &items, thing, error);
        is_named = target->name != NULL;
    }
    pogo__array_free(&items);
    return is_named;
}

void pogo__stock_take_out(void *state, int32_t target, const void *user) {
    pogo_thing_remove(thing_of(user, target), state);
}
