// Tiled's custom properties: typed, nested in classes and lists, and inherited.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "formats/files.h"
#include "formats/tiled/parts.h"

// Where a property's value is: the field `key` of `holder`.
typedef struct value_place {
    pogo__node holder;
    const char *key;
    int32_t depth;
} value_place;

static pogo_properties read_typed(pogo__node_list list, const char *value_key, int32_t depth);
static pogo_properties read_untyped(pogo__node values, pogo_properties declared, int32_t depth);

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

// Whether a value is, or spells, a number of this type.
static bool is_number_of(const json_t *value, pogo_property_type type) {
    double number = json_number_value(value);
    const char *text = json_string_value(value);
    if (text ? !pogo__parse_number(pogo__span_of(text), &number) : !json_is_number(value)) {
        return false;
    }
    const bool takes_whole = type == POGO_PROPERTY_INT || type == POGO_PROPERTY_OBJECT;
    return type == POGO_PROPERTY_FLOAT || (takes_whole && number == floor(number));
}

// In JSON, the members of a class have no types but JSON's own, which the project makes exact.
static pogo_property_type type_of_member(const json_t *value, const pogo_property *declared) {
    const pogo_property_type own = type_of_json(value);
    const pogo_property_type type = declared ? declared->type : own;
    // Tiled leaves no other type unset than a colour.
    if (own == POGO_PROPERTY_STRING &&
        (type == POGO_PROPERTY_COLOR || type == POGO_PROPERTY_NULL)) {
        return json_string_value(value)[0] == '#' ? POGO_PROPERTY_COLOR : own;
    }
    const bool is_file = own == POGO_PROPERTY_STRING && type == POGO_PROPERTY_FILE;
    return is_file || is_number_of(value, type) ? type : own;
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

// A scheme such as "https:" or "qrc:", or a drive letter.
static bool has_scheme(const char *path) {
    return path[strcspn(path, ":/\\")] == ':';
}

// Tiled writes a path from the file that holds it, and a program knows only the one that it loaded.
static const char *read_path(value_place place) {
    const pogo__document *document = place.holder.document;
    const char *written = read_text(place);
    const bool is_beside = pogo__path_file_name(document->route) == document->route;
    if (is_beside || written[0] == '\0' || has_scheme(written) || !pogo__node_ok(place.holder)) {
        return written;
    }
    pogo__path path;
    const bool fits = pogo__path_join(document->route, written, &path, document->reader->error);
    return pogo__node_check(place.holder, fits) ? keep_text(place.holder, pogo__span_of(path.text))
                                                : "";
}

static const char *read_reference(value_place place) {
    const uint32_t id = pogo__node_unsigned(place.holder, place.key);
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%u", (unsigned)id);
    return id == 0 || !pogo__node_ok(place.holder) ? ""
                                                   : keep_text(place.holder, pogo__span_of(text));
}

static pogo_properties read_nested(value_place place, pogo_property_type type,
                                   pogo_properties defaults) {
    const pogo__node node = place.holder;
    if (place.depth == TILED_MAX_NESTING) {
        pogo__node_fail(node, place.key, POGO_ERROR_LIMIT,
                        "properties are nested past the limit of %d", TILED_MAX_NESTING);
        return (pogo_properties){0};
    }
    if (type == POGO_PROPERTY_LIST) {
        return read_typed(pogo__node_list_of(node, "item", place.key), "value", place.depth + 1);
    }
    const pogo__node members = pogo__node_child(node, node.xml ? "properties" : place.key);
    const pogo_properties own = node.xml ? read_typed(pogo__node_list_of(members, "property", NULL),
                                                      "value", place.depth + 1)
                                         : read_untyped(members, defaults, place.depth + 1);
    return pogo__tiled_merge_properties(node, own, defaults);
}

static bool is_unset(value_place place, pogo_property_type type) {
    const bool is_text = type == POGO_PROPERTY_STRING || type == POGO_PROPERTY_FILE;
    const bool is_null = json_is_null(json_object_get(place.holder.json, place.key));
    return !is_text && (pogo__node_says(place.holder, place.key, "") ||
                        (is_null && type != POGO_PROPERTY_CLASS));
}

// The commonest cause is a project that was not shipped with its maps.
static void warn_of_unknown_class(const pogo__document *document, const char *name) {
    pogo__tiled *reader = document->reader;
    if (!reader->lacks_class) {
        pogo__files_warn(
            reader->files,
            "%s: class \"%s\" is in no .tiled-project here or above, so its defaults are missing",
            document->path, name);
    }
    reader->lacks_class = true;
}

// The property has its `type_name` already.
static void read_value(value_place place, pogo_property_type type, pogo_property *property) {
    const pogo__tiled_type *custom = pogo__tiled_find_type(place.holder.document->reader,
                                                           property->type_name, TILED_USE_PROPERTY);
    if (!custom && type == POGO_PROPERTY_CLASS && property->type_name[0] != '\0') {
        warn_of_unknown_class(place.holder.document, property->type_name);
    }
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
        property->text = read_text(place);
        break;
    case POGO_PROPERTY_FILE:
        property->text = read_path(place);
        break;
    case POGO_PROPERTY_OBJECT:
        property->text = read_reference(place);
        break;
    case POGO_PROPERTY_COLOR:
        property->color = pogo__node_color(place.holder, place.key, property->color);
        break;
    case POGO_PROPERTY_CLASS:
    case POGO_PROPERTY_LIST:
        property->members =
            read_nested(place, type, custom ? custom->members : (pogo_properties){0});
        break;
    default:
        break;
    }
    if (custom && custom->values && pogo__node_ok(place.holder)) {
        pogo__tiled_complete_enum(place.holder, custom, property);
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
static pogo_properties read_typed(pogo__node_list list, const char *value_key, int32_t depth) {
    pogo_property *items = allocate(list.node, pogo__node_list_count(list));
    int32_t count = 0;
    while (items && pogo__node_list_next(&list)) {
        const value_place place = {list.node, value_key, depth};
        // A project spells this key differently from a map.
        const char *key =
            pogo__node_has(list.node, "propertyType") ? "propertyType" : "propertytype";
        pogo_property *property = &items[count++];
        property->name = pogo__node_keep(list.node, "name", "");
        property->type_name = pogo__node_keep(list.node, key, "");
        read_value(place, type_called(pogo__node_text(list.node, "type", ""), place), property);
    }
    return (pogo_properties){items, count};
}

// The fields of a JSON object, as the members of a class that has `declared`.
static pogo_properties read_untyped(pogo__node values, pogo_properties declared, int32_t depth) {
    pogo__node_list list = pogo__node_list_of(values, NULL, NULL);
    pogo_property *items = allocate(values, json_object_size(values.json));
    int32_t count = 0;
    while (items && pogo__node_list_next(&list)) {
        const pogo_property *member = pogo_properties_find(declared, list.key);
        pogo_property *property = &items[count++];
        property->name = keep_text(values, pogo__span_of(list.key));
        property->type_name = member ? member->type_name : "";
        read_value((value_place){values, list.key, depth}, type_of_member(list.node.json, member),
                   property);
    }
    return (pogo_properties){items, count};
}

pogo_properties pogo__tiled_read_old_properties(pogo__node values, pogo__node types) {
    pogo__node_list list = pogo__node_list_of(values, NULL, NULL);
    pogo_property *items = allocate(values, json_object_size(values.json));
    int32_t count = 0;
    while (items && pogo__node_list_next(&list)) {
        const value_place place = {values, list.key, 0};
        pogo_property *property = &items[count++];
        property->name = keep_text(values, pogo__span_of(list.key));
        read_value(place, type_called(pogo__node_text(types, list.key, ""), place), property);
    }
    return (pogo_properties){items, count};
}

pogo_properties pogo__tiled_read_members(pogo__node_list list, const char *value_key) {
    return read_typed(list, value_key, 0);
}

pogo_properties pogo__tiled_read_properties(pogo__node holder) {
    const pogo__node node = pogo__node_child(holder, "properties");
    if (!pogo__node_exists(node)) {
        return (pogo_properties){0};
    }
    if (json_is_object(node.json)) {
        return pogo__tiled_read_old_properties(node, pogo__node_child(holder, "propertytypes"));
    }
    return read_typed(pogo__node_list_of(node.xml ? node : holder, "property", "properties"),
                      "value", 0);
}

pogo_properties pogo__tiled_add_defaults(pogo__node node, pogo_properties own,
                                         const char *class_name, pogo__tiled_use use) {
    const pogo__tiled_type *type = pogo__tiled_find_type(node.document->reader, class_name, use);
    return type ? pogo__tiled_merge_properties(node, own, type->members) : own;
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
