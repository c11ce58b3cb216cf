// The chunks of an Aseprite file that make up its pictures.
#ifndef POGO_FORMATS_ASEPRITE_CHUNKS_H
#define POGO_FORMATS_ASEPRITE_CHUNKS_H

#include "formats/aseprite/document.h"

// Adds a chunk's content to the last frame. The error is the cause alone.
bool pogo__ase_read_chunk(pogo__ase_document *document, uint16_t type, pogo__ase_cursor *chunk);

#endif
