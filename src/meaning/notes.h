// Gathers the doubts about a level, the weightiest first.
#ifndef POGO_MEANING_NOTES_H
#define POGO_MEANING_NOTES_H

#include <pogo/role.h>

#include "core/memory.h"

// In order of how likely each is to change a verdict.
typedef enum pogo__topic {
    TOPIC_GROUND,
    TOPIC_ENDS, // the start and the exit
    TOPIC_PASSAGE,
    TOPIC_MOTION,
    TOPIC_WORD,
    TOPIC_UNREAD,
} pogo__topic;

enum {
    MAX_DOUBTS = 24,
};

typedef struct pogo__notes {
    pogo__arena *texts; // holds all that is given out
    pogo_doubt doubts[MAX_DOUBTS];
    pogo__topic topics[MAX_DOUBTS];
    size_t count;
    bool has_more;
    bool has_failed; // for want of memory; `error` says so
    pogo_error *error;
} pogo__notes;

#define NO_READING ((pogo_reading){0})

// The reading in which `name` has `role`; none if `name` is NULL or empty.
pogo_reading pogo__as(const char *name, pogo_role role);

// A role as it follows "is": "solid", "a hazard".
const char *pogo__role_phrase(pogo_role role);

// Adds a doubt, unless one has its text already. A reading with no text is given one.
void pogo__doubt(pogo__notes *notes, pogo__topic topic, pogo_reading taken, pogo_reading other,
                 const char *format, ...) POGO_PRINTF(5, 6);

// A lasting copy of a text, or "" on failure.
const char *pogo__notes_print(pogo__notes *notes, const char *format, ...) POGO_PRINTF(2, 3);

// The doubts, in `texts`. Fails if anything before it did.
bool pogo__notes_finish(pogo__notes *notes, const pogo_doubt **doubts, int32_t *count);

#endif
