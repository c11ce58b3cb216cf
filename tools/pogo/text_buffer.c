#include "text_buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "shortage.h"

enum {
    DELETE = 0x7f,
    TAIL_LOW = 0x80,
    TAIL_HIGH = 0xbf,
};

void text_add(text_buffer *buffer, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *data = length < 0 ? NULL : realloc(buffer->data, buffer->length + (size_t)length + 1);
    if (!data) {
        note_shortage();
        return;
    }
    va_start(values, format);
    vsnprintf(data + buffer->length, (size_t)length + 1, format, values);
    va_end(values);
    buffer->data = data;
    buffer->length += (size_t)length;
}

const char *text_of(const text_buffer *buffer) {
    return buffer->data ? buffer->data : "";
}

void text_free(text_buffer *buffer) {
    free(buffer->data);
    *buffer = (text_buffer){0};
}

size_t character_length(const char *text) {
    static const struct {
        unsigned char last_lead, low, high, length;
    } forms[] = {
        {0x7f, 0, 0xff, 1},    {0xc1, 0, 0, 0},       {0xdf, 0x80, 0xbf, 2}, {0xe0, 0xa0, 0xbf, 3},
        {0xec, 0x80, 0xbf, 3}, {0xed, 0x80, 0x9f, 3}, {0xef, 0x80, 0xbf, 3}, {0xf0, 0x90, 0xbf, 4},
        {0xf3, 0x80, 0xbf, 4}, {0xf4, 0x80, 0x8f, 4}, {0xff, 0, 0, 0},
    };
    const unsigned char *bytes = (const unsigned char *)text;
    size_t form = 0;
    while (bytes[0] > forms[form].last_lead) {
        form++;
    }
    if (bytes[1] < forms[form].low || bytes[1] > forms[form].high) {
        return 0;
    }
    for (size_t i = 2; i < forms[form].length; i++) {
        if (bytes[i] < TAIL_LOW || bytes[i] > TAIL_HIGH) {
            return 0;
        }
    }
    return forms[form].length;
}

// How many bytes come before the first that is no part of a harmless character.
static size_t plain_length(const char *text) {
    size_t length = 0;
    while ((unsigned char)text[length] >= ' ' && text[length] != DELETE &&
           character_length(text + length) > 0) {
        length += character_length(text + length);
    }
    return length;
}

bool is_plain_text(const char *text) {
    return text[plain_length(text)] == '\0';
}

void text_add_plainly(text_buffer *buffer, const char *name) {
    while (*name != '\0') {
        const size_t length = plain_length(name);
        const bool is_last = name[length] == '\0';
        text_add(buffer, "%.*s%s", (int)length, name, is_last ? "" : "?");
        name += length + !is_last;
    }
}
