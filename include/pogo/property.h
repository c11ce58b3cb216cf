// Custom properties: the typed values that a designer attaches to levels, layers, tiles and
// objects. LDtk calls them fields.
#ifndef POGO_PROPERTY_H
#define POGO_PROPERTY_H

#include <pogo/color.h>
#include <pogo/vec2.h>

POGO_BEGIN_C

typedef enum pogo_property_type {
    POGO_PROPERTY_NULL,   // left unset in the editor
    POGO_PROPERTY_BOOL,   // `number` is 0 or 1
    POGO_PROPERTY_INT,    // `number`
    POGO_PROPERTY_FLOAT,  // `number`
    POGO_PROPERTY_STRING, // `text`; an enum's value too
    POGO_PROPERTY_FILE,   // `text`, from the folder of the loaded file; it is never opened
    POGO_PROPERTY_OBJECT, // `text` is an id for pogo_level_find_id, or "" for no object
    POGO_PROPERTY_COLOR,  // `color`
    POGO_PROPERTY_POINT,  // `point`, in level pixels
    POGO_PROPERTY_TILE,   // `tile`
    POGO_PROPERTY_CLASS,  // `members`, by name
    POGO_PROPERTY_LIST,   // `members`, in order and with no names
} pogo_property_type;

typedef struct pogo_properties {
    const struct pogo_property *items;
    int32_t count;
} pogo_properties;

// No string is NULL. The fields that its type does not use are zero or "". The value of a Tiled
// project's enum, a string or an int as the project chooses, has both `text` and `number`: its name
// and its place from 0 (-1 if it has none) or, for flags, names between commas and a bit for each.
typedef struct pogo_property {
    const char *name;
    pogo_property_type type;
    const char *type_name; // of the designer's own class or enum
    const char *text;
    double number;
    pogo_color color;
    pogo_vec2 point;
    const struct pogo_tile *tile;
    pogo_properties members;
} pogo_property;

// The property with exactly this name, or NULL.
POGO_API const pogo_property *pogo_properties_find(pogo_properties properties, const char *name);

// A property's value, or `fallback` if it is missing or of another type. A string that spells a
// number or a truth value counts as one, since that is what an untyped property holds.
POGO_API bool pogo_properties_bool(pogo_properties properties, const char *name, bool fallback);
POGO_API double pogo_properties_number(pogo_properties properties, const char *name,
                                       double fallback);
POGO_API const char *pogo_properties_text(pogo_properties properties, const char *name,
                                          const char *fallback);

POGO_END_C

#endif
