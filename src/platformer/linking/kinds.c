// The kinds of a game, its own and the stock ones, and what each thing of a kind is given.
#include "core/text.h"
#include "platformer/builder.h"
#include "platformer/stock/stock.h"

bool pogo__kind_is_called(const pogo_thing_kind *kind, const char *name) {
    const char *own = kind->name;
    while (*name && *name == *own) {
        name++;
        own++;
    }
    return *name == '\0' && (*own == '\0' || *own == ',');
}

int32_t pogo__find_kind(const pogo_platformer *room, const char *name) {
    for (size_t i = 0; name && i < room->kind_count; i++) {
        if (pogo__kind_is_called(&room->kinds[i], name)) {
            return (int32_t)i;
        }
    }
    return -1;
}

const pogo_thing_kind *pogo_stock_kind(const char *name) {
    for (size_t i = 0; name && pogo__stock_kind_at(i); i++) {
        if (pogo__kind_is_called(pogo__stock_kind_at(i), name)) {
            return pogo__stock_kind_at(i);
        }
    }
    return NULL;
}

bool pogo__is_obstacle(const pogo_platformer *room, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    return kind ? kind->shape || kind->affect : pogo__rules_of(thing)->shape_flags != 0;
}

static bool check_actor_kind(const pogo_actor_kind *kind, size_t index, pogo_error *error) {
    if (kind->data_size > POGO_MAX_ACTOR_DATA) {
        return pogo_error_set(error, POGO_ERROR_LIMIT,
                              "kind %zu: an actor has at most %d bytes of data", index,
                              POGO_MAX_ACTOR_DATA);
    }
    if ((unsigned)kind->team > POGO_TEAM_LAST || kind->spawns < 0) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "kind %zu: its team must be from 0 to %d, and `spawns` not negative",
                              index, POGO_TEAM_LAST);
    }
    return true;
}

static pogo_fixed overhang_of(pogo_box box) {
    return fixed_max(fixed_max(-box.left, box.right), fixed_max(-box.top, box.bottom));
}

static bool build_kind_rules(pogo__game *game, size_t index, pogo_error *error) {
    const pogo_thing_kind *kind = &game->kinds[index];
    if (!kind->actor) {
        return true;
    }
    float *numbers = pogo__arena_allocate(&game->arena, kind->number_count, sizeof *numbers, error);
    if (!numbers) {
        return false;
    }
    for (size_t i = 0; i < kind->number_count; i++) {
        numbers[i] = kind->numbers[i].fallback;
    }
    pogo__kind_rules *rules = &game->kind_rules[index];
    *rules = (pogo__kind_rules){
        .stand_in = {.index = -1,
                     .role = POGO_ROLE_CUSTOM,
                     .kind = (int32_t)index,
                     .rules = &rules->stand_in_rules,
                     .user = kind->user,
                     .numbers = numbers},
        .stand_in_rules = {.value_word = NO_VALUE},
        .gravity = pogo__fixed_from_speed((double)kind->actor->gravity / POGO_TICK_RATE),
        .hit_box = pogo_box_from_rect(kind->actor->hit_box),
        .hurt_box = pogo_box_from_rect(kind->actor->hurt_box),
    };
    game->actor_overhang = fixed_max(
        game->actor_overhang, fixed_max(overhang_of(rules->hit_box), overhang_of(rules->hurt_box)));
    return check_actor_kind(kind->actor, index, error);
}

bool pogo__kinds_build(const pogo__site *site) {
    pogo__game *game = site->game;
    const size_t own_count = site->options->kind_count;
    game->kind_count = own_count;
    while (pogo__stock_kind_at(game->kind_count - own_count)) {
        game->kind_count++;
    }
    game->kinds =
        pogo__arena_allocate(&game->arena, game->kind_count, sizeof *game->kinds, site->error);
    game->kind_rules =
        pogo__arena_allocate(&game->arena, game->kind_count, sizeof *game->kind_rules, site->error);
    bool is_sound = game->kinds && game->kind_rules;
    for (size_t i = 0; is_sound && i < game->kind_count; i++) {
        game->kinds[i] =
            i < own_count ? site->options->kinds[i] : *pogo__stock_kind_at(i - own_count);
        is_sound = build_kind_rules(game, i, site->error);
    }
    return is_sound;
}

