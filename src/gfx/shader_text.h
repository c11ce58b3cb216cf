// GLSL as people type and save it, made fit for any driver.
#ifndef POGO_GFX_SHADER_TEXT_H
#define POGO_GFX_SHADER_TEXT_H

#include "core/text.h"

// A copy in plain ASCII with the same lines, each ended by LF, and with no comments or #version.
// Fails with `name` and the line on what no driver would take. Release it with free().
char *pogo__clean_glsl(pogo__span text, const char *name, pogo_error *error);

// Whether a clean text has this identifier.
bool pogo__glsl_has_word(const char *text, pogo__span word);

#endif
