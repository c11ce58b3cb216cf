// The other files that a Tiled file names: tilesets, templates and images.
#include <pogo/hash.h>

#include <string.h>

#include "formats/files.h"
#include "formats/level_image.h"
#include "formats/tiled/parts.h"

typedef struct linked_file {
    uint64_t hash; // of the path and the format
    const char *path;
    const void *content; // NULL while it is being read
} linked_file;

static linked_file *find_linked(const pogo__tiled *reader, uint64_t hash, const char *path) {
    linked_file *files = reader->linked.items;
    for (size_t i = 0; i < reader->linked.count; i++) {
        if (files[i].hash == hash && strcmp(files[i].path, path) == 0) {
            return &files[i];
        }
    }
    return NULL;
}

static pogo__reference reference_in(pogo__node node, const char *key) {
    return (pogo__reference){node.document->path, pogo__node_line(node, key),
                             pogo__node_text(node, key, "")};
}

static bool resolve(pogo__node node, const char *key, pogo__path *path) {
    const char *written = pogo__node_text(node, key, "");
    return pogo__node_ok(node) &&
           pogo__node_check(node,
                            pogo__path_resolve(node.document->reader->files, node.document->path,
                                               written, path, node.document->reader->error));
}

static const void *read_linked(pogo__node node, const char *key, const char *path,
                               pogo_format format, const void *(*read)(pogo__node root)) {
    pogo__tiled *reader = node.document->reader;
    const pogo__reference reference = reference_in(node, key);
    pogo__path route;
    if (!pogo__node_check(
            node, pogo__path_join(node.document->route, reference.path, &route, reader->error))) {
        return NULL;
    }
    pogo__path resolved;
    pogo_bytes bytes = pogo__reference_load(reader->files, reference, &resolved, reader->error);
    if (!pogo__node_check(node, bytes.data)) {
        return NULL;
    }
    // For a broken file of no known format, the parser's message is the more useful.
    const pogo_format found = pogo_format_of(bytes);
    pogo__document document = {.reader = reader, .path = path, .route = route.text};
    pogo__node root = {0};
    if (found == format || found == POGO_FORMAT_UNKNOWN) {
        root = pogo__document_open(&document, bytes);
    }
    if (found != format) {
        pogo__node_fail(node, key, POGO_ERROR_FORMAT, "%s is not a %s", path,
                        pogo_format_name(format));
    }
    reader->link_depth++;
    const void *content = pogo__node_ok(node) ? read(root) : NULL;
    reader->link_depth--;
    pogo__document_close(&document);
    pogo_bytes_free(&bytes);
    return pogo__node_ok(node) ? content : NULL;
}

// Lists a file as being read, and returns a copy of its path that lasts.
static const char *add_linked(pogo__node node, const char *key, uint64_t hash, const char *path) {
    pogo__tiled *reader = node.document->reader;
    if (reader->linked.count == TILED_MAX_LINKED || reader->link_depth == TILED_MAX_NESTING) {
        pogo__node_fail(node, key, POGO_ERROR_LIMIT,
                        "past the limit of %d tileset and template files, or of %d in a chain",
                        TILED_MAX_LINKED, TILED_MAX_NESTING);
        return NULL;
    }
    const char *copy = pogo__builder_text(reader->builder, pogo__span_of(path));
    linked_file *file =
        copy ? pogo__array_add(&reader->linked, 1, sizeof *file, reader->error) : NULL;
    pogo__node_check(node, file);
    if (!file) {
        return NULL;
    }
    *file = (linked_file){.hash = hash, .path = copy};
    return copy;
}

const void *pogo__tiled_follow(pogo__node node, const char *key, pogo_format format,
                               const void *(*read)(pogo__node root)) {
    pogo__tiled *reader = node.document->reader;
    pogo__path resolved;
    if (!resolve(node, key, &resolved)) {
        return NULL;
    }
    const uint64_t hash = pogo_hash_bytes(format, resolved.text, strlen(resolved.text));
    const linked_file *known = find_linked(reader, hash, resolved.text);
    if (known && !known->content) {
        pogo__node_fail(node, key, POGO_ERROR_FORMAT, "%s includes itself", known->path);
    }
    if (known) {
        return known->content;
    }
    const size_t index = reader->linked.count;
    const char *path = add_linked(node, key, hash, resolved.text);
    const void *content = path ? read_linked(node, key, path, format, read) : NULL;
    if (content) {
        ((linked_file *)reader->linked.items)[index].content = content;
    }
    return content;
}

static void embed_image(pogo__node data, pogo_level_image *image) {
    uint8_t *bytes = pogo__tiled_decode_base64(data, data.xml->text, &image->size);
    if (bytes) {
        const pogo__span content = {(const char *)bytes, image->size};
        image->data = (const uint8_t *)pogo__builder_text(pogo__node_builder(data), content);
        pogo__node_check(data, image->data);
    }
    free(bytes);
}

static void measure_image(pogo__node node, pogo_level_image *image) {
    const pogo__tiled *reader = node.document->reader;
    pogo_image *picture = pogo__level_image_load(reader->files, image, reader->error);
    if (pogo__node_check(node, picture)) {
        image->width = pogo_image_width(picture);
        image->height = pogo_image_height(picture);
    }
    pogo_image_free(picture);
}

static pogo_level_image *add_image(pogo__node node, const char *key, const char *path) {
    const pogo__place named_by = pogo__place_in(node.document->path, pogo__node_line(node, key));
    pogo_level_image *image =
        pogo__builder_add_image(pogo__node_builder(node), path, named_by.text);
    return pogo__node_check(node, image) ? image : NULL;
}

const pogo_level_image *pogo__tiled_read_image(pogo__node holder, bool needs_size) {
    // XML has an element for an image; JSON has fields in its holder.
    const bool is_xml = holder.xml != NULL;
    const pogo__node node = is_xml ? pogo__node_child(holder, "image") : holder;
    const char *key = is_xml ? "source" : "image";
    const pogo__node data = pogo__node_child(node, "data");
    const bool is_named = pogo__node_text(node, key, "")[0] != '\0';
    pogo__path path;
    path.text[0] = '\0';
    if (!pogo__node_ok(node) || (is_named ? !resolve(node, key, &path) : !data.xml)) {
        return NULL;
    }
    pogo_level_image *image = add_image(node, key, path.text);
    if (!image) {
        return NULL;
    }
    image->width = pogo__node_int(node, is_xml ? "width" : "imagewidth", 0, POGO_IMAGE_MAX_SIDE, 0);
    image->height =
        pogo__node_int(node, is_xml ? "height" : "imageheight", 0, POGO_IMAGE_MAX_SIDE, 0);
    image->color_key =
        pogo__node_color(node, is_xml ? "trans" : "transparentcolor", image->color_key);
    if (!is_named && pogo__node_ok(node)) {
        embed_image(data, image);
    }
    if (needs_size && (image->width == 0 || image->height == 0) && pogo__node_ok(node)) {
        measure_image(node, image);
    }
    return pogo__node_ok(node) ? image : NULL;
}
