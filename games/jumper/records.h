// The high-score tables, which live in the save, and their replays, which lie beside it.
#ifndef JUMPER_RECORDS_H
#define JUMPER_RECORDS_H

#include "rules/world.h"

#include <pogo/pogo.h>

enum {
    TABLE_SIZE = 5,
    OFF_THE_TABLE = -1,
};

// How a run went.
typedef struct record {
    int64_t score;
    int64_t height;
    uint64_t seed;
    uint64_t replay_id; // names its replay; 0 for the scores that a table starts with
} record;

// Best first.
typedef struct score_table {
    record rows[TABLE_SIZE];
} score_table;

// A mode's name in flags, saves and file names: "story".
const char *mode_key(jumper_mode mode);

// How the run in `world` has gone so far.
record record_of(const jumper_world *world);

// A mode's table.
score_table records_table(const pogo_save *save, jumper_mode mode);

// The latest run in a mode, on the table or not. False if there has been none.
bool records_latest(const pogo_save *save, jumper_mode mode, record *latest);

// Stores a finished run and writes the save. Unless it was assisted, the run goes on the table
// above the first score that it beats. `place` gets that row, or OFF_THE_TABLE, even if the disk
// could not be written.
bool records_add(pogo_save *save, const jumper_world *world, const pogo_replay *replay,
                 int32_t *place, pogo_error *error);

// Loads the replay of a row.
pogo_replay *records_load_replay(const pogo_save *save, const record *row, pogo_error *error);

#endif
