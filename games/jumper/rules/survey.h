// Proving a range of seeds, for --prove.
#ifndef JUMPER_RULES_SURVEY_H
#define JUMPER_RULES_SURVEY_H

#include "course.h"

typedef struct jumper_survey_options {
    const char *seeds; // "A..B", both included, or one seed
    int32_t level;     // 0 means 1
    bool is_endless;
    FILE *summary;
    FILE *progress; // a terminal to draw the bar on, or NULL for none
} jumper_survey_options;

// Proves each seed and prints a line of figures. Fails with POGO_ERROR_ARGUMENT on a bad range or
// level, and with POGO_ERROR_LIMIT if a seed could not be proven.
bool jumper_survey(const jumper_survey_options *options, pogo_error *error);

#endif
