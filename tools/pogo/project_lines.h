// Writes lines as a project file takes them, for `pogo init` and to say what would settle a doubt.
#ifndef POGO_TOOL_PROJECT_LINES_H
#define POGO_TOOL_PROJECT_LINES_H

#include "commands.h"
#include "text_buffer.h"

#define KIND_PREFIX "kind:"

typedef enum project_section {
    SECTION_NAMES,
    SECTION_UNITS,
    SECTION_HERO,
    SECTION_LEVEL,
} project_section;

// "names", "level".
const char *section_name(project_section section);

// Whether it is the start or the exit, which a place may be given as.
bool is_place_role(pogo_role role);

// Adds a name, in quotes if it needs them. No line can hold one that is not plain text.
void add_quoted(text_buffer *line, const char *name);

// Adds `NAME = ROLE`, or else `start = NAME` or `goal = NAME`.
void add_override_line(text_buffer *line, const pogo_role_override *override, bool is_of_level);

// The line that gives a reading.
typedef struct reading_line {
    project_section section;
    text_buffer text; // empty if there is no such line; yours to free
} reading_line;

// `reading` may be NULL.
reading_line reading_line_make(const pogo_reading *reading);

#endif
