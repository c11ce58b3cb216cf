// UTF-8, and what to tell someone whose text was saved or typed in another way.
#ifndef POGO_CORE_ENCODING_H
#define POGO_CORE_ENCODING_H

#include "core/text.h"

enum {
    CHARACTER_COUNT = 0x110000,
    REPLACEMENT_CHARACTER = 0xfffd,
};

// Takes one character off `text`, which must not be at its end. Bytes that are not UTF-8 give
// REPLACEMENT_CHARACTER, and never swallow a good character after them.
uint32_t pogo__utf8_next(const char **text);

// The character that the byte at `offset` is part of. A byte that is part of none comes alone, and
// past the end there is nothing.
pogo__span pogo__character_at(pogo__span text, size_t offset);

// Fails, saying to save the file as UTF-8, unless all of it is. `path` is for the message.
bool pogo__check_utf8(pogo__span text, const char *path, pogo_error *error);

// The same for UTF-16 alone. For formats that let any bytes stand in a comment or a value.
bool pogo__check_not_utf16(pogo__span text, const char *path, pogo_error *error);

// Whether there is a character that passes for an ASCII one, such as a full-width '='.
bool pogo__has_lookalike(pogo__span text);

// For after `error` has been set because of `suspect`, which is a line, a word or a character. If
// that is not UTF-8, or has a lookalike, this adds so to the message. It returns false.
bool pogo__explain_text(pogo__span suspect, pogo_error *error);

#endif
