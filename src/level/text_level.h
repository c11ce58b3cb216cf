// The reader of text levels.
#ifndef POGO_LEVEL_TEXT_LEVEL_H
#define POGO_LEVEL_TEXT_LEVEL_H

#include "level/builder.h"

enum {
    TEXT_LEVEL_SKY = 0x9ad8f2, // the background colour
};

// Adds the one level that `text` draws. `error` is the builder's.
bool pogo__text_level_read(pogo__builder *builder, pogo__span text, const char *path,
                           pogo_error *error);

#endif
