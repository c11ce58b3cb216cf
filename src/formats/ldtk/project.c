// Reads a project's worlds and levels, and links each level to its neighbours.
#include <stdio.h>
#include <string.h>

#include "formats/files.h"
#include "formats/format.h"
#include "formats/ldtk/ldtk.h"
#include "formats/ldtk/reader.h"

enum {
    DEFAULT_GRID_SIZE = 16,
    OLDEST_MINOR_VERSION = 9, // of version 0
};

// Neighbours name a level by its iid or, before version 1.0, by its uid.
typedef struct level_entry {
    const char *iid;
    int32_t uid;
    const json_t *listed; // what the project says of it
    pogo_level_info *info;
} level_entry;

typedef struct project {
    pogo__ldtk_reader reader;
    pogo__json json;
    pogo__array levels; // level_entry
    int32_t grid_size;
    int64_t external_bytes;
} project;

static void check_version(pogo__json *json) {
    const char *version = pogo__json_string(json, json->root, "jsonVersion", "");
    pogo__span major;
    pogo__span minor;
    pogo__span rest = pogo__span_of(version);
    uint64_t number = 0;
    if (!pogo__span_split(rest, '.', &major, &rest) || !pogo__span_equals(major, "0")) {
        return;
    }
    pogo__span_split(rest, '.', &minor, &rest);
    if (pogo__parse_unsigned(minor, &number) && number < OLDEST_MINOR_VERSION) {
        pogo_error_set(json->error, POGO_ERROR_UNSUPPORTED,
                       "LDtk %s is older than 0.9; open the project in a newer LDtk and save it",
                       version);
        pogo__json_blame(json, json->root, "jsonVersion");
    }
}

static void read_content(pogo__ldtk_reader *reader, const json_t *level, pogo_level_info *info) {
    pogo__json *json = reader->json;
    info->bounds.width = (float)pogo__json_int(json, level, "pxWid", LDTK_LENGTH);
    info->bounds.height = (float)pogo__json_int(json, level, "pxHei", LDTK_LENGTH);
    info->parallax_origin = pogo_rect_center(info->bounds);
    info->background = pogo__ldtk_color(reader, level, "__bgColor", (pogo_color){0});
    pogo__ldtk_read_layers(reader, level, info);
    const pogo_rect grid = {0, 0, (float)info->cell_width, (float)info->cell_height};
    info->properties = pogo__ldtk_read_fields(reader, level, grid);
}

static pogo_bytes load_external(project *from, const char *name, pogo__path *path) {
    pogo_error *error = from->json.error;
    if (!pogo__path_resolve(from->reader.files, from->reader.path, name, path, error)) {
        return (pogo_bytes){0};
    }
    pogo_bytes bytes = pogo_bytes_load(from->reader.files, path->text, error);
    from->external_bytes += (int64_t)bytes.size;
    if (from->external_bytes > LDTK_MAX_EXTERNAL_BYTES) {
        pogo_bytes_free(&bytes);
        pogo_error_set(error, POGO_ERROR_LIMIT,
                       "the level files are past the limit of %d bytes in all",
                       LDTK_MAX_EXTERNAL_BYTES);
    }
    return bytes;
}

static void read_external(project *from, const json_t *listed, const char *name,
                          pogo_level_info *info) {
    pogo__path path;
    pogo_bytes bytes = load_external(from, name, &path);
    if (!bytes.data) {
        pogo__json_blame(&from->json, listed, "externalRelPath");
        return;
    }
    pogo__json external;
    if (pogo__json_parse(&external, path.text, bytes, from->json.error)) {
        from->reader.json = &external;
        read_content(&from->reader, external.root, info);
        from->reader.json = &from->json;
    }
    from->json.failed = external.failed;
    pogo__json_free(&external);
    pogo_bytes_free(&bytes);
}

