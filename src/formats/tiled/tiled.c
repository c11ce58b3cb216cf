// The way into the Tiled reader.
#include "formats/tiled/tiled.h"

#include "formats/path.h"
#include "formats/tiled/parts.h"

static void read_lone_tileset(pogo__node root, pogo_level_info *info) {
    const pogo__tiled_tileset *shared = pogo__tiled_read_tileset(root);
    if (shared) {
        info->cell_width = shared->tileset->tile_width;
        info->cell_height = shared->tileset->tile_height;
    }
}

static void read_lone_template(pogo__node root, pogo_level_info *info) {
    pogo_object *object = (pogo_object *)pogo__tiled_read_template(root);
    if (!pogo__node_ok(root)) {
        return;
    }
    pogo_layer *layer = pogo__builder_add_layer(pogo__node_builder(root), POGO_LAYER_OBJECTS);
    if (pogo__node_check(root, layer)) {
        pogo__tiled_finish_object(root, object);
        layer->objects = object;
        layer->object_count = 1;
        info->infinite = true;
    }
}

static void read_lone_file(pogo__node root, void (*read)(pogo__node root, pogo_level_info *info)) {
    pogo__tiled_read_project(root, pogo__path_file_name(root.document->path));
    pogo_level_info *info =
        pogo__node_ok(root) ? pogo__builder_add_level(pogo__node_builder(root)) : NULL;
    pogo__node_check(root, info);
    if (info) {
        read(root, info);
    }
}

static void read_root(pogo__node root, pogo_format format) {
    if (format == POGO_FORMAT_TILED_MAP) {
        read_lone_file(root, pogo__tiled_read_map);
    } else if (format == POGO_FORMAT_TILED_TILESET) {
        read_lone_file(root, read_lone_tileset);
    } else if (format == POGO_FORMAT_TILED_TEMPLATE) {
        read_lone_file(root, read_lone_template);
    } else if (format == POGO_FORMAT_TILED_WORLD) {
        pogo__tiled_read_world(root);
    } else {
        pogo__node_fail(root, NULL, POGO_ERROR_UNSUPPORTED,
                        "this is %s, but not of a kind that Pogo reads", root.xml ? "XML" : "JSON");
    }
}

bool pogo__tiled_read(pogo__builder *builder, const pogo_files *files, const char *path,
                      pogo_bytes bytes, pogo_error *error) {
    const char *lasting_path = pogo__builder_text(builder, pogo__span_of(path));
    if (!lasting_path) {
        return false;
    }
    pogo__tiled reader = {.builder = builder, .files = files, .error = error};
    pogo__document document = {.reader = &reader, .path = lasting_path, .route = ""};
    const pogo__node root = pogo__document_open(&document, bytes);
    if (!reader.failed) {
        read_root(root, pogo_format_of(bytes));
    }
    pogo__document_close(&document);
    pogo__array_free(&reader.linked);
    pogo__array_free(&reader.types);
    pogo__array_free(&reader.tile_properties);
    return !reader.failed;
}
