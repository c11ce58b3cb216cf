// One run of `pogo check`, and what it finds out about one level.
#ifndef POGO_TOOL_CHECK_JOB_H
#define POGO_TOOL_CHECK_JOB_H

#include "../guard.h"
#include "../level_flags.h"
#include "console.h"
#include "outputs.h"

typedef struct check_job {
    level_flags flags;
    pogo_check_options search;
    const pogo_setting *least; // or NULL
    const char *record;        // or NULL
    const char *picture;       // or NULL
    bool needs_all_coins;
    bool is_json;
    bool is_verbose;
    bool has_several; // levels

    file_guard inputs;
    file_guard written;
    level_tags tags;
    progress_line progress;
    int32_t trials; // begun so far for --least, in this level

    int32_t verdicts[POGO_VERDICT_NO_ROUTE + 1]; // how many levels had each
    int32_t skipped;
    bool has_bad_input;
    bool has_coin_out_of_reach;
    bool has_undecided_coin;
} check_job;

typedef struct level_result {
    const pogo_level_info *level;
    const pogo_check_report *report;
    const pogo_check_summary *summary;
    pogo_least least;
    float least_now;     // the setting's value as the level was checked
    output_path record;  // "" if none was written
    output_path picture; // likewise
} level_result;

// level.c: checks a level, prints the answer and counts it in the job.
void check_level(check_job *job, const pogo_level *level);

// print.c
void print_result(const check_job *job, const level_result *result);
void print_skipped(const check_job *job, const pogo_level_info *level, const char *reason);
void print_totals(const check_job *job);

#endif
