// Reading a replay's file, and telling a cut one from a damaged one.
#include "os/disk.h"
#include "sim/replay/replay.h"

#include <inttypes.h>
#include <string.h>

typedef struct reader {
    pogo_replay *replay;
    pogo__wire wire;
    const uint8_t *file;
    const uint8_t *part; // the start of the header, block or ending being read
    const char *name;
    uint32_t format;
    pogo_error *error;
} reader;

static bool report_damage(const reader *in) {
    return pogo_error_set(in->error, POGO_ERROR_FORMAT,
                          "%s: the replay is damaged, in the part at byte %zu (tick %" PRIu32 ")",
                          in->name, (size_t)(in->part - in->file), in->replay->open.first_tick);
}

static bool read_signature(reader *in) {
    const size_t size = (size_t)(in->wire.end - in->file);
    const size_t compared = size < REPLAY_MAGIC_SIZE ? size : REPLAY_MAGIC_SIZE;
    if (size == 0 || memcmp(in->file, REPLAY_MAGIC, compared) != 0) {
        return pogo_error_set(in->error, POGO_ERROR_FORMAT, "%s: is %s, not a Pogo replay",
                              in->name, size == 0 ? "empty" : "some other file");
    }
    pogo__wire_take(&in->wire, REPLAY_MAGIC_SIZE);
    in->format = pogo__wire_number(&in->wire);
    if (in->format > REPLAY_FORMAT_VERSION) {
        return pogo_error_set(in->error, POGO_ERROR_UNSUPPORTED,
                              "%s: the replay is in format %" PRIu32
                              ", from a newer Pogo; this one reads format %d",
                              in->name, in->format, REPLAY_FORMAT_VERSION);
    }
    return true;
}

// Fails only for lack of memory.
static bool read_progress(reader *in) {
    const uint32_t length = pogo__wire_number(&in->wire);
    const uint8_t *text = pogo__wire_take(&in->wire, length);
    if (!text) {
        return true;
    }
    in->wire.is_damaged |= !in->wire.is_short && (length == 0 || memchr(text, 0, length));
    in->replay->progress = pogo__allocate((size_t)length + 1, 1, in->error);
    in->replay->info.progress = in->replay->progress;
    return in->replay->progress && memcpy(in->replay->progress, text, length);
}

static bool read_header(reader *in) {
    pogo__wire *wire = &in->wire;
    pogo_replay_info *info = &in->replay->info;
    pogo__wire_text(wire, info->name, sizeof info->name);
    info->rules_version = pogo__wire_number(wire);
    info->context_hash = pogo__wire_fixed(wire, sizeof(uint64_t));
    pogo__wire_text(wire, info->note, sizeof info->note);
    info->setup.seed = pogo__wire_fixed(wire, sizeof(uint64_t));
    for (int32_t i = 0; i < POGO_SETUP_OPTIONS; i++) {
        info->setup.options[i] = (int32_t)pogo__wire_number(wire);
    }
    info->flags = pogo__wire_number(wire);
    in->replay->start_hash = pogo__wire_fixed(wire, sizeof(uint64_t));
    if (in->format > REPLAY_PLAIN_FORMAT && !read_progress(in)) {
        return false;
    }
    pogo__replay_clean_text(info->name);
    pogo__replay_clean_text(info->note);
    if (pogo__wire_check(wire, in->file, 0)) {
        return true;
    }
    return wire->is_damaged
               ? report_damage(in)
               : pogo_error_set(in->error, POGO_ERROR_FORMAT,
                                "%s: the replay is cut short, in its header", in->name);
}

// Reads blocks until the ending, a short block or a fault in the file.
static bool read_blocks(reader *in) {
    pogo_replay *replay = in->replay;
    pogo__wire *wire = &in->wire;
    while (wire->at < wire->end && *wire->at != 0 && replay->open.count == 0) {
        in->part = wire->at;
        if (!pogo__block_read(wire, &replay->open)) {
            return true;
        }
        if (replay->open.count == BLOCK_TICKS) {
            if (!pogo__replay_reserve(replay, in->error)) {
                return false;
            }
            pogo__replay_close_block(replay);
        }
    }
    in->part = wire->at;
    return true;
}

static bool read_ending(pogo__wire *wire, pogo_replay_info *info) {
    const uint8_t *start = wire->at;
    wire->is_damaged |= pogo__wire_fixed(wire, 1) != 0;
    info->ticks = (uint32_t)pogo__wire_fixed(wire, sizeof(uint32_t));
    const uint64_t outcome = pogo__wire_fixed(wire, 1);
    wire->is_damaged |= outcome > POGO_OUTCOME_LOST;
    info->outcome = (pogo_outcome)outcome;
    info->score = (int64_t)pogo__wire_fixed(wire, sizeof(uint64_t));
    info->hash = pogo__wire_fixed(wire, sizeof(uint64_t));
    return pogo__wire_check(wire, start, 0);
}

// A damaged length can send a reader past the end, but the file then still has its ending.
static bool has_ending(const reader *in) {
    pogo__wire wire = {.at = in->wire.end - REPLAY_ENDING_SIZE, .end = in->wire.end};
    pogo_replay_info unused;
    return read_ending(&wire, &unused);
}

static bool accept_cut(const reader *in, bool allow_cut) {
    pogo_replay_info *info = &in->replay->info;
    in->replay->open.count = 0;
    info->ticks = in->replay->open.first_tick;
    info->is_cut = true;
    info->outcome = POGO_OUTCOME_RUNNING;
    info->score = 0;
    info->hash = 0;
    return allow_cut ||
           pogo_error_set(in->error, POGO_ERROR_FORMAT,
                          "%s: the replay is cut short, as after a crash; its first %" PRIu32
                          " ticks are whole",
                          in->name, info->ticks);
}

static bool read_replay(reader *in, bool allow_cut) {
    if (!read_signature(in) || !read_header(in) || !read_blocks(in)) {
        return false;
    }
    const pogo__block *last = &in->replay->open;
    if (read_ending(&in->wire, &in->replay->info)) {
        const bool adds_up = in->replay->info.ticks == last->first_tick + last->count;
        return (adds_up && in->wire.at == in->wire.end) || report_damage(in);
    }
    return in->wire.is_damaged || has_ending(in) ? report_damage(in) : accept_cut(in, allow_cut);
}

pogo_replay *pogo_replay_load_memory(const void *data, size_t size,
                                     const pogo_replay_options *options, pogo_error *error) {
    const uint8_t *file = size > 0 ? data : (const uint8_t *)"";
    reader in = {
        .replay = pogo__replay_allocate(error),
        .wire = {.at = file, .end = file + size},
        .file = file,
        .part = file,
        .name = options && options->name ? options->name : "replay",
        .error = error,
    };
    if (in.replay && !read_replay(&in, options && options->allow_cut)) {
        pogo_replay_free(in.replay);
        return NULL;
    }
    return in.replay;
}

pogo_replay *pogo_replay_load(const char *path, const pogo_replay_options *options,
                              pogo_error *error) {
    const pogo_replay_options named = {.allow_cut = options && options->allow_cut, .name = path};
    pogo_bytes file = pogo__disk_read_any(path, error);
    pogo_replay *replay =
        file.data ? pogo_replay_load_memory(file.data, file.size, &named, error) : NULL;
    pogo_bytes_free(&file);
    return replay;
}
