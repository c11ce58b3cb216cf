// Turns a draft into text, or into a level named by the stock conventions.
#include <stdio.h>

#include "generate/draft.h"

enum {
    MOST_THING_PROPERTIES = 5,
};

#define ROLE(name) (1U << POGO_ROLE_##name)

// A layer's name means something only to objects that have no class, and these all have one.
static const struct {
    const char *name;
    uint32_t roles;
} object_layers[] = {
    {"Markers", ROLE(START) | ROLE(CHECKPOINT) | ROLE(EXIT)},
    {"Machines", ROLE(SPRING) | ROLE(PLATFORM) | ROLE(DOOR)},
    {"Pickups", ROLE(COIN) | ROLE(KEY)},
    {"Enemies", ROLE(ENEMY)},
};

bool pogo__draft_to_text(const pogo__draft *draft, pogo__array *text, pogo_error *error) {
    const size_t line = (size_t)draft->width + 1;
    char *rows = pogo__array_add(text, line * (size_t)draft->height, 1, error);
    if (!rows) {
        return false;
    }
    char *next = rows;
    for (int32_t y = draft->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < draft->width; x++) {
            *next++ = pogo__text_character_of_terrain(pogo__draft_cell_at(draft, x, y).terrain);
        }
        *next++ = '\n';
    }
    const pogo__draft_thing *things = draft->things.items;
    for (size_t i = 0; i < draft->things.count; i++) {
        const size_t row = (size_t)(draft->height - 1 - (int32_t)things[i].area.y);
        rows[row * line + (size_t)pogo_rect_center(things[i].area).x] =
            pogo__text_character_of_class(pogo_role_name(things[i].role));
    }
    return true;
}

// Properties that are being filled in.
typedef struct property_list {
    pogo_property *items;
    int32_t count;
} property_list;

static pogo_property *add(property_list *list, const char *name, pogo_property_type type,
                          float number) {
    pogo_property *property = &list->items[list->count++];
    property->name = name;
    property->type = type;
    property->number = number;
    return property;
}

static void add_unless_zero(property_list *list, const char *name, float number) {
    if (number != 0) {
        add(list, name, POGO_PROPERTY_FLOAT, number);
    }
}

static bool describe_thing(pogo__builder *builder, pogo_object *object,
                           const pogo__draft_thing *thing) {
    if (thing->speed == 0 && thing->throw_height == 0) {
        return true;
    }
    property_list list = {pogo__builder_properties(builder, MOST_THING_PROPERTIES), 0};
    if (!list.items) {
        return false;
    }
    add_unless_zero(&list, "dx", thing->travel.x);
    add_unless_zero(&list, "dy", -thing->travel.y);
    add_unless_zero(&list, "speed", thing->speed);
    add_unless_zero(&list, "pause", thing->pause);
    add_unless_zero(&list, "height", thing->throw_height);
    if (thing->flies) {
        add(&list, "flying", POGO_PROPERTY_BOOL, true);
    }
    // So that none can crush him, or knock him out of a jump.
    if (thing->role == POGO_ROLE_PLATFORM) {
        add(&list, "one_way", POGO_PROPERTY_BOOL, true);
    }
    object->properties = (pogo_properties){list.items, list.count};
    return true;
}

static bool add_objects(pogo__builder *builder, const pogo__draft *draft, const char *name,
                        uint32_t roles) {
    const pogo__draft_thing *things = draft->things.items;
    size_t count = 0;
    for (size_t i = 0; i < draft->things.count; i++) {
        count += roles >> things[i].role & 1;
    }
    pogo_layer *layer = pogo__builder_add_layer(builder, POGO_LAYER_OBJECTS);
    pogo_object *objects = layer ? pogo__builder_objects(builder, count) : NULL;
    if (!objects) {
        return false;
    }
    layer->name = name;
    layer->objects = objects;
    for (const pogo__draft_thing *thing = things; (size_t)layer->object_count < count; thing++) {
        if (!(roles >> thing->role & 1)) {
            continue;
        }
        const pogo_rect area = thing->area;
        const pogo_vec2 corner = {area.x, (float)draft->height - area.y - area.height};
        pogo_object *object = &objects[layer->object_count++];
        object->class_name = pogo_role_name(thing->role);
        object->name = thing->name ? thing->name : "";
        object->position = pogo_vec2_scale(corner, TEXT_CELL_SIZE);
        object->size = pogo_vec2_scale(pogo_vec2_make(area.width, area.height), TEXT_CELL_SIZE);
        if (!describe_thing(builder, object, thing)) {
            return false;
        }
    }
    return true;
}

static bool add_cells(pogo__builder *builder, const pogo__draft *draft, pogo_layer *layer) {
    uint32_t row[POGO_GENERATE_MAX_WIDTH];
    for (int32_t y = 0; y < draft->height; y++) {
        for (int32_t x = 0; x < draft->width; x++) {
            row[x] = pogo__draft_cell_at(draft, x, draft->height - 1 - y).terrain;
        }
        if (!pogo__builder_set_cells(builder, layer, (pogo_irect){0, y, draft->width, 1}, row)) {
            return false;
        }
    }
    return true;
}

// Gives the level a hero_ property for each setting that is not the default.
static bool add_settings(pogo__builder *builder, pogo_level_info *info,
                         const pogo_controller_settings *settings) {
    static const pogo_property_type types[] = {[POGO_SETTING_NUMBER] = POGO_PROPERTY_FLOAT,
                                               [POGO_SETTING_COUNT] = POGO_PROPERTY_INT,
                                               [POGO_SETTING_SWITCH] = POGO_PROPERTY_BOOL};
    const pogo_controller_settings defaults = pogo_controller_defaults();
    size_t count = 0;
    while (pogo_setting_at(count)) {
        count++;
    }
    property_list list = {pogo__builder_properties(builder, count), 0};
    for (size_t i = 0; list.items && i < count; i++) {
        const pogo_setting *setting = pogo_setting_at(i);
        const float value = pogo_setting_get(setting, settings);
        if (value == pogo_setting_get(setting, &defaults)) {
            continue;
        }
        char name[2 * NUMBER_TEXT_SIZE];
        snprintf(name, sizeof name, "hero_%s", setting->name);
        const char *kept = pogo__builder_text(builder, pogo__span_of(name));
        if (!kept) {
            return false;
        }
        add(&list, kept, types[setting->type], value);
    }
    info->properties = (pogo_properties){list.items, list.count};
    return list.items != NULL;
}

pogo_level *pogo__draft_to_level(const pogo__draft *draft, const pogo_generate_options *options,
                                 const char *name, pogo_error *error) {
    pogo__builder *builder = pogo__builder_create(name, error);
    pogo_level_info *info = NULL;
    const pogo_irect area = {0, 0, draft->width, draft->height};
    pogo_layer *terrain = builder ? pogo__text_level_begin(builder, area, &info) : NULL;
    bool is_built = terrain && add_cells(builder, draft, terrain) &&
                    add_settings(builder, info, options->settings);
    for (size_t i = 0; is_built && i < COUNT_OF(object_layers); i++) {
        is_built = add_objects(builder, draft, object_layers[i].name, object_layers[i].roles);
    }
    if (!is_built) {
        pogo__builder_discard(builder);
        return NULL;
    }
    return pogo__builder_finish(builder, NULL);
}
