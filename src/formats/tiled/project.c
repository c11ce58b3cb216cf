// Tiled's project file, which holds the classes' defaults that maps leave out, and the enums.
#include <string.h>

#include "formats/folder.h"
#include "formats/format.h"
#include "formats/tiled/parts.h"

// A file that is open while the types are read.
typedef struct source {
    pogo__document document;
    pogo_bytes bytes;
    pogo__path path;
    pogo__path route;
} source;

static uint32_t read_uses(pogo__node node) {
    static const struct {
        const char *name;
        pogo__tiled_use use;
    } known[] = {
        {"property", TILED_USE_PROPERTY}, {"map", TILED_USE_MAP},   {"layer", TILED_USE_LAYER},
        {"object", TILED_USE_OBJECT},     {"tile", TILED_USE_TILE}, {"tileset", TILED_USE_TILESET},
    };
    const json_t *names = pogo__json_get(node.json, "useAs");
    // Before Tiled 1.9, a class was only for properties.
    uint32_t uses = json_is_array(names) ? 0 : TILED_USE_PROPERTY;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        for (size_t k = 0; name && k < COUNT_OF(known); k++) {
            uses |= strcmp(name, known[k].name) == 0 ? known[k].use : 0;
        }
    }
    return uses;
}

static pogo__tiled_type *add_type(pogo__node node) {
    pogo__tiled *reader = node.document->reader;
    if (reader->types.count == TILED_MAX_TYPES) {
        pogo__node_fail(node, NULL, POGO_ERROR_LIMIT, "more than the limit of %d classes and enums",
                        TILED_MAX_TYPES);
        return NULL;
    }
    pogo__tiled_type *type = pogo__array_add(&reader->types, 1, sizeof *type, reader->error);
    pogo__node_check(node, type);
    if (type) {
        type->name = pogo__node_keep(node, "name", "");
        type->order = reader->types.count;
    }
    return pogo__node_ok(node) ? type : NULL;
}

static void read_enum(pogo__node node, pogo__tiled_type *type) {
    const json_t *names = pogo__json_strings(&node.document->json, node.json, "values");
    const size_t count = json_array_size(names);
    node.document->reader->failed |= node.document->json.failed;
    if (count > TILED_MAX_MEMBERS) {
        pogo__node_fail(node, "values", POGO_ERROR_LIMIT,
                        "enum \"%s\" is past the limit of %d values", type->name,
                        TILED_MAX_MEMBERS);
    }
    pogo__builder *builder = pogo__node_builder(node);
    pogo_enum *listed = pogo__node_ok(node) ? pogo__builder_add_enum(builder) : NULL;
    pogo_enum_value *values =
        listed ? pogo__builder_allocate(builder, count, sizeof *values) : NULL;
    pogo__node_check(node, values);
    if (!values) {
        return;
    }
    for (size_t i = 0; i < count && pogo__node_ok(node); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        values[i].name = pogo__builder_text(builder, pogo__span_of(name));
        pogo__node_check(node, values[i].name);
    }
    *listed = (pogo_enum){.name = type->name, .values = values, .value_count = (int32_t)count};
    type->values = listed;
    type->uses = TILED_USE_PROPERTY;
    type->has_flags = pogo__node_bool(node, "valuesAsFlags", false);
}

static void list_types(pogo__node root) {
    pogo__node_list list = pogo__node_list_of(root, "", "propertyTypes");
    while (pogo__node_list_next(&list)) {
        const char *kind = pogo__node_text(list.node, "type", "enum");
        pogo__tiled_type *type = add_type(list.node);
        if (type && strcmp(kind, "class") == 0) {
            type->uses = read_uses(list.node);
            type->unread = list.node;
        } else if (type && strcmp(kind, "enum") == 0) {
            read_enum(list.node, type);
        }
    }
}

// Until Tiled 1.9, objects and tiles had their classes in a file that the project names.
static void list_object_types(pogo__node root) {
    pogo__node_list list = pogo__node_list_of(root, "objecttype", "types");
    while (pogo__node_list_next(&list)) {
        pogo__tiled_type *type = add_type(list.node);
        if (type) {
            type->uses = TILED_USE_OBJECT | TILED_USE_TILE;
            type->unread = list.node;
        }
    }
}

// Classes share the members of those in them, so a small file can describe a huge or deep tree.
static bool fits_limits(pogo_properties members, int32_t depth, int32_t *room) {
    *room -= members.count;
    bool fits = *room >= 0 && depth <= TILED_MAX_NESTING;
    for (int32_t i = 0; fits && i < members.count; i++) {
        fits = fits_limits(members.items[i].members, depth + 1, room);
    }
    return fits;
}

static void read_class(pogo__tiled_type *type, int32_t depth);

// Reads each class that a member, or an item in its value, is of.
static void read_classes_in(pogo__tiled *reader, json_t *value, int32_t depth) {
    const json_t *named = pogo__json_get(value, "propertyType");
    const char *name = json_string_value(named ? named : pogo__json_get(value, "propertytype"));
    pogo__tiled_type *type = name ? pogo__tiled_find_type(reader, name, TILED_USE_PROPERTY) : NULL;
    if (type) {
        read_class(type, depth + 1);
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        read_classes_in(reader, json_array_get(value, i), depth);
    }
    for (void *it = json_object_iter(value); it; it = json_object_iter_next(value, it)) {
        read_classes_in(reader, json_object_iter_value(it), depth);
    }
}

