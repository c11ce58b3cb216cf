// A replay in memory: recording, reading back and cutting short.
#include "sim/replay/replay.h"

#include "core/text.h"

#include <inttypes.h>
#include <string.h>

enum {
    MARK_TICKS = 16 * BLOCK_TICKS,
    FIRST_BYTES = 128 * 1024,
    FIRST_MARKS = 60 * 60 * POGO_TICK_RATE / MARK_TICKS + 1,
};

pogo_replay *pogo__replay_allocate(pogo_error *error) {
    pogo_replay *replay = pogo__allocate(1, sizeof *replay, error);
    if (replay &&
        !(pogo__array_reserve(&replay->bytes, FIRST_BYTES, 1, error) &&
          pogo__array_reserve(&replay->marks, FIRST_MARKS, sizeof(pogo__replay_mark), error))) {
        pogo_replay_free(replay);
        return NULL;
    }
    return replay;
}

void pogo__replay_clean_text(char *text) {
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '\x7f') {
            *text = ' ';
        }
    }
}

static void store_text(char *destination, size_t size, const char *text) {
    pogo__text_copy(destination, size, text ? text : "");
    pogo__replay_clean_text(destination);
}

static void describe_end(pogo_replay *replay, const pogo_sim *sim, const void *state) {
    pogo_replay_info *info = &replay->info;
    info->ticks = replay->open.first_tick + replay->open.count;
    info->is_cut = false;
    info->outcome = pogo_sim_outcome(sim, state);
    info->score = pogo_sim_score(sim, state);
    info->hash = pogo_sim_hash(sim, state);
    replay->open.checkpoint = (uint32_t)info->hash;
}

pogo_replay *pogo__replay_create_from(const pogo_sim *sim, const pogo_setup *setup,
                                      const void *state, pogo_error *error) {
    pogo_replay *replay = pogo__replay_allocate(error);
    if (!replay) {
        return NULL;
    }
    store_text(replay->info.name, sizeof replay->info.name, sim->name);
    replay->info.rules_version = sim->rules_version;
    replay->info.context_hash = sim->context_hash;
    if (setup) {
        replay->info.setup = *setup;
    }
    describe_end(replay, sim, state);
    replay->start_hash = replay->info.hash;
    return replay;
}

static bool keep_progress(pogo_replay *replay, const char *progress, pogo_error *error) {
    if (!progress || !progress[0]) {
        return true;
    }
    replay->progress = pogo__copy_text(progress, error);
    replay->info.progress = replay->progress;
    return replay->progress != NULL;
}

pogo_replay *pogo_replay_create_resumed(const pogo_sim *sim, const pogo_setup *setup,
                                        const char *progress, pogo_error *error) {
    void *state = pogo__allocate(1, sim->state_size, error);
    pogo_replay *replay = state && pogo_sim_resume(sim, state, setup, progress, error)
                              ? pogo__replay_create_from(sim, setup, state, error)
                              : NULL;
    free(state);
    if (replay && !keep_progress(replay, progress, error)) {
        pogo_replay_free(replay);
        return NULL;
    }
    return replay;
}

pogo_replay *pogo_replay_create(const pogo_sim *sim, const pogo_setup *setup, pogo_error *error) {
    return pogo_replay_create_resumed(sim, setup, NULL, error);
}

void pogo_replay_free(pogo_replay *replay) {
    if (replay) {
        pogo_replay_finish(replay, NULL);
        pogo__array_free(&replay->bytes);
        pogo__array_free(&replay->marks);
        free(replay->progress);
        free(replay);
    }
}

const pogo_replay_info *pogo_replay_describe(const pogo_replay *replay) {
    return &replay->info;
}

bool pogo_replay_matches(const pogo_replay *replay, const pogo_sim *sim, pogo_error *error) {
    const pogo_replay_info *info = &replay->info;
    char name[POGO_REPLAY_NAME_SIZE];
    store_text(name, sizeof name, sim->name);
    if (strcmp(name, info->name) != 0) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "the replay is of the game \"%s\", not \"%s\"", info->name, name);
    }
    if (info->rules_version > sim->rules_version ||
        sim->rules_version - info->rules_version > sim->mended_versions) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "the replay, which scored %" PRId64
                              ", was made under version %" PRIu32
                              " of the rules, and this is version %" PRIu32,
                              info->score, info->rules_version, sim->rules_version);
    }
    if (info->context_hash != sim->context_hash) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "the replay was made on another level or with other settings%s%s",
                              info->note[0] ? ": " : "", info->note);
    }
    return true;
}

