// Placeholders: {name}, or as i18next writes them, {{name}} and {{- name}}. Any other brace is
// text.
#ifndef POGO_TRANSLATION_PLACEHOLDERS_H
#define POGO_TRANSLATION_PLACEHOLDERS_H

#include <pogo/translation.h>

#include "core/text.h"

// `pattern` with `values` in it.
pogo_phrase pogo__fill_in(const char *pattern, const pogo_placeholder *values);

// The name of a placeholder that `text` has and `other` lacks; empty if there is none.
pogo__span pogo__extra_placeholder(const char *text, const char *other);

// The start of something that other libraries would expand, such as "{count, plural"; or empty.
pogo__span pogo__unsupported_placeholder(const char *text);

#endif
