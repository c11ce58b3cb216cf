// Takes an Aseprite file apart.
#ifndef POGO_FORMATS_ASEPRITE_PARSE_H
#define POGO_FORMATS_ASEPRITE_PARSE_H

#include "formats/aseprite/document.h"

// The arguments must outlive the document. Free it whether or not this succeeds.
bool pogo__ase_parse(pogo__ase_document *document, const char *path, pogo_bytes bytes,
                     pogo_error *error);

#endif
