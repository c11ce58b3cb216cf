// Builds the tree of formats/xml.h from expat's events.
#include "formats/xml.h"

#include <expat.h>
#include <string.h>

#include "core/encoding.h"
#include "formats/files.h"

typedef struct open_element {
    pogo__xml_element *element;
    pogo__xml_element *last_child;
} open_element;

typedef struct parser {
    XML_Parser expat;
    pogo__xml *document;
    const char *path;
    pogo_error *error;
    bool failed;
    open_element open[XML_MAX_DEPTH];
    size_t depth;
    size_t element_count;
    // The text of the innermost open element, while it has no children. It is left in the file for
    // as long as it is there word for word, and copied only from then on.
    pogo__span verbatim;
    pogo__array text;
} parser;

static void stop(parser *p) {
    p->failed = true;
    XML_StopParser(p->expat, XML_FALSE);
}

static unsigned long current_line(const parser *p) {
    return (unsigned long)XML_GetCurrentLineNumber(p->expat);
}

static void refuse_past(parser *p, const char *what, int limit) {
    pogo_error_set(p->error, POGO_ERROR_LIMIT, "%s:%lu: %s past the limit of %d", p->path,
                   current_line(p), what, limit);
    stop(p);
}

static const char *append_text(char **cursor, const char *text) {
    const char *start = *cursor;
    do {
        *(*cursor)++ = *text;
    } while (*text++ != '\0');
    return start;
}

// One block holds the element, its list of attributes and all their text.
static pogo__xml_element *make_element(parser *p, const char *name, const char **attributes) {
    size_t count = 0;
    size_t text_size = strlen(name) + 1;
    for (; attributes[count]; count++) {
        text_size += strlen(attributes[count]) + 1;
    }
    const size_t size = sizeof(pogo__xml_element) + (count + 1) * sizeof(char *) + text_size;
    pogo__xml_element *element = pogo__arena_allocate(&p->document->arena, size, 1, p->error);
    if (!element) {
        return NULL;
    }
    const char **list = (const char **)(element + 1);
    char *cursor = (char *)(list + count + 1);
    element->name = append_text(&cursor, name);
    for (size_t i = 0; i < count; i++) {
        list[i] = append_text(&cursor, attributes[i]);
    }
    element->attributes = list;
    element->text.start = "";
    element->offset = (size_t)XML_GetCurrentByteIndex(p->expat);
    return element;
}

static void attach(parser *p, pogo__xml_element *element) {
    if (p->depth == 0) {
        p->document->root = element;
        return;
    }
    open_element *parent = &p->open[p->depth - 1];
    if (parent->last_child) {
        parent->last_child->next = element;
    } else {
        parent->element->first_child = element;
    }
    parent->last_child = element;
}

static void XMLCALL on_start(void *user, const char *name, const char **attributes) {
    parser *p = user;
    if (p->depth == XML_MAX_DEPTH) {
        refuse_past(p, "elements are nested", XML_MAX_DEPTH);
        return;
    }
    if (++p->element_count > XML_MAX_ELEMENTS) {
        refuse_past(p, "the number of elements is", XML_MAX_ELEMENTS);
        return;
    }
    pogo__xml_element *element = make_element(p, name, attributes);
    if (!element) {
        stop(p);
        return;
    }
    attach(p, element);
    p->open[p->depth++] = (open_element){.element = element};
    p->verbatim.length = 0;
    p->text.count = 0;
}

static void XMLCALL on_end(void *user, const char *name) {
    (void)name;
    parser *p = user;
    if (p->failed) {
        return;
    }
    pogo__xml_element *element = p->open[--p->depth].element;
    if (p->verbatim.length > 0) {
        element->text = p->verbatim;
        p->verbatim.length = 0;
    }
    if (p->text.count == 0) {
        return;
    }
    element->text.length = p->text.count;
    element->text.start =
        pogo__arena_copy(&p->document->arena, p->text.items, p->text.count, p->error);
    p->text.count = 0;
    if (!element->text.start) {
        stop(p);
    }
}

static bool extend_verbatim(parser *p, pogo__span text) {
    const pogo_bytes source = p->document->source;
    const size_t offset = (size_t)XML_GetCurrentByteIndex(p->expat);
    if (p->text.count > 0 || offset > source.size || text.length > source.size - offset) {
        return false;
    }
    const char *start = (const char *)source.data + offset;
    const bool follows = p->verbatim.length == 0 || p->verbatim.start + p->verbatim.length == start;
    if (!follows || memcmp(start, text.start, text.length) != 0) {
        return false;
    }
    p->verbatim = (pogo__span){start - p->verbatim.length, p->verbatim.length + text.length};
    return true;
}

