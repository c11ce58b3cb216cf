// Tells which parser a text file needs.
#ifndef POGO_FORMATS_FORMAT_H
#define POGO_FORMATS_FORMAT_H

#include <pogo/format.h>

typedef enum pogo__syntax {
    SYNTAX_OTHER,
    SYNTAX_XML,
    SYNTAX_JSON,
} pogo__syntax;

// Goes by the first character. A broken file of unknown format may still have a syntax, and that
// parser then gives the more useful error.
pogo__syntax pogo__syntax_of(pogo_bytes bytes);

#endif
