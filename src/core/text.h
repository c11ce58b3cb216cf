// Reading and writing text the same way in every locale.
#ifndef POGO_CORE_TEXT_H
#define POGO_CORE_TEXT_H

#include <pogo/base.h>

// Part of a longer text; not ended by a zero byte. Print it with "%.*s" and SPAN_FORMAT.
typedef struct pogo__span {
    const char *start;
    size_t length;
} pogo__span;

#define SPAN_FORMAT(span) (int)(span).length, (span).start

pogo__span pogo__span_of(const char *text);

// A file's text without its UTF-8 byte-order mark.
pogo__span pogo__span_skip_bom(pogo__span text);

// Without spaces, tabs and line ends at either end.
pogo__span pogo__span_trim(pogo__span text);

// Also without any number of `blank`, which is one character.
pogo__span pogo__span_trim_with(pogo__span text, const char *blank);

// Also without no-break spaces, which text that is pasted from a web page has.
pogo__span pogo__span_trim_blanks(pogo__span text);

// Takes the next line off `rest`, without its LF, CRLF or CR. False at the end.
bool pogo__span_next_line(pogo__span *rest, pogo__span *line);

// Splits at the first `separator` and trims both sides. If there is none, returns false with
// everything in `before`. `after` may be where `text` came from, to walk a list.
bool pogo__span_split(pogo__span text, char separator, pogo__span *before, pogo__span *after);

bool pogo__span_equals(pogo__span text, const char *other);

// As pogo__span_equals, ignoring the case of ASCII letters.
bool pogo__span_matches(pogo__span text, const char *other);

char pogo__lower_case(char letter);

// Each reads all of `text` as one decimal number, and fails on anything else or on overflow.
bool pogo__parse_unsigned(pogo__span text, uint64_t *value);
bool pogo__parse_integer(pogo__span text, int64_t *value);
bool pogo__parse_number(pogo__span text, double *value);

// Reads true, yes, on or 1, and false, no, off or 0, in any letter case.
bool pogo__parse_bool(pogo__span text, bool *value);

enum {
    NUMBER_TEXT_SIZE = 32,
};

typedef struct pogo__number_text {
    char text[NUMBER_TEXT_SIZE];
} pogo__number_text;

// The shortest text that reads back as the same float, with a decimal point in any locale.
pogo__number_text pogo__format_float(float value);

// Copies as much as fits in `size` bytes without cutting a UTF-8 character, and ends it with a
// zero.
void pogo__text_copy(char *destination, size_t size, const char *text);

#endif
