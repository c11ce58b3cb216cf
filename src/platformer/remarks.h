// What was not understood in a level or a world, with nothing said twice. The tool and the kit both
// tell it.
#ifndef POGO_PLATFORMER_REMARKS_H
#define POGO_PLATFORMER_REMARKS_H

#include <pogo/platformer.h>

// It is a doubt, or else an unread name.
typedef struct pogo__remark {
    const pogo_doubt *doubt;
    const pogo_unread *unread;
    const char *room; // the name of a doubt's, in a world; otherwise NULL
} pogo__remark;

// Start it as zero but for the first two.
typedef struct pogo__remarks {
    const pogo_platformer_info *info;
    const pogo_platformer *world; // whose rooms are all listed; or NULL
    int32_t room;
    int32_t next;
} pogo__remarks;

// Of all the rooms of a game.
pogo__remarks pogo__remarks_of(const pogo_platformer *platformer);

// Returns false after the last.
bool pogo__remarks_next(pogo__remarks *list, pogo__remark *remark);

#endif
