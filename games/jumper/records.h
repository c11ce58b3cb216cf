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

// What adding a run did to a table.
typedef struct table_entry {
    jumper_mode mode;
    int32_t place;      // its row, or OFF_THE_TABLE
    uint64_t replay_id; // finds the row again, if another copy of the game has moved it
    record dropped;     // the row that it pushed off
    bool is_saved;
} table_entry;

// A mode's name in flags, saves and file names: "story".
const char *mode_key(jumper_mode mode);

// How the run in `world` has gone so far.
record record_of(const jumper_world *world);

// A mode's table.
score_table records_table(const pogo_save *save, jumper_mode mode);

// The latest run in a mode, on the table or not. False if there has been none.
bool records_latest(const pogo_save *save, jumper_mode mode, record *latest);

// Stores a finished run and writes the save. Unless it was assisted, the run goes on the table
// above the first score that it beats. `entry` is filled in even if the disk could not be
// written, and is later given to one of the next two.
bool records_add(pogo_save *save, const jumper_world *world, const pogo_replay *replay,
                 table_entry *entry, pogo_error *error);

// The run stands, so the replay that it pushed off the table is deleted.
void records_confirm(const pogo_save *save, const table_entry *entry);

// The run has been rewound after all, so the table is put back as it was.
bool records_withdraw(pogo_save *save, const table_entry *entry, pogo_error *error);

// Loads the replay of a row.
pogo_replay *records_load_replay(const pogo_save *save, const record *row, pogo_error *error);

#endif
