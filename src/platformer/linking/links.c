// How one thing names another, in the same room or not, and how a message names a thing.
#include <string.h>

#include "core/text.h"
#include "platformer/builder.h"

pogo__builder *pogo__builder_of(const pogo__site *site, const pogo_level *level) {
    const int32_t index = site->game->room_count > 1 ? pogo_level_describe(level)->index : 0;
    return site->builders[index].level == level ? &site->builders[index] : NULL;
}

pogo_thing *pogo__thing_of(const pogo__site *site, const pogo_object *object) {
    const pogo__builder *builder = object ? pogo__builder_of(site, object->layer->level) : NULL;
    for (int32_t i = 0; builder && i < builder->platformer->info.thing_count; i++) {
        pogo_thing *thing = (pogo_thing *)builder->platformer->things.items + i;
        if (thing->object == object) {
            return thing;
        }
    }
    return NULL;
}

static bool holds_reference(pogo_properties properties, const pogo_thing *from,
                            const pogo_thing *to) {
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        // Tiled's ids are unique only within a map.
        const bool is_reference =
            property->type == POGO_PROPERTY_OBJECT && property->text[0] &&
            strcmp(property->text, to->object->id) == 0 &&
            (from->room == to->room ||
             (from->layer && pogo_level_find_id(from->layer->level, property->text) == to->object));
        if (is_reference || holds_reference(property->members, from, to)) {
            return true;
        }
    }
    return false;
}

bool pogo__refers_to(const pogo_thing *from, const pogo_thing *to) {
    return to->object && holds_reference(from->properties, from, to);
}

bool pogo__add_link(pogo__array *links, const pogo_thing *thing, pogo_error *error) {
    const pogo_thing **added = pogo__array_add(links, 1, sizeof(const pogo_thing *), error);
    if (added) {
        *added = thing;
    }
    return added != NULL;
}

bool pogo__gather_links(const pogo__builder *builder, pogo_properties properties,
                        pogo__array *links) {
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        const pogo_thing *other =
            property->type == POGO_PROPERTY_OBJECT
                ? pogo__thing_of(builder->site, pogo_level_find_id(builder->level, property->text))
                : NULL;
        if ((other && !pogo__add_link(links, other, builder->error)) ||
            !pogo__gather_links(builder, property->members, links)) {
            return false;
        }
    }
    return true;
}

bool pogo__keep_links(pogo__builder *builder, pogo_thing *thing, const pogo__array *links) {
    if (links->count == 0) {
        return true;
    }
    const size_t size = sizeof(const pogo_thing *);
    const pogo_thing **kept =
        pogo__arena_allocate(&builder->platformer->texts, links->count, size, builder->error);
    if (!kept) {
        return false;
    }
    thing->links = memcpy(kept, links->items, links->count * size);
    thing->link_count = (int32_t)links->count;
    return true;
}

bool pogo__blame_thing(const pogo__builder *builder, const pogo_thing *thing) {
    const pogo_thing_kind *kind = pogo__kind_of(builder->platformer, thing);
    pogo__span what = pogo__span_of(kind ? kind->name : pogo_role_name(thing->role));
    pogo__span others;
    pogo__span_split(what, ',', &what, &others);
    const char *name = thing->object ? thing->object->name : "";
    const pogo_box box = pogo_box_from_rect(thing->area);
    return pogo_error_set(builder->error, builder->error->code, "the %.*s%s%s%s at tile %d,%d: %s",
                          SPAN_FORMAT(what), name[0] ? " \"" : "", name, name[0] ? "\"" : "",
                          fixed_cell(box.left), fixed_cell(box.top), builder->error->message);
}
