// A record is four values in the save, such as "story.1.score".
#include "records.h"

#include <inttypes.h>
#include <stdio.h>

static const char *const PLACES[TABLE_SIZE] = {"1", "2", "3", "4", "5"};
static const int64_t FIRST_SCORES[TABLE_SIZE] = {100, 80, 50, 30, 10};
static const char LATEST[] = "latest";

typedef struct save_name {
    char text[48];
} save_name;

const char *mode_key(jumper_mode mode) {
    static const char *const KEYS[JUMPER_MODE_COUNT] = {"story", "endless", "daily"};
    return KEYS[mode];
}

record record_of(const jumper_world *world) {
    return (record){jumper_world_score(world), jumper_world_height(world), world->seed, 0};
}

static save_name key(jumper_mode mode, const char *row, const char *field) {
    save_name name;
    snprintf(name.text, sizeof name.text, "%s.%s.%s", mode_key(mode), row, field);
    return name;
}

static record read_record(const pogo_save *save, jumper_mode mode, const char *row,
                          int64_t fallback_score) {
    return (record){pogo_save_integer(save, key(mode, row, "score").text, fallback_score),
                    pogo_save_integer(save, key(mode, row, "height").text, 0),
                    pogo_save_unsigned(save, key(mode, row, "seed").text, 0),
                    pogo_save_unsigned(save, key(mode, row, "replay").text, 0)};
}

static void write_record(pogo_save *save, jumper_mode mode, const char *row, const record *run) {
    pogo_save_set_integer(save, key(mode, row, "score").text, run->score);
    pogo_save_set_integer(save, key(mode, row, "height").text, run->height);
    pogo_save_set_unsigned(save, key(mode, row, "seed").text, run->seed);
    pogo_save_set_unsigned(save, key(mode, row, "replay").text, run->replay_id);
}

score_table records_table(const pogo_save *save, jumper_mode mode) {
    score_table table;
    for (size_t row = 0; row < TABLE_SIZE; row++) {
        table.rows[row] = read_record(save, mode, PLACES[row], FIRST_SCORES[row]);
    }
    return table;
}

bool records_latest(const pogo_save *save, jumper_mode mode, record *latest) {
    *latest = read_record(save, mode, LATEST, -1);
    return latest->score >= 0;
}

static pogo_save_path replay_path(const pogo_save *save, uint64_t id) {
    save_name name;
    snprintf(name.text, sizeof name.text, "score-%" PRIu64 ".replay", id);
    return pogo_save_beside(save, name.text);
}

static int32_t place_for(const score_table *table, int64_t score) {
    for (int32_t row = 0; row < TABLE_SIZE; row++) {
        if (score > table->rows[row].score) {
            return row;
        }
    }
    return OFF_THE_TABLE;
}

// A number that no other run's replay has, even one from a save that has been set aside.
static uint64_t new_replay_id(pogo_save *save, const pogo_replay *replay) {
    const uint64_t serial = pogo_save_unsigned(save, "replays", 0) + 1;
    pogo_save_set_unsigned(save, "replays", serial);
    return pogo_hash_add(pogo_replay_describe(replay)->hash, serial) | 1;
}

// Another copy of the game may have changed the tables. Writing takes that in, and a failure will
// show when the change that follows is written.
static void catch_up(pogo_save *save) {
    pogo_save_write(save, NULL);
}

bool records_add(pogo_save *save, const jumper_world *world, const pogo_replay *replay,
                 table_entry *entry, pogo_error *error) {
    catch_up(save);
    const jumper_mode mode = world->mode;
    const score_table before = records_table(save, mode);
    const bool is_assisted = pogo_replay_describe(replay)->flags & POGO_REPLAY_ASSISTED;
    record run = record_of(world);
    write_record(save, mode, LATEST, &run);
    const int32_t place = is_assisted ? OFF_THE_TABLE : place_for(&before, run.score);
    *entry = (table_entry){.mode = mode, .place = place, .dropped = before.rows[TABLE_SIZE - 1]};
    if (place == OFF_THE_TABLE) {
        return pogo_save_write(save, error);
    }

    run.replay_id = new_replay_id(save, replay);
    entry->replay_id = run.replay_id;
    write_record(save, mode, PLACES[place], &run);
    for (int32_t row = place + 1; row < TABLE_SIZE; row++) {
        write_record(save, mode, PLACES[row], &before.rows[row - 1]);
    }
    entry->is_saved = pogo_save_write(save, error);
    const pogo_save_path path = replay_path(save, run.replay_id);
    return entry->is_saved && (!path.text[0] || pogo_replay_save(replay, path.text, error));
}

// A replay goes only once no save on disk names it.
void records_confirm(const pogo_save *save, const table_entry *entry) {
    if (entry->is_saved) {
        pogo_disk_remove(replay_path(save, entry->dropped.replay_id).text, NULL);
    }
}

// TABLE_SIZE if there is none.
static int32_t row_with(const score_table *table, uint64_t replay_id) {
    int32_t row = 0;
    while (row < TABLE_SIZE && table->rows[row].replay_id != replay_id) {
        row++;
    }
    return row;
}

bool records_withdraw(pogo_save *save, const table_entry *entry, pogo_error *error) {
    if (entry->place == OFF_THE_TABLE) {
        return true;
    }
    if (entry->is_saved) {
        catch_up(save);
    }
    const score_table table = records_table(save, entry->mode);
    for (int32_t row = row_with(&table, entry->replay_id); row < TABLE_SIZE; row++) {
        const record *below = row + 1 < TABLE_SIZE ? &table.rows[row + 1] : &entry->dropped;
        write_record(save, entry->mode, PLACES[row], below);
    }
    if (!entry->is_saved) {
        return true;
    }
    if (!pogo_save_write(save, error)) {
        return false;
    }
    pogo_disk_remove(replay_path(save, entry->replay_id).text, NULL);
    return true;
}

pogo_replay *records_load_replay(const pogo_save *save, const record *row, pogo_error *error) {
    return pogo_replay_load(replay_path(save, row->replay_id).text, NULL, error);
}
