// Tiled's worlds: maps that are placed by a list, or by patterns in their names.
#include <string.h>

#include "formats/files.h"
#include "formats/format.h"
#include "formats/tiled/parts.h"
#include "formats/tiled/patterns.h"

typedef struct placed_map {
    pogo__node named_by; // an item of "maps" or of "patterns"
    const char *route;   // from the world's folder
    pogo_rect area;      // only a pattern gives it a size
    bool is_matched;
} placed_map;

typedef struct world {
    const char *name;
    pogo__array maps; // placed_map
    json_t *routes;   // as the keys of an object, to find a repeated one
} world;

// Returns whether the map was not there yet. Tiled too goes by the first place that one is given.
static bool add_map(world *all, placed_map map) {
    const pogo__node node = map.named_by;
    const pogo__tiled *reader = node.document->reader;
    if (json_object_get(all->routes, map.route)) {
        return false;
    }
    if (all->maps.count == TILED_MAX_MAPS) {
        return pogo__node_fail(node, NULL, POGO_ERROR_LIMIT, "more than the limit of %d maps",
                               TILED_MAX_MAPS);
    }
    map.route = pogo__builder_text(reader->builder, pogo__span_of(map.route));
    placed_map *place =
        map.route ? pogo__array_add(&all->maps, 1, sizeof *place, reader->error) : NULL;
    if (!place) {
        return pogo__node_check(node, false);
    }
    *place = map;
    return pogo__node_check(node,
                            json_object_set_new_nocheck(all->routes, map.route, json_true()) == 0 ||
                                pogo__out_of_memory(reader->error));
}

// The listed width and height are only the editor's note of the map's own, and may be stale.
static void add_listed(world *all, pogo__node node) {
    const pogo__tiled *reader = node.document->reader;
    pogo__path route;
    placed_map map = {.named_by = node, .route = route.text};
    map.area.x = (float)pogo__node_int(node, "x", -TILED_MAX_PIXELS, TILED_MAX_PIXELS, 0);
    map.area.y = (float)pogo__node_int(node, "y", -TILED_MAX_PIXELS, TILED_MAX_PIXELS, 0);
    const char *name = pogo__node_text(node, "fileName", "");
    if (name[0] == '\0') {
        pogo__node_fail(node, NULL, POGO_ERROR_FORMAT, "a map has no \"fileName\"");
    }
    if (!pogo__node_ok(node) ||
        !pogo__node_check(node, pogo__path_join(NULL, name, &route, reader->error))) {
        return;
    }
    if (!add_map(all, map) && pogo__node_ok(node)) {
        pogo__files_warn(reader->files, "%s: %s is listed again, and keeps its first place",
                         node.document->path, route.text);
    }
}

// Few patterns end in "$", so they also match "0_0.tmx.bak" and "0_0.tmx~".
static const char *original_of(const world *all, const char *name, pogo_rect area) {
    if (all->maps.count == 0) {
        return NULL;
    }
    const placed_map *last = (const placed_map *)all->maps.items + all->maps.count - 1;
    const size_t length = strlen(last->route);
    const bool is_copy = last->area.x == area.x && last->area.y == area.y &&
                         strncmp(name, last->route, length) == 0 && name[length] != '\0';
    return is_copy ? last->route : NULL;
}

static void add_matched(pogo__node pattern, const char *name, pogo_rect area, void *user) {
    const char *original = original_of(user, name, area);
    if (original) {
        pogo__files_warn(pattern.document->reader->files, "%s: %s is left out, as a backup of %s",
                         pattern.document->path, name, original);
    } else {
        add_map(user, (placed_map){pattern, name, area, .is_matched = true});
    }
}

