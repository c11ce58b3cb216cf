// Looks up a project's types, and turns an enum's values between names and numbers.
#include "formats/tiled/types.h"

#include <string.h>

enum {
    MOST_FLAGS = 32,
};

static int compare_types(const void *left, const void *right) {
    const pogo__tiled_type *a = left;
    const pogo__tiled_type *b = right;
    const int by_name = strcmp(a->name, b->name);
    return by_name != 0 ? by_name : (a->order > b->order) - (a->order < b->order);
}

void pogo__tiled_sort_types(pogo__tiled *reader) {
    if (reader->types.count > 1) {
        qsort(reader->types.items, reader->types.count, sizeof(pogo__tiled_type), compare_types);
    }
}

static int compare_name_to_type(const void *name, const void *type) {
    return strcmp(name, ((const pogo__tiled_type *)type)->name);
}

pogo__tiled_type *pogo__tiled_find_type(const pogo__tiled *reader, const char *name,
                                        pogo__tiled_use use) {
    pogo__tiled_type *types = reader->types.items;
    const size_t count = reader->types.count;
    if (count == 0 || name[0] == '\0') {
        return NULL;
    }
    pogo__tiled_type *type = bsearch(name, types, count, sizeof *types, compare_name_to_type);
    while (type && type > types && strcmp(type[-1].name, name) == 0) {
        type--;
    }
    for (; type && type < types + count && strcmp(type->name, name) == 0; type++) {
        if (type->uses & use) {
            return type;
        }
    }
    return NULL;
}

// -1 if the enum has no such value.
static int32_t index_of(const pogo_enum *values, pogo__span name) {
    for (int32_t i = 0; i < values->value_count; i++) {
        if (pogo__span_equals(name, values->values[i].name)) {
            return i;
        }
    }
    return -1;
}

static uint32_t flags_named(const pogo_enum *values, const char *names) {
    uint32_t flags = 0;
    for (const char *at = names; *at != '\0'; at += *at == ',') {
        const pogo__span name = {at, strcspn(at, ",")};
        const int32_t index = index_of(values, name);
        flags |= index >= 0 && index < MOST_FLAGS ? UINT32_C(1) << index : 0;
        at += name.length;
    }
    return flags;
}

static const char *names_of_flags(pogo__node node, const pogo_enum *values, uint32_t flags) {
    const char *names[MOST_FLAGS];
    size_t count = 0;
    size_t size = 1;
    for (int32_t i = 0; i < values->value_count && i < MOST_FLAGS; i++) {
        if (flags >> i & 1) {
            names[count++] = values->values[i].name;
            size += strlen(values->values[i].name) + 1;
        }
    }
    char *text = pogo__builder_allocate(pogo__node_builder(node), size, 1);
    if (!pogo__node_check(node, text) || !text) {
        return "";
    }
    char *end = text;
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            *end++ = ',';
        }
        memcpy(end, names[i], strlen(names[i]));
        end += strlen(names[i]);
    }
    return text;
}

static const char *name_of(pogo__node node, const pogo__tiled_type *type, double number) {
    // With the last of 32 flags set, Tiled's number is negative.
    if (type->has_flags && number >= INT32_MIN && number <= UINT32_MAX) {
        return names_of_flags(node, type->values, (uint32_t)(int64_t)number);
    }
    const bool is_listed = number >= 0 && number < type->values->value_count;
    return is_listed ? type->values->values[(int32_t)number].name : "";
}

void pogo__tiled_complete_enum(pogo__node node, const pogo__tiled_type *type,
                               pogo_property *property) {
    if (property->type == POGO_PROPERTY_INT) {
        property->text = name_of(node, type, property->number);
    } else if (property->type == POGO_PROPERTY_STRING && type->has_flags) {
        property->number = flags_named(type->values, property->text);
    } else if (property->type == POGO_PROPERTY_STRING) {
        property->number = index_of(type->values, pogo__span_of(property->text));
    }
}
