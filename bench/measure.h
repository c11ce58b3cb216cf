// Checks and times one row.
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "bench.h"

enum {
    DESCRIPTION_SIZE = 256,
};

typedef struct measurement {
    double pogo_seconds; // the median round
    double peer_seconds;
    int32_t rounds;
    char description[DESCRIPTION_SIZE];
} measurement;

// Fails if the row cannot run, crashes, or gives a wrong result.
bool measure(const bench_case *row, bool is_quick, measurement *result, pogo_error *error);

#endif
