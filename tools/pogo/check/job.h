// One run of `pogo check`, and what it finds out about one level.
#ifndef POGO_TOOL_CHECK_JOB_H
#define POGO_TOOL_CHECK_JOB_H

#include "../guard.h"
#include "../level_flags.h"
#include "../text_buffer.h"
#include "console.h"
#include "outputs.h"
#include "watch.h"

// A name that was given a meaning, though a level may lack it.
typedef struct given_name {
    const char *name;
    bool is_of_flag;
    bool is_found; // in some level
} given_name;

typedef struct check_job {
    level_flags flags;
    pogo_check_options search;
    const pogo_setting *least; // or NULL
    const char *record;        // or NULL
    const char *picture;       // or NULL
    float max_seconds;         // for each level; 0 for any
    double deadline;           // of the level in hand, by pogo_system_seconds
    save_watch *watch;
    pogo_files files; // the disk; with --watch, what is read through it is watched
    bool needs_all_coins;
    bool is_json;
    bool is_verbose;
    bool has_several;   // levels
    bool is_of_project; // it checks all that the project lists
    const char *path;   // of the file in hand
    bool may_skip;      // the level in hand, if it lacks a start or an exit

    file_guard inputs;
    file_guard written;
    level_tags tags;
    progress_line progress;
    int32_t trials; // begun so far for --least, in this level
    given_name *names;
    size_t name_count;
    text_buffer told; // the doubts and unread names that have been printed

    int32_t verdicts[POGO_VERDICT_NO_ROUTE + 1]; // how many levels had each
    int32_t surveyed;
    int32_t skipped;
    bool needs_project; // there is none, and something was printed that one would settle
    bool has_bad_input;
    bool has_coin_out_of_reach;
    bool has_undecided_coin;
    bool has_too_hard; // a level, for --min-window
    bool has_undecided_window;
} check_job;

// The tiles that the hero can get to.
typedef struct reach_summary {
    int32_t tile_count;
    pogo_vec2 first; // the corners of the box around them
    pogo_vec2 last;
    const char *edges[4]; // those of the level that he touches, as --goal takes them
    int32_t edge_count;
} reach_summary;

typedef struct level_result {
    const pogo_level_info *level;
    const pogo_platformer_info *meaning;
    const pogo_platformer *world; // NULL for one room
    const pogo_check_report *report;
    const pogo_check_summary *summary;
    const char *solved_if; // a doubt's other reading that finishes it, "he dies", or NULL
    reach_summary reach;   // for --survey
    pogo_least least;
    float least_now;           // the setting's value as the level was checked
    output_path record;        // "" if none was written
    output_path picture;       // likewise
    output_path *lock_records; // for each soft-lock, likewise; or NULL
} level_result;

// files.c: checks the files, or with none the project, and returns the exit status.
int check_files(check_job *job, const pogo_flag_list *paths);

// level.c: checks a level, prints the answer and counts it in the job.
void check_level(check_job *job, const pogo_level *level);

// readings.c: makes the level's platformer, noting which names it has. `missing` is as in
// pogo_platformer_options.
pogo_platformer *read_level(check_job *job, const pogo_level *level, uint32_t *missing,
                            pogo_error *error);

// Why a level that cannot be read or checked may be skipped, or NULL.
const char *reason_to_skip(check_job *job, const pogo_level *level, uint32_t missing);

// Tries the other reading of each doubt, and fills in `solved_if`.
bool try_other_readings(check_job *job, level_result *result, pogo_error *error);

// Tells of the names that no level has. Returns false if a flag gave one.
bool tell_unfound_names(const check_job *job);

// watch.c: has all that the job reads watched.
bool watch_job(check_job *job, pogo_error *error);

// Whether Ctrl-C or a save has ended the run.
bool is_called_off(const check_job *job);

struct report;

// world.c: the lines and the keys about rooms, items and soft-locks.
void print_world(const check_job *job, const level_result *result);
void report_world(struct report *out, const check_job *job, const level_result *result);

// reach.c
reach_summary measure_reach(const pogo_check *check, const pogo_platformer_info *level);

// print.c. For a level that is skipped, `meaning` may be NULL.
void print_result(check_job *job, const level_result *result);
void print_skipped(check_job *job, const pogo_level_info *level,
                   const pogo_platformer_info *meaning, const char *reason);
void print_totals(const check_job *job);

#endif
