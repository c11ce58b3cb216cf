// Tiled's custom properties: typed, nested in classes and lists, and inherited.
#include <stdio.h>
#include <string.h>

#include "formats/tiled/parts.h"

// Where a property's value is: the field `key` of `holder`.
typedef struct value_place {
    pogo__node holder;
    const char *key;
    int32_t depth;
} value_place;

static pogo_properties read_typed(pogo__node_list list, int32_t depth);
static pogo_properties read_members(pogo__node values, pogo__node types, int32_t depth);

// The members of a class in JSON have no types but JSON's own.
static pogo_property_type type_of_json(const json_t *value) {
    static const pogo_property_type types[] = {
        [JSON_OBJECT] = POGO_PROPERTY_CLASS,  [JSON_ARRAY] = POGO_PROPERTY_LIST,
        [JSON_STRING] = POGO_PROPERTY_STRING, [JSON_INTEGER] = POGO_PROPERTY_INT,
        [JSON_REAL] = POGO_PROPERTY_FLOAT,    [JSON_TRUE] = POGO_PROPERTY_BOOL,
        [JSON_FALSE] = POGO_PROPERTY_BOOL,    [JSON_NULL] = POGO_PROPERTY_NULL,
    };
    return value ? types[json_typeof(value)] : POGO_PROPERTY_STRING;
}

static pogo_property_type type_called(const char *name, value_place place) {
    static const struct {
        const char *name;
        pogo_property_type type;
    } types[] = {
        {"bool", POGO_PROPERTY_BOOL},     {"int", POGO_PROPERTY_INT},
        {"float", POGO_PROPERTY_FLOAT},   {"file", POGO_PROPERTY_FILE},
        {"object", POGO_PROPERTY_OBJECT}, {"color", POGO_PROPERTY_COLOR},
        {"class", POGO_PROPERTY_CLASS},   {"list", POGO_PROPERTY_LIST},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (strcmp(name, types[i].name) == 0) {
            return types[i].type;
        }
    }
    return type_of_json(pogo__node_child(place.holder, place.key).json);
}

static const char *keep_text(pogo__node node, pogo__span text) {
    const char *copy = pogo__builder_text(pogo__node_builder(node), text);
    return pogo__node_check(node, copy) ? copy : "";
}

// In XML, text of several lines is the element's content.
static const char *read_text(value_place place) {
    if (place.holder.xml && !pogo__node_has(place.holder, place.key)) {
        return keep_text(place.holder, place.holder.xml->text);
    }
    return pogo__node_keep(place.holder, place.key, "");
}

static const char *read_reference(value_place place) {
    const uint32_t id = pogo__node_unsigned(place.holder, place.key);
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%u", (unsigned)id);
    return id == 0 || !pogo__node_ok(place.holder) ? ""
                                                   : keep_text(place.holder, pogo__span_of(text));
}

static pogo_properties read_nested(value_place place, pogo_property_type type) {
    const pogo__node node = place.holder;
    if (place.depth == TILED_MAX_NESTING) {
        pogo__node_fail(node, place.key, POGO_ERROR_LIMIT,
                        "properties are nested past the limit of %d", TILED_MAX_NESTING);
        return (pogo_properties){0};
    }
    if (type == POGO_PROPERTY_LIST) {
        return read_typed(pogo__node_list_of(node, "item", place.key), place.depth + 1);
    }
    if (node.xml) {
        const pogo__node members = pogo__node_child(node, "properties");
        return read_typed(pogo__node_list_of(members, "property", NULL), place.depth + 1);
    }
    const pogo__node no_types = {.document = node.document};
    return read_members(pogo__node_child(node, place.key), no_types, place.depth + 1);
}

static bool is_unset(value_place place, pogo_property_type type) {
    const bool is_text = type == POGO_PROPERTY_STRING || type == POGO_PROPERTY_FILE;
    const bool is_null = json_is_null(json_object_get(place.holder.json, place.key));
    return !is_text && (pogo__node_says(place.holder, place.key, "") ||
                        (is_null && type != POGO_PROPERTY_CLASS));
}

