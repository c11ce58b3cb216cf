// One view of Tiled's two syntaxes. A node is an XML element or a JSON value, and its fields are
// the element's attributes or the object's keys, which Tiled names alike.
//
// The first fault sets the reader's `failed` and its error; later ones change nothing. A getter
// that fails returns its fallback, so a caller takes all of a node's fields and checks once.
#ifndef POGO_FORMATS_TILED_NODE_H
#define POGO_FORMATS_TILED_NODE_H

#include "formats/json.h"
#include "formats/xml.h"
#include "level/builder.h"

// What the files of one load share.
typedef struct pogo__tiled {
    pogo__builder *builder;
    const pogo_files *files;
    pogo_error *error;
    bool failed;
    pogo__array linked; // the tilesets and templates read so far; see tiled/linked.c
    int32_t link_depth;
    pogo__array types;           // the project's classes and enums; see tiled/types.h
    pogo__array tile_properties; // by tile index: what a tile with a class sets for itself
    bool lacks_class;            // and has warned of it
} pogo__tiled;

typedef struct pogo__document {
    pogo__tiled *reader;
    const char *path;
    const char *route; // its path as the loaded file would write it; "" for that file
    pogo__xml xml;     // one of these two has a root
    pogo__json json;
} pogo__document;

// With neither `xml` nor `json` it is absent, and has no fields.
typedef struct pogo__node {
    pogo__document *document;
    const pogo__xml_element *xml;
    json_t *json;
} pogo__node;

// Parses `bytes` and returns the root. They must outlive the document, which has its `reader`,
// `path` and `route` set, and must be closed whether or not this succeeds.
pogo__node pogo__document_open(pogo__document *document, pogo_bytes bytes);
void pogo__document_close(pogo__document *document);

// Notes the result of a call that sets the reader's error. Returns whether all is still well.
bool pogo__node_check(pogo__node node, bool succeeded);

static inline bool pogo__node_ok(pogo__node node) {
    return !node.document->reader->failed;
}

static inline bool pogo__node_exists(pogo__node node) {
    return node.xml || node.json;
}

static inline pogo__builder *pogo__node_builder(pogo__node node) {
    return node.document->reader->builder;
}

// Fails with "file:line: cause". `key` may be NULL. Returns false.
bool pogo__node_fail(pogo__node node, const char *key, pogo_error_code code, const char *format,
                     ...) POGO_PRINTF(4, 5);

// The line of a text field, or 0. It is cheap enough to ask when nothing is wrong.
size_t pogo__node_line(pogo__node node, const char *key);

// Fields. pogo__node_text borrows from the document; pogo__node_keep copies into the level, and
// takes an empty field as a missing one.
bool pogo__node_has(pogo__node node, const char *key);
bool pogo__node_require(pogo__node node, const char *key);
const char *pogo__node_text(pogo__node node, const char *key, const char *fallback);
const char *pogo__node_keep(pogo__node node, const char *key, const char *fallback);
double pogo__node_double(pogo__node node, const char *key, double fallback);
float pogo__node_float(pogo__node node, const char *key, float fallback);
pogo_vec2 pogo__node_vec2(pogo__node node, const char *x, const char *y, pogo_vec2 fallback);
bool pogo__node_bool(pogo__node node, const char *key, bool fallback);
pogo_color pogo__node_color(pogo__node node, const char *key, pogo_color fallback);

// A whole number from `low` to `high`.
int32_t pogo__node_int(pogo__node node, const char *key, int32_t low, int32_t high,
                       int32_t fallback);
uint32_t pogo__node_unsigned(pogo__node node, const char *key);

// Whether a text field is there and says `word`.
bool pogo__node_says(pogo__node node, const char *key, const char *word);

// Whether a number is finite, and small enough for sums and products of it to be so too.
bool pogo__is_sane_length(double value);

// The child element, or the field of any type, called `name`.
pogo__node pogo__node_child(pogo__node node, const char *name);

// A walk over child elements, or over the items of a JSON array or object.
typedef struct pogo__node_list {
    pogo__node node; // the current one
    const char *key; // its name in a JSON object, or NULL
    const char *xml_name;
    const pogo__xml_element *xml_next;
    json_t *json_holder;
    void *json_next;
    size_t index;
} pogo__node_list;

// The elements in `node` called `xml_name`, or the items of its field `json_key`. A NULL name means
// all elements, and a NULL key means the node's own items.
pogo__node_list pogo__node_list_of(pogo__node node, const char *xml_name, const char *json_key);

// Moves on to the next item. False at the end, or once anything has failed.
bool pogo__node_list_next(pogo__node_list *list);

size_t pogo__node_list_count(pogo__node_list list);

#endif
