// The syntax of a project file: [sections], `key = value` lines, comments and quotes.
//
// inih does not serve: it has no quotes, ends a key at a colon, and cuts long section names short.
#ifndef POGO_MEANING_INI_H
#define POGO_MEANING_INI_H

#include "core/text.h"

typedef enum pogo__ini_kind {
    INI_NOTHING, // a blank line or a comment
    INI_SECTION,
    INI_PAIR,
} pogo__ini_kind;

// A text as it is written. Inside quotes, a closing quote that is doubled stands for one.
typedef struct pogo__ini_text {
    pogo__span span;   // without its quotes
    const char *quote; // the closing one, or NULL if it has none
} pogo__ini_text;

// `key = value`, or `[key value > part]`.
typedef struct pogo__ini_line {
    pogo__ini_kind kind;
    pogo__ini_text key;
    pogo__ini_text value;
    pogo__ini_text part;
} pogo__ini_line;

bool pogo__ini_read_line(pogo__span text, pogo__ini_line *line, pogo_error *error);

// A value that is a word or a number, and so has a comment from any # or ; on.
pogo__span pogo__ini_word(pogo__ini_text value);

// Writes what `text` stands for, and a zero byte, into at least `text.span.length` + 1 bytes.
void pogo__ini_unquote(pogo__ini_text text, char *plain);

// Whether `text` is the key `name`: in any letter case, and with - or a space for _.
bool pogo__ini_spells(pogo__span text, const char *name);

// As much of a user's text as a message has room for.
pogo__span pogo__ini_shorten(pogo__span text);

#endif
