// Finds placeholders, and fills them in.
#include "translation/placeholders.h"

#include <pogo/font.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char ELLIPSIS[] = "…";

typedef struct placeholder {
    pogo__span whole; // empty if there is none
    pogo__span name;
} placeholder;

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " ");
}

static bool suits_a_name(char letter) {
    const char lower = pogo__lower_case(letter);
    return (lower >= 'a' && lower <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' ||
           letter == '.' || letter == '-' || (unsigned char)letter > INT8_MAX;
}

static pogo__span name_at(const char *text) {
    pogo__span name = {skip_spaces(text), 0};
    while (suits_a_name(name.start[name.length])) {
        name.length++;
    }
    return name;
}

static placeholder placeholder_at(const char *brace) {
    const size_t braces = brace[1] == '{' ? 2 : 1;
    const bool is_unescaped = braces == 2 && brace[braces] == '-';
    const pogo__span name = name_at(brace + braces + is_unescaped);
    const char *end = skip_spaces(name.start + name.length);
    if (name.length == 0 || strncmp(end, "}}", braces) != 0) {
        return (placeholder){0};
    }
    return (placeholder){{brace, (size_t)(end - brace) + braces}, name};
}

// Moves `text` past the one that it finds.
static placeholder next_placeholder(const char **text) {
    for (const char *brace = strchr(*text, '{'); brace; brace = strchr(brace + 1, '{')) {
        const placeholder found = placeholder_at(brace);
        if (found.whole.length > 0) {
            *text = brace + found.whole.length;
            return found;
        }
    }
    return (placeholder){0};
}

static bool has_placeholder(const char *text, pogo__span name) {
    for (placeholder p = next_placeholder(&text); p.whole.length; p = next_placeholder(&text)) {
        if (p.name.length == name.length && memcmp(p.name.start, name.start, name.length) == 0) {
            return true;
        }
    }
    return false;
}

pogo__span pogo__extra_placeholder(const char *text, const char *other) {
    placeholder found = next_placeholder(&text);
    while (found.whole.length > 0 && has_placeholder(other, found.name)) {
        found = next_placeholder(&text);
    }
    return found.name;
}

pogo__span pogo__unsupported_placeholder(const char *text) {
    static const char NESTING[] = "$t(";
    for (const char *brace = strchr(text, '{'); brace; brace = strchr(brace + 1, '{')) {
        const pogo__span name = name_at(brace + 1);
        const char *comma = skip_spaces(name.start + name.length);
        if (name.length > 0 && *comma == ',') {
            const pogo__span format = name_at(comma + 1);
            return (pogo__span){brace, (size_t)(format.start - brace) + format.length};
        }
    }
    const char *nesting = strstr(text, NESTING);
    return (pogo__span){nesting, nesting ? strlen(NESTING) : 0};
}

// One byte longer than a phrase, so that it can tell when there was too much.
typedef struct writer {
    char text[POGO_PHRASE_SIZE + 1];
    size_t length;
} writer;

static void write_text(writer *out, pogo__span text) {
    for (size_t i = 0; i < text.length && out->length < POGO_PHRASE_SIZE; i++) {
        out->text[out->length++] = text.start[i];
    }
}

// A player may have typed it, and the phrase may be drawn with markup.
static void write_literal(writer *out, const char *value) {
    char quoted[2 * POGO_PHRASE_SIZE];
    pogo_markup_quote(quoted, sizeof quoted, value);
    write_text(out, pogo__span_of(quoted));
}

static void write_value(writer *out, placeholder place, const pogo_placeholder *values) {
    while (values && values->name && !pogo__span_equals(place.name, values->name)) {
        values++;
    }
    if (!values || !values->name) {
        write_text(out, place.whole);
        return;
    }
    char number[NUMBER_TEXT_SIZE];
    snprintf(number, sizeof number, "%" PRId64, values->number);
    write_literal(out, values->text ? values->text : number);
}

static pogo_phrase finish(writer *out) {
    pogo_phrase phrase;
    out->text[out->length] = '\0';
    const bool fits = out->length < POGO_PHRASE_SIZE;
    pogo__text_copy(phrase.text, POGO_PHRASE_SIZE - (fits ? 0 : strlen(ELLIPSIS)), out->text);
    if (!fits) {
        memcpy(phrase.text + strlen(phrase.text), ELLIPSIS, sizeof ELLIPSIS);
    }
    return phrase;
}

pogo_phrase pogo__fill_in(const char *pattern, const pogo_placeholder *values) {
    writer out = {.length = 0};
    const char *rest = pattern ? pattern : "";
    for (;;) {
        const char *start = rest;
        const placeholder place = next_placeholder(&rest);
        if (place.whole.length == 0) {
            write_text(&out, pogo__span_of(rest));
            return finish(&out);
        }
        write_text(&out, (pogo__span){start, (size_t)(place.whole.start - start)});
        write_value(&out, place, values);
    }
}
