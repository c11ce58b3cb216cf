// What the course generators share.
#ifndef JUMPER_RULES_LAYOUT_H
#define JUMPER_RULES_LAYOUT_H

#include "motion.h"

#include <pogo/random.h>

#define LAST_ROW_Y 295.0f // a level's rows stop short of this

enum {
    // From this attempt on, a later level has no squirrels, so that some attempt is always proven.
    BARE_ATTEMPT = 8,
};

typedef enum layout_stream {
    STREAM_ROWS,
    STREAM_CRUMBLING,
} layout_stream;

// One of a course's own random streams.
pogo_random jumper_layout_stream(jumper_course_id id, layout_stream stream);

// Adds a still thing of its kind's usual width, and returns it. Rows are far enough apart that a
// course never has more than JUMPER_MAX_THINGS of a kind.
jumper_thing *jumper_layout_add(jumper_course *course, jumper_kind kind, float x, float y);

// Adds a spring on top of the platform at (x, y).
void jumper_layout_add_spring(jumper_course *course, float x, float y);

#endif
