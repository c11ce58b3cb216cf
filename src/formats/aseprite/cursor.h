// Reads the little-endian fields of an Aseprite file. Past the end it gives zeros and notes that it
// overran, so that a reader can take a whole record and check once.
#ifndef POGO_FORMATS_ASEPRITE_CURSOR_H
#define POGO_FORMATS_ASEPRITE_CURSOR_H

#include "core/text.h"

typedef struct pogo__ase_cursor {
    const uint8_t *file;
    size_t at; // offsets in the file
    size_t end;
    bool overran;
} pogo__ase_cursor;

// Takes `size` bytes, as a cursor of their own; an empty one if there are not that many.
static inline pogo__ase_cursor pogo__ase_take(pogo__ase_cursor *cursor, size_t size) {
    const size_t start = cursor->at;
    if (size > cursor->end - start) {
        cursor->overran = true;
        cursor->at = cursor->end;
        return (pogo__ase_cursor){cursor->file, start, start, true};
    }
    cursor->at += size;
    return (pogo__ase_cursor){cursor->file, start, cursor->at, false};
}

static inline uint32_t pogo__ase_number(pogo__ase_cursor *cursor, size_t size) {
    const pogo__ase_cursor field = pogo__ase_take(cursor, size);
    uint32_t number = 0;
    for (size_t i = field.end; i > field.at; i--) {
        number = number << 8 | field.file[i - 1];
    }
    return number;
}

// These take the specification's names for its types.
static inline uint8_t pogo__ase_byte(pogo__ase_cursor *cursor) {
    return (uint8_t)pogo__ase_number(cursor, sizeof(uint8_t));
}

static inline uint16_t pogo__ase_word(pogo__ase_cursor *cursor) {
    return (uint16_t)pogo__ase_number(cursor, sizeof(uint16_t));
}

static inline int16_t pogo__ase_short(pogo__ase_cursor *cursor) {
    return (int16_t)pogo__ase_word(cursor);
}

static inline uint32_t pogo__ase_dword(pogo__ase_cursor *cursor) {
    return pogo__ase_number(cursor, sizeof(uint32_t));
}

static inline int32_t pogo__ase_long(pogo__ase_cursor *cursor) {
    return (int32_t)pogo__ase_dword(cursor);
}

static inline pogo__span pogo__ase_string(pogo__ase_cursor *cursor) {
    const pogo__ase_cursor text = pogo__ase_take(cursor, pogo__ase_word(cursor));
    return (pogo__span){(const char *)text.file + text.at, text.end - text.at};
}

#endif
