// Targets for what games write themselves: replays and saves.
#include <pogo/replay.h>

#include "save/save.h"
#include "sim/replay/wire.h"
#include "targets.h"

// The linker routes the reader's checksum test here, since almost no changed input would pass it.
// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses the name.
bool __wrap_pogo__wire_check(pogo__wire *wire, const uint8_t *start, uint32_t tick);
bool __wrap_pogo__wire_check(pogo__wire *wire, const uint8_t *start, uint32_t tick) {
    (void)start;
    (void)tick;
    return pogo__wire_take(wire, WIRE_CHECK_SIZE) && !wire->is_short && !wire->is_damaged;
}
// NOLINTEND(bugprone-reserved-identifier)

static bool read_replay(pogo_embedded_file input, bool allow_cut, pogo_error *error) {
    const pogo_replay_options options = {.allow_cut = allow_cut};
    pogo_replay *replay = pogo_replay_load_memory(input.data, input.size, &options, error);
    if (!replay) {
        return false;
    }
    const uint32_t ticks = pogo_replay_describe(replay)->ticks;
    pogo_replay_inputs(replay, ticks / 2);
    pogo_replay_inputs(replay, ticks - 1);
    pogo_replay_free(replay);
    return true;
}

bool fuzz_replay(pogo_embedded_file input, pogo_error *error) {
    const bool is_whole = read_replay(input, false, error);
    const bool is_usable = read_replay(input, true, error);
    fuzz_require(is_usable || !is_whole, "allowing a cut replay refuses nothing more");
    return is_usable;
}

// What a save holds must come back when it is written and read again.
static void check_round_trip(const pogo_save *save) {
    pogo__array text = {0};
    pogo_error error;
    pogo_save *copy = pogo_save_load(NULL, NULL);
    fuzz_require(pogo__save_format(save, &text, NULL) &&
                     pogo__save_parse(copy, (pogo__span){text.items, text.count}, &error) &&
                     copy->entries.count == save->entries.count,
                 "a save reads what it wrote");
    pogo_save_free(copy);
    pogo__array_free(&text);
}

bool fuzz_save(pogo_embedded_file input, pogo_error *error) {
    pogo_save *save = pogo_save_load(NULL, NULL);
    const bool is_read = pogo__save_parse(save, (pogo__span){input.data, input.size}, error);
    if (is_read) {
        check_round_trip(save);
    }
    pogo_save_free(save);
    return is_read;
}
