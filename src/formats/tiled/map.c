// Tiled's maps and their layers.
#include <string.h>

#include "formats/files.h"
#include "formats/tiled/parts.h"

static void read_layers(pogo__node holder, pogo__gids *gids, const pogo_layer *parent);

// False for XML's other elements, and for kinds of layer that are newer than this reader.
static bool kind_of(pogo__node node, pogo_layer_kind *kind) {
    static const struct {
        const char *name;
        pogo_layer_kind kind;
    } kinds[] = {
        {"layer", POGO_LAYER_TILES},         {"tilelayer", POGO_LAYER_TILES},
        {"objectgroup", POGO_LAYER_OBJECTS}, {"imagelayer", POGO_LAYER_IMAGE},
        {"group", POGO_LAYER_GROUP},
    };
    const char *name = node.xml ? node.xml->name : pogo__node_text(node, "type", "");
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(name, kinds[i].name) == 0) {
            *kind = kinds[i].kind;
            return true;
        }
    }
    if (!node.xml) {
        pogo__files_warn(node.document->reader->files, "%s: a layer of type \"%s\" is left out",
                         node.document->path, name);
    }
    return false;
}

static void read_appearance(pogo__node node, pogo_layer *layer) {
    layer->name = pogo__node_keep(node, "name", "");
    layer->class_name = pogo__node_keep(node, "class", "");
    layer->visible = pogo__node_bool(node, "visible", true);
    layer->opacity = pogo_clamp(pogo__node_float(node, "opacity", 1), 0, 1);
    layer->tint = pogo__node_color(node, "tintcolor", layer->tint);
    layer->offset = pogo__node_vec2(node, "offsetx", "offsety", layer->offset);
    layer->parallax = pogo__node_vec2(node, "parallaxx", "parallaxy", layer->parallax);
    layer->properties = pogo__tiled_add_defaults(node, pogo__tiled_read_properties(node),
                                                 layer->class_name, TILED_USE_LAYER);
    const char *mode = pogo__node_text(node, "mode", "normal");
    if (strcmp(mode, "normal") != 0) {
        pogo__files_warn(node.document->reader->files,
                         "%s: layer \"%s\" has the blend mode \"%s\", and is drawn as normal",
                         node.document->path, layer->name, mode);
    }
}

static void read_image_layer(pogo__node node, pogo_layer *layer) {
    const pogo_vec2 old_offset = pogo__node_vec2(node, "x", "y", pogo_vec2_make(0, 0));
    layer->offset = pogo_vec2_add(layer->offset, old_offset);
    layer->repeats_x = pogo__node_bool(node, "repeatx", false);
    layer->repeats_y = pogo__node_bool(node, "repeaty", false);
    layer->image = pogo__tiled_read_image(node, false);
}

static void read_group(pogo__node node, pogo__gids *gids, const pogo_layer *group) {
    int32_t depth = 0;
    for (const pogo_layer *layer = group; layer; layer = layer->parent) {
        depth++;
    }
    if (depth > TILED_MAX_NESTING) {
        pogo__node_fail(node, NULL, POGO_ERROR_LIMIT, "groups are nested past the limit of %d",
                        TILED_MAX_NESTING);
    } else {
        read_layers(node, gids, group);
    }
}

static void read_content(pogo__node node, pogo__gids *gids, pogo_layer *layer) {
    if (layer->kind == POGO_LAYER_TILES) {
        pogo__tiled_read_cells(node, gids, layer);
    } else if (layer->kind == POGO_LAYER_OBJECTS) {
        layer->sorts_by_y = !pogo__node_says(node, "draworder", "index");
        layer->objects = pogo__tiled_read_objects(node, gids, &layer->object_count);
    } else if (layer->kind == POGO_LAYER_IMAGE) {
        read_image_layer(node, layer);
    } else {
        read_group(node, gids, layer);
    }
}

static void read_layers(pogo__node holder, pogo__gids *gids, const pogo_layer *parent) {
    pogo__node_list list = pogo__node_list_of(holder, NULL, "layers");
    while (pogo__node_list_next(&list)) {
        pogo_layer_kind kind = POGO_LAYER_TILES;
        if (!kind_of(list.node, &kind)) {
            continue;
        }
        pogo_layer *layer = pogo__builder_add_layer(pogo__node_builder(holder), kind);
        if (!pogo__node_check(holder, layer)) {
            return;
        }
        layer->parent = parent;
        read_appearance(list.node, layer);
        read_content(list.node, gids, layer);
    }
}

// Tiled 1.8 subtracts the origin from the view's centre, as its manual says, and later editors add
// it. A map is shown as the editor that saved it shows it.
static pogo_vec2 read_parallax_origin(pogo__node root) {
    const pogo_vec2 origin =
        pogo__node_vec2(root, "parallaxoriginx", "parallaxoriginy", (pogo_vec2){0});
    // Before Tiled 1.6, JSON gave the version as a number.
    const bool is_text = !root.json || json_is_string(json_object_get(root.json, "version"));
    const bool is_subtracted = is_text && strcmp(pogo__node_text(root, "version", ""), "1.8") == 0;
    return is_subtracted ? origin : pogo_vec2_subtract((pogo_vec2){0}, origin);
}

static void read_grid(pogo__node root, pogo_level_info *info) {
    const char *orientation = pogo__node_text(root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0) {
        pogo__node_fail(root, "orientation", POGO_ERROR_UNSUPPORTED,
                        "the map is %s, and Pogo reads only orthogonal maps", orientation);
    }
    pogo__node_require(root, "tilewidth");
    pogo__node_require(root, "tileheight");
    info->cell_width = pogo__node_int(root, "tilewidth", 1, LEVEL_MAX_CELL_SIDE, 1);
    info->cell_height = pogo__node_int(root, "tileheight", 1, LEVEL_MAX_CELL_SIDE, 1);
    const int32_t width = pogo__node_int(root, "width", 0, LEVEL_MAX_COORDINATE, 0);
    const int32_t height = pogo__node_int(root, "height", 0, LEVEL_MAX_COORDINATE, 0);
    info->bounds.width = (float)width * (float)info->cell_width;
    info->bounds.height = (float)height * (float)info->cell_height;
    info->infinite = pogo__node_bool(root, "infinite", false);
}

void pogo__tiled_read_map(pogo__node root, pogo_level_info *info) {
    read_grid(root, info);
    const char *order = pogo__node_text(root, "renderorder", "");
    info->draws_leftward = strstr(order, "left") != NULL;
    info->draws_upward = strstr(order, "up") != NULL;
    info->class_name = pogo__node_keep(root, "class", "");
    info->background = pogo__node_color(root, "backgroundcolor", info->background);
    info->parallax_origin = read_parallax_origin(root);
    info->properties = pogo__tiled_add_defaults(root, pogo__tiled_read_properties(root),
                                                info->class_name, TILED_USE_MAP);
    if (pogo__node_ok(root)) {
        pogo__gids gids = pogo__gids_read(root);
        pogo__gids_keep(&gids, root, info);
        read_layers(root, &gids, NULL);
    }
}
