// Tiled's objects, and the templates that they start from.
#include <stdio.h>
#include <string.h>

#include "formats/tiled/parts.h"
#include "level/level.h"

#define RADIANS_PER_DEGREE (POGO_PI / 180)

enum {
    DEFAULT_TEXT_SIZE = 16,
};

const char *pogo__tiled_read_class(pogo__node node, const char *fallback) {
    return pogo__node_keep(node, "class", pogo__node_keep(node, "type", fallback));
}

// Takes the next "x,y" off a list of them. False at the end.
static bool next_pair(const char **rest, pogo__span *pair) {
    static const char spaces[] = " \t\r\n";
    pair->start = *rest + strspn(*rest, spaces);
    pair->length = strcspn(pair->start, spaces);
    *rest = pair->start + pair->length;
    return pair->length > 0;
}

static pogo_vec2 parse_pair(pogo__node node, pogo__span pair) {
    pogo__span x_text;
    pogo__span y_text;
    double x = 0;
    double y = 0;
    if (pogo__span_split(pair, ',', &x_text, &y_text) && pogo__parse_number(x_text, &x) &&
        pogo__parse_number(y_text, &y) && pogo__is_sane_length(x) && pogo__is_sane_length(y)) {
        return pogo_vec2_make((float)x, (float)y);
    }
    pogo__node_fail(node, NULL, POGO_ERROR_FORMAT, "a point must be x,y, not \"%.*s\"",
                    SPAN_FORMAT(pair));
    return pogo_vec2_make(0, 0);
}

// XML has the points in one attribute, and JSON as an array, so one of each two loops is empty.
static void read_points(pogo__node node, pogo_object *object) {
    const char *text = node.xml ? pogo__node_text(node, "points", "") : "";
    pogo__node_list list = pogo__node_list_of(node, "", NULL);
    size_t count = pogo__node_list_count(list);
    pogo__span pair;
    for (const char *rest = text; next_pair(&rest, &pair);) {
        count++;
    }
    pogo_vec2 *points = pogo__builder_allocate(pogo__node_builder(node), count, sizeof *points);
    if (!pogo__node_check(node, points)) {
        return;
    }
    object->points = points;
    object->point_count = (int32_t)count;
    while (next_pair(&text, &pair)) {
        *points++ = parse_pair(node, pair);
    }
    while (pogo__node_list_next(&list)) {
        *points++ = pogo__node_vec2(list.node, "x", "y", pogo_vec2_make(0, 0));
    }
}

static float read_alignment(pogo__node node, const char *key, const char *far_side) {
    if (pogo__node_says(node, key, "center")) {
        return 0.5F;
    }
    return pogo__node_says(node, key, far_side) ? 1 : 0;
}

static void read_text(pogo__node node, pogo_object *object) {
    pogo__builder *builder = pogo__node_builder(node);
    pogo_object_text *text = pogo__builder_allocate(builder, 1, sizeof *text);
    if (!pogo__node_check(node, text)) {
        return;
    }
    text->text =
        node.xml ? pogo__builder_text(builder, node.xml->text) : pogo__node_keep(node, "text", "");
    pogo__node_check(node, text->text);
    text->font = pogo__node_keep(node, "fontfamily", "sans-serif");
    text->size = pogo__node_float(node, "pixelsize", DEFAULT_TEXT_SIZE);
    text->color = pogo__node_color(node, "color", POGO_BLACK);
    text->align.x = read_alignment(node, "halign", "right");
    text->align.y = read_alignment(node, "valign", "bottom");
    text->wrap = pogo__node_bool(node, "wrap", false);
    text->bold = pogo__node_bool(node, "bold", false);
    text->italic = pogo__node_bool(node, "italic", false);
    text->underline = pogo__node_bool(node, "underline", false);
    text->strikeout = pogo__node_bool(node, "strikeout", false);
    object->text = text;
}

static void read_shape(pogo__node node, pogo_object *object) {
    static const struct {
        const char *name;
        pogo_object_shape shape;
        void (*read)(pogo__node node, pogo_object *object);
    } shapes[] = {
        {"ellipse", POGO_OBJECT_ELLIPSE, NULL},
        {"capsule", POGO_OBJECT_CAPSULE, NULL},
        {"point", POGO_OBJECT_POINT, NULL},
        {"polygon", POGO_OBJECT_POLYGON, read_points},
        {"polyline", POGO_OBJECT_POLYLINE, read_points},
        {"text", POGO_OBJECT_TEXT, read_text},
    };
    const bool is_bare = node.xml && !node.xml->first_child;
    for (size_t i = 0; !is_bare && i < COUNT_OF(shapes) && pogo__node_ok(node); i++) {
        const pogo__node child = pogo__node_child(node, shapes[i].name);
        if (!pogo__node_exists(child) || json_is_false(child.json)) {
            continue;
        }
        object->shape = shapes[i].shape;
        object->points = NULL;
        object->point_count = 0;
        object->text = NULL;
        if (shapes[i].read) {
            shapes[i].read(child, object);
        }
        return;
    }
}

