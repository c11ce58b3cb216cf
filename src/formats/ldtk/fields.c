// Turns the fields of levels and entities into properties.
#include <string.h>

#include "formats/ldtk/reader.h"

typedef struct field_type {
    pogo_property_type type; // of the value, or of each item of a list
    pogo__span enum_name;
    bool is_list;
} field_type;

static bool take_prefix(pogo__span *text, const char *prefix) {
    const size_t length = strlen(prefix);
    const bool has_prefix = text->length >= length && memcmp(text->start, prefix, length) == 0;
    if (has_prefix) {
        *text = (pogo__span){text->start + length, text->length - length};
    }
    return has_prefix;
}

// Reads a name such as "Int" or "Array<LocalEnum.Item>". One from a newer LDtk is left null.
static field_type parse_type(const char *text) {
    static const struct {
        const char *name;
        pogo_property_type type;
    } types[] = {
        {"Bool", POGO_PROPERTY_BOOL},         {"Int", POGO_PROPERTY_INT},
        {"Float", POGO_PROPERTY_FLOAT},       {"String", POGO_PROPERTY_STRING},
        {"Multilines", POGO_PROPERTY_STRING}, {"FilePath", POGO_PROPERTY_FILE},
        {"EntityRef", POGO_PROPERTY_OBJECT},  {"Color", POGO_PROPERTY_COLOR},
        {"Point", POGO_PROPERTY_POINT},       {"Tile", POGO_PROPERTY_TILE},
    };
    pogo__span name = pogo__span_of(text);
    field_type type = {.is_list = take_prefix(&name, "Array<")};
    name.length -= type.is_list && name.length > 0; // the closing bracket
    if (take_prefix(&name, "LocalEnum.") || take_prefix(&name, "ExternEnum.")) {
        type.type = POGO_PROPERTY_STRING;
        type.enum_name = name;
        return type;
    }
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        if (pogo__span_equals(name, types[i].name)) {
            type.type = types[i].type;
        }
    }
    return type;
}

static bool read_object_value(pogo__ldtk_reader *reader, const json_t *value, pogo_rect grid,
                              pogo_property *property) {
    if (!json_is_object(value)) {
        return false;
    }
    if (property->type == POGO_PROPERTY_OBJECT) {
        property->text = pogo__ldtk_text(reader, value, "entityIid");
    } else if (property->type == POGO_PROPERTY_POINT) {
        const float column = (float)pogo__json_int(reader->json, value, "cx", LDTK_POSITION);
        const float row = (float)pogo__json_int(reader->json, value, "cy", LDTK_POSITION);
        property->point =
            (pogo_vec2){grid.x + (column + 0.5f) * grid.width, grid.y + (row + 0.5f) * grid.height};
    } else {
        pogo_irect source;
        const pogo__ldtk_tileset *tileset = pogo__ldtk_rectangle(reader, value, &source);
        property->tile = tileset ? pogo__ldtk_tile(reader, tileset, source) : NULL;
        property->type = property->tile ? POGO_PROPERTY_TILE : POGO_PROPERTY_NULL;
    }
    return true;
}

// False if the value is not of that type.
static bool read_value(pogo__ldtk_reader *reader, const json_t *value, pogo_property_type type,
                       pogo_rect grid, pogo_property *property) {
    property->type = value && !json_is_null(value) ? type : POGO_PROPERTY_NULL;
    switch (property->type) {
    case POGO_PROPERTY_NULL:
        return true;
    case POGO_PROPERTY_BOOL:
        property->number = json_is_true(value);
        return json_is_boolean(value);
    case POGO_PROPERTY_INT:
    case POGO_PROPERTY_FLOAT:
        property->number = json_number_value(value);
        return json_is_number(value);
    case POGO_PROPERTY_STRING:
    case POGO_PROPERTY_FILE:
        property->text = json_is_string(value)
                             ? pogo__ldtk_copy(reader, pogo__span_of(json_string_value(value)))
                             : "";
        return json_is_string(value);
    case POGO_PROPERTY_COLOR:
        return pogo__ldtk_parse_color(json_string_value(value), &property->color);
    default:
        return read_object_value(reader, value, grid, property);
    }
}

static bool read_list(pogo__ldtk_reader *reader, const json_t *values, pogo_property_type type,
                      pogo_rect grid, pogo_property *list) {
    const size_t count = json_array_size(values);
    pogo_property *items =
        pogo__ldtk_check(reader, pogo__builder_properties(reader->builder, count));
    bool is_read = !values || json_is_array(values);
    for (size_t i = 0; i < count && is_read && !reader->json->failed; i++) {
        items[i].type_name = list->type_name;
        is_read = read_value(reader, json_array_get(values, i), type, grid, &items[i]);
    }
    list->type = POGO_PROPERTY_LIST;
    list->members = (pogo_properties){items, (int32_t)count};
    return is_read;
}

static void read_field(pogo__ldtk_reader *reader, const json_t *field, pogo_rect grid,
                       pogo_property *property) {
    const char *type_text = pogo__json_string(reader->json, field, "__type", "");
    const field_type type = parse_type(type_text);
    const json_t *value = pogo__json_get(field, "__value");
    property->name = pogo__ldtk_text(reader, field, "__identifier");
    property->type_name = pogo__ldtk_copy(reader, type.enum_name);
    const bool is_read = type.is_list ? read_list(reader, value, type.type, grid, property)
                                      : read_value(reader, value, type.type, grid, property);
    if (!is_read) {
        pogo__json_fail(reader->json, field, "__value",
                        "the value of field \"%s\" is not of type %s", property->name, type_text);
    }
}

pogo_properties pogo__ldtk_read_fields(pogo__ldtk_reader *reader, const json_t *owner,
                                       pogo_rect grid) {
    pogo__json *json = reader->json;
    const json_t *fields = pogo__json_array(json, owner, "fieldInstances");
    const size_t count = json_array_size(fields);
    pogo_property *items =
        pogo__ldtk_check(reader, pogo__builder_properties(reader->builder, count));
    for (size_t i = 0; i < count && !json->failed; i++) {
        read_field(reader, pogo__json_object_at(json, fields, i), grid, &items[i]);
    }
    return (pogo_properties){items, (int32_t)count};
}