// A stock kind's number may be meant for another engine's thing of the same name.
static bool read_number(pogo__builder *builder, bool is_stock, const pogo_property *property,
                        const pogo_kind_number *wanted, float *number) {
    const pogo_properties alone = {property, 1};
    const bool truth = pogo_properties_bool(alone, property->name, true);
    const bool is_truth = truth == pogo_properties_bool(alone, property->name, false);
    if (!is_truth && !pogo__value_check(property, false, builder->error)) {
        return false;
    }
    *number = (float)pogo_properties_number(alone, property->name, truth);
    *number = wanted->is_speed ? *number * builder->scales.speed : *number;
    const bool has_range = wanted->least != 0 || wanted->most != 0;
    const bool is_absurd = has_range && !(*number >= wanted->least && *number <= wanted->most);
    if (is_absurd && is_stock && builder->guesses) {
        pogo__doubt(&builder->notes, TOPIC_MOTION, NO_READING, NO_READING,
                    "a %s of %g is not from %g to %g, so it is taken as %g", property->name,
                    (double)*number, (double)wanted->least, (double)wanted->most,
                    (double)wanted->fallback);
        *number = wanted->fallback;
    } else if (is_absurd) {
        return pogo_error_set(
            builder->error, POGO_ERROR_FORMAT, "it must be from %s to %s%s, not %s",
            pogo__format_float(wanted->least).text, pogo__format_float(wanted->most).text,
            wanted->is_speed ? " tiles a second" : "", pogo__format_float(*number).text);
    }
    return true;
}

static bool read_numbers(pogo__builder *builder, pogo_thing *thing, const pogo_thing_kind *kind) {
    float *numbers = pogo__arena_allocate(&builder->platformer->texts, kind->number_count,
                                          sizeof *numbers, builder->error);
    if (!numbers) {
        return false;
    }
    const bool is_stock = (size_t)thing->kind >= builder->platformer->own_kind_count;
    for (size_t i = 0; i < kind->number_count; i++) {
        const pogo_kind_number *wanted = &kind->numbers[i];
        const pogo_property *property =
            pogo__property_named(thing->properties, pogo__words_of(wanted->name).text);
        const bool is_given =
            property && (property->type != POGO_PROPERTY_STRING || *property->text);
        numbers[i] = wanted->fallback;
        if (is_given && !read_number(builder, is_stock, property, wanted, &numbers[i])) {
            pogo_error_set(builder->error, builder->error->code, "property %s: %s", property->name,
                           builder->error->message);
            return pogo__blame_thing(builder, thing);
        }
    }
    thing->numbers = numbers;
    pogo__builder_hash(builder, numbers, kind->number_count * sizeof *numbers);
    return true;
}

static bool read_links(pogo__builder *builder, pogo_thing *thing) {
    pogo__array links = {0};
    const bool is_read = pogo__gather_links(builder, thing->properties, &links) &&
                         pogo__keep_links(builder, thing, &links);
    pogo__array_free(&links);
    return is_read;
}

bool pogo__things_equip(pogo__builder *builder) {
    pogo_platformer *room = builder->platformer;
    pogo_thing *things = room->things.items;
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo_thing_kind *kind = pogo__kind_of(room, &things[i]);
        if (!kind) {
            continue;
        }
        things[i].user = kind->user;
        if ((kind->number_count > 0 && !read_numbers(builder, &things[i], kind)) ||
            (!things[i].links && !read_links(builder, &things[i]))) {
            return false;
        }
    }
    return true;
}