void pogo_replay_set_flags(pogo_replay *replay, uint32_t flags) {
    replay->is_stream_stale |= flags != replay->info.flags;
    replay->info.flags = flags;
}

void pogo_replay_set_note(pogo_replay *replay, const char *note) {
    char text[POGO_REPLAY_NOTE_SIZE] = {0};
    store_text(text, sizeof text, note);
    memcpy(replay->info.note, text, sizeof text);
    replay->is_stream_stale = true;
}

bool pogo__replay_reserve(pogo_replay *replay, pogo_error *error) {
    if (replay->open.first_tick > UINT32_MAX - 2 * BLOCK_TICKS) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "a replay cannot be longer than two years");
    }
    return pogo__array_reserve(&replay->bytes, replay->bytes.count + BLOCK_MAX_SIZE, 1, error) &&
           pogo__array_reserve(&replay->marks, replay->marks.count + 1, sizeof(pogo__replay_mark),
                               error);
}

void pogo__replay_close_block(pogo_replay *replay) {
    if (replay->open.first_tick % MARK_TICKS == 0) {
        pogo__replay_mark *marks = replay->marks.items;
        marks[replay->marks.count++] =
            (pogo__replay_mark){replay->bytes.count, replay->open.before};
    }
    uint8_t *bytes = replay->bytes.items;
    const uint8_t *end = pogo__block_write(bytes + replay->bytes.count, &replay->open);
    replay->bytes.count = (size_t)(end - bytes);
    pogo__block_advance(&replay->open);
}

bool pogo_replay_record(pogo_replay *replay, const pogo_sim *sim, const pogo_inputs *inputs,
                        const void *state, pogo_error *error) {
    const bool fills_block = replay->open.count == BLOCK_TICKS - 1;
    if (fills_block && !pogo__replay_reserve(replay, error)) {
        return false;
    }
    replay->open.ticks[replay->open.count++] = inputs ? *inputs : (pogo_inputs){0};
    describe_end(replay, sim, state);
    if (!fills_block) {
        return true;
    }
    const size_t offset = replay->bytes.count;
    pogo__replay_close_block(replay);
    return pogo__replay_flush(replay, offset, error);
}

size_t pogo__replay_find_block(const pogo_replay *replay, uint32_t tick, pogo__block *block) {
    if (tick >= replay->open.first_tick) {
        *block = replay->open;
        return replay->bytes.count;
    }
    const pogo__replay_mark *mark = (pogo__replay_mark *)replay->marks.items + tick / MARK_TICKS;
    const uint8_t *bytes = replay->bytes.items;
    pogo__wire wire = {.at = bytes + mark->offset, .end = bytes + replay->bytes.count};
    block->first_tick = tick - tick % MARK_TICKS;
    block->count = 0;
    block->before = mark->before;
    const uint8_t *start = NULL;
    do {
        pogo__block_advance(block);
        start = wire.at;
    } while (pogo__block_read(&wire, block) && tick - block->first_tick >= block->count);
    return (size_t)(start - bytes);
}

pogo_inputs pogo_replay_inputs(const pogo_replay *replay, uint32_t tick) {
    if (tick >= replay->info.ticks) {
        return (pogo_inputs){0};
    }
    pogo__block block;
    pogo__replay_find_block(replay, tick, &block);
    return block.ticks[tick - block.first_tick];
}

void pogo_replay_truncate(pogo_replay *replay, const pogo_sim *sim, uint32_t ticks,
                          const void *state) {
    if (ticks >= replay->info.ticks) {
        return;
    }
    if (ticks < replay->open.first_tick) {
        pogo__block block;
        replay->bytes.count = pogo__replay_find_block(replay, ticks, &block);
        replay->marks.count = (block.first_tick + MARK_TICKS - 1) / MARK_TICKS;
        replay->open = block;
        replay->is_stream_stale = true;
    }
    replay->open.count = ticks - replay->open.first_tick;
    describe_end(replay, sim, state);
}