static level_entry *add_level(project *from, const json_t *listed) {
    pogo__json *json = &from->json;
    if (from->levels.count == LDTK_MAX_LEVELS) {
        pogo_error_set(json->error, POGO_ERROR_LIMIT, "more than the limit of %d levels",
                       LDTK_MAX_LEVELS);
        pogo__json_blame(json, listed, NULL);
        return NULL;
    }
    pogo_level_info *info = pogo__builder_add_level(from->reader.builder);
    level_entry *entry =
        info ? pogo__array_add(&from->levels, 1, sizeof *entry, json->error) : NULL;
    if (entry) {
        *entry = (level_entry){.listed = listed, .info = info};
    }
    return pogo__ldtk_check(&from->reader, entry);
}

static void read_level(project *from, const json_t *listed, const char *world) {
    pogo__json *json = &from->json;
    level_entry *entry = listed ? add_level(from, listed) : NULL;
    if (!entry) {
        return;
    }
    pogo_level_info *info = entry->info;
    info->world = world;
    info->name = pogo__ldtk_text(&from->reader, listed, "identifier");
    info->id = pogo__ldtk_text(&from->reader, listed, "iid");
    info->position.x = (float)pogo__json_length(json, listed, "worldX", LDTK_POSITION);
    info->position.y = (float)pogo__json_length(json, listed, "worldY", LDTK_POSITION);
    info->depth = pogo__json_length(json, listed, "worldDepth", JSON_ANY_INT);
    info->cell_width = from->grid_size;
    info->cell_height = from->grid_size;
    entry->iid = info->id;
    entry->uid = pogo__json_int_or(json, listed, "uid", JSON_ANY_INT, 0);
    if (info->id[0] == '\0' && pogo__json_get(listed, "uid")) {
        char uid[NUMBER_TEXT_SIZE];
        snprintf(uid, sizeof uid, "%d", (int)entry->uid);
        info->id = pogo__ldtk_copy(&from->reader, pogo__span_of(uid));
    }
    const char *external = pogo__json_string(json, listed, "externalRelPath", NULL);
    if (json->failed) {
        return;
    }
    if (external && !pogo__json_get(listed, "layerInstances")) {
        read_external(from, listed, external, info);
    } else {
        read_content(&from->reader, listed, info);
    }
}

static pogo_level_neighbor *make_neighbors(project *from, size_t count) {
    return pogo__ldtk_check(&from->reader, pogo__builder_allocate(from->reader.builder, count,
                                                                  sizeof(pogo_level_neighbor)));
}

// LDtk gives the levels of a linear world no positions or neighbours, so they are put end to end.
static void line_up(project *from, size_t first, bool is_vertical) {
    const level_entry *levels = from->levels.items;
    pogo_vec2 position = {0};
    for (size_t i = first; i < from->levels.count; i++) {
        pogo_level_info *info = levels[i].info;
        pogo_level_neighbor *neighbors = make_neighbors(from, 2);
        if (!neighbors) {
            return;
        }
        if (i > first) {
            neighbors[info->neighbor_count++] = (pogo_level_neighbor){
                pogo__builder_level_of(levels[i - 1].info), is_vertical ? "n" : "w"};
        }
        if (i + 1 < from->levels.count) {
            neighbors[info->neighbor_count++] = (pogo_level_neighbor){
                pogo__builder_level_of(levels[i + 1].info), is_vertical ? "s" : "e"};
        }
        info->neighbors = neighbors;
        info->position = position;
        position.x += is_vertical ? 0 : info->bounds.width;
        position.y += is_vertical ? info->bounds.height : 0;
    }
}

// A project with one world has that world's fields at its root.
static void read_world(project *from, const json_t *world) {
    pogo__json *json = &from->json;
    const char *name = pogo__ldtk_text(&from->reader, world, "identifier");
    const char *layout = pogo__json_string(json, world, "worldLayout", "");
    const json_t *levels = pogo__json_array(json, world, "levels");
    const size_t first = from->levels.count;
    if (json_array_size(levels) > 0) {
        pogo__builder_add_world(from->reader.builder);
    }
    for (size_t i = 0; i < json_array_size(levels) && !json->failed; i++) {
        read_level(from, pogo__json_object_at(json, levels, i), name);
    }
    const bool is_vertical = strcmp(layout, "LinearVertical") == 0;
    if (!json->failed && (is_vertical || strcmp(layout, "LinearHorizontal") == 0)) {
        line_up(from, first, is_vertical);
    }
}