static void report_size(pogo__node node, const pogo__tiled_type *type) {
    pogo__node_fail(node, "name", POGO_ERROR_LIMIT,
                    "class \"%s\" is past the limit of %d members, nested %d deep", type->name,
                    TILED_MAX_MEMBERS, TILED_MAX_NESTING);
}

// A class that holds itself, which the editor forbids, has no defaults at the inner level.
static void read_class(pogo__tiled_type *type, int32_t depth) {
    const pogo__node node = type->unread;
    if (!pogo__node_exists(node) || !pogo__node_ok(node)) {
        return;
    }
    type->unread = (pogo__node){0};
    if (depth > TILED_MAX_NESTING) {
        report_size(node, type);
        return;
    }
    read_classes_in(node.document->reader, node.json, depth);
    const char *key = pogo__node_has(node, "members") ? "members" : "properties";
    type->members = pogo__tiled_read_members(pogo__node_list_of(node, "property", key),
                                             node.xml ? "default" : "value");
    int32_t room = TILED_MAX_MEMBERS;
    if (!fits_limits(type->members, 0, &room)) {
        report_size(node, type);
    }
}

static void read_classes(pogo__tiled *reader) {
    pogo__tiled_sort_types(reader);
    pogo__tiled_type *types = reader->types.items;
    // First those that others may hold, since XML's are not searched for what they hold.
    for (size_t i = 0; i < reader->types.count; i++) {
        if (types[i].uses & TILED_USE_PROPERTY) {
            read_class(&types[i], 0);
        }
    }
    for (size_t i = 0; i < reader->types.count; i++) {
        read_class(&types[i], 0);
    }
}

// Finds the file that `holder` calls `name`. False on failure.
static bool place_source(source *file, pogo__node holder, const char *name) {
    const pogo__document *from = holder.document;
    pogo_error *error = from->reader->error;
    file->document = (pogo__document){
        .reader = from->reader, .path = file->path.text, .route = file->route.text};
    return pogo__node_check(
        holder, pogo__path_resolve(from->reader->files, from->path, name, &file->path, error) &&
                    pogo__path_join(from->route, name, &file->route, error));
}

// As JSON, object types are a bare array, and a document's root must be an object.
static bool put_in_object(pogo_bytes *bytes, pogo_error *error) {
    static const char opening[] = "{\"types\":";
    const pogo__span text = pogo__span_skip_bom((pogo__span){(char *)bytes->data, bytes->size});
    const size_t start = sizeof opening - 1;
    uint8_t *data = pogo__allocate(start + text.length + sizeof "}", 1, error);
    if (!data) {
        return false;
    }
    memcpy(data, opening, start);
    memcpy(data + start, text.start, text.length);
    data[start + text.length] = '}';
    free(bytes->data);
    *bytes = (pogo_bytes){data, start + text.length + 1};
    return true;
}

static void open_object_types(source *file, pogo__node project) {
    const pogo__tiled *reader = project.document->reader;
    const char *name = pogo__node_text(project, "objectTypesFile", "");
    if (name[0] == '\0' || !pogo__node_ok(project) || !place_source(file, project, name)) {
        return;
    }
    if (!pogo__file_exists(reader->files, file->path.text)) {
        pogo__files_warn(reader->files, "%s: its object types are left out: there is no %s",
                         project.document->path, file->path.text);
        return;
    }
    file->bytes = pogo_bytes_load(reader->files, file->path.text, reader->error);
    const bool is_loaded = file->bytes.data && (pogo__syntax_of(file->bytes) == SYNTAX_XML ||
                                                put_in_object(&file->bytes, reader->error));
    if (pogo__node_check(project, is_loaded)) {
        list_object_types(pogo__document_open(&file->document, file->bytes));
    }
}

static void close_source(source *file) {
    pogo__document_close(&file->document);
    pogo_bytes_free(&file->bytes);
}

// A game that ships with this folder embedded would read its maps differently.
static void warn_if_outside(const pogo__tiled *reader, const char *path) {
    const pogo_files *files = reader->files;
    if (reader->types.count > 0 && files && files->folder && strncmp(path, "../", 3) == 0) {
        pogo__files_warn(files, "%s: is outside %s; move it in, or it will not ship with the maps",
                         path, files->folder);
    }
}

static void read_project(source *project, pogo__node root) {
    pogo__tiled *reader = root.document->reader;
    project->bytes = pogo_bytes_load(reader->files, project->path.text, reader->error);
    if (!pogo__node_check(root, project->bytes.data)) {
        return;
    }
    const pogo__node settings = pogo__document_open(&project->document, project->bytes);
    source object_types = {0};
    list_types(settings);
    open_object_types(&object_types, settings);
    read_classes(reader);
    close_source(&object_types);
    warn_if_outside(reader, project->path.text);
}

bool pogo__tiled_read_project(pogo__node root, const char *route) {
    const pogo__tiled *reader = root.document->reader;
    pogo__path start;
    pogo__path found;
    const bool is_sought =
        pogo__path_resolve(reader->files, root.document->path, route, &start, reader->error) &&
        pogo__find_nearest(reader->files, start.text, ".tiled-project", &found, reader->error);
    if (!pogo__node_check(root, is_sought) || !is_sought || found.text[0] == '\0') {
        return false;
    }
    source project = {0};
    if (pogo__node_check(root, pogo__path_join(route, found.text, &found, reader->error)) &&
        place_source(&project, root, found.text)) {
        read_project(&project, root);
    }
    close_source(&project);
    return true;
}