static const char *read_id(pogo__node node) {
    const uint32_t id = pogo__node_unsigned(node, "id");
    if (id == 0 || node.xml) {
        return id == 0 ? "" : pogo__node_keep(node, "id", "");
    }
    char text[NUMBER_TEXT_SIZE];
    snprintf(text, sizeof text, "%u", (unsigned)id);
    const char *copy = pogo__builder_text(pogo__node_builder(node), pogo__span_of(text));
    return pogo__node_check(node, copy) ? copy : "";
}

// Whatever the node leaves out stays as its template has it.
static void read_object(pogo__node node, pogo__gids *gids, pogo_object *object) {
    if (pogo__node_text(node, "template", "")[0] != '\0') {
        const pogo_object *template = pogo__tiled_follow(
            node, "template", POGO_FORMAT_TILED_TEMPLATE, pogo__tiled_read_template);
        if (!template) {
            return;
        }
        *object = *template;
    }
    object->id = read_id(node);
    object->name = pogo__node_keep(node, "name", object->name);
    object->class_name = pogo__tiled_read_class(node, object->class_name);
    object->position = pogo__node_vec2(node, "x", "y", pogo_vec2_make(0, 0));
    object->size = pogo__node_vec2(node, "width", "height", object->size);
    object->visible = pogo__node_bool(node, "visible", object->visible);
    object->opacity = pogo_clamp(pogo__node_float(node, "opacity", object->opacity), 0, 1);
    if (pogo__node_has(node, "rotation")) {
        object->rotation = pogo__node_float(node, "rotation", 0) * RADIANS_PER_DEGREE;
    }
    const uint32_t gid = pogo__node_unsigned(node, "gid");
    if (gid != 0) {
        object->tile = pogo__gids_find(gids, node, gid, &object->flip);
    }
    read_shape(node, object);
    object->properties =
        pogo__tiled_merge_properties(node, pogo__tiled_read_properties(node), object->properties);
}

// Without the defaults of its class, since an object that shows it may have another.
static pogo_properties own_properties(const pogo__tiled *reader, const pogo_tile *tile) {
    const pogo_properties *kept = reader->tile_properties.items;
    const bool is_kept =
        tile->class_name[0] != '\0' && (size_t)tile->index < reader->tile_properties.count;
    return is_kept ? kept[tile->index] : tile->properties;
}

static void inherit_from_tile(pogo__node node, pogo_object *object) {
    const pogo_tile *tile = object->tile;
    pogo_vec2 *size = &object->size;
    size->x = size->x != 0 ? size->x : (float)tile->source.width;
    size->y = size->y != 0 ? size->y : (float)tile->source.height;
    object->pivot = tile->tileset->object_pivot;
    const pogo_rect box = {-object->pivot.x * size->x, -object->pivot.y * size->y, size->x,
                           size->y};
    object->picture = pogo__tile_fit(tile, box);
    object->class_name = object->class_name[0] != '\0' ? object->class_name : tile->class_name;
    object->properties = pogo__tiled_merge_properties(node, object->properties,
                                                      own_properties(node.document->reader, tile));
}

void pogo__tiled_finish_object(pogo__node node, pogo_object *object) {
    if (object->tile) {
        inherit_from_tile(node, object);
    }
    object->properties =
        pogo__tiled_add_defaults(node, object->properties, object->class_name, TILED_USE_OBJECT);
}

const pogo_object *pogo__tiled_read_objects(pogo__node group, pogo__gids *gids, int32_t *count) {
    pogo__node_list list = pogo__node_list_of(group, "object", "objects");
    const size_t total = pogo__node_list_count(list);
    if (total == 0 || !pogo__node_ok(group)) {
        return NULL;
    }
    pogo_object *objects = pogo__builder_objects(pogo__node_builder(group), total);
    pogo__node_check(group, objects);
    for (size_t i = 0; objects && pogo__node_list_next(&list); i++) {
        read_object(list.node, gids, &objects[i]);
        pogo__tiled_finish_object(list.node, &objects[i]);
        (*count)++;
    }
    return objects;
}

const void *pogo__tiled_read_template(pogo__node root) {
    const pogo__node node = pogo__node_child(root, "object");
    if (!pogo__node_exists(node)) {
        pogo__node_fail(root, NULL, POGO_ERROR_FORMAT, "the template has no object");
        return NULL;
    }
    // Its tile ids count from its own tileset, which the map need not list.
    pogo__gids gids = pogo__gids_read(root);
    pogo_object *object =
        pogo__node_ok(root) ? pogo__builder_objects(pogo__node_builder(root), 1) : NULL;
    if (!pogo__node_check(root, object) || !object) {
        return NULL;
    }
    read_object(node, &gids, object);
    return object;
}
