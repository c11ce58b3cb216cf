// How a finished level is summed up.
#ifndef POGO_KIT_HINTS_H
#define POGO_KIT_HINTS_H

#include <pogo/frame.h>

enum {
    HINT_LINE_SIZE = 256,
};

typedef struct pogo__tally {
    uint32_t ticks;
    int32_t coins;
    int32_t all_coins;
    int32_t deaths;
} pogo__tally;

typedef struct pogo__hint_line {
    char text[HINT_LINE_SIZE];
} pogo__hint_line;

pogo__tally pogo__tally_of(const pogo_frame *frame);
pogo__hint_line pogo__tally_text(const pogo_frame *frame, pogo__tally tally);

#endif
