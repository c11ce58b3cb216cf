// Names the files that `pogo check` writes.
#ifndef POGO_TOOL_CHECK_OUTPUTS_H
#define POGO_TOOL_CHECK_OUTPUTS_H

#include <pogo/base.h>

enum {
    OUTPUT_PATH_SIZE = 4096,
    LEVEL_TAG_SIZE = 96,
};

// What sets one level's files apart: its name, made safe for any file system.
typedef struct level_tag {
    char text[LEVEL_TAG_SIZE];
} level_tag;

// The tags given out so far. Start it as all zero, and free `items`.
typedef struct level_tags {
    level_tag *items;
    size_t count;
} level_tags;

typedef struct output_path {
    char text[OUTPUT_PATH_SIZE];
} output_path;

// Makes a tag unlike those before it, even where letter case is ignored.
bool level_tags_add(level_tags *tags, const char *name, level_tag *tag, pogo_error *error);

// Puts `tag`, unless it is empty, before the extension of `asked`. Fails if a level is there.
bool output_path_make(const char *asked, const level_tag *tag, output_path *path,
                      pogo_error *error);

#endif
