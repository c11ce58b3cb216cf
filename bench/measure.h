// Checks and times one row.
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "bench.h"

// Fails if the row cannot run, crashes, or gives a wrong result.
bool measure(const bench_case *row, bool is_quick, bench_result *result, pogo_error *error);

#endif
