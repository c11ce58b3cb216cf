// XML as a tree of elements, parsed by expat.
#ifndef POGO_FORMATS_XML_H
#define POGO_FORMATS_XML_H

#include <pogo/files.h>

#include "core/memory.h"
#include "core/text.h"

enum {
    XML_MAX_DEPTH = 128,
    XML_MAX_ELEMENTS = 1 << 23,
};

typedef struct pogo__xml_element {
    const char *name;
    const char *const *attributes; // name, value, name, value and so on, then NULL
    pogo__span text;               // what an element with no children holds
    const struct pogo__xml_element *first_child;
    const struct pogo__xml_element *next;
    size_t offset; // in the file
} pogo__xml_element;

// All zero is empty.
typedef struct pogo__xml {
    const pogo__xml_element *root;
    pogo__arena arena;
    pogo_bytes source;
    size_t counted_offset; // how far pogo__xml_line has counted
    size_t counted_lines;
} pogo__xml;

// Parses `bytes`, which must outlive the document. `path` is for messages. A document that declares
// entities of its own is refused. On failure there is nothing to free.
bool pogo__xml_parse(pogo__xml *document, pogo_bytes bytes, const char *path, pogo_error *error);
void pogo__xml_free(pogo__xml *document);

// The line that an element starts on. Asked in the file's order, all calls together take one pass.
size_t pogo__xml_line(pogo__xml *document, const pogo__xml_element *element);

// An attribute's value, or NULL.
const char *pogo__xml_attribute(const pogo__xml_element *element, const char *name);

// The first element with this name among `first` and the siblings after it, or NULL.
const pogo__xml_element *pogo__xml_find(const pogo__xml_element *first, const char *name);

#endif
