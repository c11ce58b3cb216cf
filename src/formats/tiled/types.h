// The classes and enums of a Tiled project.
#ifndef POGO_FORMATS_TILED_TYPES_H
#define POGO_FORMATS_TILED_TYPES_H

#include "formats/tiled/node.h"

enum {
    TILED_MAX_TYPES = 1 << 12,
    TILED_MAX_MEMBERS = 1 << 12, // of a class, with those of the classes in it; or of an enum
};

// What a type can be given to. Types with no use in common may share a name.
typedef enum pogo__tiled_use {
    TILED_USE_PROPERTY = 1 << 0,
    TILED_USE_MAP = 1 << 1,
    TILED_USE_LAYER = 1 << 2,
    TILED_USE_OBJECT = 1 << 3,
    TILED_USE_TILE = 1 << 4,
    TILED_USE_TILESET = 1 << 5,
} pogo__tiled_use;

typedef struct pogo__tiled_type {
    const char *name;
    uint32_t uses;           // pogo__tiled_use bits
    size_t order;            // in which it was listed
    pogo_properties members; // a class's, with their defaults
    const pogo_enum *values; // NULL for a class
    bool has_flags;          // any number of the enum's values may be set at once
    pogo__node unread;       // its definition, until that has been read
} pogo__tiled_type;

// Makes the reader's types ready to be found.
void pogo__tiled_sort_types(pogo__tiled *reader);

// The first type with this name and use, or NULL.
pogo__tiled_type *pogo__tiled_find_type(const pogo__tiled *reader, const char *name,
                                        pogo__tiled_use use);

// Gives an enum's value both its forms: as `text`, and as `number`.
void pogo__tiled_complete_enum(pogo__node node, const pogo__tiled_type *type,
                               pogo_property *property);

#endif
