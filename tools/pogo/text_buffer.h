// Text that grows. Start it as all zero. A part that there is no memory for is a shortage.
#ifndef POGO_TOOL_TEXT_BUFFER_H
#define POGO_TOOL_TEXT_BUFFER_H

#include <pogo/base.h>

typedef struct text_buffer {
    char *data;
    size_t length;
} text_buffer;

void text_add(text_buffer *buffer, const char *format, ...) POGO_PRINTF(2, 3);

// Adds a name from a file, with ? for whatever could end a line or command a terminal.
void text_add_plainly(text_buffer *buffer, const char *name);

// Never NULL.
const char *text_of(const text_buffer *buffer);

void text_free(text_buffer *buffer);

// The length of the well-formed UTF-8 character at `text`, or 0.
size_t character_length(const char *text);

// Whether text_add_plainly would leave it as it is.
bool is_plain_text(const char *text);

#endif