static void read_value(value_place place, const char *type_name, pogo_property *property) {
    const pogo_property_type type = type_called(type_name, place);
    property->type = is_unset(place, type) ? POGO_PROPERTY_NULL : type;
    switch (property->type) {
    case POGO_PROPERTY_BOOL:
        property->number = pogo__node_bool(place.holder, place.key, false);
        break;
    case POGO_PROPERTY_INT:
    case POGO_PROPERTY_FLOAT:
        property->number = pogo__node_double(place.holder, place.key, 0);
        break;
    case POGO_PROPERTY_STRING:
    case POGO_PROPERTY_FILE:
        property->text = read_text(place);
        break;
    case POGO_PROPERTY_OBJECT:
        property->text = read_reference(place);
        break;
    case POGO_PROPERTY_COLOR:
        property->color = pogo__node_color(place.holder, place.key, property->color);
        break;
    case POGO_PROPERTY_CLASS:
    case POGO_PROPERTY_LIST:
        property->members = read_nested(place, type);
        break;
    default:
        break;
    }
}

static pogo_property *allocate(pogo__node node, size_t count) {
    if (count == 0 || !pogo__node_ok(node)) {
        return NULL;
    }
    pogo_property *items = pogo__builder_properties(pogo__node_builder(node), count);
    pogo__node_check(node, items);
    return items;
}

// Nodes that each have a type and a value, and perhaps a name.
static pogo_properties read_typed(pogo__node_list list, int32_t depth) {
    pogo_property *items = allocate(list.node, pogo__node_list_count(list));
    int32_t count = 0;
    while (items && pogo__node_list_next(&list)) {
        pogo_property *property = &items[count++];
        property->name = pogo__node_keep(list.node, "name", "");
        property->type_name = pogo__node_keep(list.node, "propertytype", "");
        read_value((value_place){list.node, "value", depth}, pogo__node_text(list.node, "type", ""),
                   property);
    }
    return (pogo_properties){items, count};
}

static pogo_properties read_members(pogo__node values, pogo__node types, int32_t depth) {
    pogo__node_list list = pogo__node_list_of(values, NULL, NULL);
    pogo_property *items = allocate(values, json_object_size(values.json));
    int32_t count = 0;
    while (items && pogo__node_list_next(&list)) {
        pogo_property *property = &items[count++];
        property->name = keep_text(values, pogo__span_of(list.key));
        read_value((value_place){values, list.key, depth}, pogo__node_text(types, list.key, ""),
                   property);
    }
    return (pogo_properties){items, count};
}

pogo_properties pogo__tiled_read_old_properties(pogo__node values, pogo__node types) {
    return read_members(values, types, 0);
}

pogo_properties pogo__tiled_read_properties(pogo__node holder) {
    const pogo__node node = pogo__node_child(holder, "properties");
    if (!pogo__node_exists(node)) {
        return (pogo_properties){0};
    }
    if (json_is_object(node.json)) {
        return read_members(node, pogo__node_child(holder, "propertytypes"), 0);
    }
    return read_typed(pogo__node_list_of(node.xml ? node : holder, "property", "properties"), 0);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const pogo_property *)a)->name, ((const pogo_property *)b)->name);
}

pogo_properties pogo__tiled_merge_properties(pogo__node node, pogo_properties own,
                                             pogo_properties inherited) {
    if (own.count == 0 || inherited.count == 0) {
        return own.count > 0 ? own : inherited;
    }
    const size_t own_count = (size_t)own.count;
    pogo_property *items = allocate(node, own_count + (size_t)inherited.count);
    if (!items) {
        return own;
    }
    memcpy(items, own.items, own_count * sizeof *items);
    qsort(items, own_count, sizeof *items, compare_names);
    int32_t count = own.count;
    for (int32_t i = 0; i < inherited.count; i++) {
        if (!bsearch(&inherited.items[i], items, own_count, sizeof *items, compare_names)) {
            items[count++] = inherited.items[i];
        }
    }
    return (pogo_properties){items, count};
}
