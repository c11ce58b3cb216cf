// The project file that `pogo init` writes, gathered section by section.
#ifndef POGO_TOOL_INIT_DRAFT_H
#define POGO_TOOL_INIT_DRAFT_H

#include "../level_flags.h"
#include "../project_lines.h"

// Start it as all zero.
typedef struct draft {
    text_buffer places;                // the start and the goals that flags gave
    text_buffer given[SECTION_LEVEL];  // the other lines that flags gave
    text_buffer doubts[SECTION_LEVEL]; // those that a line in each section would settle
    text_buffer understood;            // names whose words have a meaning
    text_buffer unread;
    text_buffer levels;
    int32_t level_count;
    int32_t doubt_count;
    int32_t unread_count;
    bool lacks_goal; // in some level
} draft;

void draft_free(draft *file);

// flags.c: adds what the flags say.
bool draft_add_flags(draft *file, const level_flags *flags, pogo_error *error);

// draft.c: adds a [level] section. `name` may be NULL.
bool draft_begin_level(draft *file, const char *path, const char *name, pogo_error *error);

// Adds what was made of a level. What concerns it alone goes into `own`.
void draft_add_reading(draft *file, const pogo_platformer_info *meaning, text_buffer *own);

// Adds a comment to `text`, on one line whatever `remark` holds.
void add_remark(text_buffer *text, const char *label, const char *remark);

// The whole file, which is yours to free.
text_buffer draft_compose(const draft *file);

#endif
