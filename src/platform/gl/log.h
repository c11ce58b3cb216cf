// Turns a driver's log into a message about the game's own file.
#ifndef POGO_PLATFORM_GL_LOG_H
#define POGO_PLATFORM_GL_LOG_H

#include <pogo/base.h>

// Where a game's source lies in the text that the driver was given.
typedef struct pogo__gl_origin {
    const char *name;
    size_t lines_before;
    size_t line_count;
} pogo__gl_origin;

// Sets the error to "NAME:LINE: what" for the log's first, and returns false. An empty log is the
// device's failure, not the source's.
bool pogo__gl_explain_log(const char *log, const pogo__gl_origin *origin, pogo_error *error);

#endif
