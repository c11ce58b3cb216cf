// How a finished level is summed up.
#ifndef POGO_KIT_HINTS_H
#define POGO_KIT_HINTS_H

#include <pogo/frame.h>

enum {
    TIME_TEXT_SIZE = 24,
};

typedef struct pogo__tally {
    uint32_t ticks;
    int32_t coins;
    int32_t all_coins;
    int32_t deaths;
} pogo__tally;

typedef struct pogo__time_text {
    char text[TIME_TEXT_SIZE];
} pogo__time_text;

// As "1:02.35".
pogo__time_text pogo__time_text_of(int64_t ticks);

pogo__tally pogo__tally_of(const pogo_frame *frame);
pogo_phrase pogo__tally_text(const pogo_frame *frame, pogo__tally tally);

#endif