static void add_level(const world *all, const placed_map *map, pogo__node root) {
    pogo__builder *builder = pogo__node_builder(root);
    const char *name = pogo__builder_stem(builder, map->route);
    pogo_level_info *info = name ? pogo__builder_add_level(builder) : NULL;
    pogo__node_check(root, info);
    if (!info) {
        return;
    }
    info->name = name;
    info->id = map->route;
    info->path = root.document->path;
    info->world = all->name;
    info->position = pogo_vec2_make(map->area.x, map->area.y);
    pogo__builder_reserve_bounds(info, (pogo_rect){0, 0, map->area.width, map->area.height});
    pogo__tiled_read_map(root, info);
}

static void read_content(const world *all, const placed_map *map, const char *path,
                         pogo_bytes bytes) {
    const pogo__node node = map->named_by;
    pogo__tiled *reader = node.document->reader;
    const pogo_format format = pogo_format_of(bytes);
    // For a broken file of no known format, the parser's message is the more useful.
    const bool may_be_map = format == POGO_FORMAT_TILED_MAP ||
                            (format == POGO_FORMAT_UNKNOWN &&
                             (bytes.size == 0 || pogo__syntax_of(bytes) != SYNTAX_OTHER));
    if (map->is_matched && !may_be_map) {
        pogo__files_warn(reader->files, "%s: %s matches a pattern, but is left out (%s)",
                         node.document->path, map->route, pogo_format_name(format));
        return;
    }
    pogo__document document = {.reader = reader, .path = path, .route = map->route};
    pogo__node root = {0};
    if (may_be_map && bytes.size > 0) {
        root = pogo__document_open(&document, bytes);
    }
    if (format != POGO_FORMAT_TILED_MAP) {
        pogo__node_fail(node, NULL, POGO_ERROR_FORMAT, "%s is not a Tiled map", path);
    }
    if (pogo__node_ok(node)) {
        add_level(all, map, root);
    }
    pogo__document_close(&document);
}

static void read_map(const world *all, const placed_map *map) {
    const pogo__node node = map->named_by;
    const pogo__tiled *reader = node.document->reader;
    const size_t line = pogo__node_line(node, map->is_matched ? "regexp" : "fileName");
    const pogo__reference reference = {node.document->path, line, map->route};
    pogo__path resolved;
    pogo_bytes bytes = pogo__node_ok(node) ? pogo__reference_load(reader->files, reference,
                                                                  &resolved, reader->error)
                                           : (pogo_bytes){0};
    const char *path =
        bytes.data ? pogo__builder_text(reader->builder, pogo__span_of(resolved.text)) : NULL;
    if (pogo__node_check(node, path)) {
        read_content(all, map, path, bytes);
    }
    pogo_bytes_free(&bytes);
}

static void read_maps(const world *all, pogo__node root) {
    const placed_map *maps = all->maps.items;
    if (all->maps.count == 0) {
        pogo__node_fail(root, NULL, POGO_ERROR_FORMAT,
                        "the world lists no map, and no pattern finds one");
        return;
    }
    // From a map first, so that it reads the same as when it is loaded alone.
    const char *first = maps[0].route;
    if (!pogo__tiled_read_project(root, first) && pogo__path_file_name(first) != first &&
        pogo__node_ok(root)) {
        pogo__tiled_read_project(root, pogo__path_file_name(root.document->path));
    }
    pogo__builder_add_world(pogo__node_builder(root));
    pogo__builder_separate_maps(pogo__node_builder(root));
    for (size_t i = 0; i < all->maps.count && pogo__node_ok(root); i++) {
        read_map(all, &maps[i]);
    }
}

void pogo__tiled_read_world(pogo__node root) {
    const pogo__tiled *reader = root.document->reader;
    world all = {.name = pogo__builder_stem(reader->builder, root.document->path),
                 .routes = json_object()};
    pogo__node_check(root, all.name && (all.routes || pogo__out_of_memory(reader->error)));
    pogo__node_list list = pogo__node_list_of(root, "", "maps");
    while (pogo__node_list_next(&list)) {
        add_listed(&all, list.node);
    }
    pogo__tiled_match_patterns(root, add_matched, &all);
    if (pogo__node_ok(root)) {
        read_maps(&all, root);
    }
    json_decref(all.routes);
    pogo__array_free(&all.maps);
}