static int compare_levels(const void *a, const void *b) {
    const level_entry *first = a;
    const level_entry *second = b;
    const int order = strcmp(first->iid, second->iid);
    return order != 0 || first->iid[0] != '\0' ? order
                                               : pogo__ldtk_compare_uids(&first->uid, &second->uid);
}

static void link_neighbors(project *from, const level_entry *entry) {
    pogo__json *json = &from->json;
    pogo_level_info *info = entry->info;
    const json_t *links = pogo__json_array(json, entry->listed, "__neighbours");
    pogo_level_neighbor *neighbors = make_neighbors(from, json_array_size(links));
    for (size_t i = 0; i < json_array_size(links) && !json->failed; i++) {
        const json_t *link = pogo__json_object_at(json, links, i);
        level_entry wanted = {.iid = pogo__json_string(json, link, "levelIid", "")};
        wanted.uid = pogo__json_int_or(json, link, "levelUid", JSON_ANY_INT, -1);
        const level_entry *found =
            bsearch(&wanted, from->levels.items, from->levels.count, sizeof wanted, compare_levels);
        if (found) {
            neighbors[info->neighbor_count++] = (pogo_level_neighbor){
                pogo__builder_level_of(found->info), pogo__ldtk_text(&from->reader, link, "dir")};
        } else {
            pogo__files_warn(from->reader.files,
                             "%s: a neighbour of level \"%s\" is not in the project", json->path,
                             info->name);
        }
    }
    info->neighbors = neighbors;
}

static void read_project(project *from) {
    pogo__json *json = &from->json;
    check_version(json);
    from->grid_size =
        pogo__json_int_or(json, json->root, "defaultGridSize", LDTK_GRID_SIZE, DEFAULT_GRID_SIZE);
    pogo__json_require(json, json->root, "defs");
    pogo__ldtk_read_definitions(&from->reader, pogo__json_object(json, json->root, "defs"));
    read_world(from, json->root);
    const json_t *worlds = pogo__json_array(json, json->root, "worlds");
    for (size_t i = 0; i < json_array_size(worlds) && !json->failed; i++) {
        read_world(from, pogo__json_object_at(json, worlds, i));
    }
    if (json->failed || from->levels.count == 0) {
        return;
    }
    level_entry *levels = from->levels.items;
    qsort(levels, from->levels.count, sizeof *levels, compare_levels);
    for (size_t i = 0; i < from->levels.count && !json->failed; i++) {
        if (!levels[i].info->neighbors) {
            link_neighbors(from, &levels[i]);
        }
    }
}

bool pogo__ldtk_read(pogo__builder *builder, const pogo_files *files, const char *path,
                     pogo_bytes bytes, pogo_error *error) {
    if (pogo_format_of(bytes) == POGO_FORMAT_LDTK_LEVEL) {
        return pogo_error_set(
            error, POGO_ERROR_UNSUPPORTED,
            "%s: this is one level of an LDtk project, without its tilesets; load "
            "the project's .ldtk file and name the level",
            path);
    }
    project from = {.reader = {.builder = builder, .files = files, .path = path}};
    from.reader.json = &from.json;
    from.reader.places_in_made = json_object();
    if (!from.reader.places_in_made) {
        return pogo__out_of_memory(error);
    }
    if (pogo__json_parse(&from.json, path, bytes, error)) {
        read_project(&from);
    }
    pogo__json_free(&from.json);
    json_decref(from.reader.places_in_made);
    pogo__array_free(&from.reader.made);
    pogo__array_free(&from.reader.tilesets);
    pogo__array_free(&from.reader.layers);
    pogo__array_free(&from.reader.entities);
    pogo__array_free(&from.levels);
    return !from.json.failed;
}
