#include <pogo/base.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"

#define QUOTE(number) #number
#define VERSION_TEXT(major, minor, patch) QUOTE(major) "." QUOTE(minor) "." QUOTE(patch)

bool pogo_error_set(pogo_error *error, pogo_error_code code, const char *format, ...) {
    if (!error) {
        return false;
    }
    // Written aside first, since the arguments may point into the old message. One byte longer, so
    // that the copy can see whether it would cut a character.
    char message[POGO_ERROR_MESSAGE_SIZE + 1];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);
    pogo__text_copy(error->message, sizeof error->message, message);
    error->code = code;
    return false;
}

const char *pogo_version(void) {
    return VERSION_TEXT(POGO_VERSION_MAJOR, POGO_VERSION_MINOR, POGO_VERSION_PATCH);
}
