// Builds a text file in memory.
#include <stdarg.h>
#include <stdio.h>

#include "kit/export/export.h"

enum {
    DIGIT_BITS = 6,
    BYTE_BITS = 8,
    GROUP_BYTES = 3,
    GROUP_DIGITS = 4,
};

void pogo__document_add(pogo__document *document, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, values);
    va_end(values);
    char *end = document->has_failed
                    ? NULL
                    : pogo__array_add(&document->text, length + 1, 1, document->error);
    if (!end) {
        document->has_failed = true;
        return;
    }
    va_start(values, format);
    vsnprintf(end, length + 1, format, values);
    va_end(values);
    document->text.count--; // the zero byte
}

void pogo__document_add_base64(pogo__document *document, pogo_bytes bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes.size; at += GROUP_BYTES) {
        const size_t left = bytes.size - at;
        uint32_t bits = 0;
        for (size_t i = 0; i < GROUP_BYTES; i++) {
            bits = bits << BYTE_BITS | (i < left ? bytes.data[at + i] : 0U);
        }
        char group[] = "====";
        for (size_t i = 0; i < GROUP_DIGITS && i <= left; i++) {
            group[i] = digits[(bits >> DIGIT_BITS * (GROUP_DIGITS - 1 - i)) % (1 << DIGIT_BITS)];
        }
        pogo__document_add(document, "%s", group);
    }
}