static void XMLCALL on_text(void *user, const char *start, int length) {
    parser *p = user;
    const pogo__span text = {start, (size_t)length};
    if (p->failed || p->open[p->depth - 1].last_child || extend_verbatim(p, text)) {
        return;
    }
    char *place = pogo__array_add(&p->text, p->verbatim.length + text.length, 1, p->error);
    if (!place) {
        stop(p);
        return;
    }
    if (p->verbatim.length > 0) {
        memcpy(place, p->verbatim.start, p->verbatim.length);
    }
    memcpy(place + p->verbatim.length, text.start, text.length);
    p->verbatim.length = 0;
}

// Entities and default attributes can both blow a small file up, and no editor writes either.
static void XMLCALL on_doctype(void *user, const char *name, const char *system_id,
                               const char *public_id, int has_declarations) {
    (void)name;
    (void)system_id;
    (void)public_id;
    parser *p = user;
    if (has_declarations) {
        pogo_error_set(p->error, POGO_ERROR_UNSUPPORTED,
                       "%s:%lu: a DOCTYPE that declares entities or anything else is refused",
                       p->path, current_line(p));
        stop(p);
    }
}

// Expat reads UTF-16 and Latin-1 too, so only the character where it stopped is looked at.
static bool report_syntax(const parser *p) {
    const enum XML_Error code = XML_GetErrorCode(p->expat);
    if (code == XML_ERROR_NO_MEMORY) {
        return pogo__out_of_memory(p->error);
    }
    const char *cause = XML_ErrorString(code);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN) {
        cause = "the file ends too soon";
    } else if (code == XML_ERROR_UNKNOWN_ENCODING || code == XML_ERROR_INCORRECT_ENCODING) {
        cause = "the encoding that it declares is wrong, or is not one that Pogo reads; save the "
                "file as UTF-8, and declare encoding=\"UTF-8\"";
    }
    pogo_error_set(p->error, POGO_ERROR_FORMAT, "%s:%lu: bad XML: %s", p->path, current_line(p),
                   cause);
    if (code != XML_ERROR_INVALID_TOKEN && code != XML_ERROR_XML_DECL) {
        return false;
    }
    const pogo_bytes source = p->document->source;
    const pogo__span text = {(const char *)source.data, source.size};
    const size_t offset = (size_t)XML_GetCurrentByteIndex(p->expat);
    return pogo__explain_text(pogo__character_at(text, offset), p->error);
}

// In one piece, since expat counts the lines of every piece but the last, which doubles its time.
static bool feed(parser *p, pogo_bytes bytes) {
    if (!pogo__file_size_check(p->path, bytes.size, p->error)) {
        return false;
    }
    if (XML_Parse(p->expat, (const char *)bytes.data, (int)bytes.size, XML_TRUE) == XML_STATUS_OK) {
        return true;
    }
    return p->failed ? false : report_syntax(p);
}

bool pogo__xml_parse(pogo__xml *document, pogo_bytes bytes, const char *path, pogo_error *error) {
    *document = (pogo__xml){.source = bytes};
    parser p = {
        .expat = XML_ParserCreate(NULL), .document = document, .path = path, .error = error};
    if (!p.expat) {
        return pogo__out_of_memory(error);
    }
    XML_SetUserData(p.expat, &p);
    XML_SetElementHandler(p.expat, on_start, on_end);
    XML_SetCharacterDataHandler(p.expat, on_text);
    XML_SetStartDoctypeDeclHandler(p.expat, on_doctype);
    const bool parsed = feed(&p, bytes);
    XML_ParserFree(p.expat);
    pogo__array_free(&p.text);
    if (!parsed) {
        pogo__xml_free(document);
    }
    return parsed;
}

void pogo__xml_free(pogo__xml *document) {
    pogo__arena_free(&document->arena);
    *document = (pogo__xml){0};
}

static size_t count_line_ends(const pogo_bytes *bytes, size_t from, size_t to) {
    size_t count = 0;
    for (size_t i = from; i < to; i++) {
        count += bytes->data[i] == '\n' || (bytes->data[i] == '\r' && bytes->data[i + 1] != '\n');
    }
    return count;
}

size_t pogo__xml_line(pogo__xml *document, const pogo__xml_element *element) {
    const size_t counted = document->counted_offset;
    document->counted_lines += count_line_ends(&document->source, counted, element->offset);
    document->counted_lines -= count_line_ends(&document->source, element->offset, counted);
    document->counted_offset = element->offset;
    return document->counted_lines + 1;
}

const char *pogo__xml_attribute(const pogo__xml_element *element, const char *name) {
    for (const char *const *pair = element->attributes; pair[0]; pair += 2) {
        if (pair[0][0] == name[0] && strcmp(pair[0], name) == 0) {
            return pair[1];
        }
    }
    return NULL;
}

const pogo__xml_element *pogo__xml_find(const pogo__xml_element *first, const char *name) {
    while (first && (first->name[0] != name[0] || strcmp(first->name, name) != 0)) {
        first = first->next;
    }
    return first;
}
